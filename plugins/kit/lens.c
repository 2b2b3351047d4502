#include <playfield/kit/lens.h>

enum { K1, K2, P1, P2, K3, K4, K5, K6, S1, S2, S3, S4 };
enum { MOST_STEPS = 12, MOST_HALVINGS = 6, SOUNDINGS = 32 };

static const double same_aspect = 0.01;
static const double slope_step = 1e-7;
static const double close_enough = 1e-10;
static const double most_miss_px = 0.01;

struct pf_lens pf_lens_from_fov(uint32_t width, uint32_t height, double fov_degrees) {
    const double half_angle = fov_degrees / 360 * PF_PI;
    const double focal = width / 2.0 * pf_cos(half_angle) / pf_sin(half_angle);
    return (struct pf_lens){
        .width = width,
        .height = height,
        .focal = {focal, focal},
        .center = {(width - 1.0) / 2, (height - 1.0) / 2},
    };
}

bool pf_lens_resize(struct pf_lens *lens, uint32_t width, uint32_t height) {
    const double old[2] = {lens->width, lens->height};
    const double wanted[2] = {width, height};
    const double larger = pf_max(wanted[0] / old[0], wanted[1] / old[1]);
    const bool same_shape = fabs(wanted[0] / old[0] - wanted[1] / old[1]) <= same_aspect * larger;
    for (size_t axis = 0; axis < 2; axis++) {
        const double scale = same_shape ? wanted[axis] / old[axis] : larger;
        const double off_middle = lens->center[axis] - (old[axis] - 1) / 2;
        lens->focal[axis] *= scale;
        lens->center[axis] = (wanted[axis] - 1) / 2 + off_middle * scale;
    }
    lens->width = width;
    lens->height = height;
    return same_shape;
}

bool pf_lens_distorts(const struct pf_lens *lens) {
    for (size_t term = 0; term < PF_LENS_TERMS; term++) {
        if (lens->distortion[term] != 0) {
            return true;
        }
    }
    return false;
}

static struct pf_vector distort(const double *term, struct pf_vector at) {
    const double r2 = pf_dot(at, at);
    const double above = 1 + r2 * (term[K1] + r2 * (term[K2] + r2 * term[K3]));
    const double below = 1 + r2 * (term[K4] + r2 * (term[K5] + r2 * term[K6]));
    const double radial = above / below;
    const double cross = 2 * at.x * at.y;
    return pf_xy(at.x * radial + term[P1] * cross + term[P2] * (r2 + 2 * at.x * at.x) +
                     r2 * (term[S1] + r2 * term[S2]),
                 at.y * radial + term[P2] * cross + term[P1] * (r2 + 2 * at.y * at.y) +
                     r2 * (term[S3] + r2 * term[S4]));
}

/* Newton's method, with steps that shrink until they help. */
static struct pf_vector undistort(const double *term, struct pf_vector goal) {
    struct pf_vector at = goal;
    struct pf_vector reached = distort(term, at);
    for (int count = 0; count < MOST_STEPS && pf_distance(reached, goal) > close_enough; count++) {
        const struct pf_vector miss = pf_subtract(goal, reached);
        const struct pf_vector by_x =
            pf_subtract(distort(term, pf_xy(at.x + slope_step, at.y)), reached);
        const struct pf_vector by_y =
            pf_subtract(distort(term, pf_xy(at.x, at.y + slope_step)), reached);
        struct pf_vector step = pf_scale(pf_xy(pf_cross(miss, by_y), pf_cross(by_x, miss)),
                                         slope_step / pf_cross(by_x, by_y));
        reached = distort(term, pf_add(at, step));
        for (int halvings = 0; !(pf_distance(reached, goal) < pf_length(miss)); halvings++) {
            if (halvings == MOST_HALVINGS) {
                return at;
            }
            step = pf_scale(step, 0.5);
            reached = distort(term, pf_add(at, step));
        }
        at = pf_add(at, step);
    }
    return at;
}

struct pf_vector pf_lens_pixel(const struct pf_lens *lens, struct pf_vector ray) {
    const double x = (lens->mirrored ? -ray.x : ray.x) - lens->axis[0];
    const double y = ray.y - lens->axis[1];
    const struct pf_vector bent =
        distort(lens->distortion, pf_xy(x + lens->skew * y, y * (1 + lens->stretch)));
    return pf_xy(lens->center[0] + lens->focal[0] * bent.x,
                 lens->center[1] + lens->focal[1] * bent.y);
}

struct pf_vector pf_lens_ray(const struct pf_lens *lens, struct pf_vector pixel) {
    const struct pf_vector bent = {(pixel.x - lens->center[0]) / lens->focal[0],
                                   (pixel.y - lens->center[1]) / lens->focal[1]};
    const struct pf_vector straight = undistort(lens->distortion, bent);
    const double y = straight.y / (1 + lens->stretch);
    const double x = straight.x - lens->skew * y + lens->axis[0];
    return pf_xy(lens->mirrored ? -x : x, y + lens->axis[1]);
}

static bool spreads_toward(const struct pf_lens *lens, struct pf_vector corner) {
    const struct pf_vector center = {lens->center[0], lens->center[1]};
    const struct pf_vector axis = pf_lens_ray(lens, center);
    double reached = 0;
    for (int step = 1; step <= SOUNDINGS; step++) {
        const struct pf_vector pixel = pf_between(center, corner, (double)step / SOUNDINGS);
        const struct pf_vector ray = pf_lens_ray(lens, pixel);
        const double away = pf_distance(ray, axis);
        if (!(pf_distance(pf_lens_pixel(lens, ray), pixel) < most_miss_px && away > reached)) {
            return false;
        }
        reached = away;
    }
    return true;
}

bool pf_lens_folds(const struct pf_lens *lens, double margin) {
    for (int corner = 0; corner < 4; corner++) {
        const double x = corner & 1 ? 1 + margin : -margin;
        const double y = corner & 2 ? 1 + margin : -margin;
        if (!spreads_toward(lens, pf_xy(x * lens->width - 0.5, y * lens->height - 0.5))) {
            return true;
        }
    }
    return !(lens->focal[0] > 0 && lens->focal[1] > 0);
}
