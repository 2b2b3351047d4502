#include <playfield/kit/objects.h>

#include <string.h>

/* In tables. It keeps a wild point finite in any unit. */
static const double farthest = 1000;

static struct pf_vector vector_of(struct pf_point point) {
    return pf_xy(point.x, point.y);
}

static void forget_source(struct pf_objects *objects, uint32_t source) {
    uint32_t count = 0;
    uint32_t point_count = 0;
    for (uint32_t index = 0; index < objects->count; index++) {
        struct pf_object object = objects->items[index];
        if (object.source != source) {
            memmove(&objects->points[point_count], &objects->points[object.first],
                    object.count * sizeof *objects->points);
            object.first = point_count;
            point_count += object.count;
            objects->items[count++] = object;
        }
    }
    /* Equal states must have equal bytes. */
    memset(objects->items + count, 0, (objects->count - count) * sizeof *objects->items);
    memset(objects->points + point_count, 0,
           (objects->point_count - point_count) * sizeof *objects->points);
    objects->count = count;
    objects->point_count = point_count;
}

static bool add(struct pf_objects *objects, uint32_t source, const struct pf_outline *outline,
                struct pf_vector table_size) {
    const uint32_t count = outline->points_count / 2;
    if (count == 0) {
        return true;
    }
    if (objects->count == PF_MOST_OBJECTS || count > PF_MOST_OBJECT_POINTS - objects->point_count) {
        return false;
    }
    struct pf_point *points = &objects->points[objects->point_count];
    struct pf_box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t index = 0; index < count; index++) {
        const float *given = &outline->points[2 * index];
        points[index].x = (float)(pf_clamp(given[0], -farthest, farthest) * table_size.x);
        points[index].y = (float)(pf_clamp(given[1], -farthest, farthest) * table_size.y);
        box = pf_box_with(box, vector_of(points[index]));
    }
    objects->items[objects->count++] =
        (struct pf_object){source, outline->id, objects->point_count, count, box};
    objects->point_count += count;
    return true;
}

bool pf_objects_receive(struct pf_objects *objects, const struct pf_message *message,
                        struct pf_vector table_size) {
    forget_source(objects, message->source);
    bool all_taken = true;
    for (uint32_t index = 0; index < message->count; index++) {
        all_taken &= add(objects, message->source, pf_record(message, index), table_size);
    }
    return all_taken;
}

static struct pf_segment edge_of(const struct pf_objects *objects, const struct pf_object *object,
                                 uint32_t index) {
    const struct pf_point *points = &objects->points[object->first];
    return (struct pf_segment){vector_of(points[index]),
                               vector_of(points[(index + 1) % object->count])};
}

static bool covers(const struct pf_objects *objects, const struct pf_object *object,
                   struct pf_vector point) {
    if (!pf_boxes_meet(object->box, (struct pf_box){point, point})) {
        return false;
    }
    int winding = 0;
    for (uint32_t index = 0; index < object->count; index++) {
        winding += pf_winding(edge_of(objects, object, index), point);
    }
    return winding != 0;
}

const struct pf_object *pf_object_at(const struct pf_objects *objects, struct pf_vector point) {
    for (uint32_t index = 0; index < objects->count; index++) {
        if (covers(objects, &objects->items[index], point)) {
            return &objects->items[index];
        }
    }
    return NULL;
}

bool pf_sweep_objects(const struct pf_sweep *sweep, const struct pf_objects *objects,
                      struct pf_hit *hit) {
    const struct pf_box reach =
        pf_box_around(sweep->start, pf_add(sweep->start, sweep->travel), sweep->radius);
    bool hits = false;
    for (uint32_t index = 0; index < objects->count; index++) {
        const struct pf_object *object = &objects->items[index];
        if (!pf_boxes_meet(object->box, reach) || covers(objects, object, sweep->start)) {
            continue;
        }
        for (uint32_t edge = 0; edge < object->count; edge++) {
            hits |= pf_sweep_segment(sweep, edge_of(objects, object, edge), hit);
        }
    }
    return hits;
}

bool pf_objects_valid(const struct pf_objects *objects) {
    bool valid = objects->count <= PF_MOST_OBJECTS && objects->point_count <= PF_MOST_OBJECT_POINTS;
    uint32_t next = 0;
    for (uint32_t index = 0; valid && index < objects->count; index++) {
        const struct pf_object *object = &objects->items[index];
        valid = object->first == next && object->count >= 1 && object->count <= PF_OUTLINE_VERTICES;
        next += object->count;
    }
    return valid && next == objects->point_count;
}
