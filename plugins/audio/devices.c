#include "devices.h"

#include "feed.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* With no card, ALSA would only print errors of its own at each attempt. */
static bool connect_alsa(struct SoundIo *soundio) {
    return access("/dev/snd", F_OK) == 0 && !soundio_connect_backend(soundio, SoundIoBackendAlsa);
}

/* Never soundio_connect: it falls back on a dummy device, and would stay with that. */
const char *devices_connect(struct SoundIo *soundio, enum backend backend) {
    if (backend == BACKEND_JACK) {
        const bool is_connected = !soundio_connect_backend(soundio, SoundIoBackendJack);
        return is_connected ? NULL : "there is no JACK server; start it";
    }
    if (backend == BACKEND_ALSA) {
        return connect_alsa(soundio) ? NULL : "there is no sound card; plug in the speakers";
    }
    if (!soundio_connect_backend(soundio, SoundIoBackendPulseAudio)) {
        return NULL;
    }
    if (backend == BACKEND_PULSEAUDIO || getenv("PULSE_SERVER")) {
        return "there is no sound server; start PulseAudio or PipeWire";
    }
    return connect_alsa(soundio) ? NULL
                                 : "there is no sound server or sound card; plug in the speakers";
}

static int find_index(struct SoundIo *soundio, const char *name) {
    int found = -1;
    int partial_matches = 0;
    for (int i = 0; i < soundio_output_device_count(soundio); i++) {
        struct SoundIoDevice *device = soundio_get_output_device(soundio, i);
        const bool is_exact = strcmp(device->id, name) == 0 || strcmp(device->name, name) == 0;
        const bool is_partial =
            !device->is_raw && (strcasestr(device->id, name) || strcasestr(device->name, name));
        soundio_device_unref(device);
        if (is_exact) {
            return i;
        }
        if (is_partial) {
            found = i;
            partial_matches++;
        }
    }
    return partial_matches == 1 ? found : -1;
}

struct SoundIoDevice *devices_find(struct SoundIo *soundio, const char *name) {
    const int index =
        *name ? find_index(soundio, name) : soundio_default_output_device_index(soundio);
    return index >= 0 ? soundio_get_output_device(soundio, index) : NULL;
}

void devices_explain_missing(struct SoundIo *soundio, const char *name, char *text, size_t size) {
    const int count = soundio_output_device_count(soundio);
    if (count <= 0) {
        snprintf(text, size, "there is no sound output; plug in the speakers");
        return;
    }
    snprintf(text, size, "no single sound output is named '%s'; plug it in, or set `device` to",
             name);
    for (int i = 0; i < count; i++) {
        struct SoundIoDevice *device = soundio_get_output_device(soundio, i);
        const size_t used = strlen(text);
        snprintf(text + used, size - used, "%s '%s'", i > 0 ? " or" : "", device->id);
        soundio_device_unref(device);
    }
}

static void list_outputs(struct SoundIo *soundio, struct pf_device entry, pf_device_found *found,
                         void *context) {
    soundio_flush_events(soundio);
    for (int i = 0; i < soundio_output_device_count(soundio); i++) {
        struct SoundIoDevice *device = soundio_get_output_device(soundio, i);
        entry.name = device->id;
        entry.label = device->name;
        entry.problem = device->probe_error
                            ? "it does not open; close what else uses it, and check "
                              "that this user is in the group audio"
                            : NULL;
        /* A raw device is named by its card's number, which may change at each start. */
        if (!device->is_raw) {
            found(context, &entry);
        }
        soundio_device_unref(device);
    }
}

/* Without a function for this, libsoundio aborts. */
static void on_disconnect(struct SoundIo *soundio, int error) {
    (void)soundio;
    (void)error;
}

void devices_list(pf_device_found *found, void *context) {
    struct SoundIo *soundio = soundio_create();
    if (!soundio) {
        return;
    }
    soundio->app_name = "Playfield";
    soundio->on_backend_disconnect = on_disconnect;
    const struct pf_device entry = {
        .size = sizeof entry,
        .kind = "sound output",
        .name = "",
        .option = "device",
        .problem = devices_connect(soundio, BACKEND_AUTO),
    };
    if (entry.problem) {
        found(context, &entry);
    } else {
        list_outputs(soundio, entry, found, context);
    }
    soundio_destroy(soundio);
}

bool devices_choose_format(struct SoundIoOutStream *stream) {
    struct SoundIoDevice *device = stream->device;
    if (device->probe_error || device->layout_count < 1) {
        return false;
    }
    const struct SoundIoChannelLayout *stereo = soundio_channel_layout_get_default(2);
    stream->layout = soundio_device_supports_layout(device, stereo) ? *stereo : device->layouts[0];
    stream->sample_rate = soundio_device_nearest_sample_rate(device, PF_MIXER_RATE);
    if (stream->sample_rate < PF_MIXER_LEAST_RATE || stream->sample_rate > PF_MIXER_MOST_RATE) {
        return false;
    }
    for (size_t i = 0; i < FEED_FORMAT_COUNT; i++) {
        if (soundio_device_supports_format(device, feed_formats[i])) {
            stream->format = feed_formats[i];
            return true;
        }
    }
    return false;
}
