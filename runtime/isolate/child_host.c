/* The host table within a child. Each function asks the runtime, and waits for its answer. */
#include "isolate/child.h"

#include <errno.h>
#include <fcntl.h>
#include <playfield/control.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "flow/pool.h"
#include "flow/stream.h"
#include "plugin/description.h"
#include "store/blob.h"
#include "store/state_file.h"

/* More than a valid message takes, even with a stride longer than its records. */
enum { MOST_PUBLISHED_BYTES = 16 * MESSAGE_MAX_BYTES };

struct known_option {
    const char *name;
    uint32_t index;
    const struct pf_value *value;
};

/* A child has one instance, so these are its own. The lock is for all of them. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct channel channel;
static struct arena arena;
static struct known_option *known_options;
static size_t known_option_count;

/* With the lock. If the runtime is gone, there is nothing left to do. */
static struct packet exchange(const struct outgoing *call) {
    struct packet reply;
    if (!channel_send(&channel, call) || !channel_receive(&channel, &reply)) {
        _exit(1);
    }
    return reply;
}

/* Returns the first number of the reply. */
static int64_t ask(const struct pf_host *host, const struct outgoing *call) {
    (void)host;
    pthread_mutex_lock(&lock);
    const int64_t answer = exchange(call).numbers[0];
    pthread_mutex_unlock(&lock);
    return answer;
}

static const struct pf_value *fetch_option(const char *name, uint32_t index) {
    for (size_t i = 0; i < known_option_count; i++) {
        if (known_options[i].index == index && text_same(known_options[i].name, name)) {
            return known_options[i].value;
        }
    }
    const struct packet reply =
        exchange(&(struct outgoing){HOST_OPTION, {index}, {text_part(name)}});
    struct pf_value *value = NULL;
    if (reply.numbers[0]) {
        value = memcpy(arena_allocate(&arena, reply.bytes), reply.payload, reply.bytes);
        value->text = (const char *)(value + 1);
    }
    *ARENA_APPEND(&arena, known_options, known_option_count) =
        (struct known_option){arena_text(&arena, name), index, value};
    return value;
}

static const struct pf_value *option(const struct pf_host *host, const char *name, uint32_t index) {
    (void)host;
    pthread_mutex_lock(&lock);
    const struct pf_value *value = fetch_option(name, index);
    pthread_mutex_unlock(&lock);
    return value;
}

static void reject(const struct pf_host *host, const char *key, const char *text) {
    ask(host, &(struct outgoing){HOST_REJECT, .parts = {text_part(key), text_part(text)}});
}

static void identify(const struct pf_host *host, const char *device) {
    ask(host, &(struct outgoing){HOST_IDENTIFY, .parts = {text_part(device)}});
}

static int32_t add_port(const struct pf_host *host, const struct pf_port *port, uint32_t port_size,
                        bool is_input) {
    struct arena scratch = {0};
    struct ports checked = {.count = 0};
    const char *problem = ports_add(&scratch, &checked, port, port_size, is_input);
    int64_t number = -1;
    if (problem) {
        reject(host, NULL, arena_format(&scratch, "the plugin cannot add a port: %s", problem));
    } else {
        const char *text = json_to_text(&scratch, port_to_json(&checked.items[0]));
        number = ask(host, &(struct outgoing){HOST_ADD_PORT, {is_input}, {text_part(text)}});
    }
    arena_finish(&scratch);
    return (int32_t)number;
}

static int32_t add_input(const struct pf_host *host, const struct pf_port *port, uint32_t size) {
    return add_port(host, port, size, true);
}

static int32_t add_output(const struct pf_host *host, const struct pf_port *port, uint32_t size) {
    return add_port(host, port, size, false);
}

static void write_log(const struct pf_host *host, uint32_t level, const char *text) {
    ask(host, &(struct outgoing){HOST_LOG, {level}, {text_part(text)}});
}

static void status(const struct pf_host *host, uint32_t health, const char *text) {
    ask(host, &(struct outgoing){HOST_STATUS, {health}, {text_part(text)}});
}

static void figure(const struct pf_host *host, const char *name, double value) {
    ask(host, &(struct outgoing){HOST_FIGURE, .parts = {{&value, sizeof value}, text_part(name)}});
}

static int64_t now(const struct pf_host *host) {
    return ask(host, &(struct outgoing){HOST_NOW});
}

static bool stopping(const struct pf_host *host) {
    return ask(host, &(struct outgoing){HOST_STOPPING});
}

static void wake(const struct pf_host *host) {
    ask(host, &(struct outgoing){HOST_WAKE});
}

static bool watch(const struct pf_host *host, int32_t fd) {
    return fcntl(fd, F_GETFD) >= 0 && ask(host, &(struct outgoing){HOST_WATCH, {fd}, .fd = &fd});
}

static void unwatch(const struct pf_host *host, int32_t fd) {
    ask(host, &(struct outgoing){HOST_UNWATCH, {fd}});
}

static bool listening(const struct pf_host *host, uint32_t output) {
    return ask(host, &(struct outgoing){HOST_LISTENING, {output}});
}

static bool publish(const struct pf_host *host, uint32_t output, int64_t time_ns,
                    const void *records, uint32_t count, uint32_t stride) {
    const uint64_t bytes = (uint64_t)count * stride;
    const struct part part = {records, records && bytes <= MOST_PUBLISHED_BYTES ? bytes : 0};
    return ask(host, &(struct outgoing){HOST_PUBLISH, {output, time_ns, count, stride}, {part}});
}

static void *acquire(const struct pf_host *host, uint32_t output, uint64_t bytes) {
    pthread_mutex_lock(&lock);
    const struct packet reply =
        exchange(&(struct outgoing){HOST_ACQUIRE, {output, (int64_t)bytes}});
    const int64_t id = reply.numbers[0];
    void *data = id != 0 ? mappings_hold(id, reply.fd, (size_t)reply.numbers[1], true) : NULL;
    pthread_mutex_unlock(&lock);
    if (id != 0 && !data) {
        ask(host, &(struct outgoing){HOST_RELEASE, {id}});
    }
    return data;
}

static void send_buffer(const struct pf_host *host, void *data, uint64_t bytes, int64_t time_ns,
                        uint32_t key) {
    ask(host, &(struct outgoing){HOST_SEND, {mappings_let_go(data), (int64_t)bytes, time_ns, key}});
}

/* Bulk data is the runtime's. Records were copied, into a buffer of this process. */
static void retain(const struct pf_host *host, const void *data) {
    const int64_t id = mappings_hold_again(data);
    if (id != 0) {
        ask(host, &(struct outgoing){HOST_RETAIN, {id}});
    } else if (data) {
        buffer_retain(buffer_from_data(data));
    }
}

static void release(const struct pf_host *host, const void *data) {
    const int64_t id = mappings_let_go(data);
    if (id != 0) {
        ask(host, &(struct outgoing){HOST_RELEASE, {id}});
    } else if (data) {
        buffer_release(buffer_from_data(data));
    }
}

static const struct pf_blob *fetch_blob(enum operation operation, const char *name) {
    pthread_mutex_lock(&lock);
    const struct packet reply = exchange(&(struct outgoing){operation, .parts = {text_part(name)}});
    const struct pf_blob *blob =
        reply.numbers[0] ? blob_create((uint32_t)reply.numbers[1], reply.payload, reply.bytes)
                         : NULL;
    pthread_mutex_unlock(&lock);
    errno = (int)reply.numbers[2];
    return blob;
}

static const struct pf_blob *read_file(const struct pf_host *host, const char *path) {
    (void)host;
    return fetch_blob(HOST_READ_FILE, path);
}

static const struct pf_blob *load(const struct pf_host *host, const char *name) {
    (void)host;
    return fetch_blob(HOST_LOAD, name);
}

static void save(const struct pf_host *host, const char *name, uint32_t version, const void *data,
                 uint64_t bytes) {
    if (bytes > STATE_MAX_BYTES) {
        write_log(host, PF_LOG_ERROR, STATE_TOO_LARGE);
    } else {
        ask(host, &(struct outgoing){HOST_SAVE, {version}, {text_part(name), {data, bytes}}});
    }
}

static void set_aside(const struct pf_host *host, const char *name, const char *reason) {
    ask(host, &(struct outgoing){HOST_SET_ASIDE, .parts = {text_part(name), text_part(reason)}});
}

static void free_blob(const struct pf_host *host, const struct pf_blob *blob) {
    (void)host;
    blob_destroy(blob);
}

static void quit(const struct pf_host *host) {
    ask(host, &(struct outgoing){HOST_QUIT});
}

static bool has_game(const struct pf_host *host, const char *name) {
    return ask(host, &(struct outgoing){HOST_HAS_GAME, .parts = {text_part(name)}});
}

static void switch_game(const struct pf_host *host, const char *name) {
    ask(host, &(struct outgoing){HOST_SWITCH_GAME, .parts = {text_part(name)}});
}

static void chosen_game(const struct pf_host *host, char name[PF_NAME_BYTES]) {
    (void)host;
    pthread_mutex_lock(&lock);
    snprintf(name, PF_NAME_BYTES, "%s", exchange(&(struct outgoing){HOST_CHOSEN_GAME}).payload);
    pthread_mutex_unlock(&lock);
}

static void rest(const struct pf_host *host, bool rests) {
    ask(host, &(struct outgoing){HOST_REST, {rests}});
}

static const struct pf_blob *report(const struct pf_host *host) {
    (void)host;
    return fetch_blob(HOST_REPORT, NULL);
}

static const struct pf_plugin *describe(const struct pf_host *host, const char *name) {
    (void)host;
    pthread_mutex_lock(&lock);
    const struct packet reply =
        exchange(&(struct outgoing){HOST_DESCRIBE, {name != NULL}, {text_part(name)}});
    json_t *json = reply.numbers[0] ? json_loads(reply.payload, 0, NULL) : NULL;
    const struct pf_plugin *plugin = json ? plugin_from_json(&arena, json) : NULL;
    json_decref(json);
    pthread_mutex_unlock(&lock);
    return plugin;
}

static const void *extension(const struct pf_host *host, const char *name, uint32_t revision) {
    static const struct pf_control control = {
        sizeof control, quit, has_game, switch_game, chosen_game, rest,
    };
    static const struct pf_statistics statistics = {sizeof statistics, report};
    static const struct pf_descriptors descriptors = {sizeof descriptors, describe};
    (void)host;
    if (text_same(name, PF_CONTROL) && revision <= 1) {
        return &control;
    }
    if (text_same(name, PF_STATISTICS) && revision <= 1) {
        return &statistics;
    }
    return text_same(name, PF_DESCRIPTORS) && revision <= 1 ? &descriptors : NULL;
}

const struct pf_host *child_host_open(const struct pf_host *settings, const char *name,
                                      const char *data_dir) {
    channel_init(&channel, CHILD_HOST_FD);
    struct pf_host *host = arena_allocate(&arena, sizeof *host);
    *host = *settings;
    host->name = arena_text(&arena, name);
    host->data_dir = arena_text(&arena, data_dir);
    host->option = option;
    host->reject = reject;
    host->identify = identify;
    host->add_input = add_input;
    host->add_output = add_output;
    host->log = write_log;
    host->status = status;
    host->figure = figure;
    host->now = now;
    host->stopping = stopping;
    host->wake = wake;
    host->watch = watch;
    host->unwatch = unwatch;
    host->listening = listening;
    host->publish = publish;
    host->acquire = acquire;
    host->send = send_buffer;
    host->retain = retain;
    host->release = release;
    host->read_file = read_file;
    host->load = load;
    host->save = save;
    host->set_aside = set_aside;
    host->free_blob = free_blob;
    host->extension = extension;
    return host;
}
