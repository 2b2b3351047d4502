#include "contours.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1 << 16, MOST_CROSSINGS = 1 << 22, LINE_POINTS = 16 };

#define PLACED UINT32_MAX

/* `down` and `up` hold the row below each leg, until it has its place in the path. */
struct arch {
    uint32_t next; /* whose rising leg follows this one's falling leg */
    int32_t down;  /* the falling leg's point in row y is path[down + y] */
    int32_t up;    /* and the rising leg's is path[up - y] */
};

static bool grow(void **items, size_t bytes) {
    void *grown = realloc(*items, bytes);
    *items = grown ? grown : *items;
    return grown != NULL;
}

static bool reserve(struct contours *contours, size_t count) {
    if (count <= contours->capacity) {
        return true;
    }
    struct links *links = &contours->links;
    const size_t capacity = FIRST_CAPACITY + 2 * count;
    if (!grow((void **)&contours->ranks, capacity * sizeof *contours->ranks) ||
        !grow((void **)&links->owners, capacity * sizeof *links->owners) ||
        !grow((void **)&links->tops, capacity / 2 * sizeof *links->tops) ||
        !grow((void **)&links->feet, capacity / 2 * sizeof *links->feet) ||
        !grow((void **)&contours->arches, capacity / 2 * sizeof *contours->arches) ||
        !grow((void **)&contours->found, capacity / 2 * sizeof *contours->found) ||
        !grow((void **)&contours->path, capacity * sizeof *contours->path)) {
        return false;
    }
    contours->capacity = capacity;
    return true;
}

static uint32_t end_row(int16_t *ranks, uint32_t count) {
    ranks[count] = ROW_END;
    ranks[count + 1] = ROW_END - 1;
    return count + 2;
}

/* With an empty row above and below. Returns how many ranks, or 0 if memory ran out. */
static uint32_t list_crossings(struct contours *contours, const struct darkness *darkness,
                               const struct kernels *kernels) {
    /* The path needs a place more for each row. */
    const size_t row_room = (size_t)darkness->width + darkness->height + KERNEL_SLACK;
    if (!reserve(contours, row_room)) {
        return 0;
    }
    uint32_t count = end_row(contours->ranks, 0);
    for (uint32_t y = 0; y < darkness->height && count < MOST_CROSSINGS; y++) {
        if (!reserve(contours, count + row_room)) {
            return 0;
        }
        count += (uint32_t)kernels->crossings(darkness->words + y * darkness->row_words,
                                              darkness->row_words, contours->ranks + count);
        count = end_row(contours->ranks, count);
    }
    count = end_row(contours->ranks, count);
    /* The kernels ignore what they read past the end, but memory checkers cannot know that. */
    memset(contours->ranks + count, 0, KERNEL_SLACK);
    return count;
}

static void join_arches(struct contours *contours, uint32_t count) {
    for (const struct foot *foot = contours->links.feet; foot < contours->links.feet + count;
         foot++) {
        const uint32_t falling = foot->owners[foot->seam % 2];
        const uint32_t rising = foot->owners[1 - foot->seam % 2];
        contours->arches[falling].next = rising;
        contours->arches[falling].down = (int32_t)(foot->seam / 2);
        contours->arches[rising].up = (int32_t)(foot->seam / 2);
    }
}

/* Gives the legs of one contour their places from `start` on, and returns where they end. */
static int32_t place_contour(struct contours *contours, uint32_t first, int32_t start) {
    const uint32_t *tops = contours->links.tops;
    int32_t end = start;
    uint32_t index = first;
    do {
        struct arch *falling = &contours->arches[index];
        const int32_t down = end - (int32_t)(tops[index] / 2);
        end = down + falling->down;
        falling->down = down;
        index = falling->next;
        falling->next = PLACED;
        struct arch *rising = &contours->arches[index];
        end += rising->up;
        rising->up = end - 1;
        end -= (int32_t)(tops[index] / 2);
    } while (index != first);
    return end;
}

/* Holes are not wanted, so their points all fall on the path's first `rows` places. */
static void discard_contour(struct contours *contours, uint32_t first, int32_t rows) {
    uint32_t index = first;
    do {
        struct arch *arch = &contours->arches[index];
        index = arch->next;
        *arch = (struct arch){PLACED, 0, rows - 1};
    } while (index != first);
}

/* The highest arch of a hole spans a light run. */
static void place_contours(struct contours *contours, uint32_t arch_count, int32_t rows) {
    int32_t start = rows;
    for (uint32_t first = 0; first < arch_count; first++) {
        if (contours->arches[first].next == PLACED) {
            continue;
        }
        if (contours->links.tops[first] % 2) {
            discard_contour(contours, first, rows);
            continue;
        }
        const int32_t end = place_contour(contours, first, start);
        contours->found[contours->count++] =
            (struct contour){contours->path + start, (uint32_t)(end - start)};
        start = end;
    }
    /* They are about to be written in an order that the processor cannot foresee. */
    for (int32_t at = 0; at < start; at += LINE_POINTS) {
        __builtin_prefetch(contours->path + at, 1);
    }
}

static uint32_t bits_of(struct point point) {
    uint32_t bits = 0;
    memcpy(&bits, &point, sizeof bits);
    return bits;
}

/* In one store, where compilers would make two. */
static void put_point(struct point *to, int16_t rank, int16_t y) {
    const uint32_t bits =
        bits_of((struct point){0, y}) + (uint32_t)(rank >> 1) * bits_of((struct point){1, 0});
    memcpy(to, &bits, sizeof bits);
}

static void fill_path(struct contours *contours, uint32_t count) {
    const int16_t *ranks = contours->ranks;
    const uint32_t *owners = contours->links.owners;
    const struct arch *arches = contours->arches;
    struct point *path = contours->path;
    int16_t y = 0;
    for (size_t at = 2; at < count; at += 2, y++) {
        for (; ranks[at] != ROW_END; at += 2) {
            put_point(path + (arches[owners[at]].down + y), ranks[at], y);
            put_point(path + (arches[owners[at + 1]].up - y), ranks[at + 1], y);
        }
    }
}

bool contours_link(struct contours *contours, const struct darkness *darkness,
                   const struct kernels *kernels) {
    contours->count = 0;
    contours->taken = 0;
    const uint32_t count = list_crossings(contours, darkness, kernels);
    if (count == 0) {
        return false;
    }
    const uint32_t arch_count = kernels->link(contours->ranks, count, contours->links);
    join_arches(contours, arch_count);
    place_contours(contours, arch_count, (int32_t)darkness->height);
    fill_path(contours, count);
    return true;
}

bool contours_next(struct contours *contours, uint32_t least_count, struct contour *contour) {
    while (contours->taken < contours->count) {
        *contour = contours->found[contours->taken++];
        if (contour->count >= least_count) {
            return true;
        }
    }
    return false;
}

void contours_finish(struct contours *contours) {
    free(contours->ranks);
    free(contours->links.owners);
    free(contours->links.tops);
    free(contours->links.feet);
    free(contours->arches);
    free(contours->found);
    free(contours->path);
    *contours = (struct contours){0};
}
