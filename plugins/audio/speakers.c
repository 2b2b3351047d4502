#include "speakers.h"

#include <playfield/kit/host.h>
#include <playfield/kit/maths.h>

#include <stdlib.h>
#include <time.h>

static const int64_t FIRST_BACK_OFF_NS = 100 * PF_MILLISECOND;
/* With the time that connecting takes, sound is back within 2 s of its device. */
static const int64_t LONGEST_BACK_OFF_NS = 800 * PF_MILLISECOND;
static const int64_t STOP_PATIENCE_NS = 100 * PF_MILLISECOND;
static const double FADE_SECONDS = 0.03;
static const double LONGEST_FADE_SECONDS = 0.25;

enum { MOST_STUCK = 8 }; /* bounds the threads that a frozen server can hold */

struct speakers {
    const struct pf_host *host;
    struct pf_mixer *mixer;
    struct wish wish;
    struct connection *connection;
    struct connection *stuck[MOST_STUCK];
    uint32_t stuck_count;
    bool is_playing;
    int64_t retry_ns;
    int64_t back_off_ns;
    uint64_t earlier_underflows;
};

struct speakers *speakers_open(const struct pf_host *host, struct pf_mixer *mixer,
                               const struct wish *wish) {
    struct speakers *speakers = mixer ? calloc(1, sizeof *speakers) : NULL;
    if (!speakers) {
        pf_status(host, PF_HEALTH_FAILED, "out of memory; close other programs");
        pf_mixer_destroy(mixer);
        return NULL;
    }
    *speakers = (struct speakers){
        .host = host, .mixer = mixer, .wish = *wish, .back_off_ns = FIRST_BACK_OFF_NS};
    return speakers;
}

void speakers_receive(struct speakers *speakers, const struct pf_message *message) {
    const bool concerns_samples = message->key != 0 || message->bytes == 0;
    if (speakers->connection || concerns_samples) {
        pf_mixer_receive(speakers->mixer, message);
    }
}

static void collect_unstuck(struct speakers *speakers, int64_t now_ns) {
    for (uint32_t i = speakers->stuck_count; i > 0; i--) {
        if (connection_poll(speakers->stuck[i - 1], now_ns).phase == CONNECTION_ENDED) {
            connection_destroy(speakers->stuck[i - 1], 0);
            speakers->stuck[i - 1] = speakers->stuck[--speakers->stuck_count];
        }
    }
}

static void set_status(const struct pf_host *host, const struct connection_report *report) {
    if (report->is_stuck) {
        pf_status(host, PF_HEALTH_WAITING, "the sound server does not answer; restart it");
    } else if (report->phase == CONNECTION_ENDED) {
        pf_status(host, PF_HEALTH_WAITING, "%s", report->news);
    } else if (report->phase == CONNECTION_PLAYING) {
        pf_status(host, PF_HEALTH_OK, "%s", report->news);
    }
}

static void follow(struct speakers *speakers, const struct connection_report *report,
                   int64_t now_ns) {
    const struct pf_host *host = speakers->host;
    /* Falling back on ALSA would take the card from a server that is only restarting. */
    if (report->found_pulseaudio) {
        speakers->wish.backend = BACKEND_PULSEAUDIO;
    }
    speakers->is_playing = report->phase == CONNECTION_PLAYING && !report->is_stuck;
    if (speakers->is_playing) {
        speakers->back_off_ns = FIRST_BACK_OFF_NS;
        host->figure(host, "device_latency_ms", 1000 * report->latency_seconds);
        host->figure(host, "underflows",
                     (double)(speakers->earlier_underflows + report->underflows));
    }
    if (report->is_stuck) {
        connection_close(speakers->connection);
        speakers->stuck[speakers->stuck_count++] = speakers->connection;
    } else if (report->phase == CONNECTION_ENDED) {
        connection_destroy(speakers->connection, 0);
    } else {
        return;
    }
    speakers->connection = NULL;
    speakers->earlier_underflows += report->underflows;
    pf_mixer_discard(speakers->mixer);
    speakers->retry_ns = now_ns + speakers->back_off_ns;
    if (speakers->back_off_ns < LONGEST_BACK_OFF_NS) {
        speakers->back_off_ns *= 2;
    }
}

void speakers_update(struct speakers *speakers, bool may_set_status) {
    const struct pf_host *host = speakers->host;
    const int64_t now_ns = host->now(host);
    if (speakers->connection) {
        const struct connection_report report = connection_poll(speakers->connection, now_ns);
        if (may_set_status) {
            set_status(host, &report);
        }
        follow(speakers, &report, now_ns);
    }
    collect_unstuck(speakers, now_ns);
    if (!speakers->connection && now_ns >= speakers->retry_ns &&
        speakers->stuck_count < MOST_STUCK) {
        speakers->connection = connection_open(&speakers->wish, speakers->mixer, now_ns);
    }
}

void speakers_close(struct speakers *speakers) {
    if (!speakers) {
        return;
    }
    if (speakers->is_playing) {
        /* The fade must pass through our buffer, and then through the server's. */
        const double seconds =
            pf_min(2 * speakers->wish.latency_seconds + FADE_SECONDS, LONGEST_FADE_SECONDS);
        pf_mixer_fade_out(speakers->mixer);
        nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * PF_SECOND)}, NULL);
    }
    if (speakers->connection) {
        connection_destroy(speakers->connection, STOP_PATIENCE_NS);
    }
    for (uint32_t i = 0; i < speakers->stuck_count; i++) {
        connection_destroy(speakers->stuck[i], 0);
    }
    pf_mixer_destroy(speakers->mixer);
    free(speakers);
}
