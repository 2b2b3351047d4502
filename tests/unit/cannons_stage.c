#include "cannons_stage.h"

#include <playfield/kit/lens.h>

static const double card_mm = 50;

struct settings stage_settings(void) {
    return (struct settings){
        .tick_rate = STAGE_RATE,
        .times.round_seconds = 600,
        .times.results_seconds = 2,
        .shot_seconds = 5,
        .lives = {3, 3},
        .skills = {SKILL_HARD, SKILL_HARD},
        .ids = {0, 1, 2, 3, 4, 5, 6},
        .virtuals = {{SHAPE_CYLINDER, .size = {90, 90}, .height = 55},
                     {SHAPE_BOX, .size = {170, 70}, .height = 55}},
        .table_mm = {1000, 500},
        .registry = {1, .solids = {{SHAPE_BOX, 0, {215, 210}, -35 * PF_PI / 180, {170, 70}, 40}}},
        .records.order = PF_LOWEST_FIRST,
    };
}

struct theatre *stage_open(const struct settings *settings) {
    struct theatre *theatre = malloc(sizeof *theatre);
    assert_non_null(theatre);
    *theatre = (struct theatre){
        .game = game_create(settings),
        .camera = pf_pose_look_at(pf_xyz(0, -430, 560), pf_xyz(0, 0, 0), pf_xyz(0, 0, 1)),
        .cards = {{true, 0},
                  {true, 1, {-280, -80, 0}, -20},
                  {true, 2, {280, -80, 0}, 20},
                  {true, 3, {-110, -150, 0}},
                  {true, 4, {-215, 210, 0}, 35},
                  {false, 5},
                  {false, 6}},
    };
    assert_non_null(theatre->game);
    return theatre;
}

void stage_close(struct theatre *theatre) {
    free(theatre->game);
    free(theatre);
}

/* As a tracker would: corners with noise, and the pose that fits them best. */
static struct pf_marker film(struct theatre *theatre, const struct staged_card *card,
                             const struct pf_lens *lens) {
    static const struct pf_vector units[] = {{-0.5, 0.5}, {0.5, 0.5}, {0.5, -0.5}, {-0.5, -0.5}};
    const struct pf_pose on_desk =
        pf_pose_then(pf_pose_turn(pf_xyz(card->tilt_degrees * PF_PI / 180, 0, 0)),
                     pf_pose_place(card->position, card->degrees * PF_PI / 180, 1));
    struct pf_pose pose = pf_pose_then(on_desk, theatre->camera);
    struct pf_marker marker = {.id = card->id, .confidence = 1, .tracked = 1};
    struct pf_sighting sightings[4];
    for (size_t corner = 0; corner < 4; corner++) {
        const struct pf_vector3 point = {units[corner].x * card_mm, units[corner].y * card_mm, 0};
        struct pf_vector pixel = pf_lens_pixel(lens, pf_pose_ray(&pose, point));
        pixel.x += theatre->noise_pixels * pf_random_between(&theatre->random, -1, 1);
        pixel.y += theatre->noise_pixels * pf_random_between(&theatre->random, -1, 1);
        marker.corners[2 * corner] = (float)pixel.x;
        marker.corners[2 * corner + 1] = (float)pixel.y;
        sightings[corner] = (struct pf_sighting){point, pf_lens_ray(lens, pixel)};
    }
    pf_pose_refine(&pose, sightings, 4, NULL);
    pf_pose_store(&pose, marker.pose);
    return marker;
}

static void send_frame(struct theatre *theatre) {
    struct pf_lens lens = pf_lens_from_fov(1280, 720, 64);
    lens.distortion[0] = -0.1;
    struct pf_marker markers[STAGE_CARDS];
    uint32_t count = 0;
    for (size_t index = 0; index < STAGE_CARDS; index++) {
        if (theatre->cards[index].present) {
            markers[count++] = film(theatre, &theatre->cards[index], &lens);
        }
    }
    sight_receive_lens(theatre->game,
                       &(struct pf_message){.data = &lens, .count = 1, .stride = sizeof lens});
    sight_receive_markers(
        theatre->game,
        &(struct pf_message){.data = markers, .count = count, .stride = sizeof *markers});
}

void stage_listen(struct theatre *theatre) {
    const struct pf_events *events = &theatre->game->events;
    for (uint32_t index = 0; index < events->count; index++) {
        assert_true(theatre->event_count < STAGE_EVENTS);
        theatre->events[theatre->event_count++] = events->records[index];
    }
}

void stage_run(struct theatre *theatre, double seconds) {
    for (uint32_t tick = 0; tick < pf_ticks(seconds, STAGE_RATE); tick++) {
        if (theatre->game->state.tick % 4 == 0 && !theatre->unplugged) {
            send_frame(theatre);
        }
        game_tick(theatre->game);
        stage_listen(theatre);
    }
}

void stage_hold(struct theatre *theatre, uint32_t seat, uint32_t buttons, double seconds) {
    struct pf_pad pad = {seat, 1, buttons};
    const struct pf_message message = {.data = &pad, .count = 1, .stride = sizeof pad};
    pf_pads_receive(&theatre->game->state.pads, &message);
    stage_run(theatre, seconds);
    pad.buttons = 0;
    pf_pads_receive(&theatre->game->state.pads, &message);
    stage_run(theatre, 0.02);
}

void stage_tap(struct theatre *theatre, uint32_t seat, enum pf_button button) {
    stage_hold(theatre, seat, 1U << button, 0.02);
}

uint32_t stage_count(const struct theatre *theatre, const char *kind) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < theatre->event_count; index++) {
        count += strcmp(theatre->events[index].kind, kind) == 0;
    }
    return count;
}

struct pf_event stage_last(const struct theatre *theatre, const char *kind) {
    struct pf_event last = {0};
    for (uint32_t index = 0; index < theatre->event_count; index++) {
        last = strcmp(theatre->events[index].kind, kind) == 0 ? theatre->events[index] : last;
    }
    assert_string_equal(last.kind, kind);
    return last;
}
