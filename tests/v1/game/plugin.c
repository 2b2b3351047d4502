/* The descriptor, and the glue between the host and the game. */
#include "game.h"

#include <playfield/kit/actors.h>
#include <playfield/kit/host.h>
#include <playfield/kit/state.h>

#include <stdlib.h>

enum { INPUT_PADS, INPUT_OUTLINES };
enum { OUTPUT_SCENE, OUTPUT_SOUND, OUTPUT_EVENTS, OUTPUT_ACTORS, OUTPUT_HAPTICS };

static const char state_format[] = "herd-001";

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
    valid &= pf_option_shown_text(host, "goal-text", PF_SHOWN_TEXT_BYTES, &settings->goal);
    settings->sheep_count = (uint32_t)pf_option_int(host, "sheep");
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
    if (message->port == INPUT_PADS) {
        pf_pads_receive(&game->state.contest.pads, message);
    } else {
        pf_objects_receive(&game->state.objects, message, game->settings.contest.table_mm);
    }
}

static struct pf_actor actor_of(const char *kind, uint32_t id, const struct animal *animal,
                                double radius_mm, struct pf_vector table) {
    return pf_actor_on_table(kind, id, animal->position, animal->velocity, radius_mm, table);
}

static void publish_actors(const struct game *game) {
    const struct pf_vector table = game->settings.contest.table_mm;
    struct pf_actor actors[PF_SEATS + MOST_SHEEP];
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (game->state.contest.seats.drivers[seat] != PF_DRIVER_NOBODY) {
            actors[count++] = actor_of("dog", seat, &game->state.dogs[seat], DOG_RADIUS_MM, table);
        }
    }
    for (uint32_t index = 0; index < game->settings.sheep_count; index++) {
        actors[count++] =
            actor_of("sheep", index, &game->state.sheep[index], SHEEP_RADIUS_MM, table);
    }
    PF_PUBLISH(game->host, OUTPUT_ACTORS, actors, count);
}

static void rumble(const struct game *game, const struct pf_events *events) {
    for (uint32_t index = 0; index < events->count; index++) {
        const struct pf_event *event = &events->records[index];
        if (strcmp(event->kind, "bump") == 0 &&
            game->state.contest.seats.drivers[event->player] == PF_DRIVER_PLAYER) {
            const struct pf_haptic thud = {(uint32_t)event->player, {0.7F}, 0.1F};
            PF_PUBLISH(game->host, OUTPUT_HAPTICS, &thud, 1);
        }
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
    rumble(game, &events);
    sound_events(game->sounds, &events);
    pf_sounds_send(game->sounds);
}

static void draw(void *self, float blend) {
    const struct game *game = self;
    draw_game(game->canvas, &game->state, &game->settings, blend);
    pf_canvas_send(game->canvas);
}

static bool state_valid(const struct state *state) {
    bool valid = pf_contest_valid(&state->contest) && pf_objects_valid(&state->objects);
    for (uint32_t index = 0; index < RECENT_PENNINGS; index++) {
        valid = valid && state->penned[index] < PF_SEATS;
    }
    return valid;
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    const struct game *game = self;
    return pf_state_write(state_format, &game->state, sizeof game->state, data, capacity);
}

static bool restore(void *self, const void *data, uint64_t bytes) {
    struct game *game = self;
    struct state state;
    if (!pf_state_read(state_format, &state, sizeof state, data, bytes) || !state_valid(&state)) {
        return false;
    }
    game->state = state;
    return true;
}

static const struct pf_option options[] = {
    {"sheep", PF_OPTION_INT, 0, "8", 1, MOST_SHEEP, .help = "How many are on the table."},
    PF_TEXT_OPTION("title-text", "HERD", "Shown while nobody plays."),
    PF_TEXT_OPTION("goal-text", "Drive the sheep into your pen", "Under the title."),
    PF_CONTEST_OPTIONS("60"),
};
static const struct pf_port inputs[] = {
    [INPUT_PADS] = {.type = &pf_pads_stream, .flags = PF_PORT_OPTIONAL, .help = "Steer and bark."},
    [INPUT_OUTLINES] = {.type = &pf_outlines_stream, .flags = PF_PORT_OPTIONAL, .help = "Fences."},
};
static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream, .help = "The picture."},
    [OUTPUT_SOUND] = {.type = &pf_sound_stream, .help = "The sound."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream, .help = "The standard ones, bark, bump and pen."},
    [OUTPUT_ACTORS] = {.type = &pf_actors_stream, .help = "Each dog and sheep."},
    [OUTPUT_HAPTICS] = {.type = &pf_haptics_stream, .help = "A thud at each bump."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "herd",
    .version = "1.0.0",
    .help = "Dogs drive sheep into their pens, round the objects on the table.",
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
