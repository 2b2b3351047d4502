/*
 * An output that reads anything, and does nothing with it. If its file is also in LD_PRELOAD, it
 * counts the allocations of the whole process within a window of the run's time, and prints the
 * stacks of the first few. That needs glibc, and no sanitizer.
 */
#include <errno.h>
#include <execinfo.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include <playfield/kit/host.h>

enum { SHOWN_STACKS = 8, STACK_DEPTH = 12 };

static atomic_bool is_counting;
static atomic_uint allocations;

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define EXPORTED __attribute__((visibility("default")))

void *real_malloc(size_t bytes) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t bytes) __asm__("__libc_calloc");
void *real_realloc(void *memory, size_t bytes) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t bytes) __asm__("__libc_memalign");

static void *counted(void *memory) {
    if (is_counting && allocations++ < SHOWN_STACKS) {
        void *stack[STACK_DEPTH];
        backtrace_symbols_fd(stack, backtrace(stack, STACK_DEPTH), STDERR_FILENO);
    }
    return memory;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
EXPORTED void *malloc(size_t bytes) {
    return counted(real_malloc(bytes));
}

EXPORTED void *calloc(size_t count, size_t bytes) {
    return counted(real_calloc(count, bytes));
}

EXPORTED void *realloc(void *memory, size_t bytes) {
    return counted(real_realloc(memory, bytes));
}

EXPORTED void *aligned_alloc(size_t alignment, size_t bytes) {
    return counted(real_memalign(alignment, bytes));
}

EXPORTED void *memalign(size_t alignment, size_t bytes) {
    return counted(real_memalign(alignment, bytes));
}

EXPORTED int posix_memalign(void **memory, size_t alignment, size_t bytes) {
    *memory = counted(real_memalign(alignment, bytes));
    return *memory ? 0 : ENOMEM;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
#endif

struct watch {
    const struct pf_host *host;
    int64_t from_ns;
    int64_t until_ns;
    useconds_t stall_us;
};

static int64_t option_ns(const struct pf_host *host, const char *name) {
    return (int64_t)(pf_option_number(host, name) * (double)PF_SECOND);
}

static void *create(const struct pf_host *host) {
    struct watch *watch = malloc(sizeof *watch);
    if (watch) {
        *watch = (struct watch){host, option_ns(host, "from"), option_ns(host, "until"),
                                (useconds_t)(option_ns(host, "stall") / 1000)};
    }
    return watch;
}

static int64_t update(void *self, int64_t now_ns) {
    struct watch *watch = self;
    if (watch->stall_us > 0 && now_ns > 0) {
        usleep(watch->stall_us);
        watch->stall_us = 0;
    }
    if (now_ns < watch->from_ns) {
        return watch->from_ns;
    }
    if (now_ns < watch->until_ns) {
        if (!is_counting && watch->host->flags & PF_RUN_VIRTUAL_CLOCK) {
            /* The journal's thread goes by the wall clock, so it has not had its warm-up yet. */
            sleep(1);
        }
        is_counting = true;
        return watch->until_ns;
    }
    if (is_counting) {
        is_counting = false;
        watch->host->figure(watch->host, "allocations", allocations);
    }
    return PF_NEVER;
}

static const struct pf_option options[] = {
    {"from", PF_OPTION_NUMBER, 0, "0", .help = "The second at which it starts to count."},
    {"until", PF_OPTION_NUMBER, 0, "0", .help = "The second at which it reports the count."},
    {"stall", PF_OPTION_NUMBER, 0, "0", .help = "For how many seconds it reads nothing at first."},
};
static const struct pf_port inputs[] = {{.name = "anything"}};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "heap_watch",
    .help = "Counts allocations.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = free,
    .update = update,
};
