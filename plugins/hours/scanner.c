#include "scanner.h"

#include <playfield/kit/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_DIGITS = 8, QUOTED_BYTES = 24 };

static bool take(struct scanner *scanner, const char *text) {
    const size_t length = strlen(text);
    if (strncmp(scanner->next, text, length) != 0) {
        return false;
    }
    scanner->next += length;
    return true;
}

/* Text from a web page or a word processor has no-break, thin and narrow spaces. */
static void skip_blanks(struct scanner *scanner) {
    while (take(scanner, " ") || take(scanner, "\t") || take(scanner, "\u00a0") ||
           take(scanner, "\u2009") || take(scanner, "\u202f")) {
    }
}

static size_t word_length(struct scanner *scanner) {
    skip_blanks(scanner);
    return strspn(scanner->next, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

bool scan_end(struct scanner *scanner) {
    skip_blanks(scanner);
    return *scanner->next == '\0';
}

bool scan_mark(struct scanner *scanner, const char *mark) {
    skip_blanks(scanner);
    return take(scanner, mark);
}

bool scan_word(struct scanner *scanner, const char *word) {
    return scan_name(scanner, &word, 1, strlen(word)) == 0;
}

bool scan_dash(struct scanner *scanner) {
    return scan_mark(scanner, "-") || scan_mark(scanner, "\u2013") ||
           scan_mark(scanner, "\u2014") || scan_mark(scanner, "\u2212") ||
           scan_mark(scanner, "\u2011") || scan_word(scanner, "to") ||
           scan_word(scanner, "until") || scan_word(scanner, "till") ||
           scan_word(scanner, "through");
}

int32_t scan_name(struct scanner *scanner, const char *const *names, int32_t count, size_t least) {
    const size_t length = word_length(scanner);
    for (int32_t index = 0; index < count && length >= least; index++) {
        if (strncasecmp(names[index], scanner->next, length) == 0) {
            scanner->next += length;
            return index;
        }
    }
    return -1;
}

uint32_t scan_number(struct scanner *scanner, int32_t *number) {
    skip_blanks(scanner);
    uint32_t digits = 0;
    *number = 0;
    for (; digits < MOST_DIGITS && *scanner->next >= '0' && *scanner->next <= '9'; digits++) {
        *number = *number * 10 + (*scanner->next++ - '0');
    }
    return digits;
}

bool scan_fail(struct scanner *scanner, const char *where, const char *format, ...) {
    char *text = scanner->problem->text;
    const size_t capacity = sizeof scanner->problem->text;
    where += strspn(where, " \t");
    if (*where) {
        snprintf(text, capacity, "at '%.*s%s': ", QUOTED_BYTES, where,
                 strlen(where) > QUOTED_BYTES ? "..." : "");
    } else {
        snprintf(text, capacity, "at its end: ");
    }
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, capacity - used, format, arguments);
    va_end(arguments);
    pf_text_make_printable(text);
    return false;
}
