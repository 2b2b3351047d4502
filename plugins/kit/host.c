#include <playfield/kit/host.h>

#include <playfield/control.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MESSAGE_BYTES = 2048 };

void pf_log(const struct pf_host *host, enum pf_log_level level, const char *format, ...) {
    char text[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    host->log(host, level, text);
}

void pf_status(const struct pf_host *host, enum pf_health health, const char *format, ...) {
    char text[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    host->status(host, health, text);
}

void pf_reject(const struct pf_host *host, const char *option, const char *format, ...) {
    char text[MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    host->reject(host, option, text);
}

void pf_reject_memory(const struct pf_host *host) {
    host->reject(host, NULL, "out of memory; close other programs");
}

void *pf_allocate(const struct pf_host *host, size_t bytes) {
    void *memory = calloc(1, bytes);
    if (!memory) {
        pf_reject_memory(host);
    }
    return memory;
}

void pf_quit(const struct pf_host *host) {
    const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
    if (control) {
        control->quit(host);
    }
}
