/*
 * Locking a webcam's exposure and white balance. Controls are set by number: newer kernels renamed
 * them (exposure_auto became auto_exposure, and so on), but the numbers stayed.
 */
#ifndef CAMERA_CONTROLS_H
#define CAMERA_CONTROLS_H

/* Zero leaves the camera as it is. */
struct controls {
    double exposure_ms;
    int white_balance_kelvin;
};

/* Works as ioctl does. */
typedef int controls_request(void *device, unsigned long request, void *argument);

/* The real one. `device` points to a file descriptor. */
int controls_request_fd(void *device, unsigned long request, void *argument);

/* Returns what could not be done, to be freed with g_free, or NULL. */
char *controls_apply(const struct controls *controls, controls_request *request, void *device);
char *controls_apply_to_fd(const struct controls *controls, int fd);

#endif
