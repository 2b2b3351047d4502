#include "link.h"

#include "serial.h"

#include <playfield/kit/host.h>

#include <errno.h>
#include <unistd.h>

static const int64_t FIRST_BACK_OFF_NS = 100 * PF_MILLISECOND;
/* With the time that a board takes to start, grips are back within 2 s of it. */
static const int64_t LONGEST_BACK_OFF_NS = 800 * PF_MILLISECOND;
/* Opening its port resets some boards, so opening it again too soon would never let one start. */
static const int64_t BOOT_NS = 3 * PF_SECOND;

void link_init(struct link *link, const struct pf_host *host, const char *path, int64_t stall_ns,
               struct link_listener listener) {
    *link = (struct link){.host = host,
                          .path = path,
                          .listener = listener,
                          .stall_ns = stall_ns,
                          .back_off_ns = FIRST_BACK_OFF_NS,
                          .port = -1};
}

void link_finish(struct link *link) {
    if (link->port >= 0) {
        link->host->unwatch(link->host, link->port);
        serial_close(link->port);
        link->port = -1;
    }
    if (link->is_live) {
        link->is_live = false;
        link->listener.lost(link->listener.data);
    }
}

static void try_later(struct link *link, int64_t now_ns, const char *trouble) {
    link_finish(link);
    if (trouble) {
        pf_status(link->host, PF_HEALTH_WAITING, "%s %s", link->path, trouble);
    }
    link->due_ns = now_ns + link->back_off_ns;
    const int64_t doubled_ns = 2 * link->back_off_ns;
    link->back_off_ns = doubled_ns < LONGEST_BACK_OFF_NS ? doubled_ns : LONGEST_BACK_OFF_NS;
}

static void open_port(struct link *link, int64_t now_ns) {
    link->port = serial_open(link->path);
    if (link->port < 0) {
        try_later(link, now_ns, serial_advice(errno));
        return;
    }
    if (!link->host->watch(link->host, link->port)) {
        try_later(link, now_ns, "cannot be watched; restart Playfield");
        return;
    }
    link->reader = (struct packet_reader){0};
    link->has_had_bytes = false;
    link->has_had_other_version = false;
    link->due_ns = now_ns + BOOT_NS + link->stall_ns;
    /* After a port that opened and stayed mute, the status says more than this would. */
    if (!link->was_mute) {
        pf_status(link->host, PF_HEALTH_WAITING, "%s is open; waiting for the gloves to report",
                  link->path);
    }
}

static void take_byte(struct link *link, uint8_t byte, int64_t now_ns) {
    struct report report;
    const enum packet_result result = packet_read(&link->reader, byte, &report);
    if (result == PACKET_REPORT) {
        link->reports++;
        link->missed += link->reader.missed;
        link->connections += !link->is_live;
        link->is_live = true;
        link->has_had_other_version = false;
        link->due_ns = now_ns + link->stall_ns;
        link->back_off_ns = FIRST_BACK_OFF_NS;
        link->listener.report(link->listener.data, &report);
    } else if (result == PACKET_OTHER_VERSION && !link->is_live) {
        link->has_had_other_version = true;
        pf_status(link->host, PF_HEALTH_WAITING,
                  "%s speaks version %d of the gloves' protocol, and this plugin version %d; flash "
                  "the board with this release's bitstream",
                  link->path, link->reader.version, PROTOCOL_VERSION);
    } else if (result != PACKET_NONE) {
        link->damaged++;
    }
}

/* One read, so that a flood cannot hold up a stop; the host calls again while there is more. */
static void read_port(struct link *link, int64_t now_ns) {
    uint8_t bytes[4096];
    const ssize_t count = read(link->port, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        link->was_mute = false;
        try_later(link, now_ns, "was unplugged; plug the gloves' board in again");
        return;
    }
    for (ssize_t index = 0; index < count; index++) {
        link->has_had_bytes = true;
        take_byte(link, bytes[index], now_ns);
    }
}

/* NULL if the status has it already. */
static const char *explain_silence(const struct link *link) {
    if (link->is_live) {
        return "has stopped reporting; replug the gloves' board if it does not come back";
    }
    if (link->has_had_other_version) {
        return NULL;
    }
    return link->has_had_bytes
               ? "sends no glove reports; check that it is the gloves' board, and flash it"
               : "is silent; check that it is the board's second port (if01), and flash the board";
}

int64_t link_update(struct link *link, int64_t now_ns) {
    if (link->port < 0 && now_ns >= link->due_ns) {
        open_port(link, now_ns);
    }
    if (link->port >= 0) {
        read_port(link, now_ns);
    }
    if (link->port >= 0 && now_ns >= link->due_ns) {
        link->was_mute = true;
        try_later(link, now_ns, explain_silence(link));
    }
    return link->due_ns;
}

void link_send(const struct link *link, const uint8_t *frame, size_t size) {
    if (link->is_live && size > 0) {
        /* The board drops a part of a frame, and the next command says it all again. */
        const ssize_t written = write(link->port, frame, size);
        (void)written;
    }
}
