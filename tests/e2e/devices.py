"""playfield devices. It runs from a prefix of the test's own, which holds only the plugins that matter."""

import os
import shutil
import subprocess

import harness
import pad_rig
from pad_rig import in_socket, port

LIDARS = """\
  Hall, left ; 2
      Two lines\x20
      under 'plugin = lister', write: unit = "Hall, left ; 2"
      problem: its window is dusty; wipe it
  bare
"""


class Devices(harness.Case):
    def setUp(self):
        super().setUp()
        del self.env["PLAYFIELD_PLUGIN_PATH"]
        self.plugins = self.folder / "lib" / "playfield"
        self.plugins.mkdir(parents=True)
        (self.folder / "bin").mkdir()
        self.program = shutil.copy(harness.PLAYFIELD, self.folder / "bin")

    def install(self, *names):
        for name in names:
            source = harness.TEST_PLUGINS / f"{name}.so"
            if not source.exists():
                self.need_plugins(name)
                source = harness.BUILD / "lib" / "playfield" / f"{name}.so"
            shutil.copy(source, self.plugins)

    def devices(self, **options):
        """The text under each kind. The log is in self.log."""
        result = subprocess.run(
            [self.program, "devices"], env=self.env, capture_output=True, text=True, timeout=120, **options
        )
        self.log = result.stderr
        self.assertEqual(result.returncode, 0, self.log)
        self.assertNotRegex(self.log, harness.SANITIZER_REPORT)
        return dict(f"{part.rstrip()}\n".split(":\n", 1) for part in result.stdout.split("\n\n"))

    def link(self, name, node):
        link = self.folder / "dev" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(self.write(f"dev/{node}", ""))
        return link

    def test_it_says_plainly_when_a_kind_has_none(self):
        kinds = ["camera", "pad", "serial port", "monitor", "sound output"]
        self.assertEqual(self.devices(), dict.fromkeys(kinds, "  none was found\n"))
        self.install("audio")
        why = "  problem: there is no sound server; start PulseAudio or PipeWire\n"
        self.assertEqual(self.devices()["sound output"], "  none was found\n" + why)

    def test_a_plugin_brings_its_own_kind(self):
        self.install("lister", "mock")
        self.env["LISTER"] = "well"
        kinds = self.devices()
        self.assertEqual(kinds["lidar"], LIDARS)
        self.assertEqual((len(kinds), self.log), (6, "chatter\n"))

    def test_a_bad_plugin_spoils_nothing(self):
        self.install("lister")
        self.write("lib/playfield/broken.so", "not a library")
        faults = {"crash": "it crashed", "hang": "it gave no answer in 10 s", "flood": "it passed the limit of 256"}
        for fault, words in (faults | {"nameless": "it listed a device with no"}).items():
            self.env["LISTER"] = fault
            self.assertTrue(self.devices()["lidar"].startswith(LIDARS), fault)
            self.assertIn(f"lister may be missing: {words}", self.log)
            self.assertRegex(self.log, "broken may be missing: .*not a shared object")

    def test_pads_by_port_or_serial_number(self):
        self.install("gamepad")
        pad_rig.Rig(self)
        pad_rig.Sockets(self).at_the_start(in_socket(2, "A17"), ("00:1a:7d:da:71:13", "a0:5a:5c:00:11:22"), ("",))
        pads = self.devices()["pad"]
        self.assertIn(f"  {port(2)}\n      Test pad, serial number A17\n", pads)
        self.assertIn(f"under 'plugin = gamepad', write: seats = {port(2)}\n", pads)
        self.assertIn("write: seats = a0:5a:5c:00:11:22\n", pads)
        self.assertIn("(no stable name)\n      Test pad\n      problem: it has no USB port", pads)

    def test_serial_ports_once_each(self):
        self.install("gloves")
        pad_rig.Sockets(self)
        by_id = self.link("serial/by-id/usb-Board_7-if01-port0", "ttyUSB1")
        self.link("serial/by-path/pci-0-usb-0:1:1.1-port0", "ttyUSB1")
        twin = self.link("serial/by-path/pci-0-usb-0:2:1.1-port0", "ttyUSB3")
        lines = [line.split("write: ")[1] for line in self.devices()["serial port"].splitlines() if "write" in line]
        self.assertEqual(lines, [f"device = {by_id}", f"device = {twin}"])

    def test_a_missing_group_is_named(self):
        self.install("gamepad", "gloves")
        pad_rig.Sockets(self).next_pad(*in_socket(4))
        self.env["LD_PRELOAD"] = shutil.copy(self.env["LD_PRELOAD"], self.folder / "bin")
        self.link("serial/by-path/pci-0-usb-0:1:1.1-port0", "ttyUSB1").chmod(0)
        self.link("input/by-path/pci-0-usb-0:4:1.0-event-joystick", "input/event0").chmod(0)
        self.folder.chmod(0o755)
        kinds = self.devices(user=65534 if os.getuid() == 0 else None)
        self.assertRegex(kinds["pad"], f"(?s){port(4)}.*problem: .*group input")
        self.assertRegex(kinds["serial port"], "problem: .*group dialout")


harness.main()
