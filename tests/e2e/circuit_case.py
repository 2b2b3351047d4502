"""Makes tracks as Tiled would save them, and races on them."""

import cmath
import math
import random

from PIL import Image

from racer_case import StagedCase

TILE = 64


def rectangle(name, x, y, width, height, more=""):
    return f'<object name="{name}" x="{x}" y="{y}" width="{width}" height="{height}" {more}/>'


def path(kind, points, name=""):
    listed = " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)
    return f'<object name="{name}" x="0" y="0"><{kind} points="{listed}"/></object>'


def tmx(size, layers, more=""):
    """`layers` holds the objects of each object layer by its name."""
    groups = "".join(
        f'<objectgroup name="{name}" visible="0">{"".join(objects)}</objectgroup>'
        for name, objects in layers.items()
    )
    pieces = groups.split("<object ")
    numbered = pieces[0] + "".join(f'<object id="{n}" {piece}' for n, piece in enumerate(pieces[1:], 1))
    columns, rows = (math.ceil(side / TILE) for side in size)
    return (
        f'<map orientation="orthogonal" width="{columns}" height="{rows}" '
        f'tilewidth="{TILE}" tileheight="{TILE}">{more}{numbered}</map>'
    )


# A road 200 pixels wide runs clockwise round the edge of this map, from the middle of its top.
RING = (3200, 1600)
RING_NODES = [
    rectangle("00", 1000, 0, 20, 200),
    rectangle("01", 2600, 0, 20, 200),
    rectangle("02", 3000, 800, 200, 20),
    rectangle("03", 1600, 1400, 20, 200),
    rectangle("04", 0, 800, 200, 20),
]
INFIELD = rectangle("", 200, 200, 2800, 1200)
ACROSS = rectangle("", 1800, 0, 60, 200)


def ring(more="", **layers):
    return tmx(RING, {"Nodes": RING_NODES, **layers}, more)


def with_property(shape, name, value):
    return shape.replace("/>", f'><properties><property name="{name}" value="{value}"/></properties></object>')


def ring_of(material, infield="Solids", first_column=0):
    """The ring is of one material, from that column on."""
    row = ["0"] * first_column + ["1"] * (RING[0] // TILE - first_column)
    cells = ",".join(row * (RING[1] // TILE))
    return ring(
        f'<tileset firstgid="1" name="ground" tilewidth="{TILE}" tileheight="{TILE}">'
        f'<image source="tile.png"/><tile id="0"><properties>'
        f'<property name="material" value="{material}"/></properties></tile></tileset>'
        f'<layer name="Ground" width="{RING[0] // TILE}" height="{RING[1] // TILE}">'
        f'<data encoding="csv">{cells}</data></layer>',
        **{infield: [INFIELD]},
    )


def random_track(seed):
    """A winding loop of any scale, in space or between walls, driven either way round."""
    dice = random.Random(seed)
    width = dice.choice((24, 90, 300, 700))
    radius = width * dice.uniform(5, 9)
    waves = [(lobes, dice.uniform(0.3, 0.62) / lobes, dice.uniform(0, 7)) for lobes in (2, 3, 5)]
    side = 4 * radius
    turns = [dice.choice((-1, 1)) * 2 * math.pi / 120] * 120
    middle = [
        complex(side / 2, side / 2)
        + cmath.rect(radius * (1 + sum(a * math.sin(n * k * step + p) for n, a, p in waves)), k * step)
        for k, step in enumerate(turns)
    ]
    aheads = [middle[(k + 1) % 120] - middle[k - 1] for k in range(120)]
    asides = [1j * math.copysign(width / 2, turns[0]) * ahead / abs(ahead) for ahead in aheads]
    inner = [point + aside for point, aside in zip(middle, asides)]
    outer = [point - aside for point, aside in zip(middle, asides)]
    gap = dice.choice((4, 10, 20))
    nodes = [path("polyline", (inner[k], outer[k]), f"{k // gap:02}") for k in range(0, 120, gap)]
    dice.shuffle(nodes)
    if dice.random() < 0.3:
        edges = {"Collision": [path("polygon", inner), path("polyline", outer + outer[:1])]}
    else:
        far = [complex(side / 2, side / 2) + cmath.rect(side, -k * turns[0] * 15) for k in range(9)]
        edges = {"Space": [path("polygon", inner), path("polygon", outer + outer[:1] + far)]}
    return tmx((side, side), {"Waypoints": nodes, **edges})


class CircuitCase(StagedCase):
    def setUp(self):
        super().setUp()
        Image.new("RGB", (TILE, TILE), "grey").save(self.folder / "tile.png")

    def race(self, track, seconds, options=None, script=(), flags=(), actors=False, status=0):
        """`track` is a path, or a map's text. Seat 0 has a car, and stands at the bottom."""
        if isinstance(track, str):
            track = self.write("track.tmx", track)
        usual = {"map": track, "sides": "bottom"}
        return self.play(seconds, {**usual, **(options or {})}, script, flags, actors, status)

    def whole_race(self, track, options=None, seed=0):
        flags = ("--until", "round-end", "--seed", seed)
        return self.race(track, 900, {"bots": 4, **(options or {})}, flags=flags)

    def refusal(self, track, options=None):
        return self.race(track, 1, options, status=2).log
