"""The renderer from one game to the next, for readers that come late, and on an old clock."""

import numpy as np

import harness
from vulkan_case import MARKS, SPRITE, Scene
from vulkan_displays import SMALL, SOAK, DisplayCase, Stage, holdings


class Switches(DisplayCase):
    def launch_games(self, first, *flags, **others):
        """The first is called `game`. Each is a list of messages."""
        sets = ["screen.scene=" + ", ".join(f"{name}.scene" for name in ["game", *others])]
        for name, messages in others.items():
            self.stage(*messages)
            (self.folder / "messages").rename(self.folder / name)
            sets += [f"{name}.plugin=scene_player", f"{name}.file={name}"]
        flags = [*flags, *(part for setting in sets for part in ("--set", setting))]
        self.running = self.launch("run", self.stage(*first), "--headless", *SMALL, *flags)
        self.wait_for(lambda: self.playfield("ctl", "status", status=(0, 1, 2)).returncode == 0, "the run")

    def screenshot(self):
        self.playfield("ctl", "screenshot", "now.png")
        return self.read_picture("now.png")

    def wait_for_picture(self, condition, what):
        self.wait_for(lambda: condition(self.screenshot()), what)

    def test_an_ended_game_leaves_nothing_and_its_numbers_can_be_used_again(self):
        assets, scene = self.every_kind_of_asset()
        scene.burst(1, (320, 320), 50, life=1000, size=40)
        self.launch_games([*assets, scene], silent=[])
        self.wait_for_picture(self.shows_every_kind, "the first game")
        self.assert_color(self.screenshot(), (80, 80), (255, 255, 255))
        self.playfield("ctl", "switch", "silent")
        self.wait_for_picture(lambda picture: picture.max() == 0, "black")

        # It names the assets but sends none, and its mark and burst have the old ones' numbers.
        again = Stage(marks_area=(0, 0, 640, 360)).camera().cube((0, 0, 0), 2).effect(3)
        again.shape(SPRITE, (100, 180), (160, 160), texture=1).shape(MARKS)
        again.mark(1, (40, 40), (80, 40), 40).burst(1, (600, 320), 50, life=1000, size=40)
        self.stage(again)
        self.playfield("ctl", "switch", "game")
        self.wait_for_picture(lambda picture: picture.max() > 0, "the game again")
        picture = self.screenshot()
        for x, y in (15, 10), (150, 80):
            self.assert_color(picture, (x, y), (255, 255, 255))
            picture[y - 10 : y + 10, x - 15 : x + 15] = 0
        self.assertEqual(picture.max(), 0)
        self.assertEqual(self.running.stop(), 0, self.running.log())
        for fault in "texture has not been sent", "mesh has not been sent", "shader that has not been sent":
            self.assertIn(fault, self.running.log())

    def test_a_game_that_is_made_anew_at_once_starts_with_no_marks(self):
        def marked(x):
            return Scene(marks_area=(0, 0, 640, 360)).shape(MARKS).mark(1, (x, 40), (x, 80), 40)

        self.stage(marked(400))
        (self.folder / "messages").rename(self.folder / "other")
        self.launch_games([marked(80)])
        self.wait_for_picture(lambda picture: picture[15, 20, 0] == 255, "the first mark")
        self.playfield("ctl", "set", "game.file=other")
        self.wait_for_picture(lambda picture: picture[15, 100, 0] == 255, "the second mark")
        self.assertEqual(self.screenshot()[15, 20, 0], 0)

    def test_a_new_reader_gets_a_picture_that_stands_still_also_beside_another_reader(self):
        for flags in [], ["--tap", "screen.video"]:
            self.launch_games([], *flags)
            for _ in range(2):
                np.testing.assert_array_equal(self.screenshot(), np.zeros((90, 160, 3)))
            self.assertEqual(self.running.stop(), 0, self.running.log())

    def test_a_clock_at_180_days_gives_the_same_motion_of_particles_and_through_shaders(self):
        assets, scene = self.every_kind_of_asset()
        scene.emitter(1, (20, 330), 200, velocity=(900, 0), scatter=60, drag=1, life=0.8, size=16)

        def last_frame(days):
            settings = [*SMALL[1::2], "playfield.frame-rate=30", f"playfield.clock-days={days}"]
            return self.render(*assets, scene, seconds=0.5, settings=settings)

        young = last_frame(0)
        self.assertGreater(young[75:, 40:70].max(), 200)
        np.testing.assert_array_equal(last_frame(180), young)

    def test_switches_keep_memory_flat(self):
        assets, scene = self.every_kind_of_asset()
        messages = [*assets, scene.emitter(1, (320, 340), 100, life=0.2)]
        flags = ["--set", "screen.validation=no", "--tap", "screen.video", "--set", "playfield.frame-rate=60"]
        self.launch_games(messages, *flags, other=messages)
        samples = []
        for turn in range(1000 if SOAK else 4):
            self.playfield("ctl", "switch", "game" if turn % 2 else "other")
            frames = self.running.stdout.stat().st_size
            self.wait_for(lambda: self.running.stdout.read_bytes()[frames:].count(b"\n") > 2, "its frames")
            samples.append(holdings(self.running))
        self.wait_for_picture(self.shows_every_kind, "the last game")
        self.assertEqual(self.running.stop(), 0, self.running.log())
        self.assert_flat(samples)


if __name__ == "__main__":
    harness.main()
