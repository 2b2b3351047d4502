/* playfield run and replay; and check, which is a run up to the point where devices are opened. */
#include "command/commands.h"

#include <inttypes.h>

#include "base/log.h"
#include "command/changer.h"
#include "command/preflight.h"
#include "control/server.h"
#include "journal/recording.h"
#include "run/crash.h"
#include "run/report.h"
#include "run/watchdog.h"

struct run {
    struct plan *plan;
    struct ticker ticker;
    struct watchdog watchdog;
};

/* False if a file that was asked for is not whole. */
static bool finish_files(const struct run *run) {
    struct commons *commons = &run->plan->commons;
    pthread_mutex_lock(&commons->lock);
    if (commons->graph && commons->graph->game) {
        recording_end(commons->graph->game);
    }
    pthread_mutex_unlock(&commons->lock);
    const bool is_reported = !run->plan->report || report_write(run->plan->report, commons);
    return is_reported && !atomic_load(&commons->record_has_failed);
}

static void save_what_can_be_saved(void *argument) {
    const struct run *run = argument;
    store_flush_and_close(run->plan->commons.store);
    finish_files(run);
}

/* False after listing the mistakes. Either way, end with run_finish. */
static bool run_init(struct run *run, const struct arguments *arguments,
                     const struct plan_editor *editor) {
    stop_init(arguments->command == COMMAND_RUN ? EXIT_OK : EXIT_FAILED);
    struct plan *plan = plan_create(arguments, editor);
    run->plan = plan;
    ticker_init(&run->ticker, &plan->commons, plan->end_ns);
    run->ticker.replay = plan->replay;
    crash_watch(&plan->commons);
    watchdog_start(&run->watchdog, &plan->commons, save_what_can_be_saved, run);
    stop_in_order_from_now();
    graph_make(&plan->layout->graph);
    mistakes_print(&plan->mistakes, stderr);
    return plan->mistakes.count == 0;
}

static void run_finish(struct run *run) {
    stop_request();
    graph_unmake(&run->plan->layout->graph);
    watchdog_stop(&run->watchdog);
    crash_watch(NULL);
    ticker_finish(&run->ticker);
    plan_destroy(run->plan);
}

static void log_setup(const struct graph *graph) {
    const struct settings *settings = &graph->commons->settings;
    log_line(RUNTIME, PF_LOG_DEBUG, "seed %" PRIu64 "; saved state: %s", settings->seed,
             settings->state_folder ? settings->state_folder : "thrown away");
    const bool has_several_games = steering_count_games(&graph->commons->steering) > 1;
    for (size_t i = 0; i < graph->count; i++) {
        const struct instance *instance = graph->instances[i];
        if (instance->plugin->path) {
            log_line(instance->host.name, PF_LOG_DEBUG, "is %s", instance->plugin->path);
        }
        if (!instance->runs && instance_is(instance, PF_SENSOR)) {
            log_line(instance->host.name, has_several_games ? PF_LOG_DEBUG : PF_LOG_INFO,
                     "paused, since nothing reads it");
        }
    }
}

static bool has_failed_instance(const struct graph *graph) {
    for (size_t i = 0; i < graph->count; i++) {
        struct instance *instance = graph->instances[i];
        if (instance->runs && instance_standing(instance).health == PF_HEALTH_FAILED) {
            return true;
        }
    }
    return false;
}

static void schedule(struct run *run, struct director *director) {
    struct graph *graph = &run->plan->layout->graph;
    if (graph->commons->settings.flags & PF_RUN_VIRTUAL_CLOCK) {
        schedule_virtual(graph, &run->ticker, director);
    } else {
        schedule_real(graph, &run->ticker, director);
    }
}

/* Only `playfield run` switches games and takes orders. */
static void play(struct run *run, const struct arguments *arguments) {
    /* A signal may have come before all was made. */
    if (stop_is_requested()) {
        return;
    }
    graph_take_over(&run->plan->layout->graph);
    log_setup(&run->plan->layout->graph);
    if (arguments->command != COMMAND_RUN) {
        schedule(run, NULL);
        return;
    }
    struct changer changer;
    changer_init(&changer, run->plan, arguments);
    struct server *server = server_open(&changer);
    schedule(run, &changer.director);
    server_close(server);
    changer_finish(&changer);
}

static enum exit_status conclude(const struct run *run) {
    const struct plan *plan = run->plan;
    const bool is_sound = finish_files(run) && !has_failed_instance(&plan->layout->graph);
    const enum replay_verdict verdict =
        plan->replay ? replay_conclude(plan->replay, atomic_load(&run->ticker.hash))
                     : REPLAY_AGREES;
    if (verdict == REPLAY_DAMAGED) {
        return EXIT_WRONG_INPUT;
    }
    return is_sound && verdict == REPLAY_AGREES ? EXIT_OK : EXIT_FAILED;
}

enum exit_status command_run(const struct arguments *arguments, const struct plan_editor *editor) {
    struct run run;
    enum exit_status status = EXIT_WRONG_INPUT;
    if (run_init(&run, arguments, editor)) {
        play(&run, arguments);
        status = conclude(&run);
    }
    if (status == EXIT_OK && editor && editor->must_save &&
        !store_is_whole(run.plan->commons.store)) {
        log_line(RUNTIME, PF_LOG_ERROR,
                 "the result could not be written, and is lost; mend the cause above, and run the "
                 "command again");
        status = EXIT_FAILED;
    }
    run_finish(&run);
    return status;
}

enum exit_status command_check(const struct arguments *arguments) {
    struct run run;
    enum exit_status status = run_init(&run, arguments, NULL) ? EXIT_OK : EXIT_WRONG_INPUT;
    struct graph *graph = &run.plan->layout->graph;
    if (status == EXIT_OK && stop_is_requested()) {
        status = EXIT_FAILED;
    } else if (status == EXIT_OK && graph->commons->tries_devices) {
        play(&run, arguments);
        status = !stop_is_by_signal() && preflight_print(graph) ? EXIT_OK : EXIT_FAILED;
    } else if (status == EXIT_OK) {
        printf("%s: ok, %zu instance%s\n", arguments->operands.items[0], graph->count,
               graph->count == 1 ? "" : "s");
    }
    run_finish(&run);
    return status;
}
