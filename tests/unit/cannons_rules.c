/* The desk, registration, turns and prompts, from an ideal camera's markers. */
#include "cannons_stage.h"

enum { REAL_BOX = ROLE_REAL + SHAPE_BOX, REAL_CYLINDER = ROLE_REAL + SHAPE_CYLINDER };

static struct theatre *open_usual(void) {
    const struct settings settings = stage_settings();
    struct theatre *theatre = stage_open(&settings);
    stage_run(theatre, 0.1);
    return theatre;
}

static void lay(struct theatre *theatre, uint32_t role, double x, double y, double z) {
    theatre->cards[role].present = true;
    theatre->cards[role].position = pf_xyz(x, y, z);
}

static void assert_at(struct pf_vector position, double x, double y, double tolerance) {
    assert_near(pf_distance(position, pf_xy(x, y)), 0, tolerance);
}

/* Joins if need be, fires, and waits for the next turn. */
static void take_turn(struct theatre *theatre) {
    const struct state *state = &theatre->game->state;
    const uint32_t seat = state->turn.seat;
    if (state->seats.drivers[seat] != PF_DRIVER_PLAYER) {
        stage_tap(theatre, seat, PF_BUTTON_X);
    }
    stage_tap(theatre, seat, PF_BUTTON_X);
    assert_int_equal(state->turn.step, STEP_FLIGHT);
    while (state->turn.step != STEP_AIM && game_playing(theatre->game)) {
        stage_run(theatre, 0.1);
    }
}

static void a_tilted_center_does_not_spoil_heights(void **unused) {
    (void)unused;
    for (int tilt = 0; tilt <= 20; tilt += 2) {
        const struct settings settings = stage_settings();
        struct theatre *theatre = stage_open(&settings);
        theatre->noise_pixels = 0.05;
        theatre->random.state = (uint64_t)tilt;
        theatre->cards[ROLE_CENTER].tilt_degrees = tilt;
        theatre->cards[ROLE_CENTER].position.z = 25 * pf_sin(tilt * PF_PI / 180);
        lay(theatre, REAL_BOX, 60, 200, 70);
        stage_run(theatre, 0.1);
        const struct card *card = &theatre->game->state.sight.cards[REAL_BOX];
        assert_near(card->height, 70, 1.5);
        assert_at(card->spot.position, 60, 200, 1.5);
        stage_close(theatre);
    }
}

static void a_card_in_the_hand_does_not_tilt_the_desk(void **unused) {
    (void)unused;
    struct theatre *theatre = open_usual();
    lay(theatre, ROLE_CANNON, -250, -60, 40);
    lay(theatre, ROLE_VIRTUAL, -110, -150, 15);
    lay(theatre, REAL_BOX, 60, 200, 70);
    stage_run(theatre, 0.1);
    assert_near(theatre->game->state.sight.cards[REAL_BOX].height, 70, 0.1);
    stage_close(theatre);
}

static void play_goes_on_under_a_covered_center_even_if_the_camera_moves(void **unused) {
    (void)unused;
    struct theatre *theatre = open_usual();
    const struct state *state = &theatre->game->state;
    theatre->cards[ROLE_CENTER].present = false;
    for (int step = 1; step <= 60; step++) {
        theatre->camera = pf_pose_look_at(pf_xyz(2.0 * step, -430, 560 + step), pf_xyz(0, step, 0),
                                          pf_xyz(0, 0, 1));
        lay(theatre, ROLE_CANNON, -280, -80 + 0.5 * step, 0);
        stage_run(theatre, 1.0 / 30);
    }
    stage_run(theatre, 0.5);
    assert_at(state->cannons[0].spot.position, -280, -50, 1.5);
    assert_at(state->sight.cards[ROLE_CANNON + 1].spot.position, 280, -80, 1.5);
    assert_int_equal(state->notice.prompt, PROMPT_LOST);
    take_turn(theatre);
    assert_int_equal(state->turn.seat, 1);
    stage_close(theatre);
}

static void only_the_cannon_whose_turn_it_is_follows_its_marker(void **unused) {
    (void)unused;
    struct theatre *theatre = open_usual();
    const struct state *state = &theatre->game->state;
    for (uint32_t role = ROLE_CANNON; role < ROLE_REAL; role++) {
        theatre->cards[role].position.y -= 30;
    }
    stage_run(theatre, 0.5);
    assert_at(state->cannons[0].spot.position, -280, -110, 0.1);
    assert_at(state->cannons[1].spot.position, 280, -80, 0.1);
    stage_tap(theatre, 0, PF_BUTTON_A);
    stage_tap(theatre, 1, PF_BUTTON_A);
    stage_tap(theatre, 1, PF_BUTTON_A);
    assert_int_equal(stage_count(theatre, "shot"), 0);
    take_turn(theatre);
    theatre->cards[ROLE_CANNON].position.y = 0;
    stage_run(theatre, 0.5);
    assert_at(state->cannons[0].spot.position, -280, -110, 0.1);
    assert_at(state->cannons[1].spot.position, 280, -110, 0.1);
    assert_at(state->virtuals[SHAPE_CYLINDER].position, -110, -150, 0.1);
    assert_at(state->virtuals[SHAPE_BOX].position, -215, 210, 0.1);
    stage_close(theatre);
}

static void three_hits_win_and_make_a_record(void **unused) {
    (void)unused;
    struct theatre *theatre = open_usual();
    for (int turn = 0; turn < 5; turn++) {
        take_turn(theatre);
    }
    assert_int_equal(stage_count(theatre, "hit"), 5);
    assert_int_equal(stage_count(theatre, "score"), 2);
    assert_int_equal(stage_last(theatre, "round-end").player, 0);
    assert_true(stage_last(theatre, "round-end").value == 1);
    assert_int_equal(stage_last(theatre, "record").player, 0);
    assert_int_equal(theatre->game->state.records.best[0].value, 3);
    stage_run(theatre, 2.1);
    assert_int_equal(stage_count(theatre, "round-start"), 2);
    assert_int_equal(theatre->game->state.cannons[1].lives, 3);
    assert_int_equal(theatre->game->state.turn.seat, 1);
    stage_close(theatre);
}

static void bots_play_by_themselves_and_a_visitor_gets_a_new_game(void **unused) {
    (void)unused;
    struct settings settings = stage_settings();
    settings.bots = 2;
    settings.times.warm_up_seconds = 1;
    settings.times.idle_seconds = 10;
    struct theatre *theatre = stage_open(&settings);
    const struct state *state = &theatre->game->state;
    while (stage_count(theatre, "hit") < 6 && state->tick < 200 * (uint64_t)STAGE_RATE) {
        stage_run(theatre, 1);
    }
    assert_int_equal(stage_count(theatre, "round-end"), 1);
    assert_int_equal(stage_count(theatre, "dud") + stage_count(theatre, "record"), 0);
    assert_true(state->cannons[0].lives + state->cannons[1].lives < 6);
    stage_tap(theatre, 1, PF_BUTTON_Y);
    stage_run(theatre, 1.5);
    assert_int_equal(state->cannons[0].lives + state->cannons[1].lives, 6);
    assert_int_equal(state->turn.seat, 1);
    for (int nudge = 0; nudge < 4; nudge++) {
        theatre->cards[ROLE_CANNON + 1].degrees += 5;
        stage_run(theatre, 5);
    }
    assert_int_equal(stage_count(theatre, "leave"), 0);
    stage_run(theatre, 6);
    assert_int_equal(stage_last(theatre, "leave").player, 1);
    stage_close(theatre);
}

static void the_bot_fires_though_its_marker_never_rests(void **unused) {
    (void)unused;
    struct settings settings = stage_settings();
    settings.bots = 2;
    struct theatre *theatre = stage_open(&settings);
    for (int nudge = 0; nudge < 45; nudge++) {
        theatre->cards[ROLE_CANNON].position.x += nudge % 2 ? 4 : -4;
        stage_run(theatre, 0.2);
    }
    assert_int_equal(stage_count(theatre, "shot"), 1);
    stage_close(theatre);
}

static void the_stick_finds_a_hit_along_the_aiming_line(void **unused) {
    (void)unused;
    struct settings settings = stage_settings();
    settings.aiming_line = true;
    struct theatre *theatre = stage_open(&settings);
    theatre->cards[ROLE_CANNON].degrees = -32;
    stage_run(theatre, 0.1);
    assert_false(path_takes_life(&theatre->game->state.turn.path));
    stage_hold(theatre, 0, 1U << PF_BUTTON_LEFT, 1);
    assert_int_equal(stage_count(theatre, "shot"), 0);
    assert_true(path_takes_life(&theatre->game->state.turn.path));
    take_turn(theatre);
    assert_int_equal(stage_last(theatre, "hit").player, 1);
    stage_close(theatre);
}

/* After one hit, with seat 1 to fire. */
static struct theatre *open_in_mid_game(void) {
    struct theatre *theatre = open_usual();
    take_turn(theatre);
    stage_tap(theatre, 1, PF_BUTTON_A);
    return theatre;
}

static void assert_held_by(struct theatre *theatre, enum prompt prompt) {
    stage_run(theatre, 1);
    const uint32_t ticks = theatre->game->state.round.ticks;
    assert_int_equal(theatre->game->state.notice.prompt, prompt);
    stage_tap(theatre, 1, PF_BUTTON_A);
    assert_int_equal(stage_count(theatre, "shot"), 1);
    assert_int_equal(theatre->game->state.round.ticks, ticks);
}

static void assert_resumes_and_close(struct theatre *theatre) {
    const struct state *state = &theatre->game->state;
    stage_run(theatre, 1);
    assert_int_equal(state->notice.prompt, PROMPT_NONE);
    assert_int_equal(state->cannons[0].lives, 3);
    assert_int_equal(state->cannons[1].lives, 2);
    take_turn(theatre);
    assert_int_equal(state->cannons[0].lives, 2);
    assert_int_equal(stage_count(theatre, "round-start"), 1);
    stage_close(theatre);
}

static void a_lost_marker_is_named(void **unused) {
    (void)unused;
    struct theatre *theatre = open_in_mid_game();
    theatre->cards[ROLE_CANNON + 1].present = false;
    stage_run(theatre, 1);
    assert_true(stage_last(theatre, "prompt-lost").value == 2);
    assert_at(theatre->game->state.cannons[1].spot.position, 280, -80, 0.1);
    theatre->cards[ROLE_CANNON + 1].present = true;
    assert_resumes_and_close(theatre);
}

static void a_doubled_marker_is_named_and_neither_is_followed(void **unused) {
    (void)unused;
    struct theatre *theatre = open_in_mid_game();
    theatre->cards[ROLES] = (struct staged_card){true, 2, {100, -100, 0}};
    assert_held_by(theatre, PROMPT_DOUBLED);
    assert_at(theatre->game->state.cannons[1].spot.position, 280, -80, 0.1);
    theatre->cards[ROLES].id = 0;
    stage_run(theatre, 0.2);
    assert_true(stage_last(theatre, "prompt-doubled").value == 0);
    assert_at(theatre->game->state.cannons[1].spot.position, 280, -80, 0.1);
    theatre->cards[ROLES].present = false;
    assert_resumes_and_close(theatre);
}

static void a_cannon_inside_an_object_cannot_fire(void **unused) {
    (void)unused;
    struct theatre *theatre = open_in_mid_game();
    lay(theatre, ROLE_CANNON + 1, -40, -150, 0);
    assert_held_by(theatre, PROMPT_OVERLAP);
    lay(theatre, ROLE_CANNON + 1, 280, -80, 0);
    assert_resumes_and_close(theatre);
}

static void a_lost_camera_pauses_the_game(void **unused) {
    (void)unused;
    struct theatre *theatre = open_in_mid_game();
    theatre->unplugged = true;
    sight_receive_markers(theatre->game, &(struct pf_message){0});
    assert_held_by(theatre, PROMPT_NO_CAMERA);
    theatre->unplugged = false;
    assert_resumes_and_close(theatre);
}

static void a_size_or_height_of_zero_is_refused(void **unused) {
    (void)unused;
    struct theatre *theatre = open_in_mid_game();
    lay(theatre, REAL_CYLINDER, 100, -120, 0);
    stage_run(theatre, 1);
    assert_int_equal(theatre->game->state.notice.prompt, PROMPT_ZERO_HEIGHT);
    stage_run(theatre, 5);
    assert_int_equal(theatre->game->state.notice.prompt, PROMPT_NONE);
    lay(theatre, REAL_CYLINDER, 100, -120, 50);
    stage_run(theatre, 1);
    stage_hold(theatre, 0, 1U << PF_BUTTON_LEFT, 3);
    assert_held_by(theatre, PROMPT_ZERO_SIZE);
    assert_int_equal(theatre->game->state.registry.count, 1);
    theatre->cards[REAL_CYLINDER].present = false;
    assert_resumes_and_close(theatre);
}

static void a_game_waits_for_all_that_it_needs(void **unused) {
    (void)unused;
    struct settings settings = stage_settings();
    settings.registry.count = 0;
    struct theatre *theatre = stage_open(&settings);
    const struct notice *notice = &theatre->game->state.notice;
    for (uint32_t role = 0; role < ROLES; role++) {
        theatre->cards[role].present = false;
    }
    for (uint32_t role = 0; role <= ROLE_VIRTUAL; role++) {
        stage_run(theatre, 1);
        assert_int_equal(notice->prompt, PROMPT_LOST);
        assert_int_equal(notice->role, role);
        theatre->cards[role].present = true;
    }
    stage_run(theatre, 1);
    assert_int_equal(notice->prompt, PROMPT_NO_REAL);
    lay(theatre, REAL_BOX, -110, -100, 30);
    stage_run(theatre, 1);
    stage_tap(theatre, 3, PF_BUTTON_START);
    assert_int_equal(notice->prompt, PROMPT_OVERLAP);
    assert_int_equal(stage_count(theatre, "round-start"), 0);
    lay(theatre, ROLE_VIRTUAL, 100, 100, 0);
    stage_run(theatre, 0.1);
    assert_int_equal(notice->prompt, PROMPT_TAKE_AWAY);
    assert_int_equal(stage_count(theatre, "round-start"), 1);
    stage_close(theatre);
}

static void an_object_can_be_changed_and_removed(void **unused) {
    (void)unused;
    struct theatre *theatre = open_usual();
    const struct registry *registry = &theatre->game->state.registry;
    theatre->cards[REAL_BOX].degrees = 55;
    lay(theatre, REAL_BOX, 215, 210, 44);
    stage_run(theatre, 1);
    stage_tap(theatre, 0, PF_BUTTON_UP);
    stage_tap(theatre, 0, PF_BUTTON_A);
    assert_int_equal(registry->count, 1);
    assert_at(registry->solids[0].size, 70, 171, 1e-9);
    assert_near(registry->solids[0].height, 44, 0.1);

    lay(theatre, REAL_CYLINDER, 180, 165, 30);
    stage_run(theatre, 1);
    stage_tap(theatre, 0, PF_BUTTON_A);
    assert_int_equal(theatre->game->state.notice.prompt, PROMPT_OVERLAP);
    assert_int_equal(registry->count, 1);
    lay(theatre, REAL_CYLINDER, 215, 210, 0);
    stage_run(theatre, 1);
    stage_tap(theatre, 0, PF_BUTTON_A);
    assert_int_equal(theatre->game->state.notice.prompt, PROMPT_ZERO_HEIGHT);
    assert_near(registry->solids[0].height, 44, 0.1);
    stage_tap(theatre, 0, PF_BUTTON_B);
    assert_int_equal(registry->count, 0);
    assert_int_equal(stage_count(theatre, "join"), 0);
    stage_close(theatre);
}

static void objects_are_registered_up_to_the_limit(void **unused) {
    (void)unused;
    struct settings settings = stage_settings();
    for (; settings.registry.count < MOST_REGISTERED - 2; settings.registry.count++) {
        const struct pf_vector far = {20.0 * settings.registry.count, 900};
        settings.registry.solids[settings.registry.count] =
            (struct solid){SHAPE_BOX, 0, far, 0, {10, 10}, 10};
    }
    struct theatre *theatre = stage_open(&settings);
    for (int index = 0; index < 3; index++) {
        lay(theatre, REAL_BOX, -80 + 80.0 * index, 70, 30);
        stage_run(theatre, 1);
        stage_tap(theatre, 0, PF_BUTTON_A);
    }
    assert_int_equal(stage_count(theatre, "registered"), 2);
    assert_int_equal(theatre->game->state.notice.prompt, PROMPT_FULL);
    stage_close(theatre);
}

static void a_forgotten_marker_does_not_stop_the_game_for_ever(void **unused) {
    (void)unused;
    struct settings settings = stage_settings();
    settings.times.idle_seconds = 3;
    settings.bots = 2;
    struct theatre *theatre = stage_open(&settings);
    lay(theatre, REAL_BOX, 0, 80, 30);
    stage_run(theatre, 3);
    assert_int_equal(stage_count(theatre, "shot"), 0);
    stage_run(theatre, 4);
    assert_int_equal(stage_count(theatre, "shot"), 1);
    assert_int_equal(theatre->game->state.registry.count, 1);
    stage_close(theatre);
}

/* The centre lies at (600, 250) of a table of 1000 by 500, with its top toward the right. */
static struct pf_outline outline_of(const struct solid *solid) {
    static struct field field;
    field_clear(&field);
    field_add_solid(&field, solid, MATTER_REAL);
    struct pf_outline outline = {.points_count = 8};
    for (size_t corner = 0; corner < 4; corner++) {
        outline.points[2 * corner] = (float)(600 + field.corners[corner].y) / 1000;
        outline.points[2 * corner + 1] = (float)(250 + field.corners[corner].x) / 500;
    }
    return outline;
}

static void outlines_need_no_registration(void **unused) {
    (void)unused;
    struct settings settings = stage_settings();
    const struct pf_outline outlines[] = {
        outline_of(&settings.registry.solids[0]),
        outline_of(&(struct solid){SHAPE_BOX, .position = {-280, -80}, .size = {50, 50}}),
    };
    settings.registry.count = 0;
    settings.on_table = true;
    settings.center_on_table = (struct spot){{600, 250}, PF_PI / 2};
    struct theatre *theatre = stage_open(&settings);
    struct pf_message message = {.data = outlines, .count = 2, .stride = sizeof *outlines};
    assert_true(layout_receive_outlines(theatre->game, &message));
    assert_true(layout_receive_outlines(theatre->game, &(struct pf_message){.source = 1}));
    stage_run(theatre, 0.1);
    assert_int_equal(theatre->game->state.outlines.count, 1);
    message.count = 0;
    layout_receive_outlines(theatre->game, &message);
    take_turn(theatre);
    assert_int_equal(stage_count(theatre, "bounce-real"), 1);
    assert_int_equal(stage_count(theatre, "hit"), 1);
    stage_close(theatre);
}

static void a_restored_game_plays_on_alike_and_bad_bytes_are_refused(void **unused) {
    (void)unused;
    static uint8_t bytes[2][sizeof(struct state) + 8];
    struct settings settings = stage_settings();
    settings.bots = 2;
    struct theatre *first = stage_open(&settings);
    struct theatre *second = stage_open(&settings);
    for (int round = 0; round < 20; round++) {
        const uint64_t count = game_save(first->game, bytes[0], sizeof bytes[0]);
        assert_false(game_restore(second->game, bytes[0], count - 1));
        assert_true(game_restore(second->game, bytes[0], count));
        stage_run(first, 0.7);
        stage_run(second, 0.7);
        game_save(first->game, bytes[0], sizeof bytes[0]);
        game_save(second->game, bytes[1], sizeof bytes[1]);
        assert_memory_equal(bytes[0], bytes[1], count);
    }
    first->game->state.turn.seat = 2;
    assert_false(
        game_restore(second->game, bytes[0], game_save(first->game, bytes[0], sizeof bytes[0])));
    stage_close(first);
    stage_close(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tilted_center_does_not_spoil_heights),
        cmocka_unit_test(a_card_in_the_hand_does_not_tilt_the_desk),
        cmocka_unit_test(play_goes_on_under_a_covered_center_even_if_the_camera_moves),
        cmocka_unit_test(only_the_cannon_whose_turn_it_is_follows_its_marker),
        cmocka_unit_test(three_hits_win_and_make_a_record),
        cmocka_unit_test(bots_play_by_themselves_and_a_visitor_gets_a_new_game),
        cmocka_unit_test(the_bot_fires_though_its_marker_never_rests),
        cmocka_unit_test(the_stick_finds_a_hit_along_the_aiming_line),
        cmocka_unit_test(a_lost_marker_is_named),
        cmocka_unit_test(a_doubled_marker_is_named_and_neither_is_followed),
        cmocka_unit_test(a_cannon_inside_an_object_cannot_fire),
        cmocka_unit_test(a_lost_camera_pauses_the_game),
        cmocka_unit_test(a_size_or_height_of_zero_is_refused),
        cmocka_unit_test(a_game_waits_for_all_that_it_needs),
        cmocka_unit_test(an_object_can_be_changed_and_removed),
        cmocka_unit_test(objects_are_registered_up_to_the_limit),
        cmocka_unit_test(a_forgotten_marker_does_not_stop_the_game_for_ever),
        cmocka_unit_test(outlines_need_no_registration),
        cmocka_unit_test(a_restored_game_plays_on_alike_and_bad_bytes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
