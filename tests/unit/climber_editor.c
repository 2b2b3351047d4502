#include "climber_gym.h"

static const char wall_text[] = "height 3400\nhold -300 1800\nhold 300 2600\nhold 1000 1000\n";

static struct gym *open_editor(enum grab_mode grab) {
    struct settings settings = gym_settings_on(wall_text);
    settings.grab = grab;
    struct gym *gym = gym_open(&settings);
    gym->points[HAND_LEFT] = pf_xy(0.25, 0.95);
    gym->noise = 0.0005;
    gym_run(gym, 1);
    gym_press_key(gym, "f1");
    assert_int_equal(gym->game.state.stage, STAGE_ROUND);
    gym_press_key(gym, "f2");
    assert_int_equal(gym->game.state.stage, STAGE_EDIT);
    return gym;
}

static struct pf_vector on_wall(const struct gym *gym, double x, double y) {
    return view_to_screen(gym->game.state.editor.view, gym->game.settings.aspect, pf_xy(x, y));
}

static struct pf_vector on_button(uint32_t button) {
    const struct box box = button_box(button);
    return pf_xy((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

/* With no gloves, the rest does what the grip would. */
static void act_at(struct gym *gym, struct pf_vector point, bool closed) {
    gym_glide(gym, HAND_RIGHT, point, 0.3);
    gym_run(gym, 0.9);
    gym_grip(gym, HAND_RIGHT, closed);
}

static void drag(struct gym *gym, struct pf_vector from, struct pf_vector to) {
    act_at(gym, from, true);
    act_at(gym, to, false);
}

static void press(struct gym *gym, uint32_t button) {
    gym_glide(gym, HAND_RIGHT, pf_xy(0.78, 0.95), 0.1);
    act_at(gym, on_button(button), true);
    gym_grip(gym, HAND_RIGHT, false);
}

static void holds_are_moved_added_and_removed_and_all_is_undone(void **state) {
    (void)state;
    for (uint32_t grab = GRAB_GLOVES; grab <= GRAB_REST; grab++) {
        struct gym *gym = open_editor(grab);
        const struct wall *wall = &gym->game.state.editor.wall;
        const struct wall original = *wall;
        drag(gym, on_wall(gym, 1, 1), on_wall(gym, -1, 2.9));
        assert_true(pf_distance(hold_position(&wall->holds[2]), pf_xy(-1, 2.9)) < 0.02);
        drag(gym, on_button(BUTTON_LARGE), on_wall(gym, 1.2, 2));
        assert_int_equal(wall->count, 4);
        assert_true(pf_distance(hold_position(&wall->holds[3]), pf_xy(1.2, 2)) < 0.02);
        drag(gym, on_wall(gym, -0.3, 1.8), on_button(BUTTON_BIN));
        assert_int_equal(wall->count, 3);
        assert_int_equal(wall->holds[0].y_mm, 2600);
        drag(gym, on_wall(gym, 1, 3.4), on_wall(gym, 1, 3.9));
        assert_near(wall->height_mm, 3900, 20);
        for (uint32_t count = 0; count < 5; count++) {
            press(gym, BUTTON_UNDO);
        }
        assert_int_equal(gym_count(gym, "undo"), 4);
        assert_int_equal(gym->game.state.editor.notice, NOTICE_NOTHING_TO_UNDO);
        assert_memory_equal(wall, &original, sizeof original);
    }
}

static void it_scrolls_by_the_rock_and_the_arrows_and_then_stays_put(void **state) {
    (void)state;
    struct gym *gym = open_editor(GRAB_GLOVES);
    const struct view *view = &gym->game.state.editor.view;
    const double start = view->center.y;
    drag(gym, pf_xy(0.7, 0.3), pf_xy(0.7, 0.5));
    gym_run(gym, 5);
    assert_near(view->center.y, start + 0.2 * view->height, 0.01);
    drag(gym, on_wall(gym, 0.3, 2.6), on_wall(gym, 0.5, 2.4));
    assert_near(gym->game.state.editor.wall.holds[1].y_mm, 2400, 20);
    act_at(gym, on_button(BUTTON_UP), false);
    assert_near(view->center.y, 3.4, 1e-9);
    act_at(gym, on_button(BUTTON_DOWN), false);
    assert_near(view->center.y, start, 1e-9);
}

static void a_saved_wall_is_played_and_starts_its_own_records(void **state) {
    (void)state;
    struct gym *gym = open_editor(GRAB_GLOVES);
    const struct wall *played = &gym->game.state.walls[WALL_EASY];
    const uint32_t digest = wall_digest(played);
    pf_records_enter(&gym->game.state.records[WALL_EASY], 0, 100);
    drag(gym, on_wall(gym, 0.3, 2.6), on_wall(gym, 0.4, 2.5));
    assert_int_equal(wall_digest(played), digest);
    press(gym, BUTTON_SAVE);
    press(gym, BUTTON_SAVE);
    assert_int_equal(gym_count(gym, "wall-saved"), 1);
    assert_int_not_equal(wall_digest(played), digest);
    assert_int_equal(gym->game.state.records[WALL_EASY].count, 0);
    press(gym, BUTTON_DONE);
    gym->points[HAND_LEFT].y = gym->points[HAND_RIGHT].y = gym->middle.y + gym->arm;
    gym_run(gym, 1.5);
    gym_join(gym);
    gym_follow_route(gym, 30);
    assert_int_equal(gym_count(gym, "win"), 1);
}

static void a_wall_with_no_way_up_is_not_saved_and_edits_are_not_dropped_unasked(void **state) {
    (void)state;
    struct gym *gym = open_editor(GRAB_GLOVES);
    const struct editor *editor = &gym->game.state.editor;
    drag(gym, on_wall(gym, -0.3, 1.8), on_button(BUTTON_BIN));
    assert_int_equal(editor->route.reached[0], 0);
    press(gym, BUTTON_SAVE);
    assert_int_equal(editor->notice, NOTICE_NO_ROUTE);
    assert_int_equal(gym->game.state.walls[WALL_EASY].count, 3);
    gym_press_key(gym, "f2");
    assert_int_equal(editor->notice, NOTICE_UNSAVED);
    gym_run(gym, 10);
    press(gym, BUTTON_NEXT_WALL);
    assert_int_equal(editor->which, WALL_EASY);
    press(gym, BUTTON_NEXT_WALL);
    gym_run(gym, 3);
    assert_int_equal(editor->which, WALL_MEDIUM);
}

static void an_editor_that_is_left_open_closes_and_keeps_its_changes_for_later(void **state) {
    (void)state;
    struct gym *gym = open_editor(GRAB_GLOVES);
    gym_run(gym, 310);
    assert_int_equal(gym->game.state.stage, STAGE_ROUND);
    gym = open_editor(GRAB_GLOVES);
    drag(gym, on_wall(gym, 0.3, 2.6), on_wall(gym, 0.4, 2.5));
    gym_run(gym, 310);
    assert_int_equal(gym->game.state.stage, STAGE_ROUND);
    assert_int_equal(gym->game.state.walls[WALL_EASY].holds[1].y_mm, 2600);
    gym_press_key(gym, "f2");
    assert_near(gym->game.state.editor.wall.holds[1].y_mm, 2500, 20);
}

static void an_editor_that_is_left_with_a_hold_in_hand_closes_too(void **state) {
    (void)state;
    struct gym *gym = open_editor(GRAB_REST);
    const struct editor *editor = &gym->game.state.editor;
    act_at(gym, on_wall(gym, 1, 1), false);
    gym_glide(gym, HAND_RIGHT, on_wall(gym, 1, 2), 0.2);
    gym->hidden[HAND_RIGHT] = true;
    gym_run(gym, 10);
    assert_int_equal(editor->carrying, CARRYING_HOLD);
    gym_run(gym, 300);
    assert_int_equal(gym->game.state.stage, STAGE_ROUND);
    assert_int_equal(editor->wall.holds[2].y_mm, 1000);
}

static void saving_a_change_that_was_undone_keeps_the_records(void **state) {
    (void)state;
    struct gym *gym = open_editor(GRAB_GLOVES);
    pf_records_enter(&gym->game.state.records[WALL_EASY], 0, 100);
    drag(gym, on_button(BUTTON_LARGE), on_wall(gym, 1.2, 2));
    press(gym, BUTTON_UNDO);
    press(gym, BUTTON_SAVE);
    assert_int_equal(gym_count(gym, "undo"), 1);
    assert_int_equal(gym->game.state.records[WALL_EASY].count, 1);
}

static void random_hands_never_make_a_state_that_cannot_be_restored(void **state) {
    (void)state;
    static uint8_t bytes[sizeof(struct state) + 8];
    struct gym *gym = open_editor(GRAB_AUTO);
    struct pf_random random = {7};
    uint32_t changes = 0;
    for (uint32_t step = 0; step < 6000; step++) {
        const uint32_t hand = pf_random_below(&random, HANDS);
        const struct pf_vector anywhere =
            pf_xy(pf_random_between(&random, 0, 1), pf_random_between(&random, 0, 1));
        const uint32_t button = pf_random_below(&random, 2 * BUTTONS);
        gym->points[hand] = button < BUTTONS ? on_button(button) : anywhere;
        gym->closed[hand] = pf_random_below(&random, 2);
        gym->hidden[hand] = pf_random_below(&random, 20) == 0;
        gym->gloves_silent = step % 1000 > 700;
        gym_run(gym, gym->gloves_silent ? 0.8 : 0.05);
        if (pf_random_below(&random, gym->game.state.stage == STAGE_EDIT ? 200 : 10) == 0) {
            gym_press_key(gym, "f2");
        }
        assert_true(game_restore(&gym->game, bytes, game_save(&gym->game, bytes, sizeof bytes)));
        changes += gym_count(gym, "hold-added") + gym_count(gym, "hold-moved");
        gym->event_count = 0;
    }
    assert_true(changes > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holds_are_moved_added_and_removed_and_all_is_undone),
        cmocka_unit_test(it_scrolls_by_the_rock_and_the_arrows_and_then_stays_put),
        cmocka_unit_test(a_saved_wall_is_played_and_starts_its_own_records),
        cmocka_unit_test(a_wall_with_no_way_up_is_not_saved_and_edits_are_not_dropped_unasked),
        cmocka_unit_test(an_editor_that_is_left_open_closes_and_keeps_its_changes_for_later),
        cmocka_unit_test(an_editor_that_is_left_with_a_hold_in_hand_closes_too),
        cmocka_unit_test(saving_a_change_that_was_undone_keeps_the_records),
        cmocka_unit_test(random_hands_never_make_a_state_that_cannot_be_restored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
