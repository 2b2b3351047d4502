/* Rests the run outside its opening hours. */
#include "reading.h"

#include <playfield/kit/games.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* 2024 began then. An earlier date comes from a computer that has lost its time. */
static const int64_t earliest_unix_seconds = 1704067200;

struct hours {
    const struct pf_host *host;
    const struct pf_control *control;
    struct calendar calendar;
    bool pretends;
    int64_t start_unix_seconds;
    int64_t moment; /* at the last look, or NO_MOMENT */
    bool rests;
};

static bool add_closure(struct hours *self, const char *text, size_t bytes) {
    struct calendar *calendar = &self->calendar;
    char date[100];
    struct problem problem;
    if (calendar->closure_count == MOST_CLOSURES || bytes >= sizeof date) {
        pf_reject(self->host, "closed", "closed is too long; give up to %d dates, with commas",
                  MOST_CLOSURES);
        return false;
    }
    snprintf(date, sizeof date, "%.*s", (int)bytes, text);
    if (!read_closure(date, &calendar->closures[calendar->closure_count++], &problem)) {
        pf_reject(self->host, "closed", "closed, %s", problem.text);
        return false;
    }
    return true;
}

/* It is one text, as `open` is, so that quotes round all of it do no harm. */
static bool read_closures(struct hours *self) {
    const char *next = pf_option_text(self->host, "closed");
    bool valid = true;
    while (valid && next && *next) {
        next += strspn(next, ",; ");
        const size_t bytes = strcspn(next, ",;");
        valid = bytes == 0 || add_closure(self, next, bytes);
        next += bytes;
    }
    return valid;
}

static bool read_options(struct hours *self) {
    struct problem problem;
    bool valid = true;
    if (!read_week(pf_option_text(self->host, "open"), self->calendar.days, &problem)) {
        pf_reject(self->host, "open", "open, %s", problem.text);
        valid = false;
    }
    const char *start = pf_option_text(self->host, "start-time");
    self->pretends = start != NULL;
    if (start && !read_local_time(start, &self->start_unix_seconds, &problem)) {
        pf_reject(self->host, "start-time", "start-time, %s", problem.text);
        valid = false;
    }
    return read_closures(self) && valid;
}

/* Also if it seems no news: before an isolated restart, it may have asked for the opposite. */
static void set_resting(struct hours *self, bool rests) {
    self->rests = rests;
    self->control->rest(self->host, rests);
}

static bool has_no_date(const struct hours *self) {
    return !self->pretends && self->host->flags & PF_RUN_VIRTUAL_CLOCK;
}

static int64_t read_clock(const struct hours *self, int64_t now_ns) {
    /* Takes up a change of the system's time zone. */
    tzset();
    return self->pretends ? self->start_unix_seconds + now_ns / PF_SECOND : time(NULL);
}

static bool is_believable(const struct hours *self, int64_t unix_seconds) {
    return self->pretends || unix_seconds >= earliest_unix_seconds;
}

/* So that a start or a reload at night neither shows a game nor opens its cameras. */
static void rest_if_closed(struct hours *self) {
    const int64_t unix_seconds = read_clock(self, self->host->now(self->host));
    if (!has_no_date(self) && is_believable(self, unix_seconds)) {
        set_resting(self, !calendar_is_open(&self->calendar, moment_at(unix_seconds)));
    }
}

static void *create(const struct pf_host *host) {
    struct hours *self = calloc(1, sizeof *self);
    if (!self) {
        pf_reject_memory(host);
        return NULL;
    }
    self->host = host;
    self->control = pf_control_of(host);
    self->moment = NO_MOMENT;
    if (!read_options(self) || !self->control) {
        free(self);
        return NULL;
    }
    rest_if_closed(self);
    return self;
}

static void report(const struct hours *self) {
    const char *state = self->rests ? "closed, so the screen is black and silent" : "open";
    const int64_t change = calendar_next_change(&self->calendar, self->moment);
    if (change == NO_MOMENT) {
        pf_status(self->host, PF_HEALTH_OK, "%s; %s", state,
                  self->rests ? "the profile gives no day on which it opens" : "it never closes");
        return;
    }
    const time_t wall = (time_t)(change * 60);
    struct tm parts = {0};
    char weekday[16];
    char month[16];
    gmtime_r(&wall, &parts);
    strftime(weekday, sizeof weekday, "%A", &parts);
    strftime(month, sizeof month, "%B", &parts);
    pf_status(self->host, PF_HEALTH_OK, "%s; it %s on %s %d %s %d at %02d:%02d", state,
              self->rests ? "opens" : "closes", weekday, parts.tm_mday, month, parts.tm_year + 1900,
              parts.tm_hour, parts.tm_min);
}

static void look_at_clock(struct hours *self, int64_t unix_seconds) {
    if (!is_believable(self, unix_seconds)) {
        self->moment = NO_MOMENT;
        set_resting(self, false);
        pf_status(self->host, PF_HEALTH_WAITING,
                  "the computer does not know the date, so it stays open; set its clock");
        return;
    }
    const int64_t moment = moment_at(unix_seconds);
    if (moment != self->moment) {
        self->moment = moment;
        set_resting(self, !calendar_is_open(&self->calendar, moment));
        report(self);
    }
}

/* It reads the date each second and sets no long timer, so the clock may be set at any time. */
static int64_t update(void *instance, int64_t now_ns) {
    struct hours *self = instance;
    if (has_no_date(self)) {
        pf_status(self->host, PF_HEALTH_OK, "open, since --fast has no date; give start-time");
        return PF_NEVER;
    }
    look_at_clock(self, read_clock(self, now_ns));
    return (now_ns / PF_SECOND + 1) * PF_SECOND;
}

static const struct pf_option options[] = {
    {"open", PF_OPTION_TEXT, 0, "daily 0-24",
     .help = "The week's hours in local time, as in: mon-fri 10:00-17:00, sat sun 9-18:30."},
    {"closed", PF_OPTION_TEXT,
     .help = "Dates on which it does not open, as in: 1 jan, 24-26 dec, 2027-03-26."},
    {"start-time", PF_OPTION_TEXT,
     .help = "For tests: the local date and time at the run's start, as in 2027-03-26 09:59."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "hours",
    .version = PACKAGE_VERSION,
    .help = "Blanks the screen and mutes the sound outside the opening hours.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .create = create,
    .destroy = free,
    .update = update,
};
