#include "report.h"

#include "games/racer/track/track.h"

#include <stdio.h>

static void list(const struct pf_mistakes *mistakes, const char *kind) {
    for (uint32_t index = 0; index < mistakes->count; index++) {
        printf("  %s: %s\n", kind, mistakes->kept[index].text);
    }
    if (mistakes->has_more) {
        puts("  and more");
    }
}

void report_race(struct pf_map *map, const char *path) {
    const struct track_wishes wishes = {.table_size = {16, 9}, .plate_sides = 1};
    struct pf_mistakes mistakes = {0};
    struct pf_mistakes doubts = {0};
    struct track *track = track_create(map, &wishes, &mistakes, &doubts);
    if (track) {
        printf("%s can be raced: %u nodes, a lap of %.0f pixels, vehicles %.0f pixels long; "
               "a 16:9 table shows %s\n",
               path, track->gate_count, track->length_mm / track->scale, VEHICLE_MM / track->scale,
               track->is_whole ? "it whole" : "a part at a time");
    } else {
        printf("%s cannot be raced:\n", path);
    }
    list(&mistakes, "mistake");
    list(&doubts, "warning");
    track_destroy(track);
}
