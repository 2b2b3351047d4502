/* Shows a profile's games in turn. */
#include "rota.h"
#include "visitors.h"

#include <playfield/kit/games.h>

#include <stdlib.h>
#include <string.h>

enum { INPUT_EVENTS, INPUT_PADS, INPUT_KEYS, INPUT_POINTER };

/* The host does not say when somebody else switches, so the playlist looks this often. */
static const int64_t look_ns = 100 * PF_MILLISECOND;

struct playlist {
    const struct pf_host *host;
    const struct pf_control *control;
    char names[SHOW_MENU + 1][PF_NAME_BYTES];
    char active[PF_NAME_BYTES];
    const char *menu_key;
    int64_t hold_ns;
    struct rota rota;
    struct visitors visitors;
};

static int64_t nanoseconds(double seconds) {
    return (int64_t)(seconds * (double)PF_SECOND + 0.5);
}

static uint32_t show_named(const struct playlist *self, uint32_t count, const char *name) {
    for (uint32_t place = 0; place < count; place++) {
        if (strcmp(self->names[place], name) == 0) {
            return place;
        }
    }
    return strcmp(self->names[SHOW_MENU], name) == 0 ? SHOW_MENU : SHOW_UNLISTED;
}

static bool read_games(struct playlist *self, struct rota_rules *rules) {
    const struct pf_host *host = self->host;
    const uint32_t count = pf_option_count(host, "games");
    const uint32_t times = pf_option_count(host, "seconds");
    if (count == 0 || count > MOST_TURNS) {
        pf_reject(host, "games", "games has %u names; give 1 to %d", count, MOST_TURNS);
        return false;
    }
    if (times != 1 && times != count) {
        pf_reject(host, "seconds",
                  "seconds has %u values; give one for all games, or one for each of the %u", times,
                  count);
        return false;
    }
    bool valid = true;
    for (uint32_t place = 0; place < count; place++) {
        valid &= pf_option_game(host, "games", place, self->names[place]);
        rules->games[place] = show_named(self, place + 1, self->names[place]);
        rules->turn_ns[place] = nanoseconds(host->option(host, "seconds", place % times)->number);
    }
    rules->count = count;
    return valid;
}

static bool read_menu(struct playlist *self, struct rota_rules *rules) {
    char *name = self->names[SHOW_MENU];
    rules->has_menu = pf_option_text(self->host, "menu") != NULL;
    if (!rules->has_menu) {
        return true;
    }
    if (!pf_option_game(self->host, "menu", 0, name)) {
        return false;
    }
    if (show_named(self, rules->count, name) != SHOW_MENU) {
        pf_reject(self->host, "menu", "the menu '%s' is in games too; take it out of games", name);
        return false;
    }
    return true;
}

static void *create(const struct pf_host *host) {
    struct playlist *self = calloc(1, sizeof *self);
    if (!self) {
        pf_reject_memory(host);
        return NULL;
    }
    self->host = host;
    self->control = pf_control_of(host);
    self->menu_key = pf_option_text(host, "menu-key");
    self->hold_ns = nanoseconds(pf_option_number(host, "hold-seconds"));
    struct rota_rules rules = {
        .menu_ns = nanoseconds(pf_option_number(host, "menu-seconds")),
        .linger_ns = nanoseconds(pf_option_number(host, "linger-seconds")),
        .absent_ns = nanoseconds(pf_option_number(host, "absent-seconds")),
    };
    bool valid = self->control != NULL;
    if (valid) {
        valid &= read_games(self, &rules);
        valid &= read_menu(self, &rules);
    }
    if (!valid) {
        free(self);
        return NULL;
    }
    rota_init(&self->rota, &rules);
    return self;
}

static void follow(struct playlist *self, int64_t now_ns) {
    char name[PF_NAME_BYTES] = "";
    self->control->chosen_game(self->host, name);
    if (strcmp(name, self->active) != 0) {
        memcpy(self->active, name, sizeof name);
        const uint32_t show = show_named(self, self->rota.rules.count, name);
        rota_begin(&self->rota, name[0] ? show : SHOW_NONE, now_ns);
    }
}

/* A game's last events may come after the switch that ended it. */
static void hear_events(struct playlist *self, const struct pf_message *message, int64_t now_ns) {
    follow(self, now_ns);
    const size_t length = strlen(self->active);
    if (strncmp(message->source_name, self->active, length) != 0 ||
        message->source_name[length] != '.') {
        return;
    }
    for (uint32_t index = 0; index < message->count; index++) {
        const struct pf_event *event = pf_record(message, index);
        rota_hear(&self->rota, event->kind, event->player, now_ns);
    }
}

static bool shows_visitor(struct playlist *self, const struct pf_message *message) {
    switch (message->port) {
    case INPUT_PADS:
        return visitors_receive_pads(&self->visitors, message);
    case INPUT_KEYS:
        return visitors_receive_keys(&self->visitors, message, self->menu_key);
    default:
        return message->count > 0;
    }
}

static void receive(void *instance, const struct pf_message *message) {
    struct playlist *self = instance;
    const int64_t now_ns = self->host->now(self->host);
    if (message->port == INPUT_EVENTS) {
        hear_events(self, message, now_ns);
    } else if (shows_visitor(self, message)) {
        rota_notice_visitor(&self->rota, now_ns);
    }
}

static int64_t update(void *instance, int64_t now_ns) {
    struct playlist *self = instance;
    follow(self, now_ns);
    uint32_t seats = 0;
    if (visitors_ask_for_menu(&self->visitors, self->hold_ns, now_ns, &seats)) {
        rota_want_menu(&self->rota, seats, now_ns);
    }
    const uint32_t show = rota_step(&self->rota, now_ns);
    if (show != SHOW_NONE) {
        self->control->switch_game(self->host, self->names[show]);
        follow(self, now_ns);
    }
    return (now_ns / look_ns + 1) * look_ns;
}

static const struct pf_option options[] = {
    {"games", PF_OPTION_TEXT, PF_OPTION_LIST | PF_OPTION_REQUIRED,
     .help = "The games' instance names, in the order of their turns. One may come several times."},
    {"seconds", PF_OPTION_NUMBER, PF_OPTION_LIST, "90", 1, 86400,
     .help = "How long a game plays by itself: one time for all, or one for each."},
    {"menu", PF_OPTION_TEXT, .help = "The instance name of the menu, if there is one."},
    {"menu-seconds", PF_OPTION_NUMBER, 0, "30", 0, 86400,
     .help = "How long the menu shows between two games. With 0 it comes only for visitors."},
    {"linger-seconds", PF_OPTION_NUMBER, 0, "15", 1, 3600,
     .help = "Nothing is switched for this long after a player left or a control was touched."},
    {"absent-seconds", PF_OPTION_NUMBER, 0, "600", 1, 86400,
     .help = "A player who gives no sign for this long has left, even if the game never said so."},
    {"hold-seconds", PF_OPTION_NUMBER, 0, "1", 0, 60,
     .help = "How long a pad's Back button or the key must be held to ask for the menu."},
    {"menu-key", PF_OPTION_CHOICE, 0, "backspace",
     .choices = "none|backspace|delete|home|end|escape|f1|f2|f3|f4|f5|f6|f7|f8|f9|f10|f11|f12",
     .help = "The key that asks for the menu."},
};

static const struct pf_port inputs[] = {
    [INPUT_EVENTS] = {.type = &pf_events_stream,
                      .help = "Of every game and of the menu, to know who is playing."},
    [INPUT_PADS] = {.type = &pf_pads_stream,
                    .flags = PF_PORT_OPTIONAL | PF_PORT_FOLLOWS_GAME,
                    .help = "A touch shows that somebody is there. Back asks for the menu."},
    [INPUT_KEYS] = {.type = &pf_keys_stream,
                    .flags = PF_PORT_OPTIONAL,
                    .help = "The same for keys, and for menu-key."},
    [INPUT_POINTER] = {.type = &pf_pointer_stream,
                       .flags = PF_PORT_OPTIONAL,
                       .help = "A pointer that moves shows that somebody is there."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "playlist",
    .version = PACKAGE_VERSION,
    .help = "Shows the games in turn, with a menu between them, and waits while somebody plays.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = free,
    .receive = receive,
    .update = update,
};
