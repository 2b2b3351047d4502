"""Several games in one profile: switching, resting, pausing sensors, and setting a game aside."""

import json
import os
import signal

from control_case import TWO_GAMES, ControlCase, resources
from harness import SANITIZED, TEST_PLUGINS, main

IN_TURN = ("--set", "one.next=two", "--set", "two.next=one")


def switching_at(ticks):
    return (*IN_TURN, "--set", f"one.next-at-tick={ticks}", "--set", f"two.next-at-tick={ticks}")


class Switching(ControlCase):
    def setUp(self):
        super().setUp()
        self.write("p.ini", TWO_GAMES)

    def report(self, *arguments):
        result = self.playfield("run", "p.ini", "--fast", "--report", "report.json", *arguments)
        self.log, self.output = result.stderr, result.stdout
        return json.loads((self.folder / "report.json").read_text())

    def test_a_game_switches_to_another_between_two_ticks(self):
        taps = ("--tap", "one.events", "--tap", "two.events")
        report = self.report("--seconds", 1.4, *switching_at(60), *taps)
        messages = [json.loads(line) for line in self.output.splitlines()]
        for message in messages:
            self.assertEqual(message["port"], "two.events" if 0.5 <= message["t"] < 1 else "one.events")
        self.assertEqual({message["port"] for message in messages}, {"one.events", "two.events"})
        self.assertEqual((report["game"], report["ticks"], report["ticks_lost"]), ("one", 168, 0))
        self.assertEqual(report["instances"]["screen"]["ends"], 2)
        self.assertEqual(report["instances"]["right"]["state"], "paused")
        self.assertEqual(report["instances"]["left"]["starts"], 2)

    def test_it_is_the_same_each_time_and_in_isolation(self):
        arguments = ("--seconds", 2, *switching_at(50), "--tap", "two.readings")
        isolated = [word for name in ("left", "one", "two", "screen") for word in ("--set", f"{name}.isolate=yes")]
        first = self.report(*arguments), self.output
        second = self.report(*arguments, *isolated), self.output
        self.assertGreater(len(first[1]), 1000)
        self.assertEqual((first[0]["hash"], first[1]), (second[0]["hash"], second[1]))
        self.assertEqual(second[0]["instances"]["screen"]["ends"], 4)

    def test_a_state_from_before_a_game_began_adds_nothing_to_its_latency(self):
        shared = ("--set", "left.count=1", "--set", "two.readings=left.readings")
        report = self.report("--seconds", 5.5, *shared, "--set", "one.next=two", "--set", "one.next-at-tick=600")
        self.assertGreater(report["instances"]["two"]["received"], 0)
        self.assertLess(report["instances"]["two"]["latency_ms"]["total"], 10)

    def test_a_mistake_in_a_later_game_is_found_at_the_start(self):
        result = self.playfield("run", "p.ini", "--set", "two.next=tree", status=2)
        self.assertIn("there is no game tree", result.stderr)

    def test_a_game_that_is_left_out_is_passed_over(self):
        self.write("three.ini", "[playfield]\ninclude = p.ini\n[three]\nplugin = tally\nreadings = left.readings\n")
        arguments = ("--fast", "--seconds", 1, "--without", "two", "--report", "-")
        result = self.playfield("run", "three.ini", *arguments, "--set", "one.next=two", "--set", "one.next-at-tick=5")
        self.assertEqual(json.loads(result.stdout)["game"], "three")

    def test_a_rest_ends_the_game_and_pauses_its_sensors(self):
        self.write(
            "rest.ini",
            """
            [playfield]
            include = p.ini
            [clock]
            plugin = probe
            [hours]
            plugin = sink
            anything = clock.readings
            rest-from = 6
            rest-until = 16
            """,
        )
        times = [message["t"] for message in self.tap("rest.ini", "one.events", "--seconds", 2)]
        self.assertEqual([time for time in times if 0.5 < time <= 1.5], [])
        self.assertTrue(min(times) < 0.5 and max(times) > 1.5)
        report = json.loads(self.playfield("run", "rest.ini", "--fast", "--seconds", 1, "--report", "-").stdout)
        self.assertEqual((report["resting"], report["game"]), (True, None))
        self.assertEqual(report["instances"]["left"]["state"], "paused")
        self.assertEqual(report["instances"]["screen"]["ends"], 1)

    def test_a_sensor_that_asks_for_a_rest_runs_on_and_can_end_it(self):
        report = self.report("--seconds", 1, "--set", "left.rest-until=10")
        self.assertIn("resting", self.log)
        self.assertEqual((report["resting"], report["game"]), (False, "one"))

    def test_the_only_game_is_tried_again_if_it_cannot_be_made_after_a_rest(self):
        self.write("level", "fine")
        clock = "[clock]\nplugin = probe\ncount = 1\n"
        hours = "[hours]\nplugin = sink\nanything = clock.readings\nrest-until = 3\n"
        self.write("rest.ini", f"[playfield]\ninclude = p.ini\n{clock}{hours}")
        running = self.start("rest.ini", "--without", "two", "--set", "one.level=level")
        self.wait_for(lambda: self.status()["resting"], "the rest")
        self.write("level", "unreadable")
        self.ctl("set", "clock.count=5")
        self.wait_for(lambda: self.status()["warnings"], "the warning")
        words = self.ctl("status").stdout
        self.assertIn("the game one cannot be set up", words)
        self.assertNotIn("on purpose", words)
        self.write("level", "fine")
        self.wait_for(lambda: self.status()["game"] == "one", "the game")
        self.assertEqual(running.log().count("the level is unreadable"), 1)

    def test_a_backdrop_does_not_keep_an_idle_games_sensor_running(self):
        shown = ("--seconds", 0.1, "--set", "screen.anything=right.readings")
        self.assertEqual(self.report(*shown)["instances"]["right"]["state"], "paused")
        self.assertEqual(self.report(*shown, "--without", "two")["instances"]["right"]["state"], "ok")
        self.assertEqual(self.report(*shown, "--set", "screen.shows-game=no")["instances"]["right"]["state"], "ok")

    def test_a_mock_that_resumes_joins_its_script_at_the_present(self):
        lines = [{"t": t / 10, "port": "readings", "records": [{"number": t}]} for t in range(20)]
        self.write("right.jsonl", "\n".join(map(json.dumps, lines)))
        mocked = ("--mock", "right=right.jsonl", "--set", "one.next=two", "--set", "one.next-at-tick=127")
        messages = self.tap("p.ini", "two.readings", "--seconds", 1.35, *mocked)
        self.assertEqual([message["records"][0]["number"] for message in messages], [10, 11, 12, 13])

    def test_each_game_gets_a_journal_that_replays(self):
        self.report("--seconds", 1.4, *switching_at(60), "--record", "round.jsonl")
        for name, ticks in (("round.jsonl", 60), ("round-2.jsonl", 60), ("round-3.jsonl", 48)):
            self.assertIn(f"all {ticks} ticks", self.playfield("replay", name, "--fast").stderr)

    def test_an_isolated_game_that_keeps_failing_is_set_aside(self):
        running = self.start("p.ini", "--set", "one.isolate=yes")
        killed = []
        for _ in range(3):
            killed.append(self.wait_for(lambda: (child := running.child("one")) not in killed and child, "a child"))
            self.wait_for(lambda: self.states()["one"] == "ok", "the game")
            os.kill(killed[-1], signal.SIGKILL)
        self.wait_for(lambda: self.status()["game"] == "two", "the next game")
        self.assertEqual(self.status()["set_aside"], ["one"])
        self.assertIn("the game one does not work", self.ctl("status").stdout)
        self.ctl("switch", "one")
        self.assertEqual((self.status()["game"], self.status()["set_aside"]), ("one", []))
        self.assertEqual(running.stop(), 0)

    def test_a_game_whose_file_is_spoilt_meanwhile_is_set_aside(self):
        self.write("level", "fine")
        running = self.start("p.ini", "--set", "two.level=level")
        self.write("level", "unreadable")
        self.assertIn("the level is unreadable", self.ctl("switch", "two", status=2).stderr)
        self.ctl("set", "one.next=two", "one.next-at-tick=1")
        self.wait_for(lambda: self.status()["set_aside"] == ["two"], "it to be set aside")
        self.assertEqual(self.status()["game"], "one")
        self.assertIn("the level is unreadable", running.log())

    def test_so_is_one_whose_plugin_has_gone_from_the_disk(self):
        plugin = self.write("game.so", (TEST_PLUGINS / "tally.so").read_bytes())
        running = self.start("p.ini", "--set", "two.plugin=./game.so", "--set", "two.readings=right.readings")
        plugin.unlink()
        self.ctl("set", "one.next=two", "one.next-at-tick=1")
        self.wait_for(lambda: self.status()["set_aside"] == ["two"], "it to be set aside")
        self.assertEqual(running.stop(), 0)

    def test_a_thousand_switches_leave_nothing_behind(self):
        running = self.start("p.ini", *switching_at(1), "--set", "playfield.tick-rate=1000")

        def after(switches):
            self.wait_for(lambda: running.log().count("the game is now") >= switches, "the switches")
            return [min(column) for column in zip(*(self.status() and resources(running.process.pid) for _ in range(5)))]

        before = after(200)
        goal = running.log().count("the game is now")
        for step in range(1, 5):
            later = after(goal + 250 * step)
        self.assertEqual(running.stop(), 0)
        self.assertLessEqual(later[1], before[1] + 4)
        self.assertLessEqual(later[2], before[2] + 3)
        if not SANITIZED:
            self.assertLess(later[0] - before[0], 1000)
        self.assertLessEqual(len(list((self.folder / ".local/state/playfield/journals").iterdir())), 10)


main()
