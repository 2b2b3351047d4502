#include <stdlib.h>

#include "monitors.h"
#include "output.h"

enum { QUALITY_AUTO, QUALITY_FULL, QUALITY_MEDIUM, QUALITY_LOW };
enum { KIOSK_KEYS_PLAY, KIOSK_KEYS_ALL };

static const uint32_t first_levels[] = {
    [QUALITY_AUTO] = LEVEL_FULL,
    [QUALITY_FULL] = LEVEL_FULL,
    [QUALITY_MEDIUM] = LEVEL_MEDIUM,
    [QUALITY_LOW] = LEVEL_LOW,
};

/* The option that names the font. */
static const char *font_option(const struct pf_host *host) {
    return pf_option_text(host, "font-file") ? "font-file" : "font";
}

static bool read_corners(const struct pf_host *host, struct projector *projector) {
    float numbers[2 * CORNERS];
    uint32_t count = 0;
    for (const struct pf_value *value; (value = host->option(host, "corners", count)); count++) {
        numbers[count % PF_COUNT(numbers)] = (float)value->number;
    }
    projector->is_pinned = count > 0;
    if (count == 0) {
        return true;
    }
    if (count != PF_COUNT(numbers)) {
        pf_reject(
            host, "corners",
            "this is %u numbers. Give eight: x, y of each corner, such as 0, 0, 1, 0, 1, 1, 0, 1",
            count);
        return false;
    }
    for (size_t corner = 0; corner < CORNERS; corner++) {
        projector->corners[corner] =
            (struct pf_point){numbers[2 * corner], numbers[2 * corner + 1]};
    }
    if (!corners_are_usable(projector->corners)) {
        pf_reject(
            host, "corners",
            "they do not run clockwise round a convex shape. Give top left, top right, bottom "
            "right and bottom left of the screen; mirror and turn do the rest");
        return false;
    }
    return true;
}

static bool check_font(const struct pf_host *host) {
    const char *font = pf_option_text(host, font_option(host));
    if (fonts_is_file_name(font) && !fonts_can_read(font)) {
        pf_reject(
            host, font_option(host),
            "%s is missing or is no outline font. Give a TrueType or OpenType file (font-file "
            "takes a path from the profile's folder), or a name such as Play:bold",
            font);
        return false;
    }
    return true;
}

static void on_keys(void *self, const struct pf_key *held, uint32_t count) {
    const struct pf_host *host = ((struct output *)self)->host;
    host->publish(host, OUTPUT_KEYS, PF_NOW, held, count, sizeof *held);
}

static void on_pointer(void *self, const struct pf_pointer *pointers, uint32_t count) {
    const struct pf_host *host = ((struct output *)self)->host;
    host->publish(host, OUTPUT_POINTER, PF_NOW, pointers, count, sizeof *pointers);
}

static void on_close(void *self) {
    pf_quit(((struct output *)self)->host);
}

static struct window_options read_window_options(struct output *output,
                                                 const struct projector *projector) {
    const struct pf_host *host = output->host;
    const struct pf_value *size = host->option(host, "size", 0);
    const char *monitor = pf_option_text(host, "monitor");
    const bool has_monitor = monitor && monitor[0];
    const bool is_kiosk = pf_option_bool(host, "kiosk");
    return (struct window_options){
        .title = pf_option_text(host, "title"),
        .size = {(uint32_t)size->number, (uint32_t)size->height},
        .fullscreen = is_kiosk || has_monitor || pf_option_bool(host, "fullscreen"),
        .monitor = has_monitor ? monitor : NULL,
        .is_kiosk = is_kiosk,
        .hides_function_keys = is_kiosk && pf_option_int(host, "kiosk-keys") == KIOSK_KEYS_PLAY,
        .escape_closes = !is_kiosk && pf_option_bool(host, "escape-quits"),
        .projector = *projector,
        .listener = {on_keys, on_pointer, on_close, output},
    };
}

static void *create(const struct pf_host *host) {
    struct projector projector = {
        .table_mm = table_size_mm(host),
        .mirror = pf_option_bool(host, "mirror"),
        .quarter_turns = (uint32_t)pf_option_int(host, "turn"),
    };
    const bool has_font = check_font(host);
    if (!read_corners(host, &projector) || !has_font) {
        return NULL;
    }
    struct output *output = calloc(1, sizeof *output);
    if (!output) {
        pf_reject_memory(host);
        return NULL;
    }
    output->host = host;
    output->window_options = read_window_options(output, &projector);
    return output;
}

static void destroy(void *self) {
    free(self);
}

static bool open_fonts(struct output *output) {
    const struct pf_host *host = output->host;
    const char *font = pf_option_text(host, font_option(host));
    output->fonts = fonts_create(font);
    if (!output->fonts) {
        pf_status(host, PF_HEALTH_FAILED,
                  "no font is installed. Install one (Debian: fonts-play), or set font-file");
        return false;
    }
    if (!fonts_found_family(output->fonts)) {
        pf_log(host, PF_LOG_WARNING,
               "the font %s is not installed, so text is in %s. fc-list shows the fonts there are",
               font, fonts_family(output->fonts));
    }
    return true;
}

static void close_all(struct output *output) {
    upkeep_stop(output);
    fonts_destroy(output->fonts);
    *output = (struct output){.host = output->host, .window_options = output->window_options};
}

static bool start(void *self) {
    struct output *output = self;
    const struct pf_host *host = output->host;
    const int64_t quality = pf_option_int(host, "quality");
    governor_init(&output->governor, host->frame_rate);
    output->governor.level = first_levels[quality];
    output->adapts = quality == QUALITY_AUTO && !(host->flags & PF_RUN_VIRTUAL_CLOCK);
    frames_start(output);
    if (!open_fonts(output)) {
        return false;
    }
    if (!upkeep_start(output)) {
        close_all(output);
        return false;
    }
    return true;
}

static void stop(void *self) {
    frames_finish(self);
    close_all(self);
}

static void receive(void *self, const struct pf_message *message) {
    frames_receive(self, message);
}

static int64_t update(void *self, int64_t now_ns) {
    return frames_update(self, now_ns);
}

static const struct pf_option options[] = {
    {
        .name = "size",
        .type = PF_OPTION_SIZE,
        .fallback = "1280x720",
        .minimum = 16,
        .maximum = PF_VIDEO_MAX_SIDE,
        .help = "The window or the offscreen picture, in pixels. Black bars fit the table in it.",
    },
    {
        .name = "fullscreen",
        .type = PF_OPTION_BOOL,
        .fallback = "no",
        .help = "Fill the primary monitor, at the resolution that it has.",
    },
    {
        .name = "monitor",
        .type = PF_OPTION_TEXT,
        .help = "Fill the monitor on this connector, such as HDMI-1, and wait while it is away. "
                "playfield devices lists them.",
    },
    {
        .name = "kiosk",
        .type = PF_OPTION_BOOL,
        .fallback = "no",
        .help = "Fill the monitor, switch it on and keep it awake. The cursor is hidden, and no "
                "key quits or leaves the picture.",
    },
    {
        .name = "kiosk-keys",
        .type = PF_OPTION_CHOICE,
        .fallback = "play",
        .choices = "play|all",
        .help =
            "The keys that games get in a kiosk. play leaves out F1 to F12, which open editors.",
    },
    {
        .name = "mirror",
        .type = PF_OPTION_BOOL,
        .fallback = "no",
        .help = "Swap the table's left and right, for a projector behind the screen or a mirror.",
    },
    {
        .name = "turn",
        .type = PF_OPTION_CHOICE,
        .fallback = "0",
        .choices = "0|90|180|270",
        .help = "Turn the picture clockwise by this many degrees, after mirror.",
    },
    {
        .name = "corners",
        .type = PF_OPTION_NUMBER,
        .flags = PF_OPTION_LIST,
        .minimum = -1,
        .maximum = 2,
        .help = "Pin the picture's corners: x, y in 0..1 of the screen, clockwise from top left.",
    },
    {
        .name = "escape-quits",
        .type = PF_OPTION_BOOL,
        .fallback = "yes",
        .help = "Whether Escape ends the run. In a kiosk it never does.",
    },
    {
        .name = "title",
        .type = PF_OPTION_TEXT,
        .fallback = "Playfield",
        .help = "The window's title.",
    },
    {
        .name = "quality",
        .type = PF_OPTION_CHOICE,
        .fallback = "auto",
        .choices = "auto|full|medium|low",
        .help = "auto gives up the frames above 30 a second, then effects, then resolution. medium "
                "has no "
                "bloom and fewer particles; low also has half the resolution. Text stays sharp.",
    },
    {
        .name = "font",
        .type = PF_OPTION_TEXT,
        .fallback = "Play:bold",
        .help = "A fontconfig name, or a font file's full path. Characters that it lacks come from "
                "the other installed fonts.",
    },
    {
        .name = "font-file",
        .type = PF_OPTION_PATH,
        .help = "A TrueType or OpenType file, by its path from the profile. It overrides font.",
    },
    {
        .name = "validation",
        .type = PF_OPTION_BOOL,
        .fallback = "no",
        .help = "Run under Vulkan's validation layer, which is slow. Any finding fails the run.",
    },
};

static const struct pf_port inputs[] = {
    [INPUT_SCENE] = {.type = &pf_scene_stream,
                     .flags = PF_PORT_HEARS_END,
                     .help = "What to draw. Of several sources, the newest scene shows."},
    [INPUT_VIDEO] = {.type = &pf_video_stream,
                     .flags = PF_PORT_OPTIONAL | PF_PORT_RECENT | PF_PORT_FOLLOWS_GAME,
                     .help = "Frames that a scene may show, from up to 8 sources."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_KEYS] = {.type = &pf_keys_stream, .help = "The keys that are held in the window."},
    [OUTPUT_POINTER] = {.type = &pf_pointer_stream,
                        .help = "The mouse, in table positions, while it is over the table."},
    [OUTPUT_VIDEO] = {.type = &pf_video_stream,
                      .help = "Each frame as it is shown, in RGBx, with the time of its scene."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof playfield_plugin,
    .abi_version = PF_ABI_VERSION,
    .name = "vulkan",
    .version = PACKAGE_VERSION,
    .help = "Draws scenes in a window, on a whole screen or offscreen.",
    .kind = PF_OUTPUT,
    .flags = PF_PLUGIN_MAIN_THREAD,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .stop = stop,
    .receive = receive,
    .update = update,
    .list_devices = monitors_list_devices,
};
