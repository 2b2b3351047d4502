#include "options.h"

#include <playfield/kit/host.h>

const struct pf_option kart_options[] = {
    {"track", PF_OPTION_PATH, .help = "A track's text file. Without it, Palm Bay."},
    {"mode", PF_OPTION_CHOICE, 0, "race", .choices = "race|time-trial",
     .help = "A time trial has no rivals and no crates, but the ghost of the best lap."},
    {"laps", PF_OPTION_INT, 0, "3", 1, 99, .help = "Of a race. An open course is driven once."},
    {"bots", PF_OPTION_INT, 0, "8", 0, KARTS,
     .help =
         "How many of the karts without a player bots drive, lowest first. The rest stay away."},
    {"bot-skill", PF_OPTION_CHOICE, PF_OPTION_LIST, "normal", .choices = "easy|normal|hard",
     .help = "How well the bots drive, for each kart from 0. A shorter list repeats."},
    {"bots-ease-off", PF_OPTION_BOOL, 0, "yes",
     .help = "Bots slow down for a player who is far behind."},
    {"auto-throttle", PF_OPTION_BOOL, PF_OPTION_LIST, "no",
     .help =
         "For children: the kart accelerates by itself. One value for all, or one for each seat."},
    {"camera", PF_OPTION_CHOICE, PF_OPTION_LIST, "chase", .choices = "chase|bonnet|rear",
     .help = "The view that a player starts with: one for all, or one for each seat."},
    {"countdown-seconds", PF_OPTION_NUMBER, 0, "3", 0, 60,
     .help = "Seconds on the grid before each race."},
    {"round-seconds", PF_OPTION_NUMBER, 0, "0", 0, 86400,
     .help = "The most that a race lasts. With 0, a minute more than it takes at 4 m/s."},
    {"results-seconds", PF_OPTION_NUMBER, 0, "10", 0, 600, .help = "How long the results stay."},
    {"idle-seconds", PF_OPTION_NUMBER, 0, "30", 0, 86400,
     .help = "A player who does nothing for this long gives up the seat; 0 is never."},
    {"warm-up-seconds", PF_OPTION_NUMBER, 0, "5", 0, 60,
     .help = "A visitor who joins a race of bots late drives this long, and then gets a new race; "
             "with 0 the old race goes on."},
    {"ghost", PF_OPTION_BOOL, 0, "yes", .help = "Shows the best lap's ghost in a time trial."},
    {"debug", PF_OPTION_BOOL, 0, "no",
     .help = "Shows the springs, the drift's vectors and the bots' rays."},
    {"particles", PF_OPTION_INT, 0, "4096", 0, 1048576,
     .help = "How many particles spray and dust keep alive; 0 turns them off."},
    {"music-volume", PF_OPTION_NUMBER, 0, "1", 0, 1, .help = "Of the music."},
    {"effects-volume", PF_OPTION_NUMBER, 0, "1", 0, 1, .help = "Of all sound that is not music."},
    {"attract-volume", PF_OPTION_NUMBER, 0, "0.25", 0, 1,
     .help = "Scales all sound while nobody plays; 0 is silence."},
    {"start-positions", PF_OPTION_NUMBER, PF_OPTION_LIST, NULL, -500, 500,
     .help =
         "Where karts start in place of the grid: x, y for each from 0, in the track's metres."},
    {"start-headings", PF_OPTION_NUMBER, PF_OPTION_LIST, NULL, -360, 360,
     .help = "Their directions, in degrees anticlockwise from east. Without it, the road's."},
    {"start-speed", PF_OPTION_NUMBER, 0, "0", 0, 60,
     .help = "Of all karts as the race begins, in metres a second."},
    {"start-height", PF_OPTION_NUMBER, 0, "0", 0, 100,
     .help = "From which all karts drop as the race begins, in metres."},
    {"start-tank", PF_OPTION_NUMBER, 0, "0.5", 0, 1, .help = "How full the tanks are on the grid."},
    {"start-item", PF_OPTION_CHOICE, 0, "none", .choices = "none|jet|puddle|balloon",
     .help = "What each kart holds on the grid."},
    KART_TEXTS(TEXT_OPTION)};

static const char palm_bay[] =
#include "profiles/islands/palm-bay.txt.inc"
    ;

struct track *options_read_track(const struct pf_host *host) {
    const struct pf_blob *file = NULL;
    if (pf_option_text(host, "track")) {
        file = pf_option_file(host, "track");
        if (!file) {
            return NULL;
        }
    }
    struct pf_mistakes mistakes = {0};
    struct track *track = file ? track_create(file->data, file->bytes, &mistakes)
                               : track_create(palm_bay, sizeof palm_bay - 1, &mistakes);
    host->free_blob(host, file);
    pf_mistakes_reject(&mistakes, host, "track");
    return track;
}

static bool read_places(const struct pf_host *host, const struct track *track,
                        struct staging *staging) {
    const uint32_t numbers = pf_option_count(host, "start-positions");
    if (numbers % 2 != 0 || numbers > 2 * KARTS) {
        pf_reject(
            host, "start-positions",
            "start-positions has %u numbers; give an x and a y for each kart, %d pairs at most",
            numbers, KARTS);
        return false;
    }
    staging->position_count = numbers / 2;
    if (pf_option_count(host, "start-headings") > staging->position_count) {
        pf_reject(host, "start-headings",
                  "start-headings has more values than start-positions has pairs; give a position "
                  "for each");
        return false;
    }
    for (uint32_t number = 0; number < staging->position_count && track; number++) {
        const struct pf_vector place = {
            host->option(host, "start-positions", 2 * number)->number,
            host->option(host, "start-positions", 2 * number + 1)->number};
        const struct pf_value *degrees = host->option(host, "start-headings", number);
        staging->positions[number] = place;
        staging->headings[number] =
            degrees ? degrees->number * PF_PI / 180
                    : pf_angle(track_station(track, track_locate(track, place).station)->forward);
    }
    return true;
}

static bool read_skills(const struct pf_host *host, uint32_t skills[KARTS]) {
    const uint32_t count = pf_option_count(host, "bot-skill");
    if (count == 0 || count > KARTS) {
        pf_reject(host, "bot-skill", "bot-skill has %u values; give from 1 to %d", count, KARTS);
        return false;
    }
    for (uint32_t number = 0; number < KARTS; number++) {
        skills[number] = (uint32_t)host->option(host, "bot-skill", number % count)->integer;
    }
    return true;
}

static bool read_settings(const struct pf_host *host, struct settings *settings) {
    *settings = (struct settings){
        .track = settings->track,
        .staging = {.item = (enum item)pf_option_int(host, "start-item"),
                    .speed = pf_option_number(host, "start-speed"),
                    .height = pf_option_number(host, "start-height"),
                    .tank = pf_option_number(host, "start-tank")},
        .tick_rate = host->tick_rate,
        .seed = host->seed,
        .times = pf_option_round_times(host),
        .mode = (enum mode)pf_option_int(host, "mode"),
        .laps = (uint32_t)pf_option_int(host, "laps"),
        .bots = (uint32_t)pf_option_int(host, "bots"),
        .bots_ease_off = pf_option_bool(host, "bots-ease-off"),
    };
    bool valid = read_skills(host, settings->skills);
    valid &= pf_option_seats(host, "camera", settings->views);
    valid &= pf_option_seats(host, "auto-throttle", settings->auto_throttle);
    return read_places(host, settings->track, &settings->staging) && valid;
}

static bool read_look(const struct pf_host *host, const struct track *track, struct look *look) {
    *look = (struct look){
        .table_mm = {host->table_width_mm, host->table_height_mm},
        .particles = (uint32_t)pf_option_int(host, "particles"),
        .shows_ghost = pf_option_bool(host, "ghost"),
        .shows_debug = pf_option_bool(host, "debug"),
    };
    const struct pf_option *texts = &kart_options[KART_OPTION_COUNT - TEXT_COUNT];
    const bool valid = pf_option_shown_texts(host, texts, TEXT_COUNT, MOST_TEXT_BYTES, look->texts);
    if (valid && track && !look->texts[TEXT_TRACK][0]) {
        look->texts[TEXT_TRACK] = track->plan.title;
    }
    return valid;
}

bool options_read(const struct pf_host *host, struct settings *settings, struct look *look,
                  struct volumes *volumes) {
    *volumes = (struct volumes){
        .music = pf_option_number(host, "music-volume"),
        .effects = pf_option_number(host, "effects-volume"),
        .attract = pf_option_number(host, "attract-volume"),
    };
    const bool valid = read_settings(host, settings);
    return read_look(host, settings->track, look) && valid;
}
