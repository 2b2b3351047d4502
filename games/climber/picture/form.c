/* What the painters share. */
#include "art.h"

#include <playfield/kit/geometry.h>

static const struct {
    double edge_width;
    double softness; /* about a texel */
    double slope_step;
} forms = {0.035, 0.018, 0.02};

double chance(uint64_t first, uint64_t second) {
    struct pf_random random = {first * UINT64_C(0x2545f4914f6cdd1d) + second * 0x632be5abU};
    return pf_random_between(&random, 0, 1);
}

double clouds(double x, double y, uint32_t octaves) {
    return pf_clouds((float)x, (float)y, octaves);
}

struct pf_paint flat_paint(uint32_t rgb, double alpha, double grow) {
    return (struct pf_paint){.color = pf_tint(rgb, alpha), .grow = (float)grow};
}

/* Negative outside. */
static double depth_in(const struct form *form, struct pf_vector place) {
    const double melt = (double)form->melt + 1e-3;
    double deepest = -4;
    for (uint32_t index = 0; index < form->count; index++) {
        const struct blob *blob = &form->blobs[index];
        const struct pf_vector from = {blob->from.x, blob->from.y};
        const struct pf_vector way = pf_subtract(pf_xy(blob->to.x, blob->to.y), from);
        const double along =
            pf_clamp(pf_dot(pf_subtract(place, from), way) / (pf_dot(way, way) + 1e-9), 0, 1);
        const double depth = pf_mix(blob->from_radius, blob->to_radius, along) -
                             pf_distance(place, pf_advance(from, way, along));
        const double shared = pf_max(melt - fabs(depth - deepest), 0);
        deepest = pf_max(deepest, depth) + shared * shared / (4 * melt);
    }
    return deepest;
}

static double height_at(const struct form *form, struct pf_vector place, double inside) {
    const double depth = form->depth;
    const double grain = form->grain;
    const double left = 1 - pf_clamp(inside / depth, 0, 1);
    const double bumps = form->rough > 0 ? clouds(place.x * grain, place.y * grain, 2) : 0;
    return depth * sqrt(1.02 - left * left) + (double)form->rough * bumps;
}

static double height_beside(const struct form *form, struct pf_vector place) {
    return height_at(form, place, depth_in(form, place));
}

struct boxed_form {
    struct form form;
    struct pf_box box; /* nothing of it lies outside */
};

static struct pf_color form_pixel(struct pf_point point, const void *user) {
    const struct boxed_form *boxed = user;
    const struct form *form = &boxed->form;
    const struct pf_vector place = {point.x, point.y};
    const bool is_near = pf_boxes_meet(boxed->box, (struct pf_box){place, place});
    const double depth = is_near ? depth_in(form, place) : -1;
    if (depth < -forms.softness) {
        return (struct pf_color){0};
    }
    const double step = forms.slope_step;
    const double height = height_at(form, place, depth);
    const double right = (height_beside(form, pf_xy(place.x + step, place.y)) - height) / step;
    const double down = (height_beside(form, pf_xy(place.x, place.y + step)) - height) / step;
    const double facing =
        (0.4 * right + 0.55 * down + 0.73) / sqrt(1 + right * right + down * down);
    struct pf_color color = pf_darken(pf_tint(form->rgb, 1), 0.6 * pf_ease(0.9, -0.3, facing));
    color = pf_whiten(color, (double)form->shine * pf_ease(0.8, 1.05, facing));
    color = pf_darken(color, 0.62 * pf_ease(forms.edge_width + forms.softness, 0.01, depth));
    color.alpha = (float)pf_ease(-forms.softness, forms.softness, depth);
    return color;
}

void paint_form(struct pf_cell *cell, struct form form) {
    struct boxed_form boxed = {form, {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    for (const struct blob *blob = form.blobs; blob < form.blobs + form.count; blob++) {
        const double reach =
            pf_max(blob->from_radius, blob->to_radius) + (double)form.melt + 2 * forms.softness;
        const struct pf_box own =
            pf_box_around(pf_xy(blob->from.x, blob->from.y), pf_xy(blob->to.x, blob->to.y), reach);
        boxed.box = pf_box_with(pf_box_with(boxed.box, own.low), own.high);
    }
    pf_paint_pixels(cell, form_pixel, &boxed);
}
