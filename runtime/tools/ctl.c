#include "tools/ctl.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/threads.h"
#include "control/place.h"
#include "plugin/description.h"
#include "run/report.h"

enum { PATIENCE_SECONDS = 90, PICTURE_MAX_BYTES = 256 << 20, RETRY_US = 10000 };

PRINTF(2, 3) static enum exit_status fail(enum exit_status status, const char *format, ...) {
    fputs("playfield: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return status;
}

/* PROFILE.PID */
static const char *run_name(struct arena *arena, const char *socket_path) {
    const char *file = strrchr(socket_path, '/') + 1;
    return arena_copy(arena, file, (size_t)(strrchr(file, '.') - file));
}

static enum exit_status choose_run(struct arena *arena, const char *wanted, const char **path) {
    if (wanted && strchr(wanted, '/')) {
        *path = wanted;
        return EXIT_OK;
    }
    const struct words runs = place_find_runs(arena);
    struct words all = {0};
    struct words fitting = {0};
    for (size_t i = 0; i < runs.count; i++) {
        const char *name = run_name(arena, runs.items[i]);
        const struct words parts = text_split(arena, name, '.');
        words_add(arena, &all, name);
        if (!wanted || text_same(name, wanted) || words_have(&parts, wanted)) {
            words_add(arena, &fitting, name);
            *path = runs.items[i];
        }
    }
    if (runs.count == 0) {
        return fail(EXIT_FAILED, "no run of this user's was found; start one, or to reach a "
                                 "service, put sudo before the command");
    }
    if (fitting.count == 0) {
        return fail(EXIT_FAILED, "there is no run '%s'; these are running: %s", wanted,
                    words_join(arena, &all, ", "));
    }
    return fitting.count == 1
               ? EXIT_OK
               : fail(EXIT_WRONG_INPUT, "several are running: %s; choose one, as in --to %s",
                      words_join(arena, &fitting, ", "), fitting.items[0]);
}

/* NULL if a word is not UTF-8. */
static json_t *write_request(struct arena *arena, const struct words *operands) {
    json_t *words = json_array();
    bool is_text = true;
    for (size_t i = 1; i < operands->count; i++) {
        is_text &= json_array_append_new(words, json_string(operands->items[i])) == 0;
    }
    json_t *request = json_pack("{ss so so*}", "order", operands->items[0], "words", words,
                                "folder", json_string(path_working_folder(arena)));
    if (!is_text) {
        json_decref(request);
    }
    return is_text ? request : NULL;
}

/* The queue of connections may be full for a moment. */
static int connect_patiently(const char *path) {
    const int64_t deadline_ns = wall_ns() + PATIENCE_SECONDS * PF_SECOND;
    int fd = place_connect(path);
    while (fd < 0 && errno == EAGAIN && wall_ns() < deadline_ns) {
        usleep(RETRY_US);
        fd = place_connect(path);
    }
    const struct timeval limit = {.tv_sec = PATIENCE_SECONDS};
    if (fd >= 0) {
        fcntl(fd, F_SETFL, 0);
        setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    }
    return fd;
}

/* After a stop the run hangs up as it ends, so a script can then start the next straight away. */
static json_t *exchange(int fd, const char *line) {
    send(fd, line, strlen(line), MSG_NOSIGNAL);
    FILE *answer = must_have(fdopen(fd, "r"));
    json_t *reply = json_loadf(answer, JSON_DISABLE_EOF_CHECK, NULL);
    while (reply && fgetc(answer) != EOF) {
    }
    fclose(answer);
    return reply;
}

static enum exit_status fetch_picture(struct arena *arena, const char *socket_path,
                                      const char *wanted) {
    const char *left = arena_format(arena, "%s.png", socket_path);
    size_t count = 0;
    char *bytes = file_read(left, PICTURE_MAX_BYTES, &count);
    const int fd = bytes ? open(wanted, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666) : -1;
    const bool is_written = fd >= 0 && file_write_all(fd, bytes, count);
    const enum exit_status status =
        is_written ? EXIT_OK : fail(EXIT_FAILED, "cannot write %s: %s", wanted, strerror(errno));
    if (fd >= 0) {
        close(fd);
    }
    free(bytes);
    unlink(left);
    return status;
}

static enum exit_status show(struct arena *arena, const struct arguments *arguments,
                             const json_t *reply, const char *path) {
    const char *error = json_text_of(arena, reply, "error");
    const json_t *report = json_object_get(reply, "status");
    if (error) {
        const bool is_wrong = json_integer_of(reply, "exit") == EXIT_WRONG_INPUT;
        fprintf(stderr, "%s%s\n", strchr(error, '\n') ? "" : "playfield: ", error);
        return is_wrong ? EXIT_WRONG_INPUT : EXIT_FAILED;
    }
    if (json_object_get(reply, "file") && arguments->operands.count > 1) {
        return fetch_picture(arena, path, arguments->operands.items[1]);
    }
    if (report && arguments_last(arguments, FLAG_JSON)) {
        json_dumpf(report, stdout, REPORT_STYLE);
        putchar('\n');
    } else if (report) {
        ctl_print_status(report);
    }
    return EXIT_OK;
}

/* With sudo, a slip could cost a profile. */
static bool would_spoil_file(const struct words *operands) {
    if (operands->count != 2 || !text_same(operands->items[0], "screenshot")) {
        return false;
    }
    const char *dot = strrchr(operands->items[1], '.');
    struct stat facts;
    return stat(operands->items[1], &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size > 0 &&
           !(dot && strcasecmp(dot, ".png") == 0);
}

static enum exit_status ask(struct arena *arena, const struct arguments *arguments,
                            const char *path) {
    if (would_spoil_file(&arguments->operands)) {
        return fail(EXIT_WRONG_INPUT, "that would write over %s; give a name that ends in .png",
                    arguments->operands.items[1]);
    }
    json_t *request = write_request(arena, &arguments->operands);
    if (!request) {
        return fail(EXIT_WRONG_INPUT, "the order is not UTF-8 text");
    }
    const char *line = arena_format(arena, "%s\n", json_to_text(arena, request));
    const int fd = connect_patiently(path);
    if (fd < 0) {
        return fail(EXIT_FAILED, "cannot reach %s: %s", path, strerror(errno));
    }
    json_t *reply = exchange(fd, line);
    const enum exit_status status =
        reply ? show(arena, arguments, reply, path)
              : fail(EXIT_FAILED, "the run gave no answer; its log may say why");
    json_decref(reply);
    return status;
}

enum exit_status command_ctl(const struct arguments *arguments) {
    struct arena arena = {0};
    const char *path = "";
    enum exit_status status = choose_run(&arena, arguments_last(arguments, FLAG_TO), &path);
    if (status == EXIT_OK) {
        status = ask(&arena, arguments, path);
    }
    arena_finish(&arena);
    return status;
}
