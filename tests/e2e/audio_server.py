"""The audio plugin on a PulseAudio server of the test's own, heard through its null sinks."""

import json
import os
import re
import shutil
import signal
import subprocess

import numpy

import harness
from listening import JUKEBOX, RATE, TONE_PEAK, from_bytes, hiss, level, pitch, settings, span

# On a loaded machine, 20 ms would run dry.
ROOMY = {"latency-ms": 150}
DRIVEN = """
    [pads]
    plugin = mock
    script = pads.jsonl

    [game]
    plugin = racer
    pads = pads.pads
    countdown-seconds = 0
    bots = 0
    checkpoints = 0
    pickups = 0
    turbo-fields = 0
    start-positions = 0.05,0.5, 0.3,0.9, 0.5,0.9, 0.7,0.9
    beat-volume = 0
    effects-volume = 0

    [speakers]
    plugin = audio
    sound = game.sound
"""


def sink(name, rate=RATE):
    description = f"sink_properties=device.description={name.title()}-Speakers"
    return f"module-null-sink sink_name={name} rate={rate} norewinds=1 {description}"


class Server(harness.Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("audio")
        if not all(map(shutil.which, ("pulseaudio", "parec", "pactl"))):
            self.skipTest("PulseAudio is not installed")
        self.write("test.ini", JUKEBOX)

    def background(self, *command):
        running = harness.Running(command, self.folder, self.env)
        self.addCleanup(running.kill)
        return running

    def pactl(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True, text=True)

    def start_server(self, *sinks):
        socket = self.env["PULSE_SERVER"].removeprefix("unix:")
        modules = [*(sinks or [sink("table")]), f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        server = self.background(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("--disable-shm=yes", "--realtime=no", "--high-priority=no"),
            *(f"--load={module}" for module in modules),
        )
        self.wait_for(lambda: self.pactl("info").returncode == 0, "the sound server")
        return server

    def listen(self, name="table"):
        """Returns a function that gives all the frames so far."""
        format = ("--format=s16le", f"--rate={RATE}", "--channels=2", "--latency-msec=50")
        ear = self.background("parec", f"--device={name}.monitor", *format)
        self.wait_for(lambda: ear.stdout.stat().st_size > 0, "the first frames")
        return lambda: from_bytes(ear.stdout.read_bytes())

    def assert_tone_comes(self, name="table"):
        heard = self.listen(name)

        def is_the_tone():
            last = heard()[-RATE // 4 :, 0]
            return abs(level(last) - TONE_PEAK * 0.5**0.5) < 0.02 and abs(pitch(last) - 440) < 2

        self.wait_for(is_the_tone, f"the tone on {name}")
        return heard

    def play(self, options=None, *flags):
        return self.launch("run", "test.ini", *settings({**ROOMY, **(options or {})}), *flags)

    def wait_for_log(self, running, text, count=1):
        self.wait_for(lambda: running.log().count(text) >= count, f"'{text}' in the log")

    def assert_stops(self, running):
        """The runtime ends with 1, and says so, if it must give up on a plugin that does not stop."""
        self.assertEqual(running.stop(), 0, running.log())
        self.assertNotIn("stop", running.log())

    def drive(self):
        """The frames and the speeds of a vehicle that waits, creeps, races and coasts."""
        pads = [(0, 1, 0), (0.1, 0, 0), (1.5, 0, 0.35), (3, 0, 1), (4, 0, 0)]
        lines = [
            {"t": t, "port": "pads", "records": [{"connected": 1, "buttons": buttons, "axes": [x, 0]}]}
            for t, buttons, x in pads
        ]
        self.write("pads.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
        self.write("test.ini", DRIVEN)
        heard = self.listen()
        flags = ("--seconds", 6, "--tap", "game.actors", "--report", "report.json")
        running = self.play({}, *flags)
        self.assertEqual(running.process.wait(timeout=60), 0, running.log())
        speeds = [abs(message["records"][0]["velocity"][0]) for message in running.messages()]
        return heard(), numpy.array(speeds), json.loads((self.folder / "report.json").read_text())

    def test_a_part_follows_its_vehicle_and_nothing_clips_or_clicks(self):
        self.start_server()
        # A machine that stalls leaves gaps in any program's sound; the report tells of those.
        for _ in range(8):
            frames, speeds, report = self.drive()
            figures = report["instances"]["speakers"]
            if figures["underflows"] == 0 and len(speeds) == 720:
                break
        self.assertEqual((figures["underflows"], len(speeds)), (0, 720))
        self.assertLessEqual(numpy.abs(frames).max(), 0.8)
        self.assertLess(hiss(frames), 0.001)

        # In half seconds, each of which has the same four notes. The run's start is searched for.
        speeds = speeds.reshape(-1, 60).mean(axis=1)[:11]
        frames = numpy.pad(frames, ((RATE, 6 * RATE), (0, 0)))

        def levels(start):
            return numpy.array([level(span(frames, start + n / 2, start + n / 2 + 0.5)) for n in range(11)])

        starts = numpy.arange(0, len(frames) / RATE - 10, 0.05)
        start = max(starts, key=lambda start: numpy.dot(levels(start), speeds))
        self.assertGreater(numpy.corrcoef(levels(start), speeds)[0, 1], 0.95, (levels(start), speeds))
        self.assertGreater(levels(start).max(), 10 * levels(start)[1])
        creeping = span(frames, start + 2, start + 3)
        self.assertGreater(level(creeping[:, 0]), 1.3 * level(creeping[:, 1]))

    def test_the_latency_is_20_ms_by_default(self):
        self.start_server()
        running = self.launch("run", "test.ini", "--report", "report.json")
        self.wait_for_log(running, "playing on 'Table-Speakers' through PulseAudio")
        heard = self.listen()
        self.wait_for(lambda: heard().max() > 0.3, "the tone")
        self.assert_stops(running)
        report = json.loads((self.folder / "report.json").read_text())
        self.assertAlmostEqual(report["instances"]["speakers"]["device_latency_ms"], 20, delta=1)

    def test_sound_starts_with_the_server_and_returns_with_it(self):
        running = self.play({}, "--tap", "game.sound")
        self.wait_for_log(running, "waiting: there is no sound server")
        descriptors = []
        for life in range(1, 4):
            server = self.start_server()
            self.assert_tone_comes()
            descriptors.append(len(os.listdir(f"/proc/{running.process.pid}/fd")))
            server.kill()
            self.wait_for_log(running, "waiting: there is no sound server", life + 1)
            ticks = len(running.messages())
            self.wait_for(lambda: len(running.messages()) > ticks + 12, "play to go on")
        self.assertEqual(descriptors[1], descriptors[2])
        self.assert_stops(running)

    def test_a_device_is_chosen_by_name_and_waited_for(self):
        self.start_server(sink("table"), sink("hall"))
        table = self.listen("table")
        running = self.play({"device": "foyer-sp"})
        self.wait_for_log(running, "named 'foyer-sp'; plug it in, or set `device` to 'table' or 'hall'")
        for life in (1, 2):
            module = self.pactl("load-module", *sink("foyer", rate=44100).split()).stdout.strip()
            self.assert_tone_comes("foyer")
            self.assertTrue(life == 2 or not table().any())
            self.pactl("unload-module", module)
            self.wait_for_log(running, "named 'foyer-sp'", life + 1)
        self.assert_stops(running)

    def test_the_line_that_devices_prints_chooses_that_output(self):
        self.env["PLAYFIELD_PLUGIN_PATH"] = ""
        self.start_server(sink("table"), sink("hall"))
        self.pactl("set-default-sink", "table")
        listing = self.playfield("devices").stdout
        (line,) = re.findall(r"Hall-Speakers\n +under 'plugin = audio', write: (.*)", listing)
        self.env["PLAYFIELD_PLUGIN_PATH"] = str(harness.TEST_PLUGINS)
        self.write("test.ini", f"{JUKEBOX}    {line}\n")
        self.play()
        self.assert_tone_comes("hall")

    def test_with_no_name_it_follows_the_default_device(self):
        self.start_server(sink("table"), sink("hall"))
        self.pactl("set-default-sink", "table")
        running = self.play()
        self.assert_tone_comes("table")
        self.pactl("set-default-sink", "hall")
        self.assert_tone_comes("hall")
        self.assert_stops(running)

    def test_a_frozen_server_holds_up_neither_the_game_nor_its_stop(self):
        server = self.start_server()
        running = self.play()
        self.assert_tone_comes()
        server.process.send_signal(signal.SIGSTOP)
        late = self.play({}, "--seconds", 1)
        self.assertEqual(late.process.wait(timeout=20), 0, late.log())
        self.wait_for_log(running, "does not answer")
        server.process.send_signal(signal.SIGCONT)
        self.assert_tone_comes()
        server.process.send_signal(signal.SIGSTOP)
        self.assert_stops(running)

    def test_an_isolated_instance_that_is_killed_plays_on(self):
        self.start_server()
        running = self.play({"isolate": "yes"})
        self.assert_tone_comes()
        os.kill(running.child("speakers"), signal.SIGKILL)
        self.wait_for_log(running, "playing on", 2)
        self.assert_tone_comes()

    def test_headless_and_fast_runs_open_no_device(self):
        self.start_server()
        heard = self.listen()
        self.playfield("run", "test.ini", "--fast", "--seconds", 600)
        log = self.playfield("run", "test.ini", "--headless", "--seconds", 1).stderr
        self.assertEqual(log, "")
        self.assertFalse(heard().any())


harness.main()
