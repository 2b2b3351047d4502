#include "plugin/descriptor.h"

#include "flow/stream.h"
#include "plugin/growth.h"
#include "profile/isolation.h"

int32_t ports_find(const struct ports *ports, const char *name) {
    for (uint32_t i = 0; i < ports->count; i++) {
        if (text_same(ports->items[i].name, name)) {
            return (int32_t)i;
        }
    }
    return -1;
}

int32_t ports_find_type(const struct ports *ports, const char *type_name) {
    for (uint32_t i = 0; i < ports->count; i++) {
        if (ports->items[i].type && text_same(ports->items[i].type->name, type_name)) {
            return (int32_t)i;
        }
    }
    return -1;
}

void ports_add_names(struct arena *arena, const struct ports *ports, struct words *names) {
    for (uint32_t i = 0; i < ports->count; i++) {
        words_add(arena, names, ports->items[i].name);
    }
}

const char *ports_add(struct arena *arena, struct ports *ports, const struct pf_port *foreign,
                      size_t foreign_size, bool is_input) {
    struct pf_port port;
    copy_sized(&port, sizeof port, foreign, foreign_size);
    if (port.type) {
        const char *problem = stream_adopt(arena, port.type, &port.type);
        if (problem) {
            return problem;
        }
        port.name = port.name ? port.name : port.type->name;
    } else if (!is_input) {
        return "an output has no type";
    }
    if (!text_is_name(port.name)) {
        return "a port has no name of a-z, 0-9, - and _";
    }
    if (is_input && key_is_kept_from_plugins(port.name)) {
        return arena_format(arena, "an input cannot be named '%s'", port.name);
    }
    if (ports_find(ports, port.name) >= 0) {
        return arena_format(arena, "two %s are named '%s'", is_input ? "inputs" : "outputs",
                            port.name);
    }
    if (ports->count == MAX_PORTS) {
        return arena_format(arena, "the limit is %d inputs and as many outputs", MAX_PORTS);
    }
    port.name = arena_text(arena, port.name);
    ports->items[ports->count++] = port;
    return NULL;
}

bool plugin_has_option(const struct plugin *plugin, const char *name) {
    for (size_t i = 0; i < plugin->option_count; i++) {
        if (text_same(plugin->options[i].name, name)) {
            return true;
        }
    }
    return false;
}

const char *plugin_kind_name(const struct plugin *plugin) {
    switch (plugin->api.kind) {
    case PF_SENSOR:
        return "sensor";
    case PF_GAME:
        return "game";
    default:
        return "output";
    }
}

static const char *check_option(struct arena *arena, const struct plugin *plugin,
                                const struct pf_option *option) {
    if (!text_is_name(option->name)) {
        return "an option has no name of a-z, 0-9, - and _";
    }
    const char *problem = NULL;
    if (key_is_kept_from_plugins(option->name) || plugin_has_option(plugin, option->name) ||
        ports_find(&plugin->inputs, option->name) >= 0) {
        problem = "its name is taken";
    } else if (option->type < PF_OPTION_TEXT || option->type > PF_OPTION_SIZE) {
        problem = "its type is not one that this runtime knows";
    } else if (option->type == PF_OPTION_CHOICE && !option->choices) {
        problem = "it has no choices";
    } else if (option->fallback) {
        struct option_values parsed = {.option = option};
        problem = option_parse(arena, &parsed, option->fallback, "/");
    }
    return problem ? arena_format(arena, "option '%s': %s", option->name, problem) : NULL;
}

static const char *adopt_arrays(struct arena *arena, struct plugin *plugin) {
    const struct pf_plugin *api = &plugin->api;
    if (!array_is_sound(&api->options, PROFILE_MAX_KEYS) ||
        !array_is_sound(&api->inputs, MAX_PORTS) || !array_is_sound(&api->outputs, MAX_PORTS)) {
        return "its options, inputs or outputs are too many, or were not given by PF_ARRAY";
    }
    const char *problem = NULL;
    for (size_t i = 0; !problem && i < api->inputs.count; i++) {
        problem = ports_add(arena, &plugin->inputs, array_item(&api->inputs, i), api->inputs.stride,
                            true);
    }
    for (size_t i = 0; !problem && i < api->outputs.count; i++) {
        problem = ports_add(arena, &plugin->outputs, array_item(&api->outputs, i),
                            api->outputs.stride, false);
    }
    for (size_t i = 0; !problem && i < api->options.count; i++) {
        struct pf_option option;
        copy_sized(&option, sizeof option, array_item(&api->options, i), api->options.stride);
        problem = check_option(arena, plugin, &option);
        *ARENA_APPEND(arena, plugin->options, plugin->option_count) = option;
    }
    return problem;
}

static const char *check_functions(const struct pf_plugin *api) {
    if (!text_is_name(api->name)) {
        return "it has no name of a-z, 0-9, - and _";
    }
    if (api->kind < PF_SENSOR || api->kind > PF_OUTPUT) {
        return "its kind is not sensor, game or output";
    }
    if (!api->create || !api->destroy) {
        return "it lacks create or destroy";
    }
    if (api->kind == PF_GAME && (!api->tick || !api->save || !api->restore)) {
        return "a game needs tick, save and restore";
    }
    return NULL;
}

const char *descriptor_adopt(struct arena *arena, struct plugin *plugin,
                             const struct pf_plugin *foreign) {
    if (foreign->abi_version > PF_ABI_VERSION) {
        return arena_format(arena,
                            "it was built for ABI version %u, and this Playfield has version %d; "
                            "update Playfield, or get the plugin built for this one",
                            foreign->abi_version, PF_ABI_VERSION);
    }
    const char *problem = "its size or abi_version is not set";
    if (foreign->abi_version > 0 && foreign->size >= offsetof(struct pf_plugin, start)) {
        copy_sized(&plugin->api, sizeof plugin->api, foreign, foreign->size);
        problem = check_functions(&plugin->api);
    }
    if (!problem) {
        problem = adopt_arrays(arena, plugin);
    }
    if (problem) {
        return arena_format(arena, "its descriptor is wrong, which its author must mend: %s",
                            problem);
    }
    plugin->api.version = plugin->api.version ? plugin->api.version : "";
    plugin->api.help = plugin->api.help ? plugin->api.help : "";
    return NULL;
}
