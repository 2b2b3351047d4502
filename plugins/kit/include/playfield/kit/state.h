/*
 * A game's save and restore, for a state that is one struct with no pointers or padding. The bytes
 * start with a `format` of your choice, such as "stars1". Change it whenever the struct changes.
 */
#ifndef PLAYFIELD_KIT_STATE_H
#define PLAYFIELD_KIT_STATE_H

#include <playfield/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns how many bytes it takes, and writes them to `data` if they fit in `capacity`. */
uint64_t pf_state_write(const char *format, const void *state, size_t state_size, void *data,
                        uint64_t capacity);

/*
 * False, with `state` untouched, if the bytes have another format or length. Read into a copy, and
 * check whatever the game uses as an index before taking it over.
 */
bool pf_state_read(const char *format, void *state, size_t state_size, const void *data,
                   uint64_t bytes);

#ifdef __cplusplus
}
#endif

#endif
