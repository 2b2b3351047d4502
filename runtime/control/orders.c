#include "control/orders.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "command/edits.h"
#include "plugin/description.h"
#include "run/report.h"

static const int64_t PICTURE_PATIENCE_NS = 15 * PF_SECOND;
static const useconds_t PICTURE_LOOK_US = 10000;

struct request {
    struct arena arena;
    struct changer *changer;
    struct commons *commons;
    struct words words;
    const char *folder;
    const char *socket_path;
};

json_t *orders_refusal(enum exit_status status, const char *cause) {
    return json_pack("{si so}", "exit", status, "error", report_text(cause));
}

static json_t *done(void) {
    return json_pack("{si}", "exit", EXIT_OK);
}

/* NULL if it was done. */
static json_t *give(struct request *request, enum order_kind kind, const struct words *texts) {
    struct order order = {kind, *texts, request->folder};
    changer_give(request->changer, &order);
    json_t *refusal = NULL;
    if (stop_is_requested()) {
        refusal = orders_refusal(EXIT_FAILED, "the run is ending");
    } else if (order.state == ORDER_WAITING) {
        refusal = orders_refusal(EXIT_FAILED, "the run does not answer; status may say why");
    } else if (order.state == ORDER_REFUSED) {
        refusal = orders_refusal(
            EXIT_WRONG_INPUT,
            arena_format(&request->arena, "%sThe run goes on as it was.", order.mistakes));
    }
    free(order.mistakes);
    return refusal;
}

static json_t *obey_status(struct request *request) {
    return json_pack("{si so}", "exit", EXIT_OK, "status", report_describe(request->commons));
}

static json_t *obey_switch(struct request *request) {
    struct steering *steering = &request->commons->steering;
    const char *name = text_lower(arena_text(&request->arena, request->words.items[0]));
    const struct game_list list = steering_get_games(steering);
    struct words names = {0};
    for (size_t i = 0; i < list.count; i++) {
        if (!list.games[i].is_left_out) {
            words_add(&request->arena, &names, list.games[i].name);
        }
    }
    if (!words_have(&names, name)) {
        return orders_refusal(EXIT_WRONG_INPUT,
                              arena_format(&request->arena, "the profile has no game '%.80s'; %s",
                                           name, text_suggest(&request->arena, name, &names)));
    }
    const struct words chosen = {&name, 1};
    json_t *refusal = give(request, ORDER_SWITCH, &chosen);
    return refusal ? refusal : done();
}

static json_t *obey_set(struct request *request) {
    json_t *refusal = give(request, ORDER_SET, &request->words);
    return refusal ? refusal : done();
}

static json_t *obey_reload(struct request *request) {
    json_t *refusal = give(request, ORDER_RELOAD, &request->words);
    return refusal ? refusal : done();
}

static bool recorder_has_frame(struct commons *commons) {
    pthread_mutex_lock(&commons->lock);
    const struct instance *recorder = graph_find(commons->graph, LIVE_SCREENSHOT);
    const bool has_frame = recorder && atomic_load(&recorder->has_received);
    pthread_mutex_unlock(&commons->lock);
    return has_frame;
}

/* The run may not be allowed to write where the caller can, so the caller fetches the file. */
static json_t *obey_screenshot(struct request *request) {
    const char *path = arena_format(&request->arena, "%s.png", request->socket_path);
    unlink(path);
    json_t *refusal = give(request, ORDER_SCREENSHOT, &(struct words){&path, 1});
    if (refusal) {
        return refusal;
    }
    const int64_t deadline_ns = wall_ns() + PICTURE_PATIENCE_NS;
    while (!recorder_has_frame(request->commons) && wall_ns() < deadline_ns &&
           !stop_is_requested()) {
        usleep(PICTURE_LOOK_US);
    }
    refusal = give(request, ORDER_SCREENSHOT, &(struct words){0});
    if (!refusal && !file_exists(path)) {
        refusal = orders_refusal(EXIT_FAILED, "no picture came; status may say why");
    }
    return refusal ? refusal : json_pack("{si so}", "exit", EXIT_OK, "file", report_text(path));
}

static json_t *obey_stop(struct request *request) {
    (void)request;
    log_line(RUNTIME, PF_LOG_INFO, "stopped by playfield ctl");
    stop_request();
    return done();
}

static const struct {
    const char *name;
    const char *form;
    size_t fewest;
    size_t most;
    json_t *(*obey)(struct request *request);
} orders[] = {
    {"status", "status [--json]", 0, 0, obey_status},
    {"switch", "switch GAME", 1, 1, obey_switch},
    {"set", "set NAME.KEY=VALUE...", 1, SIZE_MAX, obey_set},
    {"screenshot", "screenshot PNG", 1, 1, obey_screenshot},
    {"reload", "reload", 0, 0, obey_reload},
    {"stop", "stop", 0, 0, obey_stop},
};

bool orders_is_request(const json_t *request) {
    const json_t *words = json_object_get(request, "words");
    bool is_sound =
        json_is_string(json_object_get(request, "order")) && (!words || json_is_array(words));
    for (size_t i = 0; i < json_array_size(words); i++) {
        is_sound &= json_is_string(json_array_get(words, i));
    }
    return is_sound;
}

static json_t *obey(struct request *request, const char *name) {
    struct arena *arena = &request->arena;
    struct words names = {0};
    for (size_t i = 0; i < COUNT(orders); i++) {
        words_add(arena, &names, orders[i].name);
        if (!text_same(orders[i].name, name)) {
            continue;
        }
        if (request->words.count < orders[i].fewest || request->words.count > orders[i].most) {
            return orders_refusal(
                EXIT_WRONG_INPUT,
                arena_format(arena, "the form is: playfield ctl %s", orders[i].form));
        }
        return orders[i].obey(request);
    }
    return orders_refusal(EXIT_WRONG_INPUT, arena_format(arena, "there is no order '%.80s'; %s",
                                                         name, text_suggest(arena, name, &names)));
}

json_t *orders_obey(struct changer *changer, const json_t *json, const char *socket_path) {
    struct request request = {
        .changer = changer,
        .commons = &changer->plan->commons,
        .socket_path = socket_path,
    };
    const char *folder = json_text_of(&request.arena, json, "folder");
    request.folder = folder ? folder : path_working_folder(&request.arena);
    const json_t *words = json_object_get(json, "words");
    for (size_t i = 0; i < json_array_size(words); i++) {
        words_add(&request.arena, &request.words, json_string_value(json_array_get(words, i)));
    }
    json_t *reply = obey(&request, json_string_value(json_object_get(json, "order")));
    arena_finish(&request.arena);
    return reply;
}
