#include "album.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_VIEWS = 4, LEAST_CORNERS = 3, PLAIN_TERMS = 4, ALL_TERMS = 5 };

/* Pixels are those of a frame whose longer side is `usual_side`, and grow with a larger one. */
static const struct {
    double usual_side;
    double still_px; /* a hand trembles */
    double still_seconds;
    double new_px; /* from each earlier view */
    double new_radians;
    double most_error_px;
    double least_slack_px; /* beyond the slack, a marker is left out as misread */
    double slack_errors;
    double least_kept;
    double least_noise_px; /* errors of the print and of the edges do not average out */
    double most_doubt;
    double k3_gain; /* the share of the error that must go, for k3 to be worth having */
} limits = {
    .usual_side = 1280,
    .still_px = 3,
    .still_seconds = 0.4,
    .new_px = 20,
    .new_radians = 0.25,
    .most_error_px = 1,
    .least_slack_px = 0.75,
    .slack_errors = 3,
    .least_kept = 0.8,
    .least_noise_px = 0.3,
    .most_doubt = 0.005,
    .k3_gain = 0.05,
};

static double pixel_scale(const struct album *album) {
    return pf_max(pf_max(album->guess.width, album->guess.height) / limits.usual_side, 1);
}

void album_clear(struct album *album) {
    for (size_t index = 0; index < MOST_SHOTS; index++) {
        free(album->pictures[index].pixels);
        album->pictures[index] = (struct pf_gray_room){0};
    }
    album->count = 0;
    album->live.count = 0;
    album->anchor.count = 0;
    album->progress = (struct pf_board_progress){0};
}

static bool is_new(const struct album *album) {
    for (uint32_t index = 0; index < album->count; index++) {
        const struct shot *old = &album->shots[index];
        if (shot_distance(&album->live, old) < limits.new_px * pixel_scale(album) &&
            pf_pose_angle(&album->live.pose, &old->pose) < limits.new_radians) {
            return false;
        }
    }
    return true;
}

/* It counts for one goal only, the last of them, since a corner or a tilt is the harder to hit. */
static void take(struct album *album, struct pf_gray picture, uint32_t goals) {
    uint8_t *copy =
        pf_gray_reserve(&album->pictures[album->count], (size_t)picture.width * picture.height);
    if (!copy) {
        return;
    }
    for (uint32_t row = 0; row < picture.height; row++) {
        memcpy(copy + (size_t)row * picture.width, pf_gray_row(picture, row), picture.width);
    }
    while (goals & (goals - 1)) {
        goals &= goals - 1;
    }
    album->shots[album->count++] = album->live;
    album->progress.goals |= goals;
    add_coverage(&album->live, &album->guess, album->progress.coverage);
}

void album_see(struct album *album, const struct view *view, int64_t time_ns, bool collects) {
    struct pf_board_progress *progress = &album->progress;
    if (view->lens.width != album->guess.width || view->lens.height != album->guess.height) {
        album_clear(album);
    }
    album->guess = view->lens;
    const bool is_seen = shooter_read(album->shooter, view, 0, &album->live);
    progress->markers = album->live.count;
    progress->steadiness = 0;
    if (shot_distance(&album->live, &album->anchor) > limits.still_px * pixel_scale(album)) {
        album->anchor = album->live;
        album->anchor_ns = time_ns;
    }
    if (!is_seen || !collects || !is_new(album)) {
        return;
    }
    const uint32_t goals = goals_met(album->shooter, &album->live, &view->lens) & ~progress->goals;
    const double still = (double)(time_ns - album->anchor_ns) / PF_SECOND / limits.still_seconds;
    progress->steadiness = goals ? (float)pf_clamp(still, 0.01, 1) : 0;
    if (goals && still >= 1) {
        take(album, view->picture, goals);
    }
}

/* Through the lens, a marker's sides are straight, so its corners come out truer. */
static size_t read_again(struct album *album, const struct solution *rough, double *kept) {
    const struct pf_lens *lens = &rough->lens;
    const double slack_px =
        pf_max(limits.least_slack_px * pixel_scale(album), limits.slack_errors * rough->error_px);
    size_t count = 0;
    double before = 0;
    double after = 0;
    for (uint32_t index = 0; index < album->count; index++) {
        const struct pf_gray picture = {album->pictures[index].pixels, lens->width, lens->width,
                                        lens->height};
        const struct view view = view_of(picture, lens);
        before += album->shots[index].count;
        if (shooter_read(album->shooter, &view, slack_px, &album->reread[count])) {
            after += album->reread[count++].count;
        }
    }
    *kept = after / before;
    return count;
}

static struct solution best_solution(const struct pf_lens *start, const struct shot *shots,
                                     size_t count) {
    const struct solution plain = solve_lens(start, shots, count, PLAIN_TERMS);
    const struct solution full = solve_lens(start, shots, count, ALL_TERMS);
    const bool is_better = full.error_px < (1 - limits.k3_gain) * plain.error_px;
    return !pf_lens_folds(&full.lens, 0) && (is_better || pf_lens_folds(&plain.lens, 0)) ? full
                                                                                         : plain;
}

static enum lens_verdict judge(const struct album *album, const struct solution *solution) {
    if (!(solution->error_px <= limits.most_error_px * pixel_scale(album))) {
        return LENS_POOR_FIT;
    }
    const double noise_px = pf_max(solution->error_px, limits.least_noise_px);
    if (!(solution->doubt * noise_px <= limits.most_doubt)) {
        return LENS_NO_TILT;
    }
    return pf_lens_folds(&solution->lens, 0) ? LENS_FOLDS : LENS_FITTED;
}

enum lens_verdict album_fit(struct album *album, struct solution *solution) {
    *solution = (struct solution){0};
    uint32_t corners = 0;
    for (uint32_t index = 0; index < album->count; index++) {
        corners |= corners_reached(&album->shots[index], &album->guess);
    }
    if (album->count < LEAST_VIEWS) {
        return LENS_FEW_VIEWS;
    }
    if (__builtin_popcount(corners) < LEAST_CORNERS) {
        return LENS_NO_CORNERS;
    }
    *solution = best_solution(&album->guess, album->shots, album->count);
    if (!isfinite(solution->error_px) || pf_lens_folds(&solution->lens, 0)) {
        return judge(album, solution);
    }
    double kept = 0;
    const size_t count = read_again(album, solution, &kept);
    if (count < LEAST_VIEWS || kept < limits.least_kept) {
        return LENS_POOR_FIT;
    }
    const struct pf_lens rough = solution->lens;
    *solution = best_solution(&rough, album->reread, count);
    return judge(album, solution);
}
