#include <playfield/kit/blindness.h>
#include <playfield/kit/video.h>

#include <math.h>
#include <string.h>

enum {
    SAMPLES = PF_BLIND_COLUMNS * PF_BLIND_ROWS,
    LIMITED_BLACK = 16,
    LIMITED_WHITE = 235,
    WHITE_FROM = 248,
    /* Noise changes this many samples from look to look, this often. A drawn scene does not. */
    NOISY_SAMPLES = SAMPLES / 4,
    NOISY_LOOKS = 8,
};

static const int64_t LOOK_NS = 250 * PF_MILLISECOND;
static const int64_t BLINDING_NS = 2 * PF_SECOND;
static const int64_t CLEARING_NS = 500 * PF_MILLISECOND;
/* Compressed video of a quiet scene may repeat itself from one key frame to the next. */
static const int64_t FREEZING_NS = 10 * PF_SECOND;

static const double DARK_LEVEL = 8;
static const double DAZZLED_PART = 0.8;
static const double PLAIN_LEVELS = 3;
static const double PLAIN_PART_OF_MEAN = 0.03;
static const double SMOOTH_PART_OF_MEAN = 0.015;
/* Noise leaves up to this part of its variance in a covariance, by chance. */
static const double CHANCE_PART = 0.1;
static const double MOST_NOISE_LEVELS = 10;
/* An expected scene that is within this factor of a limit may cross it as the light changes. */
static const double LEEWAY = 2;

struct image {
    struct pf_gray rows;
    uint32_t format;
    int32_t black;
    int32_t white;
};

struct measures {
    double mean_level;
    double white_part;
    double detail; /* the standard deviation without the noise, as a multiple of a plain one's */
};

static struct image image_of(const struct pf_video *frame) {
    const bool limited = frame->flags & PF_VIDEO_LIMITED_RANGE;
    return (struct image){
        .rows = {pf_video_row(frame, 0, 0), frame->planes[0].stride, frame->width, frame->height},
        .format = frame->format,
        .black = limited ? LIMITED_BLACK : 0,
        .white = limited ? LIMITED_WHITE : UINT8_MAX,
    };
}

static uint8_t level_at(const struct image *image, const uint8_t *row, size_t x) {
    uint8_t value = 0;
    if (image->format == PF_VIDEO_RGBX) {
        pf_gray_from_row(image->format, row + 4 * x, &value, 1, true);
    } else {
        value = row[image->format == PF_VIDEO_YUY2 ? 2 * x : x];
    }
    if (value <= image->black || value >= image->white) {
        return value <= image->black ? 0 : UINT8_MAX;
    }
    return (uint8_t)((value - image->black) * UINT8_MAX / (image->white - image->black));
}

static void sample(const struct image *image, uint8_t *levels) {
    for (uint32_t row = 0; row < PF_BLIND_ROWS; row++) {
        const uint32_t y = (2 * row + 1) * image->rows.height / (2 * PF_BLIND_ROWS);
        const uint8_t *pixels = pf_gray_row(image->rows, y);
        for (uint32_t column = 0; column < PF_BLIND_COLUMNS; column++) {
            const uint32_t x = (2 * column + 1) * image->rows.width / (2 * PF_BLIND_COLUMNS);
            *levels++ = level_at(image, pixels, x);
        }
    }
}

/* Two looks share the scene but not the noise, so their covariance is the scene's variance. */
static struct measures measure(const uint8_t *now, const uint8_t *before) {
    uint32_t sum = 0;
    uint32_t sum_before = 0;
    uint32_t products = 0;
    uint32_t whites = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        sum += now[i];
        sum_before += before[i];
        products += (uint32_t)now[i] * before[i];
        whites += now[i] >= WHITE_FROM;
    }
    const double mean = (double)sum / SAMPLES;
    const double covariance = ((double)products - mean * sum_before) / SAMPLES;
    const double plain_levels = fmax(PLAIN_LEVELS, PLAIN_PART_OF_MEAN * mean);
    return (struct measures){mean, (double)whites / SAMPLES, sqrt(fabs(covariance)) / plain_levels};
}

/* How a sample stands out from its four neighbours. Noise gives it 20 times its own variance. */
static int32_t bend_at(const uint8_t *level) {
    return 4 * level[0] - level[-1] - level[1] - level[-PF_BLIND_COLUMNS] - level[PF_BLIND_COLUMNS];
}

/* What lies on a lens is out of focus: it may let uneven light through, but has no edges. */
static bool is_smooth(const uint8_t *now, const uint8_t *before, double mean_level) {
    int64_t squares = 0;
    int64_t products = 0;
    for (size_t row = 1; row + 1 < PF_BLIND_ROWS; row++) {
        for (size_t column = 1; column + 1 < PF_BLIND_COLUMNS; column++) {
            const size_t at = row * PF_BLIND_COLUMNS + column;
            const int64_t bend = bend_at(now + at);
            squares += bend * bend;
            products += bend * bend_at(before + at);
        }
    }
    const double scale = 20.0 * (PF_BLIND_ROWS - 2) * (PF_BLIND_COLUMNS - 2);
    const double lasting = (double)products / scale;
    const double passing = (double)squares / scale - lasting;
    const double smooth_levels = SMOOTH_PART_OF_MEAN * mean_level;
    return passing < MOST_NOISE_LEVELS * MOST_NOISE_LEVELS &&
           lasting - CHANCE_PART * passing < smooth_levels * smooth_levels;
}

void pf_blind_watch_expect(struct pf_blind_watch *watch, struct pf_gray scene,
                           uint8_t white_level) {
    uint8_t levels[SAMPLES];
    sample(&(struct image){scene, PF_VIDEO_GRAY8, 0, white_level}, levels);
    const struct measures measures = measure(levels, levels);
    watch->knows_scene = true;
    watch->may_be_dark = measures.mean_level < LEEWAY * DARK_LEVEL;
    watch->may_be_white = measures.white_part > DAZZLED_PART / LEEWAY;
    watch->may_be_plain = measures.detail < LEEWAY;
}

static enum pf_blindness judge(const struct pf_blind_watch *watch, const uint8_t *levels) {
    const struct measures measures = measure(levels, watch->levels);
    if (measures.mean_level < DARK_LEVEL) {
        return watch->may_be_dark ? PF_BLIND_NOT : PF_BLIND_DARK;
    }
    if (measures.white_part > DAZZLED_PART) {
        return watch->may_be_white ? PF_BLIND_NOT : PF_BLIND_DAZZLED;
    }
    const bool is_plain = measures.detail < 1 && !watch->may_be_plain;
    const bool is_blurred =
        !watch->knows_scene && is_smooth(levels, watch->levels, measures.mean_level);
    return is_plain || is_blurred ? PF_BLIND_COVERED : PF_BLIND_NOT;
}

/* Clipping hides the noise, so a picture that is all black or all white may well stand still. */
static void follow_changes(struct pf_blind_watch *watch, const uint8_t *levels, int64_t time_ns) {
    uint32_t changed = 0;
    uint32_t unclipped = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        changed += levels[i] != watch->levels[i];
        unclipped += levels[i] > 0 && levels[i] < WHITE_FROM;
    }
    if (changed > 0 || unclipped < NOISY_SAMPLES) {
        watch->changed_ns = time_ns;
    }
    if (watch->noisy_looks < NOISY_LOOKS) {
        watch->noisy_looks = changed >= NOISY_SAMPLES ? watch->noisy_looks + 1 : 0;
    }
}

/* A blindness keeps its first name while it lasts, so that the status does not flicker. */
static void settle(struct pf_blind_watch *watch, enum pf_blindness seen, int64_t time_ns) {
    const bool is_blind = watch->blindness != PF_BLIND_NOT;
    const bool agrees = is_blind == (seen != PF_BLIND_NOT);
    if (agrees) {
        watch->agreed_ns = time_ns;
    } else if (time_ns - watch->agreed_ns >= (is_blind ? CLEARING_NS : BLINDING_NS)) {
        watch->agreed_ns = time_ns;
        watch->blindness = seen;
    }
}

static void look(struct pf_blind_watch *watch, const struct pf_video *frame, int64_t time_ns,
                 bool sees) {
    const struct image image = image_of(frame);
    uint8_t levels[SAMPLES];
    sample(&image, levels);
    if (!watch->has_looked) {
        memcpy(watch->levels, levels, sizeof levels);
        watch->changed_ns = time_ns;
        watch->agreed_ns = time_ns;
    }
    follow_changes(watch, levels, time_ns);
    enum pf_blindness seen = sees ? PF_BLIND_NOT : judge(watch, levels);
    if (seen == PF_BLIND_NOT && watch->noisy_looks == NOISY_LOOKS &&
        time_ns - watch->changed_ns >= FREEZING_NS - BLINDING_NS) {
        seen = PF_BLIND_FROZEN;
    }
    settle(watch, seen, time_ns);
    memcpy(watch->levels, levels, sizeof levels);
    watch->has_looked = true;
    watch->looked_ns = time_ns;
}

enum pf_blindness pf_blind_watch_look(struct pf_blind_watch *watch, const struct pf_video *frame,
                                      int64_t time_ns, bool sees) {
    const int64_t gap_ns = time_ns - watch->looked_ns;
    if (watch->has_looked && gap_ns > BLINDING_NS) {
        /* The camera was away. It gets its time to wake, and what was wrong may be mended. */
        watch->has_looked = false;
        watch->blindness = PF_BLIND_NOT;
    }
    if (!watch->has_looked || gap_ns >= LOOK_NS) {
        look(watch, frame, time_ns, sees);
    }
    return watch->blindness;
}

const char *pf_blindness_text(enum pf_blindness blindness) {
    switch (blindness) {
    case PF_BLIND_DARK:
        return "the camera's picture is too dark; check the lights, and that nothing covers the "
               "lens";
    case PF_BLIND_DAZZLED:
        return "the camera is dazzled; shade it from the sun or the lamp that shines into it, or "
               "lower its `exposure-ms`";
    case PF_BLIND_COVERED:
        return "the camera's picture is blank; check that nothing covers the lens, and that the "
               "lights are on";
    case PF_BLIND_FROZEN:
        return "the camera's picture is frozen; unplug the camera, and plug it in again";
    default:
        return NULL;
    }
}
