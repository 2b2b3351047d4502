/* The road: a ribbon that lies on the land, in pieces that can be culled. */
#include "workshop.h"

enum { PIECE_STATIONS = 12, COLUMNS = 5, KERB_REACH = 4 };

_Static_assert(MOST_STATIONS <= MOST_ROAD_PIECES * PIECE_STATIONS, "the road needs more pieces");

/* In half widths. The ribbon ends in sand, past the kerb, where the land has the same colour. */
static const double lanes[COLUMNS] = {1.17, 0.6, 0, -0.6, -1.17};
static const double widest_half = 8; /* a wider road's kerb and sand grow no wider */
static const double kerb_curvature = 1 / 110.0;
static const double over_water = 0.015;
static const double wet_height = 0.12;

static bool has_kerb(const struct track *track, int32_t number) {
    double sum = 0;
    for (int32_t near = number - KERB_REACH; near <= number + KERB_REACH; near++) {
        sum += fabs(track_station(track, near)->curvature);
    }
    return sum > kerb_curvature * (2 * KERB_REACH + 1);
}

/* Returns whether it is wet. materials/road.glsl and ford.frag say what the vertices hold. */
static bool lay_row(const struct track *track, int32_t number, struct pf_vertex row[COLUMNS]) {
    const struct station *station = track_station(track, number);
    const struct pf_vector left =
        left_of(pf_direction(pf_add(station->forward, track_station(track, number - 1)->forward)));
    const double margin = pf_min(widest_half / station->half_width, 1);
    const float kerb = has_kerb(track, number) ? (float)margin : 0;
    bool is_wet = false;
    for (size_t column = 0; column < COLUMNS; column++) {
        const double paved = pf_clamp(lanes[column], -1, 1);
        const double lane = pf_mix(paved, lanes[column], margin);
        const struct pf_vector place =
            pf_advance(flat(station->position), left, lane * station->half_width);
        const struct ground land = track_land(track, place);
        const float light = baked_light(land.height > 0 ? land.normal : pf_xyz(0, 0, 1));
        row[column] = vertex_at(raised(place, pf_max(land.height, over_water)), pf_xy(lane, number),
                                (struct pf_color){light, kerb, (float)land.height + 0.5F, 1});
        is_wet |= land.height < wet_height;
    }
    return is_wet;
}

void send_road(struct workshop *shop) {
    const struct track *track = shop->track;
    const int32_t last = (int32_t)track->station_count - track->plan.is_open;
    for (int32_t first = 0; first < last; first += PIECE_STATIONS) {
        struct pf_vertex vertices[(PIECE_STATIONS + 1) * COLUMNS];
        uint32_t rows = 0;
        bool is_wet = false;
        for (int32_t number = first; number <= last && rows <= PIECE_STATIONS; number++) {
            is_wet |= lay_row(track, number, &vertices[(size_t)COLUMNS * rows++]);
        }
        add_sheet(shop, vertices, COLUMNS, rows);
        workshop_send_piece(shop, is_wet ? MATERIAL_FORD : MATERIAL_ROAD);
    }
}
