#include "print.h"

struct pf_vector print_size_mm(const struct print *print) {
    const double pitch = print->width_mm + print->gap_mm;
    return pf_xy(print->columns * pitch + print->gap_mm, print->rows * pitch + print->gap_mm);
}

struct pf_vector print_marker_center(const struct print *print, uint32_t index) {
    const uint32_t row = index / print->columns;
    const uint32_t column = index % print->columns;
    return pf_scale(pf_xy(column - (print->columns - 1) / 2.0, (print->rows - 1) / 2.0 - row),
                    print->width_mm + print->gap_mm);
}

static uint32_t index_at(double position, uint32_t count) {
    return (uint32_t)pf_clamp(position, 0, count - 1);
}

/* `at` and `footprint` are in cells, from the top left one. */
static double white_cells(uint64_t cells, uint32_t side, struct pf_vector at,
                          struct pf_vector footprint) {
    const uint32_t last_row = index_at(at.y + footprint.y / 2, side);
    const uint32_t first_column = index_at(at.x - footprint.x / 2, side);
    const uint32_t last_column = index_at(at.x + footprint.x / 2, side);
    double white = 0;
    for (uint32_t row = index_at(at.y - footprint.y / 2, side); row <= last_row; row++) {
        for (uint32_t column = first_column; column <= last_column; column++) {
            if (!(cells >> (row * side + column) & 1)) {
                white += overlap(at.x, footprint.x, column, column + 1) *
                         overlap(at.y, footprint.y, row, row + 1);
            }
        }
    }
    return white;
}

double print_ink(const struct print *print, const uint64_t *cells, struct pf_vector at,
                 struct pf_vector footprint) {
    const double per_pitch = 1 / (print->width_mm + print->gap_mm);
    const uint32_t column = index_at(print->columns / 2.0 + at.x * per_pitch, print->columns);
    const uint32_t row = index_at(print->rows / 2.0 - at.y * per_pitch, print->rows);
    const uint32_t index = row * print->columns + column;
    const struct pf_vector within = pf_subtract(at, print_marker_center(print, index));
    const double half = print->width_mm / 2;
    const double square =
        overlap(within.x, footprint.x, -half, half) * overlap(within.y, footprint.y, -half, half);
    if (square == 0) {
        return 0;
    }
    const uint32_t side = print->family->side;
    const double per_cell = side / (print->ratio * print->width_mm);
    const struct pf_vector cell = {side / 2.0 + within.x * per_cell,
                                   side / 2.0 - within.y * per_cell};
    return square - white_cells(cells[index], side, cell, pf_scale(footprint, per_cell));
}
