/* Chooses the frame rate and the quality that can be held, from what each frame has cost. */
#ifndef VULKAN_GOVERNOR_H
#define VULKAN_GOVERNOR_H

#include <stdbool.h>
#include <stdint.h>

struct quality {
    float scale;          /* of the width and height of all but the overlay */
    float particle_share; /* of what the scene asks for */
    bool bloom;
    bool smooths; /* the edges of models */
};

/* Each level is cheaper than the one before. */
enum { LEVEL_FULL = 0, LEVEL_MEDIUM = 3, LEVEL_LOW = 5, LEVEL_COUNT = 8 };

const struct quality *quality_at(uint32_t level);

struct governor {
    uint32_t level;
    int64_t period_ns;      /* of the profile's frame rate */
    int64_t slow_period_ns; /* a multiple of that, which is taken before any level is given up */
    int64_t budget_ns;      /* the one of the two that holds now */
    int64_t frame_ns;       /* the moment that the last frame stands for */

    /* Frames are judged a spell at a time. */
    int64_t spell_start_ns;
    int64_t spell_cost_ns;
    uint32_t spell_frames;
    int64_t spell_worst_ns;

    int64_t calm_ns;     /* how long there has been room to spare */
    int64_t patience_ns; /* how long that must last before a climb */
    int64_t climbed_ns;  /* when the last climb was, while `on_trial` */
    bool on_trial;
};

void governor_init(struct governor *governor, double frame_rate);

/* For a frame that shows the scene of `scene_ns`. */
void governor_begin_frame(struct governor *governor, int64_t scene_ns, int64_t now_ns);

/*
 * Below the full rate, a scene may lie between two frames. Then this sets `due_ns` to when the one
 * that is to replace it will be overdue. So frames show evenly spaced moments, each as it comes.
 */
void governor_hold_back(const struct governor *governor, int64_t scene_ns, int64_t *due_ns);

/* Takes a frame that ended at `now_ns`. Returns whether the level or the budget has changed. */
bool governor_observe(struct governor *governor, int64_t now_ns, int64_t cost_ns);

#endif
