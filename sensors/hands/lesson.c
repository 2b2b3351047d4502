#include "lesson.h"

#include "sighting.h"

enum { BOX_SIDE = 24, BOX_SAMPLES = BOX_SIDE * BOX_SIDE, RING_SIDE = 16, RING_SAMPLES = 64 };

static const struct {
    double ring_margin;  /* of the box's side: how far out its surroundings are read */
    float alike_share;   /* of a sample's brightness, within which another is of the same surface */
    float noise_levels;  /* and in any case */
    double ring_share;   /* of the surroundings, that a sample of the background is like */
    double least_held;   /* of the box */
    double least_vivid;  /* of what is held */
    float hue_degrees;   /* within which samples are of one colour */
    double most_of_room; /* a poster has less */
} LESSON = {0.3, 0.25F, 24, 0.15, 0.06, 0.25, 14, 0.2};

struct samples {
    struct rgb items[BOX_SAMPLES];
    int32_t count;
};

/* At a place in 0..1 of the box. */
static struct rgb sample_at(const struct sampler *sampler, struct box box, double x, double y) {
    struct strip strip;
    sampler_read(sampler,
                 (int32_t)pf_clamp(box.left + x * (box.right - box.left), 0, sampler->width - 1),
                 (int32_t)pf_clamp(box.top + y * (box.bottom - box.top), 0, sampler->height - 1), 1,
                 1, &strip);
    return strip_rgb(&strip, 0);
}

static void read_ring(const struct sampler *sampler, struct box box, struct rgb *ring) {
    box = box_grown(box, LESSON.ring_margin * (box.right - box.left));
    for (int32_t i = 0; i < RING_SIDE; i++) {
        const double along = (i + 0.5) / RING_SIDE;
        *ring++ = sample_at(sampler, box, along, 0);
        *ring++ = sample_at(sampler, box, along, 1);
        *ring++ = sample_at(sampler, box, 0, along);
        *ring++ = sample_at(sampler, box, 1, along);
    }
}

static bool is_background(struct rgb rgb, const struct rgb *ring) {
    const float limit = LESSON.noise_levels + LESSON.alike_share * rgb_value(rgb);
    int32_t alike = 0;
    for (int32_t i = 0; i < RING_SAMPLES; i++) {
        alike += rgb_distance(rgb, ring[i]) < limit;
    }
    return alike > LESSON.ring_share * RING_SAMPLES;
}

/* What is in the box and not around it. */
static void read_held(const struct sampler *sampler, struct box box, struct samples *held) {
    struct rgb ring[RING_SAMPLES];
    read_ring(sampler, box, ring);
    held->count = 0;
    for (int32_t y = 0; y < BOX_SIDE; y++) {
        for (int32_t x = 0; x < BOX_SIDE; x++) {
            const struct rgb rgb =
                sample_at(sampler, box, (x + 0.5) / BOX_SIDE, (y + 0.5) / BOX_SIDE);
            if (!is_background(rgb, ring)) {
                held->items[held->count++] = rgb;
            }
        }
    }
}

/* The mean of the samples around the commonest hue, and how many they are. */
static int32_t commonest(const struct samples *held, bool of_skin, struct rgb *mean) {
    int32_t most = 0;
    for (int32_t degrees = 0; degrees < 360; degrees += 6) {
        struct rgb sum = {0};
        int32_t count = 0;
        for (const struct rgb *rgb = held->items; rgb < held->items + held->count; rgb++) {
            struct colour colour;
            if (fabsf(hue_difference(rgb_hue(*rgb), (float)degrees)) < LESSON.hue_degrees &&
                colour_of_rgb(*rgb, &colour) == COLOUR_FINE && rgb_is_skin(*rgb) == of_skin) {
                sum = rgb_add(sum, *rgb);
                count++;
            }
        }
        if (count > most) {
            most = count;
            *mean = rgb_scale(sum, 1 / (float)count);
        }
    }
    return most;
}

static double share_of_frame(const struct sampler *sampler, struct colour colour) {
    const struct sieve sieve = sieve_of(colour, sampler->kernels);
    const int32_t step = (sampler->width + STRIP_SAMPLES - 1) / STRIP_SAMPLES;
    const int32_t columns = sampler->width / step;
    int32_t count = 0;
    for (int32_t row = 0; row < STRIP_SAMPLES; row++) {
        struct strip strip;
        sampler_read(sampler, 0, row * sampler->height / STRIP_SAMPLES, step, columns, &strip);
        count += __builtin_popcountll(sieve_strip(&sieve, &strip).full);
    }
    return (double)count / (columns * STRIP_SAMPLES);
}

struct lesson lesson_take(const struct sampler *sampler, struct box box,
                          const struct colour *other) {
    struct samples held;
    read_held(sampler, box, &held);
    struct lesson lesson = {.outcome = LESSON_LEARNT};
    const double least = pf_max(LESSON.least_vivid * held.count, LESSON.least_held * BOX_SAMPLES);
    if (held.count < LESSON.least_held * BOX_SAMPLES) {
        lesson.outcome = LESSON_EMPTY;
    } else if (commonest(&held, false, &lesson.rgb) < least ||
               colour_of_rgb(lesson.rgb, &lesson.colour) != COLOUR_FINE) {
        lesson.outcome =
            commonest(&held, true, &lesson.rgb) < least ? LESSON_GRAY : LESSON_LIKE_SKIN;
    } else if (other && colours_are_alike(lesson.colour, *other)) {
        lesson.outcome = LESSON_LIKE_OTHER;
    } else if (share_of_frame(sampler, lesson.colour) > LESSON.most_of_room) {
        lesson.outcome = LESSON_LIKE_ROOM;
    }
    return lesson;
}
