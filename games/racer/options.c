#include "options.h"

#include "tuning.h"

#include <playfield/kit/host.h>

#define STAGING_OPTION(option, things)                                                             \
    {                                                                                              \
        .name = (option), .type = PF_OPTION_NUMBER, .flags = PF_OPTION_LIST, .maximum = 1,         \
        .help = "Where each round's first " things " lie: x, y for each, in 0..1 of the table."    \
    }

const struct pf_option racer_options[] = {
    {.name = "round-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "180",
     .minimum = 0.1,
     .maximum = 86400,
     .help = "How long a round lasts. A race on a map has this limit only if the profile sets it."},
    {.name = "countdown-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "3",
     .maximum = 60,
     .help = "Seconds before each round, while the vehicles wait at the start."},
    {.name = "results-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "8",
     .maximum = 600,
     .help = "How long the results stay after a round."},
    {.name = "idle-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "30",
     .maximum = 86400,
     .help = "A player who does nothing for this long gives up the seat; 0 is never."},
    {.name = "warm-up-seconds",
     .type = PF_OPTION_NUMBER,
     .fallback = "5",
     .maximum = 60,
     .help =
         "A visitor who joins a round of bots late drives this long, and then gets a new round; "
         "with 0 the old round goes on."},
    PF_SIDES_OPTION,
    {.name = "steering",
     .type = PF_OPTION_CHOICE,
     .fallback = "direct",
     .choices = "direct|classic",
     .help = "direct: push the stick where you want to go. classic: left and right turn, up or the "
             "right trigger is thrust, down brakes."},
    {.name = "bots",
     .type = PF_OPTION_INT,
     .fallback = "4",
     .maximum = PF_SEATS,
     .help = "How many of the empty seats bots drive, lowest first. The other vehicles drift."},
    {.name = "bot-skill",
     .type = PF_OPTION_CHOICE,
     .flags = PF_OPTION_LIST,
     .fallback = "normal",
     .choices = "easy|normal|hard",
     .help = "How well the bots play: one level for all, or one for each seat."},
    {.name = "pickups",
     .type = PF_OPTION_INT,
     .fallback = "3",
     .maximum = MOST_PICKUPS,
     .help = "The most torpedo, sheep and health packs on the table at once."},
    {.name = "turbo-fields",
     .type = PF_OPTION_INT,
     .fallback = "1",
     .maximum = MOST_TURBO_FIELDS,
     .help = "The most turbo fields on the table at once."},
    {.name = "checkpoints",
     .type = PF_OPTION_INT,
     .fallback = "3",
     .maximum = MOST_CHECKPOINTS,
     .help = "How many checkpoints are on the table at once."},
    {.name = "particles",
     .type = PF_OPTION_INT,
     .fallback = "8192",
     .maximum = 1048576,
     .help = "How many particles the trails keep alive; 0 turns trails and sparks off."},
    {"beat-volume", PF_OPTION_NUMBER, 0, "1", 0, 1,
     .help = "Of the drums, the bass and the chords."},
    {"parts-volume", PF_OPTION_NUMBER, 0, "1", 0, 1,
     .help = "Of the vehicles' parts in the music."},
    {"effects-volume", PF_OPTION_NUMBER, 0, "1", 0, 1, .help = "Of all sound that is not music."},
    {"attract-volume", PF_OPTION_NUMBER, 0, "0.25", 0, 1,
     .help = "Scales all sound while nobody plays; 0 is silence."},
    {.name = "start-positions",
     .type = PF_OPTION_NUMBER,
     .flags = PF_OPTION_LIST,
     .maximum = 1,
     .help = "Where vehicles start each round: x, y for each seat from 0, in 0..1 of the table."},
    {.name = "start-velocities",
     .type = PF_OPTION_NUMBER,
     .flags = PF_OPTION_LIST,
     .minimum = -1e6,
     .maximum = 1e6,
     .help = "How they move when play begins: x, y for each seat, in table widths and heights a "
             "second."},
    STAGING_OPTION("start-checkpoints", "checkpoints"),
    STAGING_OPTION("start-torpedoes", "torpedo packs"),
    STAGING_OPTION("start-sheep", "sheep packs"),
    STAGING_OPTION("start-health-packs", "health packs"),
    STAGING_OPTION("start-turbo-fields", "turbo fields"),
    {.name = "start-health",
     .type = PF_OPTION_NUMBER,
     .flags = PF_OPTION_LIST,
     .minimum = 0.01,
     .maximum = 1,
     .help = "The health with which each seat from 0 starts a round; 1 is full."},
    CIRCUIT_OPTIONS,
    RACER_TEXTS(TEXT_OPTION)};

struct reader {
    const struct pf_host *host;
    bool valid;
};

/* Returns how many pairs there are. */
static uint32_t read_pairs(struct reader *reader, const char *name, struct pf_vector *pairs,
                           uint32_t most, const char *each) {
    const struct pf_host *host = reader->host;
    const uint32_t count = pf_option_count(host, name);
    if (count % 2 != 0 || count > 2 * most) {
        pf_reject(host, name,
                  "%s has %u numbers; give an x and a y for each %s, %u pairs at most, "
                  "with decimal points, as in 0.25, 0.5",
                  name, count, each, most);
        reader->valid = false;
        return 0;
    }
    for (uint32_t pair = 0; pair < count / 2; pair++) {
        pairs[pair].x = host->option(host, name, 2 * pair)->number;
        pairs[pair].y = host->option(host, name, 2 * pair + 1)->number;
    }
    return count / 2;
}

/* Returns how many it added. */
static uint32_t read_items(struct reader *reader, const char *name, enum item item, uint32_t most,
                           struct settings *settings) {
    struct pf_vector places[MOST_PICKUPS + MOST_TURBO_FIELDS];
    const char *each = item == ITEM_TURBO ? "field" : "pack that the table still has room for";
    const uint32_t count = read_pairs(reader, name, places, most, each);
    for (uint32_t index = 0; index < count; index++) {
        settings->start_items[settings->start_item_count++] =
            (struct staged_item){item, places[index]};
    }
    return count;
}

static void read_health(struct reader *reader, struct settings *settings) {
    const struct pf_host *host = reader->host;
    const uint32_t count = pf_option_count(host, "start-health");
    if (count > PF_SEATS) {
        pf_reject(host, "start-health",
                  "start-health has %u numbers; give one for each seat, %d at most", count,
                  PF_SEATS);
        reader->valid = false;
        return;
    }
    for (uint32_t seat = 0; seat < count; seat++) {
        settings->start_damage[seat] = 1 - host->option(host, "start-health", seat)->number;
    }
}

static void read_staging(struct reader *reader, struct settings *settings) {
    settings->start_position_count =
        read_pairs(reader, "start-positions", settings->start_positions, PF_SEATS, "seat");
    read_pairs(reader, "start-velocities", settings->start_velocities, PF_SEATS, "seat");
    settings->start_checkpoint_count =
        read_pairs(reader, "start-checkpoints", settings->start_checkpoints, settings->checkpoints,
                   "of the checkpoints");
    uint32_t room = MOST_PICKUPS;
    room -= read_items(reader, "start-torpedoes", ITEM_TORPEDO, room, settings);
    room -= read_items(reader, "start-sheep", ITEM_SHEEP, room, settings);
    read_items(reader, "start-health-packs", ITEM_HEALTH, room, settings);
    read_items(reader, "start-turbo-fields", ITEM_TURBO, MOST_TURBO_FIELDS, settings);
    read_health(reader, settings);
}

static void read_settings(struct reader *reader, struct settings *settings) {
    const struct pf_host *host = reader->host;
    *settings = (struct settings){
        .table_mm = {host->table_width_mm, host->table_height_mm},
        .tick_rate = host->tick_rate,
        .seed = host->seed,
        .times = pf_option_round_times(host),
        .steering = (enum steering)pf_option_int(host, "steering"),
        .bots = (uint32_t)pf_option_int(host, "bots"),
        .checkpoints = (uint32_t)pf_option_int(host, "checkpoints"),
        .pickups = (uint32_t)pf_option_int(host, "pickups"),
        .turbo_fields = (uint32_t)pf_option_int(host, "turbo-fields"),
    };
    reader->valid &= pf_option_seats(host, "sides", settings->sides);
    reader->valid &= pf_option_seats(host, "bot-skill", settings->skills);
    read_staging(reader, settings);

    const struct pf_vector table = settings->table_mm;
    if (pf_max(table.x, table.y) > tuning.most_table_aspect * pf_min(table.x, table.y)) {
        pf_reject(host, NULL,
                  "the table is too narrow to race on; set table-mm so that one side is at most "
                  "%d times the other",
                  (int)tuning.most_table_aspect);
        reader->valid = false;
    }
}

bool options_read(const struct pf_host *host, struct settings *settings, struct look *look) {
    struct reader reader = {host, true};
    read_settings(&reader, settings);
    look->particles = (uint32_t)pf_option_int(host, "particles");
    look->shows_ghost = pf_option_bool(host, "ghost");
    const struct pf_option *texts = &racer_options[RACER_OPTION_COUNT - TEXT_COUNT];
    return pf_option_shown_texts(host, texts, TEXT_COUNT, MOST_TEXT_BYTES, look->texts) &&
           reader.valid;
}
