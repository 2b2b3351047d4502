#include "fit.h"

static const struct {
    double least_height; /* of a triangle of coins, as a part of its longest side */
    double most_miss;    /* as a part of the table's diagonal: 2.3 mm on a table of a metre */
} TUNING = {.least_height = 0.06, .most_miss = 0.002};

static struct pf_vector in_mm(const struct layout *layout, struct pf_vector position) {
    return pf_xy(position.x * layout->table_mm.x, position.y * layout->table_mm.y);
}

static struct pf_match match_of(const struct layout *layout, uint32_t coin) {
    const double aspect = (double)layout->format.width / layout->format.height;
    return (struct pf_match){pf_frame_centered(layout->coins[coin].center, aspect),
                             in_mm(layout, layout->marks[coin])};
}

static bool is_in_line(struct pf_vector a, struct pf_vector b, struct pf_vector c) {
    const double longest = pf_max(pf_distance(a, b), pf_max(pf_distance(b, c), pf_distance(c, a)));
    const double twice_area = fabs(pf_cross(pf_subtract(b, a), pf_subtract(c, a)));
    return twice_area <= TUNING.least_height * longest * longest;
}

/* The first four carry the perspective. Later ones may well lie between them. */
static bool has_three_in_line(const struct pf_match *matches) {
    for (uint32_t i = 0; i < LEAST_COINS; i++) {
        if (is_in_line(matches[i].from, matches[(i + 1) % LEAST_COINS].from,
                       matches[(i + 2) % LEAST_COINS].from)) {
            return true;
        }
    }
    return false;
}

static double worst_miss(const struct pf_plane_map *map, const struct pf_match *matches,
                         uint32_t count) {
    double worst = 0;
    for (uint32_t i = 0; i < count; i++) {
        worst = pf_max(worst, pf_distance(pf_plane_map_apply(map, matches[i].from), matches[i].to));
    }
    return worst;
}

/* A fit bends toward a wrong coin, so the culprit is the one without which the rest agree best. */
static uint32_t find_culprit(const struct pf_match *matches, uint32_t count) {
    uint32_t culprit = 0;
    double least = INFINITY;
    for (uint32_t suspect = 0; suspect < count; suspect++) {
        struct pf_match others[MOST_COINS];
        for (uint32_t i = 0; i + 1 < count; i++) {
            others[i] = matches[i < suspect ? i : i + 1];
        }
        struct pf_plane_map map;
        const bool is_fitted = pf_plane_map_fit_lens(&map, others, count - 1);
        if (is_fitted && worst_miss(&map, others, count - 1) < least) {
            least = worst_miss(&map, others, count - 1);
            culprit = suspect;
        }
    }
    return culprit;
}

struct fit fit_coins(const struct layout *layout, uint32_t count) {
    struct pf_match matches[MOST_COINS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        matches[i] = match_of(layout, i);
    }
    if (has_three_in_line(matches)) {
        return (struct fit){.outcome = FIT_COLLINEAR};
    }
    struct pf_plane_map map;
    if (!pf_plane_map_fit(&map, matches, count)) {
        return (struct fit){.outcome = FIT_CROSSED};
    }
    const double worst_mm = worst_miss(&map, matches, count);
    if (count >= PF_LENS_MATCHES && worst_mm > TUNING.most_miss * pf_length(layout->table_mm)) {
        return (struct fit){.outcome = FIT_MISPLACED, .culprit = find_culprit(matches, count)};
    }
    const struct pf_homography to_table = {
        {{1 / layout->table_mm.x, 0, 0}, {0, 1 / layout->table_mm.y, 0}, {0, 0, 1}}};
    map.perspective = pf_homography_chain(&map.perspective, &to_table);
    return (struct fit){
        .outcome = FIT_GOOD,
        .calibration = {count, layout->format.width, layout->format.height, .map = map},
        .worst_mm = worst_mm,
    };
}

double fit_error_mm(const struct layout *layout, const struct calibration *calibration,
                    uint32_t coin) {
    const struct pf_match match = match_of(layout, coin);
    return pf_distance(in_mm(layout, pf_plane_map_apply(&calibration->map, match.from)), match.to);
}
