/* Counted buffers that go back to their pool, so that a steady stream allocates nothing. */
#ifndef RUNTIME_POOL_H
#define RUNTIME_POOL_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One message. Its data follows it in memory, and neither changes once it has been sent. */
struct buffer {
    struct pool *pool;
    struct buffer *next_free;
    struct buffer *next_made;
    atomic_uint references;
    size_t capacity;
    int64_t id; /* never used again in this process, and never 0 */
    int fd;     /* of the data, if the pool is shared; or -1 */

    uint64_t sequence; /* the order of publishing, over all ports */
    int64_t time_ns;
    uint64_t bytes;
    uint32_t count;
    uint32_t stride;
    uint32_t key;
};

struct pool {
    pthread_mutex_t lock;
    struct buffer *free;
    struct buffer *made;
    size_t count;
    size_t limit;
    bool is_shared; /* with child processes; set it before the first buffer is taken */
};

void pool_init(struct pool *pool, size_t limit);

/* Also frees the buffers that were never released. */
void pool_finish(struct pool *pool);

/* Lets the pool make `more` buffers, or fewer. */
void pool_move_limit(struct pool *pool, ptrdiff_t more);

/* Frees the buffers that nobody holds. Returns whether those were all. */
bool pool_trim(struct pool *pool);

/* A buffer with one reference, or NULL if the limit is reached or memory is short. */
struct buffer *pool_take(struct pool *pool, size_t bytes);

void buffer_retain(struct buffer *buffer);

/* Takes NULL. */
void buffer_release(struct buffer *buffer);

void *buffer_data(struct buffer *buffer);
struct buffer *buffer_from_data(const void *data);

#endif
