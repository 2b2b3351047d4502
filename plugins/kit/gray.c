#include <playfield/kit/gray.h>
#include <playfield/kit/video.h>

#include <stdlib.h>

/* BT.601, in 128ths. */
enum { RED = 38, GREEN = 75, BLUE = 15, WEIGHT_SHIFT = 7 };

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

enum { VECTOR_BYTES = 32 };

AVX2 static inline __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

/* Packing works within each half of a vector, so its results must be put back in order. */
AVX2 static inline __m256i from_yuy2(const uint8_t *pairs) {
    const __m256i low_bytes = _mm256_set1_epi16(UINT8_MAX);
    const __m256i packed =
        _mm256_packus_epi16(load(pairs) & low_bytes, load(pairs + VECTOR_BYTES) & low_bytes);
    return _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

AVX2 static inline __m256i weigh_sixteen(const uint8_t *pixels) {
    const __m256i weights = _mm256_set1_epi32(RED | GREEN << 8 | BLUE << 16);
    const __m256i first = _mm256_maddubs_epi16(load(pixels), weights);
    const __m256i second = _mm256_maddubs_epi16(load(pixels + VECTOR_BYTES), weights);
    return _mm256_srli_epi16(_mm256_hadd_epi16(first, second), WEIGHT_SHIFT);
}

AVX2 static inline __m256i from_rgbx(const uint8_t *pixels) {
    const __m256i packed = _mm256_packus_epi16(weigh_sixteen(pixels),
                                               weigh_sixteen(pixels + (size_t)2 * VECTOR_BYTES));
    return _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
}

AVX2 static size_t convert_with_avx2(bool is_yuy2, const uint8_t *row, uint8_t *gray,
                                     size_t pixels) {
    size_t x = 0;
    for (; x + VECTOR_BYTES <= pixels; x += VECTOR_BYTES) {
        _mm256_storeu_si256((void *)(gray + x),
                            is_yuy2 ? from_yuy2(row + 2 * x) : from_rgbx(row + 4 * x));
    }
    return x;
}

#endif

void pf_gray_from_row(uint32_t format, const uint8_t *row, uint8_t *gray, size_t pixels,
                      bool portable) {
    const bool is_yuy2 = format == PF_VIDEO_YUY2;
    size_t x = 0;
#ifdef __x86_64__
    if (!portable && __builtin_cpu_supports("avx2")) {
        x = convert_with_avx2(is_yuy2, row, gray, pixels);
    }
#else
    (void)portable;
#endif
    for (; is_yuy2 && x < pixels; x++) {
        gray[x] = row[2 * x];
    }
    for (; x < pixels; x++) {
        const uint8_t *pixel = row + 4 * x;
        gray[x] = (uint8_t)((RED * pixel[0] + GREEN * pixel[1] + BLUE * pixel[2]) >> WEIGHT_SHIFT);
    }
}

uint8_t *pf_gray_reserve(struct pf_gray_room *room, size_t bytes) {
    if (bytes > room->bytes) {
        free(room->pixels);
        room->pixels = malloc(bytes);
        room->bytes = room->pixels ? bytes : 0;
    }
    return room->pixels;
}

struct pf_gray pf_gray_of(const struct pf_video *frame, struct pf_gray_room *room) {
    if (frame->format == PF_VIDEO_GRAY16) {
        return (struct pf_gray){0};
    }
    if (frame->format != PF_VIDEO_YUY2 && frame->format != PF_VIDEO_RGBX) {
        return (struct pf_gray){pf_video_row(frame, 0, 0), frame->planes[0].stride, frame->width,
                                frame->height};
    }
    pf_gray_reserve(room, (size_t)frame->width * frame->height);
    for (uint32_t y = 0; room->pixels && y < frame->height; y++) {
        pf_gray_from_row(frame->format, pf_video_row(frame, 0, y),
                         room->pixels + (size_t)y * frame->width, frame->width, false);
    }
    return (struct pf_gray){room->pixels, frame->width, frame->width, frame->height};
}
