/* The floor under the runtime's delivery: how long this machine takes to wake a sleeping thread. */
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <time.h>
#include <unistd.h>

enum { WAKES = 400, PERIOD_US = 10000 };

struct trial {
    int fd;
    _Atomic int64_t sent_ns;
    int64_t delays_ns[WAKES];
    atomic_int count;
};

static int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static void *wait_for_wakes(void *argument) {
    struct trial *trial = argument;
    while (trial->count < WAKES) {
        eventfd_t value;
        poll(&(struct pollfd){.fd = trial->fd, .events = POLLIN}, 1, -1);
        trial->delays_ns[trial->count] = now_ns() - trial->sent_ns;
        eventfd_read(trial->fd, &value);
        trial->count++;
    }
    return NULL;
}

static int compare(const void *a, const void *b) {
    const int64_t first = *(const int64_t *)a;
    const int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

int main(void) {
    static struct trial trial;
    pthread_t thread;
    trial.fd = eventfd(0, 0);
    if (trial.fd < 0 || pthread_create(&thread, NULL, wait_for_wakes, &trial) != 0) {
        return 1;
    }
    while (trial.count < WAKES) {
        usleep(PERIOD_US);
        trial.sent_ns = now_ns();
        eventfd_write(trial.fd, 1);
    }
    pthread_join(thread, NULL);
    qsort(trial.delays_ns, WAKES, sizeof *trial.delays_ns, compare);
    const int64_t median_ns = trial.delays_ns[WAKES / 2];
    const int64_t slow_ns = trial.delays_ns[WAKES * 99 / 100];
    printf("row\ta bare eventfd wakes a thread, median / p99\t-\t%.0f / %.0f µs\t-\t-\n",
           (double)median_ns / 1e3, (double)slow_ns / 1e3);
    return 0;
}
