/* A kart race that a test stages, and drives through pads as a player would. */
#ifndef TESTS_KART_RIG_H
#define TESTS_KART_RIG_H

#include "games/kart/parts.h"
#include "tests/unit/unit.h"

enum {
    THROTTLE = 1U << PF_BUTTON_A,
    BRAKE = 1U << PF_BUTTON_B,
    USE_ITEM = 1U << PF_BUTTON_X,
    CAMERA = 1U << PF_BUTTON_Y,
    LOOK_BACK = 1U << PF_BUTTON_LEFT_SHOULDER,
    MOST_LOGGED = 4096,
};

#define PLAZA_HEIGHT 1.5

struct logged_event {
    struct pf_event event;
    double seconds;
};

struct rig {
    struct track *track;
    struct game *game;
    struct kart *kart; /* of seat 0 */
    struct pf_pad pads[PF_SEATS];
    struct settings settings;
    uint32_t logged;
    struct logged_event log[MOST_LOGGED];
};

/* For cmocka: each test gets a rig as its state, set for one player on no track yet. */
int rig_set_up(void **state);
int rig_tear_down(void **state);
#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)

void rig_lay(struct rig *rig, const char *text);
/* A file in profiles/islands. */
void rig_lay_shipped(struct rig *rig, const char *name);
/* Level road for 200 m around 0, 0, with these lines added to its plan. */
void rig_lay_plaza(struct rig *rig, const char *lines);

/* Where the next kart starts, with a heading in radians. */
void rig_stage(struct rig *rig, double x, double y, double heading);

/* Makes the game anew from the settings. */
void rig_start(struct rig *rig);
/* The same, and seat 0 joins with the throttle held. */
void rig_join(struct rig *rig);

/* `steer` is -1..1, and over 0 to the left. */
void rig_hold(struct rig *rig, uint32_t seat, uint32_t buttons, double steer);
void rig_tick(struct rig *rig);
void rig_run(struct rig *rig, double seconds);
/* Holds seat 0's pad so for that long. */
void rig_drive(struct rig *rig, uint32_t buttons, double steer, double seconds);
/* Holds seat 0's stick toward a point of the road ahead. */
void rig_follow_road(struct rig *rig, uint32_t buttons);

double rig_seconds(const struct rig *rig);
uint32_t rig_count(const struct rig *rig, const char *kind);
/* The first such event, or NULL. */
const struct logged_event *rig_find(const struct rig *rig, const char *kind);
/* Runs until there is one, and fails the test if that takes longer than `most_seconds`. */
const struct logged_event *rig_await(struct rig *rig, const char *kind, double most_seconds);

#endif
