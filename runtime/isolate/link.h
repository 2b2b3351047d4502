/* The runtime's end of one isolated instance: calls into the child, and the child's calls back. */
#ifndef RUNTIME_LINK_H
#define RUNTIME_LINK_H

#include "isolate/process.h"
#include "run/instance.h"

enum { MAX_LOANS = 256 };

/* A reference to a buffer that the child holds, and that is released for it if it dies. */
struct loan {
    struct buffer *buffer;
};

struct remote_watch {
    int64_t childs_fd;
    int fd; /* our copy */
};

struct known_source {
    const char *port;   /* as JSON */
    uint64_t output_id; /* of the last output that was such a port */
};

struct link {
    struct instance *instance;
    struct process process;
    char fault[256];   /* what became of the last child, as in "crashed (SIGSEGV) in update" */
    bool is_restarted; /* so its ports and its device are known already */
    bool is_retried;   /* in its first create, so some of its ports may be known */
    bool is_woken;     /* by host->wake, since the last update */
    int64_t looked_wall_ns;

    /* What belongs to the present child. */
    struct arena arena;
    struct known_source *sources; /* that it has been told of */
    size_t source_count;
    struct buffer *in_delivery; /* during receive */
    struct loan loans[MAX_LOANS];
    size_t loan_count;
    struct remote_watch watches[MAX_PLUGIN_WATCHES];
    size_t watch_count;
};

/* Starts a child, with nothing loaded. False sets `fault`. */
bool link_open(struct link *link);

/* Ends the child, if there is one, and takes back what it held. `fault` NULL: find out why. */
void link_close(struct link *link, const char *fault, const char *call_name);

static inline bool link_is_open(const struct link *link) {
    return link->process.id != 0;
}

/* Serves the child's host calls until it replies. False if the child is gone, or now is. */
bool link_call(struct link *link, const char *name, const struct outgoing *call,
               struct packet *reply);

/* Between calls: serves what the plugin's own threads ask, and checks its memory. */
void link_tend(struct link *link);

/* Answers one host call. False if the child is gone or talks nonsense. */
bool link_serve(struct link *link);

#endif
