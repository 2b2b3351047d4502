/* Checks messages, and hands them as commands to the side that renders, with no lock. */
#ifndef MIXER_INTAKE_H
#define MIXER_INTAKE_H

#include "samples.h"

enum { MOST_SOURCES = 64, QUEUE_COMMANDS = 4096 /* a power of 2 */ };

/* A message becomes its notes, its loops, and then one COMMAND_END; a source's end, a hush. */
enum command_kind { COMMAND_NOTE, COMMAND_LOOP, COMMAND_END, COMMAND_HUSH };

/* Every number in it is within its range. */
struct command {
    enum command_kind kind;
    uint32_t source;
    int64_t time_ns;
    struct sample *sample; /* whoever takes the command must let go of it */
    union {
        struct pf_voice voice;
        struct {
            struct pf_channel channels[PF_SOUND_CHANNELS];
            float echo_seconds;
        } end;
    };
};

/* It starts as all zero, but for the host. */
struct intake {
    const struct pf_host *host;
    struct bank bank;
    uint32_t warnings;             /* a bit for each that has been given */
    bool has_spoken[MOST_SOURCES]; /* since its last hush */
    atomic_uint written;
    atomic_uint read;
    struct command queue[QUEUE_COMMANDS];
};

/* The side that receives. A sound for which there is no room is lost as a whole. */
void intake_receive(struct intake *intake, const struct pf_message *message);

/* The side that renders: the oldest command or NULL, and being done with it. */
const struct command *intake_peek(struct intake *intake);
void intake_pop(struct intake *intake);

#endif
