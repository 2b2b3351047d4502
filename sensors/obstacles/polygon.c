/* Douglas and Peucker's method, with a limit on vertices and no crossings. */
#include "polygon.h"

#include <string.h>

/* What is left of POLYGON_MAX_VERTICES undoes crossings. A triangle has none, so the last holds. */
static const uint32_t BUDGETS[] = {120, 96, 64, 32, 16, 3};

struct side {
    uint32_t first;    /* index into the contour */
    uint32_t farthest; /* the same as `first` if the contour is straight */
    float error_squared;
};

/* A last side, of no length, stands at the end of the contour. */
struct draft {
    const struct kernels *kernels;
    const struct point *contour;
    uint32_t count;
    struct side sides[POLYGON_MAX_VERTICES + 1];
};

static int32_t distance_squared(struct point a, struct point b) {
    return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

static struct side measure_side(const struct draft *draft, uint32_t first, uint32_t last) {
    const struct farthest farthest = draft->kernels->farthest(draft->contour + first, last - first);
    const float chord_squared =
        (float)distance_squared(draft->contour[first], draft->contour[last]);
    return (struct side){
        .first = first,
        .farthest = first + farthest.index,
        .error_squared = (float)farthest.distance * (float)farthest.distance / chord_squared,
    };
}

static void split_side(struct draft *draft, uint32_t index) {
    struct side *side = &draft->sides[index];
    const struct side whole = *side;
    const uint32_t last = side[1].first;
    memmove(side + 2, side + 1, (draft->count - index) * sizeof *side);
    draft->count++;
    side[0] = measure_side(draft, whole.first, whole.farthest);
    side[1] = measure_side(draft, whole.farthest, last);
}

static uint32_t worst_side(const struct draft *draft) {
    uint32_t worst = 0;
    float worst_error = 0;
    for (uint32_t i = 0; i < draft->count; i++) {
        const float error = draft->sides[i].error_squared;
        worst = error > worst_error ? i : worst;
        worst_error = error > worst_error ? error : worst_error;
    }
    return worst;
}

static struct point vertex(const struct draft *draft, uint32_t index) {
    return draft->contour[draft->sides[index].first];
}

static int64_t turn(struct point a, struct point b, struct point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/*
 * The box around a side, as four numbers of 16 bits that are compared at once. Two boxes meet if
 * none of one's `far` is less than the other's `near`.
 */
struct bounds {
    uint64_t near;
    uint64_t far;
};

static const uint64_t TOP_BITS = UINT64_C(0x8000800080008000);

static struct bounds bounds_of(struct point a, struct point b) {
    const uint64_t low = (uint64_t)min_int(a.x, b.x) << 16 | (uint64_t)min_int(a.y, b.y);
    const uint64_t high = (uint64_t)max_int(a.x, b.x) << 16 | (uint64_t)max_int(a.y, b.y);
    const uint64_t mirror = 0x7fff7fff;
    return (struct bounds){low << 32 | (mirror - high), high << 32 | (mirror - low)};
}

static bool bounds_meet(uint64_t far, uint64_t near) {
    return (((far | TOP_BITS) - near) & TOP_BITS) == TOP_BITS;
}

/* The lesser of each of the four numbers. */
static uint64_t nearer(uint64_t a, uint64_t b) {
    const uint64_t is_b = (((a | TOP_BITS) - b) & TOP_BITS) >> 15;
    return a ^ ((a ^ b) & is_b * UINT16_MAX);
}

/* Given that their bounds meet. */
static bool sides_meet(const struct draft *draft, uint32_t first, uint32_t second) {
    const struct point a = vertex(draft, first);
    const struct point b = vertex(draft, first + 1);
    const struct point c = vertex(draft, second);
    const struct point d = vertex(draft, second + 1);
    return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

/*
 * Finds two sides that meet, and names the one that is farther from the contour. Neighbours need no
 * test: if one doubles back along the other, the side before or after them meets one too.
 */
static bool find_crossing(const struct draft *draft, uint32_t *culprit) {
    struct bounds bounds[POLYGON_MAX_VERTICES];
    uint64_t around[POLYGON_MAX_VERTICES]; /* the `near` of one box round all sides so far */
    for (uint32_t i = 0; i < draft->count; i++) {
        bounds[i] = bounds_of(vertex(draft, i), vertex(draft, i + 1));
        around[i] = i > 0 ? nearer(around[i - 1], bounds[i].near) : bounds[i].near;
        if (i < 2 || !bounds_meet(bounds[i].far, around[i - 2])) {
            continue;
        }
        for (uint32_t j = i + 1 == draft->count ? 1 : 0; j + 1 < i; j++) {
            if (bounds_meet(bounds[i].far, bounds[j].near) && sides_meet(draft, i, j)) {
                *culprit = draft->sides[i].error_squared > draft->sides[j].error_squared ? i : j;
                return true;
            }
        }
    }
    return false;
}

static bool untangle(struct draft *draft) {
    uint32_t culprit = 0;
    while (find_crossing(draft, &culprit)) {
        if (draft->count == POLYGON_MAX_VERTICES) {
            return false;
        }
        split_side(draft, culprit);
    }
    return true;
}

/* A triangle, so that even a speck has an area. */
static void start_draft(struct draft *draft, uint32_t points) {
    const uint32_t opposite = draft->kernels->remotest(draft->contour, points).index;
    draft->count = 2;
    draft->sides[0] = measure_side(draft, 0, opposite);
    draft->sides[1] = measure_side(draft, opposite, points);
    draft->sides[2] = (struct side){.first = points};
    split_side(draft, worst_side(draft));
}

/* Returns false if the tolerance takes too many vertices. */
static bool refine_to_tolerance(struct draft *draft, float tolerance) {
    for (uint32_t i = 0; i < draft->count; i++) {
        while (draft->sides[i].error_squared > tolerance * tolerance) {
            if (draft->count == POLYGON_MAX_VERTICES) {
                return false;
            }
            split_side(draft, i);
        }
    }
    return true;
}

/* Undoing a crossing may leave a new side that is out of tolerance. */
static bool refine_fully(struct draft *draft, float tolerance) {
    while (refine_to_tolerance(draft, tolerance)) {
        const uint32_t count = draft->count;
        if (!untangle(draft)) {
            return false;
        }
        if (draft->count == count) {
            return true;
        }
    }
    return false;
}

static void refine_to_budget(struct draft *draft, uint32_t budget) {
    while (draft->count < budget) {
        const uint32_t worst = worst_side(draft);
        if (draft->sides[worst].error_squared == 0) {
            return;
        }
        split_side(draft, worst);
    }
}

void polygon_simplify(struct polygon *polygon, const struct kernels *kernels,
                      const struct point *contour, uint32_t count, float tolerance_pixels) {
    struct draft draft;
    draft.kernels = kernels;
    draft.contour = contour;
    start_draft(&draft, count);
    bool done = refine_fully(&draft, 2 * tolerance_pixels);
    for (size_t i = 0; !done && i < sizeof BUDGETS / sizeof BUDGETS[0]; i++) {
        start_draft(&draft, count);
        refine_to_budget(&draft, BUDGETS[i]);
        done = untangle(&draft);
    }
    polygon->count = draft.count;
    for (uint32_t i = 0; i < draft.count; i++) {
        polygon->vertices[i] = vertex(&draft, i);
    }
}
