"""Monitors by their connectors, on Xorg's dummy driver; and the kiosk, on Xvfb."""

import ctypes
import struct
import subprocess
import time
from pathlib import Path

import numpy as np

import harness
import vulkan_runs
from vulkan_case import Scene
from vulkan_displays import SOAK, VALIDATION, DisplayCase, holdings

BACK = "the picture is on"
ORANGE = (255, 102, 0)
XORG_CONF = """
    Section "ServerFlags"
        Option "AutoAddDevices" "no"
        Option "AutoAddGPU" "no"
    EndSection
    Section "Device"
        Identifier "card"
        Driver "dummy"
        VideoRam 8000
    EndSection
    Section "Screen"
        Identifier "screen"
        Device "card"
        DefaultDepth 24
        SubSection "Display"
            Depth 24
            Virtual 640 480
        EndSubSection
    EndSection
"""


class TableCase(DisplayCase):
    def launch_table(self, *settings, flags=(), messages=None):
        profile = self.stage(*(messages or [Scene(background=(1, 0.4, 0, 1))]))
        settings = ("playfield.frame-rate=10", "screen.size=160x90", f"screen.validation={VALIDATION}", *settings)
        sets = [part for setting in settings for part in ("--set", setting)]
        return self.launch("run", profile, *sets, "--report", "report.json", *flags)

    def wait_for_table(self, left, width=160, height=90):
        """The table is there, and nothing is anywhere else."""

        def is_there():
            picture = self.grab()
            expected = np.zeros_like(picture)
            expected[:height, left : left + width] = ORANGE
            return picture.shape[1] >= left + width and (picture == expected).all()

        self.wait_for(is_there, f"the table at {left}")

    def run_client(self, *command):
        return subprocess.run(command, env=self.env, check=True, capture_output=True, text=True).stdout


class Monitors(TableCase):
    """An output of the dummy driver counts as plugged in from the first time that it has a mode."""

    def setUp(self):
        super().setUp()
        self.need_programs("Xorg", "xrandr")
        if not list(Path("/usr").glob("lib*/xorg/modules/drivers/dummy_drv.so")):
            self.skipTest("Xorg's dummy driver is missing")
        self.write("xorg.conf", XORG_CONF)
        # Debian's `Xorg` may be a wrapper that admits only users at the console.
        program = "/usr/lib/xorg/Xorg" if Path("/usr/lib/xorg/Xorg").exists() else "Xorg"
        files = ("-config", "xorg.conf", "-configdir", "none", "-logfile", "xorg.log")
        self.start_server(program, *files, "-novtswitch", "-sharevts", "-nocursor")
        self.xrandr("--newmode small 2 160 170 180 190 90 100 110 120")
        self.xrandr("--newmode large 5 320 330 340 350 180 190 200 210")
        self.xrandr("--addmode DUMMY0 small --addmode DUMMY1 small --addmode DUMMY2 small")
        self.xrandr("--output DUMMY0 --mode small")

    def xrandr(self, arguments):
        return self.run_client("xrandr", *arguments.split())

    def plug_in(self, arguments):
        """The server learns of it when it probes, as of a connector with no hot-plug signal."""
        self.xrandr(arguments)
        self.xrandr("--query")

    def test_the_named_monitor_is_found_in_any_order(self):
        self.plug_in("--output DUMMY1 --mode small --pos 160x0 --output DUMMY2 --mode small --pos 320x0")
        running = self.launch_table("screen.monitor=DUMMY1")
        self.wait_for_table(160)
        self.xrandr("--output DUMMY1 --pos 320x0 --output DUMMY2 --pos 160x0 --primary")
        self.wait_for_table(320)
        self.xrandr("--addmode DUMMY1 large")
        self.xrandr("--output DUMMY1 --mode large --pos 0x0 --output DUMMY0 --pos 320x0 --output DUMMY2 --off")
        self.wait_for_table(0, 320, 180)
        self.assertEqual((running.stop(), running.log()), (0, ""))

    def test_the_named_monitor_may_come_late_vanish_and_return(self):
        running = self.launch_table("screen.monitor=DUMMY1", "screen.validation=no")
        self.wait_for_log(running, "there is no monitor on DUMMY1")
        self.assertIn("check its cable (connectors in use: DUMMY0)", running.log())
        self.assertEqual(self.grab().max(), 0)
        samples, waits = [], []
        for turn in range(1, 101 if SOAK else 3):
            self.xrandr("--output DUMMY1 --mode small --pos 160x0")
            began = time.monotonic()
            self.wait_for_table(160)
            waits.append(time.monotonic() - began)
            self.wait_for_log(running, BACK, turn)
            samples.append(holdings(running))
            self.xrandr("--output DUMMY1 --off")
            self.wait_for_log(running, "xrandr --output DUMMY1 --auto", turn)
            self.assertEqual(self.grab().max(), 0)
        self.assertEqual(running.stop(), 0, running.log())
        self.assertEqual(self.read_figures()["state"], "waiting")
        print(f"# seconds to the picture: median {np.median(waits):.2f}, most {max(waits):.2f}")
        self.assert_flat(samples)

    def test_a_kiosk_switches_on_a_monitor_that_the_server_left_dark(self):
        self.plug_in("--output DUMMY1 --mode small --pos 160x0")
        self.xrandr("--output DUMMY1 --off")
        running = self.launch_table("screen.monitor=DUMMY1", "screen.kiosk=yes")
        self.wait_for(lambda: "DUMMY1 connected 640x480+160+0" in self.xrandr("--current"), "a mode")
        self.wait_for(lambda: (self.grab()[240, 160:] == ORANGE).all(), "the table")
        self.assertEqual(self.grab()[:90, :160].max(), 0)
        self.assertEqual((running.stop(), running.log()), (0, ""))

    def test_monitors_are_listed_by_connector(self):
        self.plug_in("--output DUMMY2 --mode small --pos 160x0")
        self.xrandr("--output DUMMY2 --off")
        listing = self.playfield("devices").stdout
        self.assertRegex(listing, r"DUMMY0[\s\S]*160x90, primary")
        self.assertIn("xrandr --output DUMMY2 --auto", listing)
        self.assertNotIn("DUMMY1", listing)


class Kiosk(TableCase):
    def held_keys(self, running):
        return {record["key"] for message in running.messages() for record in message["records"]}

    def grab_key_like_a_window_manager(self, name):
        """Returns a function that says whether the key has come to this client."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.env["DISPLAY"].encode()))
        self.addCleanup(xlib.XCloseDisplay, display)
        code = xlib.XKeysymToKeycode(display, xlib.XStringToKeysym(name.encode())) & 0xFF
        any_modifier, asynchronous, key_press = 1 << 15, 1, 2
        root = ctypes.c_ulong(xlib.XDefaultRootWindow(display))
        xlib.XGrabKey(display, code, any_modifier, root, False, asynchronous, asynchronous)
        xlib.XSync(display, False)
        event = ctypes.create_string_buffer(256)
        return lambda: bool(xlib.XCheckTypedEvent(display, key_press, event))

    def screen_saver_is_on(self):
        xlib, saver = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.env["DISPLAY"].encode()))
        info = ctypes.create_string_buffer(64)
        saver.XScreenSaverQueryInfo(display, ctypes.c_ulong(xlib.XDefaultRootWindow(display)), info)
        xlib.XCloseDisplay(display)
        _window, state = struct.unpack_from("Li", info)
        return state == 1

    def test_visitors_can_play_but_cannot_quit_leave_or_open_an_editor(self):
        self.start_xvfb()
        manager_has_heard = self.grab_key_like_a_window_manager("Tab")
        running = self.launch_table("screen.kiosk=yes", flags=["--tap", "screen.keys"])
        self.wait_for_table(0)
        window = self.xdotool("search", "--name", "Playfield")
        vulkan_runs.press_close_button(self.env["DISPLAY"], int(window))
        self.xdotool("key", "Escape", "F2", "F11", "alt+F4", "alt+Tab", "space", "Left")
        self.wait_for(lambda: "left" in self.held_keys(running), "the last key")
        self.assertEqual(self.held_keys(running), {"escape", "left-alt", "tab", "space", "left"})
        self.assertFalse(manager_has_heard())
        for mishap in ("windowunmap", "windowclose"):
            self.xdotool("keydown", "w")
            self.wait_for(lambda: running.messages()[-1]["records"], "a held key")
            self.xdotool(mishap, self.xdotool("search", "--name", "Playfield"))
            self.wait_for(lambda: not running.messages()[-1]["records"], "its release")
            self.xdotool("keyup", "w")
            self.wait_for_table(0)
        self.assertEqual(running.stop(), 0, running.log())
        self.xdotool("key", "alt+Tab")
        self.wait_for(manager_has_heard, "the window manager to have its keys again")

    def test_staff_keys_can_be_let_through_and_the_screen_is_kept_awake_with_no_cursor(self):
        self.need_programs("xset")
        self.start_xvfb()
        flags = ["--tap", "screen.keys", "--tap", "screen.pointer"]
        running = self.launch_table("screen.kiosk=yes", "screen.kiosk-keys=all", flags=flags)
        self.wait_for_table(0)
        self.assertFalse(vulkan_runs.Window.cursor_is_visible(self))
        self.run_client("xset", "s", "activate")
        self.wait_for(lambda: not self.screen_saver_is_on(), "the screen saver to end")
        self.xdotool("key", "F2")
        self.wait_for(lambda: '"f2"' in running.stdout.read_text(), "F2")
        self.assertEqual(running.stop(), 0, running.log())
        self.run_client("xset", "s", "activate")
        self.assertTrue(self.screen_saver_is_on())

    def test_calibration_is_worked_and_left_by_its_keys(self):
        self.need_plugins("gamepad", "audio")
        self.start_xvfb()
        flags = ["--set", "screen.kiosk=yes", "--set", "camera.size=320x180", "--tap", "calibrate.events"]
        running = self.launch("calibrate", "table-racer", *flags, "--set", "playfield.frame-rate=10")
        self.wait_for(lambda: self.grab().max() > 0, "the test pattern")
        self.xdotool("key", "Return")
        self.wait_for(lambda: '"views"' in running.stdout.read_text(), "the second page")
        self.xdotool("key", "Escape")
        self.assertEqual(running.process.wait(60), 1, running.log())
        self.assertIn("no calibration was saved", running.log())

    def test_a_late_display_server_is_waited_for_and_its_death_ends_the_run_with_the_cause(self):
        # Far above the numbers that other tests' servers are given.
        name = self.env["DISPLAY"] = f":{20000 + self.folder.stat().st_ino % 20000}"
        assets, scene = self.every_kind_of_asset()
        running = self.launch_table("screen.kiosk=yes", messages=[*assets, scene])
        self.wait_for_log(running, "there is no display")
        server = self.start_xvfb(name)
        self.wait_for(lambda: self.shows_every_kind(self.grab()), "the picture")
        self.wait_for_log(running, BACK)
        server.terminate()
        self.assertEqual(running.process.wait(60), 1, running.log())
        self.assertRegex(running.log(), "the display server .*has ended. Start it")


if __name__ == "__main__":
    harness.main()
