#include "journal/numbered.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

struct census {
    size_t count;
    uint64_t highest;
    char first[NAME_MAX + 1];
};

static void count_file(struct census *census, const char *name) {
    const uint64_t number = strtoull(name, NULL, 10);
    census->highest = number > census->highest ? number : census->highest;
    if (census->count++ == 0 || strcmp(name, census->first) < 0) {
        snprintf(census->first, sizeof census->first, "%s", name);
    }
}

/* Of the names that sort after `after`. opendir would allocate. */
static struct census take_census(int folder, const char *suffix, const char *after) {
    struct census census = {0};
    struct dirent64 room[16];
    lseek(folder, 0, SEEK_SET);
    for (ssize_t bytes; (bytes = getdents64(folder, room, sizeof room)) > 0;) {
        for (ssize_t at = 0; at < bytes;) {
            const struct dirent64 *entry = (const struct dirent64 *)((const char *)room + at);
            if (text_ends_with(entry->d_name, suffix) && strcmp(entry->d_name, after) > 0) {
                count_file(&census, entry->d_name);
            }
            at += entry->d_reclen;
        }
    }
    return census;
}

uint64_t numbered_prune(const char *folder, const char *suffix, size_t kept) {
    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0) {
        return 0;
    }
    const struct census whole = take_census(fd, suffix, "");
    for (struct census left = whole; left.count > kept;) {
        unlinkat(fd, left.first, 0);
        const struct census rest = take_census(fd, suffix, left.first);
        left = rest;
    }
    close(fd);
    return whole.highest;
}
