/*
 * Notices a camera that sends frames but sees nothing. It reads about a thousand pixels, four times
 * a second. A blindness counts once it has lasted 2 s, or 10 s if the picture is frozen, and is
 * over after half a second of sight.
 */
#ifndef PLAYFIELD_KIT_BLINDNESS_H
#define PLAYFIELD_KIT_BLINDNESS_H

#include <playfield/kit/gray.h>

#ifdef __cplusplus
extern "C" {
#endif

enum pf_blindness {
    PF_BLIND_NOT,
    PF_BLIND_DARK,
    PF_BLIND_DAZZLED,
    PF_BLIND_COVERED, /* it shows nothing but noise and a blur */
    PF_BLIND_FROZEN,  /* it had a sensor's noise, and now no pixel changes; so never a still */
};

enum { PF_BLIND_COLUMNS = 48, PF_BLIND_ROWS = 27 };

/* Starts zeroed. All members are private. */
struct pf_blind_watch {
    uint8_t levels[PF_BLIND_COLUMNS * PF_BLIND_ROWS]; /* at the last look */
    bool has_looked;
    bool knows_scene;
    bool may_be_dark;
    bool may_be_white;
    bool may_be_plain;
    uint32_t noisy_looks; /* in a row; it stays once it has proved a real sensor */
    enum pf_blindness blindness;
    int64_t looked_ns;
    int64_t changed_ns; /* the picture */
    int64_t agreed_ns;  /* the last look that agreed with `blindness` on whether there is sight */
};

/*
 * Optional: shows it the scene as it should be, in levels from 0 to `white_level`. If that is
 * nearly black, white or plain, then such frames are no blindness. Nor is a picture
 * with no edges, which the caller can then judge better.
 */
void pf_blind_watch_expect(struct pf_blind_watch *watch, struct pf_gray scene, uint8_t white_level);

/*
 * Takes each frame, of any format but GRAY16. `sees` says that the caller has found what it looks
 * for in this frame, which rules out all but a frozen picture.
 */
enum pf_blindness pf_blind_watch_look(struct pf_blind_watch *watch, const struct pf_video *frame,
                                      int64_t time_ns, bool sees);

/* Cause and remedy, for a status. NULL for PF_BLIND_NOT. */
const char *pf_blindness_text(enum pf_blindness blindness);

#ifdef __cplusplus
}
#endif

#endif
