#include "ground.h"

#include "tuning.h"

#include <playfield/kit/least_squares.h>
#include <playfield/kit/lens.h>

enum { CORNERS = 4, MISSES = 2 * CORNERS };

static const struct pf_vector unit_corners[CORNERS] = {
    {-0.5, 0.5}, {0.5, 0.5}, {0.5, -0.5}, {-0.5, -0.5}};
/* For a marker that comes with no corners. */
static const double nominal_width_mm = 60;
/* For each coordinate of a marker that a trial plane puts behind the camera. */
static const double hopeless_pixels = 1000;

/* The square that best fits four rays where they meet a plane. */
struct print {
    struct pf_vector position;
    struct pf_vector across; /* its x, as long as it is wide */
};

/* `to_plane` takes the camera's frame to the plane's. */
static bool cast(const struct pf_pose *to_plane, const struct pf_vector rays[CORNERS],
                 struct print *print) {
    const struct pf_vector3 eye = pf_pose_apply(to_plane, (struct pf_vector3){0, 0, 0});
    *print = (struct print){{0, 0}, {0, 0}};
    for (size_t corner = 0; corner < CORNERS; corner++) {
        const struct pf_vector3 ahead =
            pf_pose_apply(to_plane, (struct pf_vector3){rays[corner].x, rays[corner].y, 1});
        if (!(eye.z > 0 && ahead.z < eye.z)) {
            return false;
        }
        const struct pf_vector point =
            pf_between(pf_xy(eye.x, eye.y), pf_xy(ahead.x, ahead.y), eye.z / (eye.z - ahead.z));
        const struct pf_vector unit = unit_corners[corner];
        print->position = pf_advance(print->position, point, 1.0 / CORNERS);
        print->across =
            pf_advance(print->across, pf_xy(pf_dot(unit, point), pf_cross(unit, point)), 0.5);
    }
    const double width = pf_length(print->across);
    return pf_length(print->position) < tuning.farthest_mm && width > 1 &&
           width < tuning.farthest_mm;
}

static struct pf_vector corner_ray(const struct pf_pose *pose, struct print print, size_t corner) {
    const struct pf_vector unit = unit_corners[corner];
    const struct pf_vector up = {-print.across.y, print.across.x};
    const struct pf_vector point =
        pf_advance(pf_advance(print.position, print.across, unit.x), up, unit.y);
    return pf_pose_ray(pose, (struct pf_vector3){point.x, point.y, 0});
}

static bool is_pose(const struct pf_pose *pose) {
    for (size_t row = 0; row < 3; row++) {
        for (size_t other = 0; other <= row; other++) {
            const double *a = pose->rows[row];
            const double *b = pose->rows[other];
            if (fabs(a[0] * b[0] + a[1] * b[1] + a[2] * b[2] - (row == other)) > 0.03) {
                return false;
            }
        }
    }
    return pose->rows[2][3] > nominal_width_mm;
}

struct square square_from_marker(const struct pf_marker *marker, const struct pf_lens *lens) {
    struct square square = {0};
    for (size_t index = 0; index < 12; index++) {
        square.pose.rows[index / 4][index % 4] = marker->pose[index];
    }
    if (!is_pose(&square.pose)) {
        return square;
    }
    const struct pf_pose to_marker = pf_pose_invert(&square.pose);
    for (size_t corner = 0; corner < CORNERS && lens->width > 0; corner++) {
        const float *pixel = &marker->corners[2 * corner];
        square.rays[corner] = pf_lens_ray(lens, pf_xy(pixel[0], pixel[1]));
    }
    struct print print;
    if (cast(&to_marker, square.rays, &print)) {
        square.width = pf_length(print.across);
        return square;
    }
    square.width = nominal_width_mm;
    for (size_t corner = 0; corner < CORNERS; corner++) {
        const struct print own = {.across = {nominal_width_mm, 0}};
        square.rays[corner] = corner_ray(&square.pose, own, corner);
    }
    return square;
}

/* ---- The plane ---- */

struct fit {
    const struct square *squares;
    double focal;
    uint32_t members; /* a bit for each role */
    struct pf_pose plane;
    double miss; /* the mean square, in pixels */
};

static bool has(uint32_t roles, uint32_t role) {
    return roles >> role & 1;
}

static uint32_t count_of(uint32_t roles) {
    return (uint32_t)__builtin_popcount(roles);
}

/* The parameters are two tilts and a lift. */
static struct pf_pose adjusted(const struct pf_pose *plane, const double *parameters) {
    struct pf_pose change = pf_pose_turn((struct pf_vector3){parameters[0], parameters[1], 0});
    change.rows[2][3] = parameters[2];
    return pf_pose_chain(&change, plane);
}

/* Each marker is laid on the plane at its true width, and its corners are compared. */
static void measure(const void *context, const double *parameters, double *misses) {
    const struct fit *fit = context;
    const struct pf_pose plane = adjusted(&fit->plane, parameters);
    const struct pf_pose to_plane = pf_pose_invert(&plane);
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        if (!has(fit->members, role)) {
            continue;
        }
        const struct square *square = &fit->squares[role];
        struct print print;
        const bool seen = cast(&to_plane, square->rays, &print);
        print.across = pf_scale(pf_direction(print.across), square->width);
        for (size_t corner = 0; corner < CORNERS; corner++) {
            const struct pf_vector miss =
                pf_subtract(corner_ray(&plane, print, corner), square->rays[corner]);
            *misses++ = seen ? miss.x * fit->focal : hopeless_pixels;
            *misses++ = seen ? miss.y * fit->focal : hopeless_pixels;
        }
    }
}

static double squared_misses(const struct fit *fit) {
    static const double as_it_is[3] = {0};
    double misses[ROLE_REAL * MISSES] = {0};
    measure(fit, as_it_is, misses);
    double sum = 0;
    for (size_t index = 0; index < sizeof misses / sizeof *misses; index++) {
        sum += misses[index] * misses[index];
    }
    return sum;
}

/* It starts from the best of the members' own planes, since any one of them may be flipped. */
static struct fit fit_members(const struct square *squares, double focal, uint32_t members) {
    struct fit best = {squares, focal, members, .miss = INFINITY};
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        struct fit trial = {squares, focal, members, squares[role].pose};
        trial.miss = has(members, role) ? squared_misses(&trial) : INFINITY;
        best = trial.miss < best.miss ? trial : best;
    }
    const size_t count = (size_t)count_of(members) * MISSES;
    double parameters[3] = {0};
    const double sum = pf_least_squares(&(struct pf_problem){3, count, measure, &best}, parameters);
    best.plane = adjusted(&best.plane, parameters);
    best.miss = sum / (double)count;
    return best;
}

/* Leaves out, one by one, markers that are tilted or in somebody's hand. */
static struct fit fit_plane(const struct square *squares, double focal, uint32_t seen) {
    struct fit fit = fit_members(squares, focal, seen);
    struct fit fewer = fit;
    const double good_enough = tuning.least_miss_pixels * tuning.least_miss_pixels;
    while (count_of(fewer.members) > 2 && fit.miss > good_enough) {
        const uint32_t members = fewer.members;
        fewer.miss = INFINITY;
        for (uint32_t role = 0; role < ROLE_REAL; role++) {
            if (has(members, role)) {
                const struct fit trial = fit_members(squares, focal, members & ~(1U << role));
                fewer = trial.miss < fewer.miss ? trial : fewer;
            }
        }
        if (fewer.members == members) {
            break;
        }
        fit = fewer.miss * tuning.outlier_gain < fit.miss ? fewer : fit;
    }
    return fit;
}

/* ---- The origin ---- */

static bool lay_on(const struct pf_pose *plane, const struct square *square, struct spot *spot) {
    const struct pf_pose to_plane = pf_pose_invert(plane);
    struct print print;
    if (square->width == 0 || !cast(&to_plane, square->rays, &print)) {
        return false;
    }
    *spot = (struct spot){print.position, pf_angle(print.across)};
    return true;
}

static bool origin_from_center(const struct fit *fit, struct spot *origin) {
    const struct square *center = &fit->squares[ROLE_CENTER];
    if (has(fit->members, ROLE_CENTER)) {
        return lay_on(&fit->plane, center, origin);
    }
    /* It is off the plane, so the origin is straight under it. */
    const struct pf_pose to_plane = pf_pose_invert(&fit->plane);
    const struct pf_pose own = pf_pose_chain(&center->pose, &to_plane);
    origin->position = pf_xy(own.rows[0][3], own.rows[1][3]);
    origin->angle = pf_atan2(own.rows[1][0] - own.rows[0][1], own.rows[0][0] + own.rows[1][1]);
    return true;
}

double spot_drift(struct spot from, struct spot to, double width) {
    return pf_distance(from.position, to.position) +
           fabs(pf_wrap_angle(to.angle - from.angle)) * width;
}

/* The markers that have anchors, as they lie on a newly fitted plane. */
struct witnesses {
    const struct spot *anchors;
    const struct square *squares;
    struct spot laid[ROLE_REAL];
    uint32_t roles;
};

/* Above 0 only if two or more have kept their places, given this origin. */
static double agreement(const struct witnesses *witnesses, struct spot origin) {
    double sum = -1;
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        if (has(witnesses->roles, role)) {
            const struct spot *anchor = &witnesses->anchors[role];
            const struct spot expected = {
                pf_add(origin.position, pf_rotate(anchor->position, origin.angle)),
                origin.angle + anchor->angle};
            const double off =
                spot_drift(expected, witnesses->laid[role], witnesses->squares[role].width);
            sum += pf_max(1 - off / tuning.agree_mm, 0);
        }
    }
    return sum;
}

static struct spot origin_from_pair(const struct witnesses *witnesses, uint32_t a, uint32_t b) {
    const struct pf_vector anchor = witnesses->anchors[a].position;
    const struct pf_vector laid = witnesses->laid[a].position;
    const double angle = pf_angle(pf_subtract(witnesses->laid[b].position, laid)) -
                         pf_angle(pf_subtract(witnesses->anchors[b].position, anchor));
    return (struct spot){pf_subtract(laid, pf_rotate(anchor, angle)), angle};
}

/* Each pair proposes an origin, and the one that all agree with best wins: any may have moved. */
static bool origin_from_anchors(const struct ground *ground, const struct fit *fit,
                                struct spot *origin) {
    struct witnesses witnesses = {ground->anchors, fit->squares};
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        if (has(fit->members & ground->anchored, role) &&
            lay_on(&fit->plane, &fit->squares[role], &witnesses.laid[role])) {
            witnesses.roles |= 1U << role;
        }
    }
    double best = 0;
    for (uint32_t a = 0; a < ROLE_REAL; a++) {
        for (uint32_t b = 0; b < a && has(witnesses.roles, a); b++) {
            if (!has(witnesses.roles, b)) {
                continue;
            }
            const struct spot proposal = origin_from_pair(&witnesses, a, b);
            const double score = agreement(&witnesses, proposal);
            if (score > best) {
                best = score;
                *origin = proposal;
            }
        }
    }
    return best > 0;
}

/* The roles whose markers are within `reach` of their anchors. */
static uint32_t unmoved(const struct ground *ground, const struct square *squares, double reach) {
    uint32_t roles = 0;
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        const struct spot *anchor = &ground->anchors[role];
        struct spot spot;
        if (has(ground->anchored, role) && ground_lay(ground, &squares[role], &spot)) {
            roles |= (uint32_t)(spot_drift(*anchor, spot, squares[role].width) < reach) << role;
        }
    }
    return roles;
}

static void drop_anchors(struct ground *ground, const struct square *squares, uint32_t roles) {
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        if (has(roles, role) && ground_lay(ground, &squares[role], &ground->anchors[role])) {
            ground->anchored |= 1U << role;
        }
    }
}

static bool refit(struct ground *ground, const struct square *squares, double focal,
                  uint32_t seen) {
    const struct fit fit = fit_plane(squares, focal, seen);
    struct spot origin;
    const bool found = has(seen, ROLE_CENTER) ? origin_from_center(&fit, &origin)
                                              : origin_from_anchors(ground, &fit, &origin);
    if (!found || !(fit.miss < hopeless_pixels)) {
        return false;
    }
    struct pf_pose shift = pf_pose_turn((struct pf_vector3){0, 0, origin.angle});
    shift.rows[0][3] = origin.position.x;
    shift.rows[1][3] = origin.position.y;
    ground->pose = pf_pose_chain(&shift, &fit.plane);
    ground->support = count_of(fit.members);
    return true;
}

void ground_update(struct ground *ground, const struct square squares[ROLES], double focal) {
    uint32_t seen = 0;
    for (uint32_t role = 0; role < ROLE_REAL; role++) {
        seen |= (uint32_t)(squares[role].width > 0) << role;
    }
    const bool centered = has(seen, ROLE_CENTER);
    /* Markers that are where they were show that the camera is too, and the better fit is kept. */
    const uint32_t still = unmoved(ground, squares, tuning.still_mm);
    const bool keep = centered ? has(still, ROLE_CENTER) && count_of(seen) < ground->support
                               : 2 * count_of(still) > count_of(seen);
    const bool fitted = seen && !keep && refit(ground, squares, focal, seen);
    /* Without the centre, anchors that held stay as they are, so that errors do not add up. */
    const uint32_t held = fitted && centered ? 0 : unmoved(ground, squares, tuning.agree_mm);
    if (still || fitted) {
        drop_anchors(ground, squares, seen & ~held);
    }
}

bool ground_lay(const struct ground *ground, const struct square *square, struct spot *spot) {
    return ground->support > 0 && lay_on(&ground->pose, square, spot);
}

/* Its shadow from the camera is larger by as much as it is nearer. Its own tilt plays no part. */
bool ground_raise(const struct ground *ground, const struct square *square, struct spot *spot,
                  double *height) {
    const struct pf_pose to_plane = pf_pose_invert(&ground->pose);
    struct print print;
    if (ground->support == 0 || square->width == 0 || !cast(&to_plane, square->rays, &print)) {
        return false;
    }
    const struct pf_vector3 eye = pf_pose_apply(&to_plane, (struct pf_vector3){0, 0, 0});
    const double share = square->width / pf_length(print.across);
    spot->position = pf_between(pf_xy(eye.x, eye.y), print.position, share);
    spot->angle = pf_angle(print.across);
    *height = eye.z * (1 - share);
    return pf_length(spot->position) < tuning.farthest_mm && fabs(*height) < tuning.farthest_mm;
}
