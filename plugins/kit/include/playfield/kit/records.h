/*
 * Saved best scores, or best times. Load them in create and keep them in the game's state: a
 * journal holds what was loaded, so a replay stays exact. Save after each tick that changed them.
 *
 * `struct pf_records` starts as all zero. It has no pointers or padding.
 */
#ifndef PLAYFIELD_KIT_RECORDS_H
#define PLAYFIELD_KIT_RECORDS_H

#include <playfield/kit/rounds.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PF_RECORDS 5

enum pf_record_order { PF_HIGHEST_FIRST, PF_LOWEST_FIRST };

struct pf_best {
    int32_t value;
    uint32_t seat;
};

struct pf_records {
    uint32_t order; /* enum pf_record_order */
    uint32_t count;
    struct pf_best best[PF_RECORDS]; /* the best first; of equals, the older */
    uint32_t places[PF_SEATS];       /* from 1, that each seat took in the last round; 0: none */
};

/* Enters a value and notes the seat's place. Returns whether it was good enough. */
bool pf_records_enter(struct pf_records *records, uint32_t seat, int32_t value);

/*
 * Call it when the results begin. It enters the points that players made themselves, and adds the
 * event `record` for each that got in, with the place. Returns whether any did.
 */
bool pf_records_close_round(struct pf_records *records, const struct pf_round *round,
                            struct pf_events *events);

/* The same for values of the game's own, such as best laps. A seat with 0 has none. */
bool pf_records_enter_all(struct pf_records *records, const int32_t values[PF_SEATS],
                          struct pf_events *events);

/*
 * Give each set of rules whose results cannot be compared a `name` of its own: lower case, digits
 * and hyphens. What is damaged or of another format is set aside, and the list starts empty.
 */
struct pf_records pf_records_load(const struct pf_host *host, const char *name,
                                  enum pf_record_order order);
void pf_records_save(const struct pf_host *host, const char *name,
                     const struct pf_records *records);

/* For restore: whether these bytes could have come from the calls above. */
bool pf_records_valid(const struct pf_records *records);

#ifdef __cplusplus
}
#endif

#endif
