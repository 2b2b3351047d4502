#include <playfield/kit/reporter.h>

static const int64_t STALL_NS = 2 * PF_SECOND;

static const struct pf_condition STALLED = {
    PF_HEALTH_WAITING, "no-picture",
    "no picture is coming from the camera; check that it is plugged in"};

const struct pf_condition pf_malformed_frames = {
    PF_HEALTH_FAILED, "bad-frames",
    "the frames are damaged or of an unknown format; use another video source"};

void pf_reporter_await_frame(struct pf_reporter *reporter) {
    reporter->stall_ns = reporter->host->now(reporter->host) + STALL_NS;
}

void pf_reporter_set(struct pf_reporter *reporter, const struct pf_condition *condition) {
    if (condition->text != reporter->condition.text) {
        reporter->condition = *condition;
        reporter->host->status(reporter->host, condition->health, condition->text);
        pf_reporter_tell(reporter);
    }
}

void pf_reporter_tell(struct pf_reporter *reporter) {
    if (*reporter->is_guided) {
        pf_events_add(&reporter->answers, reporter->condition.event, PF_NO_PLAYER, 0);
    }
}

void pf_reporter_send(struct pf_reporter *reporter, int64_t time_ns) {
    struct pf_events *answers = &reporter->answers;
    if (answers->count > 0) {
        reporter->host->publish(reporter->host, reporter->output, time_ns, answers->records,
                                answers->count, sizeof *answers->records);
        answers->count = 0;
    }
}

bool pf_reporter_check_stall(struct pf_reporter *reporter, int64_t now_ns) {
    if (now_ns < reporter->stall_ns) {
        return false;
    }
    if (reporter->condition.health != PF_HEALTH_FAILED) {
        pf_reporter_set(reporter, &STALLED);
    }
    pf_reporter_send(reporter, now_ns);
    return true;
}
