/* What shows for a moment where something happened. particles.c adds the sparks. */
#include "frame.h"

static const double longest_seconds = 1.4;

/* One effect in this frame. The brushes' (0, 0) is where it happened. */
struct moment {
    const struct frame *frame;
    const struct effect *effect;
    struct pf_vector place;
    double age;
    struct pf_color own;
    struct pf_brush world;
    struct pf_brush overlay;
};

static const struct pf_vector middle = {0, 0};

static void draw_flare(const struct moment *moment, double width, struct pf_color color) {
    static const struct pf_keyframe keys[] = {
        {.size = 0.6, .alpha = 1},
        {.seconds = 0.08, .size = 1, .alpha = 1, .easing = PF_EASE_OUT},
        {.seconds = 0.45, .angle = 0.5, .size = 0.3, .alpha = 0, .easing = PF_EASE_LINEAR},
    };
    const struct pf_placing pose = {middle, moment->effect->angle, width};
    struct pf_sprite flare = still(&sheets.lights, LIGHT_FLARE, pose, pf_whiten(color, 0.3));
    flare.additive = true;
    flare.seconds = moment->age;
    flare.keys = keys;
    flare.key_count = PF_COUNT(keys);
    pf_draw_sprite(&moment->world, &flare);
}

static void draw_wave(const struct moment *moment, double from, double to, struct pf_color color) {
    const double along = pf_min(moment->age / 0.7, 1);
    const double left = (1 - along) * (1 - along);
    const struct pf_pen ring = {pf_whiten(pf_color_fade(color, (float)left), 0.4 * left),
                                0.8 + 3 * left, 7, false};
    pf_draw_circle(&moment->world, ring, middle, pf_mix(from, to, pf_eased(PF_EASE_OUT, along)));
}

/* It lies under the hulls, and is dimmed since bloom adds to it. Small ones brighten large ones. */
static void draw_explosion(const struct moment *moment, double radius, double seconds) {
    const struct pf_keyframe keys[] = {
        {.size = 0.8, .alpha = 1},
        {.seconds = 0.7 * seconds, .angle = 0.1, .size = 1, .alpha = 1, .easing = PF_EASE_OUT},
        {.seconds = seconds, .angle = 0.13, .size = 1.05, .alpha = 0, .easing = PF_EASE_LINEAR},
    };
    const struct pf_sprite fire = {
        .sheet = &sheets.explosion,
        .animation = {.count = sheet_frames(&sheets.explosion), .seconds = seconds},
        /* The place turns it, so that no two look alike. */
        .pose = {middle, moment->place.x + moment->place.y, 2 * radius},
        .color = pf_tint(0xe0ccd4, 1),
        .additive = moment->effect->kind == EFFECT_HIT,
        .seconds = moment->age,
        .keys = keys,
        .key_count = PF_COUNT(keys),
    };
    pf_draw_sprite(&moment->world, &fire);
}

/* Tufts of wool, or shards of hull, that tumble outward. */
static void draw_debris(const struct moment *moment, double reach, bool wool) {
    enum { PIECES = 11 };
    static const struct pf_point shard[] = {{1, 0}, {-0.6F, 0.5F}, {-0.4F, -0.4F}};
    struct pf_random random = {(uint64_t)(int64_t)(moment->place.x * moment->place.y)};
    for (int piece = 0; piece < PIECES; piece++) {
        const double angle =
            PF_TURN * ((float)piece + pf_random_between(&random, 0, 0.8F)) / PIECES;
        const struct pf_vector end =
            pf_polar(angle, reach * pf_random_between(&random, 0.5F, 1.1F));
        const double spin = pf_random_between(&random, -6, 6);
        const struct pf_keyframe keys[] = {
            {.size = 0.6, .alpha = 1},
            {0.9, end, spin, 1, 1, PF_EASE_OUT},
            {longest_seconds, pf_scale(end, 1.04), 1.1 * spin, 0.4, 0, PF_EASE_IN},
        };
        const struct pf_brush brush =
            pf_brush_keyed(&moment->overlay, pf_keyframe_at(keys, PF_COUNT(keys), moment->age));
        const double size = pf_random_between(&random, 0.6F, 1);
        if (wool) {
            draw_light(&brush, LIGHT_WOOL, (struct pf_placing){middle, 0, 19 * size},
                       pf_tint(palette.white, 1));
        } else {
            const struct pf_pen pen = {pf_whiten(moment->own, 1 - size), .opaque = true};
            pf_draw_path(&brush, pen, PF_SHAPE_POLYGON,
                         (struct pf_placing){middle, angle, 9 * size}, shard, PF_COUNT(shard));
        }
    }
}

/* A brush that rises from the place and fades, upright for the seat. */
static struct pf_brush rising(const struct moment *moment, double width) {
    static const struct pf_keyframe keys[] = {
        {.offset = {0, 22}, .size = 0.5, .alpha = 0},
        {.seconds = 0.3, .size = 1, .alpha = 1, .easing = PF_EASE_SPRING},
        {.seconds = 0.9, .offset = {0, -6}, .size = 1, .alpha = 1, .easing = PF_EASE_LINEAR},
        {.seconds = 1.2, .offset = {0, -14}, .size = 1, .alpha = 0, .easing = PF_EASE_IN},
    };
    const uint32_t seat = moment->effect->seat;
    const struct pf_vector up =
        pf_side_turn(moment->frame->game->settings.sides[seat], pf_xy(0, -46));
    const struct pf_brush brush =
        frame_caption(moment->frame, seat, pf_add(moment->place, up), pf_xy(width, 40));
    return pf_brush_keyed(&brush, pf_keyframe_at(keys, PF_COUNT(keys), moment->age));
}

static void draw_point_won(const struct moment *moment) {
    draw_wave(moment, tuning.checkpoint_radius_mm, 84, moment->own);
    draw_flare(moment, 120, pf_tint(palette.checkpoint, 1));
    if (!frame_has_track(moment->frame)) {
        const struct pf_brush brush = rising(moment, 40);
        pf_draw_neon(&brush, (struct pf_label){.height = 20, .color = moment->own}, "+1");
    }
}

/* A player is told what it was. */
static void draw_taking(const struct moment *moment, uint32_t item) {
    const struct pf_color color = pf_tint(palette.items[item], 1);
    draw_wave(moment, tuning.pickup_radius_mm, 56, color);
    if (frame_has_player(moment->frame, moment->effect->seat) && !frame_has_track(moment->frame)) {
        const struct pf_brush brush = rising(moment, 130);
        const struct pf_label label = {
            .height = 15, .most_width = 130, .color = pf_whiten(color, 0.55)};
        pf_draw_text(&brush, label, item_name(moment->frame, item));
    }
}

static void draw_moment(const struct moment *moment) {
    const struct effect *effect = moment->effect;
    switch (effect->kind) {
    case EFFECT_CHECKPOINT:
        draw_point_won(moment);
        break;
    case EFFECT_PICKUP:
    case EFFECT_TURBO:
        draw_taking(moment, effect->kind == EFFECT_TURBO ? ITEM_TURBO : effect->item);
        break;
    case EFFECT_JOIN:
    case EFFECT_RESPAWN:
        draw_wave(moment, tuning.vehicle_radius_mm, 100, moment->own);
        draw_flare(moment, 150, moment->own);
        break;
    case EFFECT_HIT:
        draw_explosion(moment, 38, 0.55);
        break;
    case EFFECT_BLAST:
        draw_explosion(moment, tuning.blast_radius_mm, 1);
        draw_wave(moment, 20, 1.25 * tuning.blast_radius_mm, moment->own);
        draw_debris(moment, 1.15 * tuning.blast_radius_mm, true);
        break;
    case EFFECT_WRECK:
        draw_explosion(moment, 84, 0.9);
        draw_wave(moment, 20, 120, moment->own);
        draw_debris(moment, 105, false);
        break;
    case EFFECT_HOP:
        break;
    default:
        draw_flare(moment, 34 + 50 * effect->strength, moment->own);
    }
}

void draw_effects(const struct frame *frame) {
    for (uint32_t index = 0; index < RECENT_EFFECTS; index++) {
        const struct effect *effect = &frame->state->effects[index];
        const double age = frame_since(frame, effect->step);
        if (age >= longest_seconds) {
            continue;
        }
        const struct pf_placing pose = {{effect->position.x, effect->position.y}, 0, 1};
        draw_moment(&(struct moment){
            .frame = frame,
            .effect = effect,
            .place = pose.position,
            .age = age,
            .own = pf_tint(palette.seats[effect->seat], 1),
            .world = pf_brush_at(&frame->world, pose),
            .overlay = pf_brush_at(&frame->overlay, pose),
        });
    }
}
