"""In steady play the runtime, the kit and the games allocate nothing.

heap_watch counts every allocation of the process, and reads all that the game sends. The renderer, the sound
device and the gamepads are left out, since their libraries allocate as they please.
"""

import json

import harness

PORTS = "game.scene, game.sound, game.events, game.actors"
NO_DEVICES = [f"--without={name}" for name in ("screen", "speakers", "gamepads")]
SMALL_CAMERA = "--set=camera.size=320x180"
WARM_UP_SECONDS = 8


class Allocations(harness.Case):
    def setUp(self):
        super().setUp()
        if harness.SANITIZED:
            self.skipTest("a sanitizer has its own malloc")
        self.env["LD_PRELOAD"] = str(harness.TEST_PLUGINS / "heap_watch.so")

    def count(self, profile, seconds, *flags, ports=PORTS):
        """Returns the count. The crash ring is on, and begins a segment every minute."""
        watch = {"plugin": "heap_watch", "anything": ports, "from": WARM_UP_SECONDS, "until": seconds}
        settings = [f"--set=watch.{key}={value}" for key, value in watch.items()]
        settings += [f"--set=playfield.state-dir={self.folder}/state", "--set=playfield.journal-minutes=2"]
        settings += ["--report=report.json", "--seed=1"]
        self.result = self.playfield("run", profile, "--seconds", seconds + 0.5, *settings, *flags)
        watch = json.loads((self.folder / "report.json").read_text())["instances"]["watch"]
        self.assertGreater(watch["received"], 120 * seconds)
        self.assertGreater(len(list(self.folder.glob("state/journals/*"))), seconds // 60)
        return watch["allocations"]

    def assert_none_over_rounds(self, profile, seconds, *flags):
        count = self.count(profile, seconds, "--fast", "--tap=game.events", *NO_DEVICES, *flags)
        self.assertEqual(count, 0, self.result.stderr)
        messages = map(json.loads, self.result.stdout.splitlines())
        kinds = [event["kind"] for message in messages for event in message["records"]]
        self.assertIn("round-start", kinds[kinds.index("round-end") :])

    def test_a_game_that_allocates_is_caught(self):
        profile = self.write("a.ini", "[game]\nplugin = idler\n")
        flags = {"ports": "game.scene, game.sound"}
        self.assertEqual(self.count(profile, 9, "--fast", **flags), 0, self.result.stderr)
        self.assertEqual(self.count(profile, 9, "--fast", "--set=game.allocates=yes", **flags), 120)

    def test_the_table_racer(self):
        self.assert_none_over_rounds("table-racer", 80, SMALL_CAMERA, "--set=game.round-seconds=50")

    def test_the_circuit(self):
        self.assert_none_over_rounds("circuit", 80, SMALL_CAMERA, "--set=game.laps=2")

    def test_the_cannons(self):
        truth = ("--set=game.markers=camera.markers", "--set=game.lens=camera.lens")
        self.assert_none_over_rounds("cannons", 80, *truth, "--set=game.round-seconds=50")

    def test_the_climber(self):
        self.assert_none_over_rounds("climber", 80, SMALL_CAMERA, "--set=game.round-seconds=50")

    def test_the_kart_race(self):
        self.need_plugins("kart")
        self.assert_none_over_rounds("kart", 80, "--set=game.round-seconds=50")

    def test_the_racer_on_the_real_clock(self):
        # A queue gets a new buffer whenever it is longer than ever before. The stall sees to that early on.
        flags = ("--without=table", "--without=camera", "--set=watch.stall=2.5", "--set=watch.from=3")
        count = self.count("table-racer", 5, *NO_DEVICES, *flags, "--set=game.countdown-seconds=0")
        self.assertEqual(count, 0, self.result.stderr)


if __name__ == "__main__":
    harness.main()
