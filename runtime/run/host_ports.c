/* The host's functions for ports and messages. Nothing that a plugin sends is taken on trust. */
#include "run/host.h"

#include "base/log.h"
#include "flow/stream.h"

/* A frame of 8,192 pixels a side, of four bytes each, with room for its header. */
static const uint64_t BULK_MAX_BYTES = UINT64_C(257) << 20;

void host_open_output(struct instance *instance, uint32_t port) {
    const struct pf_port *described = &instance->output_ports.items[port];
    const char *name =
        arena_format(&instance->arena, "%s.%s", instance->section->name, described->name);
    output_init(&instance->outputs[port], &instance->commons->bus, name, described->type);
    if (instance->isolation.is_on) {
        output_share(&instance->outputs[port]);
    }
}

static int32_t add_port(struct instance *instance, const struct pf_port *port, uint32_t port_size,
                        bool is_input) {
    if (!host_is_creating(instance, "add_input or add_output")) {
        return -1;
    }
    struct ports *ports = is_input ? &instance->input_ports : &instance->output_ports;
    const char *problem = instance->plugin->api.flags & PF_PLUGIN_ADDS_PORTS
                              ? ports_add(&instance->arena, ports, port, port_size, is_input)
                              : "its descriptor lacks PF_PLUGIN_ADDS_PORTS";
    if (problem) {
        mistakes_add(instance->commons->mistakes, &instance->section->origin,
                     "the plugin '%s' cannot add a port: %s", instance->plugin->api.name, problem);
        return -1;
    }
    if (!is_input) {
        host_open_output(instance, ports->count - 1);
    }
    return (int32_t)ports->count - 1;
}

static int32_t add_input(const struct pf_host *host, const struct pf_port *port,
                         uint32_t port_size) {
    return add_port(host_instance(host), port, port_size, true);
}

static int32_t add_output(const struct pf_host *host, const struct pf_port *port,
                          uint32_t port_size) {
    return add_port(host_instance(host), port, port_size, false);
}

static bool listening(const struct pf_host *host, uint32_t port) {
    const struct instance *instance = host_instance(host);
    return port < instance->output_ports.count &&
           atomic_load(&instance->outputs[port].reader_count) > 0;
}

/* Counts each, but logs only the first of a port: a faulty plugin would fill the disk. */
PRINTF(3, 4)
static void refuse(struct instance *instance, uint32_t port, const char *format, ...) {
    atomic_fetch_add(&instance->refused, 1);
    if (atomic_exchange(&instance->has_refused[port % MAX_PORTS], true)) {
        return;
    }
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const bool exists = port < instance->output_ports.count;
    log_line(instance->host.name, PF_LOG_ERROR, "a message on %s was refused: %s",
             exists ? instance->outputs[port].name : "an unknown port", cause);
}

static struct output *open_for_sending(struct instance *instance, uint32_t port, bool as_bulk) {
    if (port >= instance->output_ports.count) {
        refuse(instance, port, "the plugin has no output number %u", port);
        return NULL;
    }
    if (atomic_load(&instance->phase) != PHASE_STARTED) {
        refuse(instance, port, "it came before start or after stop");
        return NULL;
    }
    struct output *output = &instance->outputs[port];
    if (as_bulk != ((output->type->flags & PF_STREAM_BULK) != 0)) {
        refuse(instance, port, "its type is sent with %s",
               as_bulk ? "publish" : "acquire and send");
        return NULL;
    }
    return output;
}

/* A game has no clock: its messages have the time of its tick or frame. */
static int64_t stamp(struct instance *instance, int64_t time_ns) {
    if (instance_is(instance, PF_GAME)) {
        return instance->game_time_ns;
    }
    return time_ns == PF_NOW ? clock_now(&instance->commons->clock) : time_ns;
}

static struct buffer *pack(struct instance *instance, uint32_t port, const char *records,
                           uint32_t count, uint32_t stride) {
    struct output *output = &instance->outputs[port];
    if ((uint64_t)count * output->type->record_size > MESSAGE_MAX_BYTES) {
        refuse(instance, port, "its %u records pass the limit of 1 MiB", count);
        return NULL;
    }
    if (count > 0 && (!records || stride < output->type->record_size)) {
        refuse(instance, port, "its records are %u bytes, but those of its type are %u",
               records ? stride : 0, output->type->record_size);
        return NULL;
    }
    struct buffer *buffer = output_take_records(output, count);
    if (!buffer) {
        refuse(instance, port, "its readers hold too many earlier ones");
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        char *record = (char *)buffer_data(buffer) + i * buffer->stride;
        const struct pf_field *bad = record_copy(output->type, record, records + i * stride);
        if (bad) {
            const bool is_overfull = field_count(bad, records + i * stride) > bad->length;
            refuse(instance, port, "'%s' %s", bad->name,
                   is_overfull ? "has a count past its capacity" : "is NaN or infinite");
            buffer_release(buffer);
            return NULL;
        }
    }
    return buffer;
}

static bool publish(const struct pf_host *host, uint32_t port, int64_t time_ns, const void *records,
                    uint32_t count, uint32_t stride) {
    struct instance *instance = host_instance(host);
    struct output *output = open_for_sending(instance, port, false);
    struct buffer *buffer = output ? pack(instance, port, records, count, stride) : NULL;
    if (!buffer) {
        return false;
    }
    if (instance_is(instance, PF_GAME) && text_same(output->type->name, "events")) {
        instance->game_hash = buffer_digest(instance->game_hash, buffer, output->type);
    }
    buffer->time_ns = stamp(instance, time_ns);
    atomic_fetch_add(&instance->sent, 1);
    return output_send(output, buffer);
}

void host_clear_states(struct instance *instance) {
    for (uint32_t port = 0; port < instance->output_ports.count; port++) {
        struct output *output = &instance->outputs[port];
        struct buffer *buffer = output_holds_state(output) ? output_take_records(output, 0) : NULL;
        if (buffer) {
            buffer->time_ns = clock_now(&instance->commons->clock);
            output_send(output, buffer);
        }
    }
}

void host_end_outputs(struct instance *instance) {
    host_clear_states(instance);
    for (uint32_t port = 0; port < instance->output_ports.count; port++) {
        output_end(&instance->outputs[port]);
    }
}

static void *acquire(const struct pf_host *host, uint32_t port, uint64_t bytes) {
    struct instance *instance = host_instance(host);
    struct output *output = open_for_sending(instance, port, true);
    if (!output) {
        return NULL;
    }
    if (bytes > BULK_MAX_BYTES) {
        refuse(instance, port, "it passes the limit of 257 MiB");
        return NULL;
    }
    struct buffer *buffer = pool_take(&output->pool, bytes);
    if (!buffer) {
        refuse(instance, port, "too many of its buffers were never sent or released");
        return NULL;
    }
    return buffer_data(buffer);
}

static void send_buffer(const struct pf_host *host, void *data, uint64_t bytes, int64_t time_ns,
                        uint32_t key) {
    if (!data) {
        return;
    }
    struct instance *instance = host_instance(host);
    struct buffer *buffer = buffer_from_data(data);
    uint32_t port = 0;
    while (port < instance->output_ports.count && &instance->outputs[port].pool != buffer->pool) {
        port++;
    }
    if (port == instance->output_ports.count) {
        refuse(instance, port, "its buffer did not come from acquire");
        return;
    }
    if (bytes > buffer->bytes) {
        refuse(instance, port, "it is longer than the buffer that was acquired for it");
        buffer_release(buffer);
        return;
    }
    buffer->bytes = bytes;
    buffer->key = key;
    buffer->time_ns = stamp(instance, time_ns);
    atomic_fetch_add(&instance->sent, 1);
    if (!output_send(&instance->outputs[port], buffer)) {
        refuse(instance, port, "the limit is %d kept messages", MAX_KEPT_MESSAGES);
    }
}

static void retain(const struct pf_host *host, const void *data) {
    (void)host;
    if (data) {
        buffer_retain(buffer_from_data(data));
    }
}

static void release(const struct pf_host *host, const void *data) {
    (void)host;
    if (data) {
        buffer_release(buffer_from_data(data));
    }
}

void host_init_ports(struct pf_host *host) {
    host->add_input = add_input;
    host->add_output = add_output;
    host->listening = listening;
    host->publish = publish;
    host->acquire = acquire;
    host->send = send_buffer;
    host->retain = retain;
    host->release = release;
}
