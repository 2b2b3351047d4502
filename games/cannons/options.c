#include "options.h"

#include "tuning.h"

#include <playfield/kit/host.h>

#define ID_OPTION(option, id, what)                                                                \
    { (option), PF_OPTION_INT, 0, (id), -1000, 1000000, .help = "The id of the marker " what "." }
#define LENGTHS_OPTION(option, text, least, what)                                                  \
    { (option), PF_OPTION_NUMBER, PF_OPTION_LIST, (text), (least), 5000, .help = (what) }

/* The ids come first, in the roles' order, and the texts last. */
const struct pf_option cannons_options[] = {
    ID_OPTION("center-id", "0", "that is the origin"),
    ID_OPTION("cannon-0-id", "1", "of seat 0's cannon"),
    ID_OPTION("cannon-1-id", "2", "of seat 1's cannon"),
    ID_OPTION("virtual-cylinder-id", "3", "of the virtual cylinder"),
    ID_OPTION("virtual-box-id", "4", "of the virtual box"),
    ID_OPTION("real-cylinder-id", "5", "that registers a real cylinder"),
    ID_OPTION("real-box-id", "6", "that registers a real box"),
    {"lives", PF_OPTION_INT, PF_OPTION_LIST, "3", 1, MOST_LIVES,
     .help = "With which each cannon starts: one number for both, or one for each."},
    {"aiming-line", PF_OPTION_BOOL, 0, "no",
     .help = "Shows a player the whole way that the shot would take, as a help for children."},
    {"bots", PF_OPTION_INT, 0, "2", 0, CANNONS,
     .help = "How many of the empty seats the bot takes, lowest first."},
    {"bot-skill", PF_OPTION_CHOICE, PF_OPTION_LIST, "normal", .choices = "easy|normal|hard",
     .help = "How often the bot aims true: one level for both seats, or one for each."},
    {"countdown-seconds", PF_OPTION_NUMBER, 0, "3", 0, 600,
     .help = "Seconds before each game, in which all markers may be moved."},
    {"round-seconds", PF_OPTION_NUMBER, 0, "600", 0.1, 86400,
     .help = "After this long a game ends, and the cannon with more lives wins."},
    {"results-seconds", PF_OPTION_NUMBER, 0, "6", 0, 600,
     .help = "How long the results stay after a game."},
    {"idle-seconds", PF_OPTION_NUMBER, 0, "45", 0, 86400,
     .help = "A player who does nothing for this much of their turn gives up the seat, and an "
             "untouched registration closes; 0 is never."},
    {"warm-up-seconds", PF_OPTION_NUMBER, 0, "1", 0, 60,
     .help = "A visitor who joins a game of bots gets a new game after this long; with 0 the old "
             "one goes on."},
    {"shot-seconds", PF_OPTION_NUMBER, 0, "5", 0.5, 30, .help = "The longest that a shot flies."},
    LENGTHS_OPTION("virtual-cylinder", "90, 55", 4, "Its diameter and height, in millimetres."),
    LENGTHS_OPTION("virtual-box", "170, 70, 55", 4, "Its width, depth and height."),
    LENGTHS_OPTION("real-cylinders", NULL, -5000,
                   "Those that count as registered until a registration is saved: x, y, diameter "
                   "and height for each, in millimetres from the centre marker."),
    LENGTHS_OPTION("real-boxes", NULL, -5000,
                   "The same for boxes: x, y, degrees anticlockwise, width, depth and height."),
    LENGTHS_OPTION("start-positions", NULL, -5000,
                   "Where things stand until their markers are seen: x, y and degrees for the two "
                   "cannons, then the virtual cylinder and box."),
    {"center-on-table", PF_OPTION_NUMBER, PF_OPTION_LIST, NULL, -360, 360,
     .help = "Where the centre marker lies, so that outlines can be used: x and y in 0..1 of the "
             "table, and degrees clockwise."},
    {"outline-height", PF_OPTION_NUMBER, 0, "40", 1, 1000,
     .help = "How many millimetres high the objects that come as outlines are taken to be."},
    {"attract-volume", PF_OPTION_NUMBER, 0, "0.25", 0, 1,
     .help = "Scales all sound while nobody plays; 0 is silence."},
    CANNONS_TEXTS(TEXT_OPTION)};

struct reader {
    const struct pf_host *host;
    bool valid;
};

/* How a list of numbers falls into groups. */
struct groups {
    const char *option;
    uint32_t each;
    uint32_t least;
    uint32_t most;
    const char *remedy;
};

static uint32_t count_groups(struct reader *reader, struct groups groups) {
    const uint32_t count = pf_option_count(reader->host, groups.option);
    if (count % groups.each != 0 || count / groups.each < groups.least ||
        count / groups.each > groups.most) {
        pf_reject(reader->host, groups.option, "%s has %u values; give %s", groups.option, count,
                  groups.remedy);
        reader->valid = false;
        return 0;
    }
    return count / groups.each;
}

static double number_at(const struct reader *reader, const char *option, uint32_t index) {
    return reader->host->option(reader->host, option, index)->number;
}

static struct spot spot_at(const struct reader *reader, const char *option, uint32_t first) {
    return (struct spot){{number_at(reader, option, first), number_at(reader, option, first + 1)},
                         number_at(reader, option, first + 2) * PF_PI / 180};
}

/* A diameter and a height, or a width, a depth and a height. */
static struct solid sized(const struct reader *reader, enum shape shape, const char *option,
                          uint32_t first) {
    const uint32_t second = first + (shape == SHAPE_BOX);
    return (struct solid){
        .shape = shape,
        .size = {number_at(reader, option, first), number_at(reader, option, second)},
        .height = number_at(reader, option, second + 1),
    };
}

static void read_ids(struct reader *reader, struct settings *settings) {
    for (uint32_t role = 0; role < ROLES; role++) {
        const char *option = cannons_options[role].name;
        settings->ids[role] = (int32_t)pf_option_int(reader->host, option);
        for (uint32_t other = 0; other < role; other++) {
            if (settings->ids[other] == settings->ids[role]) {
                pf_reject(reader->host, option,
                          "%s and %s are both %d; give each marker its own id",
                          cannons_options[other].name, option, settings->ids[role]);
                reader->valid = false;
            }
        }
    }
}

static void read_seats(struct reader *reader, const char *option, uint32_t values[CANNONS]) {
    const uint32_t count = count_groups(
        reader, (struct groups){option, 1, 1, CANNONS, "one for both seats, or one for each"});
    for (uint32_t seat = 0; count > 0 && seat < CANNONS; seat++) {
        values[seat] = (uint32_t)reader->host->option(reader->host, option, seat % count)->integer;
    }
}

static void read_virtuals(struct reader *reader, struct settings *settings) {
    static const struct groups lists[SHAPES] = {
        {"virtual-cylinder", 2, 1, 1, "a diameter and a height, as in 90, 55"},
        {"virtual-box", 3, 1, 1, "a width, a depth and a height, as in 170, 70, 55"},
    };
    for (uint32_t shape = 0; shape < SHAPES; shape++) {
        if (count_groups(reader, lists[shape])) {
            settings->virtuals[shape] = sized(reader, shape, lists[shape].option, 0);
        }
    }
}

static void read_reals(struct reader *reader, enum shape shape, struct registry *registry) {
    static const struct groups lists[SHAPES] = {
        {"real-cylinders", 4, 0, MOST_REGISTERED / 2,
         "x, y, diameter and height for each of up to 128"},
        {"real-boxes", 6, 0, MOST_REGISTERED / 2,
         "x, y, degrees, width, depth and height for each of up to 128"},
    };
    const struct groups list = lists[shape];
    const uint32_t count = count_groups(reader, list);
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t first = index * list.each;
        const struct spot spot = spot_at(reader, list.option, first);
        struct solid solid = sized(reader, shape, list.option, first + 2 + (shape == SHAPE_BOX));
        solid.position = spot.position;
        solid.angle = shape == SHAPE_BOX ? spot.angle : 0;
        if (pf_min(pf_min(solid.size.x, solid.size.y), solid.height) < tuning.least_size_mm) {
            pf_reject(reader->host, list.option,
                      "number %u of %s is under %.0f mm across or high; give %s", index + 1,
                      list.option, tuning.least_size_mm, list.remedy);
            reader->valid = false;
        }
        registry->solids[registry->count++] = solid;
    }
}

static void read_places(struct reader *reader, struct settings *settings) {
    settings->start_count =
        count_groups(reader, (struct groups){"start-positions", 3, 0, ROLE_REAL - ROLE_CANNON,
                                             "x, y and degrees for each of up to four things"});
    for (uint32_t index = 0; index < settings->start_count; index++) {
        settings->starts[ROLE_CANNON + index] = spot_at(reader, "start-positions", 3 * index);
    }
    settings->on_table = count_groups(
        reader, (struct groups){"center-on-table", 3, 0, 1, "x, y and degrees, as in 0.5, 0.5, 0"});
    if (!settings->on_table) {
        return;
    }
    struct spot *center = &settings->center_on_table;
    *center = spot_at(reader, "center-on-table", 0);
    if (pf_max(fabs(center->position.x - 0.5), fabs(center->position.y - 0.5)) > 1.5) {
        pf_reject(reader->host, "center-on-table",
                  "center-on-table is far off the table; give x and y in 0..1, not in millimetres");
        reader->valid = false;
    }
    center->position.x *= settings->table_mm.x;
    center->position.y *= settings->table_mm.y;
}

bool options_read(const struct pf_host *host, struct settings *settings,
                  const char *texts[TEXT_COUNT]) {
    struct reader reader = {host, true};
    *settings = (struct settings){
        .tick_rate = host->tick_rate,
        .seed = host->seed,
        .table_mm = {host->table_width_mm, host->table_height_mm},
        .times = pf_option_round_times(host),
        .shot_seconds = pf_option_number(host, "shot-seconds"),
        .bots = (uint32_t)pf_option_int(host, "bots"),
        .aiming_line = pf_option_bool(host, "aiming-line"),
        .outline_height = pf_option_number(host, "outline-height"),
    };
    read_ids(&reader, settings);
    read_seats(&reader, "lives", settings->lives);
    read_seats(&reader, "bot-skill", settings->skills);
    read_virtuals(&reader, settings);
    read_reals(&reader, SHAPE_CYLINDER, &settings->registry);
    read_reals(&reader, SHAPE_BOX, &settings->registry);
    read_places(&reader, settings);
    reader.valid &= pf_option_shown_texts(host, &cannons_options[PLAIN_OPTIONS], TEXT_COUNT,
                                          MOST_TEXT_BYTES, texts);
    return reader.valid;
}
