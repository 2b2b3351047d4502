#include "session.h"

#include "album.h"
#include "keeping.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct sitting {
    struct album album;
    bool collects;
    bool has_fit;
    struct solution solution;
    const char *camera_state;
    double aspect;
    struct pf_outline outlines[SHOT_MARKERS];
};

static const char *const verdict_answers[] = {
    [LENS_FITTED] = "fitted",   [LENS_FEW_VIEWS] = "few-views", [LENS_NO_CORNERS] = "no-corners",
    [LENS_NO_TILT] = "no-tilt", [LENS_POOR_FIT] = "poor-fit",   [LENS_FOLDS] = "folds",
};

void calibration_start(struct calibration *calibration) {
    recall_lens(calibration->setup, calibration->host);
}

void calibration_finish(struct calibration *calibration) {
    if (calibration->sitting) {
        album_clear(&calibration->sitting->album);
        shooter_destroy(calibration->sitting->album.shooter);
    }
    free(calibration->sitting);
    calibration->sitting = NULL;
}

static void answer(const struct calibration *calibration, const char *kind, double value) {
    struct pf_event event = {.player = PF_NO_PLAYER, .value = (float)pf_clamp(value, 0, 1e6)};
    snprintf(event.kind, sizeof event.kind, "%s", kind);
    calibration->host->publish(calibration->host, calibration->ports.events, PF_NOW, &event, 1,
                               sizeof event);
}

static void send_progress(const struct calibration *calibration) {
    const struct pf_board_progress *progress = &calibration->sitting->album.progress;
    calibration->host->publish(calibration->host, calibration->ports.progress, PF_NOW, progress, 1,
                               sizeof *progress);
}

static bool begin(struct calibration *calibration, bool wants_grid) {
    const struct board *own = own_board(calibration->setup);
    calibration_finish(calibration);
    struct sitting *sitting = calloc(1, sizeof *sitting);
    struct shooter *shooter = shooter_create(calibration->setup, wants_grid ? NULL : own);
    if (!sitting || !shooter) {
        free(sitting);
        shooter_destroy(shooter);
        return false;
    }
    sitting->album.shooter = shooter;
    calibration->sitting = sitting;
    answer(calibration, "procedure-board", 0);
    answer(calibration, "own-board", own ? own->count : 0);
    send_progress(calibration);
    return true;
}

static void fit(const struct calibration *calibration) {
    struct sitting *sitting = calibration->sitting;
    const enum lens_verdict verdict = album_fit(&sitting->album, &sitting->solution);
    sitting->collects = false;
    sitting->has_fit = verdict == LENS_FITTED;
    const struct pf_lens *lens = &sitting->solution.lens;
    if (sitting->has_fit) {
        pf_log(calibration->host, PF_LOG_INFO,
               "%u views give focal lengths of %.1f and %.1f px about %.1f, %.1f, with k1 %.4f and "
               "k2 %.4f; corners miss by %.2f px",
               sitting->album.count, lens->focal[0], lens->focal[1], lens->center[0],
               lens->center[1], lens->distortion[0], lens->distortion[1],
               sitting->solution.error_px);
    }
    answer(calibration, verdict_answers[verdict], sitting->solution.error_px);
}

static void save(const struct calibration *calibration) {
    struct sitting *sitting = calibration->sitting;
    keep_lens(&sitting->solution, calibration->setup, calibration->host,
              sitting->album.progress.path);
    sitting->has_fit = false;
    send_progress(calibration);
    answer(calibration, "saved", pf_option_text(calibration->host, "lens") ? 0 : 1);
}

void calibration_obey(struct calibration *calibration, const struct pf_command *command) {
    struct sitting *sitting = calibration->sitting;
    bool is_obeyed = sitting != NULL;
    if (strcmp(command->kind, "begin") == 0) {
        is_obeyed = begin(calibration, command->values_count > 0 && command->values[0] > 0);
    } else if (strcmp(command->kind, "collect") == 0) {
        if (sitting) {
            sitting->collects = true;
        }
    } else if (strcmp(command->kind, "fit") == 0) {
        if (sitting) {
            fit(calibration);
        }
    } else if (strcmp(command->kind, "save") == 0) {
        is_obeyed = sitting && sitting->has_fit;
        if (is_obeyed) {
            save(calibration);
        }
    } else {
        is_obeyed = true;
        if (strcmp(command->kind, "end") == 0) {
            calibration_finish(calibration);
        }
    }
    if (!is_obeyed) {
        answer(calibration, "refused", 0);
    }
}

void calibration_report(struct calibration *calibration, const char *state) {
    struct sitting *sitting = calibration->sitting;
    if (sitting && (!sitting->camera_state || strcmp(sitting->camera_state, state) != 0)) {
        sitting->camera_state = state;
        answer(calibration, state, 0);
    }
}

static void send_outlines(const struct calibration *calibration, int64_t time_ns) {
    struct sitting *sitting = calibration->sitting;
    const struct album *album = &sitting->album;
    for (uint32_t index = 0; index < album->live.count; index++) {
        const struct shot_marker *marker = &album->live.markers[index];
        struct pf_outline *outline = &sitting->outlines[index];
        outline->id = marker->member;
        outline->points_count = 2 * CORNERS;
        for (size_t corner = 0; corner < CORNERS; corner++) {
            const struct pf_vector pixel = marker->pixels[corner];
            outline->points[2 * corner] = (float)((pixel.x + 0.5) / album->guess.width);
            outline->points[2 * corner + 1] = (float)((pixel.y + 0.5) / album->guess.height);
        }
    }
    calibration->host->publish(calibration->host, calibration->ports.outlines, time_ns,
                               sitting->outlines, album->live.count, sizeof *sitting->outlines);
}

static void pass_on(const struct calibration *calibration, const struct pf_message *message) {
    const struct pf_host *host = calibration->host;
    const uint32_t port = calibration->ports.video;
    void *copy = host->listening(host, port) ? host->acquire(host, port, message->bytes) : NULL;
    if (copy) {
        memcpy(copy, message->data, message->bytes);
        host->send(host, copy, message->bytes, message->time_ns, 0);
    }
}

void calibration_see(struct calibration *calibration, const struct pf_message *message,
                     struct pf_gray picture) {
    struct sitting *sitting = calibration->sitting;
    const double aspect = (double)picture.width / picture.height;
    if (aspect != sitting->aspect) {
        sitting->aspect = aspect;
        answer(calibration, "aspect", aspect);
    }
    calibration_report(calibration, "picture");
    /* Not the old lens, which may be what is wrong. */
    struct pf_lens guess =
        pf_lens_from_fov(picture.width, picture.height, calibration->setup->fov_degrees);
    guess.mirrored = calibration->setup->mirror;
    const struct view view = view_of(picture, &guess);
    album_see(&sitting->album, &view, message->time_ns, sitting->collects);
    send_progress(calibration);
    send_outlines(calibration, message->time_ns);
    pass_on(calibration, message);
}
