#include "frame.h"

double frame_seconds(const struct frame *frame, uint64_t steps_ago) {
    const double behind = (1 - frame->blend) * frame->game->steps_per_tick;
    return pf_max((double)steps_ago - behind, 0) / frame->game->step_rate;
}

double frame_cycle(const struct frame *frame, double period_seconds) {
    const struct game *game = frame->game;
    const uint32_t period = game_steps(game, period_seconds);
    const double steps = (double)(game->state.step % period) + frame->blend * game->steps_per_tick;
    return steps / period - floor(steps / period);
}

double frame_pulse(const struct frame *frame, double period_seconds) {
    return (1 - pf_cos(PF_TURN * frame_cycle(frame, period_seconds))) / 2;
}

double frame_since(const struct frame *frame, uint64_t step) {
    return step ? frame_seconds(frame, frame->game->state.step - step) : (double)INFINITY;
}

struct pf_placing frame_vehicle(const struct frame *frame, uint32_t seat) {
    const struct state *state = frame->state;
    const struct vehicle *vehicle = &state->vehicles[seat];
    const double turn = pf_wrap_angle(vehicle->heading - vehicle->previous_heading);
    return (struct pf_placing){
        pf_between(vehicle->previous_position, state->bodies[seat].position, frame->blend),
        vehicle->previous_heading + turn * frame->blend,
        tuning.vehicle_radius_mm,
    };
}

double frame_phase_left(const struct frame *frame) {
    const struct game *game = frame->game;
    const double steps = pf_round_ticks_left(&frame->state->round, &game->round_rules);
    return (steps + (1 - frame->blend) * game->steps_per_tick) / game->step_rate;
}

double frame_seat_angle(const struct frame *frame, uint32_t seat) {
    return pf_side_angle(frame->game->settings.sides[seat]);
}

double frame_upright(const struct frame *frame, struct pf_vector place) {
    const struct pf_vector size = frame->game->table_size;
    const uint32_t sides = pf_audience_sides(frame->game->settings.sides, size);
    const struct pf_vector offset = pf_advance(place, size, -0.5);
    double nearest = -INFINITY;
    double angle = 0;
    for (uint32_t side = 0; side < PF_SIDE_COUNT; side++) {
        const double toward = pf_dot(offset, pf_side_turn(side, pf_xy(0, 1)));
        if ((sides >> side) & 1 && toward > nearest) {
            nearest = toward;
            angle = pf_side_angle(side);
        }
    }
    return angle;
}

/* A side with a seat has plates along it. */
static double edge_margin(const struct frame *frame, uint32_t side) {
    return 6 + (pf_side_seats(frame->game->settings.sides, side) > 0 ? PLATE_DEPTH_MM : 0);
}

struct pf_vector frame_caption_place(const struct frame *frame, uint32_t seat,
                                     struct pf_vector place, struct pf_vector size) {
    const struct pf_vector table = frame->game->table_size;
    const struct pf_vector half =
        pf_side_turn(frame->game->settings.sides[seat], pf_scale(size, 0.5));
    return pf_xy(pf_clamp(place.x, edge_margin(frame, PF_SIDE_LEFT) + fabs(half.x),
                          table.x - edge_margin(frame, PF_SIDE_RIGHT) - fabs(half.x)),
                 pf_clamp(place.y, edge_margin(frame, PF_SIDE_TOP) + fabs(half.y),
                          table.y - edge_margin(frame, PF_SIDE_BOTTOM) - fabs(half.y)));
}

struct pf_brush frame_caption(const struct frame *frame, uint32_t seat, struct pf_vector place,
                              struct pf_vector size) {
    place = frame_caption_place(frame, seat, place, size);
    return pf_brush_at(&frame->overlay,
                       (struct pf_placing){place, frame_seat_angle(frame, seat), 1});
}

struct pf_sprite still(const struct pf_sheet *sheet, uint32_t frame, struct pf_placing pose,
                       struct pf_color color) {
    return (struct pf_sprite){
        .sheet = sheet, .animation.first = frame, .pose = pose, .color = color};
}

struct pf_sprite looping(const struct pf_sheet *sheet, double cycle, struct pf_placing pose,
                         struct pf_color color) {
    struct pf_sprite sprite = still(sheet, 0, pose, color);
    sprite.animation = (struct pf_animation){0, sheet_frames(sheet), 1, true};
    sprite.seconds = cycle;
    return sprite;
}

void draw_light(const struct pf_brush *brush, enum light_frame light, struct pf_placing pose,
                struct pf_color color) {
    struct pf_sprite sprite = still(&sheets.lights, light, pose, color);
    sprite.additive = light != LIGHT_CRATE && light != LIGHT_WOOL;
    pf_draw_sprite(brush, &sprite);
}

void draw_icon(const struct pf_brush *brush, uint32_t item, struct pf_placing pose) {
    const struct pf_sprite icon = still(&sheets.icons, item, pose, pf_tint(palette.white, 1));
    pf_draw_sprite(brush, &icon);
}
