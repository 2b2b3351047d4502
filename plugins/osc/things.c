#include "things.h"

#include <playfield/kit/geometry.h>

enum { CORNERS = 4 };

static const double QUARTER_TURN = PF_TURN / 4;

static double within_turn(double radians) {
    return radians < 0 ? radians + PF_TURN : radians;
}

/* In axes that are turned by `angle`. */
static struct pf_box box_around(const struct pf_vector *points, size_t count, double angle) {
    const struct pf_vector along = pf_polar(angle, 1);
    struct pf_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t index = 0; index < count; index++) {
        const struct pf_vector point = points[index];
        box = pf_box_with(box, pf_xy(pf_dot(along, point), pf_cross(along, point)));
    }
    return box;
}

/* Of the edges' directions, the one with the smallest box; within an eighth of a turn of level. */
static double tightest_angle(const struct pf_vector *points, size_t count) {
    double best_angle = 0;
    double least_area = INFINITY;
    for (size_t index = 0; index < count; index++) {
        const struct pf_vector edge = pf_subtract(points[(index + 1) % count], points[index]);
        const double angle = remainder(pf_angle(edge), QUARTER_TURN);
        const struct pf_box box = box_around(points, count, angle);
        const double area = (box.high.x - box.low.x) * (box.high.y - box.low.y);
        if (area < least_area) {
            least_area = area;
            best_angle = angle;
        }
    }
    return best_angle;
}

static double polygon_area(const struct pf_vector *points, size_t count) {
    double twice = 0;
    for (size_t index = 0; index < count; index++) {
        twice += pf_cross(points[index], points[(index + 1) % count]);
    }
    return fabs(twice) / 2;
}

static struct pf_vector share_of(struct pf_vector part, struct pf_vector whole) {
    return pf_xy(part.x / whole.x, part.y / whole.y);
}

struct thing thing_of_outline(const struct pf_outline *outline, struct pf_vector table_mm) {
    struct pf_vector points_mm[PF_OUTLINE_VERTICES];
    const size_t count = outline->points_count / 2;
    for (size_t index = 0; index < count; index++) {
        const float *point = &outline->points[2 * index];
        points_mm[index] = pf_xy(point[0] * table_mm.x, point[1] * table_mm.y);
    }
    const double angle = tightest_angle(points_mm, count);
    const struct pf_box box = box_around(points_mm, count, angle);
    return (struct thing){
        .key = (int32_t)outline->id,
        .place = share_of(pf_rotate(pf_between(box.low, box.high, 0.5), angle), table_mm),
        .size = share_of(pf_subtract(box.high, box.low), table_mm),
        .area = polygon_area(points_mm, count) / (table_mm.x * table_mm.y),
        .angle = within_turn(angle),
        .symmetry = QUARTER_TURN,
    };
}

struct thing thing_of_marker(const struct pf_marker *marker, struct pf_vector frame_pixels) {
    struct pf_vector corners[CORNERS];
    /* The middle of the first pixel is half a pixel from the frame's edge. */
    struct pf_vector center = {0.5, 0.5};
    for (size_t index = 0; index < CORNERS; index++) {
        corners[index] = pf_xy(marker->corners[2 * index], marker->corners[2 * index + 1]);
        center = pf_advance(center, corners[index], 1.0 / CORNERS);
    }
    const struct pf_vector top = pf_subtract(corners[1], corners[0]);
    const struct pf_vector bottom = pf_subtract(corners[2], corners[3]);
    return (struct thing){
        .key = marker->id,
        .place = share_of(center, frame_pixels),
        .angle = within_turn(pf_angle(pf_add(top, bottom))),
        .symmetry = PF_TURN,
    };
}

struct thing thing_of_hand(const struct pf_hand *hand) {
    return (struct thing){
        .key = (int32_t)hand->hand, .place = {hand->x, hand->y}, .symmetry = PF_TURN};
}

int32_t number_after(int32_t number) {
    return number < INT32_MAX ? number + 1 : 1;
}

static void continue_from(struct thing *thing, const struct thing *old) {
    thing->session = old->session;
    const double seconds = (double)(thing->time_ns - old->time_ns) / PF_SECOND;
    if (seconds <= 0) {
        return;
    }
    thing->velocity = pf_scale(pf_subtract(thing->place, old->place), 1 / seconds);
    thing->acceleration = (pf_length(thing->velocity) - pf_length(old->velocity)) / seconds;
    thing->spin = remainder(thing->angle - old->angle, thing->symmetry) / PF_TURN / seconds;
    thing->spin_acceleration = (thing->spin - old->spin) / seconds;
}

/* Two prints of one marker have the same key, so the nearest is taken. */
static struct thing *nearest_unclaimed(struct things *things, const struct thing *to) {
    struct thing *nearest = NULL;
    for (struct thing *thing = things->items; thing < things->items + things->count; thing++) {
        if (thing->wire != to->wire || thing->key != to->key || thing->session != 0) {
            continue;
        }
        if (!nearest ||
            pf_distance(thing->place, to->place) < pf_distance(nearest->place, to->place)) {
            nearest = thing;
        }
    }
    return nearest;
}

/* Whether no other old thing that has yet to choose lies nearer to `successor`. */
static bool has_best_claim(const struct things *things, uint32_t index,
                           const struct thing *successor) {
    const double distance = pf_distance(things->items[index].place, successor->place);
    for (uint32_t later = index + 1; later < things->count; later++) {
        const struct thing *rival = &things->items[later];
        if (rival->wire == successor->wire && rival->key == successor->key &&
            pf_distance(rival->place, successor->place) < distance) {
            return false;
        }
    }
    return true;
}

uint32_t things_replace(struct things *things, uint32_t wire, struct things *seen,
                        int32_t *last_session) {
    uint32_t kept = 0;
    for (uint32_t index = 0; index < things->count; index++) {
        const struct thing *old = &things->items[index];
        struct thing *successor = nearest_unclaimed(seen, old);
        if (successor && has_best_claim(things, index, successor)) {
            continue_from(successor, old);
            things->items[kept++] = *successor;
        } else if (old->wire != wire) {
            things->items[kept++] = *old;
        }
    }
    things->count = kept;
    uint32_t excess = 0;
    for (struct thing *thing = seen->items; thing < seen->items + seen->count; thing++) {
        if (thing->session == 0 && things->count == MOST_THINGS) {
            excess++;
        } else if (thing->session == 0) {
            *last_session = number_after(*last_session);
            thing->session = *last_session;
            things->items[things->count++] = *thing;
        }
    }
    return excess;
}

void things_halt(struct things *things) {
    for (struct thing *thing = things->items; thing < things->items + things->count; thing++) {
        thing->velocity = pf_xy(0, 0);
        thing->acceleration = 0;
        thing->spin = 0;
        thing->spin_acceleration = 0;
    }
}
