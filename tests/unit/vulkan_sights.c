/* The renderer's 3D half without a device: what it leaves out, and what it makes of damage. */
#include "tests/unit/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <playfield/kit/lens.h>
#include <playfield/kit/random.h>
#include <playfield/kit/space.h>

#include "plugins/vulkan/cast.h"

enum { WIDTH = 1280, HEIGHT = 720, MODELS = 4 };

struct message {
    struct pf_scene head;
    _Alignas(8) struct pf_camera camera;
    _Alignas(8) struct pf_light light;
    _Alignas(8) struct pf_model models[MODELS];
};

/* A texel and a half of the shadow map. */
static const float soft_edge = 3;
static const struct crate cube = {{-1, -1, -1}, {1, 1, 1}};

static bool dress(const void *user, const struct pf_model *model, struct costume *costume,
                  struct crate *crate, struct faults *faults) {
    (void)user, (void)model, (void)costume, (void)faults;
    *crate = cube;
    return true;
}

static int make_cast(void **state) {
    struct cast *cast = calloc(1, sizeof *cast);
    *state = cast;
    if (cast) {
        cast->dress = dress;
    }
    return cast ? 0 : -1;
}

static int free_cast(void **state) {
    cast_finish(*state);
    free(*state);
    return 0;
}

static struct pf_vector3 within(struct pf_random *random, float reach) {
    const float x = pf_random_between(random, -reach, reach);
    const float y = pf_random_between(random, -reach, reach);
    return pf_xyz(x, y, pf_random_between(random, -reach, reach));
}

/* From a narrow pincushion to the barrel of a wide webcam. */
static struct pf_lens any_lens(struct pf_random *random) {
    struct pf_lens lens;
    do {
        lens = pf_lens_from_fov(WIDTH, HEIGHT, pf_random_between(random, 40, 95));
        lens.distortion[0] = pf_random_between(random, -0.4F, 0.2F);
        lens.distortion[1] = pf_random_between(random, 0, 0.12F);
        lens.center[0] += pf_random_between(random, -40, 40);
        lens.mirrored = pf_random_below(random, 2);
    } while (pf_lens_folds(&lens, 0.05));
    return lens;
}

/* Model 0 is a real floor, and the others are boxes, rods and plates round the origin. */
static struct message any_scene(struct pf_random *random) {
    struct message message = {
        .head = {.size = sizeof message.head,
                 .cameras = {offsetof(struct message, camera), 1, sizeof message.camera},
                 .lights = {offsetof(struct message, light), 1, sizeof message.light},
                 .models = {offsetof(struct message, models), MODELS, sizeof *message.models}},
        .camera = {.shadow_radius = 900, .lens = any_lens(random)},
        .light = {.up = {0, 0, 1}},
        .models = {{.flags = PF_MODEL_REAL, .transform = {2000, 0, 0, 0, 0, 2000}}},
    };
    const struct pf_vector3 sun = within(random, 1);
    memcpy(message.light.toward_sun, (const float[]){(float)sun.x, (float)sun.y, 1},
           sizeof message.light.toward_sun);
    struct pf_vector3 eye = within(random, 400);
    eye.z = fabs(eye.z) + 250;
    const struct pf_pose view = pf_pose_look_at(eye, within(random, 100), pf_xyz(0, 0, 1));
    pf_pose_store(&view, message.camera.pose);
    for (struct pf_model *model = message.models + 1; model < message.models + MODELS; model++) {
        struct pf_vector3 size = within(random, 15);
        size.x *= pf_random_between(random, 1, 40);
        struct pf_vector3 at = within(random, 400);
        at.z = fabs(at.z) / 4 + 15;
        const struct pf_pose pose = pf_pose_then(
            pf_pose_scale(size), pf_pose_place(at, pf_random_between(random, 0, 7), 1));
        pf_pose_store(&pose, model->transform);
        model->color.alpha = 1;
    }
    return message;
}

static bool cast_message(struct cast *cast, const struct message *message) {
    struct faults faults = {0};
    struct scene scene;
    if (!scene_open(&scene, message, sizeof *message, (struct pf_point){WIDTH, HEIGHT}, &faults)) {
        return false;
    }
    cast_scene(cast, &scene, WIDTH, HEIGHT);
    return cast->shot_count > 0;
}

/* By the kit's lens, which shares no code with the renderer's bounds. False if it is not seen. */
static bool find_pixel(const struct pf_camera *camera, struct pf_vector3 point,
                       struct pf_vector *pixel) {
    const struct pf_pose view = pf_pose_load(camera->pose);
    const struct pf_vector3 seen = pf_pose_apply(&view, point);
    const struct pf_vector ray = pf_xy(seen.x / seen.z, seen.y / seen.z);
    *pixel = pf_lens_pixel(&camera->lens, ray);
    return seen.z > 1 && pixel->x >= 0 && pixel->x < WIDTH - 1 && pixel->y >= 0 &&
           pixel->y < HEIGHT - 1 && pf_distance(pf_lens_ray(&camera->lens, *pixel), ray) < 1e-4;
}

static bool is_shaded(const struct shot *shot, struct pf_vector pixel) {
    for (uint32_t index = 0; index < shot->shaded_count; index++) {
        const struct pixel_rect area = shot->shaded[index];
        if (pixel.x >= area.x - 0.5 && pixel.x < (double)area.x + area.width &&
            pixel.y >= area.y - 0.5 && pixel.y < (double)area.y + area.height) {
            return true;
        }
    }
    return false;
}

static void all_that_shows_is_drawn_and_no_shadow_is_clipped(void **state) {
    struct cast *cast = *state;
    struct pf_random random = {1};
    uint32_t seen = 0;
    for (int round = 0; round < 3000; round++) {
        struct message message = any_scene(&random);
        message.head.models.count = 2;
        assert_true(cast_message(cast, &message));
        const struct pf_pose pose = pf_pose_load(message.models[1].transform);
        const float *sun = message.light.toward_sun;
        for (int sample = 0; sample < 30; sample++) {
            const struct pf_vector3 own = within(&random, 1);
            const struct pf_vector3 on_edge =
                pf_pose_apply(&pose, pf_xyz(own.x, copysign(1, own.y), copysign(1, own.z)));
            const struct pf_vector3 blur = within(&random, soft_edge);
            const struct pf_vector3 on_floor = {on_edge.x - on_edge.z * sun[0] + blur.x,
                                                on_edge.y - on_edge.z * sun[1] + blur.y, 0};
            struct pf_vector pixel;
            if (find_pixel(&message.camera, on_edge, &pixel)) {
                assert_true(cast->touched[(int)pixel.y / TILE_PIXELS][(int)pixel.x / TILE_PIXELS]);
                seen++;
            }
            if (find_pixel(&message.camera, on_floor, &pixel)) {
                assert_true(is_shaded(cast->shots, pixel));
            }
        }
    }
    assert_in_range(seen, 20000, 80000);
}

static void decals_come_in_order_before_other_transparent_models(void **state) {
    static const uint32_t flags[MODELS] = {PF_MODEL_BLENDED, PF_MODEL_DECAL, PF_MODEL_BLENDED,
                                           PF_MODEL_DECAL};
    static const float depths[MODELS] = {30, 10, 40, 20};
    static const float drawn_depths[MODELS] = {10, 20, 40, 30};
    struct cast *cast = *state;
    struct message message = any_scene(&(struct pf_random){1});
    message.camera = (struct pf_camera){.pose = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, .fov = 1};
    for (size_t index = 0; index < MODELS; index++) {
        message.models[index] = (struct pf_model){.flags = flags[index], .color.alpha = 1};
        const struct pf_pose pose = pf_pose_shift(pf_xyz(0, 0, depths[index]));
        pf_pose_store(&pose, message.models[index].transform);
    }
    assert_true(cast_message(cast, &message));
    assert_int_equal(cast->shots->draws[ROLE_SOLID].count, 0);
    assert_int_equal(cast->instance_count, MODELS);
    for (size_t index = 0; index < MODELS; index++) {
        assert_float_equal(cast->instances[index].transform[11], drawn_depths[index], 0);
    }
}

static void assert_on_target(struct pixel_rect area) {
    assert_true(area.x >= 0 && (int64_t)area.x + area.width <= WIDTH);
    assert_true(area.y >= 0 && (int64_t)area.y + area.height <= HEIGHT);
}

static void damaged_spaces_give_nothing_unsafe(void **state) {
    struct cast *cast = *state;
    static const float odd[] = {NAN, INFINITY, 1e9F, -1e9F, 1e-6F, 1e-40F, -1, 0, 0.5F, 1e4F};
    struct pf_random random = {2};
    uint32_t shots = 0;
    for (int round = 0; round < 3000; round++) {
        struct message message = any_scene(&random);
        for (int damage = 0; damage < 12; damage++) {
            const size_t word = pf_random_below(&random, sizeof message / 4);
            memcpy((char *)&message + 4 * word,
                   &odd[pf_random_below(&random, sizeof odd / sizeof *odd)], 4);
        }
        if (!cast_message(cast, &message)) {
            continue;
        }
        shots++;
        assert_on_target(cast->shots->sight.clip);
        for (uint32_t index = 0; index < cast->shots->shaded_count; index++) {
            assert_on_target(cast->shots->shaded[index]);
        }
        for (uint32_t index = 0; index < cast->draw_count; index++) {
            assert_true(cast->draws[index].first + cast->draws[index].count <=
                        cast->instance_count);
        }
    }
    assert_in_range(shots, 300, 2999);
}

/* An isolated game keeps the memory of its messages, and may write to it at any time. */
static void a_mesh_that_changes_after_its_check_stays_within_its_vertices(void **state) {
    (void)state;
    struct asset {
        struct pf_mesh head;
        _Alignas(8) struct pf_vertex vertices[3];
        _Alignas(8) uint32_t indices[3];
    } asset = {
        .head = {sizeof asset.head, PF_ASSET_MESH,
                 .vertices = {offsetof(struct asset, vertices), 3, sizeof(struct pf_vertex)},
                 .indices = {offsetof(struct asset, indices), 3, sizeof(uint32_t)}},
        .indices = {0, 1, 2},
    };
    struct faults faults = {0};
    struct pf_mesh mesh;
    assert_true(asset_mesh(&asset, sizeof asset, &mesh, &faults));
    asset.indices[1] = 3;
    assert_in_range(mesh_index_at(&asset, &mesh, 1), 0, 2);
    assert_int_equal(mesh_index_at(&asset, &mesh, 2), 2);
    assert_false(asset_mesh(&asset, sizeof asset, &mesh, &faults));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_shows_is_drawn_and_no_shadow_is_clipped),
        cmocka_unit_test(decals_come_in_order_before_other_transparent_models),
        cmocka_unit_test(damaged_spaces_give_nothing_unsafe),
        cmocka_unit_test(a_mesh_that_changes_after_its_check_stays_within_its_vertices),
    };
    return cmocka_run_group_tests(tests, make_cast, free_cast);
}
