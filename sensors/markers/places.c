#include "places.h"

#include <string.h>

static const double band_px = 16;

static size_t band_of(double y) {
    return (size_t)pf_clamp(y / band_px, 0, PLACE_BANDS - 1);
}

void places_clear(struct places *places) {
    memset(places->first, 0, sizeof places->first);
    places->count = 0;
}

void places_add(struct places *places, const struct quad *quad) {
    const struct pf_vector middle = quad_middle(quad);
    uint16_t *first = &places->first[band_of(middle.y)];
    places->middles[places->count] = middle;
    places->next[places->count] = *first;
    *first = ++places->count;
}

bool places_hold(const struct places *places, const struct quad *quad) {
    const double near = fabs(pf_min(quad_depth(quad, 0), quad_depth(quad, 1))) / 2;
    const struct pf_vector middle = quad_middle(quad);
    const size_t last = band_of(middle.y + near);
    for (size_t band = band_of(middle.y - near); band <= last; band++) {
        for (uint16_t link = places->first[band]; link != 0; link = places->next[link - 1]) {
            const struct pf_vector step = pf_subtract(places->middles[link - 1], middle);
            if (pf_dot(step, step) < near * near) {
                return true;
            }
        }
    }
    return false;
}
