#include "racer_stage.h"
#include "unit.h"

#include "games/racer/tuning.h"

static struct game *with_checkpoint_ahead(double speed) {
    struct settings settings = stage_solo(pf_xy(100, 281.25), pf_xy(speed, 0));
    settings.checkpoints = 1;
    settings.start_checkpoint_count = 1;
    settings.start_checkpoints[0] = pf_xy(0.3, 0.5);
    return stage_game(&settings);
}

static void a_checkpoint_counts_at_any_speed_and_then_moves(void **unused) {
    (void)unused;
    const double speeds[] = {200, 6e4, 2.5e5};
    for (size_t index = 0; index < 3; index++) {
        struct game *game = with_checkpoint_ahead(speeds[index]);
        assert_int_equal(stage_run(game, index ? 1 / 120.0 : 1, "checkpoint"), 1);
        assert_int_equal(game->state.round.scores[0], 1);
        game->state.bodies[0].velocity = pf_xy(0, 0);
        stage_run(game, 1, "");
        const struct checkpoint *next = &game->state.checkpoints[0];
        assert_true(next->present);
        assert_true(pf_distance(next->position, game->state.bodies[0].position) > 150);
        game_destroy(game);
    }
}

static void a_checkpoint_cannot_be_taken_through_a_wall(void **unused) {
    (void)unused;
    struct game *game = with_checkpoint_ahead(200);
    struct layout layout = {.size = game->arena.size};
    const double wall = 300 - tuning.checkpoint_radius_mm - 0.01;
    layout_box(&layout, wall, 0, wall, 500);
    stage_outlines(game, &layout, 0);
    assert_int_equal(stage_run(game, 2, "checkpoint"), 0);
    assert_near(game->state.checkpoints[0].position.x, 300, 1e-9);
    game_destroy(game);
}

static void an_object_on_a_checkpoint_moves_it(void **unused) {
    (void)unused;
    struct game *game = with_checkpoint_ahead(0);
    game_tick(game);
    struct layout layout = {.size = game->arena.size};
    layout_box(&layout, 310, 200, 900, 400);
    stage_outlines(game, &layout, 0);
    game_tick(game);
    assert_false(game->state.checkpoints[0].present);
    stage_run(game, 1, "");
    assert_true(game->state.checkpoints[0].present);
    game_destroy(game);
}

static void vehicles_wait_out_each_countdown_at_the_start(void **unused) {
    (void)unused;
    struct settings settings = stage_solo(pf_xy(100, 200), pf_xy(100, 0));
    settings.times.countdown_seconds = 2;
    settings.times.round_seconds = 3;
    settings.times.results_seconds = 1;
    struct game *game = stage_game(&settings);
    const struct body *body = &game->state.bodies[0];
    stage_pad(game, 0, 0, pf_xy(0, 1));
    for (int round = 0; round < 2; round++) {
        assert_int_equal(stage_run(game, 2, "round-start"), 0);
        assert_near(pf_distance(body->position, pf_xy(100, 200)), 0, 1e-9);
        assert_int_equal(stage_run(game, 0.5, "round-start"), 1);
        assert_true(body->position.x > 120 && body->position.y > 250);
        assert_int_equal(stage_run(game, 3.5, "round-end"), 1);
    }
    game_destroy(game);
}

static void a_joiner_takes_over_from_the_bot_and_hands_back_when_idle(void **unused) {
    (void)unused;
    struct settings settings = stage_settings();
    settings.bots = 1;
    settings.times.idle_seconds = 10;
    struct game *game = stage_game(&settings);
    const struct body *body = &game->state.bodies[0];
    stage_run(game, 1, "");
    assert_true(pf_length(body->velocity) > 50);
    stage_pad(game, 0, UINT32_MAX, pf_xy(0, 0));
    stage_pad(game, 0, 0, pf_xy(0, 0));
    game_tick(game);
    assert_int_equal(game->state.seats.drivers[0], PF_DRIVER_PLAYER);
    assert_int_equal(stage_run(game, 9.9, "leave"), 0);
    assert_near(game->state.vehicles[0].throttle, 0, 0);
    assert_int_equal(stage_run(game, 0.6, "leave"), 1);
    assert_true(game->state.vehicles[0].throttle > 0);
    game_destroy(game);
}

static void a_rattling_vehicle_flashes_under_three_times_a_second(void **unused) {
    (void)unused;
    const struct settings settings = stage_solo(pf_xy(21, 200), pf_xy(0, 0));
    struct game *game = stage_game(&settings);
    uint32_t bounces = 0;
    for (int tick = 0; tick < 1200; tick++) {
        game->state.bodies[0] = (struct body){{21, 200}, {-400, 0}, 0};
        bounces += stage_run(game, 1 / 120.0, "bounce");
    }
    assert_true(bounces > 1000);
    assert_in_range(game->state.effect_count, 20, 29);
    game_destroy(game);
}

static void a_bounce_says_what_it_met(void **unused) {
    (void)unused;
    const struct pf_vector velocities[] = {{0, -400}, {-400, 0}, {0, 400}};
    const enum surface surfaces[] = {SURFACE_EDGE, SURFACE_OBJECT, SURFACE_VEHICLE};
    for (size_t index = 0; index < 3; index++) {
        const struct settings settings = stage_solo(pf_xy(850, 300), velocities[index]);
        struct game *game = stage_game(&settings);
        struct layout layout = {.size = game->arena.size};
        layout_box(&layout, 600, 200, 700, 400);
        stage_outlines(game, &layout, 0);
        stage_run(game, 1, "");
        assert_int_equal(game->state.effects[0].surface, surfaces[index]);
        game_destroy(game);
    }
}

static void a_turbo_lays_an_unbroken_skid_that_the_next_round_leaves_out(void **unused) {
    (void)unused;
    struct settings settings = stage_solo(pf_xy(100, 281.25), pf_xy(0, 0));
    settings.times.round_seconds = 2;
    settings.times.results_seconds = 0;
    settings.times.countdown_seconds = 1;
    settings.start_items[settings.start_item_count++] =
        (struct staged_item){ITEM_TURBO, {0.1, 0.5}};
    struct game *game = stage_game(&settings);
    const struct state *state = &game->state;
    stage_pad(game, 0, 0, pf_xy(1, 0));
    assert_int_equal(stage_run(game, 3, "pickup"), 1);
    /* The ring must hold half a second of these from every vehicle. */
    assert_in_range(state->skid_count, 20, 2 * tuning.turbo_seconds * RECENT_SKIDS / PF_SEATS);
    for (uint64_t number = 1; number < state->skid_count; number++) {
        assert_memory_equal(&state->skids[number].from, &state->skids[number - 1].to,
                            sizeof(struct pf_point));
    }
    assert_true(state->skids[state->skid_count - 1].to.x - state->skids[0].from.x > 700);
    assert_int_equal(state->first_skid, 0);
    game_tick(game);
    assert_int_equal(state->first_skid, state->skid_count);
    game_destroy(game);
}

static void tables_of_any_size_and_shape_fit_the_route_grid(void **unused) {
    (void)unused;
    for (int eighths = 8; eighths <= 8 * tuning.most_table_aspect; eighths++) {
        struct settings settings = stage_settings();
        const double side = eighths % 3 ? 30 : 5000;
        const struct pf_vector wide = {side * eighths / 8, side};
        settings.table_mm = eighths % 2 ? wide : pf_xy(wide.y, wide.x);
        settings.bots = PF_SEATS;
        settings.checkpoints = MOST_CHECKPOINTS;
        struct game *game = stage_game(&settings);
        assert_in_range(game->routes.columns * game->routes.rows, 1000, MOST_CELLS);
        assert_near(game->arena.size.x / game->arena.size.y,
                    settings.table_mm.x / settings.table_mm.y, 1e-9);
        assert_true(stage_run(game, 5, "checkpoint") > 0);
        game_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checkpoint_counts_at_any_speed_and_then_moves),
        cmocka_unit_test(a_checkpoint_cannot_be_taken_through_a_wall),
        cmocka_unit_test(an_object_on_a_checkpoint_moves_it),
        cmocka_unit_test(vehicles_wait_out_each_countdown_at_the_start),
        cmocka_unit_test(a_joiner_takes_over_from_the_bot_and_hands_back_when_idle),
        cmocka_unit_test(a_rattling_vehicle_flashes_under_three_times_a_second),
        cmocka_unit_test(a_bounce_says_what_it_met),
        cmocka_unit_test(a_turbo_lays_an_unbroken_skid_that_the_next_round_leaves_out),
        cmocka_unit_test(tables_of_any_size_and_shape_fit_the_route_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
