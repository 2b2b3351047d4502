/* Decides when each line of a script is sent, with the faults of a real device. */
#ifndef MOCK_PLAYER_H
#define MOCK_PLAYER_H

#include <playfield/kit/random.h>

#include "script.h"
#include "windows.h"

struct playing {
    int64_t period_ns; /* of the loop, and not before the last line's time; or 0 to play once */
    int64_t delay_ns;
    int64_t jitter_ns;
    double drop_share;
    struct windows silent;
    struct windows unplugged;
    uint64_t seed;
};

struct player_output {
    void *user;
    /* SCRIPT_NO_CUE asks for a message with no records. */
    void (*send)(void *user, uint32_t port, uint32_t cue, int64_t time_ns);
    void (*plug)(void *user, bool is_plugged);
};

/* Each port goes through its own lines, so jitter cannot reorder them. */
struct track {
    uint32_t cue;         /* the next one */
    uint32_t current_cue; /* the last that was due, whether or not it got through */
    int64_t round_ns;     /* when this round of the loop began */
    int64_t due_ns;
    struct pf_random random;
};

struct player {
    const struct script *script;
    const struct playing *playing;
    struct player_output output;
    struct track tracks[SCRIPT_MOST_PORTS];
    int64_t edge_ns; /* the next of the windows in which it is unplugged */
    bool is_unplugged;
};

/* The script and `playing` must outlive the player. */
void player_init(struct player *player, const struct script *script, const struct playing *playing,
                 struct player_output output);

/* Sends all that is due, each with its own time. Returns when more is, or PF_NEVER. */
int64_t player_advance(struct player *player, int64_t now_ns);

/* For one that starts in the middle of a run: of what is past, it sends only the present states. */
void player_skip_to(struct player *player, int64_t time_ns);

/* The time of the script's last line. */
int64_t player_length_ns(const struct script *script);

/* That, and the step that led to it once more, so that a recording loops at its own pace. */
int64_t player_natural_period_ns(const struct script *script);

#endif
