#include "store/state_file.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/log.h"
#include "store/blob.h"

enum { FORMAT = 1 };
static const char MAGIC[] = "PFSTATE\n";

struct header {
    char magic[8];
    uint32_t format;
    uint32_t version;
    uint64_t bytes;
    uint64_t digest;
};
_Static_assert(sizeof(struct header) == 32, "the header is stored as it is");

static uint64_t digest_of(const struct header *header, const void *data, size_t bytes) {
    return htole64(digest_add(digest_add(0, header, offsetof(struct header, digest)), data, bytes));
}

/* Returns NULL, or what is wrong with the file. */
static const char *parse(const char *bytes, size_t count, struct pf_blob **blob) {
    struct header header;
    if (count < sizeof header || memcmp(bytes, MAGIC, sizeof header.magic) != 0) {
        return "it is damaged, or is not saved state";
    }
    memcpy(&header, bytes, sizeof header);
    if (le32toh(header.format) > FORMAT) {
        return "a newer Playfield wrote it, or it is damaged";
    }
    const size_t data_bytes = count - sizeof header;
    if (le64toh(header.bytes) != data_bytes ||
        header.digest != digest_of(&header, bytes + sizeof header, data_bytes)) {
        return "it is damaged";
    }
    *blob = blob_create(le32toh(header.version), bytes + sizeof header, data_bytes);
    return NULL;
}

struct pf_blob *state_file_read(const char *path, const char *speaker, bool sets_aside) {
    size_t count = 0;
    char *bytes = file_read(path, STATE_MAX_BYTES + sizeof(struct header), &count);
    if (!bytes && (errno == ENOENT || errno == ENOTDIR)) {
        return NULL;
    }
    struct pf_blob *blob = NULL;
    const char *problem = bytes ? parse(bytes, count, &blob) : strerror(errno);
    if (problem && sets_aside) {
        state_file_set_aside(path, speaker, problem);
    } else if (problem) {
        log_line(speaker, PF_LOG_WARNING, "cannot use %s: %s", path, problem);
    }
    free(bytes);
    return blob;
}

void state_file_set_aside(const char *path, const char *speaker, const char *reason) {
    struct arena arena = {0};
    const char *aside = NULL;
    for (int number = 1; !aside || access(aside, F_OK) == 0; number++) {
        aside = arena_format(&arena, "%s.set-aside-%d", path, number);
    }
    if (rename(path, aside) == 0) {
        log_line(speaker, PF_LOG_WARNING, "cannot use %s: %s. It is kept as %s", path, reason,
                 aside);
    } else {
        log_line(speaker, PF_LOG_WARNING, "cannot use %s: %s. Nor can it be set aside: %s", path,
                 reason, strerror(errno));
    }
    arena_finish(&arena);
}

static void close_quietly(int fd) {
    const int error = errno;
    close(fd);
    errno = error;
}

static bool write_and_sync(const char *path, const struct pf_blob *blob) {
    struct header header = {
        .format = htole32(FORMAT),
        .version = htole32(blob->version),
        .bytes = htole64(blob->bytes),
    };
    memcpy(header.magic, MAGIC, sizeof header.magic);
    header.digest = digest_of(&header, blob->data, blob->bytes);
    const int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (fd < 0) {
        return false;
    }
    const bool is_written = file_write_all(fd, &header, sizeof header) &&
                            file_write_all(fd, blob->data, blob->bytes) && fsync(fd) == 0;
    close_quietly(fd);
    return is_written;
}

static bool replace(const char *folder, const char *path, const char *temporary,
                    const struct pf_blob *blob) {
    const int folder_fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder_fd < 0) {
        return false;
    }
    /* Two runs may share the folder, and so the temporary name. */
    flock(folder_fd, LOCK_EX);
    const bool is_replaced =
        write_and_sync(temporary, blob) && rename(temporary, path) == 0 && fsync(folder_fd) == 0;
    const int error = errno;
    if (!is_replaced) {
        unlink(temporary);
    }
    close(folder_fd);
    errno = error;
    return is_replaced;
}

bool state_file_write(const char *path, const struct pf_blob *blob) {
    struct arena arena = {0};
    const char *folder = path_folder(&arena, path);
    const bool is_written =
        folder_make(folder) && replace(folder, path, arena_format(&arena, "%s.new", path), blob);
    const int error = errno;
    arena_finish(&arena);
    errno = error;
    return is_written;
}
