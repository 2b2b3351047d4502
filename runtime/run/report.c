#include "run/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "run/ticker.h"

enum { HUNG_SECONDS = 10 };

static json_t *count_json(uint64_t count) {
    return json_integer((json_int_t)count);
}

static json_t *figure_json(double value) {
    const bool is_whole = value > -1e15 && value < 1e15 && value == (double)(int64_t)value;
    return is_whole ? json_integer((json_int_t)value) : json_real(value);
}

static const char *state_name(const struct instance *instance, enum pf_health health) {
    static const char *const names[] = {"ok", "waiting", "failed"};
    return instance->runs ? names[health] : "paused";
}

static json_t *quantiles_json(const struct timing *timing) {
    return json_pack("{sfsfsf}", "total", timing->sum_ns / PF_MILLISECOND, "median",
                     timing_quantile_ns(timing, 0.5) / PF_MILLISECOND, "p99",
                     timing_quantile_ns(timing, 0.99) / PF_MILLISECOND);
}

static void add_timings(json_t *object, struct instance *instance) {
    pthread_mutex_lock(&instance->lock);
    json_object_set_new(object, "calls", count_json(instance->cpu.count));
    json_object_set_new(object, "cpu_ms", quantiles_json(&instance->cpu));
    json_object_set_new(object, "received", count_json(instance->latency.count));
    json_object_set_new(object, "latency_ms", quantiles_json(&instance->latency));
    pthread_mutex_unlock(&instance->lock);
}

json_t *report_text(const char *text) {
    char *plain = must_have(strdup(text));
    for (size_t at = 0, length = strlen(text); at < length;) {
        const size_t bytes = text_character_bytes(plain + at, length - at);
        if (bytes == 0) {
            plain[at] = '?';
        }
        at += bytes > 0 ? bytes : 1;
    }
    json_t *json = json_string(plain);
    free(plain);
    return json;
}

static json_t *describe_instance(struct instance *instance) {
    const struct standing standing = instance_standing(instance);
    json_t *object = json_object();
    json_object_set_new(object, "plugin", report_text(instance->plugin->api.name));
    json_object_set_new(object, "kind", json_string(plugin_kind_name(instance->plugin)));
    json_object_set_new(object, "state", json_string(state_name(instance, standing.health)));
    json_object_set_new(object, "status", report_text(instance->runs ? standing.status : ""));
    add_timings(object, instance);
    json_object_set_new(object, "sent", count_json(atomic_load(&instance->sent)));
    json_object_set_new(object, "dropped", count_json(atomic_load(&instance->inbox.dropped)));
    json_object_set_new(object, "refused", count_json(atomic_load(&instance->refused)));
    json_object_set_new(object, "restarts", count_json(atomic_load(&instance->restarts)));
    for (size_t i = 0; i < standing.figure_count; i++) {
        const struct figure *figure = &standing.figures[i];
        char key[sizeof "own_" + sizeof figure->name];
        snprintf(key, sizeof key, "%s%s", json_object_get(object, figure->name) ? "own_" : "",
                 figure->name);
        json_object_set_new(object, key, figure_json(figure->value));
    }
    return object;
}

static void add_instances(json_t *run, const struct graph *graph) {
    json_t *instances = json_object();
    json_int_t frames = 0;
    for (size_t i = 0; graph && i < graph->count; i++) {
        struct instance *instance = graph->instances[i];
        json_t *described = describe_instance(instance);
        const json_int_t own_frames = json_integer_value(json_object_get(described, "frames"));
        const bool is_renderer = instance_is(instance, PF_OUTPUT) &&
                                 ports_find_type(&instance->input_ports, "scene") >= 0;
        frames = is_renderer && own_frames > frames ? own_frames : frames;
        json_object_set_new(instances, instance->host.name, described);
    }
    json_object_set_new(run, "frames", json_integer(frames));
    json_object_set_new(run, "game",
                        graph && graph->game ? json_string(graph->game->host.name) : json_null());
    json_object_set_new(run, "resting", json_boolean(graph && graph_rests_on_purpose(graph)));
    json_object_set_new(run, "instances", instances);
}

static void add_games(json_t *run, struct steering *steering) {
    const struct game_list list = steering_get_games(steering);
    json_t *games = json_array();
    json_t *aside = json_array();
    for (const struct listed_game *game = list.games; game < list.games + list.count; game++) {
        if (!game->is_left_out) {
            json_array_append_new(games, json_string(game->name));
        }
        if (steering_is_aside(steering, game)) {
            json_array_append_new(aside, json_string(game->name));
        }
    }
    json_object_set_new(run, "games", games);
    json_object_set_new(run, "set_aside", aside);
}

static void warn_of_hangs(json_t *warnings, const struct commons *commons) {
    for (const struct instance *instance = commons->known; instance;
         instance = instance->next_known) {
        const int64_t seconds = instance_call_ns(instance) / PF_SECOND;
        if (seconds >= HUNG_SECONDS) {
            json_array_append_new(warnings, json_sprintf("%s has not answered for %" PRId64
                                                         " s; restart Playfield",
                                                         instance->host.name, seconds));
        }
    }
}

static void warn_if_stuck(json_t *warnings, struct steering *steering) {
    char game[PF_NAME_BYTES];
    steering_get_chosen(steering, game);
    if (steering_is_stuck(steering)) {
        json_array_append_new(warnings,
                              json_sprintf("the game %s cannot be set up, and is tried every %d s; "
                                           "the log says what to mend",
                                           game, STEERING_RETRY_SECONDS));
    }
}

static void add_counts(json_t *run, struct commons *commons) {
    static const struct ticker no_ticks;
    const struct ticker *ticker = commons->ticker ? commons->ticker : &no_ticks;
    const int64_t run_ns = clock_now(&commons->clock) - ticker->start_ns;
    json_object_set_new(run, "ticks", count_json(atomic_load(&ticker->ticks)));
    json_object_set_new(run, "ticks_lost", count_json(atomic_load(&ticker->ticks_lost)));
    json_object_set_new(run, "seconds", json_real((double)run_ns / PF_SECOND));
    json_object_set_new(run, "seed", count_json(atomic_load(&commons->seed)));
    json_object_set_new(run, "hash",
                        json_sprintf("%016" PRIx64, (uint64_t)atomic_load(&ticker->hash)));
    json_object_set_new(run, "control",
                        json_pack("{soso}", "requests", count_json(atomic_load(&commons->requests)),
                                  "dropped", count_json(atomic_load(&commons->dropped_requests))));
}

json_t *report_describe(struct commons *commons) {
    json_t *run = json_object();
    json_t *warnings = json_array();
    json_object_set_new(run, "profile", report_text(commons->profile_name));
    add_counts(run, commons);
    add_games(run, &commons->steering);
    json_object_set_new(run, "warnings", warnings);
    struct arena arena = {0};
    const char *trouble = store_find_trouble(commons->store, &arena);
    if (trouble) {
        json_array_append_new(warnings, report_text(trouble));
    }
    arena_finish(&arena);
    warn_if_stuck(warnings, &commons->steering);
    pthread_mutex_lock(&commons->lock);
    warn_of_hangs(warnings, commons);
    add_instances(run, commons->graph);
    pthread_mutex_unlock(&commons->lock);
    return run;
}

char *report_to_text(struct commons *commons) {
    json_t *run = report_describe(commons);
    char *text = must_have(json_dumps(run, REPORT_STYLE));
    json_decref(run);
    return text;
}

bool report_write(const char *path, struct commons *commons) {
    FILE *file = text_same(path, "-") ? stdout : fopen(path, "we");
    bool is_written = file != NULL;
    if (file) {
        char *text = report_to_text(commons);
        fprintf(file, "%s\n", text);
        free(text);
        is_written = fflush(file) == 0 && !ferror(file);
    }
    if (!is_written) {
        log_line(RUNTIME, PF_LOG_ERROR, "cannot write the report %s: %s", path, strerror(errno));
    }
    if (file && file != stdout) {
        fclose(file);
    }
    return is_written;
}
