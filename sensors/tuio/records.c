#include "records.h"

#include <playfield/kit/lens.h>

enum { ELLIPSE_VERTICES = 24, CORNERS = 4, LONG_SIDE_PIXELS = 1920, LEFT = 0, RIGHT = 1 };

/* Of its box, an ellipse fills 0.79 and a rectangle all. */
static const double LEAST_RECTANGLE_FILL = 0.9;
static const double LEAST_BLOB_MM = 1;
/* Clockwise from the top left, y down. */
static const struct pf_vector corners[CORNERS] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

struct table table_make(struct pf_vector size_mm, double marker_width_mm) {
    const double long_side_mm = pf_max(size_mm.x, size_mm.y);
    const double width = pf_max(1, round(LONG_SIDE_PIXELS * size_mm.x / long_side_mm));
    const double height = pf_max(1, round(LONG_SIDE_PIXELS * size_mm.y / long_side_mm));
    return (struct table){
        .size_mm = size_mm,
        .marker_width_mm = marker_width_mm,
        .camera_height_mm = long_side_mm,
        .lens = {.width = (uint32_t)width,
                 .height = (uint32_t)height,
                 .focal = {LONG_SIDE_PIXELS, LONG_SIDE_PIXELS},
                 .center = {(width - 1) / 2, (height - 1) / 2}},
    };
}

/* The turn is made in millimetres, so that a table's shape does not shear the blob. */
struct pf_outline outline_of_blob(const struct table *table, const struct thing *blob,
                                  uint32_t id) {
    const double half_width_mm = pf_max(blob->width * table->size_mm.x, LEAST_BLOB_MM) / 2;
    const double half_height_mm = pf_max(blob->height * table->size_mm.y, LEAST_BLOB_MM) / 2;
    const bool is_rectangle = blob->area >= LEAST_RECTANGLE_FILL * blob->width * blob->height;
    const uint32_t count = is_rectangle ? CORNERS : ELLIPSE_VERTICES;
    struct pf_outline outline = {.id = id};
    for (uint32_t index = 0; index < count; index++) {
        const struct pf_vector unit =
            is_rectangle ? corners[index] : pf_polar(PF_TURN * index / count, 1);
        const struct pf_vector offset_mm =
            pf_rotate(pf_xy(unit.x * half_width_mm, unit.y * half_height_mm), blob->angle);
        outline.points[outline.points_count++] = (float)(blob->x + offset_mm.x / table->size_mm.x);
        outline.points[outline.points_count++] = (float)(blob->y + offset_mm.y / table->size_mm.y);
    }
    return outline;
}

struct pf_marker marker_of_object(const struct table *table, const struct thing *object) {
    const struct pf_vector center_mm =
        pf_xy((object->x - 0.5) * table->size_mm.x, (object->y - 0.5) * table->size_mm.y);
    const struct pf_vector right = pf_polar(object->angle, 1);
    /* A marker's y is up and its z is toward the camera, whose own are the opposite. */
    const double pose[3][4] = {
        {right.x, right.y, 0, center_mm.x},
        {right.y, -right.x, 0, center_mm.y},
        {0, 0, -1, table->camera_height_mm},
    };
    struct pf_marker marker = {.id = object->symbol, .confidence = 1, .tracked = 1};
    for (size_t index = 0; index < sizeof marker.pose / sizeof *marker.pose; index++) {
        marker.pose[index] = (float)pose[index / 4][index % 4];
    }
    for (size_t index = 0; index < CORNERS; index++) {
        const struct pf_vector corner_mm = pf_advance(
            center_mm, pf_rotate(corners[index], object->angle), table->marker_width_mm / 2);
        const struct pf_vector pixel =
            pf_lens_pixel(&table->lens, pf_scale(corner_mm, 1 / table->camera_height_mm));
        marker.corners[2 * index] = (float)pixel.x;
        marker.corners[2 * index + 1] = (float)pixel.y;
    }
    return marker;
}

static const struct thing *cursor_of_hand(const struct hand_choice *choice,
                                          const struct sighting *cursors, uint32_t hand) {
    for (uint32_t index = 0; index < cursors->count && choice->is_taken[hand]; index++) {
        if (cursors->ids[index] == choice->ids[hand]) {
            return &cursors->things[index];
        }
    }
    return NULL;
}

/* Of two cursors the one further left is the left hand. One alone goes by its half of the table. */
static uint32_t first_hand(const struct sighting *cursors) {
    const float divide = cursors->count > 1 ? cursors->things[1].x : 0.5F;
    return cursors->things[0].x < divide ? LEFT : RIGHT;
}

static void choose_hands(struct hand_choice *choice, const struct sighting *cursors) {
    for (uint32_t hand = 0; hand < HANDS; hand++) {
        choice->is_taken[hand] = cursor_of_hand(choice, cursors, hand) != NULL;
    }
    if (cursors->count > 0 && !choice->is_taken[LEFT] && !choice->is_taken[RIGHT]) {
        const uint32_t hand = first_hand(cursors);
        choice->is_taken[hand] = true;
        choice->ids[hand] = cursors->ids[0];
    }
    const uint32_t vacant = choice->is_taken[LEFT] ? RIGHT : LEFT;
    for (uint32_t index = 0; index < cursors->count && !choice->is_taken[vacant]; index++) {
        choice->ids[vacant] = cursors->ids[index];
        choice->is_taken[vacant] = choice->ids[LEFT] != choice->ids[RIGHT];
    }
}

uint32_t hands_of_cursors(struct hand_choice *choice, const struct sighting *cursors,
                          struct pf_hand hands[HANDS]) {
    choose_hands(choice, cursors);
    uint32_t count = 0;
    for (uint32_t hand = 0; hand < HANDS; hand++) {
        const struct thing *cursor = cursor_of_hand(choice, cursors, hand);
        if (cursor) {
            hands[count++] = (struct pf_hand){
                .hand = hand,
                .seen = 1,
                .x = (float)pf_clamp(cursor->x, 0, 1),
                .y = (float)pf_clamp(cursor->y, 0, 1),
            };
        }
    }
    return count;
}
