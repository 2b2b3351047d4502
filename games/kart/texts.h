/* Every text that the kart race shows. Each is an option, so that a venue can translate it. */
#ifndef KART_TEXTS_H
#define KART_TEXTS_H

#include <playfield/plugin.h>

/* So that every line that is put together from texts fits its buffer. */
enum { MOST_TEXT_BYTES = 120 };

/* The name in the code, the option, its default and its help. */
#define KART_TEXTS(X)                                                                              \
    X(TITLE, "title-text", "SPLASH KART", "The title, while nobody plays.")                        \
    X(TRACK, "track-text", NULL, "Under the title. Without it, the track's own title.")

#define TEXT_NAME(name, option, text, purpose) TEXT_##name,
enum text { KART_TEXTS(TEXT_NAME) TEXT_COUNT };

#define TEXT_OPTION(id, option, text, purpose)                                                     \
    {.name = (option), .type = PF_OPTION_TEXT, .fallback = (text), .help = (purpose)},

#endif
