#include "tests/unit/kart_rig.h"

#include <stdio.h>
#include <string.h>

#ifndef ISLANDS
#define ISLANDS "profiles/islands"
#endif

static const double dead_zone = 0.18;

int rig_set_up(void **state) {
    struct rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    rig->settings = (struct settings){.tick_rate = 120, .laps = 3, .times.results_seconds = 10};
    for (uint32_t number = 0; number < KARTS; number++) {
        rig->settings.skills[number] = SKILL_NORMAL;
    }
    *state = rig;
    return 0;
}

int rig_tear_down(void **state) {
    struct rig *rig = *state;
    game_destroy(rig->game);
    track_destroy(rig->track);
    free(rig);
    return 0;
}

void rig_lay(struct rig *rig, const char *text) {
    struct pf_mistakes mistakes = {0};
    track_destroy(rig->track);
    rig->settings.track = rig->track = track_create(text, strlen(text), &mistakes);
    if (!rig->track) {
        fail_msg("line %u: %s", mistakes.kept[0].line, mistakes.kept[0].text);
    }
}

void rig_lay_shipped(struct rig *rig, const char *name) {
    char text[8192] = {0};
    snprintf(text, sizeof text, "%s/%s", ISLANDS, name);
    FILE *file = fopen(text, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = 0;
    fclose(file);
    rig_lay(rig, text);
}

static void level(struct feature *features, uint32_t count) {
    for (uint32_t index = 0; index < count; index++) {
        features[index].position.z = PLAZA_HEIGHT;
    }
}

void rig_lay_plaza(struct rig *rig, const char *lines) {
    char text[1024];
    snprintf(text, sizeof text,
             "road -200 -200\nroad 200 -200\nroad 200 200\nroad -200 200\npalms 0\nrocks 0\n%s",
             lines);
    rig_lay(rig, text);
    struct track *track = rig->track;
    for (uint32_t index = 0; index < track->island.columns * track->island.rows; index++) {
        track->island.heights[index] = (float)PLAZA_HEIGHT;
        track->island.verges[index] = -1;
    }
    for (uint32_t index = 0; index < track->station_count; index++) {
        track->stations[index].half_width = 1000;
    }
    for (uint32_t index = 0; index < track->prop_count; index++) {
        track->props[index].position.z = PLAZA_HEIGHT;
    }
    level(track->puddles, track->puddle_count);
}

void rig_stage(struct rig *rig, double x, double y, double heading) {
    struct staging *staging = &rig->settings.staging;
    staging->positions[staging->position_count] = pf_xy(x, y);
    staging->headings[staging->position_count++] = heading;
}

void rig_start(struct rig *rig) {
    game_destroy(rig->game);
    rig->game = game_create(&rig->settings);
    assert_non_null(rig->game);
    rig->kart = &rig->game->state.karts[0];
    rig->logged = 0;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        rig->pads[seat] = (struct pf_pad){.seat = seat, .connected = 1};
    }
}

void rig_join(struct rig *rig) {
    rig_start(rig);
    rig_hold(rig, 0, THROTTLE, 0);
}

void rig_hold(struct rig *rig, uint32_t seat, uint32_t buttons, double steer) {
    const double tilt = steer == 0 ? 0 : copysign(pf_mix(dead_zone, 1, fabs(steer)), -steer);
    rig->pads[seat] = (struct pf_pad){seat, 1, buttons, {(float)tilt}};
    const struct pf_message message = {
        .size = sizeof message, .data = rig->pads, .count = PF_SEATS, .stride = sizeof *rig->pads};
    pf_pads_receive(&rig->game->state.pads, &message);
}

void rig_tick(struct rig *rig) {
    game_tick(rig->game);
    const struct pf_events *events = &rig->game->events;
    for (uint32_t index = 0; index < events->count && rig->logged < MOST_LOGGED; index++) {
        rig->log[rig->logged++] = (struct logged_event){events->records[index], rig_seconds(rig)};
    }
}

void rig_run(struct rig *rig, double seconds) {
    for (uint32_t tick = pf_ticks(seconds, rig->settings.tick_rate); tick > 0; tick--) {
        rig_tick(rig);
    }
}

void rig_drive(struct rig *rig, uint32_t buttons, double steer, double seconds) {
    rig_hold(rig, 0, buttons, steer);
    rig_run(rig, seconds);
}

void rig_follow_road(struct rig *rig, uint32_t buttons) {
    const struct kart *kart = rig->kart;
    const struct pf_vector aim = flat(track_station(rig->track, kart->station + 5)->position);
    const double bearing = pf_angle(pf_subtract(aim, flat(kart_position(kart))));
    const double miss = pf_wrap_angle(bearing - pf_angle(flat(kart_forward(kart))));
    rig_hold(rig, 0, buttons, pf_clamp(4 * miss, -1, 1));
}

double rig_seconds(const struct rig *rig) {
    return (double)rig->game->state.step / rig->game->step_rate;
}

uint32_t rig_count(const struct rig *rig, const char *kind) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < rig->logged; index++) {
        count += strcmp(rig->log[index].event.kind, kind) == 0;
    }
    return count;
}

const struct logged_event *rig_find(const struct rig *rig, const char *kind) {
    for (uint32_t index = 0; index < rig->logged; index++) {
        if (strcmp(rig->log[index].event.kind, kind) == 0) {
            return &rig->log[index];
        }
    }
    return NULL;
}

const struct logged_event *rig_await(struct rig *rig, const char *kind, double most_seconds) {
    const double end = rig_seconds(rig) + most_seconds;
    while (!rig_find(rig, kind) && rig_seconds(rig) < end) {
        rig_run(rig, 0.1);
    }
    const struct logged_event *found = rig_find(rig, kind);
    assert_non_null(found);
    return found;
}
