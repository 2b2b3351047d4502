/* Cuts a polygon into triangles, by clipping ears. It allocates nothing. */
#ifndef PLAYFIELD_KIT_EARS_H
#define PLAYFIELD_KIT_EARS_H

#include <playfield/kit/vector.h>

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct pf_corner {
    struct pf_vector point;
    uint32_t previous; /* these two are pf_clip_ears' own */
    uint32_t next;
};

/* Three indices of corners, which run round as the polygon's do. */
typedef void pf_triangle_found(void *context, uint32_t a, uint32_t b, uint32_t c);

/*
 * `winding` is 1 for a polygon that turns from x toward y, and -1 for the other way. It always
 * ends, with count - 2 triangles at most. They are exact for a polygon that does not cross itself,
 * unless `work_left`, which counts tests of a point, runs out.
 */
void pf_clip_ears(struct pf_corner *corners, uint32_t count, double winding, uint64_t *work_left,
                  pf_triangle_found *found, void *context);

#ifdef __cplusplus
}
#endif

#endif
