#include "follower.h"

#include "tuning.h"

/* Close looks in one frame, which bound its time. */
enum { MOST_TRIES = 3 };

static const struct {
    double near_radii;  /* within which a blob need not be new to be the glove */
    double claim_radii; /* within which nothing becomes scenery */
    double size_cost;   /* of a blob that is e times too large or small, in radii of distance */
    double odd_cost;    /* against the logarithm of a stranger's size */
    double young_share; /* of a stranger, that must be new */
    double rival_ratio; /* of sizes */
    double area_seconds;
    double velocity_weight;
    double leapt_share; /* of its area, that must show where it has leapt to before scenery */
} FOLLOW = {2, 1.5, 1.5, 3, 0.2, 2.5, 0.1, 0.6, 0.4};

static double frame_area(const struct view *view) {
    return (double)view->sampler->width * view->sampler->height;
}

static double frame_side(const struct view *view) {
    return sqrt(frame_area(view));
}

static bool is_odd(struct form form) {
    return form.fill > TUNING.boxy_fill || form.solidity < TUNING.least_solidity ||
           form.elongation > TUNING.most_elongation;
}

static bool overlap(struct box first, struct box second) {
    return first.left <= second.right && second.left <= first.right && first.top <= second.bottom &&
           second.top <= first.bottom;
}

/* ---- Choosing a glove ---- */

struct candidate {
    struct sighting sighting;
    double cost; /* infinite if it is no glove */
    bool is_odd;
};

static struct candidate judge(const struct view *view, const struct blob *blob, bool is_unmoved) {
    struct candidate candidate = {.sighting = sight_stranger(view, blob->box), .cost = INFINITY};
    const double area = candidate.sighting.likeness.area;
    const double share = area / frame_area(view);
    if (!candidate.sighting.is_whole || share < TUNING.least_share ||
        share > (is_unmoved ? TUNING.most_unmoved_share : TUNING.most_share) ||
        blob->young_area < FOLLOW.young_share * area) {
        return candidate;
    }
    const struct form form = patch_form(&candidate.sighting.patch);
    candidate.is_odd = is_odd(form);
    if (form.fill <= TUNING.boxy_fill || share <= TUNING.most_boxy_share) {
        candidate.cost = fabs(log(share / TUNING.usual_share)) + candidate.is_odd * FOLLOW.odd_cost;
    }
    return candidate;
}

/* The likeliest glove among the new blobs outside `taken`. */
static struct candidate choose(const struct view *view, const struct blobs *blobs, struct box taken,
                               struct moment moment) {
    const bool is_unmoved = moment.is_first || moment.is_light_new;
    struct candidate best = {.cost = INFINITY};
    int32_t tries = moment.is_first ? MOST_BLOBS : MOST_TRIES;
    for (const struct blob *blob = blobs->items; blob < blobs->items + blobs->count && tries > 0;
         blob++) {
        if (blob->young_area < FOLLOW.young_share * blob->area || overlap(blob->box, taken) ||
            blob->area > TUNING.most_share * frame_area(view)) {
            continue;
        }
        tries--;
        const struct candidate candidate = judge(view, blob, is_unmoved);
        if (candidate.cost < best.cost && !overlap(candidate.sighting.box, taken)) {
            best = candidate;
        }
    }
    return best;
}

static void adopt(struct follower *follower, const struct candidate *candidate,
                  struct moment moment) {
    const struct sighting *sighting = &candidate->sighting;
    *follower = (struct follower){
        .likeness = sighting->likeness,
        .smoother = {.position = sighting->likeness.center},
        .rest = sighting->likeness.center,
        .box = sighting->box,
        .first_box = sighting->box,
        .proof = moment.is_first || moment.is_light_new ? PROOF_UNMOVED : PROOF_APPEARED,
        .is_seen = true,
        .is_whole = true,
        .is_odd = candidate->is_odd,
    };
}

/* ---- Following it ---- */

static struct likeness expect(const struct follower *follower, double seconds) {
    struct likeness expected = follower->likeness;
    expected.center = pf_advance(expected.center, follower->velocity, seconds);
    return expected;
}

/* In radii. A hand may as well have stopped as gone on. */
static double distance_to(const struct follower *follower, const struct likeness *expected,
                          const struct blob *blob) {
    return pf_min(pf_distance(blob->center, expected->center),
                  pf_distance(blob->center, follower->likeness.center)) /
           radius_of(expected->area);
}

static bool is_in_reach(const struct follower *follower, const struct view *view,
                        const struct likeness *expected, const struct blob *blob) {
    const double distance = distance_to(follower, expected, blob) * radius_of(expected->area);
    return distance < TUNING.most_flick_sides * frame_side(view);
}

static double cost_of(const struct follower *follower, const struct view *view,
                      const struct likeness *expected, const struct blob *blob) {
    const double radii = distance_to(follower, expected, blob);
    const bool is_new = blob->young_area > blob->area / 2;
    if (radii > FOLLOW.near_radii && !(is_new && is_in_reach(follower, view, expected, blob))) {
        return INFINITY;
    }
    return radii + FOLLOW.size_cost * fabs(log(blob->area / expected->area));
}

static bool fits(const struct sighting *sighting, const struct view *view, double expected_area) {
    const double area = sighting->likeness.area;
    return area >= TUNING.least_visible * expected_area &&
           area >= TUNING.least_share * frame_area(view) / 2 &&
           area <= pf_min(TUNING.most_growth * expected_area, TUNING.most_share * frame_area(view));
}

/* Tries the likeliest blobs in turn. */
static bool find_among(const struct follower *follower, const struct view *view,
                       const struct blobs *blobs, const struct likeness *expected, bool are_smears,
                       struct sighting *sighting) {
    uint32_t tried = 0;
    for (int32_t tries = 0; tries < MOST_TRIES; tries++) {
        double least = INFINITY;
        int32_t best = -1;
        for (int32_t i = 0; i < blobs->count; i++) {
            const double cost = cost_of(follower, view, expected, &blobs->items[i]);
            if (cost < least && !(tried >> i & 1)) {
                least = cost;
                best = i;
            }
        }
        if (best < 0) {
            return false;
        }
        tried |= 1U << best;
        const struct box seed = blobs->items[best].box;
        *sighting = are_smears ? sight_smear(view, seed) : sight_glove(view, seed, expected);
        /* Blur spreads a glove, and never shrinks it. */
        if (fits(sighting, view, expected->area) &&
            (!are_smears || sighting->likeness.area > expected->area / 2)) {
            return true;
        }
    }
    return false;
}

/* Scenery that is uncovered grows on one side alone; a thing that moves shifts on both. */
static bool has_shifted(int32_t first_side, int32_t second_side, double least) {
    return pf_min(first_side, second_side) > least || pf_max(first_side, second_side) < -least;
}

static void note_outline(struct follower *follower, const struct view *view,
                         const struct sighting *sighting, double seconds) {
    const double weight = 1 - pf_exp(-seconds / FOLLOW.area_seconds);
    follower->likeness.area += weight * (sighting->likeness.area - follower->likeness.area);
    follower->likeness.cloth = sighting->likeness.cloth;
    const struct box now = sighting->box;
    const struct box first = follower->first_box;
    const double least = TUNING.travel_sides * frame_side(view);
    if (has_shifted(now.left - first.left, now.right - first.right, least) ||
        has_shifted(now.top - first.top, now.bottom - first.bottom, least)) {
        follower->proof = PROOF_TRAVELLED;
    }
    follower->is_odd = follower->proof != PROOF_TRAVELLED && is_odd(patch_form(&sighting->patch));
}

static void move_to(struct follower *follower, const struct view *view, struct pf_vector center,
                    double seconds) {
    if (follower->is_seen) {
        const struct pf_vector step = pf_subtract(center, follower->likeness.center);
        follower->velocity =
            pf_between(follower->velocity, pf_scale(step, 1 / seconds), FOLLOW.velocity_weight);
        smoother_take(&follower->smoother, center, seconds, frame_side(view));
    } else {
        follower->smoother = (struct smoother){.position = center};
    }
    follower->likeness.center = center;
    follower->is_seen = true;
    follower->still_seconds += seconds;
    if (pf_distance(center, follower->rest) > TUNING.still_sides * frame_side(view)) {
        follower->rest = center;
        follower->still_seconds = 0;
    }
}

static bool is_before_scenery(const struct view *view, struct pf_vector center) {
    return room_shows_scenery(view->room, box_around(center, view->room->grid.step));
}

static void accept(struct follower *follower, const struct view *view,
                   const struct sighting *sighting, double seconds) {
    /* What turns up elsewhere after a gap may be another thing, and must prove itself anew. */
    const bool comes_out = follower->is_hidden && !sighting->is_whole;
    follower->is_hidden = false;
    if (!follower->is_seen && !comes_out && !overlap(sighting->box, follower->box)) {
        follower->proof = PROOF_APPEARED;
        follower->first_box = sighting->box;
        follower->is_odd = true;
    }
    move_to(follower, view, sighting->likeness.center, seconds);
    follower->box = sighting->box;
    follower->is_whole = sighting->is_whole;
    if (sighting->is_whole) {
        note_outline(follower, view, sighting, seconds);
    }
}

/* A guess is soon far out, so it is kept up for longer only if the glove is about to come out. */
static bool may_coast(const struct follower *follower, const struct view *view) {
    const double seconds_left = TUNING.crossing_seconds - follower->unsure_seconds;
    if (follower->unsure_seconds <= TUNING.coast_seconds) {
        return true;
    }
    const struct likeness last = expect(follower, seconds_left);
    const struct pf_vector tip =
        pf_advance(last.center, pf_direction(follower->velocity), radius_of(last.area));
    return seconds_left > 0 && !is_before_scenery(view, tip);
}

/* Before scenery that looks just like it, a glove is taken to keep its course for a moment. */
static bool coast(struct follower *follower, const struct view *view, double seconds) {
    if (!follower->is_seen || follower->is_whole ||
        !is_before_scenery(view, follower->likeness.center)) {
        return false;
    }
    follower->is_hidden = true;
    if (!may_coast(follower, view)) {
        return false;
    }
    /* Where there is no scenery it would show, so it has stopped short of there. */
    if (!is_before_scenery(view, expect(follower, seconds).center)) {
        follower->velocity = pf_xy(0, 0);
    }
    const struct likeness expected = expect(follower, seconds);
    move_to(follower, view, expected.center, seconds);
    follower->box = box_around(expected.center, radius_of(expected.area));
    return true;
}

/* In front of scenery a glove makes no blob. */
static bool find_ahead(const struct view *view, const struct likeness *expected,
                       struct sighting *sighting) {
    const double radius = radius_of(expected->area);
    *sighting = sight_glove(view, box_around(expected->center, radius), expected);
    const struct pf_vector found = sighting->likeness.center;
    /* So far from the middle, the window may have cut it off. */
    if (sighting->likeness.area > 0 && pf_distance(found, expected->center) > radius) {
        *sighting = sight_glove(view, box_around(found, radius), expected);
    }
    return fits(sighting, view, expected->area);
}

/* For a glove that has leapt to somewhere else in front of scenery. */
static bool find_among_changes(const struct follower *follower, const struct view *view,
                               const struct likeness *expected, struct sighting *sighting) {
    struct blobs changes;
    room_find_changes(view->room, view->survey, &changes);
    const struct blob *largest = &changes.items[0];
    if (changes.count == 0 || largest->area < TUNING.least_visible * expected->area ||
        !is_in_reach(follower, view, expected, largest)) {
        return false;
    }
    struct likeness there = *expected;
    there.center = largest->center;
    return find_ahead(view, &there, sighting) &&
           sighting->likeness.area > FOLLOW.leapt_share * expected->area &&
           cloths_are_alike(&expected->cloth, &sighting->likeness.cloth) &&
           patch_form(&sighting->patch).elongation < TUNING.most_elongation;
}

static void follow(struct follower *follower, const struct view *view, const struct blobs *blobs,
                   double seconds) {
    const struct likeness expected = expect(follower, seconds);
    struct sighting sighting;
    bool is_found = false;
    if ((follower->is_seen || follower->is_hidden) && is_before_scenery(view, expected.center)) {
        is_found = find_ahead(view, &expected, &sighting);
        follower->is_whole = false;
    }
    if (is_found || find_among(follower, view, blobs, &expected, false, &sighting) ||
        find_among_changes(follower, view, &expected, &sighting)) {
        follower->unsure_seconds = 0;
        accept(follower, view, &sighting, seconds);
        return;
    }
    follower->unsure_seconds += seconds;
    if (coast(follower, view, seconds)) {
        return;
    }
    if (follower->is_seen && follower->unsure_seconds < TUNING.blur_seconds) {
        struct blobs smears;
        room_find_smears(view->room, &smears);
        if (find_among(follower, view, &smears, &expected, true, &sighting)) {
            accept(follower, view, &sighting, seconds);
            return;
        }
    }
    follower->is_seen = false;
    follower->velocity = pf_xy(0, 0);
    if (follower->unsure_seconds > TUNING.memory_seconds && !follower->is_hidden) {
        follower->proof = PROOF_NOTHING;
    }
}

/* ---- Giving it up ---- */

static bool is_part_of_room(const struct follower *follower, struct moment moment) {
    if (follower->proof == PROOF_TRAVELLED) {
        return false;
    }
    if (follower->is_odd) {
        return follower->still_seconds > TUNING.odd_seconds;
    }
    return follower->proof == PROOF_UNMOVED && !moment.has_other_hand &&
           follower->still_seconds > TUNING.unmoved_seconds;
}

static void give_up(struct follower *follower, const struct view *view) {
    room_settle(view->room, view->survey, box_grown(follower->box, view->room->grid.step));
    backdrop_learn_all(view, NO_BOX);
    follower->proof = PROOF_NOTHING;
    follower->is_seen = false;
}

static bool is_open_to_rivals(const struct follower *follower) {
    if (follower->proof == PROOF_TRAVELLED) {
        return follower->still_seconds > TUNING.abandoned_seconds;
    }
    return follower->proof == PROOF_UNMOVED || follower->is_odd ||
           follower->still_seconds > TUNING.yield_seconds;
}

static bool yields_to(struct follower *follower, const struct candidate *rival,
                      struct moment moment) {
    const bool is_there = isfinite(rival->cost);
    follower->rival_seconds = is_there ? follower->rival_seconds + moment.seconds : 0;
    if (!is_there) {
        return false;
    }
    if (follower->proof == PROOF_TRAVELLED) {
        const double ratio = rival->sighting.likeness.area / follower->likeness.area;
        return follower->rival_seconds > TUNING.rival_seconds && !rival->is_odd &&
               fabs(log(ratio)) < log(FOLLOW.rival_ratio);
    }
    /* Only what moves stays new for long. */
    const bool is_moving = follower->rival_seconds > 2e-3 * TUNING.young_ms;
    const bool is_likelier = follower->is_odd ? !rival->is_odd
                                              : follower->proof == PROOF_UNMOVED &&
                                                    !rival->is_odd && !moment.is_light_new;
    return is_moving || is_likelier;
}

static void teach_room(const struct follower *follower, const struct view *view,
                       struct moment moment) {
    struct box claimed = NO_BOX;
    if (moment.is_first) {
        const struct box frame = {0, 0, view->sampler->width, view->sampler->height};
        room_settle(view->room, view->survey, frame);
    }
    if (follower->is_seen && follower->is_whole) {
        claimed = box_grown(follower->box, view->room->grid.step / 2.0);
        room_unsettle(view->room, claimed);
    } else if (follower->is_seen) {
        claimed = box_around(follower->likeness.center,
                             FOLLOW.claim_radii * radius_of(follower->likeness.area));
    }
    room_learn(view->room, view->survey, claimed, (int32_t)ceil(1000 * moment.seconds));
    if (follower->is_hidden) {
        claimed = box_grown(follower->box, radius_of(follower->likeness.area));
    }
    if (moment.is_first) {
        backdrop_learn_all(view, claimed);
    } else {
        backdrop_learn(view, claimed, moment.seconds);
    }
}

void follower_step(struct follower *follower, const struct view *view, struct moment moment) {
    struct blobs blobs;
    room_find_blobs(view->room, &blobs);
    if (follower->proof != PROOF_NOTHING) {
        follow(follower, view, &blobs, moment.seconds);
    }
    if (follower->is_seen && is_part_of_room(follower, moment)) {
        give_up(follower, view);
    } else if (!follower->is_seen) {
        const struct candidate candidate = choose(view, &blobs, NO_BOX, moment);
        if (isfinite(candidate.cost)) {
            adopt(follower, &candidate, moment);
        }
    } else if (is_open_to_rivals(follower)) {
        const struct candidate rival = choose(view, &blobs, follower->box, moment);
        if (yields_to(follower, &rival, moment)) {
            give_up(follower, view);
            adopt(follower, &rival, moment);
        }
    }
    teach_room(follower, view, moment);
}
