/* Reads the TUIO 1.1 messages of one datagram: an OSC bundle, or a plain message. */
#ifndef TUIO_PACKET_H
#define TUIO_PACKET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_THINGS = 256, SOURCE_NAME_BYTES = 128 };

enum profile { PROFILE_BLOBS, PROFILE_OBJECTS, PROFILE_CURSORS, PROFILES };
enum verb { VERB_SOURCE, VERB_ALIVE, VERB_SET, VERB_FSEQ };

/* A blob, object or cursor. What its profile lacks is zero. */
struct thing {
    int32_t session;
    int32_t symbol; /* an object's marker id */
    float x;
    float y;
    float angle; /* radians, clockwise */
    float width;
    float height;
    float area;
};

struct command {
    enum profile profile;
    enum verb verb;
    const char *name;   /* source */
    struct thing thing; /* set */
    int32_t frame;      /* fseq */
    uint32_t alive_count;
    uint32_t alive_excess; /* the ids past MOST_THINGS */
    int32_t alive[MOST_THINGS];
};

enum packet_kind {
    PACKET_TUIO,
    PACKET_FOREIGN, /* OSC messages, none of the three profiles */
    PACKET_MALFORMED,
};

typedef void command_handler(void *context, const struct command *command);

bool packet_is_bundle(const uint8_t *data, size_t bytes);

/* Hands over each command in order; of a malformed packet, none. */
enum packet_kind packet_read(uint8_t *data, size_t bytes, command_handler *handle, void *context);

#endif
