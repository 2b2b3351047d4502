#include "samples.h"

#include <playfield/kit/host.h>
#include <playfield/kit/maths.h>

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

enum {
    EVERY_ID = 0,
    MOST_VALUES = 64 << 20,
    LEAST_RATE = 1000,
    MOST_RATE = 384000,
    DECODED_AT_ONCE = 16384, /* frames, between looks at whether the run is ending */
};

static const char *const TOO_LONG =
    "it passes the limit of 256 MiB for all samples, once decoded; shorten it, or make it mono";

struct memory_file {
    const char *bytes;
    sf_count_t size;
    sf_count_t at;
};

static sf_count_t file_size(void *user) {
    return ((const struct memory_file *)user)->size;
}

static sf_count_t file_tell(void *user) {
    return ((const struct memory_file *)user)->at;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *user) {
    struct memory_file *file = user;
    const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file->at : file->size;
    if (offset < -from || offset > INT64_MAX - from) {
        return -1;
    }
    file->at = from + offset;
    return file->at;
}

static sf_count_t file_read(void *to, sf_count_t count, void *user) {
    struct memory_file *file = user;
    const sf_count_t left = file->size - file->at;
    const sf_count_t taken = count < left ? count : left;
    if (taken <= 0) {
        return 0;
    }
    memcpy(to, file->bytes + file->at, (size_t)taken);
    file->at += taken;
    return taken;
}

static struct sample *allocate(const struct bank *bank, uint32_t channels, uint32_t rate,
                               int64_t frames, const char **problem) {
    if (channels < 1 || channels > 2) {
        *problem = "it is neither mono nor stereo; mix it down";
    } else if (rate < LEAST_RATE || rate > MOST_RATE) {
        *problem = "its rate is not between 1 and 384 kHz; resample it";
    } else if (frames < 1) {
        *problem = "it is empty";
    } else if ((uint64_t)frames > (MOST_VALUES - bank->values) / channels) {
        *problem = frames == SF_COUNT_MAX ? "it is cut off; export it again" : TOO_LONG;
    } else {
        struct sample *sample =
            calloc(1, sizeof *sample + sizeof(float) * channels * (size_t)frames);
        if (sample) {
            sample->channels = channels;
            sample->rate = rate;
            sample->frames = (uint32_t)frames;
            return sample;
        }
        *problem = "there is not enough memory; close other programs";
    }
    return NULL;
}

static uint32_t read_frames(SNDFILE *file, struct sample *sample, const struct pf_host *host) {
    uint32_t done = 0;
    sf_count_t got = 1;
    while (done < sample->frames && got > 0 && (done == 0 || !host->stopping(host))) {
        const uint32_t left = sample->frames - done;
        got = sf_readf_float(file, sample->values + (size_t)done * sample->channels,
                             left < DECODED_AT_ONCE ? left : DECODED_AT_ONCE);
        done += got > 0 ? (uint32_t)got : 0;
    }
    return done;
}

static struct sample *decode(const struct bank *bank, const struct pf_host *host,
                             struct memory_file memory, const char **problem) {
    SF_VIRTUAL_IO calls = {file_size, file_seek, file_read, NULL, file_tell};
    SF_INFO info = {0};
    SNDFILE *file = sf_open_virtual(&calls, SFM_READ, &info, &memory);
    if (!file) {
        *problem = "it is damaged, or is not WAV, AIFF, FLAC, Ogg or MP3; export it again";
        return NULL;
    }
    struct sample *sample =
        allocate(bank, (uint32_t)info.channels, (uint32_t)info.samplerate, info.frames, problem);
    if (sample) {
        sample->frames = read_frames(file, sample, host);
        /* An MP3's length may be only a guess. */
        const bool is_cut_off = sample->frames < info.frames && !host->stopping(host) &&
                                (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG;
        if (sample->frames == 0 || is_cut_off) {
            *problem = "it is damaged or cut off; export it again";
            free(sample);
            sample = NULL;
        }
    }
    sf_close(file);
    return sample;
}

static struct sample *load(const struct bank *bank, const struct pf_host *host,
                           const struct pf_sample *header, const char *data, const char **problem) {
    if (header->encoding == PF_SAMPLE_FILE) {
        return decode(bank, host, (struct memory_file){data, header->data_bytes, 0}, problem);
    }
    if (header->encoding != PF_SAMPLE_FLOATS) {
        *problem = "its encoding is unknown; update Playfield";
        return NULL;
    }
    const size_t frame_bytes = sizeof(float) * (header->channels ? header->channels : 1);
    struct sample *sample = allocate(bank, header->channels, header->rate,
                                     (int64_t)(header->data_bytes / frame_bytes), problem);
    if (sample) {
        memcpy(sample->values, data, sample->frames * frame_bytes);
    }
    return sample;
}

static size_t value_count(const struct sample *sample) {
    return (size_t)sample->frames * sample->channels;
}

void bank_collect(struct bank *bank) {
    if (!bank->has_retired) {
        return;
    }
    bank->has_retired = false;
    for (struct sample **link = &bank->samples; *link;) {
        struct sample *sample = *link;
        if (sample->id == 0 && atomic_load(&sample->users) == 0) {
            *link = sample->next;
            bank->values -= value_count(sample);
            free(sample);
        } else {
            bank->has_retired |= sample->id == 0;
            link = &sample->next;
        }
    }
}

static void retire(struct bank *bank, uint32_t source, uint32_t id) {
    for (struct sample *sample = bank->samples; sample; sample = sample->next) {
        if (sample->source == source && (id == EVERY_ID || sample->id == id)) {
            sample->id = 0;
            bank->has_retired = true;
        }
    }
    bank_collect(bank);
}

void bank_forget(struct bank *bank, uint32_t source) {
    retire(bank, source, EVERY_ID);
}

void bank_add(struct bank *bank, const struct pf_host *host, const struct pf_message *message) {
    retire(bank, message->source, message->key);
    struct pf_sample header = {0};
    if (message->bytes >= sizeof header) {
        memcpy(&header, message->data, sizeof header);
    }
    const char *problem = "its message is damaged; tell the plugin's author";
    struct sample *sample = NULL;
    if (header.size >= sizeof header &&
        (uint64_t)header.data_offset + header.data_bytes <= message->bytes) {
        const char *data = (const char *)message->data + header.data_offset;
        sample = load(bank, host, &header, data, &problem);
    }
    if (!sample) {
        pf_log(host, PF_LOG_WARNING, "the sample '%.*s' from %s stays silent: %s",
               (int)sizeof header.name, header.name, message->source_name, problem);
        return;
    }
    for (size_t i = 0; i < value_count(sample); i++) {
        const float value = sample->values[i];
        sample->values[i] = isfinite(value) ? (float)pf_clamp(value, -4, 4) : 0;
    }
    sample->source = message->source;
    sample->id = message->key;
    sample->next = bank->samples;
    bank->samples = sample;
    bank->values += value_count(sample);
}

struct sample *bank_take(struct bank *bank, uint32_t source, uint32_t id) {
    for (struct sample *sample = bank->samples; sample; sample = sample->next) {
        if (sample->source == source && sample->id == id) {
            atomic_fetch_add(&sample->users, 1);
            return sample;
        }
    }
    return NULL;
}

void bank_finish(struct bank *bank) {
    while (bank->samples) {
        struct sample *sample = bank->samples;
        bank->samples = sample->next;
        free(sample);
    }
}
