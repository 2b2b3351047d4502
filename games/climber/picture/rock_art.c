/* A rock face: blocks, chips and strata make a relief, which is then lit and casts its shadows. */
#include "art.h"

#include <stdlib.h>
#include <string.h>

enum {
    NOISE_SIDE = 256,
    MOST_FACETS = 4096,
    SCALES = 3,
    MOST_RUN = 6,
    MARGIN_TEXELS = 3,
    SHADOW_LEAD_ROWS = 64
};

static const double texel = ROCK_PERIOD / ROCK_ROWS;
static const double shadow_fall = 0.62; /* of relief, for each metre down the wall */

struct stone {
    uint32_t rgb[2];
    uint32_t moss_rgb;
    int32_t rows[SCALES]; /* of facets, in a period */
    double width;         /* of a facet, over its height */
    double dip;           /* the slope of the beds */
    double strata;
    double moss;
    double streaks;
};

static const struct stone stones[WALLS] = {
    [WALL_EASY] = {{0xe2b47e, 0xb9774c}, 0x7f9638, {8, 20, 52}, 2.1, 0.07, 1, 0.5, 0.2},
    [WALL_MEDIUM] = {{0xbdb9b2, 0x8d8a90}, 0x6d9140, {5, 13, 42}, 0.85, -0.45, 0.15, 0.56, 0.36},
    [WALL_HARD] = {{0x858ca3, 0x595b72}, 0x9a9a4e, {3, 8, 33}, 0.27, 0.3, 0.1, 0.45, 0.2},
    [WALL_NEW] = {{0xd08f70, 0x96524a}, 0x8c9a52, {6, 15, 45}, 1.3, 0.42, 0.65, 0.42, 0.32},
};

/* In metres. */
static const struct {
    double rise;
    double tilt;
    double chamfer;
} scales[SCALES] = {{0.2, 0.3, 0.05}, {0.055, 0.26, 0.022}, {0.008, 0.2, 0.014}};

struct facet {
    struct pf_vector center; /* within its cell */
    struct pf_vector tilt;
    double rise;
    double tone;
};

/* Well inside a facet, the next texels of a row need no search. */
struct run {
    const struct facet *facet;
    struct pf_vector center;
    int32_t texels;
};

struct quarry {
    uint32_t wall;
    size_t step; /* rows done, of all passes */
    float shadow[ROCK_COLUMNS];
    struct run runs[SCALES];
    const struct stone *stone;
    struct facet facets[MOST_FACETS];
    float noise[NOISE_SIDE][NOISE_SIDE];
    float relief[ROCK_ROWS][ROCK_COLUMNS];
    uint8_t rgba[ROCK_ROWS][ROCK_COLUMNS][4];
};

struct sample {
    double relief;
    double tone;
    double gap;      /* to the facet's edge */
    double center_x; /* of the facet */
};

/* Four shifted copies fade into each other, so that it repeats with no seam. */
static void fill_noise_row(struct quarry *quarry, size_t row) {
    const double span = 7;
    for (size_t column = 0; column < NOISE_SIDE; column++) {
        const struct pf_vector at = {(double)column / NOISE_SIDE, (double)row / NOISE_SIDE};
        const struct pf_vector over = {pf_ease(0.85, 1, at.x), pf_ease(0.85, 1, at.y)};
        double sum = 0;
        for (uint32_t copy = 0; copy < 4; copy++) {
            const uint32_t left = copy % 2;
            const uint32_t up = copy / 2;
            const double weight = (left ? over.x : 1 - over.x) * (up ? over.y : 1 - over.y);
            if (weight > 0) {
                sum +=
                    weight * clouds(span * (at.x - left + 3 * quarry->wall), span * (at.y - up), 5);
            }
        }
        quarry->noise[row][column] = (float)sum;
    }
}

/* It repeats when either grows by 1. Neither is below -4. */
static inline double noise_at(const struct quarry *quarry, double across, double down) {
    const double x = (across + 4) * NOISE_SIDE;
    const double y = (down + 4) * NOISE_SIDE;
    const uint32_t column = (uint32_t)x;
    const uint32_t row = (uint32_t)y;
    const float *upper = quarry->noise[row % NOISE_SIDE];
    const float *lower = quarry->noise[(row + 1) % NOISE_SIDE];
    const uint32_t left = column % NOISE_SIDE;
    const uint32_t right = (column + 1) % NOISE_SIDE;
    return pf_mix(pf_mix(upper[left], upper[right], x - column),
                  pf_mix(lower[left], lower[right], x - column), y - row);
}

static void fill_facets(struct quarry *quarry, uint32_t wall) {
    for (uint32_t index = 0; index < MOST_FACETS; index++) {
        const uint64_t seed = (uint64_t)wall * MOST_FACETS + index;
        quarry->facets[index] = (struct facet){
            .center = {0.1 + 0.8 * chance(seed, 0), 0.1 + 0.8 * chance(seed, 1)},
            .tilt = {2 * chance(seed, 2) - 1, 2 * chance(seed, 3) - 0.7},
            .rise = chance(seed, 4),
            .tone = chance(seed, 5),
        };
    }
}

/* The two facets nearest to a place, which is counted in cells. */
struct neighbours {
    const struct facet *facets[2];
    struct pf_vector away[2];
    double squares[2];
};

static inline struct neighbours neighbours_of(const struct quarry *quarry, struct pf_vector place,
                                              int32_t rows) {
    const int32_t column = (int32_t)place.x;
    const int32_t row = (int32_t)place.y;
    struct neighbours near = {{quarry->facets, quarry->facets}, .squares = {99, 99}};
    int32_t wrapped = (row - 1) % rows;
    for (int32_t y = row - 1; y <= row + 1; y++) {
        for (int32_t x = column - 1; x <= column + 1; x++) {
            const struct facet *facet =
                &quarry->facets[(uint32_t)(wrapped * 97 + x + rows * 31) % MOST_FACETS];
            const struct pf_vector away = pf_subtract(place, pf_add(pf_xy(x, y), facet->center));
            const double square = pf_dot(away, away);
            if (square < near.squares[0]) {
                near = (struct neighbours){
                    {facet, near.facets[0]}, {away, near.away[0]}, {square, near.squares[0]}};
            } else if (square < near.squares[1]) {
                near.facets[1] = facet;
                near.away[1] = away;
                near.squares[1] = square;
            }
        }
        wrapped = wrapped + 1 == rows ? 0 : wrapped + 1;
    }
    return near;
}

static inline double relief_of(const struct facet *facet, size_t scale, struct pf_vector away,
                               double height) {
    return scales[scale].rise * facet->rise +
           scales[scale].tilt * pf_dot(away, facet->tilt) * pf_min(1, 0.8 / height);
}

static inline struct sample sample_facets(struct quarry *quarry, size_t scale,
                                          struct pf_vector place) {
    const int32_t rows = quarry->stone->rows[scale];
    const double height = ROCK_PERIOD / rows;
    const double width = height * quarry->stone->width;
    struct run *run = &quarry->runs[scale];
    if (run->texels > 0) {
        run->texels--;
        return (struct sample){
            relief_of(run->facet, scale, pf_subtract(place, run->center), height), run->facet->tone,
            1, run->center.x};
    }
    const struct neighbours near = neighbours_of(
        quarry, pf_xy((place.x + ROCK_WIDTH) / width, (place.y + ROCK_PERIOD) / height), rows);
    double reliefs[2];
    for (size_t index = 0; index < 2; index++) {
        const struct pf_vector away = {near.away[index].x * width, near.away[index].y * height};
        reliefs[index] = relief_of(near.facets[index], scale, away, height);
    }
    const struct pf_vector apart = pf_subtract(near.away[0], near.away[1]);
    const double gap = (near.squares[1] - near.squares[0]) /
                       (2 * pf_length(pf_xy(apart.x / width, apart.y / height)) + 1e-9);
    *run = (struct run){near.facets[0],
                        {place.x - near.away[0].x * width, place.y - near.away[0].y * height},
                        (int32_t)pf_min(0.7 * (gap - scales[scale].chamfer) / texel, MOST_RUN)};
    const double own = 0.5 + 0.5 * pf_min(gap / scales[scale].chamfer, 1);
    return (struct sample){pf_mix(reliefs[1], reliefs[0], own),
                           pf_mix(near.facets[1]->tone, near.facets[0]->tone, own), gap,
                           run->center.x};
}

/* Stores the relief and the unlit colour. Returns whether its facet belongs to the cliff. */
static bool carve(struct quarry *quarry, const struct pf_color colors[2], size_t row,
                  size_t column) {
    const struct stone *stone = quarry->stone;
    const double x = ((double)column + 0.5) * texel - ROCK_WIDTH / 2;
    const double u = x / ROCK_PERIOD;
    const double v = (double)row / ROCK_ROWS;
    const double broad = noise_at(quarry, u, v);
    const double patchy = noise_at(quarry, 2 * u + 0.4, 2 * v + 0.3);
    const double fine = noise_at(quarry, 7 * u + v, 7 * v);
    const struct pf_vector place = {x + 0.16 * (broad - 0.5) + 0.02 * fine,
                                    v * ROCK_PERIOD + stone->dip * x + 0.09 * patchy};
    const struct sample block = sample_facets(quarry, 0, place);
    const struct sample slab = sample_facets(quarry, 1, place);
    const double chipped = pf_ease(0.52, 0.64, patchy);
    const double chips = chipped > 0 ? chipped * sample_facets(quarry, 2, place).relief : 0;
    const double bed = noise_at(quarry, 0.15 * u + 0.02 * block.tone, 4 * place.y / ROCK_PERIOD);
    const double crack = pf_max(pf_ease(0.012 + 0.035 * broad * broad, 0.002, block.gap),
                                pf_ease(0.012, 0, slab.gap) * pf_ease(0.42, 0.6, broad) * 0.8);
    const double rounding = pf_ease(1.6, 2.7, fabs(x));
    quarry->relief[row][column] =
        (float)(block.relief + slab.relief + chips + 0.035 * stone->strata * bed + 0.011 * fine +
                0.025 * patchy - 0.012 * crack - 0.45 * rounding);

    const double streak = pf_ease(0.5, 0.8, noise_at(quarry, 6 * u, v)) * stone->streaks;
    const double tone = 0.35 * block.tone + 0.25 * slab.tone + 0.9 * (broad - 0.3) +
                        1.3 * stone->strata * (bed - 0.5);
    const double speck =
        (double)quarry->noise[(row * 37 + column / 7) % NOISE_SIDE][column * 59 % NOISE_SIDE] - 0.5;
    store_pixel(
        quarry->rgba[row][column],
        scale_color(pf_color_mix(colors[0], colors[1], (float)pf_clamp(tone, 0, 1)),
                    (1 - 0.62 * crack) * (1 - streak) * (0.92 + 0.16 * fine + 0.12 * speck)));
    const double least = ROCK_SOLID + 0.03 + 0.22 * pf_ease(0.25, 0.75, broad) + 0.04 * bed;
    return fabs(x) < least ||
           (fabs(slab.center_x) < 2.2 && fabs(x) < least + 0.06 + 0.14 * slab.tone);
}

static void carve_row(struct quarry *quarry, size_t row, float sides[2]) {
    const struct pf_color colors[2] = {pf_color_hex(quarry->stone->rgb[0]),
                                       pf_color_hex(quarry->stone->rgb[1])};
    for (size_t side = 0; side < 2; side++) {
        size_t end = ROCK_COLUMNS / 2;
        bool solid = true;
        memset(quarry->runs, 0, sizeof quarry->runs);
        for (size_t out = 0; out < end; out++) {
            const size_t column = side ? ROCK_COLUMNS / 2 + out : ROCK_COLUMNS / 2 - 1 - out;
            const double reach = (double)out * texel;
            const bool belongs = carve(quarry, colors, row, column);
            if (solid && !belongs && out + MARGIN_TEXELS < end) {
                end = out + MARGIN_TEXELS;
            }
            solid = solid && belongs;
            if (solid) {
                sides[side] = (float)(side ? reach : -reach);
            }
        }
    }
}

/* Smooths the outline's steps, which would look like a staircase. */
static void wear_outline(struct rock_outline *outline) {
    const float most_step = (float)(1.6 * texel);
    for (size_t step = 0; step < 4 * (size_t)ROCK_ROWS; step++) {
        const bool back = step >= 2 * (size_t)ROCK_ROWS;
        const size_t row = back ? ROCK_ROWS - 1 - step % ROCK_ROWS : step % ROCK_ROWS;
        const float *before = outline->sides[(row + (back ? 1 : ROCK_ROWS - 1)) % ROCK_ROWS];
        float *sides = outline->sides[row];
        sides[0] = fmaxf(sides[0], before[0] - most_step);
        sides[1] = fminf(sides[1], before[1] + most_step);
    }
}

static void light_texel(struct quarry *quarry, size_t row, size_t column, double shade,
                        const float sides[2]) {
    const float *above = quarry->relief[(row + ROCK_ROWS - 1) % ROCK_ROWS];
    const float *here = quarry->relief[row];
    const double right = (double)(here[column] - here[column - 1]) / texel;
    const double down = pf_clamp((double)(here[column] - above[column]) / texel, -4, 4);
    const double length = sqrt(1 + right * right + down * down);
    const double sun =
        pf_max(0.45 * right + 0.6 * down + 0.66, 0) / length * (1 - 0.8 * pf_ease(0, 0.035, shade));
    const double sky = 0.88 + 0.22 * down / length - 0.25 * pf_min(shade / 0.15, 1);

    const double x = ((double)column + 0.5) * texel - ROCK_WIDTH / 2;
    const double u = x / ROCK_PERIOD;
    const double v = (double)row / ROCK_ROWS;
    uint8_t *pixel = quarry->rgba[row][column];
    struct pf_color color = {(float)pixel[0] / 255, (float)pixel[1] / 255, (float)pixel[2] / 255,
                             1};
    const double damp =
        noise_at(quarry, u + 0.5, v + 0.6) + 0.16 * down / length + quarry->stone->moss - 1.17;
    if (damp > -0.1) {
        const double tuft = noise_at(quarry, 13 * u, 13 * v);
        const struct pf_color moss = scale_color(pf_color_hex(quarry->stone->moss_rgb), 0.5 + tuft);
        color =
            pf_color_mix(color, moss, (float)(0.85 * pf_ease(0, 0.07, damp + 0.3 * tuft - 0.15)));
    }
    const double inside = pf_min(x - (double)sides[0], (double)sides[1] - x);
    const double rim = pf_ease(0.06, 0, inside) * (x < 0 ? 0.25 : -0.25) + 1;
    color.red *= (float)(rim * (0.44 * sky + 0.74 * sun));
    color.green *= (float)(rim * (0.45 * sky + 0.68 * sun));
    color.blue *= (float)(rim * (0.56 * sky + 0.54 * sun));
    color.alpha = (float)(inside / (1.5 * texel));
    store_pixel(pixel, color);
}

/* Shadows run down and to the right, from row to row. The last rows shade the first. */
static void light_row(struct quarry *quarry, size_t step, const struct rock_outline *outline) {
    float *shadow = quarry->shadow;
    const size_t row = (step + ROCK_ROWS - SHADOW_LEAD_ROWS) % ROCK_ROWS;
    for (size_t column = ROCK_COLUMNS - 1; column > 0; column--) {
        const double cast =
            pf_mix(shadow[column], shadow[column - 1], 0.55) - shadow_fall * 1.6 * texel;
        const bool carved = quarry->rgba[row][column][3] > 0;
        const double relief = carved ? (double)quarry->relief[row][column] : -1;
        shadow[column] = (float)pf_max(cast, relief);
        if (carved && step >= SHADOW_LEAD_ROWS) {
            light_texel(quarry, row, column, pf_max(cast - relief, 0), outline->sides[row]);
        }
    }
    quarry->rgba[row][0][3] = 0;
}

struct quarry *quarry_create(void) {
    return malloc(sizeof(struct quarry));
}

void quarry_destroy(struct quarry *quarry) {
    free(quarry);
}

void quarry_begin(struct quarry *quarry, uint32_t wall) {
    memset(quarry, 0, sizeof *quarry);
    quarry->wall = wall;
    quarry->stone = &stones[wall];
    fill_facets(quarry, wall);
    for (size_t column = 0; column < ROCK_COLUMNS; column++) {
        quarry->shadow[column] = -1;
    }
}

bool quarry_work(struct quarry *quarry, struct rock_outline *outline, uint32_t rows) {
    enum {
        CARVING = NOISE_SIDE,
        WEARING = CARVING + ROCK_ROWS,
        LIGHTING,
        DONE = LIGHTING + SHADOW_LEAD_ROWS + ROCK_ROWS,
    };
    for (; rows > 0 && quarry->step < DONE; rows--) {
        const size_t step = quarry->step++;
        if (step < CARVING) {
            fill_noise_row(quarry, step);
        } else if (step < WEARING) {
            carve_row(quarry, step - CARVING, outline->sides[step - CARVING]);
        } else if (step == WEARING) {
            wear_outline(outline);
        } else {
            light_row(quarry, step - LIGHTING, outline);
        }
    }
    return quarry->step == DONE;
}

bool quarry_send(const struct quarry *quarry, struct pf_canvas *canvas) {
    const struct pf_texture texture = {.version = 1, .width = ROCK_COLUMNS, .height = ROCK_ROWS};
    return pf_canvas_texture(canvas, TEXTURE_ROCK + quarry->wall, &texture,
                             (const uint8_t *)quarry->rgba);
}
