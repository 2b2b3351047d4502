"""What the kart race sounds like, mixed to a file."""

import numpy

from harness import main
from kart_stage import A, B, X, Stage, hold, join
from listening import RATE, level, pitch, read_wav, span

# Turned down, so that the limiter hides no peak.
VOLUME = 0.25
SPEAKERS = f"""
    [speakers]
    plugin = audio
    sound = game.sound
    file = race.wav
    volume = {VOLUME}
"""
VOLUME_CAP = 0.8


def band(frames, low_hertz, high_hertz):
    """The level between two pitches."""
    values = frames.mean(axis=1)
    spectrum = abs(numpy.fft.rfft(values * numpy.hanning(len(values)))) / len(values)
    hertz = numpy.fft.rfftfreq(len(values), 1 / RATE)
    return float(numpy.sqrt((spectrum[(hertz > low_hertz) & (hertz < high_hertz)] ** 2).sum()))


class Sound(Stage):
    def setUp(self):
        super().setUp()
        self.need_plugins("audio")

    def listen(self, seconds, script, *arguments, **options):
        self.race(SPEAKERS, seconds, script, *arguments, **{"music_volume": 0, **options})
        return read_wav(self.folder / "race.wav") / VOLUME

    def test_the_engine_rises_with_speed_and_is_louder_under_throttle(self):
        sound = self.listen(7, [*join(), hold(3, A)])
        idle, slow, fast = span(sound, 2.5, 3), span(sound, 3.5, 3.7), span(sound, 6.3, 6.5)
        self.assertGreater(level(fast), 1.4 * level(idle))
        self.assertGreater(pitch(slow[:, 0]), 1.3 * pitch(idle[:, 0]))
        self.assertGreater(pitch(fast[:, 0]), 1.5 * pitch(slow[:, 0]))

    def test_a_rival_is_heard_from_its_side_and_only_nearby(self):
        def sides(place, bots=1):
            sound = self.listen(6, join(), bots=bots, countdown_seconds=20, start_positions=f"40,0, {place}")
            return [level(side) for side in span(sound, 3, 6).T]

        left, right = sides("40,3")
        self.assertGreater(left, 1.05 * right)
        left, right = sides("40,-3")
        self.assertGreater(right, 1.05 * left)
        numpy.testing.assert_allclose(sides("90,3"), sides("90,3", bots=0), rtol=0.001)

    def test_three_pips_and_a_higher_one_start_a_race_at_any_tick_rate(self):
        for rate in (50, 120):
            sound = self.listen(5, join(), "--set", f"playfield.tick-rate={rate}", countdown_seconds=4)
            for second, hertz in ((1, 523), (2, 523), (3, 523), (4, 1046)):
                self.assertAlmostEqual(pitch(span(sound, second + 0.03, second + 0.17)[:, 0]), hertz, delta=3)

    def test_tyres_squeal_water_hisses_and_a_jet_roars(self):
        def moment(script, **options):
            return span(self.listen(3.5, [hold(0, A), *script], start_speed=20, **options), 3.1, 3.4)

        plain = moment([])
        self.assertGreater(band(moment([hold(3, A | B)]), 750, 950), 2 * band(plain, 750, 950))
        for loud in (moment([], track="river 95 -60 95 60 24\n"), moment([hold(3, A | X)], start_item="jet")):
            self.assertGreater(band(loud, 2500, 8000), 5 * band(plain, 2500, 8000))

    def test_each_volume_scales_its_part(self):
        def loudness(script, **options):
            return level(span(self.listen(4, script, bots=8, **{"music_volume": 1, **options}), 1, 4))

        music = loudness(join(), effects_volume=0)
        self.assertGreater(music, 0.03)
        self.assertAlmostEqual(loudness(join(), effects_volume=0, music_volume=0.5) / music, 0.5, delta=0.01)
        self.assertEqual(loudness(join(), effects_volume=0, music_volume=0), 0)
        self.assertAlmostEqual(loudness([]) / loudness([], attract_volume=1), 0.25, delta=0.01)

    def test_four_players_who_land_fire_and_finish_at_once_stay_under_the_limiter(self):
        script = [hold(0, A, 4), hold(1.05, A | X, 4)]
        sound = self.listen(14, script, bots=8, music_volume=1, start_height=10, start_item="jet")
        self.assertGreater(level(sound), 0.04)
        self.assertLess(abs(sound).max(), VOLUME_CAP)


main()
