#include <playfield/kit/mistakes.h>

#include <stdarg.h>
#include <stdio.h>

#include <playfield/kit/text.h>

void pf_mistakes_add(struct pf_mistakes *mistakes, uint32_t line, const char *format, ...) {
    if (mistakes->count == PF_MOST_MISTAKES) {
        mistakes->has_more = true;
        return;
    }
    struct pf_mistake *mistake = &mistakes->kept[mistakes->count++];
    mistake->line = line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(mistake->text, sizeof mistake->text, format, arguments);
    va_end(arguments);
    pf_text_make_printable(mistake->text);
}

void pf_mistakes_reject(const struct pf_mistakes *mistakes, const struct pf_host *host,
                        const char *option) {
    pf_mistakes_reject_file(mistakes, host, option, pf_option_text(host, option));
}

void pf_mistakes_reject_file(const struct pf_mistakes *mistakes, const struct pf_host *host,
                             const char *option, const char *path) {
    for (uint32_t i = 0; i < mistakes->count; i++) {
        const struct pf_mistake *mistake = &mistakes->kept[i];
        if (mistake->line > 0) {
            pf_reject(host, option, "%s:%u: %s", path, mistake->line, mistake->text);
        } else {
            pf_reject(host, option, "%s: %s", path, mistake->text);
        }
    }
    if (mistakes->has_more) {
        pf_reject(host, option, "%s has more mistakes than these %d", path, PF_MOST_MISTAKES);
    }
}
