#include "births.h"

#include <stdlib.h>
#include <string.h>

#include "geometry.h"

/* So few cost next to nothing, and are never shed. */
enum { PARTICLES_ALWAYS_ALLOWED = 2048 };

static const float shortest_life_seconds = 1e-3F;
static const float longest_life_seconds = 3600;
/* Of brightness, and again of area: more would turn sparks into blots. */
static const double most_thinning_gain = 2;

static uint32_t asked_particles(const struct scene *scene) {
    if (scene->head.particles > MOST_PARTICLES) {
        faults_add(scene->faults, FAULT_TOO_MANY_PARTICLES);
        return MOST_PARTICLES;
    }
    return scene->head.particles > 0 ? scene->head.particles : DEFAULT_PARTICLES;
}

uint32_t births_allowed(const struct scene *scene, float share) {
    const float asked = (float)asked_particles(scene);
    return (uint32_t)fminf(fmaxf(asked * share, PARTICLES_ALWAYS_ALLOWED), asked);
}

static uint32_t count_within(const struct scene *scene, uint32_t count, uint32_t most) {
    if (count > most) {
        faults_add(scene->faults, FAULT_TOO_MANY_SOURCES);
        return most;
    }
    return count;
}

static void pack_color(struct pf_color color, float gain, uint8_t bytes[4]) {
    const float channels[4] = {color.red, color.green, color.blue, color.alpha * gain};
    for (size_t channel = 0; channel < 4; channel++) {
        bytes[channel] = (uint8_t)lroundf(clamped(channels[channel], 0, 1) * 255);
    }
}

/* When only a `share` are born, each is brighter and larger, so that a trail keeps its light. */
static struct source source_of(const struct pf_particle_style *style, uint32_t view, double share) {
    const float gain = (float)fmin(1 / sqrt(share), most_thinning_gain);
    const float growth = sqrtf(gain);
    struct source source = {
        .velocity = {style->velocity[0], style->velocity[1], style->velocity[2]},
        .fall = view == SPACE_VIEW ? style->fall : 0,
        .scatter = style->scatter,
        .radius = style->radius,
        .drag = fmaxf(style->drag, 0),
        .life_seconds = fminf(style->life_seconds, longest_life_seconds),
        .sizes = {fmaxf(style->birth_size, 0) * growth, fmaxf(style->death_size, 0) * growth},
        .view = view,
    };
    pack_color(style->birth_color, gain, source.colors[0]);
    pack_color(style->death_color, gain, source.colors[1]);
    return source;
}

static void add_source(struct births *births, const struct source *source) {
    if (source->count > 0 && source->life_seconds >= shortest_life_seconds) {
        births->sources[births->source_count++] = *source;
    }
}

static uint32_t seed_of(uint32_t number, uint32_t salt) {
    return (uint32_t)((((uint64_t)salt << 32 | number) * UINT64_C(0x9e3779b97f4a7c15)) >> 32);
}

/*
 * Birth n of an emitter comes when n are owed, wherever the scenes fall. So it has the same time,
 * place and random numbers at any frame rate.
 */
static void emit(struct births *births, const struct pf_emitter *emitter, double share,
                 const struct trail *last, struct trail *trail) {
    const double rate = fmax(emitter->rate, 0) * share;
    const double due = last->owed + rate * births->seconds;
    const double born = floor(due);
    trail->owed = due - born;
    trail->born = last->born + (uint32_t)fmod(born, 0x1p32);
    if (born < 1) {
        return;
    }
    struct source source = source_of(&emitter->style, emitter->view, share);
    const double alive =
        fmin(fmin(born, ceil(rate * fmax(source.life_seconds, 0))), MOST_PARTICLES);
    source.count = (uint32_t)alive;
    source.seed = seed_of(emitter->id, 1) + trail->born - source.count;
    source.age_seconds = (float)((trail->owed + alive - 1) / rate);
    source.age_step_seconds = (float)(-1 / fmax(rate, 1e-6));

    for (size_t axis = 0; axis < 3; axis++) {
        const float speed = (trail->position[axis] - last->position[axis]) * (1 / births->seconds);
        source.position[axis] = trail->position[axis] - speed * source.age_seconds;
        source.position_step[axis] = speed * -source.age_step_seconds;
    }
    add_source(births, &source);
}

static int compare_trails(const void *left, const void *right) {
    const struct trail *a = left;
    const struct trail *b = right;
    const uint64_t a_key = (uint64_t)a->id << 32 | a->view;
    const uint64_t b_key = (uint64_t)b->id << 32 | b->view;
    return (a_key > b_key) - (a_key < b_key);
}

static void plan_emitters(struct births *births, const struct scene *scene, double share) {
    const struct trail *last_trails = births->trails[births->turn];
    const uint32_t last_count = births->trail_count;
    births->turn ^= 1;
    births->trail_count = 0;
    struct trail *trails = births->trails[births->turn];
    const uint32_t count = count_within(scene, scene->head.emitters.count, MOST_EMITTERS);
    for (uint32_t index = 0; index < count; index++) {
        struct pf_emitter emitter;
        if (!scene_emitter(scene, index, &emitter)) {
            continue;
        }
        struct trail *trail = &trails[births->trail_count++];
        *trail = (struct trail){
            .id = emitter.id,
            .view = emitter.view,
            .position = {emitter.position[0], emitter.position[1], emitter.position[2]},
        };
        const struct trail *last =
            bsearch(trail, last_trails, last_count, sizeof *trail, compare_trails);
        if (last) {
            emit(births, &emitter, share, last, trail);
        }
    }
    qsort(trails, births->trail_count, sizeof *trails, compare_trails);
}

static void plan_bursts(struct births *births, const struct scene *scene, double share) {
    const uint32_t count = count_within(scene, scene->head.bursts.count, MOST_BURSTS);
    struct pf_burst burst;
    uint32_t highest = 0;
    for (uint32_t index = 0; index < count; index++) {
        scene_burst(scene, index, &burst);
        highest = burst.number > highest ? burst.number : highest;
    }
    const uint32_t seen = highest < births->highest_burst ? 0 : births->highest_burst;
    births->highest_burst = highest;
    for (uint32_t index = 0; index < count && !births->skips_bursts; index++) {
        if (scene_burst(scene, index, &burst) && burst.number > seen) {
            struct source source = source_of(&burst.style, burst.view, share);
            memcpy(source.position, burst.position, sizeof source.position);
            source.count = (uint32_t)fmin(ceil(burst.count * share), MOST_PARTICLES);
            source.seed = seed_of(burst.number, 2);
            add_source(births, &source);
        }
    }
}

/* If one step's births alone overflow the ring, each source is thinned alike, along all its path.
 */
static void fit_in_ring(struct births *births) {
    uint64_t total = 0;
    for (uint32_t index = 0; index < births->source_count; index++) {
        total += births->sources[index].count;
    }
    uint64_t before = 0;
    for (uint32_t index = 0; index < births->source_count && total > births->ring_size; index++) {
        struct source *source = &births->sources[index];
        const uint64_t after = before + source->count;
        const uint64_t kept =
            after * births->ring_size / total - before * births->ring_size / total;
        const float spacing = (float)source->count / fmaxf((float)kept, 1);
        source->count = (uint32_t)kept;
        for (size_t axis = 0; axis < 3; axis++) {
            source->position_step[axis] *= spacing;
        }
        source->age_step_seconds *= spacing;
        before = after;
    }
}

static void extend(int64_t *end_ns, int64_t to_ns) {
    *end_ns = *end_ns > to_ns ? *end_ns : to_ns;
}

static void give_slots(struct births *births, struct source *source) {
    const int64_t end_ns = births->clock_ns + (int64_t)((double)source->life_seconds * PF_SECOND);
    source->first_birth = births->count;
    births->count += source->count;
    extend(&births->view_ends_ns[source->view], end_ns);
    for (uint32_t left = source->count; left > 0;) {
        const uint32_t chunk = births->next_slot / CHUNK_SLOTS;
        uint32_t end = (chunk + 1) * CHUNK_SLOTS;
        end = end < births->ring_size ? end : births->ring_size;
        const uint32_t taken = left < end - births->next_slot ? left : end - births->next_slot;
        extend(&births->chunk_ends_ns[chunk], end_ns);
        births->next_slot = (births->next_slot + taken) % births->ring_size;
        left -= taken;
    }
}

/* Only differences of the scenes' times are used, so the clock's age costs no precision. */
static void advance_clock(struct births *births, int64_t time_ns) {
    const uint64_t longest_ns = (uint64_t)longest_life_seconds * PF_SECOND;
    uint64_t step_ns = 0;
    if (births->started && time_ns > births->scene_time_ns) {
        step_ns = (uint64_t)time_ns - (uint64_t)births->scene_time_ns;
        step_ns = step_ns < longest_ns ? step_ns : longest_ns;
    }
    births->started = true;
    births->scene_time_ns = time_ns;
    births->last_clock_ns = births->clock_ns;
    births->clock_ns += (int64_t)step_ns;
    births->seconds = (float)((double)step_ns / PF_SECOND);
}

void births_step(struct births *births, const struct scene *scene, int64_t time_ns, float share) {
    advance_clock(births, time_ns);
    births->pool_size = asked_particles(scene);
    births->ring_size = births_allowed(scene, share);
    births->next_slot = births->next_slot < births->ring_size ? births->next_slot : 0;
    births->first_slot = births->next_slot;
    births->source_count = 0;
    births->count = 0;

    const double birth_share = (double)births->ring_size / births->pool_size;
    plan_emitters(births, scene, birth_share);
    plan_bursts(births, scene, birth_share);
    fit_in_ring(births);
    for (uint32_t index = 0; index < births->source_count; index++) {
        give_slots(births, &births->sources[index]);
    }
}

bool births_next_run(const struct births *births, int64_t clock_ns, struct slot_run *run) {
    const uint32_t chunks = (births->pool_size + CHUNK_SLOTS - 1) / CHUNK_SLOTS;
    uint32_t first = (run->first + run->count + CHUNK_SLOTS - 1) / CHUNK_SLOTS;
    while (first < chunks && births->chunk_ends_ns[first] <= clock_ns) {
        first++;
    }
    uint32_t end = first;
    while (end < chunks && births->chunk_ends_ns[end] > clock_ns) {
        end++;
    }
    if (end == first) {
        return false;
    }
    run->first = first * CHUNK_SLOTS;
    run->count = (end == chunks ? births->pool_size : end * CHUNK_SLOTS) - run->first;
    return true;
}
