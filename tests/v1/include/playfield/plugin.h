/*
 * The Playfield plugin ABI.
 *
 * A plugin is a shared object that exports one constant, `playfield_plugin`. It describes the
 * plugin's options, its typed ports and its functions. A profile makes instances of plugins and
 * wires outputs to inputs. A plugin links nothing of the runtime's: all that it may ask of the
 * runtime is in the `struct pf_host` that each instance is given.
 *
 * The life of an instance
 *
 *     create                  read options and files; open no device
 *     start                   open devices
 *     receive... update       sensors and outputs, whenever something wakes them
 *     receive... tick, draw   games, at the profile's tick rate and frame rate
 *     stop                    only after a start that succeeded
 *     destroy
 *
 * `playfield check` calls create and destroy alone, so it works with no hardware. A run makes an
 * instance anew when its options are set, its game is switched to, or it is needed after a pause.
 * The new one may be created while the old one runs, but starts only after that has stopped.
 *
 * Threads. Each function below carries one of these marks:
 *
 *     [setup]   The runtime's main thread, in create or destroy.
 *     [own]     The instance's own thread, which is the same from start to stop.
 *     [any]     Any thread, also one that the plugin made, from create until destroy returns.
 *
 * No two functions of one instance ever run at once. Two instances of a plugin may, so keep no
 * state in globals. The runtime owns signals and the locale: change neither.
 *
 * Growth. A struct that can grow starts with its size and grows at the end; arrays carry a stride.
 * What an older side lacks reads as zero, and zero always means the default. Before using a member
 * that is newer than the oldest runtime you support, ask PF_HAS. A new member lies past the old
 * size, never in its padding. A struct that another holds by value never grows.
 *
 * Names. `size` is a struct's own sizeof, `bytes` the length of data, and `count` a number of
 * items.
 *
 * Text is UTF-8. Time is nanoseconds on the run's clock, which is monotonic. Unless a function says
 * otherwise, a pointer that is passed to it is borrowed for that call alone.
 */
#ifndef PLAYFIELD_PLUGIN_H
#define PLAYFIELD_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Changes only if old plugins could no longer load. Growth at the end of a struct keeps it. */
#define PF_ABI_VERSION 1

/* Whether the side that filled a sized struct knows `member`. */
#define PF_HAS(pointer, type, member) ((pointer)->size > offsetof(type, member))

#define PF_SECOND INT64_C(1000000000)
#define PF_MILLISECOND INT64_C(1000000)
/* As the time of a message: let the host stamp it. */
#define PF_NOW INT64_MIN
/* As the result of update: set no timer. */
#define PF_NEVER INT64_MAX

/* An array whose items may grow. The member that holds it names the type of its items. */
struct pf_array {
    const void *items;
    uint32_t count;
    uint32_t stride;
};

#define PF_ARRAY(array)                                                                            \
    { (array), (uint32_t)(sizeof(array) / sizeof((array)[0])), (uint32_t)sizeof((array)[0]) }

/* ---- Streams ---------------------------------------------------------------------------------
 *
 * A message is a time and an array of flat records that hold no pointers. A stream type describes
 * the fields of its record, so that the runtime can check and print any type, also one that it has
 * never seen. <playfield/streams.h> has the standard types.
 *
 * Two types are the same if their names are. A type grows by appending fields: the fields that
 * both ends of a wire have must agree, and those that the sender lacks arrive as zero.
 */

enum pf_scalar {
    PF_UINT8 = 1,
    PF_INT16 = 2,
    PF_UINT16 = 3,
    PF_INT32 = 4,
    PF_UINT32 = 5,
    PF_INT64 = 6,
    PF_FLOAT32 = 7,
    PF_FLOAT64 = 8,
    PF_TEXT = 9, /* `length` bytes, of which the last at the latest is a zero */
};

#define PF_UNCOUNTED UINT32_MAX

struct pf_field {
    const char *name;
    uint32_t scalar; /* enum pf_scalar */
    uint32_t length; /* 1, or the capacity of an array */
    uint32_t offset;
    uint32_t count_offset; /* of a uint32_t that says how many items are used, or PF_UNCOUNTED */
};

#define PF_OFFSET(record, member) ((uint32_t)offsetof(record, member))
#define PF_NAME_OF(member) #member

#define PF_FIELD(record, member, scalar, length)                                                   \
    { PF_NAME_OF(member), (scalar), (length), PF_OFFSET(record, member), PF_UNCOUNTED }

#define PF_COUNTED_FIELD(record, member, scalar, length, count)                                    \
    { PF_NAME_OF(member), (scalar), (length), PF_OFFSET(record, member), PF_OFFSET(record, count) }

enum pf_stream_flag {
    /*
     * Each message is its source's whole state; no records means that nothing is there. A new
     * reader gets the last one, and the host sends an empty one for a source that has failed.
     */
    PF_STREAM_STATE = 1 << 0,
    /* No records, but bytes in a pooled buffer that readers share: see acquire and send. */
    PF_STREAM_BULK = 1 << 1,
    /* A reader that falls behind gets only the newest message. */
    PF_STREAM_NEWEST = 1 << 2,
};

struct pf_stream_type {
    uint32_t size;
    uint32_t flags; /* enum pf_stream_flag */
    const char *name;
    uint32_t record_size;   /* 0 for a bulk type */
    struct pf_array fields; /* struct pf_field */
};

/* Describes a stream of `record`s, given the array of their fields. */
#define PF_STREAM(name, flags, record, fields)                                                     \
    { sizeof(struct pf_stream_type), (flags), (name), sizeof(record), PF_ARRAY(fields) }

enum pf_port_flag {
    PF_PORT_OPTIONAL = 1 << 0, /* an input that a profile may leave unwired */
    PF_PORT_IGNORED = 1 << 1,  /* an input whose wires are checked but carry nothing */
    PF_PORT_RECENT = 1 << 2,   /* an input that gets the four newest of a PF_STREAM_NEWEST type */
    /* An input that does not keep a sensor running while the games that it leads to are not. */
    PF_PORT_FOLLOWS_GAME = 1 << 3,
    /*
     * A bulk input that gets a message of no bytes when a source has ended while the run goes on,
     * as at a switch of games. Forget all that came from it: what follows starts afresh.
     */
    PF_PORT_HEARS_END = 1 << 4,
};

/* A port's number is its index in the descriptor's inputs or outputs. */
struct pf_port {
    const char *name;                  /* NULL: the name of its type */
    const struct pf_stream_type *type; /* NULL, for an input only: any type */
    const char *help;
    uint32_t flags; /* enum pf_port_flag */
};

/* A message as a reader sees it. All of it is valid until receive returns; but see retain. */
struct pf_message {
    uint32_t size;
    uint32_t port;                     /* which input it came to */
    uint32_t source;                   /* which of that input's wires it came by, from 0 */
    uint32_t key;                      /* of a kept bulk message, or else 0: see send */
    const char *source_name;           /* "instance.port" */
    const struct pf_stream_type *type; /* as the sender describes it */
    int64_t time_ns;
    const void *data; /* the records or the bulk bytes, aligned to 64 */
    uint64_t bytes;
    uint32_t count;  /* of records */
    uint32_t stride; /* between records; never less than the reader's own record size */
};

static inline const void *pf_record(const struct pf_message *message, uint32_t index) {
    return (const char *)message->data + (size_t)index * message->stride;
}

/* An array within a bulk message. */
struct pf_span {
    uint32_t offset; /* bytes from the start of the message; a multiple of 8 */
    uint32_t count;
    uint32_t stride;
};

/* ---- Options ---------------------------------------------------------------------------------
 *
 * The runtime parses and checks options before create, and names the file and line of a mistake.
 * They never change while an instance lives.
 */

enum pf_option_type {
    PF_OPTION_TEXT = 1,
    PF_OPTION_BOOL = 2, /* yes or no */
    PF_OPTION_INT = 3,
    PF_OPTION_NUMBER = 4,
    PF_OPTION_CHOICE = 5,
    PF_OPTION_PATH = 6, /* made absolute, from the file that holds it; a URI stays as it is */
    PF_OPTION_SIZE = 7, /* two numbers, as in 1280x720; the range holds for each */
};

enum pf_option_flag {
    PF_OPTION_LIST = 1 << 0,     /* any number of values, with commas between them */
    PF_OPTION_REQUIRED = 1 << 1, /* a profile must set it */
};

struct pf_option {
    const char *name;     /* lower case; not `plugin`, `isolate...`, `pf_...` or an input's */
    uint32_t type;        /* enum pf_option_type */
    uint32_t flags;       /* enum pf_option_flag */
    const char *fallback; /* the default as a profile would write it; NULL: no value */
    double minimum;       /* both 0: any value */
    double maximum;
    const char *choices; /* for a choice: "dark|bright" */
    const char *help;
};

struct pf_value {
    uint32_t size;
    uint32_t from_profile; /* 0 if this is the default */
    const char *text;      /* of every type */
    int64_t integer;       /* an int; 0 or 1 for a bool; the index of a choice */
    double number;         /* an int or a number; the width of a size */
    double height;         /* of a size */
};

/* ---- The host -------------------------------------------------------------------------------- */

enum pf_log_level {
    PF_LOG_ERROR = 1,
    PF_LOG_WARNING = 2,
    PF_LOG_INFO = 3,
    PF_LOG_DEBUG = 4, /* shown with --verbose */
};

enum pf_health {
    PF_HEALTH_OK = 0,
    PF_HEALTH_WAITING = 1, /* for something that may come by itself, such as a device */
    PF_HEALTH_FAILED = 2,  /* a run that ends with an instance in this state exits with 1 */
};

enum pf_run_flag {
    /*
     * The clock is virtual and everything runs in lockstep (--fast). Deliver every frame at its
     * time, however long that takes, and let nothing that is published depend on the wall clock.
     */
    PF_RUN_VIRTUAL_CLOCK = 1 << 0,
    PF_RUN_HEADLESS = 1 << 1, /* open no window and no sound device */
};

/* A file or saved state. A zero byte follows the data. Give it back with free_blob. */
struct pf_blob {
    uint32_t size;
    uint32_t version; /* of saved state: what save was given */
    const void *data;
    uint64_t bytes;
};

/*
 * One for each instance, valid from create until destroy returns, and so is all that it points to.
 *
 * A game must play the same way whenever it gets the same options, seed, files, saved state and
 * messages. So it uses no clock, device or thread, and reads files only through this table.
 */
struct pf_host {
    uint32_t size;
    uint32_t flags;       /* enum pf_run_flag */
    const char *name;     /* of the instance: its section in the profile */
    const char *data_dir; /* the folder named as the plugin, beside its .so; it need not exist */
    uint64_t seed;
    double table_width_mm;
    double table_height_mm;
    double tick_rate;  /* a second */
    double frame_rate; /* a second */

    /* [any] Value `index` of an option, or NULL if there is none. Only a list has more than one. */
    const struct pf_value *(*option)(const struct pf_host *host, const char *name, uint32_t index);

    /*
     * [setup] Says why create is about to return NULL: the cause, then the remedy. The message gets
     * the file and line of `option`, or of the section if that is NULL. Call it for each mistake.
     */
    void (*reject)(const struct pf_host *host, const char *option, const char *text);

    /*
     * [setup] Gives the stable name of the device or file that a sensor reads. Saved state is kept
     * apart by this name, for this instance and for all that are fed by it.
     */
    void (*identify)(const struct pf_host *host, const char *device);

    /*
     * [setup] Adds a port, given PF_PLUGIN_ADDS_PORTS. Returns its number, or -1. `port_size` is
     * sizeof *port. The name and the type must stay valid until destroy.
     */
    int32_t (*add_input)(const struct pf_host *host, const struct pf_port *port,
                         uint32_t port_size);
    int32_t (*add_output)(const struct pf_host *host, const struct pf_port *port,
                          uint32_t port_size);

    /* [any] One line for the log. The host puts the instance's name before it. */
    void (*log)(const struct pf_host *host, uint32_t level, const char *text);

    /* [any] The health, with a sentence that museum staff can act on. A change is logged. */
    void (*status)(const struct pf_host *host, uint32_t health, const char *text);

    /*
     * [any] Sets one of up to 16 named numbers in the instance's part of --report. A renderer sets
     * `frames` to the number of distinct scenes that it has fully rendered. A name that the runtime
     * reports itself, such as `state`, becomes `own_state`.
     */
    void (*figure)(const struct pf_host *host, const char *name, double value);

    /* [any] The run's clock. It waits a while for all instances to start. Not for games. */
    int64_t (*now)(const struct pf_host *host);

    /* [any] Whether this instance is to stop. Whoever waits must ask at least every 100 ms. */
    bool (*stopping)(const struct pf_host *host);

    /* [any] Has update called soon. */
    void (*wake)(const struct pf_host *host);

    /*
     * [own] Has update called while `fd` is readable or hung up; up to 8 at once. It stays the
     * plugin's: unwatch it before closing it.
     */
    bool (*watch)(const struct pf_host *host, int32_t fd);
    void (*unwatch)(const struct pf_host *host, int32_t fd);

    /*
     * [any] From start on: whether anything reads an output, to save the work if nothing does. A
     * game's state and events must not depend on the answer.
     */
    bool (*listening)(const struct pf_host *host, uint32_t output);

    /*
     * [any] From start until stop returns: sends a copy of `count` records. It never waits for a
     * reader. `stride` is sizeof the record. A sensor stamps a result with the time of the frame
     * that it came from; the host keeps a port's times from running backward. Returns false, and
     * logs the cause, if the stride is too short, a count is past its capacity, a number is not
     * finite, or the records take more than 1 MiB.
     */
    bool (*publish)(const struct pf_host *host, uint32_t output, int64_t time_ns,
                    const void *records, uint32_t count, uint32_t stride);

    /*
     * [any] From start until stop returns: borrows a buffer, aligned to 64 and not cleared, from
     * the pool of a bulk output. NULL if readers hold too many. Pass it to send or to release.
     */
    void *(*acquire)(const struct pf_host *host, uint32_t output, uint64_t bytes);

    /*
     * [any] Publishes the first `bytes` of an acquired buffer, which is then no longer yours.
     * A `key` other than 0 makes it a kept message, such as a texture: the host holds the newest
     * one of each key, up to 1,024 keys, and every reader gets it, however slow or late.
     */
    void (*send)(const struct pf_host *host, void *buffer, uint64_t bytes, int64_t time_ns,
                 uint32_t key);

    /* [any] Keeps the `data` of a received message valid until release, in stop at the latest. */
    void (*retain)(const struct pf_host *host, const void *data);
    void (*release)(const struct pf_host *host, const void *data);

    /* [any] A whole file of up to 256 MiB, or NULL with errno set. */
    const struct pf_blob *(*read_file)(const struct pf_host *host, const char *path);

    /*
     * [any] What was last saved as `name` (lower case, digits and hyphens), or NULL. It reads the
     * disk, so a game loads in create. A damaged file is set aside, named in the log, and is NULL.
     */
    const struct pf_blob *(*load)(const struct pf_host *host, const char *name);

    /*
     * [any] Saves a copy of the bytes. It returns at once: another thread writes the file, so that
     * a power failure leaves the old one or the new one. A failure is logged.
     */
    void (*save)(const struct pf_host *host, const char *name, uint32_t version, const void *data,
                 uint64_t bytes);

    /* [any] Moves saved state that this plugin cannot use out of the next save's way. */
    void (*set_aside)(const struct pf_host *host, const char *name, const char *reason);

    /* [any] Takes NULL. */
    void (*free_blob)(const struct pf_host *host, const struct pf_blob *blob);

    /* [any] A further table by name, of `revision` or later, or NULL. See <playfield/control.h>. */
    const void *(*extension)(const struct pf_host *host, const char *name, uint32_t revision);
};

/* The table "descriptors", revision 1. */
#define PF_DESCRIPTORS "descriptors"

struct pf_descriptors {
    uint32_t size;
    /*
     * [setup] Another plugin's descriptor, without its functions, valid until destroy. `name` is as
     * in a profile; if there is no such plugin, that is rejected for you and this returns NULL.
     * A NULL name asks for the plugin that the instance's section had before an overlay or --mock
     * gave it this one, and is answered with NULL if there was none.
     */
    const struct pf_plugin *(*find)(const struct pf_host *host, const char *name);
};

/* ---- The plugin ------------------------------------------------------------------------------ */

enum pf_kind {
    PF_SENSOR = 1, /* has a thread of its own; is not started while nothing reads its outputs */
    PF_GAME = 2,   /* runs in fixed ticks */
    PF_OUTPUT = 3, /* has a thread of its own */
};

enum pf_plugin_flag {
    PF_PLUGIN_MAIN_THREAD = 1 << 0, /* an output whose own thread must be the main one */
    PF_PLUGIN_ADDS_PORTS = 1 << 1,  /* create may call add_input and add_output */
};

/*
 * A device that is plugged in now. Only `kind` and `name` may not be NULL. With an empty name and
 * no label, `problem` says why no device of that kind can be seen.
 */
struct pf_device {
    uint32_t size;
    const char *kind;    /* "camera", "pad", "serial port", "monitor", "sound output", or other */
    const char *name;    /* stable: it is the same after a restart, and a profile can give it */
    const char *option;  /* the option that takes `name` */
    const char *label;   /* what people call it */
    const char *problem; /* why it cannot be used, and the remedy */
};

typedef void pf_device_found(void *context, const struct pf_device *device);

/* Every function but create and destroy may be NULL; a game needs tick, save and restore. */
struct pf_plugin {
    uint32_t size;        /* sizeof(struct pf_plugin) */
    uint32_t abi_version; /* PF_ABI_VERSION */
    const char *name;     /* the stem of the file's name */
    const char *version;  /* the plugin's own */
    const char *help;     /* one sentence */
    uint32_t kind;        /* enum pf_kind */
    uint32_t flags;       /* enum pf_plugin_flag */

    struct pf_array options; /* struct pf_option */
    struct pf_array inputs;  /* struct pf_port */
    struct pf_array outputs; /* struct pf_port */

    /* [setup] Returns the `self` of all other calls, or NULL after host->reject. */
    void *(*create)(const struct pf_host *host);

    /* [setup] */
    void (*destroy)(void *self);

    /*
     * [own] False ends the run: first say why with host->status, and undo what was done, since
     * stop is not called. A device that may yet be plugged in is no failure: report
     * PF_HEALTH_WAITING and try again from update.
     */
    bool (*start)(void *self);

    /* [own] Must return within half a second. Outputs downstream still get what it publishes. */
    void (*stop)(void *self);

    /* [own] Each waiting message, in the order of publishing, before update or tick. */
    void (*receive)(void *self, const struct pf_message *message);

    /*
     * [own] Sensors and outputs. Called once after start, and then after messages, on host->wake,
     * for a watched file descriptor, and at the time that it last returned, which may be PF_NEVER.
     */
    int64_t (*update)(void *self, int64_t now_ns);

    /* [own] Games. Moves on by 1 / host->tick_rate seconds. */
    void (*tick)(void *self);

    /*
     * [own] Games. Sends a scene, and changes no state. `blend` runs from 0, the state before the
     * last tick, to 1, the state after it. It is not called unless a reader is ready.
     */
    void (*draw)(void *self, float blend);

    /*
     * [own] Games. Returns the size of the whole state, and writes it if it fits in `capacity`.
     * The bytes hold no pointers and no stray padding: equal states give equal bytes.
     */
    uint64_t (*save)(const void *self, void *data, uint64_t capacity);

    /*
     * [own] Games. Goes on from what save wrote. On false, nothing has changed. The bytes may come
     * from a damaged journal or another build, so check whatever is used as an index.
     */
    bool (*restore)(void *self, const void *data, uint64_t bytes);

    /*
     * For `playfield devices`, on the main thread of a process that has no instance. Calls `found`
     * for each device, and disturbs none that another process uses.
     */
    void (*list_devices)(pf_device_found *found, void *context);
};

/* Define this, build with -fvisibility=hidden, and export nothing else. */
__attribute__((visibility("default"))) extern const struct pf_plugin playfield_plugin;

#ifdef __cplusplus
}
#endif

#endif
