/* An output that brings the whole program down, in one of several ways. */
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>

#include <playfield/kit/host.h>

enum way { BAD_WRITE, ABORTS, OWN_THREAD, FULL_STACK };

static const int64_t WRECK_AT_NS = 300 * PF_MILLISECOND;

struct wrecker {
    const struct pf_host *host;
};

static void *create(const struct pf_host *host) {
    struct wrecker *wrecker = malloc(sizeof *wrecker);
    if (wrecker) {
        wrecker->host = host;
    }
    return wrecker;
}

static void *write_badly(void *argument) {
    volatile char *page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *page = 1;
    return argument;
}

static void fill_stack(void) {
    for (size_t pages = 0; pages < SIZE_MAX; pages++) {
        volatile char *page = alloca(1024);
        *page = 1;
    }
}

static int64_t update(void *self, int64_t now_ns) {
    const struct wrecker *wrecker = self;
    if (now_ns < WRECK_AT_NS) {
        return WRECK_AT_NS;
    }
    const enum way way = (enum way)pf_option_int(wrecker->host, "way");
    pthread_t thread;
    if (way == BAD_WRITE) {
        write_badly(NULL);
    } else if (way == ABORTS) {
        abort();
    } else if (way == OWN_THREAD) {
        pthread_create(&thread, NULL, write_badly, NULL);
    } else {
        fill_stack();
    }
    return PF_NEVER;
}

static const struct pf_option options[] = {
    {"way", PF_OPTION_CHOICE, 0, "bad-write", .choices = "bad-write|aborts|own-thread|full-stack"},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "wrecker",
    .help = "Crashes.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .create = create,
    .destroy = free,
    .update = update,
};
