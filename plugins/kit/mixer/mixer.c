/* Starts and ends voices at their times, and puts the blocks together. */
#include "effects.h"
#include "intake.h"
#include "voice.h"

#include <playfield/kit/maths.h>
#include <playfield/kit/mixer.h>
#include <playfield/kit/random.h>

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 192,      /* with those that wait for their time, and those that are being ended */
    MOST_VOICES = 96, /* past these, the oldest notes make room */
    DRY_FRAMES = 16 * BLOCK_FRAMES, /* in which the echo and the hall fade out, or in again */
    FADE_FRAMES = PF_MIXER_FADE_FRAMES - BLOCK_FRAMES,
};

_Static_assert(PF_MIXER_LAG_FRAMES == 2 * BLOCK_FRAMES, "one to mix, and one in the limiter");

static const double STALE_SECONDS = 0.25;
static const double LOOP_PATIENCE_SECONDS = 0.5;
static const float FIRST_ECHO_SECONDS = 0.3F;
static const float HURRIED_RELEASE_SECONDS = 0.02F;

struct slot {
    bool is_used;
    bool is_listed; /* a loop, by the message that is being read */
    bool is_hurried;
    uint32_t source;
    int64_t start;
    struct voice voice;
};

struct source {
    int64_t heard; /* the position of its last message */
    struct pf_channel channels[PF_SOUND_CHANNELS];
};

/* All that a restart clears. Positions are the run's time, in frames. */
struct playing {
    struct slot slots[SLOTS];
    struct source sources[MOST_SOURCES];
    struct echo echo;
    struct hall hall;
    struct limiter limiter;
    struct block block;
    uint32_t frames_left; /* of the block */
    uint32_t fade_frames; /* 0 is silent, and FADE_FRAMES is full */
    float echo_seconds;
    bool is_drying;      /* the echo and the hall are fading out, to be emptied */
    uint32_t dry_frames; /* 0 is their full level, and DRY_FRAMES is none */
    struct pf_random random;
};

struct pf_mixer {
    double volume;
    double cap;
    double loop_patience_seconds;
    atomic_bool is_fading_out;
    struct intake intake;
    uint32_t rate;
    int64_t position;
    struct playing playing;
};

int64_t pf_frames_in(int64_t time_ns, uint32_t rate) {
    return time_ns / PF_SECOND * rate + time_ns % PF_SECOND * rate / PF_SECOND;
}

struct pf_mixer *pf_mixer_create(const struct pf_host *host, double volume, double cap) {
    struct pf_mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer) {
        mixer->volume = volume;
        mixer->cap = cap;
        mixer->loop_patience_seconds = pf_max(LOOP_PATIENCE_SECONDS, 2 / host->tick_rate);
        mixer->intake.host = host;
        pf_mixer_restart(mixer, PF_MIXER_RATE);
        mixer->playing.fade_frames = FADE_FRAMES;
    }
    return mixer;
}

void pf_mixer_destroy(struct pf_mixer *mixer) {
    if (mixer) {
        bank_finish(&mixer->intake.bank);
    }
    free(mixer);
}

void pf_mixer_receive(struct pf_mixer *mixer, const struct pf_message *message) {
    intake_receive(&mixer->intake, message);
}

void pf_mixer_fade_out(struct pf_mixer *mixer) {
    atomic_store(&mixer->is_fading_out, true);
}

static void clear(struct slot *slot) {
    sample_let_go(slot->voice.sample);
    *slot = (struct slot){.is_used = false};
}

static void clear_all(struct playing *playing) {
    for (size_t i = 0; i < SLOTS; i++) {
        clear(&playing->slots[i]);
    }
}

void pf_mixer_discard(struct pf_mixer *mixer) {
    clear_all(&mixer->playing);
    for (const struct command *command; (command = intake_peek(&mixer->intake));) {
        sample_let_go(command->sample);
        intake_pop(&mixer->intake);
    }
}

void pf_mixer_restart(struct pf_mixer *mixer, uint32_t rate) {
    clear_all(&mixer->playing);
    memset(&mixer->playing, 0, sizeof mixer->playing);
    mixer->playing.echo_seconds = FIRST_ECHO_SECONDS;
    mixer->rate = rate;
}

int64_t pf_mixer_position(const struct pf_mixer *mixer) {
    return mixer->position;
}

void pf_mixer_move(struct pf_mixer *mixer, int64_t position) {
    mixer->position = position;
}

static void hurry(struct slot *slot) {
    slot->is_hurried = true;
    slot->voice.is_released = true;
    slot->voice.wanted.release_seconds = HURRIED_RELEASE_SECONDS;
}

static void make_room(struct playing *playing) {
    struct slot *oldest = NULL;
    uint32_t count = 0;
    for (struct slot *slot = playing->slots; slot < playing->slots + SLOTS; slot++) {
        if (slot->is_used && !slot->is_hurried) {
            count++;
            const bool may_end = !slot->voice.is_loop || slot->voice.is_released;
            oldest = may_end && (!oldest || slot->start < oldest->start) ? slot : oldest;
        }
    }
    if (count >= MOST_VOICES && oldest) {
        hurry(oldest);
    }
}

static void start_voice(struct playing *playing, const struct command *command, int64_t start) {
    make_room(playing);
    for (struct slot *slot = playing->slots; slot < playing->slots + SLOTS; slot++) {
        if (!slot->is_used) {
            *slot = (struct slot){
                .is_used = true,
                .is_listed = true,
                .source = command->source,
                .start = start,
                .voice = {command->voice, command->sample, command->kind == COMMAND_LOOP,
                          (uint32_t)pf_random_bits(&playing->random)},
            };
            return;
        }
    }
    sample_let_go(command->sample);
}

static bool is_live_loop(const struct slot *slot, uint32_t source) {
    return slot->is_used && slot->voice.is_loop && !slot->voice.is_released &&
           slot->source == source;
}

/* One that changes its wave, filter or sample is another voice, and the two fade across. */
static void follow_loop(struct playing *playing, const struct command *command, int64_t start) {
    const struct pf_voice *next = &command->voice;
    for (struct slot *slot = playing->slots; slot < playing->slots + SLOTS; slot++) {
        struct pf_voice *wanted = &slot->voice.wanted;
        if (is_live_loop(slot, command->source) && wanted->id == next->id &&
            wanted->wave == next->wave && wanted->filter == next->filter &&
            slot->voice.sample == command->sample) {
            *wanted = *next;
            slot->is_listed = true;
            sample_let_go(command->sample);
            return;
        }
    }
    start_voice(playing, command, start);
}

static void end_message(struct playing *playing, const struct command *command, int64_t position) {
    struct source *source = &playing->sources[command->source];
    source->heard = position;
    memcpy(source->channels, command->end.channels, sizeof source->channels);
    if (command->end.echo_seconds > 0) {
        playing->echo_seconds = command->end.echo_seconds;
    }
    for (struct slot *slot = playing->slots; slot < playing->slots + SLOTS; slot++) {
        if (is_live_loop(slot, command->source)) {
            slot->voice.is_released = !slot->is_listed;
            slot->is_listed = false;
        }
    }
}

/* All sources share the echo and the hall, so those ring on while another one sounds. */
static void hush(struct playing *playing, uint32_t source) {
    bool is_alone = true;
    for (struct slot *slot = playing->slots; slot < playing->slots + SLOTS; slot++) {
        if (!slot->is_used) {
            continue;
        }
        if (slot->source != source) {
            is_alone = is_alone && slot->is_hurried;
        } else if (slot->voice.age == 0) {
            clear(slot);
        } else {
            hurry(slot);
        }
    }
    playing->is_drying |= is_alone;
}

static bool is_stale(const struct pf_mixer *mixer, int64_t position) {
    return (double)(mixer->position - position) > STALE_SECONDS * mixer->rate;
}

static void obey_commands(struct pf_mixer *mixer) {
    for (const struct command *command; (command = intake_peek(&mixer->intake));) {
        int64_t position = pf_frames_in(command->time_ns, mixer->rate);
        if (position >= mixer->position) {
            return;
        }
        if (command->kind == COMMAND_NOTE) {
            position += (int64_t)((double)command->voice.delay_seconds * mixer->rate + 0.5);
        }
        if (command->kind == COMMAND_END) {
            end_message(&mixer->playing, command, position);
        } else if (command->kind == COMMAND_HUSH) {
            hush(&mixer->playing, command->source);
        } else if (is_stale(mixer, position)) {
            sample_let_go(command->sample);
        } else if (command->kind == COMMAND_NOTE) {
            start_voice(&mixer->playing, command, position);
        } else {
            follow_loop(&mixer->playing, command, position);
        }
        intake_pop(&mixer->intake);
    }
}

static void render_slot(struct pf_mixer *mixer, struct slot *slot, struct buses *buses) {
    struct voice *voice = &slot->voice;
    const struct source *source = &mixer->playing.sources[slot->source];
    const int64_t wait = voice->age > 0 ? 0 : slot->start - (mixer->position - BLOCK_FRAMES);
    if (wait >= BLOCK_FRAMES) {
        return;
    }
    const double unheard_seconds = (double)(mixer->position - source->heard) / mixer->rate;
    voice->is_released |= voice->is_loop && unheard_seconds > mixer->loop_patience_seconds;
    const uint32_t number = voice->wanted.channel;
    const struct pf_channel channel =
        number < PF_SOUND_CHANNELS ? source->channels[number] : (struct pf_channel){.gain = 1};
    if (!voice_render(voice, channel, mixer->rate, wait > 0 ? (uint32_t)wait : 0, buses)) {
        clear(slot);
    }
}

static void fade(struct playing *playing, bool is_fading_out) {
    for (uint32_t i = 0; i < BLOCK_FRAMES; i++) {
        if (is_fading_out) {
            playing->fade_frames -= playing->fade_frames > 0;
        } else {
            playing->fade_frames += playing->fade_frames < FADE_FRAMES;
        }
        for (uint32_t side = 0; side < SIDES; side++) {
            playing->block.sides[side][i] *= (float)playing->fade_frames / FADE_FRAMES;
        }
    }
}

static void render_effects(struct playing *playing, double rate, struct buses *buses) {
    echo_render(&playing->echo, playing->echo_seconds, rate, buses);
    hall_render(&playing->hall, rate, buses);
}

/* Both what enters and what leaves them is faded, so that emptying them cuts no wave. */
static void render_fading_effects(struct playing *playing, double rate, struct buses *buses) {
    float levels[BLOCK_FRAMES];
    struct buses wet = {0};
    for (uint32_t i = 0; i < BLOCK_FRAMES; i++) {
        playing->dry_frames =
            playing->is_drying ? playing->dry_frames + 1 : playing->dry_frames - 1;
        levels[i] = 1 - (float)playing->dry_frames / DRY_FRAMES;
        for (uint32_t side = 0; side < SIDES; side++) {
            wet.echo.sides[side][i] = levels[i] * buses->echo.sides[side][i];
            wet.reverb.sides[side][i] = levels[i] * buses->reverb.sides[side][i];
        }
    }
    render_effects(playing, rate, &wet);
    for (uint32_t side = 0; side < SIDES; side++) {
        for (uint32_t i = 0; i < BLOCK_FRAMES; i++) {
            buses->dry.sides[side][i] += levels[i] * wet.dry.sides[side][i];
        }
    }
}

static void empty_effects(struct playing *playing) {
    memset(&playing->echo, 0, sizeof playing->echo);
    memset(&playing->hall, 0, sizeof playing->hall);
    playing->is_drying = false;
}

/* Mixes the block that ends at the position, so it needs no message that is newer than that. */
static void render_block(struct pf_mixer *mixer) {
    struct playing *playing = &mixer->playing;
    struct buses buses = {0};
    obey_commands(mixer);
    for (struct slot *slot = playing->slots; slot < playing->slots + SLOTS; slot++) {
        if (slot->is_used) {
            render_slot(mixer, slot, &buses);
        }
    }
    if (playing->dry_frames == DRY_FRAMES) {
        empty_effects(playing);
    }
    if (playing->is_drying || playing->dry_frames > 0) {
        render_fading_effects(playing, mixer->rate, &buses);
    } else {
        render_effects(playing, mixer->rate, &buses);
    }
    limiter_render(&playing->limiter, mixer->volume, mixer->cap, mixer->rate, &buses.dry);
    playing->block = buses.dry;
    playing->frames_left = BLOCK_FRAMES;
    fade(playing, atomic_load(&mixer->is_fading_out));
}

void pf_mixer_render(struct pf_mixer *mixer, float *frames, uint32_t count) {
    struct playing *playing = &mixer->playing;
    for (size_t i = 0; i < count; i++, mixer->position++) {
        if (playing->frames_left == 0) {
            render_block(mixer);
        }
        const uint32_t at = BLOCK_FRAMES - playing->frames_left--;
        frames[2 * i] = playing->block.sides[0][at];
        frames[2 * i + 1] = playing->block.sides[1][at];
    }
}
