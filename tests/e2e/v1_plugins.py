"""Plugins that know only the headers of version 1 run in today's runtime, renderer and mixer."""

import json
import wave

import numpy as np

from harness import main
from v1_case import V1Case
from vulkan_case import RendererCase, around

FAST = ("--fast", "--headless", "--seconds", 5)


class FrozenPlugins(V1Case, RendererCase):
    def setUp(self):
        super().setUp()
        self.need_plugins("audio")
        self.build_frozen_plugins()

    def test_streams_state_and_tables_in_process_and_isolated(self):
        taps = ("--tap", "dial.readings", "--tap", "game.events", "--report", "report.json")
        for starts, isolates in (1, "no"), (2, "yes"):
            settings = [f"--set={name}.isolate={isolates}" for name in ("dial", "game", "referee")]
            settings += ["--set=playfield.state-dir=state", "--without", "screen"]
            result = self.playfield("run", "all.ini", *FAST, *taps, *settings)
            records = [json.loads(line)["records"][0] for line in result.stdout.splitlines()]
            self.assertEqual(records[0], {"label": "right", "starts": starts, "turn": 0.5})
            presses = [record for record in records if "kind" in record]
            self.assertEqual(presses, [{"kind": "press", "player": 1, "value": value} for value in (1, 2, 3)])
            report = json.loads((self.folder / "report.json").read_text())
            self.assertLess(report["seconds"], 1)
            referee = report["instances"]["referee"]
            self.assertEqual((referee["kind_of_mock"], referee["has_report"]), (1, 1))
            self.assertRegex(result.stderr, r"referee: game\n")

    def test_the_picture_and_the_sound(self):
        files = ("--screenshot", "last.png", "--set", "speakers.file=hum.wav")
        log = self.playfield("run", "all.ini", *FAST, *files, "--set", "screen.validation=yes").stderr
        self.assertNotRegex(log, "warning|error")
        shown = self.read_picture("last.png")
        self.assert_color(shown, (60, 80), (255, 0, 0))
        self.assert_color(shown, (60, 180), (0, 255, 0))
        self.assert_color(shown, (60, 280), (200, 200, 200))
        self.assert_color(shown, (320, 200), (0, 128, 255))
        self.assert_color(shown, (560, 120), (255, 0, 255))
        self.assert_color(shown, (320, 10), (255, 255, 255))
        self.assert_color(shown, (320, 30), (0, 0, 0))
        self.assertGreater((around(shown, (560, 280), 50) > 200).mean(), 0.03)
        with wave.open(str(self.folder / "hum.wav")) as sound:
            left = np.frombuffer(sound.readframes(sound.getnframes()), "<i2")[::2]
            strongest = np.argmax(np.abs(np.fft.rfft(left))) * sound.getframerate() / len(left)
        self.assertAlmostEqual(strongest, 440, delta=3)

    def test_the_tools_read_them(self):
        self.assertRegex(self.playfield("plugins", "dial").stdout, r"turn: a number from 0 to 1; default 0\.5")
        self.assertIn("dial-1", self.playfield("devices").stdout)
        refusal = self.playfield("check", "all.ini", "--set", "dial.label=far too long", status=2)
        self.assertIn("it is too long", refusal.stderr)


main()
