"""What the run tells systemd, and the preflight that an installer runs before."""

import socket

from control_case import TWO_GAMES, ControlCase
from harness import SOURCE, main


class Notifying(ControlCase):
    def setUp(self):
        super().setUp()
        self.write("p.ini", TWO_GAMES)
        self.systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.addCleanup(self.systemd.close)
        self.systemd.bind(str(self.folder / "notify"))
        self.env |= {"NOTIFY_SOCKET": str(self.folder / "notify"), "WATCHDOG_USEC": "400000"}

    def hear(self, until):
        self.systemd.settimeout(60)
        heard = []
        while until not in heard:
            heard.append(self.systemd.recv(4096).decode())
        return heard

    def hear_for_a_second(self):
        """What comes in a second of the run from now."""
        self.systemd.setblocking(False)
        heard = []

        def drain():
            try:
                while True:
                    heard.append(self.systemd.recv(4096).decode())
            except BlockingIOError:
                return True

        drain()
        heard.clear()
        began = self.status()["seconds"]
        self.wait_for(lambda: drain() and self.status()["seconds"] > began + 1, "a second")
        return heard

    def test_ready_fed_and_stopping(self):
        running = self.launch("run", "p.ini")
        self.assertEqual(self.hear("WATCHDOG=1"), ["STATUS=playing one", "READY=1", "WATCHDOG=1"])
        self.ctl("switch", "two")
        self.hear("STATUS=playing two")
        running.process.terminate()
        self.hear("STOPPING=1")

    def test_a_mistaken_profile_is_never_ready(self):
        self.playfield("run", "p.ini", "--set", "left.refuse=no", status=2)
        self.assertNotIn("READY=1", self.hear("STOPPING=1"))

    def test_a_plugin_that_hangs_starves_the_watchdog(self):
        running = self.start("p.ini", "--set", "left.fault=hangs")
        self.wait_for(lambda: "hanging" in running.log(), "the hang")
        self.hear_for_a_second()
        self.assertNotIn("WATCHDOG=1", self.hear_for_a_second())
        self.assertIn("left: error: the plugin 'probe' does not answer", running.log())

    def test_an_isolated_one_does_not(self):
        isolated = ("--set", "left.isolate=yes", "--set", "left.isolate-hang-seconds=60")
        running = self.start("p.ini", "--set", "left.fault=hangs", *isolated)
        self.wait_for(lambda: "hanging" in running.log(), "the hang")
        self.hear_for_a_second()
        self.assertIn("WATCHDOG=1", self.hear_for_a_second())

    def test_a_device_that_is_missing_counts_as_alive(self):
        self.write("gone.jsonl", '{"t":0,"port":"readings","records":[]}\n')
        self.start("p.ini", "--mock", "left=gone.jsonl", "--set", "left.unplugged=0-1000")
        self.wait_for(lambda: self.states()["left"] == "waiting", "the wait")
        self.assertIn("WATCHDOG=1", self.hear_for_a_second())


class Preflight(ControlCase):
    def setUp(self):
        super().setUp()
        self.write("p.ini", TWO_GAMES)

    def check(self, *arguments, status):
        return self.playfield("check", "p.ini", "--devices", "--seconds", 0.5, *arguments, status=status).stdout

    def test_it_tries_every_games_sensors_and_saves_nothing(self):
        output = self.check(status=0)
        self.assertRegex(output, r"ok +left\nok +right\n")
        self.assertIn("All is ready.", output)
        self.assertFalse((self.folder / ".local").exists())

    def test_it_lists_all_findings(self):
        self.write("taken", "a file")
        faults = ("--set", "left.fault=no-start", "--set", "right.fault=fails")
        output = self.check(*faults, "--set", "playfield.state-dir=taken/state", "--seconds", 2, status=1)
        self.assertIn("MEND  left: there is no such device", output)
        self.assertIn("MEND  right: the cable was pulled", output)
        self.assertRegex(output, "MEND  saved state: .*set state-dir")
        self.assertIn("3 things to mend.", output)

    def test_the_installers_profile_is_sound_and_its_missing_devices_are_named(self):
        self.need_plugins("camera", "gamepad", "vulkan", "audio", "metrics")
        example = (SOURCE / "docs" / "installing.md").read_text().split("```ini\n")[1].partition("```")[0]
        self.write("p.ini", example.replace("/var/lib/playfield/", "").replace("/dev/v4l/by-id/", "/dev/absent/"))
        output = self.check(status=1)
        for name in ("camera", "gamepads", "screen", "speakers"):
            self.assertRegex(output, rf"MEND  {name}: .*; ")

    def test_it_writes_over_no_recording(self):
        self.need_plugins("audio")
        old = self.write("old.wav", "the user's own")
        self.write("p.ini", "[game]\nplugin = racer\n[speakers]\nplugin = audio\nsound = game.sound\nfile = old.wav\n")
        self.assertIn("speakers: not tried", self.check(status=0))
        self.assertEqual(old.read_text(), "the user's own")


main()
