/* The vehicles on the road, with their shadows, skids and trails, and the ghost. */
#include "scenery.h"

static const struct {
    double ride_mm;
    double hover_mm;
    double hop_mm;
    double fall_mm;
    double frame_mm; /* the width of a vehicle's picture */
    double trail_share;
    double trail_seconds;
} looks = {3, 16, 75, 1500, 52, 0.045, 0.7};

static struct pf_rect region_of(const struct pf_sheet *sheet, uint32_t frame) {
    const uint32_t row = frame / sheet->columns;
    const float width = 1 / (float)sheet->columns;
    const float height = 1 / (float)sheet->rows;
    return (struct pf_rect){(float)(frame % sheet->columns) * width, (float)row * height, width,
                            height};
}

void draw_craft_emblem(const struct pf_brush *brush, uint32_t emblem, struct pf_placing pose) {
    pose.size *= ship_frame_radii;
    pose.angle -= PF_PI / 2;
    const struct pf_sprite hull = still(&sheets.crafts, emblem, pose, pf_tint(palette.white, 1));
    pf_draw_sprite(brush, &hull);
}

/* The pose's size is the picture's length, and `narrowing` makes it lean. */
static struct flat flat_at(struct pf_placing pose, double narrowing, double height_mm) {
    const struct pf_vector across = pf_polar(pose.angle, pose.size);
    const struct pf_vector down = pf_scale(pf_xy(-across.y, across.x), narrowing);
    return (struct flat){.corner = pf_advance(pose.position, pf_add(across, down), -0.5),
                         .across = across,
                         .down = down,
                         .height_mm = height_mm};
}

static void draw_hull_flat(const struct pane *pane, struct flat flat, uint32_t emblem,
                           struct pf_color color) {
    flat.texture = sheets.crafts.texture;
    flat.region = region_of(&sheets.crafts, emblem);
    flat.color = color;
    draw_flat(pane, &flat);
}

static void draw_flame(const struct pane *pane, uint32_t seat, struct pf_placing pose,
                       double height_mm) {
    const struct frame *frame = &pane->frame;
    const double turbo = turbo_power(frame, seat);
    const double throttle = craft_of(frame->game, seat)->hovers ? 1 : 0.3;
    const double length = 28 * throttle * frame->state->vehicles[seat].throttle + 40 * turbo + 4;
    const struct pf_vector middle = pf_add(pose.position, pf_polar(pose.angle, -17 - length / 2));
    struct pf_sprite flame =
        looping(&sheets.flame, frame_cycle(frame, 0.4),
                (struct pf_placing){pane_project(pane, middle, height_mm), pose.angle, length},
                pf_whiten(pf_tint(palette.seats[seat], 1), 0.25 + 0.4 * turbo));
    flame.aspect = (11 + 7 * turbo) / length;
    flame.additive = true;
    pf_draw_sprite(&frame->world, &flame);
}

static void draw_racing(const struct pane *pane, uint32_t seat) {
    const struct game *game = pane->frame.game;
    const struct driver *driver = &game->race.drivers[seat];
    const bool hovers = craft_of(game, seat)->hovers;
    const double bob = hovers ? looks.hover_mm + 5 * frame_pulse(&pane->frame, 1.3) : 0;
    const double height = looks.ride_mm + bob + looks.hop_mm * driver->height;
    const double lean = driver->craft == CRAFT_CAR ? 0 : 0.22 * fabs(driver->steer);
    struct pf_placing pose = frame_vehicle(&pane->frame, seat);
    pose.size = looks.frame_mm;
    if (!track_is_space(track_of(game), pose.position)) {
        struct pf_placing shadow = pose;
        shadow.position = pf_advance(pose.position, pf_xy(0.22, 0.28), 8 + height);
        draw_hull_flat(pane, flat_at(shadow, 1, 1), emblem_of(game, seat), pf_tint(0, 0.55));
    }
    draw_hull_flat(pane, flat_at(pose, 1 - lean, height), emblem_of(game, seat),
                   pf_tint(palette.white, 1));
    draw_flame(pane, seat, pose, height);
}

/* It tumbles away under the road. */
static void draw_falling(const struct pane *pane, uint32_t seat) {
    const struct frame *frame = &pane->frame;
    const double along =
        frame_seconds(frame, frame->game->race.drivers[seat].fate_steps) / handling.fall_seconds;
    struct pf_placing pose = frame_vehicle(frame, seat);
    pose.size = looks.frame_mm;
    pose.angle += 7 * along * along;
    const struct flat flat =
        flat_at(pose, pf_cos(5 * along), looks.ride_mm - looks.fall_mm * along * along);
    draw_hull_flat(pane, flat, emblem_of(frame->game, seat),
                   pf_tint(palette.white, pf_ease(1, 0.6, along)));
}

/* A player's vehicle has a ring at first, and after each reset, so that it can be found. */
static void draw_ring(const struct pane *pane, uint32_t seat) {
    const struct frame *frame = &pane->frame;
    const double safe = frame->state->vehicles[seat].safe_steps / frame->game->step_rate;
    const double light = pf_max(marker_light(frame, seat), pf_ease(0, 0.5, safe));
    const struct pf_vector place = frame_vehicle(frame, seat).position;
    const struct pf_color own = pf_whiten(pf_tint(palette.seats[seat], light), 0.3);
    const double closing = frame_cycle(frame, 0.9);
    const bool is_rival = pane->viewport.width * pane->viewport.height < 1 && pane->seat != seat;
    if (!frame_has_player(frame, seat) || is_rival || light <= 0) {
        return;
    }
    pf_draw_circle(&frame->overlay,
                   (struct pf_pen){pf_color_fade(own, (float)closing), 2.4, 4, true}, place,
                   62 - 34 * closing);
    const struct pf_brush upright =
        pf_brush_at(&frame->overlay, (struct pf_placing){place, frame_seat_angle(frame, seat), 1});
    pf_draw_neon(&upright, (struct pf_label){{0, -46}, 20, 80, 0, own},
                 frame_text(frame, TEXT_YOU));
}

static void draw_skids(const struct pane *pane) {
    const struct state *state = pane->frame.state;
    const uint64_t laid = state->skid_count - state->first_skid;
    for (uint64_t back = 1; back <= laid && back <= RECENT_SKIDS; back++) {
        const struct skid *skid = &state->skids[(state->skid_count - back) % RECENT_SKIDS];
        const struct pf_vector from = {skid->from.x, skid->from.y};
        const struct pf_vector way = pf_subtract(pf_xy(skid->to.x, skid->to.y), from);
        const struct pf_vector aside = pf_direction(pf_xy(-way.y, way.x));
        const double track_mm =
            pane->frame.game->race.drivers[skid->seat].craft == CRAFT_CAR ? 9 : 0;
        const double fade = (0.25 + 0.3 * skid->strength) * pf_ease(RECENT_SKIDS, 30, (double)back);
        for (int side = track_mm > 0 ? -1 : 1; side <= 1; side += 2) {
            const struct flat mark = {pf_advance(from, aside, side * track_mm - 1.5), way,
                                      pf_scale(aside, 3), 0.5,
                                      .color = pf_tint(palette.shadows[skid->seat], fade)};
            draw_flat(pane, &mark);
        }
    }
}

/* It keeps the lap's time of the pane's player, or of the best placed one. */
static void draw_ghost(const struct pane *pane) {
    const struct frame *frame = &pane->frame;
    const struct race *race = &frame->game->race;
    uint32_t seat = pane->seat;
    for (uint32_t other = 0; pane->seat == NO_SEAT && other < PF_SEATS; other++) {
        const bool is_ahead = seat == NO_SEAT || race->laps[other].place < race->laps[seat].place;
        seat = frame_has_player(frame, other) && is_ahead ? other : seat;
    }
    if (seat == NO_SEAT || !frame->look->shows_ghost ||
        frame->state->round.phase != PF_PHASE_PLAY || is_elimination(frame->game) ||
        race->laps[seat].finish_ms) {
        return;
    }
    const double lap_ms =
        1000 * frame_seconds(frame, frame->state->round.ticks) - race->laps[seat].start_ms;
    struct pf_vector3 pixel;
    struct pf_placing pose = {.size = looks.frame_mm};
    if (pf_ghost_at(&race->ghost, lap_ms, &pixel, &pose.angle)) {
        pose.position = track_place(track_of(frame->game), pf_xy(pixel.x, pixel.y));
        draw_hull_flat(pane, flat_at(pose, 1, 2 + looks.hop_mm * pf_clamp(pixel.z, 0, 1)),
                       race->ghost.look % CRAFTS * PF_SEATS + seat, pf_tint(0xc0d0ff, 0.4));
    }
}

void draw_crafts(const struct pane *pane) {
    const struct game *game = pane->frame.game;
    draw_skids(pane);
    draw_ghost(pane);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (is_on_track(game, seat)) {
            draw_racing(pane, seat);
            draw_ring(pane, seat);
        } else if (game->race.drivers[seat].fate == FATE_FALLING) {
            draw_falling(pane, seat);
        }
    }
}

/* An emitter that is left out of a scene starts anew, so no trail is drawn on the way to a reset.
 */
void draw_craft_trails(const struct frame *frame) {
    for (uint32_t seat = 0; seat < PF_SEATS && frame->look->particles > 0; seat++) {
        const struct pf_placing pose = frame_vehicle(frame, seat);
        const double pace = pf_length(frame->state->bodies[seat].velocity) / tuning.top_speed;
        const double turbo = turbo_power(frame, seat);
        const struct pf_color color = pf_tint(palette.seats[seat], 0.3 * pace + 0.4 * turbo);
        const struct pf_particle_style streak = {
            .scatter = (float)(6 + 50 * turbo),
            .life_seconds = (float)looks.trail_seconds,
            .birth_size = 6,
            .death_size = 2,
            .birth_color = color,
            .death_color = pf_tint(palette.shadows[seat], color.alpha),
        };
        if (is_on_track(frame->game, seat) && pace > 0.05) {
            emit_particles(frame, 1 + seat, pf_add(pose.position, pf_polar(pose.angle, -20)),
                           looks.trail_share, &streak);
        }
    }
}
