/* What each tracker has on the table, kept by TUIO's rules for frames. Its size is fixed. */
#ifndef TUIO_SOURCES_H
#define TUIO_SOURCES_H

#include "packet.h"

enum { MOST_SOURCES = 16 };

/* Where a datagram came from. */
struct sender {
    uint8_t address[16];
    uint16_t port;
};

/* A frame whose `fseq` has not come yet. */
struct draft {
    bool is_open;
    bool has_alive;
    int64_t heard_ns;
    uint32_t alive_count;
    uint32_t set_count;
    int32_t alive[MOST_THINGS];
    struct thing sets[MOST_THINGS];
};

struct living {
    struct thing thing;
    bool is_placed; /* false from its first `alive` until its first `set` */
};

/* One profile of one source. */
struct channel {
    bool is_live;
    int64_t committed_ns;
    int32_t frame;
    uint32_t count;
    struct living things[MOST_THINGS];
    struct draft draft;
};

struct source {
    bool is_used;
    bool takes_plain; /* plain messages from its address are its own */
    int64_t heard_ns;
    struct sender sender;
    char name[SOURCE_NAME_BYTES];
    struct channel channels[PROFILES];
};

struct packet_counts {
    uint64_t frames;    /* committed */
    uint64_t late;      /* frames */
    uint64_t malformed; /* packets */
    uint64_t foreign;   /* packets */
    uint64_t excess;    /* ids and messages past the limits */
};

/* All zero but for `expire_ns` is empty. */
struct sources {
    int64_t expire_ns;
    struct packet_counts counts;
    bool has_changed[PROFILES]; /* for the reader to clear */
    struct source items[MOST_SOURCES];
};

/* The things of one profile, from all sources. */
struct sighting {
    uint32_t count;
    uint32_t ids[MOST_THINGS]; /* session ids, kept apart by source */
    struct thing things[MOST_THINGS];
};

void sources_read(struct sources *sources, struct sender sender, uint8_t *data, size_t bytes,
                  int64_t now_ns);

/* Forgets what has been silent for too long. */
void sources_expire(struct sources *sources, int64_t now_ns);

uint32_t sources_count_live(const struct sources *sources);
void sources_gather(const struct sources *sources, enum profile profile, struct sighting *sighting);

#endif
