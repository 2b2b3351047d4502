/* The kart race's options, and reading them. */
#ifndef KART_OPTIONS_H
#define KART_OPTIONS_H

#include "look.h"
#include "sound.h"

enum { KART_OPTION_COUNT = 25 + TEXT_COUNT };

extern const struct pf_option kart_options[KART_OPTION_COUNT];

/* Set `settings->track` first; it may be NULL. False after rejecting any. */
bool options_read(const struct pf_host *host, struct settings *settings, struct look *look,
                  struct volumes *volumes);

/* NULL after rejecting it. */
struct track *options_read_track(const struct pf_host *host);

#endif
