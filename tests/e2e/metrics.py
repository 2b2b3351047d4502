"""The Prometheus file and the CSV file of plays. tests/unit/metrics_plays.c has more of their cases."""

import csv
import datetime
import io
import json
import os
import random
import resource
import subprocess
import time

import harness
import partners

PROFILE = """
    [racer]
    plugin = mock
    script = racer.jsonl

    [kart]
    plugin = mock
    script = kart.jsonl

    [metrics]
    plugin = metrics
    events = racer.events, kart.events
    file = out/playfield.prom
    plays = out/plays.csv
    interval-seconds = 0.1
"""
TITLES = ["date", "site", "game", "plays", "players"]
KILLS = 1000 if os.environ.get("PLAYFIELD_SOAK") else 10


def event(t, kind, player=-1, value=0):
    return json.dumps({"t": t, "port": "events", "records": [{"kind": kind, "player": player, "value": value}]}) + "\n"


def visit(t):
    return event(t, "join", 0) + event(t + 0.01, "leave", 0)


class Metrics(harness.Case):
    def setUp(self):
        super().setUp()
        self.write("run.ini", PROFILE)
        self.write("racer.jsonl", visit(0))
        self.write("kart.jsonl", event(0, "round-start", value=1) + event(0.1, "round-end"))
        (self.folder / "out").mkdir()
        self.plays = self.folder / "out/plays.csv"
        self.prom = self.folder / "out/playfield.prom"
        self.move_to_hour(12)

    def move_to_hour(self, hour, days=0):
        """Picks the time zone in which it is that hour now, so that no test meets midnight."""
        now = datetime.datetime.now(datetime.timezone.utc)
        ahead = hour - now.hour + 24 * days
        self.env["TZ"] = f"HERE{-ahead:+d}"
        self.today = (now + datetime.timedelta(hours=ahead)).date()

    def run_once(self, *arguments):
        return self.playfield("run", "run.ini", "--fast", "--seconds=1", *arguments)

    def rows(self, delimiter=","):
        text = self.plays.read_text(encoding="utf-8-sig") if self.plays.exists() else ""
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True))

    def row(self, plays, game="racer", site=""):
        return [self.today.isoformat(), site, game, str(plays), str(plays)]

    def samples(self):
        lines = self.prom.read_text().splitlines() if self.prom.exists() else []
        pairs = [line.rsplit(" ", 1) for line in lines if not line.startswith("#")]
        return {name.removeprefix("playfield_"): float(value) for name, value in pairs}

    def run_real_racer(self, *arguments, seconds=21):
        """Three rounds of 40 s. A visitor comes late in the first, plays the second, and goes."""
        presses = [(t + after, buttons) for t in range(20, 70, 5) for after, buttons in ((0, 1), (0.1, 0))]
        pads = [{"t": t, "port": "pads", "records": [{"connected": 1, "buttons": buttons}]} for t, buttons in presses]
        self.write("kart.jsonl", "".join(json.dumps(each) + "\n" for each in pads))
        game = ["plugin=racer", "pads=kart.pads", "round-seconds=40", "idle-seconds=20", "bots=1"]
        sets = [f"--set=racer.{each}" for each in game]
        result = self.playfield("run", "run.ini", "--fast", f"--seconds={seconds}", "--tap=racer.events", *sets, *arguments)
        return [each["kind"] for line in result.stdout.splitlines() for each in json.loads(line)["records"]]

    def test_a_visitors_round_counts_once_and_the_bots_rounds_never(self):
        kinds = self.run_real_racer(seconds=130)
        self.assertEqual([kinds.count(kind) for kind in ("join", "round-end", "leave")], [1, 3, 1])
        self.assertEqual(self.rows(), [TITLES, self.row(1)])

    def test_a_seat_is_not_held_over_a_switch_of_games(self):
        game = "plugin = racer\npads = pads.pads\ncountdown-seconds = 0\nround-seconds = 1\nresults-seconds = 0\nidle-seconds = 0\n"
        self.write("pads.jsonl", '{"t":0.3,"port":"pads","records":[{"connected":1,"buttons":1}]}\n')
        self.write("pads.ini", "[pads]\nplugin = mock\nscript = pads.jsonl\n")
        self.write("two.ini", f"[playfield]\ninclude = run.ini, pads.ini\n[racer]\n{game}[kart]\n{game}")
        running = self.launch("run", "two.ini", "--tap=racer.events")

        def count(kind):
            return sum(each["kind"] == kind for line in running.messages() for each in line["records"])

        self.wait_for(lambda: count("join") and count("round-end") >= 3, "a visitor's rounds")
        self.playfield("ctl", "switch", "kart")
        self.wait_for(lambda: 'plays_total{game="kart"}' in self.samples(), "the other game's events")
        plays = self.samples()['plays_total{game="racer"}']
        self.assertGreaterEqual(plays, 1)
        self.write("pads.jsonl", '{"t":0,"port":"pads","records":[]}\n')
        self.playfield("ctl", "set", "pads.loop=no")
        rounds = count("round-end")
        self.playfield("ctl", "switch", "racer")
        self.wait_for(lambda: count("round-end") >= rounds + 2, "the bots' rounds")
        self.assertEqual((running.stop(), count("join")), (0, 1))
        self.assertEqual(self.samples()['plays_total{game="racer"}'], plays)

    def test_promtool_passes_the_file(self):
        promtool = partners.promtool()
        self.run_real_racer('--set=metrics.site=Hall "B" \\ Süd')
        check = subprocess.run([promtool, "check", "metrics"], input=self.prom.read_bytes(), capture_output=True)
        self.assertEqual((check.returncode, check.stdout + check.stderr), (0, b""))
        self.assertEqual(self.samples()['ticks_total{site="Hall \\"B\\" \\\\ Süd"}'], 21 * 120)

    def test_the_file_tells_what_the_report_does(self):
        self.run_real_racer("--report=report.json")
        report = json.loads((self.folder / "report.json").read_text())
        racer = report["instances"]["racer"]
        expected = {
            "running": 0,
            "ticks_total": report["ticks"],
            "ticks_lost_total": 0,
            "resting": 0,
            'game_active{game="racer"}': 1,
            'game_set_aside{game="racer"}': 0,
            'plays_total{game="racer"}': 1,
            'instance_info{name="kart",plugin="mock",kind="sensor"}': 1,
            'instance_state{name="metrics",state="ok"}': 1,
            'instance_state{name="metrics",state="failed"}': 0,
            'instance_restarts_total{name="racer"}': 0,
            'instance_received_total{name="racer"}': racer["received"],
            'instance_sent_total{name="racer"}': racer["sent"],
            'instance_latency_seconds_count{name="racer"}': racer["received"],
            'instance_cpu_seconds_count{name="racer"}': racer["calls"],
            'instance_figure{name="metrics",figure="unwritten"}': 0,
        }
        samples = self.samples()
        self.assertEqual({name: samples.get(name) for name in expected}, expected)
        self.assertGreater(racer["received"], 0)
        self.assertGreater(samples['instance_cpu_seconds_sum{name="racer"}'], 0)
        median = samples['instance_cpu_seconds{name="racer",quantile="0.5"}']
        self.assertAlmostEqual(median * 1000 / racer["cpu_ms"]["median"], 1, places=3)
        self.assertEqual(self.prom.stat().st_mode & 0o777, 0o644)

    def test_plays_add_up_by_local_day_and_game_over_restarts(self):
        self.run_once()
        self.write("kart.jsonl", visit(0.1) + visit(0.2))
        self.run_once()
        first_day = [self.row(2), self.row(2, "kart")]
        self.assertEqual(self.rows(), [TITLES, *first_day])
        # The same hour is on another date on the other side of the world.
        self.move_to_hour(12, days=1 if datetime.datetime.now(datetime.timezone.utc).hour >= 12 else -1)
        self.run_once()
        self.assertEqual(self.rows(), [TITLES, *first_day, self.row(1), self.row(2, "kart")])

    def test_a_sites_name_stays_text(self):
        names = {
            '=HYPERLINK("x","y")': "'",
            "+1": "'",
            "-Hall": "'",
            "@home": "'",
            "007": "'",
            "3/4": "'",
            'Hall "B", Süd': "",
            "5th Avenue": "",
        }
        for name in [*names, *names]:
            self.run_once(f"--set=metrics.site={name}")
        self.assertEqual(self.rows()[1:], [self.row(2, site=mark + name) for name, mark in names.items()])
        self.assertTrue(self.plays.read_bytes().startswith(b"\xef\xbb\xbfdate,"))

    def test_a_spreadsheet_may_save_it_again(self):
        head = "Besucher;;;;;\r\nGame;Date;Site;Plays;Players;Notiz\r\nracer;02.01.2020;Süd;7;9;\"schön; voll\"\r\n"
        for encoding in ("cp1252", "utf-8-sig", "utf-16"):
            today = f"racer;{self.today:%d.%m.%Y};Süd"
            self.plays.write_bytes(f"{head}{today};4;5;=D4*2".encode(encoding))
            self.run_once("--set=metrics.site=Süd")
            self.assertEqual(self.plays.read_bytes().decode("utf-8-sig"), f"{head}{today};5;6;=D4*2\r\n")

    def test_old_numbers_that_a_spreadsheet_saves_are_put_right(self):
        self.write("racer.jsonl", visit(0) + visit(0.05) + visit(0.1))
        self.launch("run", "run.ini")
        self.wait_for(lambda: self.row(3) in self.rows(), "three plays")
        self.write("stale.csv", f"{','.join(TITLES)},note\n{','.join(self.row(1))},rain\n").replace(self.plays)
        self.wait_for(lambda: self.rows()[1:] == [self.row(3) + ["rain"]], "the plays to return")

    def test_another_kind_of_file_is_set_aside(self):
        for number, content in enumerate([b"PK\x03\x04\0\0\x81", b'date,game,plays\n"2020-01-01,racer,3\n'], 1):
            self.plays.write_bytes(content)
            self.assertIn(f"plays.csv.set-aside-{number}", self.run_once().stderr)
            self.assertEqual((self.folder / f"out/plays.csv.set-aside-{number}").read_bytes(), content)
            self.assertEqual(self.rows(), [TITLES, self.row(1)])

    def test_kills_lose_nothing_that_was_written(self):
        self.write("racer.jsonl", "".join(event(step / 1000, "join", 0) for step in range(3)))
        chance = random.Random(1)
        seen = 0

        def plays():
            rows = self.rows()
            self.assertEqual(rows[:1], [TITLES] if rows or seen else [])
            self.assertLessEqual(len(rows), 2)
            return int(rows[1][3]) if rows[1:] else 0

        for _ in range(KILLS):
            running = self.launch("run", "run.ini", "--set=racer.loop=yes")
            self.wait_for(lambda: plays() > seen, "a play")
            time.sleep(chance.uniform(0, 0.01))
            seen = plays()
            running.kill()
            self.assertGreaterEqual(plays(), seen)
            seen = plays()
            self.assertEqual(self.samples().get("running", 1), 1)
        self.assertLessEqual(len(list((self.folder / "out").iterdir())), 4)

    def outlast(self, running, complaint, mend):
        """Plays come all the while; in the end each one is in the file."""
        self.wait_for(lambda: complaint in running.log(), complaint)
        count = len(running.messages())
        self.wait_for(lambda: len(running.messages()) > count + 6, "more visitors")
        mend()
        self.wait_for(lambda: self.rows() and self.rows()[-1][0] == self.today.isoformat(), "today's row")
        self.assertEqual(running.stop(), 0)
        joins = [each for line in running.messages() for each in line["records"] if each["kind"] == "join"]
        self.assertEqual(self.rows()[-1], self.row(len(joins)))

    def test_a_full_disk_is_reported_and_loses_nothing(self):
        history = ",".join(TITLES) + "\n" + "2020-01-01,,racer,1,1\n" * 15_000
        self.plays.write_text(history)
        self.write("racer.jsonl", visit(0) + event(0.1, "bounce"))
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(history), limits[1]))
        try:
            running = self.launch("run", "run.ini", "--set=racer.loop=yes", "--tap=racer.events")
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

        def make_room():
            self.assertEqual(self.plays.read_text(), history)
            self.wait_for(lambda: self.samples().get('instance_state{name="metrics",state="waiting"}'), "its state")
            resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, limits)

        self.outlast(running, "make room on its disk", make_room)
        self.assertTrue(self.plays.read_text().startswith(history))

    def test_a_disk_that_cannot_be_written_is_reported_and_loses_nothing(self):
        out = self.folder / "out"
        # Nothing is read-only to root, so there the disk is missing instead.
        if os.geteuid() == 0:
            out.rmdir()
            complaint, mend = "make its folder", out.mkdir
        else:
            out.chmod(0o555)
            complaint, mend = "let this user write to it", lambda: out.chmod(0o755)
        self.assertIn(f"by hand: {self.today}, racer, plays 1, players 1", self.run_once().stderr)
        self.write("racer.jsonl", visit(0) + event(0.1, "bounce"))
        self.outlast(self.launch("run", "run.ini", "--set=racer.loop=yes", "--tap=racer.events"), complaint, mend)

    def test_mistakes_are_named_and_check_writes_nothing(self):
        mistakes = {
            "plays=out": "is not a plain file",
            "plays=out/playfield.prom": "file and plays are the same",
            "site=" + "x" * 201: "site is too long",
        }
        for option, cause in mistakes.items():
            self.assertIn(cause, self.playfield("check", "run.ini", f"--set=metrics.{option}", status=2).stderr)
        refusal = self.playfield("check", "run.ini", "--set=metrics.file=", "--set=metrics.plays=", status=2)
        self.assertIn("there is nothing to write", refusal.stderr)
        self.playfield("check", "run.ini")
        self.assertEqual(list((self.folder / "out").iterdir()), [])


harness.main()
