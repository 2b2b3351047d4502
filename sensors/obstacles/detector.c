#include "detector.h"

#include "ambient.h"
#include "learner.h"
#include "segmenter.h"
#include "shape.h"
#include "tracker.h"

#include <playfield/kit/gray.h>
#include <playfield/kit/video.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LIMITED_BLACK = 16,
    LIMITED_WHITE = 235,
    /* A picture whose mean level is below this is black. */
    BLACK_LEVEL = 6,
    /* For so long after learning, a change of light may be the camera finding its exposure. */
    SETTLING_FRAMES = 300,
    MIN_AREA_PIXELS = 6,
};

static const struct {
    float threshold;
    float highpass_threshold; /* a fingertip stands out less from the hand than from the table */
    float shrunk_area;        /* of min-area, down to which a known object stays */
    float max_jump_mm;        /* between two frames */
    float polygon_pixels;     /* more than the steps of a slanted edge */
    float polygon_mm;
    float center_pixels;
    float center_mm;
    float edge_pixels;
    float edge_mm;
    float noise_levels_per_pixel; /* of further tolerance for an edge */
    float settled_gain;           /* up to which the light is as it was learnt */
    float least_gain;             /* below which an object might go unseen, and be learnt */
    float woken_part;   /* of the frame that lights up when a black background was no picture */
    float proving_part; /* up to which what lights up is objects, and shows that it was one */
    float blank_part;   /* that is flat in a frame of one colour, as from a camera that is waking */
    float picture_part; /* that may be flat in a true picture, even a compressed one */
    float other_levels; /* by which that picture's median differs; objects leave it as it was */
    float dazzled_part; /* of white, from which a frame's mean level shows next to nothing */
} TUNING = {
    .threshold = 0.25F,
    .highpass_threshold = 0.08F,
    .shrunk_area = 0.7F,
    .max_jump_mm = 100.0F,
    .polygon_pixels = 1.0F,
    .polygon_mm = 0.8F,
    .center_pixels = 0.6F,
    .center_mm = 0.45F,
    .edge_pixels = 2.0F,
    .edge_mm = 1.5F,
    .noise_levels_per_pixel = 4.0F,
    .settled_gain = 1.12F,
    .least_gain = 0.3F,
    .woken_part = 0.6F,
    .proving_part = 0.3F,
    .blank_part = 0.95F,
    .picture_part = 0.75F,
    .other_levels = 2.0F,
    .dazzled_part = 0.96F,
};

struct detector {
    const struct kernels *kernels;
    struct frame_format format;
    struct mapping mapping;
    struct mask table; /* the pixels that show it, if there is a calibration */
    float pixel_mm;    /* the side of a square with the area that a pixel covers, on average */
    struct picture picture;
    uint8_t *luma; /* of a frame that has no plane of it */
    uint8_t *background;
    uint8_t *lit_background; /* in the room light of now, once that has changed */
    bool has_background;
    bool proven; /* it has shown objects, so that even a black one is a true picture */
    bool blank;  /* this run learnt from a frame of one colour, and all since were such */
    float blank_level;
    uint32_t settling_frames; /* that are left */

    struct learner learner;
    struct ambient ambient;
    struct segmenter segmenter;
    struct contours contours;
    struct tracker tracker;
    struct shape shapes[MAX_TRACKS]; /* by the slot of the track */
    struct pf_outline outlines[MAX_BLOBS];
};

static struct frame_format format_of(const struct pf_video *frame) {
    const bool limited = (frame->flags & PF_VIDEO_LIMITED_RANGE) != 0;
    return (struct frame_format){
        .width = frame->width,
        .height = frame->height,
        .black = limited ? LIMITED_BLACK : 0,
        .white_level = limited ? LIMITED_WHITE - LIMITED_BLACK : UINT8_MAX,
    };
}

float detector_contrast(const struct detector_settings *settings) {
    const float fallback = settings->highpass_mm > 0 ? TUNING.highpass_threshold : TUNING.threshold;
    return settings->threshold > 0 ? settings->threshold : fallback;
}

static bool init_mapping(struct detector *detector, const struct detector_settings *settings) {
    const struct frame_format *format = &detector->format;
    detector->mapping = (struct mapping){format->width, format->height, settings->calibration};
    float pixels = (float)format->width * (float)format->height;
    if (settings->calibration.coins > 0) {
        if (!mask_init(&detector->table, format->width, format->height)) {
            return false;
        }
        pixels = fmaxf((float)mapping_mark_table(&detector->mapping, &detector->table), 1);
    }
    detector->pixel_mm = sqrtf(settings->table_width_mm * settings->table_height_mm / pixels);
    return true;
}

static bool init_stages(struct detector *detector, const struct detector_settings *settings) {
    const struct frame_format *format = &detector->format;
    const float pixel_mm = detector->pixel_mm;
    const struct segmenter_settings segmenting = {
        .bright = settings->bright,
        .contrast = detector_contrast(settings),
        .highpass_pixels = fminf(settings->highpass_mm / pixel_mm, PF_VIDEO_MAX_SIDE),
    };
    detector->tracker.max_jump_pixels = TUNING.max_jump_mm / pixel_mm;
    detector->tracker.min_area =
        fmaxf(settings->min_area_mm2 / (pixel_mm * pixel_mm), MIN_AREA_PIXELS);
    detector->tracker.next_id = settings->first_id;
    detector->luma = malloc(padded_bytes(format));
    detector->background = calloc(padded_bytes(format), 1);
    detector->lit_background = malloc(padded_bytes(format));
    return detector->luma && detector->background && detector->lit_background &&
           learner_init(&detector->learner, format, settings->bright) &&
           segmenter_init(&detector->segmenter, detector->kernels, format, &segmenting) &&
           contours_init(&detector->contours, detector->kernels, format->width, format->height);
}

struct detector *detector_create(const struct detector_settings *settings,
                                 const struct pf_video *frame) {
    struct detector *detector = calloc(1, sizeof *detector);
    if (!detector) {
        return NULL;
    }
    detector->kernels = settings->kernels;
    detector->format = format_of(frame);
    if (!init_mapping(detector, settings) || !init_stages(detector, settings)) {
        detector_destroy(detector);
        return NULL;
    }
    if (settings->calibration.coins > 0) {
        segmenter_confine(&detector->segmenter, &detector->table);
    }
    return detector;
}

void detector_destroy(struct detector *detector) {
    if (!detector) {
        return;
    }
    contours_finish(&detector->contours);
    segmenter_finish(&detector->segmenter);
    learner_finish(&detector->learner);
    mask_finish(&detector->table);
    free(detector->lit_background);
    free(detector->background);
    free(detector->luma);
    free(detector);
}

bool detector_suits(const struct detector *detector, const struct pf_video *frame) {
    const struct frame_format format = format_of(frame);
    return format.width == detector->format.width && format.height == detector->format.height &&
           format.black == detector->format.black;
}

static struct picture luma_of(struct detector *detector, const struct pf_video *frame) {
    if (frame->format != PF_VIDEO_YUY2 && frame->format != PF_VIDEO_RGBX) {
        return (struct picture){pf_video_row(frame, 0, 0), frame->planes[0].stride};
    }
    const size_t stride = padded_width(frame->width);
    const bool portable = detector->kernels == &scalar_kernels;
    for (uint32_t row = 0; row < frame->height; row++) {
        pf_gray_from_row(frame->format, pf_video_row(frame, 0, row), detector->luma + row * stride,
                         frame->width, portable);
    }
    return (struct picture){detector->luma, stride};
}

static void adopt_background(struct detector *detector) {
    segmenter_set_reference(&detector->segmenter, detector->background);
    ambient_init(&detector->ambient, &detector->segmenter.survey);
    detector->has_background = true;
    detector->proven = false;
}

static bool learn(struct detector *detector, struct picture frame, struct glance glance) {
    if (!learner_add(&detector->learner, frame, glance.median_level, detector->background)) {
        return false;
    }
    adopt_background(detector);
    return true;
}

static struct detection learn_first(struct detector *detector, struct picture frame) {
    const struct glance glance = survey_glance(&detector->segmenter.survey, frame);
    detector->blank = glance.flat_part > TUNING.blank_part;
    detector->blank_level = glance.median_level;
    /* Under bright objects, a black table is as it should be. */
    if (glance.mean_level < BLACK_LEVEL && !detector->segmenter.settings.bright) {
        learner_restart(&detector->learner);
        return (struct detection){.state = DETECTOR_TOO_DARK};
    }
    detector->settling_frames = SETTLING_FRAMES;
    const bool learnt = learn(detector, frame, glance);
    return (struct detection){learnt ? DETECTOR_WORKING : DETECTOR_LEARNING, learnt, NULL, 0};
}

/*
 * Blank frames may show a table that is black, burnt out or drawn, so they are learnt. The first
 * other frame tells: it is that table with objects on it, or the first picture of a waking camera.
 */
static void forget_blank_if_picture_came(struct detector *detector, struct picture frame) {
    const struct glance glance = survey_glance(&detector->segmenter.survey, frame);
    const bool other_level =
        fabsf(glance.median_level - detector->blank_level) > TUNING.other_levels;
    detector->blank = glance.flat_part > TUNING.blank_part && detector->settling_frames > 0;
    detector->blank_level = glance.median_level;
    if (other_level && glance.flat_part < TUNING.picture_part) {
        detector_forget(detector);
    }
}

static float table_gain(const struct detector *detector) {
    const struct lighting *lighting = &detector->segmenter.lighting;
    return lighting_gain(lighting, lighting->mean_light);
}

/* Whether a picture has come where the background is black. */
static bool has_woken(struct detector *detector, bool table_is_empty) {
    const struct survey *survey = &detector->segmenter.survey;
    if (survey->reference_level - detector->ambient.levels >= BLACK_LEVEL) {
        return false;
    }
    const float lit_part = survey_part_above(survey, 2 * BLACK_LEVEL);
    detector->proven |= !table_is_empty && lit_part < TUNING.proving_part;
    return lit_part > TUNING.woken_part;
}

/* Learns again, while detection goes on, if the first picture was not the camera's last word. */
static bool learn_better(struct detector *detector, struct picture frame, bool table_is_empty) {
    const struct survey *survey = &detector->segmenter.survey;
    const float gain = table_gain(detector);
    const bool settling = detector->settling_frames > 0;
    const bool drifted = gain > TUNING.settled_gain || gain < 1 / TUNING.settled_gain;
    const bool woken = has_woken(detector, table_is_empty);
    detector->settling_frames -= settling;
    const bool outdated = woken || (settling && drifted && gain > TUNING.least_gain);
    if (outdated && (table_is_empty || (woken && !detector->proven))) {
        const struct glance glance = survey_glance(survey, frame);
        /* A dazzled camera must not replace the table that it has seen. */
        if (glance.mean_level < TUNING.dazzled_part * (float)detector->format.white_level) {
            return learn(detector, frame, glance);
        }
    }
    learner_restart(&detector->learner);
    return false;
}

static struct shape_tolerances tolerances_of(const struct detector *detector) {
    const float pixel_mm = detector->pixel_mm;
    const float edge = fmaxf(TUNING.edge_pixels, TUNING.edge_mm / pixel_mm) +
                       detector->segmenter.survey.noise_levels / TUNING.noise_levels_per_pixel;
    return (struct shape_tolerances){
        .polygon = fmaxf(TUNING.polygon_pixels, TUNING.polygon_mm / pixel_mm),
        .center = fmaxf(TUNING.center_pixels, TUNING.center_mm / pixel_mm),
        .edge = (int32_t)fminf(edge, MASK_MAX_REACH),
    };
}

static uint32_t outline_tracks(struct detector *detector) {
    const struct shape_tolerances tolerances = tolerances_of(detector);
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < detector->tracker.slots_used; slot++) {
        const struct track *track = &detector->tracker.tracks[slot];
        struct shape *shape = &detector->shapes[slot];
        if (track->blob_index == NO_BLOB) {
            continue;
        }
        if (track->appeared || !shape_fits(shape, &detector->contours, &detector->segmenter.mask,
                                           &track->blob, &tolerances)) {
            shape_draw(shape, &detector->contours, &track->blob, &tolerances);
        }
        detector->outlines[count].id = track->id;
        mapping_outline(&detector->mapping, &shape->polygon, &detector->outlines[count]);
        count++;
    }
    return count;
}

static bool is_too_dark(const struct detector *detector) {
    const float reference_level = (float)detector->segmenter.survey.reference_level;
    const float level = (reference_level + PEDESTAL) * table_gain(detector) - PEDESTAL;
    return !detector->segmenter.settings.bright && level < BLACK_LEVEL;
}

static void segment(struct detector *detector, struct picture frame) {
    segmenter_run(&detector->segmenter, frame);
    if (ambient_update(&detector->ambient, &detector->segmenter.survey)) {
        ambient_apply(&detector->ambient, &detector->segmenter.survey, detector->background,
                      detector->lit_background);
        segmenter_set_reference(&detector->segmenter, detector->lit_background);
        segmenter_run(&detector->segmenter, frame);
    }
}

struct detection detector_process(struct detector *detector, const struct pf_video *frame) {
    const struct picture picture = luma_of(detector, frame);
    detector->picture = picture;
    if (detector->blank) {
        forget_blank_if_picture_came(detector, picture);
    }
    if (!detector->has_background) {
        return learn_first(detector, picture);
    }
    struct contours *contours = &detector->contours;
    segment(detector, picture);
    const bool legible = contours_find(contours, &detector->segmenter.mask,
                                       TUNING.shrunk_area * detector->tracker.min_area);
    tracker_update(&detector->tracker, contours->blobs, contours->blob_count);
    struct detection detection = {
        .state = is_too_dark(detector) ? DETECTOR_TOO_DARK : DETECTOR_WORKING,
        .outlines = detector->outlines,
        .count = outline_tracks(detector),
    };
    if (!legible) {
        detection.state = DETECTOR_GARBLED;
    }
    detector->blank &= detection.count == 0;
    detection.learnt = learn_better(detector, picture, legible && contours->blob_count == 0);
    return detection;
}

struct camera_view detector_view(const struct detector *detector) {
    return (struct camera_view){
        .format = detector->format,
        .picture = detector->picture,
        .mask = &detector->segmenter.mask,
        .blobs = detector->contours.blobs,
        .blob_count = detector->contours.blob_count,
    };
}

void detector_uncalibrate_outlines(struct detector *detector) {
    const struct mapping plain = {detector->format.width, detector->format.height};
    struct pf_outline *outline = detector->outlines;
    for (uint32_t slot = 0; slot < detector->tracker.slots_used; slot++) {
        if (detector->tracker.tracks[slot].blob_index != NO_BLOB) {
            mapping_outline(&plain, &detector->shapes[slot].polygon, outline++);
        }
    }
}

void detector_forget(struct detector *detector) {
    detector->has_background = false;
    detector->contours.blob_count = 0;
    learner_restart(&detector->learner);
}

struct background detector_background(const struct detector *detector) {
    const size_t bytes = detector->has_background ? padded_bytes(&detector->format) : 0;
    return (struct background){detector->background, bytes};
}

bool detector_restore(struct detector *detector, struct background background) {
    if (background.bytes != padded_bytes(&detector->format)) {
        return false;
    }
    memcpy(detector->background, background.levels, background.bytes);
    adopt_background(detector);
    return true;
}

uint32_t detector_next_id(const struct detector *detector) {
    return detector->tracker.next_id;
}
