#include <playfield/kit/ears.h>

#include <math.h>
#include <stdbool.h>

/* Over 0 if the way from a by b to c turns as the polygon does. */
static double turn(struct pf_vector a, struct pf_vector b, struct pf_vector c, double winding) {
    return winding * pf_cross(pf_subtract(b, a), pf_subtract(c, b));
}

static double turn_at(const struct pf_corner *corners, uint32_t index, double winding) {
    const struct pf_corner *corner = &corners[index];
    return turn(corners[corner->previous].point, corner->point, corners[corner->next].point,
                winding);
}

static bool same_point(struct pf_vector a, struct pf_vector b) {
    return a.x == b.x && a.y == b.y;
}

static bool holds_another_corner(const struct pf_corner *corners, uint32_t tip, double winding,
                                 uint64_t *work_left) {
    const struct pf_corner *corner = &corners[tip];
    const struct pf_vector a = corners[corner->previous].point;
    const struct pf_vector b = corner->point;
    const struct pf_vector c = corners[corner->next].point;
    for (uint32_t other = corners[corner->next].next; other != corner->previous && *work_left > 0;
         other = corners[other].next) {
        const struct pf_vector point = corners[other].point;
        (*work_left)--;
        if (turn(c, a, point, winding) >= 0 && turn(a, b, point, winding) >= 0 &&
            turn(b, c, point, winding) >= 0 && !same_point(point, a) && !same_point(point, c)) {
            return true;
        }
    }
    return false;
}

/* Where a thin part has turned inside out there is no ear. The least corner does the least harm. */
static uint32_t least_corner(const struct pf_corner *corners, uint32_t start, double winding) {
    uint32_t least = start;
    for (uint32_t index = corners[start].next; index != start; index = corners[index].next) {
        if (fabs(turn_at(corners, index, winding)) < fabs(turn_at(corners, least, winding))) {
            least = index;
        }
    }
    return least;
}

static uint32_t find_ear(const struct pf_corner *corners, uint32_t start, double winding,
                         uint64_t *work_left) {
    uint32_t index = start;
    do {
        if (*work_left == 0) {
            return index;
        }
        (*work_left)--;
        if (turn_at(corners, index, winding) > 0 &&
            !holds_another_corner(corners, index, winding, work_left)) {
            return index;
        }
        index = corners[index].next;
    } while (index != start);
    return least_corner(corners, start, winding);
}

void pf_clip_ears(struct pf_corner *corners, uint32_t count, double winding, uint64_t *work_left,
                  pf_triangle_found *found, void *context) {
    for (uint32_t index = 0; index < count; index++) {
        corners[index].previous = (index + count - 1) % count;
        corners[index].next = (index + 1) % count;
    }
    uint32_t start = 0;
    for (uint32_t left = count; left >= 3; left--) {
        const uint32_t tip = find_ear(corners, start, winding, work_left);
        const struct pf_corner *ear = &corners[tip];
        if (turn_at(corners, tip, winding) > 0) {
            found(context, ear->previous, tip, ear->next);
        }
        corners[ear->previous].next = ear->next;
        corners[ear->next].previous = ear->previous;
        /* Skipping a corner gives stout triangles, where a fan of slivers would be slow to draw. */
        start = corners[ear->next].next;
    }
}
