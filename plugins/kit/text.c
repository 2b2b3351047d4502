#include <playfield/kit/text.h>

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <playfield/plugin.h>

enum { LONGEST_CHARACTER_BYTES = 4, MOST_GROWTH = 3 };

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
static const char NO_BREAK_SPACE[] = "\xc2\xa0";

/* The length of the UTF-8 character at `text`, or 0 if there is none. */
static size_t character_bytes(const char *text, size_t bytes_left) {
    const uint8_t lead = (uint8_t)text[0];
    if (lead < 0x80) {
        return 1;
    }
    const size_t length = 2U + (lead >= 0xe0) + (lead >= 0xf0);
    if (lead < 0xc2 || lead > 0xf4 || length > bytes_left) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        if (((uint8_t)text[i] & 0xc0) != 0x80) {
            return 0;
        }
    }
    const uint8_t second = (uint8_t)text[1];
    const bool is_overlong = (lead == 0xe0 && second < 0xa0) || (lead == 0xf0 && second < 0x90);
    const bool is_no_code = (lead == 0xed && second >= 0xa0) || (lead == 0xf4 && second >= 0x90);
    return is_overlong || is_no_code ? 0 : length;
}

/* A file that was cut off may stop within a character, at its end or before a block of zeros. */
static bool is_cut_character(const char *text, size_t bytes_left) {
    size_t length = 1;
    while (length < bytes_left && ((uint8_t)text[length] & 0xc0) == 0x80) {
        length++;
    }
    return (uint8_t)text[0] >= 0xc2 && length < LONGEST_CHARACTER_BYTES &&
           (length == bytes_left || text[length] == '\0');
}

static bool is_utf8(const char *bytes, size_t count) {
    for (size_t at = 0; at < count;) {
        const size_t length = character_bytes(bytes + at, count - at);
        if (length == 0) {
            return is_cut_character(bytes + at, count - at);
        }
        at += length;
    }
    return true;
}

/* NULL for UTF-8. */
static const char *guess_encoding(const char *bytes, size_t count) {
    if (count >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1]))) {
        return "UTF-16LE";
    }
    if (count >= 2 && (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1]))) {
        return "UTF-16BE";
    }
    return is_utf8(bytes, count) ? NULL : "WINDOWS-1252";
}

static bool convert(struct pf_text *text, const char *encoding) {
    size_t room = MOST_GROWTH * text->bytes;
    text->converted = malloc(room);
    if (!text->converted) {
        return false;
    }
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    /* iconv only reads its input, but does not say so in its type. */
    char *in = NULL;
    memcpy(&in, &text->data, sizeof in);
    char *out = text->converted;
    const bool is_converted = iconv(converter, &in, &text->bytes, &out, &room) != (size_t)-1;
    const bool is_cut_off = !is_converted && errno == EINVAL;
    iconv_close(converter);
    text->data = text->converted;
    text->bytes = (size_t)(out - text->converted);
    return is_converted || is_cut_off;
}

bool pf_text_init(struct pf_text *text, const void *data, size_t bytes) {
    *text = (struct pf_text){.data = data, .bytes = bytes};
    const char *encoding = guess_encoding(data, bytes);
    if (encoding && !convert(text, encoding)) {
        return false;
    }
    /* Old Windows tools end a file with Ctrl-Z, and a power failure may leave zeros. */
    while (text->bytes > 0 && strchr("\x1a", text->data[text->bytes - 1])) {
        text->bytes--;
    }
    return true;
}

void pf_text_finish(struct pf_text *text) {
    free(text->converted);
    *text = (struct pf_text){0};
}

bool pf_line_starts_with(const struct pf_line *line, const char *start) {
    return line->bytes >= strlen(start) && memcmp(line->data, start, strlen(start)) == 0;
}

static bool cut_start(struct pf_line *line, const char *start) {
    const bool is_there = pf_line_starts_with(line, start);
    if (is_there) {
        line->data += strlen(start);
        line->bytes -= strlen(start);
    }
    return is_there;
}

static bool cut_end(struct pf_line *line, const char *end) {
    const size_t bytes = strlen(end);
    const bool is_there =
        line->bytes >= bytes && memcmp(line->data + line->bytes - bytes, end, bytes) == 0;
    if (is_there) {
        line->bytes -= bytes;
    }
    return is_there;
}

/* Files that were joined may have a byte order mark at the start of any line. */
static void trim(struct pf_line *line) {
    while (cut_start(line, " ") || cut_start(line, "\t") || cut_start(line, NO_BREAK_SPACE) ||
           cut_start(line, BYTE_ORDER_MARK)) {
    }
    while (cut_end(line, " ") || cut_end(line, "\t") || cut_end(line, NO_BREAK_SPACE)) {
    }
}

bool pf_text_next_line(struct pf_text *text, struct pf_line *line) {
    while (text->read_bytes < text->bytes) {
        const char *start = text->data + text->read_bytes;
        const size_t left = text->bytes - text->read_bytes;
        size_t bytes = 0;
        while (bytes < left && start[bytes] != '\n' && start[bytes] != '\r') {
            bytes++;
        }
        const bool has_end = bytes < left;
        const bool is_crlf = bytes + 1 < left && memcmp(start + bytes, "\r\n", 2) == 0;
        text->read_bytes += bytes + has_end + is_crlf;
        *line = (struct pf_line){start, bytes, ++text->read_lines, has_end};
        trim(line);
        if (line->bytes > 0) {
            return true;
        }
    }
    return false;
}

void pf_text_make_printable(char *text) {
    const size_t count = strlen(text);
    for (size_t at = 0; at < count;) {
        size_t length = character_bytes(text + at, count - at);
        if (length == 0 || (uint8_t)text[at] < ' ' || text[at] == '\x7f') {
            text[at] = '?';
            length = 1;
        }
        at += length;
    }
}

struct pf_phrase pf_seconds_text(int64_t time_ns) {
    const uint64_t magnitude = time_ns < 0 ? 0 - (uint64_t)time_ns : (uint64_t)time_ns;
    struct pf_phrase phrase;
    int length = snprintf(phrase.text, sizeof phrase.text, "%s%" PRIu64 ".%09" PRIu64,
                          time_ns < 0 ? "-" : "", magnitude / PF_SECOND, magnitude % PF_SECOND);
    while (phrase.text[length - 1] == '0') {
        length--;
    }
    phrase.text[length - (phrase.text[length - 1] == '.')] = '\0';
    return phrase;
}
