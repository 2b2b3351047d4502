#include <playfield/kit/least_squares.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROUNDS = 200 };

static const struct {
    double least_pivot; /* as a part of its diagonal entry; less is rounding error */
    double step;        /* of a derivative */
    double first_damping;
    double most_damping;
    double damping_factor;
    double least_gain; /* as a part of the sum */
} TUNING = {
    .least_pivot = 1e-12,
    .step = 1e-6,
    .first_damping = 1e-4,
    .most_damping = 1e12,
    .damping_factor = 8,
    .least_gain = 1e-12,
};

static double dot(const double *a, const double *b, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

/* Cholesky's: the lower triangle becomes L, such that the matrix was L times its transpose. */
static bool factorise(double *matrix, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double *row = matrix + i * count;
        for (size_t j = 0; j < i; j++) {
            const double *above = matrix + j * count;
            row[j] = (row[j] - dot(row, above, j)) / above[j];
        }
        const double pivot = row[i] - dot(row, row, i);
        if (!(pivot > TUNING.least_pivot * fabs(row[i]))) {
            return false;
        }
        row[i] = sqrt(pivot);
    }
    return true;
}

bool pf_solve_symmetric(double *matrix, double *vector, size_t count) {
    if (!factorise(matrix, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        vector[i] = (vector[i] - dot(matrix + i * count, vector, i)) / matrix[i * count + i];
    }
    for (size_t i = count; i-- > 0;) {
        for (size_t j = i + 1; j < count; j++) {
            vector[i] -= matrix[j * count + i] * vector[j];
        }
        vector[i] /= matrix[i * count + i];
    }
    return true;
}

void pf_add_equation(double *matrix, double *vector, size_t count, const double *row,
                     double value) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; row[i] != 0 && j <= i; j++) {
            matrix[i * count + j] += row[i] * row[j];
        }
        vector[i] += row[i] * value;
    }
}

struct search {
    const struct pf_problem *problem;
    double *residuals;
    double *trial_residuals;
    double *slopes; /* a row for each residual */
    double *normal;
    double *damped;
    double *descent;
    double *trial;
};

static double measure(const struct pf_problem *problem, const double *parameters,
                      double *residuals) {
    problem->measure(problem->context, parameters, residuals);
    return dot(residuals, residuals, problem->residual_count);
}

static void linearise(const struct search *search, double *parameters) {
    const struct pf_problem *problem = search->problem;
    const size_t count = problem->parameter_count;
    measure(problem, parameters, search->residuals);
    for (size_t column = 0; column < count; column++) {
        const double value = parameters[column];
        const double step = TUNING.step * fmax(fabs(value), 1);
        parameters[column] = value + step;
        measure(problem, parameters, search->trial_residuals);
        parameters[column] = value;
        for (size_t row = 0; row < problem->residual_count; row++) {
            const double change = search->trial_residuals[row] - search->residuals[row];
            search->slopes[row * count + column] = change / step;
        }
    }
    memset(search->normal, 0, count * count * sizeof(double));
    memset(search->descent, 0, count * sizeof(double));
    for (size_t row = 0; row < problem->residual_count; row++) {
        pf_add_equation(search->normal, search->descent, count, search->slopes + row * count,
                        -search->residuals[row]);
    }
}

/* Sets search->trial, and returns its sum. */
static double try_step(const struct search *search, const double *parameters, double damping) {
    const size_t count = search->problem->parameter_count;
    memcpy(search->damped, search->normal, count * count * sizeof(double));
    memcpy(search->trial, search->descent, count * sizeof(double));
    for (size_t i = 0; i < count; i++) {
        double *diagonal = &search->damped[i * count + i];
        /* A parameter that changes nothing stays as it is. */
        *diagonal = *diagonal > 0 ? *diagonal * (1 + damping) : 1;
    }
    if (!pf_solve_symmetric(search->damped, search->trial, count)) {
        return INFINITY;
    }
    for (size_t i = 0; i < count; i++) {
        search->trial[i] += parameters[i];
    }
    return measure(search->problem, search->trial, search->trial_residuals);
}

static double descend(const struct search *search, double *parameters) {
    double sum = measure(search->problem, parameters, search->residuals);
    if (!isfinite(sum)) {
        return NAN;
    }
    double damping = TUNING.first_damping;
    linearise(search, parameters);
    for (int round = 0; round < MOST_ROUNDS && damping < TUNING.most_damping; round++) {
        const double trial_sum = try_step(search, parameters, damping);
        if (!(trial_sum < sum)) {
            damping *= TUNING.damping_factor;
            continue;
        }
        memcpy(parameters, search->trial, search->problem->parameter_count * sizeof(double));
        if (sum - trial_sum < TUNING.least_gain * sum) {
            return trial_sum;
        }
        sum = trial_sum;
        damping /= TUNING.damping_factor;
        linearise(search, parameters);
    }
    return sum;
}

double pf_least_squares(const struct pf_problem *problem, double *parameters) {
    const size_t rows = problem->residual_count;
    const size_t columns = problem->parameter_count;
    const size_t count = (columns + 2) * rows + 2 * columns * (columns + 1);
    /* A small problem may come in every tick, where nothing is allocated. */
    double room[1024];
    double *memory = count <= sizeof room / sizeof *room ? memset(room, 0, count * sizeof *room)
                                                         : calloc(count, sizeof *memory);
    if (!memory) {
        return NAN;
    }
    struct search search = {.problem = problem, .residuals = memory};
    search.trial_residuals = search.residuals + rows;
    search.slopes = search.trial_residuals + rows;
    search.normal = search.slopes + rows * columns;
    search.damped = search.normal + columns * columns;
    search.descent = search.damped + columns * columns;
    search.trial = search.descent + columns;
    const double sum = descend(&search, parameters);
    if (memory != room) {
        free(memory);
    }
    return sum;
}
