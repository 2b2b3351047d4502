/* The racer's music and effects, judged by the notes that it sends. */
#include "racer_stage.h"
#include "sound_stage.h"
#include "unit.h"

#include "games/racer/sound.h"

#include <string.h>

enum { MOST_NOTES = 20000, PIECE_SECONDS = 128, PIECE_BARS = 64 };

static const struct sound_volumes VOLUMES = {1, 1, 1, 0.25};
static const double LEAD_SECONDS = 0.05;
static const double SIXTEENTH_SECONDS = 0.125;

struct note {
    double seconds;
    struct pf_voice voice;
};

static struct {
    struct game *game;
    struct sound_stage *stage;
    uint64_t ticks;
    size_t count;
    struct note notes[MOST_NOTES];
    uint32_t loops; /* of the last message, as are the channels */
    struct pf_channel channels[PF_SOUND_CHANNELS];
} rig;

static void hear(void *listener, const struct pf_message *message) {
    (void)listener;
    const char *bytes = message->data;
    const struct pf_sound *sound = message->data;
    for (size_t i = 0; i < sound->notes.count; i++) {
        assert_true(rig.count < MOST_NOTES);
        struct note *note = &rig.notes[rig.count++];
        memcpy(&note->voice, bytes + sound->notes.offset + i * sound->notes.stride,
               sizeof note->voice);
        note->seconds =
            (double)rig.ticks / rig.game->settings.tick_rate + note->voice.delay_seconds;
    }
    rig.loops = sound->loops.count;
    memcpy(rig.channels, bytes + sound->channels.offset,
           sound->channels.count * sizeof *rig.channels);
}

static int tear_down(void **state) {
    (void)state;
    if (rig.game) {
        game_destroy(rig.game);
        sound_stage_destroy(rig.stage);
    }
    memset(&rig, 0, sizeof rig);
    return 0;
}

static void begin(struct settings settings, bool with_player) {
    tear_down(NULL);
    settings.times.idle_seconds = 0;
    rig.game = stage_game(&settings);
    rig.stage = sound_stage_create();
    rig.stage->hear = hear;
    if (with_player) {
        stage_pad(rig.game, 0, 1, pf_xy(0, 0));
    }
}

static void listen(void) {
    sound_tick(rig.stage->sounds, rig.game, &VOLUMES);
    pf_sounds_send(rig.stage->sounds);
}

static void run(double seconds) {
    for (long i = 0; i < lround(seconds * rig.game->settings.tick_rate); i++, rig.ticks++) {
        game_tick(rig.game);
        listen();
    }
}

/* The number of the sixteenth on which it falls. */
static long step_of(const struct note *note) {
    const double steps = (note->seconds - LEAD_SECONDS) / SIXTEENTH_SECONDS;
    assert_near(steps * SIXTEENTH_SECONDS, round(steps) * SIXTEENTH_SECONDS, 1e-6);
    return lround(steps);
}

static long midi_of(const struct note *note) {
    const double midi = 69 + 12 * log2(note->voice.hertz / 440.0);
    assert_near(midi, round(midi), 0.001);
    return lround(midi);
}

static bool is_tuned_music(const struct pf_voice *voice) {
    return voice->channel < PF_SEATS || voice->channel == CHANNEL_PAD ||
           (voice->channel == CHANNEL_BEAT && voice->wave == PF_WAVE_SAW);
}

static void every_pattern_is_one_bar_long(void **state) {
    (void)state;
    const struct pf_round round = {.number = 1, .phase = PF_PHASE_PLAY};
    for (uint64_t bar = 0; bar < PIECE_BARS; bar++) {
        const struct section *section = score_moment(&round, bar * BAR_STEPS).section;
        const char *const patterns[] = {section->kick, section->snare,    section->hat,
                                        section->bass, section->arpeggio, section->riff,
                                        section->bells};
        for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
            assert_int_equal(strlen(patterns[i]), BAR_STEPS);
            assert_int_equal(strspn(patterns[i], i < 3 ? "Xxo." : "012345-."), BAR_STEPS);
        }
        assert_int_equal(strlen(section->chords), SECTION_BARS);
        assert_int_equal(strlen(section->melody[bar % SECTION_BARS]), BAR_STEPS / 2);
    }
}

static void every_part_is_in_key_and_in_time_and_varies(void **state) {
    (void)state;
    static const char A_MINOR[] = "C.D.EF.G.A.B";
    begin(stage_settings(), true);
    run(PIECE_SECONDS);
    uint64_t bars[PIECE_BARS][CHANNEL_EFFECTS] = {{0}};
    for (const struct note *note = rig.notes; note < rig.notes + rig.count; note++) {
        if (note->voice.channel == CHANNEL_EFFECTS) {
            continue;
        }
        const long step = step_of(note);
        if (is_tuned_music(&note->voice)) {
            assert_true(A_MINOR[midi_of(note) % 12] != '.');
            uint64_t *digest = &bars[step / BAR_STEPS][note->voice.channel];
            *digest = *digest * 4099 + (uint64_t)(midi_of(note) * BAR_STEPS + step % BAR_STEPS);
        }
    }
    for (size_t channel = 0; channel <= CHANNEL_BEAT; channel++) {
        uint32_t different = 0;
        for (size_t bar = 0; bar < PIECE_BARS; bar++) {
            size_t first = 0;
            while (bars[first][channel] != bars[bar][channel]) {
                first++;
            }
            different += first == bar;
            assert_true(bars[bar][channel] != 0);
        }
        assert_true(different >= 20);
    }
}

static void the_music_is_the_same_at_any_tick_rate_and_after_180_days(void **state) {
    (void)state;
    static struct note usual[MOST_NOTES];
    static const double TICK_RATES[] = {120, 120, 59.94, 7, 500};
    size_t usual_count = 0;
    for (size_t i = 0; i < sizeof TICK_RATES / sizeof *TICK_RATES; i++) {
        struct settings settings = stage_settings();
        settings.tick_rate = TICK_RATES[i];
        begin(settings, false);
        rig.game->state.step = i == 1 ? UINT64_C(180) * 86400 * 120 : 0;
        run(21);
        size_t count = 0;
        for (const struct note *note = rig.notes; note->seconds < 20; note++) {
            if (i == 0) {
                usual[usual_count++] = *note;
            }
            assert_near(note->seconds, usual[count].seconds, 1e-6);
            assert_true(note->voice.hertz == usual[count++].voice.hertz);
        }
        assert_true(count > 300 && count == usual_count);
    }
}

static void a_part_follows_its_own_vehicle(void **state) {
    (void)state;
    begin(stage_settings(), true);
    run(0.1);
    for (uint32_t seat = 0; seat < PF_SEATS; seat++) {
        struct body *body = &rig.game->state.bodies[seat];
        for (int speed = 0; speed <= 300; speed += 100) {
            body->velocity = pf_xy(0, speed);
            body->position.x = 100 + 2.5 * speed;
            listen();
            assert_near(rig.channels[seat].gain, 0.02 + 0.98 * speed / 380, 1e-6);
            assert_near(rig.channels[seat].pan, 0.75 * (body->position.x / 500 - 1), 1e-6);
            assert_true(rig.channels[(seat + 1) % PF_SEATS].gain < 0.03);
        }
        body->velocity = pf_xy(0, 0);
    }
}

static void with_no_player_all_is_quieter(void **state) {
    (void)state;
    begin(stage_settings(), true);
    run(4);
    const size_t busy = rig.count;
    assert_true(rig.channels[CHANNEL_BEAT].gain == 1);
    begin(stage_settings(), false);
    run(4);
    assert_true(rig.count < busy);
    for (size_t channel = 0; channel <= CHANNEL_EFFECTS; channel++) {
        assert_true(rig.channels[channel].gain <= VOLUMES.attract);
    }
}

static void each_effect_sounds_once_and_where_it_happens(void **state) {
    (void)state;
    for (uint32_t kind = 0; kind < EFFECT_KINDS; kind++) {
        begin(stage_settings(), false);
        run(0.02);
        game_add_effect(rig.game, kind, 1, pf_xy(1000, 200), 0, 1);
        rig.count = 0;
        listen();
        assert_true(rig.count > 0);
        assert_true(rig.notes[0].voice.gain > 0 && rig.notes[0].voice.pan == 0.75F);
        rig.count = 0;
        run(0.05);
        assert_int_equal(rig.count, 0);
    }
    rig.game->state.vehicles[2].turbo_steps = 12;
    run(0.05);
    assert_int_equal(rig.loops, 1);
    run(0.1);
    assert_int_equal(rig.loops, 0);
}

static void pips_count_the_seconds_and_results_have_a_fanfare(void **state) {
    (void)state;
    static const double PIPS[] = {1, 2, 3, 4, 7, 8, 9, 10, 11};
    struct settings settings = stage_settings();
    settings.times.countdown_seconds = 4;
    settings.times.round_seconds = 8;
    settings.times.results_seconds = 8;
    begin(settings, true);
    run(15);
    size_t pips = 0;
    size_t fanfare = 0;
    for (const struct note *note = rig.notes; note < rig.notes + rig.count; note++) {
        const struct pf_voice *voice = &note->voice;
        if (voice->channel == CHANNEL_EFFECTS && voice->wave == PF_WAVE_SQUARE) {
            assert_true(pips < sizeof PIPS / sizeof *PIPS);
            assert_near(note->seconds, PIPS[pips] + LEAD_SECONDS, 1e-6);
            assert_int_equal(midi_of(note), pips++ == 3 ? 81 : 69);
        }
        assert_true(note->seconds < 12 || voice->channel >= PF_SEATS);
        fanfare += note->seconds > 12 && voice->wave == PF_WAVE_SAW;
    }
    assert_int_equal(pips, sizeof PIPS / sizeof *PIPS);
    assert_true(fanfare >= 12);
}

#define TEST(name) cmocka_unit_test_teardown(name, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_pattern_is_one_bar_long),
        TEST(every_part_is_in_key_and_in_time_and_varies),
        TEST(the_music_is_the_same_at_any_tick_rate_and_after_180_days),
        TEST(a_part_follows_its_own_vehicle),
        TEST(with_no_player_all_is_quieter),
        TEST(each_effect_sounds_once_and_where_it_happens),
        TEST(pips_count_the_seconds_and_results_have_a_fanfare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
