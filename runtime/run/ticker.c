#include "run/ticker.h"

#include <stdlib.h>

#include "base/digest.h"
#include "base/log.h"
#include "journal/journal.h"
#include "journal/replay.h"
#include "run/stop.h"

/* The ring is always on, so it must cost little however large a state is. */
enum { RING_HASH_EVERY = 30 };
static const int64_t CATCH_UP_NS = 250 * PF_MILLISECOND;

void ticker_init(struct ticker *ticker, struct commons *commons, int64_t end_ns) {
    *ticker = (struct ticker){.commons = commons, .end_ns = end_ns};
    ticker->start_ns = clock_now(&commons->clock);
    commons->ticker = ticker;
}

void ticker_finish(struct ticker *ticker) {
    free(ticker->state.bytes);
}

static int64_t tick_time_ns(const struct ticker *ticker, int64_t tick) {
    return clock_time_of(tick, ticker->tick_rate);
}

void ticker_take(struct ticker *ticker, struct instance *game) {
    ticker->game = game;
    ticker->tick_rate = ticker->commons->settings.tick_rate;
    ticker->frame_rate = ticker->commons->settings.frame_rate;
    ticker->earlier_hash = atomic_load(&ticker->hash);
}

/* A game is not drawn before its first tick. */
void ticker_resume(struct ticker *ticker, int64_t time_ns) {
    ticker->next_tick = clock_index_after(time_ns, ticker->tick_rate);
    ticker->next_frame =
        clock_index_after(tick_time_ns(ticker, ticker->next_tick) - 1, ticker->frame_rate);
}

static int64_t next_frame_ns(const struct ticker *ticker) {
    return clock_time_of(ticker->next_frame, ticker->frame_rate);
}

int64_t ticker_next_ns(const struct ticker *ticker) {
    return earlier(tick_time_ns(ticker, ticker->next_tick), next_frame_ns(ticker));
}

static bool has_game(const struct ticker *ticker) {
    return ticker->game && atomic_load(&ticker->game->phase) == PHASE_STARTED;
}

static void hash_state(struct ticker *ticker) {
    struct instance *game = ticker->game;
    game_state_take(&ticker->state, &game->plugin->api, game->self);
    game->game_hash = digest_add(game->game_hash, ticker->state.bytes, ticker->state.count);
    atomic_store(&ticker->hash, 3 * ticker->earlier_hash + game->game_hash);
}

/* The inputs count too, so that a changed one is caught even before it changes the state. */
static void check_tick(const struct ticker *ticker) {
    const struct instance *game = ticker->game;
    const uint32_t check =
        (uint32_t)digest_add(game->game_hash, &game->inputs_hash, sizeof game->inputs_hash);
    if (ticker->replay) {
        replay_verify(ticker->replay, check);
    } else {
        journal_note_tick(game->journal, check, game->game_hash);
    }
}

static void begin_segment(struct ticker *ticker) {
    struct instance *game = ticker->game;
    game_state_take(&ticker->state, &game->plugin->api, game->self);
    game->hash_every = ticker->commons->hashes_state ? 1 : RING_HASH_EVERY;
    game->ticks_checked = 0;
    const struct snapshot snapshot = {game->game_hash, game->inputs_hash, game->hash_every};
    journal_note_snapshot(game->journal, &snapshot, &ticker->state);
}

static void tick_game(struct ticker *ticker) {
    struct instance *game = ticker->game;
    const int64_t cpu_mark_ns = instance_cpu_mark(game);
    game->game_time_ns = tick_time_ns(ticker, ticker->next_tick);
    instance_enter(game);
    if (game->journal && journal_wants_snapshot(game->journal)) {
        begin_segment(ticker);
    }
    instance_deliver(game);
    game->plugin->api.tick(game->self);
    instance_count_call(game, cpu_mark_ns);
    const bool is_due = game->hash_every == 0 || game->ticks_checked++ % game->hash_every == 0;
    if (is_due && (ticker->commons->hashes_state || instance_checks_ticks(game))) {
        hash_state(ticker);
    }
    instance_leave(game);
    if (instance_checks_ticks(game)) {
        check_tick(ticker);
    }
}

static bool has_ready_reader(struct instance *game) {
    for (uint32_t port = 0; port < game->output_ports.count; port++) {
        struct output *output = &game->outputs[port];
        if ((output->type->flags & PF_STREAM_NEWEST) && output_has_ready_reader(output)) {
            return true;
        }
    }
    return false;
}

static void draw_game(struct ticker *ticker, int64_t now_ns) {
    struct instance *game = ticker->game;
    if (!has_game(ticker) || !game->plugin->api.draw || !has_ready_reader(game)) {
        return;
    }
    const int64_t since_tick_ns = now_ns - tick_time_ns(ticker, ticker->next_tick - 1);
    const double blend = (double)since_tick_ns * ticker->tick_rate / PF_SECOND;
    game->game_time_ns = now_ns;
    instance_enter(game);
    game->plugin->api.draw(game->self, blend < 1 ? (float)blend : 1);
    instance_leave(game);
}

static void skip_late_ticks(struct ticker *ticker, int64_t now_ns) {
    const int64_t oldest_ns = earlier(now_ns - CATCH_UP_NS, ticker->end_ns - 1);
    if (tick_time_ns(ticker, ticker->next_tick) > oldest_ns) {
        return;
    }
    const int64_t first = clock_index_after(oldest_ns, ticker->tick_rate);
    if (atomic_fetch_add(&ticker->ticks_lost, (uint64_t)(first - ticker->next_tick)) == 0) {
        log_line(RUNTIME, PF_LOG_WARNING,
                 "the game fell over 250 ms behind and lost ticks; --report counts them");
    }
    ticker->next_tick = first;
}

void ticker_advance(struct ticker *ticker, int64_t now_ns) {
    skip_late_ticks(ticker, now_ns);
    const int64_t until_ns = earlier(now_ns, ticker->end_ns - 1);
    while (tick_time_ns(ticker, ticker->next_tick) <= until_ns && !stop_is_requested()) {
        if (ticker->replay && !replay_feed(ticker->replay)) {
            stop_request();
            return;
        }
        if (has_game(ticker)) {
            tick_game(ticker);
        }
        ticker->next_tick++;
        atomic_fetch_add(&ticker->ticks, 1);
    }
    if (next_frame_ns(ticker) <= until_ns && !stop_is_requested()) {
        draw_game(ticker, until_ns);
        ticker->next_frame = clock_index_after(until_ns, ticker->frame_rate);
    }
}
