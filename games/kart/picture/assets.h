/* The ids of the picture's meshes and materials, and what else is made once for a track. */
#ifndef KART_PICTURE_ASSETS_H
#define KART_PICTURE_ASSETS_H

#include "../picture.h"

/* Each level of detail of a mesh has the id after the last. */
enum detail { DETAIL_FINE, DETAIL_COARSE, DETAILS };

enum {
    ROCK_SHAPES = 3,
    MOST_ROAD_PIECES = 120,
    MOST_TILES = 300,
    DISTRICT_ROWS = 8,
    MOST_ORNAMENTS = 1200
};

/* The renderer draws solid meshes by rising id. So what hides much comes first, and the sky last.
 */
enum asset {
    MATERIAL_LAND = 1,
    MATERIAL_SHORE,
    MATERIAL_ROAD,
    MATERIAL_FORD,
    MATERIAL_SEA,
    MATERIAL_MATTE,
    MATERIAL_GLOSS,
    MATERIAL_TANK,
    MATERIAL_CHEQUER,
    MATERIAL_GLASS, /* this and the next two are blended */
    MATERIAL_CLOUD,
    MATERIAL_SUN,
    MATERIAL_PAD, /* this and the following are decals */
    MATERIAL_PUDDLE,
    MATERIAL_MARK,
    MATERIAL_SHADE,
    MATERIAL_KART_SHADE,
    MATERIAL_END,

    MESH_CHASSIS = MATERIAL_END,
    MESH_WHEEL = MESH_CHASSIS + DETAILS,
    MESH_TORSO = MESH_WHEEL + DETAILS,
    MESH_HEAD = MESH_TORSO + DETAILS, /* for each kart */
    MESH_TANK = MESH_HEAD + KARTS * DETAILS,
    MESH_WHOLE_KART = MESH_TANK + DETAILS, /* the fine one is the ghost */
    MESH_BALL = MESH_WHOLE_KART + DETAILS,
    MESH_ROD = MESH_BALL + DETAILS, /* of radius 1, from z = 0 to 1 */
    MESH_CUBE,
    MESH_CARD, /* from -1 to 1 in x and y, as is its place */
    MESH_DROP, /* the same, out to PUDDLE_REACH */
    MESH_JET,
    MESH_STAR,
    MESH_LAMP,
    MESH_BALLOON,
    MESH_CRATE,
    MESH_PALM = MESH_CRATE + DETAILS,
    MESH_FAR_PALM = MESH_PALM + DETAILS,
    MESH_ROCK,
    MESH_BUSH = MESH_ROCK + ROCK_SHAPES * DETAILS,
    MESH_FLOWERS = MESH_BUSH + DETAILS,
    MESH_TUFT,
    MESH_PARASOL,
    MESH_BOAT,
    MESH_LIGHTHOUSE,
    MESH_AIRSHIP,
    MESH_ARCH, /* of the start, and of the finish */
    MESH_BANNER = MESH_ARCH + 2,
    MESH_JUMP = MESH_BANNER + 2,
    MESH_LINES = MESH_JUMP + MOST_JUMPS,
    MESH_GRID,
    MESH_PADS,
    MESH_PUDDLES,
    MESH_FIRST_PIECE,
    MESH_FAR_ISLES =
        MESH_FIRST_PIECE + MOST_ROAD_PIECES + 2 * MOST_TILES + DISTRICT_ROWS * DISTRICT_ROWS,
    MESH_SEA,
    MESH_SKY,
    ASSET_END,
};

_Static_assert(ASSET_END <= 900, "the ids from 900 are the HUD's");

#define PALM_HEIGHT 8.0 /* of its mesh */
#define PALM_LEAN 1.3   /* of its crown, along x */
#define TANK_RADIUS 0.27
#define HUB_RGB 0xfff0c2U
#define ARCH_HEIGHT 7.0
#define LIGHTS_HEIGHT 6.1 /* of the starting lights on it */
#define PUDDLE_REACH 1.2  /* of the damp round a puddle, in its radii */

static const struct pf_vector3 toward_sun = {0.37, -0.44, 0.818};
static const uint32_t haze_rgb = 0xd2efff;

/* In the kart's frame. The torso leans about the seat, and the head turns about the neck. */
static const struct pf_vector3 tank_center = {-0.8, 0, 0.27};
static const struct pf_vector3 seat_place = {-0.2, 0, 0};
static const struct pf_vector3 neck_place = {-0.18, 0, 0.52};
static const struct pf_vector3 left_nozzle = {-1.2, 0.24, -0.06};

/* Scenery that karts do not hit. */
struct ornament {
    struct pf_vector3 position;
    double heading;
    double size;
    uint32_t mesh;
    uint32_t rgb; /* of its paint */
};

struct scenery {
    const struct track *track;
    uint32_t piece_count; /* of the road, the land and its shadows, from MESH_FIRST_PIECE */
    uint32_t piece_materials[MESH_FAR_ISLES - MESH_FIRST_PIECE];
    uint32_t ornament_count;
    struct ornament ornaments[MOST_ORNAMENTS];
};

/* How far a shadow falls from what is a metre high. */
static inline struct pf_vector shadow_fall(void) {
    return pf_scale(flat(toward_sun), -1 / toward_sun.z);
}

static inline double prop_heading(const struct prop *prop) {
    return PF_TURN * prop->look / UINT32_MAX;
}

/* x runs along the road and y to its left, from the middle of the road under an arch. */
static inline struct pf_pose arch_pose(const struct station *station) {
    return pf_pose_place(station->position, pf_angle(station->forward), 1);
}

#endif
