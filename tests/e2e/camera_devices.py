"""Webcams that come late, go, stall and change their numbers. The nodes are files, the links real."""

import numpy as np

import camera_scenes as scenes
import harness
import obstacles_tools as tools
from media import MediaCase

STAND_IN = "[driver]\nplugin = file_webcam\n"


class Devices(MediaCase):
    def link(self, name):
        return self.folder / "v4l" / "by-id" / name

    def plug(self, name, node, frames):
        """As the kernel and udev do: the node first, and then its link."""
        self.write(node, b"".join(frame.tobytes() for frame in frames))
        self.link(name).parent.mkdir(parents=True, exist_ok=True)
        self.link(name).unlink(missing_ok=True)
        self.link(name).symlink_to(f"../../{node}")

    def unplug(self, name):
        self.link(name).resolve().unlink()
        self.link(name).unlink()

    def watch(self, **options):
        profile = self.profile(STAND_IN, source=f"v4l2://{self.link('webcam')}", **options)
        self.running = self.launch("run", profile, "--tap", "probe.facts")
        self.log_read = 0

    def hear(self, text):
        """Waits for it in the part of the log after what was last heard."""
        self.wait_for(lambda: text in self.running.log()[self.log_read :], text)
        self.log_read = self.running.log().index(text, self.log_read) + len(text)

    def comes_back(self, node, grey):
        self.plug("webcam", node, [np.full(scenes.SHAPE, grey, np.uint8)])
        self.hear("camera: reading")
        self.wait_for(lambda: f'"first_byte":{grey}' in self.running.stdout.read_text(), "its frames")

    def test_a_camera_that_is_late_and_then_removed_returns_under_another_number(self):
        self.watch()
        self.hear("(it is not plugged in); check the camera's cable")
        self.comes_back("video0", 50)
        self.unplug("webcam")
        self.hear("waiting: no video")
        self.comes_back("video2", 100)
        self.assertEqual(self.running.stop(), 0)

    def test_a_camera_that_stalls_in_silence_says_so_and_resumes(self):
        self.plug("webcam", "video0", [])
        self.watch(timeout_seconds=0.3)
        self.hear("(it sends no frames); check the camera's cable")
        self.assertNotIn("reading", self.running.log())
        self.comes_back("video0", 50)
        self.write("video0", b"")
        self.hear("(it sends no frames)")
        self.comes_back("video0", 100)
        self.assertEqual(self.running.stop(), 0)

    def test_a_dead_handle_is_given_up_when_the_camera_is_back_and_not_at_the_timeout(self):
        self.watch(timeout_seconds=3600)
        self.comes_back("video0", 50)
        self.write("video0", b"")
        self.comes_back("video1", 100)
        self.assertEqual(self.running.stop(), 0)

    def test_a_bare_number_gets_a_hint(self):
        said = self.playfield("check", self.profile(source="/dev/video999")).stderr
        self.assertRegex(said, "video999 may be another camera .* `playfield devices`")
        self.assertNotIn("another camera", self.playfield("check", self.profile(source="/dev/v4l/by-id/x")).stderr)

    def rig(self, **cameras):
        """A camera and a detector for each role, with the camera of that stable name."""
        text = f"[playfield]\nstate-dir = state\n{STAND_IN}[guide]\nplugin = mock\nscript = guide.jsonl\n"
        for role, name in cameras.items():
            text += f"[{role}-camera]\nplugin = camera\nsource = v4l2://{self.link(name)}\n"
            text += f"[{role}]\nplugin = obstacles\nvideo = {role}-camera.video\ncommands = guide.commands\n"
        return self.write("rig.ini", text)

    def places(self, profile):
        """Where the two roles see their one object."""
        flags = "--tap", "east.outlines", "--seconds", 0.5
        last = {each["port"]: each["records"] for each in self.tap(profile, "west.outlines", *flags)}
        return [tools.middle(tools.points(*last[f"{role}.outlines"])) for role in ("west", "east")]

    def test_roles_and_calibrations_follow_the_name_when_two_cameras_swap_numbers(self):
        sensor = scenes.Sensor()
        poses = {"serial-1": {"shift": (-12, 5)}, "serial-2": {"turn": 180, "zoom": 0.9}}
        places = {"serial-1": (0.3, 0.6), "serial-2": (0.8, 0.3)}
        for name, node in zip(poses, ("video0", "video1")):
            frames, script = scenes.calibration(sensor, 5, **poses[name])
            self.plug(name, node, frames)
        self.write("guide.jsonl", script)
        profile = self.rig(west="serial-1", east="serial-2")
        self.tap(profile, "west.outlines", "--tap", "east.outlines", "--seconds", 10)
        self.write("guide.jsonl", scenes.NO_COMMANDS)

        for nodes in ("video0", "video1"), ("video1", "video0"):
            for name, node in zip(poses, nodes):
                self.plug(name, node, sensor.film(scenes.table([(*places[name], 9)], **poses[name])))
            np.testing.assert_allclose(self.places(profile), list(places.values()), atol=0.005)

        flags = "--fast", "--seconds", 0.5, "--tap", "west.outlines"
        other_camera = self.playfield("run", self.rig(west="serial-2"), *flags)
        self.assertNotIn("using the saved calibration", other_camera.stderr)


harness.main()
