/* Tells a player which vehicle is theirs, how to drive it, what to aim for and how to fire. */
#include "frame.h"

static const double marker_seconds = 6;
static const double hint_width_mm = 300;
static const double caption_reach_mm = 58; /* from a vehicle */

static bool is_guided(const struct frame *frame, uint32_t seat) {
    return frame_has_player(frame, seat) && !frame->state->bodies[seat].buried &&
           frame->state->round.phase != PF_PHASE_RESULTS;
}

/* A player is shown their vehicle when they join, and at the start of each round. */
double marker_light(const struct frame *frame, uint32_t seat) {
    const struct pf_round *round = &frame->state->round;
    const double seated = frame_seconds(frame, frame->state->seats.seated_ticks[seat]);
    const double played = round->phase == PF_PHASE_PLAY ? frame_seconds(frame, round->ticks) : 0;
    return pf_max(pf_ease(marker_seconds, marker_seconds - 1, seated), pf_ease(2, 1, played));
}

/* Dashes run from the player's plate to their vehicle. */
static void draw_tether(const struct frame *frame, uint32_t seat, double light) {
    const double gap = 16;
    const struct pf_brush edge = seat_brush(frame, seat);
    const struct pf_vector from =
        pf_brush_at(&edge, (struct pf_placing){{0, -54}, 0, 1}).pose.position;
    const struct pf_placing vehicle = frame_vehicle(frame, seat);
    const struct pf_vector way = pf_direction(pf_subtract(vehicle.position, from));
    const double length = pf_distance(from, vehicle.position) - 1.8 * vehicle.size;
    const struct pf_pen pen = {pf_tint(palette.seats[seat], 0.7 * light), 1.8, .opaque = true};
    for (int dash = 0; (dash + 1) * gap < length; dash++) {
        const double start = (dash + frame_cycle(frame, 0.5)) * gap;
        pf_draw_line(&frame->world, pen, pf_advance(from, way, start),
                     pf_advance(from, way, start + 6));
    }
}

/* From a vehicle to its caption: `seen`, as its player sees it, or back if there is no room. */
static struct pf_vector way_to_caption(const struct frame *frame, uint32_t seat,
                                       struct pf_vector seen, struct pf_vector size) {
    const struct pf_vector way = pf_side_turn(frame->game->settings.sides[seat], seen);
    const struct pf_vector wanted =
        pf_advance(frame_vehicle(frame, seat).position, way, caption_reach_mm);
    const struct pf_vector short_by =
        pf_subtract(wanted, frame_caption_place(frame, seat, wanted, size));
    return pf_dot(short_by, way) > 0 ? pf_scale(way, -1) : way;
}

/* Rings close in on the vehicle, and a word follows it. */
static void draw_marker(const struct frame *frame, uint32_t seat, double light) {
    static const struct pf_point arrow[] = {{-8, -8}, {0, 0}, {8, -8}};
    const struct pf_placing vehicle = frame_vehicle(frame, seat);
    const struct pf_color own = pf_tint(palette.seats[seat], light);
    const double closing = frame_cycle(frame, 0.9);
    const struct pf_pen ring = {pf_whiten(pf_color_fade(own, (float)closing), 0.3), 2, 5, false};
    pf_draw_circle(&frame->overlay, ring, vehicle.position, vehicle.size * (3.2 - 2 * closing));
    draw_tether(frame, seat, light);

    const struct pf_vector size = {80, 20};
    const struct pf_vector out = way_to_caption(frame, seat, pf_xy(0, -1), size);
    const double lift = vehicle.size + 10 + 4 * frame_pulse(frame, 0.9);
    const struct pf_placing tip = {pf_advance(vehicle.position, out, lift),
                                   pf_angle(out) + PF_PI / 2, 1};
    pf_draw_path(&frame->overlay, (struct pf_pen){pf_whiten(own, 0.6), 2.6, 5, true}, PF_SHAPE_LINE,
                 tip, arrow, PF_COUNT(arrow));
    const struct pf_brush caption =
        frame_caption(frame, seat, pf_advance(tip.position, out, 26), size);
    pf_draw_neon(&caption, (struct pf_label){.height = 20, .most_width = size.x, .color = own},
                 frame_text(frame, TEXT_YOU));
}

/* A broken ring marks a player's vehicle, and an arrow on it points to the nearest gate. */
static void draw_compass(const struct frame *frame, uint32_t seat) {
    static const struct pf_point arrow[] = {{46, 0}, {35, -7}, {38, 0}, {35, 7}};
    const struct pf_placing vehicle = frame_vehicle(frame, seat);
    const struct pf_pen pen = {pf_whiten(pf_tint(palette.seats[seat], 1), 0.7), 1.3,
                               .opaque = true};
    for (int piece = 0; piece < 3; piece++) {
        const double angle = PF_TURN * (frame_cycle(frame, 4) + piece / 3.0);
        pf_draw_arc(&frame->world, pen,
                    (struct pf_placing){vehicle.position, angle, vehicle.size + 10}, 1);
    }
    struct pf_vector nearest = {0, 0};
    double distance = INFINITY;
    for (uint32_t index = 0; index < MOST_CHECKPOINTS; index++) {
        const struct checkpoint *checkpoint = &frame->state->checkpoints[index];
        const struct pf_vector way = pf_subtract(checkpoint->position, vehicle.position);
        if (checkpoint->present && pf_length(way) < distance) {
            distance = pf_length(way);
            nearest = way;
        }
    }
    if (isfinite(distance)) {
        const struct pf_pen green = {pf_tint(palette.checkpoint, pf_ease(70, 110, distance)),
                                     .opaque = true};
        pf_draw_path(&frame->overlay, green, PF_SHAPE_POLYGON,
                     (struct pf_placing){vehicle.position, pf_angle(nearest), 1}, arrow,
                     PF_COUNT(arrow));
    }
}

/* With a gate beside it, for those to whom its colour says nothing. */
static void draw_goal(const struct frame *frame, const struct pf_brush *edge, double y) {
    const char *text = frame_text(frame, TEXT_GOAL);
    if (text[0]) {
        const struct pf_brush gate = pf_brush_at(edge, (struct pf_placing){{-90, y}, 0, 0.38});
        const struct pf_label label = {
            {-71, y}, 16, 180, PF_ALIGN_LEFT, pf_tint(palette.checkpoint, 1)};
        draw_gate(&gate, &gate, 0);
        pf_draw_text(edge, label, text);
    }
}

/* The one thing that the player most needs to know, over their plate. */
void draw_advice(const struct frame *frame, uint32_t seat) {
    if (!is_guided(frame, seat)) {
        return;
    }
    const double light = marker_light(frame, seat);
    const struct game *game = frame->game;
    const struct vehicle *vehicle = &frame->state->vehicles[seat];
    const struct pf_round *round = &frame->state->round;
    const struct pf_brush edge = seat_brush(frame, seat);
    const double room = pf_seat_station(game->settings.sides, seat, game->table_size).width - 8;
    const struct pf_color own = pf_tint(palette.seats[seat], 1);
    const struct pf_label label = {
        {0, -74}, 14, pf_min(room / edge.pose.size, hint_width_mm), 0, own};
    const double cycle = frame_cycle(frame, 1.5);
    const bool classic = game->settings.steering == STEERING_CLASSIC;
    if (vehicle->wreck_steps > 0) {
        pf_draw_text(&edge, label, frame_text(frame, TEXT_WRECKED));
        return;
    }
    /* Steering comes first, since a new player may take over a bot that is armed. */
    if (light > 0) {
        const struct pf_brush fading = pf_brush_faded(&edge, light);
        pf_draw_hint(&fading, label, PF_HINT_STICK, cycle,
                     frame_text(frame, classic ? TEXT_CLASSIC : TEXT_STEER));
    } else if (vehicle->item != ITEM_NONE) {
        pf_draw_hint(&edge, label, PF_HINT_BUTTON, cycle, frame_text(frame, TEXT_FIRE));
    }
    if (round->scores[seat] == round->bot_scores[seat]) {
        const double lift = vehicle->item != ITEM_NONE ? 1 : pf_ease(0, 0.3, light);
        draw_goal(frame, &edge, label.position.y + 5 - 34 * lift);
    }
}

/* Eyes are on the vehicle, so until the first shot the button shows there too. */
static void draw_trigger(const struct frame *frame, uint32_t seat) {
    const struct vehicle *vehicle = &frame->state->vehicles[seat];
    if (vehicle->item == ITEM_NONE || vehicle->fired > 0) {
        return;
    }
    const struct pf_vector size = {40, 26};
    const struct pf_vector place =
        pf_advance(frame_vehicle(frame, seat).position,
                   way_to_caption(frame, seat, pf_xy(0, 1), size), caption_reach_mm);
    const struct pf_brush caption = frame_caption(frame, seat, place, size);
    pf_draw_pad(&caption, (struct pf_placing){.size = 38}, pf_tint(palette.seats[seat], 1),
                PF_HINT_BUTTON, frame_cycle(frame, 1));
}

void draw_guidance(const struct frame *frame, uint32_t seat) {
    if (!is_guided(frame, seat)) {
        return;
    }
    const double light = marker_light(frame, seat);
    draw_compass(frame, seat);
    if (light > 0) {
        draw_marker(frame, seat, light);
    }
    draw_trigger(frame, seat);
}
