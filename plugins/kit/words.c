#include <playfield/kit/text.h>

#include <ctype.h>
#include <string.h>

static size_t separator_bytes(const char *text, size_t left) {
    static const char no_break_space[] = "\xc2\xa0";
    if (left >= 2 && memcmp(text, no_break_space, 2) == 0) {
        return 2;
    }
    return *text && strchr(" \t,;=:\"", *text) ? 1 : 0;
}

/* Word processors turn the hyphen of a negative number into a minus sign or a dash. */
static bool is_typeset_minus(const char *text, size_t left) {
    return left >= 3 &&
           (memcmp(text, "\xe2\x88\x92", 3) == 0 || memcmp(text, "\xe2\x80\x93", 3) == 0);
}

struct pf_words pf_line_words(const struct pf_line *line) {
    struct pf_words words = {0};
    size_t length = 0;
    for (size_t at = 0; at < line->bytes && line->data[at] != '#';) {
        const size_t skipped = separator_bytes(&line->data[at], line->bytes - at);
        if (skipped > 0) {
            at += skipped;
            length = 0;
            continue;
        }
        if (length == 0 && words.count == PF_MOST_WORDS) {
            break;
        }
        words.count += length == 0;
        const bool is_minus = is_typeset_minus(&line->data[at], line->bytes - at);
        if (length + 1 < sizeof words.items[0]) {
            const int letter = line->data[at] ? tolower((unsigned char)line->data[at]) : '?';
            words.items[words.count - 1][length++] = (char)(is_minus ? '-' : letter);
        }
        at += is_minus ? 3 : 1;
    }
    return words;
}

struct pf_line pf_line_rest(const struct pf_line *line) {
    struct pf_line rest = *line;
    rest.bytes = 0;
    uint32_t words = 0;
    bool in_word = false;
    for (size_t at = 0; at < line->bytes && line->data[at] != '#';) {
        const size_t skipped = separator_bytes(&line->data[at], line->bytes - at);
        if (skipped > 0) {
            at += skipped;
            in_word = false;
            continue;
        }
        if (!in_word && ++words == 2) {
            rest.data = &line->data[at];
        }
        in_word = true;
        at++;
        rest.bytes = words >= 2 ? (size_t)(&line->data[at] - rest.data) : 0;
    }
    return rest;
}

bool pf_line_has_empty_cell(const struct pf_line *line) {
    const struct pf_line rest = pf_line_rest(line);
    bool has_begun = false;
    uint32_t borders = 0;
    for (const char *letter = line->data; letter < rest.data + rest.bytes; letter++) {
        if (*letter == ',' || *letter == ';') {
            borders++;
        } else if (*letter != ' ' && *letter != '\t' && *letter != '"') {
            if (has_begun && borders > 1) {
                return true;
            }
            has_begun = true;
            borders = 0;
        }
    }
    return false;
}
