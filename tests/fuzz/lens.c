/* The readers of lens files. All that they accept must scale, and survive being written as YAML. */
#include "sensors/markers/lens_file.h"
#include "tests/fuzz/fuzz.h"

static void write_and_read(const struct pf_lens *lens) {
    char text[LENS_YAML_BYTES];
    const size_t bytes = lens_to_yaml(lens, text);
    struct lens_file file;
    struct pf_mistakes mistakes = {0};
    REQUIRE(bytes < sizeof text && lens_file_read(&file, text, bytes, &mistakes));
    const struct pf_lens *again = &file.lenses[0];
    REQUIRE(again->width == lens->width && again->height == lens->height);
    REQUIRE(again->skew == lens->skew && again->stretch == lens->stretch);
    for (size_t axis = 0; axis < 2; axis++) {
        REQUIRE(again->focal[axis] == lens->focal[axis] && again->axis[axis] == lens->axis[axis]);
        REQUIRE(again->center[axis] == lens->center[axis]);
    }
    for (size_t term = 0; term < PF_LENS_TERMS; term++) {
        REQUIRE(again->distortion[term] == lens->distortion[term]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct lens_file file;
    struct pf_mistakes mistakes = {0};
    const bool is_read = lens_file_read(&file, data, size, &mistakes);
    REQUIRE(is_read == (mistakes.count == 0) && is_read == (file.count > 0));
    for (uint32_t index = 0; index < file.count; index++) {
        write_and_read(&file.lenses[index]);
    }
    if (is_read) {
        const struct pf_lens lens = lens_file_fit(&file, 1280, 720).lens;
        REQUIRE(lens.width == 1280 && lens.height == 720 && lens.focal[0] > 0);
        REQUIRE(isfinite(lens.focal[0] + lens.focal[1] + lens.center[0] + lens.center[1]));
    }
    return 0;
}
