/* Sets the camera and the light, and draws each part. */
#include "frame.h"

#include <playfield/kit/lens.h>

static void place_video(struct frame *frame) {
    const double aspect = (double)frame->lens.width / frame->lens.height;
    const double width = pf_min(SCREEN_WIDTH, frame->screen_height * aspect);
    const double height = width / aspect;
    frame->video =
        (struct pf_rect){(float)(SCREEN_WIDTH - width) / 2,
                         (float)(frame->screen_height - height) / 2, (float)width, (float)height};
    struct pf_brush floor = frame->screen;
    floor.layer = PF_LAYER_FLOOR;
    const double light = frame->state->notice.prompt == PROMPT_NO_CAMERA ? 0.4 : 1;
    pf_draw_shape(&floor, &(struct pf_shape){
                              .kind = PF_SHAPE_VIDEO,
                              .flags = PF_SHAPE_AT_TIME,
                              .color = pf_darken(pf_tint(palette.white, 1), 1 - light),
                              .position = {SCREEN_WIDTH / 2, (float)frame->screen_height / 2},
                              .width = (float)width,
                              .height = (float)height,
                          });
}

static void place_camera(const struct frame *frame) {
    const float height = (float)frame->screen_height;
    const struct pf_rect *video = &frame->video;
    struct pf_camera camera = {
        .viewport = {video->x / (float)SCREEN_WIDTH, video->y / height,
                     video->width / (float)SCREEN_WIDTH, video->height / height},
        .nearest = 30,
        .shadow_radius = 400,
        .lens = frame->lens,
    };
    const struct field *field = &frame->game->field;
    for (uint32_t index = 0; index < field->count; index++) {
        /* In steps, so that shadows do not crawl while a cannon is moved. */
        const double reach = pf_length(field->bodies[index].center) + field->bodies[index].reach;
        camera.shadow_radius = fmaxf(camera.shadow_radius, (float)(100 * ceil(reach / 100 + 0.5)));
    }
    pf_pose_store(&frame->state->sight.ground.pose, camera.pose);
    pf_canvas_camera(frame->canvas, &camera);
    pf_canvas_light(frame->canvas, &(struct pf_light){
                                       .toward_sun = {-0.46F, 0.05F, 0.89F},
                                       .up = {0, 0, 1},
                                       .sun = {0.8F, 0.76F, 0.68F, 0.5F},
                                       .sky = {0.56F, 0.57F, 0.62F, 1},
                                       .ground = {0.55F, 0.48F, 0.4F, 1},
                                   });
}

void draw_game(struct pf_canvas *canvas, const struct game *game,
               const char *const texts[TEXT_COUNT], double blend) {
    const struct state *state = &game->state;
    const struct pf_vector table = game->settings.table_mm;
    const struct pf_brush overlay = pf_brush_on(canvas, PF_LAYER_OVERLAY);
    struct frame frame = {
        .canvas = canvas,
        .game = game,
        .state = state,
        .texts = texts,
        .ticks = (double)state->tick - 1 + blend,
        .lens = state->sight.lens.width ? state->sight.lens : pf_lens_from_fov(1280, 720, 64),
        .to_desk = pf_pose_invert(&state->sight.ground.pose),
        .screen = pf_brush_at(&overlay, (struct pf_placing){.size = table.x / SCREEN_WIDTH}),
        .screen_height = SCREEN_WIDTH * table.y / table.x,
    };
    frame.seconds = pf_max(frame.ticks, 0) / game->settings.tick_rate;
    pf_canvas_begin(canvas, &(struct pf_scene){.background = pf_tint(0x0b0b10, 1),
                                               .particles = 1024,
                                               .video_time_ns = state->sight.frame_ns});
    place_video(&frame);
    if (state->sight.ground.support > 0) {
        place_camera(&frame);
        draw_objects(&frame);
        draw_cannons(&frame);
        draw_shot(&frame);
        draw_effects(&frame);
        draw_desk(&frame);
    }
    draw_hud(&frame);
    draw_screens(&frame);
    draw_prompts(&frame);
}
