#include "devices.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <grp.h>
#include <linux/videodev2.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const struct device_tree SYSTEM_DEVICES = {"/dev", "/sys/class/video4linux", controls_request_fd};

bool devices_is_numbered(const char *path) {
    return g_regex_match_simple("(^|/)video[0-9]+$", path, G_REGEX_RAW, 0);
}

static int by_number(const void *a, const void *b) {
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

/* In order, so that no answer depends on the folder's own. */
static GPtrArray *paths_in(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    const char *name = NULL;
    while (entries && (name = g_dir_read_name(entries))) {
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    g_ptr_array_sort(paths, by_number);
    return paths;
}

static bool is_same_file(const char *path, const char *other_path) {
    struct stat one;
    struct stat other;
    return stat(path, &one) == 0 && stat(other_path, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static char *link_to(const struct device_tree *tree, const char *node, const char *kind) {
    g_autofree char *folder = g_build_filename(tree->nodes, "v4l", kind, NULL);
    g_autoptr(GPtrArray) links = paths_in(folder);
    for (guint i = 0; i < links->len; i++) {
        if (is_same_file(links->pdata[i], node)) {
            return g_strdup(links->pdata[i]);
        }
    }
    return NULL;
}

/* What the kernel says of a node, which any user may read; or NULL. */
static char *attribute(const struct device_tree *tree, const char *node, const char *name) {
    g_autofree char *number = g_path_get_basename(node);
    g_autofree char *path = g_build_filename(tree->classes, number, name, NULL);
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? g_utf8_make_valid(g_strstrip(text), -1)
                                                        : NULL;
}

/* Twins with no serial number contend for one link by id, so one of them is left without. */
static bool has_nameless_twin(const struct device_tree *tree, const char *node) {
    g_autofree char *model = attribute(tree, node, "name");
    g_autoptr(GPtrArray) others = paths_in(tree->nodes);
    for (guint i = 0; model && i < others->len; i++) {
        const char *other = others->pdata[i];
        if (!devices_is_numbered(other)) {
            continue;
        }
        g_autofree char *other_model = attribute(tree, other, "name");
        g_autofree char *link = link_to(tree, other, "by-id");
        if (!link && g_strcmp0(model, other_model) == 0) {
            return true;
        }
    }
    return false;
}

char *devices_stable_name(const struct device_tree *tree, const char *path) {
    /* A link is the only stable name that is known while the device is unplugged. */
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        return g_canonicalize_filename(path, NULL);
    }
    char *link = has_nameless_twin(tree, path) ? NULL : link_to(tree, path, "by-id");
    link = link ? link : link_to(tree, path, "by-path");
    return link ? link : g_canonicalize_filename(path, NULL);
}

static char *group_name(gid_t id) {
    enum { ENTRY_BYTES = 16384 };
    char entry[ENTRY_BYTES];
    struct group group;
    struct group *found = NULL;
    getgrgid_r(id, &group, entry, sizeof entry, &found);
    return found ? g_strdup(found->gr_name) : g_strdup_printf("%u", (unsigned)id);
}

char *devices_why_forbidden(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || faccessat(AT_FDCWD, path, R_OK | W_OK, AT_EACCESS) == 0) {
        return NULL;
    }
    const mode_t needed = S_IRGRP | S_IWGRP;
    if (errno != EACCES || status.st_gid == 0 || (status.st_mode & needed) != needed) {
        return g_strdup("this user may not open it; give it to the group `video` with a udev "
                        "rule, join that group, and let any sandbox pass it");
    }
    g_autofree char *group = group_name(status.st_gid);
    return g_strdup_printf("this user may not open it; join the group `%s` with `sudo adduser "
                           "$USER %s`, and log in again",
                           group, group);
}

uint64_t devices_fingerprint(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    const uint64_t parts[] = {status.st_ino, status.st_rdev, status.st_mode, status.st_gid};
    uint64_t mixed = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        mixed = mixed * UINT64_C(0x100000001b3) + parts[i];
    }
    return mixed;
}

/*
 * A webcam has a second node for metadata, and codecs have nodes too. Asking disturbs no program
 * that streams. Of nodes that cannot be asked, each device's first is taken for its camera.
 */
static bool is_camera(const struct device_tree *tree, const char *node) {
    int fd = open(node, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        g_autofree char *index = attribute(tree, node, "index");
        return !index || g_str_equal(index, "0");
    }
    struct v4l2_capability answer = {0};
    const bool answered = tree->request(&fd, VIDIOC_QUERYCAP, &answer) == 0;
    close(fd);
    const uint32_t abilities =
        answer.capabilities & V4L2_CAP_DEVICE_CAPS ? answer.device_caps : answer.capabilities;
    return answered && abilities & (V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_VIDEO_CAPTURE_MPLANE);
}

void devices_list(const struct device_tree *tree, pf_device_found *found, void *context) {
    g_autoptr(GPtrArray) nodes = paths_in(tree->nodes);
    for (guint i = 0; i < nodes->len; i++) {
        const char *node = nodes->pdata[i];
        if (!devices_is_numbered(node) || !is_camera(tree, node)) {
            continue;
        }
        g_autofree char *name = devices_stable_name(tree, node);
        g_autofree char *label = attribute(tree, node, "name");
        g_autofree char *problem = devices_why_forbidden(node);
        const struct pf_device device = {sizeof device, "camera", name, "source", label, problem};
        found(context, &device);
    }
}
