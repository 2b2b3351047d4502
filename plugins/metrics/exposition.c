#include "exposition.h"

#include <playfield/kit/host.h>

#include <jansson.h>

#include <string.h>

struct page {
    FILE *file;
    const char *site;
    const char *family; /* the name of what is being written, after "playfield_" */
};

/* Up to three pairs of a name and a value. */
struct labels {
    const char *words[6];
};

/* A number of the report. Its name says its type: a counter's ends in _total. */
struct number {
    const char *key;
    const char *family;
    const char *help;
};

static const struct number run_numbers[] = {
    {"seconds", "run_seconds", "How long the run has lasted."},
    {"resting", "resting", "1 while no game runs, as outside the opening hours."},
    {"ticks", "ticks_total", "Ticks of the games."},
    {"ticks_lost", "ticks_lost_total", "Ticks that were too late to catch up."},
    {"frames", "frames_total", "Distinct scenes rendered."},
    {"warnings", "warnings", "Standing warnings, such as a disk that is full."},
};

static const struct number control_numbers[] = {
    {"requests", "control_requests_total", "Requests to the control socket."},
    {"dropped", "control_dropped_total", "Control requests that were malformed or too many."},
};

static const struct number instance_numbers[] = {
    {"received", "instance_received_total", "Messages received."},
    {"sent", "instance_sent_total", "Messages published."},
    {"dropped", "instance_dropped_total", "Messages that it was too slow to receive."},
    {"refused", "instance_refused_total", "Its messages that were refused as invalid."},
    {"restarts", "instance_restarts_total", "Restarts of its isolated process."},
};

static const struct summary {
    const char *quantiles_ms;
    const char *count;
    const char *family;
    const char *help;
} summaries[] = {
    {"cpu_ms", "calls", "instance_cpu_seconds", "Processor time of a frame, tick or message."},
    {"latency_ms", "received", "instance_latency_seconds",
     "The age of a message as it is received."},
};

static void begin_typed(struct page *page, const char *family, const char *type, const char *help) {
    page->family = family;
    fprintf(page->file, "# HELP playfield_%s %s\n", family, help);
    fprintf(page->file, "# TYPE playfield_%s %s\n", family, type);
}

static void begin(struct page *page, const char *family, const char *help) {
    begin_typed(page, family, strstr(family, "_total") ? "counter" : "gauge", help);
}

static void write_label(FILE *file, const char *name, const char *value, bool *has_any) {
    if (!name || !value || !*value) {
        return;
    }
    fprintf(file, "%c%s=\"", *has_any ? ',' : '{', name);
    for (const char *at = value; *at; at++) {
        if (strchr("\\\"\n", *at)) {
            fputc('\\', file);
        }
        fputc(*at == '\n' ? 'n' : *at, file);
    }
    fputc('"', file);
    *has_any = true;
}

static void write_part(const struct page *page, const char *suffix, struct labels labels,
                       double value) {
    fprintf(page->file, "playfield_%s%s", page->family, suffix);
    bool has_any = false;
    write_label(page->file, "site", page->site, &has_any);
    for (size_t index = 0; index < PF_COUNT(labels.words); index += 2) {
        write_label(page->file, labels.words[index], labels.words[index + 1], &has_any);
    }
    fprintf(page->file, "%s %.15g\n", has_any ? "}" : "", value);
}

static void write_sample(const struct page *page, struct labels labels, double value) {
    write_part(page, "", labels, value);
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* A truth counts as 0 or 1, and a list as its length. */
static double number_at(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    if (json_is_array(value)) {
        return (double)json_array_size(value);
    }
    return json_is_true(value) ? 1 : json_number_value(value);
}

static void write_numbers(struct page *page, const json_t *object, const struct number *numbers,
                          size_t count) {
    for (const struct number *number = numbers; number < numbers + count; number++) {
        if (json_object_get(object, number->key)) {
            begin(page, number->family, number->help);
            write_sample(page, (struct labels){0}, number_at(object, number->key));
        }
    }
}

static bool lists(const json_t *array, const char *name) {
    for (size_t index = 0; index < json_array_size(array); index++) {
        const char *listed = json_string_value(json_array_get(array, index));
        if (listed && strcmp(listed, name) == 0) {
            return true;
        }
    }
    return false;
}

static void write_games(struct page *page, const json_t *report) {
    const json_t *games = json_object_get(report, "games");
    begin(page, "game_active", "1 for the game that runs.");
    for (size_t index = 0; index < json_array_size(games); index++) {
        const char *name = json_string_value(json_array_get(games, index));
        write_sample(page, (struct labels){{"game", name}},
                     strcmp(name, text_at(report, "game")) == 0);
    }
    begin(page, "game_set_aside", "1 for a game that kept failing.");
    for (size_t index = 0; index < json_array_size(games); index++) {
        const char *name = json_string_value(json_array_get(games, index));
        write_sample(page, (struct labels){{"game", name}},
                     lists(json_object_get(report, "set_aside"), name));
    }
}

/* Prometheus has the label `instance` for the computer, so ours is `name`. */
static void write_states(struct page *page, json_t *instances) {
    static const char *const states[] = {"ok", "waiting", "failed", "paused"};
    const char *name = NULL;
    json_t *instance = NULL;
    begin(page, "instance_info", "Each section of the profile.");
    json_object_foreach(instances, name, instance) {
        const char *plugin = text_at(instance, "plugin");
        const char *kind = text_at(instance, "kind");
        write_sample(page, (struct labels){{"name", name, "plugin", plugin, "kind", kind}}, 1);
    }
    begin(page, "instance_state", "1 for the state that it is in.");
    json_object_foreach(instances, name, instance) {
        for (size_t index = 0; index < PF_COUNT(states); index++) {
            write_sample(page, (struct labels){{"name", name, "state", states[index]}},
                         strcmp(states[index], text_at(instance, "state")) == 0);
        }
    }
}

static void write_counter(struct page *page, json_t *instances, const struct number *number) {
    const char *name = NULL;
    json_t *instance = NULL;
    begin(page, number->family, number->help);
    json_object_foreach(instances, name, instance) {
        write_sample(page, (struct labels){{"name", name}}, number_at(instance, number->key));
    }
}

static void write_summary(struct page *page, json_t *instances, const struct summary *summary) {
    const char *name = NULL;
    json_t *instance = NULL;
    begin_typed(page, summary->family, "summary", summary->help);
    json_object_foreach(instances, name, instance) {
        const json_t *quantiles_ms = json_object_get(instance, summary->quantiles_ms);
        write_sample(page, (struct labels){{"name", name, "quantile", "0.5"}},
                     number_at(quantiles_ms, "median") / 1000);
        write_sample(page, (struct labels){{"name", name, "quantile", "0.99"}},
                     number_at(quantiles_ms, "p99") / 1000);
        const struct labels labels = {{"name", name}};
        write_part(page, "_sum", labels, number_at(quantiles_ms, "total") / 1000);
        write_part(page, "_count", labels, number_at(instance, summary->count));
    }
}

static bool is_standard(const char *key) {
    bool is_known = false;
    for (size_t index = 0; index < PF_COUNT(instance_numbers); index++) {
        is_known |= strcmp(key, instance_numbers[index].key) == 0;
    }
    for (size_t index = 0; index < PF_COUNT(summaries); index++) {
        is_known |= strcmp(key, summaries[index].count) == 0;
    }
    return is_known;
}

static void write_figures(const struct page *page, const char *name, json_t *instance) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(instance, key, value) {
        if (json_is_number(value) && !is_standard(key)) {
            write_sample(page, (struct labels){{"name", name, "figure", key}},
                         json_number_value(value));
        }
    }
}

static void write_instances(struct page *page, json_t *instances) {
    write_states(page, instances);
    for (size_t index = 0; index < PF_COUNT(instance_numbers); index++) {
        write_counter(page, instances, &instance_numbers[index]);
    }
    for (size_t index = 0; index < PF_COUNT(summaries); index++) {
        write_summary(page, instances, &summaries[index]);
    }
    const char *name = NULL;
    json_t *instance = NULL;
    begin(page, "instance_figure", "The numbers that a plugin reports of itself.");
    json_object_foreach(instances, name, instance) {
        write_figures(page, name, instance);
    }
}

static void write_plays(struct page *page, const struct game *games, size_t count) {
    begin(page, "plays_total", "Rounds that visitors played.");
    for (const struct game *game = games; game < games + count; game++) {
        write_sample(page, (struct labels){{"game", game->name}}, (double)game->score.plays);
    }
    begin(page, "players_total", "Times that a visitor joined.");
    for (const struct game *game = games; game < games + count; game++) {
        write_sample(page, (struct labels){{"game", game->name}}, (double)game->score.players);
    }
}

void exposition_write(const struct exposition *exposition, FILE *file) {
    struct page page = {.file = file, .site = exposition->site};
    json_t *report = exposition->report ? json_loads(exposition->report, 0, NULL) : NULL;
    begin(&page, "info", "What runs.");
    const char *profile = text_at(report, "profile");
    write_sample(&page, (struct labels){{"profile", profile, "version", PACKAGE_VERSION}}, 1);
    begin(&page, "running", "0 after a clean stop.");
    write_sample(&page, (struct labels){0}, exposition->is_running);
    begin(&page, "written_timestamp_seconds", "When this was written.");
    write_sample(&page, (struct labels){0}, (double)exposition->unix_seconds);
    write_plays(&page, exposition->games, exposition->game_count);
    if (report) {
        write_numbers(&page, report, run_numbers, PF_COUNT(run_numbers));
        write_numbers(&page, json_object_get(report, "control"), control_numbers,
                      PF_COUNT(control_numbers));
        write_games(&page, report);
        write_instances(&page, json_object_get(report, "instances"));
    }
    json_decref(report);
}
