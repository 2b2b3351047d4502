/* The runtime's threads, and the machine's clocks in nanoseconds. */
#ifndef RUNTIME_THREADS_H
#define RUNTIME_THREADS_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* Gives the calling thread the C locale, whatever a library makes the process's. */
void thread_use_plain_locale(void);

/* So that a crash can be reported when the thread's stack is full. NULL takes it away. */
enum { SIGNAL_STACK_BYTES = 60 << 10 };
void thread_use_signal_stack(void *stack);

/* A named thread in the C locale. If there can be no more, the program ends with a message. */
pthread_t thread_start(const char *name, void (*work)(void *), void *argument);

/* A condition whose waits are timed by wall_ns. */
void condition_init(pthread_cond_t *condition);

/* False if the deadline has passed. */
bool condition_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ns);

/* An eventfd by which one thread wakes another from poll. Ringing is safe in a signal handler. */
int bell_create(void);
void bell_ring(int bell);
void bell_clear(int bell);

int64_t wall_ns(void); /* monotonic */
int64_t thread_cpu_ns(void);
struct timespec timespec_from_ns(int64_t time_ns);

#endif
