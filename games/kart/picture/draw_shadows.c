/* The shadows of what moves. Each is a card that touches the ground, and fades with height. */
#include "frame.h"

static const double sight_metres = 110;
static const double lift = 0.06;
static const double kart_reach = 1.75; /* from the middle of its card to an edge */

/* `thing` is where the shadow would lie if the thing stood on the ground. */
static void draw_shadow(const struct frame *frame, struct pf_model model, struct pf_vector3 thing,
                        struct pf_vector3 forward, double reach) {
    const double height =
        pf_max(thing.z - pf_max(track_ground(frame->track, flat(thing)).height, 0), 0);
    /* It falls less far than it should, since it shows a player where the kart will land. */
    const struct pf_vector place = pf_advance(flat(thing), shadow_fall(), 0.4 * height);
    const struct ground ground = track_ground(frame->track, place);
    const struct pf_vector3 up = ground.height > 0 ? ground.normal : pf_xyz(0, 0, 1);
    const struct pf_vector3 x = pf_scale3(pf_across3(up, forward), reach);
    model.color.alpha = (float)pf_ease(14, 0, height);
    frame_add(
        frame, shown_in(model, frame_panes_near(frame, thing, sight_metres)),
        pf_pose_from_axes(x, pf_cross3(up, x), up, raised(place, pf_max(ground.height, 0) + lift)));
}

void draw_round_shadow(const struct frame *frame, struct pf_vector3 center, double radius) {
    draw_shadow(frame, frame_surface(frame, MESH_CARD, MATERIAL_SHADE), center, pf_xyz(1, 0, 0),
                radius);
}

void draw_kart_shadow(const struct frame *frame, const struct pf_pose *pose) {
    const struct pf_vector3 forward = pf_pose_axis(pose, 0);
    const struct pf_vector nose = pf_direction(flat(forward));
    struct pf_model model = frame_surface(frame, MESH_CARD, MATERIAL_KART_SHADE);
    pf_store3(pf_xyz(pf_dot(nose, shadow_fall()), pf_cross(nose, shadow_fall()), kart_reach),
              model.parameters);
    draw_shadow(frame, model, pf_subtract3(pf_pose_origin(pose), pf_xyz(0, 0, RIDE_HEIGHT)),
                forward, kart_reach);
}
