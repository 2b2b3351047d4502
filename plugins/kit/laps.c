#include <playfield/kit/laps.h>

#include <stdio.h>

bool pf_laps_complete(struct pf_laps *laps, int32_t player, int32_t now_ms, uint32_t total,
                      struct pf_events *events) {
    laps->done++;
    laps->last_ms = now_ms - laps->start_ms;
    laps->start_ms = now_ms;
    if (laps->best_ms == 0 || laps->last_ms < laps->best_ms) {
        laps->best_ms = laps->last_ms;
    }
    pf_events_add(events, "lap", player, laps->last_ms / 1000.0);
    if (laps->done != total) {
        return false;
    }
    laps->finish_ms = now_ms;
    pf_events_add(events, "finish", player, now_ms / 1000.0);
    return true;
}

/* Above 0 if `a` is ahead, and under 0 if `b` is. */
static double lead_of(const struct pf_laps *a, const struct pf_laps *b) {
    if (a->finish_ms && b->finish_ms) {
        return (double)b->finish_ms - a->finish_ms;
    }
    if (a->finish_ms || b->finish_ms) {
        return a->finish_ms ? 1 : -1;
    }
    return a->progress - b->progress;
}

void pf_laps_rank(struct pf_laps *racers, uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        racers[index].place = 1;
        for (uint32_t other = 0; other < count; other++) {
            const double lead = lead_of(&racers[other], &racers[index]);
            racers[index].place += lead > 0 || (lead == 0 && other < index);
        }
    }
}

void pf_write_lap_time(int32_t milliseconds, char *text, size_t capacity) {
    const int32_t hundredths = milliseconds > 0 ? milliseconds / 10 : 0;
    if (hundredths < 6000) {
        snprintf(text, capacity, "%d.%02d", hundredths / 100, hundredths % 100);
    } else {
        snprintf(text, capacity, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60,
                 hundredths % 100);
    }
}
