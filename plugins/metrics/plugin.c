#include "exposition.h"
#include "ledger.h"
#include "replace.h"

#include <playfield/kit/host.h>
#include <playfield/kit/text.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_GAMES = 64, SITE_BYTES = 201 };

struct metrics {
    const struct pf_host *host;
    const char *path; /* of the Prometheus file, or NULL */
    char site[SITE_BYTES];
    int64_t interval_ns;
    int64_t due_ns;
    time_t written_at;
    bool has_new_plays;
    int file_error; /* errnos of the last writes */
    int ledger_error;
    size_t game_count;
    struct game games[MOST_GAMES];
    struct ledger ledger;
};

static int replace_file(const char *path, const char *data, size_t bytes) {
    struct replacement replacement;
    int error = replacement_begin(&replacement, path);
    if (!error) {
        error = replacement_write(&replacement, data, bytes, false);
    }
    replacement_end(&replacement);
    return error;
}

static int write_exposition(const struct metrics *metrics, bool is_running) {
    char *data = NULL;
    size_t bytes = 0;
    FILE *file = open_memstream(&data, &bytes);
    if (!file) {
        return ENOMEM;
    }
    const struct pf_host *host = metrics->host;
    const struct pf_statistics *statistics = host->extension(host, PF_STATISTICS, 1);
    const struct pf_blob *report = statistics ? statistics->report(host) : NULL;
    const struct exposition exposition = {
        .site = metrics->site,
        .report = report ? report->data : NULL,
        .games = metrics->games,
        .game_count = metrics->game_count,
        .unix_seconds = time(NULL),
        .is_running = is_running,
    };
    exposition_write(&exposition, file);
    host->free_blob(host, report);
    const int error = fclose(file) == 0 ? replace_file(metrics->path, data, bytes) : ENOMEM;
    free(data);
    return error;
}

static const char *remedy_for(int error) {
    switch (error) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return "make room on its disk";
    case ENOENT:
    case ENOTDIR:
        return "make its folder, or plug its disk in";
    case EROFS:
        return "have its disk checked, and mounted for writing";
    case EACCES:
    case EPERM:
        return "let this user write to it and to its folder";
    case EWOULDBLOCK:
        return "close the program that has locked its folder";
    default:
        return "check the path and its disk";
    }
}

/* Never PF_HEALTH_FAILED: the games matter more than their figures. */
static void tell_status(const struct metrics *metrics) {
    const struct pf_host *host = metrics->host;
    if (metrics->ledger_error) {
        pf_status(host, PF_HEALTH_WAITING, "cannot write %s: %s; %s. The plays are kept until then",
                  metrics->ledger.path, strerror(metrics->ledger_error),
                  remedy_for(metrics->ledger_error));
    } else if (metrics->file_error) {
        pf_status(host, PF_HEALTH_WAITING, "cannot write %s: %s; %s", metrics->path,
                  strerror(metrics->file_error), remedy_for(metrics->file_error));
    } else {
        host->status(host, PF_HEALTH_OK, "");
    }
}

static void write_plays(struct metrics *metrics) {
    metrics->has_new_plays = false;
    if (metrics->ledger.path) {
        metrics->ledger_error = ledger_write(&metrics->ledger);
        metrics->host->figure(metrics->host, "unwritten",
                              (double)ledger_count_unwritten(&metrics->ledger));
    }
}

static void write_both(struct metrics *metrics, bool is_running) {
    write_plays(metrics);
    tell_status(metrics);
    if (metrics->path) {
        metrics->file_error = write_exposition(metrics, is_running);
        tell_status(metrics);
    }
    metrics->written_at = time(NULL);
}

static int64_t update(void *self, int64_t now_ns) {
    struct metrics *metrics = self;
    const bool is_due = now_ns >= metrics->due_ns;
    if (is_due) {
        metrics->due_ns = now_ns + metrics->interval_ns;
    }
    /* On the virtual clock a day passes in minutes, which would be spent on the disk. */
    if (metrics->host->flags & PF_RUN_VIRTUAL_CLOCK && metrics->written_at == time(NULL)) {
        return metrics->due_ns;
    }
    if (is_due) {
        write_both(metrics, true);
    } else if (metrics->has_new_plays) {
        write_plays(metrics);
        tell_status(metrics);
    }
    return metrics->due_ns;
}

static void stop(void *self) {
    struct metrics *metrics = self;
    write_both(metrics, false);
    if (metrics->ledger_error) {
        ledger_log_unwritten(&metrics->ledger);
    }
}

static struct game *game_of(struct metrics *metrics, const char *source_name) {
    char name[PF_NAME_BYTES];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(source_name, "."), source_name);
    for (size_t index = 0; index < metrics->game_count; index++) {
        if (strcmp(metrics->games[index].name, name) == 0) {
            return &metrics->games[index];
        }
    }
    if (metrics->game_count == MOST_GAMES) {
        return NULL;
    }
    struct game *game = &metrics->games[metrics->game_count++];
    memcpy(game->name, name, strlen(name) + 1);
    return game;
}

static struct day today(void) {
    const time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    return (struct day){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

static void receive(void *self, const struct pf_message *message) {
    struct metrics *metrics = self;
    struct game *game = game_of(metrics, message->source_name);
    for (uint32_t index = 0; game && index < message->count; index++) {
        const struct score score =
            visits_hear(&game->visits, pf_record(message, index), message->time_ns);
        game->score.plays += score.plays;
        game->score.players += score.players;
        if (score.plays + score.players > 0 && metrics->ledger.path) {
            ledger_add(&metrics->ledger, today(), game->name, score);
            metrics->has_new_plays = true;
        }
    }
}

/* A disk that is full, read-only or not there yet is no mistake of the profile's. */
static bool check_path(const struct pf_host *host, const char *option) {
    const char *path = pf_option_text(host, option);
    struct stat status;
    if (path && stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        pf_reject(host, option, "%s is not a plain file; give a file's name", path);
        return false;
    }
    return true;
}

static bool check_options(const struct pf_host *host) {
    const char *file = pf_option_text(host, "file");
    const char *plays = pf_option_text(host, "plays");
    const char *site = pf_option_text(host, "site");
    bool is_good = check_path(host, "file");
    is_good &= check_path(host, "plays");
    if (!file && !plays) {
        pf_reject(host, NULL, "there is nothing to write; set file, plays or both");
        is_good = false;
    } else if (file && plays && strcmp(file, plays) == 0) {
        pf_reject(host, "plays", "file and plays are the same; give each a name of its own");
        is_good = false;
    }
    if (site && strlen(site) >= SITE_BYTES) {
        pf_reject(host, "site", "site is too long; shorten it to %d bytes", SITE_BYTES - 1);
        is_good = false;
    }
    return is_good;
}

static void *create(const struct pf_host *host) {
    if (!check_options(host)) {
        return NULL;
    }
    struct metrics *metrics = calloc(1, sizeof *metrics);
    if (!metrics) {
        pf_reject_memory(host);
        return NULL;
    }
    const char *site = pf_option_text(host, "site");
    snprintf(metrics->site, sizeof metrics->site, "%s", site ? site : "");
    pf_text_make_printable(metrics->site);
    metrics->host = host;
    metrics->path = pf_option_text(host, "file");
    metrics->interval_ns = (int64_t)(pf_option_number(host, "interval-seconds") * PF_SECOND);
    metrics->ledger.host = host;
    metrics->ledger.path = pf_option_text(host, "plays");
    metrics->ledger.site = metrics->site;
    return metrics;
}

static const struct pf_option options[] = {
    {.name = "file",
     .type = PF_OPTION_PATH,
     .help = "The Prometheus text file. node_exporter reads those that end in .prom."},
    {.name = "plays", .type = PF_OPTION_PATH, .help = "The CSV file of each day's plays."},
    {.name = "site",
     .type = PF_OPTION_TEXT,
     .help = "The installation's name: a column of the CSV file, and a label of each metric."},
    {.name = "interval-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "5",
     .minimum = 0.1,
     .maximum = 3600,
     .help = "How often the Prometheus file is written, and a failed write tried again."},
};

static const struct pf_port inputs[] = {
    {.type = &pf_events_stream,
     .help = "Of each game whose plays are counted.",
     .flags = PF_PORT_OPTIONAL},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "metrics",
    .version = PACKAGE_VERSION,
    .help = "Writes the run's health for Prometheus, and each day's plays as CSV.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = free,
    .stop = stop,
    .receive = receive,
    .update = update,
};
