"""The shipped table racer in a real window: keys and a pad each steer a vehicle."""

import shutil

import harness
import pad_rig

PROFILE = f"""
[playfield]
include = {harness.SOURCE}/profiles/table-racer.ini

[camera]
place = none

[game]
bots = 0
countdown-seconds = 0
particles = 0
start-positions = 0.4, 0.6, 0.6, 0.4, 0.05, 0.05, 0.95, 0.95

{pad_rig.SECTION}
"""
FAR = 0.05  # of the table: more than anything but steering moves a resting vehicle


class Steering(harness.Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("vulkan", "gamepad")
        if not shutil.which("Xvfb") or not shutil.which("xdotool"):
            self.skipTest("Xvfb or xdotool is missing")
        self.start_display()
        self.rig = pad_rig.Rig(self)
        self.running = self.launch("run", self.write("test.ini", PROFILE), "--tap", "game.actors")
        search = ["search", "--onlyvisible", "--name", "Playfield"]
        self.window = self.wait_for(lambda: self.xdotool(*search), "the window")
        self.wait_for(self.running.messages, "the first tick")

    def track(self, seat):
        """Every position that the seat's vehicle has had."""
        return [
            actor["position"][:2]
            for message in self.running.messages()
            for actor in message["records"]
            if actor["kind"] == "vehicle" and actor["id"] == seat
        ]

    def assert_sets_off(self, seat, direction):
        """Waits until the vehicle has left its start, and checks which way it went."""

        def first_far_step():
            (x0, y0), *rest = self.track(seat)
            steps = ((x - x0, y - y0) for x, y in rest)
            return next((step for step in steps if max(map(abs, step)) > FAR), None)

        step = self.wait_for(first_far_step, f"vehicle {seat} to move")
        along = step[0] * direction[0] + step[1] * direction[1]
        across = step[0] * direction[1] - step[1] * direction[0]
        self.assertGreater(along, 2 * abs(across), step)

    def assert_rests(self, seat):
        track = self.track(seat)
        self.assertEqual(track[0], track[-1])

    def test_keys_steer(self):
        self.xdotool("windowfocus", "--sync", self.window, "keydown", "Left")
        self.assert_sets_off(0, (-1, 0))
        self.xdotool("keyup", "Left")
        self.xdotool("keydown", "w")
        self.assert_sets_off(1, (0, -1))
        self.assert_rests(2)
        self.assertEqual(self.running.stop(), 0, self.running.log())

    def test_a_virtual_pad_steers(self):
        self.rig.do("attach 0", "axis 0 1 32767")
        self.assert_sets_off(0, (0, 1))
        self.rig.do("axis 0 1 0", "attach 1", "axis 1 0 32767")
        self.assert_sets_off(1, (1, 0))
        self.assert_rests(2)
        self.assertEqual(self.running.stop(), 0, self.running.log())


harness.main()
