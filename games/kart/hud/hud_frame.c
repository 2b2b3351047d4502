/* The time of a drawing. It comes from whole steps, so it is as smooth after months as at first. */
#include "hud_parts.h"

struct frame frame_of(const struct game *game, const struct look *look, double blend) {
    struct frame frame = {
        .game = game,
        .state = &game->state,
        .texts = look->texts,
        .map_bounds = map_bounds(game->settings.track),
        .blend = blend,
        .shows_ghost = look->shows_ghost && game->state.ghost.lap_ms > 0,
    };
    const double steps_left = pf_round_ticks_left(&game->state.round, &game->round_rules);
    frame.phase_seconds = frame_seconds(&frame, game->state.round.ticks);
    frame.seconds_left = (steps_left + (1 - blend) * game->steps_per_tick) / game->step_rate;
    return frame;
}

double frame_seconds(const struct frame *frame, uint64_t steps_ago) {
    const double behind = (1 - frame->blend) * frame->game->steps_per_tick;
    return pf_max((double)steps_ago - behind, 0) / frame->game->step_rate;
}

double frame_cycle(const struct frame *frame, double period_seconds) {
    const struct game *game = frame->game;
    const uint32_t period = pf_ticks(period_seconds, game->step_rate);
    const double steps = (double)(game->state.step % period) + frame->blend * game->steps_per_tick;
    return steps / period - floor(steps / period);
}

double frame_sway(const struct frame *frame, double period_seconds) {
    return pf_sin(PF_TURN * frame_cycle(frame, period_seconds));
}

double frame_since(const struct frame *frame, uint32_t kart, enum effect_kind kind) {
    const struct state *state = frame->state;
    for (uint64_t ago = 0; ago < state->effect_count && ago < RECENT_EFFECTS; ago++) {
        const struct effect *effect =
            &state->effects[(state->effect_count - 1 - ago) % RECENT_EFFECTS];
        if (effect->kart == kart && effect->kind == kind) {
            return frame_seconds(frame, state->step - effect->step);
        }
    }
    return (double)INFINITY;
}

uint32_t frame_order(const struct frame *frame, uint32_t order[KARTS]) {
    const struct state *state = frame->state;
    uint32_t count = 0;
    for (uint32_t place = 1; place <= KARTS; place++) {
        for (uint32_t kart = 0; kart < KARTS; kart++) {
            const bool races = kart_is_there(&state->karts[kart]) || state->laps[kart].finish_ms;
            if (races && state->laps[kart].place == place) {
                order[count++] = kart;
            }
        }
    }
    return count;
}
