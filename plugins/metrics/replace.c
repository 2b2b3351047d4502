#include "replace.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* node_exporter runs as another user. */
enum { NEW_FILE_MODE = 0644, LOCK_TRIES = 20, LOCK_PAUSE_NS = 5000000 };

/* A folder that cannot be locked at all, as on some network disks, is used without. */
static int lock_folder(int fd) {
    for (int attempt = 0; attempt < LOCK_TRIES; attempt++) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            return 0;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    return EWOULDBLOCK;
}

int replacement_begin(struct replacement *replacement, const char *path) {
    replacement->folder_fd = -1;
    if (!realpath(path, replacement->path) &&
        snprintf(replacement->path, PATH_MAX, "%s", path) >= PATH_MAX) {
        return ENAMETOOLONG;
    }
    struct stat status;
    if (stat(replacement->path, &status) == 0) {
        if (!S_ISREG(status.st_mode)) {
            return EISDIR;
        }
        if (access(replacement->path, W_OK) != 0) {
            return errno;
        }
    }
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", replacement->path);
    const char *folder = dirname(copy);
    replacement->folder_fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (replacement->folder_fd < 0 || access(folder, W_OK) != 0) {
        return errno;
    }
    return lock_folder(replacement->folder_fd);
}

static int write_all(int fd, const char *data, size_t bytes) {
    for (size_t at = 0; at < bytes;) {
        const ssize_t written = write(fd, data + at, bytes - at);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        at += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

/* As far as this user and this file system allow. */
static void copy_access(int fd, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        fchmod(fd, NEW_FILE_MODE);
        return;
    }
    const bool has_group = fchown(fd, (uid_t)-1, status.st_gid) == 0;
    const mode_t bits = has_group ? ACCESSPERMS : ACCESSPERMS & ~S_IWGRP;
    fchmod(fd, status.st_mode & bits);
}

/* The temporary name is always the same, so that kills leave no pile of them. */
int replacement_write(const struct replacement *replacement, const char *data, size_t bytes,
                      bool must_outlast_power) {
    char temporary[PATH_MAX + sizeof ".tmp"];
    snprintf(temporary, sizeof temporary, "%s.tmp", replacement->path);
    unlink(temporary);
    const int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (fd < 0) {
        return errno;
    }
    copy_access(fd, replacement->path);
    int error = write_all(fd, data, bytes);
    if (!error && must_outlast_power && fsync(fd) != 0) {
        error = errno;
    }
    if (close(fd) != 0 && !error) {
        error = errno;
    }
    if (!error && rename(temporary, replacement->path) != 0) {
        error = errno;
    }
    if (error) {
        unlink(temporary);
    } else if (must_outlast_power) {
        fsync(replacement->folder_fd);
    }
    return error;
}

void replacement_end(struct replacement *replacement) {
    if (replacement->folder_fd >= 0) {
        close(replacement->folder_fd);
    }
    replacement->folder_fd = -1;
}
