"""isolate = yes: the same behaviour in a child process, and faults that stay in it."""

import json
import os
import signal
import time
from pathlib import Path

from harness import Case, main

ROGUE = """
    [table]
    plugin = rogue
    isolate = yes
    [game]
    plugin = racer
    outlines = table.outlines
    """
PROBES = """
    [one]
    plugin = probe
    device = first
    note = a note
    files = a, b
    [relay]
    plugin = probe
    period-ms = 0
    readings = one.readings
    [game]
    plugin = tally
    readings = relay.readings
    [sink]
    plugin = sink
    anything = game.scene
    """

# With a sanitizer on a loaded machine, compiling the shaders takes longer than the default allows.
SLOW_SCREEN = ("--set", "screen.isolate-hang-seconds=30")


def isolating(*names):
    return [flag for name in names for flag in ("--set", f"{name}.isolate=yes")]


def is_alive(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class Isolation(Case):
    def outcome(self, *arguments, status=0):
        result = self.playfield("run", *arguments, "--report", "r.json", status=status)
        self.log = result.stderr
        self.messages = [json.loads(line) for line in result.stdout.splitlines()]
        return json.loads((self.folder / "r.json").read_text())


class Sameness(Isolation):
    def test_the_table_racer_prints_and_draws_the_same_bytes(self):
        self.need_plugins("gamepad", "recorder", "vulkan")

        def run(*flags):
            report = self.outcome(
                *("table-racer", "--fast", "--headless", "--seconds", 1.5, "--screenshot", "a.png"),
                *("--set", "game.countdown-seconds=0", "--set", "screen.size=320x180", *SLOW_SCREEN),
                *("--tap", "game.actors", "--tap", "table.outlines", "--tap", "camera.video"),
                *flags,
            )
            return self.messages, report["hash"], report["frames"], (self.folder / "a.png").read_bytes()

        plain = run()
        self.assertEqual(run(*isolating("table", "game")), plain)
        self.assertEqual(run(*isolating("camera", "table", "gamepads", "keyboard", "game", "screen")), plain)

    def test_options_own_types_added_ports_figures_and_saved_state_are_the_same(self):
        def run(state, *flags):
            report = self.outcome(
                *(self.write("a.ini", PROBES), "--fast", "--seconds", 1, "--tap", "game.readings"),
                *("--set", f"playfield.state-dir={state}", "--set", "one.fault=nan", *flags),
            )
            for instance in report["instances"].values():
                del instance["cpu_ms"]
            files = sorted(path.relative_to(self.folder / state) for path in self.folder.glob(f"{state}/**/*"))
            return self.messages, self.log, report, files

        for _ in range(2):
            self.assertEqual(run("apart", *isolating("one", "relay", "game", "sink")), run("within"))

    def test_mistakes_are_the_same(self):
        for profile in ("plugin = probe\nrefuse = no\n", "plugin = probe\ncont = 1\n", "plugin = future\n"):
            self.write("a.ini", "[one]\n" + profile)
            plain = self.playfield("check", "a.ini", status=2).stderr
            self.assertEqual(self.playfield("run", "a.ini", *isolating("one"), status=2).stderr, plain)

    def test_what_a_plugin_prints_keeps_its_place_among_the_taps(self):
        run = ["run", self.write("a.ini", ROGUE), "--fast", "--seconds", 0.3, "--tap", "table.outlines"]
        run += ["--set", "table.fault=prints"]
        plain = self.playfield(*run, "--set", "table.isolate=no").stdout
        self.assertIn('"printed"', plain)
        self.assertEqual(self.playfield(*run).stdout, plain)

    def test_a_file_descriptor_wakes_it_and_it_can_end_the_run(self):
        flags = ["--set", "one.by-descriptor=yes", "--set", "one.period-ms=10"]
        flags += ["--set", "sink.anything=game.events", "--set", "sink.quit-after=5"]
        report = self.outcome(self.write("a.ini", PROBES), *flags, *isolating("one", "sink"))
        self.assertGreaterEqual(report["instances"]["sink"]["received"], 5)

    def test_a_run_with_no_game_still_ends_with_its_sources(self):
        flags = ["--without", "game", "--set", "one.count=7", *isolating("one", "relay")]
        self.assertEqual(len(self.tap(self.write("a.ini", PROBES), "relay.readings", *flags)), 7)


class Faults(Isolation):
    def setUp(self):
        super().setUp()
        self.write("a.ini", ROGUE)

    def play_through(self, fault, naming, *flags, times=1):
        """Plays on the real clock until the log has named the fault, and checks the ticks."""
        running = self.launch("run", "a.ini", "--set", f"table.fault={fault}", "--report", "r.json", *flags)
        self.wait_for(lambda: running.log().count(naming) >= times, f"'{naming}' in the log")
        self.assertEqual(running.stop(), 0, running.log())
        report = json.loads((self.folder / "r.json").read_text())
        self.assertEqual(report["ticks_lost"], 0)
        self.assertEqual(report["instances"]["game"]["calls"], report["ticks"])
        self.assertGreater(report["ticks"], 0)
        return report["instances"]

    def assert_restarts(self, fault, naming, *flags):
        instances = self.play_through(fault, f"table: error: the plugin 'rogue' {naming}", *flags, times=2)
        self.assertGreaterEqual(instances["table"]["restarts"], 1)

    def test_a_crash(self):
        self.assert_restarts("crashes", "crashed (SIGSEGV) in update")
        self.assert_restarts("crashes-in-create", "crashed (SIGSEGV) in create")
        self.assert_restarts("crashes-in-start", "crashed (SIGSEGV) in start")
        self.assert_restarts("exits", "exited with status 3 in update")
        self.assert_restarts("nonsense", "")

    def test_a_crash_is_noticed_though_a_helper_holds_the_sockets(self):
        self.assert_restarts("forks-and-crashes", "crashed (SIGSEGV) in update")

    def test_a_runtime_that_was_suspended_blames_no_child(self):
        flags = ["--set", "table.fault=floods", "--without", "game", "--tap", "table.bulk"]
        running = self.launch("run", "a.ini", "--fast", "--set", "table.isolate-hang-seconds=1", *flags)
        self.wait_for(lambda: len(running.messages()) > 6, "the flood")
        running.process.send_signal(signal.SIGSTOP)
        time.sleep(5.2)
        count = len(running.messages())
        running.process.send_signal(signal.SIGCONT)
        self.wait_for(lambda: len(running.messages()) > count + 2, "more messages")
        self.assertNotIn("hung", running.log())
        self.assertEqual(running.stop(), 0)

    def test_a_hang(self):
        self.assert_restarts("hangs", "hung for", "--set", "table.isolate-hang-seconds=0.4")

    def test_a_leak(self):
        self.assert_restarts("leaks", "passed its memory limit of 150 MB", "--set", "table.isolate-memory-mb=150")

    def test_impossible_messages(self):
        for fault, cause in (("nan", "'points' is NaN"), ("wrong-size", "its records are 4 bytes")):
            instances = self.play_through(fault, f"table.outlines was refused: {cause}")
            self.assertEqual(instances["table"]["restarts"], 0)

    def test_a_flood_of_messages(self):
        report = self.outcome("a.ini", "--seconds", 1.5, "--set", "table.fault=floods")
        self.assertEqual((report["ticks"], report["ticks_lost"]), (180, 0))

    def test_a_flood_of_the_log(self):
        self.outcome("a.ini", "--fast", "--seconds", 0.5, "--set", "table.fault=floods-log")
        self.assertIn("it logs too much", self.log)
        self.assertLess(self.log.count("chatter"), 1000)

    def test_restarts_back_off_and_the_state_is_empty_meanwhile(self):
        self.outcome("a.ini", "--fast", "--seconds", 4, "--set", "table.fault=crashes", "--tap", "table.outlines")
        deaths = [message["t"] for message in self.messages if not message["records"]]
        births = [message["t"] for message in self.messages if message["records"][:1] and message["records"][0]["id"] == 0]
        delays = [round(birth - death, 6) for death, birth in zip(deaths, births[1:])]
        self.assertEqual(delays, [0.1, 0.2, 0.4, 0.8, 1.6])

    def test_the_buffers_of_a_dead_child_come_back(self):
        self.outcome("a.ini", "--fast", "--seconds", 1, "--set", "table.fault=hoards-buffers", "--tap", "table.bulk")
        self.assertEqual(len(self.messages), 3 * 5)

    def test_a_fault_in_stopping_does_not_spoil_the_end(self):
        for fault, naming in (("crashes-in-stop", "crashed (SIGSEGV) in stop"), ("hangs-in-stop", "hung for")):
            running = self.launch("run", "a.ini", "--set", f"table.fault={fault}", "--tap", "table.outlines")
            self.wait_for(running.messages, "a message")
            self.assertEqual(running.stop(), 0, running.log())
            self.assertIn(naming, running.log())

    def test_a_check_reports_a_crash_in_loading_or_in_create(self):
        for edit, cause in (("plugin=doomed", "crashed (SIGABRT)"), ("fault=crashes-in-create", "in create")):
            self.assertIn(cause, self.playfield("check", "a.ini", "--set", f"table.{edit}", status=2).stderr)


class Killing(Isolation):
    def test_a_killed_reader_comes_back_and_gets_the_last_state(self):
        flags = ["--set", "one.count=2", "--tap", "relay.readings", *isolating("relay")]
        running = self.launch("run", self.write("a.ini", PROBES), *flags)
        self.wait_for(lambda: len(running.messages()) == 2, "both readings")
        os.kill(running.child("relay"), signal.SIGKILL)
        self.wait_for(lambda: len(running.messages()) == 4, "the state again")
        numbers = [[record["number"] for record in message["records"]] for message in running.messages()]
        self.assertEqual(numbers, [[0], [1], [], [1]])
        self.assertIn("relay: error: the plugin 'probe' was killed (SIGKILL)", running.log())
        self.assertEqual(running.stop(), 0)

    def test_one_that_dies_before_it_has_added_its_ports_still_gets_them(self):
        self.write("a.ini", "[one]\nplugin = probe\n[sink]\nplugin = sink\nanything = one.readings\nfuse = fuse\n")
        self.write("fuse", "")
        report = self.outcome("a.ini", "--fast", "--seconds", 1, *isolating("sink"))
        self.assertIn("exited with status 1 in create", self.log)
        self.assertEqual(report["instances"]["sink"]["received"], 10)

    def test_a_killed_game_starts_again(self):
        running = self.launch("run", self.write("a.ini", ROGUE), "--tap", "game.actors", *isolating("game"))
        self.wait_for(running.messages, "a tick")
        os.kill(running.child("game"), signal.SIGKILL)
        self.wait_for(lambda: "game: restarted" in running.log(), "the restart")
        ticks = len(running.messages())
        self.wait_for(lambda: len(running.messages()) > ticks + 10, "more ticks")
        self.assertEqual(running.stop(), 0)

    def test_a_killed_renderer_gets_its_textures_again(self):
        self.need_plugins("gamepad", "recorder", "vulkan")
        flags = ["--headless", "--set", "screen.size=320x180", "--screenshot", "a.png", "--tap", "screen.video"]
        running = self.launch("run", "table-racer", *flags, *isolating("screen"), *SLOW_SCREEN)
        self.wait_for(running.messages, "a frame")
        os.kill(running.child("screen"), signal.SIGKILL)
        self.wait_for(lambda: "screen: restarted" in running.log(), "the restart")
        frames = len(running.messages())
        self.wait_for(lambda: len(running.messages()) > frames + 3, "more frames")
        self.assertEqual(running.stop(), 0, running.log())
        self.assertNotIn("texture", running.log())

    def test_no_child_outlives_the_runtime_even_if_it_is_frozen_or_was_restarted(self):
        for ending in (signal.SIGKILL, signal.SIGTERM):
            running = self.launch("run", self.write("a.ini", ROGUE), "--tap", "table.outlines", *isolating("game"))
            self.wait_for(running.messages, "a message")
            os.kill(running.child("table"), signal.SIGKILL)
            self.wait_for(lambda: "table: restarted" in running.log(), "the restart")
            children = [self.wait_for(lambda: running.child(name), "the child") for name in ("table", "game")]
            count = len(running.messages())
            self.wait_for(lambda: len(running.messages()) > count + 2, "more messages")
            os.kill(children[0], signal.SIGSTOP)
            running.process.send_signal(ending)
            running.process.wait(timeout=30)
            self.wait_for(lambda: not any(map(is_alive, children)), "the children to end")

    def test_many_restarts_leave_no_descriptor_behind(self):
        flags = ["--fast", "--set", "table.fault=hoards-buffers", "--tap", "table.bulk"]
        running = self.launch("run", self.write("a.ini", ROGUE), "--without", "game", *flags)

        def descriptors_after(restarts):
            self.wait_for(lambda: len(running.messages()) >= 5 * restarts, "restarts")
            return len(os.listdir(f"/proc/{running.process.pid}/fd"))

        early = descriptors_after(3)
        self.assertLessEqual(descriptors_after(40), early + 6)


main()
