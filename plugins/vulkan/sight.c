#include "sight.h"

#include <playfield/kit/lens.h>

#include <string.h>

enum { RIM_POINTS = 8 };

/* Shadows fade out over the last twentieth of the map. */
static const float shadow_margin = 1.11F;
/* In radii: things this far toward the sun still have their own depth in the map. */
static const float shadow_depth = 8;
/* Past the frame's rim, the distortion stays as it is this far out, where it cannot yet fold over.
 */
static const double distorted_margin = 1.05;
static const float least_sun_rise = 0.05F;
static const float shadow_rim_texels = 4;
static const float rim_pixels = 2;
/* Of a box's size, for the terms of a distortion that peak between the points that are tried. */
static const float distorted_rim_share = 0.02F;

static const struct pf_box no_box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static void widen(struct pf_box *box, struct pf_vector point) {
    box->low = pf_xy(pf_min(box->low.x, point.x), pf_min(box->low.y, point.y));
    box->high = pf_xy(pf_max(box->high.x, point.x), pf_max(box->high.y, point.y));
}

static float dot(const float a[3], const float b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void cross(const float a[3], const float b[3], float result[3]) {
    for (size_t axis = 0; axis < 3; axis++) {
        result[axis] =
            a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3];
    }
}

static float along(const float row[4], const float point[3]) {
    return dot(row, point) + row[3];
}

bool transform_mirrors(const float transform[12]) {
    float across[3];
    cross(transform, transform + 4, across);
    return dot(across, transform + 8) < 0;
}

/* The largest row sum of the transpose times the matrix bounds the square of its stretch. */
static struct ball ball_moved(struct ball ball, const float transform[12]) {
    struct ball moved;
    float most = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        moved.center[axis] = along(transform + 4 * axis, ball.center);
        float sum = 0;
        for (size_t other = 0; other < 3; other++) {
            sum += fabsf(transform[axis] * transform[other] +
                         transform[4 + axis] * transform[4 + other] +
                         transform[8 + axis] * transform[8 + other]);
        }
        most = fmaxf(most, sum);
    }
    moved.radius = ball.radius * sqrtf(most);
    return moved;
}

struct ball crate_ball(const struct crate *crate, const float transform[12]) {
    struct ball ball;
    float half[3];
    for (size_t axis = 0; axis < 3; axis++) {
        ball.center[axis] = (crate->low[axis] + crate->high[axis]) / 2;
        half[axis] = crate->high[axis] - ball.center[axis];
    }
    ball.radius = sqrtf(dot(half, half));
    return ball_moved(ball, transform);
}

struct corners crate_corners(const struct crate *crate, const float transform[12]) {
    struct corners corners;
    for (size_t corner = 0; corner < CRATE_CORNERS; corner++) {
        const float own[3] = {(corner & 1 ? crate->high : crate->low)[0],
                              (corner & 2 ? crate->high : crate->low)[1],
                              (corner & 4 ? crate->high : crate->low)[2]};
        for (size_t axis = 0; axis < 3; axis++) {
            corners.at[corner][axis] = along(transform + 4 * axis, own);
        }
    }
    return corners;
}

static struct pf_lens lens_of(const struct pf_camera *camera, const struct pf_rect *port) {
    if (camera->lens.width > 0) {
        return camera->lens;
    }
    const double focal = 0.5 / tan(camera->fov / 2.0);
    return (struct pf_lens){1, 1, {focal * port->height / port->width, focal}};
}

/* The steps before the distortion are linear, so they join the pose. */
static void set_pose(struct sight *sight, const float pose[12], const struct pf_lens *lens) {
    for (size_t column = 0; column < 4; column++) {
        const double z = pose[8 + column];
        const double y = pose[4 + column] - lens->axis[1] * z;
        const double x = (lens->mirrored ? -pose[column] : pose[column]) - lens->axis[0] * z;
        sight->optics.to_camera[0][column] = (float)(x + lens->skew * y);
        sight->optics.to_camera[1][column] = (float)(y * (1 + lens->stretch));
        sight->optics.to_camera[2][column] = (float)z;
    }
    for (size_t axis = 0; axis < 3; axis++) {
        sight->lighting.eye[axis] =
            -(pose[axis] * pose[3] + pose[4 + axis] * pose[7] + pose[8 + axis] * pose[11]);
    }
    sight->mirrors = transform_mirrors(pose) != (lens->mirrored != 0);
}

static void set_rays(struct sight *sight, struct pf_lens lens) {
    static const struct pf_vector rim[RIM_POINTS] = {{0, 0}, {0.5, 0}, {1, 0}, {1, 0.5},
                                                     {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}};
    lens.axis[0] = lens.axis[1] = lens.skew = lens.stretch = 0;
    lens.mirrored = 0;
    double farthest = 0;
    sight->rays = no_box;
    for (size_t point = 0; point < RIM_POINTS; point++) {
        const struct pf_vector pixel = {rim[point].x * lens.width - 0.5,
                                        rim[point].y * lens.height - 0.5};
        const struct pf_vector ray = pf_scale(pf_lens_ray(&lens, pixel), distorted_margin);
        widen(&sight->rays, ray);
        farthest = pf_max(farthest, pf_length(ray));
    }
    sight->optics.limits[1] = (float)farthest;
}

static void set_shadows(struct sight *sight, const struct pf_camera *camera) {
    struct lighting *lighting = &sight->lighting;
    const float *sun = lighting->toward_sun;
    const float width = 2 * camera->shadow_radius * shadow_margin;
    if (!(width > 1e-6F)) {
        return;
    }
    float axes[3][3] = {{0}, {0}, {-sun[0], -sun[1], -sun[2]}};
    cross(sun, fabsf(sun[0]) < 0.7F ? (const float[]){1, 0, 0} : (const float[]){0, 1, 0}, axes[0]);
    cross(axes[2], axes[0], axes[1]);
    for (size_t axis = 0; axis < 3; axis++) {
        const float extent = axis < 2 ? width : shadow_depth * width;
        const float scale = 1 / (extent * sqrtf(dot(axes[axis], axes[axis])));
        float *row = lighting->to_shadow_map[axis];
        for (size_t column = 0; column < 3; column++) {
            row[column] = axes[axis][column] * scale;
        }
        /* Moving by whole texels keeps the edges of shadows from crawling. */
        row[3] = 0.5F - roundf(dot(row, camera->shadow_center) * SHADOW_MAP_SIDE) / SHADOW_MAP_SIDE;
    }
    memcpy(lighting->shadow, (const float[]){width / SHADOW_MAP_SIDE, 1.0F / SHADOW_MAP_SIDE, 1, 0},
           sizeof lighting->shadow);
    memcpy(sight->shadows.center, camera->shadow_center, sizeof sight->shadows.center);
    sight->shadows.radius = width / 2;
}

static void set_light(struct lighting *lighting, const struct pf_light *light) {
    memcpy(lighting->toward_sun, light->toward_sun, sizeof light->toward_sun);
    memcpy(lighting->up, light->up, sizeof light->up);
    lighting->sun = light->sun;
    lighting->sky = light->sky;
    lighting->ground = light->ground;
    lighting->fog = light->fog;
    lighting->fog_reach[0] = light->fog_distances[0];
    lighting->fog_reach[1] = 1 / fmaxf(light->fog_distances[1] - light->fog_distances[0], 1e-6F);
}

bool sight_init(struct sight *sight, const struct pf_camera *camera, const struct pf_light *light,
                uint32_t width, uint32_t height) {
    const struct pf_rect *share = &camera->viewport;
    const struct pf_rect port = {share->x * (float)width, share->y * (float)height,
                                 share->width * (float)width, share->height * (float)height};
    const struct pf_lens lens = lens_of(camera, &port);
    *sight = (struct sight){
        .optics.scale_and_center =
            {
                (float)(2 * share->width * lens.focal[0] / lens.width),
                (float)(2 * share->height * lens.focal[1] / lens.height),
                (float)(2 * (share->x + share->width * (lens.center[0] + 0.5) / lens.width) - 1),
                (float)(2 * (share->y + share->height * (lens.center[1] + 0.5) / lens.height) - 1),
            },
        .optics.limits = {camera->nearest, 0, (float)width / 2, (float)height / 2},
        .clip = pixels_between((struct pf_point){port.x, port.y},
                               (struct pf_point){port.x + port.width, port.y + port.height}, width,
                               height),
        .distorts = pf_lens_distorts(&lens),
        .farthest = camera->farthest > 0 ? camera->farthest : INFINITY,
    };
    const float *to_clip = sight->optics.scale_and_center;
    sight->to_target =
        (struct pf_lens){width,
                         height,
                         {to_clip[0] / 2.0 * width, to_clip[1] / 2.0 * height},
                         {(to_clip[2] + 1) / 2.0 * width, (to_clip[3] + 1) / 2.0 * height}};
    for (size_t term = 0; term < PF_LENS_TERMS; term++) {
        sight->optics.distortion[term] = (float)lens.distortion[term];
        sight->to_target.distortion[term] = lens.distortion[term];
    }
    set_pose(sight, camera->pose, &lens);
    set_rays(sight, lens);
    set_light(&sight->lighting, light);
    set_shadows(sight, camera);
    return sight->clip.width > 0 && sight->clip.height > 0;
}

static struct ball seen_ball(const struct sight *sight, struct ball ball) {
    return ball_moved(ball, (const float *)sight->optics.to_camera);
}

/* Whether a circle lies wholly past the line from the origin with this slope. */
static bool is_past(float across, float depth, float radius, double slope) {
    return across - slope * depth > radius * sqrt(1 + slope * slope);
}

bool sight_sees(const struct sight *sight, struct ball ball, float *depth) {
    const struct ball seen = seen_ball(sight, ball);
    const float *at = seen.center;
    const struct pf_box *rays = &sight->rays;
    *depth = at[2];
    return at[2] + seen.radius > sight->optics.limits[0] && at[2] - seen.radius < sight->farthest &&
           !is_past(at[0], at[2], seen.radius, rays->high.x) &&
           !is_past(-at[0], at[2], seen.radius, -rays->low.x) &&
           !is_past(at[1], at[2], seen.radius, rays->high.y) &&
           !is_past(-at[1], at[2], seen.radius, -rays->low.y);
}

bool sight_is_shaded_by(const struct sight *sight, struct ball ball) {
    const struct lighting *lighting = &sight->lighting;
    if (sight->shadows.radius == 0) {
        return false;
    }
    const float reach = 0.5F + ball.radius / (2 * sight->shadows.radius);
    return fabsf(along(lighting->to_shadow_map[0], ball.center) - 0.5F) < reach &&
           fabsf(along(lighting->to_shadow_map[1], ball.center) - 0.5F) < reach;
}

/* Widens `rays` to all that is within `reach` of the corners. False if some is not ahead. */
static bool add_rays(const struct sight *sight, const struct corners *corners, float reach,
                     struct pf_box *rays) {
    for (size_t corner = 0; corner < CRATE_CORNERS; corner++) {
        const float *at = corners->at[corner];
        const float depth = along(sight->optics.to_camera[2], at);
        if (!(depth - reach >= sight->optics.limits[0])) {
            return false;
        }
        const struct pf_vector ray = {along(sight->optics.to_camera[0], at) / depth,
                                      along(sight->optics.to_camera[1], at) / depth};
        const double spread = reach > 0 ? reach * sqrt(1 + pf_dot(ray, ray)) / (depth - reach) : 0;
        const struct pf_box around = pf_box_around(ray, ray, spread);
        widen(rays, around.low);
        widen(rays, around.high);
    }
    return true;
}

static struct pf_vector nearest_in(const struct pf_box *box, struct pf_vector point) {
    return pf_xy(pf_clamp(point.x, box->low.x, box->high.x),
                 pf_clamp(point.y, box->low.y, box->high.y));
}

/* A lens bows the sides of a box of rays, most where they pass nearest to its axis. */
static struct pixel_rect pixels_of(const struct sight *sight, struct pf_box rays) {
    rays = (struct pf_box){nearest_in(&sight->rays, rays.low), nearest_in(&sight->rays, rays.high)};
    const struct pf_vector stops[] = {rays.low, rays.high, nearest_in(&rays, pf_xy(0, 0))};
    const size_t count = sight->distorts ? 3 : 2;
    struct pf_box box = no_box;
    for (size_t across = 0; across < count; across++) {
        for (size_t down = 0; down < count; down++) {
            widen(&box, pf_lens_pixel(&sight->to_target, pf_xy(stops[across].x, stops[down].y)));
        }
    }
    const struct pf_point low = {(float)box.low.x, (float)box.low.y};
    const struct pf_point high = {(float)box.high.x, (float)box.high.y};
    const float bow =
        sight->distorts ? distorted_rim_share * fmaxf(high.x - low.x, high.y - low.y) : 0;
    const struct pf_point margin = {rim_pixels + bow, rim_pixels + bow};
    return pixels_in_both(sight->clip,
                          pixels_between(point_minus(low, margin), point_plus(high, margin),
                                         sight->to_target.width, sight->to_target.height));
}

struct pixel_rect sight_pixels(const struct sight *sight, const struct corners *corners) {
    struct pf_box rays = no_box;
    return add_rays(sight, corners, 0, &rays) ? pixels_of(sight, rays) : sight->clip;
}

float sight_lowest(const struct sight *sight, const struct corners *corners) {
    float lowest = INFINITY;
    for (size_t corner = 0; corner < CRATE_CORNERS; corner++) {
        lowest = fminf(lowest, dot(sight->lighting.up, corners->at[corner]));
    }
    return lowest;
}

/* A shadow lies between the corners and where they fall, but for the texels that soften it. */
struct pixel_rect sight_shadow_pixels(const struct sight *sight, const struct corners *corners,
                                      float floor) {
    const struct lighting *lighting = &sight->lighting;
    const float rise = dot(lighting->up, lighting->toward_sun);
    if (rise < least_sun_rise) {
        return sight->clip;
    }
    struct corners fallen = *corners;
    for (size_t corner = 0; corner < CRATE_CORNERS; corner++) {
        const float way = fmaxf(dot(lighting->up, corners->at[corner]) - floor, 0) / rise;
        for (size_t axis = 0; axis < 3; axis++) {
            fallen.at[corner][axis] -= way * lighting->toward_sun[axis];
        }
    }
    const struct ball softness = {.radius = shadow_rim_texels * lighting->shadow[0] / rise};
    const float reach = seen_ball(sight, softness).radius;
    struct pf_box rays = no_box;
    const bool is_ahead =
        add_rays(sight, corners, reach, &rays) && add_rays(sight, &fallen, reach, &rays);
    return is_ahead ? pixels_of(sight, rays) : sight->clip;
}
