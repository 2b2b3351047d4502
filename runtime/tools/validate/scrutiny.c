/* The host's functions that a life replaces, to see what the plugin sends and to end its waits. */
#include "life.h"

#include "bulk.h"
#include "run/host.h"

/* Ten times the fastest of ordinary devices, and a third of what a game's queue can take. */
enum { FLOOD_A_SECOND = 10000, FLOOD_BURST = 2048 };
/* A prediction may be a little ahead. The system's clocks are ahead by its uptime or more. */
static const int64_t MOST_AHEAD_NS = 10 * PF_SECOND;

static struct life *life_of(const struct pf_host *host) {
    return (struct life *)host_instance(host)->commons;
}

static bool is_on_own_thread(const struct life *life) {
    return pthread_equal(pthread_self(), life->own_thread);
}

/* Once true it stays so, as in a run. */
static bool stopping(const struct pf_host *host) {
    struct life *life = life_of(host);
    const struct lane *lane = life->lane;
    const bool is_urged = atomic_load(&lane->call) != IN_NO_CALL &&
                          atomic_load(&lane->urged_serial) == atomic_load(&lane->serial);
    const bool is_over = clock_now(&life->commons.clock) >= atomic_load(&life->end_ns);
    if (is_urged || (is_over && is_on_own_thread(life))) {
        atomic_store(&life->is_ending, true);
    }
    return atomic_load(&life->is_ending);
}

static void quit(const struct pf_host *host) {
    atomic_store(&life_of(host)->is_ending, true);
}

static const void *extension(const struct pf_host *host, const char *name, uint32_t revision) {
    struct life *life = life_of(host);
    const void *table = life->plain_host.extension(host, name, revision);
    return table && text_same(name, PF_CONTROL) ? &life->control : table;
}

static const char *port_name(const struct life *life, uint32_t port) {
    const struct ports *ports = &life->instance->output_ports;
    return port < ports->count ? ports->items[port].name : "an unknown port";
}

/* The host tells the cause only to the log, and another thread may be about to write it. */
static void check_refusal(struct life *life, uint32_t port, uint64_t refused_before) {
    if (life->plan.forgives_messages || atomic_load(&life->instance->refused) == refused_before) {
        return;
    }
    struct arena arena = {0};
    const char *cause = subject_find_in_log(life->trial->subject, &arena, " was refused: ");
    slate_conclude(life->trial->slate, VERDICT_BROKEN,
                   "a message on '%s' was refused: %s. No reader gets such a message; see publish "
                   "and send in <playfield/plugin.h>",
                   port_name(life, port), cause ? cause : "--verbose shows why");
}

/* A thread of the plugin's own keeps to the wall clock, even when the run's is virtual. */
static void count_message(struct life *life, uint32_t port) {
    if (!is_on_own_thread(life)) {
        atomic_store(&life->sends_from_threads, true);
    }
    const uint64_t sent = atomic_fetch_add(&life->sent[port], 1) + 1;
    if (sent <= FLOOD_BURST || life->plan.forgives_messages) {
        return;
    }
    const bool counts_wall_time = life->plan.is_on_real_clock || !is_on_own_thread(life);
    const int64_t passed_ns = (counts_wall_time ? wall_ns() - life->began_wall_ns : 0) +
                              atomic_load(&life->commons.clock.standing_ns);
    if ((double)(sent - FLOOD_BURST) > (double)passed_ns / PF_SECOND * FLOOD_A_SECOND) {
        slate_conclude(life->trial->slate, VERDICT_BROKEN,
                       "it floods '%s' with over %d messages a second, so readers lose some; "
                       "publish less often, with many records in one message",
                       port_name(life, port), FLOOD_A_SECOND);
    }
}

/* A port's times never run backward, so one such stamp spoils all that follow it. */
static void check_time(struct life *life, uint32_t port, int64_t time_ns) {
    const int64_t now_ns = clock_now(&life->commons.clock);
    const int64_t own_threads_ns = is_on_own_thread(life) ? 0 : wall_ns() - life->began_wall_ns;
    if (time_ns > now_ns + own_threads_ns + MOST_AHEAD_NS && !life->plan.forgives_messages &&
        !instance_is(life->instance, PF_GAME)) {
        slate_conclude(life->trial->slate, VERDICT_BROKEN,
                       "a message on '%s' is stamped %.0f seconds ahead of the run's clock; give "
                       "PF_NOW, a time from host->now, or that of the message which it answers",
                       port_name(life, port), (double)(time_ns - now_ns) / PF_SECOND);
    }
}

static bool publish(const struct pf_host *host, uint32_t port, int64_t time_ns, const void *records,
                    uint32_t count, uint32_t stride) {
    struct life *life = life_of(host);
    const uint64_t refused = atomic_load(&life->instance->refused);
    const bool is_sent = life->plain_host.publish(host, port, time_ns, records, count, stride);
    if (is_sent) {
        check_time(life, port, time_ns);
        count_message(life, port);
    } else {
        check_refusal(life, port, refused);
    }
    return is_sent;
}

static void *acquire(const struct pf_host *host, uint32_t port, uint64_t bytes) {
    struct life *life = life_of(host);
    const uint64_t refused = atomic_load(&life->instance->refused);
    void *data = life->plain_host.acquire(host, port, bytes);
    if (!data) {
        check_refusal(life, port, refused);
    }
    return data;
}

static void send_buffer(const struct pf_host *host, void *data, uint64_t bytes, int64_t time_ns,
                        uint32_t key) {
    if (!data) {
        return;
    }
    struct life *life = life_of(host);
    const struct instance *instance = life->instance;
    const struct buffer *buffer = buffer_from_data(data);
    uint32_t port = 0;
    while (port < instance->output_ports.count && &instance->outputs[port].pool != buffer->pool) {
        port++;
    }
    if (port < instance->output_ports.count && bytes <= buffer->bytes) {
        const char *flaw = bulk_find_flaw(instance->outputs[port].type, data, bytes, key);
        if (flaw && !life->plan.forgives_messages) {
            slate_conclude(life->trial->slate, VERDICT_BROKEN,
                           "a message on '%s' %s. Readers cannot use it; the kit builds sound ones",
                           port_name(life, port), flaw);
        }
        check_time(life, port, time_ns);
        count_message(life, port);
    }
    const uint64_t refused = atomic_load(&instance->refused);
    life->plain_host.send(host, data, bytes, time_ns, key);
    check_refusal(life, port, refused);
}

void scrutiny_begin(struct life *life) {
    life->control = *(const struct pf_control *)host_find_run_table(PF_CONTROL, 1);
    life->control.quit = quit;
    struct pf_host *host = &life->instance->host;
    life->plain_host = *host;
    host->stopping = stopping;
    host->extension = extension;
    host->publish = publish;
    host->acquire = acquire;
    host->send = send_buffer;
}
