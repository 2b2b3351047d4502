"""The kart race's 3D picture, judged on rendered pixels."""

import json
import subprocess

import numpy
from PIL import Image

from flashes import most_flashes_a_second
from harness import SOURCE, Case, main

WIDTH, HEIGHT = 320, 180
A, X = 1, 4
GAME = """
    [pads]
    plugin = mock
    script = pads.jsonl

    [game]
    plugin = kart
    pads = pads.pads
"""
SCREEN = f"""
    [screen]
    plugin = vulkan
    scene = game.scene
    size = {WIDTH}x{HEIGHT}
"""
STRAIGHT = "course open\nwidth 20\npalms 0\nrocks 0\nroad -140 0\nroad 140 0\n"
# As wide, as long and as crowded as a track may be.
LARGEST = """
    width 30
    palms 400
    rocks 400
    road -250 -480 0.5
    road 250 -480 0.5
    road 480 -250 12
    road 480 250 25
    road 250 480 25
    road -250 480 12
    road -480 250 3
    road -480 -250 0.5
    hill -500 -500 150 80
    hill 500 500 150 80
    river 0 -500 0 0 40
    puddle 250 -480 8
    jump 480 250 3
"""
ALONE = {"track": "straight.txt", "bots": 0, "countdown-seconds": 0, "start-positions": "-60,5"}

# Left, top, right and bottom, in shares of the picture. The gauges keep clear of these.
KART = (0.4, 0.5, 0.6, 0.97)
BEHIND = (0.3, 0.7, 0.7, 1)
AHEAD = (0.25, 0.4, 0.75, 0.6)


def part(picture, box):
    height, width = picture.shape[:2]
    left, top, right, bottom = box
    return picture[round(top * height) : round(bottom * height), round(left * width) : round(right * width)]


def channels(picture):
    return numpy.moveaxis(picture, -1, 0)


def red_paint(picture):
    red, green, blue = channels(picture)
    return (red > 130) & (red > 2.2 * green) & (blue < 70)


def blue_paint(picture):
    red, green, blue = channels(picture)
    return (red < 50) & (green < 130) & (blue > 150)


def water(picture):
    red, green, blue = channels(picture)
    return (blue > red + 80) & (green > red + 40)


def grass(picture):
    red, green, blue = channels(picture)
    return (green > red + 20) & (green > blue + 50)


def asphalt(picture):
    red, green, blue = channels(picture)
    return (abs(red - 112) < 25) & (abs(green - red - 5) < 8) & (abs(blue - red - 24) < 12)


def changed(before, after, least=12):
    return abs(after - before).max(axis=-1) > least


class Picture(Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("vulkan")
        self.write("straight.txt", STRAIGHT)

    def play(self, seconds, options, *flags, presses=((0, A),), players=1, rate=2, outputs=SCREEN):
        """`presses` are times and the buttons that every player holds from then on."""
        pads = [{"seat": seat, "connected": 1} for seat in range(players)]
        lines = (
            {"t": time, "port": "pads", "records": [{**pad, "buttons": buttons} for pad in pads]}
            for time, buttons in presses
        )
        self.write("pads.jsonl", "\n".join(map(json.dumps, lines)))
        keys = [f"game.{key}={value}" for key, value in options.items()] + [f"playfield.frame-rate={rate}"]
        settings = [word for key in keys for word in ("--set", key)]
        profile = self.write("kart.ini", GAME + outputs)
        run = self.playfield("run", profile, "--fast", "--headless", "--seconds", seconds, *settings, *flags)
        self.assertEqual(run.stderr, "")

    def shot(self, seconds, options, *flags, **how):
        self.play(seconds, options, "--screenshot", "a.png", *flags, **how)
        return numpy.asarray(Image.open(self.folder / "a.png").convert("RGB"), int)

    def film(self, seconds, options, *flags, **how):
        self.need_plugins("recorder")
        self.play(seconds, options, "--video", "a.webm", *flags, **how)
        decode = "filesrc location=a.webm ! matroskademux ! vp8dec ! videoconvert ! video/x-raw,format=RGB"
        command = ["gst-launch-1.0", "-q", *decode.split(), "!", "fdsink"]
        pixels = subprocess.check_output(command, cwd=self.folder, env=self.env)
        return numpy.frombuffer(pixels, numpy.uint8).reshape(-1, HEIGHT, WIDTH, 3).astype(numpy.int16)

    def test_every_track_has_sky_land_a_road_and_the_kart(self):
        islands = SOURCE / "profiles" / "islands"
        for track in (islands / "palm-bay.txt", islands / "high-head.txt", self.write("largest.txt", LARGEST)):
            with self.subTest(track.name):
                picture = self.shot(2, {"track": track, "countdown-seconds": 0, "bots": 0})
                self.assertGreater(water(part(picture, (0.2, 0, 0.8, 0.25))).mean(), 0.3)
                self.assertGreater(asphalt(part(picture, (0.2, 0.6, 0.8, 1))).mean(), 0.5)
                self.assertGreater(grass(picture).mean(), 0.005)
                self.assertGreater(red_paint(part(picture, KART)).mean(), 0.06)

    def test_each_pane_follows_its_own_kart(self):
        apart = {**ALONE, "start-positions": "-60,5,-90,-5,0,5,50,-5"}
        two = self.shot(2, apart, players=2)
        self.assertGreater(red_paint(part(two, (0.45, 0.25, 0.55, 0.5))).mean(), 0.05)
        self.assertGreater(blue_paint(part(two, (0.45, 0.75, 0.55, 1))).mean(), 0.05)
        four = self.shot(2, {**apart, "camera": "chase,rear,chase,bonnet"}, "--set", "screen.validation=yes", players=4)
        self.assertGreater(red_paint(part(four, (0.2, 0.25, 0.3, 0.5))).mean(), 0.05)
        self.assertGreater(blue_paint(part(four, (0.7, 0.25, 0.8, 0.5))).mean(), 0.05)
        self.assertGreater(asphalt(part(four, (0.7, 0.78, 0.8, 0.86))).mean(), 0.7)

    def test_the_tank_shows_its_level(self):
        empty, half, full = (
            water(part(self.shot(2, {**ALONE, "start-tank": level}), KART)).sum() for level in (0, 0.55, 1)
        )
        self.assertLess(empty, 15)
        self.assertGreater(half, empty + 40)
        self.assertGreater(full, half + 40)

    def test_a_ford_is_under_water_and_throws_spray_unless_particles_are_off(self):
        self.write("straight.txt", STRAIGHT + "river -35 -90 -35 90 40\n")
        wet, plain = (self.shot(2.5, {**ALONE, "start-speed": 10, "particles": count}, rate=4) for count in (4096, 0))
        self.assertGreater(water(part(plain, BEHIND)).mean(), 0.4)
        self.assertGreater((part(wet - plain, BEHIND)[..., 0] > 40).mean(), 0.04)

    def test_a_dropped_puddle_lies_behind_the_kart(self):
        options = {**ALONE, "camera": "rear", "start-item": "puddle", "particles": 0}
        dry = self.shot(2, options, presses=((0, A), (0.1, 0)))
        wet = self.shot(2, options, presses=((0, A), (0.1, 0), (0.5, X)))
        self.assertGreater(water(part(wet, AHEAD)).mean(), water(part(dry, AHEAD)).mean() + 0.08)

    def test_the_ghost_drives_the_best_lap(self):
        trial = {"track": "straight.txt", "mode": "time-trial", "countdown-seconds": 0}
        kept = ("--set", "playfield.state-dir=state")
        self.play(30, trial, *kept, "--until", "record", outputs="")
        late = {"presses": ((0, A), (0.1, 0), (0.4, A))}
        haunted, plain = (self.shot(2, {**trial, "ghost": shown}, *kept, **late) for shown in ("yes", "no"))
        self.assertGreater(changed(part(plain, AHEAD), part(haunted, AHEAD)).sum(), 60)

    def test_the_debug_view_draws_springs_and_rays(self):
        options = {**ALONE, "bots": 1, "start-positions": "-60,5,-58,1"}
        counts = []
        for shown in ("no", "yes"):
            red, green, blue = channels(part(self.shot(2, {**options, "debug": shown}), (0.2, 0.45, 0.8, 1)))
            counts.append([((red < 60) & (green > 220) & (abs(blue - tone) < 40)).sum() for tone in (64, 255)])
        self.assertLess(max(counts[0]), 3)
        self.assertGreater(min(counts[1]), 8)

    def test_the_kart_holds_still_on_screen_at_144_frames_over_60_ticks(self):
        steady = {**ALONE, "start-positions": "-100,3", "start-speed": 24, "start-tank": 0}
        frames = self.film(1.3, steady, "--set", "playfield.tick-rate=60", rate=144)[-30:]
        centres = []
        for frame in frames:
            red, green, _ = channels(part(frame, KART))
            weights = numpy.clip(red - green - 40, 0, None)
            centres.append([(weights * axis).sum() / weights.sum() for axis in numpy.indices(weights.shape)])
        self.assertLess(numpy.hypot(*numpy.diff(centres, axis=0).T).max(), 0.25)
        # The world moves in every frame, and not only in those that follow a tick.
        moved = [changed(before, after).sum() for before, after in zip(frames, frames[1:])]
        self.assertGreater(min(moved), 0.3 * numpy.mean(moved))

    def test_nothing_flashes_over_pads_puddles_crates_and_a_jump(self):
        self.write("straight.txt", STRAIGHT + "boost -50 5\ncrates -35 0\npuddle -20 5 4\njump 10 0\nboost 45 5\n")
        rate = 24
        frames = self.film(4.5, {**ALONE, "start-speed": 20}, rate=rate)[:, ::3, ::3]
        self.assertGreater(len(frames), 4 * rate)
        lights = (frames / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
        rows, columns = lights.shape[1] // 3, lights.shape[2] // 3
        for top in numpy.linspace(0, 2 * rows, 5).astype(int):
            for left in numpy.linspace(0, 2 * columns, 5).astype(int):
                ninth = lights[:, top : top + rows, left : left + columns].mean(axis=(1, 2))
                self.assertLessEqual(most_flashes_a_second(ninth, rate), 3)


main()
