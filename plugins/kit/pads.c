#include <playfield/kit/pads.h>

#include <string.h>

/* A worn stick rests this far from its centre. */
static const double dead_zone = 0.18;
static const float trigger_threshold = 0.5F;

static double button_value(uint32_t buttons, enum pf_button button) {
    return (buttons >> button) & 1;
}

static struct pf_vector read_stick(const struct pf_pad *pad) {
    const struct pf_vector cross = {
        button_value(pad->buttons, PF_BUTTON_RIGHT) - button_value(pad->buttons, PF_BUTTON_LEFT),
        button_value(pad->buttons, PF_BUTTON_DOWN) - button_value(pad->buttons, PF_BUTTON_UP),
    };
    if (pf_length(cross) > 0) {
        return pf_direction(cross);
    }
    const struct pf_vector stick = {pad->axes[PF_AXIS_LEFT_X], pad->axes[PF_AXIS_LEFT_Y]};
    const double push = pf_length(stick);
    if (!isfinite(push) || push <= dead_zone) {
        return pf_xy(0, 0);
    }
    return pf_scale(pf_direction(stick), (pf_min(push, 1) - dead_zone) / (1 - dead_zone));
}

static uint32_t read_buttons(const struct pf_pad *pad) {
    const uint32_t left = pad->axes[PF_AXIS_LEFT_TRIGGER] > trigger_threshold;
    const uint32_t right = pad->axes[PF_AXIS_RIGHT_TRIGGER] > trigger_threshold;
    return pad->buttons | left << PF_BUTTON_LEFT_TRIGGER | right << PF_BUTTON_RIGHT_TRIGGER;
}

static bool is_busy(const struct pf_busy_pad *pad) {
    return pad->buttons != 0 || pad->stick[0] != 0 || pad->stick[1] != 0;
}

static void merge(struct pf_controls *controls, const struct pf_busy_pad *pad) {
    const struct pf_vector stick = {pad->stick[0], pad->stick[1]};
    controls->held |= pad->buttons;
    if (pf_length(stick) > pf_length(controls->stick)) {
        controls->stick = stick;
    }
}

static void latch(struct pf_pads *pads, const struct pf_busy_pad *pad) {
    struct pf_busy_pad before = {0};
    for (uint32_t index = 0; index < PF_BUSY_PADS; index++) {
        const struct pf_busy_pad *old = &pads->busy[index];
        if (is_busy(old) && old->source == pad->source && old->seat == pad->seat) {
            before.buttons |= old->buttons;
            memcpy(before.stick, old->stick, sizeof before.stick);
        }
    }
    struct pf_controls *latched = &pads->latched[pad->seat];
    const uint32_t pressed = pad->buttons & ~before.buttons;
    latched->pressed |= pressed;
    merge(latched, pad);
    const bool has_moved = pad->stick[0] != before.stick[0] || pad->stick[1] != before.stick[1];
    if (pressed != 0 || (has_moved && is_busy(pad))) {
        pads->last_used[pad->seat] = pad->source + 1U;
        latched->unplugged = 0;
    }
}

/* Somebody who holds a key of the keyboard for this seat is still there. */
static void unplug(struct pf_pads *pads, uint32_t seat) {
    pads->last_used[seat] = 0;
    for (uint32_t index = 0; index < PF_BUSY_PADS && is_busy(&pads->busy[index]); index++) {
        if (pads->busy[index].seat == seat) {
            pads->last_used[seat] = pads->busy[index].source + 1U;
        }
    }
    pads->latched[seat].unplugged = pads->last_used[seat] == 0;
}

/* Keeps the list in the order of sources, so that equal states have equal bytes. */
static void insert(struct pf_busy_pad list[PF_BUSY_PADS], const struct pf_busy_pad *pad) {
    for (uint32_t index = 0; index < PF_BUSY_PADS && is_busy(pad); index++) {
        if (!is_busy(&list[index]) || list[index].source > pad->source) {
            memmove(&list[index + 1], &list[index], (PF_BUSY_PADS - 1 - index) * sizeof *list);
            list[index] = *pad;
            return;
        }
    }
}

void pf_pads_receive(struct pf_pads *pads, const struct pf_message *message) {
    struct pf_busy_pad busy[PF_BUSY_PADS] = {0};
    for (uint32_t index = 0; index < PF_BUSY_PADS; index++) {
        if (pads->busy[index].source != message->source) {
            insert(busy, &pads->busy[index]);
        }
    }
    bool is_gone[PF_SEATS] = {false};
    for (uint32_t index = 0; index < message->count; index++) {
        const struct pf_pad *record = pf_record(message, index);
        if (record->seat >= PF_SEATS) {
            continue;
        }
        /* A seat with no record is only at rest: that is how scripts let go of a pad. */
        is_gone[record->seat] = !record->connected;
        if (!record->connected) {
            continue;
        }
        const struct pf_vector stick = read_stick(record);
        const struct pf_busy_pad pad = {
            .source = (uint16_t)message->source,
            .seat = (uint16_t)record->seat,
            .buttons = read_buttons(record),
            .stick = {(float)stick.x, (float)stick.y},
        };
        latch(pads, &pad);
        insert(busy, &pad);
    }
    memcpy(pads->busy, busy, sizeof busy);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        if (is_gone[seat] && pads->last_used[seat] == message->source + 1) {
            unplug(pads, seat);
        }
    }
}

void pf_pads_take(struct pf_pads *pads, struct pf_controls controls[PF_SEATS]) {
    memset(controls, 0, PF_SEATS * sizeof *controls);
    for (uint32_t index = 0; index < PF_BUSY_PADS && is_busy(&pads->busy[index]); index++) {
        merge(&controls[pads->busy[index].seat], &pads->busy[index]);
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct pf_controls *latched = &pads->latched[seat];
        controls[seat].held |= latched->held;
        controls[seat].pressed = latched->pressed;
        controls[seat].unplugged = latched->unplugged;
        if (pf_length(controls[seat].stick) == 0) {
            controls[seat].stick = latched->stick;
        }
    }
    memset(pads->latched, 0, sizeof pads->latched);
}

static bool is_stick(struct pf_vector stick) {
    return fabs(stick.x) <= 1 && fabs(stick.y) <= 1;
}

bool pf_pads_valid(const struct pf_pads *pads) {
    bool valid = true;
    for (uint32_t index = 0; index < PF_BUSY_PADS; index++) {
        const struct pf_busy_pad *pad = &pads->busy[index];
        valid = valid && pad->seat < PF_SEATS && is_stick(pf_xy(pad->stick[0], pad->stick[1]));
    }
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        valid = valid && is_stick(pads->latched[seat].stick);
    }
    return valid;
}
