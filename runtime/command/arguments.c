#include "command/arguments.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define FOR(command) (1U << (command))

struct command_rule {
    const char *name;
    const char *operands;
    size_t fewest;
    size_t most;
    const char *help;
};

struct flag_rule {
    const char *name;
    const char *value; /* NULL if it takes none */
    uint32_t commands;
    const char *help;
};

static const struct command_rule commands[] = {
    [COMMAND_RUN] = {"run", "PROFILE", 1, 1, "run a profile: a file, or a shipped profile's name"},
    [COMMAND_REPLAY] = {"replay", "JOURNAL", 1, 1,
                        "run a recorded game again, and check each tick"},
    [COMMAND_CHECK] = {"check", "PROFILE", 1, 1, "check a profile and its files, with no hardware"},
    [COMMAND_CALIBRATE] = {"calibrate", "PROFILE", 1, 1,
                           "align a sensor with the picture, guided on the table"},
    [COMMAND_CTL] = {"ctl", "ORDER [WORD...]", 1, SIZE_MAX,
                     "tell a run: status, switch, set, screenshot, reload or stop"},
    [COMMAND_PLUGINS] = {"plugins", "[NAME]", 0, 1,
                         "list the plugins, or one plugin's options and ports"},
    [COMMAND_DEVICES] = {"devices", "", 0, 0, "list what is plugged in, by stable name"},
    [COMMAND_REFERENCE] = {"reference", "[NAME...]", 0, SIZE_MAX,
                           "print a manual of these plugins, or of all, as Markdown"},
    [COMMAND_NEW] = {"new", "KIND NAME", 2, 2, "start a plugin: a sensor, a game or an output"},
    [COMMAND_VALIDATE] = {"validate", "FILE.so", 1, 1,
                          "test a plugin; --set KEY=VALUE gives it options"},
    [COMMAND_HELP] = {"--help", "", 0, SIZE_MAX, "show this"},
    [COMMAND_VERSION] = {"--version", "", 0, SIZE_MAX, "show the version"},
};

enum {
    LIVE = FOR(COMMAND_RUN) | FOR(COMMAND_CHECK) | FOR(COMMAND_CALIBRATE),
    PLAYING = LIVE | FOR(COMMAND_REPLAY),
};

static const struct flag_rule flags[FLAG_COUNT] = {
    [FLAG_SET] = {"--set", "NAME.KEY=VALUE", PLAYING | FOR(COMMAND_VALIDATE),
                  "set a key of the section [NAME]"},
    [FLAG_WITHOUT] = {"--without", "NAME", PLAYING, "leave out an instance and its wires"},
    [FLAG_MOCK] = {"--mock", "NAME=SCRIPT", LIVE, "play a script in place of an instance"},
    [FLAG_SEED] = {"--seed", "N", PLAYING, "seed all random numbers"},
    [FLAG_SECONDS] = {"--seconds", "N", PLAYING, "stop after this long"},
    [FLAG_UNTIL] = {"--until", "EVENT", PLAYING, "stop at this event"},
    [FLAG_EXPECT] = {"--expect", "FILE", PLAYING, "fail unless the events are as the file lists"},
    [FLAG_HEADLESS] = {"--headless", NULL, PLAYING, "render offscreen; open no sound device"},
    [FLAG_FAST] = {"--fast", NULL, PLAYING, "run on a virtual clock, the same way every time"},
    [FLAG_TAP] = {"--tap", "NAME.PORT", PLAYING, "print an output's messages as JSON Lines"},
    [FLAG_RECORD] = {"--record", "JOURNAL", LIVE, "keep what is needed to replay the game"},
    [FLAG_SCREENSHOT] = {"--screenshot", "PNG", PLAYING, "save the last frame"},
    [FLAG_VIDEO] = {"--video", "WEBM", PLAYING, "save all frames, with the sound"},
    [FLAG_REPORT] = {"--report", "JSON", PLAYING, "save counts and times; - is stdout"},
    [FLAG_SENSOR] = {"--sensor", "NAME", FOR(COMMAND_CALIBRATE),
                     "which to calibrate, if there are several"},
    [FLAG_DEVICES] = {"--devices", NULL, FOR(COMMAND_CHECK), "check: try the hardware too"},
    [FLAG_JSON] = {"--json", NULL, FOR(COMMAND_CTL), "ctl status: print JSON"},
    [FLAG_TO] = {"--to", "RUN", FOR(COMMAND_CTL),
                 "ctl: which of several, by profile, process id or socket"},
    [FLAG_VERBOSE] = {"--verbose", NULL, UINT32_MAX, "log details too"},
};

const char *flag_name(enum flag flag) {
    return flags[flag].name;
}

const char *arguments_last(const struct arguments *arguments, enum flag flag) {
    const struct words *values = &arguments->flags[flag];
    return values->count > 0 ? values->items[values->count - 1] : NULL;
}

static void print_row(const char *name, const char *value, const char *help) {
    char usage[64];
    snprintf(usage, sizeof usage, "%s %s", name, value ? value : "");
    printf("  %-24s %s\n", usage, help);
}

void arguments_print_help(void) {
    puts("Usage: playfield COMMAND [FLAG...]\n"
         "Runs games that mix with the physical world. Try: playfield run table-racer\n"
         "\nCommands:");
    for (size_t i = 0; i < COUNT(commands); i++) {
        print_row(commands[i].name, commands[i].operands, commands[i].help);
    }
    puts("\nFlags of run, replay, check and calibrate; --set, --without, --mock, --expect and "
         "--tap add up:");
    for (size_t i = 0; i < FLAG_COUNT; i++) {
        print_row(flags[i].name, flags[i].value, flags[i].help);
    }
    puts("\nExit status: 0 success, 1 a failure while running, 2 a wrong call, profile or file.");
}

PRINTF(1, 2) static bool refuse(const char *format, ...) {
    fputs("playfield: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputs("\nSee playfield --help.\n", stderr);
    return false;
}

static bool parse_command(struct arena *arena, struct arguments *arguments, const char *word) {
    struct words names = {0};
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (text_same(commands[i].name, word)) {
            arguments->command = (enum command)i;
            return true;
        }
        words_add(arena, &names, commands[i].name);
    }
    return refuse("there is no command '%s'; %s", word, text_suggest(arena, word, &names));
}

/* `words` starts at the flag and ends with NULL. Returns how many it used, or 0. */
static int parse_flag(struct arena *arena, struct arguments *arguments, char *const *words) {
    const char *equals = strchr(words[0], '=');
    const char *name = arena_copy(arena, words[0], strcspn(words[0], "="));
    struct words names = {0};
    for (size_t i = 0; i < FLAG_COUNT; i++) {
        if (!(flags[i].commands & FOR(arguments->command))) {
            continue;
        }
        words_add(arena, &names, flags[i].name);
        if (!text_same(flags[i].name, name)) {
            continue;
        }
        if (!flags[i].value) {
            words_add(arena, &arguments->flags[i], "");
            return equals ? refuse("%s takes no value", name) : 1;
        }
        const char *value = equals ? equals + 1 : words[1];
        if (!value || !*value || (!equals && strncmp(value, "--", 2) == 0)) {
            return refuse("%s needs a value: %s %s", name, name, flags[i].value);
        }
        words_add(arena, &arguments->flags[i], value);
        return equals ? 1 : 2;
    }
    return refuse("%s has no flag '%s'; %s", commands[arguments->command].name, name,
                  text_suggest(arena, name, &names));
}

static bool asks_for_help(int count, char *const *words) {
    for (int i = 1; i < count && !text_same(words[i], "--"); i++) {
        if (text_same(words[i], "--help") || text_same(words[i], "-h")) {
            return true;
        }
    }
    return count > 1 && text_same(words[1], "help");
}

bool arguments_parse(struct arena *arena, struct arguments *arguments, int count,
                     char *const *words) {
    *arguments = (struct arguments){.command = COMMAND_HELP};
    if (asks_for_help(count, words)) {
        return true;
    }
    if (count < 2) {
        return refuse("name a command, as in: playfield run table-racer");
    }
    if (!parse_command(arena, arguments, words[1])) {
        return false;
    }
    bool takes_flags = true;
    for (int at = 2, used = 1; at < count; at += used) {
        used = 1;
        if (takes_flags && text_same(words[at], "--")) {
            takes_flags = false;
        } else if (takes_flags && words[at][0] == '-') {
            used = parse_flag(arena, arguments, &words[at]);
        } else {
            words_add(arena, &arguments->operands, words[at]);
        }
        if (used == 0) {
            return false;
        }
    }
    const struct command_rule *rule = &commands[arguments->command];
    if (arguments->operands.count < rule->fewest || arguments->operands.count > rule->most) {
        return refuse("the form is: playfield %s %s", rule->name, rule->operands);
    }
    return true;
}
