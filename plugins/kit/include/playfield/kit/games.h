/* For plugins that steer a profile's games. Call these in create. */
#ifndef PLAYFIELD_KIT_GAMES_H
#define PLAYFIELD_KIT_GAMES_H

#include <playfield/control.h>
#include <playfield/kit/host.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The host's control table, or NULL after rejecting a runtime that cannot switch games. */
const struct pf_control *pf_control_of(const struct pf_host *host);

/* Reads value `index` of an option as a game's instance name. False after rejecting it. */
bool pf_option_game(const struct pf_host *host, const char *option, uint32_t index,
                    char name[PF_NAME_BYTES]);

#ifdef __cplusplus
}
#endif

#endif
