#include "lens.h"

enum { EDGE_POINTS = 32, HALVINGS = 40, FAR_MM = 1000000 };

/* In half diagonals of the table: a view 53 degrees across. */
static const double DISTANCE = 2;
/* In half diagonals of the frame. No lens that the options allow has folded back by there. */
static const double LENS_REACH = 1.3;

static double radians(double degrees) {
    return degrees * PF_PI / 180;
}

static struct pf_homography perspective_of(const struct pose *pose, struct pf_vector table_mm) {
    const double scale = 2 / pf_length(table_mm);
    const double across = radians(pose->tilt_degrees.x);
    const double down = radians(pose->tilt_degrees.y);
    const struct pf_vector turn = pf_polar(radians(pose->turn_degrees), 1);
    const double flip = pose->mirror ? -1 : 1;
    const struct pf_homography steps[] = {
        {{{scale, 0, -scale * table_mm.x / 2}, {0, scale, -scale * table_mm.y / 2}, {0, 0, 1}}},
        {{{cos(across), 0, 0},
          {-sin(across) * sin(down), cos(down), 0},
          {sin(across) * cos(down), sin(down), DISTANCE}}},
        {{{flip * turn.x, -turn.y, 0}, {flip * turn.y, turn.x, 0}, {0, 0, 1}}},
    };
    const struct pf_homography tilted = pf_homography_chain(&steps[0], &steps[1]);
    return pf_homography_chain(&tilted, &steps[2]);
}

/* A polynomial, and so not the model that a calibration fits. */
static double spread(const struct lens *lens, double radius) {
    return 1 + lens->pose.barrel * radius * radius;
}

struct pf_vector lens_to_table(const struct lens *lens, struct pf_vector pixel) {
    const struct pf_vector offset = pf_subtract(pixel, lens->middle);
    const struct pf_vector seen =
        pf_subtract(pf_scale(offset, 1 / pf_length(lens->middle)), lens->pose.center);
    const struct pf_vector ray = pf_scale(seen, spread(lens, pf_length(seen)) / lens->zoom);
    if (pf_homography_depth(&lens->to_table, ray) <= 0) {
        return pf_xy(FAR_MM, FAR_MM);
    }
    return pf_homography_apply(&lens->to_table, ray);
}

struct pf_vector lens_to_pixel(const struct lens *lens, struct pf_vector point_mm) {
    const struct pf_vector ray = pf_scale(pf_homography_apply(&lens->to_ray, point_mm), lens->zoom);
    double radius = 0;
    double step = LENS_REACH;
    for (int halving = 0; halving < HALVINGS; halving++) {
        step /= 2;
        radius += (radius + step) * spread(lens, radius + step) < pf_length(ray) ? step : 0;
    }
    const struct pf_vector seen = pf_advance(lens->pose.center, pf_direction(ray), radius);
    return pf_advance(lens->middle, seen, pf_length(lens->middle));
}

static bool is_in_frame(const struct lens *lens, double x, double y) {
    const struct pf_vector point_mm = pf_xy(x * lens->table_mm.x, y * lens->table_mm.y);
    const struct pf_vector offset = pf_subtract(lens_to_pixel(lens, point_mm), lens->middle);
    const double room = 1 - 2 * lens->pose.margin;
    return fabs(offset.x) <= room * lens->middle.x && fabs(offset.y) <= room * lens->middle.y;
}

static bool shows_whole_table(const struct lens *lens) {
    bool shows = true;
    for (int i = 0; i <= EDGE_POINTS; i++) {
        const double along = (double)i / EDGE_POINTS;
        shows &= is_in_frame(lens, along, 0) && is_in_frame(lens, along, 1) &&
                 is_in_frame(lens, 0, along) && is_in_frame(lens, 1, along);
    }
    return shows;
}

void lens_init(struct lens *lens, const struct pose *pose, struct pf_vector table_mm,
               struct pf_vector frame_pixels) {
    *lens = (struct lens){
        .is_posed = true,
        .pose = *pose,
        .table_mm = table_mm,
        .middle = pf_scale(frame_pixels, 0.5),
        .to_ray = perspective_of(pose, table_mm),
    };
    lens->to_table = pf_homography_invert(&lens->to_ray);
    double step = 8 * DISTANCE;
    for (int halving = 0; halving < HALVINGS; halving++) {
        step /= 2;
        lens->zoom += step;
        lens->zoom -= shows_whole_table(lens) ? 0 : step;
    }
    lens->zoom += step;
}
