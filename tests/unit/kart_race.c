/* Laps, places, rescues, the time trial, and saving a race. */
#include "tests/unit/kart_rig.h"

#include <string.h>

static const char ring[] = "width 20\nroad 0 0\nroad 60 60\nroad 0 120\nroad -60 60\n";
static const char straight[] = "course open\nroad -200 0\nroad 200 0\npalms 0\nrocks 0\n";

static void follow_the_road_until(struct rig *rig, const char *kind, uint32_t buttons) {
    while (!rig_find(rig, kind)) {
        assert_true(rig_seconds(rig) < 200);
        rig_follow_road(rig, buttons);
        rig_tick(rig);
    }
}

static void laps_add_up_to_the_finish_and_a_record(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, ring);
    rig_join(rig);
    follow_the_road_until(rig, "round-end", THROTTLE);
    double seconds = 0;
    for (uint32_t index = 0; index < rig->logged; index++) {
        const struct pf_event *event = &rig->log[index].event;
        seconds += strcmp(event->kind, "lap") == 0 ? event->value : 0;
    }
    assert_int_equal(rig_count(rig, "lap"), 3);
    assert_near(rig_find(rig, "finish")->event.value, seconds, 0.005);
    assert_int_equal(rig_find(rig, "round-end")->event.player, 0);
    assert_int_equal(rig->game->state.records.best[0].value, rig->game->state.laps[0].best_ms);
}

static void an_open_course_is_driven_once(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, straight);
    rig->settings.bots = KARTS;
    rig_start(rig);
    rig_await(rig, "round-end", 40);
    assert_int_equal(rig_count(rig, "lap"), KARTS);
    assert_int_equal(rig_count(rig, "finish"), KARTS);
    rig_run(rig, 8);
    assert_int_equal(rig_count(rig, "rescue"), 0);
}

static void going_backward_is_warned_of_and_gains_no_lap(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, ring);
    rig_stage(rig, 10, 1, PF_PI);
    rig_join(rig);
    rig_run(rig, 0.5);
    assert_false(kart_is_going_wrong_way(rig->kart));
    rig_run(rig, 1.5);
    assert_true(kart_is_going_wrong_way(rig->kart) && rig->kart->distance < -3);
    while (rig->kart->distance < 30 && rig_seconds(rig) < 20) {
        rig_follow_road(rig, THROTTLE);
        rig_tick(rig);
    }
    assert_true(rig->kart->distance >= 30 && !kart_is_going_wrong_way(rig->kart));
    assert_int_equal(rig_count(rig, "lap"), 0);
}

static void a_race_ends_thirty_seconds_after_its_winner(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, ring);
    rig->settings.bots = 3;
    rig->settings.laps = 1;
    rig_join(rig);
    rig_tick(rig);
    rig_hold(rig, 0, 0, 0);
    const struct logged_event *end = rig_await(rig, "round-end", 90);
    const struct logged_event *first = rig_find(rig, "finish");
    assert_near(end->seconds - first->seconds, 30, 0.01);
    assert_int_equal(end->event.player, first->event.player);
    assert_int_equal(rig->game->state.laps[0].place, 4);
    assert_int_equal(rig_count(rig, "rescue") + rig_count(rig, "record"), 0);
}

static void nobody_moves_in_the_countdown(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, ring);
    rig->settings.times.countdown_seconds = 3;
    rig_join(rig);
    const struct pf_vector start = flat(kart_position(rig->kart));
    rig_run(rig, 2.9);
    assert_near(pf_distance(start, flat(kart_position(rig->kart))), 0, 0.05);
    assert_near(rig_await(rig, "round-start", 1)->seconds, 3, 0.02);
}

static void automatic_throttle_needs_only_the_stick(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, ring);
    rig->settings.auto_throttle[0] = 1;
    rig_join(rig);
    rig_tick(rig);
    follow_the_road_until(rig, "lap", 0);
    assert_true(rig_seconds(rig) < 25);
}

static void assert_rescued(struct rig *rig, enum rescue_cause cause, double most_seconds) {
    assert_near(rig_await(rig, "rescue", most_seconds)->event.value, cause, 0);
    rig_drive(rig, 0, 0, RESCUE_SECONDS + 0.7);
    const struct station *station = track_station(rig->track, rig->kart->station);
    assert_true(rig->kart->offset < station->half_width && rig->kart->grounded == WHEELS);
    assert_true(pf_dot(flat(kart_forward(rig->kart)), station->forward) > 0.95);
    assert_int_equal(rig_count(rig, "rescue"), 1);
}

static void an_overturned_kart_is_rescued(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, straight);
    rig_join(rig);
    rig_run(rig, 1);
    rig->kart->pose = pose_facing(pf_add3(kart_position(rig->kart), pf_xyz(0, 0, 1)),
                                  kart_forward(rig->kart), pf_xyz(0, 0, -1));
    assert_rescued(rig, CAUSE_OVERTURNED, 1.5);
}

static void a_kart_in_the_sea_is_rescued(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, straight);
    rig_stage(rig, 0, 200, 0);
    rig_join(rig);
    assert_rescued(rig, CAUSE_SUNK, 0.5);
}

static void a_short_cut_ends_where_it_began(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, "road 0 0\nroad 90 90\nroad 0 180\nroad -90 90\npalms 0\nrocks 0\n"
                 "hill 0 90 120 2\n");
    rig_stage(rig, 10, 1, PF_PI / 2);
    rig_join(rig);
    assert_rescued(rig, CAUSE_ASTRAY, 8);
    assert_true(rig->kart->distance < 30);
}

static void a_wedged_kart_is_rescued(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, "course open\nroad -200 0\nroad 200 0\nrock 5 2.4 2\nrock 5 -2.4 2\n");
    rig_stage(rig, 2, 0, 0);
    rig_join(rig);
    assert_rescued(rig, CAUSE_STUCK, 5);
}

static void the_ghost_drives_the_best_lap_again(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, ring);
    rig->settings.mode = MODE_TIME_TRIAL;
    rig->settings.bots = KARTS;
    rig_join(rig);
    follow_the_road_until(rig, "lap", THROTTLE);
    const struct pf_ghost *ghost = &rig->game->state.ghost;
    const struct pf_laps *laps = &rig->game->state.laps[0];
    const int32_t first_ms = ghost->lap_ms;
    assert_true(first_ms == laps->last_ms && !kart_is_there(&rig->game->state.karts[1]));
    struct pf_vector3 after_5_seconds = {0};
    while (laps->done < 2) {
        if (rig_seconds(rig) <= laps->start_ms / 1000.0 + 5) {
            after_5_seconds = kart_position(rig->kart);
        }
        rig_follow_road(rig, THROTTLE);
        rig_tick(rig);
    }
    const int32_t best_ms = laps->last_ms;
    rig_drive(rig, BRAKE, 0, 1);
    follow_the_road_until(rig, "finish", THROTTLE);
    assert_true(best_ms < first_ms && best_ms < laps->last_ms && ghost->lap_ms == best_ms);
    struct pf_vector3 position;
    double heading = 0;
    assert_true(pf_ghost_at(ghost, 5000, &position, &heading));
    assert_near(pf_distance3(position, after_5_seconds), 0, 0.3);
}

static void a_visitor_takes_a_kart_and_an_idle_one_gives_it_back(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, ring);
    rig->settings.bots = KARTS;
    rig->settings.times.idle_seconds = 5;
    rig_start(rig);
    rig_run(rig, 10);
    rig_drive(rig, THROTTLE, 0, 0.1);
    assert_int_equal(rig->kart->driver, PF_DRIVER_PLAYER);
    rig_hold(rig, 0, 0, 0);
    rig_await(rig, "leave", 6);
    assert_int_equal(rig->kart->driver, PF_DRIVER_BOT);
    rig_await(rig, "round-end", 120);
    assert_true(rig->game->state.laps[0].finish_ms > 0 && !rig_find(rig, "record"));
}

static void a_winner_who_waits_for_the_last_keeps_the_seat(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, straight);
    rig_stage(rig, 100, 0, 0);
    rig->settings.times.idle_seconds = 20;
    rig_join(rig);
    while (!rig_find(rig, "round-end")) {
        assert_true(rig_seconds(rig) < 60);
        rig_hold(rig, 1, CAMERA, 0);
        rig_run(rig, 0.5);
        rig_hold(rig, 1, 0, 0);
        rig_run(rig, 0.5);
    }
    assert_true(rig_count(rig, "finish") == 1 && !rig_find(rig, "leave"));
    const struct logged_event *leave = rig_await(rig, "leave", 21);
    assert_near(leave->seconds - rig_find(rig, "round-end")->seconds, 20, 1);
}

static void a_kart_that_comes_back_starts_afresh_beside_the_last(void **state) {
    struct rig *rig = *state;
    rig_lay(rig, ring);
    rig->settings.bots = 1;
    rig->settings.times.idle_seconds = 4;
    rig_start(rig);
    rig_hold(rig, 1, THROTTLE, 0);
    rig_await(rig, "leave", 5);
    const struct kart *kart = &rig->game->state.karts[1];
    assert_true(!kart_is_there(kart) && kart_speed(kart) > 10);
    rig_hold(rig, 1, 0, 0);
    rig_run(rig, 8);
    rig_hold(rig, 1, CAMERA, 0);
    rig_tick(rig);
    assert_near(kart->distance, rig->kart->distance, 15);
    const struct pf_vector forward = track_station(rig->track, kart->station)->forward;
    assert_near(pf_distance(flat(kart->velocity), pf_scale(forward, tuning.rescue_speed)), 0, 1);
}

static void a_restored_race_goes_on_alike(void **state) {
    static uint8_t saved[sizeof(struct state) + 8];
    static struct state later;
    struct rig *rig = *state;
    rig_lay_shipped(rig, "palm-bay.txt");
    rig->settings.bots = KARTS;
    rig_start(rig);
    rig_run(rig, 12);
    assert_int_equal(game_save(rig->game, saved, sizeof saved), sizeof saved);
    rig_run(rig, 12);
    later = rig->game->state;
    rig_start(rig);
    assert_false(game_restore(rig->game, saved, sizeof saved - 1));
    assert_true(game_restore(rig->game, saved, sizeof saved));
    rig_run(rig, 12);
    assert_memory_equal(&later, &rig->game->state, sizeof later);
    rig->kart->item = ITEMS;
    game_save(rig->game, saved, sizeof saved);
    assert_false(game_restore(rig->game, saved, sizeof saved));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(laps_add_up_to_the_finish_and_a_record),
        RIG_TEST(an_open_course_is_driven_once),
        RIG_TEST(going_backward_is_warned_of_and_gains_no_lap),
        RIG_TEST(a_race_ends_thirty_seconds_after_its_winner),
        RIG_TEST(nobody_moves_in_the_countdown),
        RIG_TEST(automatic_throttle_needs_only_the_stick),
        RIG_TEST(an_overturned_kart_is_rescued),
        RIG_TEST(a_kart_in_the_sea_is_rescued),
        RIG_TEST(a_short_cut_ends_where_it_began),
        RIG_TEST(a_wedged_kart_is_rescued),
        RIG_TEST(the_ghost_drives_the_best_lap_again),
        RIG_TEST(a_visitor_takes_a_kart_and_an_idle_one_gives_it_back),
        RIG_TEST(a_winner_who_waits_for_the_last_keeps_the_seat),
        RIG_TEST(a_kart_that_comes_back_starts_afresh_beside_the_last),
        RIG_TEST(a_restored_race_goes_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
