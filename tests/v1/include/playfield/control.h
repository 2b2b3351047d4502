/*
 * Two further tables of the host, for plugins that steer or watch a whole run: a menu, a playlist,
 * a monitor. Ask host->extension for them. <playfield/plugin.h> explains the marks for threads.
 */
#ifndef PLAYFIELD_CONTROL_H
#define PLAYFIELD_CONTROL_H

#include <playfield/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The table "control", revision 1. Each request returns at once, and is met between two ticks. */
#define PF_CONTROL "control"

/* An instance's name and its zero. */
#define PF_NAME_BYTES 64

struct pf_control {
    uint32_t size;

    /* [any] Ends the run cleanly, as when its window is closed. */
    void (*quit)(const struct pf_host *host);

    /* [setup] Whether the profile has a game of this instance name, also one that is left out. */
    bool (*has_game)(const struct pf_host *host, const char *name);

    /*
     * [any] Ends the active game, and makes the one of this name. Nothing happens if it is the
     * active one. For a game that is left out or set aside, the next in the profile stands in.
     */
    void (*switch_game)(const struct pf_host *host, const char *name);

    /* [any] The active game, or the one that follows a rest; empty if none. Not for games. */
    void (*chosen_game)(const struct pf_host *host, char name[PF_NAME_BYTES]);

    /*
     * [any] While the run rests there is no game, so the screen is black, the speakers are silent
     * and the games' sensors pause. It rests while any instance that runs last asked for that.
     * A sensor that asks goes on running, so that it can end the rest. An output may ask in
     * create, and then no game shows first.
     */
    void (*rest)(const struct pf_host *host, bool rests);
};

/* The table "statistics", revision 1. */
#define PF_STATISTICS "statistics"

struct pf_statistics {
    uint32_t size;

    /*
     * [own] The run so far, as the JSON text that --report writes and `playfield ctl status --json`
     * prints. Later versions add keys. Give it back with free_blob. Not for games.
     */
    const struct pf_blob *(*report)(const struct pf_host *host);
};

#ifdef __cplusplus
}
#endif

#endif
