/*
 * The marker tracker beside AprilTag and OpenCV's ArUco: one thread's CPU time for detection and
 * pose, and what each finds. All get the same scenes, printed in the family that they read.
 *
 *     markers [SCENES [FIRST-SEED]]
 */
#include "markers_peers.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/verdicts.h"
#include "tests/unit/marker_score.h"

#include <playfield/kit/host.h>

#include <stdio.h>
#include <stdlib.h>

enum { OURS = -1, MOST_SCENES = 200, MOVING_FRAMES = 150, FAMILIES = 4 };
enum { CROWD_COLUMNS = 25, CROWD_ROWS = 16, CROWD_FRAMES = 30, CROWD_WIDTH_PX = 24 };

static const char *const families[FAMILIES] = {"aruco-4x4-50", "apriltag-36h11", "3x3",
                                               "4x4-bch-13-5-5"};

static const struct entrant {
    const char *name;
    size_t family;
    int peer; /* enum peer_kind, or OURS */
} entrants[] = {
    {"OpenCV ArUco, subpixel", 0, PEER_ARUCO},  {"ours, aruco-4x4-50", 0, OURS},
    {"AprilTag, decimate 1", 1, PEER_APRILTAG}, {"AprilTag, decimate 2", 1, PEER_APRILTAG_HALVED},
    {"ours, apriltag-36h11", 1, OURS},          {"ours, 3x3", 2, OURS},
    {"ours, 4x4-bch-13-5-5", 3, OURS},
};

enum { ARUCO, OURS_ON_ARUCO };
enum { ENTRANTS = PF_COUNT(entrants), LARGE = CONDITION_COUNT, TRIALS };

struct result {
    struct score score;
    double ms[MOST_SCENES];
};

static struct result results[ENTRANTS][TRIALS];
static struct marker_peer *peers[ENTRANTS];
static struct tracker *trackers[ENTRANTS];
static struct pf_marker markers[MOST_MARKERS];

/* Each sees a picture once: a second time, the processor would have learnt its branches. */
static void enter(size_t entrant, const struct scene *scene, struct pf_gray picture,
                  struct result *result, size_t index) {
    if (entrants[entrant].peer == OURS && !trackers[entrant]) {
        trackers[entrant] = scene_tracker_create(scene, false, best_kernels());
    } else if (entrants[entrant].peer != OURS && !peers[entrant]) {
        peers[entrant] = marker_peer_create((enum peer_kind)entrants[entrant].peer);
    }
    const double start_ms = cpu_ms();
    const uint32_t count = peers[entrant] ? marker_peer_find(peers[entrant], picture, &scene->lens,
                                                             SCENE_WIDTH_MM, markers, MOST_MARKERS)
                                          : scene_track(trackers[entrant], scene, 0, markers);
    result->ms[index] = cpu_ms() - start_ms;
    score_add(&result->score, scene, markers, count);
}

static void run_trial(size_t trial, size_t index, uint64_t seed) {
    for (size_t family = 0; family < FAMILIES; family++) {
        struct scene scene;
        scene_init(&scene, families[family], trial == LARGE ? 1080 : 720,
                   trial == LARGE ? PLAIN : (enum condition)trial, seed);
        const struct pf_gray picture = scene_render(&scene);
        for (size_t entrant = 0; entrant < ENTRANTS; entrant++) {
            if (entrants[entrant].family == family) {
                enter(entrant, &scene, picture, &results[entrant][trial], index);
            }
        }
        scene_finish(&scene);
    }
}

static void print_table(size_t scenes) {
    printf("\nmarkers, each frame by itself: median ms and errors; then %% found of %zu\n",
           scenes * SCENE_MARKERS);
    printf("  %-24s%8s%8s%8s%8s", "", "720p", "1080p", "px", "degrees");
    for (size_t condition = 0; condition < CONDITION_COUNT; condition++) {
        printf("%9s", condition_names[condition]);
    }
    printf("%7s\n", "wrong");
    for (size_t entrant = 0; entrant < ENTRANTS; entrant++) {
        struct result *own = results[entrant];
        struct score *plain = &own[PLAIN].score;
        printf("  %-24s%8.3f%8.3f%8.3f%8.3f", entrants[entrant].name, median(own[PLAIN].ms, scenes),
               median(own[LARGE].ms, scenes),
               median(plain->corner_px, (size_t)CORNERS * plain->found),
               median(plain->rotation_degrees, plain->found));
        uint32_t wrong = own[LARGE].score.wrong;
        for (size_t condition = 0; condition < CONDITION_COUNT; condition++) {
            printf("%9.1f", 100.0 * own[condition].score.found / own[condition].score.shown);
            wrong += own[condition].score.wrong;
        }
        printf("%7u\n", wrong);
    }
}

/* Every marker circles at up to five pixels a frame, and spins. */
static void run_moving(uint64_t seed) {
    static struct score score;
    struct scene scene;
    scene_init(&scene, families[0], 720, PLAIN, seed);
    struct tracker *tracker = scene_tracker_create(&scene, true, best_kernels());
    const struct pf_pose spin = pf_pose_turn((struct pf_vector3){0, 0, 0.02});
    double ours_ms = 0;
    double peer_ms = 0;
    for (int frame = 0; frame < MOVING_FRAMES; frame++) {
        for (uint32_t index = 0; index < SCENE_MARKERS; index++) {
            struct pf_pose *pose = &scene.markers[index].pose;
            const struct pf_vector step = pf_polar(frame * 0.15 + index, 0.005 * pose->rows[2][3]);
            *pose = pf_pose_chain(&spin, pose);
            pose->rows[0][3] += step.x;
            pose->rows[1][3] += step.y;
        }
        const struct pf_gray picture = scene_render(&scene);
        const double start_ms = cpu_ms();
        const uint32_t count = scene_track(tracker, &scene, frame, markers);
        ours_ms += cpu_ms() - start_ms;
        score_add(&score, &scene, markers, count);
        peer_ms -= cpu_ms();
        marker_peer_find(peers[ARUCO], picture, &scene.lens, SCENE_WIDTH_MM, markers, MOST_MARKERS);
        peer_ms += cpu_ms();
    }
    printf("  tracking seven moving markers, mean ms: ours %.3f, ArUco %.2f (%.0f times); %u of %u "
           "found, %u wrong\n",
           ours_ms / MOVING_FRAMES, peer_ms / MOVING_FRAMES, peer_ms / ours_ms, score.found,
           score.shown, score.wrong);
    scene_tracker_destroy(tracker);
    scene_finish(&scene);
}

/* Noise, and checkerboards of these cell sizes. */
static void run_hostile(void) {
    static const uint32_t cells[] = {0, 1, 2, 4, 8, 16};
    struct scene scene;
    scene_init(&scene, families[0], 720, PLAIN, 0);
    printf("  ours on noise, and checkerboards of 1 to 16 px, ms:");
    for (size_t kind = 0; kind < PF_COUNT(cells); kind++) {
        for (uint32_t at = 0; at < scene.lens.width * scene.lens.height; at++) {
            const uint32_t cell = cells[kind];
            const uint32_t square =
                cell ? at % scene.lens.width / cell + at / scene.lens.width / cell : 0;
            scene.pixels[at] =
                cell ? (uint8_t)(square % 2 * 255) : (uint8_t)pf_random_bits(&scene.random);
        }
        scene_track(trackers[OURS_ON_ARUCO], &scene, 0, markers);
        const double start_ms = cpu_ms();
        scene_track(trackers[OURS_ON_ARUCO], &scene, 0, markers);
        printf(" %.1f", cpu_ms() - start_ms);
    }
    printf("\n");
    scene_finish(&scene);
}

struct crowd {
    struct scene scene;
    uint32_t count;
};

/* A marker in one of each `spacing` places, on a bare table, so that little else costs time. */
static void crowd_init(struct crowd *crowd, uint32_t spacing) {
    struct scene *scene = &crowd->scene;
    scene_init(scene, "apriltag-36h11", 720, PLAIN, 0);
    scene->count = 0;
    crowd->count = 0;
    for (uint32_t at = 0; at < scene->lens.width * scene->lens.height; at++) {
        scene->clutter[at] = 140;
    }
    for (uint32_t place = 0; place < CROWD_COLUMNS * CROWD_ROWS; place += spacing) {
        const uint32_t row = place / CROWD_COLUMNS;
        const struct pf_vector pixel = {40 + 50.0 * (place % CROWD_COLUMNS), 30 + 44.0 * row};
        const double spin = pf_random_between(&scene->random, -0.15F, 0.15F);
        const struct scene_marker marker = {
            place, -1, scene_pose(scene, pixel, CROWD_WIDTH_PX, spin, 0.3, place)};
        scene_draw_marker(scene, &marker, scene->clutter);
        crowd->count++;
    }
    scene_render(scene);
}

/* The two take turns, so that both meet the machine in the same state. */
static bool time_crowds(struct crowd crowds[2], bool follows, const char *what) {
    struct tracker *own[2];
    double ms[2][CROWD_FRAMES];
    bool found_all = true;
    for (size_t which = 0; which < 2; which++) {
        own[which] = scene_tracker_create(&crowds[which].scene, follows, best_kernels());
    }
    for (int frame = 0; frame < CROWD_FRAMES; frame++) {
        for (size_t which = 0; which < 2; which++) {
            scene_expose(&crowds[which].scene);
            const double start_ms = cpu_ms();
            const uint32_t count = scene_track(own[which], &crowds[which].scene, frame, markers);
            ms[which][frame] = cpu_ms() - start_ms;
            found_all &= count == crowds[which].count;
        }
    }
    scene_tracker_destroy(own[0]);
    scene_tracker_destroy(own[1]);
    if (found_all) {
        row_tenfold(what, median_of(ms[1], CROWD_FRAMES), median_of(ms[0], CROWD_FRAMES));
    } else {
        fprintf(stderr, "%s: some were missed, so this measured the wrong work\n", what);
    }
    return found_all;
}

static bool run_crowds(void) {
    struct crowd crowds[2];
    crowd_init(&crowds[0], 10);
    crowd_init(&crowds[1], 1);
    const bool measured = time_crowds(crowds, false, "400 markers, each frame by itself") &&
                          time_crowds(crowds, true, "400 markers, tracked");
    scene_finish(&crowds[0].scene);
    scene_finish(&crowds[1].scene);
    return measured;
}

int main(int count, char **arguments) {
    const size_t scenes =
        (size_t)pf_clamp(count > 1 ? strtod(arguments[1], NULL) : 20, 1, MOST_SCENES);
    const uint64_t first_seed = count > 2 ? strtoull(arguments[2], NULL, 10) : 1000;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        for (size_t index = 0; index < scenes; index++) {
            run_trial(trial, index, first_seed + trial * MOST_SCENES + index);
        }
    }
    print_table(scenes);
    row_faster("markers, 720p, each frame by itself",
               median_of(results[OURS_ON_ARUCO][PLAIN].ms, scenes), "OpenCV ArUco",
               median_of(results[ARUCO][PLAIN].ms, scenes), 20);
    run_moving(first_seed);
    run_hostile();
    return run_crowds() ? EXIT_SUCCESS : EXIT_FAILURE;
}
