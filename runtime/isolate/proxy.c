/* The plugin that stands in for an isolated one. It passes calls on, and restarts the child. */
#include "isolate/isolate.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "isolate/link.h"
#include "plugin/description.h"
#include "run/host.h"
#include "run/stop.h"

static const int64_t FIRST_DELAY_NS = 100 * PF_MILLISECOND;
static const int64_t LONGEST_DELAY_NS = 30 * PF_SECOND;
static const int64_t PROVEN_NS = 5 * PF_SECOND; /* a child that lived so long resets the delay */
/* A game that dies so often within so long is set aside, if there is another. */
enum { MOST_DEATHS = 3 };
static const int64_t DEATHS_WITHIN_NS = 300 * PF_SECOND;
static const int64_t TEND_EVERY_NS = 100 * PF_MILLISECOND;
static const int64_t LOAD_PATIENCE_NS = 20 * PF_SECOND;

struct proxy {
    struct link link;
    bool has_messages; /* since the last update */
    int64_t wake_ns;   /* as the plugin asked */
    int64_t born_ns;
    int64_t delay_ns;
    int64_t restart_ns; /* PF_NEVER unless a death has been noticed */
    int64_t first_death_ns;
    uint32_t deaths; /* since then */
};

static bool call(struct proxy *proxy, const char *name, enum operation operation) {
    struct packet reply;
    return link_call(&proxy->link, name, &(struct outgoing){operation}, &reply) && reply.numbers[0];
}

static bool load(struct proxy *proxy) {
    struct link *link = &proxy->link;
    const struct plugin *plugin = link->instance->plugin;
    const struct outgoing request = {CALL_LOAD, .parts = {text_part(plugin->path)}};
    struct packet reply;
    if (!link_open(link) || !link_call(link, "loading", &request, &reply)) {
        return false;
    }
    if (!reply.numbers[0] || !text_same(reply.payload, plugin->description)) {
        link_close(link, "is gone from the disk, or now has other options or ports", NULL);
    }
    return link_is_open(link);
}

/* False with the link still open if it was the plugin that refused. */
static bool load_and_create(struct proxy *proxy) {
    const struct pf_host *host = &proxy->link.instance->host;
    const struct outgoing request = {
        CALL_CREATE,
        .parts = {{host, sizeof *host}, text_part(host->name), text_part(host->data_dir)},
    };
    struct packet reply;
    return load(proxy) && link_call(&proxy->link, "create", &request, &reply) && reply.numbers[0];
}

static void count_death_of_game(struct proxy *proxy, int64_t now_ns) {
    struct instance *game = proxy->link.instance;
    if (proxy->deaths == 0 || now_ns - proxy->first_death_ns > DEATHS_WITHIN_NS) {
        proxy->first_death_ns = now_ns;
        proxy->deaths = 0;
    }
    if (++proxy->deaths >= MOST_DEATHS) {
        steering_set_aside(&game->commons->steering, game->host.name);
    }
}

static void notice_death(struct proxy *proxy) {
    struct instance *instance = proxy->link.instance;
    if (link_is_open(&proxy->link) || proxy->restart_ns != PF_NEVER) {
        return;
    }
    const int64_t now_ns = clock_now(&instance->commons->clock);
    const bool is_proven = proxy->delay_ns == 0 || now_ns - proxy->born_ns >= PROVEN_NS;
    proxy->delay_ns = is_proven ? FIRST_DELAY_NS : earlier(2 * proxy->delay_ns, LONGEST_DELAY_NS);
    proxy->restart_ns = now_ns + proxy->delay_ns;
    log_line(instance->host.name, PF_LOG_ERROR, "the plugin '%s' %s", instance->plugin->api.name,
             proxy->link.fault);
    host_clear_states(instance);
    if (instance->host.stopping(&instance->host)) {
        return;
    }
    char status[64];
    snprintf(status, sizeof status, "it restarts in %g s", (double)proxy->delay_ns / PF_SECOND);
    instance_set_status(instance, PF_HEALTH_WAITING, status);
    if (instance_is(instance, PF_GAME) && atomic_load(&instance->phase) == PHASE_STARTED) {
        host_end_outputs(instance);
        count_death_of_game(proxy, now_ns);
    }
}

static void restart_if_due(struct proxy *proxy) {
    struct instance *instance = proxy->link.instance;
    const int64_t now_ns = clock_now(&instance->commons->clock);
    if (now_ns < proxy->restart_ns || stop_is_requested()) {
        return;
    }
    proxy->restart_ns = PF_NEVER;
    proxy->born_ns = now_ns;
    proxy->wake_ns = now_ns;
    proxy->link.is_restarted = true;
    atomic_fetch_add(&instance->restarts, 1);
    instance_set_status(instance, PF_HEALTH_OK, "restarted");
    if (load_and_create(proxy) && call(proxy, "start", CALL_START)) {
        inbox_catch_up(&instance->inbox);
    } else {
        link_close(&proxy->link, "could not start again", NULL);
    }
}

static void end_child(struct proxy *proxy) {
    if (link_is_open(&proxy->link) && !call(proxy, "destroy", CALL_DESTROY)) {
        notice_death(proxy);
    }
    link_close(&proxy->link, NULL, NULL);
}

static void destroy(void *self) {
    end_child(self);
    free(self);
}

/* Ports can be added only now, so one death is not left to the usual restart. */
static bool create_with_ports(struct proxy *proxy) {
    const struct instance *instance = proxy->link.instance;
    const bool tries_again =
        instance->plugin->api.flags & PF_PLUGIN_ADDS_PORTS && !instance->commons->only_checks;
    for (int tries = 1; !load_and_create(proxy); tries++) {
        if (link_is_open(&proxy->link) || !tries_again || tries == MOST_DEATHS) {
            return false;
        }
        log_line(instance->host.name, PF_LOG_ERROR, "the plugin '%s' %s",
                 instance->plugin->api.name, proxy->link.fault);
        proxy->link.is_retried = true;
    }
    return true;
}

/* A fault at the very start is contained like any other; but a check must report it. */
static void *create(const struct pf_host *host) {
    struct proxy *proxy = must_have(calloc(1, sizeof *proxy));
    struct instance *instance = host_instance(host);
    proxy->link.instance = instance;
    proxy->restart_ns = PF_NEVER;
    if (create_with_ports(proxy) ||
        (!link_is_open(&proxy->link) && !instance->commons->only_checks)) {
        return proxy;
    }
    if (!link_is_open(&proxy->link)) {
        mistakes_add(instance->commons->mistakes, &instance->section->origin, "the plugin '%s' %s",
                     instance->plugin->api.name, proxy->link.fault);
    }
    destroy(proxy);
    return NULL;
}

static bool start(void *self) {
    struct proxy *proxy = self;
    const bool has_started = call(proxy, "start", CALL_START);
    notice_death(proxy);
    return has_started || !link_is_open(&proxy->link);
}

/* A restarted child dies with this thread, so it is ended here and not in destroy. */
static void stop(void *self) {
    call(self, "stop", CALL_STOP);
    notice_death(self);
    end_child(self);
}

static size_t find_source(const struct link *link, uint64_t output_id, const char *port) {
    size_t at = 0;
    while (at < link->source_count && link->sources[at].output_id != output_id &&
           !(port && text_same(link->sources[at].port, port))) {
        at++;
    }
    return at;
}

/* Returns the child's number for it. A source that was made anew keeps its number. */
static int64_t introduce_source(struct link *link, const struct output *output) {
    size_t at = find_source(link, output->id, NULL);
    if (at < link->source_count) {
        return (int64_t)at;
    }
    struct arena scratch = {0};
    const char *port =
        json_to_text(&scratch, port_to_json(&(struct pf_port){output->name, output->type}));
    at = find_source(link, output->id, port);
    if (at < link->source_count) {
        link->sources[at].output_id = output->id;
    } else {
        *ARENA_APPEND(&link->arena, link->sources, link->source_count) =
            (struct known_source){arena_text(&link->arena, port), output->id};
        const struct outgoing request = {CALL_SOURCE, .parts = {text_part(port)}};
        struct packet reply;
        link_call(link, "receive", &request, &reply);
    }
    arena_finish(&scratch);
    return (int64_t)at;
}

static void receive(void *self, const struct pf_message *message) {
    struct proxy *proxy = self;
    struct link *link = &proxy->link;
    if (!link_is_open(link)) {
        return;
    }
    struct buffer *buffer = buffer_from_data(message->data);
    struct outgoing request = {
        CALL_RECEIVE,
        {introduce_source(link, buffer_output(buffer)), buffer->id, (int64_t)buffer->capacity},
        {{message, sizeof *message}},
    };
    if (message->type->flags & PF_STREAM_BULK) {
        request.fd = &buffer->fd;
    } else {
        request.parts[1] = (struct part){message->data, message->bytes};
    }
    struct packet reply;
    link->in_delivery = buffer;
    link_call(link, "receive", &request, &reply);
    link->in_delivery = NULL;
    proxy->has_messages = true;
}

static bool has_readable_watch(const struct link *link) {
    struct pollfd fds[MAX_PLUGIN_WATCHES];
    for (size_t i = 0; i < link->watch_count; i++) {
        fds[i] = (struct pollfd){.fd = link->watches[i].fd, .events = POLLIN};
    }
    return link->watch_count > 0 && poll(fds, link->watch_count, 0) > 0;
}

/* This is also called for the link's own sake, which the plugin must not notice. */
static int64_t update(void *self, int64_t now_ns) {
    struct proxy *proxy = self;
    struct link *link = &proxy->link;
    link_tend(link);
    restart_if_due(proxy);
    if (proxy->has_messages || link->is_woken || proxy->wake_ns <= now_ns ||
        has_readable_watch(link)) {
        proxy->has_messages = false;
        link->is_woken = false;
        struct packet reply;
        if (link_call(link, "update", &(struct outgoing){CALL_UPDATE, {now_ns}}, &reply)) {
            proxy->wake_ns = reply.numbers[0];
        }
    }
    notice_death(proxy);
    if (!link_is_open(link)) {
        return proxy->restart_ns;
    }
    /* On the virtual clock, a timer of our own would add instants and change the run. */
    const bool is_virtual = link->instance->host.flags & PF_RUN_VIRTUAL_CLOCK;
    return is_virtual ? proxy->wake_ns : earlier(proxy->wake_ns, now_ns + TEND_EVERY_NS);
}

static void tick(void *self) {
    struct proxy *proxy = self;
    restart_if_due(proxy);
    call(proxy, "tick", CALL_TICK);
    link_tend(&proxy->link);
    notice_death(proxy);
}

static void draw(void *self, float blend) {
    struct proxy *proxy = self;
    const struct outgoing request = {CALL_DRAW, .parts = {{&blend, sizeof blend}}};
    struct packet reply;
    link_call(&proxy->link, "draw", &request, &reply);
}

static uint64_t save(const void *self, void *bytes, uint64_t capacity) {
    struct proxy *proxy = unconst(self);
    struct packet reply;
    if (!link_call(&proxy->link, "save", &(struct outgoing){CALL_SAVE}, &reply)) {
        return 0;
    }
    if (reply.bytes > 0 && reply.bytes <= capacity) {
        memcpy(bytes, reply.payload, reply.bytes);
    }
    return reply.bytes;
}

static bool restore(void *self, const void *bytes, uint64_t count) {
    struct proxy *proxy = self;
    const struct outgoing request = {CALL_RESTORE, .parts = {{bytes, count}}};
    struct packet reply;
    return link_call(&proxy->link, "restore", &request, &reply) && reply.numbers[0];
}

/* From a child that lives for this alone. Returns NULL, or the problem. */
static const char *fetch_description(struct arena *arena, struct plugin *plugin) {
    struct process process = {0};
    if (!process_spawn(&process, plugin->path, LOAD_PATIENCE_NS)) {
        return arena_format(arena, "cannot start a process for it: %s", strerror(errno));
    }
    const struct outgoing request = {CALL_LOAD, .parts = {text_part(plugin->path)}};
    struct packet reply;
    const bool has_answered =
        channel_send(&process.calls, &request) && channel_receive(&process.calls, &reply);
    const char *answer = has_answered ? arena_text(arena, reply.payload) : NULL;
    char ending[128];
    process_reap(&process, has_answered ? 0 : PF_SECOND / 2, ending, sizeof ending);
    if (!has_answered) {
        return arena_format(arena, "cannot load %s: it %s; its author must mend that", plugin->path,
                            ending);
    }
    plugin->description = answer;
    return reply.numbers[0] ? NULL : answer;
}

const struct plugin *isolate_open(struct arena *arena, const char *path, const char **problem) {
    struct plugin *plugin = arena_allocate(arena, sizeof *plugin);
    plugin->path = path;
    *problem = fetch_description(arena, plugin);
    if (*problem) {
        return NULL;
    }
    json_t *json = json_loads(plugin->description, 0, NULL);
    struct pf_plugin *api = plugin_from_json(arena, json);
    json_decref(json);
    /* The child has a main thread of its own. */
    api->flags &= ~(uint32_t)PF_PLUGIN_MAIN_THREAD;
    api->create = create;
    api->destroy = destroy;
    api->start = start;
    api->stop = stop;
    api->receive = receive;
    api->update = update;
    api->tick = tick;
    api->draw = draw;
    api->save = save;
    api->restore = restore;
    *problem = descriptor_adopt(arena, plugin, api);
    return *problem ? NULL : plugin;
}
