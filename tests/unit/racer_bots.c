/* Bots among objects. An argument gives more seeds. */
#include "racer_stage.h"
#include "unit.h"

enum { ROUND_SECONDS = 180, STUCK_SECONDS = 5 };

static uint64_t seed_count = 100;

/* Gives the longest that each vehicle stayed within two radii of one place, wrecked or not. */
static void play(struct game *game, double longest_stays[PF_SEATS]) {
    struct pf_vector anchors[PF_SEATS] = {0};
    double stays[PF_SEATS] = {0};
    for (uint32_t tick = 0; tick < ROUND_SECONDS * game->settings.tick_rate; tick++) {
        game_tick(game);
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            const struct pf_vector position = game->state.bodies[seat].position;
            stays[seat] += 1 / game->settings.tick_rate;
            if (pf_distance(position, anchors[seat]) > 2 * tuning.vehicle_radius_mm) {
                anchors[seat] = position;
                stays[seat] = 0;
            }
            longest_stays[seat] = pf_max(longest_stays[seat], stays[seat]);
        }
    }
}

static void among_random_objects_all_score_and_none_sticks(void **unused) {
    (void)unused;
    static const double rates[] = {120, 30, 100, 60, 144};
    static struct layout layout;
    double longest_stay = 0;
    double lowest_score = INFINITY;
    for (uint64_t seed = 0; seed < seed_count; seed++) {
        struct pf_random random = {seed};
        struct settings settings = stage_exhibit(seed);
        settings.tick_rate = rates[seed % 5];
        settings.table_mm.y = seed % 2 ? 750 : 562.5;
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            settings.skills[seat] = pf_random_below(&random, SKILLS);
        }
        struct game *game = stage_game(&settings);
        layout = (struct layout){.size = game->arena.size};
        while (layout.count < 4 + seed % 13) {
            layout_household(&layout, &random);
        }
        stage_outlines(game, &layout, 0);
        double stays[PF_SEATS] = {0};
        play(game, stays);
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            const int32_t score = game->state.round.scores[seat];
            if (score == 0 || stays[seat] >= STUCK_SECONDS) {
                fail_msg("seed %u, seat %u: scored %d, stuck for %.1f s", (unsigned)seed, seat,
                         score, stays[seat]);
            }
            longest_stay = pf_max(longest_stay, stays[seat]);
            lowest_score = pf_min(lowest_score, score);
        }
        game_destroy(game);
    }
    print_message("# the lowest score was %.0f, and the longest stay %.1f s\n", lowest_score,
                  longest_stay);
}

static struct game *one_bot(struct pf_vector start, struct pf_vector goal_units) {
    struct settings settings = stage_solo(start, pf_xy(0, 0));
    settings.bots = 1;
    settings.checkpoints = 1;
    settings.start_checkpoint_count = 1;
    settings.start_checkpoints[0] = goal_units;
    return stage_game(&settings);
}

static void a_bot_backs_out_of_a_dead_end_and_through_a_slalom(void **unused) {
    (void)unused;
    struct game *game = one_bot(pf_xy(300, 280), pf_xy(0.9, 0.5));
    struct layout layout = {.size = game->arena.size};
    layout_box(&layout, 150, 200, 350, 210);
    layout_box(&layout, 150, 350, 350, 360);
    layout_box(&layout, 340, 200, 350, 360);
    layout_box(&layout, 500, 0, 505, 500);
    layout_box(&layout, 620, 62, 625, 600);
    stage_outlines(game, &layout, 0);
    for (uint32_t tick = 0; tick < 12 * 120 && game->state.round.scores[0] == 0; tick++) {
        game_tick(game);
    }
    assert_int_equal(game->state.round.scores[0], 1);
    assert_true(game->state.bodies[0].position.x > 850);
    game_destroy(game);
}

static void a_checkpoint_that_is_walled_off_comes_back_within_reach(void **unused) {
    (void)unused;
    struct game *game = one_bot(pf_xy(200, 280), pf_xy(0.9, 0.5));
    struct layout layout = {.size = game->arena.size};
    layout_box(&layout, 700, -10, 705, 600);
    stage_outlines(game, &layout, 0);
    assert_int_equal(stage_run(game, tuning.checkpoint_stay_seconds, "checkpoint"), 0);
    assert_true(stage_run(game, 5, "checkpoint") > 0);
    game_destroy(game);
}

static int32_t best_bot_score(bool with_player) {
    struct settings settings = stage_settings();
    settings.bots = 3;
    settings.checkpoints = 3;
    settings.times.idle_seconds = 0;
    struct game *game = stage_game(&settings);
    stage_pad(game, 3, with_player, pf_xy(0, 0));
    stage_run(game, 60, "");
    const int32_t *scores = game->state.round.scores;
    const int32_t best = (int32_t)pf_max(scores[0], pf_max(scores[1], scores[2]));
    game_destroy(game);
    return best;
}

static void bots_ease_off_for_a_player_who_trails(void **unused) {
    (void)unused;
    assert_in_range(best_bot_score(true), 5, best_bot_score(false) * 2 / 3);
}

int main(int count, char **arguments) {
    seed_count = count > 1 ? strtoull(arguments[1], NULL, 10) : seed_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_random_objects_all_score_and_none_sticks),
        cmocka_unit_test(a_bot_backs_out_of_a_dead_end_and_through_a_slalom),
        cmocka_unit_test(a_checkpoint_that_is_walled_off_comes_back_within_reach),
        cmocka_unit_test(bots_ease_off_for_a_player_who_trails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
