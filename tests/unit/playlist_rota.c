/* The playlist's rules, with a make-believe runtime whose games are a, b, c and the menu m. */
#include "plugins/playlist/rota.h"
#include "plugins/playlist/visitors.h"
#include "unit.h"

#include <stdio.h>
#include <string.h>

static struct {
    struct rota rota;
    int64_t second;
    char active;
    char left_out;
    char stand_in;
    char history[200]; /* each switch since the last look, as its game and its second */
} run;

static void become(char game) {
    if (game != run.active) {
        run.active = game;
        rota_begin(&run.rota, game == 'm' ? SHOW_MENU : (uint32_t)(game - 'a'),
                   run.second * PF_SECOND);
    }
}

static void begin(char first, bool has_menu, int64_t menu_seconds) {
    const struct rota_rules rules = {
        .count = 3,
        .games = {0, 1, 2},
        .turn_ns = {60 * PF_SECOND, 40 * PF_SECOND, 60 * PF_SECOND},
        .has_menu = has_menu,
        .menu_ns = menu_seconds * PF_SECOND,
        .linger_ns = 15 * PF_SECOND,
        .absent_ns = 600 * PF_SECOND,
    };
    memset(&run, 0, sizeof run);
    rota_init(&run.rota, &rules);
    become(first);
}

static void step(void) {
    const uint32_t show = rota_step(&run.rota, run.second * PF_SECOND);
    if (show == SHOW_NONE) {
        return;
    }
    const char before = run.active;
    const char game = (char)(show == SHOW_MENU ? 'm' : 'a' + show);
    become((char)(game == run.left_out ? run.stand_in : game));
    if (run.active != before) {
        const size_t used = strlen(run.history);
        snprintf(run.history + used, sizeof run.history - used, "%s%c%d", used ? " " : "",
                 run.active, (int)run.second);
    }
}

static const char *until(int64_t second) {
    run.history[0] = '\0';
    for (; run.second < second; run.second++) {
        step();
    }
    return run.history;
}

static void hear(const char *kind, int32_t seat) {
    rota_hear(&run.rota, kind, seat, run.second * PF_SECOND);
}

static void want_menu(uint32_t seats) {
    rota_want_menu(&run.rota, seats, run.second * PF_SECOND);
}

static void games_take_turns_with_the_menu_between_them(void **unused) {
    (void)unused;
    begin('a', false, 0);
    assert_string_equal(until(230), "b60 c100 a160 b220");
    begin('m', true, 30);
    assert_string_equal(until(290), "a30 m90 b120 m160 c190 m250 a280");
    begin('m', true, 0);
    assert_string_equal(until(180), "a15 b75 c115 a175");
}

static void nobody_is_cut_off_and_the_menu_follows_the_last_player(void **unused) {
    (void)unused;
    begin('a', true, 30);
    hear("join", 0);
    hear("join", 2);
    assert_string_equal(until(200), "");
    hear("round-end", 0);
    hear("leave", 0);
    assert_string_equal(until(400), "");
    hear("leave", 2);
    assert_string_equal(until(450), "m415 b445");
    hear("join", 1);
    hear("leave", 1);
    assert_string_equal(until(470), "m465");
}

/* The climber unseats its player after each climb. */
static void a_player_who_joins_again_soon_keeps_the_game(void **unused) {
    (void)unused;
    begin('a', true, 30);
    for (int64_t climb = 1; climb <= 10; climb++) {
        hear("join", 0);
        assert_string_equal(until(100 * climb - 10), "");
        hear("leave", 0);
        assert_string_equal(until(100 * climb), "");
    }
}

static void the_editor_and_a_browsing_visitor_hold_it(void **unused) {
    (void)unused;
    begin('m', true, 30);
    until(25);
    hear("browse", 0);
    assert_string_equal(until(50), "a40");
    hear("editor-open", PF_NO_PLAYER);
    want_menu(0);
    assert_string_equal(until(300), "");
    hear("editor-close", PF_NO_PLAYER);
    assert_string_equal(until(320), "m315");
}

static void a_player_whom_a_restarted_game_forgot_is_given_up(void **unused) {
    (void)unused;
    begin('a', false, 0);
    hear("join", 0);
    until(500);
    rota_notice_visitor(&run.rota, run.second * PF_SECOND);
    assert_string_equal(until(1110), "b1100");
}

static void the_menu_comes_at_once_unless_others_are_playing(void **unused) {
    (void)unused;
    begin('a', true, 30);
    hear("join", 1);
    want_menu(1U << 1);
    assert_string_equal(until(1), "m0");
    become('b');
    hear("join", 0);
    hear("join", 1);
    want_menu(0);
    assert_string_equal(until(100), "");
    hear("round-end", 0);
    assert_string_equal(until(110), "m106");
    become('c');
    hear("join", 0);
    hear("join", 1);
    want_menu(1U << 1);
    hear("leave", 1);
    hear("round-end", 0);
    assert_string_equal(until(300), "");
}

static void it_goes_on_from_a_game_that_somebody_else_chose(void **unused) {
    (void)unused;
    begin('m', true, 30);
    until(10);
    become('b');
    assert_string_equal(until(90), "m50 c80");
}

static void a_game_that_is_left_out_costs_no_other_its_turn(void **unused) {
    (void)unused;
    begin('a', false, 0);
    run.left_out = 'b';
    run.stand_in = 'c';
    assert_string_equal(until(250), "c60 a120 c180 a240");
    begin('a', false, 0);
    run.left_out = 'b';
    run.stand_in = 'a';
    assert_string_equal(until(250), "c61 a121 c181 a241");
    run.left_out = 0;
    until(3665);
    assert_non_null(strchr(until(3900), 'b'));
    begin('a', true, 30);
    run.left_out = 'm';
    run.stand_in = 'a';
    assert_string_equal(until(230), "b61 c101 a161 b221");
}

static bool send_pad(struct visitors *visitors, uint32_t seat, uint32_t buttons, float stick) {
    const struct pf_pad pad = {seat, 1, buttons, {stick}};
    const struct pf_message message = {
        .source = seat, .data = &pad, .count = 1, .stride = sizeof pad};
    return visitors_receive_pads(visitors, &message);
}

static void a_pad_that_lies_on_its_face_is_nobody_and_blocks_nobody(void **unused) {
    (void)unused;
    const uint32_t back = 1U << PF_BUTTON_BACK;
    struct visitors visitors = {0};
    uint32_t seats = 0;
    assert_true(send_pad(&visitors, 0, back, 0.8F));
    assert_false(send_pad(&visitors, 0, back, 0.85F));
    assert_false(visitors_ask_for_menu(&visitors, 10, 0, &seats));
    assert_true(visitors_ask_for_menu(&visitors, 10, 10, &seats));
    assert_false(visitors_ask_for_menu(&visitors, 10, 100, &seats));
    for (int64_t tap = 100; tap < 200; tap += 8) {
        send_pad(&visitors, 1, 0, 0);
        send_pad(&visitors, 1, back, 0);
        assert_false(visitors_ask_for_menu(&visitors, 10, tap, &seats));
    }
    assert_true(visitors_ask_for_menu(&visitors, 10, 210, &seats));
    assert_true(seats & 1U << 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_take_turns_with_the_menu_between_them),
        cmocka_unit_test(nobody_is_cut_off_and_the_menu_follows_the_last_player),
        cmocka_unit_test(a_player_who_joins_again_soon_keeps_the_game),
        cmocka_unit_test(the_editor_and_a_browsing_visitor_hold_it),
        cmocka_unit_test(a_player_whom_a_restarted_game_forgot_is_given_up),
        cmocka_unit_test(the_menu_comes_at_once_unless_others_are_playing),
        cmocka_unit_test(it_goes_on_from_a_game_that_somebody_else_chose),
        cmocka_unit_test(a_game_that_is_left_out_costs_no_other_its_turn),
        cmocka_unit_test(a_pad_that_lies_on_its_face_is_nobody_and_blocks_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
