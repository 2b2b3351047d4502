/* The command line. */
#ifndef RUNTIME_ARGUMENTS_H
#define RUNTIME_ARGUMENTS_H

#include "base/text.h"

enum exit_status { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_WRONG_INPUT = 2 };

enum command {
    COMMAND_RUN,
    COMMAND_REPLAY,
    COMMAND_CHECK,
    COMMAND_CALIBRATE,
    COMMAND_CTL,
    COMMAND_PLUGINS,
    COMMAND_DEVICES,
    COMMAND_REFERENCE,
    COMMAND_NEW,
    COMMAND_VALIDATE,
    COMMAND_HELP,
    COMMAND_VERSION,
};

enum flag {
    FLAG_SET,
    FLAG_WITHOUT,
    FLAG_MOCK,
    FLAG_SEED,
    FLAG_SECONDS,
    FLAG_UNTIL,
    FLAG_EXPECT,
    FLAG_HEADLESS,
    FLAG_FAST,
    FLAG_TAP,
    FLAG_RECORD,
    FLAG_SCREENSHOT,
    FLAG_VIDEO,
    FLAG_REPORT,
    FLAG_SENSOR,
    FLAG_DEVICES,
    FLAG_JSON,
    FLAG_TO,
    FLAG_VERBOSE,
    FLAG_COUNT,
};

struct arguments {
    enum command command;
    struct words operands;
    struct words flags[FLAG_COUNT]; /* each use's value; "" for a flag that takes none */
};

/* Says what is wrong on stderr, and returns false. */
bool arguments_parse(struct arena *arena, struct arguments *arguments, int count,
                     char *const *words);

/* The value of the flag's last use, or NULL. */
const char *arguments_last(const struct arguments *arguments, enum flag flag);

const char *flag_name(enum flag flag);
void arguments_print_help(void);

#endif
