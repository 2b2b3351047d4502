/* The descriptor, and the glue between the host and the game. */
#include "game.h"

#include <playfield/kit/actors.h>
#include <playfield/kit/host.h>
#include <playfield/kit/sound.h>
#include <playfield/kit/state.h>

#include <stdlib.h>

enum { OUTPUT_SCENE, OUTPUT_EVENTS, OUTPUT_ACTORS, OUTPUT_HAPTICS, OUTPUT_SOUND };

/* Change it whenever struct state changes. */
static const char state_format[] = "state-01";

struct game {
    const struct pf_host *host;
    struct pf_canvas *canvas;
    struct pf_sounds *sounds;
    struct settings settings;
    struct state state;
};

static void destroy(void *self) {
    struct game *game = self;
    pf_canvas_destroy(game->canvas);
    pf_sounds_destroy(game->sounds);
    free(game);
}

static bool set_up(struct game *game, const struct pf_host *host) {
    struct settings *settings = &game->settings;
    bool valid = pf_contest_rules_read(&settings->contest, host);
    valid &= pf_option_shown_text(host, "title-text", PF_SHOWN_TEXT_BYTES, &settings->title);
    game->host = host;
    game->canvas = pf_canvas_create(host, OUTPUT_SCENE);
    game->sounds = pf_sounds_create(host, OUTPUT_SOUND);
    if (!game->canvas || !game->sounds) {
        pf_reject_memory(host);
        return false;
    }
    game->state.random.state = host->seed;
    pf_contest_init(&game->state.contest, &settings->contest, host);
    return valid;
}

static void *create(const struct pf_host *host) {
    struct game *game = pf_allocate(host, sizeof *game);
    if (game && !set_up(game, host)) {
        destroy(game);
        return NULL;
    }
    return game;
}

static void receive(void *self, const struct pf_message *message) {
    struct game *game = self;
    pf_pads_receive(&game->state.contest.pads, message);
}

static void publish_actors(const struct game *game) {
    struct pf_actor actors[PF_SEATS];
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct puck *puck = &game->state.pucks[seat];
        if (game->state.contest.seats.drivers[seat] != PF_DRIVER_NOBODY) {
            actors[count++] = pf_actor_on_table("puck", seat, puck->position, puck->velocity,
                                                PUCK_RADIUS_MM, game->settings.contest.table_mm);
        }
    }
    PF_PUBLISH(game->host, OUTPUT_ACTORS, actors, count);
}

/* A bell, and a rumble for a player. Neither is part of the state. */
static void celebrate(const struct game *game, uint32_t seat) {
    const struct pf_voice bell = {
        .gain = 0.3F, .hertz = pf_note_hertz(72 + 4 * seat), .seconds = 1, .decay_seconds = 0.2F};
    pf_sounds_note(game->sounds, &bell);
    if (game->state.contest.seats.drivers[seat] == PF_DRIVER_PLAYER) {
        const struct pf_haptic rumble = {.target = seat, .motors = {0, 0.8F}, .seconds = 0.1F};
        PF_PUBLISH(game->host, OUTPUT_HAPTICS, &rumble, 1);
    }
}

static void tick(void *self) {
    struct game *game = self;
    const struct pf_host *host = game->host;
    struct pf_events events;
    events.count = 0;
    rules_tick(&game->state, &game->settings, &events);
    pf_contest_save_records(&game->state.contest, &game->settings.contest, host);
    pf_events_publish(&events, host, OUTPUT_EVENTS);
    if (host->listening(host, OUTPUT_ACTORS)) {
        publish_actors(game);
    }
    for (uint32_t index = 0; index < events.count; index++) {
        if (strcmp(events.records[index].kind, "catch") == 0) {
            celebrate(game, (uint32_t)events.records[index].player);
        }
    }
    pf_sounds_send(game->sounds);
}

static void draw(void *self, float blend) {
    const struct game *game = self;
    draw_game(game->canvas, &game->state, &game->settings, blend);
    pf_canvas_send(game->canvas);
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    const struct game *game = self;
    return pf_state_write(state_format, &game->state, sizeof game->state, data, capacity);
}

/* Check here whatever the game uses as an index. */
static bool restore(void *self, const void *data, uint64_t bytes) {
    struct game *game = self;
    struct state state;
    if (!pf_state_read(state_format, &state, sizeof state, data, bytes) ||
        !pf_contest_valid(&state.contest)) {
        return false;
    }
    game->state = state;
    return true;
}

static const struct pf_option options[] = {
    PF_TEXT_OPTION("title-text", "CATCH THE STARS", "Shown before each round."),
    PF_CONTEST_OPTIONS("30"),
};
static const struct pf_port inputs[] = {
    {.type = &pf_pads_stream,
     .flags = PF_PORT_OPTIONAL,
     .help = "Any button joins; the left stick or the d-pad steers."},
};
static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream, .help = "The picture."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream,
                       .help = "round-start, catch, score, round-end, record, join and leave."},
    [OUTPUT_ACTORS] = {.type = &pf_actors_stream, .help = "Each puck, in 0..1 of the table."},
    [OUTPUT_HAPTICS] = {.type = &pf_haptics_stream, .help = "Rumble for a player's catch."},
    [OUTPUT_SOUND] = {.type = &pf_sound_stream, .help = "A bell for each catch."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "@NAME@",
    .version = "0.1.0",
    .help = "Four pucks chase a star.",
    .kind = PF_GAME,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .receive = receive,
    .tick = tick,
    .draw = draw,
    .save = save,
    .restore = restore,
};
