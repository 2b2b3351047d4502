/* Turns TUIO's things into records of the standard streams. */
#ifndef TUIO_RECORDS_H
#define TUIO_RECORDS_H

#include "sources.h"

#include <playfield/kit/vector.h>
#include <playfield/streams.h>

enum { HANDS = 2 };

/* The table, under an imagined camera that looks straight down and sees exactly all of it. */
struct table {
    struct pf_vector size_mm;
    double marker_width_mm;
    double camera_height_mm;
    struct pf_lens lens;
};

/* Which cursor each hand follows. All zero is none. */
struct hand_choice {
    bool is_taken[HANDS];
    uint32_t ids[HANDS];
};

struct table table_make(struct pf_vector size_mm, double marker_width_mm);

struct pf_outline outline_of_blob(const struct table *table, const struct thing *blob, uint32_t id);
struct pf_marker marker_of_object(const struct table *table, const struct thing *object);

/* Returns how many hands it wrote. A cursor keeps its hand for as long as it lives. */
uint32_t hands_of_cursors(struct hand_choice *choice, const struct sighting *cursors,
                          struct pf_hand hands[HANDS]);

#endif
