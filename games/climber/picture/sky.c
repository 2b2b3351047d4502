/* What lies behind the cliff. The day passes, and the land sinks, as the view rises. */
#include "frame.h"

enum { STARS = 90, CLOUDS = 7, BIRDS = 5, TIMES = 6 };

/* At each wall's top. */
static const double last_days[WALLS] = {0.72, 0.82, 1, 0.9};
/* At even times from morning to night. */
static const uint32_t near_lights[TIMES] = {0xfff6ea, 0xffffff, 0xfafcff,
                                            0xfff0d8, 0xffd2b4, 0xb4b4e6};
static const uint32_t far_lights[TIMES] = {0xfffaf0, 0xffffff, 0xeef6ff,
                                           0xf8d8c8, 0xd890a0, 0x4c4884};

/* In heights of a wide screen, from its middle. */
struct layer {
    uint32_t texture;
    uint32_t foot_rgb;
    double top;
    double height;
    double sink;  /* at the greatest heights */
    double slide; /* for each metre aside */
};

struct vista {
    const struct outlook *outlook;
    struct pf_brush brush; /* about the middle, in those heights */
    struct box part;
    struct pf_color light;
    double risen; /* 0..1 */
};

static struct pf_color color_at(const uint32_t colors[TIMES], double day) {
    const double along = pf_clamp(day, 0, 0.9999) * (TIMES - 1);
    const size_t time = (size_t)along;
    return pf_color_mix(pf_color_hex(colors[time]), pf_color_hex(colors[time + 1]),
                        (float)fraction(along));
}

struct outlook outlook_on(const struct frame *frame, const struct wall *wall, uint32_t rock,
                          struct box box, struct view view) {
    /* A restored view may hold any numbers, and the scenery is drawn in loops across it. */
    const double most = 2 * metres(MOST_HEIGHT_MM);
    view =
        (struct view){{pf_clamp(view.center.x, -most, most), pf_clamp(view.center.y, -most, most)},
                      pf_clamp(view.height, 1, most)};
    const double scale = (box.bottom - box.top) * frame->size.y / view.height;
    const double half_width = (box.right - box.left) * frame->size.x / scale / 2;
    const struct pf_vector middle =
        frame_place(frame, pf_xy((box.left + box.right) / 2, (box.top + box.bottom) / 2));
    const double share = pf_clamp((view.center.y - 1.5) / (metres(wall->height_mm) - 1), 0, 1);
    struct outlook outlook = {
        .frame = frame,
        .wall = wall,
        .rock = rock,
        .box = box,
        .view = view,
        .day = share * last_days[rock],
        .wind = 0.15 + 0.85 * share,
        .light = color_at(near_lights, share * last_days[rock]),
        .brush = pf_brush_on(frame->canvas, PF_LAYER_FLOOR),
        .seen = {view.center.x - half_width, view.center.y + view.height / 2,
                 view.center.x + half_width, view.center.y - view.height / 2},
    };
    outlook.brush.pose =
        (struct pf_placing){pf_advance(middle, flipped(view.center), -scale), 0, scale};
    outlook.brush.view = frame_clip(frame, box);
    return outlook;
}

static void draw_heavens(const struct vista *vista, double horizon) {
    const double day = vista->outlook->day;
    const double seconds = vista->outlook->frame->seconds;
    const float column = (float)((0.5 + day * (SKY_COLUMNS - 1)) / SKY_COLUMNS);
    const struct pf_color white = pf_tint(palette.white, 1);
    const struct box part = vista->part;
    const double clear = horizon - 0.16;
    draw_region(&vista->brush, TEXTURE_SKY, (struct pf_rect){column, 0, 1e-5F, 1},
                (struct box){part.left, -0.5, part.right, clear}, white);
    draw_region(&vista->brush, TEXTURE_SKY, (struct pf_rect){column, 0.995F, 1e-5F, 1e-5F},
                (struct box){part.left, clear, part.right, horizon}, white);
    for (uint32_t star = 0; day > 0.76 && star < STARS; star++) {
        const struct pf_vector place = {2 * chance(star, 1) - 1, 0.55 * chance(star, 2) - 0.5};
        const double light = pf_ease(0.76, 1, day) * pf_ease(0.1, -0.3, place.y) *
                             (0.75 + 0.25 * pf_sin(seconds * 2 + star));
        pf_draw_circle(&vista->brush, solid(palette.white, light, 0), place,
                       0.001 + 0.0016 * chance(star, 3));
    }
    const struct pf_vector sun = {-0.7, -0.14 - 0.27 * pf_sin(PF_PI * day / 0.72) + 0.2 * day};
    const struct pf_color glare =
        pf_color_mix(pf_tint(0xffd890, 0.3), pf_tint(0xff9a40, 0.8), (float)pf_ease(0.5, 0.8, day));
    const struct pf_brush setting = pf_brush_faded(&vista->brush, pf_ease(0.98, 0.86, day));
    draw_glow(&setting, sun, 0.25, glare);
    pf_draw_circle(&setting, (struct pf_pen){pf_tint(0xfffbe8, 1), 0, 0.03, true}, sun, 0.028);
}

static void draw_clouds(const struct vista *vista, uint32_t first, uint32_t end) {
    for (uint32_t cloud = first; cloud < end; cloud++) {
        const double near = (double)cloud / CLOUDS;
        const double drift = vista->outlook->frame->seconds * (0.002 + 0.004 * near);
        const struct pf_vector place = {2.8 * fraction(0.382 * cloud + 0.17 + drift) - 1.4,
                                        0.2 * chance(cloud, 8) - 0.44 +
                                            (0.1 + 0.85 * near * near) * vista->risen};
        draw_cell(&vista->brush, &cloud_sheet, cloud % 4,
                  (struct pf_placing){place, 0, 0.36 + 0.26 * near}, 0.42,
                  pf_color_fade(pf_whiten(vista->light, 0.15), 0.88F));
    }
}

static void draw_birds(const struct vista *vista) {
    const double seconds = vista->outlook->frame->seconds;
    for (uint32_t bird = 0; bird < BIRDS; bird++) {
        const double turn = 0.21 * seconds + 0.5 * bird;
        const float flap = (float)(0.45 * pf_sin(6 * seconds + 2.0 * bird));
        const struct pf_vector place = {(bird < 3 ? -0.68 : 0.72) + 0.16 * pf_sin(turn),
                                        0.06 * pf_sin(1.7 * turn + bird) - 0.3 +
                                            0.3 * vista->risen};
        pf_draw_path(&vista->brush, solid(palette.ink, 0.75, 0.0028), PF_SHAPE_LINE,
                     (struct pf_placing){place, 0.3 * pf_cos(turn), 0.011 + 0.002 * bird},
                     POINTS({-1, -0.1F - flap}, {-0.45F, -0.35F - flap / 2}, {0, 0},
                            {0.45F, -0.35F - flap / 2}, {1, -0.1F - flap}));
    }
}

static double layer_top(const struct vista *vista, const struct layer *layer) {
    return layer->top + layer->sink * vista->risen;
}

/* Every other copy is mirrored, so that they meet. Plain haze fills the rest down to `bottom`. */
static void draw_layer(const struct vista *vista, const struct layer *layer, double bottom) {
    const double top = layer_top(vista, layer);
    const double width = 5 * layer->height;
    const double shift = -width / 2 - layer->slide * vista->outlook->view.center.x;
    const int last = (int)floor((vista->part.right - shift) / width);
    for (int copy = (int)floor((vista->part.left - shift) / width); copy <= last; copy++) {
        const double left = shift + copy * width;
        const struct pf_rect region = {copy % 2 ? 1.0F : 0.0F, 0, copy % 2 ? -1.0F : 1.0F, 1};
        draw_region(&vista->brush, layer->texture, region,
                    (struct box){left, top, left + width, top + layer->height}, vista->light);
    }
    const double foot = top + layer->height - 0.004;
    if (bottom > foot) {
        const struct pf_pen haze = {lit(pf_color_hex(layer->foot_rgb), vista->light),
                                    .opaque = true};
        pf_draw_box(&vista->brush, haze,
                    pf_xy((vista->part.left + vista->part.right) / 2, (foot + bottom) / 2),
                    pf_xy(vista->part.right - vista->part.left + 0.1, bottom - foot), 0);
    }
}

void draw_backdrop(const struct outlook *outlook, struct box part) {
    const struct layer layers[] = {
        {TEXTURE_PEAKS, palette.peaks_foot, -0.27, 0.42, 0.24, 0.004},
        {TEXTURE_HILLS, palette.hills_foot, -0.1, 0.38, 0.36, 0.012},
        {TEXTURE_FOREST, palette.forest_foot, 0.13, 0.24, 0.36, 0.03},
        {TEXTURE_FOREST, palette.forest_foot, 0.13, 0.42, 0.6, 0.07},
    };
    if (part.right <= part.left || part.bottom <= part.top) {
        return;
    }
    const struct frame *frame = outlook->frame;
    const struct box box = outlook->box;
    const double unit = (box.bottom - box.top) * frame->size.y;
    const struct pf_vector middle =
        frame_place(frame, pf_xy((box.left + box.right) / 2, (box.top + box.bottom) / 2));
    const double height = pf_max(outlook->view.center.y - 1.4, 0);
    struct vista vista = {
        .outlook = outlook,
        .brush = outlook->brush,
        .part = {(part.left * frame->size.x - middle.x) / unit, -0.5,
                 (part.right * frame->size.x - middle.x) / unit, 0.5},
        .light = color_at(far_lights, outlook->day),
        .risen = height / (height + 5),
    };
    vista.brush.pose = (struct pf_placing){middle, 0, unit};
    vista.brush.view = frame_clip(frame, part);
    draw_heavens(&vista, layer_top(&vista, &layers[0]) + LAND_SOLID * layers[0].height);
    draw_clouds(&vista, 0, CLOUDS - 2);
    for (size_t index = 0; index < PF_COUNT(layers); index++) {
        const struct layer *next = index + 1 < PF_COUNT(layers) ? &layers[index + 1] : NULL;
        draw_layer(&vista, &layers[index],
                   next ? layer_top(&vista, next) + LAND_SOLID * next->height : 0.52);
    }
    draw_clouds(&vista, CLOUDS - 2, CLOUDS);
    draw_birds(&vista);
}
