/*
 * A sensor that does what a test asks of it, to try the runtime: it sends numbered records of a
 * type of its own, and can be slow, fail, hang, save state or send what is impossible.
 */
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <playfield/control.h>
#include <playfield/kit/host.h>

#include "tests/plugins/reading.h"

enum fault { NO_FAULT, NO_START, FAILS, HANGS, SENDS_NAN, OVERFILLS, SHORT_STRIDE, FLOODS, LOCALE };
enum { FAULT_AT = 3, FLOOD = 1000 };

struct probe {
    const struct pf_host *host;
    enum fault fault;
    int64_t period_ns;
    int64_t sent;
    int timer;
};

static void log_options(const struct pf_host *host) {
    static const char *const names[] = {"note", "number", "flag", "file", "files", "shape"};
    for (size_t name = 0; name < PF_COUNT(names); name++) {
        for (uint32_t i = 0; host->option(host, names[name], i); i++) {
            const struct pf_value *value = host->option(host, names[name], i);
            const bool is_numeric = value->number != 0;
            pf_log(host, PF_LOG_INFO, "%s <%s> %g %g", names[name], is_numeric ? "" : value->text,
                   value->number, value->height);
        }
    }
}

static void count_starts(const struct pf_host *host) {
    const struct pf_blob *blob = host->load(host, "starts");
    uint32_t starts = 0;
    if (blob && blob->bytes == sizeof starts) {
        memcpy(&starts, blob->data, sizeof starts);
    }
    host->free_blob(host, blob);
    starts++;
    host->save(host, "starts", 1, &starts, sizeof starts);
    host->figure(host, "starts", starts);
}

static void *create(const struct pf_host *host) {
    log_options(host);
    if (pf_option_text(host, "refuse")) {
        pf_reject(host, "refuse", "%s", pf_option_text(host, "refuse"));
        return NULL;
    }
    if (pf_option_text(host, "device")) {
        host->identify(host, pf_option_text(host, "device"));
    }
    struct probe *probe = calloc(1, sizeof *probe);
    if (probe) {
        probe->host = host;
        probe->fault = (enum fault)pf_option_int(host, "fault");
        probe->period_ns = pf_option_int(host, "period-ms") * PF_MILLISECOND;
        probe->timer = -1;
    }
    return probe;
}

static bool start(void *self) {
    struct probe *probe = self;
    const struct pf_host *host = probe->host;
    if (probe->fault == NO_START) {
        pf_status(host, PF_HEALTH_FAILED, "there is no such device");
        return false;
    }
    if (probe->fault == LOCALE && !setlocale(LC_ALL, "")) {
        pf_status(host, PF_HEALTH_FAILED, "the test's locale is missing");
    }
    if (pf_option_bool(host, "by-descriptor")) {
        const struct timespec period = {.tv_nsec = probe->period_ns};
        probe->timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
        timerfd_settime(probe->timer, 0, &(struct itimerspec){period, period}, NULL);
        host->watch(host, probe->timer);
    }
    count_starts(host);
    return true;
}

static void stop(void *self) {
    const struct probe *probe = self;
    if (probe->timer >= 0) {
        probe->host->unwatch(probe->host, probe->timer);
        close(probe->timer);
    }
    pf_log(probe->host, PF_LOG_INFO, "stopped");
}

/* Passes on what another probe sent, with its time. */
static void receive(void *self, const struct pf_message *message) {
    const struct probe *probe = self;
    probe->host->publish(probe->host, 0, message->time_ns, message->data, message->count,
                         message->stride);
}

static void send_reading(struct probe *probe) {
    const struct pf_host *host = probe->host;
    const enum fault fault = probe->sent == FAULT_AT ? probe->fault : NO_FAULT;
    const struct reading reading = {
        .number = probe->sent++,
        .label = "a \"b\"\n\u00e9",
        .values_count = fault == OVERFILLS ? 5 : 2,
        .values = {0.1F, fault == SENDS_NAN ? NAN : 1.0F / 3, 7},
    };
    for (int i = 0; i < (fault == FLOODS ? FLOOD : 1); i++) {
        host->publish(host, 0, PF_NOW, &reading, 1, fault == SHORT_STRIDE ? 4 : sizeof reading);
    }
    if (pf_option_int(host, "rest-until") > 0) {
        const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
        control->rest(host, probe->sent < pf_option_int(host, "rest-until"));
    }
    if (fault == FAILS) {
        pf_status(host, PF_HEALTH_FAILED, "the cable was pulled");
        probe->period_ns = 0;
    }
    if (fault == HANGS) {
        pf_log(host, PF_LOG_INFO, "hanging");
        for (;;) {
            pause();
        }
    }
}

static int64_t update(void *self, int64_t now_ns) {
    struct probe *probe = self;
    if (probe->timer >= 0) {
        uint64_t expiries = 0;
        if (read(probe->timer, &expiries, sizeof expiries) > 0) {
            send_reading(probe);
        }
        return PF_NEVER;
    }
    if (probe->period_ns > 0 && now_ns >= probe->sent * probe->period_ns) {
        send_reading(probe);
    }
    const int64_t count = pf_option_int(probe->host, "count");
    const bool has_more = probe->period_ns > 0 && (count == 0 || probe->sent < count);
    return has_more ? probe->sent * probe->period_ns : PF_NEVER;
}

static const struct pf_option options[] = {
    {"period-ms", PF_OPTION_INT, 0, "100", 0, 999, .help = "0 sends nothing of its own."},
    {"count", PF_OPTION_INT, 0, "0", .help = "How many to send; 0 is no end."},
    {"rest-until", PF_OPTION_INT, 0, "0", .help = "Ask for a rest until so many are sent."},
    {"by-descriptor", PF_OPTION_BOOL, 0, "no", .help = "Be woken by a file descriptor."},
    {"fault", PF_OPTION_CHOICE, 0, "none",
     .choices = "none|no-start|fails|hangs|nan|overfills|short-stride|floods|locale"},
    {"refuse", PF_OPTION_TEXT, .help = "Reject the profile with this text."},
    {"device", PF_OPTION_TEXT, .help = "The name to identify by."},
    {"note", PF_OPTION_TEXT, .help = "This and those below are only logged."},
    {"number", PF_OPTION_NUMBER, .minimum = -10, .maximum = 10000},
    {"flag", PF_OPTION_BOOL},
    {"file", PF_OPTION_PATH},
    {"files", PF_OPTION_PATH, PF_OPTION_LIST},
    {"shape", PF_OPTION_SIZE},
};
static const struct pf_port inputs[] = {{.type = &readings_stream, .flags = PF_PORT_OPTIONAL}};
static const struct pf_port outputs[] = {{.type = &readings_stream}};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "probe",
    .help = "Tries the runtime.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = free,
    .start = start,
    .stop = stop,
    .receive = receive,
    .update = update,
};
