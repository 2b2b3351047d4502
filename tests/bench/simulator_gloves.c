/* What a 720p frame of the simulator's gloves costs, beside a plain copy of its bytes. */
#include "cpu_time.h"
#include "sensors/simulator/gloves/webcam.h"

#include <playfield/kit/video.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, HEADER = 64, MOST_BYTES = 4 * WIDTH * HEIGHT, FRAMES = 300 };

/* Returns the bytes of its planes. */
static uint32_t lay_out(struct pf_video *frame, enum pf_video_format format) {
    *frame = (struct pf_video){.format = format, .width = WIDTH, .height = HEIGHT};
    uint32_t bytes = 0;
    for (uint32_t plane = 0; plane < pf_video_plane_count(frame); plane++) {
        frame->planes[plane].offset = HEADER + bytes;
        frame->planes[plane].stride = pf_video_row_bytes(frame, plane);
        bytes += frame->planes[plane].stride * pf_video_plane_rows(frame, plane);
    }
    return bytes;
}

static double wave_ms(struct webcam *webcam, struct pf_video *frame) {
    struct body body;
    body_init(&body, (double)WIDTH / HEIGHT);
    const double start = cpu_ms();
    for (int index = 0; index < FRAMES; index++) {
        for (uint32_t hand = 0; hand < HANDS; hand++) {
            body.gloves[hand].at =
                pf_add(body_shoulder(&body, hand), pf_polar(side_of(hand) * index / 10, 0.4));
        }
        webcam_expose(webcam, &body, 0.9, frame);
    }
    return (cpu_ms() - start) / FRAMES;
}

static double copy_ms(struct pf_video *frame, uint32_t bytes) {
    const double start = cpu_ms();
    for (int index = 0; index < FRAMES; index++) {
        uint8_t *volatile planes = (uint8_t *)frame + HEADER;
        memcpy(planes + bytes, planes, bytes);
    }
    return (cpu_ms() - start) / FRAMES;
}

static bool measure(const char *name, enum pf_video_format format, struct pf_video *frame) {
    const struct webcam_settings settings = {
        1, 2, WIDTH, HEIGHT, format, {0xdc282c, 0x28be46}, .has_poster = true};
    const uint32_t bytes = lay_out(frame, format);
    struct webcam webcam;
    const double start = cpu_ms();
    const bool is_made = webcam_init(&webcam, &settings);
    const double setup_ms = cpu_ms() - start;
    if (is_made) {
        const double frame_ms = wave_ms(&webcam, frame);
        printf("%s: %.0f ms to set up\n", name, setup_ms);
        printf("row\tsimulated gloves, a frame of %s\t%.2f ms\tmemcpy %.2f ms\t-\t-\n", name,
               frame_ms, copy_ms(frame, bytes));
    }
    webcam_finish(&webcam);
    return is_made;
}

int main(void) {
    struct pf_video *frame = calloc(1, HEADER + (size_t)2 * MOST_BYTES);
    const bool is_done = frame && measure("YUY2", PF_VIDEO_YUY2, frame) &&
                         measure("I420", PF_VIDEO_I420, frame) &&
                         measure("RGBx", PF_VIDEO_RGBX, frame);
    free(frame);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
