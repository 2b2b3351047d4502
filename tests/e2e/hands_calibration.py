"""playfield calibrate learns the gloves' colours, with nobody pressing anything."""

import json

import numpy as np
from PIL import Image, ImageDraw

import harness
from hands_case import HandsCase, places, settings

BOXES = (0.36, 0.5), (0.64, 0.5)
IN_THE_BOXES = [(1, "move-glove", hand, *BOXES[hand], 0.5) for hand in (0, 1)]
CAMERA = settings("camera", "left=blue right=#E0C020 size=320x180 fps=10")


class Calibration(HandsCase):
    def calibrate(self, profile, seconds, *flags, status=0):
        ending = "--seconds", seconds, "--tap", "calibrate.events"
        result = self.playfield("calibrate", profile, "--fast", "--headless", *ending, *flags, status=status)
        self.log = result.stderr
        return [each["kind"] for line in result.stdout.splitlines() for each in json.loads(line)["records"]]

    def seen(self, *flags):
        flags = "--fast", "--seconds", 0.5, "--tap", "hands.hands", *CAMERA, *flags
        result = self.playfield("run", self.simulated(), *flags)
        self.log = result.stderr
        found = places([json.loads(result.stdout.splitlines()[-1])], (1, 1))[0]
        return list(np.linalg.norm(found - ((0.42, 0.8), (0.58, 0.8)), axis=1) < 0.01)

    def saved(self):
        return {path: path.read_bytes() for path in self.folder.glob("state/**/*calibration*")}

    def test_countdowns_learn_save_and_end(self):
        self.assertEqual(self.seen(), [False, False])
        events = self.calibrate(self.simulated(*IN_THE_BOXES), 1e6, *CAMERA)
        self.assertEqual(events, ["look", "hold", "learn", "hold", "learn", "saved"])
        self.assertEqual(self.seen(), [True, True])

        self.assertEqual(self.seen("--set=hands.left=RED"), [True, True])
        self.assertEqual(self.seen("--set=hands.left=magenta"), [False, False])
        self.assertIn("left or right has changed", self.log)

        (path, content), = self.saved().items()
        path.write_bytes(content[:-5])
        self.assertEqual(self.seen(), [False, False])
        self.assertIn(path.name, self.log)
        self.assertIn(content[:-5], self.saved().values())

    def test_a_refusal_keeps_the_old_colours_and_tries_again(self):
        self.calibrate(self.simulated(*IN_THE_BOXES), 21, *CAMERA)
        old = self.saved()
        self.assertEqual(len(old), 1)
        alike = settings("camera", "left=magenta right=#D030A0")
        events = self.calibrate(self.simulated(*IN_THE_BOXES), 31, *CAMERA, *alike, status=1)
        self.assertEqual(events[4:], ["learn", "like-other"] * 2)
        self.assertIn("too like the left glove", self.log)
        self.assertEqual(self.saved(), old)

    def test_the_simulated_room_is_no_glove(self):
        self.assertEqual(self.calibrate(self.simulated(), 14.5, *CAMERA, status=1)[-1], "empty-box")

    def test_each_reason(self):
        wall = (170, 170, 165)
        for held, curtain, reason in (
            (wall, wall, "empty-box"),
            ((60, 60, 66), wall, "too-gray"),
            ((215, 150, 110), wall, "like-skin"),
            ((30, 60, 200), (40, 70, 180), "like-room"),
        ):
            picture = Image.new("RGB", (320, 180), wall)
            ImageDraw.Draw(picture).rectangle((0, 0, 110, 180), fill=curtain)
            ImageDraw.Draw(picture).ellipse((190, 75, 220, 105), fill=held)
            picture.save(self.folder / "held.png")
            self.assertEqual(self.calibrate(self.filmed("held.png"), 14.5, status=1)[-1], reason)
        self.assertEqual(self.saved(), {})

    def test_it_is_saved_at_once(self):
        profile = self.simulated(*IN_THE_BOXES)
        running = self.launch("calibrate", profile, "--fast", "--headless", *CAMERA, "--set=camera.fps=60")
        self.wait_for(lambda: any(path.suffix != ".new" for path in self.saved()), "the calibration")
        running.kill()
        self.assertEqual(self.seen(), [True, True])


harness.main()
