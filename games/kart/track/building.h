/* The steps of track_create, in their order. Those that return false have added a mistake. */
#ifndef KART_BUILDING_H
#define KART_BUILDING_H

#include "track.h"

#define GRID_LENGTH 33.0 /* of road behind the start line */

bool road_lay(struct track *track, struct pf_mistakes *mistakes);
bool island_raise(struct track *track, struct pf_mistakes *mistakes);
bool features_place(struct track *track, struct pf_mistakes *mistakes);
bool props_plant(struct track *track, struct pf_mistakes *mistakes);

bool out_of_memory(struct pf_mistakes *mistakes);

#endif
