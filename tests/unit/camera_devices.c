/* Listing and naming cameras, in a folder that is laid out as udev and the kernel lay out theirs.
 */
#include "unit.h"

#include "sensors/camera/description.h"
#include "sensors/camera/devices.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <grp.h>
#include <linux/videodev2.h>
#include <unistd.h>

enum { NOBODY = 65534 };

/* A node here is a file, which says by its first letter whether it gives video or metadata. */
static int answer(void *device, unsigned long request, void *argument) {
    assert_int_equal(request, VIDIOC_QUERYCAP);
    char letter = 0;
    assert_int_equal(read(*(int *)device, &letter, 1), 1);
    *(struct v4l2_capability *)argument = (struct v4l2_capability){
        .capabilities = V4L2_CAP_DEVICE_CAPS | V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_META_CAPTURE,
        .device_caps = letter == 'v' ? V4L2_CAP_VIDEO_CAPTURE : V4L2_CAP_META_CAPTURE,
    };
    return 0;
}

static const struct device_tree TREE = {".", "class", answer};

static int set_up(void **state) {
    *state = g_dir_make_tmp("playfield-XXXXXX", NULL);
    umask(022);
    return chmod(*state, 0755) | chdir(*state) | g_mkdir_with_parents("v4l/by-id", 0755) |
           mkdir("v4l/by-path", 0755);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static int tear_down(void **state) {
    g_autofree char *folder = *state;
    return chdir("/") | nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static void put(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

static void add_node(const char *node, const char *model, bool is_video) {
    g_autofree char *class = g_build_filename("class", node, NULL);
    assert_int_equal(g_mkdir_with_parents(class, 0755), 0);
    put(class, "name", model);
    put(class, "index", is_video ? "0\n" : "1\n");
    put(".", node, is_video ? "video" : "metadata");
}

static void add_link(const char *node, const char *link) {
    g_autofree char *target = g_build_filename("../..", node, NULL);
    assert_int_equal(symlink(target, link), 0);
}

static void note(void *context, const struct pf_device *device) {
    assert_string_equal(device->kind, "camera");
    assert_string_equal(device->option, "source");
    g_autofree char *name = g_path_get_basename(device->name);
    g_string_append_printf(context, "%s=%s%s;", name, device->label,
                           device->problem ? device->problem : "");
}

static char *listing(void) {
    GString *text = g_string_new(NULL);
    devices_list(&TREE, note, text);
    return g_string_free(text, FALSE);
}

static void assert_listing(const char *expected) {
    g_autofree char *text = listing();
    assert_string_equal(text, expected);
}

static void a_camera_is_listed_once_by_its_best_name(void **state) {
    (void)state;
    assert_listing("");
    add_node("video2", "C920\n", true);
    assert_listing("video2=C920;");
    add_link("video2", "v4l/by-path/port-1");
    assert_listing("port-1=C920;");
    add_link("video2", "v4l/by-id/serial-7");
    add_node("video3", "C920\n", false);
    add_link("video3", "v4l/by-id/serial-7-metadata");
    add_node("video10", "Other\n", true);
    assert_listing("serial-7=C920;video10=Other;");
}

static void twins_with_no_serial_number_go_by_port(void **state) {
    (void)state;
    add_node("video0", "Cheap", true);
    add_node("video1", "Cheap", true);
    add_link("video0", "v4l/by-path/port-1");
    add_link("video1", "v4l/by-path/port-2");
    add_link("video1", "v4l/by-id/cheap");
    assert_listing("port-1=Cheap;port-2=Cheap;");
    add_link("video0", "v4l/by-id/cheap-with-serial");
    assert_listing("cheap-with-serial=Cheap;cheap=Cheap;");
}

static void a_link_is_its_own_name_also_while_unplugged(void **state) {
    (void)state;
    add_node("video0", "C920", true);
    add_link("video0", "v4l/by-id/serial-7");
    add_link("video0", "v4l/by-path/port-1");
    g_autofree char *plugged = devices_stable_name(&TREE, "v4l/by-path/port-1");
    assert_int_equal(unlink("video0") | unlink("v4l/by-path/port-1"), 0);
    g_autofree char *unplugged = devices_stable_name(&TREE, "v4l/by-path/port-1");
    assert_true(g_str_has_suffix(plugged, "/v4l/by-path/port-1"));
    assert_string_equal(plugged, unplugged);
}

/* Root may open anything, so it asks as nobody. Anyone else is shut out as the owner. */
static char *listing_without_rights(void) {
    const bool is_root = geteuid() == 0;
    assert_true(!is_root || seteuid(NOBODY) == 0);
    char *text = listing();
    assert_true(!is_root || seteuid(0) == 0);
    return text;
}

static void a_forbidden_camera_names_the_group_to_join(void **state) {
    (void)state;
    const struct group *group = geteuid() == 0 ? getgrnam("video") : getgrgid(getegid());
    if (!group || group->gr_gid == 0) {
        skip();
        return;
    }
    g_autofree char *remedy = g_strdup_printf("join the group `%s`", group->gr_name);
    add_node("video0", "C920", true);
    add_node("video1", "C920", false);
    assert_int_equal(chown("video0", geteuid(), group->gr_gid), 0);
    assert_int_equal(chmod("video0", 0060) | chmod("video1", 0), 0);
    g_autofree char *for_group = listing_without_rights();
    assert_non_null(strstr(for_group, remedy));
    assert_null(strstr(for_group, "video1"));
    assert_int_equal(chmod("video0", 0), 0);
    g_autofree char *for_no_one = listing_without_rights();
    assert_non_null(strstr(for_no_one, "udev rule"));
}

/* Parsing opens no socket. */
static void assert_address(const char *settings, const char *expected) {
    g_autofree char *description = g_strconcat("udpsrc name=listener ", settings, NULL);
    g_autoptr(GstElement) bin = description_parse(description, NULL);
    assert_non_null(bin);
    g_autoptr(GstElement) listener = gst_bin_get_by_name(GST_BIN(bin), "listener");
    g_autofree char *address = NULL;
    g_object_get(listener, "address", &address, NULL);
    assert_string_equal(address, expected);
}

static void a_listener_keeps_to_loopback_unless_it_is_told(void **state) {
    (void)state;
    assert_true(pf_gst_init(NULL));
    assert_address("port=5004", "127.0.0.1");
    assert_address("address=0.0.0.0", "0.0.0.0");
    assert_address("uri=udp://0.0.0.0:5004", "0.0.0.0");
    assert_address("address=192.0.2.1", "192.0.2.1");
    assert_address("! identity name=cam-10.0.0.0", "127.0.0.1");
}

#define IN_TREE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_TREE(a_camera_is_listed_once_by_its_best_name),
        IN_TREE(twins_with_no_serial_number_go_by_port),
        IN_TREE(a_link_is_its_own_name_also_while_unplugged),
        IN_TREE(a_forbidden_camera_names_the_group_to_join),
        cmocka_unit_test(a_listener_keeps_to_loopback_unless_it_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
