/* Chooses the view, and draws each part. */
#include "frame.h"
#include "rocks.h"

#include <stdlib.h>

struct picture {
    struct rocks rocks;
    bool painted;
};

static const struct {
    double play_zoom; /* out from the rules' view, to show some sky */
    double least_width;
    double side_height; /* of the view that leaves room for a title or results at the left */
    double side_width;
    double side_shift; /* as a share of its width; on a tall screen, of its height */
    double summit_seconds;
} camera = {1.18, 3.6, 4.5, 7.6, 0.2, 1.6};

struct picture *picture_create(void) {
    return calloc(1, sizeof(struct picture));
}

void picture_destroy(struct picture *picture) {
    if (picture) {
        rocks_finish(&picture->rocks);
    }
    free(picture);
}

static bool shows_rock(const struct state *state, uint32_t wall) {
    const uint32_t own = state->stage == STAGE_EDIT ? state->editor.which : state->wall;
    return state->stage == STAGE_PICK || wall == own;
}

bool picture_paint(struct picture *picture, struct pf_canvas *canvas, const struct game *game) {
    picture->painted =
        picture->painted || (paint_land(canvas) && paint_figure(canvas) && paint_props(canvas));
    bool sent = picture->painted;
    for (uint32_t wall = 0; sent && wall < WALLS; wall++) {
        sent = !shows_rock(&game->state, wall) || rocks_need(&picture->rocks, canvas, wall);
    }
    return sent;
}

static struct pose blended_pose(const struct figure *figure, double blend) {
    const struct pose *last = &figure->last_pose;
    struct pose pose = {.chest = pf_between(last->chest, figure->pose.chest, blend),
                        .lean = pf_mix(last->lean, figure->pose.lean, blend)};
    for (uint32_t side = 0; side < HANDS; side++) {
        pose.hands[side] = pf_between(last->hands[side], figure->pose.hands[side], blend);
        pose.feet[side] = pf_between(last->feet[side], figure->pose.feet[side], blend);
    }
    return pose;
}

static struct view choose_view(const struct frame *frame, double blend) {
    const struct state *state = frame->state;
    const double aspect = frame->game->settings.aspect;
    struct view view = {pf_between(state->last_view.center, state->view.center, blend),
                        pf_max(camera.play_zoom * state->view.height, camera.least_width / aspect)};
    if (state->climb.topped_tick) {
        const double age = frame_age(frame, state->climb.topped_tick);
        view.center.y = pf_mix(view.center.y, metres(game_wall(frame->game)->height_mm) + 0.7,
                               pf_ease(0, camera.summit_seconds, age));
    }
    double aside = state->round.phase == PF_PHASE_RESULTS
                       ? pf_ease(0, camera.summit_seconds, frame_phase_seconds(frame))
                       : 0;
    aside = state->climb.by_player ? aside : 1;
    const double side_height =
        pf_max(camera.side_height, aspect > 1 ? camera.side_width / aspect : 0);
    view.height = pf_mix(view.height, pf_max(view.height, side_height), aside);
    if (aspect > 1) {
        const double shifted =
            pf_max(frame->pose.chest.x * 0.25, 0) - camera.side_shift * aspect * view.height;
        view.center.x = pf_mix(view.center.x, shifted, aside);
    } else {
        view.center.y += aside * camera.side_shift * view.height;
    }
    view.center.y = pf_max(view.center.y, 0.37 * view.height);
    return view;
}

static void draw_climb(const struct frame *frame, double blend) {
    const struct outlook outlook = outlook_on(frame, game_wall(frame->game), frame->state->wall,
                                              (struct box){0, 0, 1, 1}, choose_view(frame, blend));
    draw_cliff(&outlook);
    draw_holds(&outlook);
    draw_guides(&outlook);
    draw_dust(&outlook);
    draw_climber(&outlook);
    draw_weather(&outlook);
    draw_hud(&outlook);
    draw_screens(frame);
}

void picture_draw(struct picture *picture, struct pf_canvas *canvas, const struct game *game,
                  const char *const texts[TEXT_COUNT], double blend) {
    const bool painted = picture_paint(picture, canvas, game);
    pf_canvas_begin(canvas,
                    &(struct pf_scene){.background = pf_tint(palette.ink, 1), .particles = 2048});
    if (!painted) {
        return;
    }
    rocks_go_on(&picture->rocks, canvas);
    const double width = pf_max(1000, 562.5 * game->settings.aspect);
    struct frame frame = {
        .canvas = canvas,
        .game = game,
        .state = &game->state,
        .texts = texts,
        .outlines = picture->rocks.outlines,
        .ticks = pf_max((double)game->state.tick - 1 + blend, 0),
        .size = {width, width / game->settings.aspect},
        .screen = pf_brush_on(canvas, PF_LAYER_OVERLAY),
        .pose = blended_pose(&game->state.figure, blend),
    };
    frame.seconds = frame.ticks * game->settings.tick_seconds;
    frame.screen.view = frame_clip(&frame, (struct box){0, 0, 1, 1});
    if (game->state.stage == STAGE_EDIT) {
        draw_workshop(&frame);
    } else if (game->state.stage == STAGE_PICK) {
        draw_cards(&frame);
    } else {
        draw_climb(&frame, blend);
    }
}
