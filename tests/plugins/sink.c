/* An output for the main thread. It adds an input of any type, and may be slow to read it. */
#include <stdlib.h>
#include <unistd.h>

#include <playfield/control.h>
#include <playfield/kit/host.h>

struct sink {
    const struct pf_host *host;
    uint32_t received;
    uint32_t ends;
};

static void *create(const struct pf_host *host) {
    const struct pf_port port = {
        .name = pf_option_text(host, "input-name"),
        .flags = pf_option_bool(host, "shows-game") ? PF_PORT_HEARS_END | PF_PORT_FOLLOWS_GAME : 0,
    };
    const char *fuse = pf_option_text(host, "fuse");
    if (fuse && unlink(fuse) == 0) {
        _exit(1);
    }
    struct sink *sink = host->add_input(host, &port, sizeof port) < 0 ? NULL : malloc(sizeof *sink);
    if (sink) {
        *sink = (struct sink){.host = host};
    }
    return sink;
}

static void receive(void *self, const struct pf_message *message) {
    struct sink *sink = self;
    const struct pf_host *host = sink->host;
    usleep((useconds_t)pf_option_int(host, "delay-ms") * 1000);
    host->figure(host, "received", ++sink->received);
    sink->ends += message->type->flags & PF_STREAM_BULK && message->bytes == 0;
    host->figure(host, "ends", sink->ends);
    host->figure(host, "on_main_thread", gettid() == getpid());
    if (sink->received == pf_option_int(host, "quit-after")) {
        pf_quit(host);
    }
    const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
    control->rest(host, sink->received >= pf_option_int(host, "rest-from") &&
                            sink->received < pf_option_int(host, "rest-until"));
}

static const struct pf_option options[] = {
    {"input-name", PF_OPTION_TEXT, 0, "anything", .help = "The name of the input that it adds."},
    {"delay-ms", PF_OPTION_INT, 0, "0", 0, 999, .help = "How long each message takes."},
    {"quit-after", PF_OPTION_INT, 0, "0", .help = "End the run at this message."},
    {"fuse", PF_OPTION_PATH, .help = "If this file is there, delete it and die in create."},
    {"rest-from", PF_OPTION_INT, 0, "0", .help = "Ask for a rest from this message on."},
    {"rest-until", PF_OPTION_INT, 0, "0", .help = "And until this one."},
    {"shows-game", PF_OPTION_BOOL, 0, "no", .help = "Read as a renderer does."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "sink",
    .help = "Reads anything.",
    .kind = PF_OUTPUT,
    .flags = PF_PLUGIN_MAIN_THREAD | PF_PLUGIN_ADDS_PORTS,
    .options = PF_ARRAY(options),
    .create = create,
    .destroy = free,
    .receive = receive,
};
