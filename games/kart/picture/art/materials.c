/* The shaders of ../materials, as the build compiled them. */
#include "workshop.h"

#include <stdio.h>

static const uint32_t land_words[] = {
#include "games/kart/picture/materials/land.frag.inc"
};
static const uint32_t shore_words[] = {
#include "games/kart/picture/materials/shore.frag.inc"
};
static const uint32_t road_words[] = {
#include "games/kart/picture/materials/road.frag.inc"
};
static const uint32_t ford_words[] = {
#include "games/kart/picture/materials/ford.frag.inc"
};
static const uint32_t sea_words[] = {
#include "games/kart/picture/materials/sea.frag.inc"
};
static const uint32_t matte_words[] = {
#include "games/kart/picture/materials/matte.frag.inc"
};
static const uint32_t gloss_words[] = {
#include "games/kart/picture/materials/gloss.frag.inc"
};
static const uint32_t tank_words[] = {
#include "games/kart/picture/materials/tank.frag.inc"
};
static const uint32_t chequer_words[] = {
#include "games/kart/picture/materials/chequer.frag.inc"
};
static const uint32_t glass_words[] = {
#include "games/kart/picture/materials/glass.frag.inc"
};
static const uint32_t pad_words[] = {
#include "games/kart/picture/materials/pad.frag.inc"
};
static const uint32_t puddle_words[] = {
#include "games/kart/picture/materials/puddle.frag.inc"
};
static const uint32_t mark_words[] = {
#include "games/kart/picture/materials/mark.frag.inc"
};
static const uint32_t cloud_words[] = {
#include "games/kart/picture/materials/cloud.frag.inc"
};
static const uint32_t sun_words[] = {
#include "games/kart/picture/materials/sun.frag.inc"
};
static const uint32_t shade_words[] = {
#include "games/kart/picture/materials/shade.frag.inc"
};
static const uint32_t kart_shade_words[] = {
#include "games/kart/picture/materials/kart_shade.frag.inc"
};

static const struct {
    const char *name;
    const uint32_t *words;
    size_t bytes;
} materials[MATERIAL_END] = {
    [MATERIAL_LAND] = {"land", land_words, sizeof land_words},
    [MATERIAL_SHORE] = {"shore", shore_words, sizeof shore_words},
    [MATERIAL_ROAD] = {"road", road_words, sizeof road_words},
    [MATERIAL_FORD] = {"ford", ford_words, sizeof ford_words},
    [MATERIAL_SEA] = {"sea", sea_words, sizeof sea_words},
    [MATERIAL_MATTE] = {"matte", matte_words, sizeof matte_words},
    [MATERIAL_GLOSS] = {"gloss", gloss_words, sizeof gloss_words},
    [MATERIAL_TANK] = {"tank", tank_words, sizeof tank_words},
    [MATERIAL_CHEQUER] = {"chequer", chequer_words, sizeof chequer_words},
    [MATERIAL_GLASS] = {"glass", glass_words, sizeof glass_words},
    [MATERIAL_PAD] = {"pad", pad_words, sizeof pad_words},
    [MATERIAL_PUDDLE] = {"puddle", puddle_words, sizeof puddle_words},
    [MATERIAL_MARK] = {"mark", mark_words, sizeof mark_words},
    [MATERIAL_CLOUD] = {"cloud", cloud_words, sizeof cloud_words},
    [MATERIAL_SUN] = {"sun", sun_words, sizeof sun_words},
    [MATERIAL_SHADE] = {"shade", shade_words, sizeof shade_words},
    [MATERIAL_KART_SHADE] = {"shadow", kart_shade_words, sizeof kart_shade_words},
};

void send_materials(struct workshop *shop) {
    for (uint32_t id = MATERIAL_LAND; id < MATERIAL_END; id++) {
        struct pf_shader shader = {.version = 1, .role = PF_SHADER_MATERIAL};
        snprintf(shader.name, sizeof shader.name, "kart %s", materials[id].name);
        shop->failed |=
            !pf_canvas_shader(shop->canvas, id, &shader, materials[id].words, materials[id].bytes);
    }
}
