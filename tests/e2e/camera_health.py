"""The status of the vision sensors when their camera is blinded or bumped, and when it is not."""

import re

import numpy as np

import obstacles_tools as tools
from camera_scenes import NO_COMMANDS, SHAPE, Sensor, calibration, table
from harness import Case, main

FPS = 4
PROFILE = """
    [playfield]
    state-dir = state

    [camera]
    plugin = tape
    file = tape

    [guide]
    plugin = mock
    script = guide.jsonl

    [eye]
    video = camera.video
    commands = guide.commands
    """
PORTS = {"obstacles": "outlines", "markers": "markers", "hands": "hands"}


class HealthCase(Case):
    def setUp(self):
        super().setUp()
        self.profile = self.write("eye.ini", PROFILE)
        self.sensor = Sensor()
        self.write("guide.jsonl", NO_COMMANDS)

    def hold(self, seconds, levels=None, **scene):
        return self.sensor.film(table(**scene) if levels is None else levels, seconds * FPS)

    def warnings(self, frames, *settings, plugin="obstacles", format=tools.GRAY8):
        """Each status that the run gave: its text if it warns, and else "ok"."""
        messages = [tools.video(frame, format, format == tools.YUY2) for frame in frames]
        self.write("tape", b"".join(tools.tape_entry(i / FPS, 0, each) for i, each in enumerate(messages)))
        flags = [f"--set=eye.plugin={plugin}", *(f"--set={setting}" for setting in settings)]
        flags += ["--fast", "--seconds", len(frames) / FPS, "--tap", f"eye.{PORTS[plugin]}"]
        self.log = self.playfield("run", self.profile, *flags).stderr
        return [text or "ok" for text in re.findall(r"eye: (?:waiting: (.*)|watching|ok)", self.log)]

    def assert_warns_and_clears(self, warnings, *causes):
        self.assertEqual(len(warnings), 2 * len(causes), self.log)
        for cause, warning, after in zip(causes, warnings[::2], warnings[1::2]):
            self.assertRegex(warning, f"{cause}.*; (check|shade|unplug|put|take)")
            self.assertEqual(after, "ok")


class Blinded(HealthCase):
    def test_each_sensor_names_a_covered_dark_dazzled_and_frozen_picture(self):
        covered = Sensor(sigma=7).film(np.full(SHAPE, 60), 3 * FPS)
        frames = self.hold(3, discs=[(0.5, 0.5, 0)])
        for spell in covered, self.hold(5, light=0), self.hold(3, light=5), self.hold(1)[:1] * 11 * FPS:
            frames += spell + self.hold(2)
        for plugin, format, settings in (
            ("obstacles", tools.GRAY8, []),
            ("markers", tools.YUY2, ["eye.family=3x3"]),
            ("hands", tools.RGBX, []),
        ):
            with self.subTest(plugin=plugin):
                warnings = self.warnings(frames, *settings, plugin=plugin, format=format)
                # A sensor's own test for darkness may follow the shared one.
                merged = [b for a, b in zip(["ok", *warnings], warnings) if not ("dark" in a and "dark" in b)]
                self.assert_warns_and_clears(merged, "blank", "too dark", "dazzled", "frozen")

    def test_a_cover_that_lets_uneven_light_through_is_named(self):
        y, x = np.mgrid[: SHAPE[0], : SHAPE[1]]
        glow = 25 + 90 * np.exp(-((x - 250) ** 2 + (y - 40) ** 2) / 120**2)
        frames = self.hold(1) + Sensor(sigma=5).film(glow, 4 * FPS) + self.hold(2)
        self.assert_warns_and_clears(self.warnings(frames, plugin="hands", format=tools.RGBX), "blank")

    def test_a_moment_of_cover_a_still_and_dim_light_are_no_blindness(self):
        passing = self.hold(3) + self.hold(1, np.full(SHAPE, 60)) + self.hold(1) + self.hold(3, light=0.25)
        still = self.hold(1)[:1] * 12 * FPS
        for frames in passing, still:
            self.assertEqual(self.warnings(frames, "eye.family=3x3", plugin="markers"), [])

    def test_a_table_that_is_black_plain_or_white_by_nature_is_no_blindness(self):
        for level, objects in (2, "bright"), (120, "dark"), (300, "dark"):
            frames = self.hold(5, np.full(SHAPE, level))
            self.assertEqual(self.warnings(frames, f"eye.objects={objects}", "eye.relearn=yes"), [])


class Bumped(HealthCase):
    def calibrate(self, **pose):
        frames, script = calibration(self.sensor, FPS, **pose)
        self.write("guide.jsonl", script)
        self.warnings(frames)
        self.write("guide.jsonl", NO_COMMANDS)
        self.assertIn("saved the calibration", self.log)

    def assert_quiet(self, frames):
        self.assertEqual(self.warnings(frames), [])
        self.assertIn("using the saved calibration", self.log)
        self.assertNotIn("unnoticed", self.log)

    def test_a_bump_is_named_until_the_camera_is_back(self):
        self.calibrate()
        mugs = [(0.2, 0.3, 12), (0.7, 0.97, 14), (0.02, 0.6, 12)]
        poses = [{"shift": (2, 0)}, {"shift": (0, -2)}, {"shift": (-25, 12)}, {"turn": 1.5}, {"turn": -8}]
        frames = []
        for pose in poses:
            frames += self.hold(5, discs=mugs, **pose) + self.hold(4, discs=mugs)
        frames += self.hold(5, zoom=0.9) + self.hold(4)
        frames += self.hold(12, table()[60:120, 100:207].repeat(3, 0).repeat(3, 1)[:, :320]) + self.hold(4)
        causes = ["moved since its calibration"] * (len(poses) + 1) + ["no longer sees the table's rim"]
        self.assert_warns_and_clears(self.warnings(frames), *causes)

    def test_a_bump_overnight_outlasts_relearning_and_ends_with_a_calibration(self):
        self.calibrate()
        pose = {"shift": (4, 3)}
        for settings in [], ["eye.relearn=yes"], []:
            (warning,) = self.warnings(self.hold(7, **pose), *settings)
            self.assertIn("moved since its calibration", warning)
        self.calibrate(**pose)
        self.assert_quiet(self.hold(7, **pose))

    def test_damaged_landmarks_are_taken_again_from_the_empty_table(self):
        self.calibrate()
        (saved,) = self.folder.glob("state/**/landmarks")
        saved.write_bytes(saved.read_bytes()[:-9])
        self.assertIn("has been moved", *self.warnings(self.hold(5, shift=(4, 3))))

    def test_with_no_calibration_the_empty_table_is_the_measure(self):
        frames = self.hold(2) + self.hold(5, shift=(3, 1)) + self.hold(4)
        self.assert_warns_and_clears(self.warnings(frames), "moved since it learnt the empty table")

    def test_play_crowds_and_sunlight_are_no_bump(self):
        self.calibrate()
        chance = np.random.default_rng(2)
        books = [(-0.1, -0.1, 0.012, 1.1), (0.1, 0.98, 0.9, 1.2)]
        frames = self.hold(5, boxes=books) + self.hold(4, shift=(0.7, -0.5)) + self.hold(4, light=0.3)
        frames += self.hold(2, shift=(5, 0)) + self.hold(1)
        for _ in range(3):
            frames += self.hold(4, discs=[(*chance.uniform(-0.03, 1.03, 2), chance.uniform(4, 14)) for _ in range(70)])
        for sun in np.linspace(-0.19, 1.19, 7):
            frames += self.hold(4, sun=sun, discs=[(0.4, 0.5, 12)])
        self.assert_quiet(frames)

    def test_sun_that_lay_there_at_the_calibration_moves_on(self):
        self.calibrate(sun=0.5)
        self.assert_quiet(self.hold(5, sun=0.52) + self.hold(12))


if __name__ == "__main__":
    main()
