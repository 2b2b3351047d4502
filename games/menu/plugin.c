/* A game in which a visitor chooses one of the profile's other games. */
#include "options.h"
#include "picture.h"
#include "sound.h"

#include <playfield/kit/games.h>

#include <stdlib.h>

enum { INPUT_PADS, INPUT_POINTER, INPUT_HANDS };
enum { OUTPUT_SCENE, OUTPUT_EVENTS, OUTPUT_SOUND };

struct instance {
    const struct pf_host *host;
    const struct pf_control *control;
    struct menu menu;
    struct look look;
    struct pf_canvas *canvas;
    struct pf_sounds *sounds;
    bool is_painted;
};

static void destroy(void *self) {
    struct instance *instance = self;
    pf_canvas_destroy(instance->canvas);
    pf_sounds_destroy(instance->sounds);
    look_finish(&instance->look);
    free(instance);
}

static bool set_up(struct instance *instance, const struct pf_host *host) {
    instance->host = host;
    struct settings settings = {0};
    instance->control = pf_control_of(host);
    if (!instance->control || !options_read(host, &settings, &instance->look)) {
        return false;
    }
    menu_init(&instance->menu, &settings);
    instance->canvas = pf_canvas_create(host, OUTPUT_SCENE);
    instance->sounds = pf_sounds_create(host, OUTPUT_SOUND);
    if (!instance->canvas || !instance->sounds) {
        pf_reject_memory(host);
        return false;
    }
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

/* The art takes many ticks' time to paint, so that is done before the first. */
static bool start(void *self) {
    struct instance *instance = self;
    if (instance->host->listening(instance->host, OUTPUT_SCENE)) {
        instance->is_painted = picture_paint(instance->canvas, &instance->look);
    }
    return true;
}

static void receive(void *self, const struct pf_message *message) {
    struct instance *instance = self;
    if (message->port == INPUT_PADS) {
        pf_pads_receive(&instance->menu.state.pads, message);
    } else if (message->port == INPUT_POINTER) {
        menu_receive_pointer(&instance->menu, message);
    } else {
        menu_receive_hands(&instance->menu, message);
    }
}

static void tick(void *self) {
    struct instance *instance = self;
    const struct pf_host *host = instance->host;
    struct menu *menu = &instance->menu;
    menu_tick(menu);
    pf_events_publish(&menu->events, host, OUTPUT_EVENTS);
    sound_tick(instance->sounds, menu, instance->look.volume);
    pf_sounds_send(instance->sounds);
    if (menu->launches) {
        instance->control->switch_game(host, instance->look.cards[menu->state.focus].game);
    }
}

static void draw(void *self, float blend) {
    struct instance *instance = self;
    if (!instance->is_painted) {
        instance->is_painted = picture_paint(instance->canvas, &instance->look);
    }
    if (instance->is_painted) {
        picture_draw(instance->canvas, &instance->menu, &instance->look, blend);
        pf_canvas_send(instance->canvas);
    }
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    const struct instance *instance = self;
    return menu_save(&instance->menu, data, capacity);
}

static bool restore(void *self, const void *data, uint64_t bytes) {
    struct instance *instance = self;
    return menu_restore(&instance->menu, data, bytes);
}

static const struct pf_port inputs[] = {
    [INPUT_PADS] = {.type = &pf_pads_stream,
                    .flags = PF_PORT_OPTIONAL,
                    .help = "Seats 0 to 3. The stick or the d-pad moves, and any button but Back "
                            "starts the lit game."},
    [INPUT_POINTER] = {.type = &pf_pointer_stream,
                       .flags = PF_PORT_OPTIONAL,
                       .help = "It lights a card, and a click starts it. Up to four wires count."},
    [INPUT_HANDS] = {.type = &pf_hands_stream,
                     .flags = PF_PORT_OPTIONAL,
                     .help = "A hand that rests on a card starts it. Up to four wires count."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream, .help = "The picture."},
    [OUTPUT_EVENTS] = {.type = &pf_events_stream,
                       .help = "browse and choose, with the card's number from 1."},
    [OUTPUT_SOUND] = {.type = &pf_sound_stream, .help = "A bell for each card, and a fanfare."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "menu",
    .version = PACKAGE_VERSION,
    .help = "Shows a card for each of the profile's games, and starts the one that is chosen.",
    .kind = PF_GAME,
    .options = PF_ARRAY(menu_options),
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
