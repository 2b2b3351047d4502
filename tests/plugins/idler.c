/* A game that does nothing, with a real one's ports: it sends an empty scene, and silence. */
#include <stdlib.h>

#include <playfield/kit/host.h>
#include <playfield/kit/scene.h>
#include <playfield/kit/sound.h>
#include <playfield/streams.h>

enum { OUTPUT_SCENE, OUTPUT_SOUND };

struct idler {
    struct pf_canvas *canvas;
    struct pf_sounds *sounds;
    bool allocates;
};

static void destroy(void *self) {
    struct idler *idler = self;
    pf_canvas_destroy(idler->canvas);
    pf_sounds_destroy(idler->sounds);
    free(idler);
}

static void *create(const struct pf_host *host) {
    struct idler *idler = calloc(1, sizeof *idler);
    if (!idler) {
        return NULL;
    }
    idler->canvas = pf_canvas_create(host, OUTPUT_SCENE);
    idler->sounds = pf_sounds_create(host, OUTPUT_SOUND);
    idler->allocates = pf_option_bool(host, "allocates");
    if (!idler->canvas || !idler->sounds) {
        destroy(idler);
        return NULL;
    }
    return idler;
}

static void tick(void *self) {
    const struct idler *idler = self;
    pf_sounds_send(idler->sounds);
    if (idler->allocates) {
        void *volatile memory = malloc(1);
        free(memory);
    }
}

static void draw(void *self, float blend) {
    (void)blend;
    const struct idler *idler = self;
    pf_canvas_begin(idler->canvas, &(struct pf_scene){0});
    pf_canvas_send(idler->canvas);
}

static uint64_t save(const void *self, void *data, uint64_t capacity) {
    (void)self, (void)data, (void)capacity;
    return 0;
}

static bool restore(void *self, const void *data, uint64_t bytes) {
    (void)self, (void)data;
    return bytes == 0;
}

static const struct pf_option options[] = {
    {"allocates", PF_OPTION_BOOL, 0, "no", .help = "Call malloc once in each tick."},
};
static const struct pf_port inputs[] = {
    {.type = &pf_pads_stream, .flags = PF_PORT_OPTIONAL},
    {.type = &pf_outlines_stream, .flags = PF_PORT_OPTIONAL},
};
static const struct pf_port outputs[] = {
    [OUTPUT_SCENE] = {.type = &pf_scene_stream},
    [OUTPUT_SOUND] = {.type = &pf_sound_stream},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "idler",
    .help = "Does nothing.",
    .kind = PF_GAME,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .draw = draw,
    .save = save,
    .restore = restore,
};
