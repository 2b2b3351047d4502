#include "flow/pool.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/arena.h"

enum { ALIGNMENT = 64, HEADER_BYTES = 128 };
/* Steady play uses a pool's first few buffers. Those of a backlog are many, so they stay small. */
enum { STEADY_BUFFERS = 8, STEADY_CAPACITY = 16 << 10 };
_Static_assert(sizeof(struct buffer) <= HEADER_BYTES, "the data would overlap its header");

static size_t page_bytes(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* The data is in a memfd. The header ends a private page before it, out of any child's reach. */
static struct buffer *allocate_shared(size_t capacity, int *fd) {
    const size_t bytes = page_bytes() + capacity;
    char *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) {
        return NULL;
    }
    char *data = pages + page_bytes();
    *fd = memfd_create("playfield", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (*fd < 0 || ftruncate(*fd, (off_t)capacity) != 0 ||
        fcntl(*fd, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) != 0 ||
        mmap(data, capacity, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, *fd, 0) != data) {
        close(*fd);
        munmap(pages, bytes);
        return NULL;
    }
    return buffer_from_data(data);
}

static void free_buffer(struct buffer *buffer) {
    if (buffer->fd < 0) {
        free(buffer);
        return;
    }
    close(buffer->fd);
    munmap((char *)buffer_data(buffer) - page_bytes(), page_bytes() + buffer->capacity);
}

void pool_init(struct pool *pool, size_t limit) {
    *pool = (struct pool){.limit = limit};
    pthread_mutex_init(&pool->lock, NULL);
}

void pool_finish(struct pool *pool) {
    while (pool->made) {
        struct buffer *buffer = pool->made;
        pool->made = buffer->next_made;
        free_buffer(buffer);
    }
    pthread_mutex_destroy(&pool->lock);
}

void pool_move_limit(struct pool *pool, ptrdiff_t more) {
    pthread_mutex_lock(&pool->lock);
    pool->limit += (size_t)more;
    pthread_mutex_unlock(&pool->lock);
}

static void discard(struct pool *pool, struct buffer *buffer) {
    struct buffer **link = &pool->made;
    while (*link != buffer) {
        link = &(*link)->next_made;
    }
    *link = buffer->next_made;
    pool->count--;
    free_buffer(buffer);
}

bool pool_trim(struct pool *pool) {
    pthread_mutex_lock(&pool->lock);
    while (pool->free) {
        struct buffer *buffer = pool->free;
        pool->free = buffer->next_free;
        discard(pool, buffer);
    }
    const bool is_empty = pool->count == 0;
    pthread_mutex_unlock(&pool->lock);
    return is_empty;
}

static struct buffer *make(struct pool *pool, size_t bytes) {
    /* The spare room lets messages vary in size without a new buffer each time. */
    const size_t roomy = (bytes + bytes / 2 + ALIGNMENT) / ALIGNMENT * ALIGNMENT;
    const size_t least = pool->count < STEADY_BUFFERS ? STEADY_CAPACITY : 0;
    const size_t capacity = roomy > least ? roomy : least;
    static atomic_int_fast64_t last_id;
    int fd = -1;
    struct buffer *buffer = pool->is_shared ? allocate_shared(capacity, &fd)
                                            : aligned_alloc(ALIGNMENT, HEADER_BYTES + capacity);
    if (buffer) {
        *buffer = (struct buffer){
            .pool = pool,
            .next_made = pool->made,
            .capacity = capacity,
            .id = atomic_fetch_add(&last_id, 1) + 1,
            .fd = fd,
        };
        pool->made = buffer;
        pool->count++;
    }
    return buffer;
}

/* If all free ones are too small, they go until there is room: the limit may have fallen. */
static struct buffer *reuse(struct pool *pool, size_t bytes) {
    for (struct buffer **link = &pool->free; *link; link = &(*link)->next_free) {
        struct buffer *buffer = *link;
        if (buffer->capacity >= bytes) {
            *link = buffer->next_free;
            return buffer;
        }
    }
    while (pool->free) {
        struct buffer *buffer = pool->free;
        pool->free = buffer->next_free;
        discard(pool, buffer);
        if (pool->count < pool->limit) {
            break;
        }
    }
    return NULL;
}

struct buffer *pool_take(struct pool *pool, size_t bytes) {
    pthread_mutex_lock(&pool->lock);
    struct buffer *buffer = reuse(pool, bytes);
    if (!buffer && pool->count < pool->limit) {
        buffer = make(pool, bytes);
    }
    pthread_mutex_unlock(&pool->lock);
    if (buffer) {
        atomic_store(&buffer->references, 1);
        buffer->bytes = bytes;
        buffer->count = 0;
        buffer->stride = 0;
        buffer->key = 0;
    }
    return buffer;
}

void buffer_retain(struct buffer *buffer) {
    atomic_fetch_add(&buffer->references, 1);
}

void buffer_release(struct buffer *buffer) {
    if (!buffer || atomic_fetch_sub(&buffer->references, 1) > 1) {
        return;
    }
    struct pool *pool = buffer->pool;
    pthread_mutex_lock(&pool->lock);
    buffer->next_free = pool->free;
    pool->free = buffer;
    pthread_mutex_unlock(&pool->lock);
}

void *buffer_data(struct buffer *buffer) {
    return (char *)buffer + HEADER_BYTES;
}

struct buffer *buffer_from_data(const void *data) {
    return (struct buffer *)((char *)unconst(data) - HEADER_BYTES);
}
