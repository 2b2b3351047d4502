"""The TUIO sensor, fed over loopback. tests/unit/tuio_sources.c has the rules for frames."""

import itertools
import math
import os
import re
import subprocess
from pathlib import Path

import harness
import partners
from osc_case import LOOPBACK, OscCase, blob, bundle, cursor, frame, free_port, listener, message, tangible, udp_socket

SENSOR = "[table]\nplugin = tuio\n"
RACER = """
    [game]
    plugin = racer
    outlines = table.outlines
    pads = script.pads
    bots = 0
    countdown-seconds = 0
    checkpoints = 0
    pickups = 0
    turbo-fields = 0
    idle-seconds = 0
    start-positions = 0.2,0.5, 0.03,0.95, 0.09,0.95, 0.15,0.95

    [script]
    plugin = mock
    script = script.jsonl
"""
FLOOD_PACKETS = 3_000_000 if os.environ.get("PLAYFIELD_SOAK") else 30_000


class Tuio(OscCase):
    def setUp(self):
        super().setUp()
        self.port = free_port()
        self.tracker = udp_socket(self)

    def start(self, *arguments, more="", taps=("outlines", "markers", "hands"), expire=3600):
        self.write("run.ini", SENSOR + f"port = {self.port}\nexpire-seconds = {expire}\n" + re.sub(r"(?m)^ +", "", more))
        taps = [f"--tap=table.{port}" for port in taps]
        self.running = self.launch("run", "run.ini", "--report=report.json", *taps, *arguments)
        return self.wait_for_port(self.port)

    def send(self, data, sender=None):
        (sender or self.tracker).sendto(data, (LOOPBACK, self.port))

    def oscsend(self, *arguments):
        subprocess.run(["oscsend", LOOPBACK, str(self.port), *map(str, arguments)], check=True)

    def states(self, port):
        return [each["records"] for each in self.running.messages() if each["port"] == port]

    def wait_for_state(self, port, count):
        """The newest message's records, once they are so many."""
        self.wait_for(lambda: [len(each) for each in self.states(port)[-1:]] == [count], f"{count} of {port}")
        return self.states(port)[-1]

    def test_blobs_objects_and_cursors_arrive_on_loopback_alone(self):
        self.assertEqual(self.start("--tap=table.optics", "--set=playfield.table-mm=1000x500"), [LOOPBACK])
        self.wait_for_log(self.running, "no tracker sends to 127.0.0.1")
        book = blob(7, 0.5, 0.5, 0.2, 0.1, angle=math.pi / 2)
        self.send(frame("blb", 1, [7, 8], book, blob(8, 0.2, 0.2, 0.1, 0.2, fill=math.pi / 4)))
        self.send(frame("obj", 1, [9, 10], tangible(9, 4, 0.75, 0.5, math.pi / 2), tangible(10, 4, 0.1, 0.1)))
        self.send(frame("cur", 1, [11, 12], cursor(11, 0.4, 0.25), cursor(12, 0.125, 0.75)))

        book, mug = self.wait_for_state("table.outlines", 2)
        self.assertEqual((book["id"], mug["id"]), (7, 8))
        # 200 by 50 mm, stood on end.
        self.assert_close(book["points"], [0.525, 0.3, 0.525, 0.7, 0.475, 0.7, 0.475, 0.3])
        radii = [math.hypot((x - 0.2) * 1000, (y - 0.2) * 500) for x, y in zip(mug["points"][::2], mug["points"][1::2])]
        self.assert_close(radii, [50] * 24, 0.01)

        marker, twin = self.wait_for_state("table.markers", 2)
        self.assertEqual((marker["id"], twin["id"], marker["tracked"]), (4, 4, 1))
        self.assert_close(marker["pose"], [0, 1, 0, 250, 1, 0, 0, 0, 0, 0, -1, 1000])
        (lens,) = self.states("table.optics")[-1]
        pixels = []
        for corner in [(-25, 25, 0, 1), (25, 25, 0, 1), (25, -25, 0, 1), (-25, -25, 0, 1)]:
            x, y, z = (sum(a * b for a, b in zip(marker["pose"][row : row + 4], corner)) for row in (0, 4, 8))
            pixels += [x / z * lens["focal"][0] + lens["center"][0], y / z * lens["focal"][1] + lens["center"][1]]
        self.assert_close(marker["corners"], pixels, 0.01)

        left, right = self.wait_for_state("table.hands", 2)
        self.assertEqual(left, {"hand": 0, "seen": 1, "x": 0.125, "y": 0.75})
        self.assertEqual((right["hand"], right["y"]), (1, 0.25))

    def test_oscsend_drives_the_racers_obstacles(self):
        partners.need_program("oscsend")
        self.write("script.jsonl", '{"t":0,"port":"pads","records":[{"connected":1,"axes":[1,0]}]}\n')
        self.start("--tap=game.events", "--tap=game.actors", more=RACER, taps=["outlines"])

        def ship_x():
            ships = [each for each in (self.states("game.actors") or [[]])[-1] if each["kind"] == "vehicle"]
            return ships[0]["position"][0] if ships else 0

        self.wait_for(ship_x, "the ship")
        self.wait_for(lambda: ship_x() > 0.9, "the ship to cross the bare table")
        self.oscsend("/tuio/2Dblb", "si", "alive", 1)
        self.oscsend("/tuio/2Dblb", "sifffffffffff", "set", *blob(1, 0.9, 0.5, 0.6, 2.0))
        self.oscsend("/tuio/2Dblb", "si", "fseq", -1)
        self.wait_for(lambda: 0.5 < ship_x() < 0.6, "the ship to be held before the wall")
        self.oscsend("/tuio/2Dblb", "s", "alive")
        self.oscsend("/tuio/2Dblb", "si", "fseq", -1)
        self.wait_for(lambda: ship_x() > 0.9, "the ship to pass where the wall was")

    def test_cannons_stand_where_the_objects_lie(self):
        game = "[game]\nplugin = cannons\nmarkers = table.markers\nlens = table.optics\ncountdown-seconds = 30\n"
        self.start("--tap=game.actors", more=game, taps=[])
        cards = [tangible(1, 0, 0.5, 0.5), tangible(2, 1, 0.2, 0.7), tangible(3, 2, 0.75, 0.3), tangible(4, 3, 0.5, 0.2)]
        self.send(frame("obj", 1, [1, 2, 3, 4], *cards))

        def cannons():
            actors = (self.states("game.actors") or [[]])[-1]
            places = [each["position"][:2] for each in actors if each["kind"] == "cannon"]
            return places[0] + places[1] if len(places) == 2 and any(places[0]) else None

        self.assert_close(self.wait_for(cannons, "the cannons"), [-300, -112.5, 250, 112.5], 1)

    def test_pointers_neither_stick_nor_pile_up(self):
        """Removals are dropped, ids are used again, and the sender stops: the count reaches zero."""
        self.start(expire=1)
        makers = {"cur": cursor, "blb": blob, "obj": lambda session, x, y: tangible(session, 5, x, y)}
        ports = ["table.hands", "table.outlines", "table.markers"]
        numbers = itertools.count(1)

        def touch():
            """The frame in which the finger was lifted is the one that never comes."""
            number = next(numbers)
            for profile, make in makers.items():
                self.send(frame(profile, 2 * number, [number % 3], make(number % 3, 0.1 + number % 7 / 10, 0.5)))
            return number > 20 and all(sum(map(bool, self.states(port))) >= 10 for port in ports)

        self.wait_for(touch, "ten touches")
        for port in ports:
            self.wait_for_state(port, 0)
            self.assertEqual(max(map(len, self.states(port))), 1)
        self.assertEqual(self.stop_and_report(self.running)["instances"]["table"]["state"], "waiting")

    def test_a_port_in_use_is_named_and_tried_again(self):
        other = listener(self, self.port)
        self.start()
        self.wait_for_log(self.running, "close the other program that receives TUIO, or set another port")
        other.close()
        self.wait_for_log(self.running, "no tracker sends")
        self.send(frame("cur", 1, [1], cursor(1, 0.5, 0.5)))
        self.wait_for_state("table.hands", 1)

    def test_bad_packets_are_counted_and_change_nothing(self):
        self.start()
        self.send(message("/tuio2/frm", 1))
        self.wait_for_log(self.running, "is not TUIO 1.1")
        good = frame("blb", 5, [1], blob(1, 0.5, 0.5))
        self.send(good)
        gone = [message("/tuio/2Dblb", "alive"), message("/tuio/2Dblb", "fseq", 6)]
        bad = [b"", b"junk", good[:-4], good[:-1], bundle(*gone, b"junk"), frame("blb", 6, [1], blob(1, math.nan, 0.5))]
        for data in [*bad, frame("blb", 4, []), bundle()]:
            self.send(data)
        self.send(frame("cur", 1, [1], cursor(1, 0.5, 0.5)))
        self.wait_for_state("table.hands", 1)
        self.wait_for_state("table.outlines", 1)
        figures = self.stop_and_report(self.running)["instances"]["table"]
        counts = [figures[name] for name in ("accepted", "late", "malformed", "foreign", "flooded")]
        self.assertEqual(counts, [2, 1, len(bad), 1, 0])

    def test_a_flood_is_dropped_and_counted_and_the_tracker_is_still_heard(self):
        self.write("script.jsonl", '{"t":0,"port":"pads","records":[]}\n')
        self.start(more=RACER, taps=["hands"])
        self.send(frame("cur", 1, [1], cursor(1, 0.25, 0.5)))
        self.wait_for_state("table.hands", 1)

        def memory_kb():
            return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.running.process.pid}/status").read_text())[1])

        before_kb = memory_kb()
        flooder = udp_socket(self)
        packets = [frame("blb", -1, [at], blob(at, at / 999, 0.5), source=f"flood{at % 40}") for at in range(999)]
        for data in itertools.islice(itertools.cycle([*packets, b"\xff" * 60000]), FLOOD_PACKETS):
            self.send(data, flooder)

        def is_heard():
            self.send(frame("cur", -1, [1, 2], cursor(2, 0.75, 0.5)))
            return len(self.states("table.hands")[-1]) == 2

        self.wait_for(is_heard, "the tracker")
        if not harness.SANITIZED:
            self.assertLess(memory_kb() - before_kb, 16_000)
        report = self.stop_and_report(self.running)
        table = report["instances"]["table"]
        self.assertGreater(table["flooded"], 0)
        self.assertGreater(table["excess"], 0)
        # Each packet is accounted for: one past the limit of sources has four messages.
        self.assertGreaterEqual(table["flooded"] + table["accepted"] + table["malformed"] + table["excess"] / 4, FLOOD_PACKETS)
        if os.environ.get("PLAYFIELD_SOAK"):
            self.assertEqual(report["ticks_lost"], 0)

    def test_frames_faster_than_ticks_are_merged(self):
        self.start("--set=playfield.tick-rate=10", taps=["hands"])
        numbers = itertools.count(1)

        def move():
            number = next(numbers)
            self.send(frame("cur", number, [1], cursor(1, number % 100 / 100, 0.5)))
            return len(self.running.messages()) > 5

        self.wait_for(move, "five messages")
        times = [each["t"] for each in self.running.messages()[1:]]
        self.assertLessEqual(len(times) - 2, 10 * times[-1])

    def test_the_overlay_and_mistakes(self):
        self.need_plugins("vulkan", "audio", "gamepad")
        self.playfield("check", "site/table-racer-tuio")
        refusal = self.playfield("check", "site/table-racer-tuio", "--set=table.listen=10.0.0.1:3333", status=2)
        self.assertIn("'10.0.0.1:3333' is no IP address", refusal.stderr)


harness.main()
