#include "track.h"
#include "writer.h"

#include <playfield/kit/host.h>
#include <playfield/kit/video.h>

/* WebM counts in milliseconds, and two frames must not share a time. */
static const int64_t SHORTEST_FRAME_NS = PF_MILLISECOND;
/* While sound comes and frames do not, the last one is repeated, so that little sound is held. */
static const int64_t LONGEST_FRAME_NS = TRACK_SECONDS / 2 * PF_SECOND;

enum { INPUT_VIDEO, INPUT_SOUND };

struct recorder {
    const struct pf_host *host;
    const char *screenshot_path;
    const char *video_path;
    struct writer *video;
    struct track *track; /* made by sound that comes before the file is begun */
    bool video_failed;
    bool warned_of_late_sound;
    bool warned_of_bad_frame;
    /* Retained. It is encoded when the next one comes, since only then is its duration known. */
    const struct pf_video *last;
    int64_t first_ns;
    int64_t last_ns;
    int64_t interval_ns; /* between the last two frames */
    uint64_t encoded;
};

static bool check_path(const struct pf_host *host, const char *option, enum writer_format format) {
    const char *path = pf_option_text(host, option);
    g_autoptr(GError) error = NULL;
    if (path && !(pf_gst_init(&error) && writer_check(format, path, &error))) {
        pf_reject(host, option, "%s", error->message);
        return false;
    }
    return true;
}

static void *create(const struct pf_host *host) {
    const char *screenshot_path = pf_option_text(host, "screenshot");
    const char *video_path = pf_option_text(host, "file");
    if (!screenshot_path && !video_path) {
        pf_reject(host, NULL, "there is nothing to record; set `file`, `screenshot` or both");
        return NULL;
    }
    if (g_strcmp0(screenshot_path, video_path) == 0) {
        pf_reject(host, "file", "the video and the screenshot are both %s; give each its own name",
                  video_path);
        return NULL;
    }
    const bool screenshot_fits = check_path(host, "screenshot", WRITER_PNG);
    const bool video_fits = check_path(host, "file", WRITER_WEBM);
    if (!screenshot_fits || !video_fits) {
        return NULL;
    }
    struct recorder *recorder = g_new0(struct recorder, 1);
    recorder->host = host;
    recorder->screenshot_path = screenshot_path;
    recorder->video_path = video_path;
    recorder->interval_ns = (int64_t)((double)PF_SECOND / host->frame_rate);
    return recorder;
}

static void destroy(void *self) {
    struct recorder *recorder = self;
    track_destroy(recorder->track);
    g_free(recorder);
}

/* A camera's rate need not be the profile's, but only a regular interval tells what it is. */
static double usual_rate(const struct recorder *recorder) {
    int frames = 0;
    int seconds = 0;
    if (gst_video_guess_framerate((GstClockTime)recorder->interval_ns, &frames, &seconds)) {
        return (double)frames / seconds;
    }
    return recorder->host->frame_rate;
}

static void fail_video(struct recorder *recorder, const GError *error) {
    pf_status(recorder->host, PF_HEALTH_FAILED, "%s", error->message);
    recorder->video_failed = true;
    g_clear_pointer(&recorder->video, writer_destroy);
}

static bool encode_sound(struct recorder *recorder, bool is_the_end, GError **error) {
    if (!recorder->track) {
        return true;
    }
    const int64_t end_ns = recorder->last_ns + recorder->interval_ns;
    return track_write(recorder->track, recorder->video, recorder->last_ns, end_ns, is_the_end,
                       error);
}

static void encode_last(struct recorder *recorder, bool is_the_end) {
    if (!recorder->video_path || recorder->video_failed) {
        return;
    }
    const struct pf_video *frame = recorder->last;
    g_autoptr(GError) error = NULL;
    if (!recorder->video) {
        recorder->video =
            writer_create(WRITER_WEBM, recorder->video_path, frame->width, frame->height,
                          usual_rate(recorder), recorder->track != NULL, &error);
    }
    if (!recorder->video ||
        !writer_add(recorder->video, frame, recorder->last_ns - recorder->first_ns,
                    recorder->interval_ns, &error) ||
        !encode_sound(recorder, is_the_end, &error)) {
        fail_video(recorder, error);
        return;
    }
    recorder->encoded++;
    recorder->host->figure(recorder->host, "encoded", (double)recorder->encoded);
}

static void end_last_frame(struct recorder *recorder, int64_t time_ns) {
    recorder->interval_ns = MAX(time_ns - recorder->last_ns, SHORTEST_FRAME_NS);
    encode_last(recorder, false);
    recorder->last_ns += recorder->interval_ns;
}

static void receive_sound(struct recorder *recorder, const struct pf_message *message) {
    const struct pf_host *host = recorder->host;
    const bool ends_no_sound = message->bytes == 0 && !recorder->track;
    if (!recorder->video_path || recorder->video_failed || ends_no_sound) {
        return;
    }
    const int64_t time_ns = MIN(message->time_ns, host->now(host));
    if (!recorder->track && !recorder->video) {
        recorder->track = track_create(host, time_ns);
    }
    if (!recorder->track) {
        if (!recorder->warned_of_late_sound) {
            pf_log(host, PF_LOG_WARNING, "the video has no sound, since %s began after it did",
                   message->source_name);
        }
        recorder->warned_of_late_sound = true;
        return;
    }
    if (recorder->last && time_ns - recorder->last_ns > LONGEST_FRAME_NS + PF_SECOND) {
        end_last_frame(recorder, time_ns - PF_SECOND);
    }
    track_receive(recorder->track, message, time_ns);
}

static void receive_frame(struct recorder *recorder, const struct pf_message *message) {
    const struct pf_host *host = recorder->host;
    const struct pf_video *frame = pf_video_from_message(message);
    if (!frame) {
        if (!recorder->warned_of_bad_frame) {
            pf_log(host, PF_LOG_WARNING, "passing over damaged frames from %s",
                   message->source_name);
        }
        recorder->warned_of_bad_frame = true;
        return;
    }
    if (recorder->last) {
        end_last_frame(recorder, message->time_ns);
        host->release(host, recorder->last);
    } else {
        recorder->first_ns = message->time_ns;
        recorder->last_ns = message->time_ns;
    }
    host->retain(host, frame);
    recorder->last = frame;
}

static void receive(void *self, const struct pf_message *message) {
    if (message->port == INPUT_SOUND) {
        receive_sound(self, message);
    } else {
        receive_frame(self, message);
    }
}

static void complete_video(struct recorder *recorder) {
    encode_last(recorder, true);
    g_autoptr(GError) error = NULL;
    if (recorder->video && !writer_complete(recorder->video, &error)) {
        fail_video(recorder, error);
    }
    g_clear_pointer(&recorder->video, writer_destroy);
}

static void write_screenshot(const struct recorder *recorder) {
    const struct pf_video *frame = recorder->last;
    g_autoptr(GError) error = NULL;
    struct writer *writer = writer_create(WRITER_PNG, recorder->screenshot_path, frame->width,
                                          frame->height, 1, false, &error);
    if (!writer || !writer_add(writer, frame, 0, PF_SECOND, &error) ||
        !writer_complete(writer, &error)) {
        pf_status(recorder->host, PF_HEALTH_FAILED, "%s", error->message);
    }
    writer_destroy(writer);
}

static void stop(void *self) {
    struct recorder *recorder = self;
    if (!recorder->last) {
        pf_status(recorder->host, PF_HEALTH_FAILED,
                  "no frame arrived, so %s was not written; check the source of the video, or run "
                  "for longer",
                  recorder->video_path ? recorder->video_path : recorder->screenshot_path);
        return;
    }
    complete_video(recorder);
    if (recorder->screenshot_path) {
        write_screenshot(recorder);
    }
    recorder->host->release(recorder->host, recorder->last);
    recorder->last = NULL;
}

static const struct pf_option options[] = {
    {.name = "file",
     .type = PF_OPTION_PATH,
     .help = "A WebM video to write, at the size of the first frame. It replaces an older file."},
    {.name = "screenshot",
     .type = PF_OPTION_PATH,
     .help = "A PNG picture of the last frame, written when the run ends."},
};

static const struct pf_port inputs[] = {
    [INPUT_VIDEO] = {.type = &pf_video_stream,
                     .help = "The frames to record, from a renderer or a camera."},
    [INPUT_SOUND] = {.type = &pf_sound_stream,
                     .flags = PF_PORT_OPTIONAL | PF_PORT_HEARS_END,
                     .help = "A game's sound, for the video."},
};

const struct pf_plugin playfield_plugin = {
    .size = sizeof(struct pf_plugin),
    .abi_version = PF_ABI_VERSION,
    .name = "recorder",
    .version = PACKAGE_VERSION,
    .help = "Writes video and sound to a WebM file, and its last frame to a PNG picture.",
    .kind = PF_OUTPUT,
    .options = PF_ARRAY(options),
    .inputs = PF_ARRAY(inputs),
    .create = create,
    .destroy = destroy,
    .stop = stop,
    .receive = receive,
};
