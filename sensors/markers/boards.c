#include "boards.h"

#include <playfield/kit/geometry.h>

#include <string.h>

#include "records.h"
#include "sorting.h"
#include "tuning.h"

enum { MOST_SEEDS = 5, GROWING_ROUNDS = 3 };

struct guess {
    struct pf_pose pose;
    uint32_t agreeing; /* markers */
    double error;
};

static const struct member *find_member(const struct board *board, const struct reading *reading) {
    for (uint32_t index = 0; index < board->count; index++) {
        const struct member *member = &board->members[index];
        if (member->id == reading->id && member->pattern == reading->pattern) {
            return member;
        }
    }
    return NULL;
}

static int by_width(const void *a, const void *b) {
    const double first = ((const struct clue *)a)->width_px;
    const double second = ((const struct clue *)b)->width_px;
    return (first < second) - (first > second);
}

static void gather_clues(const struct board *board, const struct tracker *tracker,
                         const struct view *view, bool held, struct board_work *work) {
    work->clue_count = 0;
    for (const struct track *track = tracker->tracks; track < tracker->tracks + tracker->count;
         track++) {
        const struct member *member = find_member(board, &track->seen.reading);
        if (!member || track->is_held != held) {
            continue;
        }
        const struct quad *quad = &track->steady.shown;
        struct clue *clue = &work->clues[work->clue_count++];
        *clue = (struct clue){track, member, sight(view, quad, member->width_mm),
                              sqrt(fabs(quad_depth(quad, 0) * quad_depth(quad, 1)))};
        for (size_t corner = 0; corner < CORNERS; corner++) {
            struct pf_vector3 *point = &clue->sighted.corners[corner].point;
            *point = pf_pose_apply(&member->pose, *point);
        }
    }
    sort_in_place(work->clues, work->clue_count, sizeof *work->clues, by_width);
}

/* A second print of one of the board's markers may lie nearby; it does not agree with the rest. */
static uint32_t gather_agreeing(struct board_work *work, const struct view *view,
                                const struct pf_pose *pose) {
    uint32_t count = 0;
    for (const struct clue *clue = work->clues; clue < work->clues + work->clue_count; clue++) {
        const double allowed = tuning.board_share * clue->width_px / view->lens.focal[0];
        if (pf_pose_error(pose, clue->sighted.corners, CORNERS) < CORNERS * allowed * allowed) {
            memcpy(work->agreeing + (size_t)CORNERS * count++, clue->sighted.corners,
                   sizeof clue->sighted.corners);
        }
    }
    return count;
}

/* From one marker's pose, it takes in those that agree, which brings farther ones into line. */
static struct guess grow(struct board_work *work, const struct view *view, const struct clue *seed,
                         struct pf_pose marker_pose) {
    const struct pf_pose to_marker = pf_pose_invert(&seed->member->pose);
    for (size_t row = 0; row < 3; row++) {
        marker_pose.rows[row][3] *= seed->member->width_mm / seed->track->width_mm;
    }
    struct guess guess = {pf_pose_chain(&to_marker, &marker_pose), 1, INFINITY};
    for (int round = 0; round < GROWING_ROUNDS; round++) {
        const uint32_t count = gather_agreeing(work, view, &guess.pose);
        if (count <= guess.agreeing) {
            break;
        }
        guess.agreeing = count;
        guess.error = pf_pose_refine(&guess.pose, work->agreeing, (size_t)CORNERS * count, NULL);
    }
    return guess;
}

/* A marker's own pose has been watched for flips, so the other must be clearly better to win. */
static struct guess best_guess(struct board_work *work, const struct view *view) {
    struct guess best = {0};
    for (uint32_t index = 0;
         index < work->clue_count && index < MOST_SEEDS && best.agreeing < work->clue_count;
         index++) {
        const struct track *track = work->clues[index].track;
        const struct sighted sighted = sight(view, &track->steady.shown, track->width_mm);
        struct pf_pose poses[3] = {track->stance.pose};
        double errors[2];
        const size_t count = find_poses(&sighted, poses + 1, errors) ? 3 : 1;
        for (size_t which = 0; which < count; which++) {
            if (which > 0 && pf_pose_angle(&poses[which], &poses[0]) < tuning.distinct_radians) {
                continue;
            }
            const struct guess guess = grow(work, view, &work->clues[index], poses[which]);
            if (guess.agreeing > best.agreeing ||
                (guess.agreeing == best.agreeing && 2 * guess.error < best.error)) {
                best = guess;
            }
        }
    }
    return best;
}

static void set_corners(struct pf_marker *record, const struct board *board,
                        const struct view *view, const struct pf_pose *pose) {
    struct pf_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t index = 0; index < (size_t)CORNERS * board->count; index++) {
        const struct member *member = &board->members[index / CORNERS];
        const double half = member->width_mm / 2;
        const struct pf_vector3 own = {index & 1 ? half : -half, index & 2 ? half : -half, 0};
        const struct pf_vector3 at = pf_pose_apply(&member->pose, own);
        box.low = pf_xy(pf_min(box.low.x, at.x), pf_min(box.low.y, at.y));
        box.high = pf_xy(pf_max(box.high.x, at.x), pf_max(box.high.y, at.y));
    }
    const struct pf_vector3 corners[CORNERS] = {{box.low.x, box.high.y, 0},
                                                {box.high.x, box.high.y, 0},
                                                {box.high.x, box.low.y, 0},
                                                {box.low.x, box.low.y, 0}};
    for (size_t corner = 0; corner < CORNERS; corner++) {
        const struct pf_vector pixel =
            pf_lens_pixel(&view->lens, pf_pose_ray(pose, corners[corner]));
        record->corners[2 * corner] = (float)pf_clamp(pixel.x, -1e6, 1e6);
        record->corners[2 * corner + 1] = (float)pf_clamp(pixel.y, -1e6, 1e6);
    }
}

bool board_locate(const struct board *board, const struct tracker *tracker, const struct view *view,
                  struct board_work *work, struct pf_marker *record) {
    gather_clues(board, tracker, view, false, work);
    const bool is_seen = work->clue_count > 0;
    if (!is_seen) {
        gather_clues(board, tracker, view, true, work);
    }
    const struct guess best = best_guess(work, view);
    if (best.agreeing == 0) {
        return false;
    }
    *record = (struct pf_marker){
        .confidence = fminf((float)best.agreeing / (float)board->count, 1),
        .tracked = is_seen,
    };
    record_set_pose(record, &best.pose);
    set_corners(record, board, view, &best.pose);
    return true;
}
