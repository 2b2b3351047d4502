/* The sensor `simulator`: video of an infrared table, a desk with markers, or coloured gloves. */
#include "desk/desk.h"
#include "gloves/gloves.h"
#include "imaging.h"
#include "mouse.h"
#include "options.h"
#include "placement.h"
#include "ports.h"
#include "projection.h"

#include <playfield/kit/host.h>
#include <playfield/kit/video.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCENE_TABLE, SCENE_DESK, SCENE_GLOVES };
enum { OBJECTS_DARK, OBJECTS_BRIGHT };

enum {
    /* Counted in frames sent, so that a detector gets its share at any rate and under any load. */
    EMPTY_FRAMES = 15,
    IDENTITY_BYTES = 256,
};

struct simulator {
    const struct pf_host *host;
    struct desk *desk;
    struct gloves *gloves; /* both are NULL for the table, which has the members down to `leak` */
    struct imaging imaging;
    struct table table;
    struct table bare_table;
    struct mouse mouse;
    struct projection projection;
    bool is_projected_on;
    double leak;
    double fps;
    int64_t start_ns;
    int64_t next_frame;
    int64_t frames_sent;
};

static void destroy(void *instance) {
    struct simulator *self = instance;
    desk_destroy(self->desk);
    gloves_destroy(self->gloves);
    imaging_finish(&self->imaging);
    free(self);
}

static struct lens read_lens(const struct pf_host *host, const struct pf_value *size) {
    const struct pose pose = {
        .mirror = pf_option_bool(host, "mirror"),
        .turn_degrees = pf_option_number(host, "turn"),
        .tilt_degrees = {pf_option_number(host, "tilt-x"), pf_option_number(host, "tilt-y")},
        .barrel = pf_option_number(host, "barrel"),
        .center = {pf_option_number(host, "lens-x"), pf_option_number(host, "lens-y")},
        .margin = pf_option_number(host, "margin"),
    };
    struct lens lens = {0};
    if (pose.mirror || pose.turn_degrees != 0 || pf_length(pose.tilt_degrees) > 0 ||
        pose.barrel != 0 || pf_length(pose.center) > 0 || pose.margin > 0) {
        lens_init(&lens, &pose, pf_xy(host->table_width_mm, host->table_height_mm),
                  pf_xy(size->number, size->height));
    }
    return lens;
}

static struct imaging_settings read_imaging(const struct pf_host *host) {
    const struct pf_value *size = host->option(host, "size", 0);
    return (struct imaging_settings){
        .width = (uint32_t)size->number,
        .height = (uint32_t)size->height,
        .bright = pf_option_int(host, "objects") == OBJECTS_BRIGHT,
        .hot_spot = (float)pf_option_number(host, "hot-spot"),
        .noise_levels = (float)pf_option_number(host, "noise"),
        .seed = host->seed,
        .lens = read_lens(host, size),
    };
}

static void identify(const struct pf_host *host, const struct imaging_settings *settings) {
    char identity[IDENTITY_BYTES];
    snprintf(identity, sizeof identity, "simulator-%d-%s-hot-spot-%g-noise-%g", IMAGING_VERSION,
             settings->bright ? "bright" : "dark", settings->hot_spot, settings->noise_levels);
    if (settings->lens.is_posed) {
        const struct pose *pose = &settings->lens.pose;
        const size_t used = strlen(identity);
        snprintf(identity + used, sizeof identity - used, "-pose-%d,%g,%g,%g,%g,%g,%g,%g",
                 pose->mirror, pose->turn_degrees, pose->tilt_degrees.x, pose->tilt_degrees.y,
                 pose->barrel, pose->center.x, pose->center.y, pose->margin);
    }
    host->identify(host, identity);
}

/* An option of another scene would do nothing, and whoever set it should know. */
static bool suits_scene(const struct pf_host *host, int64_t scene) {
    static const struct group {
        const char *scenes;
        const char *names[11];
        uint32_t scene_bits;
    } groups[] = {
        {"table",
         {"hot-spot", "objects", "place", "turn", "tilt-x", "tilt-y", "barrel", "margin", "leak"},
         1 << SCENE_TABLE},
        {"desk",
         {"cards", "props", "family", "ratio", "width", "fov", "distortion", "height", "pitch",
          "board"},
         1 << SCENE_DESK},
        {"table or desk", {"lens-x", "lens-y"}, 1 << SCENE_TABLE | 1 << SCENE_DESK},
        {"gloves",
         {"format", "left", "right", "poster", "light", "swing", "swing-seconds"},
         1 << SCENE_GLOVES},
    };
    bool suits = true;
    for (const struct group *group = groups; group < groups + PF_COUNT(groups); group++) {
        for (const char *const *name = group->names; *name; name++) {
            const struct pf_value *value = host->option(host, *name, 0);
            if (value && value->from_profile && !(group->scene_bits >> scene & 1)) {
                pf_reject(host, *name, "%s is only for scene = %s; set that, or leave it out",
                          *name, group->scenes);
                suits = false;
            }
        }
    }
    return suits;
}

static bool set_table(struct simulator *self, const struct pf_host *host) {
    self->bare_table = (struct table){
        .width_mm = (float)host->table_width_mm,
        .height_mm = (float)host->table_height_mm,
    };
    self->table = self->bare_table;
    if (!placement_read(host, &self->table)) {
        return false;
    }
    const struct imaging_settings settings = read_imaging(host);
    if (!imaging_init(&self->imaging, &settings)) {
        pf_reject(host, "size", "there is no memory for frames this large; choose a smaller size");
        return false;
    }
    self->leak = pf_option_number(host, "leak");
    identify(host, &settings);
    return true;
}

static void *create(const struct pf_host *host) {
    struct simulator *self = calloc(1, sizeof *self);
    if (!self) {
        pf_reject_memory(host);
        return NULL;
    }
    const int64_t scene = pf_option_int(host, "scene");
    const bool suits = suits_scene(host, scene);
    self->desk = scene == SCENE_DESK ? desk_create(host) : NULL;
    self->gloves = scene == SCENE_GLOVES ? gloves_create(host) : NULL;
    const bool is_set = scene == SCENE_TABLE ? set_table(self, host) : self->desk || self->gloves;
    if (!suits || !is_set) {
        destroy(self);
        return NULL;
    }
    self->host = host;
    self->fps = pf_option_number(host, "fps");
    return self;
}

static bool start(void *instance) {
    struct simulator *self = instance;
    self->start_ns = self->host->now(self->host);
    self->next_frame = 0;
    return true;
}

static void receive_projection(struct simulator *self, const struct pf_video *frame) {
    if (frame && frame->format == PF_VIDEO_RGBX && self->leak > 0) {
        projection_take(&self->projection, frame, &self->table, self->leak);
        self->is_projected_on = true;
    }
}

/* A window does not show what stands on the table, so the table clears itself for the guide. */
static void receive_mark(struct simulator *self, const struct pf_actor *mark) {
    self->mouse.is_guided = true;
    self->mouse.mark = mark ? *mark : (struct pf_actor){0};
    if (mark && strcmp(mark->kind, "empty") == 0) {
        self->table = self->bare_table;
    }
}

static void receive_on_desk(struct desk *desk, const struct pf_message *message,
                            const void *first) {
    if (message->port == INPUT_POINTER) {
        desk_point(desk, first);
    } else if (message->port == INPUT_MARKS) {
        desk_follow(desk, first);
    } else if (message->port == INPUT_COMMANDS) {
        for (uint32_t index = 0; index < message->count; index++) {
            desk_obey(desk, pf_record(message, index));
        }
    }
}

static void receive(void *instance, const struct pf_message *message) {
    struct simulator *self = instance;
    const void *first = message->count > 0 ? pf_record(message, 0) : NULL;
    if (self->desk) {
        receive_on_desk(self->desk, message, first);
    } else if (self->gloves) {
        gloves_receive(self->gloves, message);
    } else if (message->port == INPUT_POINTER) {
        mouse_update(&self->mouse, &self->table, first);
    } else if (message->port == INPUT_MARKS) {
        receive_mark(self, first);
    } else if (message->port == INPUT_PROJECTION) {
        receive_projection(self, pf_video_from_message(message));
    }
}

static int64_t frame_time_ns(const struct simulator *self, int64_t frame) {
    return self->start_ns + (int64_t)((double)frame * PF_SECOND / self->fps);
}

static void send_frame(struct simulator *self, int64_t time_ns) {
    const struct imaging_settings *settings = &self->imaging.settings;
    struct pf_video *frame = pf_video_acquire(self->host, OUTPUT_VIDEO, PF_VIDEO_GRAY8,
                                              settings->width, settings->height);
    if (!frame) {
        return;
    }
    const struct table *table = self->frames_sent < EMPTY_FRAMES ? &self->bare_table : &self->table;
    imaging_expose(&self->imaging, table, pf_video_writable_row(frame, 0, 0),
                   frame->planes[0].stride);
    if (self->is_projected_on) {
        projection_shine(&self->projection, settings, pf_video_writable_row(frame, 0, 0),
                         frame->planes[0].stride);
    }
    pf_video_send(self->host, frame, time_ns);
    self->frames_sent++;
}

static int64_t update(void *instance, int64_t now_ns) {
    struct simulator *self = instance;
    if (now_ns >= frame_time_ns(self, self->next_frame)) {
        /* Like a camera, it drops the frames that it is too late for. */
        while (now_ns >= frame_time_ns(self, self->next_frame + 1)) {
            self->next_frame++;
        }
        const int64_t time_ns = frame_time_ns(self, self->next_frame++);
        if (self->desk) {
            desk_send(self->desk, time_ns);
        } else if (self->gloves) {
            gloves_send(self->gloves, time_ns);
        } else {
            send_frame(self, time_ns);
        }
    }
    return frame_time_ns(self, self->next_frame);
}

static const struct pf_port inputs[] = {
    [INPUT_POINTER] = {.type = &pf_pointer_stream,
                       .flags = PF_PORT_OPTIONAL,
                       .help = "The left button adds or drags an object, the middle one lays a "
                               "coin, the right one removes, and the wheel turns. On the desk, the "
                               "middle one holds a hand out. With gloves, the left one grabs and "
                               "the right one lets go."},
    [INPUT_MARKS] = {.name = "marks",
                     .type = &pf_actors_stream,
                     .flags = PF_PORT_OPTIONAL,
                     .help =
                         "From the calibration's guide. A left click on its mark lays a coin, "
                         "and one elsewhere adds nothing. Over the desk, the board is held up."},
    [INPUT_PROJECTION] = {.name = "projection",
                          .type = &pf_video_stream,
                          .flags = PF_PORT_OPTIONAL,
                          .help = "The renderer's picture, for a camera with no infrared filter."},
    [INPUT_COMMANDS] = {.type = &pf_commands_stream,
                        .flags = PF_PORT_OPTIONAL,
                        .help = "Moves, removes and covers what is on the desk, or moves and "
                                "closes the gloves, for a script."},
    [INPUT_PADS] =
        {.type = &pf_pads_stream,
         .flags = PF_PORT_OPTIONAL,
         .help = "Each stick moves a glove, and each trigger or shoulder button closes one."},
    [INPUT_HAPTICS] = {.type = &pf_haptics_stream,
                       .flags = PF_PORT_OPTIONAL,
                       .help = "What the gloves feel. All four motors at 1 tell the mouse's glove "
                               "that it has a hold."},
    [INPUT_EVENTS] =
        {.type = &pf_events_stream,
         .flags = PF_PORT_OPTIONAL,
         .help = "From the game. A glove that the mouse left closed opens when the round ends."},
};

static const struct pf_port outputs[] = {
    [OUTPUT_VIDEO] = {.type = &pf_video_stream,
                      .help = "The camera's picture: GRAY8 of the table, I420 of the desk, or the "
                              "gloves in their format."},
    [OUTPUT_MARKERS] = {.type = &pf_markers_stream,
                        .help = "The true pose of each card on the desk, also of a hidden one."},
    [OUTPUT_LENS] = {.type = &pf_lens_stream, .help = "The desk camera's true lens."},
    [OUTPUT_GRIPS] = {.type = &pf_grips_stream, .help = "Whether each glove is closed."},
    [OUTPUT_HANDS] = {.type = &pf_hands_stream, .help = "Where each glove truly is on the screen."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "simulator",
    .version = PACKAGE_VERSION,
    .help =
        "Stands in for a camera: of an infrared table, a desk with markers, or coloured gloves.",
    .kind = PF_SENSOR,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .outputs = PF_ARRAY(outputs),
    .create = create,
    .destroy = destroy,
    .start = start,
    .receive = receive,
    .update = update,
};
