/*
 * What the parts of the HUD share. Lengths are millimetres of a table a metre long; a brush scales
 * them to its pane. Colours are 0xRRGGBB.
 */
#ifndef KART_HUD_PARTS_H
#define KART_HUD_PARTS_H

#include "../hud.h"

#include <playfield/kit/paint.h>

enum { ASSET_LETTERS = FIRST_HUD_ASSET, ASSET_ICONS, ASSET_MAP };

enum color {
    INK = 0x14264d, /* every outline, so that all stands out from sand, sea and sky alike */
    WHITE = 0xffffff,
    CREAM = 0xfff6dd,
    SAND = 0xf6e0a8,
    GOLD = 0xffd23c,
    SILVER = 0xdce8f5,
    BRONZE = 0xffa463,
    RED = 0xff5a48,
    GREEN = 0x6fe05a,
    WATER = 0x35c4ff,
    DEEP = 0x1f6fc4,
    SLATE = 0x61739a,
};

#define MARGIN 14.0

/* One drawing of the HUD. */
struct frame {
    const struct game *game;
    const struct state *state;
    const char *const *texts;
    struct pf_box map_bounds;
    double blend;
    double phase_seconds;
    double seconds_left; /* of the phase */
    bool shows_ghost;
};

/* A pane, or the whole table. The brush's (0, 0) is its middle. */
struct area {
    struct pf_brush brush;
    struct pf_vector half; /* of its size */
};

/* hud_frame.c */
struct frame frame_of(const struct game *game, const struct look *look, double blend);
double frame_seconds(const struct frame *frame, uint64_t steps_ago);
/* From 0 to 1, again and again. */
double frame_cycle(const struct frame *frame, double period_seconds);
/* The sine of that. */
double frame_sway(const struct frame *frame, double period_seconds);
/* Infinite if the kart has had no such effect of late. */
double frame_since(const struct frame *frame, uint32_t kart, enum effect_kind kind);
/* The karts that race or have finished, the leader first. Returns how many. */
uint32_t frame_order(const struct frame *frame, uint32_t order[KARTS]);

/* hud_letters.c: round capitals with an outline. Other texts are set in the renderer's font. */
bool letters_send(struct pf_canvas *canvas);
/* The label's height is the capitals'. */
void draw_letters(const struct pf_brush *brush, struct pf_label label, const char *text);
/* The letters ride a wave, once in each `cycle`. */
void draw_waving_letters(const struct pf_brush *brush, struct pf_label label, const char *text,
                         double cycle);

/* hud_icons.c */
enum icon {
    ICON_CRATE, /* the first four are in the order of enum item */
    ICON_JET,
    ICON_PUDDLE,
    ICON_BALLOON,
    ICON_DROP,
    ICON_BODY, /* of a kart; white, to be tinted */
    ICON_TRIM, /* the rest of that kart */
    ICON_FLAG,
    ICON_WATCH,
    ICON_GHOST,
    ICON_CUP,
    ICON_BUOY,
    ICON_TURN,
    ICON_SKID,
    ICON_ARROW, /* white, and pointing right */
    ICON_SPLASH,
    ICONS,
};

bool icons_send(struct pf_canvas *canvas);
/* The pose's size is its width. */
void draw_tinted_icon(const struct pf_brush *brush, enum icon icon, struct pf_placing pose,
                      uint32_t rgb);
void draw_icon(const struct pf_brush *brush, enum icon icon, struct pf_vector place, double size);

/* hud_map.c */
bool map_send(struct pf_canvas *canvas, const struct track *track);
struct pf_box map_bounds(const struct track *track);
/* In the area's lower right corner, with an arrow for the kart `own`. */
void draw_map(const struct frame *frame, const struct area *area, uint32_t own);

/* hud_widgets.c */
struct caption {
    char text[2 * MOST_TEXT_BYTES + 1];
};

struct caption caption_of_number(uint32_t number);
struct caption caption_of_time(int32_t milliseconds);
struct caption caption_with_name(const struct frame *frame, enum text text, uint32_t kart);

struct pf_brush brush_at(const struct pf_brush *brush, double x, double y, double scale);
/* It springs up at 0 seconds, and fades as `seconds_left` runs out. */
struct pf_brush brush_popped(const struct pf_brush *brush, double seconds, double seconds_left);
struct pf_pen solid(uint32_t rgb);
struct pf_label label_at(double x, double y, double height, double most_width, uint32_t rgb);
struct pf_label aligned(enum pf_align align, struct pf_label label);
/* INK or WHITE, whichever reads on that colour. */
uint32_t color_over(uint32_t rgb);
uint32_t color_of_place(uint32_t place);

/* In the renderer's font, for text on a plate. The label's height is the em's. */
void draw_plain(const struct pf_brush *brush, struct pf_label label, const char *text);
double plain_width(struct pf_label label, const char *text);
/* These three have an outline. */
void draw_plate(const struct pf_brush *brush, struct pf_vector center, struct pf_vector size,
                double corner_radius, uint32_t rgb);
void draw_disc(const struct pf_brush *brush, struct pf_vector center, double radius, uint32_t rgb);
/* Plain text on a plate of its own, which has the label's colour. */
void draw_tag(const struct pf_brush *brush, struct pf_label label, const char *text);
void draw_kart_icon(const struct pf_brush *brush, uint32_t kart, struct pf_placing pose);
void draw_player_tag(const struct frame *frame, const struct pf_brush *brush, uint32_t seat,
                     struct pf_vector center);

/* hud_hints.c */
void draw_hints(const struct frame *frame, const struct area *area, uint32_t seat);
/* The item's buttons and its name, from the brush's (0, 0) to the right. */
void draw_item_hint(const struct frame *frame, const struct pf_brush *brush, enum item item);
void draw_join_prompt(const struct frame *frame, const struct pf_brush *brush, double most_width);

/* hud_supplies.c: the item and the tank. */
void draw_supplies(const struct frame *frame, const struct area *area, uint32_t seat);

/* hud_progress.c: the place, the lap and the times. */
void draw_progress(const struct frame *frame, const struct area *area, uint32_t seat);

/* hud_notices.c */
void draw_notices(const struct frame *frame, const struct area *area, uint32_t seat);
/* The time left, at the top of the area, if it matters. Returns whether it does. */
bool draw_deadline(const struct frame *frame, const struct area *area, uint32_t seat);

/* hud_onlookers.c */
void draw_attract(const struct frame *frame, const struct area *area, uint32_t featured);
void draw_spare_pane(const struct frame *frame, const struct area *area, uint32_t featured);

/* hud_results.c */
#define RECORDS_WIDTH 230.0
#define RECORDS_HEIGHT 196.0

void draw_records(const struct frame *frame, const struct pf_brush *brush);
void draw_results(const struct frame *frame, const struct area *area);

#endif
