/* The steps from a map to a track. Each that returns false has added a mistake. */
#ifndef RACER_SURVEY_H
#define RACER_SURVEY_H

#include "track.h"

static const struct {
    double road_mm;         /* the width that every road is scaled to */
    double widest_whole_mm; /* a world that is longer than this is not shown whole */
    double plate_margin;    /* of the table's breadth, for the plates round a whole track */
    double space_margin_mm; /* of the world, round a map that floats in space */
    double cell_mm;
    double most_cells;
    double reach_mm;   /* how far the racing line may stray from the box round the gates */
    double margin_mm;  /* that a lane keeps from space, and beyond a vehicle's radius from walls */
    double comfort_mm; /* that the racing line keeps, where it can */
    double hop_mm;     /* the longest gap, with the way to it, that the line takes from a jump */
    double run_up_mm;
    double grid_row_mm;
    double grid_lane_mm;
} surveying = {
    .road_mm = 200,
    .widest_whole_mm = 2300,
    .plate_margin = 0.095,
    .space_margin_mm = 300,
    .cell_mm = 10,
    .most_cells = 8e6,
    .reach_mm = 3000,
    .margin_mm = 22,
    .comfort_mm = 60,
    .hop_mm = 150,
    .run_up_mm = 300,
    .grid_row_mm = 45,
    .grid_lane_mm = 36,
};

enum cell { CELL_ROAD, CELL_JUMP, CELL_SLOW, CELL_SPACE, CELL_BLOCKED };

/* Where a vehicle's centre can be. The cells at its rim are blocked. */
struct terrain {
    struct pf_vector corner;
    uint32_t columns;
    uint32_t rows;
    uint8_t *cells;      /* enum cell */
    float *clearance_mm; /* from the nearest cell that is worse: slow, space or blocked */
};

struct waypoint {
    struct pf_vector position;
    uint32_t gate; /* 0, or 1 more than the gate that it must stay in */
    bool is_leap;  /* the way to the next one is a hop over a gap */
};

/* A loop through every gate. */
struct way {
    struct waypoint *points;
    size_t count;
    size_t capacity;
};

struct survey {
    struct track *track;
    const struct track_wishes *wishes;
    struct pf_mistakes *mistakes;
    struct pf_mistakes *doubts;
    struct terrain terrain;
    struct way way;
};

static inline bool survey_out_of_memory(const struct survey *survey) {
    pf_mistakes_add(survey->mistakes, 0,
                    "the track is too large for this computer's memory; "
                    "make it smaller, or give its zones fewer points");
    return false;
}

/* track.c. It sorts the values. */
double survey_median(double *values, size_t count);
/* As pf_map_number, with a doubt for what is no number. `object` is NULL for the map's own. */
bool survey_number(const struct survey *survey, const struct pf_map_layer *layer,
                   const struct pf_map_object *object, const char *name, double *number);

/* layers.c */
bool layers_sort(struct survey *survey);
bool layers_index_zones(struct survey *survey);
/* False, with no mistake added, if memory ran out. */
bool layers_add_zone(const struct track *track, struct zones *zones,
                     const struct pf_map_object *object);

/* prop_kinds.c */
bool props_read(struct survey *survey);

/* ground.c */
bool ground_read(struct survey *survey);

/* gates.c. The span is the median of their lengths, in pixels. */
bool gates_read(struct survey *survey);
bool gates_place(struct survey *survey);
double gates_span(const struct track *track);
/* 0 in its middle half, and near 1 at its ends. */
double gate_offness(const struct gate *gate, struct pf_vector place);

/* terrain.c */
bool terrain_map(struct survey *survey);
void terrain_finish(struct terrain *terrain);
size_t terrain_cell(const struct terrain *terrain, struct pf_vector place);
struct pf_vector terrain_place(const struct terrain *terrain, size_t cell);
double terrain_clearance(const struct terrain *terrain, struct pf_vector place);

/* search.c: the cheapest way round, cell by cell. */
bool search_way(struct survey *survey);

/* line.c: smooths the way, and makes the stations. */
bool line_lay(struct survey *survey);

/* sense.c */
bool sense_check(struct survey *survey);

/* grid.c */
bool grid_lay(struct survey *survey);

#endif
