/* The sensor's side of the procedure `board`: it obeys the guide's commands, and answers. */
#ifndef MARKERS_CALIBRATION_SESSION_H
#define MARKERS_CALIBRATION_SESSION_H

#include "../setup.h"

#include <playfield/kit/lens_board.h>

struct calibration_ports {
    uint32_t events;
    uint32_t progress;
    uint32_t outlines;
    uint32_t video;
};

/* Starts zeroed, but for the first three members. */
struct calibration {
    const struct pf_host *host;
    struct setup *setup;
    struct calibration_ports ports;
    struct sitting *sitting; /* NULL except between `begin` and `end` */
};

/* Gives the setup the saved lens, if there is one and the profile names none. */
void calibration_start(struct calibration *calibration);
void calibration_finish(struct calibration *calibration);

void calibration_obey(struct calibration *calibration, const struct pf_command *command);

/* Only during a sitting. `picture` is the brightness of the frame in `message`. */
void calibration_see(struct calibration *calibration, const struct pf_message *message,
                     struct pf_gray picture);

/* Tells the guide of a change: "no-picture", "bad-frames" or "picture". The text must last. */
void calibration_report(struct calibration *calibration, const char *state);

#endif
