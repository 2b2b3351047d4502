"""The racer's look, judged on rendered pixels."""

import json
import subprocess

import numpy
from PIL import Image

from flashes import most_flashes_a_second
from harness import Case, main

WIDTH, HEIGHT = 320, 180
PROFILE = f"""
    [table]
    plugin = mock
    script = script.jsonl

    [game]
    plugin = racer
    outlines = table.outlines
    pads = table.pads
    countdown-seconds = 0

    [screen]
    plugin = vulkan
    scene = game.scene
    size = {WIDTH}x{HEIGHT}
"""
# Ship 0 drifts to the right along the middle. Nothing else moves.
STAGED = {
    "bots": 0,
    "checkpoints": 0,
    "pickups": 0,
    "turbo-fields": 0,
    "start-positions": "0.1,0.5, 0.05,0.1, 0.95,0.1, 0.95,0.8",
    "start-velocities": "0.3,0",
}
BOOK = [{"t": 0, "port": "outlines", "records": [{"points": [0.6, 0.4, 0.7, 0.4, 0.7, 0.6, 0.6, 0.6]}]}]
# Seat 0 drives right, and then away into a corner.
DRIVE = [
    {"t": t, "port": "pads", "records": [{"connected": True, "axes": axes}]}
    for t, axes in ((0, [1, 0]), (1, [1, -1]))
]


def patch(picture, left, top, right, bottom):
    """The sides are in 0..1 of the table."""
    return picture[round(top * HEIGHT) : round(bottom * HEIGHT), round(left * WIDTH) : round(right * WIDTH)]


class Look(Case):
    def play(self, seconds, rate, options, script, *flags):
        self.need_plugins("vulkan", "recorder")
        self.write("script.jsonl", "".join(f"{json.dumps(line)}\n" for line in script))
        keys = [f"game.{key}={value}" for key, value in options.items()]
        settings = [word for key in (*keys, f"playfield.frame-rate={rate}") for word in ("--set", key)]
        profile = self.write("racer.ini", PROFILE)
        messages = self.tap(profile, "game.events", "--seconds", seconds, *settings, *flags)
        return [{**record, "t": each["t"]} for each in messages for record in each["records"]]

    def shot(self, seconds, rate, options, script=()):
        self.events = self.play(seconds, rate, {**STAGED, **options}, script, "--screenshot", "a.png")
        return numpy.asarray(Image.open(self.folder / "a.png").convert("RGB"), float)

    def test_skid_marks_last_the_round_and_no_longer(self):
        def track(seconds, **more):
            options = {"particles": 0, "round-seconds": 9, "results-seconds": 0, **more}
            return patch(self.shot(seconds, 4, options, DRIVE), 0.32, 0.46, 0.38, 0.54)

        turbo = {"start-turbo-fields": "0.22,0.5"}
        bare = track(8.8)
        self.assertGreater((track(8.8, **turbo) - bare).max(axis=(0, 2)).min(), 15)
        self.assertLess(abs(track(9.3, **turbo) - track(9.3)).max(), 3)

    def test_an_object_glows_outside_its_edge_and_sparks_where_it_is_hit(self):
        bare = self.shot(0.2, 5, {})
        before = self.shot(0.2, 5, {}, BOOK)
        self.assertGreater(patch(before - bare, 0.62, 0.385, 0.68, 0.395).mean(), 10)
        self.assertLess(abs(patch(before - bare, 0.62, 0.2, 0.68, 0.3)).max(), 3)

        fast = {"start-positions": "0.5" + STAGED["start-positions"][3:], "start-velocities": "0.5,0"}

        def sparks(seconds):
            """Only sparks are redder than blue here: the ship and its trail are cyan."""
            light = self.shot(seconds, 20, fast, BOOK) - self.shot(seconds, 20, {**fast, "particles": 0}, BOOK)
            return patch(light[..., 0] - light[..., 2] > 20, 0.48, 0.3, 0.62, 0.7).sum()

        self.assertEqual(sparks(0.14), 0)
        self.assertGreater(sparks(0.42), 20)
        (bounce,) = (event for event in self.events if event["kind"] == "bounce")
        self.assertTrue(0.14 < bounce["t"] < 0.2)

    def test_no_ninth_of_the_table_flashes_over_3_hz(self):
        rate = 20
        strobe = [0.2 * (frame // 2 % 2) for frame in range(2 * rate)]
        self.assertEqual(most_flashes_a_second(strobe, rate), 5)

        battle = {
            "countdown-seconds": 1,
            "round-seconds": 7,
            "bot-skill": "hard",
            "start-health": "0.1,0.1,0.1,0.1",
            "start-positions": "0.4,0.4, 0.6,0.4, 0.4,0.6, 0.6,0.6",
            "start-sheep": "0.4,0.4, 0.6,0.4, 0.4,0.6",
            "start-torpedoes": "0.6,0.6",
        }
        events = self.play(10, rate, battle, (), "--video", "a.webm")
        self.assertGreaterEqual([event["kind"] for event in events].count("explosion"), 4)
        decode = "filesrc location=a.webm ! matroskademux ! vp8dec ! videoconvert ! video/x-raw,format=RGB"
        command = ["gst-launch-1.0", "-q", *decode.split(), "!", "fdsink"]
        pixels = subprocess.check_output(command, cwd=self.folder, env=self.env)
        frames = numpy.frombuffer(pixels, numpy.uint8).reshape(-1, HEIGHT, WIDTH, 3)[:, ::2, ::2]
        lights = (frames / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
        self.assertGreaterEqual(len(lights), 10 * rate)
        for top in numpy.linspace(0, HEIGHT / 3, 5).astype(int):
            for left in numpy.linspace(0, WIDTH / 3, 5).astype(int):
                ninth = lights[:, top : top + HEIGHT // 6, left : left + WIDTH // 6].mean(axis=(1, 2))
                self.assertLessEqual(most_flashes_a_second(ninth, rate), 3)


main()
