/*
 * Stands in for the game whose file is named by AGED_GAME, so that a test can edit its state. At
 * its start the game restores `old.state` if that is there, and else writes `young.state`.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include <playfield/plugin.h>

/* The ABI declares the descriptor constant, but this one is filled in as the file is loaded. */
__attribute__((visibility("default"))) struct pf_plugin stand_in __asm__("playfield_plugin");

static const struct pf_plugin *game;
static uint8_t state[1 << 22];

static bool restore_from(void *self, FILE *file) {
    const size_t bytes = fread(state, 1, sizeof state, file);
    fclose(file);
    return game->restore(self, state, bytes);
}

static bool save_to(const void *self, FILE *file) {
    const uint64_t bytes = game->save(self, state, sizeof state);
    const bool is_written = bytes <= sizeof state && fwrite(state, 1, bytes, file) == bytes;
    return fclose(file) == 0 && is_written;
}

static bool start(void *self) {
    if (game->start && !game->start(self)) {
        return false;
    }
    FILE *file = fopen("old.state", "rb");
    if (file) {
        return restore_from(self, file);
    }
    file = fopen("young.state", "wb");
    return file && save_to(self, file);
}

__attribute__((constructor)) static void take_over(void) {
    const char *path = getenv("AGED_GAME");
    void *library = path ? dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE) : NULL;
    game = library ? dlsym(library, "playfield_plugin") : NULL;
    if (game) {
        stand_in = *game;
        stand_in.start = start;
    }
}
