/* Printed square markers in a camera's frames, with their poses. */
#include "advice.h"
#include "calibration/session.h"
#include "overlay.h"
#include "records.h"

#include <playfield/kit/blindness.h>
#include <playfield/kit/host.h>
#include <playfield/kit/video.h>

#include <stdlib.h>
#include <string.h>

enum { INPUT_VIDEO, INPUT_COMMANDS };
enum {
    OUTPUT_MARKERS,
    OUTPUT_OPTICS,
    OUTPUT_VIEW,
    OUTPUT_EVENTS,
    OUTPUT_PROGRESS,
    OUTPUT_OUTLINES,
    OUTPUT_VIDEO
};
enum { MOST_ADVICE = 8 };

static const int64_t advice_period_ns = PF_SECOND / 4;
/* With no frame for this long, the markers are gone. */
static const int64_t patience_ns = PF_SECOND;
static const int64_t starting_patience_ns = 2 * PF_SECOND;

struct markers {
    const struct pf_host *host;
    struct setup setup;
    struct calibration calibration;
    struct tracker tracker;
    struct board_work board_work;
    struct pf_gray_room gray;
    struct pf_lens lens; /* for the last frame's size */
    struct pf_canvas *canvas;
    struct pf_marker records[MOST_MARKERS + MOST_BOARDS];
    uint32_t record_count;
    int64_t stale_ns; /* when the last frame is too old, or PF_NEVER */
    bool has_new_frame;
    struct pf_blind_watch blind_watch;

    struct adviser adviser;
    struct pf_phrase advice;
    struct pf_phrase logged_advice;
    int64_t next_advice_ns;
    uint32_t advice_count;
};

static void destroy(void *self) {
    struct markers *markers = self;
    calibration_finish(&markers->calibration);
    adviser_finish(&markers->adviser);
    pf_canvas_destroy(markers->canvas);
    detector_destroy(markers->tracker.detector);
    setup_finish(&markers->setup);
    free(markers->gray.pixels);
    free(markers);
}

static double width_of(const void *setup, const struct reading *reading) {
    return setup_width_mm(setup, reading);
}

static void *create(const struct pf_host *host) {
    struct markers *markers = calloc(1, sizeof *markers);
    if (markers && !setup_read(&markers->setup, host)) {
        destroy(markers);
        return NULL;
    }
    if (markers) {
        const struct setup *setup = &markers->setup;
        const int64_t hold_ns = (int64_t)(setup->hold_seconds * PF_SECOND);
        markers->host = host;
        markers->stale_ns = PF_NEVER;
        markers->calibration = (struct calibration){
            host, &markers->setup, {OUTPUT_EVENTS, OUTPUT_PROGRESS, OUTPUT_OUTLINES, OUTPUT_VIDEO}};
        markers->tracker.settings =
            (struct tracker_settings){setup->tracking, hold_ns, width_of, setup};
        markers->tracker.detector = detector_create(&setup->sought, best_kernels());
        markers->canvas = pf_canvas_create(host, OUTPUT_VIEW);
        if (markers->tracker.detector && markers->canvas) {
            return markers;
        }
        destroy(markers);
    }
    pf_reject_memory(host);
    return NULL;
}

static bool start(void *self) {
    struct markers *markers = self;
    const struct pf_host *host = markers->host;
    calibration_start(&markers->calibration);
    if (!(host->flags & PF_RUN_VIRTUAL_CLOCK)) {
        markers->stale_ns = host->now(host) + starting_patience_ns;
    }
    return true;
}

static void fit_lens(struct markers *markers, const struct pf_video *frame, int64_t time_ns) {
    const struct pf_host *host = markers->host;
    if (frame->width != markers->lens.width || frame->height != markers->lens.height) {
        markers->lens = setup_lens(&markers->setup, host, frame->width, frame->height);
        tracker_forget(&markers->tracker);
        host->publish(host, OUTPUT_OPTICS, time_ns, &markers->lens, 1, sizeof markers->lens);
    }
}

static void make_records(struct markers *markers, const struct view *view) {
    const struct setup *setup = &markers->setup;
    const struct tracker *tracker = &markers->tracker;
    struct pf_marker *record = markers->records;
    for (const struct track *track = tracker->tracks; track < tracker->tracks + tracker->count;
         track++, record++) {
        *record = record_of_track(track, view);
        if (track->seen.reading.pattern != NO_PATTERN) {
            memcpy(record->name, setup->pattern_names[track->seen.reading.pattern],
                   sizeof record->name);
        }
    }
    records_sort(markers->records, tracker->count);
    for (uint32_t index = 0; index < setup->board_count; index++) {
        if (board_locate(&setup->boards[index], tracker, view, &markers->board_work, record)) {
            record->id = -1 - (int32_t)index;
            memcpy(record->name, setup->boards[index].name, sizeof record->name);
            record++;
        }
    }
    markers->record_count = (uint32_t)(record - markers->records);
}

/* While markers are being read, the settings are right, and other squares are just scenery. */
static void look_for_advice(struct markers *markers, const struct view *view, int64_t time_ns) {
    if (markers->record_count > 0) {
        markers->advice.text[0] = '\0';
    }
    if (markers->record_count > 0 || time_ns < markers->next_advice_ns) {
        return;
    }
    markers->next_advice_ns = time_ns + advice_period_ns;
    if (!advise(&markers->adviser, &markers->setup, markers->tracker.detector, view,
                &markers->advice)) {
        markers->advice.text[0] = '\0';
    } else if (markers->advice_count < MOST_ADVICE &&
               strcmp(markers->advice.text, markers->logged_advice.text) != 0) {
        markers->advice_count++;
        markers->logged_advice = markers->advice;
        pf_log(markers->host, PF_LOG_WARNING, "%s", markers->advice.text);
    }
}

static void show(struct markers *markers, const struct view *view) {
    const struct pf_host *host = markers->host;
    if (host->listening(host, OUTPUT_VIEW)) {
        const struct overlay overlay = {view,
                                        markers->tracker.detector,
                                        markers->records,
                                        markers->record_count,
                                        {host->table_width_mm, host->table_height_mm},
                                        markers->advice.text};
        overlay_draw(&overlay, markers->canvas);
        pf_canvas_send(markers->canvas);
    }
}

static void publish(struct markers *markers, int64_t time_ns) {
    markers->host->publish(markers->host, OUTPUT_MARKERS, time_ns, markers->records,
                           markers->record_count, sizeof *markers->records);
}

/* Returns what went wrong, or NULL. */
static const char *track(struct markers *markers, const struct pf_message *message) {
    const struct pf_video *frame = pf_video_from_message(message);
    if (!frame || frame->format == PF_VIDEO_GRAY16) {
        return "are of depth, or are malformed. Wire video to an ordinary camera";
    }
    fit_lens(markers, frame, message->time_ns);
    const struct view view = view_of(pf_gray_of(frame, &markers->gray), &markers->lens);
    if (view.picture.pixels && markers->calibration.sitting) {
        calibration_see(&markers->calibration, message, view.picture);
        return NULL;
    }
    if (!view.picture.pixels || !tracker_step(&markers->tracker, &view, message->time_ns)) {
        return "need more memory than there is. Close other programs, or lower the camera's size";
    }
    make_records(markers, &view);
    publish(markers, message->time_ns);
    look_for_advice(markers, &view, message->time_ns);
    show(markers, &view);
    return NULL;
}

static void clear(struct markers *markers, int64_t time_ns) {
    tracker_forget(&markers->tracker);
    markers->record_count = 0;
    publish(markers, time_ns);
}

/* Nothing is tracked during a calibration, and afterward the lens may be another. */
static void obey(struct markers *markers, const struct pf_message *message) {
    const bool was_calibrating = markers->calibration.sitting;
    for (uint32_t index = 0; index < message->count; index++) {
        calibration_obey(&markers->calibration, pf_record(message, index));
    }
    if (was_calibrating || markers->calibration.sitting) {
        clear(markers, PF_NOW);
        markers->lens.width = 0;
        /* So that a camera which has never sent a frame is missed too. */
        markers->has_new_frame = true;
    }
}

static void report_sight(struct markers *markers, const struct pf_message *message) {
    const enum pf_blindness blindness =
        pf_blind_watch_look(&markers->blind_watch, pf_video_from_message(message), message->time_ns,
                            markers->record_count > 0);
    if (blindness == PF_BLIND_NOT) {
        markers->host->status(markers->host, PF_HEALTH_OK, "");
    } else {
        markers->host->status(markers->host, PF_HEALTH_WAITING, pf_blindness_text(blindness));
    }
}

static void receive(void *self, const struct pf_message *message) {
    struct markers *markers = self;
    if (message->port == INPUT_COMMANDS) {
        obey(markers, message);
        return;
    }
    const char *trouble = track(markers, message);
    markers->has_new_frame = true;
    if (trouble) {
        clear(markers, message->time_ns);
        calibration_report(&markers->calibration, "bad-frames");
        pf_status(markers->host, PF_HEALTH_FAILED, "the frames from %s %s", message->source_name,
                  trouble);
    } else {
        report_sight(markers, message);
    }
}

/* On the virtual clock no camera stalls, and a timer would keep a finished clip's run going. */
static int64_t update(void *self, int64_t now_ns) {
    struct markers *markers = self;
    if (markers->has_new_frame && !(markers->host->flags & PF_RUN_VIRTUAL_CLOCK)) {
        markers->stale_ns = now_ns + patience_ns;
    } else if (now_ns >= markers->stale_ns) {
        markers->stale_ns = PF_NEVER;
        clear(markers, now_ns);
        calibration_report(&markers->calibration, "no-picture");
        pf_status(markers->host, PF_HEALTH_WAITING, "no frames are coming. Check the camera");
    }
    markers->has_new_frame = false;
    return markers->stale_ns;
}

static const struct pf_port inputs[] = {
    [INPUT_VIDEO] = {.type = &pf_video_stream, .help = "One camera's frames."},
    [INPUT_COMMANDS] = {.type = &pf_commands_stream,
                        .flags = PF_PORT_OPTIONAL,
                        .help = "From the guide of playfield calibrate."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_MARKERS] = {.type = &pf_markers_stream,
                        .help = "Each marker and board in view, for each frame."},
    [OUTPUT_OPTICS] = {.name = "optics",
                       .type = &pf_lens_stream,
                       .help = "The lens, scaled to the frame."},
    [OUTPUT_VIEW] =
        {.name = "view",
         .type = &pf_scene_stream,
         .help = "What was found and why other squares were not, over the renderer's first video."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream, .help = "Answers to commands."},
    [OUTPUT_PROGRESS] = {.name = "progress",
                         .type = &pf_board_progress_stream,
                         .help = "During a calibration: the views so far."},
    [OUTPUT_OUTLINES] = {.name = "camera-outlines",
                         .type = &pf_outlines_stream,
                         .help =
                             "During a calibration: the board's markers, in 0..1 of the frame."},
    [OUTPUT_VIDEO] = {.type = &pf_video_stream,
                      .help = "During a calibration: the camera's frames."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "markers",
    .version = PACKAGE_VERSION,
    .help = "Finds ARToolKit, AprilTag and ArUco markers, and gives their poses.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(marker_options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .receive = receive,
    .update = update,
};
