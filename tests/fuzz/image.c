/* The kit's decoders of PNG, JPEG, BMP and GIF. */
#include "plugins/kit/images/images.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct pixels pixels;
    if (pf_pixels_decode(&pixels, data, size)) {
        REQUIRE(pixels.rgba && pixels.width > 0 && pixels.width <= LONGEST_IMAGE_SIDE);
        free(pixels.rgba);
    } else {
        REQUIRE(!pixels.rgba && pixels.problem[0]);
    }
    return 0;
}
