/* Puts new bytes in a file's place, so that a reader sees the old ones or the new ones. */
#ifndef METRICS_REPLACE_H
#define METRICS_REPLACE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

struct replacement {
    char path[PATH_MAX]; /* with its links followed */
    int folder_fd;
};

/*
 * These two return 0 or an errno. From begin to end no other instance or process replaces a file of
 * that folder; EWOULDBLOCK means that one is doing so now. End it whatever begin returned.
 */
int replacement_begin(struct replacement *replacement, const char *path);
int replacement_write(const struct replacement *replacement, const char *data, size_t bytes,
                      bool must_outlast_power);
void replacement_end(struct replacement *replacement);

#endif
