/*
 * How the runtime and a child that runs one plugin talk. There are two sockets. On the first the
 * runtime calls the plugin; on the second the plugin calls its host. Every call waits for its
 * reply, so an isolated plugin does the same things in the same order as one in the process.
 */
#ifndef RUNTIME_CHANNEL_H
#define RUNTIME_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CHILD_FLAG "--child"
enum { CHILD_CALL_FD = 3, CHILD_HOST_FD = 4 };

/* After each: its numbers; its payload -> those of its reply. A text ends with its zero. */
enum operation {
    REPLY,

    CALL_LOAD,    /* ; path -> loaded; the descriptor as JSON, or the problem */
    CALL_CREATE,  /* ; struct pf_host, name, data folder -> made */
    CALL_START,   /* -> started */
    CALL_SOURCE,  /* ; a port as JSON, under its full name. Sources count from 0. */
    CALL_RECEIVE, /* source, buffer id, capacity; struct pf_message, records; or a buffer's fd */
    CALL_UPDATE,  /* now -> wake */
    CALL_TICK,
    CALL_DRAW,    /* ; float */
    CALL_SAVE,    /* -> ; state */
    CALL_RESTORE, /* ; state -> restored */
    CALL_STOP,
    CALL_DESTROY,

    HOST_OPTION,   /* index; name -> exists; struct pf_value, text */
    HOST_REJECT,   /* ; option, text */
    HOST_IDENTIFY, /* ; device */
    HOST_ADD_PORT, /* is input; the port as JSON -> number */
    HOST_LOG,      /* level; text */
    HOST_STATUS,   /* health; text */
    HOST_FIGURE,   /* ; double, name */
    HOST_NOW,      /* -> now */
    HOST_STOPPING, /* -> stopping */
    HOST_WAKE,
    HOST_WATCH,     /* the child's fd; that fd -> watched */
    HOST_UNWATCH,   /* the child's fd */
    HOST_LISTENING, /* output -> listening */
    HOST_PUBLISH,   /* output, time, count, stride; records -> published */
    HOST_ACQUIRE,   /* output, bytes -> buffer id, capacity; its fd */
    HOST_SEND,      /* buffer id, bytes, time, key */
    HOST_RETAIN,    /* buffer id */
    HOST_RELEASE,   /* buffer id */
    HOST_READ_FILE, /* ; path -> exists, version, errno; bytes */
    HOST_LOAD,      /* ; name -> the same */
    HOST_SAVE,      /* version; name, bytes */
    HOST_SET_ASIDE, /* ; name, reason */
    HOST_QUIT,
    HOST_HAS_GAME,    /* ; name -> has it */
    HOST_SWITCH_GAME, /* ; name */
    HOST_CHOSEN_GAME, /* -> ; name */
    HOST_REST,        /* rests */
    HOST_REPORT,      /* -> as HOST_READ_FILE */
    HOST_DESCRIBE,    /* has a name; name -> exists; the descriptor as JSON */
    OPERATION_COUNT,
};

/* The last number of the reply to a CALL is the CPU time that it took. */
enum { PACKET_NUMBERS = 4, CPU_NUMBER = PACKET_NUMBERS - 1 };

struct part {
    const void *bytes;
    size_t count;
};

/* What is sent: the payload is the parts, one after another. All zero is an empty reply. */
struct outgoing {
    enum operation operation;
    int64_t numbers[PACKET_NUMBERS];
    struct part parts[3];
    const int *fd;
};

/* What was received. The payload is followed by two zeros, and lasts until the next packet. */
struct packet {
    enum operation operation;
    int64_t numbers[PACKET_NUMBERS];
    const char *payload;
    size_t bytes;
    int fd; /* -1, or the channel's until the next packet */
};

struct channel {
    int socket;
    int received_fd;
    char *payload;
    size_t capacity;
};

void channel_init(struct channel *channel, int socket);
void channel_finish(struct channel *channel);

/* False if the other end is gone, stalls past the socket's time limit, or talks nonsense. */
bool channel_send(struct channel *channel, const struct outgoing *outgoing);
bool channel_receive(struct channel *channel, struct packet *packet);

/* With its zero. NULL counts as empty. */
struct part text_part(const char *text);

/* The text after the one that starts the payload. */
const char *packet_second_text(const struct packet *packet);

#endif
