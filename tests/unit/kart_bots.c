/* What bots do, and that they finish: on the shipped tracks, and on tracks made by chance. */
#include "tests/unit/kart_rig.h"

#include <stdio.h>
#include <string.h>

static const char straight[] = "course open\nwidth 20\nroad -300 0\nroad 300 0\npalms 0\nrocks 0\n";

/* Runs a whole race. Returns the longest that a kart took to get 3 m past its farthest point. */
static double race(struct rig *rig, uint64_t seed) {
    rig->settings.bots = KARTS;
    rig->settings.seed = seed;
    rig_start(rig);
    const struct state *state = &rig->game->state;
    double marks[KARTS];
    double mark_seconds[KARTS] = {0};
    double longest = 0;
    for (uint32_t number = 0; number < KARTS; number++) {
        marks[number] = state->karts[number].distance;
    }
    while (state->round.phase != PF_PHASE_RESULTS) {
        rig_run(rig, 0.1);
        for (uint32_t number = 0; number < KARTS; number++) {
            if (state->karts[number].distance > marks[number] + 3) {
                marks[number] = state->karts[number].distance;
                mark_seconds[number] = rig_seconds(rig);
            } else if (state->laps[number].finish_ms == 0) {
                longest = pf_max(longest, rig_seconds(rig) - mark_seconds[number]);
            }
        }
    }
    assert_int_equal(rig_count(rig, "finish"), KARTS);
    return longest;
}

static void finish_twenty_seeds(struct rig *rig, const char *name) {
    rig_lay_shipped(rig, name);
    double longest = 0;
    uint32_t rescues = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        longest = pf_max(longest, race(rig, seed));
        rescues += rig_count(rig, "rescue");
        assert_int_equal(rig_count(rig, "lap"), 3 * KARTS);
        assert_true(rig_count(rig, "drift") >= 3 * KARTS && rig_count(rig, "item") >= KARTS);
    }
    print_message("%s: held up for %.1f s at most, with %u rescues\n", name, longest, rescues);
    assert_true(longest < 5);
}

static void eight_bots_finish_palm_bay(void **state) {
    finish_twenty_seeds(*state, "palm-bay.txt");
}

static void eight_bots_finish_high_head(void **state) {
    finish_twenty_seeds(*state, "high-head.txt");
}

static void write_a_track(struct pf_random *random, char *text, size_t capacity) {
    const uint32_t points = 8 + pf_random_below(random, 8);
    const double turning = pf_random_below(random, 2) ? PF_TURN : -PF_TURN;
    size_t used = (size_t)snprintf(text, capacity, "width %u\nriver 0 0 -300 %u\n",
                                   9 + pf_random_below(random, 10), pf_random_below(random, 200));
    for (uint32_t index = 0; index < points; index++) {
        const struct pf_vector at =
            pf_polar(turning * index / points, pf_random_between(random, 70, 150));
        used += (size_t)snprintf(text + used, capacity - used, "road %.0f %.0f %.1f\n", at.x, at.y,
                                 pf_random_between(random, 1, 7));
        static const char *const features[] = {"boost", "jump", "rock", "puddle", "crates"};
        if (index >= 2 && index < 2 + PF_COUNT(features)) {
            used += (size_t)snprintf(text + used, capacity - used, "%s %.0f %.0f\n",
                                     features[index - 2], at.x, at.y);
        }
    }
}

static void bots_finish_tracks_that_nobody_has_seen(void **state) {
    struct rig *rig = *state;
    struct pf_random random = {2026};
    rig->settings.laps = 1;
    for (uint32_t raced = 0, tried = 0; raced < 12; tried++) {
        assert_true(tried < 100);
        char text[2048];
        write_a_track(&random, text, sizeof text);
        struct pf_mistakes mistakes = {0};
        track_destroy(rig->track);
        rig->settings.track = rig->track = track_create(text, strlen(text), &mistakes);
        if (rig->track) {
            for (uint32_t number = 0; number < KARTS; number++) {
                rig->settings.skills[number] = raced % SKILLS;
            }
            race(rig, raced++);
        }
    }
}

static void each_level_is_faster_than_the_last(void **state) {
    struct rig *rig = *state;
    rig_lay_shipped(rig, "palm-bay.txt");
    rig->settings.bots = rig->settings.laps = 1;
    double slower = INFINITY;
    for (enum skill skill = SKILL_EASY; skill < SKILLS; skill++) {
        rig->settings.skills[0] = skill;
        rig_start(rig);
        const double seconds = rig_await(rig, "finish", 90)->event.value;
        assert_true(seconds < 0.96 * slower);
        slower = seconds;
    }
}

static void start_a_bot(struct rig *rig, const char *lines, double speed) {
    char text[256];
    snprintf(text, sizeof text, "%s%s", straight, lines);
    rig_lay(rig, text);
    rig->settings.staging.position_count = 0;
    rig_stage(rig, -45, 0, 0);
    rig->settings.staging.speed = speed;
    rig->settings.bots = 1;
    rig_start(rig);
}

static void a_bot_sees_a_rock_and_passes_it(void **state) {
    struct rig *rig = *state;
    start_a_bot(rig, "rock -15 0 2", 22);
    bool has_seen = false;
    while (kart_position(rig->kart).x < 0) {
        rig_tick(rig);
        for (uint32_t index = 0; index < FEELERS; index++) {
            const struct feeler *feeler = &rig->kart->bot.feelers[index];
            has_seen |= feeler->length < feeler->reach;
        }
        assert_true(kart_speed(rig->kart) > 15);
    }
    assert_true(has_seen);
}

static void a_blocked_bot_reverses(void **state) {
    struct rig *rig = *state;
    start_a_bot(rig, "rock -43.3 1.9 1.5\nrock -43.3 -1.9 1.5", 0);
    double backward = 0;
    while (kart_position(rig->kart).x < -30 && rig_seconds(rig) < 10) {
        rig_tick(rig);
        backward = pf_max(backward, -pf_dot3(rig->kart->velocity, kart_forward(rig->kart)));
    }
    assert_true(backward > 3 && kart_position(rig->kart).x >= -30);
}

static void a_bot_makes_for_a_pad_on_either_side(void **state) {
    struct rig *rig = *state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        const int32_t side = seed % 2 ? 1 : -1;
        rig->settings.seed = seed / 2;
        start_a_bot(rig, side < 0 ? "boost 0 -6" : "boost 0 6", 20);
        rig_run(rig, 2.6);
        assert_true(rig->kart->boost_seconds > 0);
    }
}

static void a_thirsty_bot_makes_for_a_new_puddle(void **state) {
    struct rig *rig = *state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        const int32_t side = seed % 2 ? 1 : -1;
        rig->settings.seed = seed / 2;
        start_a_bot(rig, "", 20);
        rig_tick(rig);
        water_drop(rig->game, pf_xy(0, 6 * side), rig->kart->station);
        rig_run(rig, 3);
        assert_true(rig->kart->tank > 0.1);
    }
}

static double lead_over_a_player_who_stands(struct rig *rig, bool eases_off) {
    rig->settings.bots_ease_off = eases_off;
    rig_join(rig);
    rig_tick(rig);
    rig_drive(rig, 0, 0, 30);
    return rig->game->state.karts[1].distance - rig->kart->distance;
}

static void bots_ease_off_for_a_player_far_behind(void **state) {
    struct rig *rig = *state;
    rig_lay_shipped(rig, "palm-bay.txt");
    rig->settings.bots = 1;
    const double racing = lead_over_a_player_who_stands(rig, false);
    assert_true(lead_over_a_player_who_stands(rig, true) < 0.7 * racing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(eight_bots_finish_palm_bay),
        RIG_TEST(eight_bots_finish_high_head),
        RIG_TEST(bots_finish_tracks_that_nobody_has_seen),
        RIG_TEST(each_level_is_faster_than_the_last),
        RIG_TEST(a_bot_sees_a_rock_and_passes_it),
        RIG_TEST(a_blocked_bot_reverses),
        RIG_TEST(a_bot_makes_for_a_pad_on_either_side),
        RIG_TEST(a_thirsty_bot_makes_for_a_new_puddle),
        RIG_TEST(bots_ease_off_for_a_player_far_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
