"""The renderer's 3D half: cameras, lenses, light, shadows, real things and particles in space."""

import math
import struct

import numpy as np

import harness
from vulkan_case import (
    BLUE, BOX, FLOOR, GREEN, RED, WHITE, RendererCase, Scene, Texture, centre_of_light, ink, lit_bounds,
)  # fmt: skip

UNLIT, BLENDED, ADDITIVE, TWO_SIDED, NO_SHADOW, REAL = (1 << bit for bit in range(6))
IN_SPACE = 0xFFFF
SQUARE, CUBE = 101, 102
# From 100 above the origin, straight down. With this field of view, a unit on the ground is a pixel.
OVERHEAD = (1, 0, 0, 0, 0, -1, 0, 0, 0, 0, -1, 100)
FOV = 2 * math.atan(1.8)


class Mesh:
    """Of flat faces, each four corners anticlockwise."""

    def __init__(self, number, faces, indices=None, has_normals=True):
        self.number = number
        self.vertices = b""
        for face in np.array(faces, float):
            normal = np.cross(face[1] - face[0], face[2] - face[0]) * has_normals
            for corner, place in zip(face, ((0, 2), (2, 2), (2, 0), (0, 0))):
                self.vertices += struct.pack("8f4B", *corner, *normal, *place, 255, 255, 255, 255)
        self.indices = indices or [4 * face + at for face in range(len(faces)) for at in (0, 1, 2, 0, 2, 3)]

    def pack(self):
        spans = (40, len(self.vertices) // 36, 36, 40 + len(self.vertices), len(self.indices), 4)
        return struct.pack("10I", 36, 2, 1, *spans, 0) + self.vertices + np.uint32(self.indices).tobytes()


TOP = np.array([(-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)])
SIDES = [np.roll((TOP + (0, 0, 0.5)) * (sign, 1, sign), axis, 1) for axis in range(3) for sign in (1, -1)]
MESHES = (Mesh(SQUARE, [TOP]), Mesh(CUBE, SIDES))


class Space(Scene):
    def camera(self, pose=OVERHEAD, viewport=(0, 0, 0, 0), fov=FOV, shadows=0, farthest=0, lens=None):
        numbers = struct.pack("23f4x", *viewport, *pose, fov, 1, farthest, 0, 0, 0, shadows)
        self.items["cameras"].append(numbers + (lens or bytes(176)))
        return self

    def model(self, mesh, at, size, color=WHITE, flags=0, texture=0, hidden=0, turn=0, glow=0):
        cosine, sine = math.cos(turn), math.sin(turn)
        linear = np.array([(cosine, 0, sine), (0, 1, 0), (-sine, 0, cosine)]) * size
        transform = np.column_stack([linear, at]).flat
        fields = (mesh, texture, 0, flags, hidden, *transform, *color, glow, 0, 0, 0, 0, 0)
        self.items["models"].append(struct.pack("5I22f", *fields))
        return self

    def light(self, toward_sun=(0, 0, 1), sun=0.5, sky=0.25, fog=(0, 0, 0, 0), distances=(0, 0)):
        colors = (sun, sun, sun, 0.5, sky, sky, sky, 1, 0, 0, 0, 1, *fog)
        self.items["lights"].append(struct.pack("24f", *toward_sun, 0, 0, 1, *colors, *distances))
        return self


def lens(terms=(), mirrored=0):
    distortion = (*terms, *[0] * 12)[:12]
    return struct.pack("2I20dI4x", 1280, 720, 700, 720, 650, 350, *distortion, 0, 0, 0, 0, mirrored)


class Models(RendererCase):
    def show(self, scene, *more, **settings):
        return self.render(*MESHES, *more, scene, **settings)

    def test_the_nearer_model_hides_the_farther_in_any_order_between_the_flat_layers(self):
        scene = Space().camera().shape(BOX, (320, 180), (300, 300), BLUE, layer=FLOOR)
        scene.model(SQUARE, (0, 0, 50), 20, RED, UNLIT).model(SQUARE, (0, 0, 0), 100, GREEN, UNLIT)
        picture = self.show(scene.shape(BOX, (320, 180), (10, 10)))
        for x, color in ((320, (255, 255, 255)), (336, (255, 0, 0)), (345, (0, 255, 0)), (375, (0, 0, 255))):
            self.assert_color(picture, (x, 180), color)

    def test_a_lens_puts_a_point_where_the_camera_sees_it(self):
        k1, k2, p1, p2 = -0.25, 0.06, 0.01, -0.02
        for mirrored, (x, y) in ((0, (0.8, -0.4)), (0, (-0.5, 0.3)), (1, (0.8, 0.4))):
            scene = Space().camera(lens=lens((k1, k2, p1, p2), mirrored))
            picture = self.show(scene.model(SQUARE, (100 * x, -100 * y, 0), 3, flags=UNLIT))
            x = -x if mirrored else x
            r2 = x * x + y * y
            radial = 1 + k1 * r2 + k2 * r2 * r2
            bent = (x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x), y * radial + 2 * p2 * x * y + p1 * (r2 + 2 * y * y))
            expected = (np.array(bent) * (700, 720) + (650.5, 350.5)) / 2
            np.testing.assert_allclose(centre_of_light(picture), expected, atol=0.5)

    def test_light_follows_the_surface_also_when_it_is_stretched_or_mirrored(self):
        scene = Space().camera().light().model(SQUARE, (-200, 0, 0), 40).model(SQUARE, (-100, 0, 0), (-40, 40, 40))
        scene.model(SQUARE, (0, 0, 0), (90, 20, 3), turn=math.pi / 3).model(SQUARE, (100, 0, 0), 40, glow=1)
        picture = self.show(scene)
        for x, level in ((120, 0.75), (220, 0.75), (320, 0.25 + 0.25 * 0.75), (420, 1)):
            self.assert_color(picture, (x, 180), 255 * level)

    def test_a_vertex_with_no_normal_is_lit_as_if_it_faced_up(self):
        scene = Space().camera(shadows=200).light().model(7, (0, 0, 0), 40)
        self.assert_color(self.show(scene, Mesh(7, [TOP], has_normals=False)), (320, 180), 255 * 0.75)

    def test_a_back_shows_only_if_it_is_two_sided(self):
        scene = Space().camera().light().model(SQUARE, (-100, 0, 0), 40, turn=math.pi)
        picture = self.show(scene.model(SQUARE, (100, 0, 0), 40, flags=TWO_SIDED, turn=math.pi))
        self.assertEqual(lit_bounds(picture), (400, 160, 440, 200))
        self.assert_color(picture, (420, 180), 255 * 0.75)

    def test_fog_thickens_with_distance(self):
        scene = Space().camera().light(fog=(1, 0, 0, 1), distances=(50, 150)).model(SQUARE, (0, 0, 0), 600)
        picture = self.show(scene)
        self.assert_color(picture, (320, 180), (223, 96, 96))
        self.assert_color(picture, (500, 180), (255, 0, 0))

    def test_a_texture_repeats(self):
        stripes = Texture(1, [[(255, 0, 0, 255)] * 8 + [(0, 0, 255, 255)] * 8])
        picture = self.show(Space().camera().model(SQUARE, (0, 0, 0), 200, flags=UNLIT, texture=1), stripes)
        for x, color in ((245, RED), (295, BLUE), (345, RED), (395, BLUE)):
            self.assert_color(picture, (x, 180), 255 * np.array(color[:3]))

    def test_transparent_models_blend_from_the_back_and_added_ones_hide_nothing(self):
        scene = Space().camera().model(SQUARE, (0, 0, 20), 50, (1, 0, 0, 0.5), UNLIT)
        scene.model(SQUARE, (0, 0, 10), 50, (0, 1, 0, 0.5), UNLIT).model(SQUARE, (0, 0, 30), 50, BLUE, UNLIT | ADDITIVE)
        self.assert_color(self.show(scene), (320, 180), (128, 64, 255))

    def test_a_shadow_falls_away_from_the_sun_and_nothing_shades_itself(self):
        scene = Space().camera(shadows=200).light(toward_sun=(-1, 0, 1)).model(SQUARE, (0, 0, 0), 700)
        scene.model(SQUARE, (0, 0, 50), 20, RED).model(SQUARE, (0, 50, 50), 20, RED, NO_SHADOW)
        picture = self.show(scene)
        # Looking the shadow up a little off the surface moves it by under a pixel.
        shadow = lit_bounds(255 * (picture[:, 345:, 2:] < 105))
        np.testing.assert_allclose(shadow, (360 - 345, 170, 380 - 345, 190), atol=1)
        self.assert_color(picture, (370, 180), 64)
        self.assertLessEqual(np.abs(picture[220:, :] - 255 * (0.25 + 0.5 / math.sqrt(2))).max(), 1)

    def test_a_real_thing_is_unseen_but_hides_models_and_takes_their_shadows(self):
        scene = Space((0.8, 0.8, 0.8, 1)).camera(shadows=200).light(toward_sun=(-1, 0, 1))
        scene.model(SQUARE, (0, 0, 0), 700, flags=REAL).model(CUBE, (0, 50, 25), (100, 20, 50), flags=REAL)
        scene.model(SQUARE, (0, 0, 50), 20, RED).model(SQUARE, (0, 100, 10), (20, 80, 1), GREEN, UNLIT)
        picture = self.show(scene)
        self.assert_color(picture, (370, 180), 102)
        self.assert_color(picture, (320, 80), 204)
        self.assert_color(picture, (320, 40), (0, 255, 0))
        self.assertTrue((picture[:, 400:] == 204).all() and (picture[220:] == 204).all())

    def test_each_camera_has_its_viewport_and_may_hide_a_model_or_stop_short(self):
        scene = Space().camera(viewport=(0, 0, 0.5, 1)).camera(viewport=(0.5, 0, 0.5, 1), farthest=900)
        scene.model(SQUARE, (0, 50, 0), (2000, 20, 1), RED, UNLIT, hidden=2).model(SQUARE, (0, 0, 0), 20, GREEN, UNLIT)
        picture = self.show(scene.model(SQUARE, (0, -1000, -900), 100, BLUE, UNLIT))
        for at, color in (((310, 130), RED), ((160, 180), GREEN), ((480, 180), GREEN), ((160, 280), BLUE)):
            self.assert_color(picture, at, 255 * np.array(color[:3]))
        self.assertEqual(picture[:, 320:, ::2].max(), 0)

    def test_thousands_of_instances_all_show_up_to_the_rim_and_behind_the_camera_none(self):
        scene = Space().camera()
        for x in range(-330, 331, 10):
            for y in range(-190, 191, 10):
                scene.model(SQUARE, (x, y, 0), 4, flags=UNLIT).model(SQUARE, (x, y, 200), 4, RED, TWO_SIDED)
        self.assertEqual(ink(self.show(scene, settings=["screen.quality=medium"])), 64 * 36 * 16)

    def test_slanted_edges_are_smoothed_at_full_quality(self):
        slant = (0.96, 0.28, 0, 0, 0.28, -0.96, 0, 0, 0, 0, -1, 100)
        scene = Space().camera(slant).model(SQUARE, (0, 0, 0), 200, flags=UNLIT)
        smooth, rough = (self.show(scene, settings=[f"screen.quality={name}"])[..., 0] for name in ("full", "medium"))
        self.assertEqual(set(rough.flat), {0, 255})
        self.assertGreater(((smooth > 30) & (smooth < 225)).sum(), 400)
        self.assertAlmostEqual(smooth.sum() / rough.sum(), 1, delta=0.003)

    def test_particles_in_space_fall_grow_nearer_and_are_hidden_by_models(self):
        sideways = (1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 100)
        scene = Space().camera(sideways).burst(1, (0, 0, 0), 1, IN_SPACE, velocity=(50, 0, 100), fall=300, size=10)
        np.testing.assert_allclose(centre_of_light(self.show(scene, seconds=1.01)), (370, 230), atol=0.3)
        scene = Space().camera().model(SQUARE, (0, 0, 10), 100, BLUE, UNLIT)
        for number, at in enumerate(((0, 0, 0), (-200, 0, 0), (100, 0, 50)), 1):
            scene.burst(number, at, 1, IN_SPACE, size=20)
        picture = self.show(scene, settings=["screen.quality=medium"])
        self.assertEqual(ink(picture[:, 260:380]), 0)
        self.assertAlmostEqual(ink(picture[:, 380:]) / ink(picture[:, :260]), 4, delta=0.1)

    def test_a_mesh_can_be_replaced_and_the_scale_can_change(self):
        scene = Space().camera().model(SQUARE, (0, 0, 0), 100, flags=UNLIT)
        later = (0.1, Mesh(SQUARE, [TOP * 2]))
        picture = self.render(*MESHES, scene, later, seconds=0.2, settings=["screen.quality=low"])
        self.assertEqual(lit_bounds(picture), (220, 80, 420, 280))

    def test_each_fault_is_named_once_and_the_rest_is_drawn(self):
        scene = Space().camera().camera(fov=0).model(SQUARE, (0, 0, 0), 10, flags=UNLIT)
        scene.model(7, (0, 0, 0), 99).model(SQUARE, (math.nan, 0, 0), 99).model(SQUARE, (0, 0, 0), 99, texture=9)
        picture = self.show(scene.model(SQUARE, (0, 0, 0), 0), Mesh(7, [TOP], [0, 1, 4]))
        self.assertEqual(lit_bounds(picture), (315, 175, 325, 185))
        for fault in ("no usable `fov`", "no whole triangles", "mesh has not been sent", "not finite", "texture has not"):
            self.assertEqual(self.log.count(fault), 1, self.log)


if __name__ == "__main__":
    harness.main()
