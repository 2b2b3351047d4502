/* The wall editor's screen. */
#include "frame.h"

/* Lines of up to six points, in -1..1. */
static const struct {
    uint32_t count;
    struct pf_point points[7];
} icons[BUTTONS][2] = {
    [BUTTON_BIN] =
        {{4, {{-0.65F, -0.5F}, {-0.5F, 1}, {0.5F, 1}, {0.65F, -0.5F}}},
         {6,
          {{-0.9F, -0.6F}, {-0.3F, -0.6F}, {-0.3F, -1}, {0.3F, -1}, {0.3F, -0.6F}, {0.9F, -0.6F}}}},
    [BUTTON_UNDO] = {{6,
                      {{-0.9F, -0.4F},
                       {0.4F, -0.4F},
                       {0.9F, -0.05F},
                       {0.9F, 0.5F},
                       {0.4F, 0.85F},
                       {-0.3F, 0.85F}}},
                     {3, {{-0.35F, -0.95F}, {-0.9F, -0.4F}, {-0.35F, 0.15F}}}},
    [BUTTON_UP] = {{3, {{-0.9F, 0.45F}, {0, -0.45F}, {0.9F, 0.45F}}}},
    [BUTTON_DOWN] = {{3, {{-0.9F, -0.45F}, {0, 0.45F}, {0.9F, -0.45F}}}},
    [BUTTON_NEXT_WALL] = {{2, {{-0.9F, 0}, {0.9F, 0}}},
                          {3, {{0.2F, -0.7F}, {0.9F, 0}, {0.2F, 0.7F}}}},
    [BUTTON_SAVE] = {{4, {{-0.9F, 0.3F}, {-0.9F, 0.9F}, {0.9F, 0.9F}, {0.9F, 0.3F}}},
                     {5, {{-0.5F, -0.15F}, {0, 0.35F}, {0, -0.95F}, {0, 0.35F}, {0.5F, -0.15F}}}},
    [BUTTON_DONE] = {{3, {{-0.9F, 0}, {-0.3F, 0.65F}, {0.9F, -0.7F}}}},
};

static void draw_button(const struct frame *frame, uint32_t button) {
    static const int32_t radii_mm[BUTTON_BIN] = {70, USUAL_RADIUS_MM, 160};
    const struct editor *editor = &frame->state->editor;
    const struct box box = button_box(button);
    const struct pf_vector size =
        frame_place(frame, pf_xy(box.right - box.left, box.bottom - box.top));
    const struct pf_brush brush =
        frame_brush(frame, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
    const uint32_t rgb = button == BUTTON_SAVE && editor->unsaved ? palette.gold : palette.white;
    draw_plate(&brush, pf_xy(0, 0), size);
    if (editor->hands[HAND_LEFT].button == button || editor->hands[HAND_RIGHT].button == button) {
        pf_draw_box(&brush, solid(palette.gold, 1, 4), pf_xy(0, 0), size, 16);
    }
    if (button < BUTTON_BIN) {
        const struct pf_brush small = pf_brush_at(&brush, (struct pf_placing){{0, -11}, 0, 130});
        draw_hold(&small, &(struct hold){.radius_mm = radii_mm[button], .look = button}, 0);
    }
    for (size_t line = 0; line < 2 && icons[button][line].count > 0; line++) {
        pf_draw_path(&brush, solid(rgb, 1, 4), PF_SHAPE_LINE, (struct pf_placing){{0, -11}, 0, 17},
                     icons[button][line].points, icons[button][line].count);
    }
    draw_words(&brush, pf_xy(0, 27), 17, size.x - 14, rgb, frame->texts[TEXT_SMALL + button]);
}

/* Dots from hold to hold, and gold ones where it leaps. */
static void draw_route(const struct outlook *outlook, const struct route *route) {
    struct pf_vector from = {0, tuning.standing_height};
    for (uint32_t index = 0; index < route->count && index < MOST_MOVES; index++) {
        const struct move move = route->moves[index];
        if (move.hold != THE_TOP && move.hold >= outlook->wall->count) {
            return;
        }
        const struct pf_vector to = route_goal(outlook->wall, move, from);
        const int dots = (int)(pf_distance(from, to) / 0.09) + 1;
        for (int dot = 0; fabs(to.y - outlook->view.center.y) < outlook->view.height && dot < dots;
             dot++) {
            const struct pf_vector place = flipped(pf_between(from, to, (double)dot / dots));
            pf_draw_circle(&outlook->brush, solid(palette.ink, 0.6, 0), place, 0.028);
            pf_draw_circle(&outlook->brush, solid(move.leap ? palette.gold : palette.white, 1, 0),
                           place, 0.018);
        }
        from = to;
    }
}

static void draw_marks(const struct outlook *outlook, const struct editor *editor) {
    for (uint32_t index = 0; index < editor->wall.count; index++) {
        const struct hold *hold = &editor->wall.holds[index];
        const bool carried = editor->carrying == CARRYING_HOLD && editor->carried.index == index;
        const struct pf_brush at =
            pf_brush_at(&outlook->brush, (struct pf_placing){flipped(hold_position(hold)), 0, 1});
        if (carried) {
            draw_hold_light(outlook, hold, palette.gold);
        } else if (editor->hands[0].hold == (int32_t)index ||
                   editor->hands[1].hold == (int32_t)index) {
            draw_hold_light(outlook, hold, palette.white);
        }
        if (!carried && !editor->route.reached[index]) {
            pf_draw_circle(&at, solid(palette.ink, 0.6, 0), pf_xy(0, 0), metres(hold->radius_mm));
            pf_draw_line(&at, solid(palette.warning, 1, 0.03), pf_xy(-0.06, -0.06),
                         pf_xy(0.06, 0.06));
            pf_draw_line(&at, solid(palette.warning, 1, 0.03), pf_xy(-0.06, 0.06),
                         pf_xy(0.06, -0.06));
        }
    }
}

static void draw_top_handle(const struct outlook *outlook, const struct editor *editor) {
    const bool held =
        editor->carrying == CARRYING_TOP || editor->hands[0].on_top || editor->hands[1].on_top;
    const uint32_t rgb = held ? palette.gold : palette.white;
    const struct pf_brush top = pf_brush_at(
        &outlook->brush, (struct pf_placing){{0, -metres(editor->wall.height_mm)}, 0, 1});
    pf_draw_line(&top, solid(rgb, 0.9, 0.03), pf_xy(-ROCK_SOLID, 0), pf_xy(ROCK_SOLID, 0));
    pf_draw_circle(&top, solid(palette.ink, 0.9, 0), pf_xy(0, 0), 0.18);
    for (int half = 0; half < 2; half++) {
        pf_draw_path(&top, solid(rgb, 1, 0), PF_SHAPE_POLYGON,
                     (struct pf_placing){{0, 0}, half * PF_PI, 0.13},
                     POINTS({-0.6F, 0.25F}, {0.6F, 0.25F}, {0, 1}));
    }
}

static void draw_status(const struct frame *frame, const struct editor *editor) {
    const struct pf_brush head = frame_brush(frame, 0.5, 28 / frame->size.y);
    const struct pf_brush foot = frame_brush(frame, 0.5, 1 - 30 / frame->size.y);
    char height[LINE_BYTES];
    write_height(frame, height, metres(editor->wall.height_mm));
    draw_plate(&head, pf_xy(0, 0), pf_xy(620, 38));
    draw_words(&head, pf_xy(-200, 0), 20, 190, palette.white,
               frame->texts[TEXT_EASY_NAME + editor->which]);
    draw_words(&head, pf_xy(-55, 0), 18, 80, palette.pale, height);
    if (editor->route.count == 0) {
        draw_words(&head, pf_xy(85, 0), 18, 170, palette.warning, frame->texts[TEXT_BLOCKED]);
    }
    if (editor->unsaved) {
        draw_words(&head, pf_xy(240, 0), 18, 110, palette.gold, frame->texts[TEXT_CHANGED]);
    }
    if (editor->notice == NOTICE_NONE) {
        const enum text hint = game_uses_gloves(frame->game) ? TEXT_EDIT_GLOVES : TEXT_EDIT_REST;
        draw_banner(&foot, palette.pale, frame->texts[hint]);
    } else {
        draw_banner(&foot, editor->notice == NOTICE_SAVED ? palette.gold : palette.warning,
                    frame->texts[TEXT_SAVED + editor->notice - NOTICE_SAVED]);
    }
}

void draw_workshop(const struct frame *frame) {
    const struct editor *editor = &frame->state->editor;
    const struct outlook outlook =
        outlook_on(frame, &editor->wall, editor->which, (struct box){0, 0, 1, 1}, editor->view);
    draw_cliff(&outlook);
    draw_route(&outlook, &editor->route);
    draw_holds(&outlook);
    draw_marks(&outlook, editor);
    draw_top_handle(&outlook, editor);
    for (uint32_t button = 0; button < BUTTONS; button++) {
        draw_button(frame, button);
    }
    /* Over the buttons too, since it is taken from one and may be dropped in another. */
    if (editor->carrying == CARRYING_HOLD && editor->carried.index < editor->wall.count) {
        struct pf_brush over = outlook.brush;
        over.layer = PF_LAYER_OVERLAY;
        draw_hold(&over, &editor->wall.holds[editor->carried.index], 0.3);
    }
    draw_status(frame, editor);
    for (uint32_t index = 0; index < HANDS; index++) {
        const struct editor_hand *hand = &editor->hands[index];
        const bool carries = editor->carrying != CARRYING_NOTHING && editor->carrier == index;
        if (hand->seen) {
            draw_cursor(frame, index, hand->cursor, hand->closed || carries, hand->rest);
        }
    }
}
