#include "graph.h"

#include "decoder.h"
#include "description.h"
#include "devices.h"
#include "sequence.h"

#include <gst/base/gsttypefindhelper.h>
#include <stdio.h>
#include <unistd.h>

enum { SNIFFED_BYTES = 16384 };

static const char *type_of(const GstCaps *caps) {
    return gst_structure_get_name(gst_caps_get_structure(caps, 0));
}

static bool link_to(GstElement *from, GstElement *to, GError **error) {
    if (!gst_element_link(from, to)) {
        g_set_error(error, GST_CORE_ERROR, GST_CORE_ERROR_NEGOTIATION,
                    "it gives nothing that can be read as video");
        return false;
    }
    return true;
}

static bool decode(struct graph *graph, GstElement *from, const struct source *source,
                   GError **error) {
    GstElement *decoder = pf_gst_add(graph->pipeline, "decodebin", error);
    if (!decoder) {
        return false;
    }
    decoder_attach(decoder, graph->sink, source->label);
    return link_to(from, decoder, error);
}

/* Raw video is linked straight, so that its source sees which formats need no conversion. */
static bool decode_unless_raw(struct graph *graph, GstElement *from, const struct source *source,
                              GError **error) {
    g_autoptr(GstPad) output = gst_element_get_static_pad(from, "src");
    g_autoptr(GstCaps) offered = gst_pad_query_caps(output, NULL);
    g_autoptr(GstCaps) raw = gst_caps_new_empty_simple("video/x-raw");
    if (!gst_caps_is_any(offered) && gst_caps_can_intersect(offered, raw)) {
        return link_to(from, graph->sink, error);
    }
    return decode(graph, from, source, error);
}

/* The caps of a file that starts as a picture does, or NULL. */
static GstCaps *picture_caps(const char *path) {
    guint8 start[SNIFFED_BYTES];
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return NULL;
    }
    const size_t count = fread(start, 1, sizeof start, file);
    fclose(file);
    GstCaps *caps = count > 0 ? gst_type_find_helper_for_data(NULL, start, count, NULL) : NULL;
    if (caps && !g_str_has_prefix(type_of(caps), "image/")) {
        gst_clear_caps(&caps);
    }
    return caps;
}

/* With a type and a rate in the caps, decoders take each file as one whole picture. */
static bool build_pictures(struct graph *graph, const struct source *source, const char *format,
                           const GstCaps *first, GError **error) {
    if (!decoder_check_size(first, source->label, error)) {
        return false;
    }
    GstElement *files = pf_gst_add(graph->pipeline, "multifilesrc", error);
    if (!files) {
        return false;
    }
    g_autoptr(GstCaps) caps =
        gst_caps_new_simple(type_of(first), "framerate", GST_TYPE_FRACTION, DEFAULT_FPS, 1, NULL);
    g_object_set(files, "location", format, "caps", caps, "start-index", source->first_number,
                 "index", source->first_number, "stop-index", source->kind == SOURCE_FILE ? 0 : -1,
                 NULL);
    return decode(graph, files, source, error);
}

static bool build_file(struct graph *graph, const struct source *source, GError **error) {
    g_autoptr(GstCaps) picture = picture_caps(source->location);
    if (picture && g_str_equal(type_of(picture), "image/gif")) {
        /* GStreamer's demuxer for it can hang. */
        g_set_error(error, CAMERA_ERROR, 0, "%s is a GIF; convert it to PNG or WebM",
                    source->label);
        return false;
    }
    /* What starts as a JPEG may be a whole MJPEG clip. */
    if (picture && !g_str_equal(type_of(picture), "image/jpeg")) {
        g_autofree char *format = sequence_of_one(source->location);
        return build_pictures(graph, source, format, picture, error);
    }
    GstElement *file = pf_gst_add(graph->pipeline, "filesrc", error);
    if (!file) {
        return false;
    }
    g_object_set(file, "location", source->location, NULL);
    return decode(graph, file, source, error);
}

static bool build_sequence(struct graph *graph, const struct source *source, GError **error) {
    g_autofree char *path = sequence_path(source->location, source->first_number);
    g_autoptr(GstCaps) picture = picture_caps(path);
    if (!picture) {
        g_set_error(error, CAMERA_ERROR, 0, "%s is not a picture; use PNG or JPEG files", path);
        return false;
    }
    return build_pictures(graph, source, source->location, picture, error);
}

static bool open_device(struct graph *graph, const struct source *source, GError **error) {
    if (access(source->location, F_OK) != 0) {
        g_set_error(error, GST_RESOURCE_ERROR, GST_RESOURCE_ERROR_NOT_FOUND,
                    "it is not plugged in");
        return false;
    }
    graph->device = pf_gst_add(graph->pipeline, "v4l2src", error);
    if (!graph->device) {
        return false;
    }
    g_object_set(graph->device, "device", source->location, NULL);
    if (gst_element_set_state(graph->device, GST_STATE_READY) == GST_STATE_CHANGE_FAILURE) {
        g_set_error(error, GST_RESOURCE_ERROR, GST_RESOURCE_ERROR_FAILED, "it does not open");
        return false;
    }
    return true;
}

static bool build_device(struct graph *graph, const struct source *source, GError **error) {
    if (!open_device(graph, source, error)) {
        return false;
    }
    g_autoptr(GstPad) output = gst_element_get_static_pad(graph->device, "src");
    g_autoptr(GstCaps) offered = gst_pad_query_caps(output, NULL);
    g_autoptr(GstCaps) mode = modes_choose(offered, &source->wish);
    if (!mode) {
        g_set_error(error, GST_RESOURCE_ERROR, GST_RESOURCE_ERROR_SETTINGS,
                    "it offers no raw, MJPEG or H.264 video");
        return false;
    }
    GstElement *filter = pf_gst_add(graph->pipeline, "capsfilter", error);
    if (!filter) {
        return false;
    }
    g_object_set(filter, "caps", mode, NULL);
    return link_to(graph->device, filter, error) && decode_unless_raw(graph, filter, source, error);
}

/* RTSP holds frames back for two seconds unless told otherwise, which no game can use. */
static void on_source_setup(GstElement *decoder, GstElement *element, void *unused) {
    (void)decoder;
    (void)unused;
    enum { RTSP_LATENCY_MS = 50 };
    if (g_str_equal(GST_OBJECT_NAME(gst_element_get_factory(element)), "rtspsrc")) {
        g_object_set(element, "latency", (guint)RTSP_LATENCY_MS, NULL);
    }
}

static bool build_uri(struct graph *graph, const struct source *source, GError **error) {
    GstElement *decoder = pf_gst_add(graph->pipeline, "uridecodebin", error);
    if (!decoder) {
        return false;
    }
    g_object_set(decoder, "uri", source->location, NULL);
    g_signal_connect(decoder, "source-setup", G_CALLBACK(on_source_setup), NULL);
    decoder_attach(decoder, graph->sink, source->label);
    return true;
}

static bool build_pipeline(struct graph *graph, const struct source *source, GError **error) {
    GstElement *bin = description_parse(source->location, error);
    if (!bin) {
        return false;
    }
    gst_bin_add(GST_BIN(graph->pipeline), bin);
    return decode_unless_raw(graph, bin, source, error);
}

bool graph_build(struct graph *graph, const struct source *source, GError **error) {
    graph->sink = pf_gst_add(graph->pipeline, "appsink", error);
    if (!graph->sink) {
        return false;
    }
    g_autoptr(GstCaps) caps = modes_preferred(&source->wish);
    g_object_set(graph->sink, "caps", caps, "sync", FALSE, "async", FALSE, "enable-last-sample",
                 FALSE, NULL);
    switch (source->kind) {
    case SOURCE_FILE:
        return build_file(graph, source, error);
    case SOURCE_SEQUENCE:
        return build_sequence(graph, source, error);
    case SOURCE_DEVICE:
        return build_device(graph, source, error);
    case SOURCE_URI:
        return build_uri(graph, source, error);
    default:
        return build_pipeline(graph, source, error);
    }
}

bool graph_check(struct source *source, GError **error) {
    if (!pf_gst_require("appsink", error) || !pf_gst_require("decodebin", error)) {
        return false;
    }
    switch (source->kind) {
    case SOURCE_DEVICE:
        return pf_gst_require("v4l2src", error);
    case SOURCE_SEQUENCE:
        return pf_gst_require("multifilesrc", error);
    case SOURCE_PIPELINE:
        return description_check(source, error);
    default:
        return true;
    }
}
