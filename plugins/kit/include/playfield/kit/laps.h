/*
 * Lap times, places and the ghost of the best lap, for any race. Times are milliseconds.
 *
 * Both structs start as all zero. They have no pointers or padding, so a game can save them as is.
 */
#ifndef PLAYFIELD_KIT_LAPS_H
#define PLAYFIELD_KIT_LAPS_H

#include <playfield/kit/events.h>
#include <playfield/kit/space.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A race ends this long after its winner. */
#define PF_FINISH_SECONDS 30.0

/* One racer's race. */
struct pf_laps {
    double progress;  /* the game sets it, in any unit: who has more is ahead */
    uint32_t done;    /* laps */
    uint32_t place;   /* from 1 */
    int32_t start_ms; /* of the present lap, on the race's clock */
    int32_t last_ms;  /* 0: there is none yet, as for the next two */
    int32_t best_ms;
    int32_t finish_ms;
};

/*
 * Ends a lap at `now_ms`, and adds the event `lap` with its seconds. If it is lap `total`, it also
 * adds `finish` with the race's seconds, and returns true.
 */
bool pf_laps_complete(struct pf_laps *laps, int32_t player, int32_t now_ms, uint32_t total,
                      struct pf_events *events);

/* Sets each place: first those who have finished, by time, and then the others, by progress. */
void pf_laps_rank(struct pf_laps *racers, uint32_t count);

/* As 1:02.35, or 9.87 under a minute. It serves as a theme's `write_value`. */
void pf_write_lap_time(int32_t milliseconds, char *text, size_t capacity);

#define PF_GHOST_POSES 256

struct pf_ghost_pose {
    float position[3];
    float heading; /* radians */
};

/* A lap, as poses at even times. The longer it lasts, the farther apart they are. */
struct pf_ghost {
    int32_t lap_ms; /* the game sets it when the lap is whole; 0: there is no ghost */
    uint32_t look;  /* the game's own, such as the kind of vehicle */
    uint32_t count;
    uint32_t halvings; /* how often every other pose has been dropped */
    struct pf_ghost_pose poses[PF_GHOST_POSES];
};

/* Call it in each tick of a lap, with the time into the lap. */
void pf_ghost_note(struct pf_ghost *ghost, int32_t milliseconds, struct pf_vector3 position,
                   double heading);

/* Where it is then, on a smooth curve. False if there is no ghost, or its lap is over. */
bool pf_ghost_at(const struct pf_ghost *ghost, double milliseconds, struct pf_vector3 *position,
                 double *heading);

/* These work as those of <playfield/kit/records.h> do. */
void pf_ghost_load(const struct pf_host *host, const char *name, struct pf_ghost *ghost);
void pf_ghost_save(const struct pf_host *host, const char *name, const struct pf_ghost *ghost);
bool pf_ghost_valid(const struct pf_ghost *ghost);

#ifdef __cplusplus
}
#endif

#endif
