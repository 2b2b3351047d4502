/* A cannon kicks when it fires, watches the shot, and falls apart life by life. */
#include "frame.h"

static const double plinth_mm = 2.5;
/* The meshes are built for a plinth of 36 mm. */
static const double figure_scale = 1.22;
static const struct pf_vector3 trunnion = {0, 0, 27};

struct figure {
    uint32_t seat;
    uint32_t wounds; /* 0, 1 when hurt, 2 on its last life, 3 as a wreck */
    double recoil;   /* 0..1 */
    double shock;    /* 0..1, after a hit */
    double collapse; /* 0..1, of a wreck */
    bool aiming;
    struct pf_pose carriage;
    struct pf_pose barrel;
};

static struct pf_pose turned(double x, double y, double z) {
    return pf_pose_turn(pf_xyz(x, y, z));
}

static uint32_t wounds_of(const struct frame *frame, uint32_t seat) {
    const uint32_t lives = frame->state->cannons[seat].lives;
    if (lives == frame->game->settings.lives[seat]) {
        return 0;
    }
    return lives < 2 ? 3 - lives : 1;
}

static struct figure pose_figure(const struct frame *frame, uint32_t seat) {
    const struct state *state = frame->state;
    const struct cannon *cannon = &state->cannons[seat];
    const double fired = frame_age(frame, cannon->fired_tick);
    const double hit = frame_age(frame, cannon->hit_tick);
    struct figure figure = {
        .seat = seat,
        .wounds = wounds_of(frame, seat),
        .recoil = pf_ease(0, 0.05, fired) * pf_ease(0.7, 0.1, fired),
        .shock = pf_ease(0.9, 0, hit),
        .collapse = cannon->lives ? 0 : pf_ease(0.1, 0.7, hit),
        .aiming =
            game_playing(frame->game) && state->turn.seat == seat && state->turn.step == STEP_AIM,
    };
    const bool cheers =
        state->round.phase == PF_PHASE_RESULTS && pf_round_leader(&state->round) == (int32_t)seat;
    const double hop =
        cheers ? 14 * fabs(pf_sin(5 * frame->seconds)) : 26 * pf_sin(PF_PI * pf_min(hit / 0.45, 1));
    const double list = figure.wounds == 2 ? 0.16 : 0;
    const double roll = list + 0.35 * figure.shock * pf_sin(17 * pf_min(hit, 1));
    const struct pf_vector3 shift = {-13 * figure.recoil, 0, plinth_mm + hop - 5 * figure.collapse};
    figure.carriage = pf_pose_then(
        pf_pose_then(turned(roll, -0.16 * figure.recoil, 0), pf_pose_shift(shift)),
        pf_pose_place(above(cannon->spot.position, 0), cannon_aim(cannon), figure_scale));

    const double breath = figure.wounds < 3 ? 0.02 * pf_sin(3 * frame->seconds + seat) : 0;
    const double bulge = 1 + 0.22 * figure.recoil + breath;
    const double pitch = -0.06 - 0.25 * figure.recoil + 0.5 * figure.collapse - 0.4 * cheers;
    figure.barrel = pf_pose_then(pf_pose_then(pf_pose_scale(pf_xyz(1 / bulge, bulge, bulge)),
                                              turned(0, pitch, 0.5 * figure.collapse)),
                                 pf_pose_then(pf_pose_shift(trunnion), figure.carriage));
    return figure;
}

static struct pf_model painted(uint32_t mesh, struct pf_color color, float shine) {
    return (struct pf_model){mesh, .color = color, .shine = shine};
}

static void draw_wheels(const struct frame *frame, const struct figure *figure,
                        struct pf_color soot) {
    const double trim = frame->state->cannons[figure->seat].trim;
    for (int side = -1; side <= 1; side += 2) {
        const double loose = figure->wounds == 2 && side < 0 ? 0.45 : 0;
        const double fall = pf_max(loose, 0.93 * PF_PI / 2 * figure->collapse);
        const struct pf_vector3 hub = {0, side * (23 + 14 * pf_sin(fall)),
                                       AXLE_HEIGHT_MM - 1.5 - 8 * figure->collapse};
        const struct pf_pose spun = turned(0, 0, 0.8 * figure->recoil + 1.3 * side * trim);
        const struct pf_pose upright = pf_pose_then(spun, turned(PF_PI / 2 - side * fall, 0, 0));
        frame_model(frame, painted(MESH_WHEEL, soot, 0.2F),
                    pf_pose_then(upright, pf_pose_then(pf_pose_shift(hub), figure->carriage)));
    }
}

/* At the shot while one flies, and otherwise mostly toward the camera. */
static struct pf_vector3 gaze_of(const struct frame *frame, const struct figure *figure,
                                 struct pf_vector3 eye) {
    const struct turn *turn = &frame->state->turn;
    struct pf_vector3 interest = pf_pose_axis(&figure->barrel, 0);
    if (figure->shock > 0) {
        interest = above(pf_polar(14 * frame->seconds + eye.x, 1), 0);
    } else if (game_playing(frame->game) && turn->step == STEP_FLIGHT) {
        struct pf_vector shot;
        path_locate(&turn->path, turn->flown, &shot);
        interest = pf_direction3(pf_subtract3(above(shot, eye.z), eye));
    }
    const struct pf_vector3 out = pf_direction3(pf_subtract3(pf_pose_origin(&frame->to_desk), eye));
    return pf_direction3(pf_advance3(out, interest, 0.75));
}

static void draw_cross(const struct frame *frame, struct pf_vector3 center) {
    const struct pf_vector3 right = pf_pose_axis(&frame->to_desk, 0);
    const struct pf_vector3 middle = pf_advance3(center, pf_pose_axis(&frame->to_desk, 2), -9);
    for (int side = -1; side <= 1; side += 2) {
        const struct pf_vector3 arm = pf_advance3(pf_pose_axis(&frame->to_desk, 1), right, side);
        frame_rod(frame, pf_tint(palette.iron, 1), pf_advance3(middle, arm, -3.2),
                  pf_advance3(middle, arm, 3.2), 2);
    }
}

static void draw_eyes(const struct frame *frame, const struct figure *figure,
                      struct pf_color paint) {
    const bool blinks = fmod(frame->seconds + 1.7 * figure->seat, 3.9) < 0.13;
    const bool shut = figure->wounds < 3 && (blinks || figure->recoil > 0.6);
    for (int side = -1; side <= 1; side += 2) {
        const struct pf_vector3 eye = pf_pose_apply(&figure->barrel, pf_xyz(3, 6.6 * side, 16));
        const double radius = 8.4 + 1.5 * figure->shock;
        struct pf_model white = painted(MESH_BALL, shut ? paint : pf_tint(palette.white, 1), 0.4F);
        white.glow = shut ? 0 : 0.45F;
        frame_model(frame, white, pf_pose_place(eye, 0, radius));
        if (figure->wounds == 3) {
            draw_cross(frame, eye);
        } else if (!shut) {
            const struct pf_vector3 pupil =
                pf_advance3(eye, gaze_of(frame, figure, eye), radius - 2.4);
            frame_model(frame, painted(MESH_BALL, pf_tint(palette.iron, 1), 0.8F),
                        pf_pose_place(pupil, 0, 4));
        }
        /* Brows frown to aim, and rise with worry. */
        const double frown = figure->aiming ? 2.5 : -1.2 * figure->wounds;
        frame_rod(frame, pf_tint(palette.iron, 1),
                  pf_pose_apply(&figure->barrel, pf_xyz(10 - frown, 1.5 * side, 23)),
                  pf_pose_apply(&figure->barrel, pf_xyz(10 + frown / 2, 12 * side, 23)), 3.4);
    }
}

static void draw_smoulder(const struct frame *frame, const struct figure *figure) {
    const uint32_t count = figure->wounds * 3;
    const struct pf_vector3 source = pf_pose_apply(&figure->barrel, pf_xyz(-14, 0, 14));
    for (uint32_t index = 0; index < count; index++) {
        const double age = fmod(0.45 * frame->seconds + (double)index / count, 1);
        const struct pf_vector3 drift = {22 * age + 6 * pf_sin(5 * age + 2.4 * index), 10 * age,
                                         80 * age};
        const double alpha = (0.5 + 0.15 * figure->wounds) * pf_ease(0, 0.15, age) * (1 - age);
        frame_puff(frame, pf_tint(figure->wounds > 1 ? 0x1c1a1c : 0x77757a, alpha),
                   PF_MODEL_BLENDED, pf_add3(source, drift), 7 + (8 + 4 * figure->wounds) * age);
    }
}

static void draw_flames(const struct frame *frame, const struct figure *figure) {
    struct pf_emitter emitter = {
        .id = 1 + figure->seat,
        .view = PF_IN_SPACE,
        .rate = figure->wounds == 3 ? 50 : 40,
        .style = {.velocity = {0, 0, 40},
                  .scatter = 55,
                  .life_seconds = 0.3F,
                  .birth_size = 3,
                  .death_size = 1,
                  .birth_color = pf_tint(0xffe9a0, 1),
                  .death_color = pf_tint(0xff5a14, 1)},
    };
    if (figure->wounds == 3) {
        emitter.style.scatter = 14;
        emitter.style.radius = 9;
        emitter.style.life_seconds = 0.8F;
        emitter.style.birth_size = 13;
        emitter.style.birth_color = pf_tint(0xff8a1e, 0.8);
    }
    const struct pf_vector3 place = figure->wounds == 3 ? pf_xyz(-14, 0, 12) : pf_xyz(-31, 3, 23);
    pf_store3(pf_pose_apply(&figure->barrel, place), emitter.position);
    pf_canvas_emitter(frame->canvas, &emitter);
}

/* Its rim is the circle that shots strike. */
static void draw_plinth(const struct frame *frame, const struct figure *figure) {
    const struct pf_vector center = frame->state->cannons[figure->seat].spot.position;
    const struct pf_color color = pf_tint(palette.seats[figure->seat], 1);
    const double radius = tuning.cannon_radius_mm;
    frame_model(frame, painted(MESH_CYLINDER, pf_color_mix(color, pf_tint(0xf2ead8, 1), 0.6F), 0),
                pf_pose_then(pf_pose_scale(pf_xyz(2 * radius, 2 * radius, plinth_mm)),
                             pf_pose_shift(above(center, 0))));
    frame_ring(frame, color, above(center, plinth_mm + 0.3), radius);
    if (figure->aiming) {
        const double swell = fmod(0.8 * frame->seconds, 1);
        frame_ring(frame, pf_color_fade(color, (float)(0.99 - 0.99 * swell)), above(center, 0.6),
                   radius + 26 * swell);
    }
}

static void draw_cannon(const struct frame *frame, uint32_t seat) {
    const struct figure figure = pose_figure(frame, seat);
    const struct pf_color soot = pf_darken(pf_tint(palette.white, 1), 0.17 * figure.wounds);
    const struct pf_color paint = pf_whiten(
        pf_darken(pf_tint(palette.seats[seat], 1), 0.19 * figure.wounds), 0.7 * figure.shock);
    draw_plinth(frame, &figure);
    frame_model(frame, painted(MESH_CARRIAGE, soot, 0.1F), figure.carriage);
    draw_wheels(frame, &figure, soot);
    frame_model(frame, painted(MESH_BARREL, paint, 0.7F), figure.barrel);
    frame_model(frame, painted(MESH_BANDS, soot, 0.9F), figure.barrel);
    draw_eyes(frame, &figure, paint);
    if (figure.wounds >= 1) {
        frame_model(frame, painted(MESH_PLASTER, pf_tint(palette.white, 1), 0), figure.barrel);
    }
    if (figure.wounds >= 2) {
        const struct pf_color ember = pf_color_mix(pf_tint(0xff7a14, 1), pf_tint(0xffe07a, 1),
                                                   (float)(0.5 + 0.5 * pf_sin(4 * frame->seconds)));
        frame_model(frame, (struct pf_model){MESH_CRACKS, .flags = PF_MODEL_UNLIT, .color = ember},
                    figure.barrel);
    }
    draw_smoulder(frame, &figure);
    if (figure.aiming || figure.wounds == 3) {
        draw_flames(frame, &figure);
    }
}

void draw_cannons(struct frame *frame) {
    for (uint32_t seat = 0; seat < CANNONS; seat++) {
        if (frame->state->sight.cards[ROLE_CANNON + seat].placed) {
            draw_cannon(frame, seat);
            frame_needs_desk(frame, frame->state->cannons[seat].spot.position, 80);
        }
    }
}
