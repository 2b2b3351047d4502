#include "source.h"

#include "devices.h"
#include "sequence.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct source *make(enum source_kind kind, const char *location, const char *label) {
    struct source *source = g_atomic_rc_box_new0(struct source);
    source->kind = kind;
    source->location = g_strdup(location);
    source->label = g_strdup(label);
    return source;
}

static char *replace_all(const char *text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, replacement, 0, NULL);
}

static char *without_password(const char *text) {
    return replace_all(text, "://[^/\\s]*@", "://");
}

static char *real_path(const char *path) {
    char *real = realpath(path, NULL);
    char *copy = g_strdup(real ? real : path);
    free(real);
    return copy;
}

/* It is opened by its stable name too, and so is found again under another number. */
static struct source *from_device(const char *path) {
    g_autofree char *name = devices_stable_name(&SYSTEM_DEVICES, path);
    struct source *source = make(SOURCE_DEVICE, name, path);
    source->identity = g_strdup(name);
    return source;
}

static struct source *from_sequence(const char *path, GError **error) {
    int first_number = 0;
    g_autofree char *format = sequence_find(path, &first_number);
    if (!format) {
        g_set_error(error, CAMERA_ERROR, 0,
                    "no file fits the sequence %s; check the folder, the name and the number of "
                    "digits",
                    path);
        return NULL;
    }
    struct source *source = make(SOURCE_SEQUENCE, format, path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real_folder = real_path(folder);
    g_autofree char *name = g_path_get_basename(path);
    source->identity = g_build_filename(real_folder, name, NULL);
    source->first_number = first_number;
    return source;
}

static const char *why_unplayable(const char *path, const struct stat *status) {
    if (S_ISDIR(status->st_mode)) {
        return "is a folder; name a clip in it, or its numbered pictures as in f%04d.png";
    }
    if (!S_ISREG(status->st_mode)) {
        return "is neither a plain file nor a camera; read a pipe or socket with `pipeline`";
    }
    if (access(path, R_OK) != 0) {
        return "may not be read by this user; change its permissions";
    }
    if (status->st_size == 0) {
        return "is empty; copy or record it again";
    }
    return NULL;
}

static struct source *from_absent_path(const char *path, int cause, GError **error) {
    if (sequence_is_pattern(path)) {
        return from_sequence(path, error);
    }
    if (g_str_has_prefix(path, "/dev/") && !g_str_has_prefix(path, "/dev/shm/")) {
        return from_device(path);
    }
    if (cause == ENOENT) {
        g_set_error(error, CAMERA_ERROR, 0, "%s does not exist; check the path", path);
    } else {
        g_set_error(error, CAMERA_ERROR, 0, "cannot open %s: %s; check the path", path,
                    g_strerror(cause));
    }
    return NULL;
}

static struct source *from_path(const char *path, GError **error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return from_absent_path(path, errno, error);
    }
    if (S_ISCHR(status.st_mode)) {
        return from_device(path);
    }
    const char *flaw = why_unplayable(path, &status);
    if (flaw) {
        g_set_error(error, CAMERA_ERROR, 0, "%s %s", path, flaw);
        return NULL;
    }
    struct source *source = make(SOURCE_FILE, path, path);
    source->identity = real_path(path);
    return source;
}

struct source *source_from_location(const char *location, GError **error) {
    g_autofree char *scheme = g_uri_parse_scheme(location);
    if (!scheme) {
        return from_path(location, error);
    }
    if (strcmp(scheme, "file") == 0) {
        g_autofree char *path = g_filename_from_uri(location, NULL, NULL);
        if (!path) {
            g_set_error(error, CAMERA_ERROR, 0, "%s is not a valid URI; give the plain path",
                        location);
            return NULL;
        }
        return from_path(path, error);
    }
    if (g_str_has_prefix(location, "v4l2:///")) {
        return from_device(location + strlen("v4l2://"));
    }
    g_autofree char *label = without_password(location);
    if (!gst_uri_protocol_is_supported(GST_URI_SRC, scheme)) {
        g_set_error(error, CAMERA_ERROR, 0,
                    "GStreamer cannot read %s; check the spelling of \"%s\", or install the Debian "
                    "packages gstreamer1.0-plugins-good and gstreamer1.0-plugins-bad",
                    label, scheme);
        return NULL;
    }
    struct source *source = make(SOURCE_URI, location, label);
    source->identity = g_strdup(label);
    source->remote = true;
    return source;
}

struct source *source_from_pipeline(const char *description) {
    /* Descriptions written for other programs end in the sink that the camera adds itself. */
    g_autofree char *open_ended = replace_all(description, "\\s*!\\s*appsink\\b[^!]*$", "");
    struct source *source = make(SOURCE_PIPELINE, open_ended, "the pipeline");
    source->identity = without_password(open_ended);
    return source;
}

struct source *source_ref(struct source *source) {
    return g_atomic_rc_box_acquire(source);
}

static void clear(void *data) {
    struct source *source = data;
    g_free(source->location);
    g_free(source->label);
    g_free(source->identity);
}

void source_unref(struct source *source) {
    if (source) {
        g_atomic_rc_box_release_full(source, clear);
    }
}
