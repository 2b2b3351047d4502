/* The options of a race on a track. */
#ifndef RACER_CIRCUIT_OPTIONS_H
#define RACER_CIRCUIT_OPTIONS_H

#include "race.h"

enum { CIRCUIT_OPTION_COUNT = 8 + NAMED_ROLES };

#define LAYERS_OPTION(name, what)                                                                  \
    { name, PF_OPTION_TEXT, PF_OPTION_LIST, .help = "More names for the map's layers of " what "." }

/* clang-format off */
#define CIRCUIT_OPTIONS                                                                            \
    {"map", PF_OPTION_PATH,                                                                        \
     .help = "A Tiled map, as TMX or JSON, to race laps on in place of the open arena."},          \
    {"mode", PF_OPTION_CHOICE, 0, "race", .choices = "race|elimination",                           \
     .help = "On a map. In an elimination, whoever drops off the shared screen loses a point."},   \
    {"laps", PF_OPTION_INT, 0, "3", 1, 999, .help = "Of a race on a map."},                        \
    {"points", PF_OPTION_INT, 0, "5", 1, 20, .help = "That each has as an elimination begins."},   \
    {"vehicles", PF_OPTION_CHOICE, PF_OPTION_LIST, "car, bike, ship, car",                         \
     .choices = "car|bike|ship",                                                                   \
     .help = "On a map: one for all seats, or one for each. A player can change it on the grid."}, \
    {"view", PF_OPTION_CHOICE, 0, "auto", .choices = "auto|whole|follow",                          \
     .help = "auto shows a map whole if it fits the table. Only then do real objects block it."},  \
    {"vehicle-size", PF_OPTION_NUMBER, 0, NULL, 1, 8192,                                           \
     .help = "A vehicle's length in the map's pixels. Without it, a fifth of the road's width."},  \
    {"ghost", PF_OPTION_BOOL, 0, "yes", .help = "Shows players the best lap that was driven."},    \
    LAYERS_OPTION("solids-layers", "solids"),                                                      \
    LAYERS_OPTION("space-layers", "space"),                                                        \
    LAYERS_OPTION("kill-layers", "kill zones"),                                                    \
    LAYERS_OPTION("jump-layers", "jumps"),                                                         \
    LAYERS_OPTION("nodes-layers", "numbered nodes"),                                               \
    LAYERS_OPTION("props-layers", "3D props"),                                                     \
    LAYERS_OPTION("normal-layers", "normal maps"),                                                 \
    LAYERS_OPTION("neon-layers", "neon"),                                                          \
    LAYERS_OPTION("above-layers", "what vehicles pass under")
/* clang-format on */

/* Loads the option `map`. Returns the track, for the caller to destroy; NULL after rejecting. */
struct track *circuit_options_read(const struct pf_host *host, struct race_settings *settings);

/* With no `map`: warns of the options that only a track has, where the profile sets them. */
void circuit_options_warn(const struct pf_host *host);

#endif
