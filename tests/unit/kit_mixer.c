/* The sound builder and the mixer, judged by the frames that come out. */
#include "sound_stage.h"
#include "unit.h"

#include <playfield/kit/maths.h>
#include <playfield/kit/mixer.h>
#include <playfield/kit/random.h>

#include <malloc.h>
#include <math.h>
#include <string.h>

enum { RATE = PF_MIXER_RATE, TICK_FRAMES = RATE / 120, MOST_TICKS = 360, LEFT = 0, RIGHT = 1 };

static const double CAP = 0.8;

static struct {
    struct sound_stage *stage;
    struct pf_sounds *sounds;
    struct pf_mixer *mixer;
    int64_t start_ns;
    size_t ticks;
    float frames[MOST_TICKS * TICK_FRAMES][2];
} rig;

static void hear(void *mixer, const struct pf_message *message) {
    pf_mixer_receive(mixer, message);
}

static int set_up(void **state) {
    (void)state;
    memset(&rig, 0, sizeof rig);
    rig.stage = sound_stage_create();
    rig.sounds = rig.stage->sounds;
    rig.mixer = pf_mixer_create(&rig.stage->host, 1, CAP);
    rig.stage->hear = hear;
    rig.stage->listener = rig.mixer;
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    pf_mixer_destroy(rig.mixer);
    sound_stage_destroy(rig.stage);
    return 0;
}

static void start_over(void) {
    tear_down(NULL);
    set_up(NULL);
}

static void render_tick(void) {
    pf_mixer_render(rig.mixer, rig.frames[rig.ticks % MOST_TICKS * TICK_FRAMES], TICK_FRAMES);
    rig.ticks++;
    rig.stage->now_ns = rig.start_ns + ((int64_t)rig.ticks * PF_SECOND + 119) / 120;
}

/* Sends a message in each tick, with the loop if there is one. */
static void play(double seconds, const struct pf_voice *loop) {
    for (long tick = 0; tick < lround(seconds * 120); tick++) {
        if (loop) {
            pf_sounds_loop(rig.sounds, loop);
        }
        pf_sounds_send(rig.sounds);
        render_tick();
    }
}

static size_t frame_at(double seconds) {
    return (size_t)(seconds * RATE);
}

static double peak(double from, double to, int side) {
    double most = 0;
    for (size_t i = frame_at(from); i < frame_at(to); i++) {
        assert_true(isfinite(rig.frames[i][side]));
        most = fmax(most, fabsf(rig.frames[i][side]));
    }
    return most;
}

/* The amplitude of one frequency, on the left. */
static double amplitude(double from, double to, double hertz) {
    double along = 0;
    double across = 0;
    const size_t count = frame_at(to) - frame_at(from);
    for (size_t i = 0; i < count; i++) {
        const double window = 1 - cos(PF_TURN * (double)i / (double)count);
        const double value = window * rig.frames[frame_at(from) + i][LEFT];
        along += value * cos(PF_TURN * hertz * (double)i / RATE);
        across += value * sin(PF_TURN * hertz * (double)i / RATE);
    }
    return 2 * hypot(along, across) / (double)count;
}

/* The largest second difference: for a low sine it is tiny, and for a click its height. */
static double roughness(double from, double to) {
    double most = 0;
    for (size_t i = frame_at(from) + 2; i < frame_at(to); i++) {
        most =
            fmax(most, fabsf(rig.frames[i][0] - 2 * rig.frames[i - 1][0] + rig.frames[i - 2][0]));
    }
    return most;
}

static void send_sine(uint32_t id, double hertz, uint32_t rate, double seconds) {
    static float values[RATE];
    const uint32_t count = (uint32_t)(seconds * rate);
    for (uint32_t i = 0; i < count; i++) {
        values[i] = (float)(0.5 * cos(PF_TURN * hertz * i / rate));
    }
    assert_true(pf_sounds_floats(rig.sounds, id, values, count, 1, rate));
}

static void each_wave_has_its_pitch_and_overtones(void **state) {
    (void)state;
    /* The first three terms of each Fourier series. */
    static const double SERIES[][3] = {
        [PF_WAVE_SINE] = {1, 0, 0},
        [PF_WAVE_TRIANGLE] = {0.811, 0, 0.090},
        [PF_WAVE_SAW] = {0.637, 0.318, 0.212},
        [PF_WAVE_SQUARE] = {1.273, 0, 0.424},
    };
    for (uint32_t wave = 0; wave <= PF_WAVE_SQUARE; wave++) {
        start_over();
        play(0.5,
             &(struct pf_voice){.wave = wave, .gain = 0.5F, .pan = -1, .hertz = pf_note_hertz(69)});
        for (int term = 0; term < 3; term++) {
            assert_float_equal(amplitude(0.1, 0.5, 440 * (term + 1)), (0.5 * SERIES[wave][term]),
                               0.002);
        }
        assert_true(peak(0, 0.5, RIGHT) < 1e-6);
    }
}

static void a_high_saw_hardly_aliases(void **state) {
    (void)state;
    play(0.5, &(struct pf_voice){.wave = PF_WAVE_SAW, .gain = 0.5F, .pan = -1, .hertz = 3100});
    /* Its 15th overtone folds to here, and a plain saw has it at a 15th of the first. */
    assert_true(amplitude(0.1, 0.5, RATE - 15 * 3100) < amplitude(0.1, 0.5, 3100) / 1000);
}

static void each_filter_passes_its_own_band(void **state) {
    (void)state;
    static const double PASSED[][3] = {
        [PF_FILTER_LOW_PASS] = {1, 0.707, 0.01},
        [PF_FILTER_BAND_PASS] = {0.14, 1, 0.12},
        [PF_FILTER_HIGH_PASS] = {0.01, 0.707, 1},
    };
    static const float HERTZ[] = {100, 1000, 10000};
    for (uint32_t filter = PF_FILTER_LOW_PASS; filter <= PF_FILTER_HIGH_PASS; filter++) {
        for (int i = 0; i < 3; i++) {
            start_over();
            play(0.3, &(struct pf_voice){.filter = filter,
                                         .cutoff_hertz = 1000,
                                         .gain = 0.5F,
                                         .pan = -1,
                                         .hertz = HERTZ[i]});
            assert_float_equal(amplitude(0.1, 0.3, HERTZ[i]), (0.5 * PASSED[filter][i]), 0.006);
        }
    }
}

static void a_note_starts_on_its_frame_also_after_180_days(void **state) {
    (void)state;
    for (int64_t days = 0; days <= 180; days += 180) {
        start_over();
        rig.start_ns = rig.stage->now_ns = days * 86400 * PF_SECOND;
        assert_true(pf_frames_in(rig.start_ns, RATE) == days * 86400 * RATE);
        pf_mixer_move(rig.mixer, days * 86400 * RATE);
        play(0.1, NULL);
        pf_sounds_note(rig.sounds, &(struct pf_voice){.wave = PF_WAVE_NOISE,
                                                      .gain = 0.5F,
                                                      .delay_seconds = 1001.0F / RATE});
        play(0.5, NULL);
        size_t first = 0;
        while (first < RATE && fabsf(rig.frames[first][LEFT]) < 1e-6F) {
            first++;
        }
        assert_int_equal(first, RATE / 10 + 1001 + PF_MIXER_LAG_FRAMES);
        assert_true(peak(0.4, 0.6, LEFT) < 1e-6);
    }
}

static void beats_come_once_and_on_time_for_years(void **state) {
    (void)state;
    static const double TICK_RATES[] = {120, 59.94, 7};
    for (size_t i = 0; i < 3; i++) {
        const double rate = TICK_RATES[i];
        const uint64_t start = (uint64_t)(5 * 365 * 86400.0 * rate);
        uint64_t next = pf_beats_in_tick(start, rate, 452).first;
        const uint64_t first = next;
        for (uint64_t tick = start; tick < start + 5000; tick++) {
            const struct pf_beats beats = pf_beats_in_tick(tick, rate, 452);
            assert_true(beats.first == next);
            const long double heard = (long double)tick / rate + beats.delay_seconds;
            assert_true(fabsl(heard - (long double)next * 60 / 452) < 1e-6L);
            next = beats.end;
        }
        assert_float_equal((double)(next - first), (5000 / rate * 452 / 60), 1);
    }
}

static void a_loop_follows_its_values_with_no_click(void **state) {
    (void)state;
    play(0.4, &(struct pf_voice){.gain = 0.1F, .pan = -1, .hertz = 200, .attack_seconds = 0.01F});
    play(0.4, &(struct pf_voice){.gain = 0.7F, .pan = -1, .hertz = 300, .attack_seconds = 0.01F});
    pf_sounds_channel(rig.sounds, 0, 0.5, 2);
    play(0.4, &(struct pf_voice){.gain = 0.7F, .pan = -1, .hertz = 300, .release_seconds = 0.05F});
    play(0.4, NULL);
    assert_float_equal(amplitude(0.2, 0.4, 200), 0.1, 0.002);
    assert_float_equal(amplitude(0.6, 0.8, 300), 0.7, 0.002);
    assert_float_equal(peak(1.1, 1.2, RIGHT), 0.35, 0.002);
    assert_true(peak(1.1, 1.2, LEFT) < 1e-4);
    assert_true(peak(1.4, 1.6, RIGHT) < 1e-4);
    assert_true(roughness(0, 1.6) < 0.002);
}

static void a_loop_outlives_a_pause_but_not_its_source(void **state) {
    (void)state;
    play(0.2, &(struct pf_voice){.gain = 0.5F, .hertz = 200});
    rig.stage->source = 1;
    play(1, &(struct pf_voice){.gain = 0.5F, .hertz = 500});
    assert_true(amplitude(0.5, 0.65, 200) > 0.3);
    assert_true(amplitude(0.8, 1.2, 200) < 1e-4);
    assert_true(amplitude(0.8, 1.2, 500) > 0.3);
}

static void what_waited_too_long_is_not_played(void **state) {
    (void)state;
    for (int tick = 0; tick < 10000; tick++) {
        pf_sounds_note(rig.sounds, &(struct pf_voice){.gain = 1, .hertz = 200, .seconds = 9});
        pf_sounds_send(rig.sounds);
    }
    rig.start_ns = rig.stage->now_ns = PF_SECOND;
    pf_mixer_move(rig.mixer, RATE);
    play(0.5, &(struct pf_voice){.gain = 0.5F, .hertz = 500});
    assert_true(amplitude(0.1, 0.5, 200) < 1e-4);
    assert_true(amplitude(0.1, 0.5, 500) > 0.3);
}

static void the_limiter_holds_the_cap_and_cuts_no_wave(void **state) {
    (void)state;
    play(0.2, &(struct pf_voice){.gain = 0.1F, .pan = -1, .hertz = 500});
    play(0.5, &(struct pf_voice){.gain = 4, .pan = -1, .hertz = 500});
    play(2, &(struct pf_voice){.gain = 0.1F, .pan = -1, .hertz = 500});
    assert_true(peak(0, 2.7, LEFT) <= CAP);
    assert_true(amplitude(0.4, 0.7, 500) > 0.98 * CAP);
    assert_true(amplitude(0.4, 0.7, 1500) < 0.002);
    assert_float_equal(amplitude(2.4, 2.7, 500), 0.1, 0.001);
}

static void in_a_flood_the_newest_note_and_the_loops_are_heard(void **state) {
    (void)state;
    const struct pf_voice loop = {.gain = 0.2F, .pan = -1, .hertz = 700};
    for (int tick = 0; tick < 60; tick++) {
        for (int i = 0; i < 10; i++) {
            pf_sounds_note(rig.sounds,
                           &(struct pf_voice){.gain = 0.002F, .hertz = 100, .seconds = 60});
        }
        play(1.0 / 120, &loop);
    }
    pf_sounds_note(rig.sounds,
                   &(struct pf_voice){.gain = 0.2F, .pan = -1, .hertz = 2000, .seconds = 1});
    play(0.3, &loop);
    assert_float_equal(amplitude(0.6, 0.8, 700), 0.2, 0.002);
    assert_float_equal(amplitude(0.6, 0.8, 2000), 0.2, 0.002);
}

static void the_echo_keeps_its_time_and_the_hall_dies_away(void **state) {
    (void)state;
    pf_sounds_echo(rig.sounds, 0.25);
    pf_sounds_note(rig.sounds, &(struct pf_voice){.gain = 0.5F, .hertz = 900, .echo = 1});
    play(1, NULL);
    assert_true(peak(0.15, 0.25, LEFT) < 1e-4 && peak(0.25, 0.26, LEFT) > 0.1);
    assert_true(peak(0.15, 0.5, RIGHT) < 1e-4 && peak(0.5, 0.51, RIGHT) > 0.05);
    start_over();
    pf_sounds_note(rig.sounds, &(struct pf_voice){.gain = 0.5F, .hertz = 900, .reverb = 1});
    play(3, NULL);
    assert_true(peak(0.3, 0.5, LEFT) > 0.005);
    assert_true(peak(2.8, 3, LEFT) < 1e-4);
}

static void a_sample_plays_at_its_speed_to_its_end(void **state) {
    (void)state;
    send_sine(7, 100, 22050, 1);
    pf_sounds_note(rig.sounds, &(struct pf_voice){.sample = 7, .gain = 1, .pan = -1, .speed = 2});
    play(1, NULL);
    assert_float_equal(amplitude(0.3, 0.5, 200), 0.5, 0.002);
    assert_true(peak(0.7, 1, LEFT) < 1e-4);
    assert_true(roughness(0, 1) < 0.02);
}

static void a_looped_sample_joins_up_and_can_be_replaced(void **state) {
    (void)state;
    const struct pf_voice loop = {.sample = 7, .gain = 1, .pan = -1, .offset_seconds = 1e6F};
    send_sine(7, 200, 44100, 0.1);
    play(0.5, &loop);
    send_sine(7, 300, 44100, 0.1);
    play(0.5, &loop);
    send_sine(8, 300, 44100, 0.1); /* frees the first */
    play(0.1, &loop);
    assert_float_equal(amplitude(0.1, 0.5, 200), 0.5, 0.002);
    assert_true(roughness(0.1, 0.5) < 0.0005);
    assert_float_equal(amplitude(0.7, 1.1, 300), 0.5, 0.002);
    assert_true(amplitude(0.7, 1.1, 200) < 1e-4);
}

static void end_source(void) {
    const struct pf_message end = {
        .source = rig.stage->source, .source_name = "game.sound", .time_ns = rig.stage->now_ns};
    pf_mixer_receive(rig.mixer, &end);
}

static void render_seconds(double seconds) {
    for (long tick = 0; tick < lround(seconds * 120); tick++) {
        render_tick();
    }
}

static void the_end_of_a_source_silences_all_of_it_with_no_click(void **state) {
    (void)state;
    struct pf_voice note = {.gain = 0.2F,
                            .hertz = 170,
                            .seconds = 60,
                            .sustain = 1,
                            .attack_seconds = 0.05F,
                            .release_seconds = 9,
                            .echo = 0.5F,
                            .reverb = 0.5F};
    send_sine(7, 200, 44100, 0.1);
    pf_sounds_note(rig.sounds, &note);
    note.delay_seconds = 1.5F;
    pf_sounds_note(rig.sounds, &note);
    play(1, &(struct pf_voice){.sample = 7, .gain = 0.4F, .release_seconds = 9});
    end_source();
    render_seconds(1);
    assert_true(peak(0.9, 1, LEFT) > 0.2);
    assert_true(roughness(0.9, 1.2) < 0.002);
    assert_true(peak(1.03, 1.1, LEFT) < 0.005);
    assert_true(peak(1.1, 2, LEFT) < 1e-4);
    assert_int_equal(rig.stage->log_count, 0);

    play(0.1, &(struct pf_voice){.sample = 7, .gain = 1});
    assert_non_null(strstr(rig.stage->last_log, "sample is missing"));
}

static void the_end_of_a_source_spares_the_others_and_what_follows(void **state) {
    (void)state;
    struct pf_voice note = {.gain = 0.2F, .pan = -1, .seconds = 60, .sustain = 1};
    for (uint32_t turn = 0; turn < 3; turn++) {
        rig.stage->source = turn > 0;
        if (turn == 2) {
            end_source();
        }
        note.hertz = 200.0F * (float)(turn + 1);
        pf_sounds_note(rig.sounds, &note);
        play(0.2, NULL);
    }
    play(0.4, NULL);
    assert_float_equal(amplitude(0.5, 1, 200), 0.2, 0.002);
    assert_true(amplitude(0.5, 1, 400) < 1e-4);
    assert_float_equal(amplitude(0.5, 1, 600), 0.2, 0.002);
}

static void an_end_is_heard_through_a_full_queue(void **state) {
    (void)state;
    pf_sounds_note(rig.sounds,
                   &(struct pf_voice){.gain = 0.5F, .hertz = 200, .seconds = 60, .sustain = 1});
    play(0.2, NULL);
    for (int i = 0; i < 10000; i++) {
        pf_sounds_send(rig.sounds);
    }
    for (int i = 0; i < 10000; i++) {
        end_source();
    }
    render_seconds(0.4);
    assert_true(peak(0.1, 0.2, LEFT) > 0.3);
    assert_true(peak(0.4, 0.6, LEFT) < 1e-4);
}

static size_t allocated_bytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* Each game has a sample of another id. Kept, they would pass the limit, which is logged. */
static void switch_a_thousand_times(bool is_rendered) {
    static const float values[60000];
    size_t early_bytes = 0;
    for (uint32_t id = 1; id <= 1200; id++) {
        assert_true(pf_sounds_floats(rig.sounds, id, values, 60000, 1, RATE));
        pf_sounds_loop(rig.sounds, &(struct pf_voice){.sample = id, .gain = 1});
        pf_sounds_send(rig.sounds);
        if (is_rendered) {
            render_tick();
        } else {
            pf_mixer_discard(rig.mixer);
        }
        end_source();
        early_bytes = id == 20 ? allocated_bytes() : early_bytes;
    }
    assert_int_equal(rig.stage->log_count, 0);
    assert_true(allocated_bytes() <= early_bytes + 2 * sizeof values);
}

static void a_thousand_switches_keep_memory_flat(void **state) {
    (void)state;
    switch_a_thousand_times(true);
    start_over();
    switch_a_thousand_times(false);
}

static void a_voice_that_cannot_be_played_is_named_once(void **state) {
    (void)state;
    play(0.1, &(struct pf_voice){.gain = 1, .hertz = NAN});
    assert_non_null(strstr(rig.stage->last_log, "NaN"));
    play(0.1, &(struct pf_voice){.gain = 1, .hertz = 200, .sample = 3});
    assert_non_null(strstr(rig.stage->last_log, "sample is missing from game.sound"));
    assert_int_equal(rig.stage->log_count, 2);
    assert_true(peak(0, 0.2, LEFT) < 1e-6);
}

static void hear_damaged(void *random, const struct pf_message *message) {
    /* A copy of the exact size, so that a sanitizer sees a read past its end. */
    struct pf_message damaged = *message;
    damaged.bytes -=
        pf_random_below(random, 8) == 0 ? pf_random_below(random, (uint32_t)message->bytes) : 0;
    uint8_t *bytes = malloc(damaged.bytes);
    assert_non_null(bytes);
    memcpy(bytes, message->data, damaged.bytes);
    for (int i = 0; i < 6; i++) {
        bytes[pf_random_below(random, (uint32_t)damaged.bytes)] = (uint8_t)pf_random_bits(random);
    }
    damaged.data = bytes;
    pf_mixer_receive(rig.mixer, &damaged);
    free(bytes);
}

static void whatever_comes_the_mix_stays_within_the_cap(void **state) {
    (void)state;
    static const float EXTREMES[] = {0, 0, 1e-30F, 0.01F, 0.5F, 1, 30, 3000, 1e30F, -1e30F};
    struct pf_random random = {1};
    rig.stage->hear = hear_damaged;
    rig.stage->listener = &random;
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        struct pf_voice voice = {pf_random_below(&random, 3), pf_random_below(&random, 20),
                                 pf_random_below(&random, 2), pf_random_below(&random, 5),
                                 pf_random_below(&random, 4)};
        for (size_t at = offsetof(struct pf_voice, gain); at < sizeof voice; at += sizeof(float)) {
            memcpy((char *)&voice + at, &EXTREMES[pf_random_below(&random, 10)], sizeof(float));
        }
        if (tick % 4 == 0) {
            send_sine(1, 500, 8000, (1 + pf_random_below(&random, 200)) / 7999.0);
        }
        pf_sounds_note(rig.sounds, &voice);
        play(1.0 / 120, &voice);
    }
    assert_true(peak(0, 3, LEFT) > 0.5);
    assert_true(peak(0, 3, LEFT) <= CAP && peak(0, 3, RIGHT) <= CAP);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_wave_has_its_pitch_and_overtones),
        TEST(a_high_saw_hardly_aliases),
        TEST(each_filter_passes_its_own_band),
        TEST(a_note_starts_on_its_frame_also_after_180_days),
        TEST(beats_come_once_and_on_time_for_years),
        TEST(a_loop_follows_its_values_with_no_click),
        TEST(a_loop_outlives_a_pause_but_not_its_source),
        TEST(what_waited_too_long_is_not_played),
        TEST(the_limiter_holds_the_cap_and_cuts_no_wave),
        TEST(in_a_flood_the_newest_note_and_the_loops_are_heard),
        TEST(the_echo_keeps_its_time_and_the_hall_dies_away),
        TEST(a_sample_plays_at_its_speed_to_its_end),
        TEST(a_looped_sample_joins_up_and_can_be_replaced),
        TEST(the_end_of_a_source_silences_all_of_it_with_no_click),
        TEST(the_end_of_a_source_spares_the_others_and_what_follows),
        TEST(an_end_is_heard_through_a_full_queue),
        TEST(a_thousand_switches_keep_memory_flat),
        TEST(a_voice_that_cannot_be_played_is_named_once),
        TEST(whatever_comes_the_mix_stays_within_the_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
