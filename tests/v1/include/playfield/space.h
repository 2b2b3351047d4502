/*
 * The 3D part of a scene: models in one space, seen by any number of cameras.
 *
 * The space is right-handed, in any unit. A camera's own frame has x to the right, y down and z
 * forward, as in the stream `markers`, so a marker's pose serves as a camera's. Cameras are drawn
 * in their order, over PF_LAYER_FLOOR and under PF_LAYER_WORLD. Where there is no model, what lies
 * under them shows: a sky, or PF_SHAPE_VIDEO.
 */
#ifndef PLAYFIELD_SPACE_H
#define PLAYFIELD_SPACE_H

#include <playfield/scene.h>
#include <playfield/streams.h>

/* As the `view` of an emitter or a burst: its particles are in the space, and models hide them. */
#define PF_IN_SPACE UINT32_C(0xffff)

struct pf_camera {
    struct pf_rect viewport; /* where on the table, in 0..1; all zero: the whole */
    float pose[12];          /* [R|t] by rows, from the space to the camera */
    float fov;               /* radians from top to bottom */
    float nearest;           /* nothing nearer is drawn; 0 for 0.1 */
    float farthest;          /* a model that is wholly farther is left out; 0: none is */
    float shadow_center[3];  /* models within this ball cast shadows and receive them... */
    float shadow_radius;     /* ...the sharper, the smaller it is; 0: there are no shadows */
    /*
     * If it has a width, it takes the place of `fov`, and its frame fills the viewport. Distortion
     * moves vertices, so a long edge needs some along it.
     */
    struct pf_lens lens;
};

/* A surface gets its colour times the sum of these lights. With none, there is plain daylight. */
struct pf_light {
    float toward_sun[3];
    float up[3]; /* all zero: toward the sun */
    /* On what faces it, and it may pass 1. Alpha: how dark shadows on real things are. */
    struct pf_color sun;
    struct pf_color sky;    /* on what faces up */
    struct pf_color ground; /* on what faces down */
    struct pf_color fog;    /* alpha: the most that it hides */
    float fog_distances[2]; /* where it starts, and where it is thickest */
};

enum pf_model_flag {
    PF_MODEL_UNLIT = 1 << 0,     /* its colour as it is, with no light, shadow or fog */
    PF_MODEL_BLENDED = 1 << 1,   /* for alpha in its mesh, texture or material; see `color` */
    PF_MODEL_ADDITIVE = 1 << 2,  /* adds light, and hides nothing */
    PF_MODEL_TWO_SIDED = 1 << 3, /* or else only where a triangle's corners run anticlockwise */
    PF_MODEL_NO_SHADOW = 1 << 4, /* it casts none; nor does one that is unlit or transparent */
    /* It stands for a real thing: it is not drawn, but hides models and catches their shadows. */
    PF_MODEL_REAL = 1 << 5,
    /* Its edges fade in its texture, or meet others as tiles do, so they need no smoothing. */
    PF_MODEL_SOFT_EDGED = 1 << 6,
    /* It is blended, and lies on a solid. Decals come before other transparent models, in order. */
    PF_MODEL_DECAL = 1 << 7,
};

/*
 * Models with one mesh, texture, material and flags are drawn together, so many cost little.
 * Transparent ones are drawn last, the farthest first.
 */
struct pf_model {
    uint32_t mesh;         /* an asset's id */
    uint32_t texture;      /* an asset's id, or 0; it repeats */
    uint32_t material;     /* a shader's id, or 0 */
    uint32_t flags;        /* enum pf_model_flag */
    uint32_t hidden_from;  /* bit n hides it from camera n, but not its shadow */
    float transform[12];   /* [A|t] by rows, from the mesh to the space; A may scale and shear */
    struct pf_color color; /* times the mesh's and the texture's; an alpha under 1 blends it */
    float glow;            /* 0..1: the share of its colour that needs no light */
    float shine;           /* 0..1: how bright its highlight is */
    float parameters[4];   /* for its material */
};

/* A shader over the whole picture, after the bloom and under the overlay. They apply in order. */
struct pf_effect {
    uint32_t shader; /* an asset's id */
    float parameters[8];
};

struct pf_vertex {
    float position[3];
    float normal[3];
    float place[2];   /* in the texture, 0..1 from its top left */
    uint8_t color[4]; /* red, green, blue, alpha */
};

struct pf_mesh {
    uint32_t size;
    uint32_t kind;           /* PF_ASSET_MESH */
    uint32_t version;        /* differs whenever the rest does */
    struct pf_span vertices; /* struct pf_vertex */
    struct pf_span indices;  /* uint32_t, three for each triangle */
};

/* Of the declarations in <playfield/material.glsl> and <playfield/effect.glsl>. */
#define PF_SHADER_INTERFACE 1

enum pf_shader_role {
    PF_SHADER_MATERIAL = 1,
    PF_SHADER_EFFECT = 2,
};

/* A fragment shader for Vulkan 1.0. One that does not fit is named in the log, and is not used. */
struct pf_shader {
    uint32_t size;
    uint32_t kind; /* PF_ASSET_SHADER */
    uint32_t version;
    uint32_t role;              /* enum pf_shader_role */
    uint32_t interface_version; /* PF_SHADER_INTERFACE */
    char name[64];              /* for the log */
    struct pf_span words;       /* uint32_t of SPIR-V */
};

#endif
