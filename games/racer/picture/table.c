/* The floor with its skid marks, the table's edge and the rims of real objects. */
#include "frame.h"

enum { MARKS_A_SKID = 4 };

static const double track_mm = 8; /* from the middle of a skid to each of its two tracks */
static const double runner_gap_mm = 170;
static const double runner_seconds = 4;
static const double struck_seconds = 0.7;

static struct pf_point point_of(struct pf_vector vector) {
    return (struct pf_point){(float)vector.x, (float)vector.y};
}

/* Two tracks with a chevron between them, like a tyre's tread. */
static void draw_skid(const struct frame *frame, uint64_t number) {
    const struct skid *skid = &frame->state->skids[number % RECENT_SKIDS];
    const struct pf_vector from = {skid->from.x, skid->from.y};
    const struct pf_vector to = {skid->to.x, skid->to.y};
    const struct pf_vector way = pf_direction(pf_subtract(to, from));
    const struct pf_color color = pf_color_mix(pf_tint(palette.seats[skid->seat], 1),
                                               pf_tint(palette.shadows[skid->seat], 1), 0.6F);
    const float light = 0.3F + 0.7F * skid->strength;
    struct pf_mark mark = {.number = (uint32_t)(number * MARKS_A_SKID)};
    for (int side = -1; side <= 1; side += 2) {
        const struct pf_vector aside = pf_scale(pf_xy(-way.y, way.x), side * track_mm);
        mark.number++;
        mark.from = point_of(pf_add(from, aside));
        mark.to = point_of(pf_add(to, aside));
        mark.width = 0.8F + 0.6F * skid->strength;
        mark.color = pf_color_fade(color, 0.4F * light);
        pf_canvas_mark(frame->world.canvas, &mark);

        mark.number++;
        mark.from = point_of(pf_advance(pf_advance(to, way, -5), aside, 0.6));
        mark.to = skid->to;
        mark.width = 2;
        mark.color = pf_color_fade(color, 0.3F * light);
        pf_canvas_mark(frame->world.canvas, &mark);
    }
}

/* Lines, since a box would cost a full-screen layer. The edge's wide halo is part of the sky. */
static void draw_edge(const struct frame *frame) {
    const struct pf_vector size = frame->game->arena.size;
    const double inset = 1.2;
    const struct pf_vector corners[] = {
        {inset, inset},
        {size.x - inset, inset},
        {size.x - inset, size.y - inset},
        {inset, size.y - inset},
    };
    const struct pf_pen pen = {.color = pf_tint(palette.edge, 0.8), .width = 2 * inset};
    for (uint32_t side = 0; side < 4; side++) {
        pf_draw_line(&frame->world, pen, corners[side], corners[(side + 1) % 4]);
    }
}

/* The sky and the marks come first and stand still, so the renderer can keep them. */
void draw_floor(const struct frame *frame) {
    const struct state *state = frame->state;
    const struct pf_vector size = frame->game->arena.size;
    const struct pf_brush floor = pf_brush_on(frame->world.canvas, PF_LAYER_FLOOR);
    const struct pf_color white = pf_tint(palette.white, 1);
    struct pf_sprite sky =
        still(&sheets.sky, 0, (struct pf_placing){pf_scale(size, 0.5), 0, size.x}, white);
    sky.aspect = size.y / size.x;
    pf_draw_sprite(&floor, &sky);
    pf_draw_shape(&floor, &(struct pf_shape){
                              .kind = PF_SHAPE_MARKS, .flags = PF_SHAPE_ADDITIVE, .color = white});

    const uint64_t laid = state->skid_count - state->first_skid;
    for (uint64_t back = laid < RECENT_SKIDS ? laid : RECENT_SKIDS; back > 0; back--) {
        draw_skid(frame, state->skid_count - back);
    }
    draw_edge(frame);
}

/* Points of light that travel round a rim. */
static void draw_runners(const struct frame *frame, const struct obstacle *obstacle) {
    enum { MOST_RUNNERS = 4 };
    double length = 0;
    for (uint32_t index = 0; index < obstacle->count; index++) {
        const struct pf_segment edge = obstacle_edge(obstacle, index);
        length += pf_distance(edge.from, edge.to);
    }
    const double gap = length / pf_clamp(round(length / runner_gap_mm), 1, MOST_RUNNERS);
    double ahead = gap * frame_cycle(frame, runner_seconds);
    for (uint32_t index = 0; index < obstacle->count; index++) {
        const struct pf_segment edge = obstacle_edge(obstacle, index);
        const double edge_length = pf_distance(edge.from, edge.to);
        while (ahead < edge_length) {
            const struct pf_placing pose = {pf_between(edge.from, edge.to, ahead / edge_length), 0,
                                            24};
            draw_light(&frame->world, LIGHT_FLARE, pose, pf_tint(0xb0d8ff, 0.75));
            ahead += gap;
        }
        ahead -= edge_length;
    }
}

/* The halo is what people see, since the object itself hides the rest. */
static void draw_rim(const struct frame *frame, const struct obstacle *obstacle) {
    const struct pf_brush *brush = &frame->world;
    const struct pf_placing as_it_is = {.size = 1};
    const struct pf_color color = pf_tint(palette.object, 1);
    const struct pf_pen inside = {.color = pf_tint(0x0b0724, 0.88), .opaque = true};
    const struct pf_pen halo = {color, 4, 11 + 2 * frame_pulse(frame, 3), true};
    const struct pf_pen rim = {.color = pf_tint(0xd8e4ff, 1), .width = 1.3, .opaque = true};
    if (obstacle->count == 1) {
        pf_draw_circle(brush, halo, obstacle_edge(obstacle, 0).from, 1);
        return;
    }
    const enum pf_shape_kind kind = obstacle->count > 2 ? PF_SHAPE_POLYGON : PF_SHAPE_LINE;
    if (kind == PF_SHAPE_POLYGON) {
        pf_draw_path(brush, inside, kind, as_it_is, obstacle->vertices, obstacle->count);
    }
    pf_draw_path(brush, halo, kind, as_it_is, obstacle->vertices, obstacle->count);
    pf_draw_path(brush, rim, kind, as_it_is, obstacle->vertices, obstacle->count);
    draw_runners(frame, obstacle);
}

/* Lights the part of an edge that lies within `reach` of `center`. */
static void light_edge(const struct frame *frame, struct pf_pen pen, struct pf_segment edge,
                       struct pf_vector center, double reach) {
    const struct pf_vector way = pf_direction(pf_subtract(edge.to, edge.from));
    const struct pf_vector offset = pf_subtract(center, edge.from);
    const double aside = pf_cross(way, offset);
    const double half = sqrt(pf_max(reach * reach - aside * aside, 0));
    const double start = pf_max(pf_dot(way, offset) - half, 0);
    const double end = pf_min(pf_dot(way, offset) + half, pf_distance(edge.from, edge.to));
    if (start < end) {
        pf_draw_line(&frame->world, pen, pf_advance(edge.from, way, start),
                     pf_advance(edge.from, way, end));
    }
}

/* The colour of whatever struck a rim runs along it, and fades. */
static void draw_struck_rim(const struct frame *frame, const struct effect *effect) {
    const struct arena *arena = &frame->game->arena;
    const double along = frame_since(frame, effect->step) / struck_seconds;
    if (along >= 1 || effect->surface != SURFACE_OBJECT) {
        return;
    }
    const struct pf_vector center = {effect->position.x, effect->position.y};
    const double reach = (24 + 40 * effect->strength) * pf_eased(PF_EASE_OUT, 0.15 + along);
    const struct pf_pen pen = {pf_tint(palette.seats[effect->seat], 1 - along * along), 5.5,
                               .opaque = true};
    for (uint32_t index = 0; index < arena->count; index++) {
        if (arena_obstacle_overlap(arena, index, center, tuning.torpedo_radius_mm).depth <= 0) {
            continue;
        }
        for (uint32_t edge = 0; edge < arena->obstacles[index].count; edge++) {
            light_edge(frame, pen, obstacle_edge(&arena->obstacles[index], edge), center, reach);
        }
    }
}

void draw_objects(const struct frame *frame) {
    const struct arena *arena = &frame->game->arena;
    for (uint32_t index = 0; index < arena->count; index++) {
        draw_rim(frame, &arena->obstacles[index]);
    }
    for (uint32_t index = 0; index < RECENT_EFFECTS; index++) {
        draw_struck_rim(frame, &frame->state->effects[index]);
    }
}
