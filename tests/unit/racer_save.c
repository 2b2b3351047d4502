#include "racer_stage.h"
#include "unit.h"

struct save {
    uint64_t count;
    uint8_t bytes[32768];
};

static struct game *busy_game(uint64_t seed) {
    struct settings settings = stage_exhibit(seed);
    settings.times.warm_up_seconds = 1;
    settings.start_items[settings.start_item_count++] =
        (struct staged_item){ITEM_SHEEP, {0.16, 0.36}};
    settings.start_items[settings.start_item_count++] =
        (struct staged_item){ITEM_TORPEDO, {0.84, 0.36}};
    settings.start_items[settings.start_item_count++] =
        (struct staged_item){ITEM_TURBO, {0.16, 0.64}};
    settings.times.countdown_seconds = 1;
    settings.times.round_seconds = 7;
    settings.times.results_seconds = 2;
    settings.times.idle_seconds = 1;
    return stage_game(&settings);
}

/* The messages before a tick depend on its number alone. */
static void feed(struct game *game, uint32_t tick) {
    static struct layout layout;
    if (tick % 5 == 0) {
        const uint32_t source = tick % 2;
        struct pf_random random = {2 * (tick / 400) + source};
        layout = (struct layout){.size = game->arena.size};
        for (uint32_t count = 1 + pf_random_below(&random, 5); count > 0; count--) {
            layout_anything(&layout, &random);
        }
        layout_shift(&layout, 0, pf_xy(source * (tick % 400) * 0.5, 0));
        stage_outlines(game, &layout, source);
    }
    if (tick % 70 == 0) {
        const bool resting = tick / 70 % 8 > 3;
        stage_pad(game, 1, !resting, pf_polar(tick, !resting));
    }
}

static void take(const struct game *game, struct save *save) {
    save->count = game_save(game, save->bytes, sizeof save->bytes);
    assert_in_range(save->count, 1, sizeof save->bytes);
}

static bool same(const struct game *one, const struct game *other) {
    static struct save saves[2];
    memset(&saves[0], 0x00, sizeof saves[0]);
    memset(&saves[1], 0xff, sizeof saves[1]);
    take(one, &saves[0]);
    take(other, &saves[1]);
    return saves[0].count == saves[1].count &&
           memcmp(saves[0].bytes, saves[1].bytes, saves[0].count) == 0;
}

static void play(struct game *game, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        feed(game, tick);
        game_tick(game);
    }
}

static void the_seed_and_the_messages_decide_everything(void **unused) {
    (void)unused;
    struct game *games[] = {busy_game(1), busy_game(1), busy_game(2)};
    for (size_t index = 0; index < 3; index++) {
        play(games[index], 3000);
    }
    assert_true(same(games[0], games[1]));
    assert_true(
        pf_distance(games[0]->state.bodies[0].position, games[2]->state.bodies[0].position) > 1);
    for (size_t index = 0; index < 3; index++) {
        game_destroy(games[index]);
    }
}

/* Saves fall between the messages and their tick. The other game has a past of its own. */
static void a_restored_game_goes_on_the_same(void **unused) {
    (void)unused;
    static struct save save;
    struct game *game = busy_game(3);
    struct game *copy = busy_game(4);
    for (uint32_t tick = 0; tick < 4000; tick++) {
        feed(game, tick);
        if (tick % 333 == 0) {
            play(copy, 100);
            take(game, &save);
            assert_true(game_restore(copy, save.bytes, save.count));
        } else {
            feed(copy, tick);
        }
        game_tick(game);
        game_tick(copy);
        assert_true(same(game, copy));
        assert_int_equal(game->events.count, copy->events.count);
        assert_memory_equal(game->events.records, copy->events.records,
                            game->events.count * sizeof(struct pf_event));
    }
    game_destroy(game);
    game_destroy(copy);
}

static void the_order_of_sources_leaves_no_trace(void **unused) {
    (void)unused;
    struct game *games[] = {busy_game(1), busy_game(1)};
    for (uint32_t turn = 0; turn < 6; turn++) {
        struct game *game = games[turn / 3];
        const uint32_t source = turn < 3 ? turn : 5 - turn;
        struct layout layout = {.size = game->arena.size};
        layout_box(&layout, 100 * source, 0, 50, 50);
        stage_outlines(game, &layout, source);
        stage_pad(game, source, 1, pf_xy(1, 0));
    }
    assert_true(same(games[0], games[1]));
    game_destroy(games[0]);
    game_destroy(games[1]);
}

static void damaged_bytes_are_refused_and_change_nothing(void **unused) {
    (void)unused;
    static struct save save;
    struct game *source = busy_game(5);
    struct game *game = busy_game(6);
    struct game *untouched = busy_game(6);
    play(source, 500);
    take(source, &save);
    for (uint64_t offset = 0; offset < save.count; offset++) {
        assert_false(game_restore(game, save.bytes, offset));
        save.bytes[offset] ^= (uint8_t)(1U << offset % 8);
        assert_false(game_restore(game, save.bytes, save.count));
        save.bytes[offset] ^= (uint8_t)(1U << offset % 8);
    }
    assert_false(game_restore(game, save.bytes, save.count + 8));

    source->state.round.phase = PF_PHASE_COUNT;
    take(source, &save);
    assert_false(game_restore(game, save.bytes, save.count));
    assert_true(same(game, untouched));
    game_destroy(source);
    game_destroy(game);
    game_destroy(untouched);
}

static void a_save_from_another_table_is_refused(void **unused) {
    (void)unused;
    static struct save save;
    struct game *wide = busy_game(1);
    struct settings settings = wide->settings;
    settings.table_mm.y = 750;
    struct game *deep = stage_game(&settings);
    take(wide, &save);
    assert_false(game_restore(deep, save.bytes, save.count));
    game_destroy(wide);
    game_destroy(deep);
}

static void a_save_is_small_and_keeps_within_its_buffer(void **unused) {
    (void)unused;
    struct game *game = busy_game(1);
    const uint64_t bare = game_save(game, NULL, 0);
    assert_in_range(bare, 1, 8192);
    struct layout layout = {.size = game->arena.size};
    layout_box(&layout, 0, 0, 50, 50);
    stage_outlines(game, &layout, 0);
    uint8_t bytes[8192] = {0};
    const uint8_t zeros[8192] = {0};
    assert_in_range(game_save(game, bytes, bare), bare + 1, bare + 40);
    assert_memory_equal(bytes, zeros, sizeof bytes);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seed_and_the_messages_decide_everything),
        cmocka_unit_test(a_restored_game_goes_on_the_same),
        cmocka_unit_test(the_order_of_sources_leaves_no_trace),
        cmocka_unit_test(damaged_bytes_are_refused_and_change_nothing),
        cmocka_unit_test(a_save_from_another_table_is_refused),
        cmocka_unit_test(a_save_is_small_and_keeps_within_its_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
