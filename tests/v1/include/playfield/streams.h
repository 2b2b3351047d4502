/*
 * The standard streams of records. A port takes one as `.type = &pf_pads_stream`.
 *
 * A position on the table or the screen runs 0..1 of its width and height from the top left
 * corner, y down. host->table_width_mm and host->table_height_mm give its true shape.
 */
#ifndef PLAYFIELD_STREAMS_H
#define PLAYFIELD_STREAMS_H

#include <playfield/plugin.h>

/* ---- pads: one record for each seat that the source serves ---- */

/* Bit numbers in `buttons`, in SDL's controller order. */
enum pf_button {
    PF_BUTTON_A,
    PF_BUTTON_B,
    PF_BUTTON_X,
    PF_BUTTON_Y,
    PF_BUTTON_BACK,
    PF_BUTTON_GUIDE,
    PF_BUTTON_START,
    PF_BUTTON_LEFT_STICK,
    PF_BUTTON_RIGHT_STICK,
    PF_BUTTON_LEFT_SHOULDER,
    PF_BUTTON_RIGHT_SHOULDER,
    PF_BUTTON_UP,
    PF_BUTTON_DOWN,
    PF_BUTTON_LEFT,
    PF_BUTTON_RIGHT,
};

/* Sticks run -1..1, right and down being positive. Triggers run 0..1. */
enum pf_axis {
    PF_AXIS_LEFT_X,
    PF_AXIS_LEFT_Y,
    PF_AXIS_RIGHT_X,
    PF_AXIS_RIGHT_Y,
    PF_AXIS_LEFT_TRIGGER,
    PF_AXIS_RIGHT_TRIGGER,
    PF_AXIS_COUNT,
};

struct pf_pad {
    uint32_t seat; /* from 0 */
    uint32_t connected;
    uint32_t buttons;
    float axes[PF_AXIS_COUNT];
};

static const struct pf_field pf_pad_fields[] = {
    PF_FIELD(struct pf_pad, seat, PF_UINT32, 1),
    PF_FIELD(struct pf_pad, connected, PF_UINT32, 1),
    PF_FIELD(struct pf_pad, buttons, PF_UINT32, 1),
    PF_FIELD(struct pf_pad, axes, PF_FLOAT32, PF_AXIS_COUNT),
};
static const struct pf_stream_type pf_pads_stream =
    PF_STREAM("pads", PF_STREAM_STATE, struct pf_pad, pf_pad_fields);

/* ---- outlines: one closed polygon for each object on the table, wound either way ---- */

#define PF_OUTLINE_VERTICES 128

/* A reader passes over an odd last number, and copes with fewer than three vertices. */
struct pf_outline {
    uint32_t id;           /* stable while the object stays */
    uint32_t points_count; /* of numbers in `points`: twice the number of vertices */
    float points[2 * PF_OUTLINE_VERTICES]; /* x, y, x, y... */
};

static const struct pf_field pf_outline_fields[] = {
    PF_FIELD(struct pf_outline, id, PF_UINT32, 1),
    PF_COUNTED_FIELD(struct pf_outline, points, PF_FLOAT32, 2 * PF_OUTLINE_VERTICES, points_count),
};
static const struct pf_stream_type pf_outlines_stream =
    PF_STREAM("outlines", PF_STREAM_STATE, struct pf_outline, pf_outline_fields);

/* ---- markers: one record for each printed marker in view ---- */

struct pf_marker {
    int32_t id;
    char name[32]; /* the stem of its pattern file */
    float confidence;
    uint32_t tracked; /* 0 while the pose is only held */
    float corners[8]; /* image pixels, clockwise from the upright marker's top left */
    float pose[12];   /* [R|t] by rows, from marker to camera, in millimetres */
};

static const struct pf_field pf_marker_fields[] = {
    PF_FIELD(struct pf_marker, id, PF_INT32, 1),
    PF_FIELD(struct pf_marker, name, PF_TEXT, 32),
    PF_FIELD(struct pf_marker, confidence, PF_FLOAT32, 1),
    PF_FIELD(struct pf_marker, tracked, PF_UINT32, 1),
    PF_FIELD(struct pf_marker, corners, PF_FLOAT32, 8),
    PF_FIELD(struct pf_marker, pose, PF_FLOAT32, 12),
};
static const struct pf_stream_type pf_markers_stream =
    PF_STREAM("markers", PF_STREAM_STATE, struct pf_marker, pf_marker_fields);

/*
 * ---- lens: one record, of how a camera takes a point (x, y, z) of its frame to a pixel ----
 *
 * It is OpenCV's model: x / z and y / z are distorted, scaled by `focal` and shifted by `center`.
 * The last four fields are zero for most lenses. <playfield/kit/lens.h> applies it all.
 * struct pf_camera holds one, so this record never grows.
 */

#define PF_LENS_TERMS 12

struct pf_lens {
    uint32_t width; /* of the frame */
    uint32_t height;
    double focal[2];                  /* pixels */
    double center[2];                 /* the middle of the first pixel is 0, 0 */
    double distortion[PF_LENS_TERMS]; /* k1, k2, p1, p2, k3, k4, k5, k6, s1, s2, s3, s4 */
    /* ARToolKit's old files distort about another point. Before the distortion... */
    double axis[2];    /* ...this is taken off... */
    double skew;       /* ...x gains this much of y... */
    double stretch;    /* ...and y grows by this share */
    uint32_t mirrored; /* first of all, x changes its sign */
};

static const struct pf_field pf_lens_fields[] = {
    PF_FIELD(struct pf_lens, width, PF_UINT32, 1),
    PF_FIELD(struct pf_lens, height, PF_UINT32, 1),
    PF_FIELD(struct pf_lens, focal, PF_FLOAT64, 2),
    PF_FIELD(struct pf_lens, center, PF_FLOAT64, 2),
    PF_FIELD(struct pf_lens, distortion, PF_FLOAT64, PF_LENS_TERMS),
    PF_FIELD(struct pf_lens, axis, PF_FLOAT64, 2),
    PF_FIELD(struct pf_lens, skew, PF_FLOAT64, 1),
    PF_FIELD(struct pf_lens, stretch, PF_FLOAT64, 1),
    PF_FIELD(struct pf_lens, mirrored, PF_UINT32, 1),
};
static const struct pf_stream_type pf_lens_stream =
    PF_STREAM("lens", PF_STREAM_STATE, struct pf_lens, pf_lens_fields);

/* ---- hands and grips: `hand` is 0 for the left and 1 for the right ---- */

struct pf_hand {
    uint32_t hand;
    uint32_t seen;
    float x;
    float y;
};

static const struct pf_field pf_hand_fields[] = {
    PF_FIELD(struct pf_hand, hand, PF_UINT32, 1),
    PF_FIELD(struct pf_hand, seen, PF_UINT32, 1),
    PF_FIELD(struct pf_hand, x, PF_FLOAT32, 1),
    PF_FIELD(struct pf_hand, y, PF_FLOAT32, 1),
};
static const struct pf_stream_type pf_hands_stream =
    PF_STREAM("hands", PF_STREAM_STATE, struct pf_hand, pf_hand_fields);

struct pf_grip {
    uint32_t hand;
    uint32_t closed;
    float flex; /* 0..1 */
};

static const struct pf_field pf_grip_fields[] = {
    PF_FIELD(struct pf_grip, hand, PF_UINT32, 1),
    PF_FIELD(struct pf_grip, closed, PF_UINT32, 1),
    PF_FIELD(struct pf_grip, flex, PF_FLOAT32, 1),
};
static const struct pf_stream_type pf_grips_stream =
    PF_STREAM("grips", PF_STREAM_STATE, struct pf_grip, pf_grip_fields);

/* ---- keys: one record for each key that is held; a message for each change ---- */

/*
 * A key is named by its place on a US keyboard: a..z, 0..9, f1..f12, up, down, left, right, space,
 * enter, tab, backspace, delete, escape, left-shift, right-shift, left-ctrl, right-ctrl, left-alt,
 * right-alt, comma, period, slash, minus, equal, page-up, page-down, home and end.
 */
struct pf_key {
    char key[16];
};

static const struct pf_field pf_key_fields[] = {
    PF_FIELD(struct pf_key, key, PF_TEXT, 16),
};
static const struct pf_stream_type pf_keys_stream =
    PF_STREAM("keys", PF_STREAM_STATE, struct pf_key, pf_key_fields);

/* ---- pointer: one record for each pointer over the table; a message for each change ---- */

enum pf_pointer_button {
    PF_POINTER_LEFT = 1 << 0,
    PF_POINTER_RIGHT = 1 << 1,
    PF_POINTER_MIDDLE = 1 << 2,
};

struct pf_pointer {
    uint32_t id;
    float x; /* may leave 0..1 during a drag */
    float y;
    uint32_t buttons; /* enum pf_pointer_button */
    float wheel;      /* notches away from the user since the last message */
};

static const struct pf_field pf_pointer_fields[] = {
    PF_FIELD(struct pf_pointer, id, PF_UINT32, 1),
    PF_FIELD(struct pf_pointer, x, PF_FLOAT32, 1),
    PF_FIELD(struct pf_pointer, y, PF_FLOAT32, 1),
    PF_FIELD(struct pf_pointer, buttons, PF_UINT32, 1),
    PF_FIELD(struct pf_pointer, wheel, PF_FLOAT32, 1),
};
static const struct pf_stream_type pf_pointer_stream =
    PF_STREAM("pointer", PF_STREAM_STATE, struct pf_pointer, pf_pointer_fields);

/* ---- haptics: each record runs one device's motors, in place of what they were doing ---- */

struct pf_haptic {
    uint32_t target; /* a pad's seat, or a glove's hand */
    float motors[4]; /* 0..1; a pad's heavy and light one, or a glove's up, right, down and left */
    float seconds;
};

static const struct pf_field pf_haptic_fields[] = {
    PF_FIELD(struct pf_haptic, target, PF_UINT32, 1),
    PF_FIELD(struct pf_haptic, motors, PF_FLOAT32, 4),
    PF_FIELD(struct pf_haptic, seconds, PF_FLOAT32, 1),
};
static const struct pf_stream_type pf_haptics_stream =
    PF_STREAM("haptics", 0, struct pf_haptic, pf_haptic_fields);

/*
 * ---- events: what happened ----
 *
 * Every game sends `round-start`, and at the end a `score` for each seat and then `round-end` with
 * the winner. It sends them whether or not anything listens.
 */

#define PF_NO_PLAYER (-1)

struct pf_event {
    char kind[32];
    int32_t player; /* a seat, or PF_NO_PLAYER */
    float value;
};

static const struct pf_field pf_event_fields[] = {
    PF_FIELD(struct pf_event, kind, PF_TEXT, 32),
    PF_FIELD(struct pf_event, player, PF_INT32, 1),
    PF_FIELD(struct pf_event, value, PF_FLOAT32, 1),
};
static const struct pf_stream_type pf_events_stream =
    PF_STREAM("events", 0, struct pf_event, pf_event_fields);

/*
 * ---- commands: what a sensor is asked to do ----
 *
 * It answers on its `events`, and passes over a kind that it does not know. The kinds that
 * calibrate a sensor are in the manual's calibration.md.
 */

#define PF_COMMAND_VALUES 64

struct pf_command {
    char kind[32];
    uint32_t values_count;
    float values[PF_COMMAND_VALUES];
};

static const struct pf_field pf_command_fields[] = {
    PF_FIELD(struct pf_command, kind, PF_TEXT, 32),
    PF_COUNTED_FIELD(struct pf_command, values, PF_FLOAT32, PF_COMMAND_VALUES, values_count),
};
static const struct pf_stream_type pf_commands_stream =
    PF_STREAM("commands", 0, struct pf_command, pf_command_fields);

/* ---- actors: everything that moves in a game, each tick, if anything listens ---- */

struct pf_actor {
    char kind[16];
    uint32_t id;
    float position[3]; /* each game gives its units */
    float velocity[3]; /* the same units, a second */
    float radius;
};

static const struct pf_field pf_actor_fields[] = {
    PF_FIELD(struct pf_actor, kind, PF_TEXT, 16),
    PF_FIELD(struct pf_actor, id, PF_UINT32, 1),
    PF_FIELD(struct pf_actor, position, PF_FLOAT32, 3),
    PF_FIELD(struct pf_actor, velocity, PF_FLOAT32, 3),
    PF_FIELD(struct pf_actor, radius, PF_FLOAT32, 1),
};
static const struct pf_stream_type pf_actors_stream =
    PF_STREAM("actors", 0, struct pf_actor, pf_actor_fields);

/* All of the above, to initialise an array of `const struct pf_stream_type *`. It may grow. */
#define PF_RECORD_STREAMS                                                                          \
    &pf_actors_stream, &pf_commands_stream, &pf_events_stream, &pf_grips_stream, &pf_hands_stream, \
        &pf_haptics_stream, &pf_keys_stream, &pf_lens_stream, &pf_markers_stream,                  \
        &pf_outlines_stream, &pf_pads_stream, &pf_pointer_stream

#endif
