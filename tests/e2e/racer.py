"""The racer in the real runtime: its ports, its options, and the pictures that come of its scenes."""

import json
import math

import numpy
from PIL import Image

from harness import Case, main

PROFILE = """
    [script]
    plugin = racer_script
    file = script.txt

    [second]
    plugin = racer_script
    file = second.txt

    [game]
    plugin = racer
    pads = script.pads, second.pads
    outlines = script.outlines, second.outlines
"""
SCREEN = """
    [screen]
    plugin = vulkan
    scene = game.scene
"""
STAGED = {"bots": 0, "countdown-seconds": 0, "checkpoints": 0, "pickups": 0, "turbo-fields": 0, "sides": "bottom"}
SEAT_COLORS = [(0x30, 0xE8, 0xFF), (0xFF, 0x5A, 0x10), (0xF0, 0x3C, 0xFF), (0xFF, 0xF5, 0x6B)]


def box(left, top, right, bottom):
    return f"4 {left} {top} {right} {top} {right} {bottom} {left} {bottom}"


def settings(options):
    """A key with no dot is an option of the game."""
    keys = {key if "." in key else f"game.{key}": value for key, value in options.items()}
    return [word for key, value in keys.items() for word in ("--set", f"{key}={value}")]


class RacerCase(Case):
    def profile(self, script=(), second=(), extra=""):
        self.write("script.txt", "".join(f"{line}\n" for line in script))
        self.write("second.txt", "".join(f"{line}\n" for line in second))
        return self.write("racer.ini", PROFILE + extra)

    def records(self, port, seconds, options, script=(), second=()):
        """Each record of a port, with its message's time as `t`."""
        profile = self.profile(script, second)
        messages = self.tap(profile, f"game.{port}", "--seconds", seconds, *settings(options))
        return [{**record, "t": each["t"]} for each in messages for record in each["records"]]

    def flight(self, seat, *arguments):
        actors = self.records("actors", *arguments)
        return [actor for actor in actors if (actor["kind"], actor["id"]) == ("vehicle", seat)]


class Ports(RacerCase):
    def test_with_no_inputs_it_plays_whole_rounds(self):
        profile = self.write("alone.ini", "[game]\nplugin = racer\nround-seconds = 20\n")
        messages = self.tap(profile, "game.events", "--seconds", 35)
        events = [{**record, "t": each["t"]} for each in messages for record in each["records"]]
        rounds = [event for event in events if event["kind"] in ("round-start", "score", "round-end")]
        self.assertEqual(
            [event["kind"] for event in rounds],
            ["round-start", "score", "score", "score", "score", "round-end", "round-start"],
        )
        self.assertAlmostEqual(rounds[0]["t"], 3, delta=0.01)
        self.assertAlmostEqual(rounds[5]["t"] - rounds[0]["t"], 20, delta=1e-6)
        first_round = events[: events.index(rounds[5])]
        takers = [event["player"] for event in first_round if event["kind"] == "checkpoint"]
        scores = [takers.count(seat) for seat in range(4)]
        self.assertEqual([(each["player"], each["value"]) for each in rounds[1:5]], [*enumerate(scores)])
        self.assertGreater(min(scores), 0)
        leaders = [seat for seat in range(4) if scores[seat] == max(scores)]
        self.assertEqual(rounds[5]["player"], leaders[0] if len(leaders) == 1 else -1)

    def test_actors_are_in_table_units_and_circles_are_round(self):
        for width, height in (1000, 562.5), (1600, 1200), (500, 900):
            table = {"playfield.table-mm": f"{width}x{height}"}
            places = "0.5,0.4, 0.2,0.9, 0.5,0.9, 0.8,0.9"  # the others are out of its way
            options = {**STAGED, **table, "start-positions": places, "start-velocities": "0.1,-0.2"}
            flight = self.flight(0, 3, options)
            numpy.testing.assert_allclose(flight[0]["position"], [0.5, 0.4, 0], atol=0.002)
            numpy.testing.assert_allclose(flight[0]["velocity"], [0.1, -0.2, 0], atol=0.001)
            nearest_to_top = min(actor["position"][1] for actor in flight) * height
            self.assertAlmostEqual(nearest_to_top / (flight[0]["radius"] * width), 1, delta=0.05)

    def test_a_vehicle_bounces_off_the_outlines_of_two_sources(self):
        options = {**STAGED, "start-positions": "0.5,0.5", "start-velocities": "2,0"}
        left = [f"0 outlines {box(0.3, 0.1, 0.301, 0.9)}"]
        right = [f"0 outlines {box(0.7, 0.1, 0.701, 0.9)}", "2 outlines"]
        flight = self.flight(0, 8, options, left, right)
        penned = [actor["position"][0] for actor in flight if actor["t"] < 2]
        self.assertTrue(0.3209 < min(penned) < 0.34 and 0.66 < max(penned) < 0.6801)
        self.assertGreater(max(actor["position"][0] for actor in flight), 0.9)

    def test_a_covered_table_has_no_actors_until_it_is_cleared(self):
        script = [f"1 outlines {box(-1, -1, 2, 2)}", "2 outlines"]
        actors = self.records("actors", 3, {"countdown-seconds": 0}, script)
        self.assertEqual([actor for actor in actors if 1.02 < actor["t"] < 1.99], [])
        last = [actor["kind"] for actor in actors if actor["t"] == actors[-1]["t"]]
        self.assertEqual(last[:5], ["vehicle"] * 4 + ["checkpoint"])

    def test_the_stick_and_the_d_pad_push_where_they_point(self):
        up = 1 << 11
        scripts = ["1 pad 0 0 1 0"], [f"1 pad 3 {up} 0 0"]
        for seat, axis, sign in (0, 0, 1), (3, 1, -1):
            velocity = self.flight(seat, 1.4, STAGED, *scripts)[-1]["velocity"]
            self.assertGreater(sign * velocity[axis], 0.25)
            self.assertEqual(velocity[1 - axis], 0)

    def test_a_press_shorter_than_a_tick_joins_and_idling_leaves(self):
        script = ["1.001 pad 2 1 0 0", "1.002 pad 2 0 0 0"]
        events = self.records("events", 4, {"idle-seconds": 2}, script)
        seats = [event for event in events if event["kind"] in ("join", "leave")]
        self.assertEqual([(each["kind"], each["player"]) for each in seats], [("join", 2), ("leave", 2)])
        numpy.testing.assert_allclose([event["t"] for event in seats], [1, 3], atol=0.02)

    def test_only_a_players_pad_rumbles(self):
        options = {**STAGED, "start-velocities": "-0.5,0, 0.5,0"}
        script = ["0 pad 1 1 0 0"]
        events = self.records("events", 1, options, script)
        bounces = {event["player"]: event["t"] for event in events if event["kind"] == "bounce"}
        self.assertEqual(set(bounces), {0, 1})
        (rumble,) = self.records("haptics", 1, options, script)
        self.assertEqual((rumble["target"], rumble["t"]), (1, bounces[1]))
        self.assertTrue(0.5 < rumble["motors"][0] <= 1 and rumble["seconds"] > 0)

    def test_each_mistake_in_the_options_is_named(self):
        options = {
            "start-positions": "0.5,0.5,0.5",
            "start-velocities": ",".join("1" * 10),
            "title-text": "x" * 200,
            "playfield.table-mm": "9000x1000",
        }
        errors = self.playfield("run", self.profile(), "--fast", *settings(options), status=2).stderr
        for words in "start-positions has 3", "start-velocities has 10", "shorten", "too narrow":
            self.assertIn(words, errors)


class Pictures(RacerCase):
    def test_drawing_leaves_the_game_as_it_is(self):
        profile = self.profile([f"0.2 outlines {box(0.3, 0.3, 0.4, 0.6)}"])
        hashes = []
        for flags in ["--tap", "game.scene"], [], ["--seed", 1]:
            quick = ["--fast", "--seconds", 8, "--set", "game.round-seconds=3"]
            self.playfield("run", profile, *quick, "--report", "report.json", *flags)
            hashes.append(json.loads((self.folder / "report.json").read_text())["hash"])
        self.assertEqual(hashes[0], hashes[1])
        self.assertNotEqual(hashes[0], hashes[2])

    def test_each_shield_is_a_circle_of_its_seats_colour_where_its_actor_is(self):
        self.need_plugins("vulkan", "recorder")
        for table in "1000x562.5", "1000x750":
            options = {**STAGED, "playfield.table-mm": table, "playfield.frame-rate": 5}
            profile = self.profile(extra=SCREEN)
            flags = ["--seconds", 1.2, "--screenshot", "shot.png", *settings(options)]
            actors = self.tap(profile, "game.actors", *flags)[-1]["records"]
            picture = numpy.asarray(Image.open(self.folder / "shot.png").convert("RGB"), float)
            self.assertEqual(len(actors), 4)
            for actor in actors:
                ring = self.ring(picture, table, actor, 1)
                self.assertGreater(ring.max(axis=1).min(), 2 * self.ring(picture, table, actor, 1.7).mean())
                likeness = [numpy.corrcoef(ring.mean(axis=0), color)[0, 1] for color in SEAT_COLORS]
                self.assertEqual(numpy.argmax(likeness), actor["id"])

    @staticmethod
    def ring(picture, table, actor, radii):
        """The pixels on a circle round an actor. The table is letterboxed in the picture."""
        size = numpy.array(picture.shape[1::-1])
        table = numpy.array([float(side) for side in table.split("x")])
        table *= (size / table).min()
        centre = (size - table) / 2 + table * actor["position"][:2]
        radius = radii * actor["radius"] * table[0]
        points = [centre + radius * numpy.array([math.cos(turn), math.sin(turn)]) for turn in range(44)]
        return numpy.array([picture[int(y), int(x)] for x, y in points])


main()
