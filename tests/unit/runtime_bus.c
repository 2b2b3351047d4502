#include "tests/unit/unit.h"

#include <playfield/streams.h>
#include <playfield/video.h>

#include "base/arena.h"
#include "flow/bus.h"

struct rig {
    struct bus bus;
    struct output events;
    struct output video;
    struct inbox first;
    struct inbox second;
};

static int set_up(void **state) {
    struct rig *rig = must_have(calloc(1, sizeof *rig));
    bus_init(&rig->bus);
    output_init(&rig->events, &rig->bus, "a.events", &pf_events_stream);
    output_init(&rig->video, &rig->bus, "a.video", &pf_video_stream);
    inbox_init(&rig->first, &rig->bus);
    inbox_init(&rig->second, &rig->bus);
    bus_connect(&rig->events, &rig->first, 0, sizeof(struct pf_event), 0);
    bus_connect(&rig->video, &rig->first, 1, 0, 0);
    bus_connect(&rig->video, &rig->second, 0, 0, 0);
    *state = rig;
    return 0;
}

static int tear_down(void **state) {
    struct rig *rig = *state;
    inbox_finish(&rig->first);
    inbox_finish(&rig->second);
    output_finish(&rig->events);
    output_finish(&rig->video);
    bus_finish(&rig->bus);
    free(rig);
    return 0;
}

static bool send_at(struct output *output, int64_t time_ns, uint32_t key) {
    struct buffer *buffer = pool_take(&output->pool, 100);
    assert_non_null(buffer);
    buffer->time_ns = time_ns;
    buffer->key = key;
    return output_send(output, buffer);
}

/* The time of the next message, or -1. */
static int64_t take_time(struct inbox *inbox) {
    struct delivery delivery;
    if (!inbox_take(inbox, UINT64_MAX, &delivery)) {
        return -1;
    }
    buffer_release(delivery.buffer);
    return delivery.message.time_ns;
}

static void messages_of_all_wires_come_in_order(void **state) {
    struct rig *rig = *state;
    send_at(&rig->events, 1, 0);
    send_at(&rig->video, 2, 0);
    send_at(&rig->events, 3, 0);
    for (int64_t time = 1; time <= 3; time++) {
        assert_int_equal(take_time(&rig->first), time);
    }
    assert_int_equal(take_time(&rig->first), -1);
}

static void a_full_queue_drops_its_oldest_and_no_other_wires(void **state) {
    struct rig *rig = *state;
    send_at(&rig->video, 0, 0);
    for (int64_t time = 1; time <= WIRE_QUEUE_LENGTH + 10; time++) {
        send_at(&rig->events, time, 0);
    }
    assert_int_equal(atomic_load(&rig->first.dropped), 10);
    assert_int_equal(take_time(&rig->first), 0);
    assert_int_equal(take_time(&rig->first), 11);
}

static void the_newest_frame_wins_and_readers_share_it(void **state) {
    struct rig *rig = *state;
    send_at(&rig->video, 1, 0);
    send_at(&rig->video, 2, 0);
    assert_false(output_has_ready_reader(&rig->video));
    struct delivery one;
    struct delivery other;
    assert_true(inbox_take(&rig->first, UINT64_MAX, &one));
    assert_true(output_has_ready_reader(&rig->video));
    assert_true(inbox_take(&rig->second, UINT64_MAX, &other));
    assert_int_equal(one.message.time_ns, 2);
    assert_ptr_equal(one.message.data, other.message.data);
    assert_int_equal((uintptr_t)one.message.data % 64, 0);
}

static void a_steady_stream_makes_no_more_buffers(void **state) {
    struct rig *rig = *state;
    for (int64_t time = 0; time < 1000; time++) {
        send_at(&rig->video, time, 0);
        take_time(&rig->first);
    }
    assert_int_equal(rig->video.pool.count, 2);
}

static void a_slow_reader_gets_the_newest_of_each_kept_message(void **state) {
    struct rig *rig = *state;
    send_at(&rig->video, 1, 7);
    send_at(&rig->video, 2, 8);
    send_at(&rig->video, 3, 0);
    send_at(&rig->video, 4, 7);
    send_at(&rig->video, 5, 0);
    const int64_t expected[] = {2, 4, 5, -1};
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_int_equal(take_time(&rig->second), expected[i]);
    }
}

static void kept_messages_and_pools_are_bounded(void **state) {
    struct rig *rig = *state;
    for (uint32_t key = 1; key <= MAX_KEPT_MESSAGES; key++) {
        assert_true(send_at(&rig->video, key, key));
    }
    assert_false(send_at(&rig->video, 0, MAX_KEPT_MESSAGES + 1));
    assert_true(send_at(&rig->video, 0, 1));
    size_t taken = 0;
    while (taken < 1000 && pool_take(&rig->video.pool, 1)) {
        taken++;
    }
    assert_in_range(taken, 1, 100);
}

/* As when an isolated game is restarted, and sends its textures again. */
static void small_buffers_from_before_an_end_leave_room_for_a_large_one(void **state) {
    struct rig *rig = *state;
    for (uint32_t key = 1; key <= 100; key++) {
        send_at(&rig->video, key, key);
    }
    output_end(&rig->video);
    assert_non_null(pool_take(&rig->video.pool, 100000));
}

#define WITH_RIG(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_RIG(messages_of_all_wires_come_in_order),
        WITH_RIG(a_full_queue_drops_its_oldest_and_no_other_wires),
        WITH_RIG(the_newest_frame_wins_and_readers_share_it),
        WITH_RIG(a_steady_stream_makes_no_more_buffers),
        WITH_RIG(a_slow_reader_gets_the_newest_of_each_kept_message),
        WITH_RIG(kept_messages_and_pools_are_bounded),
        WITH_RIG(small_buffers_from_before_an_end_leave_room_for_a_large_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
