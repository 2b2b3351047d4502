"""--record and playfield replay."""

import json
import os
import resource
import re
import shutil
import subprocess
import sys

from harness import BUILD, PLAYFIELD, SOURCE, TEST_PLUGINS, Case, main

PROBES = """
    [one]
    plugin = probe
    [game]
    plugin = tally
    readings = one.readings
    """
RACER = """
    [camera]
    plugin = simulator
    size = 320x180
    [table]
    plugin = obstacles
    video = camera.video
    [pads]
    plugin = mock
    script = pads.jsonl
    [game]
    plugin = racer
    pads = pads.pads
    outlines = table.outlines
    countdown-seconds = 0
    round-seconds = 2
    """

# It ends with its parent, so that a test that is killed leaves no load behind.
LOAD = "import os\nwhile os.getppid() == {parent}: pass"


class Journal(Case):
    def hash_of(self, *arguments, status=0):
        result = self.playfield(*arguments, "--report", "r.json", status=status)
        self.log, self.tapped = result.stderr, result.stdout
        self.report = json.loads((self.folder / "r.json").read_text())
        return self.report["hash"]

    def record(self, profile, *arguments):
        recorded = self.hash_of("run", self.write("a.ini", profile), "--record", "j.jsonl", *arguments)
        self.lines = (self.folder / "j.jsonl").read_text().splitlines(keepends=True)
        return recorded

    def replay(self, *arguments, status=0):
        return self.hash_of("replay", "j.jsonl", "--fast", *arguments, status=status)

    def rewrite(self, lines):
        self.write("j.jsonl", "".join(lines).encode())

    def write_pads(self):
        def line(step):
            pad = {"seat": 0, "connected": 1, "buttons": step % 2, "axes": [step % 3 - 1, 0.7]}
            return json.dumps({"t": step * 0.071, "port": "pads.pads", "records": [pad]})

        self.write("pads.jsonl", "\n".join(map(line, range(40))))


class Racer(Journal):
    def setUp(self):
        super().setUp()
        self.write_pads()

    def record_under_load(self):
        for _ in range(3):
            load = subprocess.Popen([sys.executable, "-c", LOAD.format(parent=os.getpid())])
            self.addCleanup(load.wait)
            self.addCleanup(load.kill)
        recorded = self.record(RACER, "--until", "round-end", "--tap", "game.events")
        self.assertIn('"join"', self.tapped)
        return recorded

    def test_a_round_on_the_real_clock_under_load_replays_to_the_same_hash(self):
        recorded = self.record_under_load()
        ticks, events = self.report["ticks"], [json.loads(line)["records"] for line in self.tapped.splitlines()]
        (self.folder / "pads.jsonl").unlink()
        self.assertEqual(self.replay("--tap", "game.events"), recorded)
        self.assertEqual((self.report["ticks"], list(self.report["instances"])), (ticks, ["game", "(tap)"]))
        self.assertEqual([json.loads(line)["records"] for line in self.tapped.splitlines()], events)
        self.assertEqual(self.replay("--set", "game.isolate=yes"), recorded)
        self.assertEqual(self.hash_of("replay", "j.jsonl"), recorded)

    def test_it_replays_the_same_in_a_build_with_no_optimisation(self):
        recorded = self.record(RACER, "--fast", "--seconds", 40, "--set", "game.round-seconds=20")
        sources = [*SOURCE.glob("games/racer/**/*.c"), *SOURCE.glob("plugins/kit/*.c")]
        sources += SOURCE.glob("plugins/kit/meshes/*.c")
        command = ["gcc", "-O0", "-std=c11", "-ffp-contract=off", "-shared", "-fPIC", "-D_GNU_SOURCE"]
        command += ['-DPACKAGE_VERSION="O0"', f"-I{SOURCE}/plugins/include", f"-I{SOURCE}/plugins/kit/include"]
        command += [f"-I{BUILD}", *(path for path in sources if "gstreamer" not in path.name)]
        libraries = re.findall(r"^(?:MAP|IMAGES)_LIBS = (.*)", (BUILD / "Makefile").read_text(), re.MULTILINE)
        command += [BUILD / "plugins" / "kit" / "libplayfield-map.a", *" ".join(libraries).split()]
        subprocess.run([*command, "-lm", "-o", self.folder / "racer.so"], check=True)
        self.assertEqual(self.replay("--set", "game.plugin=./racer.so"), recorded)
        self.assertIn("and this is racer O0", self.log)

    def test_one_changed_input_is_caught_at_its_tick(self):
        self.record(RACER, "--fast", "--seconds", 3)
        for port, field in (("pads.pads", "axes"), ("table.outlines", "points")):
            at = max(at for at, line in enumerate(self.lines) if f'"port":"{port}"' in line)
            message = json.loads(self.lines[at])
            message["records"][0][field][1] += 1e-6
            for edited in ([json.dumps(message) + "\n"], []):
                self.rewrite(self.lines[:at] + edited + self.lines[at + 1 :])
                self.replay(status=1)
                self.assertIn(f"tick {message['tick']} (", self.log)

    def test_it_holds_no_video_and_no_state_twice(self):
        self.record(RACER, "--fast", "--seconds", 10)
        text = "".join(self.lines[1:])
        self.assertNotIn("video", text)
        outlines = [json.loads(line)["records"] for line in self.lines if '"port":"table.outlines"' in line]
        self.assertTrue(all(one != other for one, other in zip(outlines, outlines[1:])))
        self.assertLess(len(outlines), 100)

    def test_it_is_a_script_as_it_stands(self):
        recorded = self.record(RACER, "--fast", "--seconds", 3)
        mocks = ("--mock", "table=j.jsonl", "--mock", "pads=j.jsonl")
        self.assertEqual(self.hash_of("run", "a.ini", "--fast", "--seconds", 3, *mocks), recorded)

    def test_a_picture_does_not_overwrite_the_cameras_source(self):
        self.need_plugins("camera", "gamepad", "recorder", "vulkan")
        self.need_no_tsan("cannot see GLib's locks and counts, which order the camera's threads")
        source = self.write("table.png", "the user's own")
        flags = ("--set", "camera.source=table.png", "--screenshot", "table.png", "--headless", "--seconds", 1)
        self.assertIn("this run reads that file", self.playfield("run", "site/table-racer", *flags, status=2).stderr)
        self.assertEqual(source.read_text(), "the user's own")

    def test_it_replays_to_the_same_picture(self):
        self.need_plugins("gamepad", "recorder", "vulkan")
        flags = ("--fast", "--headless", "--set", "screen.size=320x180", "--set", "game.countdown-seconds=0")
        self.playfield("run", "table-racer", *flags, "--seconds", 1, "--record", "j.jsonl", "--screenshot", "a.png")
        played = (self.folder / "a.png").read_bytes()
        (self.folder / "a.png").unlink()
        self.replay("--headless", "--screenshot", "b.png", "--video", "b.webm")
        self.assertEqual((self.folder / "b.png").read_bytes(), played)
        self.assertEqual(self.report["frames"], 30)
        self.assertFalse((self.folder / "a.png").exists())


class AnyGame(Journal):
    def test_a_type_of_its_own_replays_and_is_tapped_with_the_sensor_gone(self):
        shutil.copy(TEST_PLUGINS / "probe.so", self.folder)
        flags = ("--set", "one.plugin=./probe.so", "--tap", "one.readings")
        recorded = self.record(PROBES, "--seconds", 0.5, *flags)
        tapped = self.tapped.splitlines()
        (self.folder / "probe.so").unlink()
        self.assertEqual(self.replay("--tap", "one.readings"), recorded)
        self.assertEqual(self.tapped.splitlines()[:3], tapped[:3])

    def test_lost_ticks_and_dropped_messages_replay(self):
        recorded = self.record(PROBES, "--seconds", 1, "--set", "game.stall-ms=400", "--set", "one.fault=floods")
        self.assertGreater(self.report["ticks_lost"], 0)
        self.assertEqual(self.replay(), recorded)

    def test_saved_state_is_in_the_journal_and_a_replay_never_writes_it(self):
        flags = ("--fast", "--seconds", 1, "--set", "playfield.state-dir=state", "--set", "game.remembers=yes")
        first = self.record(PROBES, *flags)
        second = self.record(PROBES, *flags)
        self.assertNotEqual(first, second)
        shutil.rmtree(self.folder / "state")
        self.assertEqual(self.replay(), second)
        self.assertFalse((self.folder / "state").exists())

    def test_a_changed_file_is_named(self):
        level = self.write("a level.txt", "one")
        recorded = self.record(PROBES + "level = a level.txt", "--fast", "--seconds", 1)
        self.assertEqual(self.replay(), recorded)
        level.write_text("other")
        self.replay(status=1)
        self.assertRegex(self.log, f"error: tick 0 .* {level} has changed")

    def test_the_game_is_found_where_it_was_and_another_build_is_named_if_it_differs(self):
        self.record(PROBES, "--fast", "--seconds", 1)
        del self.env["PLAYFIELD_PLUGIN_PATH"]
        self.replay()
        self.write("new/tally.so", (TEST_PLUGINS / "tally.so").read_bytes() + b"rebuilt")
        self.env["PLAYFIELD_PLUGIN_PATH"] = "new"
        self.replay()
        self.assertNotIn("build", self.log)
        self.replay("--seed", 5, status=1)
        self.assertIn("new/tally.so is not the build that was recorded", self.log)

    def test_a_journal_that_was_cut_anywhere_replays_up_to_the_cut(self):
        self.record(PROBES, "--fast", "--seconds", 2)
        whole = "".join(self.lines).encode()
        for cut in range(len(self.lines[0]), len(whole) - 2, 211):
            for padding in (b"", bytes(300)):
                self.write("j.jsonl", whole[:cut] + padding)
                self.replay()
                complete = whole[:cut].count(b'"}\n') - self.lines[0].count('"}\n')
                self.assertIn(self.report["ticks"], (30 * complete, 30 * (complete + 1)))
                self.assertIn("cut off", self.log)

    def test_a_killed_run_replays(self):
        running = self.launch("run", self.write("a.ini", PROBES), "--record", "j.jsonl")
        journal = self.folder / "j.jsonl"
        self.wait_for(lambda: journal.exists() and journal.read_text().count('"hashes"') >= 2, "some ticks")
        running.kill()
        self.replay()
        self.assertGreaterEqual(self.report["ticks"], 30)

    def test_damage_is_named_by_its_line(self):
        self.record(PROBES, "--fast", "--seconds", 1)
        at = next(at for at, line in enumerate(self.lines) if '"number":4' in line)
        for old, new in [("}", ""), ("one.", "two."), ('"number":4', '"number":"4"'), ('"label"', '"lable"'), ('"tick"', '"tock"')]:
            self.rewrite([*self.lines[:at], self.lines[at].replace(old, new), *self.lines[at + 1 :]])
            self.replay(status=2)
            self.assertIn(f"j.jsonl:{at + 1}: the journal is damaged", self.log)

    def test_ticks_that_were_lost_before_the_last_line_are_damage(self):
        self.record(PROBES, "--fast", "--seconds", 1)
        self.rewrite([*self.lines[: len(self.lines) // 2], self.lines[-1]])
        self.replay(status=2)
        self.assertIn("not as many as it counts", self.log)

    def test_the_next_run_keeps_a_journal_that_was_cut_off(self):
        kept = self.folder / "j.jsonl.cut"
        for _ in range(2):
            self.record(PROBES, "--fast", "--seconds", 1)
        self.assertFalse(kept.exists())
        cut = "".join(self.lines[:-3])
        self.rewrite([cut])
        self.record(PROBES, "--fast", "--seconds", 1)
        self.assertIn(f"is kept as {kept.resolve()}", self.log)
        self.assertEqual(kept.read_text(), cut)
        self.assertIn('"journal":"end"', self.lines[-1])

    def test_it_holds_no_password_of_an_address(self):
        note = "one.note=a://me:se@cret@cam.invalid/x@y b://me:secret@cam.invalid"
        recorded = self.record(PROBES, "--fast", "--seconds", 1, "--set", note)
        self.assertIn('"a://cam.invalid/x@y b://cam.invalid"', self.lines[0])
        self.assertNotIn("cret", "".join(self.lines))
        self.assertEqual(self.replay(), recorded)

    def test_what_is_no_journal_is_refused(self):
        self.record(PROBES, "--fast", "--seconds", 1)
        for content, cause in [
            ("", "no journal"),
            (self.lines[0][:50], "cut off in its first line"),
            (self.lines[1], "no journal"),
            (self.lines[0].replace('"format":1', '"format":2'), "newer Playfield"),
            ('{"journal":"start"}', "no instance"),
        ]:
            self.rewrite([content])
            self.assertIn(cause, self.playfield("replay", "j.jsonl", status=2).stderr)
        self.assertIn("Is a directory", self.playfield("replay", ".", status=2).stderr)

    def test_a_journal_as_windows_saves_it_replays(self):
        recorded = self.record(PROBES, "--fast", "--seconds", 1)
        self.rewrite(["\ufeff", *(line.replace("\n", "\r\n\r\n") for line in self.lines)])
        self.assertEqual(self.replay(), recorded)

    def test_a_wrong_call_overwrites_nothing(self):
        self.record(PROBES, "--fast", "--seconds", 1)
        self.write("overlay.ini", "[playfield]\ninclude = a.ini\n")
        os.link(self.folder / "j.jsonl", self.folder / "link")
        for arguments, cause in [
            (("run", "overlay.ini", "--record", "a.ini"), "this run reads that file"),
            (("run", "a.ini", "--report", "link", "--set", "game.level=j.jsonl"), "this run reads that file"),
            (("run", "a.ini", "--record", "new", "--report", "./new"), "writes something else to it"),
            (("run", "j.jsonl"), "give a journal to playfield replay"),
            (("run", "a.ini", "--record", "a.ini"), "this run reads that file"),
            (("run", "a.ini", "--record", "j.jsonl", "--mock", "one=j.jsonl"), "this run reads that file"),
            (("replay", "j.jsonl", "--report", "j.jsonl"), "this run reads that file"),
            (("run", "a.ini", "--record", "j.jsonl", "--set", "one.refuse=no"), "no"),
            (("run", "a.ini", "--record", "j.jsonl", "--without", "game"), "needs a game"),
            (("run", "a.ini", "--record", "gone/j.jsonl"), "cannot write there"),
        ]:
            self.assertIn(cause, self.playfield(*arguments, status=2).stderr)
        self.playfield("check", "a.ini", "--record", "j.jsonl")
        self.playfield("check", "a.ini", "--record", "/dev/null", "--report", "/dev/null")
        self.assertEqual((self.folder / "j.jsonl").read_text(), "".join(self.lines))


class BadDisk(Journal):
    def test_a_full_disk_stops_the_journal_and_the_game_goes_on(self):
        self.write("a.ini", PROBES)
        for clock in (["--seconds", 1], ["--seconds", 1, "--fast"]):
            self.hash_of("run", "a.ini", "--record", "/dev/full", *clock, status=1)
            self.assertEqual(self.log.count("the journal /dev/full has stopped: No space left"), 1)
            self.assertEqual(self.report["ticks"], 120)

    def test_what_was_written_before_the_disk_filled_replays(self):
        command = [PLAYFIELD, "run", self.write("a.ini", PROBES), "--fast", "--seconds", "60", "--record", "j.jsonl"]
        result = subprocess.run(
            command,
            cwd=self.folder,
            env=self.env,
            capture_output=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000)),
        )
        self.assertEqual(result.returncode, 1, result.stderr)
        self.replay()
        self.assertGreater(self.report["ticks"], 120)

    def test_a_disk_that_never_answers_holds_up_no_tick(self):
        os.mkfifo(self.folder / "stuck")
        flags = ("--record", "stuck", "--tap", "game.events", "--report", "r.json")
        running = self.launch("run", self.write("a.ini", PROBES), *flags)
        self.wait_for(lambda: len(running.messages()) > 5, "play")
        self.assertEqual(running.stop(), 1)
        self.assertIn("the disk does not answer", running.log())
        self.assertEqual(json.loads((self.folder / "r.json").read_text())["ticks_lost"], 0)


main()
