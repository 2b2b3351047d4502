/* What the procedure `board` shows under its texts. */
#include "painter.h"

#include <playfield/kit/families.h>
#include <playfield/kit/host.h>

#include <stdio.h>

enum { QUAD = 4, GOAL_COLUMNS = 2 };

static const struct pf_rect PICTURE = {-440, -146, 604, 340};
static const struct pf_rect GOALS = {196, -146, 244, 340};
static const struct pf_rect SMALL_PICTURE = {30, -140, 400, 225};
static const struct pf_rect PAPER = {-395, -140, 318, 225};
static const struct pf_rect COMMANDS = {-430, 104, 860, 84};

/* Where the board should lie for each goal: clockwise from its top left, in 0..1 of the frame. */
static const struct pf_vector TARGETS[PF_GOAL_COUNT][QUAD] = {
    [PF_GOAL_NEAR] = {{0.18, 0.09}, {0.82, 0.09}, {0.82, 0.91}, {0.18, 0.91}},
    [PF_GOAL_FAR] = {{0.37, 0.33}, {0.63, 0.33}, {0.63, 0.67}, {0.37, 0.67}},
    [PF_GOAL_TOP_LEFT] = {{0.02, 0.03}, {0.42, 0.03}, {0.42, 0.54}, {0.02, 0.54}},
    [PF_GOAL_TOP_RIGHT] = {{0.58, 0.03}, {0.98, 0.03}, {0.98, 0.54}, {0.58, 0.54}},
    [PF_GOAL_BOTTOM_RIGHT] = {{0.58, 0.46}, {0.98, 0.46}, {0.98, 0.97}, {0.58, 0.97}},
    [PF_GOAL_BOTTOM_LEFT] = {{0.02, 0.46}, {0.42, 0.46}, {0.42, 0.97}, {0.02, 0.97}},
    [PF_GOAL_LEFT_AWAY] = {{0.33, 0.26}, {0.71, 0.13}, {0.71, 0.87}, {0.33, 0.74}},
    [PF_GOAL_RIGHT_AWAY] = {{0.29, 0.13}, {0.67, 0.26}, {0.67, 0.74}, {0.29, 0.87}},
    [PF_GOAL_TOP_AWAY] = {{0.32, 0.28}, {0.68, 0.28}, {0.78, 0.78}, {0.22, 0.78}},
    [PF_GOAL_BOTTOM_AWAY] = {{0.22, 0.22}, {0.78, 0.22}, {0.68, 0.72}, {0.32, 0.72}},
};

static void paint_wash(const struct painter *painter, struct pf_rect rect, uint32_t colour,
                       double strength) {
    const struct pf_shape wash = {
        .kind = PF_SHAPE_BOX,
        .layer = PF_LAYER_OVERLAY,
        .color = pf_color_fade(pf_color_hex(colour), (float)strength),
        .position = {rect.x + rect.width / 2, rect.y + rect.height / 2},
        .width = rect.width,
        .height = rect.height,
    };
    pf_canvas_shape(painter->canvas, &wash);
}

/* One cell of a rectangle that is cut into `columns` by `rows`, less a margin. */
static struct pf_rect cell_of(struct pf_rect rect, uint32_t index, uint32_t columns, uint32_t rows,
                              float margin) {
    const uint32_t row = index / columns;
    const float width = rect.width / (float)columns;
    const float height = rect.height / (float)rows;
    return (struct pf_rect){rect.x + width * (float)(index % columns) + margin,
                            rect.y + height * (float)row + margin, width - 2 * margin,
                            height - 2 * margin};
}

static void paint_target(const struct painter *painter, struct pf_rect rect, uint32_t goal,
                         struct pen pen) {
    for (size_t corner = 0; corner < QUAD; corner++) {
        paint_line(painter, sheet_place(rect, TARGETS[goal][corner]),
                   sheet_place(rect, TARGETS[goal][(corner + 1) % QUAD]), pen);
    }
}

static struct pf_rect paint_camera(const struct guide *guide, const struct painter *painter,
                                   struct pf_rect place) {
    const struct pf_rect rect = fit_frame(place, guide->state.aspect);
    paint_video(painter, rect, WHITE, (struct pf_rect){0, 0, 1, 1});
    paint_figures(painter, &guide->state.camera_outlines, rect, (struct pen){GREEN, 1.2});
    paint_box(painter, rect, 0, (struct pen){FAINT, 1.5});
    return rect;
}

/* What no view has covered yet stays dim. */
static void paint_coverage(const struct painter *painter, const uint32_t *coverage,
                           struct pf_rect rect) {
    for (uint32_t cell = 0; cell < PF_COVERAGE_COLUMNS * PF_COVERAGE_ROWS; cell++) {
        const bool is_covered =
            coverage[cell / PF_COVERAGE_COLUMNS] >> cell % PF_COVERAGE_COLUMNS & 1;
        paint_wash(painter, cell_of(rect, cell, PF_COVERAGE_COLUMNS, PF_COVERAGE_ROWS, 0.5F),
                   is_covered ? GREEN : BLACK, is_covered ? 0.1 : 0.4);
    }
}

static void paint_goals(const struct painter *painter, const struct board *board) {
    for (uint32_t goal = 0; goal < PF_GOAL_COUNT; goal++) {
        const struct pf_rect rect =
            cell_of(GOALS, goal, GOAL_COLUMNS, PF_GOAL_COUNT / GOAL_COLUMNS, 4);
        const bool is_met = board->goals >> goal & 1;
        const uint32_t open = goal == board->goal ? CYAN : GRAY;
        paint_box(painter, rect, 4, (struct pen){PANEL});
        paint_box(painter, rect, 4, (struct pen){open == CYAN && !is_met ? CYAN : FAINT, 1.5});
        paint_target(painter, cell_of(rect, 0, 1, 1, 5), goal,
                     (struct pen){is_met ? FAINT : open, 1.6});
        if (is_met) {
            const struct pf_vector foot = sheet_place(rect, pf_xy(0.47, 0.68));
            paint_line(painter, foot, pf_add(foot, pf_xy(-9, -9)), (struct pen){GREEN, 4});
            paint_line(painter, foot, pf_add(foot, pf_xy(17, -21)), (struct pen){GREEN, 4});
        }
    }
}

static void paint_steadiness(const struct painter *painter, struct pf_rect picture, double share) {
    const struct pf_vector at = sheet_place(picture, pf_xy(0.5, 0.5));
    const struct pf_rect panel = {(float)at.x - 90, (float)at.y - 26, 180, 52};
    paint_box(painter, panel, 9, (struct pen){PANEL});
    paint_text(painter, pf_xy(at.x, at.y - 7), painter->texts[TEXT_STILL],
               (struct type){WHITE, 18, 160});
    const struct pf_vector start = {at.x - 74, at.y + 14};
    paint_line(painter, start, pf_advance(start, pf_xy(148, 0), 1), (struct pen){FAINT, 5});
    paint_line(painter, start, pf_advance(start, pf_xy(148, 0), pf_min(share, 1)),
               (struct pen){GREEN, 5});
}

static void paint_holding(const struct guide *guide, const struct painter *painter) {
    const struct board *board = &guide->state.own.board;
    const struct pf_board_progress *progress = &guide->state.progress;
    const struct pf_rect rect = paint_camera(guide, painter, PICTURE);
    paint_coverage(painter, progress->coverage, rect);
    if (board->stage == BOARD_HOLD) {
        paint_target(painter, rect, board->goal, (struct pen){BLACK, 5.5});
        paint_target(painter, rect, board->goal, (struct pen){CYAN, 3});
    }
    if (board->stage == BOARD_HOLD && progress->steadiness > 0) {
        paint_steadiness(painter, rect, progress->steadiness);
    }
    if (board->flash_ticks > 0) {
        paint_box(painter, rect, 0, (struct pen){GREEN, 6});
    }
    paint_goals(painter, board);
}

static void paint_marker(const struct painter *painter, struct pf_rect square, uint32_t id) {
    const struct pf_family *family = pf_family_named(PF_BOARD_FAMILY);
    const uint64_t cells = pf_family_cells(family, id);
    const float border = square.width * (float)(1 - pf_family_ratio(family, 0)) / 2;
    const struct pf_rect code = cell_of(square, 0, 1, 1, border);
    paint_box(painter, square, 0, (struct pen){BLACK});
    for (uint32_t cell = 0; cell < family->side * family->side; cell++) {
        if (!(cells >> cell & 1)) {
            paint_box(painter, cell_of(code, cell, family->side, family->side, -0.15F), 0,
                      (struct pen){WHITE});
        }
    }
}

static void paint_grid(const struct painter *painter) {
    const float pitch = PAPER.height / (PF_BOARD_ROWS + 1);
    const struct pf_rect grid = {PAPER.x + (PAPER.width - pitch * PF_BOARD_COLUMNS) / 2,
                                 PAPER.y + pitch / 2, pitch * PF_BOARD_COLUMNS,
                                 pitch * PF_BOARD_ROWS};
    const float margin = pitch * (float)(PF_BOARD_GAP / (1 + PF_BOARD_GAP) / 2);
    paint_box(painter, PAPER, 2, (struct pen){WHITE});
    for (uint32_t id = 0; id < PF_BOARD_COLUMNS * PF_BOARD_ROWS; id++) {
        paint_marker(painter, cell_of(grid, id, PF_BOARD_COLUMNS, PF_BOARD_ROWS, margin), id);
    }
}

static void paint_command(const struct painter *painter, double share, const char *text) {
    paint_text(painter, sheet_place(COMMANDS, pf_xy(0.03, share)), text,
               (struct type){CYAN, 17, COMMANDS.width * 0.94, PF_SHAPE_ALIGN_LEFT});
}

static void paint_printing(const struct guide *guide, const struct painter *painter) {
    paint_box(painter, COMMANDS, 9, (struct pen){PANEL});
    struct pf_rect place = SMALL_PICTURE;
    if (board_is_grid(&guide->state.own.board)) {
        struct line make;
        snprintf(make.text, sizeof make.text, "playfield-marker board %dx%d --width %d -o grid.dat",
                 PF_BOARD_COLUMNS, PF_BOARD_ROWS, PF_BOARD_WIDTH_MM);
        paint_command(painter, 0.32, make.text);
        paint_command(painter, 0.68,
                      "playfield-marker print --board grid.dat --family " PF_BOARD_FAMILY
                      " -o grid.pdf");
        paint_grid(painter);
    } else {
        paint_command(painter, 0.5,
                      "playfield-marker print --board FILE [--family NAME] -o board.pdf");
        place.x = -place.width / 2;
    }
    paint_camera(guide, painter, place);
}

static void paint_path(const struct painter *painter, const char *path) {
    paint_text(painter, pf_xy(0, -12), painter->texts[path[0] ? TEXT_LENS_FILE : TEXT_NO_LENS_FILE],
               (struct type){path[0] ? GRAY : AMBER, 15, COMMANDS.width});
    paint_text(painter, pf_xy(0, 16), path, (struct type){CYAN, 20, COMMANDS.width});
}

void board_paint(const struct guide *guide, const struct painter *painter) {
    const uint32_t stage = guide->state.own.board.stage;
    if (stage == BOARD_PRINT) {
        paint_printing(guide, painter);
    } else if (stage == BOARD_SAVED) {
        paint_path(painter, guide->state.progress.path);
    } else if (stage != BOARD_REFUSED) {
        paint_holding(guide, painter);
    }
}
