#include "guide.h"

#include <playfield/kit/host.h>

enum { GLOVES_RESTART = FIRST_OWN_ACTION, GLOVES_NEXT };
enum { STEP_LOOK, STEP_LEFT, STEP_RIGHT, STEP_DONE };

static const double SECONDS[GLOVES_STAGES] = {
    [GLOVES_LOOK] = 8, [GLOVES_HOLD] = 6, [GLOVES_LEARN] = 2, [GLOVES_SAVED] = 30};
/* To read the reason for a refusal, and to act on it. */
static const double READING_SECONDS = 4;

static const enum text STEPS[] = {TEXT_STEP_CAMERA, TEXT_STEP_LEFT, TEXT_STEP_RIGHT};

static const struct {
    const char *answer;
    enum text title;
    enum text remedy;
} REFUSALS[] = {
    {"empty-box", TEXT_EMPTY_BOX_TITLE, TEXT_EMPTY_BOX},
    {"too-gray", TEXT_TOO_GRAY_TITLE, TEXT_TOO_GRAY},
    {"like-skin", TEXT_LIKE_SKIN_TITLE, TEXT_LIKE_SKIN},
    {"like-room", TEXT_LIKE_ROOM_TITLE, TEXT_LIKE_ROOM},
    {"like-other", TEXT_LIKE_OTHER_TITLE, TEXT_LIKE_OTHER},
};

static const struct page PAGES[GLOVES_STAGES] = {
    [GLOVES_LOOK] = {.layout = LAYOUT_PICTURES,
                     .step = STEP_LOOK,
                     .title = {TEXT_STAND_TITLE},
                     .body = TEXT_STAND,
                     .note = {TEXT_STARTS_IN},
                     .buttons = {{TEXT_NEXT, GLOVES_NEXT}, {TEXT_QUIT, ACTION_QUIT}}},
    [GLOVES_HOLD] = {.layout = LAYOUT_PICTURES,
                     .body = TEXT_IN_BOX,
                     .note = {TEXT_LEARNS_IN},
                     .buttons = {{TEXT_LEARN_NOW, GLOVES_NEXT},
                                 {TEXT_RESTART, GLOVES_RESTART},
                                 {TEXT_QUIT, ACTION_QUIT}},
                     .back_action = GLOVES_RESTART},
    [GLOVES_SAVED] = {.layout = LAYOUT_PICTURES,
                      .step = STEP_DONE,
                      .title = {TEXT_SAVED_TITLE},
                      .mood = MOOD_GOOD,
                      .body = TEXT_GLOVES_SAVED,
                      .note = {TEXT_ENDS_IN},
                      .buttons = {{TEXT_FINISH, ACTION_QUIT}, {TEXT_RESTART, GLOVES_RESTART}}},
};

double gloves_seconds_left(const struct guide *guide) {
    const struct gloves *gloves = &guide->state.own.gloves;
    return SECONDS[gloves->stage] + (gloves->refusal > 0 ? READING_SECONDS : 0) -
           guide_page_seconds(guide);
}

static void enter(struct guide *guide, enum gloves_stage stage, const char *event) {
    guide->state.own.gloves.stage = stage;
    guide_turn_page(guide);
    guide_tell(guide, event, guide->state.own.gloves.hand);
}

static void begin(struct guide *guide) {
    guide->state.own.gloves = (struct gloves){0};
    enter(guide, GLOVES_LOOK, "look");
}

static void act(struct guide *guide, uint32_t action) {
    struct gloves *gloves = &guide->state.own.gloves;
    if (action == GLOVES_RESTART) {
        guide_command(guide, "begin", NULL, 0);
        begin(guide);
    } else if (gloves->stage == GLOVES_HOLD) {
        const struct pf_vector box = GLOVE_BOXES[gloves->hand];
        const float values[] = {(float)gloves->hand, (float)box.x, (float)box.y,
                                (float)GLOVE_BOX_SIDE};
        guide_command(guide, "learn", values, PF_COUNT(values));
        gloves->refusal = 0;
        enter(guide, GLOVES_LEARN, "learn");
    } else if (gloves->stage == GLOVES_LOOK) {
        enter(guide, GLOVES_HOLD, "hold");
    }
}

static void hear(struct guide *guide, const struct pf_event *answer) {
    struct gloves *gloves = &guide->state.own.gloves;
    if (gloves->stage != GLOVES_LEARN) {
        return;
    }
    if (strcmp(answer->kind, "learnt") == 0) {
        gloves->colours[gloves->hand] = (uint32_t)pf_clamp(answer->value, 1, 0xFFFFFF);
        if (gloves->hand == 0) {
            gloves->hand = 1;
            enter(guide, GLOVES_HOLD, "hold");
        } else {
            guide_command(guide, "save", NULL, 0);
        }
    } else if (strcmp(answer->kind, "saved") == 0) {
        enter(guide, GLOVES_SAVED, "saved");
    } else if (strcmp(answer->kind, "refused") == 0) {
        act(guide, GLOVES_RESTART);
    }
    for (uint32_t i = 0; i < PF_COUNT(REFUSALS); i++) {
        if (strcmp(answer->kind, REFUSALS[i].answer) == 0) {
            gloves->refusal = i + 1;
            enter(guide, GLOVES_HOLD, answer->kind);
        }
    }
}

static void tick(struct guide *guide) {
    const uint32_t stage = guide->state.own.gloves.stage;
    if (guide->state.trouble != TEXT_NONE && stage != GLOVES_SAVED) {
        /* The countdown starts again once there is a picture. */
        guide->state.page_ticks = 0;
    } else if (gloves_seconds_left(guide) > 0) {
        return;
    } else if (stage == GLOVES_SAVED) {
        guide->quits = true;
    } else {
        act(guide, stage == GLOVES_LEARN ? GLOVES_RESTART : GLOVES_NEXT);
    }
}

static struct page gloves_page(const struct guide *guide) {
    const struct gloves *gloves = &guide->state.own.gloves;
    const bool has_box = gloves->stage == GLOVES_HOLD || gloves->stage == GLOVES_LEARN;
    struct page page = PAGES[has_box ? GLOVES_HOLD : gloves->stage];
    if (has_box) {
        page.step = STEP_LEFT + gloves->hand;
        page.title.text = gloves->hand == 0 ? TEXT_LEFT_BOX_TITLE : TEXT_RIGHT_BOX_TITLE;
    }
    if (gloves->refusal > 0) {
        page.title.text = REFUSALS[gloves->refusal - 1].title;
        page.body = REFUSALS[gloves->refusal - 1].remedy;
        page.mood = MOOD_BAD;
        page.note.text = TEXT_RETRIES_IN;
    }
    page.note.number = gloves->stage == GLOVES_LEARN ? 0 : ceil(gloves_seconds_left(guide));
    return page;
}

static bool mark(const struct guide *guide, struct pf_actor *actor) {
    const struct gloves *gloves = &guide->state.own.gloves;
    const struct pf_vector box = GLOVE_BOXES[gloves->hand];
    *actor = (struct pf_actor){
        .kind = "glove", .id = gloves->hand, .position = {(float)box.x, (float)box.y}};
    return gloves->stage == GLOVES_HOLD || gloves->stage == GLOVES_LEARN;
}

static bool is_valid(const struct guide_state *state) {
    const struct gloves *gloves = &state->own.gloves;
    return gloves->stage < GLOVES_STAGES && gloves->hand < GLOVE_COUNT &&
           gloves->refusal <= PF_COUNT(REFUSALS);
}

const struct procedure gloves_procedure = {
    .offer = "procedure-gloves",
    .steps = STEPS,
    .step_count = PF_COUNT(STEPS),
    .begin = begin,
    .hear = hear,
    .act = act,
    .tick = tick,
    .page = gloves_page,
    .paint = gloves_paint,
    .mark = mark,
    .is_valid = is_valid,
};
