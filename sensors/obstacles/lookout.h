/* Watches over the camera itself: whether it is blinded, or has been moved. */
#ifndef OBSTACLES_LOOKOUT_H
#define OBSTACLES_LOOKOUT_H

#include "bump.h"
#include "detector.h"

#include <playfield/kit/blindness.h>

/* Starts as zeros. */
struct lookout {
    struct pf_blind_watch blind_watch;
    struct bump bump;
    bool is_calibrated; /* the landmarks are the calibration's, and outlast a new empty table */
};

/* Call it whenever the detector's empty table or the calibration is another. Takes NULL. */
void lookout_adopt(struct lookout *lookout, const struct pf_host *host,
                   const struct detector *detector, const struct calibration *calibration);

/* After detector_process. Returns what is wrong and the remedy, as a constant, or NULL. */
const char *lookout_look(struct lookout *lookout, const struct detector *detector,
                         const struct pf_video *frame, int64_t time_ns);

/* The landmarks no longer hold, since a calibration begins, ends or is saved. */
void lookout_forget(struct lookout *lookout);

#endif
