/*
 * Plans which particles are born between two scenes, and in which slots of the pool's ring. It sees
 * no particle: it knows only when each part of the pool must have died out.
 */
#ifndef VULKAN_BIRTHS_H
#define VULKAN_BIRTHS_H

#include "reader.h"

enum {
    DEFAULT_PARTICLES = 8192,
    MOST_PARTICLES = 1 << 21,
    MOST_EMITTERS = 4096,
    MOST_BURSTS = 4096,
    CHUNK_SLOTS = 512,
};

/* Births at even steps of place and age. shaders/birth.comp has the same struct. */
struct source {
    float position[3]; /* of the first */
    float age_seconds; /* of the first, by now */
    float position_step[3];
    float age_step_seconds;
    float velocity[3];
    float fall;
    float scatter;
    float radius;
    float drag;
    float life_seconds;
    float sizes[2];
    uint8_t colors[2][4];
    uint32_t first_birth; /* among this step's */
    uint32_t seed;
    uint32_t view;
    uint32_t count;
};

/* Where an emitter was in the last scene. */
struct trail {
    uint32_t id;
    uint32_t view;
    float position[3];
    uint32_t born;
    double owed; /* the part of a birth that is carried over */
};

struct slot_run {
    uint32_t first;
    uint32_t count;
};

/* Starts zeroed. */
struct births {
    /* The last step. */
    float seconds;
    struct source sources[MOST_EMITTERS + MOST_BURSTS];
    uint32_t source_count;
    uint32_t first_slot;
    uint32_t count;
    uint32_t pool_size; /* what the scene asks for */
    uint32_t ring_size; /* the part of it that gets births */

    bool started;
    int64_t scene_time_ns;
    int64_t clock_ns; /* never falls */
    int64_t last_clock_ns;
    uint32_t next_slot;
    uint32_t highest_burst;
    bool skips_bursts;                     /* set it for a step whose bursts are all old */
    struct trail trails[2][MOST_EMITTERS]; /* by id; this scene's and the last's take turns */
    uint32_t trail_count;
    uint32_t turn;
    int64_t chunk_ends_ns[MOST_PARTICLES / CHUNK_SLOTS];
    int64_t view_ends_ns[SPACE_VIEW + 1];
};

/* How many particles may live when the quality allows a `share` of what the scene asks for. */
uint32_t births_allowed(const struct scene *scene, float share);

void births_step(struct births *births, const struct scene *scene, int64_t time_ns, float share);

/*
 * Finds the next run of slots, after `run`, that may have lived at `clock_ns` or later. Start with
 * a zeroed run.
 */
bool births_next_run(const struct births *births, int64_t clock_ns, struct slot_run *run);

#endif
