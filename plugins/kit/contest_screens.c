/* Which of the standard screens shows when, and for which sides. */
#include <playfield/kit/contest.h>

/* The screens are made for a table of this length, and scale with it. */
static const double usual_length_mm = 1000;
static const double prompt_cycle_seconds = 1.6;
static const double edge_inset_mm = 30;
static const double clock_height_mm = 40;

struct moment {
    const struct pf_contest *contest;
    const struct pf_theme *theme;
    double seconds;
    double seconds_left;
};

static struct pf_brush above_edge(const struct pf_area *area, double inset_mm) {
    return pf_brush_at(&area->brush, (struct pf_placing){{0, area->size.y / 2 - inset_mm}, 0, 1});
}

static void draw_side(const struct pf_area *area, const struct moment *moment) {
    const struct pf_contest *contest = moment->contest;
    const struct pf_theme *theme = moment->theme;
    if (contest->round.phase == PF_PHASE_RESULTS) {
        pf_draw_round_end(area, theme, &contest->round, &contest->records, moment->seconds,
                          moment->seconds_left);
        return;
    }
    double inset_mm = edge_inset_mm;
    if (pf_seats_players(&contest->seats) < PF_SEATS) {
        const struct pf_brush foot = above_edge(area, inset_mm);
        const double cycle = fmod(moment->seconds / prompt_cycle_seconds, 1);
        pf_draw_join_prompt(&foot, theme, area->size.x - 2 * edge_inset_mm, cycle);
        inset_mm += clock_height_mm;
    }
    if (contest->round.phase == PF_PHASE_COUNTDOWN) {
        pf_draw_countdown(&area->brush, theme, moment->seconds_left);
        return;
    }
    const struct pf_brush clock = above_edge(area, inset_mm);
    pf_draw_clock(&clock, theme, moment->seconds_left, moment->seconds + moment->seconds_left);
    if (moment->seconds < PF_GO_SECONDS) {
        pf_draw_go(&area->brush, theme, moment->seconds);
    }
}

void pf_draw_contest(struct pf_canvas *canvas, const struct pf_contest *contest,
                     const struct pf_contest_rules *rules, double blend) {
    const struct pf_round *round = &contest->round;
    const struct moment moment = {
        .contest = contest,
        .theme = &rules->theme,
        .seconds = pf_max(round->ticks + blend - 1, 0) / rules->tick_rate,
        .seconds_left = (pf_round_ticks_left(round, &rules->round) + 1 - blend) / rules->tick_rate,
    };
    const double scale = pf_max(rules->table_mm.x, rules->table_mm.y) / usual_length_mm;
    const struct pf_vector size = pf_scale(rules->table_mm, 1 / scale);
    const struct pf_brush overlay = pf_brush_on(canvas, PF_LAYER_OVERLAY);
    const struct pf_brush table = pf_brush_at(&overlay, (struct pf_placing){.size = scale});
    const uint32_t players = pf_player_sides(rules->sides, &contest->seats);
    const uint32_t sides = players ? players : pf_audience_sides(rules->sides, size);
    for (uint32_t side = 0; side < PF_SIDE_COUNT; side++) {
        if (sides & 1U << side) {
            const struct pf_area area = pf_side_area(&table, size, sides, side);
            draw_side(&area, &moment);
        }
    }
}
