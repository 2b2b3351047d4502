#include "calibrator.h"

#include "lesson.h"

enum { LEARN_VALUES = 4 };

static const char *const ANSWERS[] = {
    [LESSON_LEARNT] = "learnt",       [LESSON_EMPTY] = "empty-box",
    [LESSON_GRAY] = "too-gray",       [LESSON_LIKE_SKIN] = "like-skin",
    [LESSON_LIKE_ROOM] = "like-room", [LESSON_LIKE_OTHER] = "like-other",
};

static bool ask_to_learn(struct calibrator *calibrator, const struct pf_command *command) {
    const float *values = command->values;
    bool is_valid = command->values_count == LEARN_VALUES;
    for (size_t i = 0; i < LEARN_VALUES; i++) {
        is_valid &= values[i] >= 0 && values[i] <= 1;
    }
    if (is_valid) {
        calibrator->hand = values[0] > 0;
        calibrator->box_center = pf_xy(values[1], values[2]);
        calibrator->box_side = values[3];
        calibrator->must_learn = true;
    }
    return is_valid;
}

enum chore calibrator_obey(struct calibrator *calibrator, const struct pf_command *command,
                           struct pf_events *answers) {
    if (strcmp(command->kind, "begin") == 0) {
        *calibrator = (struct calibrator){.is_active = true};
        pf_events_add(answers, "procedure-gloves", PF_NO_PLAYER, 0);
        return CHORE_BEGIN;
    }
    if (strcmp(command->kind, "end") == 0) {
        *calibrator = (struct calibrator){0};
        return CHORE_END;
    }
    if (strcmp(command->kind, "save") == 0 && calibrator->has_learnt[0] &&
        calibrator->has_learnt[1]) {
        pf_events_add(answers, "saved", PF_NO_PLAYER, 0);
        return CHORE_SAVE;
    }
    if (strcmp(command->kind, "learn") != 0 || !calibrator->is_active ||
        !ask_to_learn(calibrator, command)) {
        pf_events_add(answers, "refused", PF_NO_PLAYER, 0);
    }
    return CHORE_NONE;
}

static struct box box_of(const struct calibrator *calibrator, const struct tracker *tracker) {
    const struct sampler *sampler = &tracker->sampler;
    const struct pf_vector at = calibrator->box_center;
    return box_around(
        pf_xy((tracker->mirrors ? 1 - at.x : at.x) * sampler->width, at.y * sampler->height),
        calibrator->box_side * pf_min(sampler->width, sampler->height) / 2);
}

/* 24 bits, which a float holds exactly. */
static double packed(struct rgb rgb) {
    return (uint32_t)rgb.red << 16 | (uint32_t)rgb.green << 8 | (uint32_t)rgb.blue;
}

bool calibrator_look(struct calibrator *calibrator, const struct tracker *tracker,
                     struct pf_events *answers) {
    const float aspect = (float)tracker->sampler.width / (float)tracker->sampler.height;
    if (calibrator->is_active && aspect != calibrator->told_aspect) {
        calibrator->told_aspect = aspect;
        pf_events_add(answers, "aspect", PF_NO_PLAYER, aspect);
    }
    if (!calibrator->must_learn) {
        return false;
    }
    calibrator->must_learn = false;
    const uint32_t hand = calibrator->hand;
    const struct colour *other =
        calibrator->has_learnt[1 - hand] ? &calibrator->learnt[1 - hand] : NULL;
    const struct lesson lesson = lesson_take(&tracker->sampler, box_of(calibrator, tracker), other);
    pf_events_add(answers, ANSWERS[lesson.outcome], PF_NO_PLAYER, packed(lesson.rgb));
    if (lesson.outcome != LESSON_LEARNT) {
        return false;
    }
    calibrator->learnt[hand] = lesson.colour;
    calibrator->has_learnt[hand] = true;
    return true;
}
