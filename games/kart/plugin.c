/* The kart race, after the report "Aquario Kart: Double Splash!!". */
#include "actors.h"
#include "haptics.h"
#include "hud.h"
#include "options.h"
#include "picture.h"

#include <playfield/kit/host.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { OUTPUT_SCENE, OUTPUT_EVENTS, OUTPUT_ACTORS, OUTPUT_HAPTICS, OUTPUT_SOUND };

struct instance {
    const struct pf_host *host;
    struct track *track;
    struct game *game;
    struct pf_canvas *canvas;
    struct scenery *scenery; /* NULL until the art is sent */
    struct pf_sounds *sounds;
    struct look look;
    struct volumes volumes;
    char records_name[32];
    char ghost_name[32];
};

static void destroy(void *self) {
    struct instance *instance = self;
    scenery_destroy(instance->scenery);
    pf_canvas_destroy(instance->canvas);
    pf_sounds_destroy(instance->sounds);
    game_destroy(instance->game);
    track_destroy(instance->track);
    free(instance);
}

/* Laps with items and rivals cannot be compared with those without. */
static void load_records(struct instance *instance) {
    struct game *game = instance->game;
    const uint64_t fingerprint = instance->track->fingerprint;
    const bool is_trial = game->settings.mode == MODE_TIME_TRIAL;
    snprintf(instance->records_name, sizeof instance->records_name, "%s-%016" PRIx64,
             is_trial ? "trials" : "laps", fingerprint);
    snprintf(instance->ghost_name, sizeof instance->ghost_name, "ghost-%016" PRIx64, fingerprint);
    game->state.records = pf_records_load(instance->host, instance->records_name, PF_LOWEST_FIRST);
    if (is_trial) {
        pf_ghost_load(instance->host, instance->ghost_name, &game->state.ghost);
    }
}

static bool set_up(struct instance *instance, const struct pf_host *host) {
    instance->host = host;
    instance->track = options_read_track(host);
    struct settings settings = {.track = instance->track};
    if (!options_read(host, &settings, &instance->look, &instance->volumes) || !instance->track) {
        return false;
    }
    instance->game = game_create(&settings);
    instance->canvas = pf_canvas_create(host, OUTPUT_SCENE);
    instance->sounds = pf_sounds_create(host, OUTPUT_SOUND);
    if (!instance->game || !instance->canvas || !instance->sounds) {
        pf_reject_memory(host);
        return false;
    }
    load_records(instance);
    return true;
}

static void *create(const struct pf_host *host) {
    struct instance *instance = pf_allocate(host, sizeof *instance);
    if (instance && !set_up(instance, host)) {
        destroy(instance);
        return NULL;
    }
    return instance;
}

static void send_art(struct instance *instance) {
    if (hud_send(instance->canvas, instance->track)) {
        instance->scenery = scenery_send(instance->canvas, instance->track);
    }
}

/* The art takes many ticks' time to make, so that is done before the clock runs. */
static bool start(void *self) {
    struct instance *instance = self;
    if (instance->host->listening(instance->host, OUTPUT_SCENE)) {
        send_art(instance);
    }
    return true;
}

static void receive(void *self, const struct pf_message *message) {
    struct instance *instance = self;
    pf_pads_receive(&instance->game->state.pads, message);
}

static void publish(const struct instance *instance) {
    const struct pf_host *host = instance->host;
    const struct game *game = instance->game;
    pf_events_publish(&game->events, host, OUTPUT_EVENTS);
    if (host->listening(host, OUTPUT_ACTORS)) {
        struct pf_actor actors[MOST_ACTORS];
        PF_PUBLISH(host, OUTPUT_ACTORS, actors, actors_list(game, actors));
    }
    struct pf_haptic haptics[PF_SEATS];
    const uint32_t count = haptics_list(game, haptics);
    if (count > 0) {
        PF_PUBLISH(host, OUTPUT_HAPTICS, haptics, count);
    }
}

static void tick(void *self) {
    struct instance *instance = self;
    struct game *game = instance->game;
    game_tick(game);
    publish(instance);
    sound_tick(instance->sounds, game, &instance->volumes);
    pf_sounds_send(instance->sounds);
    if (game->records_changed) {
        pf_records_save(instance->host, instance->records_name, &game->state.records);
    }
    if (game->ghost_changed) {
        pf_ghost_save(instance->host, instance->ghost_name, &game->state.ghost);
    }
}

static void draw(void *self, float blend) {
    struct instance *instance = self;
    if (!instance->scenery) {
        send_art(instance);
    }
    if (!instance->scenery) {
        return;
    }
    const struct panes panes = panes_of(instance->game, instance->look.table_mm);
    picture_draw(instance->canvas, instance->game, &instance->look, instance->scenery, &panes,
                 blend);
    hud_draw(instance->canvas, instance->game, &instance->look, &panes, blend);
    pf_canvas_send(instance->canvas);
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    const struct instance *instance = self;
    return game_save(instance->game, data, capacity);
}

static bool restore(void *self, const void *data, uint64_t bytes) {
    struct instance *instance = self;
    return game_restore(instance->game, data, bytes);
}

static const struct pf_port inputs[] = {
    {.type = &pf_pads_stream,
     .flags = PF_PORT_OPTIONAL,
     .help =
         "Seats 0 to 3. Any button joins. The stick steers, A accelerates, B brakes and drifts, "
         "X uses the item, Y changes the camera, and the left shoulder looks back."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream, .help = "The picture."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream,
                       .help = "round-start, lap, drift, item, hit, rescue, finish, score, "
                               "round-end, record, join and leave."},
    [OUTPUT_ACTORS] = {.type = &pf_actors_stream,
                       .help =
                           "Each kart, balloon, dropped-puddle, puddle, boost and crate, in the "
                           "track's metres: x east, y north, z up."},
    [OUTPUT_HAPTICS] = {.type = &pf_haptics_stream,
                        .help = "Rumble for a player who lands, hits something or is hit."},
    [OUTPUT_SOUND] = {.type = &pf_sound_stream, .help = "Engines, effects and music."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "kart",
    .version = PACKAGE_VERSION,
    .help = "Eight karts race round an island, drift through its bends and fill up in its water.",
    .kind = PF_GAME,
    .options = PF_ARRAY(kart_options),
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
