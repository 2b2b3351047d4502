/* The race on a track. It shares the arena's seats, rounds, bodies, effects and sound. */
#ifndef RACER_CIRCUIT_H
#define RACER_CIRCUIT_H

#include "../game.h"
#include "handling.h"

/* What a driver asks for in a step. */
struct pedals {
    double turn;     /* -1..1, to the right */
    double throttle; /* 0..1 */
    double brake;    /* 0..1; held at rest, it reverses */
};

static inline const struct track *track_of(const struct game *game) {
    return game->settings.race.track;
}

static inline const struct craft_model *craft_of(const struct game *game, uint32_t seat) {
    return &craft_models[game->race.drivers[seat].craft];
}

static inline bool is_elimination(const struct game *game) {
    return game->settings.race.mode == MODE_ELIMINATION;
}

static inline bool is_on_track(const struct game *game, uint32_t seat) {
    return game->race.drivers[seat].fate == FATE_RACING && !game->state.bodies[seat].buried;
}

/* Of the gate that is next when so many have been passed, counted on over all laps. */
static inline int64_t gate_station(const struct track *track, uint32_t passed) {
    return (int64_t)(passed / track->gate_count) * track->station_count +
           track->gates[passed % track->gate_count].station;
}

/* The race's clock. */
static inline int32_t race_milliseconds(const struct game *game) {
    return (int32_t)(game->state.round.ticks * 1000.0 / game->step_rate);
}

/* race.c */
void race_init(struct game *game);
void race_begin_tick(struct game *game);
void race_step(struct game *game, const struct pf_controls controls[PF_SEATS]);
bool race_valid(const struct race *race);
/* The time limit that a race gets if the profile gives none. */
double race_usual_seconds(const struct race_settings *settings);

/* driving.c */
void driving_step(struct game *game, const struct pf_controls controls[PF_SEATS]);
/* The lock that turns a vehicle toward an angle. */
double driving_turn_to(const struct game *game, uint32_t seat, double angle);

/* hazards.c */
void hazards_step(struct game *game, uint32_t seat);
void hazards_set_fate(struct game *game, uint32_t seat, enum fate fate);
/* At rest, at the first free place on the road from `station` back. */
void hazards_reset(struct game *game, uint32_t seat, int64_t station);

/* progress.c */
void progress_step(struct game *game, uint32_t seat);
/* Gives a seat the place in the race that another has. */
void progress_copy(struct game *game, uint32_t seat, uint32_t from);
bool progress_is_wrong_way(const struct game *game, uint32_t seat);

/* pilots.c */
struct pedals pilot_pedals(struct game *game, uint32_t seat);

/* eyes.c */
void eyes_step(struct game *game, bool at_once);
/* Half the width and the height of what an eye sees, in a pane of that shape. */
struct pf_vector eye_reach(struct eye eye, struct pf_vector pane);

/* elimination.c */
void elimination_step(struct game *game);

#endif
