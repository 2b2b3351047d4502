#include "guide.h"

#include <playfield/kit/host.h>

#include <stdio.h>

static const struct procedure *const PROCEDURES[] = {&coins_procedure, &board_procedure,
                                                     &gloves_procedure};

static const struct {
    const char *answer;
    enum text text;
} TROUBLES[] = {
    {"picture", TEXT_NONE},    {"no-picture", TEXT_NO_PICTURE}, {"too-dark", TEXT_TOO_DARK},
    {"garbled", TEXT_GARBLED}, {"bad-frames", TEXT_BAD_FRAMES}, {"unlit", TEXT_UNLIT},
};

/* A frame that is narrower, or wider, is shown squeezed. */
static const double LEAST_ASPECT = 0.25;
static const double MOST_ASPECT = 4;

const struct procedure *guide_procedure(const struct guide *guide) {
    return guide->state.procedure > 0 ? PROCEDURES[guide->state.procedure - 1] : NULL;
}

struct page guide_page(const struct guide *guide) {
    const struct procedure *procedure = guide_procedure(guide);
    struct page page = {
        .title = {TEXT_WAITING_TITLE}, .body = TEXT_WAITING, .buttons = {{TEXT_QUIT, ACTION_QUIT}}};
    if (procedure) {
        page = procedure->page(guide);
    }
    if (guide->state.trouble != TEXT_NONE) {
        page.note = (struct phrase){(enum text)guide->state.trouble};
        page.note_mood = MOOD_BAD;
        /* A page that only waits for the camera might now wait for ever. */
        if (page_button_count(&page) == 0) {
            page.buttons[0] = (struct button){TEXT_BACK, page.back_action};
        }
    }
    return page;
}

void guide_command(struct guide *guide, const char *kind, const float *values, uint32_t count) {
    if (guide->command_count == TICK_COMMANDS) {
        return;
    }
    struct pf_command *command = &guide->commands[guide->command_count++];
    *command = (struct pf_command){.values_count = count};
    snprintf(command->kind, sizeof command->kind, "%s", kind);
    for (uint32_t i = 0; i < count; i++) {
        command->values[i] = values[i];
    }
}

void guide_tell(struct guide *guide, const char *kind, double value) {
    pf_events_add(&guide->events, kind, PF_NO_PLAYER, value);
}

void guide_turn_page(struct guide *guide) {
    guide->state.focus = 0;
    guide->state.page_ticks = 0;
}

double guide_page_seconds(const struct guide *guide) {
    return guide->state.page_ticks / guide->tick_rate;
}

void guide_hear(struct guide *guide, const struct pf_event *answer) {
    struct guide_state *state = &guide->state;
    for (size_t i = 0; i < PF_COUNT(TROUBLES); i++) {
        if (strcmp(answer->kind, TROUBLES[i].answer) == 0 && state->trouble != TROUBLES[i].text) {
            state->trouble = TROUBLES[i].text;
            guide_tell(guide, answer->kind, 0);
        }
    }
    if (strcmp(answer->kind, "aspect") == 0) {
        state->aspect = pf_clamp(answer->value, LEAST_ASPECT, MOST_ASPECT);
    }
    if (guide_procedure(guide)) {
        guide_procedure(guide)->hear(guide, answer);
        return;
    }
    for (uint32_t i = 0; i < PF_COUNT(PROCEDURES); i++) {
        if (strcmp(answer->kind, PROCEDURES[i]->offer) == 0) {
            state->procedure = i + 1;
            PROCEDURES[i]->begin(guide);
        }
    }
}

/* Moves the focus, and returns the action that was asked for. */
static uint32_t choose(struct guide *guide, uint32_t intents) {
    struct guide_state *state = &guide->state;
    const struct page page = guide_page(guide);
    const uint32_t count = page_button_count(&page);
    if (intents & INTENT_BACK) {
        return page.back_action;
    }
    if (count == 0) {
        return ACTION_NONE;
    }
    const uint32_t leftward = intents & INTENT_LEFT ? 1 : 0;
    const uint32_t rightward = intents & INTENT_RIGHT ? 1 : 0;
    state->focus = (state->focus + count + leftward - rightward) % count;
    const struct pf_vector at = sheet_place(sheet_table(guide->table_mm), state->controls.pointer);
    const int32_t pointed = intents & INTENT_POINT ? page_button_at(&page, at) : NO_BUTTON;
    if (pointed != NO_BUTTON) {
        state->focus = (uint32_t)pointed;
    }
    const bool presses = intents & INTENT_PRESS || (intents & INTENT_CLICK && pointed != NO_BUTTON);
    return presses ? page.buttons[state->focus].action : ACTION_NONE;
}

void guide_tick(struct guide *guide) {
    const struct procedure *procedure = guide_procedure(guide);
    const uint32_t intents = controls_take(&guide->state.controls);
    const uint32_t action = intents & INTENT_QUIT ? ACTION_QUIT : choose(guide, intents);
    if (action == ACTION_QUIT) {
        guide->quits = true;
    } else if (procedure && action != ACTION_NONE) {
        procedure->act(guide, action);
    }
    if (procedure) {
        procedure->tick(guide);
    } else if (guide->state.page_ticks % (uint32_t)ceil(guide->tick_rate) == 0) {
        /* Each second, since a sensor in its own process may be late. */
        guide_command(guide, "begin", NULL, 0);
    }
    guide->state.page_ticks++;
}

bool guide_state_valid(const struct guide_state *state) {
    const struct controls *controls = &state->controls;
    return pf_pads_valid(&controls->pads) && isfinite(controls->pointer.x + controls->pointer.y) &&
           figures_valid(&state->table_outlines) && figures_valid(&state->camera_outlines) &&
           isfinite(state->progress.steadiness) &&
           isfinite(state->hands[0].x + state->hands[0].y + state->hands[1].x +
                    state->hands[1].y) &&
           state->progress.path[PF_BOARD_PATH_BYTES - 1] == 0 && state->focus < MOST_BUTTONS &&
           state->trouble < TEXT_COUNT && state->aspect >= LEAST_ASPECT &&
           state->aspect <= MOST_ASPECT && state->procedure <= PF_COUNT(PROCEDURES) &&
           (state->procedure == 0 || PROCEDURES[state->procedure - 1]->is_valid(state));
}
