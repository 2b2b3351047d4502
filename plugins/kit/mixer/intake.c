#include "intake.h"

#include <playfield/kit/host.h>
#include <playfield/kit/maths.h>

#include <math.h>
#include <string.h>

enum warning { WARN_DAMAGED, WARN_SOURCES, WARN_CROWDED, WARN_VOICE, WARN_SAMPLE };

static const char *const WARNINGS[] = {
    [WARN_DAMAGED] = "damaged messages",
    [WARN_SOURCES] = "all sound, since it comes by a wire past the 64th,",
    [WARN_CROWDED] = "voices past the limit of 64 notes and 32 loops a message",
    [WARN_VOICE] = "voices with a NaN, an infinity, or an unknown wave or filter",
    [WARN_SAMPLE] = "voices whose sample is missing",
};

#define AT(member) offsetof(struct pf_voice, member)

static const struct {
    size_t offset;
    double least;
    double most;
} RANGES[] = {
    {AT(gain), 0, 4},
    {AT(pan), -1, 1},
    {AT(hertz), 0, 20000},
    {AT(speed), 0, 16},
    {AT(delay_seconds), 0, 10},
    {AT(seconds), 0, 3600},
    {AT(offset_seconds), 0, 1e9},
    {AT(attack_seconds), 0.001, 60},
    {AT(decay_seconds), 0, 60},
    {AT(sustain), 0, 1},
    {AT(release_seconds), 0.01, 60},
    {AT(bend), -96, 96},
    {AT(bend_seconds), 0, 60},
    {AT(vibrato), 0, 24},
    {AT(vibrato_hertz), 0, 100},
    {AT(detune), 0, 24},
    {AT(noise), 0, 1},
    {AT(fm_ratio), 0, 32},
    {AT(fm_depth), 0, 32},
    {AT(cutoff_hertz), 20, 20000},
    {AT(resonance), 0, 1},
    {AT(brightness), -10, 10},
    {AT(brightness_seconds), 0, 60},
    {AT(echo), 0, 1},
    {AT(reverb), 0, 1},
};

static void warn(struct intake *intake, enum warning warning, const struct pf_message *message) {
    if (!(intake->warnings & 1U << warning)) {
        intake->warnings |= 1U << warning;
        pf_log(intake->host, PF_LOG_WARNING, "passing over %s from %s", WARNINGS[warning],
               message->source_name);
    }
}

/* What an older sender lacks reads as zero. */
static void copy_grown(void *to, size_t size, const void *from, size_t its_size) {
    memset(to, 0, size);
    memcpy(to, from, its_size < size ? its_size : size);
}

static void read_item(void *to, size_t size, const struct pf_message *message, struct pf_span span,
                      uint32_t index) {
    const char *item = (const char *)message->data + span.offset + (size_t)index * span.stride;
    copy_grown(to, size, item, span.stride);
}

static bool fits(const struct pf_message *message, struct pf_span span) {
    return span.count == 0 || span.offset + (uint64_t)span.count * span.stride <= message->bytes;
}

static bool read_header(const struct pf_message *message, struct pf_sound *sound) {
    uint32_t size = 0;
    if (message->bytes >= sizeof size) {
        memcpy(&size, message->data, sizeof size);
    }
    if (size == 0 || size > message->bytes) {
        return false;
    }
    copy_grown(sound, sizeof *sound, message->data, size);
    return fits(message, sound->notes) && fits(message, sound->loops) &&
           fits(message, sound->channels);
}

static bool hold_to_ranges(struct pf_voice *voice) {
    for (size_t i = 0; i < PF_COUNT(RANGES); i++) {
        float *value = (float *)((char *)voice + RANGES[i].offset);
        if (!isfinite(*value)) {
            return false;
        }
        *value = (float)pf_clamp(*value, RANGES[i].least, RANGES[i].most);
    }
    voice->speed = voice->speed > 0 ? voice->speed : 1;
    return voice->wave <= PF_WAVE_NOISE && voice->filter <= PF_FILTER_HIGH_PASS;
}

/* Returns where the next command goes. */
static uint32_t add_voices(struct intake *intake, const struct pf_message *message,
                           struct pf_span span, struct command command, uint32_t at) {
    for (uint32_t i = 0; i < span.count; i++) {
        read_item(&command.voice, sizeof command.voice, message, span, i);
        if (!hold_to_ranges(&command.voice)) {
            warn(intake, WARN_VOICE, message);
            continue;
        }
        const uint32_t id = command.voice.sample;
        command.sample = id ? bank_take(&intake->bank, command.source, id) : NULL;
        if (id && !command.sample) {
            warn(intake, WARN_SAMPLE, message);
            continue;
        }
        intake->queue[at++ % QUEUE_COMMANDS] = command;
    }
    return at;
}

static void read_end(struct command *command, const struct pf_message *message,
                     const struct pf_sound *sound) {
    command->end.echo_seconds = (float)pf_clamp(sound->echo_seconds, 0, 1);
    for (uint32_t i = 0; i < PF_SOUND_CHANNELS; i++) {
        struct pf_channel channel = {.gain = 1};
        if (i < sound->channels.count) {
            read_item(&channel, sizeof channel, message, sound->channels, i);
        }
        command->end.channels[i].gain = (float)pf_clamp(channel.gain, 0, 4);
        command->end.channels[i].pan = isnan(channel.pan) ? 0 : (float)pf_clamp(channel.pan, -2, 2);
    }
}

/* A time in the future would hold up all that is queued behind it. */
static struct command command_for(const struct intake *intake, const struct pf_message *message,
                                  enum command_kind kind) {
    const int64_t now_ns = intake->host->now(intake->host);
    return (struct command){
        .kind = kind,
        .source = message->source,
        .time_ns = message->time_ns < now_ns ? message->time_ns : now_ns,
    };
}

static void add_sound(struct intake *intake, const struct pf_message *message,
                      struct pf_sound sound) {
    if (sound.notes.count > PF_SOUND_NOTES || sound.loops.count > PF_SOUND_LOOPS) {
        warn(intake, WARN_CROWDED, message);
        sound.notes.count = (uint32_t)pf_min(sound.notes.count, PF_SOUND_NOTES);
        sound.loops.count = (uint32_t)pf_min(sound.loops.count, PF_SOUND_LOOPS);
    }
    uint32_t at = atomic_load(&intake->written);
    const uint32_t room = QUEUE_COMMANDS - (at - atomic_load(&intake->read));
    /* Room is left for a hush of each source, since that must never be lost. */
    if (room < sound.notes.count + sound.loops.count + 1 + MOST_SOURCES) {
        return;
    }
    intake->has_spoken[message->source] = true;
    struct command command = command_for(intake, message, COMMAND_NOTE);
    at = add_voices(intake, message, sound.notes, command, at);
    command.kind = COMMAND_LOOP;
    at = add_voices(intake, message, sound.loops, command, at);
    command.kind = COMMAND_END;
    read_end(&command, message, &sound);
    intake->queue[at++ % QUEUE_COMMANDS] = command;
    atomic_store(&intake->written, at);
}

static void end_source(struct intake *intake, const struct pf_message *message) {
    bank_forget(&intake->bank, message->source);
    if (intake->has_spoken[message->source]) {
        intake->has_spoken[message->source] = false;
        const uint32_t at = atomic_load(&intake->written);
        intake->queue[at % QUEUE_COMMANDS] = command_for(intake, message, COMMAND_HUSH);
        atomic_store(&intake->written, at + 1);
    }
}

void intake_receive(struct intake *intake, const struct pf_message *message) {
    struct pf_sound sound;
    bank_collect(&intake->bank);
    if (message->source >= MOST_SOURCES) {
        warn(intake, WARN_SOURCES, message);
    } else if (message->key != 0) {
        bank_add(&intake->bank, intake->host, message);
    } else if (message->bytes == 0) {
        end_source(intake, message);
    } else if (read_header(message, &sound)) {
        add_sound(intake, message, sound);
    } else {
        warn(intake, WARN_DAMAGED, message);
    }
}

const struct command *intake_peek(struct intake *intake) {
    const uint32_t at = atomic_load(&intake->read);
    return at == atomic_load(&intake->written) ? NULL : &intake->queue[at % QUEUE_COMMANDS];
}

void intake_pop(struct intake *intake) {
    atomic_fetch_add(&intake->read, 1);
}
