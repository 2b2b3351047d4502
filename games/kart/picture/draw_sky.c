/* The sky, the sun, the clouds and the open sea. They travel with each camera. */
#include "frame.h"

enum { CLOUDS = 17 };

static const double cloud_distance = 4000;
static const double sun_distance = 5500;
/* Radians. It is lower than its light says, or no camera would ever see it. */
static const double sun_rise = 0.21;
static const double sea_level = -0.03; /* just under the shallows, which the land's meshes draw */

/* A card that faces the eye. `size` is half of it, as a share of the distance. */
static struct pf_pose card_in_sky(const struct viewer *viewer, double bearing, double rise,
                                  double distance, struct pf_vector size) {
    const struct pf_vector3 out = raised(pf_polar(bearing, pf_cos(rise)), pf_sin(rise));
    const struct pf_vector3 right = raised(pf_polar(bearing - PF_PI / 2, 1), 0);
    return pf_pose_from_axes(pf_scale3(right, size.x * distance),
                             pf_scale3(pf_cross3(right, out), size.y * distance),
                             pf_scale3(out, -1), pf_advance3(viewer->eye, out, distance));
}

static void draw_cloud(const struct frame *frame, uint32_t pane, uint32_t number) {
    static const float least_radii[] = {0.3F, 0.55F, 0.65F, 0.4F};
    const double high = frame_chance(number, 0);
    const double drift = 0.03 * pf_sin(PF_TURN * (frame->phase + high));
    const double bearing = PF_TURN * (number + 0.6 * frame_chance(number, 1)) / CLOUDS + drift;
    const double rise = number % 2 ? 0.05 + 0.06 * high : 0.16 + 0.17 * high;
    const double size = 0.022 + 0.12 * rise + 0.015 * frame_chance(number, 2);
    struct pf_model model = shown_in(frame_surface(frame, MESH_CARD, MATERIAL_CLOUD), 1U << pane);
    for (uint32_t disc = 0; disc < 4; disc++) {
        model.parameters[disc] = least_radii[disc] + 0.3F * (float)frame_chance(number, 3 + disc);
    }
    model.color.alpha = number % 2 ? 0.8F : 0.97F;
    frame_add(
        frame, model,
        card_in_sky(&frame->viewers[pane], bearing, rise, cloud_distance, pf_xy(2.3 * size, size)));
}

static struct pf_model backdrop(const struct frame *frame, uint32_t mesh, uint32_t pane) {
    struct pf_model model = shown_in(frame_surface(frame, mesh, 0), 1U << pane);
    model.flags |= PF_MODEL_UNLIT;
    return model;
}

void draw_sky(const struct frame *frame) {
    for (uint32_t pane = 0; pane < frame->viewer_count; pane++) {
        const struct viewer *viewer = &frame->viewers[pane];
        const struct pf_pose below = pf_pose_shift(raised(flat(viewer->eye), sea_level));
        frame_add(frame, backdrop(frame, MESH_SKY, pane), below);
        frame_add(frame, backdrop(frame, MESH_FAR_ISLES, pane), below);
        frame_add(frame, shown_in(frame_surface(frame, MESH_SEA, MATERIAL_SEA), 1U << pane), below);
        frame_add(frame, shown_in(frame_surface(frame, MESH_CARD, MATERIAL_SUN), 1U << pane),
                  card_in_sky(viewer, pf_angle(flat(toward_sun)), sun_rise, sun_distance,
                              pf_xy(0.17, 0.17)));
        for (uint32_t number = 0; number < CLOUDS; number++) {
            draw_cloud(frame, pane, number);
        }
    }
}
