/* The cheapest way through the nodes is not always a lap that their author meant. */
#include "survey.h"

enum { TURN_STATIONS = 5 };

static bool turns_back_at(const struct track *track, const struct gate *gate) {
    for (int64_t tip = -TURN_STATIONS; tip <= TURN_STATIONS; tip++) {
        const struct station *before = track_station(track, gate->station + tip - TURN_STATIONS);
        const struct station *after = track_station(track, gate->station + tip + TURN_STATIONS);
        if (pf_distance(before->position, after->position) < VEHICLE_MM) {
            return true;
        }
    }
    return false;
}

/* Only what lies clear of both ends counts, since nodes may overlap. */
static bool leg_passes(const struct track *track, const struct gate *from, const struct gate *to,
                       const struct gate *other) {
    const uint32_t end = to == track->gates ? track->station_count : to->station;
    for (uint32_t index = from->station; index < end; index++) {
        const struct pf_vector place = track->stations[index].position;
        if (gate_is_touched(other, place, STATION_MM) && gate_distance(from, place) > VEHICLE_MM &&
            gate_distance(to, place) > VEHICLE_MM) {
            return true;
        }
    }
    return false;
}

static void check_leg(const struct survey *survey, uint32_t leg) {
    const struct track *track = survey->track;
    const struct gate *from = &track->gates[leg];
    const struct gate *to = &track->gates[(leg + 1) % track->gate_count];
    for (uint32_t later = 2; later < track->gate_count; later++) {
        if (!leg_passes(track, from, to, &track->gates[(leg + later) % track->gate_count])) {
            return;
        }
    }
    pf_mistakes_add(survey->doubts, 0,
                    "layer \"%.80s\", object %u: the way from node %.40s to node %.40s passes all "
                    "the other nodes; clear the road between the two, or correct their property "
                    "rotation, which is 0 to the right and 90 down",
                    from->layer->name, from->node->id, from->node->name, to->node->name);
}

bool sense_check(struct survey *survey) {
    const struct track *track = survey->track;
    for (uint32_t index = 0; index < track->gate_count; index++) {
        const struct gate *gate = &track->gates[index];
        if (turns_back_at(track, gate)) {
            pf_mistakes_add(survey->mistakes, 0,
                            "layer \"%.80s\", object %u: the shortest way turns back at node "
                            "%.40s; number the nodes in the order of driving, leave no long "
                            "stretch without one, and see that nothing closes the road",
                            gate->layer->name, gate->node->id, gate->node->name);
        }
        check_leg(survey, index);
    }
    return survey->mistakes->count == 0;
}
