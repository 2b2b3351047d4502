/* A saved game is a header, the state, any race, and the used part of each obstacle. */
#include "circuit/circuit.h"

#include <string.h>

enum { SAVE_VERSION = 1 };

struct header {
    uint64_t checksum; /* of all that follows it */
    uint32_t version;
    uint32_t obstacle_count;
    struct pf_vector arena_size; /* with the step rate, gives the units of all that is saved */
    double step_rate;
};

/* Every part is a whole number of words. Each round can be undone, so any changed word shows. */
static uint64_t checksum(const uint8_t *data, uint64_t bytes) {
    uint64_t sum = bytes;
    for (uint64_t offset = sizeof sum; offset + sizeof sum <= bytes; offset += sizeof sum) {
        uint64_t word;
        memcpy(&word, data + offset, sizeof word);
        sum = (sum ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        sum ^= sum >> 32;
    }
    return sum;
}

static size_t race_bytes(const struct game *game) {
    return track_of(game) ? sizeof game->race : 0;
}

uint64_t game_save(const struct game *game, void *data, uint64_t capacity) {
    const struct arena *arena = &game->arena;
    uint64_t bytes = sizeof(struct header) + sizeof game->state + race_bytes(game);
    for (uint32_t index = 0; index < arena->count; index++) {
        bytes += obstacle_bytes(arena->obstacles[index].count);
    }
    if (bytes > capacity) {
        return bytes;
    }
    const struct header header = {0, SAVE_VERSION, arena->count, arena->size, game->step_rate};
    uint8_t *next = mempcpy(data, &header, sizeof header);
    next = mempcpy(next, &game->state, sizeof game->state);
    next = mempcpy(next, &game->race, race_bytes(game));
    for (uint32_t index = 0; index < arena->count; index++) {
        const struct obstacle *obstacle = &arena->obstacles[index];
        next = mempcpy(next, obstacle, obstacle_bytes(obstacle->count));
    }
    const uint64_t sum = checksum(data, bytes);
    memcpy(data, &sum, sizeof sum);
    return bytes;
}

static bool shots_valid(const struct shot *shots, uint32_t count) {
    bool valid = true;
    for (uint32_t index = 0; index < count; index++) {
        const struct shot *shot = &shots[index];
        valid = valid && shot->seat < PF_SEATS && shot->target <= NO_SEAT &&
                isfinite(pf_length(shot->position) + pf_length(shot->velocity));
    }
    return valid;
}

static bool items_valid(const struct pickup *items, uint32_t count) {
    bool valid = true;
    for (uint32_t index = 0; index < count; index++) {
        valid = valid && items[index].item < ITEMS;
    }
    return valid;
}

/* The checksum finds damage. This makes sure that even forged bytes index no array wrongly. */
static bool state_valid(const struct state *state) {
    bool valid = pf_pads_valid(&state->pads) && pf_round_valid(&state->round) &&
                 pf_records_valid(&state->records) && items_valid(state->pickups, MOST_PICKUPS) &&
                 items_valid(state->turbo_fields, MOST_TURBO_FIELDS) &&
                 shots_valid(state->torpedoes, MOST_TORPEDOES) &&
                 shots_valid(state->sheep, MOST_SHEEP);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct body *body = &state->bodies[seat];
        valid = valid && isfinite(pf_length(body->position) + pf_length(body->velocity)) &&
                state->vehicles[seat].item < ITEMS;
    }
    for (uint32_t index = 0; index < RECENT_EFFECTS; index++) {
        const struct effect *effect = &state->effects[index];
        valid = valid && effect->kind < EFFECT_KINDS && effect->seat < PF_SEATS &&
                effect->item < ITEMS && effect->surface <= SURFACE_VEHICLE;
    }
    for (uint32_t index = 0; index < RECENT_SKIDS; index++) {
        valid = valid && state->skids[index].seat < PF_SEATS;
    }
    return valid;
}

/* Returns whether the bytes are exactly `count` obstacles. Copies them to `into`, unless NULL. */
static bool read_obstacles(const uint8_t *data, uint64_t left, uint32_t count,
                           struct obstacle *into) {
    for (uint32_t index = 0; index < count; index++) {
        uint32_t vertices;
        if (left < obstacle_bytes(0)) {
            return false;
        }
        memcpy(&vertices, data + offsetof(struct obstacle, count), sizeof vertices);
        if (vertices == 0 || vertices > PF_OUTLINE_VERTICES || left < obstacle_bytes(vertices)) {
            return false;
        }
        if (into) {
            memcpy(&into[index], data, obstacle_bytes(vertices));
        }
        data += obstacle_bytes(vertices);
        left -= obstacle_bytes(vertices);
    }
    return left == 0;
}

bool game_restore(struct game *game, const void *data, uint64_t bytes) {
    struct header header;
    struct state state;
    struct race race = game->race;
    const size_t fixed = sizeof header + sizeof state + race_bytes(game);
    if (bytes < fixed) {
        return false;
    }
    memcpy(&header, data, sizeof header);
    memcpy(&state, (const uint8_t *)data + sizeof header, sizeof state);
    memcpy(&race, (const uint8_t *)data + sizeof header + sizeof state, race_bytes(game));
    const uint8_t *obstacles = (const uint8_t *)data + fixed;
    const uint64_t left = bytes - fixed;
    const bool same_units = pf_distance(header.arena_size, game->arena.size) == 0 &&
                            header.step_rate == game->step_rate;
    if (header.checksum != checksum(data, bytes) || header.version != SAVE_VERSION || !same_units ||
        !state_valid(&state) || (track_of(game) && !race_valid(&race)) ||
        header.obstacle_count > MOST_OBSTACLES ||
        !read_obstacles(obstacles, left, header.obstacle_count, NULL)) {
        return false;
    }
    game->state = state;
    game->race = race;
    game->arena.count = header.obstacle_count;
    read_obstacles(obstacles, left, header.obstacle_count, game->arena.obstacles);
    arena_refresh(&game->arena);
    return true;
}
