#include "records.h"

#include <string.h>

#include "sorting.h"

void record_set_pose(struct pf_marker *record, const struct pf_pose *pose) {
    for (size_t index = 0; index < sizeof record->pose / sizeof *record->pose; index++) {
        record->pose[index] = (float)pose->rows[index / 4][index % 4];
    }
}

struct pf_marker record_of_track(const struct track *track, const struct view *view) {
    struct pf_marker record = {
        .id = track->seen.reading.id,
        .confidence = track->seen.reading.confidence,
        .tracked = !track->is_held,
    };
    const struct quad printed = quad_reorder(&track->steady.shown, 0, view->lens.mirrored);
    for (size_t corner = 0; corner < CORNERS; corner++) {
        const struct pf_vector pixel = view_pixel(view, printed.corners[corner]);
        record.corners[2 * corner] = (float)pixel.x;
        record.corners[2 * corner + 1] = (float)pixel.y;
    }
    record_set_pose(&record, &track->stance.pose);
    return record;
}

static int compare(const void *first, const void *second) {
    const struct pf_marker *a = first;
    const struct pf_marker *b = second;
    const int by_name = strcmp(a->name, b->name);
    if (by_name != 0 || a->id != b->id) {
        return by_name != 0 ? by_name : a->id - b->id;
    }
    return (a->corners[0] > b->corners[0]) - (a->corners[0] < b->corners[0]);
}

void records_sort(struct pf_marker *records, uint32_t count) {
    sort_in_place(records, count, sizeof *records, compare);
}
