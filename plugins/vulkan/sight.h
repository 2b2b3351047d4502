/* What one camera sees, and how the shaders are told. It knows nothing of Vulkan. */
#ifndef VULKAN_SIGHT_H
#define VULKAN_SIGHT_H

#include <playfield/kit/geometry.h>
#include <playfield/space.h>

#include "geometry.h"

enum { SHADOW_MAP_SIDE = 1024 };

/* PfSight of <playfield/material.glsl>. */
struct lighting {
    float eye[4];
    float toward_sun[4];
    float up[4];
    struct pf_color sun;
    struct pf_color sky;
    struct pf_color ground;
    struct pf_color fog;
    float fog_reach[4];
    float to_shadow_map[3][4];
    float shadow[4];
};

/* shaders/optics.glsl says what these mean. */
struct optics {
    float to_camera[3][4];
    float scale_and_center[4];
    float distortion[PF_LENS_TERMS];
    float limits[4];
};

struct ball {
    float center[3];
    float radius;
};

/* A box along a mesh's own axes. */
struct crate {
    float low[3];
    float high[3];
};

enum { CRATE_CORNERS = 8 };

struct corners {
    float at[CRATE_CORNERS][3];
};

struct sight {
    struct lighting lighting;
    struct optics optics;
    uint32_t number; /* of its camera */
    struct pixel_rect clip;
    bool mirrors;
    bool distorts;
    float farthest;
    struct pf_box rays;       /* holds all that it sees, before the distortion */
    struct pf_lens to_target; /* from those rays to its pixels */
    struct ball shadows;
};

/* False if none of its viewport is on the target. */
bool sight_init(struct sight *sight, const struct pf_camera *camera, const struct pf_light *light,
                uint32_t width, uint32_t height);

struct ball crate_ball(const struct crate *crate, const float transform[12]);
struct corners crate_corners(const struct crate *crate, const float transform[12]);

/* Whether a transform turns things inside out. */
bool transform_mirrors(const float transform[12]);

/* Whether any of a ball may show, and how far ahead its centre is. */
bool sight_sees(const struct sight *sight, struct ball ball, float *depth);

/* Whether a ball's shadow may fall where the sight has shadows. */
bool sight_is_shaded_by(const struct sight *sight, struct ball ball);

/* Pixels that hold all that it sees between these corners. */
struct pixel_rect sight_pixels(const struct sight *sight, const struct corners *corners);

/* The height of the lowest corner, along the light's `up`. */
float sight_lowest(const struct sight *sight, const struct corners *corners);

/* Pixels that hold their shadow, down to the height `floor`. */
struct pixel_rect sight_shadow_pixels(const struct sight *sight, const struct corners *corners,
                                      float floor);

#endif
