/* The minimap: the road on a strip of its land, with north up. */
#include "hud_parts.h"

#include <stdlib.h>

enum { MAP_PIXELS = 384 }; /* along its longer side */

static const struct pf_vector most_size = {230, 170};
static const double most_height_share = 0.3; /* of a pane, for a map of that size */
/* As shares of the longer side of the road's bounds, so that any track's map looks alike. */
static const double border_share = 0.075;
static const double road_share = 0.02; /* each of these is from the road's middle */
static const double kerb_share = 0.03;
static const double land_share = 0.056;
static const double rim_share = 0.066;

static double longer_side(struct pf_box box) {
    return pf_max(box.high.x - box.low.x, box.high.y - box.low.y);
}

struct pf_box map_bounds(const struct track *track) {
    const struct pf_vector first = flat(track->stations[0].position);
    struct pf_box box = {first, first};
    for (uint32_t index = 1; index < track->station_count; index++) {
        const struct pf_vector3 place = track->stations[index].position;
        box.low = pf_xy(pf_min(box.low.x, place.x), pf_min(box.low.y, place.y));
        box.high = pf_xy(pf_max(box.high.x, place.x), pf_max(box.high.y, place.y));
    }
    return pf_box_around(box.low, box.high,
                         border_share / (1 - 2 * border_share) * longer_side(box));
}

/* The map while it is painted. Lengths are pixels. */
struct chart {
    struct pf_box bounds;
    double pixel_metres;
    uint32_t width;
    uint32_t height;
    float *distances; /* of each pixel from the road's middle */
};

static struct pf_vector pixel_of(const struct chart *chart, struct pf_vector3 place) {
    const struct pf_vector span = {place.x - chart->bounds.low.x, chart->bounds.high.y - place.y};
    return pf_scale(span, 1 / chart->pixel_metres);
}

static void measure_from(struct chart *chart, struct pf_vector from, struct pf_vector to) {
    const struct pf_box near = pf_box_around(from, to, rim_share * MAP_PIXELS + 2);
    const struct pf_vector way = pf_subtract(to, from);
    const uint32_t right = (uint32_t)pf_clamp(near.high.x, 0, chart->width);
    const uint32_t bottom = (uint32_t)pf_clamp(near.high.y, 0, chart->height);
    for (uint32_t row = (uint32_t)pf_max(near.low.y, 0); row < bottom; row++) {
        for (uint32_t column = (uint32_t)pf_max(near.low.x, 0); column < right; column++) {
            const struct pf_vector span = pf_subtract(pf_xy(column + 0.5, row + 0.5), from);
            const double along = pf_clamp(pf_dot(span, way) / pf_dot(way, way), 0, 1);
            float *distance = &chart->distances[(size_t)row * chart->width + column];
            *distance = fminf(*distance, (float)pf_length(pf_advance(span, way, -along)));
        }
    }
}

static float within(double share, float distance) {
    return (float)pf_clamp(share * MAP_PIXELS - (double)distance + 0.5, 0, 1);
}

static struct pf_color color_at(const struct track *track, struct pf_vector place, float distance) {
    const double height = track_land(track, place).height;
    const float wet = (float)(1 - pf_ease(-0.15, 0.1, height));
    const struct pf_color land = pf_color_mix(pf_color_hex(0x62c158), pf_color_hex(WATER), wet);
    const struct pf_color road = pf_color_mix(pf_color_hex(CREAM), pf_color_hex(0x9ce4ff), wet);
    struct pf_color color = pf_color_hex(WHITE);
    color = pf_color_mix(color, land, within(land_share, distance));
    color = pf_color_mix(color, pf_color_hex(INK), within(kerb_share, distance));
    color = pf_color_mix(color, road, within(road_share, distance));
    color.alpha = within(rim_share, distance);
    return color;
}

static void paint(const struct chart *chart, const struct track *track, uint8_t *rgba) {
    for (size_t index = 0; index < (size_t)chart->width * chart->height; index++) {
        const size_t row = index / chart->width;
        const struct pf_vector place = {
            chart->bounds.low.x + ((double)(index % chart->width) + 0.5) * chart->pixel_metres,
            chart->bounds.high.y - ((double)row + 0.5) * chart->pixel_metres};
        const struct pf_color color = color_at(track, place, chart->distances[index]);
        const float channels[] = {color.red, color.green, color.blue, color.alpha};
        for (size_t channel = 0; channel < 4; channel++) {
            rgba[4 * index + channel] = (uint8_t)lrintf(255 * channels[channel]);
        }
    }
}

static void measure(struct chart *chart, const struct track *track) {
    for (size_t index = 0; index < (size_t)chart->width * chart->height; index++) {
        chart->distances[index] = MAP_PIXELS;
    }
    for (int32_t number = 0; number < (int32_t)track->station_count; number++) {
        measure_from(chart, pixel_of(chart, track_station(track, number)->position),
                     pixel_of(chart, track_station(track, number + 1)->position));
    }
}

bool map_send(struct pf_canvas *canvas, const struct track *track) {
    struct chart chart = {.bounds = map_bounds(track)};
    const struct pf_vector size = pf_subtract(chart.bounds.high, chart.bounds.low);
    chart.pixel_metres = longer_side(chart.bounds) / MAP_PIXELS;
    chart.width = (uint32_t)lrint(size.x / chart.pixel_metres);
    chart.height = (uint32_t)lrint(size.y / chart.pixel_metres);
    chart.distances = calloc((size_t)chart.width * chart.height, sizeof *chart.distances);
    uint8_t *rgba = calloc((size_t)chart.width * chart.height, 4);
    bool sent = false;
    if (chart.distances && rgba) {
        measure(&chart, track);
        paint(&chart, track, rgba);
        const struct pf_texture texture = {
            .version = 1, .width = chart.width, .height = chart.height};
        sent = pf_canvas_texture(canvas, ASSET_MAP, &texture, rgba);
    }
    free(chart.distances);
    free(rgba);
    return sent;
}

/* The map while it is drawn. The brush's (0, 0) is its middle. */
struct map {
    struct pf_brush brush;
    struct pf_box bounds;
    double scale;
};

/* What has strayed from the map stays at its edge. */
static struct pf_vector on_map(const struct map *map, struct pf_vector3 place) {
    const struct pf_box box = map->bounds;
    const struct pf_vector middle = pf_between(box.low, box.high, 0.5);
    return pf_xy((pf_clamp(place.x, box.low.x, box.high.x) - middle.x) * map->scale,
                 (middle.y - pf_clamp(place.y, box.low.y, box.high.y)) * map->scale);
}

/* Shape tells them apart: an arrow for the pane's own, a number for a player, a dot for a bot. */
static void draw_marker(const struct frame *frame, const struct map *map, uint32_t number,
                        bool is_own) {
    const struct kart *kart = &frame->state->karts[number];
    const struct pf_pose pose = kart_pose_at(kart, frame->blend);
    const struct pf_vector place = on_map(map, pf_pose_origin(&pose));
    const uint32_t rgb = kart_colors[number];
    if (is_own) {
        const double angle = -pf_angle(flat(pf_pose_axis(&pose, 0)));
        draw_tinted_icon(&map->brush, ICON_ARROW, (struct pf_placing){place, angle, 28}, rgb);
    } else if (kart->driver == PF_DRIVER_PLAYER) {
        draw_disc(&map->brush, place, 8, rgb);
        draw_plain(&map->brush, label_at(place.x, place.y, 15, 0, color_over(rgb)),
                   caption_of_number(number + 1).text);
    } else {
        draw_disc(&map->brush, place, 4.2, rgb);
    }
}

static void draw_ghost(const struct frame *frame, const struct map *map, uint32_t own) {
    const struct state *state = frame->state;
    const double lap_ms = 1000 * frame->phase_seconds - state->laps[own].start_ms;
    struct pf_vector3 position;
    double heading = 0;
    if (frame->shows_ghost && state->round.phase == PF_PHASE_PLAY &&
        state->laps[own].finish_ms == 0 &&
        pf_ghost_at(&state->ghost, lap_ms, &position, &heading)) {
        draw_icon(&map->brush, ICON_GHOST, on_map(map, position), 20);
    }
}

static void draw_markers(const struct frame *frame, const struct map *map, uint32_t own) {
    /* The seats come last, so that no bot hides a player. */
    for (uint32_t number = KARTS; number-- > 0;) {
        if (number != own && kart_is_there(&frame->state->karts[number])) {
            draw_marker(frame, map, number, false);
        }
    }
    draw_ghost(frame, map, own);
    if (kart_is_there(&frame->state->karts[own])) {
        draw_marker(frame, map, own, true);
    }
}

void draw_map(const struct frame *frame, const struct area *area, uint32_t own) {
    const struct track *track = frame->game->settings.track;
    const struct pf_vector metres = pf_subtract(frame->map_bounds.high, frame->map_bounds.low);
    const double shrink = pf_min(most_height_share * 2 * area->half.y / most_size.y, 1);
    const double scale = shrink * pf_min(most_size.x / metres.x, most_size.y / metres.y);
    const struct pf_vector size = pf_scale(metres, scale);
    const struct pf_vector middle = pf_advance(area->half, size, -0.5);
    const struct map map = {brush_at(&area->brush, middle.x - MARGIN, middle.y - MARGIN, 1),
                            frame->map_bounds, scale};
    const struct pf_shape sprite = {
        .kind = PF_SHAPE_SPRITE,
        .color = pf_color_hex(WHITE),
        .width = (float)size.x,
        .height = (float)size.y,
        .texture = ASSET_MAP,
    };
    pf_draw_shape(&map.brush, &sprite);
    const struct pf_vector finish = on_map(&map, track->stations[track->finish_station].position);
    draw_icon(&map.brush, ICON_FLAG, pf_add(finish, pf_xy(8, -11)), 26);
    draw_markers(frame, &map, own);
}
