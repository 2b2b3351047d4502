#include "coins.h"

#include <string.h>

static const struct {
    double most_area;    /* of the frame's: 55 mm across, on a table of a metre that fills it */
    double most_stretch; /* by a slanted view */
    double least_fill;
    double pair_stretch; /* two coins that touch have more of this, and less of the next */
    double pair_fill;
    double still_pixels; /* and a tenth of its radius */
    double reach_radii;
    int64_t found_ns;
    int64_t finding_ns; /* for all else, so that a passing hand makes no news */
    uint32_t least_frames;
} TUNING = {
    .most_area = 0.0042,
    .most_stretch = 2.2,
    .least_fill = 0.75,
    .pair_stretch = 1.35,
    .pair_fill = 0.965,
    .still_pixels = 0.3,
    .reach_radii = 1.5,
    .found_ns = 700 * PF_MILLISECOND,
    .finding_ns = 400 * PF_MILLISECOND,
    .least_frames = 3,
};

struct sighting {
    struct coins_news news;
    struct coin coins[MOST_COINS]; /* all of them only with COINS_FOUND */
};

struct tally {
    bool seen[MOST_COINS];
    bool covered[MOST_COINS];
    uint32_t new_coins;
    uint32_t large;
    uint32_t cut;
};

void coins_want(struct coins *coins, uint32_t wanted, uint32_t count) {
    coins->wanted = wanted;
    coins->count = count;
    coins->is_looking = true;
    coins->steady = coins->told = (struct coins_news){COINS_NO_NEWS, 0};
}

static struct pf_vector in_pixels(const struct camera_view *view, struct pf_vector position) {
    return pf_xy(position.x * view->format.width, position.y * view->format.height);
}

static bool is_small(const struct camera_view *view, const struct blob *blob) {
    return blob->area <= TUNING.most_area * view->format.width * view->format.height;
}

/* Of the ellipse that has a blob's second moments. */
struct form {
    double stretch; /* its longest axis over its shortest */
    double fill;    /* the blob's area over its own: 1 for a disc, from any slant */
};

static struct form form_of(const struct camera_view *view, const struct blob *blob) {
    double count = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int32_t y = blob->box.top; y < blob->box.bottom; y++) {
        const uint64_t *row = mask_row(view->mask, (uint32_t)y);
        for (int32_t x = blob->box.left; x < blob->box.right; x++) {
            if (mask_bit(row, (size_t)x)) {
                const struct pf_vector at = {x + 0.5 - blob->center_x, y + 0.5 - blob->center_y};
                count++;
                xx += at.x * at.x;
                xy += at.x * at.y;
                yy += at.y * at.y;
            }
        }
    }
    const double difference = pf_length(pf_xy(xx - yy, 2 * xy));
    const double longest = sqrt(2 * (xx + yy + difference) / count);
    const double shortest = sqrt(2 * (xx + yy - difference) / count);
    return (struct form){longest / shortest, blob->area / (PF_PI * longest * shortest)};
}

static bool is_round(const struct camera_view *view, const struct blob *blob) {
    const struct form form = form_of(view, blob);
    const bool is_pair = form.stretch > TUNING.pair_stretch && form.fill < TUNING.pair_fill;
    return form.stretch <= TUNING.most_stretch && form.fill >= TUNING.least_fill && !is_pair;
}

static bool is_cut(const struct camera_view *view, struct box box) {
    return box.left <= 0 || box.top <= 0 || box.right >= (int32_t)view->format.width ||
           box.bottom >= (int32_t)view->format.height;
}

static void note_covered(const struct coins *coins, const struct camera_view *view, struct box box,
                         struct tally *tally) {
    for (uint32_t i = 0; i < coins->count; i++) {
        const struct pf_vector at = in_pixels(view, coins->known[i].center);
        tally->covered[i] |=
            at.x >= box.left && at.x <= box.right && at.y >= box.top && at.y <= box.bottom;
    }
}

/* The earlier coin that a blob is, or else the wanted one. */
static uint32_t identify(const struct coins *coins, const struct camera_view *view,
                         const struct blob *blob, const struct tally *tally) {
    for (uint32_t i = 0; i < coins->count; i++) {
        const struct pf_vector before = in_pixels(view, coins->known[i].center);
        const double moved = pf_distance(before, pf_xy(blob->center_x, blob->center_y));
        if (i != coins->wanted && !tally->seen[i] && moved < coins->known[i].reach_pixels) {
            return i;
        }
    }
    return coins->wanted;
}

static struct coins_news judge(const struct coins *coins, const struct tally *tally) {
    for (uint32_t i = 0; i < coins->count; i++) {
        if (i != coins->wanted && !tally->seen[i]) {
            return tally->covered[i] ? (struct coins_news){COINS_TOO_LARGE, 0}
                                     : (struct coins_news){COINS_LOST, i};
        }
    }
    if (tally->new_coins > 1) {
        return (struct coins_news){COINS_EXTRA, tally->new_coins - 1};
    }
    if (tally->new_coins == 1) {
        return (struct coins_news){COINS_FOUND, coins->wanted};
    }
    if (tally->cut > 0) {
        return (struct coins_news){COINS_AT_EDGE, 0};
    }
    return (struct coins_news){tally->large > 0 ? COINS_TOO_LARGE : COINS_NONE, 0};
}

static struct sighting sight(const struct coins *coins, const struct camera_view *view) {
    struct sighting sighting = {0};
    struct tally tally = {0};
    for (const struct blob *blob = view->blobs; blob < view->blobs + view->blob_count; blob++) {
        if (is_small(view, blob) && is_cut(view, blob->box)) {
            tally.cut++;
        } else if (!is_small(view, blob) || !is_round(view, blob)) {
            tally.large++;
            note_covered(coins, view, blob->box, &tally);
        } else {
            const uint32_t index = identify(coins, view, blob, &tally);
            tally.seen[index] = true;
            tally.new_coins += index == coins->wanted;
            sighting.coins[index] = (struct coin){
                {(double)blob->center_x / view->format.width,
                 (double)blob->center_y / view->format.height},
                TUNING.reach_radii * sqrt(blob->area / PF_PI),
            };
        }
    }
    sighting.news = judge(coins, &tally);
    return sighting;
}

static bool is_same(struct coins_news one, struct coins_news other) {
    return one.finding == other.finding && one.number == other.number;
}

static struct pf_vector mean_center(const struct coins *coins, uint32_t index) {
    return pf_scale(coins->sums[index], 1.0 / coins->frames);
}

static bool is_steady(const struct coins *coins, const struct camera_view *view,
                      const struct sighting *sighting) {
    if (!is_same(sighting->news, coins->steady)) {
        return false;
    }
    for (uint32_t i = 0; sighting->news.finding == COINS_FOUND && i < coins->count; i++) {
        const struct coin *coin = &sighting->coins[i];
        const struct pf_vector shift = pf_subtract(coin->center, mean_center(coins, i));
        const double radius = coin->reach_pixels / TUNING.reach_radii;
        if (pf_length(in_pixels(view, shift)) > TUNING.still_pixels + radius / 10) {
            return false;
        }
    }
    return true;
}

struct coins_news coins_look(struct coins *coins, const struct camera_view *view, int64_t time_ns) {
    const struct coins_news no_news = {COINS_NO_NEWS, 0};
    if (!coins->is_looking) {
        return no_news;
    }
    const struct sighting sighting = sight(coins, view);
    if (!is_steady(coins, view, &sighting)) {
        coins->steady = sighting.news;
        coins->since_ns = time_ns;
        coins->frames = 0;
        memset(coins->sums, 0, sizeof coins->sums);
    }
    coins->frames++;
    for (uint32_t i = 0; i < coins->count; i++) {
        coins->sums[i] = pf_add(coins->sums[i], sighting.coins[i].center);
    }
    const bool is_found = sighting.news.finding == COINS_FOUND;
    const int64_t wait_ns = is_found ? TUNING.found_ns : TUNING.finding_ns;
    if (coins->frames < TUNING.least_frames || time_ns < coins->since_ns + wait_ns ||
        is_same(sighting.news, coins->told)) {
        return no_news;
    }
    for (uint32_t i = 0; is_found && i < coins->count; i++) {
        coins->known[i] = (struct coin){mean_center(coins, i), sighting.coins[i].reach_pixels};
    }
    coins->is_looking = !is_found;
    coins->told = sighting.news;
    return sighting.news;
}
