/* The numbered nodes, which a lap must pass in their order. */
#include "survey.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum { LEAST_GATES = 3 };

/* Digits with an optional decimal point, and blanks around them. */
static bool read_number(const char *name, double *number) {
    const unsigned char *next = (const unsigned char *)name;
    while (isspace(*next)) {
        next++;
    }
    const bool has_digits = isdigit(*next);
    double divisor = 1;
    for (*number = 0; isdigit(*next); next++) {
        *number = *number * 10 + (*next - '0');
    }
    for (next += *next == '.' || *next == ','; isdigit(*next); next++) {
        *number = *number * 10 + (*next - '0');
        divisor *= 10;
    }
    while (isspace(*next)) {
        next++;
    }
    *number /= divisor;
    return has_digits && *next == '\0' && *number < 1e9;
}

static struct pf_box box_of(const struct pf_map_object *node) {
    struct pf_box box = {node->outline[0], node->outline[0]};
    for (uint32_t index = 1; index < node->outline_count; index++) {
        box = pf_box_with(box, node->outline[index]);
    }
    return box;
}

static double span_of(const struct pf_map_object *node) {
    const struct pf_box box = box_of(node);
    const bool is_drawn_free = node->shape == PF_MAP_POLYLINE || node->shape == PF_MAP_POLYGON;
    return is_drawn_free ? pf_distance(box.low, box.high)
                         : pf_max(fabs(node->size.x), fabs(node->size.y));
}

static void add_gate(struct survey *survey, const struct pf_map_layer *layer,
                     const struct pf_map_object *node) {
    struct gate gate = {.node = node, .layer = layer};
    if (!read_number(node->name, &gate.number)) {
        pf_mistakes_add(survey->mistakes, 0,
                        "layer \"%.80s\", object %u: its name, \"%.40s\", is no number; name the "
                        "nodes 00, 01, 02 and so on, in the order of driving",
                        layer->name, node->id, node->name);
        return;
    }
    if (span_of(node) < 1) {
        pf_mistakes_add(survey->mistakes, 0,
                        "layer \"%.80s\", object %u: node %.40s has no size; "
                        "draw it as a rectangle or a line across the whole road",
                        layer->name, node->id, node->name);
    }
    double degrees = 0;
    gate.has_heading = survey_number(survey, layer, node, "rotation", &degrees);
    gate.heading = pf_clamp(degrees, -1e6, 1e6) * PF_PI / 180;
    survey->track->gates[survey->track->gate_count++] = gate;
}

static int by_number(const void *left, const void *right) {
    const struct gate *a = left;
    const struct gate *b = right;
    if (a->number != b->number) {
        return a->number < b->number ? -1 : 1;
    }
    return (a->node->id > b->node->id) - (a->node->id < b->node->id);
}

/* A node may be put between two others as 2.5, but no whole number may be left out. */
static void check_order(const struct survey *survey) {
    const struct track *track = survey->track;
    if (track->gates[0].number > 1) {
        pf_mistakes_add(survey->mistakes, 0,
                        "layer \"%.80s\": the nodes begin with %.40s; name the start line 00",
                        track->gates[0].layer->name, track->gates[0].node->name);
    }
    for (uint32_t index = 1; index < track->gate_count; index++) {
        const struct gate *before = &track->gates[index - 1];
        const struct gate *gate = &track->gates[index];
        const double missing = floor(before->number) + 1;
        if (gate->number == before->number) {
            pf_mistakes_add(survey->mistakes, 0,
                            "layer \"%.80s\": objects %u and %u are both node %.40s; rename one",
                            gate->layer->name, before->node->id, gate->node->id, gate->node->name);
        } else if (gate->number > missing) {
            /* Pixel Wheels only sorts its sections, and some of its tracks do skip a number. */
            const bool is_allowed = strcasecmp(gate->layer->name, "Sections") == 0;
            pf_mistakes_add(is_allowed ? survey->doubts : survey->mistakes, 0,
                            "layer \"%.80s\", object %u: node %.40s follows %.40s; "
                            "add node %02.0f, or number the nodes with no gap",
                            gate->layer->name, gate->node->id, gate->node->name, before->node->name,
                            missing);
        }
    }
}

/* 1 if the heading is the straight way between them, and -1 if it is the way back. */
static double agreement(const struct gate *from, const struct gate *to, double heading) {
    const struct pf_box start = box_of(from->node);
    const struct pf_box end = box_of(to->node);
    const struct pf_vector way =
        pf_subtract(pf_add(end.low, end.high), pf_add(start.low, start.high));
    return pf_dot(pf_direction(way), pf_polar(heading, 1));
}

/* A copied node keeps its heading, and one that points backward would send the line round again. */
static void check_headings(const struct survey *survey) {
    struct gate *gates = survey->track->gates;
    const uint32_t count = survey->track->gate_count;
    for (uint32_t index = 0; index < count; index++) {
        struct gate *gate = &gates[index];
        const double before = agreement(&gates[(index + count - 1) % count], gate, gate->heading);
        const double after = agreement(gate, &gates[(index + 1) % count], gate->heading);
        if (gate->has_heading && before + after < -1) {
            gate->has_heading = false;
            pf_mistakes_add(
                survey->doubts, 0,
                "layer \"%.80s\", object %u: the property rotation of node %.40s points "
                "backward, so it is ignored; 0 is to the right, and 90 is down",
                gate->layer->name, gate->node->id, gate->node->name);
        }
    }
}

static bool check_count(const struct survey *survey, size_t count, const char *layer) {
    if (count == 0) {
        pf_mistakes_add(
            survey->mistakes, 0,
            "the map has no waypoints; add an object layer named Nodes, with rectangles "
            "across the road named 00, 01, 02 and so on, in the order of driving; "
            "00 is the start line");
    } else if (count < LEAST_GATES || count > MOST_GATES) {
        pf_mistakes_add(survey->mistakes, 0,
                        "layer \"%.80s\" has %zu nodes; a track has from %d to %d", layer, count,
                        LEAST_GATES, MOST_GATES);
    }
    return survey->mistakes->count == 0;
}

/* Returns how many there are, and adds them if there is room for them. Text is a remark. */
static size_t gather(struct survey *survey, const char **layer_name) {
    const struct track *track = survey->track;
    size_t count = 0;
    for (uint32_t index = 0; index < track->map->layer_count; index++) {
        const struct pf_map_layer *layer = &track->map->layers[index];
        for (uint32_t node = 0; track->roles[index] == ROLE_NODES && node < layer->object_count;
             node++) {
            if (layer->objects[node].shape == PF_MAP_TEXT) {
                continue;
            }
            count++;
            *layer_name = layer->name;
            if (track->gates) {
                add_gate(survey, layer, &layer->objects[node]);
            }
        }
    }
    return count;
}

bool gates_read(struct survey *survey) {
    struct track *track = survey->track;
    const char *layer = "";
    const size_t count = gather(survey, &layer);
    if (!check_count(survey, count, layer)) {
        return false;
    }
    track->gates = calloc(count + 1, sizeof *track->gates);
    if (!track->gates) {
        return survey_out_of_memory(survey);
    }
    gather(survey, &layer);
    if (track->gate_count == count) {
        qsort(track->gates, count, sizeof *track->gates, by_number);
        check_order(survey);
        check_headings(survey);
    }
    return survey->mistakes->count == 0;
}

double gates_span(const struct track *track) {
    double spans[MOST_GATES];
    for (uint32_t index = 0; index < track->gate_count; index++) {
        spans[index] = span_of(track->gates[index].node);
    }
    return survey_median(spans, track->gate_count);
}

bool gates_place(struct survey *survey) {
    const struct track *track = survey->track;
    for (struct gate *gate = track->gates; gate < track->gates + track->gate_count; gate++) {
        free(gate->outline);
        gate->outline = track_outline(track, gate->node);
        if (!gate->outline) {
            return survey_out_of_memory(survey);
        }
        gate->box = (struct pf_box){gate->outline[0], gate->outline[0]};
        for (uint32_t index = 1; index < gate->node->outline_count; index++) {
            gate->box = pf_box_with(gate->box, gate->outline[index]);
        }
    }
    return true;
}

double gate_distance(const struct gate *gate, struct pf_vector place) {
    const uint32_t count = gate->node->outline_count;
    const bool is_closed = gate->node->shape != PF_MAP_POLYLINE;
    double nearest = INFINITY;
    int winding = 0;
    for (uint32_t index = is_closed ? 0 : 1; index < count; index++) {
        const struct pf_segment edge = {gate->outline[(index + count - 1) % count],
                                        gate->outline[index]};
        nearest = pf_min(nearest, pf_distance(place, pf_nearest_on_segment(edge, place)));
        winding += pf_winding(edge, place);
    }
    return is_closed && winding != 0 ? 0 : nearest;
}

double gate_offness(const struct gate *gate, struct pf_vector place) {
    const struct pf_vector middle = pf_between(gate->box.low, gate->box.high, 0.5);
    return pf_ease(0.5, 1.1, pf_distance(place, middle) / pf_distance(gate->box.low, middle));
}

bool gate_is_touched(const struct gate *gate, struct pf_vector center, double radius) {
    return pf_boxes_meet(gate->box, pf_box_around(center, center, radius)) &&
           gate_distance(gate, center) <= radius;
}
