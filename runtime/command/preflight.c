#include "command/preflight.h"

#include "control/place.h"

/* Returns the number of findings. */
static size_t print_line(const char *name, bool is_well, const char *text) {
    printf("%-5s %s%s%s\n", is_well ? "ok" : "MEND", name, *text ? ": " : "", text);
    return is_well ? 0 : 1;
}

static size_t print_instance(struct instance *instance) {
    const char *name = instance->host.name;
    if (instance_is(instance, PF_GAME)) {
        return print_line(name, true, "its options and files are sound");
    }
    if (!instance->runs) {
        printf("%-5s %s: not tried, since it would write over its file\n", "-", name);
        return 0;
    }
    const struct standing standing = instance_standing(instance);
    if (atomic_load(&instance->restarts) > 0 && standing.health == PF_HEALTH_OK) {
        return print_line(name, false, "its plugin had to be restarted; the log above says why");
    }
    return print_line(name, standing.health == PF_HEALTH_OK, standing.status);
}

bool preflight_print(const struct graph *graph) {
    struct commons *commons = graph->commons;
    struct arena arena = {0};
    size_t findings = 0;
    for (size_t i = 0; i < graph->count; i++) {
        findings += print_instance(graph->instances[i]);
    }
    const char *folder = commons->settings.state_folder;
    const char *trouble = store_find_trouble(commons->store, &arena);
    if (folder) {
        findings += print_line("saved state", !trouble, trouble ? trouble : folder);
    }
    if (findings == 0) {
        puts("All is ready.");
    } else {
        printf("%zu thing%s to mend.\n", findings, findings == 1 ? "" : "s");
    }
    if (findings > 0 && place_find_runs(&arena).count > 0) {
        puts(
            "Playfield is running on this machine, and may be holding the devices; stop it first.");
    }
    arena_finish(&arena);
    return findings == 0;
}
