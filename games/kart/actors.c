#include "actors.h"

#include <playfield/kit/actors.h>

static const struct pf_vector3 still = {0, 0, 0};

static struct pf_actor actor(const char *kind, uint32_t id, struct pf_vector3 position,
                             struct pf_vector3 velocity, double radius) {
    struct pf_actor record = pf_actor_at(kind, id, flat(position), flat(velocity), radius);
    record.position[2] = (float)position.z;
    record.velocity[2] = (float)velocity.z;
    return record;
}

static struct pf_actor fixture(const char *kind, const struct feature *features, uint32_t index) {
    return actor(kind, index, features[index].position, still, features[index].radius);
}

static uint32_t list_fixtures(const struct game *game, struct pf_actor *actors) {
    const struct track *track = game->settings.track;
    uint32_t count = 0;
    for (uint32_t index = 0; index < track->puddle_count; index++) {
        actors[count++] = fixture("puddle", track->puddles, index);
    }
    for (uint32_t index = 0; index < track->boost_count; index++) {
        actors[count++] = fixture("boost", track->boosts, index);
    }
    for (uint32_t index = 0; index < track->crate_count; index++) {
        if (game->settings.mode == MODE_RACE && game->state.crate_seconds[index] == 0) {
            actors[count++] = fixture("crate", track->crates, index);
        }
    }
    return count;
}

uint32_t actors_list(const struct game *game, struct pf_actor actors[MOST_ACTORS]) {
    const struct state *state = &game->state;
    uint32_t count = 0;
    for (uint32_t number = 0; number < KARTS; number++) {
        const struct kart *kart = &state->karts[number];
        if (kart_is_there(kart)) {
            actors[count++] =
                actor("kart", number, kart_position(kart), kart->velocity, KART_RADIUS);
        }
    }
    for (uint32_t number = 0; number < KARTS; number++) {
        const struct balloon *balloon = &state->balloons[number];
        if (balloon->seconds > 0) {
            actors[count++] =
                actor("balloon", number, balloon->position, balloon->velocity, BALLOON_RADIUS);
        }
    }
    for (uint32_t index = 0; index < MOST_DROPS; index++) {
        const struct drop *drop = &state->drops[index];
        if (drop->radius > 0) {
            actors[count++] = actor("dropped-puddle", index, drop->position, still, drop->radius);
        }
    }
    return count + list_fixtures(game, &actors[count]);
}
