/* The climber, after the report by Bohlen and Lang. */
#include "actors.h"
#include "options.h"
#include "picture.h"
#include "sound.h"
#include "store.h"

#include <playfield/kit/host.h>

#include <stdlib.h>

enum { INPUT_HANDS, INPUT_GRIPS, INPUT_KEYS };
enum { OUTPUT_SCENE, OUTPUT_EVENTS, OUTPUT_ACTORS, OUTPUT_HAPTICS, OUTPUT_SOUND };

struct climber {
    const struct pf_host *host;
    struct game game;
    struct store store;
    const char *texts[TEXT_COUNT];
    struct picture *picture;
    struct pf_canvas *canvas;
    struct pf_sounds *sounds;
    double attract_volume;
};

static void destroy(void *self) {
    struct climber *climber = self;
    picture_destroy(climber->picture);
    pf_canvas_destroy(climber->canvas);
    pf_sounds_destroy(climber->sounds);
    free(climber);
}

static bool set_up(struct climber *climber, const struct pf_host *host) {
    struct settings settings;
    const bool options_valid = options_read(host, &settings, climber->texts);
    if (!store_load(&climber->store, host, &settings) || !options_valid) {
        return false;
    }
    game_init(&climber->game, &settings);
    climber->host = host;
    climber->attract_volume = pf_option_number(host, "attract-volume");
    climber->picture = picture_create();
    climber->canvas = pf_canvas_create(host, OUTPUT_SCENE);
    climber->sounds = pf_sounds_create(host, OUTPUT_SOUND);
    if (!climber->picture || !climber->canvas || !climber->sounds) {
        pf_reject_memory(host);
        return false;
    }
    return true;
}

static void *create(const struct pf_host *host) {
    struct climber *climber = pf_allocate(host, sizeof *climber);
    if (climber && !set_up(climber, host)) {
        destroy(climber);
        return NULL;
    }
    return climber;
}

static bool start(void *self) {
    struct climber *climber = self;
    if (climber->host->listening(climber->host, OUTPUT_SCENE)) {
        picture_paint(climber->picture, climber->canvas, &climber->game);
    }
    return true;
}

static void receive(void *self, const struct pf_message *message) {
    struct game *game = &((struct climber *)self)->game;
    if (message->port == INPUT_HANDS) {
        player_receive_hands(&game->state.player, message);
    } else if (message->port == INPUT_GRIPS) {
        player_receive_grips(&game->state.player, message);
    } else {
        game_receive_keys(game, message);
    }
}

static void publish(const struct pf_host *host, const struct game *game) {
    pf_events_publish(&game->events, host, OUTPUT_EVENTS);
    if (host->listening(host, OUTPUT_ACTORS)) {
        struct pf_actor actors[MOST_ACTORS];
        const uint32_t count = actors_list(game, actors);
        PF_PUBLISH(host, OUTPUT_ACTORS, actors, count);
    }
    if (game->haptic_count > 0) {
        PF_PUBLISH(host, OUTPUT_HAPTICS, game->haptics, game->haptic_count);
    }
}

static void tick(void *self) {
    struct climber *climber = self;
    game_tick(&climber->game);
    publish(climber->host, &climber->game);
    sound_tick(climber->sounds, &climber->game, climber->attract_volume);
    pf_sounds_send(climber->sounds);
    store_save(&climber->store, climber->host, &climber->game);
}

static void draw(void *self, float blend) {
    struct climber *climber = self;
    picture_draw(climber->picture, climber->canvas, &climber->game, climber->texts, blend);
    pf_canvas_send(climber->canvas);
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    const struct climber *climber = self;
    return game_save(&climber->game, data, capacity);
}

static bool restore(void *self, const void *data, uint64_t bytes) {
    struct climber *climber = self;
    return game_restore(&climber->game, data, bytes);
}

static const struct pf_port inputs[] = {
    [INPUT_HANDS] = {.type = &pf_hands_stream,
                     .help = "The player's hands, as in a mirror. Up to four wires count."},
    [INPUT_GRIPS] = {.type = &pf_grips_stream,
                     .flags = PF_PORT_OPTIONAL,
                     .help = "The gloves. With none, resting on a hold grabs it."},
    [INPUT_KEYS] = {.type = &pf_keys_stream,
                    .flags = PF_PORT_OPTIONAL,
                    .help = "For the key that opens the wall editor."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream, .help = "The picture."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream,
                       .help = "join, pick, round-start, grab, release, leap, fall, win, record, "
                               "score, round-end, leave, and the editor's."},
    [OUTPUT_ACTORS] = {.type = &pf_actors_stream,
                       .help = "The climber, each hand, the top and each near hold, in metres from "
                               "the middle of the wall's foot, y up."},
    [OUTPUT_HAPTICS] = {.type = &pf_haptics_stream,
                        .help = "For each glove: all motors on a hold, and near one those that "
                                "point at it. They are up, right, down and left."},
    [OUTPUT_SOUND] = {.type = &pf_sound_stream, .help = "Wind, effects and music."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "climber",
    .version = PACKAGE_VERSION,
    .help = "Climb a rock face with your own two hands.",
    .kind = PF_GAME,
    .options = PF_ARRAY(climber_options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .receive = receive,
    .tick = tick,
    .draw = draw,
    .save = save,
    .restore = restore,
};
