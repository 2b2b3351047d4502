/* Takes a view whenever the board is held still in a new way, and makes a lens of the views. */
#ifndef MARKERS_CALIBRATION_ALBUM_H
#define MARKERS_CALIBRATION_ALBUM_H

#include "solve.h"

/* Starts zeroed, but for the first member. */
struct album {
    struct shooter *shooter; /* borrowed */
    struct pf_lens guess;    /* through which the views were read */
    struct shot shots[MOST_SHOTS];
    struct pf_gray_room pictures[MOST_SHOTS];
    uint32_t count;
    struct pf_board_progress progress;

    struct shot live;
    struct shot anchor; /* where the board has been since `anchor_ns` */
    int64_t anchor_ns;
    struct shot reread[MOST_SHOTS];
};

enum lens_verdict {
    LENS_FITTED,
    LENS_FEW_VIEWS,
    LENS_NO_CORNERS,
    LENS_NO_TILT,
    LENS_POOR_FIT,
    LENS_FOLDS,
};

/* Forgets the views. */
void album_clear(struct album *album);

/* Reads a frame into `live`, and with `collects` may take it. Another size of frame clears all. */
void album_see(struct album *album, const struct view *view, int64_t time_ns, bool collects);

/* The solution's error is 0 if no fit was tried. */
enum lens_verdict album_fit(struct album *album, struct solution *solution);

#endif
