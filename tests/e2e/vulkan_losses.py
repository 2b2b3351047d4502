"""A device, a surface or a shader that fails, through the layer in tests/plugins/failing_layer.c."""

import json

import numpy as np

import harness
from vulkan_displays import EFFECT, MATERIAL, SMALL, SOAK, DisplayCase, Shader, Stage, holdings
from vulkan_space import MESHES

BACK = "the picture is on"


class Losses(DisplayCase):
    def setUp(self):
        super().setUp()
        layer = {
            "name": "VK_LAYER_PLAYFIELD_failing",
            "type": "GLOBAL",
            "library_path": str(harness.TEST_PLUGINS / "failing_layer.so"),
            "api_version": "1.3.0",
            "implementation_version": "1",
            "description": "Fails on demand",
            "disable_environment": {"PLAYFIELD_NO_FAILING_LAYER": "1"},
        }
        manifest = json.dumps({"file_format_version": "1.1.0", "layer": layer})
        self.write(".local/share/vulkan/implicit_layer.d/failing.json", manifest)

    def order(self, name, content=b""):
        return self.write("order", content).rename(self.folder / name)

    def show_in_window(self, *flags):
        self.start_xvfb()
        assets, scene = self.every_kind_of_asset()
        running = self.launch("run", self.stage(*assets, scene), *SMALL, "--report", "report.json", *flags)
        self.wait_for(lambda: self.shows_every_kind(self.grab()), "the picture")
        return running, self.grab()

    def wait_for_repaint(self, picture):
        """Hiding the window wipes it, so what shows afterward has been drawn anew."""
        window = self.xdotool("search", "--name", "Playfield")
        self.xdotool("windowunmap", "--sync", window, "windowmap", "--sync", window)
        self.wait_for(lambda: (self.grab() == picture).all(), "the same picture")

    def test_a_lost_device_is_rebuilt_with_back_off_and_all_assets(self):
        running, before = self.show_in_window("--tap", "game.scene")
        tries = self.order("no-device")
        self.order("lose-device")
        self.wait_for_log(running, "the graphics card stopped answering")
        scenes = len(running.messages())
        self.wait_for(lambda: len(running.messages()) > scenes + 12, "the game to play on")
        self.wait_for(lambda: tries.stat().st_size > 1, "a second try")
        count = tries.stat().st_size
        seconds = running.messages()[-1]["t"] - running.messages()[scenes - 1]["t"]
        self.assertLess(count, 7 + seconds)
        tries.unlink()
        self.wait_for_log(running, BACK)
        self.wait_for_repaint(before)
        self.assertEqual(running.stop(), 0, running.log())
        self.assertEqual((self.read_figures()["state"], self.read_figures()["rebuilds"]), ("ok", 1))
        self.assertEqual(len(running.log().splitlines()), 2, running.log())

    def test_a_lost_surface_is_made_anew_and_one_that_stays_lost_is_waited_for(self):
        running, before = self.show_in_window()
        order = self.order("lose-surface")
        self.wait_for(lambda: not order.exists(), "the loss")
        self.wait_for_repaint(before)
        self.assertEqual(running.log(), "")
        order = self.order("no-surface")
        self.wait_for_log(running, "lost touch with the display")
        order.unlink()
        self.wait_for_log(running, BACK)
        self.wait_for_repaint(before)
        self.assertEqual(running.stop(), 0, running.log())

    def test_a_loss_at_any_step_ends_in_the_same_picture(self):
        """The first waits are the warm-up's and the uploads'. Validation names what is not freed."""
        assets, scene = self.every_kind_of_asset()
        show = {"seconds": 0.6, "settings": [*SMALL[1::2], "screen.validation=yes"]}
        expected = self.render(*assets, scene, settings=SMALL[1::2])
        self.assertTrue(self.shows_every_kind(expected))
        for waits in range(12) if SOAK else [5]:
            order = self.order("lose-device", bytes(waits))
            np.testing.assert_array_equal(self.render(*assets, scene, **show), expected, f"at {waits}")
            self.assertFalse(order.exists())
            self.assertEqual(self.figures["rebuilds"], 1)

    def test_old_bursts_do_not_go_off_again(self):
        self.order("lose-device", bytes(12))
        scene = Stage().burst(1, (320, 180), 50, life=100, size=40)
        later = Stage().burst(1, (320, 180), 50, life=100, size=40).burst(2, (80, 180), 50, size=40)
        picture = self.render(scene, (1.2, later), seconds=1.5, settings=SMALL[1::2])
        self.assertEqual(self.figures["rebuilds"], 1)
        self.assertEqual((picture[45, 20, 0], picture[45, 80, 0]), (255, 0))

    def test_repeated_losses_leak_nothing(self):
        running, before = self.show_in_window("--set", "screen.validation=no")
        samples = []
        for loss in range(1, 101 if SOAK else 3):
            self.order("lose-device")
            self.wait_for_log(running, BACK, loss)
            samples.append(holdings(running))
        self.wait_for_repaint(before)
        self.assertEqual(running.stop(), 0, running.log())
        self.assert_flat(samples)

    def test_a_shader_that_the_driver_refuses_costs_only_itself(self):
        refused = "vec4 refuse_me = vec4(1, 0, 1, 1); pf_result = refuse_me;"
        good = Shader(self.folder, 3, EFFECT, "pf_result = 1 - texture(pf_picture, pf_place);")
        shaders = [Shader(self.folder, 1, MATERIAL, refused), Shader(self.folder, 2, EFFECT, refused), good]
        scene = Stage().camera().cube((0, 0, 0), 1).effect(2).effect(3)
        picture = self.render(*MESHES, *shaders, scene, settings=SMALL[1::2])
        self.assertRegex(self.log, r"\A[^\n]*a shader that the graphics driver refuses[^\n]*\n\Z")
        plain = Stage().camera().cube((0, 0, 0), 0).effect(3)
        np.testing.assert_array_equal(picture, self.render(*MESHES, good, plain, settings=SMALL[1::2]))
        self.assert_color(picture, (0, 0), (255, 255, 255))
        self.assertLess(picture[45, 80].max(), 200)


if __name__ == "__main__":
    harness.main()
