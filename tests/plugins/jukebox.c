/* A game that plays a tone or a file, and can beep while its picture is white. */
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <playfield/control.h>
#include <playfield/kit/host.h>
#include <playfield/kit/scene.h>
#include <playfield/kit/sound.h>

enum { OUTPUT_SOUND, OUTPUT_SCENE };
enum { SAMPLE_ID = 1 };

struct jukebox {
    const struct pf_host *host;
    struct pf_sounds *sounds;
    struct pf_canvas *canvas;
    uint64_t ticks;
};

static void *create(const struct pf_host *host) {
    struct jukebox *jukebox = calloc(1, sizeof *jukebox);
    if (jukebox) {
        *jukebox = (struct jukebox){host, pf_sounds_create(host, OUTPUT_SOUND),
                                    pf_canvas_create(host, OUTPUT_SCENE)};
    }
    return jukebox;
}

static void destroy(void *self) {
    struct jukebox *jukebox = self;
    pf_sounds_destroy(jukebox->sounds);
    pf_canvas_destroy(jukebox->canvas);
    free(jukebox);
}

static bool start(void *self) {
    const struct jukebox *jukebox = self;
    const char *path = pf_option_text(jukebox->host, "sample");
    if (path && !pf_sounds_file(jukebox->sounds, SAMPLE_ID, path)) {
        pf_status(jukebox->host, PF_HEALTH_FAILED, "cannot read %s: %s", path, strerror(errno));
        return false;
    }
    return true;
}

static bool beeps(const struct jukebox *jukebox, uint64_t tick) {
    const double every = pf_option_number(jukebox->host, "beep-every");
    return every > 0 && fmod((double)tick / jukebox->host->tick_rate, every) >= every - 0.5;
}

static void tick(void *self) {
    struct jukebox *jukebox = self;
    const struct pf_host *host = jukebox->host;
    const double seconds = (double)jukebox->ticks / host->tick_rate;
    const struct pf_voice voice = {
        .sample = pf_option_text(host, "sample") ? SAMPLE_ID : 0,
        .gain = (float)pf_option_number(host, "gain"),
        .hertz = 440,
        .offset_seconds = (float)seconds,
    };
    if (seconds >= pf_option_number(host, "from") && seconds < pf_option_number(host, "until")) {
        if (pf_option_number(host, "beep-every") == 0 || beeps(jukebox, jukebox->ticks)) {
            pf_sounds_loop(jukebox->sounds, &voice);
        }
        pf_sounds_send(jukebox->sounds);
    }
    jukebox->ticks++;
    if (pf_option_text(host, "next") && seconds >= 1) {
        const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
        control->switch_game(host, pf_option_text(host, "next"));
    }
}

static void draw(void *self, float blend) {
    (void)blend;
    const struct jukebox *jukebox = self;
    const uint32_t color = beeps(jukebox, jukebox->ticks - 1) ? 0xffffff : 0;
    pf_canvas_begin(jukebox->canvas, &(struct pf_scene){.background = pf_color_hex(color)});
    pf_canvas_send(jukebox->canvas);
}

static uint64_t save(const void *self, void *bytes, uint64_t capacity) {
    const struct jukebox *jukebox = self;
    if (capacity >= sizeof jukebox->ticks) {
        memcpy(bytes, &jukebox->ticks, sizeof jukebox->ticks);
    }
    return sizeof jukebox->ticks;
}

static bool restore(void *self, const void *bytes, uint64_t count) {
    struct jukebox *jukebox = self;
    if (count == sizeof jukebox->ticks) {
        memcpy(&jukebox->ticks, bytes, count);
    }
    return count == sizeof jukebox->ticks;
}

static const struct pf_option options[] = {
    {"sample", PF_OPTION_PATH, .help = "A file to loop in place of the tone of 440 Hz."},
    {"gain", PF_OPTION_NUMBER, 0, "0.5", .help = "Of the loop."},
    {"beep-every", PF_OPTION_NUMBER, 0, "0",
     .help = "Plays only in the last half second of each such span."},
    {"from", PF_OPTION_NUMBER, 0, "0", .help = "It sends no sound before this time..."},
    {"until", PF_OPTION_NUMBER, 0, "1e9", .help = "...or after this one."},
    {"next", PF_OPTION_TEXT, .help = "The game to switch to after a second."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_SOUND] = {.type = &pf_sound_stream, .help = "The loop."},
    [OUTPUT_SCENE] = {.type = &pf_scene_stream, .help = "White during a beep."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "jukebox",
    .version = "1",
    .help = "Plays one loop.",
    .kind = PF_GAME,
    .options = PF_ARRAY(options),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .tick = tick,
    .draw = draw,
    .save = save,
    .restore = restore,
};
