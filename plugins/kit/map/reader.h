/* The state of one pf_map_load: its memory, where it is in the map, and its refusal. */
#ifndef KIT_MAP_READER_H
#define KIT_MAP_READER_H

#include <playfield/kit/host.h>
#include <playfield/kit/map.h>

#include <jansson.h>

#define OUT_OF_MEMORY "memory ran out; close other programs"
#define SAVE_AGAIN "open it in Tiled and save it again"

enum {
    MOST_FILE_MIB = 128,
    MOST_ARENA_MIB = 512,
    MOST_IMAGE_MIB = 512,
    MOST_TILES = 1 << 20,
    MOST_LAYERS = 4096,
    MOST_DEPTH = 64,
    MOST_TEMPLATE_DEPTH = 8,
    LARGEST_NUMBER = 1000000000,
    LONGEST_TILE_SIDE = 8192,
};

/* Memory that is freed all at once. */
struct arena {
    struct block *newest;
    size_t bytes;
};

/* An array that moves as it grows. */
struct list {
    void *items;
    uint32_t count;
    uint32_t room;
};

/* What pf_map_load returns, and all that it points to. */
struct store {
    struct pf_map map; /* first, so that the caller's pointer is ours too */
    struct arena arena;
    struct list layers;
    struct list tilesets;
    struct list tiles;
    struct list images;
    struct list pixels; /* what each image's `rgba` points to */
};

struct reader {
    const struct pf_host *host;
    const char *option;
    const char *path;
    struct store *store;
    struct arena scratch;
    struct list numberings; /* for each tileset */
    struct list templates;
    json_t *known; /* for each file that has been read, its index in the list of its kind */
    uint64_t cell_count;
    uint64_t image_bytes;
    uint32_t template_depth;
    bool is_in_tileset;
    bool is_infinite;
    bool has_failed;
    char trail[512]; /* where the reader is, such as `layer "Walls": object 7: ` */
};

/* Rejects the map unless that has been done, and returns false. */
PF_PRINTF(2, 3)
bool pf_reader_refuse(struct reader *reader, const char *format, ...);

/* Adds a step to the trail, and returns what to give to pf_reader_leave. */
PF_PRINTF(2, 3)
size_t pf_reader_enter(struct reader *reader, const char *format, ...);
/* False if the map has been refused. */
bool pf_reader_leave(struct reader *reader, size_t mark);

/* Zeros that last as long as the map, or as the reader. NULL once the map is refused. */
void *pf_reader_keep(struct reader *reader, size_t count, size_t size);
void *pf_reader_borrow(struct reader *reader, size_t count, size_t size);
/* A new last item, of zeros. NULL once the map is refused. */
void *pf_reader_append(struct reader *reader, struct list *list, size_t size);

/* "" for NULL, and once the map is refused. */
const char *pf_reader_keep_text(struct reader *reader, const char *text);

/* `kind` keeps apart the uses of one file. */
bool pf_reader_recall(struct reader *reader, const char *kind, const char *path, uint32_t *index);
bool pf_reader_remember(struct reader *reader, const char *kind, const char *path, uint32_t index);

void pf_arena_finish(struct arena *arena);

#endif
