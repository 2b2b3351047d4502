/* What the hands do in the editor. changes.c alters the wall. */
#include "changes.h"

static const struct {
    double view_height;
    double scroll_speed;
    double rest_seconds;
    double rest_range; /* of the screen */
    double top_range;  /* metres from the top edge, within which a hand takes it */
    double notice_seconds;
    int32_t radii_mm[BUTTON_BIN];
} manner = {4.6, 2.2, 0.7, 0.025, 0.18, 5, {70, USUAL_RADIUS_MM, 160}};

/* One hand in one step. */
struct touch {
    struct editor *editor;
    struct editor_hand *hand;
    uint32_t index;
    struct pf_vector point; /* on the wall */
    bool gloved;
};

static void notify(struct editor *editor, enum notice notice) {
    editor->notice = notice;
    editor->notice_seconds = manner.notice_seconds;
}

static void scroll_to(struct editor *editor, double height) {
    const double lowest = 0.4 * editor->view.height;
    editor->view.center.y =
        pf_clamp(height, lowest, pf_max(metres(editor->wall.height_mm), lowest));
}

void editor_open(struct editor *editor, const struct wall *wall, uint32_t which, double aspect) {
    /* The whole width shows between the two columns of buttons. */
    const double between = button_box(BUTTONS - 1).left - button_box(0).right;
    const double width = 2 * metres(HALF_WIDTH_MM + MOST_RADIUS_MM) / between;
    const struct editor_hand hand = {
        .rest_spent = 1, .closed = 1, .button = NO_BUTTON, .hold = NO_HOLD};
    const struct editor before = *editor;
    *editor = (struct editor){
        .view = {.height = pf_max(manner.view_height, width / aspect)},
        .hands = {hand, hand},
        .which = which,
        .saved_digest = wall_digest(wall),
        .wall = *wall,
    };
    /* A hand that still lies on "next wall" must not press it again. */
    for (uint32_t index = 0; index < HANDS; index++) {
        editor->hands[index].still_point = before.hands[index].still_point;
    }
    scroll_to(editor, 0);
    route_find(&editor->route, wall);
}

bool editor_may_leave(struct editor *editor) {
    const bool may = !editor->unsaved || editor->notice == NOTICE_UNSAVED;
    if (may) {
        editor->unsaved = 0;
    } else {
        notify(editor, NOTICE_UNSAVED);
    }
    return may;
}

static void look_under(const struct touch *touch) {
    struct editor_hand *hand = touch->hand;
    const struct wall *wall = &touch->editor->wall;
    hand->button = NO_BUTTON;
    for (uint32_t button = 0; hand->seen && button < BUTTONS; button++) {
        hand->button = box_holds(button_box(button), hand->cursor) ? button : hand->button;
    }
    const bool on_wall = hand->seen && hand->button == NO_BUTTON;
    hand->hold = on_wall ? hold_under(wall, touch->point) : NO_HOLD;
    hand->on_top = on_wall && hand->hold == NO_HOLD &&
                   fabs(touch->point.y - metres(wall->height_mm)) <= manner.top_range;
}

static bool is_scroll_button(uint32_t button) {
    return button == BUTTON_UP || button == BUTTON_DOWN;
}

static bool has_a_use(const struct touch *touch) {
    const struct editor_hand *hand = touch->hand;
    if (touch->editor->carrying != CARRYING_NOTHING) {
        return touch->editor->carrier == touch->index && !is_scroll_button(hand->button);
    }
    const bool presses =
        hand->button != NO_BUTTON && hand->button != BUTTON_BIN && !is_scroll_button(hand->button);
    return presses || hand->hold != NO_HOLD || hand->on_top;
}

/* True once for each time that the hand comes to rest on something. */
static bool has_rested(const struct touch *touch, double seconds) {
    struct editor_hand *hand = touch->hand;
    if (pf_distance(hand->cursor, hand->still_point) > manner.rest_range) {
        hand->still_point = hand->cursor;
        hand->rest_spent = 0;
        hand->rest = 0;
    }
    const bool counts = hand->seen && !hand->rest_spent && has_a_use(touch);
    hand->rest = counts ? hand->rest + seconds / manner.rest_seconds : 0;
    if (hand->rest < 1) {
        return false;
    }
    hand->rest = 0;
    hand->rest_spent = 1;
    return true;
}

static struct editor_outcome save(struct editor *editor) {
    if (editor->route.count == 0) {
        notify(editor, NOTICE_NO_ROUTE);
        return (struct editor_outcome){EDITOR_GO_ON, "wall-unclimbable"};
    }
    notify(editor, NOTICE_SAVED);
    if (!editor->unsaved) {
        return (struct editor_outcome){0};
    }
    editor->unsaved = 0;
    editor->wall.edits++;
    editor->saved_digest = wall_digest(&editor->wall);
    return (struct editor_outcome){EDITOR_SAVE, "wall-saved"};
}

static struct editor_outcome press(struct editor *editor, uint32_t button) {
    if (button == BUTTON_SAVE) {
        return save(editor);
    }
    if (button == BUTTON_UNDO && change_undo(editor)) {
        return (struct editor_outcome){EDITOR_GO_ON, "undo"};
    }
    if (button == BUTTON_UNDO) {
        notify(editor, NOTICE_NOTHING_TO_UNDO);
    } else if (button == BUTTON_NEXT_WALL && editor_may_leave(editor)) {
        return (struct editor_outcome){EDITOR_NEXT_WALL, NULL};
    } else if (button == BUTTON_DONE && editor_may_leave(editor)) {
        return (struct editor_outcome){EDITOR_CLOSE, NULL};
    }
    return (struct editor_outcome){0};
}

static struct editor_outcome take(const struct touch *touch) {
    struct editor *editor = touch->editor;
    const struct editor_hand *hand = touch->hand;
    editor->carrier = touch->index;
    if (hand->button < BUTTON_BIN) {
        if (!change_take_new(editor, manner.radii_mm[hand->button], touch->point)) {
            notify(editor, NOTICE_FULL);
        }
    } else if (hand->button != NO_BUTTON) {
        return press(editor, hand->button);
    } else if (hand->hold != NO_HOLD) {
        change_take_hold(editor, (uint32_t)hand->hold, touch->point);
    } else if (hand->on_top) {
        change_take_top(editor, touch->point);
    } else if (hand->seen) {
        editor->carrying = CARRYING_ROCK;
        editor->carry_offset = touch->point;
    }
    return (struct editor_outcome){0};
}

static void carry(const struct touch *touch) {
    struct editor *editor = touch->editor;
    if (editor->carrying == CARRYING_ROCK) {
        scroll_to(editor, editor->view.center.y + editor->carry_offset.y - touch->point.y);
    } else {
        change_carry(editor, touch->point);
    }
}

static struct editor_outcome use_hand(const struct touch *touch, bool closed, double seconds) {
    struct editor *editor = touch->editor;
    struct editor_hand *hand = touch->hand;
    const bool carries = editor->carrying != CARRYING_NOTHING && editor->carrier == touch->index;
    const bool rested = !touch->gloved && has_rested(touch, seconds);
    const bool takes = touch->gloved ? closed && !hand->closed : rested;
    const bool drops = touch->gloved ? !closed : rested;
    hand->closed = touch->gloved ? closed : carries;
    if (is_scroll_button(hand->button) && editor->carrying != CARRYING_ROCK) {
        const double way = hand->button == BUTTON_UP ? 1 : -1;
        scroll_to(editor, editor->view.center.y + way * manner.scroll_speed * seconds);
    }
    if (carries) {
        carry(touch);
    }
    if (carries && drops) {
        return (struct editor_outcome){EDITOR_GO_ON, change_drop(editor, hand->button)};
    }
    return takes && editor->carrying == CARRYING_NOTHING ? take(touch) : (struct editor_outcome){0};
}

struct editor_outcome editor_step(struct editor *editor, const struct player *player,
                                  const bool gloved[HANDS], double aspect, double seconds) {
    editor->notice_seconds = pf_max(editor->notice_seconds - seconds, 0);
    editor->notice = editor->notice_seconds > 0 ? editor->notice : NOTICE_NONE;
    for (uint32_t index = 0; index < HANDS; index++) {
        struct editor_hand *hand = &editor->hands[index];
        hand->seen = player->hands[index].seen;
        hand->cursor = player->hands[index].point;
        const struct touch touch = {
            editor, hand, index, view_to_wall(editor->view, aspect, hand->cursor), gloved[index]};
        look_under(&touch);
        const struct editor_outcome outcome =
            use_hand(&touch, player->hands[index].closed, seconds);
        if (outcome.event || outcome.request != EDITOR_GO_ON) {
            return outcome;
        }
    }
    return (struct editor_outcome){0};
}
