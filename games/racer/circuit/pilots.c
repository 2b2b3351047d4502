/*
 * The bots. They know only the racing line, which the nodes give. At each thought one picks the
 * lane beside it that is most clear, and the speed that the bends ahead allow.
 */
#include "circuit.h"

enum { LANES_A_SIDE = 6, LOOK_STATIONS = 12, BRAKING_STATIONS = 24, AIM_STEPS = 12 };

static const struct {
    double wish;   /* for each millimetre from the lane that it likes */
    double change; /* and from the lane that it has */
    double rival;
    double wall;
    double rival_mm; /* it minds a rival that is this near to a lane */
    double crawl_speed;
} weights = {
    .wish = 1, .change = 0.6, .rival = 90, .wall = 4000, .rival_mm = 48, .crawl_speed = 150};

static double rivals_in(const struct game *game, uint32_t seat, struct pf_vector place) {
    double cost = 0;
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        if (other != seat && is_on_track(game, other)) {
            const double distance = pf_distance(game->state.bodies[other].position, place);
            cost += pf_max(1 - distance / weights.rival_mm, 0);
        }
    }
    return cost;
}

/* How many stations of a lane can be driven before something solid. */
static int64_t clear_stations(const struct game *game, uint32_t seat, double lane_mm) {
    const int64_t station = game->race.drivers[seat].station;
    struct pf_vector from = game->state.bodies[seat].position;
    for (int64_t ahead = 3; ahead <= LOOK_STATIONS; ahead += 3) {
        const struct pf_vector to =
            station_lane(track_station(track_of(game), station + ahead), lane_mm);
        if (!arena_in_sight(&game->arena, from, to, tuning.vehicle_radius_mm)) {
            return ahead - 3;
        }
        from = to;
    }
    return LOOK_STATIONS;
}

static double lane_cost(const struct game *game, uint32_t seat, double lane_mm) {
    const struct driver *driver = &game->race.drivers[seat];
    double cost = weights.wish * fabs(lane_mm - driver->wished_lane_mm) +
                  weights.change * fabs(lane_mm - driver->lane_mm);
    for (int64_t ahead = 1; ahead < LOOK_STATIONS / 2; ahead += 2) {
        const struct station *station = track_station(track_of(game), driver->station + ahead);
        cost += weights.rival * rivals_in(game, seat, station_lane(station, lane_mm));
    }
    /* A vehicle needs some room to pass a real object, whose outline trembles. */
    for (int64_t ahead = 1; game->arena.count > 0 && ahead <= LOOK_STATIONS; ahead++) {
        const struct station *station = track_station(track_of(game), driver->station + ahead);
        cost += weights.rival *
                arena_overlap(&game->arena, station_lane(station, lane_mm),
                              1.5 * tuning.vehicle_radius_mm)
                    .depth /
                STATION_MM;
    }
    const int64_t blocked = LOOK_STATIONS - clear_stations(game, seat, lane_mm);
    return cost + weights.wall * (double)blocked / LOOK_STATIONS;
}

static void choose_lane(struct game *game, uint32_t seat) {
    struct driver *driver = &game->race.drivers[seat];
    struct pf_random *random = &game->state.random;
    if (pf_random_between(random, 0, 1) < handling.bot_wander_odds) {
        driver->wished_lane_mm = handling.bot_wander_mm * pf_random_between(random, -1, 1);
    }
    double best = driver->lane_mm;
    double least = INFINITY;
    for (int lane = -LANES_A_SIDE; lane <= LANES_A_SIDE; lane++) {
        const double lane_mm = lane * handling.bot_lane_mm;
        const double cost = lane_cost(game, seat, lane_mm);
        best = cost < least ? lane_mm : best;
        least = pf_min(cost, least);
    }
    driver->lane_mm = best;
}

/* It eases off by how far it leads the best player. */
static double pace_of(const struct game *game, uint32_t seat) {
    const struct circuit_skill *skill = &circuit_skills[game->settings.skills[seat]];
    double lead = INFINITY;
    for (uint32_t other = 0; other < PF_SEATS; other++) {
        if (game->state.seats.drivers[other] == PF_DRIVER_PLAYER &&
            game->race.drivers[other].fate != FATE_OUT && !game->race.laps[other].finish_ms) {
            lead = pf_min(lead, game->race.laps[seat].progress - game->race.laps[other].progress);
        }
    }
    const double mercy = isinf(lead) ? 0 : pf_ease(0, handling.bot_mercy_mm, lead * STATION_MM);
    return pf_mix(skill->pace, skill->least_pace, mercy);
}

static double bend_speed(const struct game *game, uint32_t seat, const struct station *station) {
    const struct craft_model *craft = craft_of(game, seat);
    const double grip = craft->grip * (craft->hovers ? 1 : ground_models[station->ground].grip);
    const double turn_rate = pf_min(0.8 * craft->turn_rate, grip * handling.bot_slip);
    const double daring = circuit_skills[game->settings.skills[seat]].daring;
    return pf_max(daring * turn_rate / (fabs(station->bend) + 1e-6), weights.crawl_speed);
}

static double speed_of(const struct game *game, uint32_t seat) {
    const struct driver *driver = &game->race.drivers[seat];
    const bool leaps = track_station(track_of(game), driver->station)->in_flight;
    const double boost = game->state.vehicles[seat].turbo_steps > 0 ? handling.turbo_gain : 1;
    double speed = craft_of(game, seat)->top_speed * (leaps ? 1 : boost * pace_of(game, seat));
    for (int64_t ahead = 0; ahead < BRAKING_STATIONS; ahead++) {
        const struct station *station = track_station(track_of(game), driver->station + ahead);
        if (leaps && station->in_flight) {
            continue;
        }
        const double there = bend_speed(game, seat, station);
        const double distance = (double)ahead * STATION_MM;
        speed = pf_min(speed, sqrt(there * there + 2 * handling.bot_braking * distance));
    }
    const bool is_clear = clear_stations(game, seat, driver->lane_mm) >= LOOK_STATIONS / 2;
    return is_clear || leaps ? speed : pf_min(speed, weights.crawl_speed);
}

static void watch_headway(struct driver *driver) {
    const bool gains = driver->station > driver->best_station;
    driver->best_station = gains ? driver->station : driver->best_station;
    driver->stuck_steps = gains ? 0 : driver->stuck_steps + 1;
}

/* Where the line turns in a gate, the straight way to a station beyond it would miss the gate. */
static struct pf_vector aim_at(const struct game *game, uint32_t seat, int64_t station) {
    const struct track *track = track_of(game);
    const struct driver *driver = &game->race.drivers[seat];
    const struct gate *gate = &track->gates[driver->gates % track->gate_count];
    const struct pf_vector aim = station_lane(track_station(track, station), driver->lane_mm);
    bool passes = station <= gate_station(track, driver->gates);
    for (int step = 1; step <= AIM_STEPS && !passes; step++) {
        const struct pf_vector place =
            pf_between(game->state.bodies[seat].position, aim, (double)step / AIM_STEPS);
        passes = gate_is_touched(gate, place, tuning.vehicle_radius_mm / 2);
    }
    return passes ? aim : track->stations[gate->station].position;
}

static double aim_angle(const struct game *game, uint32_t seat) {
    const struct driver *driver = &game->race.drivers[seat];
    const struct body *body = &game->state.bodies[seat];
    const double speed = pf_length(body->velocity);
    const double reach = handling.bot_aim_mm + handling.bot_aim_seconds * speed;
    const int64_t station = driver->station + (int64_t)(reach / STATION_MM + 0.5);
    const double angle = pf_angle(pf_subtract(aim_at(game, seat, station), body->position));
    const double drift = pf_clamp(pf_wrap_angle(angle - pf_angle(body->velocity)), -1, 1);
    return angle + handling.bot_slide_gain * drift * pf_ease(50, 200, speed);
}

struct pedals pilot_pedals(struct game *game, uint32_t seat) {
    struct driver *driver = &game->race.drivers[seat];
    const uint32_t period = game_steps(game, tuning.think_seconds);
    if (game->state.step % period == seat * period / PF_SEATS) {
        choose_lane(game, seat);
        driver->wished_speed = speed_of(game, seat);
    }
    watch_headway(driver);
    const double angle = aim_angle(game, seat);
    const double heading = game->state.vehicles[seat].heading;
    const double speed = pf_dot(game->state.bodies[seat].velocity, pf_polar(heading, 1));
    const double wished =
        driver->wished_speed * pf_ease(2, 0.7, fabs(pf_wrap_angle(angle - heading)));
    const double throttle = (4 * wished - 3 * speed) / craft_of(game, seat)->top_speed;
    return (struct pedals){
        .turn = driving_turn_to(game, seat, angle),
        .throttle = pf_clamp(throttle, 0, 1),
        .brake = speed > weights.crawl_speed ? pf_clamp((speed - wished - 30) / 80, 0, 1) : 0,
    };
}
