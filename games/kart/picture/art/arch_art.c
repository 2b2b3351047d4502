/* The arches over the start and the finish, in the frame of `arch_pose`. */
#include "workshop.h"

enum { POST_BANDS = 8, BANNER_COLUMNS = 13 };

static const uint32_t coral = 0xf2543f;
static const uint32_t cream = 0xfffaf0;
static const uint32_t navy = 0x23305a;
static const double post_radius = 0.45;
static const double banner_height = 1.5;
static const double bow = 0.9; /* by which the banner's middle is higher than its ends */

static void add_post(struct workshop *shop, double y) {
    const double band = ARCH_HEIGHT / POST_BANDS;
    add_cone(shop, navy, pf_xyz(0, y, -2), pf_xyz(0, y, 0.6), 0.75, 0.55);
    for (uint32_t index = 0; index < POST_BANDS; index++) {
        add_rod(shop, index % 2 ? coral : cream, pf_xyz(0, y, band * index),
                pf_xyz(0, y, band * (index + 1)), post_radius);
    }
    add_ball(shop, 0xffcf33, pf_xyz(0, y, ARCH_HEIGHT + 0.4), pf_xyz(0.7, 0.7, 0.7));
    add_rod(shop, cream, pf_xyz(0, y, ARCH_HEIGHT), pf_xyz(0, y, ARCH_HEIGHT + 3), 0.05);
    add_triangle(shop, 0x19a7f0, pf_xyz(0, y, ARCH_HEIGHT + 3), pf_xyz(0, y, ARCH_HEIGHT + 2),
                 pf_xyz(0.4, y + 1.8, ARCH_HEIGHT + 2.4));
}

/* `across` runs from -1 at the right post to 1 at the left one. */
static struct pf_vector3 banner_point(double reach, double across, double below) {
    return pf_xyz(0, reach * across, ARCH_HEIGHT - 0.3 + bow * (1 - across * across) - below);
}

static void add_frame(struct workshop *shop, double reach) {
    for (uint32_t edge = 0; edge < 2; edge++) {
        struct pf_vector3 points[BANNER_COLUMNS];
        for (uint32_t index = 0; index < BANNER_COLUMNS; index++) {
            points[index] =
                banner_point(reach, 2.0 * index / (BANNER_COLUMNS - 1) - 1, edge * banner_height);
        }
        struct pf_part part = workshop_part(shop, coral, pf_pose_identity());
        part.sides = 6;
        pf_builder_tube(&shop->mesh, &part, &(struct pf_tube){points, BANNER_COLUMNS, 0.16});
    }
}

static void add_bunting(struct workshop *shop, double reach) {
    static const uint32_t colors[] = {0xffcf33, 0x19a7f0, 0xfffaf0, 0xf58fd0, 0x35c46a};
    const uint32_t count = (uint32_t)(2.2 * reach);
    const double step = 2.0 / count;
    for (uint32_t index = 0; index < count; index++) {
        const double start = index * step - 1;
        add_triangle(shop, colors[index % PF_COUNT(colors)],
                     banner_point(reach, start, banner_height),
                     banner_point(reach, start + step, banner_height),
                     banner_point(reach, start + step / 2, banner_height + 0.85));
    }
}

/* A drop of water on a round shield, and under it the box of the starting lights. */
static void add_crest(struct workshop *shop, double reach) {
    const double z = banner_point(reach, 0, 0).z + 0.45;
    shop->sides = 20;
    add_cone(shop, coral, pf_xyz(-0.2, 0, z), pf_xyz(0.2, 0, z), 1.45, 1.45);
    add_cone(shop, cream, pf_xyz(-0.24, 0, z), pf_xyz(0.24, 0, z), 1.2, 1.2);
    shop->sides = 12;
    add_ball(shop, 0x19a7f0, pf_xyz(0, 0, z - 0.25), pf_xyz(0.64, 0.64, 0.64));
    add_cone(shop, 0x19a7f0, pf_xyz(0, 0, z + 0.05), pf_xyz(0, 0, z + 1.05), 0.56, 0.2);
    add_block(shop, navy, pf_xyz(0, 0, LIGHTS_HEIGHT), pf_xyz(0.5, 3.3, 1.1), 0.15);
}

static void add_banner(struct workshop *shop, double reach) {
    const double pairs = round(2 * reach / banner_height * 1.5);
    for (int32_t side = -1; side <= 1; side += 2) {
        struct pf_vertex vertices[2 * BANNER_COLUMNS];
        for (uint32_t index = 0; index < 2 * BANNER_COLUMNS; index++) {
            const double share = index % BANNER_COLUMNS / (BANNER_COLUMNS - 1.0);
            const double below = index < BANNER_COLUMNS;
            vertices[index] =
                vertex_at(banner_point(reach, side * (2 * share - 1), below * banner_height),
                          pf_xy(share * pairs, 1.5 * below), (struct pf_color){1, 1, 1, 0.85F});
        }
        add_sheet(shop, vertices, BANNER_COLUMNS, 2);
    }
}

void send_arches(struct workshop *shop) {
    const struct track *track = shop->track;
    const uint32_t stations[] = {track->start_station, track->finish_station};
    for (uint32_t index = 0; index <= track->plan.is_open; index++) {
        const double reach = track->stations[stations[index]].half_width + 2;
        shop->sides = 10;
        add_post(shop, reach);
        add_post(shop, -reach);
        add_frame(shop, reach);
        add_bunting(shop, reach);
        add_crest(shop, reach);
        workshop_send(shop, MESH_ARCH + index);
        add_banner(shop, reach);
        workshop_send(shop, MESH_BANNER + index);
    }
}
