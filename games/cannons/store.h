/* The registered real objects, as saved state. */
#ifndef CANNONS_STORE_H
#define CANNONS_STORE_H

#include "game.h"

/* Leaves `registry` as it is unless a sound one has been saved. */
void registry_load(const struct pf_host *host, struct registry *registry);
void registry_save(const struct pf_host *host, const struct registry *registry);

#endif
