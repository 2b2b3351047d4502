/* A fine grid of the ground round the gates, on which the racing line is sought. */
#include "survey.h"

#include <stdlib.h>

static enum cell cell_at(const struct track *track, struct pf_vector place) {
    const double radius = VEHICLE_MM / 2;
    const bool at_edge = pf_min(place.x, track->size.x - place.x) < radius ||
                         pf_min(place.y, track->size.y - place.y) < radius;
    if (at_edge || zones_touch(&track->zones[ROLE_SOLIDS], place, radius) ||
        zones_touch(&track->zones[ROLE_KILL], place, radius)) {
        return CELL_BLOCKED;
    }
    if (track_is_space(track, place)) {
        return CELL_SPACE;
    }
    if (zones_contain(&track->zones[ROLE_JUMP], place)) {
        return CELL_JUMP;
    }
    return track_ground(track, place) == GROUND_SLOW ? CELL_SLOW : CELL_ROAD;
}

static void fill_cells(struct terrain *terrain, const struct track *track) {
    for (size_t cell = 0; cell < (size_t)terrain->columns * terrain->rows; cell++) {
        const size_t column = cell % terrain->columns;
        const size_t row = cell / terrain->columns;
        const bool at_rim =
            column == 0 || row == 0 || column == terrain->columns - 1 || row == terrain->rows - 1;
        const enum cell kind = at_rim ? CELL_BLOCKED : cell_at(track, terrain_place(terrain, cell));
        terrain->cells[cell] = (uint8_t)kind;
    }
}

/* `way` is 1 or -1: it takes from the four neighbours that a pass in that direction has seen. */
static void lower_clearance(const struct terrain *terrain, float *cell, ptrdiff_t way) {
    if (*cell == 0) {
        return;
    }
    const float *before = cell - way * (ptrdiff_t)terrain->columns;
    const double straight = pf_min(cell[-way], before[0]) + surveying.cell_mm;
    const double diagonal = pf_min(before[-1], before[1]) + surveying.cell_mm * sqrt(2);
    *cell = (float)pf_min(*cell, pf_min(straight, diagonal));
}

/* From each cell to the nearest that is worse than `worst`. */
static void measure(const struct terrain *terrain, enum cell worst, float *distances_mm) {
    const size_t count = (size_t)terrain->columns * terrain->rows;
    for (size_t cell = 0; cell < count; cell++) {
        distances_mm[cell] = terrain->cells[cell] <= worst ? INFINITY : 0;
    }
    for (size_t cell = 0; cell < count; cell++) {
        lower_clearance(terrain, &distances_mm[cell], 1);
    }
    for (size_t cell = count; cell-- > 0;) {
        lower_clearance(terrain, &distances_mm[cell], -1);
    }
}

/* Sand may cover the whole road, which then still has a middle and a width. */
static bool find_clearance(const struct terrain *terrain) {
    const size_t count = (size_t)terrain->columns * terrain->rows;
    float *slow_mm = calloc(count, sizeof *slow_mm);
    if (!slow_mm) {
        return false;
    }
    measure(terrain, CELL_JUMP, terrain->clearance_mm);
    measure(terrain, CELL_SLOW, slow_mm);
    for (size_t cell = 0; cell < count; cell++) {
        if (terrain->cells[cell] == CELL_SLOW) {
            terrain->clearance_mm[cell] = slow_mm[cell];
        }
    }
    free(slow_mm);
    return true;
}

static struct pf_box area_of(const struct track *track) {
    struct pf_box box = track->gates[0].box;
    for (uint32_t index = 1; index < track->gate_count; index++) {
        box = pf_box_with(pf_box_with(box, track->gates[index].box.low),
                          track->gates[index].box.high);
    }
    box = pf_box_around(box.low, box.high, surveying.reach_mm);
    const struct pf_box map = track->map_box;
    return (struct pf_box){
        {pf_clamp(box.low.x, map.low.x, map.high.x), pf_clamp(box.low.y, map.low.y, map.high.y)},
        {pf_clamp(box.high.x, map.low.x, map.high.x), pf_clamp(box.high.y, map.low.y, map.high.y)}};
}

bool terrain_map(struct survey *survey) {
    struct terrain *terrain = &survey->terrain;
    terrain_finish(terrain);
    const struct pf_box area = area_of(survey->track);
    const struct pf_vector size = pf_subtract(area.high, area.low);
    const struct pf_vector cells = pf_advance(pf_xy(3, 3), size, 1 / surveying.cell_mm);
    if (!(cells.x * cells.y <= surveying.most_cells)) {
        pf_mistakes_add(survey->mistakes, 0,
                        "the track is %.0f by %.0f times as large as its road is wide, and %.0f by "
                        "%.0f is the most; see that each node spans the whole road",
                        size.x / surveying.road_mm, size.y / surveying.road_mm,
                        sqrt(surveying.most_cells) * surveying.cell_mm / surveying.road_mm,
                        sqrt(surveying.most_cells) * surveying.cell_mm / surveying.road_mm);
        return false;
    }
    terrain->corner = pf_advance(area.low, pf_xy(1, 1), -surveying.cell_mm);
    terrain->columns = (uint32_t)cells.x;
    terrain->rows = (uint32_t)cells.y;
    const size_t count = (size_t)terrain->columns * terrain->rows;
    terrain->cells = calloc(count, sizeof *terrain->cells);
    terrain->clearance_mm = calloc(count, sizeof *terrain->clearance_mm);
    if (!terrain->cells || !terrain->clearance_mm) {
        return survey_out_of_memory(survey);
    }
    fill_cells(terrain, survey->track);
    return find_clearance(terrain) || survey_out_of_memory(survey);
}

void terrain_finish(struct terrain *terrain) {
    free(terrain->cells);
    free(terrain->clearance_mm);
    *terrain = (struct terrain){0};
}

size_t terrain_cell(const struct terrain *terrain, struct pf_vector place) {
    const struct pf_vector at =
        pf_scale(pf_subtract(place, terrain->corner), 1 / surveying.cell_mm);
    return (size_t)pf_clamp(at.y, 0, terrain->rows - 1) * terrain->columns +
           (size_t)pf_clamp(at.x, 0, terrain->columns - 1);
}

struct pf_vector terrain_place(const struct terrain *terrain, size_t cell) {
    const size_t row = cell / terrain->columns;
    const struct pf_vector middle = {(double)(cell % terrain->columns) + 0.5, (double)row + 0.5};
    return pf_advance(terrain->corner, middle, surveying.cell_mm);
}

double terrain_clearance(const struct terrain *terrain, struct pf_vector place) {
    return terrain->clearance_mm[terrain_cell(terrain, place)];
}
