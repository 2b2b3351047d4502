#include "buzzer.h"
#include "link.h"
#include "pair.h"
#include "ports.h"

#include <playfield/kit/host.h>
#include <playfield/streams.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GRIPS_OUTPUT = 0 };
enum { SENSORS_FLEX = 0, REVERSED_LEFT = 1, REVERSED_RIGHT = 2 }; /* as the choices are ordered */

/* A smaller change is mostly noise, and would fill journals. */
static const float FLEX_STEP = 0.03F;
/* After a longer absence the gloves may be on other hands. */
static const int64_t FORGET_NS = 10 * PF_SECOND;

struct gloves {
    const struct pf_host *host;
    struct link link;
    struct pair pair;
    struct buzzer buzzer;
    struct pf_grip published[GLOVE_HANDS];
    int64_t now_ns;
    int64_t lost_ns;
    int64_t figures_due_ns;
    char status[PAIR_STATUS_BYTES]; /* as last told, or empty while the link tells its own */
    uint32_t published_count;
    bool has_published;
};

static bool is_news(const struct pf_grip *grip, const struct pf_grip *old) {
    return grip->hand != old->hand || grip->closed != old->closed ||
           fabsf(grip->flex - old->flex) >= FLEX_STEP;
}

/* A dead glove has no record, so that a game can tell it from an open one. */
static void publish_changes(struct gloves *gloves) {
    struct pf_grip grips[GLOVE_HANDS] = {0};
    uint32_t count = 0;
    bool has_changed = !gloves->has_published;
    for (uint32_t hand = 0; hand < GLOVE_HANDS; hand++) {
        const struct hand_grip grip = pair_grip(&gloves->pair, hand);
        if (grip.is_known) {
            grips[count] =
                (struct pf_grip){.hand = hand, .closed = grip.is_closed, .flex = grip.flex};
            has_changed = has_changed || is_news(&grips[count], &gloves->published[count]);
            count++;
        }
    }
    if (has_changed || count != gloves->published_count) {
        gloves->host->publish(gloves->host, GRIPS_OUTPUT, PF_NOW, grips, count, sizeof *grips);
        memcpy(gloves->published, grips, sizeof grips);
        gloves->published_count = count;
        gloves->has_published = true;
    }
}

static void publish_nothing(const struct gloves *gloves) {
    gloves->host->publish(gloves->host, GRIPS_OUTPUT, PF_NOW, NULL, 0, sizeof(struct pf_grip));
}

static void tell_status(struct gloves *gloves) {
    char text[PAIR_STATUS_BYTES];
    const bool works = pair_describe(&gloves->pair, text, sizeof text);
    if (strcmp(text, gloves->status) != 0) {
        memcpy(gloves->status, text, strlen(text) + 1);
        gloves->host->status(gloves->host, works ? PF_HEALTH_OK : PF_HEALTH_WAITING, text);
    }
}

static void tell_figures(struct gloves *gloves) {
    const struct pf_host *host = gloves->host;
    host->figure(host, "reports", (double)gloves->link.reports);
    host->figure(host, "damaged", (double)gloves->link.damaged);
    host->figure(host, "missed", (double)gloves->link.missed);
    host->figure(host, "connections", (double)gloves->link.connections);
    gloves->figures_due_ns = gloves->now_ns + PF_SECOND;
}

static void on_report(void *data, const struct report *report) {
    struct gloves *gloves = data;
    if (!gloves->has_published && gloves->now_ns - gloves->lost_ns > FORGET_NS) {
        pair_init(&gloves->pair, gloves->pair.setup);
    }
    pair_read(&gloves->pair, report);
    publish_changes(gloves);
    tell_status(gloves);
}

static void on_lost(void *data) {
    struct gloves *gloves = data;
    gloves->lost_ns = gloves->now_ns;
    gloves->has_published = false;
    gloves->status[0] = '\0';
    pair_interrupt(&gloves->pair);
    publish_nothing(gloves);
}

static void *create(const struct pf_host *host) {
    const char *device = pf_option_text(host, "device");
    if (!device || !*device) {
        pf_reject(host, "device", "device is empty; give the board's name in /dev/serial/by-id");
        return NULL;
    }
    struct gloves *gloves = calloc(1, sizeof *gloves);
    if (!gloves) {
        pf_reject_memory(host);
        return NULL;
    }
    gloves->host = host;
    const int64_t reversed = pf_option_int(host, "reversed");
    const struct pair_setup setup = {
        .has_flex_sensors = pf_option_int(host, "sensors") == SENSORS_FLEX,
        .is_reversed = {reversed & REVERSED_LEFT, reversed & REVERSED_RIGHT},
    };
    pair_init(&gloves->pair, setup);
    const int64_t stall_ns = (int64_t)(pf_option_number(host, "stall-seconds") * PF_SECOND);
    link_init(&gloves->link, host, device, stall_ns,
              (struct link_listener){.data = gloves, .report = on_report, .lost = on_lost});
    return gloves;
}

static bool start(void *self) {
    publish_nothing(self);
    return true;
}

static void stop(void *self) {
    struct gloves *gloves = self;
    uint8_t frame[FRAME_MOST_BYTES];
    link_send(&gloves->link, frame, buzzer_stop(&gloves->buzzer, frame));
    link_finish(&gloves->link);
    tell_figures(gloves);
}

static void receive(void *self, const struct pf_message *message) {
    struct gloves *gloves = self;
    const int64_t now_ns = gloves->host->now(gloves->host);
    for (uint32_t index = 0; index < message->count; index++) {
        const struct pf_haptic *haptic = pf_record(message, index);
        buzzer_run(&gloves->buzzer, haptic->target, haptic->motors, haptic->seconds, now_ns);
    }
}

static int64_t update(void *self, int64_t now_ns) {
    struct gloves *gloves = self;
    const struct pf_host *host = gloves->host;
    struct link *link = &gloves->link;
    if (host->flags & PF_RUN_VIRTUAL_CLOCK) {
        return PF_NEVER;
    }
    gloves->now_ns = now_ns;
    const int64_t link_ns = link_update(link, now_ns);
    if (now_ns >= gloves->figures_due_ns) {
        tell_figures(gloves);
    }
    if (!link->is_live) {
        return link_ns;
    }
    uint8_t frame[FRAME_MOST_BYTES];
    link_send(link, frame, buzzer_command(&gloves->buzzer, now_ns, frame));
    const int64_t buzzer_ns = buzzer_next_ns(&gloves->buzzer);
    return buzzer_ns < link_ns ? buzzer_ns : link_ns;
}

static const struct pf_option options[] = {
    {.name = "device",
     .type = PF_OPTION_PATH,
     .flags = PF_OPTION_REQUIRED,
     .help = "The board's serial port. Its name in /dev/serial/by-id survives replugging."},
    {.name = "sensors",
     .type = PF_OPTION_CHOICE,
     .fallback = "flex",
     .choices = "flex|contacts",
     .help = "What the gloves have. A closed contact is a grip with either."},
    {.name = "reversed",
     .type = PF_OPTION_CHOICE,
     .fallback = "none",
     .choices = "none|left|right|both",
     .help = "The flex sensors whose reading rises as the hand closes."},
    {.name = "stall-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "0.5",
     .minimum = 0.05,
     .maximum = 600,
     .help = "After this long with no report, nothing is held and the port is opened again."},
};

static const struct pf_port inputs[] = {
    {.type = &pf_haptics_stream,
     .help = "For the hand `target`: the motors up, right, down and left.",
     .flags = PF_PORT_OPTIONAL},
};

static const struct pf_port outputs[] = {
    {.type = &pf_grips_stream,
     .help = "Both hands on each change, but for a dead one; none while the board is away."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "gloves",
    .version = PACKAGE_VERSION,
    .help = "Reads the grips of two gloves from their FPGA board, and makes them buzz.",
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
    .list_devices = ports_list,
};
