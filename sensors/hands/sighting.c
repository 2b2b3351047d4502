#include "sighting.h"

#include "tuning.h"

enum { MOST_WIDENINGS = 3, SAMPLES_A_CELL = 5, SHADE_ROW_STEP = 3 };

static const struct {
    double margin_cells;
    double margin_share;  /* of the seed's size: the grid may miss a finger */
    double reach_radii;   /* from the part of a glove that shows to its far side */
    double lasting_share; /* of a thing, that must be scenery for it to be cut up */
    double ghost_growth;  /* up to which it is just a glove where scenery used to be */
    double covered_share; /* of its area, below which the other glove may be hiding it */
    double told_share;    /* of its area: a fist has more, so less is only a part of it */
    double most_change;   /* of its area, above which more has changed than a glove explains */
    double glove_radii;   /* within which its fingers lie */
} LOOK = {2, 0.12, 1.9, 0.02, 1.5, 0.9, 0.3, 2.2, 1.5};

struct box box_around(struct pf_vector center, double half_side) {
    const int32_t x = (int32_t)center.x;
    const int32_t y = (int32_t)center.y;
    return box_grown((struct box){x, y, x, y}, half_side);
}

struct box box_grown(struct box box, double margin) {
    const int32_t by = (int32_t)ceil(margin);
    return (struct box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static int32_t longer_side(struct box box) {
    return (int32_t)pf_max(box.right - box.left, box.bottom - box.top);
}

static double margin_for(const struct view *view, struct box seed) {
    return LOOK.margin_cells * view->room->grid.step + LOOK.margin_share * longer_side(seed);
}

/*
 * Samples lie on multiples of the step, so that a window that shifts reads the same pixels. The
 * step is a multiple of `unit`.
 */
static void read_window(struct window *window, const struct view *view, struct box box,
                        int32_t unit, bool is_faint) {
    const struct sampler *sampler = view->sampler;
    box = (struct box){(int32_t)pf_clamp(box.left, 0, sampler->width - 1),
                       (int32_t)pf_clamp(box.top, 0, sampler->height - 1),
                       (int32_t)pf_clamp(box.right, 0, sampler->width - 1),
                       (int32_t)pf_clamp(box.bottom, 0, sampler->height - 1)};
    const int32_t least_step = view->room->grid.step / SAMPLES_A_CELL;
    const int32_t needed_step = longer_side(box) / (PATCH_SIDE - 1) + 1;
    const int32_t wanted_step = needed_step > least_step ? needed_step : least_step;
    const int32_t step = (wanted_step + unit - 1) / unit * unit;
    window->step = step;
    window->left = box.left / step * step;
    window->top = box.top / step * step;
    window->columns = (box.right - window->left) / step + 1;
    window->rows = (box.bottom - window->top) / step + 1;
    window->coloured = (struct patch){0};
    sampler_read_rows(sampler, window->left, window->top, step, window->columns, window->rows,
                      window->strips);
    for (int32_t y = 0; y < window->rows; y++) {
        const struct matches matches = sieve_strip(view->sieve, &window->strips[y]);
        window->coloured.rows[y] = is_faint ? matches.faint : matches.full;
    }
    patch_clean(&window->coloured);
}

static struct box samples_of(const struct window *window, struct box box) {
    const int32_t step = window->step;
    return (struct box){(box.left - window->left) / step, (box.top - window->top) / step,
                        (box.right - window->left) / step + 1,
                        (box.bottom - window->top) / step + 1};
}

/* If every sample is the first of two pixels that share a colour, it stands for their middle. */
static struct pf_vector origin_of(const struct window *window, const struct view *view) {
    const struct channel *chroma = &view->sampler->channels[1];
    const double shared = window->step % 2 == 0 ? 0.5 : 0;
    return pf_xy(window->left + 0.5 + shared * chroma->x_shift,
                 window->top + 0.5 + shared * chroma->y_shift);
}

static struct cloth cloth_of(const struct window *window, const struct patch *patch, float light) {
    /* The rim is mixed with what lies behind it. */
    const struct patch inner = patch_shrunk(patch);
    struct rgb sum = {0};
    struct rgb squares = {0};
    float count = 0;
    for (int32_t y = 0; y < window->rows; y += SHADE_ROW_STEP) {
        for (uint64_t bits = inner.rows[y]; bits; bits &= bits - 1) {
            const struct rgb sample = strip_rgb(&window->strips[y], __builtin_ctzll(bits));
            sum = rgb_add(sum, sample);
            squares = rgb_add(squares, rgb_squared(sample));
            count++;
        }
    }
    if (count == 0) {
        return (struct cloth){0};
    }
    const struct rgb shade = rgb_scale(sum, 1 / (count * light));
    const struct rgb mean_square = rgb_scale(squares, 1 / (count * light * light));
    return (struct cloth){shade, rgb_subtract(mean_square, rgb_squared(shade))};
}

static struct sighting measure(const struct window *window, const struct view *view,
                               const struct patch *marked, struct box seed) {
    struct sighting sighting = {.patch = patch_largest_part(marked, samples_of(window, seed)),
                                .is_whole = true};
    const struct mass mass = patch_mass(&sighting.patch);
    const int32_t step = window->step;
    sighting.likeness = (struct likeness){
        .center = pf_advance(origin_of(window, view), mass.center, step),
        .area = (double)mass.count * step * step,
        .cloth = cloth_of(window, &sighting.patch, view->sampler->light),
    };
    sighting.box =
        (struct box){window->left + mass.box.left * step, window->top + mass.box.top * step,
                     window->left + mass.box.right * step, window->top + mass.box.bottom * step};
    return sighting;
}

/* Whether it goes on past an edge of the window that is not the frame's. */
static bool is_cut_off(const struct window *window, const struct view *view, struct box box) {
    const int32_t right = window->left + (window->columns - 1) * window->step;
    const int32_t bottom = window->top + (window->rows - 1) * window->step;
    return (box.left == window->left && box.left > 0) || (box.top == window->top && box.top > 0) ||
           (box.right == right && right + window->step < view->sampler->width) ||
           (box.bottom == bottom && bottom + window->step < view->sampler->height);
}

struct sighting sight_stranger(const struct view *view, struct box seed) {
    struct window window;
    struct box box = box_grown(seed, margin_for(view, seed));
    for (int32_t widenings = 0;; widenings++) {
        read_window(&window, view, box, 1, false);
        struct sighting sighting = measure(&window, view, &window.coloured, seed);
        sighting.is_whole = !is_cut_off(&window, view, sighting.box);
        if (sighting.is_whole || widenings == MOST_WIDENINGS) {
            return sighting;
        }
        box = box_grown(box, longer_side(box) / 2.0);
    }
}

struct sighting sight_smear(const struct view *view, struct box seed) {
    struct window window;
    read_window(&window, view, box_grown(seed, 2 * margin_for(view, seed)), 1, true);
    struct sighting sighting = measure(&window, view, &window.coloured, seed);
    sighting.is_whole = false;
    return sighting;
}

/* The area of `whole` on scenery that was lately in view. */
static double lasting_area(const struct window *window, const struct view *view,
                           const struct patch *whole) {
    int32_t lasting = 0;
    for (int32_t y = 0; y < window->rows; y++) {
        for (uint64_t bits = whole->rows[y]; bits; bits &= bits - 1) {
            const int32_t x = window->left + __builtin_ctzll(bits) * window->step;
            const struct cell *cell =
                room_scenery_at(view->room, x, window->top + y * window->step);
            lasting += cell && cell->presence_ms >= TUNING.young_ms;
        }
    }
    return (double)lasting * window->step * window->step;
}

static bool has_merged(const struct window *window, const struct view *view,
                       const struct sighting *sighting, double expected_area) {
    const double area = sighting->likeness.area;
    return room_shows_scenery(view->room, sighting->box) &&
           (area > LOOK.ghost_growth * expected_area ||
            lasting_area(window, view, &sighting->patch) > LOOK.lasting_share * area);
}

/* Measures what is not the scenery, and marks where more of the glove may be. */
static struct sighting cut_out(const struct window *window, const struct view *view,
                               struct box seed, const struct likeness *expected,
                               struct patch *unknown) {
    const struct pf_vector middle = {(seed.left + seed.right) / 2.0,
                                     (seed.top + seed.bottom) / 2.0};
    const struct box near = box_around(middle, LOOK.glove_radii * radius_of(expected->area));
    const struct contrast contrast =
        contrast_of(window, view, &expected->cloth, samples_of(window, near));
    struct sighting sighting = measure(window, view, &contrast.changed, seed);
    const double share = sighting.likeness.area / expected->area;
    if (share > LOOK.most_change) {
        sighting.likeness.area = 0;
    }
    *unknown = share < LOOK.told_share ? window->coloured : contrast.ambiguous;
    return sighting;
}

/* Marks the other glove, with its rim. Returns whether it touches `own`. */
static bool mark_other(const struct window *window, const struct view *view,
                       const struct patch *own, struct patch *unknown) {
    struct patch other = {0};
    for (int32_t y = 0; y < window->rows; y++) {
        other.rows[y] = sieve_strip(view->other_sieve, &window->strips[y]).full;
    }
    patch_clean(&other);
    uint64_t touching = 0;
    for (int32_t y = 1; y < PATCH_SIDE - 1; y++) {
        uint64_t near = other.rows[y - 1] | other.rows[y] | other.rows[y + 1];
        near |= near << 1 | near >> 1;
        unknown->rows[y] |= near;
        touching |= (near | near << 1 | near >> 1) & own->rows[y];
    }
    return touching != 0;
}

static void complete(struct sighting *sighting, const struct window *window,
                     const struct view *view, const struct patch *unknown,
                     const struct likeness *expected) {
    const struct pf_vector origin = origin_of(window, view);
    const double radius = radius_of(expected->area);
    const struct pf_vector shown = sighting->likeness.center;
    const struct pf_vector guess =
        pf_add(shown, pf_limit(pf_subtract(expected->center, shown), radius));
    const struct pf_vector center = patch_complete(
        &sighting->patch, unknown, pf_scale(pf_subtract(guess, origin), 1.0 / window->step),
        radius / window->step);
    sighting->likeness.center = pf_advance(origin, center, window->step);
    sighting->is_whole = false;
}

struct sighting sight_glove(const struct view *view, struct box seed,
                            const struct likeness *expected) {
    const double radius = radius_of(expected->area);
    const double shorter = pf_min(seed.right - seed.left, seed.bottom - seed.top);
    struct box box = box_grown(seed, pf_max(margin_for(view, seed), 2 * radius - shorter));
    const bool is_near_scenery = room_shows_scenery(view->room, box);
    if (is_near_scenery) {
        box = box_grown(seed, pf_max(margin_for(view, seed), LOOK.reach_radii * radius));
    }
    struct window window;
    read_window(&window, view, box, 1, false);
    struct sighting sighting = measure(&window, view, &window.coloured, seed);
    struct patch unknown = {0};
    const bool is_merged = is_near_scenery && has_merged(&window, view, &sighting, expected->area);
    if (is_merged) {
        if (window.step % view->backdrop->step != 0) {
            read_window(&window, view, box, view->backdrop->step, false);
        }
        sighting = cut_out(&window, view, seed, expected, &unknown);
    }
    const bool is_covered = sighting.likeness.area < LOOK.covered_share * expected->area &&
                            mark_other(&window, view, &sighting.patch, &unknown);
    if ((is_merged || is_covered) && sighting.likeness.area > 0) {
        complete(&sighting, &window, view, &unknown, expected);
    }
    return sighting;
}
