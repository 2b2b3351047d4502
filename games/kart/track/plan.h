/* What a track's text file says. docs/islands.md has the format. */
#ifndef KART_PLAN_H
#define KART_PLAN_H

#include <playfield/kit/mistakes.h>
#include <playfield/kit/vector.h>

enum entry_kind {
    ENTRY_ROAD,   /* x, y, height, width */
    ENTRY_HILL,   /* x, y, radius, height */
    ENTRY_RIVER,  /* x, y, x, y, width */
    ENTRY_JUMP,   /* x, y, height */
    ENTRY_BOOST,  /* x, y */
    ENTRY_PUDDLE, /* x, y, radius */
    ENTRY_CRATES, /* x, y */
    ENTRY_PALM,   /* x, y */
    ENTRY_ROCK,   /* x, y, radius */
    ENTRY_WIDTH,  /* of the road where a point gives none */
    ENTRY_PALMS,  /* how many to scatter */
    ENTRY_ROCKS,
    ENTRY_KINDS,
};

enum {
    MOST_ENTRIES = 128, /* of one kind; the following have fewer */
    MOST_JUMPS = 8,
    MOST_BOOSTS = 24,
    MOST_PUDDLES = 24,
    MOST_CRATE_ROWS = 8,
    MOST_SCATTERED = 400,
    MOST_NUMBERS = 5,
    MOST_TITLE_BYTES = 60,
};

struct entry {
    double numbers[MOST_NUMBERS]; /* with defaults for those that the line leaves out */
    uint32_t line;
};

struct entries {
    uint32_t count;
    struct entry items[MOST_ENTRIES];
};

struct plan {
    char title[MOST_TITLE_BYTES + 1];
    bool is_open; /* or else a loop */
    struct entries entries[ENTRY_KINDS];
};

bool plan_read(struct plan *plan, const void *bytes, size_t count, struct pf_mistakes *mistakes);

/* The number of a kind that stands at most once, or its default. */
double plan_setting(const struct plan *plan, enum entry_kind kind);

/* Differs between plans that drive differently. Titles and comments do not count. */
uint64_t plan_fingerprint(const struct plan *plan);

static inline struct pf_vector entry_place(const struct entry *entry) {
    return pf_xy(entry->numbers[0], entry->numbers[1]);
}

#endif
