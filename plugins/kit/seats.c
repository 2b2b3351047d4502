#include <playfield/kit/seats.h>

#include <playfield/kit/host.h>

/* Of the stick's travel past its dead zone. A stick that sags less holds no seat. */
static const double firm_push = 0.35;
/* More than a worn stick trembles. */
static const double least_move = 0.1;

static uint32_t count_up(uint32_t ticks) {
    return ticks < UINT32_MAX ? ticks + 1 : ticks;
}

/* Only a change counts, since a pad that lies on its face holds buttons and sticks for ever. */
static bool notice_activity(struct pf_vector *last_stick, const struct pf_controls *controls) {
    if (pf_distance(*last_stick, controls->stick) < least_move) {
        return controls->pressed != 0;
    }
    *last_stick = controls->stick;
    return controls->pressed != 0 || pf_length(controls->stick) >= firm_push;
}

static void leave(struct pf_seats *seats, int32_t seat, struct pf_events *events) {
    seats->drivers[seat] = PF_DRIVER_NOBODY;
    seats->seated_ticks[seat] = 0;
    seats->idle_ticks[seat] = 0;
    pf_events_add(events, "leave", seat, 0);
}

static void tick_seat(struct pf_seats *seats, int32_t seat, uint32_t most_idle_ticks, bool active,
                      struct pf_events *events) {
    if (seats->drivers[seat] != PF_DRIVER_PLAYER) {
        if (active) {
            seats->drivers[seat] = PF_DRIVER_PLAYER;
            pf_events_add(events, "join", seat, 0);
        }
        return;
    }
    seats->seated_ticks[seat] = count_up(seats->seated_ticks[seat]);
    seats->idle_ticks[seat] = active ? 0 : count_up(seats->idle_ticks[seat]);
    if (most_idle_ticks > 0 && seats->idle_ticks[seat] >= most_idle_ticks) {
        leave(seats, seat, events);
    }
}

void pf_seats_tick(struct pf_seats *seats, const struct pf_seat_rules *rules,
                   const struct pf_controls controls[PF_SEATS], struct pf_events *events) {
    uint32_t empty_seats = 0;
    for (int32_t seat = 0; seat < PF_SEATS; seat++) {
        const bool active = notice_activity(&seats->sticks[seat], &controls[seat]);
        if (!controls[seat].unplugged) {
            tick_seat(seats, seat, rules->idle_ticks, active, events);
        } else if (seats->drivers[seat] == PF_DRIVER_PLAYER) {
            leave(seats, seat, events);
        }
        if (seats->drivers[seat] != PF_DRIVER_PLAYER) {
            seats->drivers[seat] = empty_seats < rules->bots ? PF_DRIVER_BOT : PF_DRIVER_NOBODY;
            empty_seats++;
        }
    }
}

uint32_t pf_seats_players(const struct pf_seats *seats) {
    uint32_t players = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        players += seats->drivers[seat] == PF_DRIVER_PLAYER;
    }
    return players;
}

bool pf_option_seats(const struct pf_host *host, const char *name, uint32_t values[PF_SEATS]) {
    const uint32_t count = pf_option_count(host, name);
    if (count != 1 && count != PF_SEATS) {
        pf_reject(host, name, "%s has %u values; give one for all seats, or one for each of the %d",
                  name, count, PF_SEATS);
        return false;
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        values[seat] = (uint32_t)host->option(host, name, seat % count)->integer;
    }
    return true;
}
