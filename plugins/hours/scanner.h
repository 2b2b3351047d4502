/* Reads the words, numbers and marks of opening hours and dates. */
#ifndef HOURS_SCANNER_H
#define HOURS_SCANNER_H

#include <playfield/kit/host.h>

struct problem {
    char text[400];
};

struct scanner {
    const char *next;
    struct problem *problem;
};

/* Each of these passes over blanks, and then moves on only if it finds what it is asked for. */
bool scan_end(struct scanner *scanner);
bool scan_mark(struct scanner *scanner, const char *mark);
bool scan_word(struct scanner *scanner, const char *word); /* a whole word, in any letter case */
bool scan_dash(struct scanner *scanner);                   /* of any length, or "to" and the like */
/* The index of the name of which the next word is `least` letters or more, or -1. */
int32_t scan_name(struct scanner *scanner, const char *const *names, int32_t count, size_t least);
/* Returns how many digits it had, up to 8; 0 if there is no number. */
uint32_t scan_number(struct scanner *scanner, int32_t *number);

/* Sets the problem, which quotes the text from `where` on, and returns false. */
PF_PRINTF(3, 4)
bool scan_fail(struct scanner *scanner, const char *where, const char *format, ...);

#endif
