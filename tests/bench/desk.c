/* What a 720p frame of the simulator's desk costs, beside a plain copy of its bytes. */
#include "cpu_time.h"
#include "sensors/simulator/desk/orders.h"
#include "sensors/simulator/desk/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, LUMA = WIDTH * HEIGHT, HEADER = 64, FRAMES = 30, CARDS = 7 };

static struct world world;
static struct picture picture;

static void furnish(void) {
    const struct pf_lens lens = pf_lens_from_fov(WIDTH, HEIGHT, 64);
    const struct eye eye = eye_over_desk(&lens, 520, 52);
    const struct print card = {pf_family_named("apriltag-36h11"), 0.75, 0, 1, 1, 60, 12};
    const struct print board = {card.family, 0.75, 0, 7, 5, 24, 6};
    world_init(&world, &eye, &card, &board);
    for (uint32_t kind = 0; kind < ITEM_CARD; kind++) {
        world_put(&world, world_add_object(&world, kind, xyz(90, 90, 80)),
                  (struct place){{170.0 * kind - 255, 150, 0}}, 0);
    }
    for (uint32_t id = 0; id < CARDS; id++) {
        world_put(&world, world_add_card(&world, id, 60),
                  (struct place){{90.0 * id - 270, id % 2 ? -120 : 0, 0}}, 0);
    }
}

static void measure(const char *name, struct pf_video *frame, struct pf_command command,
                    int frames) {
    order_obey(&world, &command);
    const double start = cpu_ms();
    for (int index = 0; index < frames; index++) {
        world_advance(&world, 1.0 / FRAMES);
        picture_update(&picture, &world);
        film_develop(&picture.film, frame);
    }
    printf("row\tsimulated desk, %s\t%.2f ms\t-\t-\t-\n", name, (cpu_ms() - start) / frames);
}

int main(void) {
    furnish();
    struct pf_video *frame = calloc(1, HEADER + (size_t)3 * LUMA);
    if (!frame || !picture_init(&picture, &world.eye, 2, 1)) {
        free(frame);
        return EXIT_FAILURE;
    }
    const uint32_t quarter = LUMA / 4;
    *frame = (struct pf_video){
        .format = PF_VIDEO_I420,
        .width = WIDTH,
        .height = HEIGHT,
        .planes = {{HEADER, WIDTH},
                   {HEADER + LUMA, WIDTH / 2},
                   {HEADER + LUMA + quarter, WIDTH / 2}},
    };
    measure("the first frame", frame, (struct pf_command){"uncover"}, 1);
    measure("at rest", frame, (struct pf_command){"uncover"}, FRAMES);
    measure("a card moves", frame, (struct pf_command){"move-card", 5, {3, 50, -60, 40, 1}},
            FRAMES);
    measure("a mug moves", frame, (struct pf_command){"move-object", 5, {3, 60, 90, 9, 1}}, FRAMES);
    measure("a hand comes", frame, (struct pf_command){"cover-card", 1, {2}}, 1);
    order_obey(&world, &(struct pf_command){"uncover"});
    measure("the board moves", frame,
            (struct pf_command){"hold-board", 7, {0.4F, 0.5F, 400, 20, 20, 0, 1}}, FRAMES);
    const double start = cpu_ms();
    for (int index = 0; index < FRAMES; index++) {
        uint8_t *volatile bytes = (uint8_t *)frame + HEADER;
        memcpy(bytes + LUMA * 3 / 2, bytes, LUMA * 3 / 2);
    }
    printf("row\tsimulated desk, a copy of its frame\t-\tmemcpy %.2f ms\t-\t-\n",
           (cpu_ms() - start) / FRAMES);
    picture_finish(&picture);
    free(frame);
    return EXIT_SUCCESS;
}
