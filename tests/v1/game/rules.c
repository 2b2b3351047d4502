/* The same seed and inputs must give the same game: use no clock, rand() or sin() here. */
#include "game.h"

static const struct {
    double dog_speed_mm;   /* a second */
    double sheep_speed_mm; /* a second, right beside a dog */
    double grip;           /* how fast an animal takes up the speed that it wants, a second */
    double fear_mm;        /* a sheep runs from a dog that is this near */
    double rebound;        /* 1 stops an animal at a wall, and 2 mirrors it */
    double bump_mm;        /* a dog that loses this much speed at an object has bumped it */
    double bark_seconds;
    double bot_effort;
    double bot_lead_mm; /* how far behind its sheep a bot runs */
    float wander_mm;    /* a second */
} tuning = {
    .dog_speed_mm = 380,
    .sheep_speed_mm = 330,
    .grip = 6,
    .fear_mm = 110,
    .rebound = 1.2,
    .bump_mm = 95,
    .bark_seconds = 0.6,
    .bot_effort = 0.7,
    .bot_lead_mm = 45,
    .wander_mm = 120,
};

enum { MOST_SLIDES = 3, MOST_TRIES = 8 };

/* A corner each, clockwise from the top left. */
struct pf_vector pen_center(const struct settings *settings, uint32_t seat) {
    return pf_xy(seat == 1 || seat == 2 ? settings->contest.table_mm.x : 0,
                 seat >= 2 ? settings->contest.table_mm.y : 0);
}

static struct animal standing_at(struct pf_vector position) {
    return (struct animal){.position = position, .last_position = position};
}

/* Near the middle, and beside the objects if a few tries find room. */
static struct animal new_sheep(struct state *state, const struct settings *settings) {
    struct pf_vector place;
    uint32_t tries = 0;
    do {
        place.x = pf_random_between(&state->random, 0.3F, 0.7F) * settings->contest.table_mm.x;
        place.y = pf_random_between(&state->random, 0.3F, 0.7F) * settings->contest.table_mm.y;
    } while (pf_object_at(&state->objects, place) && ++tries < MOST_TRIES);
    return standing_at(place);
}

static void line_up(struct state *state, const struct settings *settings) {
    const struct pf_vector middle = pf_scale(settings->contest.table_mm, 0.5);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        state->dogs[seat] = standing_at(pf_between(pen_center(settings, seat), middle, 0.3));
    }
    for (uint32_t index = 0; index < settings->sheep_count; index++) {
        state->sheep[index] = new_sheep(state, settings);
    }
}

/* It glances off what it meets. Returns whether that was a real object. */
static bool run(struct animal *animal, double radius_mm, struct pf_vector wanted,
                const struct state *state, const struct settings *settings) {
    double seconds = 1 / settings->contest.tick_rate;
    bool met_object = false;
    animal->velocity = pf_between(animal->velocity, wanted, pf_min(tuning.grip * seconds, 1));
    for (uint32_t slide = 0; slide < MOST_SLIDES && seconds > 0; slide++) {
        const struct pf_sweep sweep = {animal->position, pf_scale(animal->velocity, seconds),
                                       radius_mm};
        struct pf_hit hit = {.fraction = 1};
        met_object |= pf_sweep_objects(&sweep, &state->objects, &hit);
        pf_sweep_walls(&sweep, (struct pf_box){.high = settings->contest.table_mm}, &hit);
        animal->position = pf_advance(sweep.start, sweep.travel, hit.fraction);
        animal->velocity = pf_advance(animal->velocity, hit.normal,
                                      -tuning.rebound * pf_dot(animal->velocity, hit.normal));
        seconds *= 1 - hit.fraction;
    }
    return met_object;
}

/* It gets behind the sheep that is nearest to its pen. */
static struct pf_vector bot_stick(const struct state *state, const struct settings *settings,
                                  uint32_t seat) {
    const struct pf_vector pen = pen_center(settings, seat);
    struct pf_vector sheep = state->sheep[0].position;
    for (uint32_t index = 1; index < settings->sheep_count; index++) {
        if (pf_distance(state->sheep[index].position, pen) < pf_distance(sheep, pen)) {
            sheep = state->sheep[index].position;
        }
    }
    const struct pf_vector behind =
        pf_advance(sheep, pf_direction(pf_subtract(sheep, pen)), tuning.bot_lead_mm);
    return pf_scale(pf_direction(pf_subtract(behind, state->dogs[seat].position)),
                    tuning.bot_effort);
}

static void move_dog(struct state *state, const struct settings *settings, uint32_t seat,
                     const struct pf_controls *controls, struct pf_events *events) {
    struct animal *dog = &state->dogs[seat];
    const bool is_bot = state->contest.seats.drivers[seat] == PF_DRIVER_BOT;
    const struct pf_vector stick = is_bot ? bot_stick(state, settings, seat) : controls->stick;
    if (controls->pressed && state->bark_ticks[seat] == 0) {
        state->bark_ticks[seat] = pf_ticks(tuning.bark_seconds, settings->contest.tick_rate);
        pf_events_add(events, "bark", (int32_t)seat, 0);
    }
    const double speed_mm = pf_length(dog->velocity);
    if (run(dog, DOG_RADIUS_MM, pf_scale(stick, tuning.dog_speed_mm), state, settings) &&
        pf_length(dog->velocity) < speed_mm - tuning.bump_mm) {
        pf_events_add(events, "bump", (int32_t)seat, speed_mm);
    }
}

/* Away from each dog in reach, and the faster, the nearer it is. */
static struct pf_vector flight(const struct state *state, struct pf_vector position) {
    struct pf_vector sum = {0};
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct pf_vector away = pf_subtract(position, state->dogs[seat].position);
        const double reach_mm = state->bark_ticks[seat] > 0 ? BARK_REACH_MM : tuning.fear_mm;
        if (state->contest.seats.drivers[seat] != PF_DRIVER_NOBODY && pf_length(away) < reach_mm) {
            sum = pf_advance(sum, pf_direction(away), 1 - pf_length(away) / reach_mm);
        }
    }
    return pf_scale(pf_limit(sum, 1), tuning.sheep_speed_mm);
}

static void move_sheep(struct state *state, const struct settings *settings, struct animal *sheep,
                       struct pf_events *events) {
    struct pf_vector wanted = flight(state, sheep->position);
    wanted.x += pf_random_between(&state->random, -tuning.wander_mm, tuning.wander_mm);
    wanted.y += pf_random_between(&state->random, -tuning.wander_mm, tuning.wander_mm);
    run(sheep, SHEEP_RADIUS_MM, wanted, state, settings);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (state->contest.seats.drivers[seat] != PF_DRIVER_NOBODY &&
            pf_distance(sheep->position, pen_center(settings, seat)) < PEN_RADIUS_MM) {
            state->penned[++state->pennings % RECENT_PENNINGS] = seat;
            pf_events_add(events, "pen", (int32_t)seat, ++state->contest.round.scores[seat]);
            *sheep = new_sheep(state, settings);
        }
    }
}

void rules_tick(struct state *state, const struct settings *settings, struct pf_events *events) {
    struct pf_controls controls[PF_SEATS];
    const uint32_t begun = pf_contest_tick(&state->contest, &settings->contest, controls, events);
    if (begun & 1U << PF_PHASE_COUNTDOWN) {
        line_up(state, settings);
    }
    const bool plays = state->contest.round.phase == PF_PHASE_PLAY;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        state->dogs[seat].last_position = state->dogs[seat].position;
        state->bark_ticks[seat] -= state->bark_ticks[seat] > 0;
        if (plays && state->contest.seats.drivers[seat] != PF_DRIVER_NOBODY) {
            move_dog(state, settings, seat, &controls[seat], events);
        }
    }
    for (uint32_t index = 0; index < settings->sheep_count; index++) {
        state->sheep[index].last_position = state->sheep[index].position;
        if (plays) {
            move_sheep(state, settings, &state->sheep[index], events);
        }
    }
}
