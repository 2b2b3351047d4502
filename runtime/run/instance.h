/* One section of a profile, brought to life: a plugin, its options, its ports and its health. */
#ifndef RUNTIME_INSTANCE_H
#define RUNTIME_INSTANCE_H

#include "flow/bus.h"
#include "plugin/descriptor.h"
#include "profile/isolation.h"
#include "profile/settings.h"
#include "run/clock.h"
#include "run/steering.h"
#include "run/timing.h"
#include "store/store.h"

enum {
    MAX_INSTANCES = PROFILE_MAX_INSTANCES + 2, /* and the tap, and a calibration's outcome */
    MAX_PLUGIN_WATCHES = 8,
    MAX_WATCHES = MAX_PLUGIN_WATCHES + 1, /* and the link to its child */
    MAX_FIGURES = 16,
    STATUS_BYTES = 1024,
};

/* What all the instances of a run share. */
struct commons {
    struct store *store;
    struct bus bus;
    struct run_clock clock;
    struct steering steering;
    const struct ticker *ticker; /* or NULL */
    const char *profile_name;
    atomic_uint_fast64_t requests; /* by playfield ctl */
    atomic_uint_fast64_t dropped_requests;
    atomic_uint_fast64_t seed;
    atomic_bool record_has_failed;
    bool only_checks;
    bool can_change;    /* as only playfield run does; it also keeps the ring of journals */
    bool tries_devices; /* all sensors run, and no game */
    bool is_replay;
    bool hashes_state; /* after each tick, for the report */
    bool measures;     /* CPU times and latencies, which cost a little */

    /* The main thread's, for making instances. */
    struct settings settings;
    struct mistakes *mistakes;
    const struct graph *making; /* while plugins are created, or else NULL */
    const char *record;         /* --record, or NULL */
    uint64_t games_begun;

    pthread_mutex_t lock;      /* other threads take it to read these: */
    const struct graph *graph; /* the one that runs, or NULL */
    struct instance *known;    /* every instance that exists, also in no graph */
};

/* On a struct that is all zero. */
void commons_init(struct commons *commons, struct mistakes *mistakes);
void commons_finish(struct commons *commons);

enum phase { PHASE_PLANNED, PHASE_CREATING, PHASE_CREATED, PHASE_STARTED, PHASE_STOPPED };

struct figure {
    char name[NAME_MAX_BYTES + 1];
    double value;
};

/* What an instance says of itself, from any thread. */
struct standing {
    enum pf_health health;
    char status[STATUS_BYTES];
    struct figure figures[MAX_FIGURES];
    size_t figure_count;
};

struct instance {
    struct pf_host host; /* first, so that the table that a plugin holds leads here */
    struct arena arena;
    struct commons *commons;
    struct instance *next_known;
    const struct section *section; /* a copy of its own, as are the folders */
    struct words plugin_folders;
    const struct plugin *plugin; /* NULL if it could not be loaded */
    struct options options;
    struct isolation isolation;
    struct words sources; /* the names of the instances that its keys wire to it */
    const char *device;   /* which its saved state is kept apart by */
    void *self;
    struct journal *journal; /* of a game, or NULL */

    /* What it was made from. If any of that changes, it is made anew. */
    uint64_t recipe; /* a digest of its section and the settings */
    const char *inherited_device;
    struct words files; /* that create read */
    uint64_t files_digest;

    bool is_unfit;    /* its section has a mistake */
    bool was_made;    /* so its ports are known, even if it has been unmade since */
    bool runs;        /* not so a sensor that nothing reads, or a game that is not the active one */
    int64_t wired_ns; /* when it began to run */
    atomic_bool has_received;
    atomic_bool is_leaving;
    atomic_bool asks_for_rest;
    atomic_int phase;
    atomic_int_fast64_t call_began_wall_ns; /* 0 between calls into the plugin */

    struct ports input_ports;
    struct ports output_ports;
    struct inbox inbox;
    struct output outputs[MAX_PORTS];
    atomic_bool has_refused[MAX_PORTS]; /* a message of that output, which has been logged */
    atomic_uint_fast64_t sent;
    atomic_uint_fast64_t refused;
    atomic_uint_fast64_t restarts;

    /* Its own thread's. */
    int64_t wake_ns;
    int watches[MAX_WATCHES];
    size_t watch_count;
    int64_t child_cpu_ns; /* what an isolated plugin has spent in its calls */
    int64_t game_time_ns; /* of the tick or frame that a game is in */
    uint64_t game_hash;
    uint32_t hash_every;    /* ticks; 0 is as 1 */
    uint64_t ticks_checked; /* since the last snapshot */
    uint64_t inputs_hash;   /* of all that a game has received, if ticks are checked */

    pthread_mutex_t lock; /* for these: */
    struct standing standing;
    struct timing cpu;
    struct timing latency;    /* the age of each message that it received */
    int64_t log_debt_wall_ns; /* see instance_may_log */
};

/* Loads the section's plugin, unless one is given. Mistakes leave the instance unfit. */
struct instance *instance_create(struct commons *commons, const struct section *section,
                                 const struct plugin *built_in);

/* The plugin that an entry names, isolated if this instance is. NULL sets `problem`. */
const struct plugin *instance_open_plugin(struct instance *instance, const struct entry *entry,
                                          const char **problem);

/* After instance_unmake, for every instance that may hold one of this one's buffers. */
void instance_destroy(struct instance *instance);

/* What the instance's recipe would be, were it made now. */
uint64_t instance_recipe(const struct commons *commons, const struct section *section);
bool instance_files_have_changed(const struct instance *instance);

/* The instance that this thread is in a call to, or NULL. Safe in a signal handler. */
const struct instance *instance_in_call(void);

/* For how long its present call has lasted, or 0. From any thread. */
int64_t instance_call_ns(const struct instance *instance);

/* The plugin's create and destroy. A failure is added to the mistakes. */
bool instance_make(struct instance *instance);
void instance_unmake(struct instance *instance);

/* The rest is for the instance's own thread. */
bool instance_start(struct instance *instance);
void instance_stop(struct instance *instance);

void instance_watch(struct instance *instance, int fd);
void instance_unwatch(struct instance *instance, int fd);

/* Passes on what is waiting, and returns how many messages that was. */
size_t instance_deliver(struct instance *instance);

/* One waking of a sensor or an output: messages, then update. */
void instance_serve(struct instance *instance);

/* Around each call into the plugin, so that one that hangs can be named. */
void instance_enter(struct instance *instance);
void instance_leave(struct instance *instance);

/* The thread's CPU time now if the run measures it, and the count of a call that began then. */
int64_t instance_cpu_mark(const struct instance *instance);
void instance_count_call(struct instance *instance, int64_t cpu_mark_ns);

/* From any thread. */
bool instance_may_log(struct instance *instance);
void instance_set_status(struct instance *instance, enum pf_health health, const char *text);
struct standing instance_standing(struct instance *instance);

static inline bool instance_checks_ticks(const struct instance *instance) {
    return instance->journal || instance->commons->is_replay;
}

static inline bool instance_is(const struct instance *instance, enum pf_kind kind) {
    return instance->plugin && instance->plugin->api.kind == kind;
}

#endif
