/* Stands in for any plugin, and plays a script on its outputs. */
#include <math.h>
#include <stdlib.h>

#include "player.h"
#include "ports.h"

struct mock {
    const struct pf_host *host;
    const struct pf_blob *file;
    struct script script;
    struct playing playing;
    struct player player;
};

static void destroy(void *self) {
    struct mock *mock = self;
    script_finish(&mock->script);
    mock->host->free_blob(mock->host, mock->file);
    free(mock);
}

static void warn_of_no_lines(const struct mock *mock, const char *path) {
    const struct script *script = &mock->script;
    const char *names[SCRIPT_MOST_OTHERS];
    for (uint32_t i = 0; i < script->other_count; i++) {
        names[i] = script->others[i].name;
    }
    const struct pf_phrase others = pf_names_join(names, script->other_count);
    if (script->has_bulk_lines) {
        pf_log(mock->host, PF_LOG_WARNING,
               "%s has only bulk lines for '%s', and bulk ports stay silent; to fake video, set "
               "the camera's source",
               path, script->instance);
    } else {
        pf_log(mock->host, PF_LOG_WARNING, "%s has no line for '%s'%s%s, so it stays silent", path,
               script->instance, script->other_count > 0 ? ", only for " : "", others.text);
    }
}

static void warn_of_passed_lines(const struct mock *mock) {
    const struct script *script = &mock->script;
    const char *path = pf_option_text(mock->host, "script");
    if (script->cut_line > 0) {
        pf_log(mock->host, PF_LOG_WARNING, "%s:%u: the journal was cut off; it plays up to here",
               path, script->cut_line);
    }
    if (script->cue_count == 0) {
        warn_of_no_lines(mock, path);
        return;
    }
    for (uint32_t i = 0; i < script->other_count && !script->is_journal; i++) {
        const struct script_other *other = &script->others[i];
        if (pf_name_is_near(other->name, script->instance)) {
            pf_log(mock->host, PF_LOG_WARNING,
                   "%s:%u: lines for '%s' are passed over, since this instance is '%s'", path,
                   other->first_line, other->name, script->instance);
        }
    }
}

static bool read_script(struct mock *mock) {
    mock->file = pf_option_file(mock->host, "script");
    if (!mock->file) {
        return false;
    }
    struct pf_mistakes mistakes = {0};
    if (!script_read(&mock->script, mock->file->data, mock->file->bytes, &mistakes)) {
        pf_mistakes_reject(&mistakes, mock->host, "script");
        return false;
    }
    warn_of_passed_lines(mock);
    return true;
}

static bool read_windows(const struct pf_host *host, const char *option, struct windows *windows) {
    for (uint32_t i = 0; host->option(host, option, i); i++) {
        const char *text = host->option(host, option, i)->text;
        const char *remedy = windows_add(windows, text);
        if (remedy) {
            pf_reject(host, option, "%s cannot be '%s'; %s", option, text, remedy);
            return false;
        }
    }
    return true;
}

static int64_t option_ns(const struct pf_host *host, const char *option, int64_t unit_ns) {
    return llround(pf_option_number(host, option) * (double)unit_ns);
}

static bool read_period(struct mock *mock) {
    const struct pf_host *host = mock->host;
    const struct pf_value *loop = host->option(host, "loop", 0);
    const int64_t period_ns = option_ns(host, "loop-seconds", PF_SECOND);
    const int64_t length_ns = player_length_ns(&mock->script);
    if (loop->from_profile ? !loop->integer : period_ns == 0) {
        return true;
    }
    if (period_ns > 0 && period_ns < length_ns) {
        const struct pf_phrase length = pf_seconds_text(length_ns);
        pf_reject(host, "loop-seconds", "loop-seconds is shorter than the script; give %s or more",
                  length.text);
        return false;
    }
    mock->playing.period_ns = period_ns > 0 ? period_ns : player_natural_period_ns(&mock->script);
    return true;
}

static bool read_playing(struct mock *mock) {
    const struct pf_host *host = mock->host;
    struct playing *playing = &mock->playing;
    playing->seed = host->seed;
    playing->delay_ns = option_ns(host, "delay-ms", PF_MILLISECOND);
    playing->jitter_ns = option_ns(host, "jitter-ms", PF_MILLISECOND);
    playing->drop_share = pf_option_number(host, "drop");
    bool is_valid = read_period(mock);
    is_valid &= read_windows(host, "silent", &playing->silent);
    is_valid &= read_windows(host, "unplugged", &playing->unplugged);
    return is_valid;
}

static void *create(const struct pf_host *host) {
    struct mock *mock = calloc(1, sizeof *mock);
    if (!mock) {
        pf_reject_memory(host);
        return NULL;
    }
    mock->host = host;
    script_init(&mock->script, host->name);
    bool is_valid = ports_take_over(host, &mock->script) && read_script(mock);
    is_valid &= read_playing(mock);
    if (!is_valid) {
        destroy(mock);
        return NULL;
    }
    /* What is learnt from a script must not replace what was learnt from the real device. */
    host->identify(host, "mock");
    return mock;
}

static void send_cue(void *self, uint32_t port, uint32_t cue, int64_t time_ns) {
    struct mock *mock = self;
    const struct pf_host *host = mock->host;
    if (!host->listening(host, port)) {
        return;
    }
    const struct records none = {0};
    const struct records *records =
        cue == SCRIPT_NO_CUE ? &none : script_records(&mock->script, port, cue);
    if (records) {
        host->publish(host, port, time_ns, records->data, records->count, records->stride);
    } else {
        pf_status(host, PF_HEALTH_FAILED, "out of memory, so a line of the script was not played");
    }
}

static void plug(void *self, bool is_plugged) {
    const struct mock *mock = self;
    if (is_plugged) {
        pf_status(mock->host, PF_HEALTH_OK, "plugged in again");
    } else {
        pf_status(mock->host, PF_HEALTH_WAITING, "unplugged, as the option 'unplugged' asks");
    }
}

static bool start(void *self) {
    struct mock *mock = self;
    player_init(&mock->player, &mock->script, &mock->playing,
                (struct player_output){mock, send_cue, plug});
    const int64_t now_ns = mock->host->now(mock->host);
    if (now_ns > 0) {
        player_skip_to(&mock->player, now_ns);
    }
    return true;
}

static int64_t update(void *self, int64_t now_ns) {
    struct mock *mock = self;
    return player_advance(&mock->player, now_ns);
}

static const struct pf_option options[] = {
    {"script", PF_OPTION_PATH, PF_OPTION_REQUIRED,
     .help = "JSON Lines to play, as --tap or --record writes them."},
    {"replaces", PF_OPTION_TEXT,
     .help = "The plugin whose ports to take. By default the one that the section had before; "
             "with none, there is an output for each standard stream."},
    {"loop", PF_OPTION_BOOL, 0, "no", .help = "Play the script again and again."},
    {"loop-seconds", PF_OPTION_NUMBER, .minimum = 0.001, .maximum = SCRIPT_LATEST_SECONDS,
     .help = "Loop with this period. By default it is the last line's time, plus the step that "
             "led to it."},
    {"delay-ms", PF_OPTION_NUMBER, 0, "0", 0, 3600000, .help = "Send each message this much late."},
    {"jitter-ms", PF_OPTION_NUMBER, 0, "0", 0, 3600000,
     .help = "Add up to this much more at random, by the seed. A port keeps its order."},
    {"drop", PF_OPTION_NUMBER, 0, "0", 0, 1,
     .help = "The share of messages that are lost at random, by the seed."},
    {"silent", PF_OPTION_TEXT, PF_OPTION_LIST,
     .help = "Seconds of the run in which all messages are lost unannounced, as in 2-3.5, 10-."},
    {"unplugged", PF_OPTION_TEXT, PF_OPTION_LIST,
     .help = "Seconds of the run in which states are empty and the status is waiting, as in "
             "2-3.5, 10-. The current state returns afterward."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "mock",
    .version = PACKAGE_VERSION,
    .help = "Takes over another plugin's ports, and plays a script on them.",
    .kind = PF_SENSOR,
    .flags = PF_PLUGIN_ADDS_PORTS,
    .options = PF_ARRAY(options),
    .create = create,
    .destroy = destroy,
    .start = start,
    .update = update,
};
