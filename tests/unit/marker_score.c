#include "tests/unit/marker_score.h"

#include <stdlib.h>

#include "sensors/markers/records.h"

/* Farther off than this, a corner belongs to something else. */
static const double same_place_px = 10;

static double scene_width(const void *user, const struct reading *reading) {
    (void)user;
    (void)reading;
    return SCENE_WIDTH_MM;
}

struct tracker *scene_tracker_create(const struct scene *scene, bool follows,
                                     const struct kernels *kernels) {
    struct tracker *tracker = calloc(1, sizeof *tracker);
    struct detector *detector =
        detector_create(&(struct sought){scene->family, scene->ratio}, kernels);
    if (!tracker || !detector) {
        abort();
    }
    tracker->settings = (struct tracker_settings){follows, PF_SECOND / 2, scene_width};
    tracker->detector = detector;
    return tracker;
}

void scene_tracker_destroy(struct tracker *tracker) {
    detector_destroy(tracker->detector);
    free(tracker);
}

uint32_t scene_track(struct tracker *tracker, const struct scene *scene, int64_t frame,
                     struct pf_marker *markers) {
    const struct pf_lens *lens = &scene->lens;
    const struct view view =
        view_of((struct pf_gray){scene->pixels, lens->width, lens->width, lens->height}, lens);
    if (!tracker_step(tracker, &view, frame * PF_SECOND / 30)) {
        abort();
    }
    for (uint32_t index = 0; index < tracker->count; index++) {
        markers[index] = record_of_track(&tracker->tracks[index], &view);
    }
    return tracker->count;
}

struct pf_pose pose_of(const struct pf_marker *marker) {
    struct pf_pose pose;
    for (size_t index = 0; index < 12; index++) {
        pose.rows[index / 4][index % 4] = marker->pose[index];
    }
    return pose;
}

static bool matches(const struct scene *scene, const struct scene_marker *truth,
                    const struct pf_marker *marker, double misses_px[CORNERS]) {
    bool is_near = marker->id == (int32_t)truth->id;
    for (size_t corner = 0; corner < CORNERS; corner++) {
        const struct pf_vector found = {marker->corners[2 * corner],
                                        marker->corners[2 * corner + 1]};
        misses_px[corner] = pf_distance(found, scene_corner(scene, &truth->pose, corner));
        is_near &= misses_px[corner] < same_place_px;
    }
    return is_near;
}

void score_add(struct score *score, const struct scene *scene, const struct pf_marker *markers,
               uint32_t count) {
    bool claimed[SCENE_MARKERS] = {false};
    score->shown += scene->count;
    for (uint32_t index = 0; index < count && score->found < MOST_SCORED; index++) {
        double *misses_px = score->corner_px + (size_t)CORNERS * score->found;
        uint32_t truth = 0;
        while (truth < scene->count && (claimed[truth] || !matches(scene, &scene->markers[truth],
                                                                   &markers[index], misses_px))) {
            truth++;
        }
        if (truth == scene->count) {
            score->wrong++;
            continue;
        }
        const struct pf_pose pose = pose_of(&markers[index]);
        claimed[truth] = true;
        score->rotation_degrees[score->found++] =
            pf_pose_angle(&pose, &scene->markers[truth].pose) * 180 / PF_PI;
    }
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return count > 0 ? values[count / 2] : 0;
}
