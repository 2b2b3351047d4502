/*
 * The tracker at 720p, beside OpenCV and beside merely reading the frame. The peer always gets the
 * scene as RGBx, so it pays for no conversion. Tracking and reading take turns, on frames that
 * neither has lately seen, so both find the caches filled by the other.
 */
#include "cpu_time.h"
#include "hands_opencv.h"
#include "tests/unit/hands_scene.h"
#include "verdicts.h"

#include <playfield/kit/host.h>
#include <playfield/kit/video.h>

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 8, RUNS = 2000, PEER_RUNS = 100 };

static volatile double sink;

static void film(struct scene *scenes, enum pf_video_format format, bool has_hands) {
    for (size_t i = 0; i < FRAMES; i++) {
        scenes[i] = scene_create(format, PF_VIDEO_LIMITED_RANGE, WIDTH, HEIGHT);
        scenes[i].noise_levels = 4;
        scenes[i].random.state = i;
        scenes[i].things[0] = poster(250, 200, 200, 260, GLOVE_RED);
        const struct pf_vector swing = pf_polar(2 * M_PI * (double)i / FRAMES, 25);
        if (has_hands) {
            scenes[i].things[1] = disc(520 + swing.x, 420 + swing.y, 36, GLOVE_RED);
            scenes[i].things[2] = disc(860 - swing.x, 380 + swing.y, 36, GLOVE_GREEN);
        }
        scene_paint(&scenes[i]);
    }
}

/* One byte of each cache line, which is the least that brings in the whole frame. */
static double read_all(const struct scene *scene) {
    const uint8_t *bytes = (const uint8_t *)scene->frame;
    const size_t count = scene_frame_bytes(scene);
    uint32_t sum = 0;
    for (size_t at = 0; at < count; at += 64) {
        sum += bytes[at];
    }
    return sum;
}

static double time_peer(struct scene *scenes) {
    double times_ms[PEER_RUNS];
    for (size_t run = 0; run < PEER_RUNS; run++) {
        struct pf_video *frame = scenes[run % FRAMES].frame;
        const double start_ms = cpu_ms();
        sink = peer_process(pf_video_writable_row(frame, 0, 0), WIDTH, HEIGHT,
                            (int)frame->planes[0].stride);
        times_ms[run] = cpu_ms() - start_ms;
    }
    return median_of(times_ms, PEER_RUNS);
}

struct timing {
    double ours_ms;
    double reading_ms;
    uint32_t seen; /* hands, in the last frame */
};

static struct timing time_ours(const struct scene *scenes) {
    struct tracker *tracker = scenes[0].tracker;
    double ours_ms[RUNS];
    double reading_ms[RUNS];
    for (int64_t run = 0; run < RUNS; run++) {
        const double start_ms = cpu_ms();
        tracker_process(tracker, scenes[run % FRAMES].frame, run * PF_SECOND / SCENE_FPS);
        const double middle_ms = cpu_ms();
        sink = read_all(&scenes[(run + FRAMES / 2) % FRAMES]);
        reading_ms[run] = cpu_ms() - middle_ms;
        ours_ms[run] = middle_ms - start_ms;
    }
    return (struct timing){median_of(ours_ms, RUNS), median_of(reading_ms, RUNS),
                           tracker->hands[0].seen + tracker->hands[1].seen};
}

static bool run(uint32_t hands) {
    static const struct {
        const char *name;
        enum pf_video_format format;
    } FORMATS[] = {{"RGBx", PF_VIDEO_RGBX}, {"YUY2", PF_VIDEO_YUY2}, {"I420", PF_VIDEO_I420}};
    double peer_ms = 0;
    for (size_t i = 0; i < PF_COUNT(FORMATS); i++) {
        struct scene scenes[FRAMES];
        film(scenes, FORMATS[i].format, hands > 0);
        peer_ms = i == 0 ? time_peer(scenes) : peer_ms;
        const struct timing timing = time_ours(scenes);
        for (size_t frame = 0; frame < FRAMES; frame++) {
            scene_destroy(&scenes[frame]);
        }
        if (timing.seen != hands) {
            fprintf(stderr, "%u hands are in view, so this measured the wrong work\n", hands);
            return false;
        }
        printf("%-6s  %5u  %5.3f  %6.3f  %11.3f  %7.3f  %12.1f\n", FORMATS[i].name, hands,
               timing.ours_ms, peer_ms, timing.ours_ms / peer_ms, timing.reading_ms,
               timing.ours_ms / timing.reading_ms);
        if (hands > 0) {
            char what[32];
            snprintf(what, sizeof what, "hands, 720p %s", FORMATS[i].name);
            row_within(what, timing.ours_ms, "reading the frame", timing.reading_ms, 2);
        }
    }
    return true;
}

int main(void) {
    printf("hands at 720p: median CPU ms a frame\n"
           "format  hands   ours  OpenCV  ours/OpenCV  reading  ours/reading\n");
    return run(0) && run(HAND_COUNT) ? EXIT_SUCCESS : EXIT_FAILURE;
}
