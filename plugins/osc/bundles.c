#include "bundles.h"

#include <lo/lo.h>

#include <stdio.h>

/* What an Ethernet frame holds after the headers of IPv6 and UDP. */
enum { BUNDLE_BYTES = 1452, ELEMENT_HEAD_BYTES = 4, FSEQ_BYTES = 32, SOURCE_BYTES = 128 };

static const char *const paths[PROFILES] = {
    [PROFILE_BLOBS] = "/tuio/2Dblb",
    [PROFILE_OBJECTS] = "/tuio/2Dobj",
    [PROFILE_CURSORS] = "/tuio/2Dcur",
};

/* These return NULL if memory is short. */
static lo_message begin_message(const char *verb) {
    lo_message message = lo_message_new();
    if (message) {
        lo_message_add_string(message, verb);
    }
    return message;
}

static lo_message source_message(const struct outlet *outlet) {
    char address[HOST_NAME_BYTES];
    outlet_own_address(outlet, address);
    char source[SOURCE_BYTES];
    snprintf(source, sizeof source, "playfield-%s@%s", outlet->host->name, address);
    lo_message message = begin_message("source");
    if (message) {
        lo_message_add_string(message, source);
    }
    return message;
}

static lo_message alive_message(const struct things *things) {
    lo_message message = begin_message("alive");
    for (uint32_t index = 0; message && index < things->count; index++) {
        lo_message_add_int32(message, things->items[index].session);
    }
    return message;
}

static lo_message fseq_message(int32_t frame) {
    lo_message message = begin_message("fseq");
    if (message) {
        lo_message_add_int32(message, frame);
    }
    return message;
}

/* By the letters of the specification. */
static double value_of(const struct thing *thing, char letter) {
    switch (letter) {
    case 'x':
        return thing->place.x;
    case 'y':
        return thing->place.y;
    case 'a':
        return thing->angle;
    case 'w':
        return thing->size.x;
    case 'h':
        return thing->size.y;
    case 'f':
        return thing->area;
    case 'X':
        return thing->velocity.x;
    case 'Y':
        return thing->velocity.y;
    case 'A':
        return thing->spin;
    case 'm':
        return thing->acceleration;
    default:
        return thing->spin_acceleration;
    }
}

static lo_message set_message(enum profile profile, const struct thing *thing) {
    static const char *const letters[PROFILES] = {
        [PROFILE_BLOBS] = "xyawhfXYAmr",
        [PROFILE_OBJECTS] = "xyaXYAmr",
        [PROFILE_CURSORS] = "xyXYm",
    };
    lo_message message = begin_message("set");
    if (!message) {
        return NULL;
    }
    lo_message_add_int32(message, thing->session);
    if (profile == PROFILE_OBJECTS) {
        lo_message_add_int32(message, thing->key);
    }
    for (const char *letter = letters[profile]; *letter; letter++) {
        lo_message_add_float(message, (float)value_of(thing, *letter));
    }
    return message;
}

/* Takes the message over, also if it would make the bundle larger than `most_bytes`. */
static bool add(lo_bundle bundle, const char *path, lo_message message, size_t most_bytes) {
    if (!message) {
        return false;
    }
    const size_t bytes =
        lo_bundle_length(bundle) + ELEMENT_HEAD_BYTES + lo_message_length(message, path);
    if (bytes > most_bytes) {
        lo_message_free(message);
        return false;
    }
    return lo_bundle_add_message(bundle, path, message) == 0;
}

/* Returns how many things, from `first` on, it had room for. */
static uint32_t send_bundle(struct outlet *outlet, enum profile profile,
                            const struct things *things, uint32_t first, int32_t frame) {
    lo_bundle bundle = lo_bundle_new(LO_TT_IMMEDIATE);
    if (!bundle) {
        return 0;
    }
    const char *path = paths[profile];
    const size_t room = BUNDLE_BYTES - FSEQ_BYTES;
    add(bundle, path, source_message(outlet), room);
    add(bundle, path, alive_message(things), room);
    uint32_t next = first;
    while (next < things->count &&
           add(bundle, path, set_message(profile, &things->items[next]), room)) {
        next++;
    }
    add(bundle, path, fseq_message(frame), BUNDLE_BYTES);
    _Alignas(8) uint8_t datagram[BUNDLE_BYTES];
    size_t bytes = 0;
    if (lo_bundle_serialise(bundle, datagram, &bytes)) {
        outlet_send(outlet, datagram, bytes);
    }
    lo_bundle_free_recursive(bundle);
    return next - first;
}

void bundles_send(struct outlet *outlet, enum profile profile, const struct things *things,
                  int32_t frame) {
    uint32_t first = 0;
    uint32_t count = 0;
    do {
        count = send_bundle(outlet, profile, things, first, frame);
        first += count;
    } while (count > 0 && first < things->count);
}
