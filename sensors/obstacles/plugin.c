/* The sensor `obstacles`: the outlines of what stands on a table, from a camera's frames. */
#include "calibrator.h"
#include "debug_video.h"
#include "lookout.h"
#include "options.h"
#include "saved.h"

#include <playfield/kit/host.h>
#include <playfield/kit/reporter.h>
#include <playfield/kit/video.h>

#include <stdlib.h>

enum { INPUT_VIDEO, INPUT_COMMANDS };
enum { OUTPUT_OUTLINES, OUTPUT_CAMERA_OUTLINES, OUTPUT_VIDEO, OUTPUT_EVENTS };

enum {
    /* A bad frame or two, as from a camera that is waking, is not worth a line in the log. */
    PATIENCE_FRAMES = 15,
};

/* While the frame is taken for the table: a small coin, on a table that fills half its width. */
static const float COIN_AREA_MM2 = 45;

static const struct pf_condition WATCHING = {PF_HEALTH_OK, "picture", "watching the table"};
static const struct pf_condition TOO_DARK = {
    PF_HEALTH_WAITING, "too-dark",
    "the picture is too dark to show objects; check the lamps, and that nothing covers the lens"};
static const struct pf_condition GARBLED = {
    PF_HEALTH_WAITING, "garbled",
    "the picture is all specks; check the camera's cable and the lamps, and if "
    "the camera was moved, clear the table and start once with relearn = yes"};
static const struct pf_condition DEPTH = {
    PF_HEALTH_FAILED, "bad-frames",
    "the frames are GRAY16, which holds depth and not brightness; have the "
    "camera send GRAY8, I420, NV12, YUY2 or RGBx"};
static const struct pf_condition TOO_SMALL = {
    PF_HEALTH_FAILED, "bad-frames",
    "the frames are under 16 pixels wide or high; give the camera a larger size"};
static const struct pf_condition NO_MEMORY = {
    PF_HEALTH_FAILED, "bad-frames",
    "there is no memory for frames this large; give the camera a smaller size"};

struct obstacles {
    const struct pf_host *host;
    struct detector_settings settings;
    struct detector *detector;
    bool is_outdated; /* the detector, since the calibration or its use has changed */
    struct calibrator calibrator;
    struct lookout lookout;
    struct pf_reporter reporter;
    bool relearn;
    bool must_learn;     /* from the next frame, on command */
    uint32_t bad_frames; /* in a row */
    uint32_t published_count;
};

static void *create(const struct pf_host *host) {
    struct detector_settings settings;
    if (!options_read(host, &settings)) {
        return NULL;
    }
    struct obstacles *self = calloc(1, sizeof *self);
    if (!self) {
        pf_reject_memory(host);
        return NULL;
    }
    self->host = host;
    self->settings = settings;
    self->relearn = pf_option_bool(host, "relearn");
    self->reporter =
        (struct pf_reporter){host, OUTPUT_EVENTS, &self->calibrator.is_active, WATCHING};
    self->calibrator.table_mm = pf_xy(host->table_width_mm, host->table_height_mm);
    self->calibrator.contrast = detector_contrast(&settings);
    return self;
}

static void destroy(void *instance) {
    struct obstacles *self = instance;
    detector_destroy(self->detector);
    free(self);
}

static bool start(void *instance) {
    struct obstacles *self = instance;
    pf_reporter_await_frame(&self->reporter);
    self->settings.calibration = saved_load_calibration(self->host);
    pf_log(self->host, PF_LOG_DEBUG, "using the %s kernels", self->settings.kernels->name);
    return true;
}

/* While it is being calibrated, the sensor does not know where on the table anything is. */
static void publish(struct obstacles *self, int64_t time_ns, const struct pf_outline *outlines,
                    uint32_t count) {
    const struct pf_host *host = self->host;
    host->publish(host, OUTPUT_OUTLINES, time_ns, outlines, self->calibrator.is_active ? 0 : count,
                  sizeof *outlines);
    if (host->listening(host, OUTPUT_CAMERA_OUTLINES)) {
        if (count > 0) {
            detector_uncalibrate_outlines(self->detector);
        }
        host->publish(host, OUTPUT_CAMERA_OUTLINES, time_ns, outlines, count, sizeof *outlines);
    }
    self->published_count = count;
}

/* To be calibrated, it looks at the whole frame: the camera may have moved. */
static struct detector_settings settings_now(const struct obstacles *self) {
    struct detector_settings settings = self->settings;
    if (self->calibrator.is_active) {
        settings.calibration = (struct calibration){0};
        settings.min_area_mm2 = COIN_AREA_MM2;
    }
    return settings;
}

/* During a calibration the camera may be moved at will, and the old one says nothing of it. */
static void brief_lookout(struct obstacles *self) {
    const struct calibration calibration = settings_now(self).calibration;
    lookout_adopt(&self->lookout, self->host, self->detector, &calibration);
}

static bool replace_detector(struct obstacles *self, const struct pf_video *frame) {
    struct detector *old = self->detector;
    if (old) {
        self->settings.first_id = detector_next_id(old);
    }
    const struct detector_settings settings = settings_now(self);
    self->detector = detector_create(&settings, frame);
    self->is_outdated = false;
    if (self->detector && old && detector_suits(old, frame)) {
        detector_restore(self->detector, detector_background(old));
    } else if (self->detector) {
        saved_compare_sizes(self->host, &settings.calibration, frame);
        if (!self->relearn) {
            saved_load_background(self->host, self->detector);
        }
    }
    detector_destroy(old);
    brief_lookout(self);
    return self->detector != NULL;
}

/* Returns what is wrong, or NULL once the detector is ready for the frame. */
static const struct pf_condition *prepare(struct obstacles *self, const struct pf_video *frame) {
    if (!frame) {
        return &pf_malformed_frames;
    }
    if (frame->format == PF_VIDEO_GRAY16) {
        return &DEPTH;
    }
    if (frame->width < PICTURE_MIN_SIDE || frame->height < PICTURE_MIN_SIDE) {
        return &TOO_SMALL;
    }
    if (self->detector && !self->is_outdated && detector_suits(self->detector, frame)) {
        return NULL;
    }
    return replace_detector(self, frame) ? NULL : &NO_MEMORY;
}

/* `warning` is the lookout's, or NULL. A bump is one cause of specks, and says more than they do.
 */
static void report_state(struct obstacles *self, enum detector_state state, const char *warning) {
    const bool is_good = state == DETECTOR_LEARNING || state == DETECTOR_WORKING;
    if (!is_good && self->bad_frames < PATIENCE_FRAMES) {
        self->bad_frames++;
    } else if (state == DETECTOR_TOO_DARK) {
        pf_reporter_set(&self->reporter, &TOO_DARK);
    } else if (warning) {
        const char *event = is_good ? WATCHING.event : GARBLED.event;
        pf_reporter_set(&self->reporter, &(struct pf_condition){PF_HEALTH_WAITING, event, warning});
    } else {
        pf_reporter_set(&self->reporter, is_good ? &WATCHING : &GARBLED);
    }
    if (is_good) {
        self->bad_frames = 0;
    }
}

static void receive_frame(struct obstacles *self, const struct pf_message *message) {
    const struct pf_video *frame = pf_video_from_message(message);
    pf_reporter_await_frame(&self->reporter);
    const struct pf_condition *problem = prepare(self, frame);
    if (problem) {
        pf_reporter_set(&self->reporter, problem);
        publish(self, message->time_ns, NULL, 0);
        return;
    }
    if (self->must_learn) {
        self->must_learn = false;
        detector_forget(self->detector);
    }
    const struct detection detection = detector_process(self->detector, frame);
    publish(self, message->time_ns, detection.outlines, detection.count);
    if (detection.learnt) {
        saved_keep_background(self->host, self->detector);
        brief_lookout(self);
    }
    report_state(self, detection.state,
                 lookout_look(&self->lookout, self->detector, frame, message->time_ns));
    const struct camera_view view = detector_view(self->detector);
    calibrator_look(&self->calibrator, &view, &detection, message->time_ns,
                    &self->reporter.answers);
    if (self->host->listening(self->host, OUTPUT_VIDEO)) {
        debug_video_send(self->host, OUTPUT_VIDEO, &view, message->time_ns);
    }
}

static void obey(struct obstacles *self, const struct pf_command *command) {
    const enum chore chore = calibrator_obey(&self->calibrator, command, &self->reporter.answers);
    if (chore == CHORE_BEGIN || chore == CHORE_END) {
        self->is_outdated = true;
        lookout_forget(&self->lookout);
    }
    self->must_learn |= chore == CHORE_LEARN;
    if (chore == CHORE_BEGIN) {
        pf_reporter_tell(&self->reporter);
    } else if (chore == CHORE_SAVE) {
        self->settings.calibration = self->calibrator.fitted;
        saved_keep_calibration(self->host, &self->settings.calibration);
        lookout_forget(&self->lookout);
        lookout_adopt(&self->lookout, self->host, self->detector, &self->settings.calibration);
    }
}

static void receive(void *instance, const struct pf_message *message) {
    struct obstacles *self = instance;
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
    struct obstacles *self = instance;
    if (!pf_reporter_check_stall(&self->reporter, now_ns)) {
        return self->reporter.stall_ns;
    }
    if (self->published_count > 0) {
        publish(self, now_ns, NULL, 0);
    }
    return PF_NEVER;
}

static const struct pf_option options[] = {
    {
        .name = "objects",
        .type = PF_OPTION_CHOICE,
        .fallback = "dark",
        .choices = "dark|bright",
        .help = "How objects look to the camera: dark if they block the lamps, bright if they "
                "reflect them.",
    },
    {
        .name = "threshold",
        .type = PF_OPTION_NUMBER,
        .minimum = 0.02,
        .maximum = 0.9,
        .help = "By what fraction of the table's brightness an object differs from it. Lower it "
                "for faint objects; raise it if shadows count. Unset, it is 0.25, or 0.08 with "
                "highpass.",
    },
    {
        .name = "min-area",
        .type = PF_OPTION_NUMBER,
        .fallback = "120",
        .minimum = 0,
        .maximum = 1e7,
        .help = "The smallest object, in square millimetres of the table. A small coin has 200.",
    },
    {
        .name = "highpass",
        .type = PF_OPTION_TEXT,
        .fallback = "no",
        .help = "Keeps only what stands out from its near surroundings, such as the fingertips of "
                "a blurred hand: yes, no, or the radius of those surroundings in millimetres (yes "
                "is 30), which is best as wide as what is looked for.",
    },
    {
        .name = "relearn",
        .type = PF_OPTION_BOOL,
        .fallback = "no",
        .help = "Learns the empty table afresh, in place of the saved one. Clear the table and "
                "set it for one start.",
    },
};

static const struct pf_port inputs[] = {
    [INPUT_VIDEO] = {.type = &pf_video_stream,
                     .help = "One camera's view of the table, in any format but GRAY16."},
    [INPUT_COMMANDS] = {.type = &pf_commands_stream,
                        .flags = PF_PORT_OPTIONAL,
                        .help = "The steps of a calibration, as playfield calibrate sends them."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_OUTLINES] = {.type = &pf_outlines_stream,
                         .help = "For each frame, a polygon around each object."},
    [OUTPUT_CAMERA_OUTLINES] = {.name = "camera-outlines",
                                .type = &pf_outlines_stream,
                                .help = "The same in 0..1 of the camera's frame."},
    [OUTPUT_VIDEO] = {.type = &pf_video_stream,
                      .help = "For debugging: the frame's brightness, and below it the frame as "
                              "it is thresholded."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream, .help = "The answers to commands."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "obstacles",
    .version = PACKAGE_VERSION,
    .help = "Finds the outlines of real objects on a table in a camera's picture.",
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
