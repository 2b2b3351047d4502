/* A record is big-endian: width, height, a 3 by 4 matrix, then factors. Its size is its version. */
#include "lens_formats.h"

#include <string.h>

enum { VERSIONS = 5, SIZE_BYTES = 4, NUMBER_BYTES = 8, MATRIX_NUMBERS = 12, MOST_FACTORS = 17 };
enum { INTRINSICS = 5, OPTICAL_BYTES = 144 };

static const size_t factor_counts[VERSIONS] = {4, 5, 6, 9, 17};
/* For each of a lens's terms, by how many powers of the radius it outgrows the radius itself. */
static const int term_powers[PF_LENS_TERMS] = {2, 4, 1, 1, 6, 2, 4, 6, 1, 3, 1, 3};
static const double matrix_slack = 1e-3;
static const double least_scale = 0.25;
static const double most_scale = 4;

struct record {
    uint32_t width;
    uint32_t height;
    double matrix[3][4];
    double factors[MOST_FACTORS];
};

/* How a record distorts an ideal pixel's offset from `center`, times `scale`, over `unit`. */
struct model {
    double center[2];
    double scale;
    double unit[2];
    double aspect; /* by which x grows at the end */
    double terms[PF_LENS_TERMS];
};

static size_t record_bytes(size_t version) {
    return 2 * (size_t)SIZE_BYTES + NUMBER_BYTES * (MATRIX_NUMBERS + factor_counts[version - 1]);
}

static uint64_t take_bits(const uint8_t **at, size_t bytes) {
    uint64_t bits = 0;
    for (size_t index = 0; index < bytes; index++) {
        bits = bits << 8 | *(*at)++;
    }
    return bits;
}

static double take_number(const uint8_t **at) {
    const uint64_t bits = take_bits(at, NUMBER_BYTES);
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static struct record unpack(const uint8_t *at, size_t version) {
    struct record record = {0};
    record.width = (uint32_t)take_bits(&at, SIZE_BYTES);
    record.height = (uint32_t)take_bits(&at, SIZE_BYTES);
    for (size_t index = 0; index < MATRIX_NUMBERS; index++) {
        record.matrix[index / 4][index % 4] = take_number(&at);
    }
    for (size_t index = 0; index < factor_counts[version - 1]; index++) {
        record.factors[index] = take_number(&at);
    }
    return record;
}

/* Versions 1 to 3 work in pixels. */
static struct model radial_model(const double *center, double scale, double aspect, double first,
                                 double second) {
    return (struct model){
        {center[0], center[1]}, scale, {1, 1}, aspect, {-first / 1e8, -second / 1e13}};
}

static struct model model_of(const double *factors, size_t version) {
    switch (version) {
    case 1:
        return radial_model(factors, factors[3], 1, factors[2], 0);
    case 2:
        return radial_model(factors, factors[2], 1, factors[3], factors[4]);
    case 3:
        return radial_model(factors, factors[2], factors[3], factors[4], factors[5]);
    default:
        break;
    }
    const size_t term_count = factor_counts[version - 1] - INTRINSICS;
    const double *rest = factors + term_count;
    struct model model = {{rest[2], rest[3]}, rest[4], {rest[0], rest[1]}, 1, {0}};
    memcpy(model.terms, factors, term_count * sizeof *factors);
    return model;
}

/* The model distorts `gain` times what the lens does, so the terms and focal lengths absorb it. */
static struct pf_lens lens_of(const struct record *record, const struct model *model) {
    const double *across = record->matrix[0];
    const double *down = record->matrix[1];
    const double gain = model->scale * across[0] / model->unit[0];
    struct pf_lens lens = {
        .width = record->width,
        .height = record->height,
        .focal = {gain * model->unit[0] * model->aspect, gain * model->unit[1]},
        .center = {model->center[0], model->center[1]},
        .skew = across[1] / across[0],
        .stretch = model->scale * down[1] / model->unit[1] / gain - 1,
    };
    lens.axis[1] = (model->center[1] - down[2]) / down[1];
    lens.axis[0] = (model->center[0] - across[2]) / across[0] - lens.skew * lens.axis[1];
    for (size_t term = 0; term < PF_LENS_TERMS; term++) {
        lens.distortion[term] = model->terms[term];
        for (int power = 0; power < term_powers[term]; power++) {
            lens.distortion[term] *= gain;
        }
    }
    return lens;
}

/* Returns what is wrong with the record, or NULL. */
static const char *convert(struct pf_lens *lens, const uint8_t *bytes, size_t version) {
    const struct record record = unpack(bytes, version);
    if (record.width == 0 || record.width > MOST_FRAME_SIDE || record.height == 0 ||
        record.height > MOST_FRAME_SIDE) {
        return "it does not start with a frame's size";
    }
    const double *depth = record.matrix[2];
    const double skewness = fabs(record.matrix[1][0] / record.matrix[0][0]) + fabs(depth[0]) +
                            fabs(depth[1]) + fabs(depth[2] - 1);
    if (!(skewness <= matrix_slack)) {
        return "its matrix is not a camera's";
    }
    const struct model model = model_of(record.factors, version);
    if (!(model.scale >= least_scale && model.scale <= most_scale && model.unit[0] >= 1)) {
        return "its distortion is beyond any lens's, as when a later version is cut off";
    }
    *lens = lens_of(&record, &model);
    return lens_flaw(lens);
}

static const char *convert_all(struct lens_file *file, const uint8_t *bytes, size_t count,
                               size_t version) {
    const size_t size = record_bytes(version);
    if (count / size > MOST_LENSES) {
        return "it is too long";
    }
    for (size_t index = 0; index < count / size; index++) {
        const char *flaw = convert(&file->lenses[index], bytes + index * size, version);
        if (flaw) {
            return flaw;
        }
    }
    file->count = (uint32_t)(count / size);
    return NULL;
}

bool camera_para_read(struct lens_file *file, const uint8_t *bytes, size_t count,
                      struct pf_mistakes *mistakes) {
    const char *flaw = NULL;
    for (size_t version = 1; version <= VERSIONS && count > 0; version++) {
        if (count % record_bytes(version) == 0) {
            flaw = convert_all(file, bytes, count, version);
            if (!flaw) {
                return true;
            }
        }
    }
    if (flaw) {
        pf_mistakes_add(mistakes, 0, "it is not a camera: %s.%s Name the camera's own lens file",
                        flaw,
                        count == OPTICAL_BYTES && bytes[0] != 0
                            ? " A see-through display's optical file has 144 bytes too."
                            : "");
    } else {
        pf_mistakes_add(mistakes, 0,
                        "it is not YAML, and has %zu bytes where a camera_para.dat has 136, 144, "
                        "152, 176 or 240 for each camera. If it is one, copy it again as binary",
                        count);
    }
    return false;
}
