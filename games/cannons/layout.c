/* What stands where: things follow their markers before a game, and are fixed during it. */
#include "game.h"
#include "tuning.h"

/* The table has y down, and the desk has it up. */
static struct pf_vector from_table(const struct settings *settings, const float *point) {
    const struct pf_vector on_table = {pf_clamp(point[0], -1, 2) * settings->table_mm.x,
                                       pf_clamp(point[1], -1, 2) * settings->table_mm.y};
    const struct spot *center = &settings->center_on_table;
    const struct pf_vector own = pf_rotate(pf_subtract(on_table, center->position), -center->angle);
    return pf_xy(own.x, -own.y);
}

static bool add_outline(struct outlines *outlines, uint32_t source, const struct pf_vector *corners,
                        uint32_t count) {
    if (outlines->count == MOST_OUTLINES || outlines->point_count + count > MOST_OUTLINE_POINTS) {
        return false;
    }
    outlines->items[outlines->count++] = (struct outline){source, count};
    for (uint32_t index = 0; index < count; index++) {
        float *point = outlines->points[outlines->point_count++];
        point[0] = (float)corners[index].x;
        point[1] = (float)corners[index].y;
    }
    return true;
}

/* Reads the outline whose points begin at `*first`, and moves that on. */
static void read_outline(const struct outlines *outlines, uint32_t index, uint32_t *first,
                         struct pf_vector corners[PF_OUTLINE_VERTICES]) {
    for (uint32_t corner = 0; corner < outlines->items[index].count; corner++) {
        const float *point = outlines->points[(*first)++];
        corners[corner] = pf_xy(point[0], point[1]);
    }
}

bool layout_receive_outlines(struct game *game, const struct pf_message *message) {
    if (!game->settings.on_table) {
        return message->count == 0;
    }
    struct outlines *seen = &game->state.seen_outlines;
    struct outlines next = {0};
    struct pf_vector corners[PF_OUTLINE_VERTICES];
    uint32_t first = 0;
    for (uint32_t index = 0; index < seen->count; index++) {
        read_outline(seen, index, &first, corners);
        if (seen->items[index].source != message->source) {
            add_outline(&next, seen->items[index].source, corners, seen->items[index].count);
        }
    }
    bool all_taken = true;
    for (uint32_t index = 0; index < message->count; index++) {
        const struct pf_outline *outline = pf_record(message, index);
        const uint32_t count = outline->points_count / 2;
        for (size_t corner = 0; corner < count; corner++) {
            corners[corner] = from_table(&game->settings, &outline->points[2 * corner]);
        }
        if (count >= 3) {
            all_taken &= add_outline(&next, message->source, corners, count);
        }
    }
    *seen = next;
    return all_taken;
}

/* A detector also sees the printed markers, and objects that have been registered. */
static bool is_known(const struct state *state, const struct pf_vector *corners, uint32_t count) {
    struct pf_vector middle = {0, 0};
    for (uint32_t index = 0; index < count; index++) {
        middle = pf_advance(middle, corners[index], 1.0 / count);
    }
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        const struct card *card = &state->sight.cards[role];
        if (card->placed && pf_distance(card->spot.position, middle) < tuning.cannon_radius_mm) {
            return true;
        }
    }
    for (uint32_t index = 0; index < state->registry.count; index++) {
        if (solid_contains(&state->registry.solids[index], middle)) {
            return true;
        }
    }
    return false;
}

static void take_outlines(struct state *state) {
    const struct outlines *seen = &state->seen_outlines;
    memset(&state->outlines, 0, sizeof state->outlines);
    uint32_t first = 0;
    for (uint32_t index = 0; index < seen->count; index++) {
        struct pf_vector corners[PF_OUTLINE_VERTICES];
        read_outline(seen, index, &first, corners);
        if (!is_known(state, corners, seen->items[index].count)) {
            add_outline(&state->outlines, 0, corners, seen->items[index].count);
        }
    }
}

void layout_take_places(struct game *game) {
    struct state *state = &game->state;
    for (uint32_t index = 0; index < 2; index++) {
        state->virtuals[index] = state->sight.cards[ROLE_VIRTUAL + index].spot;
        state->cannons[index].spot = state->sight.cards[ROLE_CANNON + index].spot;
    }
    take_outlines(state);
}

void layout_follow(struct game *game) {
    struct state *state = &game->state;
    if (state->round.phase == PF_PHASE_COUNTDOWN) {
        layout_take_places(game);
    } else if (game_playing(game) && state->turn.step == STEP_AIM) {
        const uint32_t seat = state->turn.seat;
        state->cannons[seat].spot = state->sight.cards[ROLE_CANNON + seat].spot;
    }
}

struct solid layout_virtual(const struct game *game, enum shape shape) {
    struct solid solid = game->settings.virtuals[shape];
    solid.position = game->state.virtuals[shape].position;
    solid.angle = game->state.virtuals[shape].angle;
    return solid;
}

/* Registered objects come first, so that each has its index in the registry. */
void layout_build_field(struct game *game) {
    const struct state *state = &game->state;
    struct field *field = &game->field;
    field_clear(field);
    for (uint32_t index = 0; index < state->registry.count; index++) {
        field_add_solid(field, &state->registry.solids[index], MATTER_REAL);
    }
    uint32_t first = 0;
    for (uint32_t index = 0; index < state->outlines.count; index++) {
        struct pf_vector corners[PF_OUTLINE_VERTICES];
        read_outline(&state->outlines, index, &first, corners);
        field_add_polygon(field, corners, state->outlines.items[index].count, MATTER_REAL);
    }
    for (uint32_t shape = 0; shape < SHAPES; shape++) {
        if (state->sight.cards[ROLE_VIRTUAL + shape].placed) {
            const struct solid solid = layout_virtual(game, shape);
            field_add_solid(field, &solid, MATTER_VIRTUAL);
        }
    }
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        if (state->sight.cards[ROLE_CANNON + seat].placed) {
            field_add_cannon(field, seat, state->cannons[seat].spot.position);
        }
    }
}
