/*
 * The table racer, after the paper "Neon Racer: Augmented Gaming". With a map it races circuits,
 * after the article "Space Racers Breakdown".
 */
#include "actors.h"
#include "circuit/circuit.h"
#include "haptics.h"
#include "options.h"
#include "sound.h"

#include <playfield/kit/host.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { INPUT_PADS, INPUT_OUTLINES };
enum { OUTPUT_SCENE, OUTPUT_EVENTS, OUTPUT_ACTORS, OUTPUT_HAPTICS, OUTPUT_SOUND };

struct racer {
    const struct pf_host *host;
    struct track *track; /* NULL in the arena, as is the scenery */
    struct scenery *scenery;
    struct game *game;
    struct look look;
    struct pf_canvas *canvas;
    struct pf_sounds *sounds;
    struct sound_volumes volumes;
    char records_name[32];
    char ghost_name[32];
    bool art_sent;
    bool warned_of_crowding;
};

static void destroy(void *self) {
    struct racer *racer = self;
    pf_canvas_destroy(racer->canvas);
    pf_sounds_destroy(racer->sounds);
    game_destroy(racer->game);
    scenery_destroy(racer->scenery);
    track_destroy(racer->track);
    free(racer);
}

/* Scores from rounds of different lengths cannot be compared. */
static void open_arena(struct racer *racer, struct settings *settings) {
    snprintf(racer->records_name, sizeof racer->records_name, "best-in-%.0fs",
             settings->times.round_seconds);
    settings->records = pf_records_load(racer->host, racer->records_name, PF_HIGHEST_FIRST);
}

static bool open_track(struct racer *racer, struct settings *settings) {
    const struct pf_host *host = racer->host;
    racer->track = circuit_options_read(host, &settings->race);
    if (!racer->track) {
        return false;
    }
    const uint64_t fingerprint = racer->track->fingerprint;
    snprintf(racer->records_name, sizeof racer->records_name, "laps-%016" PRIx64, fingerprint);
    snprintf(racer->ghost_name, sizeof racer->ghost_name, "ghost-%016" PRIx64, fingerprint);
    settings->records = pf_records_load(host, racer->records_name, PF_LOWEST_FIRST);
    if (!host->option(host, "round-seconds", 0)->from_profile) {
        settings->times.round_seconds = race_usual_seconds(&settings->race);
    }
    const char *title = pf_map_property(racer->track->map->properties, "title");
    if (title && !racer->look.texts[TEXT_TRACK][0]) {
        racer->look.texts[TEXT_TRACK] = title;
    }
    return true;
}

static bool set_up(struct racer *racer, const struct pf_host *host) {
    racer->host = host;
    struct settings settings;
    bool valid = options_read(host, &settings, &racer->look);
    if (pf_option_text(host, "map")) {
        valid = valid && open_track(racer, &settings);
    } else if (valid) {
        circuit_options_warn(host);
        open_arena(racer, &settings);
    }
    if (!valid) {
        return false;
    }
    racer->game = game_create(&settings);
    racer->canvas = pf_canvas_create(host, OUTPUT_SCENE);
    racer->sounds = pf_sounds_create(host, OUTPUT_SOUND);
    racer->volumes = sound_read_volumes(host);
    if (!racer->game || !racer->sounds || !racer->canvas) {
        pf_reject_memory(host);
        return false;
    }
    if (racer->track) {
        pf_ghost_load(host, racer->ghost_name, &racer->game->race.ghost);
    }
    return true;
}

static void *create(const struct pf_host *host) {
    struct racer *racer = pf_allocate(host, sizeof *racer);
    if (racer && !set_up(racer, host)) {
        destroy(racer);
        return NULL;
    }
    return racer;
}

static void send_art(struct racer *racer) {
    if (racer->track) {
        racer->scenery = scenery_send(racer->canvas, racer->game);
        racer->art_sent = racer->scenery != NULL;
    } else {
        racer->art_sent = art_send(racer->canvas, racer->game->arena.size);
    }
}

/* The textures take several ticks' time to paint, so that is done before the clock runs. */
static bool start(void *self) {
    struct racer *racer = self;
    if (racer->host->listening(racer->host, OUTPUT_SCENE)) {
        send_art(racer);
    }
    return true;
}

static void receive(void *self, const struct pf_message *message) {
    struct racer *racer = self;
    if (message->port == INPUT_PADS) {
        game_receive_pads(racer->game, message);
        return;
    }
    game_receive_outlines(racer->game, message);
    if (racer->game->arena.count == MOST_OBSTACLES && !racer->warned_of_crowding) {
        racer->warned_of_crowding = true;
        pf_log(racer->host, PF_LOG_WARNING,
               "%s fills the racer's limit of %d objects, and any more are passed over; "
               "if the table is not that full, raise the detector's min-area",
               message->source_name, MOST_OBSTACLES);
    }
}

static void publish_actors(const struct racer *racer) {
    struct pf_actor actors[MOST_ACTORS];
    const uint32_t count = actors_list(racer->game, actors);
    PF_PUBLISH(racer->host, OUTPUT_ACTORS, actors, count);
}

static void publish_haptics(const struct racer *racer) {
    struct pf_haptic haptics[PF_SEATS];
    const uint32_t count = haptics_list(racer->game, haptics);
    if (count > 0) {
        PF_PUBLISH(racer->host, OUTPUT_HAPTICS, haptics, count);
    }
}

static void tick(void *self) {
    struct racer *racer = self;
    const struct pf_host *host = racer->host;
    game_tick(racer->game);
    pf_events_publish(&racer->game->events, host, OUTPUT_EVENTS);
    if (host->listening(host, OUTPUT_ACTORS)) {
        publish_actors(racer);
    }
    publish_haptics(racer);
    sound_tick(racer->sounds, racer->game, &racer->volumes);
    pf_sounds_send(racer->sounds);
    if (racer->game->records_changed) {
        pf_records_save(host, racer->records_name, &racer->game->state.records);
    }
    if (racer->game->ghost_changed) {
        pf_ghost_save(host, racer->ghost_name, &racer->game->race.ghost);
    }
}

static void draw(void *self, float blend) {
    struct racer *racer = self;
    if (!racer->art_sent) {
        send_art(racer);
    }
    if (racer->scenery) {
        draw_circuit(racer->canvas, racer->game, &racer->look, racer->scenery, blend);
    } else if (racer->track) {
        return;
    } else {
        draw_game(racer->canvas, racer->game, &racer->look, blend);
    }
    pf_canvas_send(racer->canvas);
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    const struct racer *racer = self;
    return game_save(racer->game, data, capacity);
}

static bool restore(void *self, const void *data, uint64_t bytes) {
    struct racer *racer = self;
    return game_restore(racer->game, data, bytes);
}

static const struct pf_port inputs[] = {
    [INPUT_PADS] = {.type = &pf_pads_stream,
                    .flags = PF_PORT_OPTIONAL,
                    .help = "Seats 0 to 3. Any button joins; the left stick or the d-pad steers, "
                            "and a button fires."},
    [INPUT_OUTLINES] = {.type = &pf_outlines_stream,
                        .flags = PF_PORT_OPTIONAL,
                        .help = "The real objects that vehicles bounce off, up to 256 in all."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream, .help = "The picture."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream,
                       .help = "round-start, checkpoint, bounce, pickup, fire, hit, explosion, "
                               "respawn, score, round-end, record, join and leave. On a map also "
                               "lap, fall, drop and finish."},
    [OUTPUT_ACTORS] = {.type = &pf_actors_stream,
                       .help = "Each vehicle, checkpoint, item and shot, in 0..1 of the table; "
                               "radii in table widths."},
    [OUTPUT_HAPTICS] = {.type = &pf_haptics_stream,
                        .help = "Rumble for a player who hits something, or is hit."},
    [OUTPUT_SOUND] = {.type = &pf_sound_stream, .help = "The soundtrack and the effects."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "racer",
    .version = PACKAGE_VERSION,
    .help = "Four neon ships race among the real objects on a table, or laps of a Tiled map.",
    .kind = PF_GAME,
    .options = PF_ARRAY(racer_options),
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
