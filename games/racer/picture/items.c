/* Gates, pickups and turbo fields, and the torpedoes and sheep that are on their way. */
#include "frame.h"

static const struct pf_vector middle = {0, 0};

/* A ring that turns round a star, with a whirl and ripples that draw the eye inward. */
void draw_gate(const struct pf_brush *glowing, const struct pf_brush *sharp, double seconds) {
    static const struct pf_point star[] = {{1, 0},  {.22F, .22F},   {0, 1},  {-.22F, .22F},
                                           {-1, 0}, {-.22F, -.22F}, {0, -1}, {.22F, -.22F}};
    static const struct pf_point arrow[] = {{1.22F, 0}, {1.5F, -0.17F}, {1.5F, 0.17F}};
    const double radius = tuning.checkpoint_radius_mm;
    const struct pf_color color = pf_tint(palette.checkpoint, 1);
    const double ripple = seconds / 1.2 - floor(seconds / 1.2);
    const struct pf_pen faint = {.color = pf_tint(palette.checkpoint, 0.5 * ripple), .width = 1};
    pf_draw_circle(glowing, faint, middle, radius * (1.9 - 0.9 * ripple));
    draw_light(glowing, LIGHT_VORTEX, (struct pf_placing){middle, 2.2 * seconds, 2.1 * radius},
               pf_tint(palette.checkpoint, 0.6));
    pf_draw_circle(glowing, (struct pf_pen){color, 2.6, 8, false}, middle, radius);
    pf_draw_circle(sharp, (struct pf_pen){pf_whiten(color, 0.8), 1, .opaque = true}, middle,
                   radius);
    for (int piece = 0; piece < 4; piece++) {
        const struct pf_placing pose = {middle, PF_TURN * piece / 4 - 0.9 * seconds, radius};
        pf_draw_path(glowing, (struct pf_pen){.color = color}, PF_SHAPE_POLYGON, pose, arrow,
                     PF_COUNT(arrow));
    }
    const double twinkle = 0.55 + 0.08 * pf_sin(PF_TURN * seconds / 1.2);
    pf_draw_path(sharp, (struct pf_pen){pf_whiten(color, 0.85), .opaque = true}, PF_SHAPE_POLYGON,
                 (struct pf_placing){middle, 0, twinkle * radius}, star, PF_COUNT(star));
}

void draw_item(const struct pf_brush *brush, uint32_t item, double seconds) {
    if (item == ITEM_TURBO) {
        const struct pf_placing pose = {middle, 0, 2.3 * tuning.turbo_field_radius_mm};
        const struct pf_sprite field =
            looping(&sheets.turbo, seconds / 0.5, pose, pf_tint(palette.white, 1));
        pf_draw_sprite(brush, &field);
        return;
    }
    const double radius = tuning.pickup_radius_mm;
    const double sway = pf_sin(PF_TURN * seconds / 1.6);
    draw_light(brush, LIGHT_CRATE, (struct pf_placing){middle, 0.5 * seconds, 3.3 * radius},
               pf_tint(palette.items[item], 1));
    draw_icon(brush, item, (struct pf_placing){middle, 0.16 * sway, (1.85 + 0.06 * sway) * radius});
}

const char *item_name(const struct frame *frame, uint32_t item) {
    static const enum text names[ITEMS] = {
        [ITEM_NONE] = TEXT_GATE,     [ITEM_TORPEDO] = TEXT_TORPEDO, [ITEM_SHEEP] = TEXT_SHEEP,
        [ITEM_HEALTH] = TEXT_HEALTH, [ITEM_TURBO] = TEXT_TURBO,
    };
    return frame_text(frame, names[item]);
}

/* It springs up when it comes, and shrinks away at the end of its life. */
static struct pf_brush visitor(const struct pf_brush *brush, struct pf_placing pose, double age,
                               double life) {
    const struct pf_keyframe keys[] = {
        {.size = 0.2, .alpha = 0},
        {.seconds = 0.4, .size = 1, .alpha = 1, .easing = PF_EASE_SPRING},
        {.seconds = life - 0.6, .size = 1, .alpha = 1},
        {.seconds = life, .size = 0.3, .alpha = 0, .easing = PF_EASE_IN},
    };
    const struct pf_brush placed = pf_brush_at(brush, pose);
    return pf_brush_keyed(&placed, pf_keyframe_at(keys, PF_COUNT(keys), age));
}

static void draw_pickups(const struct frame *frame, const struct pickup *pickups, uint32_t count) {
    for (const struct pickup *pickup = pickups; pickup < pickups + count; pickup++) {
        if (pickup->item == ITEM_NONE) {
            continue;
        }
        const double age = frame_seconds(frame, pickup->steps);
        const struct pf_placing pose = {pickup->position, frame_upright(frame, pickup->position),
                                        1};
        const struct pf_brush brush = visitor(&frame->overlay, pose, age, tuning.item_life_seconds);
        const struct pf_brush glowing = visitor(&frame->world, pose, age, tuning.item_life_seconds);
        const double width = pickup->item == ITEM_TURBO ? 110 : 84;
        draw_light(&glowing, LIGHT_GLOW, (struct pf_placing){middle, 0, width},
                   pf_tint(palette.items[pickup->item], 0.7));
        draw_item(&brush, pickup->item, age);
    }
}

void draw_items(const struct frame *frame) {
    const struct state *state = frame->state;
    draw_pickups(frame, state->turbo_fields, MOST_TURBO_FIELDS);
    draw_pickups(frame, state->pickups, MOST_PICKUPS);
    for (uint32_t index = 0; index < MOST_CHECKPOINTS; index++) {
        const struct checkpoint *checkpoint = &state->checkpoints[index];
        if (!checkpoint->present) {
            continue;
        }
        const double age = frame_seconds(frame, checkpoint->steps);
        const double life = tuning.checkpoint_life_seconds;
        const struct pf_placing pose = {checkpoint->position, 0, 1};
        const struct pf_brush glowing = visitor(&frame->world, pose, age, life);
        const struct pf_brush sharp = visitor(&frame->overlay, pose, age, life);
        draw_gate(&glowing, &sharp, age);
    }
}

struct pf_vector shot_position(const struct frame *frame, const struct shot *shot) {
    return pf_between(shot->previous_position, shot->position, frame->blend);
}

static void draw_torpedo(const struct frame *frame, const struct shot *torpedo) {
    const double age = frame_seconds(frame, torpedo->steps);
    const double light = pf_ease(tuning.torpedo_seconds, tuning.torpedo_seconds - 0.3, age);
    const struct pf_color color = pf_tint(palette.seats[torpedo->seat], light);
    const struct pf_vector place = shot_position(frame, torpedo);
    const double radius = tuning.torpedo_radius_mm;
    struct pf_sprite star =
        looping(&sheets.photon, age / 0.4, (struct pf_placing){place, 0, 9 * radius},
                pf_whiten(color, 0.15));
    star.additive = true;
    pf_draw_sprite(&frame->world, &star);
    pf_draw_circle(&frame->overlay, (struct pf_pen){pf_whiten(color, 0.9), 0, radius, true}, place,
                   0.6 * radius);
}

/* Four corners close round the vehicle that a sheep is after. */
static void draw_target(const struct frame *frame, uint32_t seat, double age) {
    static const struct pf_point corner[] = {{1, 0.55F}, {1, 1}, {0.55F, 1}};
    const struct pf_placing vehicle = frame_vehicle(frame, seat);
    const double closed = pf_eased(PF_EASE_OUT, age / 0.5);
    const struct pf_pen pen = {pf_tint(palette.danger, closed), 2, .opaque = true};
    for (int quarter = 0; quarter < 4; quarter++) {
        const struct pf_placing pose = {vehicle.position, PF_TURN * quarter / 4 + age,
                                        vehicle.size * (3 - 1.6 * closed)};
        pf_draw_path(&frame->overlay, pen, PF_SHAPE_LINE, pose, corner, PF_COUNT(corner));
    }
}

/* It swells and reddens as its fuse burns down. The ring shows whose it is, and the time left. */
static void draw_sheep(const struct frame *frame, const struct shot *sheep) {
    const double life = tuning.sheep_seconds;
    const struct pf_keyframe keys[] = {
        {.size = 0.3, .alpha = 1},
        {.seconds = 0.35, .size = 1, .alpha = 1, .easing = PF_EASE_SPRING},
        {.seconds = life - 1.5, .size = 1, .alpha = 1},
        {.seconds = life, .size = 1.4, .alpha = 1, .easing = PF_EASE_IN},
    };
    const double age = frame_seconds(frame, sheep->steps);
    const double radius = tuning.sheep_radius_mm;
    const struct pf_vector place = shot_position(frame, sheep);
    const struct pf_color own = pf_tint(palette.seats[sheep->seat], 1);
    draw_light(&frame->world, LIGHT_GLOW, (struct pf_placing){place, 0, 6 * radius},
               pf_color_fade(own, 0.6F));
    pf_draw_arc(&frame->world, (struct pf_pen){own, 1.8, .opaque = true},
                (struct pf_placing){place, -PF_PI / 2, 2 * radius},
                PF_TURN * pf_max(1 - age / life, 0));

    const double heading = pf_angle(sheep->velocity);
    const struct pf_color color = pf_color_mix(pf_tint(palette.white, 1), pf_tint(0xff7868, 1),
                                               (float)pf_ease(life - 1.5, life, age));
    struct pf_sprite sprite =
        still(&sheets.sheep, 0, (struct pf_placing){place, heading, 3.6 * radius}, color);
    sprite.animation = (struct pf_animation){0, sheet_frames(&sheets.sheep), 0.42, true};
    /* Its feet stay toward whoever let it go. */
    sprite.aspect = pf_cos(heading - frame_seat_angle(frame, sheep->seat)) < 0 ? -1 : 1;
    sprite.seconds = age;
    sprite.keys = keys;
    sprite.key_count = PF_COUNT(keys);
    pf_draw_sprite(&frame->overlay, &sprite);
    if (sheep->target < PF_SEATS && !frame->state->bodies[sheep->target].buried) {
        draw_target(frame, sheep->target, age);
    }
}

void draw_shots(const struct frame *frame) {
    for (uint32_t index = 0; index < MOST_TORPEDOES; index++) {
        if (frame->state->torpedoes[index].present) {
            draw_torpedo(frame, &frame->state->torpedoes[index]);
        }
    }
    for (uint32_t index = 0; index < MOST_SHEEP; index++) {
        if (frame->state->sheep[index].present) {
            draw_sheep(frame, &frame->state->sheep[index]);
        }
    }
}
