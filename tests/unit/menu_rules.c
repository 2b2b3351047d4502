/* The menu's layout, and choosing with pads, a pointer and hands. */
#include "games/menu/menu.h"
#include "unit.h"

#include <playfield/kit/host.h>
#include <playfield/kit/sides.h>

static struct menu menu;
static int launches;

static void pass(double seconds) {
    for (long tick = lround(seconds * 120); tick > 0; tick--) {
        menu_tick(&menu);
        launches += menu.launches;
    }
}

static void open_menu(uint32_t count) {
    const struct settings settings = {
        .layout = layout_of(count, pf_xy(1000, 562.5)),
        .sides = {[3] = PF_SIDE_TOP},
        .tick_seconds = 1.0 / 120,
        .dwell_seconds = 1.5,
    };
    menu_init(&menu, &settings);
    launches = 0;
}

static struct pf_message message_of(const void *record, size_t bytes) {
    return (struct pf_message){.data = record, .count = 1, .stride = (uint32_t)bytes};
}

static void hold(uint32_t seat, uint32_t buttons, float x, float y, double seconds) {
    const struct pf_pad pad = {seat, 1, buttons, {x, y}};
    const struct pf_message message = message_of(&pad, sizeof pad);
    pf_pads_receive(&menu.state.pads, &message);
    pass(seconds);
}

static uint32_t flick(uint32_t seat, uint32_t buttons, float x, float y) {
    hold(seat, buttons, x, y, 0.1);
    hold(seat, 0, 0, 0, 0.1);
    return menu.state.focus;
}

static struct pf_vector place_of(uint32_t card) {
    const struct layout *layout = &menu.settings.layout;
    return pf_xy(layout->centers[card].x / layout->screen.x,
                 layout->centers[card].y / layout->screen.y);
}

static void point(struct pf_vector place, uint32_t buttons) {
    const struct pf_pointer pointer = {
        .x = (float)place.x, .y = (float)place.y, .buttons = buttons};
    const struct pf_message message = message_of(&pointer, sizeof pointer);
    menu_receive_pointer(&menu, &message);
}

static void rest_hand(struct pf_vector place, bool seen, double seconds) {
    const struct pf_hand hand = {1, seen, (float)place.x, (float)place.y};
    const struct pf_message message = message_of(&hand, sizeof hand);
    menu_receive_hands(&menu, &message);
    pass(seconds);
}

static void cards_fit_any_screen_and_each_can_be_reached(void **unused) {
    (void)unused;
    static const struct pf_vector screens[] = {{16, 9}, {9, 16}, {1, 1}, {4, 3}, {32, 9}, {1, 3}};
    for (size_t screen = 0; screen < PF_COUNT(screens); screen++) {
        for (uint32_t count = 1; count <= MOST_CARDS; count++) {
            open_menu(count);
            menu.settings.layout = layout_of(count, screens[screen]);
            const struct layout *layout = &menu.settings.layout;
            const struct pf_vector lit =
                pf_scale(pf_xy(CARD_WIDTH, CARD_HEIGHT), 0.55 * layout->card_size);
            for (uint32_t card = 0; card < count; card++) {
                const struct pf_vector center = layout->centers[card];
                assert_true(center.x > lit.x && center.x + lit.x < layout->screen.x);
                assert_true(center.y - lit.y > layout->title_y + 21 * layout->text_size);
                assert_true(center.y + lit.y < layout->description_y - 12 * layout->text_size);
                assert_int_equal(layout_card_at(layout, place_of(card)), card);
                assert_int_equal(layout_step(layout, card, pf_xy(1, 0)), (card + 1) % count);
                assert_true(layout_step(layout, card, pf_xy(0, -1)) < count);
            }
        }
    }
}

static void any_pad_moves_and_any_button_starts_once(void **unused) {
    (void)unused;
    open_menu(8);
    pass(0.5);
    assert_int_equal(flick(0, 0, 1, 0), 1);
    assert_int_equal(flick(1, 0, 0.2F, 1), 5);
    assert_int_equal(flick(2, 1U << PF_BUTTON_LEFT, 0, 0), 4);
    assert_int_equal(flick(3, 0, -1, 0), 5);
    assert_int_equal(flick(0, 0, 0.4F, 0), 5);
    flick(0, 1U << PF_BUTTON_BACK, 0, 0);
    assert_int_equal(menu.state.chosen_tick, 0);
    flick(2, 1U << PF_BUTTON_Y, 0, 0);
    assert_int_equal(flick(0, 1U << PF_BUTTON_A, 1, 0), 5);
    pass(3);
    assert_int_equal(launches, 1);
}

static void what_is_held_from_before_or_for_ever_does_little(void **unused) {
    (void)unused;
    open_menu(4);
    point(place_of(2), PF_POINTER_LEFT);
    hold(0, 1U << PF_BUTTON_A, 1, 0, 3);
    assert_int_equal(menu.state.focus, 0);
    assert_int_equal(menu.state.chosen_tick, 0);
    hold(0, 0, 0, 0, 0.1);
    hold(0, 0, 1, 0, 0.6);
    assert_int_equal(menu.state.focus, 2);
    pass(60);
    assert_true(menu_seconds_since(&menu, menu.state.touched_tick) > 55);
}

static void the_light_wanders_only_while_nobody_is_there(void **unused) {
    (void)unused;
    open_menu(4);
    pass(4.5);
    assert_int_equal(flick(0, 0, 1, 0), 2);
    pass(9);
    assert_int_equal(menu.state.focus, 2);
    pass(2);
    assert_int_equal(menu.state.focus, 3);
    assert_int_equal(launches, 0);
}

static void a_pointer_lights_a_card_and_a_click_starts_it(void **unused) {
    (void)unused;
    open_menu(4);
    pass(0.5);
    point(pf_xy(0.5, 0.02), PF_POINTER_LEFT);
    point(place_of(3), 0);
    pass(3);
    assert_int_equal(menu.state.focus, 3);
    assert_int_equal(launches, 0);
    point(place_of(1), PF_POINTER_LEFT);
    point(place_of(2), 0);
    pass(1);
    assert_int_equal(menu.state.focus, 1);
    assert_int_equal(launches, 1);
}

static void a_hand_that_rests_starts_a_game_but_a_still_thing_does_not(void **unused) {
    (void)unused;
    open_menu(4);
    rest_hand(place_of(1), true, 3);
    rest_hand(place_of(1), false, 0.1);
    rest_hand(place_of(1), true, 3);
    rest_hand(place_of(2), true, 1.2);
    rest_hand(place_of(3), true, 1.2);
    rest_hand(place_of(3), false, 0.1);
    assert_int_equal(menu.state.chosen_tick, 0);
    rest_hand(place_of(3), true, 1.5);
    assert_int_equal(menu.state.focus, 3);
    assert_int_equal(launches, 1);
}

static void the_choice_opens_again_if_no_game_comes(void **unused) {
    (void)unused;
    open_menu(2);
    pass(0.5);
    flick(0, 1, 0, 0);
    pass(4);
    assert_int_equal(flick(0, 0, 1, 0), 1);
    flick(0, 1, 0, 0);
    pass(1);
    assert_int_equal(launches, 2);
}

static void a_state_is_refused_by_a_menu_that_lacks_its_card(void **unused) {
    (void)unused;
    uint8_t bytes[sizeof menu.state + 8];
    open_menu(4);
    pass(0.5);
    flick(0, 0, -1, 0);
    assert_int_equal(menu_save(&menu, bytes, sizeof bytes), sizeof bytes);
    open_menu(3);
    assert_false(menu_restore(&menu, bytes, sizeof bytes));
    open_menu(4);
    assert_false(menu_restore(&menu, bytes, sizeof bytes - 1));
    assert_true(menu_restore(&menu, bytes, sizeof bytes));
    assert_int_equal(menu.state.focus, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_fit_any_screen_and_each_can_be_reached),
        cmocka_unit_test(any_pad_moves_and_any_button_starts_once),
        cmocka_unit_test(what_is_held_from_before_or_for_ever_does_little),
        cmocka_unit_test(the_light_wanders_only_while_nobody_is_there),
        cmocka_unit_test(a_pointer_lights_a_card_and_a_click_starts_it),
        cmocka_unit_test(a_hand_that_rests_starts_a_game_but_a_still_thing_does_not),
        cmocka_unit_test(the_choice_opens_again_if_no_game_comes),
        cmocka_unit_test(a_state_is_refused_by_a_menu_that_lacks_its_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
