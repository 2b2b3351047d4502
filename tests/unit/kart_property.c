/* An hour of random input, on four pads and among four bots. */
#include "tests/unit/kart_rig.h"

static void assert_above_ground(const struct track *track, struct pf_vector3 point) {
    assert_true(point.z > track_ground(track, flat(point)).height);
}

static void assert_sound(const struct track *track, const struct kart *kart) {
    const struct island *island = &track->island;
    const struct pf_vector3 position = kart_position(kart);
    const struct pf_vector within = pf_subtract(flat(position), island->origin);
    assert_true(within.x > 0 && within.x < island->columns);
    assert_true(within.y > 0 && within.y < island->rows && position.z < 100);
    assert_above_ground(track, position);
    assert_true(isfinite(pf_length3(kart->velocity) + pf_length3(kart->spin) + kart->distance));
    assert_near(pf_length3(kart_forward(kart)), 1, 1e-6);
    assert_true(kart->tank >= 0 && kart->tank <= 1);
    const struct shot *shots[] = {&kart->cameras.ahead, &kart->cameras.behind};
    for (size_t index = 0; index < PF_COUNT(shots); index++) {
        const struct shot *shot = shots[index];
        assert_above_ground(track, shot->eye);
        assert_true(shot->eye.z > 0 && shot->eye.z > position.z);
        const struct pf_vector3 gaze = pf_direction3(pf_subtract3(shot->target, shot->eye));
        assert_true(pf_length3(pf_cross3(gaze, shot->up)) > 0.1);
    }
}

static void press_at_random(struct rig *rig, struct pf_random *random) {
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (pf_random_below(random, 4 << 2 * seat) == 0) {
            const uint32_t noise = (uint32_t)pf_random_bits(random);
            const uint32_t buttons = noise & (uint32_t)pf_random_bits(random) & 0x7fff;
            const double steer = pf_random_between(random, -1, 1);
            rig_hold(rig, seat, buttons | (noise % 5 ? THROTTLE : 0), steer * fabs(steer));
        }
    }
}

static void play_half_an_hour(struct rig *rig, const char *name) {
    struct pf_random random = {7};
    rig_lay_shipped(rig, name);
    rig->settings.tick_rate = 60;
    rig->settings.bots = KARTS;
    rig->settings.times.countdown_seconds = 3;
    rig_start(rig);
    while (rig_seconds(rig) < 1800) {
        press_at_random(rig, &random);
        rig_tick(rig);
        for (uint32_t number = 0; number < KARTS; number++) {
            assert_sound(rig->track, &rig->game->state.karts[number]);
        }
    }
    assert_true(rig_count(rig, "rescue") > 20 && rig_count(rig, "round-end") > 3);
}

static void random_input_breaks_nothing(void **state) {
    play_half_an_hour(*state, "palm-bay.txt");
    play_half_an_hour(*state, "high-head.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(random_input_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
