/* Lays the stations on a smooth curve through the plan's points, and checks that it can be driven.
 */
#include "building.h"

enum { PIECE_STEPS = 200, SMOOTHING_PASSES = 8 };

static const double least_point_gap = 6;
static const double least_length = 150;
static const double most_length = 4000;
static const double most_grade = 0.25;
static const double run_off_length = 45; /* after an open course's finish */

static const struct entry *point(const struct plan *plan, int32_t number) {
    const struct entries *road = &plan->entries[ENTRY_ROAD];
    const int32_t count = (int32_t)road->count;
    return &road->items[plan->is_open ? (int32_t)pf_clamp(number, 0, count - 1)
                                      : (number + count) % count];
}

static int32_t piece_count(const struct plan *plan) {
    return (int32_t)plan->entries[ENTRY_ROAD].count - plan->is_open;
}

static double chord(const struct plan *plan, int32_t piece) {
    return pf_distance(entry_place(point(plan, piece)), entry_place(point(plan, piece + 1)));
}

/* Of one of a point's numbers, for each metre. The nearer neighbour has the greater say. */
static double slope(const struct plan *plan, int32_t number, uint32_t which) {
    const double before = chord(plan, number - 1);
    const double after = chord(plan, number);
    const double here = point(plan, number)->numbers[which];
    const double rise_before = here - point(plan, number - 1)->numbers[which];
    const double rise_after = point(plan, number + 1)->numbers[which] - here;
    if (before == 0 || after == 0) {
        return (rise_before + rise_after) / (before + after);
    }
    return (rise_before / before * after + rise_after / after * before) / (before + after);
}

/* A cubic Hermite curve. */
static double curve(const struct plan *plan, int32_t piece, uint32_t which, double along) {
    const double rest = 1 - along;
    const double bend = rest * slope(plan, piece, which) - along * slope(plan, piece + 1, which);
    return pf_mix(point(plan, piece)->numbers[which], point(plan, piece + 1)->numbers[which],
                  pf_ease(0, 1, along)) +
           along * rest * chord(plan, piece) * bend;
}

static struct station station_on(const struct plan *plan, int32_t piece, double along) {
    const struct entry *from = point(plan, piece);
    const struct entry *to = point(plan, piece + 1);
    const double height =
        pf_clamp(curve(plan, piece, 2, along), pf_min(from->numbers[2], to->numbers[2]),
                 pf_max(from->numbers[2], to->numbers[2]));
    return (struct station){
        .position = {curve(plan, piece, 0, along), curve(plan, piece, 1, along), height},
        .half_width = pf_mix(from->numbers[3], to->numbers[3], pf_ease(0, 1, along)) / 2,
        .line = along < 0.5 ? from->line : to->line,
    };
}

/* Returns the curve's length. With a `spacing`, it also sets the track's stations. */
static double walk(struct track *track, double spacing) {
    const struct plan *plan = &track->plan;
    struct station last = station_on(plan, 0, 0);
    double length = 0;
    uint32_t laid = 0;
    for (int32_t piece = 0; piece < piece_count(plan); piece++) {
        for (uint32_t step = 1; step <= PIECE_STEPS; step++) {
            const struct station next = station_on(plan, piece, (double)step / PIECE_STEPS);
            const double stride =
                pf_max(pf_distance(flat(last.position), flat(next.position)), 1e-9);
            while (laid < track->station_count && laid * spacing <= length + stride + 1e-6) {
                track->stations[laid] = next;
                track->stations[laid].position =
                    pf_between3(last.position, next.position, (laid * spacing - length) / stride);
                laid++;
            }
            length += stride;
            last = next;
        }
    }
    return length;
}

/* A spline's curvature jumps at each point, which a driver would feel. */
static void smooth(struct track *track) {
    const int32_t count = (int32_t)track->station_count;
    const int32_t fixed = track->plan.is_open;
    const struct pf_vector3 first = track->stations[0].position;
    struct pf_vector3 before = track_station(track, fixed - 1)->position;
    for (int32_t number = fixed; number < count - fixed; number++) {
        struct pf_vector3 *here = &track->stations[number].position;
        const struct pf_vector3 after =
            number + 1 < count ? track->stations[number + 1].position : first;
        const struct pf_vector3 middle = pf_between3(before, after, 0.5);
        before = *here;
        *here = pf_between3(*here, middle, 0.5);
    }
}

static void measure(struct track *track) {
    const int32_t count = (int32_t)track->station_count;
    for (int32_t number = 0; number < count; number++) {
        struct station *station = &track->stations[number];
        const struct pf_vector span =
            pf_subtract(flat(track_station(track, number + 1)->position), flat(station->position));
        const bool is_end = track->plan.is_open && number + 1 == count;
        station->forward = is_end ? track_station(track, number - 1)->forward : pf_direction(span);
        station->length = is_end ? STATION_SPACING : pf_max(pf_length(span), 1e-3);
        station->distance = track->length;
        track->length += station->length;
    }
    for (int32_t number = 0; number < count; number++) {
        struct station *station = &track->stations[number];
        const struct pf_vector before = track_station(track, number - 1)->forward;
        station->curvature =
            pf_atan2(pf_cross(before, station->forward), pf_dot(before, station->forward)) /
            station->length;
    }
    track->lap_length = track->length;
    if (track->plan.is_open) {
        track->start_station = (uint32_t)(GRID_LENGTH / STATION_SPACING) + 1;
        track->finish_station = track->station_count - (uint32_t)(run_off_length / STATION_SPACING);
        track->lap_length = track->stations[track->finish_station].distance -
                            track->stations[track->start_station].distance;
    }
}

static void check_gaps(const struct plan *plan, struct pf_mistakes *mistakes) {
    for (int32_t piece = 0; piece < piece_count(plan); piece++) {
        if (chord(plan, piece) < least_point_gap) {
            pf_mistakes_add(mistakes, point(plan, piece + 1)->line,
                            "this point of the road is %.1f m from the one in line %u; keep them "
                            "%g m apart",
                            chord(plan, piece), point(plan, piece)->line, least_point_gap);
        }
    }
}

static void check_shape(const struct track *track, struct pf_mistakes *mistakes) {
    uint32_t blamed = 0;
    for (uint32_t number = 0; number < track->station_count; number++) {
        const struct station *station = &track->stations[number];
        const double rise =
            track_station(track, (int32_t)number + 1)->position.z - station->position.z;
        if (station->line == blamed) {
            continue;
        }
        if (fabs(station->curvature) * (station->half_width + 1) > 1) {
            blamed = station->line;
            pf_mistakes_add(mistakes, blamed,
                            "the road turns here more tightly than its width allows; spread the "
                            "points out, or check their order");
        } else if (fabs(rise) > most_grade * station->length) {
            blamed = station->line;
            pf_mistakes_add(mistakes, blamed,
                            "the road is steeper than 1 in %g here; even out the heights",
                            1 / most_grade);
        }
    }
}

static void check_crossings(const struct track *track, struct pf_mistakes *mistakes) {
    for (uint32_t later = 0; later < track->station_count; later++) {
        for (uint32_t earlier = 0; earlier < later; earlier++) {
            const struct station *a = &track->stations[earlier];
            const struct station *b = &track->stations[later];
            const double along = b->distance - a->distance;
            const double apart = track->plan.is_open ? along : pf_min(along, track->length - along);
            const double room =
                a->half_width + b->half_width + 3 * fabs(a->position.z - b->position.z);
            if (apart > 2 * room && pf_distance(flat(a->position), flat(b->position)) < room) {
                pf_mistakes_add(mistakes, b->line,
                                "the road runs into itself at %.0f, %.0f, where it also passes "
                                "near line %u; there are no bridges, so keep the two %.0f m apart",
                                b->position.x, b->position.y, a->line, ceil(room));
                return;
            }
        }
    }
}

bool road_lay(struct track *track, struct pf_mistakes *mistakes) {
    check_gaps(&track->plan, mistakes);
    if (mistakes->count > 0) {
        return false;
    }
    const double length = walk(track, 0);
    if (length < least_length || length > most_length) {
        pf_mistakes_add(mistakes, 0, "the road is %.0f m long; it must be from %g to %g m", length,
                        least_length, most_length);
        return false;
    }
    const uint32_t gaps = (uint32_t)(length / STATION_SPACING + 0.5);
    track->station_count = gaps + track->plan.is_open;
    walk(track, length / gaps);
    for (uint32_t pass = 0; pass < SMOOTHING_PASSES; pass++) {
        smooth(track);
    }
    measure(track);
    check_shape(track, mistakes);
    if (mistakes->count == 0) {
        check_crossings(track, mistakes);
    }
    return mistakes->count == 0;
}
