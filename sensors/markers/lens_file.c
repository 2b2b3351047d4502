#include "lens_formats.h"

#include <string.h>

#include "words.h"

static const double least_focal_px = 5;
static const double most_value = 1e7;
static const double most_pixel_aspect = 4;
/* How far from the middle of the frame a lens's centre may well be, as a share of its size. */
static const double usual_center_offset = 0.08;

static const uint32_t usual_sizes[][2] = {
    {320, 240},  {640, 360},   {640, 480},   {800, 600},   {1024, 768},  {1280, 720},
    {1280, 960}, {1600, 1200}, {1920, 1080}, {2560, 1440}, {2592, 1944}, {3840, 2160},
};

static const struct lookalike {
    const char *start;
    const char *kind;
} lookalikes[] = {
    {"<", "XML"},
    {"[image]", "ROS's older INI format"},
    {"ARToolKitPlus_CamCal", "an ARToolKitPlus calibration"},
};

const char *lens_flaw(const struct pf_lens *lens) {
    const double size[2] = {lens->width, lens->height};
    for (size_t axis = 0; axis < 2; axis++) {
        if (!(lens->focal[axis] >= least_focal_px && lens->focal[axis] <= most_value &&
              lens->focal[axis] <= most_pixel_aspect * lens->focal[1 - axis])) {
            return "its focal lengths are not a camera's, in pixels";
        }
        const double end = size[axis] > 0 ? size[axis] : MOST_FRAME_SIDE / 2.0;
        if (!(lens->center[axis] >= 1 && lens->center[axis] <= end)) {
            return "its centre is outside the frame";
        }
        if (!(fabs(lens->axis[axis]) < 1 && fabs(lens->skew) < 1 && fabs(lens->stretch) < 0.9)) {
            return "its matrix is too far askew";
        }
    }
    for (size_t term = 0; term < PF_LENS_TERMS; term++) {
        if (!(fabs(lens->distortion[term]) <= most_value)) {
            return "its distortion is beyond any lens's";
        }
    }
    return NULL;
}

static bool refuse_lookalike(struct pf_text text, struct pf_mistakes *mistakes) {
    struct pf_line line;
    if (!next_statement(&text, &line)) {
        pf_mistakes_add(mistakes, 0, "it is empty. Name a camera_para.dat or a YAML lens file");
        return true;
    }
    for (size_t index = 0; index < PF_COUNT(lookalikes); index++) {
        if (pf_line_starts_with(&line, lookalikes[index].start)) {
            pf_mistakes_add(mistakes, line.number,
                            "this is %s, which is not read. Save the lens as OpenCV's or ROS's "
                            "YAML, or make a new one with `playfield calibrate`",
                            lookalikes[index].kind);
            return true;
        }
    }
    return false;
}

bool lens_file_read(struct lens_file *file, const void *bytes, size_t count,
                    struct pf_mistakes *mistakes) {
    *file = (struct lens_file){0};
    const bool starts_with_width = count >= 2 && memcmp(bytes, "\0\0", 2) == 0;
    struct pf_text text;
    if (!plain_text_init(&text, bytes, count) || starts_with_width) {
        pf_text_finish(&text);
        return camera_para_read(file, bytes, count, mistakes);
    }
    if (!refuse_lookalike(text, mistakes) && lens_yaml_read(file->lenses, &text, mistakes)) {
        file->count = 1;
    }
    pf_text_finish(&text);
    return file->count > 0;
}

static double center_offset(const struct pf_lens *lens, uint32_t width, uint32_t height) {
    return pf_max(fabs(lens->center[0] / width - 0.5), fabs(lens->center[1] / height - 0.5));
}

/* A lens's centre is near the middle of the frame that it was measured in. */
static void guess_size(struct pf_lens *lens, uint32_t width, uint32_t height) {
    double least = center_offset(lens, width, height);
    lens->width = width;
    lens->height = height;
    if (least <= usual_center_offset) {
        return;
    }
    for (size_t index = 0; index < PF_COUNT(usual_sizes); index++) {
        const uint32_t *size = usual_sizes[index];
        const double offset = center_offset(lens, size[0], size[1]);
        if (offset < least) {
            least = offset;
            lens->width = size[0];
            lens->height = size[1];
        }
    }
}

static struct lens_fit fit_one(struct pf_lens lens, uint32_t width, uint32_t height) {
    const bool is_size_guessed = lens.width == 0;
    if (is_size_guessed) {
        guess_size(&lens, width, height);
    }
    struct lens_fit fit = {lens, lens.width, lens.height, is_size_guessed, false};
    fit.is_cropped = !pf_lens_resize(&fit.lens, width, height);
    return fit;
}

struct lens_fit lens_file_fit(const struct lens_file *file, uint32_t width, uint32_t height) {
    struct lens_fit best = fit_one(file->lenses[0], width, height);
    for (uint32_t index = 0; index < file->count; index++) {
        const struct lens_fit fit = fit_one(file->lenses[index], width, height);
        if (fit.file_width == width && fit.file_height == height) {
            return fit;
        }
        if (best.is_cropped && !fit.is_cropped) {
            best = fit;
        }
    }
    return best;
}
