#include <playfield/kit/rounds.h>

#include <playfield/kit/host.h>

uint32_t pf_ticks(double seconds, double tick_rate) {
    return seconds > 0 ? (uint32_t)pf_clamp(seconds * tick_rate + 0.5, 1, UINT32_MAX) : 0;
}

struct pf_round_times pf_option_round_times(const struct pf_host *host) {
    return (struct pf_round_times){
        .countdown_seconds = pf_option_number(host, "countdown-seconds"),
        .round_seconds = pf_option_number(host, "round-seconds"),
        .results_seconds = pf_option_number(host, "results-seconds"),
        .idle_seconds = pf_option_number(host, "idle-seconds"),
        .warm_up_seconds = pf_option_number(host, "warm-up-seconds"),
    };
}

struct pf_round_rules pf_round_rules_of(const struct pf_round_times *times, double fresh_seconds,
                                        double tick_rate) {
    return (struct pf_round_rules){
        .ticks[PF_PHASE_COUNTDOWN] = pf_ticks(times->countdown_seconds, tick_rate),
        .ticks[PF_PHASE_PLAY] = pf_ticks(times->round_seconds, tick_rate),
        .ticks[PF_PHASE_RESULTS] = pf_ticks(times->results_seconds, tick_rate),
        .fresh_ticks = pf_ticks(fresh_seconds, tick_rate),
        .warm_up_ticks = pf_ticks(times->warm_up_seconds, tick_rate),
    };
}

bool pf_round_valid(const struct pf_round *round) {
    return round->phase < PF_PHASE_COUNT;
}

uint32_t pf_round_rank(const struct pf_round *round, uint32_t seat) {
    uint32_t ahead = 0;
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        ahead += round->scores[other] > round->scores[seat];
    }
    return ahead;
}

int32_t pf_round_leader(const struct pf_round *round) {
    int32_t leader = PF_NO_PLAYER;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (pf_round_rank(round, seat) > 0) {
            continue;
        }
        if (leader != PF_NO_PLAYER) {
            return PF_NO_PLAYER;
        }
        leader = (int32_t)seat;
    }
    return leader;
}

static void announce_results(struct pf_round *round, const struct pf_round_rules *rules,
                             struct pf_events *events) {
    double highest = round->scores[0];
    for (int32_t seat = 0; seat < PF_SEATS; seat++) {
        if (rules->seats == 0 || (uint32_t)seat < rules->seats) {
            pf_events_add(events, "score", seat, round->scores[seat]);
        }
        round->own_scores[seat] = round->scores[seat] - round->bot_scores[seat];
        highest = pf_max(highest, round->scores[seat]);
    }
    pf_events_add(events, "round-end", pf_round_leader(round), highest);
}

uint32_t pf_round_ticks_left(const struct pf_round *round, const struct pf_round_rules *rules) {
    const uint32_t last = round->last_tick ? round->last_tick : rules->ticks[round->phase];
    return last > round->ticks ? last - round->ticks : 0;
}

void pf_round_cut(struct pf_round *round, const struct pf_round_rules *rules, uint32_t ticks) {
    if (ticks < pf_round_ticks_left(round, rules)) {
        round->last_tick = round->ticks + ticks;
    }
}

static uint32_t begin(struct pf_round *round, uint32_t phase, struct pf_events *events) {
    if (phase == PF_PHASE_COUNTDOWN) {
        round->number++;
        round->warming_up = 0;
        memset(round->scores, 0, sizeof round->scores);
        memset(round->bot_scores, 0, sizeof round->bot_scores);
    }
    round->phase = phase;
    round->ticks = 0;
    round->last_tick = 0;
    if (phase == PF_PHASE_PLAY) {
        pf_events_add(events, "round-start", PF_NO_PLAYER, round->number);
    }
    return 1U << phase;
}

static uint32_t move_on(struct pf_round *round, const struct pf_round_rules *rules,
                        struct pf_events *events) {
    if (round->phase == PF_PHASE_PLAY) {
        announce_results(round, rules, events);
    }
    const uint32_t next = (round->phase + 1) % PF_PHASE_COUNT;
    return begin(round, round->warming_up ? PF_PHASE_COUNTDOWN : next, events);
}

static void welcome(struct pf_round *round, const struct pf_round_rules *rules) {
    if (round->phase == PF_PHASE_RESULTS) {
        pf_round_cut(round, rules, 0);
    } else if (round->phase == PF_PHASE_PLAY && round->ticks > rules->fresh_ticks) {
        round->warming_up = 1;
        pf_round_cut(round, rules, rules->warm_up_ticks);
    }
}

static void watch_seats(struct pf_round *round, const struct pf_round_rules *rules,
                        const struct pf_seats *seats) {
    const bool empty = pf_seats_players(seats) == 0;
    if (round->attract && !empty && rules->warm_up_ticks > 0) {
        welcome(round, rules);
    }
    round->attract = empty;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (seats->drivers[seat] != PF_DRIVER_PLAYER || seats->seated_ticks[seat] == 0) {
            round->bot_scores[seat] = round->scores[seat];
        }
    }
}

uint32_t pf_round_tick(struct pf_round *round, const struct pf_round_rules *rules,
                       const struct pf_seats *seats, struct pf_events *events) {
    uint32_t begun = round->number == 0 ? begin(round, PF_PHASE_COUNTDOWN, events) : 0;
    watch_seats(round, rules, seats);
    while (pf_round_ticks_left(round, rules) == 0 && !(begun & 1U << PF_PHASE_PLAY)) {
        begun |= move_on(round, rules, events);
    }
    round->ticks++;
    return begun;
}
