"""Four bots finish three laps, with under one fall a lap each, on any track."""

from collections import Counter

from circuit_case import CircuitCase, random_track
from harness import SANITIZED, SOURCE, main

SEEDS = 2 if SANITIZED else 20


class Bots(CircuitCase):
    def check(self, track, seeds, options=None):
        for seed in seeds:
            race = self.whole_race(track, options, seed)
            laps = Counter(player for player, _ in race.told("lap"))
            resets = Counter(player for player, _ in race.told("respawn"))
            falls = Counter(player for player, _ in race.told("fall"))
            self.assertEqual(laps, dict.fromkeys(range(4), 3), f"seed {seed}")
            self.assertEqual(len(race.events("finish")), 4, f"seed {seed}")
            self.assertLess(max((falls | resets).values(), default=0), 3, f"seed {seed}")
            self.assertNotIn("warning", race.log)

    def test_on_the_real_space_racers_track(self):
        self.check(self.data("tiled/spaceracers-aceofspace/maps/AceOfSpace.tmx"), range(SEEDS))

    def test_on_the_real_pixel_wheels_track(self):
        self.check(self.data("tiled/pixelwheels-race/race.tmx"), range(SEEDS))

    def test_on_our_tracks(self):
        for name in ("orbit", "crosstown", "faultline"):
            with self.subTest(name):
                self.check(SOURCE / f"profiles/tracks/{name}.tmx", range(SEEDS))
        self.check(SOURCE / "profiles/tracks/starter.tmx", [0])

    def test_on_tracks_that_they_have_never_seen(self):
        for seed in range(SEEDS):
            with self.subTest(seed):
                self.check(random_track(seed), [seed], {"bot-skill": ("easy", "normal", "hard")[seed % 3]})

    def test_at_any_tick_rate(self):
        for rate in (30, 240):
            self.check(SOURCE / "profiles/tracks/faultline.tmx", [1], {"playfield.tick-rate": rate})


main()
