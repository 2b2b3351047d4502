/* Sets up the frame, its light and its cameras. */
#include "frame.h"

static const double usual_aspect = 16.0 / 9;

static const double priming_seconds = 3;

/* A wide pane gives up some sky, so that its sides do not stretch; a narrow one gains some. The
 * bottom edge stays where it is, under the kart. */
static struct shot fitted(struct shot shot, double aspect) {
    const double fov = 2 * atan(tan(shot.fov / 2) * pow(usual_aspect / aspect, 0.25));
    shot.target.z -= pf_distance3(shot.eye, shot.target) * tan((shot.fov - fov) / 2);
    shot.fov = fov;
    return shot;
}

static void add_camera(struct frame *frame, const struct pane *pane) {

    const struct pf_vector table_mm = frame->look->table_mm;
    const double aspect = pane->viewport.width * table_mm.x / (pane->viewport.height * table_mm.y);
    const struct shot shot =
        fitted(kart_shot_at(&frame->state->karts[pane->kart], frame->blend), aspect);
    const struct viewer viewer = {
        .eye = shot.eye,
        .forward = pf_direction3(pf_subtract3(shot.target, shot.eye)),

        .zoom = sqrt((double)pane->viewport.height),
        .kart = pane->kart,
    };
    struct pf_camera camera = {
        .viewport = pane->viewport,
        .fov = (float)shot.fov,
        .nearest = 0.15F,

    };
    const struct pf_pose pose = pf_pose_look_at(shot.eye, shot.target, shot.up);
    pf_pose_store(&pose, camera.pose);

    pf_canvas_camera(frame->canvas, &camera);
    frame->viewers[frame->viewer_count++] = viewer;
}

static void add_light(const struct frame *frame) {
    struct pf_light light = {.up = {0, 0, 1}, .fog = pf_color_hex(haze_rgb)};
    pf_store3(toward_sun, light.toward_sun);
    pf_canvas_light(frame->canvas, &light);
}

/* A driver compiles a material when it is first drawn, which would make a race stutter. So each is
 * drawn at the start, too small to see: one after another, so that the first frame does not wait.
 */
static void prime_materials(const struct frame *frame) {
    const struct viewer *viewer = &frame->viewers[0];
    const struct pf_pose speck =
        pf_pose_place(pf_advance3(viewer->eye, viewer->forward, 100), 0, 1e-4);
    const double seconds = (double)frame->state->step / frame->game->step_rate;
    const uint32_t end = (uint32_t)(MATERIAL_END * pf_min(2 * seconds / priming_seconds, 1));
    for (uint32_t material = MATERIAL_LAND; material < end; material++) {
        frame_add(frame, frame_surface(frame, MESH_CARD, material), speck);
    }
}

static double phase_of(const struct game *game, double lag_seconds) {
    const double seconds = fmod((double)game->state.step / game->step_rate, LOOP_SECONDS);
    return fmod(seconds - lag_seconds + LOOP_SECONDS, LOOP_SECONDS) / LOOP_SECONDS;
}

void picture_draw(struct pf_canvas *canvas, const struct game *game, const struct look *look,
                  const struct scenery *scenery, const struct panes *panes, double blend) {
    struct frame frame = {canvas, game,    &game->state,  scenery->track,
                          look,   scenery, .blend = blend};
    frame.lag_seconds = (1 - blend) * game->steps_per_tick * game->step_seconds;
    frame.phase = phase_of(game, frame.lag_seconds);
    for (uint32_t number = 0; number < KARTS; number++) {
        frame.poses[number] = kart_pose_at(&game->state.karts[number], blend);
    }
    pf_canvas_begin(canvas, &(struct pf_scene){.background = pf_color_hex(haze_rgb),
                                               .particles = look->particles});
    add_light(&frame);
    for (uint32_t index = 0; index < panes->count; index++) {
        add_camera(&frame, &panes->items[index]);
    }
    if ((double)game->state.step < priming_seconds * game->step_rate) {
        prime_materials(&frame);
    }
    draw_sky(&frame);
    /* Decals lie over each other in this order. */
    draw_course(&frame);
    draw_island(&frame);
    draw_items(&frame);
    draw_karts(&frame);
    draw_trails(&frame);
    draw_effects(&frame);
    if (look->shows_debug) {
        draw_debug(&frame);
    }
}
