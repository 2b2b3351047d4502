#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/log.h"
#include "base/threads.h"
#include "command/commands.h"
#include "isolate/channel.h"
#include "isolate/isolate.h"
#include "tools/calibrate.h"
#include "tools/ctl.h"
#include "tools/devices.h"
#include "tools/new.h"
#include "tools/reference.h"
#include "tools/validate/validate.h"

static enum exit_status obey(const struct arguments *arguments) {
    switch (arguments->command) {
    case COMMAND_RUN:
    case COMMAND_REPLAY:
        return command_run(arguments, NULL);
    case COMMAND_CALIBRATE:
        return command_calibrate(arguments);
    case COMMAND_CHECK:
        return command_check(arguments);
    case COMMAND_CTL:
        return command_ctl(arguments);
    case COMMAND_PLUGINS:
        return command_plugins(arguments);
    case COMMAND_DEVICES:
        return command_devices();
    case COMMAND_REFERENCE:
        return command_reference(arguments);
    case COMMAND_NEW:
        return command_new(arguments);
    case COMMAND_VALIDATE:
        return command_validate(arguments);
    case COMMAND_VERSION:
        printf("playfield %s (plugin ABI %d)\n", PACKAGE_VERSION, PF_ABI_VERSION);
        return EXIT_OK;
    default:
        arguments_print_help();
        return EXIT_OK;
    }
}

/* Each buffer that is shared with a child takes a file descriptor. */
static void allow_many_files(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

/*
 * A software renderer takes megabytes in small pieces for each frame, and frees them. Given back to
 * the kernel each time, they cost a third of the frame. Only large blocks go back at once.
 */
static void keep_freed_memory(void) {
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
}

/* A supervisor may start the program with less than a shell does. */
static void mend_inheritance(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
    signal(SIGCHLD, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

int main(int count, char **words) {
    thread_use_plain_locale();
    if (count > 1 && text_same(words[1], CHILD_FLAG)) {
        return isolate_child_main();
    }
    mend_inheritance();
    static char signal_stack[SIGNAL_STACK_BYTES];
    thread_use_signal_stack(signal_stack);
    allow_many_files();
    keep_freed_memory();
    struct arena arena = {0};
    struct arguments arguments;
    enum exit_status status = EXIT_WRONG_INPUT;
    if (arguments_parse(&arena, &arguments, count, words)) {
        log_set_verbose(arguments_last(&arguments, FLAG_VERBOSE) != NULL);
        status = obey(&arguments);
    }
    arena_finish(&arena);
    return (int)status;
}
