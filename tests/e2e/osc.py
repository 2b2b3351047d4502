"""The OSC and TUIO output, read over loopback by oscdump, npm's tuio-client and our own sensor."""

import json
import math

import harness
import partners
from osc_case import LOOPBACK, OscCase, decode, free_port, listener
from racer_case import box

EVENTS = [{"kind": "round-start", "player": -1, "value": 1}, {"kind": "big hit/2*", "player": 2, "value": 0.5}]
TUIO_WIRES = [f"--set=out.{port}=game.{port}" for port in ("outlines", "markers", "hands", "lens")]


def line(t, port, *records):
    return {"t": t, "port": port, "records": list(records)}


def square(symbol, x, y, angle=0):
    """A marker whose middle is x and y pixels from the frame's edges."""
    turns = [angle + math.pi * (1.25 + corner / 2) for corner in range(4)]
    corners = [place for turn in turns for place in (x - 0.5 + 30 * math.cos(turn), y - 0.5 + 30 * math.sin(turn))]
    return {"id": symbol, "tracked": 1, "corners": corners}


class Osc(OscCase):
    def stage(self, port, *lines):
        self.write("script.jsonl", "".join(json.dumps(each) + "\n" for each in lines))
        self.write("run.ini", f"[game]\nplugin = mock\nscript = script.jsonl\n[out]\nplugin = osc\nport = {port}\n")

    def partner(self, *command):
        running = harness.Running([*map(str, command)], self.folder, self.env)
        self.addCleanup(running.kill)
        return running

    def datagrams(self, lines, *arguments, seconds=0.5):
        """All that a run on the virtual clock sends."""
        receiver = listener(self)
        self.stage(receiver.getsockname()[1], *lines)
        self.result = self.playfield("run", "run.ini", "--fast", f"--seconds={seconds}", "--report=-", *arguments)
        self.figures = json.loads(self.result.stdout)["instances"]["out"]
        return [receiver.recv(65536) for _ in range(self.figures["datagrams"])]

    def messages(self, *arguments, **more):
        return [each for data in self.datagrams(*arguments, **more) for each in decode(data)]

    def test_oscdump_reads_events_states_and_a_third_partys_type(self):
        partners.need_program("oscdump")
        port = free_port()
        dump = self.partner("oscdump", "-L", port)
        self.wait_for_port(port)
        outline = {"id": 3, "points": [0.5, 0.25, 1, 0, 0, 1]}
        self.stage(port, line(0.1, "events", *EVENTS), line(0.2, "outlines", outline), line(0.3, "outlines"))
        wires = "--set=out.records=game.events, game.outlines, roof.readings"
        self.playfield("run", "run.ini", "--fast", "--seconds=1", "--set=roof.plugin=weather", wires)
        expected = [
            '/playfield/roof/readings iiiiiffsihd 200 -12 40000 -70000 2 1.500000 2.500000 "the roof" 7 5000000000 1013.250000',
            "/playfield/game/events/round-start if -1 1.000000",
            "/playfield/game/events/big_hit_2_ if 2 0.500000",
            "/playfield/game/outlines/count i 1",
            "/playfield/game/outlines iiffffff 3 6 0.500000 0.250000 1.000000 0.000000 0.000000 1.000000",
            "/playfield/game/outlines/count i 0",
        ]
        self.wait_for(lambda: dump.stdout.read_text().count("\n") >= len(expected), "oscdump")
        self.assertEqual([each.split(" ", 1)[1] for each in dump.stdout.read_text().splitlines()], expected)

    def test_cues_for_show_control(self):
        lines = [line(0.1, "events", *EVENTS, {"kind": "round-end", "player": 3, "value": 9})]
        wires = ["--set=out.records=game.events", "--set=out.kinds=round-start, round-end"]
        cues = self.messages(lines, *wires, "--set=out.address=/cue/{kind}/start", "--set=out.arguments=no")
        self.assertEqual(cues, [["/cue/round-start/start"], ["/cue/round-end/start"]])
        lamps = self.messages(lines, *wires, "--set=out.address=/lamp{player}/{kind}/{vaule}")
        self.assertEqual(lamps, [["/lamp-1/round-start", 1], ["/lamp3/round-end", 9]])
        self.assertEqual(self.result.stderr.count("has no field 'vaule'"), 1)

    def test_bulk_data_is_named_and_not_sent(self):
        camera = ["--set=camera.plugin=simulator", "--set=camera.size=160x90", "--set=out.records=camera.video"]
        self.assertEqual(self.datagrams([line(0, "events")], *camera), [])
        self.assertEqual(self.result.stderr.count("camera.video is bulk data"), 1)

    def test_npms_tuio_client_reads_our_tuio(self):
        client = self.partner("node", harness.SOURCE / "tests/e2e/tuio_client.mjs", partners.tuio_client())
        port = self.wait_for(client.messages, "the client's port")[0]["port"]
        self.stage(
            port,
            line(0, "lens", {"width": 800, "height": 400}),
            line(0.1, "outlines", {"id": 5, "points": box(0.2, 0.2, 0.3, 0.6)}),
            line(0.1, "markers", square(7, 200, 100), square(7, 600, 300)),
            line(0.1, "hands", {"hand": 0, "seen": 0}, {"hand": 1, "seen": 1, "x": 0.5, "y": 0.25}),
            line(0.6, "markers", square(7, 560, 300, math.pi / 2)),
            line(0.6, "hands", {"hand": 1, "seen": 1, "x": 0.75, "y": 0.25}),
        )

        def changes(change, kind):
            return [each for each in client.messages()[1:] if (each["change"], each["kind"]) == (change, kind)]

        # The second run's frames must not be taken for late ones of the first.
        for runs in (1, 2):
            self.playfield("run", "run.ini", "--fast", "--seconds=1", *TUIO_WIRES)
            self.wait_for(lambda: len(changes("remove", "Cursor")) == runs, "the cursor to go")
            for kind, count in {"Blob": 1, "Object": 2, "Cursor": 1}.items():
                self.assertEqual((len(changes("add", kind)), len(changes("remove", kind))), (runs * count,) * 2)
        book = changes("add", "Blob")[0]
        facts = [*book["position"].values(), *book["size"].values(), book["angle"], book["area"]]
        self.assert_close(facts, [0.25, 0.4, 0.1, 0.4, 0, 0.04])
        near, far = changes("add", "Object")[:2]
        self.assert_close([near["symbolId"], *near["position"].values(), far["symbolId"]], [7, 0.25, 0.25, 7])
        moved = changes("update", "Object")[0]
        self.assertEqual(moved["sessionId"], far["sessionId"])
        facts = [*moved["position"].values(), moved["angle"], moved["rotationSpeed"], *moved["velocity"].values()]
        self.assert_close(facts, [0.7, 0.75, math.pi / 2, 0.5, -0.1, 0])
        hand = changes("update", "Cursor")[0]
        self.assert_close([*hand["position"].values(), *hand["velocity"].values()], [0.75, 0.25, 0.5, 0])

    def test_a_crowd_is_split_into_bundles_that_fit_a_datagram(self):
        crowd = [{"id": at, "points": box(at / 200, 0.1, at / 200 + 0.004, 0.2)} for at in range(130)]
        *datagrams, farewell = self.datagrams([line(0, "outlines", *crowd)], TUIO_WIRES[0])
        self.assertLessEqual(max(map(len, datagrams)), 1452)
        placed = []
        for data in datagrams:
            source, alive, *sets, fseq = decode(data)
            self.assertEqual(source, ["/tuio/2Dblb", "source", f"playfield-out@{LOOPBACK}"])
            self.assertEqual((alive[1:], fseq[1:]), (["alive", *range(1, 129)], ["fseq", 1]))
            placed += [each[2] for each in sets]
        self.assertEqual(placed, list(range(1, 129)))
        self.assertEqual(decode(farewell)[1], ["/tuio/2Dblb", "alive"])
        self.assertEqual(self.figures["excess"], 2)

    def test_an_idle_profile_is_repeated_once_a_second(self):
        lines = [line(0, "hands"), line(0.1, "hands"), line(0.2, "hands")]
        sent = self.messages(lines, TUIO_WIRES[2], seconds=3.5)
        self.assertEqual([each for each in sent if each[1] == "alive"], [["/tuio/2Dcur", "alive"]] * 5)

    def test_two_sensors_and_a_turned_book_reach_our_own_sensor(self):
        port = free_port()
        self.write("in.ini", f"[table]\nplugin = tuio\nport = {port}\n")
        receiver = self.launch("run", "in.ini", "--tap=table.outlines")
        self.wait_for_port(port)
        corners_mm = [(300, 100), (500, 200), (475, 250), (275, 150)]
        book = [place for x, y in corners_mm for place in (x / 1000, y / 562.5)]
        self.stage(port, line(0, "outlines", {"id": 1, "points": book}))
        second = ["--set=other.plugin=mock", "--set=other.script=script.jsonl"]
        self.launch("run", "run.ini", *second, "--set=out.outlines=game.outlines, other.outlines")
        both = self.wait_for(lambda: [each for each in receiver.messages() if len(each["records"]) == 2], "two books")
        for record in both[0]["records"]:
            self.assert_close(record["points"], book)

    def start_beating(self, port, *arguments):
        self.stage(port, line(0, "events", EVENTS[0]), line(0.05, "events"))
        beat = ["--set=game.loop=yes", "--set=out.records=game.events", "--report=report.json"]
        return self.launch("run", "run.ini", *beat, *arguments)

    def hear_beat(self, receiver):
        heard = self.wait_for(lambda: decode(receiver.recv(999)), "more than an empty bundle")
        self.assertEqual(heard, [["/playfield/game/events/round-start", -1, 1]])

    def use_fake_names(self):
        self.env["LD_PRELOAD"] = str(harness.TEST_PLUGINS / "fake_names.so")
        self.env["ASAN_OPTIONS"] += ":verify_asan_link_order=0"
        self.need_no_tsan("must be the first library")

    def test_a_receiver_that_comes_late_is_waited_for(self):
        port = free_port()
        running = self.start_beating(port)
        # This one has nothing to say, and must find out all the same.
        silent = self.launch("run", "run.ini")
        for each in (running, silent):
            self.wait_for_log(each, f"nothing listens at {LOOPBACK}, UDP port {port}; start the receiver")
        self.hear_beat(listener(self, port))
        for each in (running, silent):
            self.wait_for(lambda: "sends to" in each.log().rsplit("nothing listens", 1)[1], "good health")
        self.assertEqual(self.stop_and_report(running)["instances"]["out"]["state"], "ok")

    def test_a_name_that_resolves_late_or_never_holds_nothing_up(self):
        self.use_fake_names()
        receiver = listener(self)
        running = self.start_beating(receiver.getsockname()[1], "--set=out.host=hangs.test", "--tap=game.events")
        self.wait_for_log(running, "still looking for hangs.test")
        self.wait_for(lambda: len(running.messages()) > 5, "events")
        self.assertGreater(self.stop_and_report(running)["instances"]["out"]["unsent"], 0)

        running = self.start_beating(receiver.getsockname()[1], "--set=out.host=desk.test")
        self.wait_for_log(running, "cannot find the computer desk.test")
        self.write("desk.test", "")
        self.hear_beat(receiver)
        self.assertEqual(running.stop(), 0)

    def test_mistakes_are_named(self):
        self.stage(free_port(), line(0, "events"))
        mistakes = {
            "host=desk:53000": "is neither an IP address nor a computer's name",
            "host=10.0.0.300": "is neither an IP address nor a computer's name",
            "address=cue/go": "does not start with /",
            "address=/cue/{kind": "lacks a }",
            "address=/cue 1/go": "has a blank",
        }
        for option, cause in mistakes.items():
            self.assertIn(cause, self.playfield("check", "run.ini", f"--set=out.{option}", status=2).stderr)


harness.main()
