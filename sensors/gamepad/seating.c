#include "seating.h"

#include <stdlib.h>

typedef bool claim(const struct seating *seating, const struct guest *guest, int seat);

static bool is_named(const struct seating *seating, const struct guest *guest, int seat) {
    return identity_has_name(&guest->identity, seating->names.of[seat]);
}

static bool has_it(const struct seating *seating, const struct guest *guest, int seat) {
    (void)seating;
    return guest->seat == seat;
}

/* Two seats may have one name, as the two sticks of one USB device do. */
static bool has_it_by_name(const struct seating *seating, const struct guest *guest, int seat) {
    return has_it(seating, guest, seat) && is_named(seating, guest, seat);
}

static bool had_it(const struct seating *seating, const struct guest *guest, int seat) {
    return *identity_name(&guest->identity) &&
           identity_compare(&guest->identity, &seating->last[seat]) == 0;
}

static bool wants_any(const struct seating *seating, const struct guest *guest, int seat) {
    (void)seating;
    (void)guest;
    (void)seat;
    return true;
}

static int compare_guests(const void *first, const void *second) {
    const struct guest *one = first;
    const struct guest *other = second;
    const int order = identity_compare(&one->identity, &other->identity);
    return order != 0 ? order : one->index - other->index;
}

static void grant(const struct seating *seating, claim *holds, struct guest *guest,
                  bool is_taken[SEAT_COUNT]) {
    for (int seat = 0; seat < SEAT_COUNT && guest->next_seat == NO_SEAT; seat++) {
        if (!is_taken[seat] && holds(seating, guest, seat)) {
            guest->next_seat = seat;
            is_taken[seat] = true;
        }
    }
}

void seating_arrange(struct seating *seating, struct guest *guests, size_t count) {
    static claim *const claims[] = {has_it_by_name, is_named, has_it, had_it, wants_any, NULL};
    bool is_taken[SEAT_COUNT] = {false};
    qsort(guests, count, sizeof *guests, compare_guests);
    for (size_t i = 0; i < count; i++) {
        guests[i].next_seat = NO_SEAT;
    }
    for (claim *const *holds = claims; *holds; holds++) {
        for (size_t i = 0; i < count; i++) {
            grant(seating, *holds, &guests[i], is_taken);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (guests[i].next_seat != NO_SEAT) {
            seating->last[guests[i].next_seat] = guests[i].identity;
        }
    }
}
