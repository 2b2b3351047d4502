/* The sensor `hands`: where two coloured gloves are in a camera's frames. */
#include "calibrator.h"
#include "debug_video.h"
#include "saved.h"

#include <playfield/kit/blindness.h>
#include <playfield/kit/host.h>
#include <playfield/kit/video.h>

#include <stdlib.h>

enum { INPUT_VIDEO, INPUT_COMMANDS };
enum { OUTPUT_HANDS, OUTPUT_VIDEO, OUTPUT_EVENTS };

/* A dark frame or two, as from a camera that is waking, is not worth a line in the log. */
enum { PATIENCE_FRAMES = 15 };

static const int64_t STALL_NS = 2 * PF_SECOND;
static const char *const SIDES[HAND_COUNT] = {"left", "right"};

struct condition {
    enum pf_health health;
    const char *event; /* for the guide */
    const char *text;
};

static const struct condition WATCHING = {PF_HEALTH_OK, "picture", "watching for gloves"};
static const struct condition STALLED = {
    PF_HEALTH_WAITING, "no-picture",
    "no picture is coming from the camera; check that it is plugged in"};
static const struct condition TOO_DARK = {
    PF_HEALTH_WAITING, "unlit",
    "the picture is too dark to show gloves; check the lights, and that nothing covers the lens"};
static const struct condition MALFORMED = {
    PF_HEALTH_FAILED, "bad-frames",
    "the frames are damaged or of an unknown format; use another video source"};
static const struct condition GRAY = {
    PF_HEALTH_FAILED, "bad-frames",
    "the frames are grey (GRAY8 or GRAY16), and gloves are found by their colour; use a colour "
    "camera, and have it send YUY2, I420, NV12 or RGBx"};

struct hands {
    const struct pf_host *host;
    struct tracker *tracker;
    struct palette palette;
    struct calibrator calibrator;
    struct pf_blind_watch blind_watch;
    struct pf_events answers;
    struct condition condition;
    uint32_t dark_frames; /* in a row */
    int64_t stall_at_ns;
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
        pf_reject(host, NULL, "out of memory; close other programs");
        tracker_destroy(tracker);
        free(self);
        return NULL;
    }
    self->host = host;
    self->tracker = tracker;
    self->palette = palette;
    self->condition = WATCHING;
    return self;
}

static void destroy(void *instance) {
    struct hands *self = instance;
    tracker_destroy(self->tracker);
    free(self);
}

static bool start(void *instance) {
    struct hands *self = instance;
    self->stall_at_ns = self->host->now(self->host) + STALL_NS;
    saved_load(self->host, &self->palette);
    tracker_set_colours(self->tracker, self->palette.used);
    return true;
}

static void tell_condition(struct hands *self) {
    if (self->calibrator.is_active) {
        pf_events_add(&self->answers, self->condition.event, PF_NO_PLAYER, 0);
    }
}

static void report(struct hands *self, const struct condition *condition) {
    if (condition->text != self->condition.text) {
        self->condition = *condition;
        self->host->status(self->host, condition->health, condition->text);
        tell_condition(self);
    }
}

static void send_answers(struct hands *self, int64_t time_ns) {
    struct pf_events *answers = &self->answers;
    if (answers->count > 0) {
        self->host->publish(self->host, OUTPUT_EVENTS, time_ns, answers->records, answers->count,
                            sizeof *answers->records);
        answers->count = 0;
    }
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
        report(self, &TOO_DARK);
    } else if (warning) {
        report(self, &(struct condition){PF_HEALTH_WAITING, WATCHING.event, warning});
    } else {
        report(self, &WATCHING);
    }
}

static void receive_frame(struct hands *self, const struct pf_message *message) {
    const struct pf_video *frame = pf_video_from_message(message);
    self->stall_at_ns = self->host->now(self->host) + STALL_NS;
    if (!frame || !sampler_reads(frame)) {
        report(self, frame ? &GRAY : &MALFORMED);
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
    if (calibrator_look(&self->calibrator, self->tracker, &self->answers)) {
        use_colours(self);
    }
}

static void obey(struct hands *self, const struct pf_command *command) {
    const enum chore chore = calibrator_obey(&self->calibrator, command, &self->answers);
    if (chore == CHORE_SAVE) {
        memcpy(self->palette.used, self->calibrator.learnt, sizeof self->palette.used);
        saved_keep(self->host, &self->palette);
    } else if (chore != CHORE_NONE) {
        use_colours(self);
        tell_condition(self);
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
    send_answers(self, message->time_ns);
}

static int64_t update(void *instance, int64_t now_ns) {
    struct hands *self = instance;
    if (now_ns < self->stall_at_ns) {
        return self->stall_at_ns;
    }
    if (self->condition.health != PF_HEALTH_FAILED) {
        report(self, &STALLED);
    }
    if (self->tracker->hands[0].seen || self->tracker->hands[1].seen) {
        tracker_lose_sight(self->tracker);
        publish(self, now_ns);
    }
    send_answers(self, now_ns);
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
