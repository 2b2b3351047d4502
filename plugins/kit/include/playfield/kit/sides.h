/* Each seat has a side of the table. Its score faces that way, and its stick turns with it. */
#ifndef PLAYFIELD_KIT_SIDES_H
#define PLAYFIELD_KIT_SIDES_H

#include <playfield/kit/seats.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The picture's edge at which a player stands. At a wall screen everybody is at the bottom. */
enum pf_side { PF_SIDE_BOTTOM, PF_SIDE_LEFT, PF_SIDE_TOP, PF_SIDE_RIGHT, PF_SIDE_COUNT };

/* For a game's table of options. Read it with pf_option_seats. */
#define PF_SIDES_OPTION                                                                            \
    {                                                                                              \
        "sides", PF_OPTION_CHOICE, PF_OPTION_LIST, "bottom, top, left, right", 0, 0,               \
            "bottom|left|top|right",                                                               \
            "Where each seat's player stands. For a wall screen or a laptop, give only bottom."    \
    }

/* A seat's stretch of the table's edge. Seats on one side share it, from their left. */
struct pf_station {
    struct pf_vector position; /* the middle of the stretch */
    double angle;              /* by which text is turned to be upright from there */
    double width;
};

static inline double pf_side_angle(uint32_t side) {
    return side * PF_PI / 2;
}

/* Turns a stick or an offset from how a player at `side` sees it to how the table does. */
struct pf_vector pf_side_turn(uint32_t side, struct pf_vector vector);

/* How many seats have this side. */
uint32_t pf_side_seats(const uint32_t sides[PF_SEATS], uint32_t side);

/* In the units of `table_size`. */
struct pf_station pf_seat_station(const uint32_t sides[PF_SEATS], uint32_t seat,
                                  struct pf_vector table_size);

#ifdef __cplusplus
}
#endif

#endif
