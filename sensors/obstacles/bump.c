#include "bump.h"

#include <playfield/kit/random.h>

#include <math.h>

enum {
    MOVED_ROUNDS = 3,
    LOST_ROUNDS = 10,
    CLEARING_ROUNDS = 2,
    GUESSES = 48,
    /* A motion is a shift across, a shift down and a turn; so three landmarks suggest one. */
    FREEDOMS = 3,
    FITTING_SWEEPS = 12,
};

static const int64_t ROUND_NS = PF_SECOND;

static const struct {
    float moved_steps; /* a table that is leant on gives less */
    float back_steps;
    float miss_steps;
    float miss_part;  /* of the offset: lens and perspective bend a large motion */
    float least_gain; /* how many more landmarks a motion must explain than rest does */
    float least_gain_part;
    float least_explained_part;
    float lost_part;
} TUNING = {
    .moved_steps = 1.25F,
    .back_steps = 1.0F,
    .miss_steps = 0.5F,
    .miss_part = 0.2F,
    .least_gain = 4,
    .least_gain_part = 0.1F,
    .least_explained_part = 0.4F,
    .lost_part = 0.2F,
};

/* A landmark that was found: its offset, and how far each freedom of a motion would move it. */
struct clue {
    float effects[FREEDOMS];
    float offset;
};

struct clues {
    uint32_t sought;
    uint32_t count;
    float moved_steps;
    struct clue items[MOST_LANDMARKS];
};

struct motion {
    float amounts[FREEDOMS];
};

static void gather(struct clues *clues, const struct bump *bump, float aspect) {
    clues->sought = bump->landmarks.count;
    clues->count = 0;
    clues->moved_steps = bump->verdict == BUMP_NONE ? TUNING.moved_steps : TUNING.back_steps;
    for (uint32_t i = 0; i < clues->sought; i++) {
        const struct landmark *each = &bump->landmarks.items[i];
        const float x = 2 * each->x - 1;
        const float y = (2 * each->y - 1) / aspect;
        const float turning = x * each->normal_y - y * each->normal_x;
        if (!isnan(bump->offsets[i])) {
            clues->items[clues->count++] =
                (struct clue){{each->normal_x, each->normal_y, turning}, bump->offsets[i]};
        }
    }
}

static float dot(const float *a, const float *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* Kaczmarz's method. Of the motions that fit parallel edges, it gives the smallest. */
static struct motion guess_motion(const struct clues *clues, struct pf_random *random) {
    const struct clue *picked[FREEDOMS];
    for (size_t i = 0; i < FREEDOMS; i++) {
        picked[i] = &clues->items[pf_random_below(random, clues->count)];
    }
    struct motion motion = {{0}};
    for (int32_t turn = 0; turn < FITTING_SWEEPS * FREEDOMS; turn++) {
        const struct clue *clue = picked[turn % FREEDOMS];
        const float miss = clue->offset - dot(clue->effects, motion.amounts);
        const float pull = miss / fmaxf(dot(clue->effects, clue->effects), 1);
        for (size_t i = 0; i < FREEDOMS; i++) {
            motion.amounts[i] += pull * clue->effects[i];
        }
    }
    return motion;
}

static bool is_in_place(const struct clues *clues, float offset) {
    return fabsf(offset) < clues->moved_steps;
}

static bool beats_rest(const struct clues *clues, const struct motion *motion) {
    float explained = 0;
    float gain = 0;
    for (const struct clue *clue = clues->items; clue < clues->items + clues->count; clue++) {
        const float expected = dot(clue->effects, motion->amounts);
        const float allowed = TUNING.miss_steps + TUNING.miss_part * fabsf(clue->offset);
        const bool fits = fabsf(expected - clue->offset) <= allowed;
        explained += (float)fits;
        if (is_in_place(clues, clue->offset)) {
            gain -= (float)!fits;
        } else {
            gain += (float)(fits && !is_in_place(clues, expected));
        }
    }
    const float sought = (float)clues->sought;
    return explained >= TUNING.least_explained_part * sought &&
           gain >= fmaxf(TUNING.least_gain, TUNING.least_gain_part * sought);
}

static enum bump_verdict judge(const struct bump *bump, const struct frame_format *format) {
    struct clues clues = {0};
    gather(&clues, bump, (float)format->width / (float)format->height);
    uint32_t in_place = 0;
    for (uint32_t i = 0; i < clues.count; i++) {
        in_place += is_in_place(&clues, clues.items[i].offset);
    }
    const bool may_have_moved = (float)(clues.count - in_place) >= TUNING.least_gain;
    struct pf_random random = {0};
    for (int32_t guess = 0; may_have_moved && guess < GUESSES; guess++) {
        const struct motion motion = guess_motion(&clues, &random);
        if (beats_rest(&clues, &motion)) {
            return BUMP_MOVED;
        }
    }
    const bool is_lost = (float)in_place < TUNING.lost_part * (float)clues.sought;
    return is_lost && bump->landmarks.is_rim ? BUMP_LOST : BUMP_NONE;
}

/* An alarm keeps its first name while it lasts, so that the status does not flicker. */
static void settle(struct bump *bump, enum bump_verdict seen) {
    static const uint32_t needed_rounds[] = {
        [BUMP_NONE] = CLEARING_ROUNDS, [BUMP_MOVED] = MOVED_ROUNDS, [BUMP_LOST] = LOST_ROUNDS};
    const bool agrees = (seen == BUMP_NONE) == (bump->verdict == BUMP_NONE);
    bump->other_rounds = agrees ? 0 : bump->other_rounds + 1;
    if (bump->other_rounds >= needed_rounds[seen]) {
        bump->other_rounds = 0;
        bump->verdict = seen;
    }
}

void bump_look(struct bump *bump, const struct landmark_image *frame, int64_t time_ns) {
    const uint32_t count = bump->landmarks.count;
    if (count == 0) {
        return;
    }
    if (!bump->has_begun) {
        bump->has_begun = true;
        bump->round_began_ns = time_ns;
    }
    const int64_t elapsed_ns = time_ns - bump->round_began_ns;
    const int64_t due = elapsed_ns >= ROUND_NS ? count : elapsed_ns * count / ROUND_NS;
    for (; bump->measured < due; bump->measured++) {
        const struct landmark *landmark = &bump->landmarks.items[bump->measured];
        bump->offsets[bump->measured] = landmark_offset(landmark, frame);
    }
    if (bump->measured == count) {
        settle(bump, judge(bump, &frame->format));
        bump->measured = 0;
        bump->round_began_ns = time_ns;
    }
}
