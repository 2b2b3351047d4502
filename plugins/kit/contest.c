#include <playfield/kit/contest.h>

#include <playfield/kit/host.h>

#include <stdio.h>

/* A first visitor who comes later gets a new round. */
static const double fresh_seconds = 10;

static bool read_texts(const struct pf_host *host, struct pf_theme *theme) {
    const struct {
        const char *option;
        const char **text;
    } texts[] = {
        {"join-text", &theme->join},
        {"go-text", &theme->go},
        {"winner-text", &theme->winner},
        {"tie-text", &theme->tie},
        {"next-round-text", &theme->next_round},
        {"best-scores-text", &theme->best_scores},
        {"new-best-text", &theme->new_best},
        {"name-0", &theme->names[0]},
        {"name-1", &theme->names[1]},
        {"name-2", &theme->names[2]},
        {"name-3", &theme->names[3]},
    };
    bool valid = true;
    for (size_t index = 0; index < PF_COUNT(texts); index++) {
        valid &=
            pf_option_shown_text(host, texts[index].option, PF_SHOWN_TEXT_BYTES, texts[index].text);
    }
    return valid;
}

bool pf_contest_rules_read(struct pf_contest_rules *rules, const struct pf_host *host) {
    const struct pf_round_times times = pf_option_round_times(host);
    *rules = (struct pf_contest_rules){
        .table_mm = {host->table_width_mm, host->table_height_mm},
        .tick_rate = host->tick_rate,
        .round = pf_round_rules_of(&times, fresh_seconds, host->tick_rate),
        .seats.bots = (uint32_t)pf_option_int(host, "bots"),
        .seats.idle_ticks = pf_ticks(times.idle_seconds, host->tick_rate),
        .theme.seats = {0x30e8ff, 0xff5a10, 0xf03cff, 0xfff56b},
        .theme.accent = 0x8fa0ff,
        .theme.good = 0x38ff70,
    };
    snprintf(rules->records_name, sizeof rules->records_name, "best-in-%.0fs", times.round_seconds);
    const bool sides_valid = pf_option_seats(host, "sides", rules->sides);
    return read_texts(host, &rules->theme) && sides_valid;
}

void pf_contest_init(struct pf_contest *contest, const struct pf_contest_rules *rules,
                     const struct pf_host *host) {
    *contest = (struct pf_contest){
        .records = pf_records_load(host, rules->records_name, PF_HIGHEST_FIRST),
    };
}

uint32_t pf_contest_tick(struct pf_contest *contest, const struct pf_contest_rules *rules,
                         struct pf_controls controls[PF_SEATS], struct pf_events *events) {
    pf_pads_take(&contest->pads, controls);
    pf_seats_tick(&contest->seats, &rules->seats, controls, events);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        controls[seat].stick = pf_side_turn(rules->sides[seat], controls[seat].stick);
    }
    const uint32_t begun = pf_round_tick(&contest->round, &rules->round, &contest->seats, events);
    contest->records_changed = (begun & 1U << PF_PHASE_RESULTS) &&
                               pf_records_close_round(&contest->records, &contest->round, events);
    return begun;
}

void pf_contest_save_records(const struct pf_contest *contest, const struct pf_contest_rules *rules,
                             const struct pf_host *host) {
    if (contest->records_changed) {
        pf_records_save(host, rules->records_name, &contest->records);
    }
}

bool pf_contest_valid(const struct pf_contest *contest) {
    return pf_pads_valid(&contest->pads) && pf_round_valid(&contest->round) &&
           pf_records_valid(&contest->records);
}
