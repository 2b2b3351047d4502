/* Between GStreamer and the stream `video`. It is a library of its own: link $(KIT_GSTREAMER). */
#ifndef PLAYFIELD_KIT_GSTREAMER_H
#define PLAYFIELD_KIT_GSTREAMER_H

#include <playfield/video.h>

#include <gst/gst.h>
#include <gst/video/video.h>

#ifdef __cplusplus
extern "C" {
#endif

/* May be called any number of times. Unlike gst_init, it does not exit on failure. */
bool pf_gst_init(GError **error);

/* Whether an element is installed. The error names its package. */
bool pf_gst_require(const char *element, GError **error);

/* Makes an element that `bin` owns. Does nothing after an error, so that calls can be in a row. */
GstElement *pf_gst_add(GstElement *bin, const char *element, GError **error);

/* 0 for a format that `video` does not have. */
uint32_t pf_gst_format_to_video(GstVideoFormat format);

/* Maps a frame's own memory, with no copy. Undo it with gst_video_frame_unmap. */
bool pf_gst_map(GstVideoFrame *mapped, const struct pf_video *frame, GstMapFlags access);

/* Keeps its tables from one frame to the next. Start it as zeros. */
struct pf_gst_converter {
    GstVideoConverter *converter;
    GstVideoInfo from;
    GstVideoInfo to;
    bool keep_shape; /* add black bars rather than stretch; set before the first frame */
};

/* Copies a picture into any other format and size. */
bool pf_gst_convert(struct pf_gst_converter *converter, const GstVideoFrame *from,
                    GstVideoFrame *to);
void pf_gst_converter_finish(struct pf_gst_converter *converter);

#ifdef __cplusplus
}
#endif

#endif
