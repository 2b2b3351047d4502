#include "ports.h"

#include <string.h>

#include <playfield/streams.h>

static const struct pf_stream_type *const standard_streams[] = {PF_RECORD_STREAMS};

static struct pf_port port_at(const struct pf_array *ports, size_t index) {
    struct pf_port port = {0};
    memcpy(&port, (const char *)ports->items + index * ports->stride,
           ports->stride < sizeof port ? ports->stride : sizeof port);
    return port;
}

static bool add_output(const struct pf_host *host, struct script *script, struct pf_port port) {
    if (!script_add_port(script, port.name ? port.name : port.type->name, port.type)) {
        pf_reject(host, NULL, "the limit is %d outputs for a mock", SCRIPT_MOST_PORTS);
        return false;
    }
    return host->add_output(host, &port, sizeof port) >= 0;
}

static bool add_replaced(const struct pf_host *host, struct script *script,
                         const struct pf_plugin *replaced) {
    bool is_added = true;
    for (size_t i = 0; is_added && i < replaced->outputs.count; i++) {
        is_added = add_output(host, script, port_at(&replaced->outputs, i));
    }
    /* Old wires are accepted but carry nothing, so what fed the replaced plugin pauses. */
    for (size_t i = 0; is_added && i < replaced->inputs.count; i++) {
        struct pf_port port = port_at(&replaced->inputs, i);
        port.flags |= PF_PORT_OPTIONAL | PF_PORT_IGNORED;
        is_added = host->add_input(host, &port, sizeof port) >= 0;
    }
    return is_added;
}

static bool add_standard(const struct pf_host *host, struct script *script) {
    bool is_added = true;
    for (size_t i = 0; is_added && i < PF_COUNT(standard_streams); i++) {
        const struct pf_port port = {.type = standard_streams[i], .help = "From the script."};
        is_added = script_find_port(script, port.type->name) || add_output(host, script, port);
    }
    return is_added;
}

bool ports_take_over(const struct pf_host *host, struct script *script) {
    const struct pf_descriptors *descriptors = host->extension(host, PF_DESCRIPTORS, 1);
    const char *name = pf_option_text(host, "replaces");
    const struct pf_plugin *replaced = descriptors ? descriptors->find(host, name) : NULL;
    if (!replaced) {
        return !name && add_standard(host, script);
    }
    /* Ports that a plugin adds in create are not in its descriptor, but are mostly standard. */
    const bool has_more = replaced->flags & PF_PLUGIN_ADDS_PORTS;
    return add_replaced(host, script, replaced) && (!has_more || add_standard(host, script));
}
