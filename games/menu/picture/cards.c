/* A card: its illustration in a lit frame, over its title. */
#include "frame.h"

enum { SCENE_PIXELS = 448, PROP_PIXELS = 224, PAD_PIXELS = 320 };

static const struct illustration *const illustrations[ART_COUNT] = {
    [ART_RACER] = &racer_illustration,     [ART_CANNONS] = &cannons_illustration,
    [ART_CLIMBER] = &climber_illustration, [ART_KART] = &kart_illustration,
    [ART_GENERIC] = &generic_illustration,
};

static const double corner_radius = 9;
/* Wide enough to hide the picture's square corners. */
static const double frame_width = 8;
static const double caption_height = CARD_HEIGHT - CARD_WIDTH;

static struct pf_sheet props_of(enum art art) {
    const uint32_t side = art == ART_GENERIC ? 1 : 2;
    return (struct pf_sheet){TEXTURE_PROPS + art, side, side};
}

static bool paint_illustration(struct pf_canvas *canvas, enum art art) {
    const struct pf_sheet scene = {TEXTURE_SCENES + art, 1, 1};
    const struct pf_sheet props = props_of(art);
    return pf_paint_sheet(canvas, &scene, SCENE_PIXELS, illustrations[art]->paint_scene) &&
           pf_paint_sheet(canvas, &props, art == ART_GENERIC ? PAD_PIXELS : PROP_PIXELS,
                          illustrations[art]->paint_prop);
}

bool paint_cards(struct pf_canvas *canvas, const struct look *look) {
    bool is_painted[ART_COUNT] = {false};
    bool sent = true;
    for (uint32_t index = 0; sent && index < look->count; index++) {
        const struct card *card = &look->cards[index];
        if (card->art == ART_PICTURE) {
            const struct pf_texture texture = {
                .version = 1, .width = card->picture_side, .height = card->picture_side};
            sent = pf_canvas_texture(canvas, TEXTURE_PICTURES + index, &texture, card->picture);
        } else if (!is_painted[card->art]) {
            sent = paint_illustration(canvas, card->art);
            is_painted[card->art] = true;
        }
    }
    return sent;
}

struct pf_color card_accent(const struct frame *frame, uint32_t card) {
    static const uint32_t spare[] = {0xff6b8b, 0x7fdc4f, 0x9b85ff, 0xffc93d, 0x3fd4f0};
    const struct illustration *illustration = illustrations[frame->look->cards[card].art];
    const bool has_own = illustration && illustration->accent;
    return pf_color_hex(has_own ? illustration->accent : spare[card % PF_COUNT(spare)]);
}

/* A brush whose square from -1 to 1 is the card's picture, and that draws nothing outside it. */
static struct pf_brush clipped_to_picture(const struct frame *frame, const struct pf_brush *card) {
    struct pf_brush brush =
        pf_brush_at(card, (struct pf_placing){{0, -caption_height / 2}, 0, CARD_WIDTH / 2});
    const struct pf_vector screen = frame->layout->screen;
    const struct pf_vector corner = pf_advance(brush.pose.position, pf_xy(-1, -1), brush.pose.size);
    const double side = 2 * brush.pose.size;
    const struct pf_view view = {
        .viewport = {(float)(corner.x / screen.x), (float)(corner.y / screen.y),
                     (float)(side / screen.x), (float)(side / screen.y)},
        .world = {(float)corner.x, (float)corner.y, (float)side, (float)side},
    };
    brush.view = pf_canvas_view(brush.canvas, &view);
    return brush;
}

static void draw_picture(const struct frame *frame, const struct pf_brush *brush, uint32_t card) {
    const enum art art = frame->look->cards[card].art;
    const struct stage stage = {clipped_to_picture(frame, brush), props_of(art),
                                frame->seconds + (art == ART_GENERIC ? 1.3 * card : 0)};
    struct pf_shape scene = {
        .kind = PF_SHAPE_SPRITE,
        .color = art == ART_GENERIC ? card_accent(frame, card) : pf_color_hex(0xffffff),
        .width = 2,
        .height = 2,
        .texture = TEXTURE_SCENES + art,
    };
    if (art == ART_PICTURE) {
        scene.texture = TEXTURE_PICTURES + card;
        scene.width = scene.height = (float)(2.05 + 0.05 * sway(stage.seconds, 16));
    }
    pf_draw_shape(&stage.brush, &scene);
    if (illustrations[art]) {
        illustrations[art]->animate(&stage);
    }
}

/* A "play" sign on the lit card. */
static void draw_badge(const struct frame *frame, const struct pf_brush *brush, uint32_t card) {
    static const struct pf_point arrow[] = {{-5, -8}, {9, 0}, {-5, 8}};
    const struct state *state = &frame->menu->state;
    const double size = state->glows[card] * (1 + 0.05 * sway(frame->seconds, 1.6));
    const struct pf_brush badge = pf_brush_at(
        brush, (struct pf_placing){{CARD_WIDTH / 2 - 12, 12 - CARD_HEIGHT / 2}, 0, size});
    const struct pf_color accent = card_accent(frame, card);
    pf_draw_circle(&badge, (struct pf_pen){pf_whiten(accent, 0.9), 0, 9, true}, pf_xy(0, 0), 20);
    pf_draw_path(&badge, (struct pf_pen){pf_darken(accent, 0.55), .opaque = true}, PF_SHAPE_POLYGON,
                 (struct pf_placing){.size = 1.15}, arrow, PF_COUNT(arrow));
}

static struct pf_brush card_brush(const struct frame *frame, uint32_t card) {
    const struct state *state = &frame->menu->state;
    const double glow = state->glows[card];
    const double delay = 0.35 * card / frame->layout->count;
    const double arrived = pf_eased(PF_EASE_OUT, (frame->seconds - delay) / 0.5);
    struct pf_placing pose = {frame->layout->centers[card], 0,
                              frame->layout->card_size * pf_mix(0.95, 1.1, glow)};
    pose.position.y += 26 * (1 - arrived) + 2 * glow * sway(frame->seconds, 3.4);
    if (card == state->focus) {
        const double flown = pf_ease(0, 0.6, frame->launch);
        pose.position = pf_between(pose.position, pf_scale(frame->layout->screen, 0.5), flown);
        pose.size = pf_mix(pose.size, 1.45, flown);
    } else {
        pose.size *= pf_ease(0.45, 0, frame->launch);
    }
    const struct pf_brush brush = pf_brush_at(&frame->screen, pose);
    return pf_brush_faded(&brush, arrived);
}

void draw_card(const struct frame *frame, uint32_t card) {
    const struct pf_brush brush = card_brush(frame, card);
    if (brush.pose.size < 0.05 || brush.alpha <= 0) {
        return;
    }
    const double glow = frame->menu->state.glows[card];
    const struct pf_color accent = card_accent(frame, card);
    const struct pf_vector middle = {0, 0};
    const struct pf_vector size = {CARD_WIDTH, CARD_HEIGHT};
    const struct pf_vector caption = {0, CARD_WIDTH / 2};
    const struct pf_color plate =
        pf_color_mix(pf_color_hex(0x120e38), accent, (float)pf_mix(0.07, 0.36, glow));
    pf_draw_box(&brush, (struct pf_pen){pf_color_fade(accent, (float)glow), frame_width, 34},
                middle, size, corner_radius);
    pf_draw_box(&brush, (struct pf_pen){plate, .opaque = true}, pf_add(caption, pf_xy(0, -1)),
                pf_xy(CARD_WIDTH, caption_height + 2), 0);
    draw_picture(frame, &brush, card);
    pf_draw_box(&brush, (struct pf_pen){plate, frame_width, .opaque = true}, middle, size,
                corner_radius);
    const struct pf_color rim =
        pf_color_mix(pf_darken(accent, 0.35), pf_whiten(accent, 0.75), (float)glow);
    pf_draw_box(&brush, (struct pf_pen){rim, 1.5 + 2.5 * glow, .opaque = true}, middle,
                pf_add(size, pf_xy(frame_width, frame_width)), corner_radius + frame_width / 2);
    const struct pf_label title = {.position = {0, caption.y + 1},
                                   .height = 23,
                                   .most_width = CARD_WIDTH - 22,
                                   .color = pf_whiten(accent, pf_mix(0.7, 1, glow))};
    pf_draw_text(&brush, title, frame->look->cards[card].title);
    draw_badge(frame, &brush, card);
}
