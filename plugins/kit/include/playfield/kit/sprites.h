/*
 * Sprites with frame animation, and with position, size, turn and alpha that ease from key to key.
 * All is worked out from a sprite's age, so a game saves only when the sprite was born.
 *
 *     static const struct pf_sheet fire = {.texture = 2, .columns = 4, .rows = 4};
 *     static const struct pf_keyframe swell[] = {
 *         {.size = 0.3, .alpha = 1},
 *         {.seconds = 0.8, .size = 1, .alpha = 0, .easing = PF_EASE_OUT},
 *     };
 *     pf_draw_sprite(&brush, &(struct pf_sprite){
 *         .sheet = &fire, .pose = {place, 0, 120}, .color = white, .seconds = age,
 *         .animation = {.count = 16, .seconds = 0.8}, .keys = swell, .key_count = 2});
 */
#ifndef PLAYFIELD_KIT_SPRITES_H
#define PLAYFIELD_KIT_SPRITES_H

#include <playfield/kit/brush.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A texture of equal frames, numbered row by row. A strip has one row. */
struct pf_sheet {
    uint32_t texture;
    uint32_t columns;
    uint32_t rows;
};

struct pf_animation {
    uint32_t first;
    uint32_t count; /* 0 or 1: a still */
    double seconds; /* for all its frames */
    bool loops;     /* or else it stays on its last frame */
};

enum pf_easing {
    PF_EASE_SMOOTH, /* starts and ends slowly */
    PF_EASE_LINEAR,
    PF_EASE_IN,     /* starts slowly */
    PF_EASE_OUT,    /* ends slowly */
    PF_EASE_SPRING, /* overshoots by a tenth, and comes back */
};

/* How a sprite differs from its pose at one age. */
struct pf_keyframe {
    double seconds;
    struct pf_vector offset; /* turned with the pose */
    double angle;
    double size;           /* a factor */
    double alpha;          /* a factor */
    enum pf_easing easing; /* of the way here from the key before */
};

struct pf_sprite {
    const struct pf_sheet *sheet;
    struct pf_animation animation;
    struct pf_placing pose; /* the size is its width */
    double aspect;          /* its height over its width; 0 is 1, and under 0 mirrors it */
    struct pf_color color;
    bool additive;
    double seconds;                 /* its age */
    const struct pf_keyframe *keys; /* by time; the first holds before it, and the last after */
    uint32_t key_count;
};

/* 0 for `along` up to 0, and 1 from 1 on. */
double pf_eased(enum pf_easing easing, double along);

/* With no keys, it changes nothing. */
struct pf_keyframe pf_keyframe_at(const struct pf_keyframe *keys, uint32_t count, double seconds);
/* Moves, scales and fades all that a brush draws, as a key does a sprite. */
struct pf_brush pf_brush_keyed(const struct pf_brush *brush, struct pf_keyframe key);

uint32_t pf_animation_frame(struct pf_animation animation, double seconds);

void pf_draw_sprite(const struct pf_brush *brush, const struct pf_sprite *sprite);

#ifdef __cplusplus
}
#endif

#endif
