/* Sorts a frame's markers. glibc's qsort would allocate for more than a kilobyte of them. */
#ifndef MARKERS_SORTING_H
#define MARKERS_SORTING_H

#include <stddef.h>

/* As qsort, for up to MOST_MARKERS items. Equal ones keep their order. */
void sort_in_place(void *items, size_t count, size_t item_bytes,
                   int (*compare)(const void *, const void *));

#endif
