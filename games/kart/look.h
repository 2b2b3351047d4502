/* What the options say of the picture. None of it changes how the game plays. */
#ifndef KART_LOOK_H
#define KART_LOOK_H

#include "game.h"
#include "texts.h"

/* As 0xRRGGBB. They differ in lightness too, for those who cannot tell the hues apart. */
static const uint32_t kart_colors[KARTS] = {0xe8431f, 0x1673e0, 0xffd91f, 0xf58fd0,
                                            0x00a07a, 0xf4f4f0, 0x5b2a9c, 0x2b2f38};

struct look {
    const char *texts[TEXT_COUNT];
    struct pf_vector table_mm;
    uint32_t particles;
    bool shows_ghost;
    bool shows_debug;
};

#endif
