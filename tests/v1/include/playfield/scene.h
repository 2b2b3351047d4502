/*
 * The bulk stream `scene`: what to draw, in no renderer's terms.
 *
 * A message with key 0 is one complete `struct pf_scene`, followed by the arrays that it names.
 * A renderer may skip any scene, so nothing in one refers to another. A kept message is an asset
 * (a texture, a mesh or a shader); its key is its id, and sending that id again replaces it.
 *
 * Everything is placed in a view. With no views there is one, which shows the table in
 * millimetres from its top left corner. In every view y points down, and angles are radians,
 * clockwise. Particles age by the time between the messages.
 *
 * The picture is built in this order, and within a layer in the order of the shapes:
 *
 *     background, PF_LAYER_FLOOR, cameras, particles, PF_LAYER_WORLD, bloom, effects,
 *     PF_LAYER_OVERLAY
 *
 * <playfield/space.h> has the cameras, what they see, and the effects.
 * A slow renderer may draw all before the overlay at a lower resolution. Text is always in the
 * overlay, so that it stays sharp.
 */
#ifndef PLAYFIELD_SCENE_H
#define PLAYFIELD_SCENE_H

#include <playfield/plugin.h>

/* sRGB values in 0..1. Alpha is not multiplied in. */
struct pf_color {
    float red;
    float green;
    float blue;
    float alpha;
};

struct pf_point {
    float x;
    float y;
};

struct pf_rect {
    float x;
    float y;
    float width;
    float height;
};

struct pf_view {
    struct pf_rect viewport; /* where on the table, in 0..1; nothing is drawn outside it */
    struct pf_rect world;    /* what it shows, in the units of the shapes */
};

enum pf_layer {
    PF_LAYER_WORLD = 0,
    PF_LAYER_FLOOR = 1,
    PF_LAYER_OVERLAY = 2,
};

enum pf_shape_kind {
    PF_SHAPE_CIRCLE = 1,  /* `width` is the diameter; `stroke` makes a ring, `sweep` a part of it */
    PF_SHAPE_BOX = 2,     /* `width`, `height` and `corner_radius` */
    PF_SHAPE_LINE = 3,    /* through its points, `stroke` wide, with round joints and ends */
    PF_SHAPE_POLYGON = 4, /* through its points and closed; it may not cross itself */
    PF_SHAPE_SPRITE = 5,  /* `width`, `height`, `texture` and `region`, tinted by `color` */
    PF_SHAPE_TEXT = 6,    /* one line, `height` to the em; it shrinks to fit a `width` over 0 */
    PF_SHAPE_MARKS = 7,   /* all marks so far, over the scene's `marks_area`, tinted by `color` */
    PF_SHAPE_VIDEO = 8,   /* a sprite of the newest frame on wire `texture` of the input `video` */
};

enum pf_shape_flag {
    PF_SHAPE_ADDITIVE = 1 << 0,    /* adds light, and hides nothing */
    PF_SHAPE_ALIGN_LEFT = 1 << 1,  /* text starts at `position` */
    PF_SHAPE_ALIGN_RIGHT = 1 << 2, /* text ends at `position` */
    PF_SHAPE_AT_TIME = 1 << 3,     /* video: the recent frame that is nearest to `video_time_ns` */
};

/* A renderer passes over a kind that it does not know. */
struct pf_shape {
    uint32_t kind;  /* enum pf_shape_kind */
    uint32_t flags; /* enum pf_shape_flag */
    uint32_t layer; /* enum pf_layer */
    uint32_t view;
    struct pf_color color;
    struct pf_point position; /* the centre (for text, of its capitals), or the points' origin */
    float angle;              /* about `position` */
    float width;
    float height;
    float stroke; /* 0 fills a circle, box or polygon; more draws its edge that wide */
    float glow;   /* how far a soft halo reaches past a circle, a box or any stroke */
    float corner_radius;
    float sweep; /* an arc runs this far, clockwise from `angle`, where 0 points right */
    uint32_t texture;
    struct pf_rect region; /* of the texture, in 0..1; all zero: the whole */
    uint32_t first;        /* the index of its first point, or of its text's first byte */
    uint32_t count;        /* of points or bytes */
};

/* How particles are born and what becomes of them. They add light, and fade out as they age. */
struct pf_particle_style {
    float velocity[3]; /* a second */
    float scatter;     /* the most speed that is added, in a random direction */
    float radius;      /* they are born within this distance */
    float drag;        /* the speed falls by a factor of e in 1 / drag seconds */
    float life_seconds;
    float birth_size; /* the diameter */
    float death_size;
    struct pf_color birth_color;
    struct pf_color death_color;
    float fall; /* in the space only: the speed gained each second, against the light's `up` */
};

/* A steady source. Births are spread along its path since the last scene, so trails are even. */
struct pf_emitter {
    uint32_t id; /* the same from scene to scene; a new one emits from its second scene on */
    uint32_t view;
    float position[3];
    float rate; /* particles a second */
    struct pf_particle_style style;
};

/*
 * Particles born all at once. Number them from 1 and repeat the recent ones in each scene: the
 * renderer applies those that it has not seen. If the highest number falls, it starts over.
 */
struct pf_burst {
    uint32_t number;
    uint32_t view;
    float position[3];
    uint32_t count;
    struct pf_particle_style style;
};

/*
 * A stroke with round ends, such as a skid mark. The renderer bakes it into a picture that
 * PF_SHAPE_MARKS shows, so that a million marks cost no more than one. Number and repeat them as
 * bursts; the last half second's are enough.
 */
struct pf_mark {
    uint32_t number;
    struct pf_point from;
    struct pf_point to;
    float width;
    struct pf_color color;
};

struct pf_scene {
    uint32_t size;
    struct pf_color background;
    float bloom;               /* how strongly bright things glow; 0 is off, 1 is usual */
    uint32_t particles;        /* how many may live at once, or 0 for 8,192; the oldest make room */
    struct pf_span views;      /* struct pf_view */
    struct pf_span shapes;     /* struct pf_shape */
    struct pf_span points;     /* struct pf_point */
    struct pf_span text;       /* bytes of UTF-8 */
    struct pf_span emitters;   /* struct pf_emitter */
    struct pf_span bursts;     /* struct pf_burst */
    struct pf_span marks;      /* struct pf_mark */
    struct pf_rect marks_area; /* where marks can lie; all zero: the table, in millimetres */
    uint32_t marks_sheet;   /* a change of it or of the area wipes the marks, as for a new round */
    struct pf_span cameras; /* struct pf_camera */
    struct pf_span models;  /* struct pf_model */
    struct pf_span lights;  /* struct pf_light; only the first counts */
    struct pf_span effects; /* struct pf_effect */
    int64_t video_time_ns;  /* of the frame that this scene's poses were measured in */
};

enum pf_asset_kind {
    PF_ASSET_TEXTURE = 1,
    PF_ASSET_MESH = 2,
    PF_ASSET_SHADER = 3,
};

/* Every asset starts with `size`, `kind` and `version`. */
struct pf_texture {
    uint32_t size;
    uint32_t kind;    /* PF_ASSET_TEXTURE */
    uint32_t version; /* differs whenever the pixels do */
    uint32_t width;   /* at most 8,192, as is the height */
    uint32_t height;
    uint32_t pixels_offset; /* to packed rows of R, G, B, A bytes, coloured as struct pf_color */
};

static const struct pf_stream_type pf_scene_stream = {
    sizeof(struct pf_stream_type), PF_STREAM_BULK | PF_STREAM_NEWEST, "scene", 0, {NULL, 0, 0},
};

#endif
