"""Emitters, bursts and the pool, judged by their pixels on the real Vulkan driver."""

import math

import numpy as np

import harness
from vulkan_case import (
    BLUE, RED, TICK_RATE, RendererCase, Scene, around, centre_of_light, ink, lit_bounds,
)  # fmt: skip

FAINT = [(1, 1, 1, 0.15)] * 2


def moving_emitter(**looks):
    """Crosses from x = 20 at 600 pixels a second, until 0.8 s; then only time passes."""
    ticks = range(round(0.8 * TICK_RATE) + 1)
    scenes = [
        (tick / TICK_RATE, Scene().emitter(5, (20 + 600 * tick / TICK_RATE, 100), 600, **looks))
        for tick in ticks
    ]
    return scenes + [(0.8 + 1 / TICK_RATE, Scene())]


class Particles(RendererCase):
    def test_a_burst_moves_slows_changes_colour_and_dies(self):
        scene = Scene().burst(1, (100, 60), 1, velocity=(200, 0), size=20)
        scene.burst(2, (100, 120), 1, velocity=(200, 0), drag=3, size=20)
        scene.burst(3, (100, 180), 1, life=2, size=20, colors=(RED, BLUE))
        scene.burst(4, (100, 240), 1, life=0.5, size=20)
        scene.burst(5, (480, 180), 2000, scatter=60, radius=20, size=4)
        picture = self.render(scene, seconds=1)
        age = (self.figures["frames"] - 1) / 30

        straight = centre_of_light(picture[30:90, :360])
        slowed = centre_of_light(picture[90:150, :360])
        np.testing.assert_allclose(straight, (100 + 200 * age, 30), atol=0.2)
        self.assertAlmostEqual(slowed[0], 100 + 200 * (1 - math.exp(-3 * age)) / 3, delta=0.2)

        # Each scene repeats the bursts. Had one been born twice, this would be brighter.
        left = 1 - age / 2
        color = np.array([left, 0, 1 - left]) * 255 * left * (2 - left)
        self.assert_color(picture, (100, 180), color, within=6)
        profile = picture[180, 100:112, 0]
        self.assertTrue((np.diff(profile[:10]) < 0).all() and profile[10] == 0, profile)
        self.assertEqual(ink(around(picture, (100, 240), 25)), 0)

        cloud = around(picture, (480, 180), 100)
        np.testing.assert_allclose(centre_of_light(cloud), (100, 100), atol=3)
        np.testing.assert_allclose(lit_bounds(cloud), (27, 27, 173, 173), atol=8)

    def test_a_trail_is_even_and_the_same_at_any_frame_rate_and_clock_age(self):
        def trail(*settings):
            scenes = moving_emitter(size=8, life=1000, colors=FAINT)
            return self.render(*scenes, seconds=1, settings=settings)[90:110, 100:420]

        usual = trail()
        along = usual[10, :, 0]
        self.assertGreater(along.min(), 100)
        self.assertLessEqual(along.max() - along.min(), 4)
        self.assertLessEqual(np.abs(trail("playfield.frame-rate=10") - usual).max(), 4)
        np.testing.assert_array_equal(trail("playfield.clock-days=180"), usual)

    def test_the_oldest_make_room_and_a_larger_pool_keeps_the_living(self):
        def bursts(pool, numbers):
            scene = Scene(particles=pool)
            for number in numbers:
                scene.burst(number, (100 * number, 100), 50)
            return scene

        steps = [(0, bursts(100, [1])), (0.1, bursts(100, [1, 2])), (0.2, bursts(100, [1, 2, 3]))]
        picture = self.render(*steps, (0.3, bursts(5000, [2, 3])), seconds=0.4)
        self.assertEqual([picture[100, x, 0] for x in (100, 200, 300)], [0, 255, 255])
        self.assertEqual(self.figures["lowest_particles"], 100)

    def test_a_million_particles_all_show(self):
        # Bursts of 4,096 in 256 squares: a part of the pool that failed would leave one dark.
        scene = Scene(particles=1 << 20)
        places = [(20 + 40 * (index % 16), 11 + 22 * (index // 16)) for index in range(256)]
        for number, place in enumerate(places, 1):
            scene.burst(number, place, 4096, radius=8, size=2.5, colors=[(1, 1, 1, 0.02)] * 2)
        picture = self.render(scene, seconds=0.05)
        self.assertEqual(self.figures["lowest_particles"], 1 << 20)
        light = np.array([ink(around(picture, place, 11)) for place in places])
        expected = 4096 * 0.02 * math.pi * 1.25**2 / 3
        np.testing.assert_allclose(light, expected, rtol=0.1)
        self.assertGreater(self.figures["device_median_ms"], 0)


if __name__ == "__main__":
    harness.main()
