/* Raises an island round the road: a beach, the land that carries the road, hills and rivers. */
#include "building.h"

#include <playfield/kit/paint.h>

#include <stdlib.h>

static const double road_reach = 84; /* past this from its middle, the road raises no land */
static const double ford_bed = -0.22;
static const double river_bed = -0.5;

/* The sums for a mean of the road's heights, in which the nearest stretch counts by far the most.
 */
struct pull {
    double weight;
    double height;
};

static struct pf_box bounds(const struct track *track) {
    const struct pf_vector first = flat(track->stations[0].position);
    struct pf_box box = pf_box_around(first, first, 0);
    for (uint32_t number = 0; number < track->station_count; number++) {
        box = pf_box_with(box, flat(track->stations[number].position));
    }
    box = pf_box_around(box.low, box.high, road_reach);
    const struct entries *hills = &track->plan.entries[ENTRY_HILL];
    for (uint32_t index = 0; index < hills->count; index++) {
        const struct pf_vector top = entry_place(&hills->items[index]);
        const struct pf_box hill =
            pf_box_around(top, top, 1.2 * hills->items[index].numbers[2] + 2);
        box = pf_box_with(pf_box_with(box, hill.low), hill.high);
    }
    return box;
}

static void spread_station(struct track *track, int32_t number, struct pull *pulls) {
    struct island *island = &track->island;
    const struct station *station = track_station(track, number);
    const double rise = track_station(track, number + 1)->position.z - station->position.z;
    const struct pf_vector center = pf_subtract(flat(station->position), island->origin);
    const uint32_t last_row = (uint32_t)pf_min(center.y + road_reach, island->rows - 1);
    const uint32_t last_column = (uint32_t)pf_min(center.x + road_reach, island->columns - 1);
    for (uint32_t row = (uint32_t)pf_max(center.y - road_reach, 0); row <= last_row; row++) {
        for (uint32_t column = (uint32_t)pf_max(center.x - road_reach, 0); column <= last_column;
             column++) {
            const struct pf_vector span = pf_subtract(pf_xy(column, row), center);
            const double along = pf_clamp(pf_dot(span, station->forward), 0, station->length);
            const struct pf_vector away = pf_advance(span, station->forward, -along);
            const double square = pf_dot(away, away);
            const double fade = 1 - square / (road_reach * road_reach);
            if (fade <= 0) {
                continue;
            }
            const size_t corner = (size_t)row * island->columns + column;
            const double softened = square + 16;
            const double weight = fade * fade / (softened * softened * softened);
            pulls[corner].weight += weight;
            pulls[corner].height += weight * (station->position.z + rise * along / station->length);
            island->verges[corner] =
                (float)pf_min(island->verges[corner], sqrt(square) - station->half_width);
        }
    }
}

/* From about -1 to 1, with blobs `size` wide. */
static double ripple(struct pf_vector place, double size) {
    return 2.0 * pf_clouds((float)(place.x / size + 100), (float)(place.y / size + 100), 2) - 1;
}

/* The higher the road, the farther off is the coast. */
static double land_height(struct pf_vector place, double verge, double road_height) {
    const double coast = 27 + 0.9 * road_height + 11 * ripple(place, 55);
    const double inland = coast - verge;
    const double beach = inland > 0 ? pf_min(0.07 * inland, 0.9)
                                    : pf_mix(0.07 * inland, SEA_BED, pf_ease(-4, -20, inland));
    const double shore = pf_mix(beach, SEA_BED, pf_ease(58, 68, verge));
    const double rolling = 1.3 * (ripple(place, 19) + 0.3) * pf_ease(3, 14, verge);
    const double upland = pf_max(road_height + rolling, 0.5);
    return pf_mix(upland, shore, pf_ease(3, pf_max(coast - 7, 8), verge));
}

static double with_hills(const struct plan *plan, struct pf_vector place, double verge,
                         double height) {
    const struct entries *hills = &plan->entries[ENTRY_HILL];
    for (uint32_t index = 0; index < hills->count; index++) {
        const struct entry *hill = &hills->items[index];
        const double out = pf_distance(place, entry_place(hill)) / hill->numbers[2];
        if (out < 1.2 && hill->numbers[3] > height) {
            const double share = pf_ease(1, 0, out * (1 + 0.16 * ripple(place, 23)));
            height = pf_mix(height, hill->numbers[3], share * pf_ease(2.5, 24, verge));
        }
    }
    return height;
}

/* The higher the land, the wider is the valley, so that a road can always get through. */
static double with_rivers(const struct plan *plan, struct pf_vector place, double verge,
                          double height) {
    const struct entries *rivers = &plan->entries[ENTRY_RIVER];
    const double off_road = pf_ease(1, 10, verge);
    const double bank = 5 + pf_max(height, 0) * pf_mix(7, 2, off_road);
    double share = 0;
    for (uint32_t index = 0; index < rivers->count; index++) {
        const double *numbers = rivers->items[index].numbers;
        const struct pf_segment reach = {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
        const double out = pf_distance(place, pf_nearest_on_segment(reach, place)) - numbers[4] / 2;
        if (out < bank) {
            share = pf_max(share, pf_ease(bank - 2, -4, out + 2 * off_road * ripple(place, 13)));
        }
    }
    return pf_mix(height, pf_min(height, pf_mix(ford_bed, river_bed, off_road)), share);
}

static void shape(struct track *track, const struct pull *pulls) {
    struct island *island = &track->island;
    for (uint32_t row = 0; row < island->rows; row++) {
        for (uint32_t column = 0; column < island->columns; column++) {
            const size_t corner = (size_t)row * island->columns + column;
            const struct pf_vector place = pf_add(island->origin, pf_xy(column, row));
            const double verge = island->verges[corner];
            const struct pull *pull = &pulls[corner];
            double height =
                pull->weight > 0 ? land_height(place, verge, pull->height / pull->weight) : SEA_BED;
            height = with_hills(&track->plan, place, verge, height);
            island->heights[corner] = (float)with_rivers(&track->plan, place, verge, height);
        }
    }
}

bool island_raise(struct track *track, struct pf_mistakes *mistakes) {
    struct island *island = &track->island;
    const struct pf_box box = bounds(track);
    island->origin = pf_xy(floor(box.low.x), floor(box.low.y));
    island->columns = (uint32_t)(box.high.x - island->origin.x) + 2;
    island->rows = (uint32_t)(box.high.y - island->origin.y) + 2;
    const size_t corners = (size_t)island->columns * island->rows;
    island->heights = calloc(corners, sizeof *island->heights);
    island->verges = calloc(corners, sizeof *island->verges);
    struct pull *pulls = calloc(corners, sizeof *pulls);
    if (!island->heights || !island->verges || !pulls) {
        free(pulls);
        return out_of_memory(mistakes);
    }
    for (size_t corner = 0; corner < corners; corner++) {
        island->verges[corner] = (float)road_reach;
    }
    for (int32_t number = 0; number < (int32_t)track->station_count; number++) {
        spread_station(track, number, pulls);
    }
    shape(track, pulls);
    free(pulls);
    for (uint32_t number = 0; number < track->station_count; number++) {
        struct pf_vector3 *position = &track->stations[number].position;
        position->z = track_land(track, flat(*position)).height;
    }
    return true;
}
