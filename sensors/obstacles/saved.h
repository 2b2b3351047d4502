/* What is kept between runs: the empty table for each frame size, a calibration, its landmarks. */
#ifndef OBSTACLES_SAVED_H
#define OBSTACLES_SAVED_H

#include "detector.h"
#include "landmarks.h"

void saved_load_background(const struct pf_host *host, struct detector *detector);
void saved_keep_background(const struct pf_host *host, const struct detector *detector);

/* With no coins if there is none. */
struct calibration saved_load_calibration(const struct pf_host *host);
void saved_keep_calibration(const struct pf_host *host, const struct calibration *calibration);

/* False if none were saved for this very calibration. */
bool saved_load_landmarks(const struct pf_host *host, const struct calibration *calibration,
                          struct landmarks *landmarks);
void saved_keep_landmarks(const struct pf_host *host, const struct calibration *calibration,
                          const struct landmarks *landmarks);

/* Says in the log what becomes of a calibration on frames of this size. */
void saved_compare_sizes(const struct pf_host *host, const struct calibration *calibration,
                         const struct pf_video *frame);

#endif
