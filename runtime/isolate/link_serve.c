/* Answers a child's host calls from the instance's real host table, which checks them as ever. */
#include "isolate/link.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "plugin/description.h"
#include "run/host.h"

/* One host call. What its reply points to lives until that is sent. */
struct exchange {
    struct link *link;
    const struct pf_host *host;
    struct packet call;
    struct outgoing reply;
    struct arena arena;
    const struct pf_blob *blob;
};

static uint32_t word(const struct exchange *exchange, size_t index) {
    return (uint32_t)exchange->call.numbers[index];
}

static void serve_option(struct exchange *exchange) {
    const struct pf_value *value =
        exchange->host->option(exchange->host, exchange->call.payload, word(exchange, 0));
    if (value) {
        exchange->reply.numbers[0] = true;
        exchange->reply.parts[0] = (struct part){value, sizeof *value};
        exchange->reply.parts[1] = text_part(value->text);
    }
}

static void serve_add_port(struct exchange *exchange) {
    struct instance *instance = exchange->link->instance;
    const bool is_input = exchange->call.numbers[0];
    json_t *json = json_loads(exchange->call.payload, 0, NULL);
    struct pf_port port = port_from_json(&exchange->arena, json);
    json_decref(json);
    port.help = NULL;
    const struct ports *ports = is_input ? &instance->input_ports : &instance->output_ports;
    const int32_t known = port.name ? ports_find(ports, port.name) : -1;
    if (exchange->link->is_restarted || (exchange->link->is_retried && known >= 0)) {
        exchange->reply.numbers[0] = known;
    } else if (is_input) {
        exchange->reply.numbers[0] = exchange->host->add_input(exchange->host, &port, sizeof port);
    } else {
        exchange->reply.numbers[0] = exchange->host->add_output(exchange->host, &port, sizeof port);
    }
}

static void serve_describe(struct exchange *exchange) {
    const struct plugin *plugin = host_find_plugin(
        exchange->link->instance, exchange->call.numbers[0] ? exchange->call.payload : NULL);
    if (plugin) {
        exchange->reply.numbers[0] = true;
        exchange->reply.parts[0] =
            text_part(json_to_text(&exchange->arena, plugin_to_json(plugin)));
    }
}

static void serve_figure(struct exchange *exchange) {
    double value = 0;
    if (exchange->call.bytes > sizeof value) {
        memcpy(&value, exchange->call.payload, sizeof value);
        exchange->host->figure(exchange->host, exchange->call.payload + sizeof value, value);
    }
}

static void serve_unwatch(struct exchange *exchange) {
    struct link *link = exchange->link;
    for (size_t i = 0; i < link->watch_count; i++) {
        if (link->watches[i].childs_fd == exchange->call.numbers[0]) {
            instance_unwatch(link->instance, link->watches[i].fd);
            close(link->watches[i].fd);
            link->watches[i] = link->watches[--link->watch_count];
            return;
        }
    }
}

/* A copy of the child's descriptor is readable whenever its own is. */
static void serve_watch(struct exchange *exchange) {
    struct link *link = exchange->link;
    serve_unwatch(exchange);
    const bool has_room = link->watch_count < MAX_PLUGIN_WATCHES;
    const int fd = has_room ? fcntl(exchange->call.fd, F_DUPFD_CLOEXEC, 0) : -1;
    if (fd >= 0) {
        link->watches[link->watch_count++] = (struct remote_watch){exchange->call.numbers[0], fd};
        instance_watch(link->instance, fd);
        exchange->reply.numbers[0] = true;
    }
}

static void serve_publish(struct exchange *exchange) {
    const uint32_t count = word(exchange, 2);
    const uint32_t stride = word(exchange, 3);
    const bool is_whole = exchange->call.bytes == (uint64_t)count * stride;
    exchange->reply.numbers[0] =
        exchange->host->publish(exchange->host, word(exchange, 0), exchange->call.numbers[1],
                                is_whole ? exchange->call.payload : NULL, count, stride);
}

static void serve_acquire(struct exchange *exchange) {
    struct link *link = exchange->link;
    const uint64_t bytes = (uint64_t)exchange->call.numbers[1];
    const void *data = link->loan_count < MAX_LOANS
                           ? exchange->host->acquire(exchange->host, word(exchange, 0), bytes)
                           : NULL;
    if (data) {
        struct buffer *buffer = buffer_from_data(data);
        link->loans[link->loan_count++].buffer = buffer;
        exchange->reply.numbers[0] = buffer->id;
        exchange->reply.numbers[1] = (int64_t)buffer->capacity;
        exchange->reply.fd = &buffer->fd;
    }
}

/* The place of a loan of that buffer, or the number of loans. */
static size_t find_loan(const struct link *link, int64_t id) {
    size_t at = 0;
    while (at < link->loan_count && link->loans[at].buffer->id != id) {
        at++;
    }
    return at;
}

/* The buffer's data with the child's reference to it, or NULL. */
static void *end_loan(struct link *link, int64_t id) {
    const size_t at = find_loan(link, id);
    if (at == link->loan_count) {
        return NULL;
    }
    struct buffer *buffer = link->loans[at].buffer;
    link->loans[at] = link->loans[--link->loan_count];
    return buffer_data(buffer);
}

static void serve_retain(struct exchange *exchange) {
    struct link *link = exchange->link;
    const size_t at = find_loan(link, exchange->call.numbers[0]);
    struct buffer *buffer = at < link->loan_count ? link->loans[at].buffer : link->in_delivery;
    if (buffer && buffer->id == exchange->call.numbers[0] && link->loan_count < MAX_LOANS) {
        buffer_retain(buffer);
        link->loans[link->loan_count++].buffer = buffer;
    }
}

static void reply_with_blob(struct exchange *exchange, const struct pf_blob *blob) {
    exchange->reply.numbers[2] = errno;
    exchange->blob = blob;
    if (blob) {
        exchange->reply.numbers[0] = true;
        exchange->reply.numbers[1] = blob->version;
        exchange->reply.parts[0] = (struct part){blob->data, blob->bytes};
    }
}

static void serve_save(struct exchange *exchange) {
    const struct packet *call = &exchange->call;
    const size_t name_bytes = strlen(call->payload) + 1;
    if (name_bytes <= call->bytes) {
        exchange->host->save(exchange->host, call->payload, word(exchange, 0),
                             call->payload + name_bytes, call->bytes - name_bytes);
    }
}

static void serve_reject(struct exchange *exchange) {
    const struct packet *call = &exchange->call;
    exchange->host->reject(exchange->host, *call->payload ? call->payload : NULL,
                           packet_second_text(call));
}

static void serve_identify(struct exchange *exchange) {
    if (!exchange->link->is_restarted) {
        exchange->host->identify(exchange->host, exchange->call.payload);
    }
}

static void serve_log(struct exchange *exchange) {
    exchange->host->log(exchange->host, word(exchange, 0), exchange->call.payload);
}

static void serve_status(struct exchange *exchange) {
    exchange->host->status(exchange->host, word(exchange, 0), exchange->call.payload);
}

static void serve_now(struct exchange *exchange) {
    exchange->reply.numbers[0] = exchange->host->now(exchange->host);
}

static void serve_stopping(struct exchange *exchange) {
    exchange->reply.numbers[0] = exchange->host->stopping(exchange->host);
}

static void serve_wake(struct exchange *exchange) {
    exchange->link->is_woken = true;
    exchange->host->wake(exchange->host);
}

static void serve_listening(struct exchange *exchange) {
    exchange->reply.numbers[0] = exchange->host->listening(exchange->host, word(exchange, 0));
}

static void serve_send(struct exchange *exchange) {
    const int64_t *numbers = exchange->call.numbers;
    exchange->host->send(exchange->host, end_loan(exchange->link, numbers[0]), (uint64_t)numbers[1],
                         numbers[2], word(exchange, 3));
}

static void serve_release(struct exchange *exchange) {
    exchange->host->release(exchange->host, end_loan(exchange->link, exchange->call.numbers[0]));
}

static void serve_read_file(struct exchange *exchange) {
    reply_with_blob(exchange, exchange->host->read_file(exchange->host, exchange->call.payload));
}

static void serve_load(struct exchange *exchange) {
    reply_with_blob(exchange, exchange->host->load(exchange->host, exchange->call.payload));
}

static void serve_set_aside(struct exchange *exchange) {
    exchange->host->set_aside(exchange->host, exchange->call.payload,
                              packet_second_text(&exchange->call));
}

static const struct pf_control *control(void) {
    return host_find_run_table(PF_CONTROL, 1);
}

static void serve_quit(struct exchange *exchange) {
    control()->quit(exchange->host);
}

static void serve_has_game(struct exchange *exchange) {
    exchange->reply.numbers[0] = control()->has_game(exchange->host, exchange->call.payload);
}

static void serve_switch_game(struct exchange *exchange) {
    control()->switch_game(exchange->host, exchange->call.payload);
}

static void serve_chosen_game(struct exchange *exchange) {
    char *name = arena_allocate(&exchange->arena, PF_NAME_BYTES);
    control()->chosen_game(exchange->host, name);
    exchange->reply.parts[0] = text_part(name);
}

static void serve_rest(struct exchange *exchange) {
    control()->rest(exchange->host, exchange->call.numbers[0]);
}

static void serve_report(struct exchange *exchange) {
    const struct pf_statistics *statistics = host_find_run_table(PF_STATISTICS, 1);
    reply_with_blob(exchange, statistics->report(exchange->host));
}

static void (*const servers[OPERATION_COUNT])(struct exchange *) = {
    [HOST_OPTION] = serve_option,
    [HOST_REJECT] = serve_reject,
    [HOST_IDENTIFY] = serve_identify,
    [HOST_ADD_PORT] = serve_add_port,
    [HOST_LOG] = serve_log,
    [HOST_STATUS] = serve_status,
    [HOST_FIGURE] = serve_figure,
    [HOST_NOW] = serve_now,
    [HOST_STOPPING] = serve_stopping,
    [HOST_WAKE] = serve_wake,
    [HOST_WATCH] = serve_watch,
    [HOST_UNWATCH] = serve_unwatch,
    [HOST_LISTENING] = serve_listening,
    [HOST_PUBLISH] = serve_publish,
    [HOST_ACQUIRE] = serve_acquire,
    [HOST_SEND] = serve_send,
    [HOST_RETAIN] = serve_retain,
    [HOST_RELEASE] = serve_release,
    [HOST_READ_FILE] = serve_read_file,
    [HOST_LOAD] = serve_load,
    [HOST_SAVE] = serve_save,
    [HOST_SET_ASIDE] = serve_set_aside,
    [HOST_QUIT] = serve_quit,
    [HOST_HAS_GAME] = serve_has_game,
    [HOST_SWITCH_GAME] = serve_switch_game,
    [HOST_CHOSEN_GAME] = serve_chosen_game,
    [HOST_REST] = serve_rest,
    [HOST_REPORT] = serve_report,
    [HOST_DESCRIBE] = serve_describe,
};

bool link_serve(struct link *link) {
    struct exchange exchange = {.link = link, .host = &link->instance->host};
    if (!channel_receive(&link->process.host_calls, &exchange.call) ||
        !servers[exchange.call.operation]) {
        return false;
    }
    servers[exchange.call.operation](&exchange);
    const bool is_sent = channel_send(&link->process.host_calls, &exchange.reply);
    exchange.host->free_blob(exchange.host, exchange.blob);
    arena_finish(&exchange.arena);
    return is_sent;
}
