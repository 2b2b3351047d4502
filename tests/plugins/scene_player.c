/*
 * A game that sends the messages in a file exactly as they are, so that a test can stage any scene,
 * also a malformed one. tests/e2e/vulkan_case.py writes such files.
 */
#include <stdlib.h>
#include <string.h>

#include <playfield/kit/host.h>
#include <playfield/scene.h>

/* The message's bytes follow. An asset is sent at its tick; a scene is drawn from its tick on. */
struct entry {
    uint32_t tick;
    uint32_t key;
    uint32_t bytes;
};

struct player {
    const struct pf_host *host;
    const struct pf_blob *file;
    uint32_t ticks;
    uint64_t next_entry;
    const uint8_t *scene;
    uint32_t scene_bytes;
};

static void *create(const struct pf_host *host) {
    const struct pf_blob *file = host->read_file(host, pf_option_text(host, "file"));
    struct player *player = file ? calloc(1, sizeof *player) : NULL;
    if (!player) {
        host->free_blob(host, file);
        pf_reject(host, "file", "it cannot be read");
        return NULL;
    }
    player->host = host;
    player->file = file;
    return player;
}

static void destroy(void *self) {
    struct player *player = self;
    player->host->free_blob(player->host, player->file);
    free(player);
}

static void send(const struct player *player, const uint8_t *data, uint32_t bytes, uint32_t key) {
    const struct pf_host *host = player->host;
    void *buffer = host->acquire(host, 0, bytes);
    if (buffer) {
        memcpy(buffer, data, bytes);
        host->send(host, buffer, bytes, PF_NOW, key);
    }
}

static void play_entries(struct player *player) {
    const uint8_t *file = player->file->data;
    struct entry entry;
    while (player->next_entry + sizeof entry <= player->file->bytes) {
        memcpy(&entry, file + player->next_entry, sizeof entry);
        const uint64_t start = player->next_entry + sizeof entry;
        if (entry.tick > player->ticks || start + entry.bytes > player->file->bytes) {
            return;
        }
        if (entry.key != 0) {
            send(player, file + start, entry.bytes, entry.key);
        } else {
            player->scene = file + start;
            player->scene_bytes = entry.bytes;
        }
        player->next_entry = start + entry.bytes;
    }
}

static bool start(void *self) {
    play_entries(self);
    return true;
}

static void tick(void *self) {
    struct player *player = self;
    player->ticks++;
    play_entries(player);
}

static void draw(void *self, float blend) {
    (void)blend;
    const struct player *player = self;
    if (player->scene_bytes > 0) {
        send(player, player->scene, player->scene_bytes, 0);
    }
}

static uint64_t save(const void *self, void *bytes, uint64_t capacity) {
    const struct player *player = self;
    if (capacity >= sizeof player->ticks) {
        memcpy(bytes, &player->ticks, sizeof player->ticks);
    }
    return sizeof player->ticks;
}

static bool restore(void *self, const void *bytes, uint64_t count) {
    struct player *player = self;
    if (count != sizeof player->ticks) {
        return false;
    }
    memcpy(&player->ticks, bytes, sizeof player->ticks);
    player->next_entry = 0;
    player->scene_bytes = 0;
    play_entries(player);
    return true;
}

static const struct pf_option options[] = {
    {.name = "file", .type = PF_OPTION_PATH, .flags = PF_OPTION_REQUIRED, .help = "The messages."},
};

static const struct pf_port outputs[] = {{.type = &pf_scene_stream, .help = "The messages."}};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "scene_player",
    .version = PACKAGE_VERSION,
    .help = "Sends scenes from a file.",
    .kind = PF_GAME,
    .options = PF_ARRAY(options),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .tick = tick,
    .draw = draw,
    .save = save,
    .restore = restore,
};
