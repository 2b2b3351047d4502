/* The kit's functions against the C library's, and its sweeps against small steps. */
#include "unit.h"

#include <playfield/kit/geometry.h>
#include <playfield/kit/random.h>

static struct pf_random chance = {1};

static double draw(double most) {
    return ((double)(pf_random_bits(&chance) >> 11) * 0x1p-52 - 1) * most;
}

static void sines_match_the_c_library(void **unused) {
    (void)unused;
    for (int count = 0; count < 200000; count++) {
        const double angle = count < 100 ? count * PF_PI / 4 : draw(count % 2 ? 7 : 1e6);
        assert_true(fabs(pf_sin(angle) - sin(angle)) < 1e-15);
        assert_true(fabs(pf_cos(angle) - cos(angle)) < 1e-15);
        assert_true(fabs(pf_wrap_angle(angle)) <= PF_PI);
        assert_true(fabs(sin(pf_wrap_angle(angle)) - sin(angle)) < 1e-9);
    }
    assert_true(pf_sin(0) == 0 && pf_cos(0) == 1);
    assert_true(fabs(pf_sin(1e9) - sin(1e9)) < 1e-6);
    assert_true(fabs(pf_sin(1e300)) <= 1);
    assert_true(isnan(pf_sin(INFINITY)) && isnan(pf_cos(NAN)));
}

static void angles_match_the_c_library(void **unused) {
    (void)unused;
    for (int count = 0; count < 200000; count++) {
        const double x = count % 11 ? draw(count % 3 ? 1 : 1e-9) : 0;
        const double y = count % 13 ? draw(count % 5 ? 1 : 1e9) : 0;
        assert_true(fabs(pf_atan2(y, x) - atan2(y, x)) < 1e-15);
    }
}

static void exponentials_match_the_c_library(void **unused) {
    (void)unused;
    for (int count = 0; count < 200000; count++) {
        const double power = draw(count % 2 ? 2 : 700);
        assert_true(fabs(pf_exp(power) / exp(power) - 1) < 1e-15);
    }
    assert_true(pf_exp(0) == 1 && pf_exp(-INFINITY) == 0);
    assert_true(isinf(pf_exp(1e300)) && isnan(pf_exp(NAN)));
}

static struct pf_vector draw_point(void) {
    const double x = draw(100);
    return pf_xy(x, draw(100));
}

static double gap_at(const struct pf_sweep *sweep, struct pf_segment segment, double fraction) {
    const struct pf_vector center = pf_advance(sweep->start, sweep->travel, fraction);
    return pf_distance(center, pf_nearest_on_segment(segment, center)) - sweep->radius;
}

static void a_sweep_stops_at_the_first_touch(void **unused) {
    (void)unused;
    int hits = 0;
    for (int count = 0; count < 10000; count++) {
        struct pf_segment segment = {.from = draw_point()};
        segment.to = count % 10 ? draw_point() : segment.from;
        struct pf_sweep sweep = {.start = draw_point(), .radius = 10};
        sweep.travel = pf_scale(draw_point(), 2);
        struct pf_hit hit = {.fraction = 1};
        if (gap_at(&sweep, segment, 0) < 0) {
            continue;
        }
        if (pf_sweep_segment(&sweep, segment, &hit)) {
            hits++;
            const struct pf_vector center = pf_advance(sweep.start, sweep.travel, hit.fraction);
            const struct pf_vector touch = pf_advance(center, hit.normal, -sweep.radius);
            assert_true(pf_distance(touch, pf_nearest_on_segment(segment, center)) < 1e-9);
        }
        for (int step = 0; step <= 100; step++) {
            assert_true(gap_at(&sweep, segment, hit.fraction * step / 100) > -1e-9);
        }
    }
    assert_in_range(hits, 1000, 5000);
}

static void an_overlapping_circle_may_leave_but_go_no_deeper(void **unused) {
    (void)unused;
    const struct pf_segment floor = {{0, 0}, {100, 0}};
    const struct pf_box room = {{0, 0}, {100, 100}};
    const struct pf_sweep leaving = {{50, 9}, {5, 1}, 10};
    const struct pf_sweep closing = {{50, 9}, {5, -1}, 10};
    struct pf_hit hit = {.fraction = 1};
    assert_false(pf_sweep_segment(&leaving, floor, &hit) || pf_sweep_walls(&leaving, room, &hit));
    assert_true(pf_sweep_segment(&closing, floor, &hit) && hit.fraction == 0 && hit.normal.y == 1);
    hit.fraction = 1;
    assert_true(pf_sweep_walls(&closing, room, &hit) && hit.fraction == 0 && hit.normal.y == 1);
}

static void winding_counts_a_vertex_level_with_the_point_once(void **unused) {
    (void)unused;
    const struct pf_vector diamond[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int x = -2; x <= 2; x += 2) {
        int winding = 0;
        for (int index = 0; index < 4; index++) {
            const struct pf_segment edge = {diamond[index], diamond[(index + 1) % 4]};
            winding += pf_winding(edge, pf_xy(x, 0));
        }
        assert_int_equal(winding, x == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_match_the_c_library),
        cmocka_unit_test(angles_match_the_c_library),
        cmocka_unit_test(exponentials_match_the_c_library),
        cmocka_unit_test(a_sweep_stops_at_the_first_touch),
        cmocka_unit_test(an_overlapping_circle_may_leave_but_go_no_deeper),
        cmocka_unit_test(winding_counts_a_vertex_level_with_the_point_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
