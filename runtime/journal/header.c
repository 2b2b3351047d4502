#include "journal/header.h"

#include <inttypes.h>
#include <string.h>

#include "journal/journal.h"
#include "plugin/description.h"

static void set_entry(json_t *section, const char *key, const char *value, const char *folder) {
    json_object_set_new(
        section, key,
        json_pack("{so* so*}", "value", json_string(value), "folder", json_string(folder)));
}

/* Journals are passed around, and a replay opens no camera. So user:password@ leaves addresses. */
static const char *without_passwords(struct arena *arena, const char *value) {
    char *text = arena_text(arena, value);
    for (char *at = strstr(text, "://"); at; at = strstr(at, "://")) {
        at += strlen("://");
        const char *last = memrchr(at, '@', strcspn(at, "/ \t"));
        if (last) {
            memmove(at, last + 1, strlen(last + 1) + 1);
        }
    }
    return text;
}

static json_t *describe_section(const struct section *section, const struct instance *instance) {
    const struct ports *inputs = instance ? &instance->input_ports : NULL;
    const bool is_verbatim = !instance || instance_is(instance, PF_GAME);
    struct arena arena = {0};
    json_t *json = json_object();
    for (size_t i = 0; i < section->entry_count; i++) {
        const struct entry *entry = &section->entries[i];
        if (!entry->for_old_plugin || (inputs && ports_find(inputs, entry->key) >= 0)) {
            const char *value =
                is_verbatim ? entry->value : without_passwords(&arena, entry->value);
            set_entry(json, entry->key, value, entry->origin.folder);
        }
    }
    arena_finish(&arena);
    return json;
}

/* What the game can see is written out, also where it came by chance or by default. */
static json_t *describe_settings(const struct graph *graph) {
    const struct settings *settings = &graph->commons->settings;
    json_t *json = describe_section(&graph->profile->settings, NULL);
    char text[128];
    snprintf(text, sizeof text, "%" PRIu64, graph->game->host.seed);
    set_entry(json, "seed", text, "/");
    snprintf(text, sizeof text, "%.17g", settings->tick_rate);
    set_entry(json, "tick-rate", text, "/");
    snprintf(text, sizeof text, "%.17gx%.17g", settings->table_width_mm, settings->table_height_mm);
    set_entry(json, "table-mm", text, "/");
    return json;
}

static json_t *describe_plugin(const struct plugin *plugin) {
    char digest[FILE_DIGEST_BYTES];
    journal_digest_path(digest, plugin->path);
    return json_pack("{ss so* so* ss}", "name", plugin->api.name, "version",
                     json_string(plugin->api.version), "path", json_string(plugin->path), "digest",
                     digest);
}

static bool shows_game(const struct instance *game, const struct instance *instance) {
    bool reads_bulk = false;
    for (uint32_t port = 0; port < game->output_ports.count; port++) {
        const struct output *output = &game->outputs[port];
        reads_bulk |=
            (output->type->flags & PF_STREAM_BULK) && output_feeds(output, &instance->inbox);
    }
    return reads_bulk && instance_is(instance, PF_OUTPUT) &&
           !text_same(instance->plugin->api.name, "recorder");
}

static json_t *describe_sources(const struct instance *game) {
    json_t *sources = json_array();
    for (size_t i = 0; inbox_record_source(&game->inbox, i); i++) {
        const struct output *output = inbox_record_source(&game->inbox, i);
        json_array_append_new(sources, port_to_json(&(struct pf_port){output->name, output->type}));
    }
    return sources;
}

json_t *header_describe(const struct graph *graph) {
    json_t *profile = json_pack("{so}", SETTINGS_SECTION, describe_settings(graph));
    json_t *plugins = json_object();
    json_t *show = json_array();
    for (size_t i = 0; i < graph->profile->section_count; i++) {
        const struct section *section = &graph->profile->sections[i];
        const struct instance *instance = graph_find(graph, section->name);
        if (section->serves_flag) {
            continue;
        }
        json_object_set_new(profile, section->name,
                            instance ? describe_section(section, instance) : json_null());
        if (!instance) {
            continue;
        }
        json_object_set_new(plugins, section->name, describe_plugin(instance->plugin));
        if (shows_game(graph->game, instance)) {
            json_array_append_new(show, json_string(section->name));
        }
    }
    return json_pack("{ss si ss ss so so so so}", "journal", "start", "format", JOURNAL_FORMAT,
                     "playfield", PACKAGE_VERSION, "game", graph->game->host.name, "show", show,
                     "plugins", plugins, "profile", profile, "sources",
                     describe_sources(graph->game));
}

static bool is_text(const json_t *json, const char *text) {
    return json_is_string(json) && text_same(json_string_value(json), text);
}

static bool is_kept(const json_t *header, const char *name, bool with_show) {
    const json_t *show = json_object_get(header, "show");
    bool is_show = false;
    for (size_t i = 0; i < json_array_size(show); i++) {
        is_show |= is_text(json_array_get(show, i), name);
    }
    return (with_show && is_show) || is_text(json_object_get(header, "game"), name);
}

void header_read_profile(const json_t *header, const char *path, bool with_show,
                         struct profile *profile) {
    struct arena *arena = &profile->arena;
    const struct origin origin = {.file = path, .folder = "/", .line = 1, .layer = 1};
    const char *name = NULL;
    json_t *entries = NULL;
    json_object_foreach(json_object_get(header, "profile"), name, entries) {
        struct section *section = profile_open(profile, name, &origin);
        if (!section) {
            continue;
        }
        section->removed = !is_kept(header, name, with_show);
        const char *key = NULL;
        json_t *written = NULL;
        const bool is_game = is_text(json_object_get(header, "game"), name);
        json_object_foreach(entries, key, written) {
            /* A replay must not write over what the recorded run wrote. */
            if (!is_game && text_same(key, "file")) {
                continue;
            }
            const char *value = json_text_of(arena, written, "value");
            const char *folder = json_text_of(arena, written, "folder");
            struct entry entry = {arena_text(arena, key), value ? value : "", origin, false};
            entry.origin.folder = folder ? folder : "/";
            profile_set(profile, section, &entry);
        }
    }
}
