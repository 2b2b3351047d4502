/* The screens that follow a round. */
#include <playfield/kit/host.h>
#include <playfield/kit/screens.h>

#include <stdio.h>

static const uint32_t pale = 0xc4cdf5;
static const double results_width = 440;
static const double panel_gap = 14;
static const double largest_scale = 1.25;
/* Where the panels take turns, the best scores get this share of the time. */
static const double best_scores_share = 0.35;

static const struct pf_keyframe slide_in[] = {
    {.offset = {26, 0}, .size = 1, .alpha = 0},
    {.seconds = 0.45, .size = 1, .alpha = 1, .easing = PF_EASE_OUT},
};
static const struct pf_keyframe pop_up[] = {
    {.size = 0.7, .alpha = 0},
    {.seconds = 0.45, .size = 1, .alpha = 1, .easing = PF_EASE_SPRING},
};

static struct pf_brush row_brush(const struct pf_brush *brush, double y, uint32_t row,
                                 double seconds) {
    const struct pf_brush placed = pf_brush_at(brush, (struct pf_placing){{0, y}, 0, 1});
    return pf_brush_keyed(&placed, pf_keyframe_at(slide_in, 2, seconds - 0.15 - 0.1 * row));
}

static void draw_emblem(const struct pf_brush *brush, const struct pf_theme *theme, uint32_t seat,
                        struct pf_placing pose) {
    if (theme->emblem) {
        theme->emblem(brush, seat, pose);
        return;
    }
    const struct pf_pen pen = {pf_tint(theme->seats[seat], 1), 0.15 * pose.size, 4, true};
    pf_draw_circle(brush, pen, pose.position, 0.6 * pose.size);
}

/* The rank, the emblem and the name from `left` on, and the value up to `right`. */
static void draw_entry(const struct pf_brush *row, const struct pf_theme *theme, uint32_t rank,
                       struct pf_best entry, double left, double right) {
    const struct pf_color color = pf_tint(theme->seats[entry.seat], 1);
    char text[32];
    snprintf(text, sizeof text, "%u", rank + 1);
    pf_draw_text(row, (struct pf_label){{left, 0}, 13, 0, 0, pf_tint(pale, 1)}, text);
    draw_emblem(row, theme, entry.seat, (struct pf_placing){{left + 27, 0}, 0, 14});
    pf_draw_text(row,
                 (struct pf_label){{left + 49, 0}, 14, 62, PF_ALIGN_LEFT, pf_whiten(color, 0.4)},
                 theme->names[entry.seat]);
    if (theme->write_value) {
        theme->write_value(entry.value, text, sizeof text);
    } else {
        snprintf(text, sizeof text, "%d", entry.value);
    }
    pf_draw_neon(row, (struct pf_label){{right, 0}, 16, 46, PF_ALIGN_RIGHT, color}, text);
}

/* The panel and its headline. With no `winner` it is a tie. */
static void draw_head(const struct pf_brush *brush, const struct pf_theme *theme,
                      const char *winner, struct pf_color color) {
    char text[512];
    if (winner) {
        pf_fill_slot(text, sizeof text, theme->winner, "{name}", winner);
    } else {
        snprintf(text, sizeof text, "%s", theme->tie);
    }
    pf_draw_panel(brush, pf_xy(results_width, PF_PANEL_HEIGHT_MM), color);
    pf_draw_sign(brush, (struct pf_label){{0, -82}, 30, results_width - 70, 0, color},
                 pf_darken(pf_tint(theme->accent, 1), 0.3), text);
}

static void draw_foot(const struct pf_brush *brush, const struct pf_theme *theme, double seconds,
                      double seconds_left) {
    const struct pf_color dim = pf_tint(pale, 0.9);
    const double share = pf_clamp(seconds_left / (seconds + seconds_left), 0, 1);
    pf_draw_text(brush, (struct pf_label){{-46, 101}, 11, 112, PF_ALIGN_LEFT, dim},
                 theme->next_round);
    pf_draw_line(brush, (struct pf_pen){.color = dim, .width = 1.6}, pf_xy(76, 101),
                 pf_xy(76 + 112 * share, 101));
}

/* A wheel of rays. Returns the brush for what stands in it. */
static struct pf_brush draw_wheel(const struct pf_brush *brush, struct pf_color color,
                                  double seconds) {
    enum { RAYS = 12 };
    static const struct pf_point ray[] = {{0, 0}, {1, -0.13F}, {1, 0.13F}};
    const struct pf_brush placed = pf_brush_at(brush, (struct pf_placing){{-135, 25}, 0, 1});
    const struct pf_brush keyed = pf_brush_keyed(&placed, pf_keyframe_at(pop_up, 2, seconds - 0.2));
    const double radius = 66;
    for (int index = 0; index < RAYS; index++) {
        const struct pf_placing pose = {
            {0, 0}, PF_TURN * index / RAYS + 0.25 * seconds, radius - 3};
        pf_draw_path(&keyed, (struct pf_pen){.color = pf_color_fade(color, 0.16F)},
                     PF_SHAPE_POLYGON, pose, ray, PF_COUNT(ray));
    }
    pf_draw_circle(&keyed, (struct pf_pen){color, 1.4, 8, false}, pf_xy(0, 0), radius);
    return keyed;
}

/* All who lead. */
static void draw_podium(const struct pf_brush *brush, const struct pf_theme *theme,
                        const struct pf_round *round, struct pf_color color, double seconds) {
    const struct pf_brush keyed = draw_wheel(brush, color, seconds);
    uint32_t leaders = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        leaders += pf_round_rank(round, seat) == 0;
    }
    double angle = PF_PI;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (pf_round_rank(round, seat) == 0) {
            const struct pf_placing pose = {pf_polar(angle, leaders > 1 ? 33 : 0),
                                            0.1 * pf_sin(1.7 * seconds), leaders > 1 ? 26 : 56};
            draw_emblem(&keyed, theme, seat, pose);
            angle += PF_TURN / leaders;
        }
    }
}

/* The bars grow and the scores count up. */
static void draw_standings(const struct pf_brush *brush, const struct pf_theme *theme,
                           const struct pf_round *round, double seconds) {
    const double reveal = pf_ease(0.3, 1.5, seconds);
    const struct pf_vector start = {76, 0};
    const struct pf_vector end = {146, 0};
    double highest = 1;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        highest = pf_max(highest, round->scores[seat]);
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const uint32_t rank = pf_round_rank(round, seat);
        uint32_t place = rank;
        for (uint32_t other = 0; other < seat; other++) {
            place += round->scores[other] == round->scores[seat];
        }
        const struct pf_brush row = row_brush(brush, -28 + 33.0 * place, place, seconds);
        const struct pf_color color = pf_tint(theme->seats[seat], 1);
        const double score = round->scores[seat] * reveal;
        draw_entry(&row, theme, rank, (struct pf_best){(int32_t)score, seat}, -42, 198);
        pf_draw_line(&row, (struct pf_pen){pf_darken(color, 0.8), 5, .opaque = true}, start, end);
        pf_draw_line(&row, (struct pf_pen){color, 5, 6, true}, start,
                     pf_between(start, end, pf_max(score, 0) / highest));
    }
}

static void draw_results(const struct pf_brush *brush, const struct pf_theme *theme,
                         const struct pf_round *round, double seconds, double seconds_left) {
    const int32_t winner = pf_round_leader(round);
    const struct pf_color color =
        pf_tint(winner == PF_NO_PLAYER ? theme->accent : theme->seats[winner], 1);
    draw_head(brush, theme, winner == PF_NO_PLAYER ? NULL : theme->names[winner], color);
    draw_podium(brush, theme, round, color, seconds);
    draw_standings(brush, theme, round, seconds);
    draw_foot(brush, theme, seconds, seconds_left);
}

static void draw_racer(const struct pf_brush *row, const struct pf_theme *theme, uint32_t place,
                       const struct pf_standing *racer, double height) {
    const struct pf_color color = pf_tint(racer->color, 1);
    const double size = pf_min(0.72 * height, 14);
    if (racer->is_player) {
        const struct pf_pen plate = {pf_color_fade(color, 0.2F), .opaque = true};
        pf_draw_box(row, plate, pf_xy(76, 0), pf_xy(262, height - 2), 5);
    }
    char text[16];
    snprintf(text, sizeof text, "%u", place);
    pf_draw_text(row, (struct pf_label){{-43, 0}, size, 0, 0, pf_tint(pale, 1)}, text);
    if (theme->emblem) {
        theme->emblem(row, racer->emblem, (struct pf_placing){{-18, 0}, 0, 0.44 * height});
    }
    pf_draw_text(row, (struct pf_label){{4, 0}, size, 66, PF_ALIGN_LEFT, pf_whiten(color, 0.4)},
                 racer->name);
    pf_draw_text(row, (struct pf_label){{140, 0}, size, 64, PF_ALIGN_RIGHT, pf_whiten(color, 0.8)},
                 racer->result);
    pf_draw_text(row, (struct pf_label){{200, 0}, size, 52, PF_ALIGN_RIGHT, pf_tint(pale, 1)},
                 racer->detail);
}

static void draw_race_results(const struct pf_brush *brush, const struct pf_theme *theme,
                              const struct pf_standings *standings, double seconds,
                              double seconds_left) {
    const struct pf_standing *first = standings->rows;
    const bool won = standings->count > 0 && !standings->is_tie;
    const struct pf_color color = pf_tint(won ? first->color : theme->accent, 1);
    draw_head(brush, theme, won ? first->name : NULL, color);
    const struct pf_brush wheel = draw_wheel(brush, color, seconds);
    if (won && theme->emblem) {
        theme->emblem(&wheel, first->emblem,
                      (struct pf_placing){{0, 0}, 0.1 * pf_sin(1.7 * seconds), 52});
    }
    const struct pf_color dim = pf_tint(pale, 0.7);
    pf_draw_text(brush, (struct pf_label){{140, -51}, 9, 60, PF_ALIGN_RIGHT, dim},
                 standings->result_heading);
    pf_draw_text(brush, (struct pf_label){{200, -51}, 9, 54, PF_ALIGN_RIGHT, dim},
                 standings->detail_heading);
    const double height = 134 / pf_clamp(standings->count, 4, PF_MOST_STANDINGS);
    for (uint32_t index = 0; index < standings->count && index < PF_MOST_STANDINGS; index++) {
        const struct pf_brush row = row_brush(brush, -43 + height * (index + 0.5), index, seconds);
        draw_racer(&row, theme, index + 1, &standings->rows[index], height);
    }
    draw_foot(brush, theme, seconds, seconds_left);
}

static bool is_new(const struct pf_records *records, uint32_t index) {
    return records->places[records->best[index].seat] == index + 1;
}

void pf_draw_best_scores(const struct pf_brush *brush, const struct pf_theme *theme,
                         const struct pf_records *records, double seconds) {
    const double width = PF_BEST_SCORES_WIDTH_MM;
    const struct pf_color accent = pf_tint(theme->accent, 1);
    const struct pf_color good = pf_tint(theme->good, 1);
    pf_draw_panel(brush, pf_xy(width, PF_PANEL_HEIGHT_MM), accent);
    pf_draw_neon(brush, (struct pf_label){{0, -89}, 17, width - 44, 0, accent}, theme->best_scores);
    bool any_new = false;
    for (uint32_t index = 0; index < PF_RECORDS; index++) {
        const struct pf_brush row = row_brush(brush, -53 + 31.0 * index, index, seconds);
        if (index >= records->count) {
            const struct pf_pen blank = {pf_darken(accent, 0.65), 1.2, .opaque = true};
            pf_draw_line(&row, blank, pf_xy(24 - width / 2, 0), pf_xy(width / 2 - 24, 0));
            continue;
        }
        if (is_new(records, index)) {
            const float light = (float)(0.8 + 0.2 * pf_sin(PF_PI * seconds));
            const struct pf_pen frame = {pf_color_fade(good, light), 1.2, 5, false};
            pf_draw_box(&row, frame, pf_xy(0, 0), pf_xy(width - 22, 29), 6);
            any_new = true;
        }
        draw_entry(&row, theme, index, records->best[index], 26 - width / 2, width / 2 - 24);
    }
    if (any_new) {
        pf_draw_text(brush, (struct pf_label){{0, 101}, 13, width - 50, 0, good}, theme->new_best);
    }
}

static double scale_to_fit(const struct pf_area *area, double width) {
    const double across = area->size.x / (width + 2 * panel_gap);
    return pf_min(pf_min(across, area->size.y / (PF_PANEL_HEIGHT_MM + 2 * panel_gap)),
                  largest_scale);
}

static struct pf_brush panel_brush(const struct pf_area *area, double x, double scale,
                                   double seconds, double seconds_left) {
    const struct pf_brush placed =
        pf_brush_at(&area->brush, (struct pf_placing){{x * scale, 0}, 0, scale});
    const struct pf_brush faded = pf_brush_faded(&placed, pf_ease(0, 0.3, seconds_left));
    return pf_brush_keyed(&faded, pf_keyframe_at(pop_up, 2, seconds));
}

/* It shows the round, or else the standings. */
static void draw_end(const struct pf_area *area, const struct pf_theme *theme,
                     const struct pf_round *round, const struct pf_standings *standings,
                     const struct pf_records *records, double seconds, double seconds_left) {
    const double both = results_width + panel_gap + PF_BEST_SCORES_WIDTH_MM;
    const double alone = scale_to_fit(area, results_width);
    const double paired = scale_to_fit(area, both);
    const bool listed = records && records->count > 0;
    const bool beside = listed && paired >= 0.9 * pf_min(alone, 1);
    const double scale = beside ? paired : alone;
    const double turn = listed && !beside ? best_scores_share * (seconds + seconds_left) : 0;

    const struct pf_brush results = panel_brush(area, beside ? (results_width - both) / 2 : 0,
                                                scale, seconds, seconds_left - turn);
    if (round) {
        draw_results(&results, theme, round, seconds, seconds_left);
    } else if (standings) {
        draw_race_results(&results, theme, standings, seconds, seconds_left);
    }
    if (listed) {
        const double shown = beside ? seconds - 0.4 : turn - seconds_left;
        const struct pf_brush best = panel_brush(
            area, beside ? (both - PF_BEST_SCORES_WIDTH_MM) / 2 : 0, scale, shown, seconds_left);
        pf_draw_best_scores(&best, theme, records, shown);
    }
}

void pf_draw_round_end(const struct pf_area *area, const struct pf_theme *theme,
                       const struct pf_round *round, const struct pf_records *records,
                       double seconds, double seconds_left) {
    draw_end(area, theme, round, NULL, records, seconds, seconds_left);
}

void pf_draw_race_end(const struct pf_area *area, const struct pf_theme *theme,
                      const struct pf_standings *standings, const struct pf_records *records,
                      double seconds, double seconds_left) {
    draw_end(area, theme, NULL, standings, records, seconds, seconds_left);
}
