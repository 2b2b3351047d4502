/*
 * Finds the cheapest way round through every gate, where the middle of the road is cheapest.
 *
 * Each leg is Dijkstra's search from all the cells of one gate to those of the next, so a gate may
 * reach over a wall or across another stretch of road. A first lap finds where a flying lap crosses
 * the start line, and a second, from that cell to that cell, is the way.
 */
#include "survey.h"

#include <stdlib.h>

enum { HOP_DIRECTIONS = 16 };

/* Each is for a millimetre of the way, beside the 1 that any costs. */
static const struct {
    double edge;     /* at the very edge of the road */
    double slow;     /* off it, or on a road of sand; the edge then costs as much more */
    double hop;      /* through the air */
    double backward; /* out of a gate against its heading */
    double end_mm;   /* once, for passing a gate at its very end */
    double slack_mm; /* a leg ends this long after it has first reached the gate */
} costs = {.edge = 5, .slow = 12, .hop = 5, .backward = 200, .end_mm = 600, .slack_mm = 900};

struct visit {
    float cost;
    uint32_t from; /* the cell before, or itself */
    uint32_t root; /* the arrival that its way began with */
    uint32_t leg;  /* the last that has come here; the rest is stale in any other */
};

struct queued {
    float cost;
    uint32_t cell;
};

struct arrival {
    float cost;
    uint32_t cell;
    uint32_t root;
};

struct search {
    struct survey *survey;
    const struct terrain *terrain;
    const struct gate *source;
    struct visit *visits;
    struct queued *heap;
    struct arrival *arrivals; /* at each gate in turn, the cheapest first */
    size_t heap_count;
    size_t heap_capacity;
    size_t arrival_count;
    size_t arrival_capacity;
    uint32_t leg;
    bool out_of_memory;
};

/* Returns the array, with room for one more unless memory ran out. */
static void *grown(struct search *search, void *array, size_t count, size_t *capacity,
                   size_t item_bytes) {
    if (count < *capacity) {
        return array;
    }
    void *larger = realloc(array, (2 * count + 256) * item_bytes);
    search->out_of_memory |= !larger;
    *capacity = larger ? 2 * count + 256 : *capacity;
    return larger ? larger : array;
}

static void push(struct search *search, struct queued entry) {
    search->heap =
        grown(search, search->heap, search->heap_count, &search->heap_capacity, sizeof entry);
    if (search->out_of_memory) {
        return;
    }
    size_t place = search->heap_count++;
    for (; place > 0 && search->heap[(place - 1) / 2].cost > entry.cost; place = (place - 1) / 2) {
        search->heap[place] = search->heap[(place - 1) / 2];
    }
    search->heap[place] = entry;
}

static struct queued pop(struct search *search) {
    struct queued *heap = search->heap;
    const struct queued cheapest = heap[0];
    const struct queued last = heap[--search->heap_count];
    size_t place = 0;
    for (size_t child = 1; child < search->heap_count; child = 2 * place + 1) {
        child += child + 1 < search->heap_count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return cheapest;
}

static void add_arrival(struct search *search, struct arrival arrival) {
    search->arrivals = grown(search, search->arrivals, search->arrival_count,
                             &search->arrival_capacity, sizeof arrival);
    if (!search->out_of_memory) {
        search->arrivals[search->arrival_count++] = arrival;
    }
}

static void offer(struct search *search, size_t cell, struct visit visit) {
    struct visit *known = &search->visits[cell];
    if (known->leg != search->leg || visit.cost < known->cost) {
        *known = visit;
        push(search, (struct queued){visit.cost, (uint32_t)cell});
    }
}

static void go(struct search *search, uint32_t from, size_t to, double cost_a_mm) {
    const struct visit *visit = &search->visits[from];
    const struct pf_vector place = terrain_place(search->terrain, to);
    const struct pf_vector step = pf_subtract(place, terrain_place(search->terrain, from));
    const struct gate *gate = search->source;
    if (gate->has_heading && gate_is_touched(gate, place, VEHICLE_MM) &&
        pf_dot(pf_direction(step), pf_polar(gate->heading, 1)) < -0.5) {
        cost_a_mm += costs.backward;
    }
    const float cost = visit->cost + (float)(pf_length(step) * (1 + cost_a_mm));
    offer(search, to, (struct visit){cost, from, visit->root, search->leg});
}

static void hop(struct search *search, uint32_t from, struct pf_vector direction) {
    const struct terrain *terrain = search->terrain;
    const struct pf_vector start = terrain_place(terrain, from);
    bool over_gap = false;
    for (uint32_t step = 1; step * surveying.cell_mm <= surveying.hop_mm; step++) {
        const struct pf_vector place = pf_advance(start, direction, step * surveying.cell_mm);
        const size_t cell = terrain_cell(terrain, place);
        if (terrain->cells[cell] == CELL_BLOCKED) {
            return;
        }
        over_gap |= terrain->cells[cell] == CELL_SPACE;
        if (over_gap && terrain->clearance_mm[cell] > surveying.cell_mm) {
            go(search, from, cell, costs.hop);
            return;
        }
    }
}

static void spread(struct search *search, uint32_t from) {
    const struct terrain *terrain = search->terrain;
    for (size_t neighbour = 0; neighbour < 9; neighbour++) {
        const size_t cell =
            from + neighbour / 3 * terrain->columns + neighbour % 3 - (terrain->columns + 1);
        const double near = pf_max(1 - 2 * terrain->clearance_mm[cell] / surveying.road_mm, 0);
        if (cell != from && terrain->cells[cell] <= CELL_SLOW) {
            const double slow = terrain->cells[cell] == CELL_SLOW ? costs.slow : 0;
            go(search, from, cell, slow + (1 + slow) * costs.edge * near * near);
        }
    }
    for (uint32_t turn = 0; terrain->cells[from] == CELL_JUMP && turn < HOP_DIRECTIONS; turn++) {
        hop(search, from, pf_polar(turn * PF_TURN / HOP_DIRECTIONS, 1));
    }
}

static bool lies_in(const struct search *search, const struct gate *gate, size_t cell) {
    return gate_is_touched(gate, terrain_place(search->terrain, cell), 0.75 * surveying.cell_mm);
}

/* Searches from the arrivals `first` up to `end`. With a `goal` other than 0, only that counts. */
static void run_leg(struct search *search, uint32_t gate, size_t first, size_t end, uint32_t goal) {
    const struct track *track = search->survey->track;
    const struct gate *target = &track->gates[(gate + 1) % track->gate_count];
    search->source = &track->gates[gate];
    search->leg++;
    search->heap_count = 0;
    for (size_t index = first; index < end; index++) {
        const struct arrival start = search->arrivals[index];
        const double offness =
            gate_offness(search->source, terrain_place(search->terrain, start.cell));
        const float cost =
            start.cost - search->arrivals[first].cost + (float)(costs.end_mm * offness);
        offer(search, start.cell, (struct visit){cost, start.cell, (uint32_t)index, search->leg});
    }
    double limit = INFINITY;
    while (search->heap_count > 0 && search->heap[0].cost <= limit && !search->out_of_memory) {
        const struct queued next = pop(search);
        if (next.cost > search->visits[next.cell].cost) {
            continue;
        }
        if (goal ? next.cell == goal : lies_in(search, target, next.cell)) {
            add_arrival(search,
                        (struct arrival){next.cost, next.cell, search->visits[next.cell].root});
            limit = pf_min(limit, next.cost + (goal ? 0 : costs.slack_mm));
        }
        spread(search, next.cell);
    }
}

/* Returns how many of the gate's cells can be driven on, and may add them as arrivals. */
static size_t open_cells(struct search *search, const struct gate *gate, bool adds) {
    const struct terrain *terrain = search->terrain;
    const struct pf_box box = pf_box_around(gate->box.low, gate->box.high, surveying.cell_mm);
    const size_t first = terrain_cell(terrain, box.low);
    const size_t last = terrain_cell(terrain, box.high);
    const size_t width = last % terrain->columns - first % terrain->columns;
    size_t count = 0;
    for (size_t row = first; row <= last; row += terrain->columns) {
        for (size_t cell = row; cell <= row + width; cell++) {
            const bool is_open = terrain->cells[cell] <= CELL_SLOW && lies_in(search, gate, cell);
            count += is_open;
            if (is_open && adds) {
                add_arrival(search, (struct arrival){0, (uint32_t)cell, 0});
            }
        }
    }
    return count;
}

static bool refuse_leg(struct search *search, uint32_t gate) {
    const struct track *track = search->survey->track;
    const struct gate *from = &track->gates[gate];
    const struct gate *to = &track->gates[(gate + 1) % track->gate_count];
    const struct gate *covered = open_cells(search, from, false) == 0 ? from : to;
    if (search->out_of_memory) {
        return survey_out_of_memory(search->survey);
    }
    if (open_cells(search, covered, false) == 0) {
        pf_mistakes_add(search->survey->mistakes, 0,
                        "layer \"%.80s\", object %u: node %.40s lies off the map, or wholly in "
                        "space, a solid or a kill zone; move it onto the road",
                        covered->layer->name, covered->node->id, covered->node->name);
    } else {
        pf_mistakes_add(search->survey->mistakes, 0,
                        "layer \"%.80s\", object %u: no way leads from node %.40s to node %.40s; "
                        "clear the solids, kill zones and space between them, or put a jump "
                        "before a gap of at most half the road's width",
                        to->layer->name, to->node->id, from->node->name, to->node->name);
    }
    return false;
}

/* From all arrivals so far. Afterwards `*best` is the cheapest at the start line. */
static bool run_lap(struct search *search, uint32_t goal, size_t *best) {
    const uint32_t count = search->survey->track->gate_count;
    *best = 0;
    for (uint32_t gate = 0; gate < count; gate++) {
        const size_t end = search->arrival_count;
        run_leg(search, gate, *best, end, gate + 1 == count ? goal : 0);
        if (search->arrival_count == end || search->out_of_memory) {
            return refuse_leg(search, gate);
        }
        *best = end;
    }
    return true;
}

/* The way is gathered backward, from the end of the last leg. */
static void trace_leg(struct search *search, uint32_t gate, size_t arrival) {
    struct way *way = &search->survey->way;
    const struct arrival end = search->arrivals[arrival];
    run_leg(search, gate, end.root, end.root + 1, end.cell);
    uint32_t cell = end.cell;
    do {
        const uint32_t from = search->visits[cell].from;
        const struct pf_vector place = terrain_place(search->terrain, from);
        const double step = pf_distance(place, terrain_place(search->terrain, cell));
        way->points = grown(search, way->points, way->count, &way->capacity, sizeof *way->points);
        if (search->out_of_memory) {
            return;
        }
        cell = from;
        way->points[way->count++] = (struct waypoint){
            place, search->visits[cell].from == cell ? gate + 1 : 0, step > 2 * surveying.cell_mm};
    } while (search->visits[cell].from != cell);
}

static bool find_way(struct search *search) {
    struct survey *survey = search->survey;
    size_t best = 0;
    open_cells(search, &survey->track->gates[0], true);
    if (!search->arrivals) {
        return refuse_leg(search, 0);
    }
    if (!run_lap(search, 0, &best)) {
        return false;
    }
    search->arrivals[0] = search->arrivals[best];
    search->arrival_count = 1;
    if (!run_lap(search, search->arrivals[0].cell, &best)) {
        return false;
    }
    struct way *way = &survey->way;
    way->count = 0;
    for (uint32_t gate = survey->track->gate_count; gate-- > 0 && !search->out_of_memory;) {
        trace_leg(search, gate, best);
        best = search->arrivals[best].root;
    }
    for (size_t index = 0; index < way->count / 2; index++) {
        const struct waypoint point = way->points[index];
        way->points[index] = way->points[way->count - 1 - index];
        way->points[way->count - 1 - index] = point;
    }
    return !search->out_of_memory || survey_out_of_memory(survey);
}

bool search_way(struct survey *survey) {
    const struct terrain *terrain = &survey->terrain;
    struct search search = {.survey = survey, .terrain = terrain};
    search.visits = calloc((size_t)terrain->columns * terrain->rows, sizeof *search.visits);
    const bool found = search.visits ? find_way(&search) : survey_out_of_memory(survey);
    free(search.visits);
    free(search.heap);
    free(search.arrivals);
    return found;
}
