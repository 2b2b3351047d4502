#include <playfield/kit/host.h>

#include <playfield/control.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

const char *pf_option_text(const struct pf_host *host, const char *name) {
    const struct pf_value *value = host->option(host, name, 0);
    return value ? value->text : NULL;
}

bool pf_option_bool(const struct pf_host *host, const char *name) {
    return pf_option_int(host, name) != 0;
}

int64_t pf_option_int(const struct pf_host *host, const char *name) {
    const struct pf_value *value = host->option(host, name, 0);
    return value ? value->integer : 0;
}

double pf_option_number(const struct pf_host *host, const char *name) {
    const struct pf_value *value = host->option(host, name, 0);
    return value ? value->number : 0;
}

uint32_t pf_option_count(const struct pf_host *host, const char *name) {
    uint32_t count = 0;
    while (host->option(host, name, count)) {
        count++;
    }
    return count;
}

bool pf_option_shown_text(const struct pf_host *host, const char *name, size_t most_bytes,
                          const char **text) {
    const char *value = pf_option_text(host, name);
    *text = value ? value : "";
    if (strlen(*text) > most_bytes) {
        pf_reject(host, name, "%s has %zu bytes, and is too long to show; shorten it to %zu", name,
                  strlen(*text), most_bytes);
        return false;
    }
    return true;
}

void pf_quit(const struct pf_host *host) {
    const struct pf_control *control = host->extension(host, PF_CONTROL, 1);
    if (control) {
        control->quit(host);
    }
}
