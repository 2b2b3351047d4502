/* Keeps a source coming: loops it, repeats a still, reconnects, and reports its health. */
#ifndef CAMERA_READER_H
#define CAMERA_READER_H

#include "feed.h"

enum reader_break {
    READER_NO_BREAK,
    READER_LOOPED,  /* the frame is a clip's first again */
    READER_RESUMED, /* the frame is the first of all, or the first after a gap */
};

struct reader_frame {
    GstSample *sample;
    enum reader_break after;
    bool live;
    bool picture; /* a repeated still or one of a sequence: it has no time of its own */
};

/* Set the first four members, and the others to zero. */
struct reader {
    const struct pf_host *host;
    struct source *source;
    bool loop;
    int64_t timeout_ns;

    struct feed *feed;
    GstSample *first; /* the pass's only frame so far */
    bool still;
    bool over;
    bool has_played;
    bool warned_of_damage;
    enum reader_break coming_break;
    uint64_t frames;         /* in this pass */
    int64_t silent_since_ns; /* 0 while frames come; on the wall clock */
    int64_t retry_at_ns;
    int64_t back_off_ns;
    uint64_t fingerprint; /* of a device's node, when it was last tried */
};

/* Whether the first frame of a file or sequence can be decoded. */
bool reader_probe(const struct pf_host *host, struct source *source, GError **error);

void reader_start(struct reader *reader);

/*
 * Gives the next frame, whose sample becomes the caller's. On the virtual clock it waits for one.
 * Otherwise host->wake tells of it. On false, ask again at `again_ns` at the latest.
 */
bool reader_next(struct reader *reader, int64_t now_ns, struct reader_frame *frame,
                 int64_t *again_ns);

/* Gives the source up for good. */
void reader_fail(struct reader *reader, const GError *error);

void reader_stop(struct reader *reader);

#endif
