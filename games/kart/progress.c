/* How far each kart has come, its laps, and the ghost of the best one. */
#include "parts.h"

bool kart_is_going_wrong_way(const struct kart *kart) {
    return kart->wrong_seconds > tuning.wrong_way_seconds;
}

void progress_locate(const struct track *track, struct kart *kart, int32_t from_station) {
    const struct projection projection =
        track_project(track, from_station, flat(kart_position(kart)));
    kart->station = projection.station;
    kart->distance = projection.distance;
    kart->lane = projection.lane;
    kart->offset = projection.offset;
}

static void watch_direction(const struct game *game, struct kart *kart) {
    const struct pf_vector forward = track_station(game->settings.track, kart->station)->forward;
    const bool faces_back = pf_dot(flat(kart_forward(kart)), forward) < -0.25;
    const bool gains = pf_dot(flat(kart->velocity), forward) > 2;
    kart->wrong_seconds = faces_back && !gains ? kart->wrong_seconds + game->step_seconds : 0;
}

/* A player's own lap counts for the records, and in a time trial for the ghost. */
static void close_own_lap(struct game *game, uint32_t seat, int32_t lap_ms) {
    struct state *state = &game->state;
    struct kart *kart = &state->karts[seat];
    if (kart->owns_lap && (kart->own_best_ms == 0 || lap_ms < kart->own_best_ms)) {
        kart->own_best_ms = lap_ms;
    }
    if (kart->owns_lap && game->settings.mode == MODE_TIME_TRIAL &&
        (state->ghost.lap_ms == 0 || lap_ms < state->ghost.lap_ms)) {
        state->ghost = state->recordings[seat];
        state->ghost.lap_ms = lap_ms;
        state->ghost.look = seat;
        game->ghost_changed = true;
    }
    memset(&state->recordings[seat], 0, sizeof state->recordings[seat]);
    kart->owns_lap = kart->driver == PF_DRIVER_PLAYER;
}

static void count_laps(struct game *game, struct kart *kart) {
    const struct track *track = game->settings.track;
    const uint32_t number = kart_number(game, kart);
    struct pf_laps *laps = &game->state.laps[number];
    const int32_t now_ms = (int32_t)(game_phase_seconds(game) * 1000) + 1;
    if (number < PF_SEATS && game->settings.mode == MODE_TIME_TRIAL) {
        pf_ghost_note(&game->state.recordings[number], now_ms - laps->start_ms, kart_position(kart),
                      pf_angle(flat(kart_forward(kart))));
    }
    const double come = kart->distance - track->stations[track->start_station].distance;
    const bool is_near_road =
        kart->offset < track_station(track, kart->station)->half_width + tuning.astray_distance;
    if (come < (laps->done + 1) * track->lap_length || !is_near_road) {
        return;
    }
    const bool has_finished =
        pf_laps_complete(laps, (int32_t)number, now_ms, game->settings.laps, &game->events);
    game_add_effect(game, has_finished ? EFFECT_FINISH : EFFECT_LAP, kart, kart_position(kart), 1);
    if (number < PF_SEATS) {
        close_own_lap(game, number, laps->last_ms);
    }
}

void progress_step(struct game *game, struct kart *kart) {
    struct pf_laps *laps = &game->state.laps[kart_number(game, kart)];
    progress_locate(game->settings.track, kart, kart->station);
    watch_direction(game, kart);
    if (game->state.round.phase == PF_PHASE_PLAY && laps->finish_ms == 0) {
        laps->progress = kart->distance;
        count_laps(game, kart);
    }
}
