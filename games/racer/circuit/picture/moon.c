/* Paints a cratered moon into the sky. Places are in its radii, from its middle. */
#include "../../picture/art.h"

#include <playfield/kit/space.h>

enum { CRATERS = 90, MOON_SEED = 5 };

static const struct pf_vector moon_place = {0.66, 0.4}; /* in 0..1 of the table */
static const double moon_share = 0.34;                  /* its radius, of the shorter side */
static const double halo_radii = 0.3;
static const struct pf_vector3 toward_sun = {-0.66, -0.5, 0.56};

struct crater {
    struct pf_vector3 middle;
    double radius;
};

struct craters {
    struct crater items[CRATERS];
    size_t count;
};

static struct craters reaching_row(const struct craters *all, double y) {
    struct craters near = {.count = 0};
    for (const struct crater *crater = all->items; crater < all->items + all->count; crater++) {
        if (fabs(crater->middle.y - y) < 1.5 * crater->radius) {
            near.items[near.count++] = *crater;
        }
    }
    return near;
}

static struct pf_vector3 on_globe(struct pf_vector at) {
    return pf_xyz(at.x, at.y, sqrt(pf_max(1 - pf_dot(at, at), 0)));
}

/* Each is a bowl with a raised rim, which tilts the surface. */
static struct pf_vector3 cratered(const struct craters *craters, struct pf_vector3 point) {
    struct pf_vector3 normal = point;
    for (const struct crater *crater = craters->items; crater < craters->items + craters->count;
         crater++) {
        const struct pf_vector3 out = pf_subtract3(point, crater->middle);
        if (pf_dot3(out, out) < 2 * crater->radius * crater->radius) {
            const double along = pf_length3(out) / crater->radius;
            const double rim = pf_ease(0.9, 1.05, along);
            const double slope =
                (1 - rim) * -0.55 * along * along + rim * 0.25 * pf_ease(1.4, 1, along);
            normal = pf_advance3(normal, pf_direction3(out), slope);
        }
    }
    return pf_direction3(normal);
}

static struct pf_color ground_at(const struct craters *craters, struct pf_vector at) {
    const struct pf_vector3 point = on_globe(at);
    const struct pf_vector flat = pf_scale(at, 2 / (1 + point.z));
    const double sea =
        pf_ease(0.42, 0.6, pf_clouds((float)(1.3 * flat.x + 9), (float)(1.3 * flat.y + 4), 4));
    const double grain = pf_clouds((float)(14 * flat.x + 40), (float)(14 * flat.y + 40), 3);
    const double day = pf_max(pf_dot3(cratered(craters, point), toward_sun), 0) *
                       pf_ease(-0.1, 0.2, pf_dot3(point, toward_sun));
    const struct pf_color rock =
        pf_color_mix(pf_tint(0x7c84a8, 1), pf_tint(0x444a74, 1), (float)sea);
    return pf_color_mix(pf_tint(0x0a0a22, 1), rock, (float)((0.08 + day) * (0.65 + 0.45 * grain)));
}

static void cover(uint8_t *pixel, struct pf_color color, double amount) {
    const float channels[] = {color.red, color.green, color.blue};
    for (size_t channel = 0; channel < 3; channel++) {
        pixel[channel] =
            (uint8_t)pf_clamp(pf_mix(pixel[channel], 255 * channels[channel], amount), 0, 255);
    }
}

void moon_paint(const struct sky_picture *sky) {
    struct craters craters = {.count = CRATERS};
    struct pf_random random = {MOON_SEED};
    for (struct crater *crater = craters.items; crater < craters.items + CRATERS; crater++) {
        const double angle = pf_random_between(&random, 0, (float)PF_TURN);
        crater->middle = on_globe(pf_polar(angle, sqrtf(pf_random_between(&random, 0, 1))));
        crater->radius = 0.025 + 0.16 * pf_exp(-pf_random_between(&random, 0, 6));
    }
    const struct pf_vector middle = {moon_place.x * sky->width, moon_place.y * sky->height};
    const double radius = moon_share * pf_min(sky->width, sky->height);
    for (uint32_t y = 0; y < sky->height; y++) {
        const struct craters near = reaching_row(&craters, (y - middle.y) / radius);
        for (uint32_t x = 0; x < sky->width; x++) {
            const struct pf_vector at = pf_scale(pf_subtract(pf_xy(x, y), middle), 1 / radius);
            const double halo = 1 - (pf_length(at) - 1) / halo_radii;
            uint8_t *pixel = &sky->rgba[4 * ((size_t)y * sky->width + x)];
            if (halo > 0 && halo < 1.05) {
                const double dawn = pf_ease(-1, 0.8, pf_dot(at, pf_xy(toward_sun.x, toward_sun.y)));
                cover(pixel, pf_tint(0x6c88e0, 1), 0.25 * dawn * halo * halo * halo);
            }
            if (halo > 1) {
                cover(pixel, ground_at(&near, at), pf_min((1 - pf_length(at)) * radius, 1));
            }
        }
    }
}
