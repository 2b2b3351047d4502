"""All four games in a window and with sound, on the real clock, while things are killed at random."""

import shutil
import socket
import subprocess
import time

import pad_rig
from gloves_case import PlayedBoard
from harness import SOAK, Running, main
from soak_case import SoakCase

SECONDS = 20 * 60 if SOAK else 0
MOST_SECONDS_TO_RESUME = 2
PROFILE = """
    [playfield]
    include = arcade.ini
    state-dir = state
    journal-minutes = 5
    frame-rate = {frame_rate}

    [playlist]
    seconds = 25
    menu-seconds = 5

    [table-camera]
    plugin = camera
    pipeline = udpsrc port={port} caps=application/x-rtp,encoding-name=JPEG,clock-rate=90000 ! rtpjpegdepay

    [table]
    isolate = yes

    [counter]
    plugin = probe
    isolate = yes

    [gloves]
    plugin = gloves
    device = port
    stall-seconds = 600

    [climber]
    grips = gloves.grips

    ; So that these are looked at whichever game is on.
    [watcher]
    plugin = sink
    anything = table.outlines, gloves.grips, counter.readings

    [screen]
    size = {size}
    """


def free_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Hall(SoakCase):
    """Each lose_ method takes something away, brings it back, and returns what shows that it works again."""

    def setUp(self):
        super().setUp()
        if not all(map(shutil.which, ("Xvfb", "pulseaudio", "pactl", "gst-launch-1.0"))):
            self.skipTest("Xvfb, PulseAudio or GStreamer's tools are not installed")
        self.start_display()
        self.port = free_port()
        self.pads = pad_rig.Rig(self)
        self.board = PlayedBoard(self)
        self.start_sound()
        self.start_camera()
        look = {"frame_rate": 30, "size": "640x360"} if SOAK else {"frame_rate": 5, "size": "320x180"}
        self.write("hall.ini", PROFILE.format(port=self.port, **look) + pad_rig.SECTION.replace("\n", "\n    "))
        self.running = self.start("hall.ini", "--tap", "gamepads.pads")
        self.pads.do("attach 0")

    def background(self, *command):
        running = Running(command, self.folder, self.env)
        self.addCleanup(running.kill)
        return running

    def start_sound(self):
        path = self.env["PULSE_SERVER"].removeprefix("unix:")
        modules = ("module-null-sink", f"module-native-protocol-unix socket={path} auth-anonymous=1")
        self.sound = self.background(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"),
            *(f"--load={module}" for module in modules),
        )
        ask = lambda: subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode == 0
        self.wait_for(ask, "the sound server")

    def start_camera(self):
        picture = "videotestsrc is-live=true ! video/x-raw,format=I420,width=320,height=184,framerate=15/1"
        sending = f"jpegenc ! rtpjpegpay ! udpsink host=127.0.0.1 port={self.port}"
        self.camera = self.background("gst-launch-1.0", *f"{picture} ! {sending}".split())

    def stay_away(self, name):
        self.wait_for(lambda: self.states()[name] == "waiting", f"{name} to be missed")
        time.sleep(self.chance.uniform(0, 8 if SOAK else 0.2))

    def is_ok(self, name):
        return self.states()[name] == "ok"

    def lose_camera(self):
        self.camera.kill()
        self.stay_away("table-camera")
        sent = self.instance("table-camera")["sent"]
        self.start_camera()
        return lambda: self.instance("table-camera")["sent"] > sent and self.is_ok("table-camera")

    def lose_sound(self):
        self.sound.kill()
        self.stay_away("speakers")
        self.start_sound()
        return lambda: self.is_ok("speakers")

    def lose_gloves(self):
        self.board.unplug()
        self.stay_away("gloves")
        self.board = PlayedBoard(self)
        return self.gloves_report

    def gloves_report(self):
        self.board.hold(reports=2)
        self.board.commands()
        return self.is_ok("gloves")

    def pad_is_there(self):
        return any(pad["connected"] for message in self.running.messages()[-1:] for pad in message["records"])

    def lose_pad(self):
        self.pads.do("detach 0")
        self.wait_for(lambda: not self.pad_is_there(), "the pad to be missed")
        self.pads.do("attach 0")
        return self.pad_is_there

    def lose_process(self):
        name = self.chance.choice(("table", "counter"))
        old = self.wait_for(lambda: self.kill_child(self.running, name), f"the process of {name}")
        sent = self.instance(name)["sent"]
        return lambda: self.running.child(name) not in (old, None) and self.instance(name)["sent"] > sent

    def test_play_resumes_and_resources_stay_flat(self):
        for works in (self.gloves_report, self.pad_is_there, lambda: self.is_ok("speakers") and self.is_ok("table-camera")):
            self.wait_for(works, "the devices")
        losses = [self.lose_camera, self.lose_sound, self.lose_gloves, self.lose_pad, self.lose_process]
        seconds = {lose.__name__.removeprefix("lose_"): [] for lose in losses}
        while not all(seconds.values()) or self.sample(self.running)["seconds"] < SECONDS:
            for lose in self.chance.sample(losses, len(losses)):
                works = lose()
                began = time.monotonic()
                self.wait_for(works, f"play after {lose.__name__}")
                seconds[lose.__name__.removeprefix("lose_")].append(time.monotonic() - began)
                for _ in range(4 if SOAK else 0):
                    time.sleep(0.5)
                    self.sample(self.running)
        status = self.status()
        self.assertEqual(self.running.stop(), 0, self.running.log()[-2000:])
        self.assertGreater(status["frames"], 0)
        print(f"# {status['seconds'] / 60:.1f} minutes, {status['frames']} frames, {status['ticks_lost']} ticks lost")
        for name, times in seconds.items():
            print(f"# {name}: lost {len(times)} times, and back after {max(times):.2f} s at most")
        if SOAK:
            self.assert_flat()
            self.assertLess(max(map(max, seconds.values())), MOST_SECONDS_TO_RESUME)


main()
