/* From a message to triangles, with no device. */
#include "tests/unit/unit.h"

#include <string.h>

#include <playfield/kit/random.h>

#include "plugins/vulkan/births.h"
#include "plugins/vulkan/layers.h"
#include "tests/unit/vulkan_message.h"

struct bench {
    struct layers layers;
    struct atlas atlas;
    struct births births;
    struct faults faults;
};

static const struct pf_color white = {1, 1, 1, 1};

static const struct sheet *find_sheet(const void *user, const struct pf_shape *shape) {
    static const struct sheet sheet = {NULL, 16, 16};
    (void)user;
    return shape->texture == 1 ? &sheet : NULL;
}

static int make_bench(void **state) {
    struct bench *bench = calloc(1, sizeof *bench);
    *state = bench;
    if (!bench) {
        return -1;
    }
    bench->layers.typesetter.fonts = fonts_create("Play:bold");
    bench->layers.typesetter.atlas = &bench->atlas;
    bench->layers.find_sheet = find_sheet;
    return bench->layers.typesetter.fonts ? 0 : -1;
}

static int free_bench(void **state) {
    struct bench *bench = *state;
    fonts_destroy(bench->layers.typesetter.fonts);
    layers_finish(&bench->layers);
    free(bench);
    return 0;
}

static bool build(struct bench *bench, const void *message, size_t bytes) {
    struct scene scene;
    bench->faults = (struct faults){0};
    if (!scene_open(&scene, message, bytes, table_mm, &bench->faults)) {
        return false;
    }
    layers_build(&bench->layers, &scene, &(struct layer_sizes){640, 360, 640, 360});
    births_step(&bench->births, &scene, bench->births.scene_time_ns + PF_SECOND / 60, 1);
    return true;
}

static double shaded_area(const struct mesh *mesh) {
    double area = 0;
    for (uint32_t index = 0; index < mesh->index_count; index += 3) {
        const struct pf_point a = mesh->vertices[mesh->indices[index]].position;
        const struct pf_point b = mesh->vertices[mesh->indices[index + 1]].position;
        const struct pf_point c = mesh->vertices[mesh->indices[index + 2]].position;
        area += fabsf(point_cross(point_minus(b, a), point_minus(c, a))) / 2;
    }
    return area;
}

static struct message with_shape(struct pf_shape shape) {
    struct message message = empty_message;
    message.head.shapes.count = 1;
    message.head.points.count = POINT_ROOM;
    message.shapes[0] = shape;
    message.shapes[0].color = white;
    message.shapes[0].position = (struct pf_point){320, 180};
    return message;
}

static void thin_shapes_shade_little_more_than_their_ink(void **state) {
    struct bench *bench = *state;
    static const struct {
        struct pf_shape shape;
        double length;
    } cases[] = {
        {{.kind = PF_SHAPE_CIRCLE, .width = 340, .stroke = 4}, 1068},
        {{.kind = PF_SHAPE_CIRCLE, .width = 340, .stroke = 4, .sweep = 3}, 510},
        {{.kind = PF_SHAPE_BOX, .width = 600, .height = 340, .stroke = 4}, 1880},
        {{.kind = PF_SHAPE_LINE, .stroke = 4, .count = 2}, 500},
    };
    for (size_t index = 0; index < sizeof cases / sizeof cases[0]; index++) {
        struct message message = with_shape(cases[index].shape);
        message.points[0] = (struct pf_point){-200, -150};
        message.points[1] = (struct pf_point){200, 150};
        assert_true(build(bench, &message, sizeof message));
        const double width = shaded_area(&bench->layers.mesh) / cases[index].length;
        assert_true(width > 5 && width < 9);
    }
}

static void add_triangle(void *mesh, uint32_t a, uint32_t b, uint32_t c) {
    mesh_triangle(mesh, a, b, c);
}

/* Triangles that overlapped, or lay outside, would add to the area. */
static void concave_polygons_are_covered_exactly_once(void **state) {
    struct bench *bench = *state;
    struct pf_random random = {1};
    for (int round = 0; round < 500; round++) {
        const uint32_t count = 8 + pf_random_below(&random, POINT_ROOM - 7);
        const float step = (round % 2 ? TURN : -TURN) / (float)count;
        struct pf_corner corners[POINT_ROOM];
        struct mesh *mesh = &bench->layers.mesh;
        mesh_clear(mesh);
        for (uint32_t index = 0; index < count; index++) {
            const struct pf_point point =
                point_at_angle(step * (float)index, pf_random_between(&random, 20, 170));
            corners[index].point = pf_xy(point.x, point.y);
            mesh_vertex(mesh, &(struct vertex){.position = point});
        }
        double area = 0;
        for (uint32_t index = 0; index < count; index++) {
            area += pf_cross(corners[index].point, corners[(index + 1) % count].point) / 2;
        }
        uint64_t work_left = UINT64_MAX;
        pf_clip_ears(corners, count, step > 0 ? 1 : -1, &work_left, add_triangle, mesh);
        assert_true(fabs(shaded_area(mesh) - fabs(area)) < 0.1);
    }
}

static void masked_shapes_share_a_batch_only_when_apart(void **state) {
    struct bench *bench = *state;
    struct message message = with_shape(
        (struct pf_shape){.kind = PF_SHAPE_CIRCLE, .width = 40, .stroke = 2, .sweep = 5});
    message.head.shapes.count = 2;
    message.shapes[1] = message.shapes[0];
    assert_true(build(bench, &message, sizeof message));
    assert_int_equal(bench->layers.world.count, 2);
    message.shapes[1].position.x += 100;
    assert_true(build(bench, &message, sizeof message));
    assert_int_equal(bench->layers.world.count, 1);
}

static void an_older_game_s_shorter_structs_read_as_zero(void **state) {
    (void)state;
    struct message message =
        with_shape((struct pf_shape){.kind = PF_SHAPE_CIRCLE, .width = 9, .stroke = NAN});
    message.head.size = offsetof(struct pf_scene, emitters);
    message.head.emitters.count = UINT32_MAX;
    message.head.shapes.stride = offsetof(struct pf_shape, stroke);
    struct faults faults = {0};
    struct scene scene;
    struct pf_shape shape;
    assert_true(scene_open(&scene, &message, sizeof message, table_mm, &faults));
    assert_true(scene_shape(&scene, 0, &shape));
    assert_true(shape.width == 9 && shape.stroke == 0);
    assert_int_equal(scene.head.emitters.count, 0);
    assert_int_equal(faults.found, 0);
}

static void spans_outside_the_message_are_refused(void **state) {
    struct bench *bench = *state;
    static const struct pf_span spans[] = {
        {0, 1, 0}, {4, 1, 8}, {0, 1, 4}, {UINT32_MAX - 7, 1, 8}, {0, 1U << 29, 8}, {0, 2, 1U << 31},
    };
    for (size_t index = 0; index < sizeof spans / sizeof spans[0]; index++) {
        struct message message = empty_message;
        message.head.points = spans[index];
        assert_false(build(bench, &message, sizeof message));
        assert_true(faults_have(&bench->faults, FAULT_SPAN));
    }
}

static void a_scene_too_large_is_cut_short_and_named(void **state) {
    struct bench *bench = *state;
    enum { SHAPES = 4000 };
    struct large {
        struct message message;
        _Alignas(8) struct pf_shape shapes[SHAPES];
    } *large = calloc(1, sizeof *large);
    assert_non_null(large);
    large->message =
        with_shape((struct pf_shape){.kind = PF_SHAPE_LINE, .stroke = 2, .count = POINT_ROOM});
    large->message.head.shapes.offset = offsetof(struct large, shapes);
    large->message.head.shapes.count = SHAPES;
    for (uint32_t index = 0; index < SHAPES; index++) {
        large->shapes[index] = large->message.shapes[0];
        large->message.points[index % POINT_ROOM].x = (float)(index % POINT_ROOM);
    }
    assert_true(build(bench, large, sizeof *large));
    free(large);
    assert_true(faults_have(&bench->faults, FAULT_TOO_MUCH));
    assert_in_range(bench->layers.mesh.vertex_count, MOST_VERTICES / 2, MOST_VERTICES);
}

static struct message one_of_everything(struct pf_random *random) {
    struct message message = empty_message;
    message.head.views.count = 1;
    message.views[0] = (struct pf_view){{0, 0, 1, 1}, {0, 0, 640, 360}};
    message.head.shapes.count = ROOM;
    for (uint32_t index = 0; index < ROOM; index++) {
        message.shapes[index] = (struct pf_shape){
            .kind = 1 + index % PF_SHAPE_TEXT,
            .color = white,
            .position = {300, 200},
            .width = 50,
            .height = 20,
            .stroke = (float)pf_random_below(random, 2),
            .sweep = (float)pf_random_below(random, 2),
            .texture = 1,
            .count = ROOM,
        };
        message.points[index] = point_at_angle(pf_random_between(random, 0, TURN), 60);
    }
    message.head.points.count = ROOM;
    message.head.text.count = ROOM;
    memcpy(message.text, "aé€ z", ROOM);
    message.head.emitters.count = 1;
    message.emitters[0] = (struct pf_emitter){.rate = 500, .style.life_seconds = 1};
    message.head.bursts.count = 1;
    message.bursts[0] = (struct pf_burst){.number = 1, .count = 9, .style.life_seconds = 1};
    return message;
}

static void assert_safe_for_a_device(const struct bench *bench) {
    const struct mesh *mesh = &bench->layers.mesh;
    for (uint32_t index = 0; index < mesh->index_count; index++) {
        assert_true(mesh->indices[index] < mesh->vertex_count);
        const struct pf_point at = mesh->vertices[mesh->indices[index]].position;
        assert_true(isfinite(at.x) && isfinite(at.y));
    }
    for (uint32_t index = 0; index < mesh->batch_count; index++) {
        const struct pixel_rect clip = mesh->batches[index].material.clip;
        assert_true(clip.x >= 0 && (uint32_t)clip.x + clip.width <= 640);
        assert_true(clip.y >= 0 && (uint32_t)clip.y + clip.height <= 360);
    }
    assert_true(bench->births.count <= bench->births.ring_size);
    assert_true(bench->births.ring_size <= bench->births.pool_size);
}

static void damaged_scenes_give_nothing_unsafe(void **state) {
    struct bench *bench = *state;
    static const float odd[] = {NAN, INFINITY, 1e9F, -1e9F, 1e-6F, 1e-40F, -1, 0, 1e4F};
    struct pf_random random = {2};
    uint32_t opened = 0;
    for (int round = 0; round < 3000; round++) {
        struct message message = one_of_everything(&random);
        for (int damage = 0; damage < 30; damage++) {
            const uint32_t bits = (uint32_t)pf_random_bits(&random) >> pf_random_below(&random, 32);
            const float *number = &odd[pf_random_below(&random, sizeof odd / sizeof odd[0])];
            const size_t word = pf_random_below(&random, sizeof message / 4);
            memcpy((char *)&message + 4 * word, damage % 3 ? (const void *)number : &bits, 4);
        }
        if (build(bench, &message, sizeof message)) {
            assert_safe_for_a_device(bench);
            opened++;
        }
    }
    assert_in_range(opened, 1000, 2999);
}

static void the_table_keeps_its_shape_on_any_screen(void **state) {
    (void)state;
    const struct pixel_rect wide = letterbox(1280, 720, (struct pf_point){800, 600});
    const struct pixel_rect tall = letterbox(720, 1280, (struct pf_point){1000, 562.5F});
    const struct pixel_rect tiny = letterbox(1, 700, table_mm);
    assert_memory_equal(&wide, (&(struct pixel_rect){160, 0, 960, 720}), sizeof wide);
    assert_memory_equal(&tall, (&(struct pixel_rect){0, 437, 720, 405}), sizeof tall);
    assert_memory_equal(&tiny, (&(struct pixel_rect){0, 349, 1, 1}), sizeof tiny);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thin_shapes_shade_little_more_than_their_ink),
        cmocka_unit_test(concave_polygons_are_covered_exactly_once),
        cmocka_unit_test(masked_shapes_share_a_batch_only_when_apart),
        cmocka_unit_test(an_older_game_s_shorter_structs_read_as_zero),
        cmocka_unit_test(spans_outside_the_message_are_refused),
        cmocka_unit_test(a_scene_too_large_is_cut_short_and_named),
        cmocka_unit_test(damaged_scenes_give_nothing_unsafe),
        cmocka_unit_test(the_table_keeps_its_shape_on_any_screen),
    };
    return cmocka_run_group_tests(tests, make_bench, free_bench);
}
