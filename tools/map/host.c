#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILE_BYTES = 256 << 20 };

static void reject(const struct pf_host *host, const char *option, const char *text) {
    (void)option;
    fprintf(stderr, "%s: %s\n", host->name, text);
}

/* An errno, or 0. */
static int measure(int file, size_t *bytes) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return errno;
    }
    if (!S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    }
    *bytes = (size_t)status.st_size;
    return status.st_size > MOST_FILE_BYTES ? EFBIG : 0;
}

static struct pf_blob *read_whole(int file) {
    size_t bytes = 0;
    errno = measure(file, &bytes);
    struct pf_blob *blob = errno ? NULL : calloc(1, sizeof *blob + bytes + 1);
    if (!blob) {
        return NULL;
    }
    char *data = (char *)(blob + 1);
    *blob = (struct pf_blob){.size = sizeof *blob, .data = data};
    ssize_t count = 0;
    while ((count = read(file, data + blob->bytes, bytes - blob->bytes)) > 0) {
        blob->bytes += (size_t)count;
    }
    if (count < 0) {
        free(blob);
        return NULL;
    }
    return blob;
}

static const struct pf_blob *read_file(const struct pf_host *host, const char *path) {
    (void)host;
    /* Opening a pipe would otherwise wait for a writer. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return NULL;
    }
    const struct pf_blob *blob = read_whole(file);
    const int error = errno;
    close(file);
    errno = error;
    return blob;
}

static void free_blob(const struct pf_host *host, const struct pf_blob *blob) {
    (void)host;
    const union {
        const struct pf_blob *lent;
        void *owned;
    } pointer = {blob};
    free(pointer.owned);
}

const struct pf_host file_host = {
    .size = sizeof file_host,
    .name = "playfield-map",
    .reject = reject,
    .read_file = read_file,
    .free_blob = free_blob,
};
