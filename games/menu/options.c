#include "options.h"

#include "photo.h"

#include <playfield/kit/games.h>
#include <playfield/kit/seats.h>

#include <stdlib.h>

enum { MOST_TEXT_BYTES = 160 };

const struct pf_option menu_options[] = {
    {"games", PF_OPTION_TEXT, PF_OPTION_LIST | PF_OPTION_REQUIRED,
     .help = "The games' instance names, in the order of their cards; up to 24."},
    {"titles", PF_OPTION_TEXT, PF_OPTION_LIST,
     .help = "One for each game. By default, the title that goes with its art, or else its name."},
    {"descriptions", PF_OPTION_TEXT, PF_OPTION_LIST,
     .help = "One line for each game. Put quotes round one that has a comma."},
    {"art", PF_OPTION_CHOICE, PF_OPTION_LIST,
     .choices = "racer|cannons|climber|kart|generic|picture",
     .help = "Each game's illustration. By default, the one of the game's name, or else generic."},
    {"pictures", PF_OPTION_PATH, PF_OPTION_LIST,
     .help =
         "A PNG, JPEG, GIF or BMP for each game whose art is picture. Its middle square shows."},
    {"title-text", PF_OPTION_TEXT, 0, "CHOOSE A GAME", .help = "Over the cards."},
    {"move-text", PF_OPTION_TEXT, 0, "MOVE TO CHOOSE", .help = "Beside a pad whose stick moves."},
    {"start-text", PF_OPTION_TEXT, 0, "PRESS ANY BUTTON TO PLAY",
     .help = "Beside a pad whose buttons are lit."},
    {"hand-text", PF_OPTION_TEXT, 0, "REST YOUR HAND ON A GAME",
     .help = "In their place while a hand is tracked."},
    {"dwell-seconds", PF_OPTION_NUMBER, 0, "1.5", 0.2, 60,
     .help = "How long a tracked hand must rest on a card to start its game."},
    {"sides", PF_OPTION_CHOICE, PF_OPTION_LIST, "bottom", .choices = "bottom|left|top|right",
     .help = "Where each seat's player stands, so that the light moves as their stick does."},
    {"volume", PF_OPTION_NUMBER, 0, "1", 0, 2, .help = "Scales its sounds; 0 is silence."},
};

static const struct {
    const char *game;
    const char *title;
    const char *description;
} shipped[ART_GENERIC] = {
    [ART_RACER] = {"racer", "NEON RACER", "Put anything on the table, and race round it."},
    [ART_CANNONS] = {"cannons", "TWO-HIT CANNONS", "Bounce your shot off real things on the desk."},
    [ART_CLIMBER] = {"climber", "THE CLIMBER", "Reach, grab and pull your way to the summit."},
    [ART_KART] = {"kart", "SPLASH KART", "Drift round a sunny island, with up to four drivers."},
};

static bool has_one_for_each(const struct pf_host *host, const char *option, uint32_t games) {
    const uint32_t count = pf_option_count(host, option);
    if (count != 0 && count != games) {
        pf_reject(host, option,
                  "%s has %u values for %u games; give one for each, with quotes round any that "
                  "holds a comma",
                  option, count, games);
        return false;
    }
    return true;
}

static enum art art_of(const struct pf_host *host, uint32_t index, const char *game) {
    const struct pf_value *value = host->option(host, "art", index);
    if (value) {
        return (enum art)value->integer;
    }
    for (enum art art = 0; art < ART_GENERIC; art++) {
        if (strcmp(game, shipped[art].game) == 0) {
            return art;
        }
    }
    return ART_GENERIC;
}

static void write_as_title(const char *name, char *title) {
    for (; *name; name++, title++) {
        const bool is_small = *name >= 'a' && *name <= 'z';
        *title = (char)(is_small ? *name - 'a' + 'A' : *name);
        if (*name == '-' || *name == '_') {
            *title = ' ';
        }
    }
}

/* Leaves `text` as it is if the list is not given. */
static bool read_text(const struct pf_host *host, const char *option, uint32_t index,
                      const char **text) {
    const struct pf_value *value = host->option(host, option, index);
    *text = value ? value->text : *text;
    if (strlen(*text) > MOST_TEXT_BYTES) {
        pf_reject(host, option, "value %u of %s is too long to show; shorten it to %d bytes",
                  index + 1, option, MOST_TEXT_BYTES);
        return false;
    }
    return true;
}

static bool read_card(const struct pf_host *host, uint32_t index, struct card *card) {
    bool valid = pf_option_game(host, "games", index, card->game);
    if (strcmp(card->game, host->name) == 0) {
        pf_reject(host, "games", "'%s' is this menu itself; take it out of games", card->game);
        valid = false;
    }
    card->art = art_of(host, index, card->game);
    write_as_title(card->game, card->name_as_title);
    card->title = card->art < ART_GENERIC ? shipped[card->art].title : card->name_as_title;
    card->description = card->art < ART_GENERIC ? shipped[card->art].description : "";
    valid &= read_text(host, "titles", index, &card->title);
    valid &= read_text(host, "descriptions", index, &card->description);
    return valid;
}

static bool read_pictures(const struct pf_host *host, struct look *look) {
    uint32_t wanted = 0;
    bool valid = true;
    for (struct card *card = look->cards; card < look->cards + look->count; card++) {
        const struct pf_value *file =
            card->art == ART_PICTURE ? host->option(host, "pictures", wanted++) : NULL;
        if (file) {
            valid &= photo_read(host, file->text, card);
        }
    }
    const uint32_t given = pf_option_count(host, "pictures");
    if (given != wanted) {
        pf_reject(host, given > 0 ? "pictures" : "art",
                  "pictures has %u files, but art says picture %u times; give a file for each",
                  given, wanted);
        return false;
    }
    return valid;
}

/* A profile leaves a text out with " ", since an empty value means the default. */
static bool read_line(const struct pf_host *host, const char *option, const char **text) {
    const bool valid = pf_option_shown_text(host, option, MOST_TEXT_BYTES, text);
    *text += strspn(*text, " ");
    return valid;
}

bool options_read(const struct pf_host *host, struct settings *settings, struct look *look) {
    const uint32_t count = pf_option_count(host, "games");
    if (count == 0 || count > MOST_CARDS) {
        pf_reject(host, "games", "games has %u names; give 1 to %d", count, MOST_CARDS);
        return false;
    }
    look->count = count;
    look->volume = pf_option_number(host, "volume");
    settings->layout = layout_of(count, pf_xy(host->table_width_mm, host->table_height_mm));
    settings->tick_seconds = 1 / host->tick_rate;
    settings->dwell_seconds = pf_option_number(host, "dwell-seconds");
    bool valid = pf_option_seats(host, "sides", settings->sides);
    valid &= has_one_for_each(host, "titles", count);
    valid &= has_one_for_each(host, "descriptions", count);
    valid &= has_one_for_each(host, "art", count);
    for (uint32_t index = 0; index < count; index++) {
        valid &= read_card(host, index, &look->cards[index]);
    }
    valid &= read_pictures(host, look);
    valid &= read_line(host, "title-text", &look->title);
    valid &= read_line(host, "move-text", &look->move_hint);
    valid &= read_line(host, "start-text", &look->start_hint);
    valid &= read_line(host, "hand-text", &look->hand_hint);
    return valid;
}

void look_finish(struct look *look) {
    for (uint32_t index = 0; index < look->count; index++) {
        free(look->cards[index].picture);
    }
}
