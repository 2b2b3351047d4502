"""What the kart race's HUD shows. Places are millimetres of the table, which has a pixel for each."""

import numpy
from PIL import Image

from harness import main
from kart_stage import A, Stage, hold, join

SCREEN = """
    [screen]
    plugin = vulkan
    scene = game.scene
    size = 1000x562
    quality = low
"""
WATER, CREAM, GOLD, GREEN, SIGN_RED = 0x35C4FF, 0xFFF6DD, 0xFFD23C, 0x6FE05A, 0xE8352A
KARTS = (0xE8431F, 0x1673E0, 0xFFD91F, 0xF58FD0)
# Left, top, right and bottom, in a single pane.
SLOT, TANK, NOTICE = (10, 10, 98, 98), (30, 108, 46, 232), (280, 60, 720, 220)
HINTS, RECORDS, GHOST_TIME = (300, 505, 680, 555), (645, 290, 875, 490), (900, 90, 990, 116)


def cut(picture, box):
    left, top, right, bottom = box
    return picture[top:bottom, left:right]


def where(picture, rgb, box):
    """The rows and columns, within the box, of the pixels of that colour."""
    color = [rgb >> 16, rgb >> 8 & 255, rgb & 255]
    return numpy.nonzero(abs(cut(picture, box) - color).max(axis=2) <= 3)


def count(picture, rgb, box):
    return len(where(picture, rgb, box)[0])


class Hud(Stage):
    def setUp(self):
        super().setUp()
        self.need_plugins("vulkan", "recorder")

    def shot(self, seconds, script, *arguments, **options):
        flags = ("--set", "playfield.frame-rate=1", "--screenshot", "shot.png", *arguments)
        self.race(SCREEN, seconds + 0.1, script, *flags, particles=0, **options)
        return numpy.asarray(Image.open(self.folder / "shot.png").convert("RGB")).astype(int)

    def test_the_gauge_follows_the_tank_and_an_item_lights_up_when_it_has_water(self):
        low, high = (self.shot(1, join(), start_tank=tank, start_item="jet") for tank in (0.2, 0.8))
        rise = where(low, WATER, TANK)[0].min() - where(high, WATER, TANK)[0].min()
        self.assertAlmostEqual(rise, 0.6 * 122, delta=2)
        self.assertEqual(count(low, CREAM, SLOT), 0)
        self.assertGreater(count(high, CREAM, SLOT), 1000)

    def test_the_wrong_way_gets_a_sign_and_automatic_throttle_no_hint(self):
        right = self.shot(2, join(), start_positions="60,0", start_headings=0)
        wrong = self.shot(2, join(), start_positions="60,0", start_headings=180, auto_throttle="yes")
        self.assertLess(count(right, SIGN_RED, NOTICE), 20)
        self.assertGreater(count(wrong, SIGN_RED, NOTICE), 1500)
        self.assertGreater(count(right, GREEN, HINTS), 200)
        self.assertEqual(count(wrong, GREEN, HINTS), 0)
        self.assertGreater(count(wrong, CREAM, HINTS), 1500)

    def test_each_of_four_panes_has_a_map_with_all_the_karts_in_their_order(self):
        picture = self.shot(1, join(4), start_positions="20,0, 60,0, 100,0, 140,0")
        for right, bottom in ((500, 281), (1000, 281), (500, 562), (1000, 562)):
            box = (right - 150, bottom - 34, right, bottom - 8)
            places = [numpy.median(where(picture, rgb, box)[1]) for rgb in KARTS]
            numpy.testing.assert_allclose(numpy.diff(places), 23, atol=7)

    def test_a_long_invitation_stays_on_its_plate_and_a_blank_one_goes(self):
        blank, long = (self.shot(1, [], bots=1, join_text=text) for text in ('" "', "Drücke einen Knopf, " * 5))
        rows, columns = numpy.nonzero((blank != long).any(axis=2))
        self.assertAlmostEqual(numpy.ptp(columns), 426, delta=4)
        self.assertLess(numpy.ptp(rows), 62)

    def test_a_time_trial_ends_with_its_record_and_the_next_shows_the_ghosts_time(self):
        state = ("--set", f"playfield.state-dir={self.folder}/state")
        before = self.shot(1, join(), *state, mode="time-trial")
        results = self.shot(10, [hold(0, A)], *state, mode="time-trial")
        self.assertGreater(count(results, GOLD, RECORDS), 3000)
        after = self.shot(1, join(), *state, mode="time-trial")
        self.assertGreater((cut(before, GHOST_TIME) != cut(after, GHOST_TIME)).any(axis=2).sum(), 800)


main()
