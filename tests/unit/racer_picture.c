/* Reads the scenes that the racer sends. tests/e2e/racer.py looks at rendered ones. */
#include "racer_stage.h"
#include "unit.h"

#include "games/racer/picture/frame.h"

static _Alignas(64) uint8_t sent[1 << 18];
static uint64_t sent_bytes;
static uint64_t allocations;

/* The linker sends the game's and the kit's allocations through these. */
void *__real_malloc(size_t bytes);
void *__real_calloc(size_t count, size_t bytes);
void *__real_realloc(void *old, size_t bytes);
void *__wrap_malloc(size_t bytes);
void *__wrap_calloc(size_t count, size_t bytes);
void *__wrap_realloc(void *old, size_t bytes);

void *__wrap_malloc(size_t bytes) {
    allocations++;
    return __real_malloc(bytes);
}

void *__wrap_calloc(size_t count, size_t bytes) {
    allocations++;
    return __real_calloc(count, bytes);
}

void *__wrap_realloc(void *old, size_t bytes) {
    allocations++;
    return __real_realloc(old, bytes);
}

static void *acquire(const struct pf_host *host, uint32_t output, uint64_t bytes) {
    (void)host;
    (void)output;
    assert_true(bytes <= sizeof sent);
    return memset(sent, 0, bytes);
}

static void send(const struct pf_host *host, void *buffer, uint64_t bytes, int64_t time_ns,
                 uint32_t key) {
    (void)host;
    (void)buffer;
    (void)time_ns;
    (void)key;
    sent_bytes = bytes;
}

static const struct pf_host host = {.acquire = acquire, .send = send};
static const struct pf_scene *const scene = (const void *)sent;
static const struct pf_option text_options[TEXT_COUNT] = {RACER_TEXTS(TEXT_OPTION)};
static struct look look = {.particles = 5000};
static struct pf_canvas *canvas;
static struct game *game;

static int set_up(void **unused) {
    (void)unused;
    /* Each text is its option's name, which neon tubes cannot spell. */
    for (size_t text = 0; text < TEXT_COUNT; text++) {
        look.texts[text] = text_options[text].name;
    }
    struct settings settings = stage_settings();
    memcpy(settings.sides, (uint32_t[]){PF_SIDE_BOTTOM, PF_SIDE_TOP, PF_SIDE_LEFT, PF_SIDE_RIGHT},
           sizeof settings.sides);
    settings.pickups = 3;
    settings.turbo_fields = 2;
    settings.bots = PF_SEATS;
    settings.checkpoints = 3;
    settings.times.countdown_seconds = 2;
    settings.times.round_seconds = 12;
    settings.times.results_seconds = 3;
    game = stage_game(&settings);
    canvas = pf_canvas_create(&host, 0);
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    game_destroy(game);
    pf_canvas_destroy(canvas);
    return 0;
}

static void draw(double blend) {
    draw_game(canvas, game, &look, blend);
    assert_true(pf_canvas_send(canvas));
}

static const struct pf_shape *shape(uint32_t index) {
    return (const struct pf_shape *)(const void *)(sent + scene->shapes.offset) + index;
}

/* The last shape whose text holds these words, or NULL. */
static const struct pf_shape *find_text(const char *words) {
    for (uint32_t index = scene->shapes.count; index-- > 0;) {
        const struct pf_shape *item = shape(index);
        if (item->kind == PF_SHAPE_TEXT &&
            memmem(sent + scene->text.offset + item->first, item->count, words, strlen(words))) {
            return item;
        }
    }
    return NULL;
}

static bool shows(const char *words) {
    draw(1);
    return find_text(words) != NULL;
}

static void onlookers_see_the_title_the_legend_and_how_to_join(void **unused) {
    (void)unused;
    stage_run(game, 2.2, "");
    assert_true(shows("go-text"));
    stage_run(game, 1, "");
    assert_true(shows("title-text") && shows("tagline-text") && shows("join-text"));
    assert_true(shows("name-2 · bot-text"));
    assert_false(shows("go-text") || shows("you-text") || shows("no-room-text"));

    /* Each card faces one long side, and then the other. */
    const char *const cards[] = {"title-text", "gate-text", "best-scores-text"};
    game->round_rules.ticks[PF_PHASE_PLAY] = game_steps(game, 60);
    assert_true(pf_records_enter(&game->state.records, 1, 7));
    for (uint32_t turn = 0; turn < 6; turn++) {
        assert_true(shows(cards[turn / 2]));
        assert_near(find_text(cards[turn / 2])->angle, turn % 2 * PF_PI, 1e-6);
        assert_int_equal(shows("torpedo-text") && shows("sheep-text") && shows("health-text") &&
                             shows("turbo-text"),
                         turn / 2 == 1);
        stage_run(game, 7, "");
    }
    game->state.bodies[0].buried = 1;
    assert_true(shows("no-room-text"));
}

static void a_player_is_told_what_they_need_when_they_need_it(void **unused) {
    (void)unused;
    struct vehicle *vehicle = &game->state.vehicles[2];
    stage_pad(game, 2, 1, pf_xy(0, 0));
    stage_run(game, 1, "");
    vehicle->item = ITEM_TORPEDO;
    assert_true(shows("you-text") && shows("steer-text") && shows("goal-text"));
    assert_false(shows("name-2 · bot") || shows("fire-text") || shows("classic"));
    game->settings.steering = STEERING_CLASSIC;
    assert_true(shows("classic-steer-text"));

    stage_run(game, 6, "");
    *vehicle = (struct vehicle){.health = 1};
    game->state.round.scores[2] = 1;
    assert_false(shows("you-text") || shows("steer-text") || shows("goal-text") || shows("title"));
    vehicle->item = ITEM_SHEEP;
    assert_true(shows("fire-text"));
    vehicle->wreck_steps = 9;
    assert_true(shows("wrecked-text") && !shows("fire-text") && !shows("warm-up-text"));
    game->state.round.warming_up = 1;
    assert_true(shows("warm-up-text"));
}

static void the_results_name_the_winner_and_a_new_record(void **unused) {
    (void)unused;
    look.texts[TEXT_WINNER] = "¡{name} gana!";
    stage_run(game, 15.5, "");
    memcpy(game->state.round.scores, (int32_t[]){1, 5, 2, 2}, sizeof game->state.round.scores);
    assert_true(shows("¡name-1 gana!") && shows("next-round-text") && !shows("best-scores-text"));
    game->state.round.scores[3] = 5;
    assert_true(shows("tie-text") && !shows("gana"));
    pf_records_enter(&game->state.records, 1, 5);
    assert_true(shows("best-scores-text") && shows("new-best-text"));
    game->state.records.places[1] = 0;
    assert_true(shows("best-scores-text") && !shows("new-best-text"));
}

static void each_seats_plate_lies_at_its_side_and_faces_it(void **unused) {
    (void)unused;
    const struct pf_vector downward[PF_SEATS] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    const struct pf_vector half = pf_scale(game->arena.size, 0.5);
    stage_run(game, 3, "");
    draw(1);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        const struct pf_shape *name = find_text(look.texts[TEXT_NAME_0 + seat]);
        const struct pf_vector offset = {name->position.x - half.x, name->position.y - half.y};
        assert_near(pf_distance(pf_rotate(pf_xy(0, 1), name->angle), downward[seat]), 0, 1e-6);
        assert_near(pf_dot(offset, downward[seat]), fabs(pf_dot(half, downward[seat])) - 30, 30);
    }
}

static void the_word_at_a_players_vehicle_covers_neither_it_nor_a_plate(void **unused) {
    (void)unused;
    const struct pf_vector size = game->arena.size;
    stage_pad(game, 0, 1, pf_xy(0, 0));
    stage_run(game, 0.5, "");
    for (int cell = 0; cell < 30 * 30; cell++) {
        const int row = cell / 30;
        const struct pf_vector place = {pf_mix(20, size.x - 20, cell % 30 / 29.0),
                                        pf_mix(20, size.y - 20, row / 29.0)};
        vehicle_put(game, 0, place);
        assert_true(shows("you-text"));
        const struct pf_point word = find_text("you-text")->position;
        assert_true(pf_min(word.x, size.x - word.x) - 40 >= PLATE_DEPTH_MM);
        assert_true(pf_min(word.y, size.y - word.y) - 10 >= PLATE_DEPTH_MM);
        assert_true(fabs(word.y - place.y) - 10 > tuning.vehicle_radius_mm);
    }
}

static void vehicles_fly_over_the_attract_cards(void **unused) {
    (void)unused;
    stage_run(game, 4, "");
    assert_true(shows("tagline-text"));
    uint32_t hulls_over = 0;
    for (const struct pf_shape *item = find_text("tagline-text"); item < shape(scene->shapes.count);
         item++) {
        hulls_over += item->kind == PF_SHAPE_SPRITE && item->texture == sheets.ships.texture;
    }
    assert_true(hulls_over >= PF_SEATS);
}

/* The renderer keeps old marks, so a scene repeats only the newest, however many there have been.
 */
static void skids_are_numbered_marks_on_a_sheet_for_each_round(void **unused) {
    (void)unused;
    uint32_t highest = 0;
    uint32_t most_at_once = 0;
    stage_run(game, 2.1, "");
    for (int frame = 0; frame < 100; frame++) {
        for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
            game->state.vehicles[seat].turbo_steps = 100;
        }
        stage_run(game, 0.1, "");
        draw(1);
        const struct pf_mark *marks = (const void *)(sent + scene->marks.offset);
        for (uint32_t index = 0; index < scene->marks.count; index++) {
            assert_in_range(marks[index].number, 1, highest + 1);
            highest += marks[index].number > highest;
        }
        most_at_once = (uint32_t)pf_max(most_at_once, scene->marks.count);
    }
    assert_true(highest > 4 * most_at_once);
    const uint32_t sheet = scene->marks_sheet;
    stage_run(game, 4, "");
    draw(1);
    assert_int_equal(scene->marks_sheet, sheet);
    stage_run(game, 1.5, "");
    draw(1);
    assert_int_not_equal(scene->marks_sheet, sheet);
    assert_int_equal(scene->marks.count, 0);
}

static bool shield_at(struct pf_vector place) {
    for (uint32_t index = 0; index < scene->shapes.count; index++) {
        const struct pf_point at = shape(index)->position;
        if (shape(index)->width == 2 * tuning.vehicle_radius_mm &&
            pf_distance(pf_xy(at.x, at.y), place) < 0.001) {
            return true;
        }
    }
    return false;
}

static void a_vehicle_is_drawn_between_its_last_two_places(void **unused) {
    (void)unused;
    stage_run(game, 3, "");
    const struct pf_vector before = game->state.bodies[0].position;
    game_tick(game);
    const struct pf_vector after = game->state.bodies[0].position;
    assert_true(pf_distance(before, after) > 0.5);
    for (int quarter = 0; quarter <= 4; quarter++) {
        draw(quarter / 4.0);
        assert_true(shield_at(pf_between(before, after, quarter / 4.0)));
    }
}

static void check_scene(void) {
    double alive = 0;
    const struct pf_emitter *emitters = (const void *)(sent + scene->emitters.offset);
    for (uint32_t index = 0; index < 3 * PF_SEATS; index++) {
        alive += emitters[index].rate * emitters[index].style.life_seconds;
    }
    assert_near(alive, look.particles, 1);
    for (uint32_t index = 0; index < scene->shapes.count; index++) {
        const struct pf_shape *item = shape(index);
        assert_true(isfinite(item->position.x + item->position.y + item->angle + item->width +
                             item->height + item->stroke + item->glow + item->sweep));
        assert_true(item->color.alpha > 0 && item->color.alpha <= 1);
        if (item->kind == PF_SHAPE_SPRITE) {
            assert_in_range(item->texture, 1, sheets.explosion.texture);
            assert_true(item->region.x + item->region.width < 1.001 &&
                        item->region.y + item->region.height < 1.001);
        }
    }
}

/* Returns how many allocations the drawing made. Nothing else may make any. */
static uint64_t play_two_rounds(void) {
    static struct layout layout;
    struct pf_random random = {1};
    layout = (struct layout){.size = game->arena.size};
    while (layout.count < 8) {
        layout_household(&layout, &random);
    }
    const uint64_t at_first = allocations;
    for (int frame = 0; frame < 34 * 30; frame++) {
        draw(pf_random_between(&random, 0, 1));
        check_scene();
        const uint64_t after_drawing = allocations;
        layout_shift(&layout, 0, pf_polar(frame / 30.0, 5));
        stage_outlines(game, &layout, 0);
        stage_pad(game, 0, 0, pf_polar(frame / 9.0, 1));
        stage_run(game, 1 / 30.0, "");
        assert_int_equal(allocations, after_drawing);
    }
    return allocations - at_first;
}

static void scenes_are_sound_and_nothing_allocates(void **unused) {
    (void)unused;
    /* Making the canvas was counted. */
    assert_true(allocations > 0);
    assert_int_equal(play_two_rounds(), 0);
}

static void the_picture_is_the_same_after_180_days(void **unused) {
    (void)unused;
    static uint8_t first[sizeof sent];
    stage_pad(game, 0, 0, pf_xy(1, 1));
    stage_run(game, 4, "");
    draw(0.3);
    const uint64_t first_bytes = sent_bytes;
    memcpy(first, sent, sent_bytes);

    const uint64_t later = UINT64_C(180) * 86400 * 120;
    struct state *state = &game->state;
    state->step += later;
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        state->vehicles[seat].flash_step += state->vehicles[seat].flash_step ? later : 0;
        state->vehicles[seat].score_step += state->vehicles[seat].score_step ? later : 0;
        state->vehicles[seat].pickup_step += state->vehicles[seat].pickup_step ? later : 0;
    }
    for (uint32_t index = 0; index < state->effect_count && index < RECENT_EFFECTS; index++) {
        state->effects[index].step += later;
    }
    draw(0.3);
    assert_int_equal(sent_bytes, first_bytes);
    assert_memory_equal(sent, first, first_bytes);
}

/* CIELAB of a colour, as seen through a matrix on linear RGB. */
static void perceive(uint32_t rgb, const double eye[3][3], double lab[3]) {
    static const double to_xyz[3][3] = {
        {0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}};
    double seen[3] = {0};
    for (int cell = 0; cell < 9; cell++) {
        const double level = ((rgb >> (16 - 8 * (cell % 3))) & 0xff) / 255.0;
        seen[cell / 3] += eye[cell / 3][cell % 3] * pow(level, 2.2);
    }
    double roots[3];
    for (int row = 0; row < 3; row++) {
        double sum = 0;
        for (int column = 0; column < 3; column++) {
            sum += to_xyz[row][column] * pf_clamp(seen[column], 0, 1);
        }
        roots[row] = cbrt(sum);
    }
    lab[0] = 116 * roots[1] - 16;
    lab[1] = 500 * (roots[0] - roots[1]);
    lab[2] = 200 * (roots[1] - roots[2]);
}

static double least_difference(const uint32_t colors[PF_SEATS]) {
    /* Full colour vision, then protanopia, deuteranopia and tritanopia after Machado et al. 2009.
     */
    static const double eyes[4][3][3] = {
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
        {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
        {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
    };
    double least = INFINITY;
    for (int eye = 0; eye < 4; eye++) {
        for (int seat = 0; seat < PF_SEATS; seat++) {
            for (int other = 0; other < seat; other++) {
                double a[3];
                double b[3];
                perceive(colors[seat], eyes[eye], a);
                perceive(colors[other], eyes[eye], b);
                least = pf_min(least, hypot(a[0] - b[0], hypot(a[1] - b[1], a[2] - b[2])));
            }
        }
    }
    return least;
}

static void the_seats_colours_stay_apart_for_colour_blind_eyes(void **unused) {
    (void)unused;
    const double plainly_different = 25;
    const uint32_t with_red_and_green[] = {0xff4040, 0x40a040, 0x4040ff, 0xffffff};
    assert_true(least_difference(with_red_and_green) < plainly_different);
    assert_in_range((int)least_difference(palette.seats), (int)plainly_different, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(onlookers_see_the_title_the_legend_and_how_to_join, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_player_is_told_what_they_need_when_they_need_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_results_name_the_winner_and_a_new_record, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(each_seats_plate_lies_at_its_side_and_faces_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_word_at_a_players_vehicle_covers_neither_it_nor_a_plate,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(vehicles_fly_over_the_attract_cards, set_up, tear_down),
        cmocka_unit_test_setup_teardown(skids_are_numbered_marks_on_a_sheet_for_each_round, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_vehicle_is_drawn_between_its_last_two_places, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(scenes_are_sound_and_nothing_allocates, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_picture_is_the_same_after_180_days, set_up, tear_down),
        cmocka_unit_test(the_seats_colours_stay_apart_for_colour_blind_eyes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
