/* The spatial index answers as a search through every edge does. */
#include "games/racer/track/zones.h"
#include "unit.h"

#include <playfield/kit/random.h>

enum { SHAPES = 12, CORNERS = 9 };

static const struct pf_vector size = {1500, 900};

/* Concave stars that overlap, run either way, reach past the edge and have corners on a grid. */
static void make_star(struct pf_random *random, struct pf_vector corners[CORNERS]) {
    const struct pf_vector middle = {pf_random_between(random, -200, 1700),
                                     pf_random_between(random, -200, 1100)};
    const double way = pf_random_below(random, 2) ? 1 : -1;
    for (int corner = 0; corner < CORNERS; corner++) {
        const double reach = pf_random_between(random, 150, 500);
        const struct pf_vector at =
            pf_add(middle, pf_polar(way * PF_TURN * corner / CORNERS, reach));
        corners[corner] = pf_xy(32 * round(at.x / 32), 32 * round(at.y / 32));
    }
}

static void compare_at(const struct zones *zones, struct pf_vector stars[SHAPES][CORNERS],
                       const struct pf_sweep *sweep) {
    struct pf_hit first = {.fraction = 1};
    double nearest = INFINITY;
    bool is_inside = false;
    for (int star = 0; star < SHAPES; star++) {
        int winding = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            const struct pf_segment edge = {stars[star][corner],
                                            stars[star][(corner + 1) % CORNERS]};
            winding += pf_winding(edge, sweep->start);
            nearest = pf_min(nearest,
                             pf_distance(sweep->start, pf_nearest_on_segment(edge, sweep->start)));
            pf_sweep_segment(sweep, edge, &first);
        }
        is_inside |= winding != 0;
    }
    struct pf_hit hit = {.fraction = 1};
    struct pf_vector offset = {0, 0};
    zones_sweep(zones, sweep, &hit);
    assert_near(hit.fraction, first.fraction, 1e-9);
    assert_int_equal(zones_contain(zones, sweep->start), is_inside);
    assert_int_equal(zones_offset(zones, sweep->start, 50, &offset), nearest < 50);
    assert_near(pf_length(offset), nearest < 50 ? nearest : 0, 1e-9);
}

static void test_it_agrees_with_a_full_search(void **state) {
    (void)state;
    struct pf_random random = {1};
    for (int round = 0; round < 30; round++) {
        struct pf_vector stars[SHAPES][CORNERS];
        struct zones zones = {0};
        for (int star = 0; star < SHAPES; star++) {
            make_star(&random, stars[star]);
            assert_true(zones_add(&zones, stars[star], CORNERS, true));
        }
        assert_true(zones_index(&zones, size));
        for (int probe = 0; probe < 2000; probe++) {
            const struct pf_sweep sweep = {
                {pf_random_between(&random, 110, 1390), pf_random_between(&random, 110, 790)},
                pf_polar(probe, 90),
                20};
            compare_at(&zones, stars, &sweep);
        }
        zones_finish(&zones);
    }
}

static void test_a_line_is_solid_but_holds_nothing(void **state) {
    (void)state;
    const struct pf_vector bend[] = {{100, 100}, {400, 100}, {400, 400}};
    struct zones zones = {0};
    assert_false(zones_touch(&zones, pf_xy(300, 110), 20));
    assert_true(zones_add(&zones, bend, 3, false));
    assert_true(zones_index(&zones, size));
    assert_true(zones_touch(&zones, pf_xy(300, 110), 20));
    assert_false(zones_touch(&zones, pf_xy(260, 250), 20));
    zones_finish(&zones);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_agrees_with_a_full_search),
        cmocka_unit_test(test_a_line_is_solid_but_holds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
