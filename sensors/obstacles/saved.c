#include "saved.h"

#include <playfield/kit/host.h>

#include <stdio.h>
#include <string.h>

enum { BACKGROUND_VERSION = 1, CALIBRATION_VERSION = 1, LANDMARKS_VERSION = 1 };

static const char CALIBRATION_NAME[] = "calibration";
static const char LANDMARKS_NAME[] = "landmarks";
/* 854x480 passes for 16:9. */
static const double ASPECT_TOLERANCE = 0.005;

struct name {
    char text[48];
};

static struct name background_name(const struct detector *detector) {
    const struct frame_format format = detector_view(detector).format;
    struct name name;
    snprintf(name.text, sizeof name.text, "background-%ux%u", format.width, format.height);
    return name;
}

void saved_load_background(const struct pf_host *host, struct detector *detector) {
    const struct name name = background_name(detector);
    const struct pf_blob *saved = host->load(host, name.text);
    if (!saved) {
        return;
    }
    const struct background background = {saved->data, (size_t)saved->bytes};
    if (saved->version == BACKGROUND_VERSION && detector_restore(detector, background)) {
        pf_log(host, PF_LOG_DEBUG, "using the saved picture of the empty table");
    } else {
        host->set_aside(host, name.text,
                        "it is not a picture of the empty table that this version can read");
    }
    host->free_blob(host, saved);
}

void saved_keep_background(const struct pf_host *host, const struct detector *detector) {
    const struct name name = background_name(detector);
    const struct background background = detector_background(detector);
    host->save(host, name.text, BACKGROUND_VERSION, background.levels, background.bytes);
    pf_log(host, PF_LOG_INFO, "learnt the empty table");
}

static bool is_sound(const struct calibration *calibration) {
    double numbers[sizeof calibration->map / sizeof(double)];
    memcpy(numbers, &calibration->map, sizeof numbers);
    bool is_finite = true;
    for (size_t i = 0; i < PF_COUNT(numbers); i++) {
        is_finite &= isfinite(numbers[i]) != 0;
    }
    return is_finite && calibration->coins > 0 && calibration->frame_width > 0 &&
           calibration->frame_height > 0;
}

struct calibration saved_load_calibration(const struct pf_host *host) {
    struct calibration calibration = {0};
    const struct pf_blob *saved = host->load(host, CALIBRATION_NAME);
    if (!saved) {
        pf_log(host, PF_LOG_DEBUG, "not calibrated, so the frame is taken to show the table");
        return calibration;
    }
    if (saved->version == CALIBRATION_VERSION && saved->bytes == sizeof calibration) {
        memcpy(&calibration, saved->data, sizeof calibration);
    }
    host->free_blob(host, saved);
    if (!is_sound(&calibration)) {
        host->set_aside(host, CALIBRATION_NAME,
                        "it is not a calibration that this version can read; run playfield "
                        "calibrate again");
        return (struct calibration){0};
    }
    pf_log(host, PF_LOG_INFO, "using the saved calibration, from %u coins", calibration.coins);
    return calibration;
}

void saved_keep_calibration(const struct pf_host *host, const struct calibration *calibration) {
    host->save(host, CALIBRATION_NAME, CALIBRATION_VERSION, calibration, sizeof *calibration);
    pf_log(host, PF_LOG_INFO, "saved the calibration, from %u coins", calibration->coins);
}

/* The power may fail between two saves, so the landmarks name the calibration that they are for. */
struct saved_landmarks {
    uint8_t calibration[sizeof(struct calibration)];
    struct landmarks landmarks;
};

bool saved_load_landmarks(const struct pf_host *host, const struct calibration *calibration,
                          struct landmarks *landmarks) {
    const struct pf_blob *blob = host->load(host, LANDMARKS_NAME);
    if (!blob) {
        return false;
    }
    struct saved_landmarks saved = {0};
    const bool is_known = blob->version == LANDMARKS_VERSION && blob->bytes == sizeof saved;
    if (is_known) {
        memcpy(&saved, blob->data, sizeof saved);
    }
    host->free_blob(host, blob);
    if (!is_known || !landmarks_are_sound(&saved.landmarks)) {
        host->set_aside(host, LANDMARKS_NAME, "it holds no landmarks that this version can read");
        return false;
    }
    if (memcmp(saved.calibration, (const uint8_t *)calibration, sizeof saved.calibration) != 0) {
        return false;
    }
    *landmarks = saved.landmarks;
    return true;
}

void saved_keep_landmarks(const struct pf_host *host, const struct calibration *calibration,
                          const struct landmarks *landmarks) {
    struct saved_landmarks saved = {.landmarks = *landmarks};
    memcpy(saved.calibration, calibration, sizeof saved.calibration);
    host->save(host, LANDMARKS_NAME, LANDMARKS_VERSION, &saved, sizeof saved);
}

void saved_compare_sizes(const struct pf_host *host, const struct calibration *calibration,
                         const struct pf_video *frame) {
    const uint32_t width = calibration->frame_width;
    const uint32_t height = calibration->frame_height;
    if (calibration->coins == 0 || (width == frame->width && height == frame->height)) {
        return;
    }
    const double stretch = (double)frame->width * height / ((double)frame->height * width);
    if (fabs(stretch - 1) <= ASPECT_TOLERANCE) {
        pf_log(host, PF_LOG_INFO, "the calibration is scaled from %ux%u to %ux%u", width, height,
               frame->width, frame->height);
        return;
    }
    pf_log(host, PF_LOG_WARNING,
           "the calibration was made at %ux%u, and %ux%u has another aspect ratio, so objects may "
           "be out of place; go back to that size, or run playfield calibrate again",
           width, height, frame->width, frame->height);
}
