/*
 * One instance of the plugin: plugin.c starts and stops it, upkeep.c keeps its window and device
 * working, and frames.c keeps its frames coming.
 */
#ifndef VULKAN_OUTPUT_H
#define VULKAN_OUTPUT_H

#include <playfield/kit/host.h>

#include "figures.h"
#include "screen.h"
#include "spares.h"
#include "upkeep.h"

enum { INPUT_SCENE, INPUT_VIDEO };
enum { OUTPUT_KEYS, OUTPUT_POINTER, OUTPUT_VIDEO };

enum { MOST_NAMED_SOURCES = 64 };

/* A retained message. */
struct held_scene {
    const void *data;
    uint64_t bytes;
    uint32_t source;
    int64_t time_ns;
    char source_name[128];
};

struct output {
    const struct pf_host *host;
    struct window_options window_options;
    struct fonts *fonts;
    struct window *window; /* or NULL */
    struct screen screen;  /* has no renderer while the device is lost */
    struct upkeep upkeep;
    struct spares spares;
    bool broken;  /* for good: the run is ending */
    bool resumes; /* the next picture is the first of a new device */

    struct held_scene scene;                               /* the newest that can be drawn */
    struct timed_frame recent[MOST_VIDEOS][RECENT_FRAMES]; /* retained */
    uint64_t video_count;
    bool has_refused_video;
    bool scene_is_new;
    bool needs_repaint;
    bool is_watched; /* something reads the output `video` */
    bool owes_video; /* the present picture is still to be sent there */
    int64_t video_time_ns;
    int64_t next_repeat_ns;
    int64_t next_frame_ns;

    bool adapts;
    struct governor governor;
    struct figures figures;
    struct faults named[MOST_NAMED_SOURCES];
};

static inline struct pf_point table_size_mm(const struct pf_host *host) {
    return (struct pf_point){(float)host->table_width_mm, (float)host->table_height_mm};
}

static inline int64_t earlier(int64_t a_ns, int64_t b_ns) {
    return a_ns < b_ns ? a_ns : b_ns;
}

void frames_start(struct output *output);
void frames_receive(struct output *output, const struct pf_message *message);
int64_t frames_update(struct output *output, int64_t now_ns);

/* Draws and publishes what is still due, and lets go of all messages. */
void frames_finish(struct output *output);

#endif
