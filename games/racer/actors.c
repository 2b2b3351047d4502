#include "actors.h"

#include <playfield/kit/actors.h>

struct cast {
    const struct game *game;
    struct pf_actor *actors;
    uint32_t count;
};

static void add(struct cast *cast, const char *kind, uint32_t id, struct body body,
                double radius_mm) {
    cast->actors[cast->count++] = pf_actor_on_table(kind, id, body.position, body.velocity,
                                                    radius_mm, cast->game->arena.size);
}

static void add_items(struct cast *cast, const struct pickup *items, uint32_t count,
                      double radius_mm) {
    static const char *const kinds[ITEMS] = {
        [ITEM_TORPEDO] = "torpedo-pack",
        [ITEM_SHEEP] = "sheep-pack",
        [ITEM_HEALTH] = "health-pack",
        [ITEM_TURBO] = "turbo-field",
    };
    for (uint32_t index = 0; index < count; index++) {
        const struct pickup *item = &items[index];
        if (item->item != ITEM_NONE) {
            add(cast, kinds[item->item], index, (struct body){.position = item->position},
                radius_mm);
        }
    }
}

static void add_shots(struct cast *cast, const char *kind, const struct shot *shots, uint32_t count,
                      double radius_mm) {
    for (uint32_t index = 0; index < count; index++) {
        const struct shot *shot = &shots[index];
        if (shot->present) {
            add(cast, kind, index, (struct body){shot->position, shot->velocity, 0}, radius_mm);
        }
    }
}

uint32_t actors_list(const struct game *game, struct pf_actor actors[MOST_ACTORS]) {
    const struct state *state = &game->state;
    struct cast cast = {game, actors, 0};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (!state->bodies[seat].buried) {
            add(&cast, "vehicle", seat, state->bodies[seat], tuning.vehicle_radius_mm);
        }
    }
    for (uint32_t index = 0; index < MOST_CHECKPOINTS; index++) {
        const struct body body = {.position = state->checkpoints[index].position};
        if (state->checkpoints[index].present) {
            add(&cast, "checkpoint", index, body, tuning.checkpoint_radius_mm);
        }
    }
    add_items(&cast, state->pickups, MOST_PICKUPS, tuning.pickup_radius_mm);
    add_items(&cast, state->turbo_fields, MOST_TURBO_FIELDS, tuning.turbo_field_radius_mm);
    add_shots(&cast, "torpedo", state->torpedoes, MOST_TORPEDOES, tuning.torpedo_radius_mm);
    add_shots(&cast, "sheep", state->sheep, MOST_SHEEP, tuning.sheep_radius_mm);
    return cast.count;
}
