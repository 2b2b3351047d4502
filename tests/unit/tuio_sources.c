/* TUIO's rules for frames and sources, on cursors that liblo encodes. */
#include "sensors/tuio/records.h"
#include "tests/unit/mutate.h"

#include <lo/lo.h>

static const char PATH[] = "/tuio/2Dcur";
static const int64_t EXPIRE_NS = 3 * PF_SECOND;

struct rig {
    struct sources sources;
    struct sighting seen;
    struct sender sender;
    const char *name; /* for `source`, or NULL */
    int64_t now_ns;
};

static int make_rig(void **state) {
    static struct rig rig;
    memset(&rig, 0, sizeof rig);
    rig.sources.expire_ns = EXPIRE_NS;
    *state = &rig;
    return 0;
}

static lo_message verb(const char *word) {
    lo_message message = lo_message_new();
    lo_message_add_string(message, word);
    return message;
}

/* The ids from `first` on. */
static lo_message alive(int32_t first, int32_t count) {
    lo_message message = verb("alive");
    for (int32_t id = first; id < first + count; id++) {
        lo_message_add_int32(message, id);
    }
    return message;
}

static lo_message set(int32_t id, float x) {
    lo_message message = verb("set");
    lo_message_add_int32(message, id);
    const float numbers[] = {x, 0.5F, NAN, NAN, NAN};
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) {
        lo_message_add_float(message, numbers[index]);
    }
    return message;
}

static lo_message fseq(int32_t frame) {
    lo_message message = verb("fseq");
    lo_message_add_int32(message, frame);
    return message;
}

static lo_message source(const char *name) {
    lo_message message = verb("source");
    lo_message_add_string(message, name);
    return message;
}

static void look(struct rig *rig) {
    sources_expire(&rig->sources, rig->now_ns);
    sources_gather(&rig->sources, PROFILE_CURSORS, &rig->seen);
}

static void deliver(struct rig *rig, void *data, size_t bytes) {
    sources_read(&rig->sources, rig->sender, data, bytes, rig->now_ns);
    free(data);
    look(rig);
}

/* As oscsend does, from a new port each time. */
static void send_plain(struct rig *rig, lo_message message) {
    size_t bytes = 0;
    void *data = lo_message_serialise(message, PATH, NULL, &bytes);
    lo_message_free(message);
    rig->sender.port++;
    deliver(rig, data, bytes);
}

static void send_list(struct rig *rig, const lo_message *messages) {
    lo_bundle bundle = lo_bundle_new(LO_TT_IMMEDIATE);
    if (rig->name) {
        lo_bundle_add_message(bundle, PATH, source(rig->name));
    }
    for (; *messages; messages++) {
        lo_bundle_add_message(bundle, PATH, *messages);
    }
    size_t bytes = 0;
    void *data = lo_bundle_serialise(bundle, NULL, &bytes);
    lo_bundle_free_recursive(bundle);
    deliver(rig, data, bytes);
}

#define SEND(rig, ...) send_list((rig), (const lo_message[]){__VA_ARGS__, NULL})

static void test_only_fseq_commits_and_only_what_is_alive_and_set(void **state) {
    struct rig *rig = *state;
    SEND(rig, alive(1, 2), set(1, 0.25F), set(9, 0.5F));
    assert_int_equal(rig->seen.count, 0);
    SEND(rig, fseq(1));
    assert_int_equal(rig->seen.count, 1);
    SEND(rig, set(2, 0.75F), alive(1, 2), fseq(2));
    assert_int_equal(rig->seen.count, 2);
    assert_near(rig->seen.things[0].x, 0.25, 0);
    rig->sources.has_changed[PROFILE_CURSORS] = false;
    SEND(rig, alive(1, 2), set(2, 0.75F), fseq(3));
    assert_false(rig->sources.has_changed[PROFILE_CURSORS]);
    SEND(rig, alive(2, 1), fseq(4));
    assert_true(rig->sources.has_changed[PROFILE_CURSORS]);
    assert_int_equal(rig->seen.count, 1);
    assert_int_equal(rig->seen.ids[0], 2);
    SEND(rig, alive(1, 2), fseq(5));
    assert_int_equal(rig->seen.count, 1);
}

static void test_late_frames_are_dropped_and_a_restart_is_not(void **state) {
    struct rig *rig = *state;
    static const struct {
        int32_t frame;
        bool is_taken;
    } frames[] = {{500, true}, {500, true},  {499, false}, {400, false},      {0, true},
                  {-1, true},  {450, false}, {399, true},  {INT32_MAX, true}, {1, true}};
    for (size_t index = 0; index < sizeof frames / sizeof *frames; index++) {
        const float x = (float)index / 16;
        SEND(rig, alive(1, 1), set(1, x), fseq(frames[index].frame));
        SEND(rig, alive(1, 1), fseq(-1));
        assert_int_equal(rig->seen.things[0].x == x, frames[index].is_taken);
    }
    assert_int_equal(rig->sources.counts.late, 3);
}

static void test_an_early_restart_is_heard_once_the_old_frames_expire(void **state) {
    struct rig *rig = *state;
    SEND(rig, alive(1, 1), set(1, 0.25F), fseq(90));
    for (int32_t frame = 1; frame <= 5; frame++) {
        rig->now_ns += PF_SECOND;
        SEND(rig, alive(2, 1), set(2, 0.75F), fseq(frame));
    }
    assert_int_equal(rig->seen.count, 1);
    assert_int_equal(rig->seen.ids[0], 2);
}

static void test_sources_are_kept_apart_and_expire_alone(void **state) {
    struct rig *rig = *state;
    SEND(rig, alive(1, 1), set(1, 0.1F), fseq(50));
    rig->sender.port = 2;
    SEND(rig, alive(1, 1), set(1, 0.2F), fseq(40));
    rig->name = "left@table";
    SEND(rig, alive(1, 1), set(1, 0.3F), fseq(30));
    rig->sender.address[0] = 1;
    SEND(rig, alive(1, 1), set(1, 0.4F), fseq(20));
    assert_int_equal(rig->seen.count, 4);
    for (size_t index = 1; index < 4; index++) {
        assert_true(rig->seen.ids[index] > rig->seen.ids[index - 1]);
    }
    const uint32_t id = rig->seen.ids[3];
    rig->now_ns = EXPIRE_NS;
    rig->sender.port = 3;
    SEND(rig, alive(1, 1), fseq(-1));
    assert_int_equal(rig->seen.count, 4);
    rig->now_ns++;
    look(rig);
    assert_int_equal(rig->seen.count, 1);
    assert_int_equal(rig->seen.ids[0], id);
}

static void test_plain_messages_may_name_their_source(void **state) {
    struct rig *rig = *state;
    for (uint32_t count = 1; count <= 2; count++) {
        send_plain(rig, alive(1, 1));
        send_plain(rig, set(1, 0.5F));
        send_plain(rig, fseq(1));
        assert_int_equal(rig->seen.count, count);
        send_plain(rig, source("second"));
    }
}

static void test_limits_are_counted(void **state) {
    struct rig *rig = *state;
    SEND(rig, alive(0, MOST_THINGS + 3), set(0, 0.5F), set(MOST_THINGS, 0.5F), fseq(1));
    assert_int_equal(rig->seen.count, 1);
    assert_int_equal(rig->sources.counts.excess, 3);
    for (rig->sender.port = 1; rig->sender.port <= MOST_SOURCES; rig->sender.port++) {
        SEND(rig, alive(1, 1), set(1, 0.5F), fseq(1));
    }
    assert_int_equal(rig->seen.count, MOST_SOURCES);
    assert_int_equal(rig->sources.counts.excess, 3 + 3);
}

static void assert_hands(struct rig *rig, struct hand_choice *choice, double left, double right) {
    struct pf_hand hands[HANDS];
    double places[HANDS] = {-1, -1};
    for (uint32_t count = hands_of_cursors(choice, &rig->seen, hands); count > 0; count--) {
        places[hands[count - 1].hand] = hands[count - 1].x;
    }
    assert_near(places[0], left, 1e-6);
    assert_near(places[1], right, 1e-6);
}

static void test_a_cursor_keeps_its_hand(void **state) {
    struct rig *rig = *state;
    struct hand_choice choice = {0};
    SEND(rig, alive(0, 1), set(0, 0.8F), fseq(1));
    assert_hands(rig, &choice, -1, 0.8);
    SEND(rig, alive(0, 3), set(0, 0.1F), set(1, 0.6F), set(2, 0.3F), fseq(2));
    assert_hands(rig, &choice, 0.6, 0.1);
    SEND(rig, alive(1, 2), fseq(3));
    assert_hands(rig, &choice, 0.6, 0.3);
    SEND(rig, alive(0, 0), fseq(4));
    assert_hands(rig, &choice, -1, -1);
}

static void test_mutants(void **state) {
    (void)state;
    run_mutants(FUZZ_SEEDS "/tuio/bundle.dat");
    run_mutants(FUZZ_SEEDS "/tuio/several.dat");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_only_fseq_commits_and_only_what_is_alive_and_set, make_rig),
        cmocka_unit_test_setup(test_late_frames_are_dropped_and_a_restart_is_not, make_rig),
        cmocka_unit_test_setup(test_an_early_restart_is_heard_once_the_old_frames_expire, make_rig),
        cmocka_unit_test_setup(test_sources_are_kept_apart_and_expire_alone, make_rig),
        cmocka_unit_test_setup(test_plain_messages_may_name_their_source, make_rig),
        cmocka_unit_test_setup(test_limits_are_counted, make_rig),
        cmocka_unit_test_setup(test_a_cursor_keeps_its_hand, make_rig),
        cmocka_unit_test(test_mutants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
