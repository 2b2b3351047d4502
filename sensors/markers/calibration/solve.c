#include "solve.h"

#include <playfield/kit/least_squares.h>

#include <stdlib.h>
#include <string.h>

enum { FOCAL = 0, CENTER = 2, DISTORTION = 4, MOST_TERMS = 5, POSE_NUMBERS = 6 };
enum { MOST_PARAMETERS = DISTORTION + MOST_TERMS + POSE_NUMBERS * MOST_SHOTS };

static const double slope_step = 1e-6;

/* The parameters are the lens's, in units of the first focal length, and then each pose's change.
 */
struct bundle {
    const struct pf_lens *start;
    const struct shot *shots;
    size_t count;
    size_t terms;
};

static struct pf_lens lens_of(const struct bundle *bundle, const double *parameters) {
    struct pf_lens lens = *bundle->start;
    for (size_t axis = 0; axis < 2; axis++) {
        lens.focal[axis] = parameters[FOCAL + axis] * bundle->start->focal[0];
        lens.center[axis] = parameters[CENTER + axis] * bundle->start->focal[0];
    }
    for (size_t term = 0; term < PF_LENS_TERMS; term++) {
        lens.distortion[term] = term < bundle->terms ? parameters[DISTORTION + term] : 0;
    }
    return lens;
}

static struct pf_pose pose_of(const struct shot *shot, const double *change) {
    const struct pf_pose turn = pf_pose_turn((struct pf_vector3){change[0], change[1], change[2]});
    struct pf_pose pose = pf_pose_chain(&turn, &shot->pose);
    const double unit_mm = fabs(shot->pose.rows[2][3]) + 1;
    for (size_t axis = 0; axis < 3; axis++) {
        pose.rows[axis][3] += change[3 + axis] * unit_mm;
    }
    return pose;
}

static void measure(const void *context, const double *parameters, double *residuals) {
    const struct bundle *bundle = context;
    const struct pf_lens lens = lens_of(bundle, parameters);
    const double *change = parameters + DISTORTION + bundle->terms;
    for (const struct shot *shot = bundle->shots; shot < bundle->shots + bundle->count; shot++) {
        const struct pf_pose pose = pose_of(shot, change);
        for (size_t index = 0; index < (size_t)CORNERS * shot->count; index++) {
            const struct shot_marker *marker = &shot->markers[index / CORNERS];
            const struct pf_vector pixel =
                pf_lens_pixel(&lens, pf_pose_ray(&pose, marker->points[index % CORNERS]));
            *residuals++ = pixel.x - marker->pixels[index % CORNERS].x;
            *residuals++ = pixel.y - marker->pixels[index % CORNERS].y;
        }
        change += POSE_NUMBERS;
    }
}

/* `room` has a column of residuals for each parameter, and one more. */
static void fill_normal(const struct pf_problem *problem, double *parameters, double *room,
                        double *normal) {
    const size_t rows = problem->residual_count;
    const size_t columns = problem->parameter_count;
    const double *unmoved = room + columns * rows;
    measure(problem->context, parameters, room + columns * rows);
    for (size_t column = 0; column < columns; column++) {
        const double value = parameters[column];
        parameters[column] += slope_step;
        measure(problem->context, parameters, room + column * rows);
        parameters[column] = value;
    }
    double unused[MOST_PARAMETERS] = {0};
    for (size_t row = 0; row < rows; row++) {
        double slopes[MOST_PARAMETERS];
        for (size_t column = 0; column < columns; column++) {
            slopes[column] = (room[column * rows + row] - unmoved[row]) / slope_step;
        }
        pf_add_equation(normal, unused, columns, slopes, 0);
    }
}

/* The variances are on the diagonal of the normal matrix's inverse. */
static double find_doubt(const struct pf_problem *problem, double *parameters) {
    const size_t columns = problem->parameter_count;
    const size_t square = columns * columns;
    double *normal = calloc(2 * square + (columns + 1) * problem->residual_count, sizeof *normal);
    if (!normal) {
        return INFINITY;
    }
    double *copy = normal + square;
    fill_normal(problem, parameters, copy + square, normal);
    double variance = 0;
    for (size_t column = 0; column < DISTORTION; column++) {
        double vector[MOST_PARAMETERS] = {0};
        vector[column] = 1;
        memcpy(copy, normal, square * sizeof *copy);
        const bool is_decided = pf_solve_symmetric(copy, vector, columns);
        variance = pf_max(variance, is_decided ? vector[column] : INFINITY);
    }
    free(normal);
    return sqrt(variance) / fabs(parameters[FOCAL]);
}

struct solution solve_lens(const struct pf_lens *lens, const struct shot *shots, size_t count,
                           size_t terms) {
    const struct bundle bundle = {lens, shots, count, terms};
    struct pf_problem problem = {DISTORTION + terms + POSE_NUMBERS * count, 0, measure, &bundle};
    for (size_t index = 0; index < count; index++) {
        problem.residual_count += (size_t)2 * CORNERS * shots[index].count;
    }
    double parameters[MOST_PARAMETERS] = {0};
    for (size_t axis = 0; axis < 2; axis++) {
        parameters[FOCAL + axis] = lens->focal[axis] / lens->focal[0];
        parameters[CENTER + axis] = lens->center[axis] / lens->focal[0];
    }
    memcpy(parameters + DISTORTION, lens->distortion, terms * sizeof *parameters);
    const double sum = pf_least_squares(&problem, parameters);
    const double doubt = find_doubt(&problem, parameters);
    return (struct solution){lens_of(&bundle, parameters),
                             sqrt(2 * sum / (double)problem.residual_count), doubt};
}
