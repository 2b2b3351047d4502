/* The sensor `hands`: where two coloured gloves are in a camera's frames. */
#include "calibrator.h"
#include "debug_video.h"
#include "saved.h"

#include <playfield/kit/blindness.h>
#include <playfield/kit/host.h>
#include <playfield/kit/reporter.h>
#include <playfield/kit/video.h>

#include <stdlib.h>

enum { INPUT_VIDEO, INPUT_COMMANDS };
enum { OUTPUT_HANDS, OUTPUT_VIDEO, OUTPUT_EVENTS };

/* A dark frame or two, as from a camera that is waking, is not worth a line in the log. */
enum { PATIENCE_FRAMES = 15 };

static const char *const SIDES[HAND_COUNT] = {"left", "right"};

static const struct pf_condition WATCHING = {PF_HEALTH_OK, "picture", "watching for gloves"};
static const struct pf_condition TOO_DARK = {
    PF_HEALTH_WAITING, "unlit",
    "the picture is too dark to show gloves; check the lights, and that nothing covers the lens"};
static const struct pf_condition GRAY = {
    PF_HEALTH_FAILED, "bad-frames",
    "the frames are grey (GRAY8 or GRAY16), and gloves are found by their colour; use a colour "
    "camera, and have it send YUY2, I420, NV12 or RGBx"};

struct hands {
    const struct pf_host *host;
    struct tracker *tracker;
    struct palette palette;
    struct calibrator calibrator;
    struct pf_blind_watch blind_watch;
    struct pf_reporter reporter;
    uint32_t dark_frames; /* in a row */
};

static bool read_colour(const struct pf_host *host, const char *side, struct colour *colour) {
    const char *text = pf_option_text(host, side);
    const enum colour_fault fault = colour_parse(text ? text : "", colour);
    if (fault == COLOUR_UNKNOWN) {
        pf_reject(host, side, "'%.40s' is not a colour; use one of %s, or #rrggbb",
                  text ? text : "", COLOUR_NAMES);
    } else if (fault == COLOUR_GRAY) {
        pf_reject(host, side,
                  "'%s' is too grey or too dark to tell from a room; use a glove of a vivid colour",
                  text);
    }
    return fault == COLOUR_FINE;
}

static bool read_colours(const struct pf_host *host, struct colour *colours) {
    bool is_valid = true;
    for (size_t hand = 0; hand < HAND_COUNT; hand++) {
        is_valid &= read_colour(host, SIDES[hand], &colours[hand]);
    }
    if (is_valid && colours_are_alike(colours[0], colours[1])) {
        pf_reject(host, host->option(host, "right", 0)->from_profile ? "right" : "left",
                  "left is %s and right is %s, which are too alike to tell apart; use gloves of "
                  "different hues, such as red and green",
                  pf_option_text(host, "left"), pf_option_text(host, "right"));
        return false;
    }
    return is_valid;
}

static void *create(const struct pf_host *host) {
    struct palette palette = {0};
    if (!read_colours(host, palette.named)) {
        return NULL;
    }
    struct hands *self = calloc(1, sizeof *self);
    struct tracker *tracker = tracker_create(palette.named, pf_option_bool(host, "mirror"));
    if (!self || !tracker) {
        pf_reject_memory(host);
        tracker_destroy(tracker);
        free(self);
        return NULL;
    }
    self->host = host;
    self->tracker = tracker;
    self->palette = palette;
    self->reporter =
        (struct pf_reporter){host, OUTPUT_EVENTS, &self->calibrator.is_active, WATCHING};
    return self;
}

static void destroy(void *instance) {
    struct hands *self = instance;
    tracker_destroy(self->tracker);
    free(self);
}

static bool start(void *instance) {
    struct hands *self = instance;
    pf_reporter_await_frame(&self->reporter);
    saved_load(self->host, &self->palette);
    tracker_set_colours(self->tracker, self->palette.used);
    return true;
}

static void publish(const struct hands *self, int64_t time_ns) {
    self->host->publish(self->host, OUTPUT_HANDS, time_ns, self->tracker->hands, HAND_COUNT,
                        sizeof *self->tracker->hands);
}

/* What a calibration has learnt so far is tried at once, though it is not yet saved. */
static void use_colours(struct hands *self) {
    const struct calibrator *calibrator = &self->calibrator;
    struct colour colours[HAND_COUNT];
    for (size_t hand = 0; hand < HAND_COUNT; hand++) {
        colours[hand] =
            calibrator->has_learnt[hand] ? calibrator->learnt[hand] : self->palette.used[hand];
    }
    tracker_set_colours(self->tracker, colours);
}

static void report_sight(struct hands *self, const struct pf_video *frame, int64_t time_ns) {
    if (!tracker_is_dark(self->tracker)) {
        self->dark_frames = 0;
    } else if (self->dark_frames < PATIENCE_FRAMES) {
        self->dark_frames++;
    }
    const bool sees = self->tracker->hands[0].seen || self->tracker->hands[1].seen;
    const char *warning =
        pf_blindness_text(pf_blind_watch_look(&self->blind_watch, frame, time_ns, sees));
    if (self->dark_frames == PATIENCE_FRAMES) {
        pf_reporter_set(&self->reporter, &TOO_DARK);
    } else if (warning) {
        pf_reporter_set(&self->reporter,
                        &(struct pf_condition){PF_HEALTH_WAITING, WATCHING.event, warning});
    } else {
        pf_reporter_set(&self->reporter, &WATCHING);
    }
}

static void receive_frame(struct hands *self, const struct pf_message *message) {
    const struct pf_video *frame = pf_video_from_message(message);
    pf_reporter_await_frame(&self->reporter);
    if (!frame || !sampler_reads(frame)) {
        pf_reporter_set(&self->reporter, frame ? &GRAY : &pf_malformed_frames);
        tracker_lose_sight(self->tracker);
        publish(self, message->time_ns);
        return;
    }
    tracker_process(self->tracker, frame, message->time_ns);
    publish(self, message->time_ns);
    report_sight(self, frame, message->time_ns);
    if (self->host->listening(self->host, OUTPUT_VIDEO)) {
        debug_video_send(self->host, OUTPUT_VIDEO, self->tracker);
    }
    if (calibrator_look(&self->calibrator, self->tracker, &self->reporter.answers)) {
        use_colours(self);
    }
}

static void obey(struct hands *self, const struct pf_command *command) {
    const enum chore chore = calibrator_obey(&self->calibrator, command, &self->reporter.answers);
    if (chore == CHORE_SAVE) {
        memcpy(self->palette.used, self->calibrator.learnt, sizeof self->palette.used);
        saved_keep(self->host, &self->palette);
    } else if (chore != CHORE_NONE) {
        use_colours(self);
        pf_reporter_tell(&self->reporter);
    }
}

static void receive(void *instance, const struct pf_message *message) {
    struct hands *self = instance;
    if (message->port == INPUT_VIDEO) {
        receive_frame(self, message);
    } else {
        for (uint32_t i = 0; i < message->count; i++) {
            obey(self, pf_record(message, i));
        }
    }
    pf_reporter_send(&self->reporter, message->time_ns);
}

static int64_t update(void *instance, int64_t now_ns) {
    struct hands *self = instance;
    if (!pf_reporter_check_stall(&self->reporter, now_ns)) {
        return self->reporter.stall_ns;
    }
    if (self->tracker->hands[0].seen || self->tracker->hands[1].seen) {
        tracker_lose_sight(self->tracker);
        publish(self, now_ns);
    }
    return PF_NEVER;
}

static const struct pf_option options[] = {
    {
        .name = "left",
        .type = PF_OPTION_TEXT,
        .fallback = "red",
        .help = "The left glove's colour: red, orange, yellow, green, cyan, blue, purple, magenta "
                "or #rrggbb. A calibration replaces it, until this or right is changed.",
    },
    {
        .name = "right",
        .type = PF_OPTION_TEXT,
        .fallback = "green",
        .help = "The right glove's colour, of another hue.",
    },
    {
        .name = "mirror",
        .type = PF_OPTION_BOOL,
        .fallback = "yes",
        .help = "Flips x, so that a player who faces the camera moves as in a mirror.",
    },
};

static const struct pf_port inputs[] = {
    [INPUT_VIDEO] = {.type = &pf_video_stream,
                     .help = "One colour camera's view of the player: RGBx, YUY2, I420 or NV12."},
    [INPUT_COMMANDS] = {.type = &pf_commands_stream,
                        .flags = PF_PORT_OPTIONAL,
                        .help = "The steps of a calibration, as playfield calibrate sends them."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_HANDS] = {.type = &pf_hands_stream,
                      .help = "For each frame, the left and the right hand, in 0..1 of the frame."},
    [OUTPUT_VIDEO] = {.type = &pf_video_stream,
                      .help =
                          "For debugging: the frame, and below it the mask of the two colours."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream, .help = "The answers to commands."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "hands",
    .version = PACKAGE_VERSION,
    .help = "Follows two coloured gloves in a camera's picture.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .receive = receive,
    .update = update,
};
