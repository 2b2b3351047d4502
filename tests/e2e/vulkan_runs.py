"""The renderer in a run: its window, its outputs, its figures, and what it says about bad input."""

import ctypes
import json
import math
import shutil
import struct
import subprocess
import time

import numpy as np

import harness
from vulkan_case import (
    BOX, CIRCLE, LINE, POLYGON, RED, SPRITE, TEXT, RendererCase, Scene, Texture, lit_bounds,
)  # fmt: skip

ORANGE = (255, 102, 0)


def table_scene():
    return Scene(background=(1, 0.4, 0, 1))


def press_close_button(display_name, window):
    """Sends what a window manager would: a ClientMessage of WM_DELETE_WINDOW."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(display_name.encode()))
    protocols = xlib.XInternAtom(display, b"WM_PROTOCOLS", False)
    delete = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False)
    client_message, bits, event_bytes = 33, 32, 24 * struct.calcsize("l")
    event = struct.pack("iLiPLLil", client_message, 0, 0, 0, window, protocols, bits, delete)
    event = ctypes.create_string_buffer(event, event_bytes)
    xlib.XSendEvent(display, ctypes.c_ulong(window), False, ctypes.c_long(0), event)
    xlib.XCloseDisplay(display)


class Offscreen(RendererCase):
    def test_each_scene_gives_one_frame_with_its_time_and_runs_repeat_exactly(self):
        scene = Scene(bloom=1).emitter(1, (320, 180), 2000, scatter=300, life=1)
        first = self.render(scene, seconds=0.5)
        self.assertEqual(self.figures["frames"], 15)
        flags = ["--seconds", 0.5, "--tap", "game.scene", "--screenshot", "again.png"]
        messages = self.tap("stage.ini", "screen.video", *flags)
        scenes, frames = (
            [each["t"] for each in messages if each["port"] == port]
            for port in ("game.scene", "screen.video")
        )
        self.assertEqual((len(frames), frames), (15, scenes))
        self.assertGreater(first.max(), 200)
        np.testing.assert_array_equal(self.read_picture("again.png"), first)

    def test_with_no_display_it_says_so_and_draws_on(self):
        profile = self.stage(table_scene())
        result = self.playfield("run", profile, "--seconds", 1, "--screenshot", "a.png")
        self.assertEqual(result.stderr.count("offscreen"), 1, result.stderr)
        self.assert_color(self.read_picture("a.png"), (9, 9), ORANGE)

    def test_auto_quality_gives_way_to_a_load_that_cannot_be_held(self):
        self.env["LP_NUM_THREADS"] = "1"
        scene = Scene(bloom=1)
        for _ in range(500):
            scene.shape(CIRCLE, (320, 180), (300, 0), (1, 1, 1, 0.1))
        flags = ["--headless", "--verbose", "--report", "report.json"]
        running = self.launch("run", self.stage(scene), *flags, "--set", "playfield.frame-rate=240")
        self.wait_for(lambda: running.log().count("at scale 0.5") > 1, "half scale")
        self.assertEqual(running.stop(), 0, running.log())
        self.assertEqual(self.read_figures()["lowest_scale"], 0.5)
        self.assertLess(self.read_figures()["lowest_particles"], 8192)

    def test_no_driver_gives_one_message_with_the_remedy(self):
        self.env["VK_ICD_FILENAMES"] = str(self.folder / "none.json")
        profile = self.stage(table_scene())
        self.playfield("check", profile)
        self.start_display()
        for flags in (["--headless"], []):
            log = self.playfield("run", profile, "--seconds", 1, *flags, status=1).stderr
            self.assertEqual(log.count("no Vulkan driver"), 1, log)
            self.assertIn("mesa-vulkan-drivers", log)

    def test_no_loader_or_no_layer_is_named_with_its_package(self):
        flags = ["run", self.stage(table_scene()), "--headless", "--seconds", 1]
        self.env["VK_LAYER_PATH"] = str(self.folder / "no-layers")
        self.assertIn("vulkan-validationlayers", self.playfield(*flags, status=1).stderr)
        for name in ("libvulkan.so", "libvulkan.so.1"):
            self.env["LD_LIBRARY_PATH"] = str(self.write(f"lib/{name}", "not a library").parent)
        self.assertIn("libvulkan1", self.playfield(*flags, status=1).stderr)

    def test_a_validation_message_fails_the_run(self):
        # The layer's advice on best practices is the one way to get a finding from correct code.
        self.env["VK_LAYER_ENABLES"] = "VK_VALIDATION_FEATURE_ENABLE_BEST_PRACTICES_EXT"
        flags = ["--fast", "--headless", "--seconds", 0.1]
        result = self.playfield("run", self.stage(table_scene()), *flags, status=1)
        self.assertIn("validation: ", result.stderr)

    def test_a_newer_game_s_longer_structs_draw_the_same(self):
        scene = Scene().view((0, 0, 1, 1), (0, 0, 320, 180)).burst(1, (200, 50), 50, radius=20)
        scene.shape(LINE, points=[(10, 10), (90, 40), (20, 80)], stroke=3)
        scene.shape(TEXT, (160, 140), (0, 20), text="Newer")
        picture = self.render(scene.pack(padding=12))
        self.assertEqual(self.log, "")
        self.assertGreater(picture.max(), 200)
        np.testing.assert_array_equal(picture, self.render(scene))

    def test_each_fault_is_named_once_and_the_rest_is_drawn(self):
        scene = Scene(bloom=1e9, particles=2**32 - 1).shape(CIRCLE, (math.nan, 0), (50, 0))
        scene.shape(POLYGON, points=[(0, 0), (math.inf, 0), (300, 300)])
        scene.shape(LINE, points=[(0, 0)], stroke=9, first=2**32 - 1)
        scene.shape(BOX, size=(900, 900), view=3).shape(BOX, size=(900, 900), layer=9)
        scene.shape(SPRITE, size=(900, 900), texture=4).shape(99, size=(900, 900))
        scene.shape(CIRCLE, (-1e9, 1e9), (1e9, 0), stroke=1e-30, glow=1e-30)
        scene.shape(TEXT, (1e9, -1e9), (0, 1e8), text="far")
        scene.burst(1, (0, 0), 5, life=math.nan)
        scene.emitter(1, (0, 0), -5).emitter(2, (9, 9), 9, view=1)
        scene.shape(BOX, (320, 180), (40, 20), RED, layer=2)
        truncated = Texture(5, [[(9, 9, 9, 9)]])
        truncated.pack = lambda: struct.pack("6I", 24, 1, 1, 100, 100, 24)
        picture = self.render(
            truncated, b"\x01\x02", (0.1, scene), (0.2, scene.pack()[:-8]), seconds=0.3
        )
        self.assertEqual(lit_bounds(picture), (300, 170, 340, 190))
        faults = ["shorter than its own", "lies outside", "not finite", "run past", "it lacks"]
        faults += ["unknown layer", "has not been sent", "2,097,152", "pf_canvas_texture"]
        for fault in faults:
            self.assertEqual(self.log.count(fault), 1, f"{fault} in {self.log}")
        self.assertEqual(self.log.count("a scene from game.scene"), len(faults), self.log)


class Window(RendererCase):
    def setUp(self):
        super().setUp()
        if not shutil.which("Xvfb") or not shutil.which("xdotool"):
            self.skipTest("Xvfb or xdotool is missing")

    def start_readable_display(self):
        """As start_display, but Xvfb keeps its pixels in a file."""
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp"]
        command += ["-noreset", "-nocursor", "-fbdir", self.folder]
        server = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        self.env["DISPLAY"] = ":" + server.stdout.readline().strip()

    def open_window(self, messages, *flags):
        self.start_readable_display()
        self.xdotool("mousemove", 999, 699)
        flags += ("--set", "screen.title=Test table", "--set", "playfield.frame-rate=10")
        running = self.launch("run", self.stage(*messages), *flags)
        search = ("search", "--onlyvisible", "--name", "Test table")
        return running, self.wait_for(lambda: self.xdotool(*search), "the window")

    def display(self):
        """What Xvfb shows, from its XWD file."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", dump[:100])
        width, height, colors = header[4], header[5], header[19]
        pixels = np.frombuffer(dump, np.uint8, width * height * 4, header[0] + 12 * colors)
        return pixels.reshape(height, width, 4)[..., 2::-1].astype(int)

    def wait_for_table(self, left, top, right, bottom):
        expected = np.zeros((700, 1000, 3), int)
        expected[top:bottom, left:right] = ORANGE
        self.wait_for(lambda: (self.display() == expected).all(), f"the table at {left}, {top}")

    def test_it_is_repainted_after_each_resize_though_no_scene_comes(self):
        messages = [table_scene(), (1, b"")]
        running, window = self.open_window(messages)
        self.wait_for_table(0, 0, 640, 360)
        time.sleep(1.2)  # By then the game has stopped sending.
        self.xdotool("windowsize", window, 800, 650)
        self.wait_for_table(0, 100, 800, 550)
        for side in (1, 333, 2, 700, 51):
            self.xdotool("windowsize", window, side, 701 - side, "sleep", 0.03)
        self.xdotool("windowunmap", window, "sleep", 0.1, "windowmap", window)
        self.xdotool("windowsize", window, 920, 180)
        self.wait_for_table(300, 0, 620, 180)
        self.assertEqual(running.stop(), 0, running.log())

    def test_full_screen_and_its_video(self):
        flags = ["--set", "screen.fullscreen=yes", "--set", "playfield.table-mm=800x800"]
        running, _ = self.open_window([table_scene()], *flags, "--screenshot", "last.png")
        self.wait_for_table(150, 0, 850, 700)
        shown = self.display()
        self.assertEqual(running.stop(), 0, running.log())
        np.testing.assert_array_equal(self.read_picture("last.png"), shown)

    def test_keys_are_reported_however_short_and_escape_ends_the_run(self):
        running, window = self.open_window([table_scene()], "--tap", "screen.keys")
        self.wait_for_table(0, 0, 640, 360)
        self.xdotool("windowfocus", "--sync", window)
        self.xdotool("keydown", "Left", "key", "--delay", 0, "w", "F5", "7", "keyup", "Left")
        self.xdotool("key", "Escape")
        self.assertEqual(running.process.wait(60), 0, running.log())
        held = [{record["key"] for record in each["records"]} for each in running.messages()]
        held = held[held.index({"left"}) :]
        left = {"left"}
        expected = [left, left | {"w"}, left, left | {"f5"}, left, left | {"7"}, left, set()]
        self.assertEqual(held[:9], expected + [{"escape"}])

    def test_escape_can_be_an_ordinary_key(self):
        flags = ["--tap", "screen.keys", "--set", "screen.escape-quits=no"]
        running, window = self.open_window([table_scene()], *flags)
        self.wait_for_table(0, 0, 640, 360)
        self.xdotool("windowfocus", "--sync", window)

        def has_reported(key):
            return any(r["key"] == key for each in running.messages() for r in each["records"])

        for name in ("Escape", "Left"):
            self.xdotool("key", name)
            self.wait_for(lambda key=name.lower(): has_reported(key), name)
        self.assertIsNone(running.process.poll())
        self.assertEqual(running.stop(), 0, running.log())

    def cursor_is_visible(self):
        class CursorImage(ctypes.Structure):
            _fields_ = [
                ("place", ctypes.c_short * 2),
                ("size", ctypes.c_ushort * 2),
                ("hot_spot", ctypes.c_ushort * 2),
                ("serial", ctypes.c_ulong),
                ("pixels", ctypes.POINTER(ctypes.c_ulong)),
            ]

        x11 = ctypes.CDLL("libX11.so.6")
        fixes = ctypes.CDLL("libXfixes.so.3")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        fixes.XFixesGetCursorImage.restype = ctypes.POINTER(CursorImage)
        display = ctypes.c_void_p(x11.XOpenDisplay(self.env["DISPLAY"].encode()))
        cursor = fixes.XFixesGetCursorImage(display).contents
        visible = any(cursor.pixels[: cursor.size[0] * cursor.size[1]])
        x11.XCloseDisplay(display)
        return visible

    def test_full_screen_hides_the_cursor_unless_the_pointer_is_read(self):
        for flags, visible in (([], False), (["--tap", "screen.pointer"], True)):
            flags += ["--set", "screen.fullscreen=yes", "--set", "playfield.table-mm=800x800"]
            running, _ = self.open_window([table_scene()], *flags)
            self.wait_for_table(150, 0, 850, 700)
            self.xdotool("mousemove", 500, 350)
            self.assertEqual(self.cursor_is_visible(), visible)
            self.assertEqual(running.stop(), 0, running.log())

    def test_the_pointer_is_in_table_positions_through_the_bars(self):
        flags = ["--set", "playfield.table-mm=400x300", "--tap", "screen.pointer"]
        running, _ = self.open_window([table_scene()], *flags)
        self.wait_for_table(80, 0, 560, 360)

        def expect(command, *states):
            """Runs xdotool, and waits until the new messages end with these states."""
            before = len(running.messages())
            self.xdotool(*command.split())

            def latest():
                fields = ("x", "y", "buttons", "wheel")
                return [
                    [tuple(record[field] for field in fields) for record in message["records"]]
                    for message in running.messages()[before:][-len(states) :]
                ]

            self.wait_for(lambda: latest() == list(states), f"{states} after {command}")

        expect("mousemove 200 270", [(0.25, 0.75, 0, 0)])
        expect("click 3", [(0.25, 0.75, 2, 0)], [(0.25, 0.75, 0, 0)])
        expect("click 4", [(0.25, 0.75, 0, 1)])
        expect("mousedown 1 mousemove 20 90", [(-0.125, 0.25, 1, 0)])
        expect("mouseup 1", [])
        self.assertEqual(running.stop(), 0, running.log())

    def test_closing_the_window_ends_the_run_cleanly(self):
        running, window = self.open_window([table_scene()])
        self.wait_for_table(0, 0, 640, 360)
        press_close_button(self.env["DISPLAY"], int(window))
        self.assertEqual((running.process.wait(60), running.log()), (0, ""))

    def test_a_window_destroyed_from_outside_ends_the_run_in_order(self):
        running, window = self.open_window([table_scene()], "--report", "report.json")
        self.wait_for_table(0, 0, 640, 360)
        self.xdotool("windowclose", window)
        self.assertEqual(running.process.wait(60), 1, running.log())
        self.assertIn("the window has been destroyed", running.log())
        self.assertEqual(self.read_figures()["state"], "failed")

    def test_two_instances_each_have_a_window(self):
        flags = ["--set", "second.plugin=vulkan", "--set", "second.scene=game.scene"]
        flags += ["--set", "second.size=160x90", "--set", "second.validation=yes"]
        running, _ = self.open_window([table_scene()], *flags, "--report", "report.json")
        self.wait_for_table(0, 0, 640, 360)
        self.assertEqual(running.stop(), 0, running.log())
        instances = json.loads((self.folder / "report.json").read_text())["instances"]
        self.assertGreater(min(instances[name]["frames"] for name in ("screen", "second")), 0)


if __name__ == "__main__":
    harness.main()
