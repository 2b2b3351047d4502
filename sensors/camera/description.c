#include "description.h"

#include "decoder.h"

#include <string.h>

#define END_NAME "the-camera"

static void explain(const GError *cause, GstParseContext *context, GError **error) {
    g_auto(GStrv) missing = gst_parse_context_get_missing_elements(context);
    if (missing && !pf_gst_require(missing[0], error)) {
        return;
    }
    g_set_error(error, CAMERA_ERROR, 0,
                "the pipeline does not parse: %s; write it as for gst-launch-1.0, but with no sink "
                "at its end",
                cause ? cause->message : "it is empty");
}

static void keep_to_loopback(const GValue *item, void *unused) {
    (void)unused;
    GObject *element = g_value_get_object(item);
    const GParamSpec *property =
        g_object_class_find_property(G_OBJECT_GET_CLASS(element), "address");
    if (!property || property->value_type != G_TYPE_STRING) {
        return;
    }
    g_autofree char *address = NULL;
    g_object_get(element, "address", &address, NULL);
    if (g_strcmp0(address, "0.0.0.0") == 0) {
        g_object_set(element, "address", "127.0.0.1", NULL);
    }
}

/* udpsrc and its kin listen to every network by default. Here a profile has to ask for that. */
static void confine_listeners(GstElement *bin, const char *description) {
    if (!g_regex_match_simple("(?<![0-9])0\\.0\\.0\\.0", description, G_REGEX_RAW, 0)) {
        GstIterator *elements = gst_bin_iterate_recurse(GST_BIN(bin));
        gst_iterator_foreach(elements, keep_to_loopback, NULL);
        gst_iterator_free(elements);
    }
}

GstElement *description_parse(const char *description, GError **error) {
    /* The parser links to this end also from a last element whose pads appear only later. */
    g_autofree char *text = g_strconcat(description, " ! identity name=" END_NAME, NULL);
    g_autoptr(GstParseContext) context = gst_parse_context_new();
    g_autoptr(GError) cause = NULL;
    GstElement *bin = gst_parse_launch_full(
        text, context, GST_PARSE_FLAG_FATAL_ERRORS | GST_PARSE_FLAG_PLACE_IN_BIN, &cause);
    g_autoptr(GstElement) end =
        bin && GST_IS_BIN(bin) ? gst_bin_get_by_name(GST_BIN(bin), END_NAME) : NULL;
    if (!end) {
        g_clear_pointer(&bin, gst_object_unref);
        explain(cause, context, error);
        return NULL;
    }
    confine_listeners(bin, description);
    g_autoptr(GstPad) output = gst_element_get_static_pad(end, "src");
    gst_element_add_pad(bin, gst_ghost_pad_new("src", output));
    return bin;
}

struct complaint {
    GThread *thread;
    char *text;
};

static void on_complaint(const char *domain, GLogLevelFlags level, const char *text, void *data) {
    struct complaint *complaint = data;
    if (g_thread_self() != complaint->thread) {
        g_log_default_handler(domain, level, text, NULL);
    } else if (!complaint->text) {
        complaint->text = g_strdup(text);
    }
}

/* A property out of range is no error to the parser: GLib only prints it, and keeps the default. */
static GstElement *parse_strictly(const char *description, GError **error) {
    const GLogLevelFlags levels = G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL;
    struct complaint complaint = {g_thread_self(), NULL};
    const guint objects = g_log_set_handler("GLib-GObject", levels, on_complaint, &complaint);
    const guint elements = g_log_set_handler("GStreamer", levels, on_complaint, &complaint);
    GstElement *bin = description_parse(description, error);
    g_log_remove_handler("GStreamer", elements);
    g_log_remove_handler("GLib-GObject", objects);
    if (bin && complaint.text) {
        g_set_error(error, CAMERA_ERROR, 0,
                    "the pipeline has a mistake: %s; look the element up with gst-inspect-1.0",
                    complaint.text);
        g_clear_pointer(&bin, gst_object_unref);
    }
    g_free(complaint.text);
    return bin;
}

static void note_if_remote(const GValue *item, void *data) {
    struct source *source = data;
    GstElement *element = g_value_get_object(item);
    const char *roles = gst_element_get_metadata(element, GST_ELEMENT_METADATA_KLASS);
    if (roles && strstr(roles, "Source") && strstr(roles, "Network")) {
        source->remote = true;
    }
}

bool description_check(struct source *source, GError **error) {
    g_autoptr(GstElement) bin = parse_strictly(source->location, error);
    if (!bin) {
        return false;
    }
    GstIterator *elements = gst_bin_iterate_recurse(GST_BIN(bin));
    gst_iterator_foreach(elements, note_if_remote, source);
    gst_iterator_free(elements);
    g_autoptr(GstPad) output = gst_element_get_static_pad(bin, "src");
    g_autoptr(GstCaps) offered = gst_pad_query_caps(output, NULL);
    if (gst_caps_get_size(offered) > 0 &&
        g_str_has_prefix(gst_structure_get_name(gst_caps_get_structure(offered, 0)), "audio/")) {
        g_set_error(error, CAMERA_ERROR, 0, "the pipeline gives sound; end it in video");
        return false;
    }
    return gst_caps_get_size(offered) != 1 || decoder_check_size(offered, source->label, error);
}
