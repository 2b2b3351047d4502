#include <playfield/kit/gstreamer.h>
#include <playfield/kit/host.h>
#include <playfield/kit/video.h>

static const GstVideoFormat formats[] = {
    [PF_VIDEO_GRAY8] = GST_VIDEO_FORMAT_GRAY8,
    [PF_VIDEO_I420] = GST_VIDEO_FORMAT_I420,
    [PF_VIDEO_NV12] = GST_VIDEO_FORMAT_NV12,
    [PF_VIDEO_YUY2] = GST_VIDEO_FORMAT_YUY2,
    [PF_VIDEO_RGBX] = GST_VIDEO_FORMAT_RGBx,
    [PF_VIDEO_GRAY16] =
        G_BYTE_ORDER == G_LITTLE_ENDIAN ? GST_VIDEO_FORMAT_GRAY16_LE : GST_VIDEO_FORMAT_GRAY16_BE,
};

static const struct {
    const char *package;
    const char *elements; /* a regular expression */
} packages[] = {
    {"gstreamer1.0-plugins-base",
     "^(app(src|sink)|(uri)?decodebin|video(testsrc|convert|scale|rate)|tcp.*|ogg.*|theora.*|"
     "opus(enc|dec))$"},
    {"gstreamer1.0-plugins-good",
     "^(v4l2src|multifilesrc|(jpeg|png|vp8|vp9)(enc|dec)|webmmux|(qt|avi|matroska|multipart)demux|"
     "rtspsrc|udpsrc|souphttpsrc|rtp.*depay|video(flip|crop|balance))$"},
    {"gstreamer1.0-plugins-bad", "^(h26[45]parse|jpegparse|tsdemux|srtsrc|shmsrc|bayer2rgb)$"},
    {"gstreamer1.0-libav", "^av(dec|demux)_"},
    {"gstreamer1.0-libcamera", "^libcamerasrc$"},
};

bool pf_gst_init(GError **error) {
    /* The runtime owns signals, and GStreamer would catch SIGSEGV while it loads its plugins. */
    gst_segtrap_set_enabled(FALSE);
    if (!gst_init_check(NULL, NULL, error)) {
        g_prefix_error(error, "GStreamer does not start; reinstall libgstreamer1.0-0: ");
        return false;
    }
    return true;
}

/* The Debian package that holds an element, or NULL if that is not known. */
static const char *package_of(const char *element) {
    for (size_t i = 0; i < PF_COUNT(packages); i++) {
        if (g_regex_match_simple(packages[i].elements, element, 0, 0)) {
            return packages[i].package;
        }
    }
    return NULL;
}

static void set_missing(const char *element, GError **error) {
    const char *package = package_of(element);
    g_set_error(error, GST_CORE_ERROR, GST_CORE_ERROR_MISSING_PLUGIN,
                "GStreamer has no element \"%s\"; %s%s", element,
                package ? "install the Debian package " : "check its name with gst-inspect-1.0",
                package ? package : "");
}

bool pf_gst_require(const char *element, GError **error) {
    g_autoptr(GstElementFactory) factory = gst_element_factory_find(element);
    if (!factory) {
        set_missing(element, error);
    }
    return factory != NULL;
}

GstElement *pf_gst_add(GstElement *bin, const char *element, GError **error) {
    if (*error) {
        return NULL;
    }
    GstElement *made = gst_element_factory_make(element, NULL);
    if (!made) {
        set_missing(element, error);
        return NULL;
    }
    gst_bin_add(GST_BIN(bin), made);
    return made;
}

uint32_t pf_gst_format_to_video(GstVideoFormat format) {
    for (uint32_t i = PF_VIDEO_GRAY8; i < PF_COUNT(formats); i++) {
        if (formats[i] == format) {
            return i;
        }
    }
    return 0;
}

bool pf_gst_map(GstVideoFrame *mapped, const struct pf_video *frame, GstMapFlags access) {
    GstVideoInfo info;
    if (frame->format == 0 || frame->format >= PF_COUNT(formats) ||
        !gst_video_info_set_format(&info, formats[frame->format], frame->width, frame->height)) {
        return false;
    }
    info.colorimetry.range = frame->flags & PF_VIDEO_LIMITED_RANGE ? GST_VIDEO_COLOR_RANGE_16_235
                                                                   : GST_VIDEO_COLOR_RANGE_0_255;
    if (GST_VIDEO_INFO_IS_YUV(&info)) {
        info.colorimetry.matrix = frame->flags & PF_VIDEO_BT709 ? GST_VIDEO_COLOR_MATRIX_BT709
                                                                : GST_VIDEO_COLOR_MATRIX_BT601;
    }
    info.size = 0;
    for (uint32_t plane = 0; plane < pf_video_plane_count(frame); plane++) {
        const struct pf_video_plane *at = &frame->planes[plane];
        const size_t end = at->offset + (size_t)at->stride * pf_video_plane_rows(frame, plane);
        info.offset[plane] = at->offset;
        info.stride[plane] = (gint)at->stride;
        info.size = MAX(info.size, end);
    }
    /* GStreamer has no const pointers: the memory's flag is what protects it. */
    const union {
        const void *given;
        void *plain;
    } memory = {.given = frame};
    const GstMemoryFlags flags = access & GST_MAP_WRITE ? 0 : GST_MEMORY_FLAG_READONLY;
    GstBuffer *buffer =
        gst_buffer_new_wrapped_full(flags, memory.plain, info.size, 0, info.size, NULL, NULL);
    const bool done = gst_video_frame_map(mapped, &info, buffer, access);
    gst_buffer_unref(buffer);
    return done;
}

/* A converter refuses two sides that differ in rate or interlacing, and neither matters here. */
static GstVideoInfo picture_info(const GstVideoFrame *frame) {
    GstVideoInfo info = frame->info;
    info.fps_n = 0;
    info.fps_d = 1;
    info.interlace_mode = GST_VIDEO_INTERLACE_MODE_PROGRESSIVE;
    return info;
}

static bool looks_the_same(const GstVideoInfo *a, const GstVideoInfo *b) {
    return a->finfo == b->finfo && a->width == b->width && a->height == b->height &&
           a->colorimetry.range == b->colorimetry.range &&
           (!GST_VIDEO_INFO_IS_YUV(a) || a->colorimetry.matrix == b->colorimetry.matrix);
}

/* A picture's side inside bars. It is even, as chroma is shared by pairs of pixels. */
static int fitted_side(int side, double scale, int room) {
    const int fitted = (int)(side * scale + 0.5);
    return fitted >= room - 1 ? room : MAX(fitted & ~1, 2);
}

static GstStructure *converter_options(const struct pf_gst_converter *converter) {
    const GstVideoInfo *from = &converter->from;
    const GstVideoInfo *to = &converter->to;
    GstStructure *options = gst_structure_new(
        "options", GST_VIDEO_CONVERTER_OPT_DITHER_METHOD, GST_TYPE_VIDEO_DITHER_METHOD,
        GST_VIDEO_DITHER_NONE, GST_VIDEO_CONVERTER_OPT_RESAMPLER_METHOD,
        GST_TYPE_VIDEO_RESAMPLER_METHOD, GST_VIDEO_RESAMPLER_METHOD_LINEAR, NULL);
    if (converter->keep_shape) {
        const double scale =
            MIN((double)to->width / from->width, (double)to->height / from->height);
        const int width = fitted_side(from->width, scale, to->width);
        const int height = fitted_side(from->height, scale, to->height);
        gst_structure_set(options, GST_VIDEO_CONVERTER_OPT_DEST_WIDTH, G_TYPE_INT, width,
                          GST_VIDEO_CONVERTER_OPT_DEST_HEIGHT, G_TYPE_INT, height,
                          GST_VIDEO_CONVERTER_OPT_DEST_X, G_TYPE_INT,
                          ((to->width - width) / 2) & ~1, GST_VIDEO_CONVERTER_OPT_DEST_Y,
                          G_TYPE_INT, ((to->height - height) / 2) & ~1, NULL);
    }
    return options;
}

/* GStreamer's converter minds the range only to and from RGB, or when the matrix changes. */
static bool needs_rescaling(const GstVideoInfo *from, const GstVideoInfo *to) {
    return !GST_VIDEO_INFO_IS_RGB(from) && !GST_VIDEO_INFO_IS_RGB(to) &&
           GST_VIDEO_INFO_COMP_DEPTH(to, 0) == 8 &&
           from->colorimetry.range != to->colorimetry.range;
}

static void rescale(GstVideoFrame *frame, GstVideoColorRange from_range) {
    const GstVideoFormatInfo *format = frame->info.finfo;
    int from_offsets[GST_VIDEO_MAX_COMPONENTS];
    int from_scales[GST_VIDEO_MAX_COMPONENTS];
    int offsets[GST_VIDEO_MAX_COMPONENTS];
    int scales[GST_VIDEO_MAX_COMPONENTS];
    gst_video_color_range_offsets(from_range, format, from_offsets, from_scales);
    gst_video_color_range_offsets(frame->info.colorimetry.range, format, offsets, scales);
    for (int part = 0; part < (int)format->n_components; part++) {
        uint8_t table[UINT8_MAX + 1];
        for (int value = 0; value <= UINT8_MAX; value++) {
            const double share = (double)(value - from_offsets[part]) / from_scales[part];
            table[value] = (uint8_t)CLAMP(offsets[part] + share * scales[part] + 0.5, 0, UINT8_MAX);
        }
        const ptrdiff_t step = GST_VIDEO_FRAME_COMP_PSTRIDE(frame, part);
        const ptrdiff_t row_bytes = step * GST_VIDEO_FRAME_COMP_WIDTH(frame, part);
        uint8_t *row = GST_VIDEO_FRAME_COMP_DATA(frame, part);
        for (int y = 0; y < GST_VIDEO_FRAME_COMP_HEIGHT(frame, part); y++) {
            for (ptrdiff_t at = 0; at < row_bytes; at += step) {
                row[at] = table[row[at]];
            }
            row += GST_VIDEO_FRAME_COMP_STRIDE(frame, part);
        }
    }
}

bool pf_gst_convert(struct pf_gst_converter *converter, const GstVideoFrame *from,
                    GstVideoFrame *to) {
    if (looks_the_same(&from->info, &to->info)) {
        return gst_video_frame_copy(to, from);
    }
    const bool rescaling = needs_rescaling(&from->info, &to->info);
    GstVideoInfo converted = picture_info(to);
    if (rescaling) {
        converted.colorimetry.range = from->info.colorimetry.range;
    }
    if (!converter->converter || !looks_the_same(&converter->from, &from->info) ||
        !looks_the_same(&converter->to, &converted)) {
        pf_gst_converter_finish(converter);
        converter->from = picture_info(from);
        converter->to = converted;
        converter->converter =
            gst_video_converter_new(&converter->from, &converter->to, converter_options(converter));
    }
    if (!converter->converter) {
        return false;
    }
    gst_video_converter_frame(converter->converter, from, to);
    if (rescaling) {
        rescale(to, converted.colorimetry.range);
    }
    return true;
}

void pf_gst_converter_finish(struct pf_gst_converter *converter) {
    if (converter->converter) {
        gst_video_converter_free(converter->converter);
        converter->converter = NULL;
    }
}
