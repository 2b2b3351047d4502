"""playfield calibrate on the marker tracker: a board is waved before the simulated webcam."""

import re
import signal
import subprocess

import numpy as np

from desk_case import LEFT, PROFILE, RIGHT, DeskCase, Script, project
from harness import BUILD, main

GUIDED = (
    PROFILE
    + """
    [playfield]
    state-dir = state

    [calibrate]
    plugin = calibrate
    keys = hand.keys
    """
)
BARREL = "camera.fov=72", "camera.distortion=-0.22,0.07,0.001,-0.002", "camera.lens-x=0.02"
SMALL = "camera.size=640x480"

# x, y, depth, tilt, lean and angle, for a field of view of 64 degrees.
NEAR_AND_FAR = [(0.5, 0.5, 270, 5, -4, 2), (0.5, 0.45, 600, -6, 8, -10)]
CORNERS = [(x, y, 430, 0, 0, 0) for x, y in ((0.19, 0.25), (0.81, 0.25), (0.81, 0.75), (0.19, 0.75))]
TILTS = [(0.5, 0.5, 380, *tilt, 4) for tilt in ((0, -35), (0, 35), (-35, 0), (35, 0))]
ALL = NEAR_AND_FAR + CORNERS + TILTS


def wave(script, holds, scale=1):
    for x, y, depth, *angles in holds:
        script.order("hold-board", x, y, depth * scale, *angles).wait(0.6)
    return script


def start():
    return Script().order("hold-board", 0.5, 0.5, 400).wait(0.1).press("enter")


def enough(script):
    return script.press("left", "enter").wait(0.2)


def misses(truth, lens):
    """How far the lenses differ over the frame, in pixels, after the turn that a pose absorbs."""
    rays = np.array([(x, y, 1) for x in np.linspace(-2, 2, 161) for y in np.linspace(-2, 2, 161)])
    rays = rays[np.argsort(np.hypot(rays[:, 0], rays[:, 1]))]
    pixels = project(truth, rays)
    size = np.array((truth["width"], truth["height"]))
    farthest = np.argmax(np.hypot(*(pixels - truth["center"]).T) > 0.55 * np.hypot(*size))
    inside = np.all((pixels >= 0) & (pixels < size), axis=1) & (np.arange(len(rays)) < farthest)
    rays, pixels = rays[inside], pixels[inside]
    seen = project(lens, rays)
    slopes = [(project(lens, rays + np.cross(1e-6 * axis, rays)) - seen).ravel() for axis in np.eye(3)]
    turn = np.linalg.lstsq(np.transpose(slopes), (pixels - seen).ravel(), rcond=None)[0]
    return np.hypot(*(project(lens, rays + np.cross(1e-6 * turn, rays)) - pixels).T)


class Lens(DeskCase):
    def setUp(self):
        super().setUp()
        self.write("guided.ini", GUIDED)
        self.write("plain.ini", PROFILE + "\n    [playfield]\n    state-dir = state\n")

    def calibrate(self, script, *settings):
        """The guide's events, as kinds and values."""
        (messages,) = self.play(
            script, ["calibrate.events"], *settings, command="calibrate", profile="guided.ini"
        )
        events = [(event["kind"], event["value"]) for each in messages for event in each["records"]]
        self.assertEqual(self.status, int(events[-1][0] != "saved"), self.log)
        return events

    def lenses(self, *settings):
        """The true lens, and the one that the tracker uses in an ordinary run."""
        ports = "camera.lens", "markers.optics"
        heard = self.play(Script().order("uncover"), ports, *settings, profile="plain.ini")
        return [messages[-1]["records"][0] for messages in heard]

    def check_lens(self, events, *settings):
        self.assertEqual(events[-1][0], "saved", self.log)
        truth, lens = self.lenses(*settings)
        focal = np.abs(np.divide(lens["focal"], truth["focal"]) - 1).max()
        centre = np.hypot(*np.subtract(lens["center"], truth["center"]))
        miss = misses(truth, lens)
        print(
            f"# fit {events[-1][1]:.3f} px, focal {100 * focal:.3f}%, centre {centre:.2f} px, "
            f"frame {miss.mean():.3f} px on average and {miss.max():.2f} at worst"
        )
        self.assertLess(focal, 0.003)
        self.assertLess(centre, 1.5)
        self.assertLess(miss.mean(), 0.3)
        self.assertLess(miss.max(), 2)
        return lens

    def test_a_barrel_lens_is_recovered_saved_and_written(self):
        mine = self.write("lens-1280x720.yaml", "mine")
        settings = *BARREL, "markers.family=3x3"
        events = self.calibrate(wave(start(), ALL, 0.84), *settings)
        self.assertEqual([value for kind, value in events if kind == "view"], [*range(1, 11)])
        path = re.search(r"written to (.*)", self.log)[1]
        self.assertEqual(path, str(self.folder / "lens-1280x720-2.yaml"))
        self.assertEqual(mine.read_text(), "mine")
        lens = self.check_lens(events, *settings)
        named = self.lenses(f"markers.lens={path}", "playfield.state-dir=other")[1]
        self.assertEqual(named, lens)
        halved = self.lenses(*settings, "camera.size=640x360")[1]
        np.testing.assert_allclose(halved["focal"], np.divide(lens["focal"], 2))
        another_camera = self.lenses()[1]
        self.assertFalse(any(another_camera["distortion"]))

    def test_a_wide_lens_in_a_mirror(self):
        settings = SMALL, "camera.fov=95", "camera.distortion=-0.2,0.05", "camera.lens-y=-0.03"
        settings += "camera.mirror=yes", "markers.mirror=yes", "camera.noise=4"
        corners = [(x, y, 330, *rest) for x, y, _, *rest in CORNERS]
        script = wave(start(), NEAR_AND_FAR + corners + TILTS, 0.55)
        self.check_lens(self.calibrate(script, *settings), *settings)

    def make_board(self, *arguments):
        self.marker_tool("board", *arguments, "-o", "board.dat")

    def marker_tool(self, *arguments):
        tool = BUILD / "bin" / "playfield-marker"
        if not tool.exists():
            self.skipTest("playfield-marker was left out of this build")
        command = tool, *arguments
        subprocess.run(command, cwd=self.folder, env=self.env, check=True, capture_output=True)

    def test_the_printed_grid_is_the_one_that_is_sought(self):
        self.need_plugins("camera")
        self.make_board("7x5", "--width", "24")
        printing = "--board board.dat --family apriltag-36h11 --dpi 100 -o grid.png"
        self.marker_tool("print", *printing.split())
        self.write(
            "photo.ini",
            """
            [camera]
            plugin = camera
            source = grid.png

            [markers]
            plugin = markers
            video = camera.video
            family = 3x3
            """,
        )
        script = Script().wait(0.3)
        (seen,) = self.play(script, ["markers.progress"], command="calibrate", profile="photo.ini")
        self.assertEqual(max(message["records"][0]["markers"] for message in seen), 35)

    def test_the_profiles_own_board_and_a_long_lens(self):
        self.make_board("5x4", "--width", "32")
        family = "family=4x4-bch-13-5-5"
        settings = f"camera.{family}", f"markers.{family}", "markers.board=board.dat", SMALL
        settings += "camera.board=5x4", "camera.width=32", "camera.fov=40", "camera.distortion=0.15"
        self.check_lens(self.calibrate(wave(start(), ALL, 1.7), *settings), *settings)

    def test_a_board_that_is_not_as_its_file_says_is_refused(self):
        self.make_board("7x5", "--width", "24", "--gap", "9")
        settings = SMALL, "markers.board=board.dat"
        self.assertEqual(self.calibrate(wave(start(), ALL), *settings)[-1][0], "poor-fit")
        self.assertFalse(list(self.folder.glob("*.yaml")))
        script = wave(Script().wait(0.1).press("left", "enter", "enter"), ALL)
        self.check_lens(self.calibrate(script, *settings), *settings)

    def test_views_that_cannot_decide_are_refused_and_the_old_lens_stays(self):
        self.assertEqual(self.calibrate(wave(start(), ALL), SMALL)[-1][0], "saved")
        old = self.lenses(SMALL)[1]
        for holds, reason, words in (
            (TILTS[:3], "few-views", "too few views"),
            (TILTS + CORNERS[:1], "no-corners", "corners are not covered"),
            (CORNERS, "no-tilt", "tilt it by"),
        ):
            with self.subTest(reason):
                self.assertEqual(self.calibrate(enough(wave(start(), holds)), SMALL)[-1][0], reason)
                self.assertIn(words, self.log)
        self.assertEqual(self.lenses(SMALL)[1], old)
        self.assertEqual(len(list(self.folder.glob("*.yaml"))), 1)

    def test_more_views_mend_a_refusal_and_a_named_lens_still_wins(self):
        self.calibrate(wave(start(), ALL), SMALL, "camera.fov=60")
        named = self.folder / "lens-640x480.yaml"
        before = named.read_bytes()
        script = wave(enough(wave(start(), CORNERS)).press("enter"), NEAR_AND_FAR + TILTS)
        kinds = [kind for kind, _ in self.calibrate(script, SMALL, f"markers.lens={named}")]
        self.assertEqual((kinds.count("no-tilt"), kinds.count("view"), kinds[-1]), (1, 10, "saved"))
        self.assertIn("still applies", self.log)
        self.assertEqual(named.read_bytes(), before)
        truth, lens = self.lenses(SMALL, f"markers.lens={named}")
        self.assertGreater(lens["focal"][0], 1.05 * truth["focal"][0])

    def test_a_moving_or_absent_board_gives_no_view(self):
        script = start()
        for turn in 30, -30, 30:
            script.order("hold-board", 0.5, 0.5, 270, 0, 0, turn, 0.6).wait(0.6)
        events = self.calibrate(script.order("remove-board").wait(4.2), SMALL)
        self.assertEqual([kind for kind, _ in events], ["print", "hold", "no-board"])

    def test_the_mouse_waves_the_board(self):
        middle = np.array((0.5, 0.5))
        script = Script().wait(0.2).press("enter")
        for notches in 4, -9:
            script.point(middle, wheel=notches).wait(0.6)
        script.point(middle, wheel=5)
        for step, button in [((x, y), LEFT) for x in (-0.3, 0.3) for y in (-0.24, 0.24)] + [
            (step, RIGHT) for step in ((0.2, 0), (-0.2, 0), (0, 0.2), (0, -0.2))
        ]:
            script.drag(middle, middle + step, button).wait(0.6).drag(middle + step, middle, button)
        settings = "camera.size=800x450", "camera.distortion=-0.1"
        self.check_lens(self.calibrate(script, *settings), *settings)

    def test_the_lens_outlives_a_kill_and_damage_is_set_aside(self):
        script = Script().wait(2).press("enter")
        for _ in range(8):
            wave(script, ALL)
        self.write("hand.jsonl", script.text())
        settings = "camera.size=480x360", "camera.distortion=-0.1", "markers.isolate=yes"
        flags = [flag for setting in settings[:2] for flag in ("--set", setting)]
        running = self.launch("calibrate", "guided.ini", "--headless", *flags)
        saved = self.wait_for(lambda: list(self.folder.glob("state/**/lens")), "the saved lens")
        running.process.send_signal(signal.SIGKILL)
        running.process.wait()
        self.assertAlmostEqual(self.lenses(*settings)[1]["distortion"][0], -0.1, delta=0.02)
        saved[0].write_bytes(saved[0].read_bytes()[:-40])
        self.assertFalse(any(self.lenses(*settings)[1]["distortion"]))
        self.assertIn("set-aside", self.log)


if __name__ == "__main__":
    main()
