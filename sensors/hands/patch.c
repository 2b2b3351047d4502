#include "patch.h"

enum { LAST = PATCH_SIDE - 1, MOST_PARTS = 8, FORM_ANGLES = 30, MOST_COMPLETIONS = 24 };

static const double SETTLED_SAMPLES = 0.03;

uint64_t patch_span(int32_t first, int32_t last) {
    if (first > last || first > LAST || last < 0) {
        return 0;
    }
    return UINT64_MAX << (first < 0 ? 0 : first) & UINT64_MAX >> (last > LAST ? 0 : LAST - last);
}

struct box box_including(struct box box, int32_t x, int32_t y) {
    return (struct box){x < box.left ? x : box.left, y < box.top ? y : box.top,
                        x > box.right ? x : box.right, y > box.bottom ? y : box.bottom};
}

static uint64_t row_at(const struct patch *patch, int32_t y) {
    return y >= 0 && y <= LAST ? patch->rows[y] : 0;
}

void patch_clean(struct patch *patch) {
    struct patch closed;
    struct patch core;
    for (int32_t y = 0; y <= LAST; y++) {
        const uint64_t row = patch->rows[y];
        closed.rows[y] =
            row | (row << 1 & row >> 1 & (row_at(patch, y - 1) | row_at(patch, y + 1)));
    }
    for (int32_t y = 0; y <= LAST; y++) {
        const uint64_t row = closed.rows[y];
        core.rows[y] = row & row << 1 & row >> 1 & row_at(&closed, y - 1) & row_at(&closed, y + 1);
    }
    for (int32_t y = 0; y <= LAST; y++) {
        const uint64_t near = row_at(&core, y - 1) | core.rows[y] | row_at(&core, y + 1);
        patch->rows[y] = closed.rows[y] & (near | near << 1 | near >> 1);
    }
}

struct patch patch_shrunk(const struct patch *patch) {
    struct patch shrunk;
    for (int32_t y = 0; y <= LAST; y++) {
        const uint64_t tall = row_at(patch, y - 1) & patch->rows[y] & row_at(patch, y + 1);
        shrunk.rows[y] = tall & tall << 1 & tall >> 1;
    }
    return shrunk;
}

static struct patch grown(const struct patch *patch) {
    struct patch result;
    for (int32_t y = 0; y <= LAST; y++) {
        const uint64_t tall = row_at(patch, y - 1) | patch->rows[y] | row_at(patch, y + 1);
        result.rows[y] = tall | tall << 1 | tall >> 1;
    }
    return result;
}

struct patch patch_closed(const struct patch *patch, int32_t radius) {
    struct patch closed = *patch;
    for (int32_t round = 0; round < radius; round++) {
        closed = grown(&closed);
    }
    for (int32_t round = 0; round < radius; round++) {
        closed = patch_shrunk(&closed);
    }
    return closed;
}

/* The runs of `row` that hold a seed. */
static uint64_t spread(uint64_t seeds, uint64_t row) {
    uint64_t upward = row;
    uint64_t downward = row;
    seeds &= row;
    const uint64_t starts = row & ~(row << 1);
    if (seeds && (starts & (starts - 1)) == 0) {
        return row;
    }
    for (int shift = 1; seeds && shift < PATCH_SIDE; shift *= 2) {
        seeds |= (upward & seeds << shift) | (downward & seeds >> shift);
        upward &= upward << shift;
        downward &= downward >> shift;
    }
    return seeds;
}

/* Grows the part from row to row, down or up. Returns whether it grew. */
static bool sweep(struct patch *part, const struct patch *patch, int32_t first, int32_t direction) {
    bool has_grown = false;
    uint64_t before = 0;
    for (int32_t y = first; y >= 0 && y <= LAST; y += direction) {
        const uint64_t seeds = before & patch->rows[y] & ~part->rows[y];
        if (seeds) {
            part->rows[y] |= spread(seeds, patch->rows[y]);
            has_grown = true;
        }
        before = part->rows[y];
    }
    return has_grown;
}

static struct patch part_from(const struct patch *patch, int32_t row, uint64_t seed) {
    struct patch part = {0};
    part.rows[row] = spread(seed, patch->rows[row]);
    sweep(&part, patch, row, 1);
    for (bool has_grown = true; has_grown;) {
        has_grown = sweep(&part, patch, LAST, -1) && sweep(&part, patch, 0, 1);
    }
    return part;
}

struct patch patch_largest_part(const struct patch *patch, struct box box) {
    const uint64_t columns = patch_span(box.left, box.right);
    struct patch rest = *patch;
    struct patch largest = {0};
    int32_t most = 0;
    int32_t parts = 0;
    for (int32_t y = box.top < 0 ? 0 : box.top; y <= box.bottom && y <= LAST; y++) {
        for (; rest.rows[y] & columns && parts < MOST_PARTS; parts++) {
            const uint64_t seeds = rest.rows[y] & columns;
            const struct patch part = part_from(&rest, y, seeds & -seeds);
            int32_t count = 0;
            for (int32_t row = 0; row <= LAST; row++) {
                rest.rows[row] &= ~part.rows[row];
                count += part.rows[row] ? __builtin_popcountll(part.rows[row]) : 0;
            }
            if (count > most) {
                most = count;
                largest = part;
            }
        }
    }
    return largest;
}

struct mass patch_mass(const struct patch *patch) {
    struct mass mass = {.box = {PATCH_SIDE, PATCH_SIDE, -1, -1}};
    int32_t weights = 0;
    int32_t doubled_x = 0;
    int32_t sum_y = 0;
    for (int32_t y = 0; y <= LAST; y++) {
        const uint64_t row = patch->rows[y];
        uint64_t lasts = row & ~(row >> 1);
        for (uint64_t firsts = row & ~(row << 1); firsts; firsts &= firsts - 1) {
            const int32_t first = __builtin_ctzll(firsts);
            const int32_t last = __builtin_ctzll(lasts);
            const int32_t weight = last > first ? 4 * (last - first) : 1;
            lasts &= lasts - 1;
            weights += weight;
            doubled_x += weight * (first + last);
            sum_y += weight * y;
            mass.count += last - first + 1;
            mass.box = box_including(box_including(mass.box, first, y), last, y);
        }
    }
    if (weights > 0) {
        mass.center = pf_xy(0.5 * doubled_x / weights, (double)sum_y / weights);
    }
    return mass;
}

static double extent_along(const struct pf_vector *points, size_t count, struct pf_vector axis) {
    double least = INFINITY;
    double most = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        least = pf_min(least, pf_dot(points[i], axis));
        most = pf_max(most, pf_dot(points[i], axis));
    }
    return most - least;
}

struct form patch_form(const struct patch *patch) {
    struct pf_vector ends[2 * PATCH_SIDE];
    size_t count = 0;
    int32_t spanned = 0;
    for (int32_t y = 0; y <= LAST; y++) {
        if (patch->rows[y]) {
            const int32_t first = __builtin_ctzll(patch->rows[y]);
            const int32_t last = LAST - __builtin_clzll(patch->rows[y]);
            ends[count++] = pf_xy(first, y);
            ends[count++] = pf_xy(last, y);
            spanned += last - first + 1;
        }
    }
    struct form form = {.solidity = (double)patch_mass(patch).count / spanned};
    for (int32_t angle = 0; angle < FORM_ANGLES; angle++) {
        const struct pf_vector axis = pf_polar(M_PI_2 * angle / FORM_ANGLES, 1);
        /* Samples stop half a step short of an upright edge, and reach a slanted one. */
        const double rim = angle == 0 ? 1 : 0.3;
        const double length = extent_along(ends, count, axis) + rim;
        const double width = extent_along(ends, count, pf_xy(-axis.y, axis.x)) + rim;
        if (spanned / (length * width) > form.fill) {
            form.fill = spanned / (length * width);
            form.elongation = pf_max(length / width, width / length);
        }
    }
    return form;
}

struct pf_vector patch_complete(const struct patch *visible, const struct patch *unknown,
                                struct pf_vector guess, double radius) {
    for (int32_t round = 0; round < MOST_COMPLETIONS; round++) {
        struct patch whole = *visible;
        for (int32_t y = 0; y <= LAST; y++) {
            const double squared = radius * radius - (y - guess.y) * (y - guess.y);
            if (squared > 0 && unknown->rows[y]) {
                const double half = sqrt(squared);
                whole.rows[y] |= unknown->rows[y] & patch_span((int32_t)ceil(guess.x - half),
                                                               (int32_t)floor(guess.x + half));
            }
        }
        const struct pf_vector before = guess;
        guess = patch_mass(&whole).center;
        if (pf_distance(before, guess) < SETTLED_SAMPLES) {
            break;
        }
    }
    return guess;
}
