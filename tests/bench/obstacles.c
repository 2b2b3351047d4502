/*
 * The CPU time that the detector and OpenCV take over the same 720p frames of 20 objects. Ours is
 * all the work from a frame to its records. The scene is one that a fixed threshold can read.
 * Then ours alone, on 20 and on 200 objects.
 */
#include "obstacles_opencv.h"
#include "sensors/obstacles/detector.h"
#include "sensors/simulator/imaging.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/verdicts.h"

#include <playfield/kit/video.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    HEADER_BYTES = 64,
    COLUMNS = 5,
    ROWS = 4,
    OBJECTS = COLUMNS * ROWS,
    EMPTY_FRAMES = 10,
    FRAMES = 600,
    PEER_LEVEL = 44,
    LIGHT_PERIOD_FRAMES = 120,
    /* The simulator's table holds too few objects for a crowd, so that is four tables. */
    QUARTERS = 4,
    CROWD_COLUMNS = 10,
    CROWD_ROWS = 5,
    CROWD_FRAMES = 200,
};

struct scenario {
    const char *name;
    int32_t moving;    /* objects */
    float light_swing; /* as a fraction, each way */
};

static const struct scenario SCENARIOS[] = {
    {"20 still", 0, 0},
    {"5 of 20 moving", 5, 0},
    {"20 moving", OBJECTS, 0},
    {"20 moving, light swinging 15%", OBJECTS, 0.15F},
};

struct bench {
    struct pf_video *frame;
    struct table table;
    struct imaging imaging;
    struct detector *detector;
    struct peer *peer;
    double ours_ms[FRAMES];
    double peer_ms[FRAMES];
};

static void arrange(struct table *table, const struct scenario *scenario, int32_t frame) {
    static const enum prop_kind kinds[] = {PROP_MUG, PROP_PHONE, PROP_KEYS, PROP_HORSESHOE};
    for (int32_t i = 0; i < OBJECTS; i++) {
        const int32_t column = i % COLUMNS;
        const int32_t row = i / COLUMNS;
        const float phase = (float)i + (i < scenario->moving ? 0.25F * (float)frame : 0);
        const float x_mm = ((float)column + 0.5F) * table->width_mm / COLUMNS + 9 * cosf(phase);
        const float y_mm = ((float)row + 0.5F) * table->height_mm / ROWS + 6 * sinf(phase);
        table->objects[i].present = false;
        table_add(table, kinds[i % 4], x_mm, y_mm, 10 * sinf(phase / 3));
    }
}

static void expose(struct bench *bench, float gain) {
    uint8_t *pixels = pf_video_writable_row(bench->frame, 0, 0);
    imaging_expose(&bench->imaging, &bench->table, pixels, WIDTH);
    for (size_t i = 0; gain != 1 && i < (size_t)WIDTH * HEIGHT; i++) {
        const float level = gain * (float)pixels[i];
        pixels[i] = level < UINT8_MAX ? (uint8_t)level : UINT8_MAX;
    }
}

static bool time_ours(struct bench *bench, int32_t frame) {
    const double start_ms = cpu_ms();
    const uint32_t count = detector_process(bench->detector, bench->frame).count;
    bench->ours_ms[frame] = cpu_ms() - start_ms;
    return count == OBJECTS;
}

static bool time_peer(struct bench *bench, int32_t frame) {
    uint8_t *pixels = pf_video_writable_row(bench->frame, 0, 0);
    const double start_ms = cpu_ms();
    const size_t count = peer_process(bench->peer, pixels, WIDTH, HEIGHT, PEER_LEVEL);
    bench->peer_ms[frame] = cpu_ms() - start_ms;
    return count == OBJECTS;
}

static bool measure(struct bench *bench, const struct scenario *scenario) {
    for (int32_t frame = 0; frame < EMPTY_FRAMES; frame++) {
        expose(bench, 1);
        detector_process(bench->detector, bench->frame);
    }
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        const float swing = sinf(2 * (float)M_PI * (float)frame / LIGHT_PERIOD_FRAMES);
        arrange(&bench->table, scenario, frame);
        expose(bench, 1 + scenario->light_swing * swing);
        /* They take turns to go first, and so to find the frame in the cache. */
        const bool found = frame % 2 == 0 ? time_ours(bench, frame) && time_peer(bench, frame)
                                          : time_peer(bench, frame) && time_ours(bench, frame);
        if (!found) {
            fprintf(stderr, "obstacles, %s: one side did not find %d objects in frame %d\n",
                    scenario->name, OBJECTS, frame);
            return false;
        }
    }
    return true;
}

struct summary {
    double median_ms;
    double mean_ms;
};

static struct summary summarise(double *times_ms) {
    double total_ms = 0;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        total_ms += times_ms[frame];
    }
    return (struct summary){median_of(times_ms, FRAMES), total_ms / FRAMES};
}

static void print_line(struct bench *bench, const struct scenario *scenario) {
    const struct summary ours = summarise(bench->ours_ms);
    const struct summary peer = summarise(bench->peer_ms);
    printf("  %-30s %6.3f / %5.3f   %6.3f / %5.3f   %5.2f / %4.2f\n", scenario->name,
           ours.median_ms, ours.mean_ms, peer.median_ms, peer.mean_ms,
           ours.median_ms / peer.median_ms, ours.mean_ms / peer.mean_ms);
    /* The mean counts the frames in which the light is followed, which a median may pass over. */
    char what[80];
    snprintf(what, sizeof what, "obstacles, 720p, %s, mean", scenario->name);
    row_faster(what, ours.mean_ms, "OpenCV", peer.mean_ms, 2);
}

static struct detector *make_detector(const struct pf_video *frame, float width_mm,
                                      float height_mm) {
    const struct detector_settings settings = {
        .kernels = kernels_fastest(),
        .min_area_mm2 = 120,
        .table_width_mm = width_mm,
        .table_height_mm = height_mm,
    };
    return detector_create(&settings, frame);
}

static bool run(struct pf_video *frame, const struct scenario *scenario) {
    /* A table large enough for twenty everyday objects to move without touching. */
    struct bench bench = {.frame = frame, .table = {.width_mm = 1600, .height_mm = 900}};
    const struct imaging_settings imaging = {
        .width = WIDTH,
        .height = HEIGHT,
        .hot_spot = 0.3F,
        .noise_levels = 2,
    };
    bench.detector = make_detector(frame, bench.table.width_mm, bench.table.height_mm);
    bench.peer = peer_create();
    const bool measured =
        imaging_init(&bench.imaging, &imaging) && bench.detector && measure(&bench, scenario);
    if (measured) {
        print_line(&bench, scenario);
    }
    imaging_finish(&bench.imaging);
    peer_destroy(bench.peer);
    detector_destroy(bench.detector);
    return measured;
}

/* Mugs and phones, all moving, in one of each `spacing` places; or with 0, in none. */
static void expose_crowd(struct bench *bench, int32_t spacing, int32_t frame) {
    struct table *table = &bench->table;
    memset(table->objects, 0, sizeof table->objects);
    for (int32_t i = 0; spacing > 0 && i < CROWD_COLUMNS * CROWD_ROWS; i += spacing) {
        const int32_t row = i / CROWD_COLUMNS;
        const float column = (float)((i + row) % CROWD_COLUMNS);
        const float phase = (float)i + 0.25F * (float)frame;
        table_add(table, i / spacing % 2 ? PROP_PHONE : PROP_MUG,
                  (column + 0.5F) * table->width_mm / CROWD_COLUMNS + 9 * cosf(phase),
                  ((float)row + 0.5F) * table->height_mm / CROWD_ROWS + 6 * sinf(phase),
                  10 * sinf(phase / 3));
    }
    for (uint32_t quarter = 0; quarter < QUARTERS; quarter++) {
        uint8_t *top = pf_video_writable_row(bench->frame, 0, quarter / 2 * HEIGHT / 2);
        imaging_expose(&bench->imaging, table, top + quarter % 2 * WIDTH / 2, WIDTH);
    }
}

static bool time_crowd(struct bench *bench, int32_t spacing, int32_t frame) {
    const uint32_t objects = (uint32_t)(QUARTERS * CROWD_COLUMNS * CROWD_ROWS / spacing);
    expose_crowd(bench, frame < 0 ? 0 : spacing, frame);
    const double start_ms = cpu_ms();
    const uint32_t count = detector_process(bench->detector, bench->frame).count;
    bench->ours_ms[max_int(frame, 0)] = cpu_ms() - start_ms;
    if (frame >= 0 && count != objects) {
        fprintf(stderr, "obstacles: found %u of %u objects in frame %d\n", count, objects, frame);
        return false;
    }
    return true;
}

/* The two take turns, so that both meet the machine in the same state. */
static bool run_crowds(struct pf_video *frame) {
    const struct imaging_settings imaging = {
        .width = WIDTH / 2, .height = HEIGHT / 2, .noise_levels = 2};
    const struct table table = {.width_mm = 2080, .height_mm = 1170};
    struct bench crowds[2] = {{frame, table}, {frame, table}};
    bool measured = true;
    for (struct bench *crowd = crowds; crowd < crowds + 2; crowd++) {
        crowd->detector = make_detector(frame, 2 * table.width_mm, 2 * table.height_mm);
        measured &= imaging_init(&crowd->imaging, &imaging) && crowd->detector;
    }
    for (int32_t at = -EMPTY_FRAMES; measured && at < CROWD_FRAMES; at++) {
        measured = time_crowd(&crowds[0], 10, at) && time_crowd(&crowds[1], 1, at);
    }
    if (measured) {
        row_tenfold("obstacles, 200 moving objects", median_of(crowds[1].ours_ms, CROWD_FRAMES),
                    median_of(crowds[0].ours_ms, CROWD_FRAMES));
    }
    for (struct bench *crowd = crowds; crowd < crowds + 2; crowd++) {
        imaging_finish(&crowd->imaging);
        detector_destroy(crowd->detector);
    }
    return measured;
}

int main(void) {
    struct pf_video *frame = aligned_alloc(HEADER_BYTES, HEADER_BYTES + (size_t)WIDTH * HEIGHT);
    if (!frame) {
        return EXIT_FAILURE;
    }
    *frame = (struct pf_video){
        .size = sizeof *frame,
        .format = PF_VIDEO_GRAY8,
        .width = WIDTH,
        .height = HEIGHT,
        .planes = {{HEADER_BYTES, WIDTH}},
    };
    printf("obstacles at 720p with %s kernels: CPU ms a frame, median / mean of %d\n",
           kernels_fastest()->name, FRAMES);
    printf("  %-30s %14s   %14s   %12s\n", "objects", "ours", "OpenCV", "ratio");
    bool measured = true;
    for (size_t i = 0; measured && i < sizeof SCENARIOS / sizeof SCENARIOS[0]; i++) {
        measured = run(frame, &SCENARIOS[i]);
    }
    measured = measured && run_crowds(frame);
    free(frame);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
