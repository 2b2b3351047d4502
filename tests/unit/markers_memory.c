/* Once it has seen a frame, the tracker allocates nothing. The linker sends those calls here. */
#include "sensors/markers/boards.h"
#include "sensors/markers/records.h"
#include "tests/unit/marker_score.h"
#include "tests/unit/unit.h"

void *__real_malloc(size_t bytes);
void *__real_calloc(size_t count, size_t bytes);
void *__real_realloc(void *memory, size_t bytes);
void __real_qsort(void *items, size_t count, size_t bytes, int (*by)(const void *, const void *));
void *__wrap_malloc(size_t bytes);
void *__wrap_calloc(size_t count, size_t bytes);
void *__wrap_realloc(void *memory, size_t bytes);
void __wrap_qsort(void *items, size_t count, size_t bytes, int (*by)(const void *, const void *));

static size_t allocations;

void *__wrap_malloc(size_t bytes) {
    allocations++;
    return __real_malloc(bytes);
}

void *__wrap_calloc(size_t count, size_t bytes) {
    allocations++;
    return __real_calloc(count, bytes);
}

void *__wrap_realloc(void *memory, size_t bytes) {
    allocations++;
    return __real_realloc(memory, bytes);
}

/* It allocates within the C library, where the other wrappers do not see it. */
void __wrap_qsort(void *items, size_t count, size_t bytes, int (*by)(const void *, const void *)) {
    allocations++;
    __real_qsort(items, count, bytes, by);
}

static struct pf_marker records[MOST_MARKERS];

static void later_frames_allocate_nothing(void **state) {
    (void)state;
    static struct board_work work;
    struct scene scene;
    scene_init(&scene, "aruco-4x4-50", 720, PLAIN, 1);
    const struct view view = view_of(scene_render(&scene), &scene.lens);
    struct member member = {(int32_t)scene.markers[0].id, NO_PATTERN, SCENE_WIDTH_MM,
                            pf_pose_turn((struct pf_vector3){0, 0, 1})};
    const struct board board = {"board", &member, 1};
    for (int follows = 0; follows < 2; follows++) {
        struct tracker *tracker = scene_tracker_create(&scene, follows, best_kernels());
        scene_track(tracker, &scene, 0, records);
        assert_true(allocations > 0);
        allocations = 0;
        for (int64_t frame = 1; frame < 10; frame++) {
            scene_expose(&scene);
            assert_int_equal(scene_track(tracker, &scene, frame, records), SCENE_MARKERS);
            records_sort(records, SCENE_MARKERS);
            assert_true(board_locate(&board, tracker, &view, &work, records));
        }
        assert_int_equal(allocations, 0);
        scene_tracker_destroy(tracker);
    }
    scene_finish(&scene);
}

/* `tracked` numbers them as they came. */
static void records_are_sorted_whole_and_equal_ones_keep_their_order(void **state) {
    (void)state;
    struct pf_random random = {1};
    for (uint32_t count = 0; count <= MOST_MARKERS; count += count < 16 ? 1 : 16) {
        int32_t ids[MOST_MARKERS];
        for (uint32_t index = 0; index < count; index++) {
            ids[index] = (int32_t)pf_random_below(&random, 40);
            records[index] = (struct pf_marker){.id = ids[index], .tracked = index};
        }
        records_sort(records, count);
        for (uint32_t index = 0; index < count; index++) {
            const struct pf_marker *at = &records[index];
            assert_int_equal(at->id, ids[at->tracked]);
            assert_true(index == 0 || at[-1].id < at->id ||
                        (at[-1].id == at->id && at[-1].tracked < at->tracked));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_frames_allocate_nothing),
        cmocka_unit_test(records_are_sorted_whole_and_equal_ones_keep_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
