#include "base/places.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "runtime/base/folders.inc"

struct place {
    const char *configured;
    const char *usual_from_prefix; /* the build folder's layout */
    const char *configured_from_bin;
};

static const struct place profiles = {
    .configured = PKGDATADIR "/profiles",
    .usual_from_prefix = "share/playfield/profiles",
    .configured_from_bin = PKGDATADIR_FROM_BINDIR "/profiles",
};

static const struct place plugins = {
    .configured = PLUGINDIR,
    .usual_from_prefix = "lib/playfield",
    .configured_from_bin = PLUGINDIR_FROM_BINDIR,
};

/* A program that is not where it was installed, as in the build folder, looks beside itself. */
static const char *installed(struct arena *arena, const struct place *place) {
    const char *program = path_real(arena, "/proc/self/exe");
    if (!program) {
        return place->configured;
    }
    const char *bin = path_folder(arena, program);
    const char *configured_bin = path_real(arena, BINDIR);
    if (configured_bin && text_same(bin, configured_bin)) {
        return place->configured;
    }
    const char *usual = path_resolve(arena, path_folder(arena, bin), place->usual_from_prefix);
    if (folder_exists(usual)) {
        return usual;
    }
    const char *moved = path_real(arena, path_resolve(arena, bin, place->configured_from_bin));
    return moved ? moved : place->configured;
}

static const char *in_home(struct arena *arena, const char *relative) {
    const char *home = getenv("HOME");
    if (!home || home[0] != '/') {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : NULL;
    }
    return home ? path_resolve(arena, home, relative) : NULL;
}

const char *places_shipped_profiles(struct arena *arena) {
    return installed(arena, &profiles);
}

void places_add_plugin_folders(struct arena *arena, struct words *folders) {
    const char *variable = getenv("PLAYFIELD_PLUGIN_PATH");
    /* An empty part would mean the working directory to a shell; here it means nothing. */
    const struct words listed = text_split(arena, variable ? variable : "", ':');
    for (size_t i = 0; i < listed.count; i++) {
        words_add(arena, folders, path_resolve(arena, path_working_folder(arena), listed.items[i]));
    }
    const char *own = in_home(arena, ".local/lib/playfield");
    if (own) {
        words_add(arena, folders, own);
    }
    words_add(arena, folders, installed(arena, &plugins));
}

const char *places_state(struct arena *arena) {
    const char *base = getenv("XDG_STATE_HOME");
    if (base && base[0] == '/') {
        return path_resolve(arena, base, "playfield");
    }
    return in_home(arena, ".local/state/playfield");
}
