/* Finds a kart that cannot go on by itself, and carries it back to the road. */
#include "parts.h"

enum { MOST_STATIONS_BACK = 12, MOST_NEIGHBOURS = 8 };

static const double headway = 3; /* metres that show that a kart is not stuck */
static const double drop_height = 0.7;
static const double arc_height = 4;

static bool is_free(const struct game *game, const struct kart *kart, struct pf_vector place,
                    struct pf_vector forward) {
    const struct track *track = game->settings.track;
    if (track_ground(track, place).height > track_land(track, place).height) {
        return false;
    }
    const struct pf_segment run = {place, pf_advance(place, forward, 8)};
    const struct prop *props[MOST_NEIGHBOURS];
    const uint32_t count = track_props_near(track, pf_box_around(run.from, run.to, KART_RADIUS),
                                            props, MOST_NEIGHBOURS);
    bool free = true;
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_vector center = flat(props[index]->position);
        free &= pf_distance(pf_nearest_on_segment(run, center), center) >
                props[index]->radius + KART_RADIUS;
    }
    for (uint32_t number = 0; number < KARTS; number++) {
        const struct kart *other = &game->state.karts[number];
        const struct pf_pose *pose = other->rescue.seconds > 0 ? &other->rescue.to : &other->pose;
        free &= other == kart || !kart_is_there(other) ||
                pf_distance(flat(pf_pose_origin(pose)), place) > 3 * KART_RADIUS;
    }
    return free;
}

struct pf_pose rescue_place(const struct game *game, const struct kart *kart) {
    static const double lanes[] = {0, 0.4, -0.4, 0.75, -0.75};
    const struct track *track = game->settings.track;
    for (int32_t back = 0; back < MOST_STATIONS_BACK; back++) {
        const struct station *station = track_station(track, kart->rescue.safe_station - back);
        for (size_t index = 0; index < PF_COUNT(lanes); index++) {
            const struct pf_vector place =
                station_beside(station, lanes[index] * station->half_width);
            if (is_free(game, kart, place, station->forward)) {
                return pose_on_ground(track, place, station->forward, drop_height);
            }
        }
    }
    const struct station *station = track_station(track, kart->rescue.safe_station);
    return pose_on_ground(track, flat(station->position), station->forward, drop_height);
}

void rescue_halt(struct kart *kart) {
    kart->velocity = kart->spin = pf_xyz(0, 0, 0);
    kart->drift_seconds = kart->boost_seconds = kart->spin_seconds = kart->wrong_seconds = 0;
    kart->grounded = kart->wet = kart->skidding = 0;
    for (uint32_t index = 0; index < WHEELS; index++) {
        kart->wheels[index].grounded = 0;
        kart->wheels[index].compression = 0;
    }
}

static void begin(struct game *game, struct kart *kart, enum rescue_cause cause) {
    struct rescue *rescue = &kart->rescue;
    rescue->from = kart->pose;
    rescue->to = rescue_place(game, kart);
    rescue->seconds = RESCUE_SECONDS;
    rescue->cause = cause;
    rescue_halt(kart);
    game_add_effect(game, EFFECT_RESCUE, kart, kart_position(kart), 1);
    pf_events_add(&game->events, "rescue", (int32_t)kart_number(game, kart), cause);
}

/* A player who only stands is not stuck, nor one who drives about. A bot has to get on. */
static bool is_stuck(const struct game *game, struct kart *kart) {
    struct rescue *rescue = &kart->rescue;
    const bool is_racing = game->state.round.phase == PF_PHASE_PLAY &&
                           game->state.laps[kart_number(game, kart)].finish_ms == 0;
    const bool is_fine = kart->driver == PF_DRIVER_BOT
                             ? kart->distance > rescue->stuck_distance + headway
                             : kart_speed(kart) > 2 || !(kart->input.throttle || kart->input.brake);
    if (is_fine || !is_racing) {
        rescue->stuck_distance = kart->distance;
        rescue->stuck_seconds = 0;
    }
    rescue->stuck_seconds += game->step_seconds;
    return rescue->stuck_seconds > tuning.stuck_seconds;
}

/* A bot is set down past the farthest that it got, so that it does not meet the same rock again. */
static int32_t station_past_trouble(const struct kart *kart) {
    const double ahead = kart->rescue.stuck_distance + 2 * headway - kart->distance;
    return kart->station + (kart->driver == PF_DRIVER_BOT ? (int32_t)(ahead / STATION_SPACING) : 0);
}

void rescue_watch(struct game *game, struct kart *kart) {
    struct rescue *rescue = &kart->rescue;
    const double verge =
        kart->offset - track_station(game->settings.track, kart->station)->half_width;
    const bool is_overturned = kart_up(kart).z < 0.35;
    const bool is_astray = verge > tuning.astray_distance;
    if (verge < 2 && kart->grounded > 0) {
        rescue->safe_station = kart->station;
    }
    rescue->trouble_seconds =
        is_overturned || is_astray ? rescue->trouble_seconds + game->step_seconds : 0;
    if (kart_position(kart).z < RIDE_HEIGHT - tuning.drowning_depth) {
        begin(game, kart, CAUSE_SUNK);
    } else if (is_overturned && rescue->trouble_seconds > tuning.overturned_seconds) {
        begin(game, kart, CAUSE_OVERTURNED);
    } else if (rescue->trouble_seconds > tuning.astray_seconds) {
        begin(game, kart, CAUSE_ASTRAY);
    } else if (is_stuck(game, kart)) {
        rescue->safe_station = station_past_trouble(kart);
        begin(game, kart, CAUSE_STUCK);
    }
}

static void set_down(const struct game *game, struct kart *kart) {
    struct rescue *rescue = &kart->rescue;
    kart->velocity = pf_scale3(kart_forward(kart), tuning.rescue_speed);
    kart->slip = kart->air_seconds = 0;
    progress_locate(game->settings.track, kart, rescue->safe_station);
    rescue->stuck_distance = kart->distance;
    rescue->stuck_seconds = rescue->trouble_seconds = 0;
    kart->bot.lane = kart->lane;
    kart->bot.blocked_seconds = kart->bot.reverse_seconds = 0;
}

/* By angle, since half way between two opposite directions there is none. */
static struct pf_vector3 carried_forward(const struct rescue *rescue, double share) {
    const double from = pf_angle(flat(pf_pose_axis(&rescue->from, 0)));
    const double turn = pf_wrap_angle(pf_angle(flat(pf_pose_axis(&rescue->to, 0))) - from);
    return raised(pf_polar(from + turn * share, 1), 0);
}

void rescue_carry(struct game *game, struct kart *kart) {
    struct rescue *rescue = &kart->rescue;
    rescue->seconds = pf_max(rescue->seconds - game->step_seconds, 0);
    const double share = pf_ease(RESCUE_SECONDS, 0, rescue->seconds);
    const double arc = 4 * share * (1 - share);
    struct pf_vector3 position =
        pf_between3(pf_pose_origin(&rescue->from), pf_pose_origin(&rescue->to), share);
    const double ground = track_ground(game->settings.track, flat(position)).height;
    position.z = pf_max(position.z, ground + RIDE_HEIGHT) + arc_height * arc;
    const struct pf_vector3 forward = carried_forward(rescue, share);
    const struct pf_vector3 from_up = pf_pose_axis(&rescue->from, 2);
    const struct pf_vector3 up =
        pf_advance3(pf_between3(from_up, pf_pose_axis(&rescue->to, 2), share),
                    raised(left_of(flat(forward)), 0), arc * (1 - from_up.z) / 3);
    kart->pose = pose_facing(position, forward, up);
    if (rescue->seconds == 0) {
        set_down(game, kart);
    }
}
