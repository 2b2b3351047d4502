#ifndef MENU_OPTIONS_H
#define MENU_OPTIONS_H

#include "look.h"
#include "menu.h"

extern const struct pf_option menu_options[12];

/* False after rejecting each mistake. Either way, end with look_finish. */
bool options_read(const struct pf_host *host, struct settings *settings, struct look *look);
void look_finish(struct look *look);

#endif
