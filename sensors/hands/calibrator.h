/* The sensor's side of the procedure `gloves`: see docs/calibration.md. */
#ifndef HANDS_CALIBRATOR_H
#define HANDS_CALIBRATOR_H

#include "tracker.h"

#include <playfield/kit/events.h>

enum chore { CHORE_NONE, CHORE_BEGIN, CHORE_SAVE, CHORE_END };

/* Starts as zeros. */
struct calibrator {
    struct colour learnt[HAND_COUNT];
    bool has_learnt[HAND_COUNT];
    struct pf_vector box_center; /* in 0..1, as the hands are */
    double box_side;             /* of the frame's shorter side */
    float told_aspect;
    uint32_t hand;
    bool must_learn; /* from the next frame */
    bool is_active;
};

enum chore calibrator_obey(struct calibrator *calibrator, const struct pf_command *command,
                           struct pf_events *answers);

/* After each frame that the tracker has processed. Returns whether a colour was learnt. */
bool calibrator_look(struct calibrator *calibrator, const struct tracker *tracker,
                     struct pf_events *answers);

#endif
