#include "command/changer.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "command/edits.h"

static const int64_t PATIENCE_NS = 20 * PF_SECOND;
static const int64_t RECHECK_NS = 100 * PF_MILLISECOND;

void changer_give(struct changer *changer, struct order *order) {
    const int64_t deadline_ns = wall_ns() + PATIENCE_NS;
    pthread_mutex_lock(&changer->lock);
    changer->waiting = order;
    steering_ring(&changer->plan->commons.steering);
    while (order->state == ORDER_TAKEN ||
           (order->state == ORDER_WAITING && wall_ns() < deadline_ns && !stop_is_requested())) {
        condition_wait_until(&changer->changed, &changer->lock, wall_ns() + RECHECK_NS);
    }
    changer->waiting = NULL;
    pthread_mutex_unlock(&changer->lock);
}

static void take_order(struct changer *changer) {
    pthread_mutex_lock(&changer->lock);
    changer->taken = changer->waiting;
    changer->waiting = NULL;
    if (changer->taken) {
        changer->taken->state = ORDER_TAKEN;
    }
    pthread_mutex_unlock(&changer->lock);
}

static void end_order(struct changer *changer, enum order_state state) {
    pthread_mutex_lock(&changer->lock);
    if (changer->taken) {
        changer->taken->state = state;
    }
    changer->taken = NULL;
    pthread_cond_broadcast(&changer->changed);
    pthread_mutex_unlock(&changer->lock);
}

static bool write_profile(struct changer *changer, const struct order *order) {
    struct profile *profile = &changer->draft->profile;
    if (order->kind == ORDER_RELOAD) {
        if (!profile_read(profile, changer->arguments->operands.items[0])) {
            return false;
        }
        edits_change_sections(profile, changer->arguments);
        return true;
    }
    profile_copy(profile, &changer->plan->layout->profile);
    for (size_t i = 0; order->kind == ORDER_SET && i < order->texts.count; i++) {
        struct origin origin = profile_flag_origin(profile, "ctl set", order->texts.items[i]);
        origin.folder = arena_text(&profile->arena, order->folder);
        profile_assign_from(profile, order->texts.items[i], &origin);
    }
    return true;
}

static void read_settings(struct changer *changer) {
    struct profile *profile = &changer->draft->profile;
    struct settings *settings = &changer->plan->commons.settings;
    const struct settings *old = &changer->old_settings;
    layout_read_settings(changer->draft, changer->arguments);
    if (!section_find(&profile->settings, "seed")) {
        settings->seed = old->seed;
    }
    if (!text_same(settings->state_folder ? settings->state_folder : "",
                   old->state_folder ? old->state_folder : "")) {
        const struct entry *entry = section_find(&profile->settings, "state-dir");
        mistakes_add(profile->mistakes, entry ? &entry->origin : &profile->settings.origin,
                     "state-dir cannot change in a run; stop it, and start it again");
    }
}

static const char *wished_screenshot(const struct changer *changer, const struct order *order) {
    if (order->kind != ORDER_SCREENSHOT) {
        return changer->screenshot;
    }
    return order->texts.count > 0 ? order->texts.items[0] : NULL;
}

static void build_draft(struct changer *changer, const struct order *order, const char *game) {
    struct graph *graph = &changer->draft->graph;
    graph->previous = &changer->plan->layout->graph;
    graph->is_reload = order->kind == ORDER_RELOAD;
    if (!write_profile(changer, order)) {
        return;
    }
    read_settings(changer);
    layout_add_instances(changer->draft, changer->arguments);
    if (wished_screenshot(changer, order)) {
        edits_add_live_screenshot(graph, wished_screenshot(changer, order));
    }
    graph_sort(graph);
    graph_choose_game(graph, game);
    graph_make(graph);
}

/* Nobody waits for the answer to a plugin's request, so then the log gets it, the first time. */
static void report_mistakes(struct changer *changer) {
    struct mistakes *mistakes = &changer->plan->mistakes;
    if (changer->taken) {
        size_t bytes = 0;
        FILE *text = must_have(open_memstream(&changer->taken->mistakes, &bytes));
        mistakes_print(mistakes, text);
        fclose(text);
    }
    const bool is_for_log = changer->taken ? changer->taken->kind == ORDER_RELOAD
                                           : !steering_is_stuck(&changer->plan->commons.steering);
    if (is_for_log && !stop_is_requested()) {
        mistakes_print(mistakes, stderr);
        log_line(RUNTIME, PF_LOG_ERROR, "that change is refused, and the run goes on as it was");
    }
    mistakes_finish(mistakes);
}

static void refuse_draft(struct changer *changer, const struct order *order) {
    struct steering *steering = &changer->plan->commons.steering;
    const struct instance *game = changer->draft->graph.game;
    report_mistakes(changer);
    if (order->kind != ORDER_FOLLOW) {
        /* What the steering asked for meanwhile is still to be done. */
        steering_ring(steering);
    } else if (!stop_is_requested()) {
        const bool has_stand_in =
            game && !game->runs && steering_set_aside(steering, game->section->name);
        steering_set_stuck(steering, !has_stand_in);
    }
    graph_abandon(&changer->draft->graph);
    changer->plan->commons.settings = changer->old_settings;
    layout_destroy(changer->draft);
    end_order(changer, ORDER_REFUSED);
}

static const struct graph *propose(struct director *director) {
    static const struct order no_order = {ORDER_FOLLOW};
    struct changer *changer = (struct changer *)director;
    struct commons *commons = &changer->plan->commons;
    take_order(changer);
    const struct order *order = changer->taken ? changer->taken : &no_order;
    char game[PF_NAME_BYTES];
    steering_get_chosen(&commons->steering, game);
    changer->old_settings = commons->settings;
    changer->draft = layout_create(commons);
    build_draft(changer, order, order->kind == ORDER_SWITCH ? order->texts.items[0] : game);
    if (commons->mistakes->count > 0 || stop_is_requested()) {
        refuse_draft(changer, order);
        return NULL;
    }
    return &changer->draft->graph;
}

/* Without the values, which may hold a password. */
static void log_assignments(const struct words *texts) {
    for (size_t i = 0; i < texts->count; i++) {
        log_line(RUNTIME, PF_LOG_INFO, "playfield ctl has set %.*s",
                 (int)strcspn(texts->items[i], "="), texts->items[i]);
    }
}

static void adopt(struct director *director) {
    struct changer *changer = (struct changer *)director;
    struct plan *plan = changer->plan;
    const struct order *order = changer->taken;
    if (order && order->kind == ORDER_SCREENSHOT) {
        const char *path = wished_screenshot(changer, order);
        free(changer->screenshot);
        changer->screenshot = path ? must_have(strdup(path)) : NULL;
    } else if (order && order->kind == ORDER_SWITCH) {
        steering_pardon(&plan->commons.steering, order->texts.items[0]);
        steering_choose(&plan->commons.steering, order->texts.items[0]);
    } else if (order && order->kind == ORDER_SET) {
        log_assignments(&order->texts);
    } else if (order && order->kind == ORDER_RELOAD) {
        steering_pardon(&plan->commons.steering, NULL);
        log_line(RUNTIME, PF_LOG_INFO, "the profile was read again");
    }
    graph_take_over(&changer->draft->graph);
    steering_set_stuck(&plan->commons.steering, false);
    layout_destroy(plan->layout);
    plan->layout = changer->draft;
    /* Each game's thread may get another of malloc's arenas, and each would keep its high mark. */
    malloc_trim(0);
    end_order(changer, ORDER_DONE);
}

void changer_init(struct changer *changer, struct plan *plan, const struct arguments *arguments) {
    *changer = (struct changer){.director = {propose, adopt}, .plan = plan, .arguments = arguments};
    pthread_mutex_init(&changer->lock, NULL);
    condition_init(&changer->changed);
}

void changer_finish(struct changer *changer) {
    free(changer->screenshot);
    pthread_cond_destroy(&changer->changed);
    pthread_mutex_destroy(&changer->lock);
}
