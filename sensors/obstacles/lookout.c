#include "lookout.h"

#include "saved.h"

#include <playfield/kit/host.h>

static const char MOVED[] = "the camera has been moved since its calibration, so objects are out "
                            "of place; put it back as it was, or run playfield calibrate";
static const char MOVED_UNCALIBRATED[] =
    "the camera has been moved since it learnt the empty table, so it may see objects that are not "
    "there; put it back as it was, or run playfield calibrate";
static const char LOST[] =
    "the camera no longer sees the table's rim where it was; take away what hides it, or if the "
    "camera was moved, put it back or run playfield calibrate";

void lookout_forget(struct lookout *lookout) {
    lookout->bump = (struct bump){0};
    lookout->is_calibrated = false;
}

static void take_landmarks(struct lookout *lookout, const struct pf_host *host,
                           const struct landmark_image *empty_table,
                           const struct calibration *calibration) {
    struct landmarks *landmarks = &lookout->bump.landmarks;
    lookout_forget(lookout);
    lookout->is_calibrated = calibration->coins > 0;
    if (!lookout->is_calibrated) {
        landmarks_choose(landmarks, empty_table, calibration);
        return;
    }
    if (!saved_load_landmarks(host, calibration, landmarks)) {
        landmarks_choose(landmarks, empty_table, calibration);
        saved_keep_landmarks(host, calibration, landmarks);
    }
    if (landmarks->count == 0) {
        pf_log(host, PF_LOG_INFO,
               "the empty table shows no sharp edges, so a bump of the camera will go unnoticed; "
               "let the camera see the table's rim, and calibrate again");
    }
}

void lookout_adopt(struct lookout *lookout, const struct pf_host *host,
                   const struct detector *detector, const struct calibration *calibration) {
    if (!detector || detector_background(detector).bytes == 0) {
        return;
    }
    const struct background background = detector_background(detector);
    struct frame_format format = detector_view(detector).format;
    format.black = 0;
    const size_t stride = padded_width(format.width);
    const struct pf_gray levels = {background.levels, stride, format.width, format.height};
    pf_blind_watch_expect(&lookout->blind_watch, levels, format.white_level);
    if (!lookout->is_calibrated) {
        const struct landmark_image empty_table = {{background.levels, stride}, format};
        take_landmarks(lookout, host, &empty_table, calibration);
    }
}

const char *lookout_look(struct lookout *lookout, const struct detector *detector,
                         const struct pf_video *frame, int64_t time_ns) {
    /* Outlines prove no sight here: whatever covers the lens makes some. */
    const enum pf_blindness blindness =
        pf_blind_watch_look(&lookout->blind_watch, frame, time_ns, false);
    if (blindness != PF_BLIND_NOT) {
        return pf_blindness_text(blindness);
    }
    const struct camera_view view = detector_view(detector);
    bump_look(&lookout->bump, &(struct landmark_image){view.picture, view.format}, time_ns);
    if (lookout->bump.verdict == BUMP_MOVED) {
        return lookout->is_calibrated ? MOVED : MOVED_UNCALIBRATED;
    }
    return lookout->bump.verdict == BUMP_LOST ? LOST : NULL;
}
