#include "visitors.h"

#include <string.h>

/* Of a stick's travel: more than a worn one trembles. */
static const double least_move = 0.3;

static void set_hold(struct hold *hold, bool is_down) {
    if (!is_down) {
        hold->stage = HOLD_UP;
    } else if (hold->stage == HOLD_UP) {
        hold->stage = HOLD_NEW;
    }
}

/* Only a change counts, since a pad that lies on its face holds buttons and sticks for ever. */
bool visitors_receive_pads(struct visitors *visitors, const struct pf_message *message) {
    struct pf_controls controls[PF_SEATS];
    pf_pads_receive(&visitors->pads, message);
    pf_pads_take(&visitors->pads, controls);
    bool touched = false;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (pf_distance(visitors->sticks[seat], controls[seat].stick) >= least_move) {
            visitors->sticks[seat] = controls[seat].stick;
            touched = true;
        }
        touched = touched || controls[seat].pressed != 0;
        set_hold(&visitors->holds[seat], controls[seat].held >> PF_BUTTON_BACK & 1U);
    }
    return touched;
}

bool visitors_receive_keys(struct visitors *visitors, const struct pf_message *message,
                           const char *menu_key) {
    const uint64_t source_bit = UINT64_C(1) << message->source % MOST_SOURCES;
    visitors->key_sources &= ~source_bit;
    for (uint32_t index = 0; index < message->count; index++) {
        const struct pf_key *record = pf_record(message, index);
        if (strcmp(record->key, menu_key) == 0) {
            visitors->key_sources |= source_bit;
        }
    }
    set_hold(&visitors->holds[HOLDER_KEY], visitors->key_sources != 0);
    return message->count > 0;
}

bool visitors_ask_for_menu(struct visitors *visitors, int64_t hold_ns, int64_t now_ns,
                           uint32_t *seats) {
    bool asks = false;
    *seats = 0;
    for (uint32_t holder = 0; holder < HOLDERS; holder++) {
        struct hold *hold = &visitors->holds[holder];
        if (hold->stage == HOLD_NEW) {
            *hold = (struct hold){HOLD_TIMED, now_ns};
        }
        if (hold->stage == HOLD_TIMED && now_ns - hold->since_ns >= hold_ns) {
            hold->stage = HOLD_ANSWERED;
            asks = true;
        }
        if (hold->stage == HOLD_ANSWERED && holder != HOLDER_KEY) {
            *seats |= 1U << holder;
        }
    }
    return asks;
}
