#include "contours.h"

#include <stdlib.h>
#include <string.h>

enum kind { UNVISITED, OUTERMOST, ENCLOSED };

enum {
    /* These bound the work on a frame of noise. Objects come nowhere near them. */
    CRACKS_PER_ROW = 64,
    POINTS_PER_CRACK = 3,
};

bool contours_init(struct contours *contours, const struct kernels *kernels, uint32_t width,
                   uint32_t height) {
    contours->kernels = kernels;
    contours->capacity = CRACKS_PER_ROW * height;
    /* The row that passes the capacity is written before that is noticed. */
    const size_t room = contours->capacity + width + 2;
    contours->x = calloc(room, sizeof *contours->x);
    contours->y = calloc(room, sizeof *contours->y);
    contours->next = calloc(room, sizeof *contours->next);
    contours->kinds = calloc(room, sizeof *contours->kinds);
    contours->points = calloc(POINTS_PER_CRACK * room + SPARE_POINTS, sizeof *contours->points);
    return contours->x && contours->y && contours->next && contours->kinds && contours->points;
}

void contours_finish(struct contours *contours) {
    free(contours->x);
    free(contours->y);
    free(contours->next);
    free(contours->kinds);
    free(contours->points);
}

static bool starts_run(uint32_t crack) {
    return crack % 2 == 0;
}

/* The cracks of two neighbouring rows that are still to be linked. */
struct seam {
    uint32_t upper;
    uint32_t upper_end;
    uint32_t lower;
    uint32_t lower_end;
};

/* At one x, the end of a run comes before a start, which keeps diagonal neighbours apart. */
static uint32_t order_of(const struct contours *contours, uint32_t crack, uint32_t end) {
    return crack < end ? 2U * contours->x[crack] + starts_run(crack) : UINT32_MAX;
}

static void link_pair(struct contours *contours, uint32_t a, uint32_t b, bool from_a) {
    contours->next[from_a ? a : b] = from_a ? b : a;
}

/* From left to right, each two cracks are the ends of one piece of contour between the rows. */
static void link_rows(struct contours *contours, struct seam seam) {
    while (seam.upper < seam.upper_end || seam.lower < seam.lower_end) {
        const uint32_t upper = seam.upper;
        const uint32_t lower = seam.lower;
        if (order_of(contours, upper + 1, seam.upper_end) <
            order_of(contours, lower, seam.lower_end)) {
            link_pair(contours, upper, upper + 1, starts_run(upper));
            seam.upper += 2;
        } else if (order_of(contours, lower + 1, seam.lower_end) <
                   order_of(contours, upper, seam.upper_end)) {
            link_pair(contours, lower, lower + 1, !starts_run(lower));
            seam.lower += 2;
        } else {
            link_pair(contours, upper, lower, starts_run(upper));
            seam.upper++;
            seam.lower++;
        }
    }
}

/* Returns the number of cracks, which is past the capacity if it gave up. */
static uint32_t link_cracks(struct contours *contours, const struct mask *mask) {
    uint32_t above = 0;
    uint32_t count = 0;
    /* The clear row below the mask closes what reaches the bottom. */
    for (uint32_t row = 0; row <= mask->height && count <= contours->capacity; row++) {
        const uint32_t first = count;
        count += (uint32_t)contours->kernels->changes(mask_row(mask, row), mask->stride,
                                                      contours->x + first);
        for (uint32_t crack = first; crack < count; crack++) {
            contours->y[crack] = (uint16_t)row;
        }
        link_rows(contours, (struct seam){above, first, first, count});
        above = first;
    }
    return count;
}

static struct blob measure_cycle(struct contours *contours, uint32_t first, enum kind kind) {
    struct box box = {contours->x[first], contours->y[first], 0, 0};
    int64_t area = 0;
    int64_t twice_moment_x = 0;
    int64_t twice_moment_y = 0;
    uint32_t crack = first;
    do {
        const int32_t x = contours->x[crack];
        const int32_t y = contours->y[crack];
        const int64_t strip = starts_run(crack) ? -x : x;
        area += strip;
        twice_moment_x += strip * x;
        twice_moment_y += strip * (2 * y + 1);
        box.left = min_int(box.left, x);
        box.right = max_int(box.right, x);
        box.bottom = max_int(box.bottom, y + 1);
        contours->kinds[crack] = (uint8_t)kind;
        crack = contours->next[crack];
    } while (crack != first);
    return (struct blob){
        .first_crack = first,
        .box = box,
        .area = (float)area,
        .center_x = (float)twice_moment_x / (float)(2 * area),
        .center_y = (float)twice_moment_y / (float)(2 * area),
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
    const uint32_t count = link_cracks(contours, mask);
    if (count > contours->capacity) {
        return false;
    }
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

static struct point point_at(int32_t x, int32_t y) {
    return (struct point){(int16_t)x, (int16_t)y};
}

/* The points are the middles of pixels' sides, so two parts of a contour never share one. */
uint32_t contours_trace(struct contours *contours, const struct blob *blob) {
    struct point *points = contours->points;
    uint32_t count = 0;
    uint32_t crack = blob->first_crack;
    do {
        const uint32_t next = contours->next[crack];
        const int32_t x = 2 * contours->x[crack];
        const int32_t y = 2 * contours->y[crack] + 1;
        const int32_t next_x = 2 * contours->x[next];
        const int32_t seam_y = starts_run(crack) ? y + 1 : y - 1;
        const int32_t direction = next_x > x ? 1 : -1;
        const int32_t pixels_across = abs(next_x - x) / 2;
        /* Writing both ends of the level piece and counting those it has saves two branches. */
        points[count] = point_at(x, y);
        points[count + 1] = point_at(x + direction, seam_y);
        points[count + 2] = point_at(next_x - direction, seam_y);
        count += 1 + (uint32_t)min_int(pixels_across, 2);
        crack = next;
    } while (crack != blob->first_crack);
    points[count] = points[0];
    return count;
}
