#include "run/host.h"

#include <math.h>

#include "base/files.h"
#include "base/log.h"
#include "plugin/description.h"
#include "run/stop.h"

bool host_is_creating(const struct instance *instance, const char *function) {
    if (atomic_load(&instance->phase) != PHASE_CREATING) {
        log_line(instance->host.name, PF_LOG_ERROR, "the plugin called %s outside create",
                 function);
        return false;
    }
    return true;
}

static const struct pf_value *option(const struct pf_host *host, const char *name, uint32_t index) {
    const struct instance *instance = host_instance(host);
    if (!plugin_has_option(instance->plugin, name)) {
        log_line(host->name, PF_LOG_WARNING, "the plugin asks for '%s', which it does not declare",
                 name);
    }
    return options_get(&instance->options, name, index);
}

static void reject(const struct pf_host *host, const char *key, const char *text) {
    const struct instance *instance = host_instance(host);
    if (atomic_load(&instance->phase) != PHASE_CREATING) {
        log_line(host->name, PF_LOG_ERROR, "%s", text);
        return;
    }
    const struct entry *entry = key ? section_find(instance->section, key) : NULL;
    const bool is_written = entry && !entry->for_old_plugin;
    mistakes_add(instance->commons->mistakes,
                 is_written ? &entry->origin : &instance->section->origin, "%s", text);
}

static void identify(const struct pf_host *host, const char *device) {
    struct instance *instance = host_instance(host);
    if (host_is_creating(instance, "identify")) {
        instance->device = arena_text(&instance->arena, device);
    }
}

static void write_log(const struct pf_host *host, uint32_t level, const char *text) {
    if (level >= PF_LOG_DEBUG || instance_may_log(host_instance(host))) {
        log_line(host->name, level, "%s", text ? text : "");
    }
}

static void status(const struct pf_host *host, uint32_t health, const char *text) {
    instance_set_status(host_instance(host), health < PF_HEALTH_FAILED ? health : PF_HEALTH_FAILED,
                        text ? text : "");
}

static void figure(const struct pf_host *host, const char *name, double value) {
    if (!text_is_name(name) || !isfinite(value)) {
        return;
    }
    struct instance *instance = host_instance(host);
    struct standing *standing = &instance->standing;
    pthread_mutex_lock(&instance->lock);
    size_t at = 0;
    while (at < standing->figure_count && !text_same(standing->figures[at].name, name)) {
        at++;
    }
    if (at == standing->figure_count && at < MAX_FIGURES) {
        snprintf(standing->figures[at].name, sizeof standing->figures[at].name, "%s", name);
        standing->figure_count++;
    }
    if (at < MAX_FIGURES) {
        standing->figures[at].value = value;
    }
    pthread_mutex_unlock(&instance->lock);
}

static int64_t now(const struct pf_host *host) {
    return clock_now(&host_instance(host)->commons->clock);
}

static bool stopping(const struct pf_host *host) {
    return stop_is_requested() || atomic_load(&host_instance(host)->is_leaving);
}

static void wake(const struct pf_host *host) {
    inbox_wake(&host_instance(host)->inbox);
}

static void unwatch(const struct pf_host *host, int32_t fd) {
    instance_unwatch(host_instance(host), fd);
}

static bool watch(const struct pf_host *host, int32_t fd) {
    struct instance *instance = host_instance(host);
    instance_unwatch(instance, fd);
    if (fd < 0 || instance->watch_count == MAX_PLUGIN_WATCHES) {
        return false;
    }
    instance_watch(instance, fd);
    return true;
}

const struct plugin *host_find_plugin(struct instance *instance, const char *name) {
    struct entry entry = instance->section->old_plugin;
    if (name) {
        entry = *section_find(instance->section, "plugin");
        entry.value = name;
    }
    const char *problem = NULL;
    const struct plugin *plugin =
        entry.key ? instance_open_plugin(instance, &entry, &problem) : NULL;
    if (problem) {
        reject(&instance->host, NULL, problem);
    }
    return plugin;
}

static const struct pf_plugin *describe(const struct pf_host *host, const char *name) {
    struct instance *instance = host_instance(host);
    const struct plugin *plugin =
        host_is_creating(instance, "find") ? host_find_plugin(instance, name) : NULL;
    if (!plugin) {
        return NULL;
    }
    json_t *json = plugin_to_json(plugin);
    const struct pf_plugin *without_functions = plugin_from_json(&instance->arena, json);
    json_decref(json);
    return without_functions;
}

static const void *extension(const struct pf_host *host, const char *name, uint32_t revision) {
    static const struct pf_descriptors descriptors = {sizeof descriptors, describe};
    (void)host;
    if (text_same(name, PF_DESCRIPTORS) && revision <= 1) {
        return &descriptors;
    }
    return host_find_run_table(name, revision);
}

static const char *data_folder(struct instance *instance) {
    const struct plugin *plugin = instance->plugin;
    if (!plugin->path) {
        return "";
    }
    return path_resolve(&instance->arena, path_folder(&instance->arena, plugin->path),
                        plugin->api.name);
}

void host_init(struct instance *instance) {
    const struct settings *settings = &instance->commons->settings;
    /* A game that comes round again does not play the same round. */
    const uint64_t turn = instance_is(instance, PF_GAME) ? instance->commons->games_begun : 0;
    instance->host = (struct pf_host){
        .size = sizeof instance->host,
        .flags = settings->flags,
        .name = instance->section->name,
        .data_dir = data_folder(instance),
        .seed = settings->seed + turn,
        .table_width_mm = settings->table_width_mm,
        .table_height_mm = settings->table_height_mm,
        .tick_rate = settings->tick_rate,
        .frame_rate = settings->frame_rate,
        .option = option,
        .reject = reject,
        .identify = identify,
        .log = write_log,
        .status = status,
        .figure = figure,
        .now = now,
        .stopping = stopping,
        .wake = wake,
        .watch = watch,
        .unwatch = unwatch,
        .extension = extension,
    };
    host_init_ports(&instance->host);
    host_init_files(&instance->host);
}
