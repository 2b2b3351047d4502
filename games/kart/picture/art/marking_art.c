/* What lies on the road: lines, the grid, boost pads, puddles and jumps. */
#include "workshop.h"

enum { MOST_CELLS = 10, JUMP_ROWS = 7, JUMP_COLUMNS = 5 };

static const double lift = 0.04; /* over the road, whose mesh cuts across dips */
static const double square_metres = 0.9;
static const uint32_t timber = 0xc9803a;

/* A rectangle that follows the ground. Its places run from -`reach` to `reach`. */
struct patch {
    struct pf_vector center;
    struct pf_vector forward;
    struct pf_vector half_size; /* across and along */
    struct pf_vector reach;
    struct pf_color color;
};

static uint32_t cells_for(double half_metres) {
    return (uint32_t)pf_clamp(ceil(1.5 * half_metres), 1, MOST_CELLS);
}

static void drape(struct workshop *shop, struct patch patch) {
    const uint32_t columns = cells_for(patch.half_size.x);
    const uint32_t rows = cells_for(patch.half_size.y);
    struct pf_vertex vertices[(MOST_CELLS + 1) * (MOST_CELLS + 1)];
    uint32_t count = 0;
    for (uint32_t row = 0; row <= rows; row++) {
        for (uint32_t column = 0; column <= columns; column++) {
            const struct pf_vector at = {2.0 * column / columns - 1, 2.0 * row / rows - 1};
            const struct pf_vector place =
                pf_advance(pf_advance(patch.center, patch.forward, at.y * patch.half_size.y),
                           left_of(patch.forward), -at.x * patch.half_size.x);
            const double height = pf_max(track_ground(shop->track, place).height, 0) + lift;
            vertices[count++] =
                vertex_at(raised(place, height), pf_xy(at.x * patch.reach.x, at.y * patch.reach.y),
                          patch.color);
        }
    }
    add_sheet(shop, vertices, columns + 1, rows + 1);
}

static void add_line(struct workshop *shop, const struct station *station) {
    const double pairs = round(station->half_width / square_metres);
    drape(shop, (struct patch){flat(station->position),
                               station->forward,
                               {station->half_width, 2 * square_metres},
                               {pairs / 2, 1},
                               {1, 1, 0.98F, 0.85F}});
}

/* A bracket round the nose of a kart. */
static void add_slot(struct workshop *shop, struct projection slot) {
    const struct station *station = track_station(shop->track, slot.station);
    const struct pf_vector center = station_beside(station, slot.lane);
    const struct pf_vector left = left_of(station->forward);
    const struct pf_color paint = {0.95F, 0.95F, 0.92F, 1};
    drape(shop, (struct patch){
                    pf_advance(center, station->forward, 1.6), left, {0.13, 1.29}, {1, 1}, paint});
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct pf_vector arm = pf_advance(pf_add(center, station->forward), left, 1.2 * side);
        drape(shop, (struct patch){arm, station->forward, {0.13, 0.6}, {1, 1}, paint});
    }
}

static void add_features(struct workshop *shop, const struct feature *features, uint32_t count,
                         double reach) {
    for (const struct feature *feature = features; feature < features + count; feature++) {
        const double half = feature->radius * reach;
        drape(shop, (struct patch){flat(feature->position),
                                   feature->forward,
                                   {half, half},
                                   {reach, reach},
                                   {1, 1, 1, 1}});
    }
}

static struct pf_vector3 jump_point(const struct track *track, const struct feature *jump,
                                    struct pf_vector at, double share) {
    const struct pf_vector place = pf_advance(pf_advance(flat(jump->position), jump->forward, at.y),
                                              left_of(jump->forward), -at.x);
    return raised(place, track_land(track, place).height + share * jump->height + 0.01);
}

/* The ramp or the back, from `start` to `end` metres past the lip. Its stripes are arrows. */
static void add_slope(struct workshop *shop, const struct feature *jump, double start, double end) {
    struct pf_vertex vertices[JUMP_ROWS * JUMP_COLUMNS];
    const struct pf_color color = pf_color_fade(pf_color_hex(timber), end > 0 ? 0.4F : 0.9F);
    uint32_t count = 0;
    for (uint32_t row = 0; row < JUMP_ROWS; row++) {
        const double along = pf_mix(start, end, row / (JUMP_ROWS - 1.0));
        const double share = 1 - pf_max(-along / JUMP_RUN, along / JUMP_SKIRT);
        const double half_width = jump->radius + JUMP_SKIRT * (1 - share);
        for (uint32_t column = 0; column < JUMP_COLUMNS; column++) {
            const double across = half_width * (2.0 * column / (JUMP_COLUMNS - 1) - 1);
            vertices[count++] =
                vertex_at(jump_point(shop->track, jump, pf_xy(across, along), share),
                          pf_xy(0.25, (along + 0.8 * fabs(across)) / 5), color);
        }
    }
    add_sheet(shop, vertices, JUMP_COLUMNS, JUMP_ROWS);
}

/* `side` is 1 on the right, and -1 on the left. */
static void add_flank(struct workshop *shop, const struct feature *jump, double side) {
    struct pf_vertex vertices[2 * (JUMP_ROWS + 1)];
    const struct pf_color color = pf_color_fade(pf_color_hex(timber), 0.45F);
    for (size_t row = 0; row <= JUMP_ROWS; row++) {
        const double share = row < JUMP_ROWS ? (double)row / (JUMP_ROWS - 1) : 0;
        const double along = row < JUMP_ROWS ? JUMP_RUN * (share - 1) : JUMP_SKIRT;
        const struct pf_vector top = {side * (jump->radius + JUMP_SKIRT * (1 - share)), along};
        const struct pf_vector foot = {side * (jump->radius + JUMP_SKIRT), along};
        const struct pf_vector plain = {0.25, 0.25};
        vertices[2 * row + (side < 0)] =
            vertex_at(jump_point(shop->track, jump, top, share), plain, color);
        vertices[2 * row + (side > 0)] =
            vertex_at(jump_point(shop->track, jump, foot, -0.1), plain, color);
    }
    add_sheet(shop, vertices, 2, JUMP_ROWS + 1);
}

void send_markings(struct workshop *shop) {
    const struct track *track = shop->track;
    add_line(shop, &track->stations[track->start_station]);
    if (track->plan.is_open) {
        add_line(shop, &track->stations[track->finish_station]);
    }
    workshop_send(shop, MESH_LINES);
    for (uint32_t slot = 0; slot < KARTS; slot++) {
        add_slot(shop, track_grid_slot(track, slot));
    }
    workshop_send(shop, MESH_GRID);
    add_features(shop, track->boosts, track->boost_count, 1);
    workshop_send(shop, MESH_PADS);
    add_features(shop, track->puddles, track->puddle_count, PUDDLE_REACH);
    workshop_send(shop, MESH_PUDDLES);
    for (uint32_t index = 0; index < track->jump_count; index++) {
        add_slope(shop, &track->jumps[index], -JUMP_RUN, 0);
        add_slope(shop, &track->jumps[index], 0, JUMP_SKIRT);
        add_flank(shop, &track->jumps[index], 1);
        add_flank(shop, &track->jumps[index], -1);
        workshop_send(shop, MESH_JUMP + index);
    }
}
