#include "building.h"

#include <stdlib.h>

bool out_of_memory(struct pf_mistakes *mistakes) {
    pf_mistakes_add(mistakes, 0, "out of memory; close other programs");
    return false;
}

static bool build(struct track *track, struct pf_mistakes *mistakes) {
    track->fingerprint = plan_fingerprint(&track->plan);
    if (!road_lay(track, mistakes) || !island_raise(track, mistakes)) {
        return false;
    }
    const bool placed = features_place(track, mistakes);
    return props_plant(track, mistakes) && placed;
}

struct track *track_create(const void *bytes, size_t count, struct pf_mistakes *mistakes) {
    struct track *track = calloc(1, sizeof *track);
    if (!track) {
        out_of_memory(mistakes);
        return NULL;
    }
    if (!plan_read(&track->plan, bytes, count, mistakes) || !build(track, mistakes)) {
        track_destroy(track);
        return NULL;
    }
    return track;
}

void track_destroy(struct track *track) {
    if (!track) {
        return;
    }
    free(track->island.heights);
    free(track->island.verges);
    free(track->prop_index.starts);
    free(track);
}
