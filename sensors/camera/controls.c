#include "controls.h"

#include <glib.h>
#include <linux/videodev2.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/ioctl.h>

/* A setting, and the automatic that must be off before the camera accepts it. */
struct lock {
    const char *option;
    const char *unit;
    double steps_per_unit;
    uint32_t value_id;
    uint32_t automatic_id;
    int32_t automatic_off;
};

static const struct lock exposure = {
    .option = "exposure-ms",
    .unit = "ms",
    .steps_per_unit = 10,
    .value_id = V4L2_CID_EXPOSURE_ABSOLUTE,
    .automatic_id = V4L2_CID_EXPOSURE_AUTO,
    .automatic_off = V4L2_EXPOSURE_MANUAL,
};

static const struct lock white_balance = {
    .option = "white-balance",
    .unit = "kelvin",
    .steps_per_unit = 1,
    .value_id = V4L2_CID_WHITE_BALANCE_TEMPERATURE,
    .automatic_id = V4L2_CID_AUTO_WHITE_BALANCE,
    .automatic_off = 0,
};

struct session {
    controls_request *request;
    void *device;
    GString *problems;
};

static bool set(const struct session *session, uint32_t id, int32_t value) {
    struct v4l2_control control = {.id = id, .value = value};
    return session->request(session->device, VIDIOC_S_CTRL, &control) == 0;
}

static GString *next_problem(const struct session *session) {
    return g_string_append(session->problems, session->problems->len > 0 ? "; " : "");
}

static void apply_lock(const struct session *session, const struct lock *lock, double wanted) {
    struct v4l2_queryctrl range = {.id = lock->value_id};
    if (session->request(session->device, VIDIOC_QUERYCTRL, &range) != 0 ||
        range.flags & V4L2_CTRL_FLAG_DISABLED) {
        g_string_append_printf(next_problem(session), "the camera has no control for `%s`",
                               lock->option);
        return;
    }
    const int32_t steps = (int32_t)lround(wanted * lock->steps_per_unit);
    const int32_t possible = CLAMP(steps, range.minimum, range.maximum);
    /* A camera may have no automatic. If it has one that stays on, the next call fails. */
    set(session, lock->automatic_id, lock->automatic_off);
    if (!set(session, lock->value_id, possible)) {
        g_string_append_printf(next_problem(session), "the camera refused to lock `%s`",
                               lock->option);
    } else if (possible != steps) {
        g_string_append_printf(next_problem(session),
                               "`%s` is locked at %g %s, the nearest that the camera has",
                               lock->option, possible / lock->steps_per_unit, lock->unit);
    }
}

char *controls_apply(const struct controls *controls, controls_request *request, void *device) {
    const struct session session = {request, device, g_string_new(NULL)};
    if (controls->exposure_ms > 0) {
        /* Where this is on, the camera lowers its rate in dim light. */
        set(&session, V4L2_CID_EXPOSURE_AUTO_PRIORITY, 0);
        apply_lock(&session, &exposure, controls->exposure_ms);
    }
    if (controls->white_balance_kelvin > 0) {
        apply_lock(&session, &white_balance, controls->white_balance_kelvin);
    }
    return g_string_free(session.problems, session.problems->len == 0);
}

int controls_request_fd(void *device, unsigned long request, void *argument) {
    return ioctl(*(const int *)device, request, argument);
}

char *controls_apply_to_fd(const struct controls *controls, int fd) {
    return controls_apply(controls, controls_request_fd, &fd);
}
