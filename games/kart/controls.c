/* What a pad's buttons do. The stick alone can do all the driving, as the arrow keys do. */
#include "parts.h"

static const uint32_t throttle_buttons = 1U << PF_BUTTON_A | 1U << PF_BUTTON_RIGHT_TRIGGER;
static const uint32_t brake_buttons = 1U << PF_BUTTON_B | 1U << PF_BUTTON_LEFT_TRIGGER;
static const uint32_t item_buttons = 1U << PF_BUTTON_X | 1U << PF_BUTTON_RIGHT_SHOULDER;
static const uint32_t camera_buttons = 1U << PF_BUTTON_Y;
static const uint32_t rear_view_buttons = 1U << PF_BUTTON_LEFT_SHOULDER;

/* A thumb that steers hard may stray this far up or down. A diagonal of keys goes farther. */
static const double firm_tilt = 0.62;

/* Stretches the stick's circle to a square, so that a diagonal steers as hard as a side. */
static double steer_of(struct pf_vector stick) {
    const double larger = pf_max(fabs(stick.x), fabs(stick.y));
    return larger > 0 ? pf_clamp(-stick.x * pf_length(stick) / larger, -1, 1) : 0;
}

void controls_apply(struct game *game, uint32_t seat, const struct pf_controls *controls) {
    struct kart *kart = &game->state.karts[seat];
    const uint32_t pressed = game->state.seats.seated_ticks[seat] > 0 ? controls->pressed : 0;
    if (pressed & camera_buttons) {
        kart->cameras.view = kart->cameras.view == VIEW_CHASE ? VIEW_BONNET : VIEW_CHASE;
    }
    kart->input = (struct input){
        .steer = steer_of(controls->stick),
        .throttle = controls->held & throttle_buttons || controls->stick.y < -firm_tilt ||
                    game->settings.auto_throttle[seat],
        .brake = controls->held & brake_buttons || controls->stick.y > firm_tilt,
        .use_item = (pressed & item_buttons) != 0,
        .look_back = (controls->held & rear_view_buttons) != 0,
    };
}
