#include "tools/survey.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/threads.h"
#include "plugin/loader.h"

enum { PATIENCE_SECONDS = 10, MOST_DEVICES = 256, TEXT_BYTES = 1024, LOOK_MICROSECONDS = 2000 };

struct entry_texts {
    char kind[TEXT_BYTES];
    char name[TEXT_BYTES];
    char option[TEXT_BYTES];
    char label[TEXT_BYTES];
    char problem[TEXT_BYTES];
};

/* Shared with the child. What it wrote before it crashed or hung still counts. */
struct answer {
    struct entry_texts entries[MOST_DEVICES];
    size_t count;
    char trouble[TEXT_BYTES];
    bool is_complete;
};

static void put(char to[TEXT_BYTES], const char *text) {
    snprintf(to, TEXT_BYTES, "%s", text ? text : "");
}

static void on_found(void *context, const struct pf_device *foreign) {
    struct answer *answer = context;
    struct pf_device device = {0};
    if (foreign) {
        memcpy(&device, foreign, foreign->size < sizeof device ? foreign->size : sizeof device);
    }
    if (!device.kind || !*device.kind || !device.name) {
        put(answer->trouble, "it listed a device with no size, kind or name; tell its author");
    } else if (answer->count == MOST_DEVICES) {
        snprintf(answer->trouble, TEXT_BYTES, "it passed the limit of %d devices; tell its author",
                 MOST_DEVICES);
    } else {
        struct entry_texts *entry = &answer->entries[answer->count];
        put(entry->kind, device.kind);
        put(entry->name, device.name);
        put(entry->option, device.option);
        put(entry->label, device.label);
        put(entry->problem, device.problem);
        answer->count++;
    }
}

static _Noreturn void be_child(struct arena *arena, const char *path, struct answer *answer) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpgid(0, 0);
    /* Outside the terminal's group, writing to the terminal could stop it. */
    signal(SIGTTOU, SIG_IGN);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const char *problem = NULL;
    const struct plugin *plugin = loader_open(arena, path, &problem);
    if (!plugin) {
        put(answer->trouble, problem);
    } else if (plugin->api.list_devices) {
        plugin->api.list_devices(on_found, answer);
    }
    answer->is_complete = true;
    _exit(0);
}

static bool has_ended(pid_t child) {
    siginfo_t ending = {0};
    return waitid(P_PID, (id_t)child, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ending.si_pid != 0;
}

/* Ends all that the child started, too. False if it was out of time. */
static bool wait_for(pid_t child) {
    const int64_t deadline_ns = wall_ns() + PATIENCE_SECONDS * PF_SECOND;
    while (!has_ended(child) && wall_ns() < deadline_ns) {
        usleep(LOOK_MICROSECONDS);
    }
    const bool is_in_time = has_ended(child);
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    /* One that is stuck in a driver cannot be waited for. */
    waitpid(child, NULL, WNOHANG);
    return is_in_time;
}

/* A device chooses its own label, and a terminal would obey control characters in it. */
static const char *take(struct arena *arena, const char text[TEXT_BYTES]) {
    char *copy = arena_copy(arena, text, strnlen(text, TEXT_BYTES));
    for (char *at = copy; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == '\x7f') {
            *at = ' ';
        }
    }
    return copy;
}

static void take_entries(struct arena *arena, struct survey *survey, const char *plugin,
                         const struct answer *answer) {
    for (size_t i = 0; i < answer->count && i < MOST_DEVICES; i++) {
        const struct entry_texts *entry = &answer->entries[i];
        *ARENA_APPEND(arena, survey->sightings, survey->count) = (struct sighting){
            .plugin = plugin,
            .kind = take(arena, entry->kind),
            .name = take(arena, entry->name),
            .option = take(arena, entry->option),
            .label = take(arena, entry->label),
            .problem = take(arena, entry->problem),
        };
    }
}

static const char *run_child(struct arena *arena, const char *path, struct answer *answer) {
    fflush(NULL);
    const pid_t child = fork();
    if (child < 0) {
        return "no process can be started; close other programs";
    }
    if (child == 0) {
        be_child(arena, path, answer);
    }
    if (!wait_for(child)) {
        return arena_format(arena,
                            "it gave no answer in %d s; replug its devices, or restart the server "
                            "that it talks to",
                            PATIENCE_SECONDS);
    }
    if (!answer->is_complete) {
        return arena_format(arena, "it crashed; tell its author, or remove %s", path);
    }
    return *answer->trouble ? take(arena, answer->trouble) : NULL;
}

const char *survey_ask(struct arena *arena, struct survey *survey, const char *plugin,
                       const char *path) {
    struct answer *answer =
        mmap(NULL, sizeof *answer, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    must_have(answer == MAP_FAILED ? NULL : answer);
    const char *trouble = run_child(arena, path, answer);
    take_entries(arena, survey, plugin, answer);
    munmap(answer, sizeof *answer);
    return trouble;
}
