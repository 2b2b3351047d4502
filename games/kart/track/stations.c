/* Where things lie along the road. */
#include "building.h"

/* No kart passes more in a step, even across the inside of a hairpin. */
enum { MOST_STRIDES = 8 };

static int32_t bounded(const struct track *track, int32_t number) {
    const int32_t last = (int32_t)track->station_count - 1;
    return track->plan.is_open ? (int32_t)pf_clamp(number, 0, last) : number;
}

static int32_t index_of(const struct track *track, int32_t number) {
    const int32_t count = (int32_t)track->station_count;
    const int32_t index = bounded(track, number) % count;
    return index < 0 ? index + count : index;
}

const struct station *track_station(const struct track *track, int32_t number) {
    return &track->stations[index_of(track, number)];
}

struct pf_vector station_beside(const struct station *station, double lane) {
    return pf_advance(flat(station->position), left_of(station->forward), lane);
}

static double past(const struct station *station, struct pf_vector place) {
    return pf_dot(pf_subtract(place, flat(station->position)), station->forward);
}

struct projection track_project(const struct track *track, int32_t from, struct pf_vector place) {
    int32_t number = bounded(track, from);
    for (uint32_t stride = 0; stride < MOST_STRIDES; stride++) {
        if (past(track_station(track, number), place) < 0) {
            number = bounded(track, number - 1);
        } else if (past(track_station(track, number + 1), place) >= 0) {
            number = bounded(track, number + 1);
        } else {
            break;
        }
    }
    const struct station *station = track_station(track, number);
    const double along = pf_clamp(past(station, place), 0, station->length);
    const struct pf_vector foot = pf_advance(flat(station->position), station->forward, along);
    const int32_t laps = (number - index_of(track, number)) / (int32_t)track->station_count;
    return (struct projection){
        .station = number,
        .distance = laps * track->length + station->distance + along,
        .lane = pf_cross(station->forward, pf_subtract(place, foot)),
        .offset = pf_distance(place, foot),
    };
}

struct projection track_locate(const struct track *track, struct pf_vector place) {
    int32_t nearest = 0;
    double least = pf_distance(place, flat(track->stations[0].position));
    for (int32_t number = 1; number < (int32_t)track->station_count; number++) {
        const double distance = pf_distance(place, flat(track->stations[number].position));
        if (distance < least) {
            least = distance;
            nearest = number;
        }
    }
    return track_project(track, nearest, place);
}

double track_ahead(const struct track *track, double from, double to) {
    const double ahead = to - from;
    return track->plan.is_open ? ahead : ahead - floor(ahead / track->length) * track->length;
}

struct projection track_grid_slot(const struct track *track, uint32_t slot) {
    const int32_t number = (int32_t)track->start_station - 2 - (int32_t)slot;
    const struct station *station = track_station(track, number);
    const double lane = station->half_width * (slot % 2 ? -0.36 : 0.36);
    return (struct projection){.station = number, .lane = lane, .offset = fabs(lane)};
}
