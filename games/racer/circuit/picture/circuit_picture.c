/* Splits the table into panes, and sets the order of a track's picture. */
#include "scenery.h"

#include <stdlib.h>

static const double camera_heights = 1.15; /* over the breadth of what it sees */
static const double least_camera_mm = 620; /* well over the tallest building */
static const double small_pane_zoom = 0.85;

static void trace_outline(struct scenery *scenery) {
    const struct track *track = scenery->track;
    scenery->outline_box = pf_box_around(track->stations->position, track->stations->position, 1);
    for (uint32_t index = 0; index < OUTLINE_POINTS; index++) {
        const struct pf_vector place =
            track->stations[(size_t)index * track->station_count / OUTLINE_POINTS].position;
        scenery->outline[index] = (struct pf_point){(float)place.x, (float)place.y};
        scenery->outline_box = pf_box_with(scenery->outline_box, place);
    }
}

struct scenery *scenery_send(struct pf_canvas *canvas, const struct game *game) {
    struct scenery *scenery = calloc(1, sizeof *scenery);
    if (!scenery) {
        return NULL;
    }
    const struct track *track = track_of(game);
    scenery->track = track;
    scenery->has_sky = track->map->background.alpha == 0 || track->zones[ROLE_SPACE].edge_count > 0;
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        scenery->has_neon |= track->roles[index] == ROLE_NEON;
    }
    trace_outline(scenery);
    if (packs_make(scenery) && tiles_send(scenery, canvas) &&
        heavens_send(scenery, canvas, game->table_size) && props_send(scenery, canvas) &&
        craft_art_send(canvas) && light_art_send(canvas)) {
        packs_free_pixels(scenery);
        pf_map_forget_pixels(track->map);
        return scenery;
    }
    scenery_destroy(scenery);
    return NULL;
}

void scenery_destroy(struct scenery *scenery) {
    if (scenery) {
        packs_free_pixels(scenery);
        free(scenery->packs);
        free(scenery->tiles);
        free(scenery->shelves);
        free(scenery);
    }
}

static struct eye eye_of(const struct frame *frame, uint32_t seat) {
    const struct track *track = track_of(frame->game);
    const struct race *race = &frame->game->race;
    if (track->is_whole) {
        return (struct eye){pf_scale(track->size, 0.5), pf_min(track->size.x, track->size.y)};
    }
    const struct eye from = seat == NO_SEAT ? race->previous_eye : race->drivers[seat].previous_eye;
    const struct eye to = seat == NO_SEAT ? race->eye : race->drivers[seat].eye;
    return (struct eye){pf_between(from.center, to.center, frame->blend),
                        pf_mix(from.breadth_mm, to.breadth_mm, frame->blend)};
}

static struct pane open_pane(const struct frame *frame, const struct scenery *scenery,
                             struct pf_rect viewport, uint32_t seat) {
    const struct pf_vector table = frame->game->table_size;
    struct eye eye = eye_of(frame, seat);
    eye.breadth_mm *= viewport.width * viewport.height < 1 ? small_pane_zoom : 1;
    const struct pf_vector reach =
        eye_reach(eye, pf_xy(table.x * viewport.width, table.y * viewport.height));
    struct pane pane = {
        .frame = *frame,
        .scenery = scenery,
        .viewport = viewport,
        .seen = {pf_subtract(eye.center, reach), pf_add(eye.center, reach)},
        .center = eye.center,
        .height_mm = pf_max(camera_heights * eye.breadth_mm, least_camera_mm),
        .seat = seat,
    };
    struct pf_camera camera = {
        .viewport = viewport, .fov = (float)(2 * pf_atan2(reach.y, pane.height_mm)), .nearest = 20};
    const struct pf_pose pose = pf_pose_shift(pf_xyz(-eye.center.x, -eye.center.y, pane.height_mm));
    pf_pose_store(&pose, camera.pose);
    pane.camera = pf_canvas_camera(frame->world.canvas, &camera);
    const struct pf_rect world = {(float)pane.seen.low.x, (float)pane.seen.low.y,
                                  (float)(2 * reach.x), (float)(2 * reach.y)};
    pane.frame.world.view = pf_canvas_view(frame->world.canvas, &(struct pf_view){viewport, world});
    pane.frame.overlay.view = pane.frame.world.view;
    return pane;
}

/* Two players get halves, each on their own side of the table. More get quarters. */
static struct pf_rect viewport_of(const struct game *game, const uint32_t *seats, uint32_t count,
                                  uint32_t index) {
    if (count > 2) {
        return (struct pf_rect){index % 2 ? 0.5F : 0, index / 2 ? 0.5F : 0, 0.5F, 0.5F};
    }
    const struct pf_vector apart =
        pf_subtract(pf_side_turn(game->settings.sides[seats[1]], pf_xy(0, 1)),
                    pf_side_turn(game->settings.sides[seats[0]], pf_xy(0, 1)));
    const bool same_side = pf_length(apart) < 0.5;
    const bool stacked = same_side ? game->table_size.y > game->table_size.x : fabs(apart.x) < 0.5;
    const bool swapped = !same_side && (stacked ? apart.y : apart.x) < 0;
    const float start = (index == 1) != swapped ? 0.5F : 0;
    return stacked ? (struct pf_rect){0, start, 1, 0.5F} : (struct pf_rect){start, 0, 0.5F, 1};
}

static uint32_t open_panes(const struct frame *frame, const struct scenery *scenery,
                           struct pane panes[PF_SEATS]) {
    const struct game *game = frame->game;
    const bool is_shared = scenery->track->is_whole || is_elimination(game) ||
                           game->state.round.phase == PF_PHASE_RESULTS;
    uint32_t seats[PF_SEATS] = {NO_SEAT, NO_SEAT, NO_SEAT, NO_SEAT};
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < PF_SEATS && !is_shared; seat++) {
        if (frame_has_player(frame, seat)) {
            seats[count++] = seat;
        }
    }
    if (count <= 1) {
        panes[0] = open_pane(frame, scenery, (struct pf_rect){0, 0, 1, 1}, seats[0]);
        return 1;
    }
    count = count > 2 ? PF_SEATS : count;
    for (uint32_t index = 0; index < count; index++) {
        panes[index] =
            open_pane(frame, scenery, viewport_of(game, seats, count, index), seats[index]);
    }
    return count;
}

static void light_space(struct pf_canvas *canvas) {
    const struct pf_light light = {
        .toward_sun = {-0.55F, -0.45F, -0.7F},
        .up = {0, 0, -1},
        .sun = {0.6F, 0.6F, 0.7F, 1},
        .sky = {0.42F, 0.42F, 0.55F, 1},
        .ground = {0.2F, 0.12F, 0.32F, 1},
    };
    pf_canvas_light(canvas, &light);
}

void draw_circuit(struct pf_canvas *canvas, const struct game *game, const struct look *look,
                  const struct scenery *scenery, double blend) {
    const struct pf_color ground = scenery->track->map->background;
    const struct pf_scene scene = {
        .background = scenery->has_sky ? pf_tint(palette.night, 1) : pf_color_fade(ground, 1),
        .bloom = scenery->has_neon ? 1.3F : 0,
        .particles = look->particles,
    };
    struct frame frame = frame_begin(canvas, game, look, &scene, blend);
    frame.particle_view = PF_IN_SPACE;
    frame.theme.emblem = draw_craft_emblem;
    frame.theme.write_value = pf_write_lap_time;
    frame.theme.best_scores = frame_text(&frame, TEXT_BEST_LAPS);
    draw_heavens(&frame, scenery);
    light_space(canvas);
    struct pane panes[PF_SEATS];
    const uint32_t count = open_panes(&frame, scenery, panes);
    for (const struct pane *pane = panes; pane < panes + count; pane++) {
        draw_near_stars(pane);
        draw_layers(pane);
        draw_objects(&pane->frame);
        draw_fences(pane);
        draw_crafts(pane);
        draw_effects(&pane->frame);
    }
    draw_props(&frame, scenery, panes, count);
    draw_craft_trails(&frame);
    draw_bursts(&frame);
    draw_dashboard(&frame, panes, count);
    draw_cards(&frame);
    draw_screens(&frame);
}
