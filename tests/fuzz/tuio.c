/* The TUIO packet reader, and all that follows it. */
#include "sensors/tuio/records.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void require_finite(const float *numbers, size_t count) {
    for (size_t index = 0; index < count; index++) {
        REQUIRE(isfinite(numbers[index]));
    }
}

/* The host would refuse a whole message for one number that is not finite. */
static void require_good_records(const struct sources *sources) {
    static struct sighting seen;
    const struct table table = table_make(pf_xy(1000, 562.5), 50);
    sources_gather(sources, PROFILE_BLOBS, &seen);
    for (uint32_t index = 0; index < seen.count; index++) {
        const struct pf_outline outline = outline_of_blob(&table, &seen.things[index], 1);
        REQUIRE(outline.points_count >= 8 && outline.points_count <= 2 * PF_OUTLINE_VERTICES);
        require_finite(outline.points, outline.points_count);
    }
    sources_gather(sources, PROFILE_OBJECTS, &seen);
    for (uint32_t index = 0; index < seen.count; index++) {
        const struct pf_marker marker = marker_of_object(&table, &seen.things[index]);
        require_finite(marker.corners, 8);
        require_finite(marker.pose, 12);
    }
    sources_gather(sources, PROFILE_CURSORS, &seen);
    struct hand_choice choice = {0};
    struct pf_hand hands[HANDS];
    const uint32_t count = hands_of_cursors(&choice, &seen, hands);
    REQUIRE(count <= seen.count && (count > 0) == (seen.count > 0));
}

static void feed(struct sources *sources, const uint8_t *data, size_t size) {
    uint8_t *exact = malloc(size ? size : 1);
    REQUIRE(exact);
    memcpy(exact, data, size);
    const struct packet_counts before = sources->counts;
    sources_read(sources, (struct sender){.port = 1}, exact, size, 0);
    REQUIRE(sources->counts.malformed == before.malformed ||
            sources->counts.frames == before.frames);
    free(exact);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct sources sources = {.expire_ns = PF_SECOND};
    feed(&sources, data, size);
    /* The input is also taken as several datagrams, with this between them. */
    static const char gap[] = "NEXT";
    for (const uint8_t *end; (end = memmem(data, size, gap, strlen(gap)));) {
        feed(&sources, data, (size_t)(end - data));
        size -= (size_t)(end - data) + strlen(gap);
        data = end + strlen(gap);
    }
    feed(&sources, data, size);
    require_good_records(&sources);

    sources_expire(&sources, 2 * PF_SECOND);
    for (size_t index = 0; index < MOST_SOURCES; index++) {
        REQUIRE(!sources.items[index].is_used);
        for (enum profile profile = 0; profile < PROFILES; profile++) {
            REQUIRE(sources.items[index].channels[profile].count == 0);
        }
    }
    return 0;
}
