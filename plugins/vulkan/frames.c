#include "output.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include <playfield/kit/video.h>

#include "warm_up.h"

/* GLFW has no file descriptor to watch, so its events are fetched this often. */
static const int64_t poll_period_ns = 4 * PF_MILLISECOND;

/* A reader that joins others goes unnoticed, so a picture that stands still is sent this often. */
static const int64_t repeat_period_ns = PF_SECOND;

static bool on_virtual_clock(const struct output *output) {
    return (output->host->flags & PF_RUN_VIRTUAL_CLOCK) != 0;
}

static int64_t read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * PF_SECOND + time.tv_nsec;
}

static void name_faults(struct output *output, uint32_t source, const char *source_name,
                        const struct faults *faults) {
    struct faults *named = &output->named[source % MOST_NAMED_SOURCES];
    for (enum fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (faults_have(faults, fault) && !faults_have(named, fault)) {
            faults_add(named, fault);
            pf_log(output->host, PF_LOG_WARNING, "a scene from %s %s", source_name,
                   fault_text(fault));
        }
    }
}

static void let_go_of_scene(struct output *output) {
    if (output->scene.data) {
        output->host->release(output->host, output->scene.data);
        output->scene.data = NULL;
    }
}

static void let_go_of_videos(struct output *output) {
    for (uint32_t wire = 0; wire < MOST_VIDEOS; wire++) {
        for (size_t age = 0; age < RECENT_FRAMES && output->recent[wire][age].frame; age++) {
            output->host->release(output->host, output->recent[wire][age].frame);
        }
    }
    memset(output->recent, 0, sizeof output->recent);
}

static void owe_video(struct output *output, int64_t time_ns) {
    output->owes_video = true;
    output->needs_repaint = true;
    output->video_time_ns = time_ns;
}

static void repeat_after(struct output *output, int64_t now_ns) {
    output->next_repeat_ns = on_virtual_clock(output) ? PF_NEVER : now_ns + repeat_period_ns;
}

static bool publish_video(struct output *output) {
    const struct pf_host *host = output->host;
    const VkExtent2D size = output->screen.size;
    output->owes_video = false;
    if (!host->listening(host, OUTPUT_VIDEO)) {
        return true;
    }
    struct pf_video *frame =
        pf_video_acquire(host, OUTPUT_VIDEO, PF_VIDEO_RGBX, size.width, size.height);
    if (!frame) {
        output->owes_video = true;
        return true;
    }
    if (!screen_read(&output->screen, frame)) {
        host->release(host, frame);
        return false;
    }
    pf_video_send(host, frame, output->video_time_ns);
    repeat_after(output, host->now(host));
    return true;
}

static void govern(struct output *output, int64_t cost_ns) {
    if (output->adapts &&
        governor_observe(&output->governor, read_clock(CLOCK_MONOTONIC), cost_ns)) {
        const struct quality *quality = quality_at(output->governor.level);
        pf_log(
            output->host, PF_LOG_DEBUG,
            "a frame took %.1f ms; now %.3g a second at scale %g with %g of the particles and %s",
            (double)cost_ns / PF_MILLISECOND,
            (double)PF_SECOND / (double)output->governor.budget_ns, quality->scale,
            quality->particle_share, quality->bloom ? "bloom" : "no bloom");
    }
}

/* Until a scene comes, a window is black. */
static bool draw_scene(struct output *output) {
    static const struct pf_scene empty = {.size = sizeof empty};
    const struct held_scene none = {&empty, sizeof empty, .source = NO_SOURCE};
    const struct held_scene *held = output->scene.data ? &output->scene : &none;
    struct faults faults = {0};
    struct scene scene;
    scene_open(&scene, held->data, held->bytes, table_size_mm(output->host), &faults);
    const struct frame frame = {&scene,
                                held->source,
                                held->time_ns,
                                output->screen.size,
                                &output->screen.projection,
                                *quality_at(output->governor.level),
                                output->recent,
                                output->resumes};
    if (!renderer_draw(output->screen.renderer, &frame)) {
        return false;
    }
    output->resumes = false;
    name_faults(output, held->source, held->source_name, &faults);
    if (output->scene_is_new) {
        figures_note_drawn(&output->figures, output->host, output->screen.renderer, &frame);
    }
    return true;
}

static bool make_frame(struct output *output) {
    if (!screen_fit(&output->screen)) {
        return false;
    }
    const int64_t start_ns = read_clock(CLOCK_MONOTONIC);
    if (!draw_scene(output) ||
        ((output->scene_is_new || output->owes_video) && !publish_video(output))) {
        return false;
    }
    /* Waiting for the display is no cost that lower quality could save, so it does not count. */
    int64_t cost_ns = read_clock(CLOCK_MONOTONIC) - start_ns - read_clock(CLOCK_THREAD_CPUTIME_ID);
    bool shown = false;
    if (!screen_show(&output->screen, &shown)) {
        return false;
    }
    cost_ns += read_clock(CLOCK_THREAD_CPUTIME_ID);
    if (output->scene_is_new) {
        figures_note_shown(&output->figures, output->host, read_clock(CLOCK_MONOTONIC));
        govern(output, cost_ns);
    }
    output->scene_is_new = false;
    output->needs_repaint = !shown;
    return true;
}

static bool has_device(const struct output *output) {
    gpu_make_current(&output->screen.gpu);
    return !output->broken && output->screen.renderer;
}

static void draw(struct output *output) {
    if (!has_device(output)) {
        return;
    }
    if (!make_frame(output)) {
        upkeep_note_failure(output);
    } else if (!output->needs_repaint) {
        upkeep_note_picture(output);
    }
}

static void receive_asset(struct output *output, const struct pf_message *message,
                          struct faults *faults) {
    struct complaint complaint = {""};
    if (!spares_keep(&output->spares, message)) {
        faults_add(faults, FAULT_NO_SPARE);
    }
    if (has_device(output) &&
        !renderer_store_asset(output->screen.renderer, message->source, message->key, message->data,
                              message->bytes, faults, &complaint)) {
        upkeep_note_failure(output);
    }
    if (complaint.text[0]) {
        pf_log(output->host, PF_LOG_WARNING, "from %s, %s", message->source_name, complaint.text);
    }
}

static void receive_scene(struct output *output, const struct pf_message *message,
                          struct faults *faults) {
    struct scene scene;
    if (!scene_open(&scene, message->data, message->bytes, table_size_mm(output->host), faults)) {
        return;
    }
    if (output->scene_is_new && on_virtual_clock(output)) {
        draw(output);
    }
    output->host->retain(output->host, message->data);
    let_go_of_scene(output);
    output->scene = (struct held_scene){message->data, message->bytes, message->source,
                                        .time_ns = message->time_ns};
    snprintf(output->scene.source_name, sizeof output->scene.source_name, "%s",
             message->source_name);
    output->scene_is_new = true;
    output->video_time_ns = message->time_ns;
}

static void receive_end(struct output *output, const struct pf_message *message) {
    if (!output->scene.data || output->scene.source == message->source) {
        if (output->scene_is_new && on_virtual_clock(output)) {
            draw(output);
        }
        let_go_of_scene(output);
        let_go_of_videos(output);
        output->scene_is_new = false;
        output->figures.shown_ns = 0;
        owe_video(output, message->time_ns);
    }
    spares_forget(&output->spares, message->source);
    if (has_device(output)) {
        renderer_forget(output->screen.renderer, message->source);
    }
}

static void receive_video(struct output *output, const struct pf_message *message) {
    const struct pf_video *frame = pf_video_from_message(message);
    if (!frame || message->source >= MOST_VIDEOS) {
        if (!output->has_refused_video) {
            pf_log(output->host, PF_LOG_WARNING, "frames from %s are not shown: %s",
                   message->source_name,
                   frame ? "video takes at most 8 sources"
                         : "their format is unknown, or their planes lie outside the message");
        }
        output->has_refused_video = true;
        return;
    }
    const struct pf_video **oldest = &output->recent[message->source][RECENT_FRAMES - 1].frame;
    if (*oldest) {
        output->host->release(output->host, *oldest);
    }
    struct timed_frame *recent = output->recent[message->source];
    memmove(recent + 1, recent, (RECENT_FRAMES - 1) * sizeof *recent);
    output->host->retain(output->host, frame);
    recent[0] = (struct timed_frame){frame, message->time_ns, ++output->video_count};
}

void frames_start(struct output *output) {
    const struct pf_host *host = output->host;
    output->next_frame_ns = host->now(host);
    output->is_watched = host->listening(host, OUTPUT_VIDEO);
    repeat_after(output, output->next_frame_ns);
    host->figure(host, "frames", 0);
}

void frames_receive(struct output *output, const struct pf_message *message) {
    if (message->port == INPUT_VIDEO) {
        receive_video(output, message);
        return;
    }
    struct faults faults = {0};
    if (message->key != 0) {
        receive_asset(output, message, &faults);
    } else if (message->bytes == 0) {
        receive_end(output, message);
    } else {
        receive_scene(output, message, &faults);
    }
    name_faults(output, message->source, message->source_name, &faults);
}

static void serve_new_readers(struct output *output, int64_t now_ns) {
    const bool was_watched = output->is_watched;
    output->is_watched = output->host->listening(output->host, OUTPUT_VIDEO);
    if (!output->is_watched) {
        output->next_repeat_ns = PF_NEVER;
    } else if ((!was_watched || now_ns >= output->next_repeat_ns) && !output->scene_is_new) {
        repeat_after(output, now_ns);
        owe_video(output, now_ns);
    }
}

static int64_t frame_due_ns(const struct output *output) {
    int64_t due_ns = output->next_frame_ns;
    if (output->scene_is_new) {
        governor_hold_back(&output->governor, output->scene.time_ns, &due_ns);
    }
    return due_ns;
}

/*
 * A game sends scenes at the frame rate, and each is drawn as it comes. The pace only holds back a
 * source that sends more: it allows one frame early, so that jitter delays nothing.
 */
int64_t frames_update(struct output *output, int64_t now_ns) {
    const int64_t period_ns = output->governor.period_ns;
    upkeep_update(output, now_ns);
    if (output->window && window_poll(output->window)) {
        output->needs_repaint = true;
    }
    serve_new_readers(output, now_ns);
    const bool may_draw = on_virtual_clock(output) || now_ns >= frame_due_ns(output);
    if (may_draw && (output->scene_is_new || output->needs_repaint)) {
        governor_begin_frame(&output->governor, output->scene.time_ns, now_ns);
        draw(output);
        const int64_t due_ns = output->next_frame_ns + period_ns;
        output->next_frame_ns = due_ns > now_ns ? due_ns : now_ns;
    }
    int64_t wake_ns = output->scene_is_new ? PF_NEVER : output->next_repeat_ns;
    if (output->window) {
        wake_ns =
            earlier(wake_ns, now_ns + (on_virtual_clock(output) ? period_ns : poll_period_ns));
    }
    if (!may_draw && (output->scene_is_new || output->needs_repaint)) {
        wake_ns = earlier(wake_ns, frame_due_ns(output));
    }
    return earlier(wake_ns, upkeep_due_ns(output));
}

void frames_finish(struct output *output) {
    const bool watched = output->host->listening(output->host, OUTPUT_VIDEO);
    if (output->owes_video || (output->scene_is_new && (watched || on_virtual_clock(output)))) {
        draw(output);
    }
    figures_report_times(&output->figures, output->host);
    let_go_of_scene(output);
    let_go_of_videos(output);
    spares_finish(&output->spares);
}
