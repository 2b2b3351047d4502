#include "racer_stage.h"

#include "unit.h"

struct settings stage_settings(void) {
    return (struct settings){
        .table_mm = {1000, 562.5},
        .tick_rate = 120,
        .times.round_seconds = 3600,
        .times.results_seconds = 8,
        .times.idle_seconds = 30,
        .skills = {SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL, SKILL_NORMAL},
    };
}

struct settings stage_exhibit(uint64_t seed) {
    struct settings settings = stage_settings();
    settings.seed = seed;
    settings.bots = PF_SEATS;
    settings.checkpoints = 3;
    settings.pickups = 3;
    settings.turbo_fields = 1;
    return settings;
}

struct settings stage_solo(struct pf_vector position, struct pf_vector velocity) {
    struct settings settings = stage_settings();
    const struct pf_vector size = settings.table_mm;
    settings.start_position_count = PF_SEATS;
    settings.start_positions[0] = pf_xy(position.x / size.x, position.y / size.y);
    settings.start_velocities[0] = pf_xy(velocity.x / size.x, velocity.y / size.y);
    for (uint32_t seat = 1; seat < PF_SEATS; seat++) {
        settings.start_positions[seat] = pf_xy(0.8 + 0.05 * seat, 0.95);
    }
    return settings;
}

struct game *stage_game(const struct settings *settings) {
    struct game *game = game_create(settings);
    assert_non_null(game);
    return game;
}

void stage_outlines(struct game *game, const struct layout *layout, uint32_t source) {
    const struct pf_message message = {
        .source = source,
        .data = layout->outlines,
        .count = layout->count,
        .stride = sizeof *layout->outlines,
    };
    game_receive_outlines(game, &message);
}

void stage_pad(struct game *game, uint32_t seat, uint32_t buttons, struct pf_vector stick) {
    const struct pf_pad pad = {seat, 1, buttons, {(float)stick.x, (float)stick.y}};
    const struct pf_message message = {
        .source = seat, .data = &pad, .count = 1, .stride = sizeof pad};
    game_receive_pads(game, &message);
}

uint32_t stage_run(struct game *game, double seconds, const char *kind) {
    uint32_t count = 0;
    for (uint32_t tick = pf_ticks(seconds, game->settings.tick_rate); tick > 0; tick--) {
        game_tick(game);
        for (uint32_t index = 0; index < game->events.count; index++) {
            count += strcmp(game->events.records[index].kind, kind) == 0;
        }
    }
    return count;
}

void layout_polygon(struct layout *layout, const struct pf_vector *vertices, uint32_t count) {
    assert_true(layout->count < STAGE_OUTLINES);
    struct pf_outline *outline = &layout->outlines[layout->count++];
    outline->id = layout->count;
    outline->points_count = 2 * count;
    for (size_t index = 0; index < count; index++) {
        outline->points[2 * index] = (float)(vertices[index].x / layout->size.x);
        outline->points[2 * index + 1] = (float)(vertices[index].y / layout->size.y);
    }
}

void layout_box(struct layout *layout, double left, double top, double right, double bottom) {
    const struct pf_vector corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    layout_polygon(layout, corners, 4);
}

void layout_shift(struct layout *layout, uint32_t index, struct pf_vector by) {
    struct pf_outline *outline = &layout->outlines[index];
    for (uint32_t number = 0; number < outline->points_count; number += 2) {
        outline->points[number] += (float)(by.x / layout->size.x);
        outline->points[number + 1] += (float)(by.y / layout->size.y);
    }
}

/* Anywhere on the table or a little off it, at any angle, and mirrored half of the time. */
static void drop(struct layout *layout, struct pf_random *random, struct pf_vector *vertices,
                 uint32_t count) {
    const double x = pf_random_between(random, -0.05F, 1.05F) * layout->size.x;
    const double y = pf_random_between(random, -0.05F, 1.05F) * layout->size.y;
    const double angle = pf_random_below(random, 4) ? pf_random_between(random, 0, 7) : 0;
    const double mirror = pf_random_below(random, 2) ? 1 : -1;
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_vector vertex = {vertices[index].x, vertices[index].y * mirror};
        vertices[index] = pf_add(pf_xy(x, y), pf_rotate(vertex, angle));
    }
    layout_polygon(layout, vertices, count);
}

static void drop_bar(struct layout *layout, struct pf_random *random, double length, double width) {
    struct pf_vector corners[] = {{0, 0}, {length, 0}, {length, width}, {0, width}};
    drop(layout, random, corners, 4);
}

static void drop_lobes(struct layout *layout, struct pf_random *random, uint32_t count,
                       double radius, double lobe_length) {
    struct pf_vector vertices[PF_OUTLINE_VERTICES];
    for (uint32_t index = 0; index < count; index++) {
        const double angle = PF_TURN * index / count;
        vertices[index] = pf_polar(angle, radius + lobe_length * (1 + pf_cos(5 * angle)) / 2);
    }
    drop(layout, random, vertices, count);
}

void layout_household(struct layout *layout, struct pf_random *random) {
    struct pf_vector cup[] = {{0, 0},    {140, 0}, {140, 120}, {120, 120},
                              {120, 20}, {20, 20}, {20, 120},  {0, 120}};
    switch (pf_random_below(random, 5)) {
    case 0:
        drop_lobes(layout, random, 20, pf_random_between(random, 15, 50), 0);
        break;
    case 1:
        drop_bar(layout, random, 145, 70);
        break;
    case 2:
        drop_bar(layout, random, pf_random_between(random, 100, 300), 7);
        break;
    case 3:
        drop(layout, random, cup, 8);
        break;
    default:
        drop_lobes(layout, random, pf_random_below(random, 2) ? 40 : PF_OUTLINE_VERTICES, 35, 60);
    }
}

void layout_anything(struct layout *layout, struct pf_random *random) {
    struct pf_vector vertices[12] = {0};
    const uint32_t kind = pf_random_below(random, 12);
    if (kind == 0) {
        drop_bar(layout, random, 500, pf_random_below(random, 2) ? 0.01 : 0);
    } else if (kind == 1) {
        drop(layout, random, vertices, pf_random_below(random, 5));
    } else if (kind == 2) {
        drop_bar(layout, random, 20000, pf_random_between(random, 0, 300));
    } else if (kind < 6) {
        const uint32_t count = 2 + pf_random_below(random, 11);
        for (uint32_t index = 0; index < count; index++) {
            vertices[index].x = pf_random_between(random, -130, 130);
            vertices[index].y = pf_random_between(random, -130, 130);
        }
        drop(layout, random, vertices, count);
    } else {
        layout_household(layout, random);
    }
}
