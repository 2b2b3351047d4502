#include "options.h"

#include <playfield/kit/host.h>

#include <stdio.h>

#define WALL_OPTION(option, which)                                                                 \
    { (option), PF_OPTION_PATH, .help = "A wall file, in place of the " which " wall." }

/* The texts come last. */
const struct pf_option climber_options[] = {
    {"grab", PF_OPTION_CHOICE, 0, "auto", .choices = "auto|gloves|rest",
     .help = "With gloves, a fist grabs. With rest, resting on a hold grabs it and a flick lets "
             "go. With auto, that takes over for a hand whose glove does not report."},
    {"reach", PF_OPTION_CHOICE, 0, "player", .choices = "player|fixed",
     .help = "Whether the climber's reach is scaled to each player as they raise their hands, or "
             "is always 0.35 of the frame's height about its middle."},
    {"camera-aspect", PF_OPTION_NUMBER, 0, "1.7778", 0.25, 4,
     .help = "The camera's width over its height. A fixed reach goes by the screen's shape."},
    {"wall", PF_OPTION_CHOICE, 0, "pick", .choices = "easy|medium|hard|new|pick",
     .help = "The only wall to climb; or else the player picks one."},
    WALL_OPTION("easy-wall", "easy"),
    WALL_OPTION("medium-wall", "medium"),
    WALL_OPTION("hard-wall", "hard"),
    {"bots", PF_OPTION_INT, 0, "1", 0, 1, .help = "1 if the bot climbs while nobody plays."},
    {"countdown-seconds", PF_OPTION_NUMBER, 0, "3", 0, 600, .help = "Seconds before each climb."},
    {"round-seconds", PF_OPTION_NUMBER, 0, "180", 0.1, 86400,
     .help = "After this long, a climb ends with no winner."},
    {"results-seconds", PF_OPTION_NUMBER, 0, "8", 0, 600,
     .help = "How long the results stay after a climb."},
    {"idle-seconds", PF_OPTION_NUMBER, 0, "20", 0, 86400,
     .help = "A player whose hands are still or unseen for this long has left; 0 is never."},
    {"editor-key", PF_OPTION_CHOICE, 0, "f2",
     .choices = "none|f1|f2|f3|f4|f5|f6|f7|f8|f9|f10|f11|f12",
     .help = "The key with which staff open and close the wall editor."},
    {"editor", PF_OPTION_BOOL, 0, "no", .help = "Starts in the wall editor."},
    {"attract-volume", PF_OPTION_NUMBER, 0, "0.25", 0, 1,
     .help = "Scales all sound while nobody plays; 0 is silence."},
    CLIMBER_TEXTS(TEXT_OPTION)};

static uint32_t ticks_of(const struct pf_host *host, const char *option) {
    return pf_ticks(pf_option_number(host, option), host->tick_rate);
}

bool options_read(const struct pf_host *host, struct settings *settings,
                  const char *texts[TEXT_COUNT]) {
    /* The round waits in its countdown while a wall is picked or edited, so there must be one. */
    const uint32_t countdown = ticks_of(host, "countdown-seconds");
    *settings = (struct settings){
        .round_rules.ticks = {countdown > 0 ? countdown : 1, ticks_of(host, "round-seconds"),
                              ticks_of(host, "results-seconds")},
        .round_rules.seats = 1,
        .seat_rules = {(uint32_t)pf_option_int(host, "bots"), ticks_of(host, "idle-seconds")},
        .seed = host->seed,
        .tick_seconds = 1 / host->tick_rate,
        .aspect = host->table_width_mm / host->table_height_mm,
        .only_wall = (uint32_t)pf_option_int(host, "wall"),
        .grab = (enum grab_mode)pf_option_int(host, "grab"),
        .scales_reach = pf_option_int(host, "reach") == 0,
        .starts_in_editor = pf_option_bool(host, "editor"),
    };
    settings->frame_aspect =
        settings->scales_reach ? pf_option_number(host, "camera-aspect") : settings->aspect;
    const int64_t function_key = pf_option_int(host, "editor-key");
    if (function_key > 0) {
        snprintf(settings->editor_key, sizeof settings->editor_key, "f%d", (int)function_key);
    }
    return pf_option_shown_texts(host, &climber_options[PLAIN_OPTIONS], TEXT_COUNT, MOST_TEXT_BYTES,
                                 texts);
}
