#include "run/steering.h"

#include <strings.h>
#include <unistd.h>

#include "base/log.h"

enum { ASIDE_MINUTES = 30 };

void steering_init(struct steering *steering, struct run_clock *clock) {
    steering->clock = clock;
    steering->bell = bell_create();
    atomic_store(&steering->retry_ns, PF_NEVER);
    pthread_mutex_init(&steering->lock, NULL);
}

void steering_finish(struct steering *steering) {
    pthread_mutex_destroy(&steering->lock);
    close(steering->bell);
}

void steering_ring(struct steering *steering) {
    atomic_store(&steering->has_news, true);
    bell_ring(steering->bell);
}

bool steering_take_news(struct steering *steering) {
    if (atomic_load(&steering->has_news) && atomic_exchange(&steering->has_news, false)) {
        return true;
    }
    return steering_is_stuck(steering) &&
           atomic_load(&steering->retry_ns) <= clock_now(steering->clock);
}

void steering_set_stuck(struct steering *steering, bool is_stuck) {
    const int64_t retry_ns = clock_now(steering->clock) + STEERING_RETRY_SECONDS * PF_SECOND;
    atomic_store(&steering->retry_ns, is_stuck ? retry_ns : PF_NEVER);
}

static struct listed_game *find(struct game_list *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcasecmp(list->games[i].name, name) == 0) {
            return &list->games[i];
        }
    }
    return NULL;
}

/* The first from `start` on, and round again, that can run; or NULL. */
static const struct listed_game *next_fit(struct steering *steering,
                                          const struct listed_game *start) {
    const struct game_list *list = &steering->list;
    for (size_t i = 0; i < list->count; i++) {
        const struct listed_game *game =
            &list->games[((size_t)(start - list->games) + i) % list->count];
        if (!game->is_left_out && !steering_is_aside(steering, game)) {
            return game;
        }
    }
    return NULL;
}

static void set_chosen(struct steering *steering, const struct listed_game *game) {
    if (game && !text_same(steering->chosen, game->name)) {
        snprintf(steering->chosen, sizeof steering->chosen, "%s", game->name);
        steering_ring(steering);
    }
}

void steering_set_games(struct steering *steering, const struct game_list *list) {
    struct game_list merged = *list;
    pthread_mutex_lock(&steering->lock);
    for (size_t i = 0; i < merged.count; i++) {
        const struct listed_game *old = find(&steering->list, merged.games[i].name);
        merged.games[i].aside_until_ns = old ? old->aside_until_ns : 0;
    }
    steering->list = merged;
    const struct listed_game *chosen = find(&steering->list, steering->chosen);
    if (!chosen || chosen->is_left_out) {
        const struct listed_game *first = next_fit(steering, steering->list.games);
        snprintf(steering->chosen, sizeof steering->chosen, "%s", first ? first->name : "");
    }
    pthread_mutex_unlock(&steering->lock);
}

struct game_list steering_get_games(struct steering *steering) {
    pthread_mutex_lock(&steering->lock);
    const struct game_list list = steering->list;
    pthread_mutex_unlock(&steering->lock);
    return list;
}

size_t steering_count_games(struct steering *steering) {
    const struct game_list list = steering_get_games(steering);
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++) {
        count += !list.games[i].is_left_out;
    }
    return count;
}

bool steering_choose(struct steering *steering, const char *name) {
    pthread_mutex_lock(&steering->lock);
    const struct listed_game *game = find(&steering->list, name);
    if (game) {
        set_chosen(steering, next_fit(steering, game));
    }
    const bool is_known = game || steering->list.count == 0;
    pthread_mutex_unlock(&steering->lock);
    return is_known;
}

void steering_get_chosen(struct steering *steering, char name[PF_NAME_BYTES]) {
    pthread_mutex_lock(&steering->lock);
    snprintf(name, PF_NAME_BYTES, "%s", steering->chosen);
    pthread_mutex_unlock(&steering->lock);
}

bool steering_set_aside(struct steering *steering, const char *name) {
    pthread_mutex_lock(&steering->lock);
    struct listed_game *game = find(&steering->list, name);
    const struct listed_game *other = NULL;
    if (game) {
        game->aside_until_ns = clock_now(steering->clock) + 60 * PF_SECOND * ASIDE_MINUTES;
        other = next_fit(steering, game);
        game->aside_until_ns = other ? game->aside_until_ns : 0;
    }
    if (other && text_same(steering->chosen, name)) {
        set_chosen(steering, other);
    }
    pthread_mutex_unlock(&steering->lock);
    if (other) {
        log_line(name, PF_LOG_ERROR, "it does not work, so it is set aside for %d minutes",
                 ASIDE_MINUTES);
    }
    return other != NULL;
}

void steering_pardon(struct steering *steering, const char *name) {
    pthread_mutex_lock(&steering->lock);
    for (size_t i = 0; i < steering->list.count; i++) {
        if (!name || strcasecmp(steering->list.games[i].name, name) == 0) {
            steering->list.games[i].aside_until_ns = 0;
        }
    }
    pthread_mutex_unlock(&steering->lock);
}
