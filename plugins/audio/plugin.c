#include "devices.h"
#include "speakers.h"
#include "tape.h"

#include <playfield/kit/files.h>
#include <playfield/kit/host.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int64_t LOOK_NS = 100 * PF_MILLISECOND;

struct audio {
    const struct pf_host *host;
    struct speakers *speakers; /* either may be NULL */
    struct tape *tape;
    int64_t next_look_ns;
};

static bool check_file(const struct pf_host *host) {
    const char *path = pf_option_text(host, "file");
    const char *cause = path ? pf_why_unwritable(path) : NULL;
    if (cause) {
        pf_reject(host, "file",
                  "cannot write %s: %s; name a file in a folder that you may write to", path,
                  cause);
        return false;
    }
    if (path && pf_ends_like_another_format(path, ".wav")) {
        pf_reject(host, "file",
                  "cannot write %s: sound is written only as WAV; end the name with .wav", path);
        return false;
    }
    return true;
}

static void *create(const struct pf_host *host) {
    const char *device = pf_option_text(host, "device");
    const bool device_fits = !device || strlen(device) < DEVICE_NAME_BYTES;
    if (!device_fits) {
        pf_reject(host, "device", "the name passes the limit of %d bytes; a part of it is enough",
                  DEVICE_NAME_BYTES - 1);
    }
    if (!check_file(host) || !device_fits) {
        return NULL;
    }
    struct audio *audio = calloc(1, sizeof *audio);
    if (!audio) {
        pf_reject_memory(host);
        return NULL;
    }
    audio->host = host;
    return audio;
}

static struct pf_mixer *make_mixer(const struct pf_host *host) {
    return pf_mixer_create(host, pf_option_number(host, "volume"),
                           pf_option_number(host, "volume-cap"));
}

static struct speakers *open_speakers(const struct pf_host *host) {
    const char *device = pf_option_text(host, "device");
    struct wish wish = {
        .backend = (enum backend)pf_option_int(host, "backend"),
        .latency_seconds = pf_option_number(host, "latency-ms") / 1000,
    };
    snprintf(wish.device, sizeof wish.device, "%s", device ? device : "");
    return speakers_open(host, make_mixer(host), &wish);
}

static void stop(void *self) {
    struct audio *audio = self;
    tape_close(audio->tape);
    speakers_close(audio->speakers);
    *audio = (struct audio){.host = audio->host};
}

static bool start(void *self) {
    struct audio *audio = self;
    const struct pf_host *host = audio->host;
    const char *path = pf_option_text(host, "file");
    if (path) {
        audio->tape =
            tape_open(host, make_mixer(host), path, pf_option_number(host, "file-minutes"));
        if (!audio->tape) {
            return false;
        }
    }
    /* No device can follow the virtual clock. */
    if (!(host->flags & (PF_RUN_HEADLESS | PF_RUN_VIRTUAL_CLOCK))) {
        audio->speakers = open_speakers(host);
        if (!audio->speakers) {
            stop(audio);
            return false;
        }
    }
    return true;
}

static void receive(void *self, const struct pf_message *message) {
    struct audio *audio = self;
    if (audio->speakers) {
        speakers_receive(audio->speakers, message);
    }
    if (audio->tape) {
        tape_receive(audio->tape, message);
    }
}

static int64_t update(void *self, int64_t now_ns) {
    struct audio *audio = self;
    if (!audio->tape && !audio->speakers) {
        return PF_NEVER;
    }
    if (now_ns >= audio->next_look_ns) {
        audio->next_look_ns = now_ns + LOOK_NS;
        if (audio->tape) {
            tape_update(audio->tape, now_ns);
        }
        if (audio->speakers) {
            speakers_update(audio->speakers, !audio->tape || !tape_has_failed(audio->tape));
        }
    }
    return audio->next_look_ns;
}

static const struct pf_option options[] = {
    {"device", PF_OPTION_TEXT,
     .help = "The output's name, or a part that only it has. Without it, the system's default."},
    {"backend", PF_OPTION_CHOICE, 0, "auto", .choices = "auto|pulseaudio|alsa|jack",
     .help = "auto takes PulseAudio or PipeWire, and ALSA if neither runs."},
    {"volume", PF_OPTION_NUMBER, 0, "1", 0, 4, .help = "Scales the mix, before the limiter."},
    {"volume-cap", PF_OPTION_NUMBER, 0, "0.8", 0, 1,
     .help = "The share of full scale that nothing passes, whatever a game plays."},
    {"latency-ms", PF_OPTION_NUMBER, 0, "20", 5, 500,
     .help = "The sound that is kept ready for the device. Raise it if the sound crackles."},
    {"file", PF_OPTION_PATH, .help = "A WAV file to write the mix to. It replaces an older one."},
    {"file-minutes", PF_OPTION_NUMBER, 0, "180", 0.01, 180,
     .help = "After this long, the mix goes on in another file: NAME-2.wav, and so on."},
};

static const struct pf_port inputs[] = {
    {.type = &pf_sound_stream,
     .flags = PF_PORT_OPTIONAL | PF_PORT_HEARS_END,
     .help = "What to play. Several sources are mixed."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "audio",
    .version = PACKAGE_VERSION,
    .help = "Mixes sound, and plays it on speakers or writes it to a WAV file.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = free,
    .start = start,
    .stop = stop,
    .receive = receive,
    .update = update,
    .list_devices = devices_list,
};
