/* Text files as people save them, and names as people misspell them. */
#ifndef PLAYFIELD_KIT_TEXT_H
#define PLAYFIELD_KIT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct pf_text {
    const char *data; /* UTF-8 */
    size_t bytes;
    char *converted; /* owns `data`, unless that is the file's own bytes */
    size_t read_bytes;
    uint32_t read_lines;
};

/* Without its end, a byte order mark or the blanks around it. No zero byte follows it. */
struct pf_line {
    const char *data;
    size_t bytes;
    uint32_t number; /* from 1 */
    bool has_end;    /* only a file's last line may have none */
};

/*
 * Takes UTF-8, UTF-16 or Windows-1252. UTF-8 is not copied, so `data` must outlive the text.
 * False if it is none of these. Either way, end with pf_text_finish.
 */
bool pf_text_init(struct pf_text *text, const void *data, size_t bytes);
void pf_text_finish(struct pf_text *text);

/* The next line that is not blank, or false. Lines end with LF, CRLF or CR. */
bool pf_text_next_line(struct pf_text *text, struct pf_line *line);

bool pf_line_starts_with(const struct pf_line *line, const char *start);

#define PF_MOST_WORDS 8

/* In lower case, and cut at 23 bytes. Those past `count` are empty. */
struct pf_words {
    char items[PF_MOST_WORDS][24];
    uint32_t count;
};

/*
 * A line's first words, up to a #. They are parted by blanks, and by what a spreadsheet puts
 * between them: commas, semicolons and quotes; also by = and :.
 */
struct pf_words pf_line_words(const struct pf_line *line);

/* All that follows the first word, up to a #, as it is written but for such marks at its ends. */
struct pf_line pf_line_rest(const struct pf_line *line);

/* As in "hold,0,,110", where each later word would slide into the place of the one before. */
bool pf_line_has_empty_cell(const struct pf_line *line);

/* Puts a ? for each control character, and for each byte that is no part of a UTF-8 character. */
void pf_text_make_printable(char *text);

/* Whether `wrong` is few enough slips of the hand away from `valid` to be meant as it. */
bool pf_name_is_near(const char *wrong, const char *valid);

struct pf_phrase {
    char text[256];
};

/* "a, b, c", ending in "..." if they are too many. */
struct pf_phrase pf_names_join(const char *const *names, size_t count);

/* What to say after "there is no `wrong`": the nearest of `valid`, or else what there is. */
struct pf_phrase pf_names_suggest(const char *wrong, const char *const *valid, size_t count);

/* A time as a tap writes it: in seconds, with no digit lost. */
struct pf_phrase pf_seconds_text(int64_t time_ns);

#ifdef __cplusplus
}
#endif

#endif
