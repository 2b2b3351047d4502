/* What the parts of the rules ask of each other. Each _step moves on by game->step_seconds. */
#ifndef KART_PARTS_H
#define KART_PARTS_H

#include "tuning.h"

/* ---- rules.c ---- */
uint32_t game_steps(const struct game *game, double seconds);
void game_add_effect(struct game *game, enum effect_kind kind, const struct kart *kart,
                     struct pf_vector3 position, double strength);

static inline uint32_t kart_number(const struct game *game, const struct kart *kart) {
    return (uint32_t)(kart - game->state.karts);
}

/* ---- controls.c ---- */
void controls_apply(struct game *game, uint32_t seat, const struct pf_controls *controls);

/* ---- body.c ---- */
struct pf_pose pose_facing(struct pf_vector3 position, struct pf_vector3 forward,
                           struct pf_vector3 up);
struct pf_pose pose_between(const struct pf_pose *from, const struct pf_pose *to, double amount);
/* Standing on the ground, or `height` over it. */
struct pf_pose pose_on_ground(const struct track *track, struct pf_vector place,
                              struct pf_vector forward, double height);
void body_shift(struct kart *kart, struct pf_vector3 shift);
/* `arm` runs from the centre of mass to the point. */
struct pf_vector3 body_velocity_at(const struct kart *kart, struct pf_vector3 arm);
void body_push(struct kart *kart, struct pf_vector3 arm, struct pf_vector3 impulse);
void body_step(const struct game *game, struct kart *kart);

/* ---- springs.c ---- */
void springs_cast(const struct track *track, struct kart *kart);
void springs_step(const struct game *game, struct kart *kart);

/* ---- water.c ---- */
void water_step(struct game *game, struct kart *kart);
void water_drop(struct game *game, struct pf_vector place, int32_t station);

/* ---- handling.c and drift.c ---- */
void handling_step(struct game *game, struct kart *kart);
/* Begins or ends a drift. `has_landed` holds in the first step after a flight. */
void drift_watch(struct game *game, struct kart *kart, bool has_landed);
void drift_step(const struct game *game, struct kart *kart, double traction);
/* How sharply full steering turns at this speed, as 1 / radius. */
double grip_curvature(const struct kart *kart, double speed);
/* Moves the kart's spin about the ground's normal toward `rate`. */
void turn_toward(struct kart *kart, double rate, double share);

/* ---- wheels.c ---- */
void wheels_step(struct game *game, struct kart *kart);

/* ---- collisions.c ---- */
void collisions_step(struct game *game);

/* ---- items.c ---- */
void items_kart_step(struct game *game, struct kart *kart);
void items_step(struct game *game);

/* ---- progress.c ---- */
void progress_locate(const struct track *track, struct kart *kart, int32_t from_station);
void progress_step(struct game *game, struct kart *kart);

/* ---- rescue.c ---- */
void rescue_watch(struct game *game, struct kart *kart);
void rescue_carry(struct game *game, struct kart *kart);
/* Ends all motion, as the kart is lifted off the ground. */
void rescue_halt(struct kart *kart);
/* A free place on the road, at the kart's safe station or a little before it. */
struct pf_pose rescue_place(const struct game *game, const struct kart *kart);

/* ---- bots.c and feelers.c ---- */
void bot_think(struct game *game, struct kart *kart, double seconds);
/* Casts the bot's rays. Returns how hard to steer away from what they hit, -1..1. */
double feelers_cast(const struct game *game, struct kart *kart);

/* ---- cameras.c ---- */
void cameras_cut(const struct track *track, struct kart *kart);
void cameras_tick(const struct track *track, struct kart *kart, double seconds);

/* ---- race.c ---- */
void race_line_up(struct game *game);
void race_begin_step(struct game *game);
void race_end_step(struct game *game);

#endif
