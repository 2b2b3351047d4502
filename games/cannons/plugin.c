/* Two-hit cannons, after the paper by Maciel, Caetano and Silva. */
#include "actors.h"
#include "haptics.h"
#include "options.h"
#include "picture.h"
#include "sound.h"
#include "store.h"

#include <playfield/kit/host.h>

#include <stdio.h>
#include <stdlib.h>

enum { INPUT_MARKERS, INPUT_LENS, INPUT_PADS, INPUT_OUTLINES };
enum { OUTPUT_SCENE, OUTPUT_EVENTS, OUTPUT_ACTORS, OUTPUT_HAPTICS, OUTPUT_SOUND };

struct cannons {
    const struct pf_host *host;
    struct game *game;
    const char *texts[TEXT_COUNT];
    struct pf_canvas *canvas;
    struct pf_sounds *sounds;
    double attract_volume;
    char records_name[32];
    bool meshes_sent;
    bool warned_of_outlines;
};

static void destroy(void *self) {
    struct cannons *cannons = self;
    pf_canvas_destroy(cannons->canvas);
    pf_sounds_destroy(cannons->sounds);
    free(cannons->game);
    free(cannons);
}

static bool set_up(struct cannons *cannons, const struct pf_host *host) {
    struct settings settings;
    if (!options_read(host, &settings, cannons->texts)) {
        return false;
    }
    cannons->host = host;
    cannons->attract_volume = pf_option_number(host, "attract-volume");
    /* Games with other lives, or with the aiming line, cannot be compared. */
    snprintf(cannons->records_name, sizeof cannons->records_name, "best-of-%u-%u%s",
             settings.lives[0], settings.lives[1], settings.aiming_line ? "-aided" : "");
    settings.records = pf_records_load(host, cannons->records_name, PF_LOWEST_FIRST);
    registry_load(host, &settings.registry);
    cannons->game = game_create(&settings);
    cannons->canvas = pf_canvas_create(host, OUTPUT_SCENE);
    cannons->sounds = pf_sounds_create(host, OUTPUT_SOUND);
    if (!cannons->game || !cannons->canvas || !cannons->sounds) {
        pf_reject_memory(host);
        return false;
    }
    return true;
}

static void *create(const struct pf_host *host) {
    struct cannons *cannons = pf_allocate(host, sizeof *cannons);
    if (cannons && !set_up(cannons, host)) {
        destroy(cannons);
        return NULL;
    }
    return cannons;
}

static void receive_outlines(struct cannons *cannons, const struct pf_message *message) {
    const bool all_taken = layout_receive_outlines(cannons->game, message);
    if (all_taken || cannons->warned_of_outlines) {
        return;
    }
    cannons->warned_of_outlines = true;
    if (cannons->game->settings.on_table) {
        pf_log(cannons->host, PF_LOG_WARNING,
               "%s passes the limit of %d objects with %d corners in all, and the rest are "
               "passed over; if the table is not that full, raise the detector's min-area",
               message->source_name, MOST_OUTLINES, MOST_OUTLINE_POINTS);
    } else {
        pf_log(cannons->host, PF_LOG_WARNING,
               "%s is passed over; set center-on-table to where the centre marker lies",
               message->source_name);
    }
}

static void receive(void *self, const struct pf_message *message) {
    struct cannons *cannons = self;
    if (message->port == INPUT_PADS) {
        pf_pads_receive(&cannons->game->state.pads, message);
    } else if (message->port == INPUT_OUTLINES) {
        receive_outlines(cannons, message);
    } else if (message->port == INPUT_MARKERS && message->source == 0) {
        sight_receive_markers(cannons->game, message);
    } else if (message->port == INPUT_LENS && message->source == 0) {
        sight_receive_lens(cannons->game, message);
    }
}

static void publish(const struct pf_host *host, const struct game *game) {
    pf_events_publish(&game->events, host, OUTPUT_EVENTS);
    if (host->listening(host, OUTPUT_ACTORS)) {
        struct pf_actor actors[MOST_ACTORS];
        const uint32_t count = actors_list(game, actors);
        PF_PUBLISH(host, OUTPUT_ACTORS, actors, count);
    }
    struct pf_haptic haptics[CANNONS];
    const uint32_t count = haptics_list(game, haptics);
    if (count > 0) {
        PF_PUBLISH(host, OUTPUT_HAPTICS, haptics, count);
    }
}

static void tick(void *self) {
    struct cannons *cannons = self;
    const struct pf_host *host = cannons->host;
    struct game *game = cannons->game;
    game_tick(game);
    publish(host, game);
    sound_tick(cannons->sounds, game, cannons->attract_volume);
    pf_sounds_send(cannons->sounds);
    if (game->records_changed) {
        pf_records_save(host, cannons->records_name, &game->state.records);
    }
    if (game->registry_changed) {
        registry_save(host, &game->state.registry);
    }
}

static void draw(void *self, float blend) {
    struct cannons *cannons = self;
    cannons->meshes_sent = cannons->meshes_sent || meshes_send(cannons->canvas);
    draw_game(cannons->canvas, cannons->game, cannons->texts, blend);
    pf_canvas_send(cannons->canvas);
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    const struct cannons *cannons = self;
    return game_save(cannons->game, data, capacity);
}

static bool restore(void *self, const void *data, uint64_t bytes) {
    struct cannons *cannons = self;
    return game_restore(cannons->game, data, bytes);
}

static const struct pf_port inputs[] = {
    [INPUT_MARKERS] = {.type = &pf_markers_stream,
                       .help = "The seven markers, from one camera; only the first wire counts."},
    [INPUT_LENS] = {.type = &pf_lens_stream, .help = "That camera's lens."},
    [INPUT_PADS] = {.type = &pf_pads_stream,
                    .flags = PF_PORT_OPTIONAL,
                    .help = "Seats 0 and 1. Any button joins and fires; left and right turn the "
                            "barrel. Any seat sizes a real object."},
    [INPUT_OUTLINES] = {.type = &pf_outlines_stream,
                        .flags = PF_PORT_OPTIONAL,
                        .help = "Real objects that need no registration, given center-on-table."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream,
                      .help = "The picture, over the renderer's first video wire."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream,
                       .help = "round-start, shot, bounce-real, bounce-virtual, hit, dud, score, "
                               "round-end, record, join, leave, registered, unregistered, and "
                               "prompt-... for each prompt."},
    [OUTPUT_ACTORS] = {.type = &pf_actors_stream,
                       .help = "Each cannon, object and shot, in millimetres from the centre."},
    [OUTPUT_HAPTICS] = {.type = &pf_haptics_stream,
                        .help = "Rumble for a player who fires, or is hit."},
    [OUTPUT_SOUND] = {.type = &pf_sound_stream, .help = "The effects, and a quiet march."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "cannons",
    .version = PACKAGE_VERSION,
    .help = "Two cannons on printed markers bank shots off real and virtual objects.",
    .kind = PF_GAME,
    .options = PF_ARRAY(cannons_options),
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
