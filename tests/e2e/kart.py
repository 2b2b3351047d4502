"""The kart race as an integrator and QA meet it: its profile, pads, files and journal."""

import json

from harness import SOURCE, Case, main

BLIND = ("--without", "screen", "--without", "speakers", "--without", "keyboard")
STRAIGHT = "title Test\ncourse open\nwidth 20\nroad -120 0\nroad 120 0\n"


def flags(*settings):
    return [flag for setting in settings for flag in ("--set", setting)]


class Kart(Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("gamepad", "keyboard", "vulkan", "audio")

    def events(self, *arguments):
        messages = self.tap("kart", "game.events", *BLIND, *arguments)
        return [record for message in messages for record in message["records"]]

    def pads(self, *steps):
        """Each step is a time, the buttons and the stick."""
        lines = [
            json.dumps({"t": t, "port": "pads", "records": [{"connected": 1, "buttons": buttons, "axes": [stick]}]})
            for t, buttons, stick in steps
        ]
        return ("--mock", f"gamepads={self.write('pads.jsonl', chr(10).join(lines))}")

    def test_with_nobody_there_it_plays_a_whole_race(self):
        events = self.events("--until", "round-end", "--seconds", 200)
        kinds = [event["kind"] for event in events]
        self.assertEqual(kinds[0], "round-start")
        self.assertEqual([kinds.count(kind) for kind in ("lap", "finish", "score")], [24, 8, 8])
        self.assertIn("drift", kinds)
        self.assertEqual(events[kinds.index("round-end")]["player"], events[kinds.index("finish")]["player"])

    def test_a_pad_joins_drifts_and_is_rescued(self):
        pads = self.pads((0, 1, 0), (2.5, 3, 1), (2.6, 1, 1), (3.2, 1, 0))
        events = self.events(*pads, "--seconds", 10, *flags("game.bots=0", "game.countdown-seconds=0"))
        own = [event["kind"] for event in events if event["player"] == 0]
        self.assertEqual(own[:3], ["join", "drift", "rescue"])

    def test_the_manuals_keys_drift_and_use_an_item(self):
        steps = "up+left+w+d, up+left+w+d, up+left+right-shift+w+d, up+m+w+d+q, w+f"
        profile = self.write(
            "keys.ini",
            f"""
            [keys]
            plugin = key_script
            steps = {steps}
            [keyboard]
            plugin = keyboard
            keys = keys.keys
            [game]
            plugin = kart
            pads = keyboard.pads
            bots = 0
            countdown-seconds = 0
            start-speed = 20
            start-item = jet
            """,
        )
        messages = self.tap(profile, "game.events", "--seconds", 0.6)
        events = [record for message in messages for record in message["records"]]
        for seat in (0, 1):
            self.assertEqual([event["kind"] for event in events if event["player"] == seat], ["join", "drift", "item"])

    def test_records_and_the_ghost_outlast_the_run(self):
        self.write("straight.txt", STRAIGHT)
        trial = flags("game.track=straight.txt", "game.mode=time-trial", "playfield.state-dir=state")
        trial += ["--until", "record", "--seconds", 40]
        first = self.events(*self.pads((0, 1, 0)), *trial)
        self.assertEqual((first[-1]["kind"], first[-1]["value"]), ("record", 1))
        (ghost,) = (self.folder / "state").rglob("*ghost*")
        best = ghost.read_bytes()
        slower = self.events(*self.pads((0, 1, 0), (4, 0, 0), (6, 1, 0)), *trial)
        self.assertEqual((slower[-1]["kind"], slower[-1]["value"]), ("record", 2))
        self.assertEqual(ghost.read_bytes(), best)

    def test_a_journal_replays_exactly(self):
        pads = self.pads((0.5, 1, 0), (6, 3, -1), (6.1, 1, -0.5), (8, 5, 0.3))
        run = self.playfield(
            "run", "kart", "--fast", "--headless", *BLIND, *pads, "--seconds", 15,
            "--record", "race.jsonl", "--tap", "game.actors",
        )  # fmt: skip
        again = self.playfield("replay", "race.jsonl", "--fast", "--headless", "--tap", "game.actors")
        self.assertGreater(len(run.stdout), 1e6)
        self.assertTrue(run.stdout == again.stdout)

    def test_a_slip_in_a_track_gives_file_line_and_cause(self):
        self.write("slip.txt", STRAIGHT + "bost 0 0\n")
        result = self.playfield("check", "kart", "--set", "game.track=slip.txt", status=2)
        self.assertRegex(result.stderr, r'slip\.txt:6: .*no "bost".*boost')

    def test_a_missing_track_is_named(self):
        result = self.playfield("check", "kart", "--set", "game.track=gone.txt", status=2)
        self.assertRegex(result.stderr, r"gone\.txt.*No such file")

    def test_the_manuals_example_is_a_track(self):
        example = (SOURCE / "docs" / "islands.md").read_text().split("```")[1].partition("\n")[2]
        self.write("example.txt", example)
        events = self.events("--until", "round-end", "--seconds", 200, *flags("game.track=example.txt", "game.laps=1"))
        self.assertEqual([event["kind"] for event in events].count("finish"), 8)


main()
