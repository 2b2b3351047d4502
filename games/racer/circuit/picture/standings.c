/* What the screens between races say on a track: the results, and the card of the vehicles. */
#include "scenery.h"

#include <stdio.h>

static int32_t rank_of(const struct game *game, uint32_t seat) {
    const int32_t points = is_elimination(game) ? game->state.round.scores[seat] : 0;
    return (int32_t)game->race.laps[seat].place - PF_SEATS * points;
}

static struct pf_standing standing_of(const struct frame *frame, uint32_t seat) {
    const struct pf_laps *laps = &frame->game->race.laps[seat];
    struct pf_standing standing = {
        .name = frame->theme.names[seat],
        .color = palette.seats[seat],
        .emblem = emblem_of(frame->game, seat),
        .result = "-",
        .detail = "-",
        .is_player = frame_has_player(frame, seat),
    };
    if (is_elimination(frame->game)) {
        snprintf(standing.result, sizeof standing.result, "%d", frame->state->round.scores[seat]);
    } else if (laps->finish_ms) {
        pf_write_lap_time(laps->finish_ms, standing.result, sizeof standing.result);
    }
    if (laps->best_ms) {
        pf_write_lap_time(laps->best_ms, standing.detail, sizeof standing.detail);
    }
    return standing;
}

struct pf_standings race_standings(const struct frame *frame) {
    const struct game *game = frame->game;
    struct pf_standings standings = {
        .result_heading = frame_text(frame, is_elimination(game) ? TEXT_POINTS : TEXT_TIME),
        .detail_heading = frame_text(frame, TEXT_BEST_LAP),
        .is_tie = pf_round_leader(&game->state.round) == PF_NO_PLAYER,
    };
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        uint32_t row = 0;
        for (uint32_t other = 0; other < PF_SEATS; other++) {
            row +=
                game->race.drivers[other].has_raced && rank_of(game, other) < rank_of(game, seat);
        }
        if (game->race.drivers[seat].has_raced) {
            standings.rows[row] = standing_of(frame, seat);
            standings.count++;
        }
    }
    return standings;
}

void draw_garage(const struct frame *frame, const struct pf_brush *brush, double width_mm) {
    const double step = (width_mm - 20) / CRAFTS;
    pf_draw_panel(brush, pf_xy(width_mm, 84), pf_tint(palette.accent, 1));
    for (uint32_t craft = 0; craft < CRAFTS; craft++) {
        const double x = step * (craft - (CRAFTS - 1) / 2.0);
        draw_craft_emblem(brush, craft * PF_SEATS + craft,
                          (struct pf_placing){{x, -12}, PF_PI / 2, 30});
        const struct pf_label label = {{x, 27}, 12, step - 4, 0, pf_tint(palette.white, 1)};
        pf_draw_text(brush, label, frame_text(frame, TEXT_CAR + craft));
    }
}
