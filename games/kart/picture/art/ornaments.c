/* Finds places for the scenery that karts do not hit. What is large stands out of their way. */
#include "workshop.h"

#include <playfield/kit/random.h>

enum { TRIES_EACH = 30 };

static const double out_of_reach = 30; /* from the road's edge; a kart is rescued before that */

struct habitat {
    uint32_t mesh;
    uint32_t count; /* for each kilometre of road, up to 1.5 km */
    float verges[2];
    float heights[2];
    float sizes[2];
    double least_flatness; /* of the normal's z */
    uint32_t paints[4];
};

static const struct habitat habitats[] = {
    {MESH_AIRSHIP, 4, {30, 80}, {-9, 9}, {1, 1.3F}, 0, {0xf2543f, 0xffc21a, 0x8a4fd8, 0x19a7f0}},
    {MESH_BOAT, 9, {52, 110}, {-9, -2.5F}, {1, 1.4F}, 0, {0xf2543f, 0xffc21a, 0xf58fd0, 0x23509a}},
    {MESH_PARASOL,
     16,
     {15, 45},
     {0.25F, 0.7F},
     {1, 1.15F},
     0.99,
     {0xf2543f, 0xffc21a, 0xf58fd0, 0x19a7f0}},
    {MESH_BUSH,
     130,
     {9, 60},
     {1.1F, 99},
     {0.8F, 1.7F},
     0.8,
     {0x2fa84a, 0x4fbb40, 0x1f9a58, 0x74c636}},
    {MESH_FLOWERS,
     230,
     {2.6F, 12},
     {1.05F, 99},
     {0.8F, 1.2F},
     0.85,
     {0xffffff, 0xff6f91, 0xffe14a, 0xc98bff}},
    {MESH_TUFT, 330, {2.2F, 14}, {0.7F, 99}, {0.7F, 1.2F}, 0.85, {0}},
};

static void add(struct scenery *scenery, struct ornament ornament) {
    if (scenery->ornament_count < MOST_ORNAMENTS) {
        scenery->ornaments[scenery->ornament_count++] = ornament;
    }
}

/* Returns whether it found a place. */
static bool try_place(struct scenery *scenery, const struct habitat *habitat, uint32_t number,
                      struct pf_random *random) {
    const struct track *track = scenery->track;
    const struct station *station = &track->stations[pf_random_below(random, track->station_count)];
    const double side = pf_random_below(random, 2) ? 1 : -1;
    const double verge = pf_random_between(random, habitat->verges[0], habitat->verges[1]);
    const struct pf_vector place = station_beside(station, side * (station->half_width + verge));
    const struct ground land = track_land(track, place);
    if (land.verge < habitat->verges[0] || land.height < habitat->heights[0] ||
        land.height > habitat->heights[1] || land.normal.z < habitat->least_flatness) {
        return false;
    }
    struct ornament ornament = {raised(place, pf_max(land.height, 0)), .mesh = habitat->mesh};
    ornament.position.z += habitat->mesh == MESH_AIRSHIP ? pf_random_between(random, 26, 48) : 0;
    ornament.heading = pf_random_between(random, 0, (float)PF_TURN);
    ornament.size = pf_random_between(random, habitat->sizes[0], habitat->sizes[1]);
    ornament.rgb = habitat->paints[number % PF_COUNT(habitat->paints)];
    add(scenery, ornament);
    return true;
}

/* On the highest hill that is clear of the road. */
static void place_lighthouse(struct scenery *scenery) {
    const struct entries *hills = &scenery->track->plan.entries[ENTRY_HILL];
    struct pf_vector3 best = {0};
    for (uint32_t index = 0; index < hills->count; index++) {
        const struct pf_vector top = entry_place(&hills->items[index]);
        const struct ground land = track_land(scenery->track, top);
        if (land.verge > out_of_reach && land.height > best.z) {
            best = raised(top, land.height);
        }
    }
    if (best.z > 0) {
        add(scenery, (struct ornament){best, 0, 1.2, MESH_LIGHTHOUSE, 0xf2543f});
    }
}

void place_ornaments(struct scenery *scenery) {
    struct pf_random random = {scenery->track->fingerprint + 1};
    const double kilometres = pf_min(scenery->track->length / 1000, 1.5);
    place_lighthouse(scenery);
    for (size_t index = 0; index < PF_COUNT(habitats); index++) {
        const uint32_t goal = (uint32_t)ceil(habitats[index].count * kilometres);
        uint32_t placed = 0;
        for (uint32_t tries = goal * TRIES_EACH; tries > 0 && placed < goal; tries--) {
            placed += try_place(scenery, &habitats[index], placed, &random);
        }
    }
}
