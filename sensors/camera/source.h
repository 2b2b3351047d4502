/* What a camera reads and how. It is shared with threads that may outlive the instance. */
#ifndef CAMERA_SOURCE_H
#define CAMERA_SOURCE_H

#include "controls.h"
#include "modes.h"

#include <playfield/kit/gstreamer.h>

/* The domain of faults that trying again cannot mend. The message gives cause and remedy. */
#define CAMERA_ERROR g_quark_from_static_string("playfield-camera-error")

enum source_kind {
    SOURCE_FILE, /* a clip or a still picture */
    SOURCE_SEQUENCE,
    SOURCE_DEVICE,
    SOURCE_URI,
    SOURCE_PIPELINE,
};

struct source {
    enum source_kind kind;
    char *location; /* a path, a URI or a description; for a sequence, a printf format */
    char *label;    /* for messages: it holds no password */
    char *identity; /* the stable name */
    int first_number;
    bool remote; /* it comes over a network */
    struct mode_wish wish;
    struct controls controls;
    gint open_feeds; /* atomic; the one member that changes once the source is shared */
};

/* Tells what a path or URI names, and checks that a file is there. Opens no device. */
struct source *source_from_location(const char *location, GError **error);
struct source *source_from_pipeline(const char *description);

struct source *source_ref(struct source *source);
void source_unref(struct source *source);

static inline bool source_is_on_disk(const struct source *source) {
    return source->kind == SOURCE_FILE || source->kind == SOURCE_SEQUENCE;
}

/* Whether it may come and go by itself. */
static inline bool source_is_external(const struct source *source) {
    return source->kind == SOURCE_DEVICE || source->remote;
}

#endif
