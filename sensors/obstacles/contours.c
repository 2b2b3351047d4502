#include "contours.h"

#include <stdlib.h>
#include <string.h>

enum kind { UNVISITED, OUTERMOST, ENCLOSED };

enum {
    /* These bound the work on a frame of noise. Objects come nowhere near them. */
    CRACKS_PER_ROW = 64,
    POINTS_PER_CRACK = 3,
    /* As many rows are searched at once as 16 bits can number the pixels of. */
    BATCH_WORDS = (UINT16_MAX + 1) / WORD_PIXELS,
};

bool contours_init(struct contours *contours, const struct kernels *kernels, uint32_t width,
                   uint32_t height) {
    contours->kernels = kernels;
    contours->capacity = CRACKS_PER_ROW * height;
    /* The batch that passes the capacity is written before that is noticed. */
    const size_t room =
        contours->capacity +
        (size_t)min_int((int32_t)((width + 1) * height), BATCH_WORDS * WORD_PIXELS) + 2;
    contours->x = calloc(room, sizeof *contours->x);
    contours->y = calloc(room, sizeof *contours->y);
    contours->ranks = calloc(room, sizeof *contours->ranks);
    contours->next = calloc(room, sizeof *contours->next);
    contours->kinds = calloc(room, sizeof *contours->kinds);
    contours->points = calloc(POINTS_PER_CRACK * room + SPARE_POINTS, sizeof *contours->points);
    return contours->x && contours->y && contours->ranks && contours->next && contours->kinds &&
           contours->points;
}

void contours_finish(struct contours *contours) {
    free(contours->x);
    free(contours->y);
    free(contours->ranks);
    free(contours->next);
    free(contours->kinds);
    free(contours->points);
}

static bool starts_run(uint32_t crack) {
    return crack % 2 == 0;
}

/*
 * The mask is read as one long row, and a crack's rank is twice its place in that, plus one for a
 * start. So at one x the end of a run comes first, which keeps diagonal neighbours apart. Returns
 * the number of cracks, which is past the capacity if it gave up.
 */
static uint32_t list_cracks(struct contours *contours, const struct mask *mask) {
    const uint32_t row_bits = (uint32_t)mask->stride * WORD_PIXELS;
    const uint32_t per_row =
        UINT32_MAX / row_bits + 1; /* exact for 16 bits, and faster than dividing */
    const int32_t batch_rows = BATCH_WORDS / (int32_t)mask->stride;
    uint32_t count = 0;
    for (uint32_t top = 0; top < mask->height && count <= contours->capacity;
         top += (uint32_t)batch_rows) {
        const size_t rows = (size_t)min_int((int32_t)(mask->height - top), batch_rows);
        const uint32_t first = count;
        count += (uint32_t)contours->kernels->changes(mask_row(mask, top), rows * mask->stride,
                                                      contours->x + first);
        for (size_t crack = first; crack < count; crack += 2) {
            const uint32_t start = contours->x[crack];
            const uint32_t end = contours->x[crack + 1];
            const uint32_t row = (uint32_t)((uint64_t)start * per_row >> 32);
            contours->x[crack] = (uint16_t)(start - row * row_bits);
            contours->x[crack + 1] = (uint16_t)(end - row * row_bits);
            contours->y[crack] = contours->y[crack + 1] = (uint16_t)(top + row);
            contours->ranks[crack] = 2 * (top * row_bits + start) + 1;
            contours->ranks[crack + 1] = 2 * (top * row_bits + end);
        }
    }
    return count;
}

static void link_pair(struct contours *contours, uint32_t a, uint32_t b, bool from_a) {
    contours->next[from_a ? a : b] = from_a ? b : a;
}

/* Links runs for as long as each lies on just one other, as most do. Returns how many cracks. */
static size_t link_plain_runs(uint32_t *next, const uint32_t *ranks, size_t upper, size_t lower,
                              uint32_t row_ranks) {
    const uint32_t *above = ranks + upper;
    const uint32_t *below = ranks + lower;
    size_t at = 0;
    for (; above[at + 1] + row_ranks >= below[at] && below[at + 1] >= above[at] + row_ranks &&
           above[at + 2] + row_ranks >= below[at + 1] && below[at + 2] >= above[at + 1] + row_ranks;
         at += 2) {
        next[upper + at] = (uint32_t)(lower + at);
        next[lower + at + 1] = (uint32_t)(upper + at + 1);
    }
    return at;
}

/*
 * Merges the cracks with themselves as they would lie a row lower. From left to right, each two are
 * then the ends of one piece of contour between two rows.
 */
static void link_cracks(struct contours *contours, uint32_t count, const struct mask *mask) {
    const uint32_t row_ranks = 2 * (uint32_t)mask->stride * WORD_PIXELS;
    uint32_t *ranks = contours->ranks;
    ranks[count] = ranks[count + 1] = INT32_MAX;
    for (uint32_t upper = 0, lower = 0; upper < count;) {
        if (ranks[upper + 1] + row_ranks < ranks[lower]) {
            link_pair(contours, upper, upper + 1, starts_run(upper));
            upper += 2;
        } else if (ranks[lower + 1] < ranks[upper] + row_ranks) {
            link_pair(contours, lower, lower + 1, !starts_run(lower));
            lower += 2;
        } else {
            link_pair(contours, upper, lower, starts_run(upper));
            upper++;
            lower++;
            const uint32_t plain =
                starts_run(upper)
                    ? (uint32_t)link_plain_runs(contours->next, ranks, upper, lower, row_ranks)
                    : 0;
            upper += plain;
            lower += plain;
        }
    }
}

static struct blob measure_cycle(struct contours *contours, uint32_t first, enum kind kind) {
    const uint16_t *xs = contours->x;
    const uint16_t *ys = contours->y;
    const uint32_t *next = contours->next;
    uint8_t *kinds = contours->kinds;
    struct box box = {contours->x[first], contours->y[first], 0, 0};
    int64_t area = 0;
    int64_t twice_moment_x = 0;
    int64_t moment_y = 0; /* about the rows' tops */
    uint32_t crack = first;
    do {
        const int32_t x = xs[crack];
        const int32_t y = ys[crack];
        const int64_t strip = starts_run(crack) ? -x : x;
        area += strip;
        twice_moment_x += strip * x;
        moment_y += strip * y;
        box.left = min_int(box.left, x);
        box.right = max_int(box.right, x);
        box.bottom = max_int(box.bottom, y);
        kinds[crack] = (uint8_t)kind;
        crack = next[crack];
    } while (crack != first);
    box.bottom++;
    return (struct blob){
        .first_crack = first,
        .box = box,
        .area = (float)area,
        .center_x = (float)twice_moment_x / (float)(2 * area),
        .center_y = (float)(2 * moment_y + area) / (float)(2 * area),
    };
}

static struct blob *smallest_blob(struct contours *contours) {
    struct blob *smallest = contours->blobs;
    for (uint32_t i = 1; i < contours->blob_count; i++) {
        if (contours->blobs[i].area < smallest->area) {
            smallest = &contours->blobs[i];
        }
    }
    return smallest;
}

/* A cycle is first met at its top left: at a run's end if it is a hole. */
static enum kind kind_of_cycle(const struct contours *contours, uint32_t first) {
    const bool has_left_neighbour = first > 0 && contours->y[first - 1] == contours->y[first];
    const bool in_hole = has_left_neighbour && contours->kinds[first - 1] == ENCLOSED;
    return starts_run(first) && !in_hole ? OUTERMOST : ENCLOSED;
}

bool contours_find(struct contours *contours, const struct mask *mask, float min_area) {
    contours->blob_count = 0;
    const uint32_t count = list_cracks(contours, mask);
    if (count > contours->capacity) {
        return false;
    }
    link_cracks(contours, count, mask);
    memset(contours->kinds, UNVISITED, count);
    const uint8_t *unvisited = contours->kinds;
    while ((unvisited = memchr(unvisited, UNVISITED,
                               (size_t)(contours->kinds + count - unvisited))) != NULL) {
        const uint32_t first = (uint32_t)(unvisited - contours->kinds);
        const enum kind kind = kind_of_cycle(contours, first);
        const struct blob blob = measure_cycle(contours, first, kind);
        if (kind != OUTERMOST || blob.area < min_area) {
            continue;
        }
        if (contours->blob_count < MAX_BLOBS) {
            contours->blobs[contours->blob_count++] = blob;
        } else {
            *smallest_blob(contours) = blob;
        }
        if (contours->blob_count == MAX_BLOBS) {
            /* From here on, only what is larger than the smallest gets in. */
            min_area = smallest_blob(contours)->area + 1;
        }
    }
    return true;
}

static uint32_t bits_of(struct point point) {
    uint32_t bits = 0;
    memcpy(&bits, &point, sizeof bits);
    return bits;
}

/* Sums of these are points, which so take one store where compilers would make two. */
static uint32_t packed(int32_t x, int32_t y) {
    return (uint32_t)x * bits_of((struct point){1, 0}) +
           (uint32_t)y * bits_of((struct point){0, 1});
}

static void put_point(struct point *to, uint32_t bits) {
    memcpy(to, &bits, sizeof bits);
}

/* The points are the middles of pixels' sides, so two parts of a contour never share one. */
uint32_t contours_trace(struct contours *contours, const struct blob *blob) {
    const uint16_t *xs = contours->x;
    const uint16_t *ys = contours->y;
    const uint32_t *nexts = contours->next;
    const uint32_t first = blob->first_crack;
    struct point *points = contours->points;
    uint32_t count = 0;
    uint32_t crack = first;
    do {
        const uint32_t next = nexts[crack];
        const int32_t across = xs[next] - xs[crack];
        const int32_t direction = across > 0 ? 1 : -1;
        const uint32_t here = packed(2 * xs[crack], 2 * ys[crack] + 1);
        const uint32_t seam = here + packed(0, starts_run(crack) ? 1 : -1);
        /* Writing both ends of the level piece and counting those it has saves two branches. */
        put_point(points + count, here);
        put_point(points + count + 1, seam + packed(direction, 0));
        put_point(points + count + 2, seam + packed(2 * across - direction, 0));
        count += 1 + (uint32_t)min_int(abs(across), 2);
        crack = next;
    } while (crack != first);
    points[count] = points[0];
    return count;
}
