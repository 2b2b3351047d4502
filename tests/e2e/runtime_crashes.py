"""After a crash in the process: the log names the plugin, and the ring of journals reproduces it."""

import json
import re
import resource
import signal

from control_case import ControlCase
from harness import SANITIZED, main

PROFILE = """
    [playfield]
    state-dir = state
    journal-minutes = 3

    [sensor]
    plugin = probe

    [game]
    plugin = tally
    readings = sensor.readings
    remembers = no
    """


class Crashes(ControlCase):
    def setUp(self):
        super().setUp()
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # A sanitizer would report the signal itself, and change how the program ends.
        self.env["ASAN_OPTIONS"] += ":handle_segv=0:handle_abort=0"
        self.write("p.ini", PROFILE)

    def journals(self, kind):
        return sorted((self.folder / "state" / "journals").glob(f"*.{kind}.jsonl"))

    def test_the_ring_is_bounded_and_each_segment_replays_by_itself(self):
        self.playfield("run", "p.ini", "--fast", "--seconds", 610, "--set", "game.remembers=yes")
        segments = self.journals("segment")
        self.assertEqual([int(path.name[:10]) for path in segments], [9, 10, 11])
        for path, ticks in zip(segments, (7200, 7200, 1200)):
            kinds = [json.loads(line).get("journal") for line in path.read_text().splitlines()]
            self.assertEqual(kinds[:2], ["start", "snapshot"])
            self.assertIn(f"all {ticks} ticks", self.playfield("replay", path, "--fast").stderr)

    def test_a_changed_snapshot_is_noticed(self):
        self.playfield("run", "p.ini", "--fast", "--seconds", 61)
        path = self.journals("segment")[-1]
        path.write_text(re.sub(r'"hex":"..', '"hex":"7f', path.read_text()))
        self.assertIn("tick 0", self.playfield("replay", path, "--fast", status=1).stderr)

    def test_a_crash_late_in_a_run_is_reproduced(self):
        crashing = ("--set", f"game.crash-at-sum={sum(range(3001))}")
        result = self.playfield("run", "p.ini", "--fast", *crashing, status=-signal.SIGSEGV)
        self.assertIn("game: error: the plugin 'tally' crashed (SIGSEGV)", result.stderr)
        (journal,) = self.journals("crash")
        self.assertIn(f"playfield replay {journal}", result.stderr)
        self.playfield("run", "p.ini", "--fast", "--seconds", 600)
        again = self.playfield("replay", journal, "--fast", status=-signal.SIGSEGV)
        self.assertIn("the plugin 'tally' crashed", again.stderr)
        mended = self.playfield("replay", journal, "--fast", "--set", "game.crash-at-sum=0")
        self.assertIn("the replay does not", mended.stderr)

    def test_so_is_one_on_the_real_clock_with_no_setting(self):
        settings = ("--set", "playfield.journal-minutes=", "--set", "sensor.period-ms=7")
        for _ in range(7):
            self.playfield("run", "p.ini", *settings, "--set", "game.crash-at-sum=55", status=-signal.SIGSEGV)
        self.assertLessEqual(len(self.journals("crash")), 6)
        self.playfield("replay", self.journals("crash")[-1], "--fast", status=-signal.SIGSEGV)

    def test_the_plugin_is_named_however_it_crashes(self):
        ways = {"bad-write": "SIGSEGV", "aborts": "SIGABRT", "own-thread": "SIGSEGV", "full-stack": "SIGSEGV"}
        if SANITIZED:
            del ways["full-stack"]
        for way, name in ways.items():
            wrecker = ("--set", "lamp.plugin=wrecker", "--set", f"lamp.way={way}")
            result = self.playfield("run", "p.ini", *wrecker, status=-signal.Signals[name])
            self.assertIn(f"lamp: error: the plugin 'wrecker' crashed ({name})", result.stderr)

    def test_the_watchdogs_signal_names_the_plugin_that_hangs(self):
        running = self.start("p.ini", "--set", "sensor.fault=hangs")
        self.wait_for(lambda: "hanging" in running.log(), "the hang")
        began = self.status()["seconds"]
        self.wait_for(lambda: self.status()["seconds"] > began + 1, "a second")
        running.process.send_signal(signal.SIGABRT)
        self.assertEqual(running.process.wait(60), -signal.SIGABRT)
        self.assertIn("sensor: error: the plugin 'probe' hung (SIGABRT)", running.log())

    def test_it_can_be_turned_off(self):
        self.playfield("run", "p.ini", "--seconds", 0.1, "--set", "playfield.journal-minutes=0")
        self.assertFalse((self.folder / "state" / "journals").exists())


main()
