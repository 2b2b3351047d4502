/* From masks to polygons. */
#include "sensors/obstacles/contours.h"
#include "sensors/obstacles/polygon.h"
#include "unit.h"

#include <playfield/kit/random.h>

#include <math.h>
#include <string.h>

enum { WIDTH = 192, HEIGHT = 160 };

static struct mask mask;
static struct contours contours;

static void clear(void) {
    memset(mask.words, 0, mask.stride * HEIGHT * sizeof *mask.words);
}

static void paint(uint32_t left, uint32_t top, uint32_t width, uint32_t height, bool set) {
    for (uint32_t y = top; y < top + height && y < HEIGHT; y++) {
        for (uint32_t x = left; x < left + width && x < WIDTH; x++) {
            uint64_t *word = &mask_row(&mask, y)[x / WORD_PIXELS];
            const uint64_t bit = UINT64_C(1) << x % WORD_PIXELS;
            *word = set ? *word | bit : *word & ~bit;
        }
    }
}

static int64_t turn(struct point a, struct point b, struct point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static float distance_to_side(struct point point, struct point a, struct point b) {
    const float run = (float)(b.x - a.x);
    const float rise = (float)(b.y - a.y);
    const float x = (float)(point.x - a.x);
    const float y = (float)(point.y - a.y);
    const float part = fminf(fmaxf((x * run + y * rise) / (run * run + rise * rise), 0), 1);
    return hypotf(x - part * run, y - part * rise);
}

/* No two sides cross, and no vertex lies on a side that it does not end. */
static void expect_simple(const struct polygon *polygon) {
    const uint32_t count = polygon->count;
    assert_in_range(count, 3, POLYGON_MAX_VERTICES);
    for (uint32_t i = 0; i < count; i++) {
        const struct point a = polygon->vertices[i];
        const struct point b = polygon->vertices[(i + 1) % count];
        for (uint32_t step = 2; step < count; step++) {
            const struct point c = polygon->vertices[(i + step) % count];
            const struct point d = polygon->vertices[(i + step + 1) % count];
            assert_true(turn(a, b, c) != 0 || distance_to_side(c, a, b) > 0.01F);
            assert_false(turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
        }
    }
}

static float farthest_pixels(const struct polygon *polygon, uint32_t points) {
    float farthest = 0;
    for (uint32_t point = 0; point < points; point++) {
        float nearest = INFINITY;
        for (uint32_t i = 0; i < polygon->count; i++) {
            const struct point next = polygon->vertices[(i + 1) % polygon->count];
            const struct point from = contours.points[point];
            nearest = fminf(nearest, distance_to_side(from, polygon->vertices[i], next));
        }
        farthest = fmaxf(farthest, nearest);
    }
    return farthest / 2;
}

/* Returns how far the polygon strays from the contour. */
static float simplify(struct polygon *polygon, const struct blob *blob) {
    const uint32_t points = contours_trace(&contours, blob);
    polygon_simplify(polygon, kernels_fastest(), contours.points, points, 1);
    expect_simple(polygon);
    return farthest_pixels(polygon, points);
}

static void a_box_is_measured_exactly(void **state) {
    (void)state;
    clear();
    paint(60, 10, WIDTH - 60, 30, true);
    assert_true(contours_find(&contours, &mask, 1));
    assert_int_equal(contours.blob_count, 1);
    const struct box expected = {60, 10, WIDTH, 40};
    assert_memory_equal(&contours.blobs[0].box, &expected, sizeof expected);
    assert_float_equal(contours.blobs[0].area, (132 * 30), 0);
    assert_float_equal(contours.blobs[0].center_x, 126, 0);
    assert_float_equal(contours.blobs[0].center_y, 25, 0);
    struct polygon polygon;
    assert_true(simplify(&polygon, &contours.blobs[0]) < 1);
    assert_int_equal(polygon.count, 4);
}

static void holes_and_what_lies_in_them_are_part_of_the_object(void **state) {
    (void)state;
    clear();
    paint(10, 10, 100, 100, true);
    paint(20, 20, 80, 80, false);
    paint(30, 30, 20, 20, true);
    paint(60, 35, 20, 20, true);
    paint(120, 40, 10, 10, true);
    assert_true(contours_find(&contours, &mask, 1));
    assert_int_equal(contours.blob_count, 2);
    assert_float_equal(contours.blobs[0].area, 10000, 0);
    assert_float_equal(contours.blobs[1].area, 100, 0);
}

static void what_lies_in_a_bay_or_at_a_corner_is_apart(void **state) {
    (void)state;
    clear();
    paint(10, 10, 100, 100, true);
    paint(20, 20, 80, 90, false);
    paint(40, 40, 20, 20, true);
    paint(110, 110, 10, 10, true);
    paint(0, 110, 10, 10, true);
    assert_true(contours_find(&contours, &mask, 1));
    assert_int_equal(contours.blob_count, 4);
}

static void the_largest_of_too_many_are_kept(void **state) {
    (void)state;
    clear();
    for (uint32_t i = 0; i < 400; i++) {
        paint(i % 20 * 8, i / 20 * 8, i < 350 ? 2 : 4, 2, true);
    }
    assert_true(contours_find(&contours, &mask, 1));
    assert_int_equal(contours.blob_count, MAX_BLOBS);
    uint32_t large = 0;
    for (uint32_t i = 0; i < MAX_BLOBS; i++) {
        large += contours.blobs[i].area == 8;
    }
    assert_int_equal(large, 50);
}

static void a_fine_checkerboard_is_given_up(void **state) {
    (void)state;
    clear();
    for (uint32_t y = 0; y < HEIGHT; y++) {
        for (uint32_t x = y % 2; x < WIDTH; x += 2) {
            paint(x, y, 1, 1, true);
        }
    }
    assert_false(contours_find(&contours, &mask, 1));
    assert_int_equal(contours.blob_count, 0);
}

static void random_masks_give_simple_polygons(void **state) {
    (void)state;
    struct pf_random random = {7};
    uint32_t crowded = 0;
    for (uint32_t round = 0; round < 150; round++) {
        clear();
        const uint32_t side = 2 + round % 30;
        for (uint32_t i = 0; i < WIDTH * HEIGHT * 4 / (side * side + 20); i++) {
            const uint32_t x = pf_random_below(&random, WIDTH);
            const uint32_t y = pf_random_below(&random, HEIGHT);
            const uint32_t width = 1 + pf_random_below(&random, side);
            paint(x, y, width, 1 + pf_random_below(&random, side), i % 5 != 0);
        }
        assert_true(contours_find(&contours, &mask, 1));
        for (uint32_t i = 0; i < contours.blob_count; i++) {
            struct polygon polygon;
            const float stray = simplify(&polygon, &contours.blobs[i]);
            /* A point may be off by the tolerance both sideways and lengthways. */
            assert_true(stray < 1.42F || polygon.count >= 64);
            crowded += stray >= 1.42F;
        }
    }
    assert_true(crowded > 10);
}

static int set_up(void **state) {
    (void)state;
    const bool ready = mask_init(&mask, WIDTH, HEIGHT) &&
                       contours_init(&contours, kernels_fastest(), WIDTH, HEIGHT);
    return ready ? 0 : -1;
}

static int tear_down(void **state) {
    (void)state;
    contours_finish(&contours);
    mask_finish(&mask);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_is_measured_exactly),
        cmocka_unit_test(holes_and_what_lies_in_them_are_part_of_the_object),
        cmocka_unit_test(what_lies_in_a_bay_or_at_a_corner_is_apart),
        cmocka_unit_test(the_largest_of_too_many_are_kept),
        cmocka_unit_test(a_fine_checkerboard_is_given_up),
        cmocka_unit_test(random_masks_give_simple_polygons),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
