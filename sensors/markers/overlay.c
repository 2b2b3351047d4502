#include "overlay.h"

#include <playfield/kit/pose.h>

#include <stdio.h>

static const struct {
    uint32_t found;
    uint32_t held;
    uint32_t rejected;
    uint32_t axes[3];
} palette = {0x40ffb0, 0xffe060, 0xff8040, {0xff4060, 0x60ff60, 0x60a0ff}};

/* Shares of the frame's height. */
static const double line_share = 0.003;
static const double text_share = 0.024;
static const double least_labelled_share = 0.03;

static const char *const reasons[VERDICT_COUNT] = {
    [VERDICT_FAINT] = "faint", [VERDICT_NO_MARGIN] = "no margin", [VERDICT_NO_BORDER] = "no border",
    [VERDICT_BLANK] = "blank", [VERDICT_UNKNOWN] = "unknown",     [VERDICT_UNCLEAR] = "unclear",
};

struct sheet {
    struct pf_canvas *canvas;
    const struct view *view;
    double height;
};

static struct pf_point point_of(struct pf_vector at) {
    return (struct pf_point){(float)pf_clamp(at.x, -1e6, 1e6), (float)pf_clamp(at.y, -1e6, 1e6)};
}

static void draw_path(const struct sheet *sheet, const struct pf_point *points, uint32_t count,
                      struct pf_color color) {
    const struct pf_shape path = {
        .kind = count > 2 ? PF_SHAPE_POLYGON : PF_SHAPE_LINE,
        .layer = PF_LAYER_OVERLAY,
        .color = color,
        .stroke = (float)(line_share * sheet->height),
    };
    pf_canvas_path(sheet->canvas, &path, points, count);
}

/* Over a dark copy, so that it reads on any picture. */
static void draw_label(const struct sheet *sheet, struct pf_point at, uint32_t rgb,
                       const char *text) {
    struct pf_shape label = {.height = (float)(text_share * sheet->height),
                             .width = (float)sheet->view->picture.width};
    for (int copy = 0; copy <= CORNERS; copy++) {
        const float shift = copy < CORNERS ? label.height / 14 : 0;
        label.position = (struct pf_point){at.x + (copy & 1 ? shift : -shift),
                                           at.y + (copy & 2 ? shift : -shift)};
        label.color = pf_color_hex(copy < CORNERS ? 0 : rgb);
        pf_canvas_text(sheet->canvas, &label, text);
    }
}

static struct pf_point below(const struct sheet *sheet, const struct pf_point corners[CORNERS]) {
    struct pf_point place = {0, corners[0].y};
    for (size_t corner = 0; corner < CORNERS; corner++) {
        place = (struct pf_point){place.x + corners[corner].x / CORNERS,
                                  fmaxf(place.y, corners[corner].y)};
    }
    place.y += (float)(text_share * sheet->height);
    return place;
}

static void draw_reject(const struct sheet *sheet, const struct reject *reject) {
    const struct quad *quad = &reject->square.quad;
    struct pf_point corners[CORNERS];
    for (size_t corner = 0; corner < CORNERS; corner++) {
        corners[corner] = point_of(view_pixel(sheet->view, quad->corners[corner]));
    }
    const bool is_large =
        pf_min(quad_depth(quad, 0), quad_depth(quad, 1)) > least_labelled_share * sheet->height;
    draw_path(sheet, corners, CORNERS,
              pf_color_fade(pf_color_hex(palette.rejected), is_large ? 1 : 0.4F));
    if (is_large) {
        draw_label(sheet, below(sheet, corners), palette.rejected, reasons[reject->verdict]);
    }
}

static void draw_axes(const struct sheet *sheet, const struct pf_marker *record) {
    struct pf_pose pose;
    for (size_t index = 0; index < 12; index++) {
        pose.rows[index / 4][index % 4] = record->pose[index];
    }
    const double length_mm = 0.06 * sheet->height * pose.rows[2][3] / sheet->view->lens.focal[1];
    const struct pf_vector3 ends[] = {
        {length_mm, 0, 0}, {0, length_mm, 0}, {0, 0, length_mm}, {0, 0, 0}};
    for (size_t axis = 0; axis < 3; axis++) {
        const struct pf_point line[2] = {
            point_of(pf_lens_pixel(&sheet->view->lens, pf_pose_ray(&pose, ends[3]))),
            point_of(pf_lens_pixel(&sheet->view->lens, pf_pose_ray(&pose, ends[axis])))};
        draw_path(sheet, line, 2, pf_color_hex(palette.axes[axis]));
    }
}

static void draw_record(const struct sheet *sheet, const struct pf_marker *record) {
    const uint32_t rgb = record->tracked ? palette.found : palette.held;
    struct pf_point corners[CORNERS];
    for (size_t corner = 0; corner < CORNERS; corner++) {
        corners[corner] =
            (struct pf_point){record->corners[2 * corner], record->corners[2 * corner + 1]};
    }
    draw_path(sheet, corners, CORNERS, pf_color_hex(rgb));
    draw_axes(sheet, record);
    char id[16];
    char text[96];
    snprintf(id, sizeof id, "%d", record->id);
    const float distance_mm = hypotf(hypotf(record->pose[3], record->pose[7]), record->pose[11]);
    snprintf(text, sizeof text, "%s · %.0f mm%s", record->name[0] ? record->name : id, distance_mm,
             record->tracked ? "" : " · held");
    draw_label(sheet, below(sheet, corners), rgb, text);
}

/* Most shapes never had four sides. Many others were rejected twice, or are part of a marker. */
static bool is_worth_showing(const struct detector *detector, uint32_t index) {
    const struct quad *quad = &detector->rejects[index].square.quad;
    if (detector->rejects[index].square.support == 0 ||
        detector->rejects[index].verdict == VERDICT_NO_EDGES) {
        return false;
    }
    const double near = pf_min(quad_depth(quad, 0), quad_depth(quad, 1)) / 2;
    for (uint32_t other = 0; other < detector->reject_count; other++) {
        const struct reject *rival = &detector->rejects[other];
        const bool is_better =
            rival->verdict > detector->rejects[index].verdict ||
            (rival->verdict == detector->rejects[index].verdict && other < index);
        if (is_better && pf_distance(quad_middle(&rival->square.quad), quad_middle(quad)) < near) {
            return false;
        }
    }
    return !places_hold(&detector->found_places, quad);
}

void overlay_draw(const struct overlay *overlay, struct pf_canvas *canvas) {
    const float width = (float)overlay->view->picture.width;
    const float height = (float)overlay->view->picture.height;
    const float wider = width / height * (float)(overlay->table_mm.y / overlay->table_mm.x);
    const struct pf_point share = {fminf(wider, 1), fminf(1 / wider, 1)};
    const struct sheet sheet = {canvas, overlay->view, height};
    pf_canvas_begin(canvas, &(struct pf_scene){.background = pf_color_hex(0)});
    pf_canvas_view(canvas,
                   &(struct pf_view){{(1 - share.x) / 2, (1 - share.y) / 2, share.x, share.y},
                                     {-0.5F, -0.5F, width, height}});
    pf_canvas_shape(canvas, &(struct pf_shape){.kind = PF_SHAPE_VIDEO,
                                               .color = pf_color_hex(0xd0d0d0),
                                               .position = {(width - 1) / 2, (height - 1) / 2},
                                               .width = width,
                                               .height = height});
    for (uint32_t index = 0; index < overlay->detector->reject_count; index++) {
        if (is_worth_showing(overlay->detector, index)) {
            draw_reject(&sheet, &overlay->detector->rejects[index]);
        }
    }
    for (uint32_t index = 0; index < overlay->record_count; index++) {
        draw_record(&sheet, &overlay->records[index]);
    }
    draw_label(&sheet, (struct pf_point){width / 2, height * 0.96F}, palette.held, overlay->advice);
}
