/* The shadows of all that stands still, draped over the ground. Each district has one mesh. */
#include "workshop.h"

enum { MOST_CELLS = 3, STRIP_ROWS = 5 };

static const double lift = 0.05;
static const double farthest_verge = 40; /* past this from the road, none would be noticed */
static const struct pf_color solid = {1, 1, 1, 1};
static const struct pf_color fronds = {0, 1, 1, 1};

static struct pf_vector fallen(struct pf_vector place, double height) {
    return pf_advance(place, shadow_fall(), height);
}

static struct pf_vector3 on_ground(const struct workshop *shop, struct pf_vector place) {
    return raised(place, pf_max(track_ground(shop->track, place).height, 0) + lift);
}

static void add_disc(struct workshop *shop, struct pf_vector center, struct pf_vector radius,
                     struct pf_color shape) {
    const uint32_t cells = (uint32_t)pf_clamp(ceil(pf_length(radius) / 1.5), 1, MOST_CELLS);
    struct pf_vertex vertices[(MOST_CELLS + 1) * (MOST_CELLS + 1)];
    uint32_t count = 0;
    for (uint32_t row = 0; row <= cells; row++) {
        for (uint32_t column = 0; column <= cells; column++) {
            const struct pf_vector at = {2.0 * column / cells - 1, 2.0 * row / cells - 1};
            const struct pf_vector place =
                pf_advance(pf_advance(center, radius, at.x), left_of(radius), at.y);
            vertices[count++] = vertex_at(on_ground(shop, place), at, shape);
        }
    }
    add_sheet(shop, vertices, cells + 1, cells + 1);
}

/* It bends, so that its end lies `lean` to the side of `to`. */
static void add_strip(struct workshop *shop, struct pf_segment run, struct pf_vector lean,
                      double half_width) {
    struct pf_vertex vertices[2 * STRIP_ROWS];
    const struct pf_vector span = pf_subtract(run.to, run.from);
    for (size_t row = 0; row < STRIP_ROWS; row++) {
        const double share = (double)row / (STRIP_ROWS - 1);
        const struct pf_vector middle =
            pf_advance(pf_advance(run.from, span, share), lean, share * share);
        const struct pf_vector left =
            pf_scale(left_of(pf_direction(pf_advance(span, lean, 2 * share))), half_width);
        vertices[2 * row] = vertex_at(on_ground(shop, pf_add(middle, left)), pf_xy(-1, 0), solid);
        vertices[2 * row + 1] =
            vertex_at(on_ground(shop, pf_subtract(middle, left)), pf_xy(1, 0), solid);
    }
    add_sheet(shop, vertices, 2, STRIP_ROWS);
}

static void shade_prop(struct workshop *shop, const struct prop *prop) {
    const struct pf_vector foot = flat(prop->position);
    const struct pf_vector top = fallen(foot, prop->height);
    if (prop->kind == PROP_ROCK) {
        add_disc(shop, fallen(foot, 0.6 * prop->radius), pf_xy(1.2 * prop->radius, 0), solid);
    } else if (prop->kind == PROP_POST) {
        add_strip(shop, (struct pf_segment){foot, fallen(foot, ARCH_HEIGHT - 1.5)}, pf_xy(0, 0),
                  prop->radius);
    } else {
        const struct pf_vector way = pf_polar(prop_heading(prop), prop->height / PALM_HEIGHT);
        const struct pf_vector lean = pf_scale(way, PALM_LEAN);
        add_strip(shop, (struct pf_segment){foot, fallen(foot, 0.88 * prop->height)}, lean, 0.3);
        add_disc(shop, pf_add(top, lean), pf_scale(way, 3.7), fronds);
    }
}

static void shade_ornament(struct workshop *shop, const struct ornament *ornament) {
    const struct pf_vector foot = flat(ornament->position);
    if (ornament->mesh == MESH_BUSH) {
        add_disc(shop, fallen(foot, 0.6 * ornament->size), pf_xy(1.45 * ornament->size, 0), solid);
    } else if (ornament->mesh == MESH_PARASOL) {
        add_disc(shop, fallen(foot, 2.2 * ornament->size), pf_xy(1.7 * ornament->size, 0), solid);
    }
}

static void shade_banner(struct workshop *shop, const struct station *station) {
    const double reach = station->half_width + 2.6;
    const struct pf_segment run = {fallen(station_beside(station, reach), LIGHTS_HEIGHT),
                                   fallen(station_beside(station, -reach), LIGHTS_HEIGHT)};
    add_strip(shop, run, pf_xy(0, 0), 0.75);
}

static bool lies_in(const struct track *track, struct pf_vector3 position, uint32_t district) {
    const struct island *island = &track->island;
    const struct pf_vector place = pf_subtract(flat(position), island->origin);
    const double column =
        pf_clamp(floor(DISTRICT_ROWS * place.x / island->columns), 0, DISTRICT_ROWS - 1);
    const double row =
        pf_clamp(floor(DISTRICT_ROWS * place.y / island->rows), 0, DISTRICT_ROWS - 1);
    return (uint32_t)(row * DISTRICT_ROWS + column) == district &&
           track_land(track, flat(position)).verge < farthest_verge;
}

static void shade_district(struct workshop *shop, uint32_t district) {
    const struct track *track = shop->track;
    const uint32_t arches[] = {track->start_station, track->finish_station};
    for (uint32_t index = 0; index < track->prop_count; index++) {
        if (lies_in(track, track->props[index].position, district)) {
            shade_prop(shop, &track->props[index]);
        }
    }
    for (uint32_t index = 0; index < shop->scenery->ornament_count; index++) {
        if (lies_in(track, shop->scenery->ornaments[index].position, district)) {
            shade_ornament(shop, &shop->scenery->ornaments[index]);
        }
    }
    for (uint32_t index = 0; index <= track->plan.is_open; index++) {
        if (lies_in(track, track->stations[arches[index]].position, district)) {
            shade_banner(shop, &track->stations[arches[index]]);
        }
    }
}

void send_shades(struct workshop *shop) {
    for (uint32_t district = 0; district < DISTRICT_ROWS * DISTRICT_ROWS; district++) {
        shade_district(shop, district);
        workshop_send_piece(shop, MATERIAL_SHADE);
    }
}
