#include "actors.h"

#include "tuning.h"

#include <playfield/kit/actors.h>

/* Its z is the height of its top, and a box's radius reaches its corners. */
static struct pf_actor solid_actor(const char *kind, uint32_t id, const struct solid *solid) {
    const double across = solid->shape == SHAPE_BOX ? pf_length(solid->size) : solid->size.x;
    struct pf_actor actor = pf_actor_at(kind, id, solid->position, pf_xy(0, 0), across / 2);
    actor.position[2] = (float)solid->height;
    return actor;
}

static struct pf_actor shot_actor(const struct turn *turn) {
    struct pf_vector point;
    const struct leg *leg = &turn->path.legs[path_locate(&turn->path, turn->flown, &point)];
    return pf_actor_at(leg->bounced == ARMED ? "yellow-shot" : "shot", turn->seat, point,
                       pf_scale(leg->direction, tuning.shot_speed), tuning.shot_radius_mm);
}

uint32_t actors_list(const struct game *game, struct pf_actor actors[MOST_ACTORS]) {
    static const char *const real_kinds[SHAPES] = {"real-cylinder", "real-box"};
    const struct state *state = &game->state;
    uint32_t count = 0;
    for (uint32_t index = 0; index < 2; index++) {
        if (state->sight.cards[ROLE_CANNON + index].placed) {
            actors[count++] = pf_actor_at("cannon", index, state->cannons[index].spot.position,
                                          pf_xy(0, 0), tuning.cannon_radius_mm);
        }
        if (state->sight.cards[ROLE_VIRTUAL + index].placed) {
            const struct solid solid = layout_virtual(game, index);
            actors[count++] = solid_actor("virtual", index, &solid);
        }
    }
    for (uint32_t index = 0; index < state->registry.count; index++) {
        const struct solid *solid = &state->registry.solids[index];
        actors[count++] = solid_actor(real_kinds[solid->shape], index, solid);
    }
    for (uint32_t index = 0; index < state->outlines.count; index++) {
        const struct body *body = &game->field.bodies[state->registry.count + index];
        actors[count++] = pf_actor_at("outline", index, body->center, pf_xy(0, 0), body->reach);
    }
    if (state->registration.stage == STAGE_SIZING) {
        actors[count++] = solid_actor("wireframe", 0, &state->registration.solid);
    }
    if (game_playing(game) && state->turn.step == STEP_FLIGHT) {
        actors[count++] = shot_actor(&state->turn);
    }
    return count;
}
