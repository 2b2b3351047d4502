"""Four bots finish three laps, with under one fall a lap each, on any track."""

from collections import Counter

from circuit_case import INFIELD, RING, CircuitCase, random_track, rectangle, ring_of, tmx
from harness import SANITIZED, SOURCE, main

SEEDS = 2 if SANITIZED else 20


class Bots(CircuitCase):
    def check(self, track, seeds, options=None, warning=None):
        for seed in seeds:
            race = self.whole_race(track, options, seed)
            laps = Counter(player for player, _ in race.told("lap"))
            resets = Counter(player for player, _ in race.told("respawn"))
            falls = Counter(player for player, _ in race.told("fall"))
            self.assertEqual(laps, dict.fromkeys(range(4), 3), f"seed {seed}")
            self.assertEqual(len(race.events("finish")), 4, f"seed {seed}")
            self.assertLess(max((falls | resets).values(), default=0), 3, f"seed {seed}")
            unexpected = [line for line in race.log.splitlines() if not (warning and warning in line)]
            self.assertNotIn("warning", "\n".join(unexpected))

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

    def test_on_a_road_of_sand(self):
        for first_column in (0, 30):
            self.check(ring_of("sand", "Space", first_column), [0])

    def test_through_nodes_that_are_far_longer_than_the_road_is_wide(self):
        boxes = ((1000, 0, 2000, 200), (3000, 0, 200, 1400), (200, 1400, 3000, 200), (0, 200, 200, 1400))
        nodes = [rectangle(number, *box) for number, box in enumerate(boxes)]
        self.check(tmx(RING, {"Nodes": nodes, "Solids": [INFIELD]}), [0])

    def test_round_sharp_turns_on_open_ground(self):
        for depth in (700, 900, 1200):
            boxes = ((1000, 100, 20, 200), (2900, 100 + depth / 2, 20, 200), (1000, 100 + depth, 20, 200))
            nodes = [rectangle(number, *box) for number, box in enumerate((*boxes, (200, 200 + depth / 2, 200, 20)))]
            self.check(tmx(RING, {"Nodes": nodes}), [0], warning="does not span the road")

    def test_at_any_tick_rate(self):
        for rate in (30, 240):
            self.check(SOURCE / "profiles/tracks/faultline.tmx", [1], {"playfield.tick-rate": rate})


main()
