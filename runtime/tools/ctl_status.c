#include "tools/ctl.h"

#include <stdio.h>

static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static long long count_in(const json_t *object, const char *key) {
    return (long long)json_number_value(json_object_get(object, key));
}

static void print_duration(long long seconds) {
    static const struct {
        const char *name;
        long long seconds;
    } units[] = {{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}};
    size_t unit = 0;
    while (unit + 1 < COUNT(units) && seconds < 2 * units[unit].seconds) {
        unit++;
    }
    const long long count = seconds / units[unit].seconds;
    printf("%lld %s%s", count, units[unit].name, count == 1 ? "" : "s");
}

static void print_heading(const json_t *report) {
    printf("%s has run for ", text_in(report, "profile"));
    print_duration(count_in(report, "seconds"));
    if (json_is_true(json_object_get(report, "resting"))) {
        puts(", and is resting: the screen is black on purpose.");
    } else if (*text_in(report, "game")) {
        printf(", and the game is %s.\n", text_in(report, "game"));
    } else {
        puts(".");
    }
}

/* Returns whether it needs attention. */
static bool print_instance(const char *name, const json_t *instance) {
    const char *state = text_in(instance, "state");
    const char *status = text_in(instance, "status");
    const long long restarts = count_in(instance, "restarts");
    printf("  %-16s %s%s%s", name, state, *status ? ": " : "", status);
    if (restarts > 0) {
        printf(" (restarted %lld time%s)", restarts, restarts == 1 ? "" : "s");
    }
    putchar('\n');
    return text_same(state, "waiting") || text_same(state, "failed");
}

static size_t print_warnings(const json_t *report) {
    const json_t *aside = json_object_get(report, "set_aside");
    const json_t *warnings = json_object_get(report, "warnings");
    for (size_t i = 0; i < json_array_size(aside); i++) {
        printf("Warning: the game %s does not work, and is set aside; the log says why.\n",
               json_string_value(json_array_get(aside, i)));
    }
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        printf("Warning: %s.\n", json_string_value(json_array_get(warnings, i)));
    }
    return json_array_size(aside) + json_array_size(warnings);
}

void ctl_print_status(const json_t *report) {
    print_heading(report);
    size_t troubles = 0;
    const char *name = NULL;
    json_t *instance = NULL;
    json_object_foreach(json_object_get(report, "instances"), name, instance) {
        troubles += print_instance(name, instance);
    }
    troubles += print_warnings(report);
    if (troubles == 0) {
        puts("All is well.");
    } else {
        printf("%zu thing%s attention.\n", troubles, troubles == 1 ? " needs" : "s need");
    }
}
