/* Pads, seats, sides and rounds. */
#include "unit.h"

#include <playfield/kit/rounds.h>
#include <playfield/kit/sides.h>

static const struct pf_seats nobody;

static void say(struct pf_pads *pads, uint32_t source, const struct pf_pad *pad) {
    const struct pf_message message = {
        .source = source, .data = pad, .count = pad != NULL, .stride = sizeof *pad};
    pf_pads_receive(pads, &message);
}

static struct pf_controls take(struct pf_pads *pads, uint32_t seat) {
    struct pf_controls controls[PF_SEATS];
    assert_true(pf_pads_valid(pads));
    pf_pads_take(pads, controls);
    return controls[seat];
}

static void a_press_or_flick_shorter_than_a_tick_counts_once(void **unused) {
    (void)unused;
    struct pf_pads pads = {0};
    say(&pads, 0, &(struct pf_pad){2, 1, 4, {-1, 0}});
    say(&pads, 0, &(struct pf_pad){.seat = 2, .connected = 1});
    const struct pf_controls first = take(&pads, 2);
    assert_true(first.pressed == 4 && first.held == 4 && first.stick.x == -1);
    const struct pf_controls second = take(&pads, 2);
    assert_true(second.pressed == 0 && second.held == 0 && second.stick.x == 0);
}

static void a_held_button_is_pressed_once(void **unused) {
    (void)unused;
    struct pf_pads pads = {0};
    for (uint32_t tick = 0; tick < 3; tick++) {
        say(&pads, 0, &(struct pf_pad){0, 1, 1, {[PF_AXIS_RIGHT_TRIGGER] = 1}});
        const struct pf_controls controls = take(&pads, 0);
        assert_int_equal(controls.held, 1 | 1U << PF_BUTTON_RIGHT_TRIGGER);
        assert_int_equal(controls.pressed, tick == 0 ? controls.held : 0);
    }
}

static void each_source_keeps_its_own_state(void **unused) {
    (void)unused;
    struct pf_pads pads = {0};
    say(&pads, 40, &(struct pf_pad){0, 1, 1, {0, 1}});
    say(&pads, 0, &(struct pf_pad){0, 1, 2, {0.5F, 0}});
    say(&pads, 1, &(struct pf_pad){.connected = 1});
    take(&pads, 0);
    const struct pf_controls both = take(&pads, 0);
    assert_true(both.held == 3 && both.stick.x == 0 && both.stick.y == 1);
    say(&pads, 40, NULL);
    const struct pf_controls one = take(&pads, 0);
    assert_true(one.held == 2 && one.stick.x > 0.3 && one.stick.y == 0);
}

static void sticks_are_round_and_odd_pads_are_passed_over(void **unused) {
    (void)unused;
    struct pf_pads pads = {0};
    say(&pads, 0, &(struct pf_pad){0, 1, 1 << PF_BUTTON_UP | 1 << PF_BUTTON_LEFT, {0}});
    assert_true(pf_distance(take(&pads, 0).stick, pf_xy(-sqrt(0.5), -sqrt(0.5))) < 1e-6);
    say(&pads, 0, &(struct pf_pad){0, 1, 0, {3e38F, 3e38F}});
    assert_true(fabs(pf_length(take(&pads, 0).stick) - 1) < 1e-6);
    say(&pads, 0, &(struct pf_pad){.connected = 0});
    take(&pads, 0);
    const struct pf_pad silent[] = {
        {0, 1, 0, {0.1F, 0.1F}}, {0, 1, 0, {NAN, 1}}, {0, 0, 1, {1, 0}}, {PF_SEATS, 1, 1, {1, 0}}};
    for (size_t index = 0; index < sizeof silent / sizeof *silent; index++) {
        say(&pads, 0, &silent[index]);
        assert_memory_equal(&pads, &(struct pf_pads){0}, sizeof pads);
    }
    for (uint32_t source = 2 * PF_BUSY_PADS; source > 0; source--) {
        say(&pads, source, &(struct pf_pad){1, 1, 1, {0}});
    }
    assert_int_equal(take(&pads, 1).held, 1);
}

static void players_join_at_once_and_bots_fill_the_rest(void **unused) {
    (void)unused;
    const struct pf_seat_rules rules = {.bots = 1};
    const struct pf_controls controls[PF_SEATS] = {
        {.pressed = 1}, {.stick = {0.2, 0}}, {.stick = {0, -0.6}}, {.held = 1}};
    const uint32_t expected[] = {PF_DRIVER_PLAYER, PF_DRIVER_BOT, PF_DRIVER_PLAYER,
                                 PF_DRIVER_NOBODY};
    struct pf_seats seats = {0};
    struct pf_events events = {0};
    for (int tick = 0; tick < 3; tick++) {
        pf_seats_tick(&seats, &rules, controls, &events);
        assert_memory_equal(seats.drivers, expected, sizeof expected);
    }
    assert_int_equal(pf_seats_players(&seats), 2);
    assert_int_equal(events.count, 2);
    assert_string_equal(events.records[1].kind, "join");
    assert_int_equal(events.records[1].player, 2);
}

static void a_jammed_button_or_stick_holds_no_seat_but_steering_does(void **unused) {
    (void)unused;
    const struct pf_seat_rules rules = {.bots = 4, .idle_ticks = 10};
    struct pf_controls controls[PF_SEATS] = {{.held = 1, .pressed = 1}};
    struct pf_seats seats = {0};
    struct pf_events events = {0};
    for (int tick = 0; tick < 40; tick++) {
        controls[1].stick = pf_polar(0.03 * tick, 1);
        controls[2].stick = pf_xy(0.8, tick % 2 ? 0.02 : -0.02);
        pf_seats_tick(&seats, &rules, controls, &events);
        controls[0].pressed = 0;
        assert_int_equal(seats.drivers[0], tick < 10 ? PF_DRIVER_PLAYER : PF_DRIVER_BOT);
        assert_int_equal(seats.drivers[1], PF_DRIVER_PLAYER);
        assert_int_equal(seats.drivers[2], seats.drivers[0]);
    }
    assert_int_equal(events.count, 5);
    assert_string_equal(events.records[3].kind, "leave");
}

enum { PAD, KEYBOARD };

struct table {
    struct pf_pads pads;
    struct pf_seats seats;
    struct pf_events events;
};

/* Who drives seat 0 in the tick after this message. Nobody ever times out. */
static uint32_t driver_after(struct table *table, uint32_t source, const struct pf_pad *pad) {
    struct pf_controls controls[PF_SEATS];
    say(&table->pads, source, pad);
    pf_pads_take(&table->pads, controls);
    pf_seats_tick(&table->seats, &(struct pf_seat_rules){.bots = 4}, controls, &table->events);
    return table->seats.drivers[0];
}

static const struct pf_pad pressing = {.connected = 1, .buttons = 1};
static const struct pf_pad resting = {.connected = 1};
static const struct pf_pad gone = {.connected = 0};

static void a_bot_takes_over_at_once_from_an_unplugged_pad(void **unused) {
    (void)unused;
    struct table table = {0};
    assert_int_equal(driver_after(&table, KEYBOARD, &resting), PF_DRIVER_BOT);
    assert_int_equal(driver_after(&table, PAD, &pressing), PF_DRIVER_PLAYER);
    assert_int_equal(driver_after(&table, PAD, &resting), PF_DRIVER_PLAYER);
    assert_int_equal(driver_after(&table, PAD, NULL), PF_DRIVER_PLAYER);
    assert_int_equal(driver_after(&table, PAD, &gone), PF_DRIVER_BOT);
    assert_string_equal(table.events.records[1].kind, "leave");
    assert_int_equal(driver_after(&table, PAD, &resting), PF_DRIVER_BOT);
    assert_int_equal(driver_after(&table, PAD, &pressing), PF_DRIVER_PLAYER);
    assert_int_equal(table.events.count, 3);
}

static void a_pad_that_presses_as_it_goes_does_not_join(void **unused) {
    (void)unused;
    struct table table = {0};
    say(&table.pads, PAD, &pressing);
    assert_int_equal(driver_after(&table, PAD, &gone), PF_DRIVER_BOT);
    assert_int_equal(table.events.count, 0);
}

static void a_player_on_the_keyboard_stays_when_the_seats_pad_goes(void **unused) {
    (void)unused;
    struct table table = {0};
    driver_after(&table, PAD, &pressing);
    driver_after(&table, KEYBOARD, &pressing);
    driver_after(&table, KEYBOARD, &resting);
    driver_after(&table, PAD, &pressing); /* still held, which is no use of it */
    assert_int_equal(driver_after(&table, PAD, &gone), PF_DRIVER_PLAYER);

    driver_after(&table, KEYBOARD, &pressing);
    driver_after(&table, PAD, &pressing);
    assert_int_equal(driver_after(&table, PAD, &gone), PF_DRIVER_PLAYER);
    assert_int_equal(table.events.count, 1);
}

static void rounds_follow_each_other_to_the_tick(void **unused) {
    (void)unused;
    const struct pf_round_rules rules = {.ticks = {2, 3, 1}};
    const uint32_t phases[] = {0, 0, 1, 1, 1, 2, 0, 0, 1};
    struct pf_round round = {0};
    struct pf_events events = {0};
    for (size_t tick = 0; tick < sizeof phases / sizeof *phases; tick++) {
        const bool fresh = tick == 0 || phases[tick] != phases[tick - 1];
        assert_int_equal(pf_round_tick(&round, &rules, &nobody, &events),
                         fresh ? 1U << phases[tick] : 0);
        round.scores[2] += round.phase == PF_PHASE_PLAY;
    }
    const struct pf_event expected[] = {
        {"round-start", -1, 1}, {"score", 0, 0},     {"score", 1, 0},        {"score", 2, 3},
        {"score", 3, 0},        {"round-end", 2, 3}, {"round-start", -1, 2},
    };
    assert_int_equal(events.count, 7);
    assert_memory_equal(events.records, expected, sizeof expected);
    assert_int_equal(round.scores[2], 1);
}

static void phases_of_no_length_are_passed_through(void **unused) {
    (void)unused;
    struct pf_round round = {0};
    struct pf_events events = {0};
    for (uint32_t tick = 1; tick < PF_TICK_EVENTS; tick++) {
        pf_round_tick(&round, &(struct pf_round_rules){0}, &nobody, &events);
        assert_true(round.phase == PF_PHASE_PLAY && round.number == tick);
    }
    assert_int_equal(events.count, PF_TICK_EVENTS);
    assert_true(pf_ticks(0, 120) == 0 && pf_ticks(1e-9, 120) == 1 && pf_ticks(180, 120) == 21600);
}

static void a_shared_lead_has_no_winner(void **unused) {
    (void)unused;
    const struct pf_round round = {.scores = {1, 4, 0, 4}};
    assert_int_equal(pf_round_leader(&round), PF_NO_PLAYER);
    assert_true(pf_round_rank(&round, 3) == 0 && pf_round_rank(&round, 0) == 2);
}

static void a_round_can_be_cut_short_but_not_drawn_out(void **unused) {
    (void)unused;
    const struct pf_round_rules rules = {.ticks = {0, 100, 50}};
    struct pf_round round = {0};
    struct pf_events events = {0};
    pf_round_tick(&round, &rules, &nobody, &events);
    pf_round_cut(&round, &rules, 1);
    pf_round_cut(&round, &rules, 30);
    assert_int_equal(pf_round_tick(&round, &rules, &nobody, &events), 0);
    assert_int_equal(pf_round_tick(&round, &rules, &nobody, &events), 1U << PF_PHASE_RESULTS);
    assert_int_equal(pf_round_ticks_left(&round, &rules), 49);
}

static void seats_on_one_side_share_it_from_their_left(void **unused) {
    (void)unused;
    const uint32_t sides[] = {PF_SIDE_TOP, PF_SIDE_LEFT, PF_SIDE_TOP, PF_SIDE_RIGHT};
    const struct pf_station expected[] = {{{750, 0}, PF_PI, 500},
                                          {{0, 300}, PF_PI / 2, 600},
                                          {{250, 0}, PF_PI, 500},
                                          {{1000, 300}, 3 * PF_PI / 2, 600}};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct pf_station station = pf_seat_station(sides, seat, pf_xy(1000, 600));
        assert_true(pf_distance(station.position, expected[seat].position) == 0);
        assert_true(station.angle == expected[seat].angle && station.width == expected[seat].width);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_or_flick_shorter_than_a_tick_counts_once),
        cmocka_unit_test(a_held_button_is_pressed_once),
        cmocka_unit_test(each_source_keeps_its_own_state),
        cmocka_unit_test(sticks_are_round_and_odd_pads_are_passed_over),
        cmocka_unit_test(players_join_at_once_and_bots_fill_the_rest),
        cmocka_unit_test(a_jammed_button_or_stick_holds_no_seat_but_steering_does),
        cmocka_unit_test(a_bot_takes_over_at_once_from_an_unplugged_pad),
        cmocka_unit_test(a_pad_that_presses_as_it_goes_does_not_join),
        cmocka_unit_test(a_player_on_the_keyboard_stays_when_the_seats_pad_goes),
        cmocka_unit_test(rounds_follow_each_other_to_the_tick),
        cmocka_unit_test(phases_of_no_length_are_passed_through),
        cmocka_unit_test(a_shared_lead_has_no_winner),
        cmocka_unit_test(a_round_can_be_cut_short_but_not_drawn_out),
        cmocka_unit_test(seats_on_one_side_share_it_from_their_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
