#include "hub.h"
#include "joysticks.h"

#include <playfield/kit/host.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PADS_OUTPUT = 0, MOST_COMPLAINTS = 10 };

/* SDL has no descriptor to wait on. Half a tick adds no delay that a player can feel. */
static const int64_t PLAYING_POLL_NS = 4 * PF_MILLISECOND;
static const int64_t IDLE_POLL_NS = 50 * PF_MILLISECOND;

struct gamepad {
    const struct pf_host *host;
    struct mappings mappings;
    struct seat_names names;
    struct hub_member member;
    uint32_t complaints;
    bool joined;
};

static void on_broken_line(void *data, size_t line_number, const char *flaw) {
    struct gamepad *gamepad = data;
    if (gamepad->complaints++ < MOST_COMPLAINTS) {
        pf_reject(gamepad->host, "mappings",
                  "%s:%zu: %s; write the line as GUID,name,a:b0,leftx:a0,... or remove it",
                  pf_option_text(gamepad->host, "mappings"), line_number, flaw);
    }
}

static bool read_mappings(struct gamepad *gamepad, const char *path) {
    const struct pf_host *host = gamepad->host;
    const struct pf_blob *file = host->read_file(host, path);
    if (!file) {
        pf_reject(host, "mappings", "cannot read %s: %s; check the path", path, strerror(errno));
        return false;
    }
    const bool whole =
        mappings_parse(&gamepad->mappings, file->data, file->bytes, on_broken_line, gamepad);
    host->free_blob(host, file);
    if (whole && gamepad->mappings.count == 0) {
        pf_log(host, PF_LOG_WARNING, "%s has no mapping for this platform", path);
    }
    return whole;
}

static bool read_seats(const struct pf_host *host, struct seat_names *names) {
    const uint32_t count = pf_option_count(host, "seats");
    if (count > SEAT_COUNT) {
        pf_reject(host, "seats", "seats has %u names; give at most %d", count, SEAT_COUNT);
        return false;
    }
    for (uint32_t seat = 0; seat < count; seat++) {
        const char *name = host->option(host, "seats", seat)->text;
        if (strlen(name) >= PAD_NAME_BYTES || strncmp(name, "/dev/", strlen("/dev/")) == 0) {
            pf_reject(host, "seats",
                      "'%.80s' is no USB port or serial number; give a name that `playfield "
                      "devices` lists, or `any`",
                      name);
            return false;
        }
        if (strcasecmp(name, "any") != 0) {
            memcpy(names->of[seat], name, strlen(name) + 1);
        }
    }
    return true;
}

static void destroy(void *self) {
    struct gamepad *gamepad = self;
    mappings_finish(&gamepad->mappings);
    free(gamepad);
}

static void *create(const struct pf_host *host) {
    struct gamepad *gamepad = calloc(1, sizeof *gamepad);
    if (!gamepad) {
        pf_reject_memory(host);
        return NULL;
    }
    gamepad->host = host;
    const char *path = pf_option_text(host, "mappings");
    const bool has_good_seats = read_seats(host, &gamepad->names);
    if ((path && !read_mappings(gamepad, path)) || !has_good_seats) {
        destroy(gamepad);
        return NULL;
    }
    return gamepad;
}

static void on_change(void *data, const struct pf_pad *pads, uint32_t count) {
    const struct gamepad *gamepad = data;
    gamepad->host->publish(gamepad->host, PADS_OUTPUT, PF_NOW, pads, count, sizeof *pads);
}

static void on_log(void *data, enum pf_log_level level, const char *text) {
    const struct gamepad *gamepad = data;
    gamepad->host->log(gamepad->host, level, text);
}

static void on_status(void *data, enum pf_health health, const char *text) {
    const struct gamepad *gamepad = data;
    gamepad->host->status(gamepad->host, health, text);
}

static bool start(void *self) {
    struct gamepad *gamepad = self;
    if (gamepad->host->flags & PF_RUN_VIRTUAL_CLOCK) {
        on_change(gamepad, NULL, 0);
        return true;
    }
    gamepad->member = (struct hub_member){
        .changed = on_change, .log = on_log, .status = on_status, .data = gamepad};
    const bool binds_seats = pf_option_count(gamepad->host, "seats") > 0;
    const char *failure =
        hub_join(&gamepad->member, &gamepad->mappings, binds_seats ? &gamepad->names : NULL);
    if (failure) {
        pf_status(gamepad->host, PF_HEALTH_FAILED,
                  "SDL does not start (%s); reinstall libsdl2-2.0-0, or run with --without %s",
                  failure, gamepad->host->name);
        return false;
    }
    gamepad->joined = true;
    return true;
}

static void stop(void *self) {
    struct gamepad *gamepad = self;
    if (gamepad->joined) {
        hub_leave(&gamepad->member);
        gamepad->joined = false;
    }
}

static void receive(void *self, const struct pf_message *message) {
    const struct gamepad *gamepad = self;
    for (uint32_t i = 0; gamepad->joined && i < message->count; i++) {
        hub_rumble(pf_record(message, i));
    }
}

static int64_t update(void *self, int64_t now_ns) {
    const struct gamepad *gamepad = self;
    if (!gamepad->joined) {
        return PF_NEVER;
    }
    return now_ns + (hub_poll(now_ns) > 0 ? PLAYING_POLL_NS : IDLE_POLL_NS);
}

static const struct pf_option options[] = {
    {.name = "seats",
     .type = PF_OPTION_TEXT,
     .flags = PF_OPTION_LIST,
     .help = "The USB port or serial number of each seat's pad, from seat 0, or `any`. Without it, "
             "pads take seats in the order of their ports."},
    {.name = "mappings",
     .type = PF_OPTION_PATH,
     .help = "A file in the format of gamecontrollerdb.txt, for pads that SDL does not know."},
};

static const struct pf_port inputs[] = {
    {.type = &pf_haptics_stream,
     .help = "Rumble for the pad in the seat `target`.",
     .flags = PF_PORT_OPTIONAL},
};

static const struct pf_port outputs[] = {
    {.type = &pf_pads_stream, .help = "Every seat that has had a pad, on each change."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "gamepad",
    .version = PACKAGE_VERSION,
    .help = "Reads game controllers, which may come and go, and makes them rumble.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .stop = stop,
    .receive = receive,
    .update = update,
    .list_devices = joysticks_list,
};
