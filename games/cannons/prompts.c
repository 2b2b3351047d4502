/* Decides what the screen asks for, and whether the game waits for it. The most urgent wins. */
#include "game.h"
#include "tuning.h"

static const char *const event_kinds[PROMPTS] = {
    [PROMPT_NONE] = "prompt-none",
    [PROMPT_NO_CAMERA] = "prompt-no-camera",
    [PROMPT_LOST] = "prompt-lost",
    [PROMPT_DOUBLED] = "prompt-doubled",
    [PROMPT_OVERLAP] = "prompt-overlap",
    [PROMPT_ZERO_SIZE] = "prompt-zero-size",
    [PROMPT_ZERO_HEIGHT] = "prompt-zero-height",
    [PROMPT_FULL] = "prompt-full",
    [PROMPT_NO_REAL] = "prompt-no-real",
    [PROMPT_SIZE] = "prompt-size",
    [PROMPT_TAKE_AWAY] = "prompt-take-away",
};

static struct notice about_marker(const struct game *game, enum prompt prompt, uint32_t role,
                                  bool holds) {
    const struct card *card = &game->state.sight.cards[role];
    return (struct notice){prompt, role, holds, card->placed, card->spot.position};
}

/* While frames come, the tracker answers each, even if it finds nothing. */
static struct notice check_camera(struct game *game) {
    const struct sight *sight = &game->state.sight;
    bool blind = true;
    for (uint32_t role = 0; role < ROLES; role++) {
        blind = blind && sight_lost(game, role);
    }
    if (!blind) {
        return (struct notice){0};
    }
    const bool silent = sight->quiet_ticks > game_ticks(game, tuning.lost_seconds);
    return (struct notice){silent ? PROMPT_NO_CAMERA : PROMPT_LOST, ROLE_CENTER, .holds = 1};
}

static struct notice check_sizing(struct game *game) {
    const struct registration *registration = &game->state.registration;
    if (registration->stage == STAGE_NONE) {
        return (struct notice){0};
    }
    const enum prompt fault = registration_fault(game);
    return (struct notice){fault ? fault : PROMPT_SIZE, ROLE_REAL + registration->solid.shape,
                           .holds = 1};
}

static bool follows_marker(const struct game *game, uint32_t role) {
    const struct state *state = &game->state;
    return state->round.phase == PF_PHASE_COUNTDOWN ||
           (game_playing(game) && role == ROLE_CANNON + state->turn.seat);
}

/* A game needs the centre, both cannons and one virtual object to have been seen. */
static struct notice check_setting_up(struct game *game) {
    const struct state *state = &game->state;
    const struct card *cards = state->sight.cards;
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        if (cards[role].copies > 1 && follows_marker(game, role)) {
            return about_marker(game, PROMPT_DOUBLED, role, true);
        }
    }
    for (uint32_t role = 0; role <= ROLE_VIRTUAL; role++) {
        if (!cards[role].placed && !(role == ROLE_VIRTUAL && cards[role + 1].placed)) {
            /* At the start, the camera gets a moment before anything is asked for. */
            return about_marker(game, sight_lost(game, role) ? PROMPT_LOST : PROMPT_NONE, role,
                                true);
        }
    }
    const bool no_real = state->registry.count + state->outlines.count == 0;
    return no_real ? (struct notice){PROMPT_NO_REAL, ROLE_REAL, .holds = 1} : (struct notice){0};
}

static bool may_move(const struct game *game, const struct body *body) {
    if (body->matter == MATTER_CANNON) {
        return follows_marker(game, ROLE_CANNON + body->seat);
    }
    return body->matter == MATTER_VIRTUAL && follows_marker(game, ROLE_VIRTUAL);
}

static struct notice check_overlaps(struct game *game) {
    const struct field *field = &game->field;
    for (uint32_t index = 0; index < field->count; index++) {
        const struct body *body = &field->bodies[index];
        for (uint32_t other = 0; may_move(game, body) && other < field->count; other++) {
            if (other != index && field_overlap(field, body, &field->bodies[other])) {
                return (struct notice){PROMPT_OVERLAP, ROLE_CENTER, 1, 1, body->center};
            }
        }
    }
    return (struct notice){0};
}

static struct notice check_spare_markers(struct game *game) {
    const struct state *state = &game->state;
    for (uint32_t shape = 0; shape < SHAPES; shape++) {
        const uint32_t role = ROLE_REAL + shape;
        const struct card *card = &state->sight.cards[role];
        if (state->registration.done[shape]) {
            return (struct notice){.prompt = PROMPT_TAKE_AWAY, .role = role};
        }
        /* Once there is a real object, it may simply have been put aside. */
        const bool spare = state->registry.count + state->outlines.count > 0 &&
                           card->still_ticks > game_ticks(game, tuning.nag_seconds);
        if (card->placed && card->height < tuning.least_size_mm && !spare &&
            card->still_ticks >= game_ticks(game, tuning.settle_seconds)) {
            return about_marker(game, PROMPT_ZERO_HEIGHT, role, false);
        }
    }
    return (struct notice){0};
}

/* These do not stop play: each thing stays where its marker was last seen. */
static struct notice check_markers(struct game *game) {
    for (uint32_t role = 0; role < ROLES; role++) {
        if (game->state.sight.cards[role].copies > 1) {
            return about_marker(game, PROMPT_DOUBLED, role, false);
        }
    }
    for (uint32_t role = ROLE_CANNON; role < ROLE_REAL; role++) {
        const bool was_seen = game->state.sight.ground.anchored >> role & 1;
        if (was_seen && sight_lost(game, role) && follows_marker(game, role)) {
            return about_marker(game, PROMPT_LOST, role, false);
        }
    }
    return sight_lost(game, ROLE_CENTER) ? about_marker(game, PROMPT_LOST, ROLE_CENTER, false)
                                         : (struct notice){0};
}

static struct notice most_urgent(struct game *game) {
    static struct notice (*const checks[])(struct game *) = {
        check_camera,   check_sizing,        check_setting_up,
        check_overlaps, check_spare_markers, check_markers,
    };
    for (size_t index = 0; index < sizeof checks / sizeof *checks; index++) {
        struct notice notice = checks[index](game);
        if (notice.prompt == PROMPT_NO_REAL && check_spare_markers(game).prompt) {
            /* Somebody is at it already, and needs to hear what is amiss. */
            notice = check_spare_markers(game);
            notice.holds = 1;
        }
        if (notice.prompt || notice.holds) {
            return notice;
        }
    }
    return (struct notice){0};
}

void prompts_tick(struct game *game) {
    const struct notice old = game->state.notice;
    const struct notice notice = most_urgent(game);
    game->state.notice = notice;
    if (notice.prompt != old.prompt || (notice.prompt && notice.role != old.role)) {
        pf_events_add(&game->events, event_kinds[notice.prompt], PF_NO_PLAYER,
                      game->settings.ids[notice.role]);
    }
}
