/* What marks an event: a burst of particles, and pieces whose flight follows from its age alone. */
#include "frame.h"

static const double sight_metres = 80;
static const double burst_seconds = 0.4; /* an older effect is not worth showing late */
static const double gravity = 14;

struct show {
    uint32_t rgb;
    uint32_t sparks;
    uint32_t mesh; /* of the pieces */
    uint32_t pieces;
    double size;
    double speed;
    double seconds;
    double carried; /* the share of the kart's velocity that both start with */
};

static const struct show shows[EFFECT_KINDS] = {
    [EFFECT_LANDING] = {0xfff4dc, 40, MESH_BALL + DETAIL_COARSE, 8, 0.17, 3, 0.4, 0.8},
    [EFFECT_BUMP] = {0xffdc2e, 24, MESH_STAR, 3, 0.16, 4, 0.45, 0.9},
    [EFFECT_CRASH] = {0xffdc2e, 40, MESH_STAR, 6, 0.22, 5, 0.6, 0.3},
    [EFFECT_SPLASH] = {0x9fe4ff, 120, MESH_BALL + DETAIL_COARSE, 14, 0.11, 5.5, 0.6, 0.8},
    [EFFECT_PAD] = {0xffb02e, 60, .speed = 4, .seconds = 0.5, .carried = 0.8},
    [EFFECT_CRATE] = {0xf9ae3c, 50, MESH_CUBE, 10, 0.2, 5.5, 0.6, 0.85},
    [EFFECT_JET] = {0x6fd2ff, 60, .speed = 4, .seconds = 0.5, .carried = 0.7},
    [EFFECT_DROP] = {0x6fd2ff, 60, MESH_BALL + DETAIL_COARSE, 8, 0.12, 3, 0.5, 0.3},
    [EFFECT_BURST] = {0x6fd2ff, 200, MESH_BALL + DETAIL_COARSE, 20, 0.17, 6.5, 0.7, 0.5},
    [EFFECT_RESCUE] = {0xc8f2ff, 60, .speed = 4, .seconds = 0.6},
    [EFFECT_FINISH] = {0xffe680, 150, MESH_STAR, 36, 0.17, 9, 1.3, 0.95},
};

static const uint32_t confetti[] = {0xf2543f, 0xffcf33, 0x19a7f0, 0xf58fd0, 0x35c46a};

static void draw_sparks(const struct frame *frame, const struct effect *effect, uint64_t number,
                        bool is_shown) {
    const struct show *show = &shows[effect->kind];
    struct pf_burst burst = {
        .number = (uint32_t)number,
        .view = PF_IN_SPACE,
        .count = is_shown ? (uint32_t)(show->sparks * pf_clamp(effect->strength, 0.3, 1)) : 0,
        .style = {.scatter = (float)show->speed,
                  .radius = 0.5F,
                  .drag = 0.5F,
                  .life_seconds = (float)show->seconds,
                  .birth_size = 0.18F,
                  .death_size = 0.08F,
                  .birth_color = pf_color_hex(show->rgb),
                  .death_color = pf_color_hex(show->rgb),
                  .fall = (float)gravity},
    };
    pf_store3(pf_advance3(pf_xyz(0, 0, 0.6 * show->speed),
                          frame->state->karts[effect->kart].velocity, show->carried),
              burst.style.velocity);
    pf_store3(effect->position, burst.position);
    pf_canvas_burst(frame->canvas, &burst);
}

static void draw_pieces(const struct frame *frame, const struct effect *effect, uint64_t number,
                        double age) {
    const struct show *show = &shows[effect->kind];
    const struct pf_vector3 kart = pf_pose_origin(&frame->poses[effect->kart]);
    /* They keep up with a kart that caused them, or its driver would never see them. */
    const bool is_far = effect->kind == EFFECT_BURST && effect->strength < 1;
    const struct pf_vector3 center =
        pf_between3(effect->position, kart, is_far ? 0 : show->carried);
    const double size = show->size * pf_ease(show->seconds, 0.5 * show->seconds, age) *
                        pf_clamp(effect->strength, 0.5, 1);
    for (uint32_t index = 0; index < show->pieces; index++) {
        const double chance = frame_chance(number, index);
        const struct pf_vector3 way = raised(
            pf_polar(2.4 * index + (double)(number % 7), 0.75 - 0.4 * chance), 0.5 + 0.6 * chance);
        struct pf_vector3 place = pf_advance3(center, way, 0.7 + show->speed * age);
        place.z -= 0.6 + gravity * age * age / 2;
        const uint32_t rgb =
            effect->kind == EFFECT_FINISH ? confetti[index % PF_COUNT(confetti)] : show->rgb;
        struct pf_model model = toon_model(show->mesh, rgb);
        model.glow = 0.8F;
        frame_add(frame, model,
                  pf_pose_then(pf_pose_turn(pf_scale3(way, 8 * age + index)),
                               pf_pose_place(place, 0, size * (0.7 + 0.6 * chance))));
    }
}

void draw_effects(const struct frame *frame) {
    const struct state *state = frame->state;
    const uint64_t count = state->effect_count;
    for (uint64_t index = count > RECENT_EFFECTS ? count - RECENT_EFFECTS : 0; index < count;
         index++) {
        const struct effect *effect = &state->effects[index % RECENT_EFFECTS];
        const double age =
            (double)(state->step - effect->step) / frame->game->step_rate - frame->lag_seconds;
        const bool is_near = frame_panes_near(frame, effect->position, sight_metres) != 0;
        if (frame->look->particles > 0) {
            draw_sparks(frame, effect, index + 1, is_near && age < burst_seconds);
        }
        if (is_near && age >= 0 && age < shows[effect->kind].seconds) {
            draw_pieces(frame, effect, index + 1, age);
        }
    }
}
