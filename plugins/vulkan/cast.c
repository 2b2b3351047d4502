#include "cast.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_INSTANCES = 1 << 20 };

struct actor {
    struct costume costume;
    struct instance instance;
    struct crate crate;
    struct ball ball;
    enum role role;
    uint32_t number; /* in the scene */
    uint32_t hidden_from;
    uint64_t outfit; /* orders costumes the same way in every run */
    bool casts;
    bool has_hard_edges;
    bool is_decal;
    float depth; /* from the camera in hand */
};

static bool reserve_actors(struct cast *cast, uint32_t count) {
    if (count > cast->actor_capacity) {
        free(cast->actors);
        free(cast->queue);
        cast->actors = calloc((size_t)2 * count, sizeof *cast->actors);
        cast->queue = calloc((size_t)2 * count, sizeof(struct actor *));
        cast->actor_capacity = cast->actors && cast->queue ? 2 * count : 0;
    }
    return count <= cast->actor_capacity;
}

static bool reserve_instances(struct cast *cast, uint32_t count) {
    if (count <= cast->capacity || count > MOST_INSTANCES) {
        return count <= cast->capacity;
    }
    struct instance *instances = realloc(cast->instances, (size_t)2 * count * sizeof *instances);
    cast->instances = instances ? instances : cast->instances;
    struct draw *draws = realloc(cast->draws, (size_t)2 * count * sizeof *draws);
    cast->draws = draws ? draws : cast->draws;
    cast->capacity = instances && draws ? 2 * count : cast->capacity;
    return count <= cast->capacity;
}

static enum role role_of(const struct pf_model *model) {
    if (model->flags & PF_MODEL_REAL) {
        return ROLE_REAL;
    }
    const uint32_t clear_flags = PF_MODEL_BLENDED | PF_MODEL_ADDITIVE | PF_MODEL_DECAL;
    const bool is_clear = (model->flags & clear_flags) || model->color.alpha < 1;
    return is_clear ? ROLE_CLEAR : ROLE_SOLID;
}

static bool hire(const struct cast *cast, const struct scene *scene, uint32_t index,
                 struct actor *actor) {
    struct pf_model model;
    *actor = (struct actor){.number = index};
    if (!scene_model(scene, index, &model) ||
        (role_of(&model) == ROLE_CLEAR && model.color.alpha <= 0) ||
        !cast->dress(cast->user, &model, &actor->costume, &actor->crate, scene->faults)) {
        return false;
    }
    struct costume *costume = &actor->costume;
    costume->mirrored = transform_mirrors(model.transform);
    costume->two_sided = model.flags & PF_MODEL_TWO_SIDED;
    costume->unlit = model.flags & PF_MODEL_UNLIT;
    costume->adds = model.flags & PF_MODEL_ADDITIVE;
    actor->role = role_of(&model);
    actor->ball = crate_ball(&actor->crate, model.transform);
    actor->hidden_from = model.hidden_from;
    actor->has_hard_edges = !(model.flags & PF_MODEL_SOFT_EDGED);
    actor->is_decal = model.flags & PF_MODEL_DECAL;
    actor->casts =
        actor->role == ROLE_SOLID && !(model.flags & (PF_MODEL_NO_SHADOW | PF_MODEL_UNLIT));
    actor->outfit = (uint64_t)model.mesh << 32 | (model.texture * 40503U + model.material) << 3 |
                    (uint32_t)costume->two_sided << 2 | (uint32_t)costume->mirrored << 1 |
                    costume->unlit;
    memcpy(actor->instance.transform, model.transform, sizeof model.transform);
    memcpy(actor->instance.parameters, model.parameters, sizeof model.parameters);
    actor->instance.color = model.color;
    actor->instance.color.alpha = clamped(model.color.alpha, 0, 1);
    actor->instance.finish[0] = clamped(model.glow, 0, 1);
    actor->instance.finish[1] = clamped(model.shine, 0, 1);
    return true;
}

static int by_outfit(const void *left, const void *right) {
    const struct actor *a = left;
    const struct actor *b = right;
    if (a->outfit != b->outfit) {
        return a->outfit < b->outfit ? -1 : 1;
    }
    return a->number < b->number ? -1 : 1;
}

static int farthest_first(const void *left, const void *right) {
    const struct actor *a = *(struct actor *const *)left;
    const struct actor *b = *(struct actor *const *)right;
    if (a->is_decal != b->is_decal) {
        return a->is_decal ? -1 : 1;
    }
    if (!a->is_decal && a->depth != b->depth) {
        return a->depth > b->depth ? -1 : 1;
    }
    return a->number < b->number ? -1 : 1;
}

static bool same_costume(const struct costume *a, const struct costume *b) {
    return a->mesh == b->mesh && a->material == b->material && a->texture == b->texture &&
           a->two_sided == b->two_sided && a->mirrored == b->mirrored && a->unlit == b->unlit &&
           a->adds == b->adds;
}

static struct corners corners_of(const struct actor *actor) {
    return crate_corners(&actor->crate, actor->instance.transform);
}

static void touch(struct cast *cast, struct pixel_rect area) {
    if (pixels_are_none(area)) {
        return;
    }
    cast->touched_area =
        pixels_are_none(cast->touched_area) ? area : pixels_round(cast->touched_area, area);
    const uint32_t left = (uint32_t)area.x / TILE_PIXELS;
    const uint32_t right = ((uint32_t)area.x + area.width - 1) / TILE_PIXELS;
    for (uint32_t row = (uint32_t)area.y / TILE_PIXELS;
         row * TILE_PIXELS < (uint32_t)area.y + area.height; row++) {
        memset(&cast->touched[row][left], 1, right - left + 1);
    }
}

static bool takes_part(const struct sight *sight, enum role role, struct actor *actor) {
    if (role == ROLE_CASTER) {
        return actor->casts && sight_is_shaded_by(sight, actor->ball);
    }
    return actor->role == role && !(actor->hidden_from >> sight->number & 1) &&
           sight_sees(sight, actor->ball, &actor->depth);
}

static struct batch_range add_role(struct cast *cast, const struct scene *scene,
                                   const struct sight *sight, enum role role) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < cast->actor_count; index++) {
        cast->queue[count] = &cast->actors[index];
        count += takes_part(sight, role, &cast->actors[index]);
    }
    if (!reserve_instances(cast, cast->instance_count + count)) {
        faults_add(scene->faults, FAULT_TOO_MANY_MODELS);
        count = 0;
    }
    if (role == ROLE_CLEAR && count > 1) {
        qsort(cast->queue, count, sizeof(struct actor *), farthest_first);
    }
    struct batch_range range = {cast->draw_count, 0};
    for (uint32_t index = 0; index < count; index++) {
        const struct actor *actor = cast->queue[index];
        if (index == 0 || !same_costume(&actor->costume, &cast->queue[index - 1]->costume)) {
            cast->draws[cast->draw_count++] =
                (struct draw){actor->costume, cast->instance_count, 0};
            range.count++;
        }
        cast->draws[cast->draw_count - 1].count++;
        cast->instances[cast->instance_count++] = actor->instance;
        if (role >= ROLE_SOLID && actor->has_hard_edges) {
            const struct corners corners = corners_of(actor);
            touch(cast, sight_pixels(sight, &corners));
        }
    }
    return range;
}

/* It swallows those that it overlaps, and another if there is no room. */
static void add_shaded(struct shot *shot, struct pixel_rect area) {
    uint32_t index = 0;
    while (index < shot->shaded_count) {
        if (shot->shaded_count == MOST_SHADED ||
            !pixels_are_none(pixels_in_both(area, shot->shaded[index]))) {
            area = pixels_round(area, shot->shaded[index]);
            shot->shaded[index] = shot->shaded[--shot->shaded_count];
            index = 0;
        } else {
            index++;
        }
    }
    shot->shaded[shot->shaded_count++] = area;
}

/* A real floor fills the picture, and shading all of it would cost more than the models do. */
static void find_shaded(const struct cast *cast, struct shot *shot) {
    float floor = INFINITY;
    shot->shaded_count = 0;
    if (shot->draws[ROLE_REAL].count == 0) {
        return;
    }
    for (const struct actor *actor = cast->actors; actor < cast->actors + cast->actor_count;
         actor++) {
        if (actor->role == ROLE_REAL) {
            const struct corners corners = corners_of(actor);
            floor = fminf(floor, sight_lowest(&shot->sight, &corners));
        }
    }
    for (const struct actor *actor = cast->actors; actor < cast->actors + cast->actor_count;
         actor++) {
        if (actor->casts && sight_is_shaded_by(&shot->sight, actor->ball)) {
            const struct corners corners = corners_of(actor);
            const struct pixel_rect area = sight_shadow_pixels(&shot->sight, &corners, floor);
            if (!pixels_are_none(area)) {
                add_shaded(shot, area);
            }
        }
    }
}

static void hire_all(struct cast *cast, const struct scene *scene) {
    uint32_t count = scene->head.models.count;
    if (count > MOST_MODELS || scene->head.cameras.count > MOST_CAMERAS) {
        faults_add(scene->faults, FAULT_TOO_MANY_MODELS);
        count = count < MOST_MODELS ? count : MOST_MODELS;
    }
    cast->actor_count = 0;
    if (count > 0 && reserve_actors(cast, count)) {
        for (uint32_t index = 0; index < count; index++) {
            cast->actor_count += hire(cast, scene, index, &cast->actors[cast->actor_count]);
        }
        qsort(cast->actors, cast->actor_count, sizeof *cast->actors, by_outfit);
    }
}

void cast_scene(struct cast *cast, const struct scene *scene, uint32_t width, uint32_t height) {
    cast->shot_count = 0;
    cast->instance_count = 0;
    cast->draw_count = 0;
    if (scene->head.cameras.count == 0) {
        if (scene->head.models.count > 0) {
            faults_add(scene->faults, FAULT_CAMERA);
        }
        return;
    }
    memset(cast->touched, 0, (height + TILE_PIXELS - 1) / TILE_PIXELS * sizeof *cast->touched);
    cast->touched_area = (struct pixel_rect){0};
    hire_all(cast, scene);
    const struct pf_light light = scene_light(scene);
    for (uint32_t index = 0; index < scene->head.cameras.count && index < MOST_CAMERAS; index++) {
        struct shot *shot = &cast->shots[cast->shot_count];
        struct pf_camera camera;
        if (scene_camera(scene, index, &camera) &&
            sight_init(&shot->sight, &camera, &light, width, height)) {
            shot->sight.number = index;
            cast->shot_count++;
            for (enum role role = 0; role < ROLE_COUNT; role++) {
                shot->draws[role] = add_role(cast, scene, &shot->sight, role);
            }
            find_shaded(cast, shot);
        }
    }
}

void cast_finish(struct cast *cast) {
    free(cast->instances);
    free(cast->draws);
    free(cast->actors);
    free(cast->queue);
}
