"""What a race on a track looks like."""

import numpy
from PIL import Image

from circuit_case import INFIELD, RING, TILE, CircuitCase, path, ring
from harness import SOURCE, main
from racer_case import PROFILE, join, stick

SCREEN = "\n    [screen]\n    plugin = vulkan\n    scene = game.scene\n    size = 640x360\n"
COLUMNS, ROWS = RING[0] // TILE, RING[1] // TILE


def layer(name, image, first_id, flags=0):
    """A tileset of one tile, and a layer full of it."""
    cells = ",".join([str(first_id + flags)] * (COLUMNS * ROWS))
    return (
        f'<tileset firstgid="{first_id}" name="{name}" tilewidth="{TILE}" tileheight="{TILE}">'
        f'<image source="{image}"/></tileset><layer name="{name}" width="{COLUMNS}" height="{ROWS}">'
        f'<data encoding="csv">{cells}</data></layer>'
    )


class Picture(CircuitCase):
    def setUp(self):
        super().setUp()
        self.need_plugins("vulkan")

    def shot(self, track, seconds=1.5, script=(), **options):
        """With nobody driving, the camera stays over the grid."""
        if isinstance(track, str):
            track = self.write("track.tmx", track)
        self.race(track, 0.01, script=script)
        quiet = {"map": track, "bots": 0, "sides": "bottom", "title-text": " ", "countdown-seconds": 0}
        quiet |= {"vehicle-size": 40} if track.parent == self.folder else {}
        words = [word for key, value in {**quiet, **options}.items() for word in ("--set", f"game.{key}={value}")]
        words += ["--set", "playfield.frame-rate=2", "--set", f"playfield.state-dir={self.folder}/state"]
        profile = self.write("shot.ini", PROFILE + SCREEN)
        result = self.playfield(
            "run", profile, "--fast", "--headless", "--seconds", seconds, "--screenshot", "shot.png", *words
        )
        self.assertNotRegex(result.stderr, "warning|error")
        return numpy.asarray(Image.open(self.folder / "shot.png").convert("RGB")).astype(int)

    def tile(self, name, color):
        Image.new("RGBA", (TILE, TILE), color).save(self.folder / name)
        return name

    def test_tiles_meet_with_no_seam(self):
        picture = self.shot(ring(layer("Road", self.tile("a.png", (20, 60, 30, 255)), 1), Solids=[INFIELD]))
        self.assertLessEqual(abs(picture[180:270, 10:480] - (20, 60, 30)).max(), 1)

    def test_the_normal_layer_bends_the_sky_and_turns_with_its_tiles(self):
        self.check_glass("follow")

    def test_so_it_does_on_a_track_that_is_shown_whole(self):
        self.check_glass("whole")

    def check_glass(self, view):
        def sky(color, flags=0):
            glass = layer("NORMAL", self.tile("n.png", color), 1, flags)
            return self.shot(ring(glass, Space=[INFIELD]), view=view)[170:260, :, 2]

        def shift(picture):
            errors = [numpy.std(numpy.roll(flat, by, 1)[:, 60:-60] - picture[:, 60:-60]) for by in range(-40, 41)]
            return int(numpy.argmin(errors)) - 40

        flat = sky((128, 128, 255, 255))
        self.assertGreater(flat.std(), 15)
        slope = shift(sky((192, 128, 230, 255)))
        self.assertGreater(slope, 15)
        self.assertAlmostEqual(shift(sky((192, 128, 230, 255), flags=1 << 31)), -slope, delta=1)

    def test_neon_glows(self):
        dot = Image.new("RGBA", (TILE, TILE))
        dot.paste((0, 255, 0, 255), (24, 24, 40, 40))
        dot.save(self.folder / "dot.png")
        road = layer("Road", self.tile("a.png", (0, 0, 0, 255)), 1)
        plain, neon = (
            self.shot(ring(road + layer(name, "dot.png", 2), Solids=[INFIELD]))[180:270, 10:480, 1]
            for name in ("Paint", "Neon")
        )
        self.assertGreater(neon[plain == 0].mean(), 5)

    def test_a_building_leans_away_from_the_camera(self):
        def left_edge(height):
            tower = (
                '<object type="building" x="1150" y="240" width="60" height="60"><properties>'
                f'<property name="height" value="{height}"/><property name="color" value="#ff00ff00"/>'
                "</properties></object>"
            )
            picture = self.shot(ring(Solids=[INFIELD], Props=[tower]))
            return numpy.nonzero((picture[..., 1] > 150) & (picture[..., 2] < 60))[1].min()

        self.assertGreater(left_edge(3), left_edge(1) + 15)

    def test_a_fence_crackles(self):
        fence = path("polyline", (700 + 230j, 1200 + 230j)).replace("<object", '<object type="fence"')
        track = ring(Solids=[INFIELD], Props=[fence])
        first, second = (self.shot(track, seconds)[215:290] for seconds in (1.5, 2))
        self.assertGreater((abs(first - second).max(2) > 60).sum(), 200)
        self.assertAlmostEqual(first.mean(), second.mean(), delta=1)

    def test_a_player_is_warned_of_the_wrong_way(self):
        def red(direction):
            picture = self.shot(ring(Solids=[INFIELD]), 2.5, stick(0, 0, direction, 0))[295:325, :160]
            return ((picture[..., 0] > 180) & (picture[..., 2] < 120)).sum()

        self.assertEqual(red(1), 0)
        self.assertGreater(red(-1), 100)

    def test_the_ghost_of_the_best_lap_drives_again(self):
        track = ring(Solids=[INFIELD])
        lap = [(0, 1, 0), (5.8, 0, 1), (10, -1, 0), (17.8, 0, -1), (22, 1, 0)]
        script = [line for t, x, y in lap for line in stick(t, 0, x, y)]
        options = {"laps": 1, "vehicle-size": 40, "playfield.state-dir": self.folder / "state"}
        self.assertTrue(self.race(track, 32, options, script).told("record"))
        seen, unseen = (self.shot(track, 1.2, join(0, 0), ghost=shown) for shown in ("yes", "no"))
        columns = numpy.nonzero(abs(seen - unseen).max(2) > 20)[1]
        self.assertGreater(len(columns), 50)
        self.assertGreater(columns.min(), 330)

    def test_each_player_gets_a_pane_on_a_large_track(self):
        picture = self.shot(SOURCE / "profiles/tracks/crosstown.tmx", 1, join(0, 0, 1, 2))
        for rows, columns, color in ((0, 0, (48, 232, 255)), (0, 320, (255, 90, 16)), (180, 0, (240, 60, 255))):
            middle = picture[rows + 75 : rows + 105, columns + 145 : columns + 175]
            self.assertLess(abs(middle - color).sum(2).min(), 120)

    def test_a_pane_calls_only_its_own_player_you(self):
        said, unsaid = (self.shot(ring(Solids=[INFIELD]), 1, join(0, 0, 1, 2), **text) for text in ({}, {"you-text": "."}))
        changed = abs(said - unsaid).max(2) > 60
        for pane in (changed[:180, :320], changed[:180, 320:], changed[180:, :320]):
            self.assertLess(numpy.ptp(numpy.nonzero(pane)[0]), 16)
        self.assertFalse(changed[180:, 320:].any())

    def test_only_the_tiles_that_are_drawn_go_to_the_renderer(self):
        messages = self.tap("circuit", "game.scene", "--without=screen", "--without=table", "--seconds=0.01")
        one_tileset = 2048 * 3456 * 4
        self.assertLess(sum(message["size"] for message in messages), one_tileset)
        self.assertGreater(max(message["size"] for message in messages), 1 << 20)

    def test_the_shipped_profile_passes_validation(self):
        flags = ("--fast", "--headless", "--seconds", 4, "--set", "playfield.frame-rate=2")
        result = self.playfield("run", "circuit", *flags, "--set", "screen.validation=yes")
        self.assertNotRegex(result.stderr, "warning|error")


main()
