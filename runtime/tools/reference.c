/* playfield reference: a manual page in Markdown, made from descriptors alone. */
#include "tools/reference.h"

#include <errno.h>
#include <playfield/scene.h>
#include <playfield/sound.h>
#include <playfield/streams.h>
#include <playfield/video.h>
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "base/log.h"
#include "base/places.h"
#include "flow/stream.h"
#include "plugin/loader.h"
#include "profile/isolation.h"
#include "profile/settings.h"

static const struct pf_stream_type *const standard_types[] = {
    PF_RECORD_STREAMS,
    &pf_scene_stream,
    &pf_sound_stream,
    &pf_video_stream,
};

static const char *const scalar_names[] = {
    [PF_UINT8] = "uint8",     [PF_INT16] = "int16",     [PF_UINT16] = "uint16",
    [PF_INT32] = "int32",     [PF_UINT32] = "uint32",   [PF_INT64] = "int64",
    [PF_FLOAT32] = "float32", [PF_FLOAT64] = "float64", [PF_TEXT] = "text",
};

struct page {
    struct arena arena;
    struct plugin *plugins;
    size_t plugin_count;
    struct pf_stream_type *types; /* one for each name */
    size_t type_count;
};

/* A plugin's own words, which must neither end a table's cell nor pass for markup. */
static void print_text(const char *text, const char *escaped) {
    for (; text && *text; text++) {
        if (strchr(escaped, *text)) {
            putchar('\\');
        }
        putchar((unsigned char)*text < ' ' ? ' ' : *text);
    }
}

static void print_prose(const char *text) {
    print_text(text, "|<*\\");
}

static void print_option(struct arena *arena, const struct pf_option *option) {
    printf("| `%s` | ", option->name);
    print_prose(option_expectation(arena, option));
    fputs(option->flags & PF_OPTION_LIST ? "; a list, with commas | " : " | ", stdout);
    if (option->flags & PF_OPTION_REQUIRED) {
        fputs("required", stdout);
    } else if (option->fallback && *option->fallback) {
        putchar('`');
        print_text(option->fallback, "|");
        putchar('`');
    }
    fputs(" | ", stdout);
    print_prose(option->help);
    puts(" |");
}

static void print_options(struct arena *arena, const char *title, const struct pf_option *options,
                          size_t count) {
    if (count > 0) {
        printf("\n| %s | value | default | meaning |\n|---|---|---|---|\n", title);
    }
    for (size_t i = 0; i < count; i++) {
        print_option(arena, &options[i]);
    }
}

static void print_ports(const struct ports *ports, const char *direction) {
    for (uint32_t i = 0; i < ports->count; i++) {
        const struct pf_port *port = &ports->items[i];
        printf("| `%s` | %s%s | ", port->name, direction,
               port->flags & PF_PORT_OPTIONAL ? ", optional" : "");
        if (port->type) {
            printf("[%s](#stream-%s) | ", port->type->name, port->type->name);
        } else {
            fputs("any | ", stdout);
        }
        print_prose(port->help);
        puts(" |");
    }
}

static void print_plugin(struct arena *arena, const struct plugin *plugin) {
    printf("\n### Plugin %s\n\nKind: %s. ", plugin->api.name, plugin_kind_name(plugin));
    print_prose(plugin->api.help);
    puts(plugin->api.flags & PF_PLUGIN_ADDS_PORTS ? " An instance may add ports of its own." : "");
    print_options(arena, "option", plugin->options, plugin->option_count);
    if (plugin->inputs.count + plugin->outputs.count > 0) {
        puts("\n| port | direction | stream | meaning |\n|---|---|---|---|");
    }
    print_ports(&plugin->inputs, "in");
    print_ports(&plugin->outputs, "out");
}

static void print_field(const struct pf_field *field) {
    printf("| `%s` | %s | ", field->name, scalar_names[field->scalar]);
    if (field->scalar == PF_TEXT) {
        printf("up to %u bytes |\n", field->length - 1);
    } else {
        printf("%s%u |\n", field->count_offset == PF_UNCOUNTED ? "" : "up to ", field->length);
    }
}

static void print_type(const struct pf_stream_type *type) {
    printf("\n### Stream %s\n\n", type->name);
    if (type->flags & PF_STREAM_BULK) {
        fputs("Bulk data in a shared buffer, with no fields.", stdout);
    } else if (type->flags & PF_STREAM_STATE) {
        fputs("Each message is its source's whole state.", stdout);
    } else {
        fputs("Each message stands by itself.", stdout);
    }
    puts(type->flags & PF_STREAM_NEWEST ? " A slow reader gets only the newest." : "");
    if (type->fields.count > 0) {
        puts("\n| field | type | length |\n|---|---|---|");
    }
    for (size_t i = 0; i < type->fields.count; i++) {
        print_field(stream_field(type, i));
    }
}

static void print_runtime_keys(struct arena *arena) {
    puts("\n## The [playfield] section");
    print_options(arena, "key", settings_options, settings_option_count);
    puts(
        "\n## Every instance's section\n\n"
        "`plugin` names the plugin. A key that names an input wires it. These go with any plugin:");
    print_options(arena, "key", isolation_options, isolation_option_count);
}

static void print_page(struct page *page, bool is_whole) {
    puts("# Reference\n\n"
         "`playfield reference` writes this page from the descriptors, so make changes there.\n");
    for (size_t i = 0; i < page->plugin_count; i++) {
        const char *name = page->plugins[i].api.name;
        printf("%s[%s](#plugin-%s)", i == 0 ? "Plugins: " : ",\n", name, name);
    }
    puts(page->plugin_count > 0 ? "." : "No plugin is installed.");
    if (is_whole) {
        print_runtime_keys(&page->arena);
    }
    puts("\n## Plugins");
    for (size_t i = 0; i < page->plugin_count; i++) {
        print_plugin(&page->arena, &page->plugins[i]);
    }
    if (page->type_count > 0) {
        puts("\n## Streams\n\n"
             "A message is a time and any number of records. The headers in `playfield/` give the\n"
             "units of the standard streams.");
    }
    for (size_t i = 0; i < page->type_count; i++) {
        print_type(&page->types[i]);
    }
}

/* A type grows by appending fields, so of two with one name the longer tells all. */
static void add_type(struct page *page, const struct pf_stream_type *type) {
    for (size_t i = 0; i < page->type_count; i++) {
        if (text_same(page->types[i].name, type->name)) {
            if (type->fields.count > page->types[i].fields.count) {
                page->types[i] = *type;
            }
            return;
        }
    }
    *ARENA_APPEND(&page->arena, page->types, page->type_count) = *type;
}

static void add_port_types(struct page *page, const struct ports *ports) {
    for (uint32_t i = 0; i < ports->count; i++) {
        if (ports->items[i].type) {
            add_type(page, ports->items[i].type);
        }
    }
}

static bool add_plugin(struct page *page, const struct words *folders, const char *name) {
    struct arena *arena = &page->arena;
    const char *problem = NULL;
    const char *path = loader_find(arena, folders, path_working_folder(arena), name, &problem);
    const struct plugin *plugin = path ? loader_open(arena, path, &problem) : NULL;
    if (!plugin) {
        fprintf(stderr, "%s: %s\n", RUNTIME, problem);
        return false;
    }
    *ARENA_APPEND(arena, page->plugins, page->plugin_count) = *plugin;
    add_port_types(page, &plugin->inputs);
    add_port_types(page, &plugin->outputs);
    return true;
}

static enum exit_status write_page(struct page *page, struct words names) {
    struct words folders = {0};
    places_add_plugin_folders(&page->arena, &folders);
    const bool is_whole = names.count == 0;
    if (is_whole) {
        names = loader_list(&page->arena, &folders);
        for (size_t i = 0; i < COUNT(standard_types); i++) {
            add_type(page, standard_types[i]);
        }
    }
    bool has_all = true;
    for (size_t i = 0; i < names.count; i++) {
        has_all &= add_plugin(page, &folders, names.items[i]);
    }
    if (!has_all) {
        return EXIT_WRONG_INPUT;
    }
    print_page(page, is_whole);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the page: %s; send it elsewhere\n", RUNTIME,
                strerror(errno));
        return EXIT_FAILED;
    }
    return EXIT_OK;
}

enum exit_status command_reference(const struct arguments *arguments) {
    struct page page = {0};
    const enum exit_status status = write_page(&page, arguments->operands);
    arena_finish(&page.arena);
    return status;
}
