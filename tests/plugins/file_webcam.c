/*
 * Puts a stand-in for v4l2src into the process, whose device nodes are plain files of 320x180 grey
 * frames. It holds its node open as a driver does, plays it, and repeats the last frame. Deleting
 * the file unplugs it, and emptying the file stalls it in silence.
 */
#include <playfield/kit/gstreamer.h>

#include <fcntl.h>
#include <gst/base/gstpushsrc.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PROPERTY_DEVICE = 1, PROPERTY_DEVICE_FD };
enum { FRAME_BYTES = 320 * 180, PAUSE_US = 5000 };

struct webcam {
    GstPushSrc parent;
    int fd;
    off_t frames_sent;
    gint is_flushing;
};

static GstStaticPadTemplate output = GST_STATIC_PAD_TEMPLATE(
    "src", GST_PAD_SRC, GST_PAD_ALWAYS,
    GST_STATIC_CAPS("video/x-raw, format=GRAY8, width=320, height=180, framerate=5/1"));

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *property) {
    (void)id;
    (void)property;
    ((struct webcam *)object)->fd = open(g_value_get_string(value), O_RDONLY | O_CLOEXEC);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property) {
    (void)object;
    (void)id;
    g_param_value_set_default(property, value);
}

static void finalize(GObject *object) {
    const struct webcam *webcam = (struct webcam *)object;
    if (webcam->fd >= 0) {
        close(webcam->fd);
    }
    G_OBJECT_CLASS(g_type_class_peek(GST_TYPE_PUSH_SRC))->finalize(object);
}

static gboolean unlock(GstBaseSrc *source) {
    g_atomic_int_set(&((struct webcam *)source)->is_flushing, TRUE);
    return TRUE;
}

static gboolean unlock_stop(GstBaseSrc *source) {
    g_atomic_int_set(&((struct webcam *)source)->is_flushing, FALSE);
    return TRUE;
}

static GstFlowReturn next_frame(GstPushSrc *source, GstBuffer **buffer) {
    struct webcam *webcam = (struct webcam *)source;
    while (!g_atomic_int_get(&webcam->is_flushing)) {
        g_usleep(PAUSE_US);
        struct stat status;
        if (fstat(webcam->fd, &status) != 0 || status.st_nlink == 0) {
            GST_ELEMENT_ERROR(source, RESOURCE, READ, ("No such device"), (NULL));
            return GST_FLOW_ERROR;
        }
        const off_t frame = MIN(webcam->frames_sent, status.st_size / FRAME_BYTES - 1);
        void *pixels = g_malloc(FRAME_BYTES);
        if (frame >= 0 &&
            pread(webcam->fd, pixels, FRAME_BYTES, frame * FRAME_BYTES) == FRAME_BYTES) {
            webcam->frames_sent++;
            *buffer = gst_buffer_new_wrapped(pixels, FRAME_BYTES);
            return GST_FLOW_OK;
        }
        g_free(pixels);
    }
    return GST_FLOW_FLUSHING;
}

static void init_class(void *class, void *unused) {
    (void)unused;
    GObjectClass *object_class = class;
    object_class->set_property = set_property;
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    g_object_class_install_property(
        object_class, PROPERTY_DEVICE,
        g_param_spec_string("device", NULL, NULL, NULL, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROPERTY_DEVICE_FD,
        g_param_spec_int("device-fd", NULL, NULL, -1, G_MAXINT, -1, G_PARAM_READABLE));
    gst_element_class_set_static_metadata(class, "File webcam", "Source/Video", "For tests",
                                          "Playfield");
    gst_element_class_add_static_pad_template(class, &output);
    GST_BASE_SRC_CLASS(class)->unlock = unlock;
    GST_BASE_SRC_CLASS(class)->unlock_stop = unlock_stop;
    GST_PUSH_SRC_CLASS(class)->create = next_frame;
}

static void init_element(GTypeInstance *instance, void *unused) {
    (void)unused;
    ((struct webcam *)instance)->fd = -1;
    gst_base_src_set_live(GST_BASE_SRC(instance), TRUE);
    gst_base_src_set_format(GST_BASE_SRC(instance), GST_FORMAT_TIME);
}

static void *create(const struct pf_host *host) {
    (void)host;
    if (!pf_gst_init(NULL)) {
        return NULL;
    }
    const GType type =
        g_type_register_static_simple(GST_TYPE_PUSH_SRC, "FileWebcam", sizeof(GstPushSrcClass),
                                      init_class, sizeof(struct webcam), init_element, 0);
    return gst_element_register(NULL, "v4l2src", GST_RANK_NONE, type) ? g_malloc0(1) : NULL;
}

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "file_webcam",
    .version = PACKAGE_VERSION,
    .help = "Replaces v4l2src.",
    .kind = PF_OUTPUT,
    .create = create,
    .destroy = g_free,
};
