/* The parts of the camera that only a real webcam would otherwise reach. */
#include "unit.h"

#include "sensors/camera/source.h"
#include "sensors/camera/timeline.h"

#include <glib/gstdio.h>
#include <linux/videodev2.h>
#include <unistd.h>

/* As v4l2src lists a USB 2 webcam: raw video is slow at the larger sizes. */
static const char WEBCAM[] =
    "video/x-raw, format=YUY2, width=1920, height=1080, framerate=5/1;"
    "video/x-raw, format=YUY2, width=1280, height=720, framerate={10/1, 5/1};"
    "video/x-raw, format=YUY2, width=640, height=480, framerate={30/1, 15/1, 5/1};"
    "video/x-h264, width=1280, height=720, framerate=30/1;"
    "image/jpeg, width=1920, height=1080, framerate={30/1, 15/1};"
    "image/jpeg, width=1280, height=720, colorimetry=2:4:5:1, framerate={60/1, 30/1, 10/1};"
    "image/jpeg, width=640, height=480, framerate={120/1, 30/1}";

static void assert_mode(const char *offered, struct mode_wish wish, const char *expected) {
    g_autoptr(GstCaps) offered_caps = gst_caps_from_string(offered);
    g_autoptr(GstCaps) expected_caps = gst_caps_from_string(expected);
    g_autoptr(GstCaps) chosen = modes_choose(offered_caps, &wish);
    assert_non_null(chosen);
    if (!gst_caps_is_equal(chosen, expected_caps)) {
        fail_msg("chose %s, not %s", gst_caps_to_string(chosen), expected);
    }
}

static void mjpeg_beats_slow_raw_video(void **state) {
    (void)state;
    assert_mode(WEBCAM, (struct mode_wish){0}, "image/jpeg,width=1280,height=720,framerate=30/1");
    assert_mode(WEBCAM, (struct mode_wish){1920, 1080, 0},
                "image/jpeg,width=1920,height=1080,framerate=30/1");
}

static void raw_video_wins_where_it_is_fast_enough(void **state) {
    (void)state;
    assert_mode(WEBCAM, (struct mode_wish){640, 480, 0},
                "video/x-raw,format=YUY2,width=640,height=480,framerate=30/1");
    assert_mode(WEBCAM, (struct mode_wish){0, 0, 10},
                "video/x-raw,format=YUY2,width=1280,height=720,framerate=10/1");
}

static void rate_comes_first_unless_a_size_is_given(void **state) {
    (void)state;
    assert_mode(WEBCAM, (struct mode_wish){0, 0, 120},
                "image/jpeg,width=640,height=480,framerate=120/1");
    assert_mode(WEBCAM, (struct mode_wish){1280, 720, 120},
                "image/jpeg,width=1280,height=720,framerate=60/1");
}

static void a_missing_size_or_rate_takes_the_next_one_up(void **state) {
    (void)state;
    assert_mode(WEBCAM, (struct mode_wish){1600, 900, 20},
                "image/jpeg,width=1920,height=1080,framerate=30/1");
}

static void ranges_and_lists_are_narrowed(void **state) {
    (void)state;
    assert_mode("video/x-raw(memory:DMABuf),format=I420,width=1280,height=720,framerate=30/1;"
                "video/x-raw,format={UYVY,NV12},width=[32,4096,2],height=[32,600],"
                "framerate=[1/1,90/1]",
                (struct mode_wish){0},
                "video/x-raw,format=NV12,width=1280,height=600,framerate=30/1");
}

static void unusable_modes_give_none(void **state) {
    (void)state;
    g_autoptr(GstCaps) offered =
        gst_caps_from_string("video/x-bayer,format=rggb,width=640,height=480,framerate=30/1;"
                             "image/jpeg,width=9000,height=480,framerate=30/1; video/mpegts");
    assert_null(modes_choose(offered, &(struct mode_wish){0}));
}

/* Refuses a manual value while its automatic is on, as uvcvideo does. */
struct webcam {
    bool has_white_balance;
    bool automatic_sticks;
    int32_t exposure_mode;
    int32_t exposure;
    int32_t automatic_white_balance;
    int32_t kelvin;
};

static int set_control(struct webcam *webcam, const struct v4l2_control *control) {
    if (control->id == V4L2_CID_EXPOSURE_AUTO && !webcam->automatic_sticks) {
        webcam->exposure_mode = control->value;
    } else if (control->id == V4L2_CID_EXPOSURE_ABSOLUTE &&
               webcam->exposure_mode == V4L2_EXPOSURE_MANUAL) {
        webcam->exposure = control->value;
    } else if (control->id == V4L2_CID_AUTO_WHITE_BALANCE) {
        webcam->automatic_white_balance = control->value;
    } else if (control->id == V4L2_CID_WHITE_BALANCE_TEMPERATURE &&
               !webcam->automatic_white_balance) {
        webcam->kelvin = control->value;
    } else {
        return -1;
    }
    return 0;
}

static int answer(void *device, unsigned long request, void *argument) {
    struct webcam *webcam = device;
    if (request == VIDIOC_S_CTRL) {
        return set_control(webcam, argument);
    }
    struct v4l2_queryctrl *range = argument;
    const bool exposure = range->id == V4L2_CID_EXPOSURE_ABSOLUTE;
    range->minimum = exposure ? 3 : 2000;
    range->maximum = exposure ? 2047 : 6500;
    return exposure || webcam->has_white_balance ? 0 : -1;
}

static const struct webcam fresh_webcam = {
    .has_white_balance = true,
    .exposure_mode = V4L2_EXPOSURE_APERTURE_PRIORITY,
    .automatic_white_balance = 1,
};

static void controls_are_locked_only_when_asked(void **state) {
    (void)state;
    struct webcam webcam = fresh_webcam;
    assert_null(controls_apply(&(struct controls){0}, answer, &webcam));
    assert_int_equal(webcam.exposure_mode, V4L2_EXPOSURE_APERTURE_PRIORITY);
    assert_int_equal(webcam.automatic_white_balance, 1);
    assert_null(controls_apply(&(struct controls){8.3, 4000}, answer, &webcam));
    assert_int_equal(webcam.exposure, 83);
    assert_int_equal(webcam.kelvin, 4000);
}

static void controls_that_fall_short_are_named(void **state) {
    (void)state;
    struct webcam webcam = fresh_webcam;
    webcam.has_white_balance = false;
    g_autofree char *clamped = controls_apply(&(struct controls){500, 4000}, answer, &webcam);
    assert_string_equal(clamped, "`exposure-ms` is locked at 204.7 ms, the nearest that the camera "
                                 "has; the camera has no control for `white-balance`");
    webcam = fresh_webcam;
    webcam.automatic_sticks = true;
    g_autofree char *refused = controls_apply(&(struct controls){10, 0}, answer, &webcam);
    assert_string_equal(refused, "the camera refused to lock `exposure-ms`");
}

static void a_file_is_known_by_its_real_path(void **state) {
    (void)state;
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    struct source *source = source_from_location("/proc/self/exe", NULL);
    assert_non_null(source);
    assert_string_equal(source->identity, program);
    source_unref(source);
}

static void times_rise_whatever_the_stamps_do(void **state) {
    (void)state;
    struct timeline timeline = {0};
    timeline_restart(&timeline, 1000);
    assert_int_equal(timeline_place(&timeline, 70, 10), 1000);
    assert_int_equal(timeline_place(&timeline, 95, 10), 1025);
    assert_int_equal(timeline_place(&timeline, 95, 10), 1035);
    assert_int_equal(timeline_place(&timeline, 5, 10), 1045);
    assert_int_equal(timeline_place(&timeline, TIMELINE_NO_STAMP, 10), 1055);
    timeline_splice(&timeline);
    assert_int_equal(timeline_place(&timeline, 500, 10), 1065);
    timeline_restart(&timeline, 1060);
    assert_int_equal(timeline_place(&timeline, 0, 10), 1066);
}

static void thinning_gives_the_rate_on_average(void **state) {
    (void)state;
    struct timeline timeline = {0};
    int kept = 0;
    for (int64_t frame = 0; frame < 300; frame++) {
        timeline_place(&timeline, frame * PF_SECOND / 30, PF_SECOND / 30);
        kept += timeline_admit(&timeline, PF_SECOND / 24);
    }
    assert_int_equal(kept, 240);
}

int main(void) {
    /* Caps need no elements, and the user's registry is not the test's to write. */
    g_setenv("GST_REGISTRY_DISABLE", "yes", TRUE);
    if (!pf_gst_init(NULL)) {
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mjpeg_beats_slow_raw_video),
        cmocka_unit_test(raw_video_wins_where_it_is_fast_enough),
        cmocka_unit_test(rate_comes_first_unless_a_size_is_given),
        cmocka_unit_test(a_missing_size_or_rate_takes_the_next_one_up),
        cmocka_unit_test(ranges_and_lists_are_narrowed),
        cmocka_unit_test(unusable_modes_give_none),
        cmocka_unit_test(controls_are_locked_only_when_asked),
        cmocka_unit_test(controls_that_fall_short_are_named),
        cmocka_unit_test(a_file_is_known_by_its_real_path),
        cmocka_unit_test(times_rise_whatever_the_stamps_do),
        cmocka_unit_test(thinning_gives_the_rate_on_average),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
