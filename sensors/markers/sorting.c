#include "sorting.h"

#include <string.h>

#include "places.h"

enum { PIECE_BYTES = 256 };

static void swap(uint8_t *first, uint8_t *second, size_t bytes) {
    uint8_t spare[PIECE_BYTES];
    for (size_t at = 0; at < bytes; at += PIECE_BYTES) {
        const size_t piece = bytes - at < PIECE_BYTES ? bytes - at : PIECE_BYTES;
        memcpy(spare, first + at, piece);
        memcpy(first + at, second + at, piece);
        memcpy(second + at, spare, piece);
    }
}

/* Place n gets the item that was at order[n]. */
static void arrange(uint8_t *items, size_t count, size_t item_bytes, uint16_t *order) {
    for (size_t start = 0; start < count; start++) {
        size_t place = start;
        while (order[place] != start) {
            const size_t from = order[place];
            swap(items + place * item_bytes, items + from * item_bytes, item_bytes);
            order[place] = (uint16_t)place;
            place = from;
        }
        order[place] = (uint16_t)place;
    }
}

/* Items are large, so their indices are sorted, by binary insertion. */
void sort_in_place(void *items, size_t count, size_t item_bytes,
                   int (*compare)(const void *, const void *)) {
    uint8_t *bytes = items;
    uint16_t order[MOST_MARKERS] = {0};
    for (size_t index = 0; index < count; index++) {
        size_t low = 0;
        for (size_t high = index; low < high;) {
            const size_t middle = (low + high) / 2;
            if (compare(bytes + index * item_bytes, bytes + order[middle] * item_bytes) < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        memmove(order + low + 1, order + low, (index - low) * sizeof *order);
        order[low] = (uint16_t)index;
    }
    arrange(bytes, count, item_bytes, order);
}
