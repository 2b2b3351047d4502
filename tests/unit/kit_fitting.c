/* The kit's solvers, and its map from a camera to a plane on lenses of other models than its own.
 */
#include "unit.h"

#include <playfield/kit/host.h>
#include <playfield/kit/least_squares.h>
#include <playfield/kit/plane_map.h>
#include <playfield/kit/random.h>

enum { WIDTH_MM = 1000, HEIGHT_MM = 562, GRID = 40, TRIALS = 200 };

/* The guide's marks, in 0..1 of the table. */
static const struct pf_vector MARKS[PF_LENS_MATCHES] = {
    {0.035, 0.062}, {0.965, 0.062}, {0.965, 0.938}, {0.035, 0.938}, {0.5, 0.062},
    {0.965, 0.5},   {0.5, 0.938},   {0.035, 0.5},   {0.5, 0.5},
};

static void rosenbrock(const void *context, const double *values, double *residuals) {
    (void)context;
    residuals[0] = 10 * (values[1] - values[0] * values[0]);
    residuals[1] = 1 - values[0];
}

static void the_solver_follows_a_curved_valley_and_leaves_an_idle_parameter(void **state) {
    (void)state;
    const struct pf_problem problem = {3, 2, rosenbrock, NULL};
    double values[] = {-1.2, 1, 7};
    assert_true(pf_least_squares(&problem, values) < 1e-12);
    assert_true(fabs(values[0] - 1) < 1e-6 && fabs(values[1] - 1) < 1e-6 && values[2] == 7);
    values[0] = INFINITY;
    assert_true(isnan(pf_least_squares(&problem, values)));
}

static void a_homography_is_found_again_from_four_points(void **state) {
    (void)state;
    const struct pf_homography truth = {{{-0.9, 0.2, 900}, {0.1, 1.1, -40}, {2e-4, -3e-4, 1}}};
    struct pf_match matches[] = {{{10, 20}}, {{1200, 60}}, {{1100, 700}}, {{90, 650}}};
    for (size_t i = 0; i < PF_COUNT(matches); i++) {
        matches[i].to = pf_homography_apply(&truth, matches[i].from);
    }
    struct pf_homography found;
    assert_true(pf_homography_fit(&found, matches, PF_COUNT(matches)));
    const struct pf_homography inverse = pf_homography_invert(&found);
    const struct pf_vector point = {-300, 411};
    const struct pf_vector mapped = pf_homography_apply(&truth, point);
    assert_true(pf_distance(pf_homography_apply(&found, point), mapped) < 1e-6);
    assert_true(pf_distance(pf_homography_apply(&inverse, mapped), point) < 1e-6);
}

static void points_that_no_camera_could_see_are_refused(void **state) {
    (void)state;
    static const struct pf_vector square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    static const struct pf_vector cases[][4] = {
        {{0, 0}, {1, 1}, {2, 2}, {3, 3}},   {{0, 0}, {1, 0}, {2, 0}, {0, 1}},
        {{0, 0}, {1, 0}, {0, 1}, {1.1, 1}}, {{0, 0}, {3, 0}, {1, 1}, {0, 3}},
        {{5, 5}, {5, 5}, {5, 5}, {5, 5}},   {{0, 0}, {1, 0}, {1, NAN}, {0, 1}},
    };
    for (size_t i = 0; i < PF_COUNT(cases); i++) {
        struct pf_match forth[4];
        struct pf_match back[4];
        for (size_t corner = 0; corner < 4; corner++) {
            forth[corner] = (struct pf_match){cases[i][corner], square[corner]};
            back[corner] = (struct pf_match){square[corner], cases[i][corner]};
        }
        struct pf_homography map;
        assert_false(pf_homography_fit(&map, forth, 4));
        assert_false(pf_homography_fit(&map, back, 4));
    }
}

/* A camera under the table's middle, with Brown's distortion or an equidistant fisheye. */
struct camera {
    const char *name;
    double distance_mm;
    double tilt;
    double focal; /* in half diagonals */
    double k1;
    double k2;
    double tangential;
    struct pf_vector center;
    bool fisheye;
    double excess_mm; /* past 2 mm at the worst point, for a lens that two terms cannot follow */
};

static const struct camera CAMERAS[] = {
    {"pinhole", 1000, 0.3, 1.3},
    {"webcam", 900, 0.2, 1.35, 0.08, -0.15, 0.001, {0.02, -0.01}},
    {"pincushion", 1200, 0.1, 1.8, 0.12, 0, 0, {0.01, 0.01}},
    {"barrel", 800, 0.25, 1.25, -0.25, 0.07, -0.001, {-0.02, 0.02}},
    {"wide barrel", 650, 0.15, 1.1, -0.32, 0.1, 0.0005, {0.03, 0.01}, .excess_mm = 0.3},
    {"fisheye, 110 degrees", 400, 0.15, 0.95, .center = {0.01, -0.02}, .fisheye = true},
};

static struct pf_vector see(const struct camera *camera, struct pf_vector point_mm) {
    const struct pf_vector offset =
        pf_xy(WIDTH_MM / 2.0 - point_mm.x, point_mm.y - HEIGHT_MM / 2.0);
    const struct pf_vector turned = pf_rotate(offset, 0.1);
    const double depth = camera->distance_mm + turned.y * sin(camera->tilt);
    const struct pf_vector ray = pf_xy(turned.x / depth, turned.y * cos(camera->tilt) / depth);
    const double squared = pf_dot(ray, ray);
    const double radial = camera->fisheye && squared > 0
                              ? atan(sqrt(squared)) / sqrt(squared)
                              : 1 + (camera->k1 + camera->k2 * squared) * squared;
    const struct pf_vector aside = pf_xy(2 * ray.x * ray.y, squared + 2 * ray.y * ray.y);
    const struct pf_vector bent = pf_advance(pf_scale(ray, radial), aside, camera->tangential);
    return pf_advance(camera->center, bent, camera->focal);
}

struct errors {
    double mean_mm;
    double worst_mm;
};

/* Each coin lies up to `slip_mm` off its mark in x and in y. The grid takes in the very corners. */
static struct errors calibrate(const struct camera *camera, size_t coins, float slip_mm,
                               struct pf_random *random) {
    struct pf_match matches[PF_LENS_MATCHES];
    for (size_t i = 0; i < coins; i++) {
        const struct pf_vector mark = pf_xy(MARKS[i].x * WIDTH_MM, MARKS[i].y * HEIGHT_MM);
        const double slip_x = pf_random_between(random, -slip_mm, slip_mm);
        const double slip_y = pf_random_between(random, -slip_mm, slip_mm);
        matches[i] = (struct pf_match){see(camera, pf_add(mark, pf_xy(slip_x, slip_y))), mark};
    }
    struct pf_plane_map map;
    assert_true(pf_plane_map_fit(&map, matches, coins));
    struct errors errors = {0, 0};
    for (int row = 0; row <= GRID; row++) {
        for (int column = 0; column <= GRID; column++) {
            const struct pf_vector truth =
                pf_xy(WIDTH_MM * (double)column / GRID, HEIGHT_MM * (double)row / GRID);
            const struct pf_vector seen = see(camera, truth);
            const double error = pf_distance(pf_plane_map_apply(&map, seen), truth);
            assert_true(pf_plane_map_covers(&map, seen));
            errors.mean_mm += error / ((GRID + 1) * (GRID + 1));
            errors.worst_mm = fmax(errors.worst_mm, error);
        }
    }
    return errors;
}

static void nine_points_follow_real_lenses(void **state) {
    (void)state;
    struct pf_random random = {1};
    for (const struct camera *camera = CAMERAS; camera < CAMERAS + PF_COUNT(CAMERAS); camera++) {
        const struct errors four = calibrate(camera, 4, 0, &random);
        const struct errors nine = calibrate(camera, PF_LENS_MATCHES, 0, &random);
        struct errors by_hand = {0, 0};
        for (int trial = 0; trial < TRIALS; trial++) {
            const struct errors errors = calibrate(camera, PF_LENS_MATCHES, 0.5F, &random);
            by_hand.mean_mm += errors.mean_mm / TRIALS;
            by_hand.worst_mm += errors.worst_mm / TRIALS;
        }
        print_message(
            "# %s: mean and worst mm: four %.2f %.2f, nine %.2f %.2f, by hand %.2f %.2f\n",
            camera->name, four.mean_mm, four.worst_mm, nine.mean_mm, nine.worst_mm, by_hand.mean_mm,
            by_hand.worst_mm);
        assert_true(nine.mean_mm < 1 && nine.worst_mm < 2 + camera->excess_mm);
        assert_true(by_hand.mean_mm < 1 && by_hand.worst_mm < 2 + camera->excess_mm);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_follows_a_curved_valley_and_leaves_an_idle_parameter),
        cmocka_unit_test(a_homography_is_found_again_from_four_points),
        cmocka_unit_test(points_that_no_camera_could_see_are_refused),
        cmocka_unit_test(nine_points_follow_real_lenses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
