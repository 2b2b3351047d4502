#include "unit.h"

#include <playfield/kit/laps.h>

static void test_laps_add_up_to_a_finish(void **state) {
    (void)state;
    struct pf_laps laps = {0};
    struct pf_events events = {0};
    assert_false(pf_laps_complete(&laps, 2, 30000, 3, &events));
    assert_false(pf_laps_complete(&laps, 2, 55000, 3, &events));
    assert_true(pf_laps_complete(&laps, 2, 82500, 3, &events));
    assert_int_equal(laps.best_ms, 25000);
    assert_int_equal(events.count, 4);
    assert_near(events.records[2].value, 27.5, 0);
    assert_string_equal(events.records[3].kind, "finish");
    assert_near(events.records[3].value, 82.5, 0);
}

static void test_those_who_finished_keep_their_places(void **state) {
    (void)state;
    struct pf_laps racers[] = {{.progress = 9},
                               {.progress = 5, .finish_ms = 700},
                               {.progress = 4, .finish_ms = 600},
                               {.progress = 9},
                               {.progress = 20}};
    const uint32_t places[] = {4, 2, 1, 5, 3};
    pf_laps_rank(racers, 5);
    for (size_t index = 0; index < 5; index++) {
        assert_int_equal(racers[index].place, places[index]);
    }
}

static void test_times_read_as_on_a_stopwatch(void **state) {
    (void)state;
    char text[16];
    pf_write_lap_time(9876, text, sizeof text);
    assert_string_equal(text, "9.87");
    pf_write_lap_time(62050, text, sizeof text);
    assert_string_equal(text, "1:02.05");
}

static void test_a_ghost_follows_a_lap_of_any_length(void **state) {
    (void)state;
    for (int32_t lap_ms = 4000; lap_ms < 3000000; lap_ms *= 7) {
        struct pf_ghost ghost = {0};
        for (int32_t now = 0; now <= lap_ms; now += 10) {
            const struct pf_vector at = pf_polar(PF_TURN * now / lap_ms, 100);
            pf_ghost_note(&ghost, now, pf_xyz(at.x, at.y, 1), pf_angle(at));
        }
        struct pf_vector3 place;
        double heading = 0;
        assert_false(pf_ghost_at(&ghost, 1, &place, &heading));
        ghost.lap_ms = lap_ms;
        assert_true(pf_ghost_valid(&ghost));
        for (int share = 3; share < 97; share++) {
            const struct pf_vector at = pf_polar(PF_TURN * share / 100, 100);
            assert_true(pf_ghost_at(&ghost, lap_ms / 100.0 * share, &place, &heading));
            assert_near(pf_distance3(place, pf_xyz(at.x, at.y, 1)), 0, 0.01);
            assert_near(pf_wrap_angle(heading - pf_angle(at)), 0, 0.001);
        }
        assert_false(pf_ghost_at(&ghost, lap_ms, &place, &heading));
    }
}

static struct pf_ghost stored;
static struct pf_blob blob = {.data = &stored};
static uint32_t set_aside_count;

static void save(const struct pf_host *host, const char *name, uint32_t version, const void *data,
                 uint64_t bytes) {
    (void)host, (void)name;
    memcpy(&stored, data, bytes);
    blob.version = version;
    blob.bytes = bytes;
}

static const struct pf_blob *load(const struct pf_host *host, const char *name) {
    (void)host, (void)name;
    return &blob;
}

static void free_blob(const struct pf_host *host, const struct pf_blob *freed) {
    (void)host, (void)freed;
}

static void set_aside(const struct pf_host *host, const char *name, const char *why) {
    (void)host, (void)name, (void)why;
    set_aside_count++;
}

static void test_a_damaged_ghost_is_set_aside(void **state) {
    (void)state;
    const struct pf_host host = {
        .save = save, .load = load, .free_blob = free_blob, .set_aside = set_aside};
    struct pf_ghost ghost = {.lap_ms = 900, .look = 2};
    struct pf_ghost loaded;
    pf_ghost_note(&ghost, 900, pf_xyz(1, 2, 3), 1);
    for (uint32_t damage = 0; damage < 4; damage++) {
        pf_ghost_save(&host, "ghost", &ghost);
        blob.bytes -= damage == 1;
        blob.version += damage == 2;
        stored.poses[3].heading = damage == 3 ? NAN : 1;
        pf_ghost_load(&host, "ghost", &loaded);
        assert_int_equal(set_aside_count, damage);
        assert_memory_equal(&loaded, damage ? &(struct pf_ghost){0} : &ghost, sizeof loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_laps_add_up_to_a_finish),
        cmocka_unit_test(test_those_who_finished_keep_their_places),
        cmocka_unit_test(test_times_read_as_on_a_stopwatch),
        cmocka_unit_test(test_a_ghost_follows_a_lap_of_any_length),
        cmocka_unit_test(test_a_damaged_ghost_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
