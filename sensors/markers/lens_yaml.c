#include "lens_formats.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <yaml.h>

#include "words.h"

enum key { MATRIX, DISTORTION, WIDTH, HEIGHT, MODEL, FISHEYE, OFFSETS, KEYS };
enum { MATRIX_NUMBERS = 9, OFFSET_NUMBERS = 4, TILTED_TERMS = 14, USUAL_TERMS = 5 };
/* libyaml's time grows with the square of the depth. */
enum { MOST_DEPTH = 32 };

/* In lower case and without underscores, since each calibration program spells its own way. */
static const struct spelling {
    const char *name;
    enum key key;
} spellings[] = {
    {"cameramatrix", MATRIX},
    {"k", MATRIX},
    {"mtx", MATRIX},
    {"distortioncoefficients", DISTORTION},
    {"distcoeffs", DISTORTION},
    {"distcoeff", DISTORTION},
    {"dist", DISTORTION},
    {"d", DISTORTION},
    {"imagewidth", WIDTH},
    {"width", WIDTH},
    {"imageheight", HEIGHT},
    {"height", HEIGHT},
    {"distortionmodel", MODEL},
    {"fisheyemodel", FISHEYE},
    {"axisskewstretch", OFFSETS},
};

/* A key's value: a number, or all the numbers in lists under it. */
struct value {
    uint32_t line; /* 0 if the key is absent */
    size_t count;
    double numbers[TILTED_TERMS]; /* the first of them */
};

struct reader {
    yaml_parser_t parser;
    struct pf_mistakes *mistakes;
    struct value values[KEYS];
    size_t depth;
    bool is_list[MOST_DEPTH + 1]; /* by depth */
    bool wants_value;             /* at the top level, and not a key */
    enum key key;                 /* whose value is being read, or KEYS */
};

static enum key key_named(const struct pf_line *word) {
    char plain[32] = {0};
    size_t length = 0;
    for (size_t index = 0; index < word->bytes && length + 1 < sizeof plain; index++) {
        if (word->data[index] != '_') {
            plain[length++] = (char)tolower((unsigned char)word->data[index]);
        }
    }
    for (size_t index = 0; index < PF_COUNT(spellings); index++) {
        if (strcmp(plain, spellings[index].name) == 0) {
            return spellings[index].key;
        }
    }
    return KEYS;
}

static bool take_key(struct reader *reader, const struct pf_line *word) {
    reader->key = key_named(word);
    if (reader->key == KEYS) {
        return true;
    }
    struct value *value = &reader->values[reader->key];
    if (value->line > 0) {
        pf_mistakes_add(reader->mistakes, word->number,
                        "%s repeats what line %u gave. Keep one lens in a file",
                        word_excerpt(word).text, value->line);
        return false;
    }
    value->line = word->number;
    return true;
}

static bool take_model(const struct reader *reader, const struct pf_line *word) {
    if (word->bytes == 0 || pf_line_starts_with(word, "plumb_bob") ||
        pf_line_starts_with(word, "rational_polynomial")) {
        return true;
    }
    pf_mistakes_add(reader->mistakes, word->number,
                    "the distortion model \"%s\" is not read. Calibrate with plumb_bob or "
                    "rational_polynomial",
                    word_excerpt(word).text);
    return false;
}

static bool take_number(struct reader *reader, const struct pf_line *word) {
    struct value *value = &reader->values[reader->key];
    double number = 0;
    if (!word_to_number(word, &number)) {
        pf_mistakes_add(reader->mistakes, word->number,
                        "\"%s\" is not a number. Write decimals with a point, and commas between "
                        "numbers",
                        word_excerpt(word).text);
        return false;
    }
    if (value->count < TILTED_TERMS) {
        value->numbers[value->count] = number;
    }
    value->count++;
    return true;
}

static bool take_scalar(struct reader *reader, const yaml_event_t *event) {
    const struct pf_line word = {(const char *)event->data.scalar.value, event->data.scalar.length,
                                 (uint32_t)event->start_mark.line + 1, false};
    if (reader->depth == 1 && !reader->wants_value) {
        return take_key(reader, &word);
    }
    if (reader->key == KEYS || (reader->depth != 1 && !reader->is_list[reader->depth])) {
        return true;
    }
    return reader->key == MODEL ? take_model(reader, &word) : take_number(reader, &word);
}

static bool take_event(struct reader *reader, const yaml_event_t *event) {
    switch (event->type) {
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        if (reader->depth == MOST_DEPTH) {
            pf_mistakes_add(reader->mistakes, (uint32_t)event->start_mark.line + 1,
                            "it is nested too deeply for a lens file");
            return false;
        }
        reader->is_list[++reader->depth] = event->type == YAML_SEQUENCE_START_EVENT;
        return true;
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        reader->depth--;
        break;
    case YAML_SCALAR_EVENT:
        if (!take_scalar(reader, event)) {
            return false;
        }
        break;
    case YAML_ALIAS_EVENT:
        break;
    default:
        return true;
    }
    reader->wants_value ^= reader->depth == 1;
    return true;
}

static bool take_events(struct reader *reader) {
    for (;;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&reader->parser, &event)) {
            const yaml_parser_t *parser = &reader->parser;
            const bool has_line = parser->error != YAML_READER_ERROR;
            pf_mistakes_add(reader->mistakes,
                            has_line ? (uint32_t)parser->problem_mark.line + 1 : 0,
                            "this is not YAML, or is cut off: %s. Check the indents, and close "
                            "each bracket",
                            parser->problem ? parser->problem : "out of memory");
            return false;
        }
        const bool is_last = event.type == YAML_STREAM_END_EVENT;
        const bool is_taken = take_event(reader, &event);
        yaml_event_delete(&event);
        if (is_last || !is_taken) {
            return is_taken;
        }
    }
}

/* YAML has no place for OpenCV's "%YAML:1.0", nor for tabs and no-break spaces as blanks. */
static void copy_as_yaml(unsigned char *copy, struct pf_text *text) {
    memcpy(copy, text->data, text->bytes);
    for (size_t index = 0; index < text->bytes; index++) {
        if (copy[index] == '\t') {
            copy[index] = ' ';
        } else if (index > 0 && copy[index - 1] == 0xc2 && copy[index] == 0xa0) {
            copy[index - 1] = copy[index] = ' ';
        }
    }
    struct pf_line line;
    while (pf_text_next_line(text, &line)) {
        if (pf_line_starts_with(&line, "%YAML")) {
            copy[line.data - text->data] = '#';
        }
    }
}

static bool parse(struct reader *reader, struct pf_text *text) {
    unsigned char *copy = malloc(text->bytes + 1);
    if (!copy || !yaml_parser_initialize(&reader->parser)) {
        free(copy);
        pf_mistakes_add(reader->mistakes, 0, "out of memory; close other programs");
        return false;
    }
    copy_as_yaml(copy, text);
    yaml_parser_set_input_string(&reader->parser, copy, text->bytes);
    const bool is_parsed = take_events(reader);
    yaml_parser_delete(&reader->parser);
    free(copy);
    return is_parsed;
}

static bool read_matrix(struct pf_lens *lens, const struct value *matrix,
                        struct pf_mistakes *mistakes) {
    const double *cells = matrix->numbers;
    if (matrix->line == 0) {
        pf_mistakes_add(mistakes, 0,
                        "it has no camera_matrix. Name a camera_para.dat, or a YAML file from "
                        "OpenCV's or ROS's calibration");
        return false;
    }
    if (matrix->count != MATRIX_NUMBERS || cells[3] != 0 || cells[6] != 0 || cells[7] != 0 ||
        cells[8] != 1) {
        pf_mistakes_add(mistakes, matrix->line,
                        "the camera matrix must be the nine numbers fx, 0, cx, 0, fy, cy, 0, 0, 1");
        return false;
    }
    *lens = (struct pf_lens){
        .focal = {cells[0], cells[4]}, .center = {cells[2], cells[5]}, .skew = cells[1] / cells[0]};
    return true;
}

static bool read_distortion(struct pf_lens *lens, const struct value *values,
                            struct pf_mistakes *mistakes) {
    const struct value *terms = &values[DISTORTION];
    const size_t count = terms->count;
    if (terms->line == 0) {
        pf_mistakes_add(mistakes, 0,
                        "it has no distortion_coefficients, so it may be cut off. For a lens that "
                        "has none, add `distortion_coefficients: []`");
    } else if (count > TILTED_TERMS ||
               (count % 4 != 0 && count != USUAL_TERMS && count != TILTED_TERMS)) {
        pf_mistakes_add(mistakes, terms->line,
                        "there are %zu distortion coefficients. Give 4, 5, 8, 12 or 14", count);
    } else if (terms->numbers[PF_LENS_TERMS] != 0 || terms->numbers[PF_LENS_TERMS + 1] != 0) {
        pf_mistakes_add(mistakes, terms->line,
                        "the last two coefficients are of a tilted sensor, which is not read. "
                        "Calibrate without CALIB_TILTED_MODEL");
    } else if (values[FISHEYE].numbers[0] != 0) {
        pf_mistakes_add(mistakes, values[FISHEYE].line,
                        "the fisheye model is not read. Calibrate with the ordinary one");
    } else if (values[OFFSETS].line > 0 && values[OFFSETS].count != OFFSET_NUMBERS) {
        pf_mistakes_add(mistakes, values[OFFSETS].line, "axis_skew_stretch must be four numbers");
    } else {
        const double *offsets = values[OFFSETS].numbers;
        memcpy(lens->distortion, terms->numbers, sizeof lens->distortion);
        memcpy(lens->axis, offsets, sizeof lens->axis);
        lens->skew += offsets[2];
        lens->stretch = offsets[3];
        return true;
    }
    return false;
}

static bool is_side(const struct value *side) {
    const double pixels = side->numbers[0];
    return side->count == 1 && pixels >= 1 && pixels <= MOST_FRAME_SIDE && pixels == floor(pixels);
}

static bool read_size(struct pf_lens *lens, const struct value *width, const struct value *height,
                      struct pf_mistakes *mistakes) {
    if (is_side(width) && is_side(height)) {
        lens->width = (uint32_t)width->numbers[0];
        lens->height = (uint32_t)height->numbers[0];
    } else if (width->line > 0 || height->line > 0) {
        const bool blames_width = height->line == 0 || (width->line > 0 && !is_side(width));
        pf_mistakes_add(mistakes, blames_width ? width->line : height->line,
                        "give both image_width and image_height, as whole numbers of pixels");
        return false;
    }
    return true;
}

bool lens_yaml_read(struct pf_lens *lens, struct pf_text *text, struct pf_mistakes *mistakes) {
    struct reader reader = {.mistakes = mistakes, .key = KEYS};
    const struct value *values = reader.values;
    if (!parse(&reader, text) || !read_matrix(lens, &values[MATRIX], mistakes) ||
        !read_distortion(lens, values, mistakes) ||
        !read_size(lens, &values[WIDTH], &values[HEIGHT], mistakes)) {
        return false;
    }
    const char *flaw = lens_flaw(lens);
    if (flaw) {
        pf_mistakes_add(mistakes, values[MATRIX].line,
                        "it is not a camera: %s. Calibrate the camera again", flaw);
    }
    return !flaw;
}

static size_t write_matrix(char *text, size_t used, const char *name, size_t rows, size_t columns,
                           const double *numbers) {
    used += (size_t)snprintf(text + used, LENS_YAML_BYTES - used,
                             "%s: !!opencv-matrix\n   rows: %zu\n   cols: %zu\n   dt: d\n"
                             "   data: [ ",
                             name, rows, columns);
    for (size_t index = 1; index <= rows * columns; index++) {
        const char *between = index % 3 == 0 ? ",\n       " : ", ";
        used += (size_t)snprintf(text + used, LENS_YAML_BYTES - used, "%.17g%s", numbers[index - 1],
                                 index == rows * columns ? " ]\n" : between);
    }
    return used;
}

/* The shortest of OpenCV's models that holds every term. */
static size_t term_count(const struct pf_lens *lens) {
    size_t count = PF_LENS_TERMS;
    while (count > USUAL_TERMS && lens->distortion[count - 1] == 0) {
        count--;
    }
    return count == USUAL_TERMS ? count : (count + 3) / 4 * 4;
}

size_t lens_to_yaml(const struct pf_lens *lens, char text[LENS_YAML_BYTES]) {
    const double matrix[MATRIX_NUMBERS] = {
        lens->focal[0], 0, lens->center[0], 0, lens->focal[1], lens->center[1], 0, 0, 1};
    const double offsets[OFFSET_NUMBERS] = {lens->axis[0], lens->axis[1], lens->skew,
                                            lens->stretch};
    size_t used = (size_t)snprintf(text, LENS_YAML_BYTES, "%%YAML:1.0\n---\n");
    if (lens->width > 0) {
        used += (size_t)snprintf(text + used, LENS_YAML_BYTES - used,
                                 "image_width: %u\nimage_height: %u\n", lens->width, lens->height);
    }
    used = write_matrix(text, used, "camera_matrix", 3, 3, matrix);
    used =
        write_matrix(text, used, "distortion_coefficients", 1, term_count(lens), lens->distortion);
    if (offsets[0] != 0 || offsets[1] != 0 || offsets[2] != 0 || offsets[3] != 0) {
        used = write_matrix(text, used, "axis_skew_stretch", 1, OFFSET_NUMBERS, offsets);
    }
    return used;
}
