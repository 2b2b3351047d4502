#include "governor.h"

#include <playfield/plugin.h>

static const struct quality levels[LEVEL_COUNT] = {
    [LEVEL_FULL] = {1, 1, true, true}, {1, 1 / 2.0F, true, false},
    {1, 1 / 4.0F, true, false},        [LEVEL_MEDIUM] = {1, 1 / 4.0F, false, false},
    {0.75F, 1 / 8.0F, false, false},   [LEVEL_LOW] = {0.5F, 1 / 8.0F, false, false},
    {0.5F, 1 / 32.0F, false, false},   {0.5F, 1 / 128.0F, false, false},
};

enum { LEAST_SPELL_FRAMES = 3 };

/* Frames above this rate are worth less than any effect. */
static const double least_frame_rate = 30;
static const int64_t spell_ns = 500 * PF_MILLISECOND;
/* A climb that has to be undone doubles the patience, so that the picture does not keep changing.
 */
static const int64_t least_patience_ns = 2 * PF_SECOND;
static const int64_t most_patience_ns = 256 * PF_SECOND;
static const int64_t trial_ns = 10 * PF_SECOND;
/*
 * The shares of the budget under which there is much room, and a little. With a little, the level
 * above may still fit, as after a passing load. So it is tried too, but after a longer wait.
 */
static const double calm_share = 0.65;
static const double tight_share = 0.9;
static const int64_t tight_slowdown = 5;

const struct quality *quality_at(uint32_t level) {
    return &levels[level];
}

void governor_init(struct governor *governor, double frame_rate) {
    const int64_t period_ns = (int64_t)(PF_SECOND / frame_rate);
    /* A display's 59.94 counts as 60. */
    const int64_t stride = (int64_t)(frame_rate / least_frame_rate + 0.01);
    *governor = (struct governor){
        .period_ns = period_ns,
        .slow_period_ns = stride > 1 ? stride * period_ns : period_ns,
        .budget_ns = period_ns,
        .patience_ns = least_patience_ns,
    };
}

/* A stale scene counts as newer, or after one stall the frames would go on chasing the scenes. */
void governor_begin_frame(struct governor *governor, int64_t scene_ns, int64_t now_ns) {
    const int64_t oldest_ns = now_ns - governor->period_ns / 2;
    governor->frame_ns = scene_ns < oldest_ns ? oldest_ns : scene_ns > now_ns ? now_ns : scene_ns;
}

void governor_hold_back(const struct governor *governor, int64_t scene_ns, int64_t *due_ns) {
    const int64_t wanted_ns = governor->frame_ns + governor->budget_ns;
    if (governor->budget_ns > governor->period_ns &&
        scene_ns < wanted_ns - governor->period_ns / 2) {
        *due_ns = wanted_ns + governor->period_ns * 3 / 4;
    }
}

static bool step_down(struct governor *governor) {
    if (governor->on_trial && governor->patience_ns < most_patience_ns) {
        governor->patience_ns *= 2;
    }
    governor->on_trial = false;
    if (governor->budget_ns < governor->slow_period_ns) {
        governor->budget_ns = governor->slow_period_ns;
        return true;
    }
    if (governor->level + 1 == LEVEL_COUNT) {
        return false;
    }
    governor->level++;
    return true;
}

static bool step_up(struct governor *governor, int64_t now_ns) {
    if (governor->level > 0) {
        governor->level--;
    } else if (governor->budget_ns > governor->period_ns) {
        governor->budget_ns = governor->period_ns;
    } else {
        return false;
    }
    governor->calm_ns = 0;
    governor->on_trial = true;
    governor->climbed_ns = now_ns;
    return true;
}

/* The worst frame is left out: one stall, as when a texture arrives, says nothing of the next. */
static bool judge_spell(struct governor *governor, int64_t now_ns) {
    const int64_t mean_ns =
        (governor->spell_cost_ns - governor->spell_worst_ns) / (governor->spell_frames - 1);
    const int64_t budget_above_ns = governor->level > 0 ? governor->budget_ns : governor->period_ns;
    const double share = (double)mean_ns / (double)budget_above_ns;
    const int64_t length_ns = now_ns - governor->spell_start_ns;
    if (share < tight_share) {
        governor->calm_ns += share < calm_share ? length_ns : length_ns / tight_slowdown;
    } else {
        governor->calm_ns = 0;
    }
    if (mean_ns > governor->budget_ns) {
        return step_down(governor);
    }
    if (governor->on_trial && now_ns - governor->climbed_ns > trial_ns) {
        governor->on_trial = false;
        governor->patience_ns = least_patience_ns;
    }
    return governor->calm_ns >= governor->patience_ns && step_up(governor, now_ns);
}

bool governor_observe(struct governor *governor, int64_t now_ns, int64_t cost_ns) {
    if (governor->spell_frames == 0) {
        governor->spell_start_ns = now_ns - cost_ns;
        governor->spell_cost_ns = 0;
        governor->spell_worst_ns = 0;
    }
    governor->spell_frames++;
    governor->spell_cost_ns += cost_ns;
    if (cost_ns > governor->spell_worst_ns) {
        governor->spell_worst_ns = cost_ns;
    }
    if (governor->spell_frames < LEAST_SPELL_FRAMES ||
        now_ns - governor->spell_start_ns < spell_ns) {
        return false;
    }
    const bool changed = judge_spell(governor, now_ns);
    governor->spell_frames = 0;
    return changed;
}
