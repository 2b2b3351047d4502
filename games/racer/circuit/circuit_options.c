#include "circuit_options.h"

#include <playfield/kit/seats.h>

static const char *const layer_options[NAMED_ROLES] = {
    [ROLE_SOLIDS] = "solids-layers", [ROLE_SPACE] = "space-layers", [ROLE_KILL] = "kill-layers",
    [ROLE_JUMP] = "jump-layers",     [ROLE_NODES] = "nodes-layers", [ROLE_PROPS] = "props-layers",
    [ROLE_NORMAL] = "normal-layers", [ROLE_NEON] = "neon-layers",   [ROLE_ABOVE] = "above-layers",
};

static bool read_layer_names(const struct pf_host *host, struct track_wishes *wishes) {
    bool valid = true;
    for (enum role role = 0; role < NAMED_ROLES; role++) {
        const char *option = layer_options[role];
        const uint32_t count = pf_option_count(host, option);
        if (count > MOST_LAYER_NAMES) {
            pf_reject(host, option, "%s has %u names; give %d at most", option, count,
                      MOST_LAYER_NAMES);
            valid = false;
        }
        for (uint32_t index = 0; index < count && index < MOST_LAYER_NAMES; index++) {
            wishes->layer_names[role][index] = host->option(host, option, index)->text;
        }
    }
    return valid;
}

static bool read_wishes(const struct pf_host *host, enum mode mode, struct track_wishes *wishes) {
    *wishes = (struct track_wishes){
        .table_size = {host->table_width_mm, host->table_height_mm},
        .framing = (enum framing)pf_option_int(host, "view"),
        .vehicle_pixels = pf_option_number(host, "vehicle-size"),
    };
    uint32_t sides[PF_SEATS] = {0};
    if (!pf_option_seats(host, "sides", sides)) {
        return false;
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        wishes->plate_sides |= 1U << sides[seat];
    }
    if (mode == MODE_ELIMINATION && wishes->framing == FRAMING_WHOLE) {
        pf_reject(host, "view",
                  "nobody can drop off a screen that shows the whole track; "
                  "set view = auto, or mode = race");
        return false;
    }
    wishes->framing = mode == MODE_ELIMINATION ? FRAMING_FOLLOW : wishes->framing;
    return read_layer_names(host, wishes);
}

struct track *circuit_options_read(const struct pf_host *host, struct race_settings *settings) {
    const char *path = pf_option_text(host, "map");
    *settings = (struct race_settings){
        .mode = (enum mode)pf_option_int(host, "mode"),
        .laps = (uint32_t)pf_option_int(host, "laps"),
        .points = (uint32_t)pf_option_int(host, "points"),
    };
    struct track_wishes wishes;
    bool valid = read_wishes(host, settings->mode, &wishes);
    valid &= pf_option_seats(host, "vehicles", settings->crafts);
    struct pf_map *map = valid ? pf_map_load(host, path, "map") : NULL;
    if (!map) {
        return NULL;
    }
    struct pf_mistakes mistakes = {0};
    struct pf_mistakes doubts = {0};
    struct track *track = track_create(map, &wishes, &mistakes, &doubts);
    pf_mistakes_reject(&mistakes, host, "map");
    for (uint32_t index = 0; index < doubts.count; index++) {
        pf_log(host, PF_LOG_WARNING, "%s: %s", path, doubts.kept[index].text);
    }
    settings->track = track;
    return track;
}

void circuit_options_warn(const struct pf_host *host) {
    static const struct pf_option options[] = {CIRCUIT_OPTIONS};
    for (size_t index = 0; index < PF_COUNT(options); index++) {
        const struct pf_value *value = host->option(host, options[index].name, 0);
        if (value && value->from_profile) {
            pf_log(host, PF_LOG_WARNING, "%s does nothing without a track; set map to a Tiled map",
                   options[index].name);
        }
    }
}
