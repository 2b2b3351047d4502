"""playfield ctl, and the socket behind it."""

import json
import socket
import stat

from control_case import TWO_GAMES, ControlCase
from harness import main


class Orders(ControlCase):
    def setUp(self):
        super().setUp()
        self.profile = self.write("p.ini", TWO_GAMES)

    def edit(self, old, new):
        self.profile.write_text(self.profile.read_text().replace(old, new, 1))

    def test_status_in_words_and_as_json(self):
        self.start("p.ini", "--set", "left.fault=fails")
        self.wait_for(lambda: self.states()["left"] == "failed", "the fault")
        words = self.ctl("status").stdout
        self.assertRegex(words, r"p has run for \d+ seconds?, and the game is one\.")
        self.assertRegex(words, r"left +failed: the cable was pulled")
        self.assertIn("1 thing needs attention", words)
        status = self.status()
        self.assertEqual((status["profile"], status["games"]), ("p", ["one", "two"]))
        self.wait_for(lambda: self.instance("one")["received"] >= 5, "the next tick")
        self.assertEqual(self.instance("one")["received"], 5)

    def test_switch(self):
        running = self.start("p.ini")
        self.ctl("switch", "TWO")
        self.assertEqual(self.states(), {"left": "paused", "right": "ok", "one": "paused", "two": "ok", "screen": "ok"})
        self.assertIn("left: stopped", running.log())
        self.assertIn("did you mean 'two'", self.ctl("switch", "twi", status=2).stderr)
        self.assertIn("no game 'left'", self.ctl("switch", "left", status=2).stderr)

    def test_set_makes_only_that_instance_anew(self):
        running = self.start("p.ini", "--tap", "one.events")
        self.ctl("set", "left.note=hello")
        self.wait_for(lambda: self.instance("left").get("starts") == 2, "the new sensor")
        self.assertIn("note <hello>", running.log())
        self.assertIn("playfield ctl has set left.note\n", running.log())

        def kinds():
            return [message["records"][0]["kind"] for message in running.messages()]

        self.wait_for(lambda: "empty" in kinds()[:-1], "the old state to be cleared, and new readings")
        self.assertEqual(self.instance("screen")["ends"], 0)
        self.ctl("set", "one.stall-ms=1")
        self.wait_for(lambda: self.instance("screen")["ends"] == 1, "the old game's end")
        self.assertEqual(self.instance("left")["starts"], 2)
        self.assertEqual(running.log().count("note <hello>"), 1)

    def test_a_bad_set_changes_nothing(self):
        running = self.start("p.ini")
        for assignment, cause in (
            ("left.period-ms=fast", "period-ms"),
            ("left.refuse=no such lens", "no such lens"),
            ("lft.note=1", "did you mean 'left'"),
            ("one.readings=nothing.readings", "no instance 'nothing'"),
            ("playfield.state-dir=elsewhere", "cannot change in a run"),
            ("words", "NAME.KEY=VALUE"),
        ):
            self.assertIn(cause, self.ctl("set", assignment, status=2).stderr)
        self.assertNotIn("stopped", running.log())
        self.ctl("switch", "two")
        self.assertEqual(running.stop(), 0)

    def test_another_device_makes_what_it_feeds_anew(self):
        self.start("p.ini")
        self.ctl("set", "left.device=second-camera")
        self.wait_for(lambda: self.instance("screen").get("ends") == 1, "the game to be made anew")

    def test_reload_takes_up_new_sections_wires_and_settings(self):
        running = self.start("p.ini")
        self.edit("[two]", "[extra]\nplugin = sink\nanything = right.readings\n[two]")
        self.ctl("reload")
        self.wait_for(lambda: self.instance("extra").get("received", 0) > 0, "the new output")
        self.assertNotIn("stopped", running.log())
        self.edit("[extra]\nplugin = sink\nanything = right.readings\n", "[playfield]\ntick-rate = 10\n")
        self.edit("readings = left", "readings = right")
        self.ctl("reload")
        self.assertEqual(self.states(), {"left": "paused", "right": "ok", "one": "ok", "two": "paused", "screen": "ok"})
        before = self.status()
        after = self.wait_for(lambda: (now := self.status())["seconds"] > before["seconds"] + 1 and now, "a second")
        self.assertLess(after["ticks"] - before["ticks"], 10 * (after["seconds"] - before["seconds"]) + 5)
        self.assertEqual(running.stop(), 0)

    def test_a_reader_can_become_isolated(self):
        running = self.start("p.ini")
        self.ctl("set", "screen.isolate=yes")
        self.wait_for(lambda: self.instance("screen").get("received", 0) > 3, "scenes in the child")
        self.assertEqual(self.instance("screen")["restarts"], 0)
        self.assertEqual(running.stop(), 0)

    def test_reload_takes_up_a_changed_file_and_drops_what_was_set(self):
        self.write("level", "a")
        running = self.start("p.ini", "--set", "one.level=level")
        self.ctl("reload")
        self.assertNotIn("the game is now", running.log())
        self.write("level", "bb")
        self.ctl("set", "left.fault=fails")
        self.wait_for(lambda: self.states()["left"] == "failed", "the fault")
        self.ctl("reload")
        self.assertIn("the game is now one", running.log())
        self.assertEqual(self.states()["left"], "ok")

    def test_a_bad_profile_leaves_the_old_one_running_and_is_not_written(self):
        running = self.start("p.ini")
        self.edit("period-ms = 20", "perod-ms = 20")
        written = self.profile.read_bytes()
        self.assertRegex(self.ctl("reload", status=2).stderr, r"p\.ini:3: .*period-ms")
        self.ctl("set", "left.note=still works")
        self.assertEqual(self.profile.read_bytes(), written)
        self.profile.unlink()
        self.assertIn("p.ini", self.ctl("reload", status=2).stderr)
        ticks = self.status()["ticks"]
        self.wait_for(lambda: self.status()["ticks"] > ticks, "more ticks")
        self.assertEqual(running.stop(), 0)

    def test_one_that_cannot_start_later_does_not_end_the_run(self):
        self.start("p.ini")
        self.ctl("set", "left.fault=no-start")
        self.wait_for(lambda: self.states()["left"] == "failed", "the failure")
        self.ctl("set", "left.fault=")
        self.wait_for(lambda: self.instance("left")["sent"] > 0, "readings")

    def test_stop(self):
        running = self.start("p.ini")
        self.ctl("stop")
        self.assertEqual(self.sockets(), [])
        self.assertEqual(running.process.wait(60), 0)
        self.assertIn("no run", self.ctl("status", status=1).stderr)

    def test_stop_returns_only_when_a_slow_run_has_written_its_files(self):
        slow = ("--set", "left.count=3", "--set", "screen.anything=left.readings", "--set", "screen.delay-ms=999")
        self.start("p.ini", *slow, "--report", "report.json")
        self.ctl("stop")
        self.assertEqual(json.loads((self.folder / "report.json").read_text())["profile"], "p")

    def test_screenshot_needs_a_renderer(self):
        self.start("p.ini")
        self.assertIn("nothing in this profile renders", self.ctl("screenshot", "a.png", status=2).stderr)

    def test_screenshot_writes_over_no_other_kind_of_file(self):
        self.start("p.ini")
        self.assertIn("would write over p.ini", self.ctl("screenshot", "p.ini", status=2).stderr)

    def test_wrong_orders(self):
        self.start("p.ini")
        self.assertIn("did you mean 'status'", self.ctl("staus", status=2).stderr)
        self.assertIn("playfield ctl switch GAME", self.ctl("switch", status=2).stderr)

    def test_several_runs_are_told_apart_and_a_killed_one_is_forgotten(self):
        self.write("q.ini", TWO_GAMES)
        first = self.start("p.ini")
        self.start("q.ini")
        self.assertIn("several are running", self.ctl("status", status=2).stderr)
        self.assertEqual(self.status("--to", "q")["profile"], "q")
        self.assertEqual(self.status("--to", self.sockets()[0])["profile"], "p")
        first.kill()
        self.assertEqual(self.status()["profile"], "q")
        self.assertEqual(len(self.sockets()), 1)

    def test_a_long_folder_is_no_obstacle(self):
        folder = self.folder / ("long" * 40)
        folder.mkdir()
        self.env["XDG_RUNTIME_DIR"] = str(folder)
        self.launch("run", "p.ini")
        self.wait_for(lambda: list(folder.glob("playfield/*.sock")), "the socket")
        self.assertEqual(self.status()["profile"], "p")


class Guards(ControlCase):
    def setUp(self):
        super().setUp()
        self.write("p.ini", TWO_GAMES)
        self.running = self.start("p.ini")

    def connect(self):
        client = socket.socket(socket.AF_UNIX)
        self.addCleanup(client.close)
        client.connect(str(self.sockets()[0]))
        return client

    def ask(self, request):
        with self.connect() as client:
            try:
                client.sendall(request)
                client.shutdown(socket.SHUT_WR)
            except (BrokenPipeError, ConnectionResetError):
                pass
            return json.loads(client.makefile("rb").readline())

    def test_only_its_owner_can_open_it(self):
        (path,) = self.sockets()
        self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o600)
        self.assertEqual(stat.S_IMODE(path.parent.stat().st_mode), 0o700)

    def test_malformed_requests_are_dropped_and_counted(self):
        requests = [b"stop\n", b"\xff\x00\n", b"[]\n", b'{"order":1}\n', b'{"order":"set","words":[1]}\n', b'{"order":"st']
        requests += [b"[" * 3000 + b"\n", b"x" * 100000]
        for request in requests:
            self.assertEqual(self.ask(request)["exit"], 2)
        self.assertEqual(self.status()["control"]["dropped"], len(requests))

    def test_silent_clients_do_not_keep_the_staff_out(self):
        for _ in range(40):
            self.connect()
        self.assertGreaterEqual(self.status()["control"]["dropped"], 24)

    def test_a_flood_is_cut_and_costs_no_tick(self):
        before = self.status()
        replies = []
        while not any("too many" in reply.get("error", "") for reply in replies[-1:]):
            self.assertLess(len(replies), 100000)
            replies.append(self.ask(b'{"order":"wait"}\n'))
        after = self.wait_for(lambda: self.ask(b'{"order":"status"}\n').get("status"), "an answer")
        self.assertGreater(after["control"]["dropped"], 0)
        self.assertEqual(after["ticks_lost"], before["ticks_lost"])


main()
