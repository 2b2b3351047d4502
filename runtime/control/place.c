#include "control/place.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/files.h"

#define SUFFIX ".sock"
#define SERVICE_FOLDERS "/run/playfield/*"

enum { BACKLOG = 128 };

static const char *absolute_variable(const char *name) {
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

static const char *own_folder(struct arena *arena) {
    const char *service = absolute_variable("RUNTIME_DIRECTORY");
    const char *session = absolute_variable("XDG_RUNTIME_DIR");
    if (service) {
        return arena_copy(arena, service, strcspn(service, ":"));
    }
    /* After su, the variable may still name the other user's folder. */
    struct stat facts;
    if (session && stat(session, &facts) == 0 && facts.st_uid == geteuid()) {
        return arena_format(arena, "%s/playfield", session);
    }
    return arena_format(arena, "/tmp/playfield-%u", geteuid());
}

/* An address holds about 100 bytes. By way of an open folder, the path may be of any length. */
static int reach(const char *path, bool binds) {
    struct arena arena = {0};
    const char *slash = strrchr(path, '/');
    const int folder = open(path_folder(&arena, path), O_PATH | O_DIRECTORY | O_CLOEXEC);
    arena_finish(&arena);
    if (folder < 0) {
        return -1;
    }
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", folder,
             slash ? slash + 1 : path);
    const struct sockaddr *general = (const struct sockaddr *)&address;
    const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    /* On Linux, the file that bind makes takes the socket's mode. */
    const bool is_done =
        fd >= 0 && (binds ? fchmod(fd, 0600) == 0 && bind(fd, general, sizeof address) == 0 &&
                                listen(fd, BACKLOG) == 0
                          : connect(fd, general, sizeof address) == 0);
    const int error = errno;
    close(folder);
    if (!is_done && fd >= 0) {
        close(fd);
    }
    errno = error;
    return is_done ? fd : -1;
}

int place_connect(const char *path) {
    return reach(path, false);
}

/* A run that was killed leaves its socket behind. That is cleared away here. */
static void add_live_sockets(struct arena *arena, const char *folder, struct words *paths) {
    struct words stems = {0};
    folder_list(arena, folder, SUFFIX, &stems);
    for (size_t i = 0; i < stems.count; i++) {
        const char *path = arena_format(arena, "%s/%s" SUFFIX, folder, stems.items[i]);
        const char *dot = strrchr(stems.items[i], '.');
        const pid_t process = dot ? (pid_t)strtol(dot + 1, NULL, 10) : 0;
        const int fd = place_connect(path);
        const bool is_refused = fd < 0 && errno == ECONNREFUSED;
        if (fd >= 0) {
            close(fd);
        }
        if (is_refused && process > 0 && (process == getpid() || kill(process, 0) != 0)) {
            unlink(path);
        } else if (!is_refused && !words_have(paths, path)) {
            words_add(arena, paths, path);
        }
    }
}

/* In /tmp, someone else may have made it first. */
static bool is_own_folder(const char *folder) {
    struct stat facts;
    if (lstat(folder, &facts) != 0) {
        return false;
    }
    errno = EACCES;
    return S_ISDIR(facts.st_mode) && facts.st_uid == geteuid() && !(facts.st_mode & 0022);
}

int place_listen(struct arena *arena, const char *profile_name, const char **path) {
    const char *folder = own_folder(arena);
    *path = arena_format(arena, "%s/%s.%d" SUFFIX, folder, profile_name, getpid());
    if ((mkdir(folder, 0700) != 0 && errno != EEXIST) || !is_own_folder(folder)) {
        return -1;
    }
    struct words others = {0};
    add_live_sockets(arena, folder, &others);
    return reach(*path, true);
}

struct words place_find_runs(struct arena *arena) {
    struct words paths = {0};
    const char *folder = own_folder(arena);
    if (is_own_folder(folder)) {
        add_live_sockets(arena, folder, &paths);
    }
    glob_t services;
    if (glob(SERVICE_FOLDERS, GLOB_ONLYDIR, NULL, &services) == 0) {
        for (size_t i = 0; i < services.gl_pathc; i++) {
            add_live_sockets(arena, services.gl_pathv[i], &paths);
        }
        globfree(&services);
    }
    return paths;
}
