/* The plays of each day: kept in memory until they are safely in the CSV file. */
#ifndef METRICS_LEDGER_H
#define METRICS_LEDGER_H

#include "sheet.h"

#include <sys/stat.h>

/* Four games fill it in two and a half years of a broken disk. */
enum { MOST_ENTRIES = 4096 };

/* All zero but for the first three is an empty one. */
struct ledger {
    const struct pf_host *host;
    const char *path;
    const char *site;
    bool is_settled;  /* the file has all, as long as it is still `seen` */
    struct stat seen; /* the file as it was last read */
    size_t count;
    struct entry entries[MOST_ENTRIES];
};

void ledger_add(struct ledger *ledger, struct day day, const char *game, struct score score);

/* Brings the file up to date, if it is not. Returns 0 or an errno. */
int ledger_write(struct ledger *ledger);

uint64_t ledger_count_unwritten(const struct ledger *ledger);

/* For the end of a run whose disk never came back. */
void ledger_log_unwritten(const struct ledger *ledger);

#endif
