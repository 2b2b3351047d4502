"""A day through all four games on the virtual clock, with visitors, unplugged sensors and kills."""

import json
import math
import time

from harness import SOAK, main
from soak_case import SoakCase

SECONDS = 24 * 3600 if SOAK else 300
TURN_SECONDS = 300 if SOAK else 20
VISITOR_EVERY_SECONDS = 1700
MOCKED = ("table", "markers", "hands", "wall-camera", "gamepads")
ISOLATED = ("table", "markers", "hands", "gamepads")


def scripts():
    """Each loops. A visitor plays for a minute, and a mug slides to and fro."""
    pad = [(900 + step, [{"connected": 1, "buttons": step % 3 % 2, "axes": [math.sin(step)]}]) for step in range(60)]
    mug = [(step, [{"id": 1, "points": [step / 20, 0.4, step / 20 + 0.1, 0.4, step / 20, 0.5]}]) for step in range(10)]
    cards = [
        {"id": number, "tracked": 1, "pose": [1, 0, 0, x, 0, -1, 0, y, 0, 0, -1, 800]}
        for number, x, y in ((0, 0, 0), (1, -275, 80), (2, 275, 80))
    ]
    return {
        "gamepads": ("pads", [*pad, (960, []), (VISITOR_EVERY_SECONDS, [])]),
        "table": ("outlines", mug),
        "markers": ("markers", [(0, cards)]),
        "hands": ("hands", [(0, [{"hand": 0, "seen": 1, "x": 0.4, "y": 0.8}]), (5, [])]),
        "wall-camera": ("grips", [(0, [])]),
    }


class Day(SoakCase):
    def mock(self, name, port, lines):
        text = "".join(json.dumps({"t": t, "port": port, "records": records}) + "\n" for t, records in lines)
        starts = sorted(self.chance.sample(range(0, SECONDS, 20), 12))
        unplugged = ", ".join(f"{start}-{start + self.chance.randint(1, 19)}" for start in starts)
        settings = ["loop=yes", f"unplugged={unplugged}", f"isolate={name in ISOLATED}"]
        flags = [flag for setting in settings for flag in ("--set", f"{name}.{setting}")]
        return ["--mock", f"{name}={self.write(f'{name}.jsonl', text)}", *flags]

    def test_resources_stay_flat(self):
        self.write(
            "day.ini",
            f"""
            [playfield]
            include = arcade.ini
            state-dir = state
            journal-minutes = {10 if SOAK else 3}
            frame-rate = {1 / 60 if SOAK else 0.1:.4f}
            [playlist]
            seconds = {TURN_SECONDS}
            menu-seconds = {TURN_SECONDS / 5}
            [screen]
            size = {"640x360" if SOAK else "160x90"}
            """,
        )
        mocks = [flag for name in MOCKED for flag in self.mock(name, *scripts()[name])]
        running = self.start("day.ini", "--fast", "--headless", "--without", "desk-camera", *mocks)
        kills = 0
        while (status := self.sample(running))["seconds"] < SECONDS:
            self.assertEqual(status["set_aside"], [], running.log()[-3000:] if status["set_aside"] else "")
            kills += self.chance.random() < 0.1 and bool(self.kill_child(running, self.chance.choice(ISOLATED)))
            time.sleep(0.1 if SOAK else 0.02)
        self.assertEqual(running.stop(), 0, running.log()[-2000:])
        switches = running.log().count("the game is now")
        print(f"# {status['seconds'] / 3600:.1f} hours, {switches} switches, {kills} kills")
        self.assertEqual(status["ticks_lost"], 0)
        self.assertGreater(kills, 0)
        self.assert_flat()


main()
