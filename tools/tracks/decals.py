"""The decals of detail.png. Each is drawn for traffic that heads right."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np

from canvas import HALF_PX, TILE_PX, Canvas, Field, Pixels
from canvas import band, box, chevron, coordinates, fold, inside, ramp
from road_art import KERB_PX, put, steps

COLUMNS = 8
ROWS = 6

PAINT = (168, 174, 214)
AMBER = (190, 138, 34)
STEEL = (92, 98, 142)
SOOT = (14, 14, 32)
LANE_PX = TILE_PX - KERB_PX  # from the middle of a decal three tiles high to the kerb


@dataclass(frozen=True)
class Decal:
    """A block of tiles. One with three rows or columns stretches by repeating the middle one."""

    column: int
    row: int
    columns: int
    rows: int
    draw: Callable[[Canvas, Field, Field], None]  # given x and y from the block's centre
    material: str = ""

    def tiles(self) -> list[list[int]]:
        return [
            [(self.row + row) * COLUMNS + self.column + column for column in range(self.columns)]
            for row in range(self.rows)
        ]


def draw_start(canvas: Canvas, x: Field, y: Field) -> None:
    canvas.paint(SOOT, band(x, -60, 60) * 0.9)
    pale = (np.floor((x + 48) / 32) + np.floor(y / 32)) % 2
    canvas.paint(PAINT, band(x, -48, 48) * pale)
    canvas.paint(PAINT, band(np.abs(x), 53, 57))
    canvas.clip(band(y, -LANE_PX, LANE_PX))


def draw_stripes(canvas: Canvas, x: Field, y: Field, where: Field) -> None:
    canvas.paint(SOOT, where)
    canvas.paint(AMBER, where * inside((fold(x + y, 32) - 8) / np.sqrt(2)))


def draw_hazard(canvas: Canvas, x: Field, y: Field) -> None:
    canvas.paint(SOOT, band(x, -21, 21))
    draw_stripes(canvas, x, y, band(x, -17, 17))
    canvas.clip(band(y, -LANE_PX, LANE_PX))


def draw_ramp(canvas: Canvas, x: Field, y: Field) -> None:
    """Rises to the middle of its second column, where a road that is cut ends."""
    plate = box(x + TILE_PX, y, TILE_PX + HALF_PX - 13, TILE_PX - 13, HALF_PX - 13)
    canvas.paint((30, 32, 64), inside(x + 124))
    canvas.tint((112, 120, 164), steps(ramp(np.floor(x / 12) * 12, -124, 20), 12))
    canvas.tint(SOOT, inside(1 - fold(x, 12)) * 0.35)
    arrows = chevron(x + 54, fold(y - HALF_PX, TILE_PX), 36, 20, 0.8)
    canvas.tint(SOOT, inside(arrows + 3))
    canvas.tint(AMBER, inside(arrows))
    canvas.tint(SOOT, inside(x - 12))
    draw_stripes(canvas, x, y, inside(x - 16))
    canvas.tint(STEEL, inside(4 - plate))
    canvas.tint(PAINT, band(x, -124, -121) * 0.6)
    canvas.clip(inside(plate))


def draw_slot(canvas: Canvas, x: Field, y: Field) -> None:
    outline = box(x, y, 50, 38, 8)
    canvas.paint(SOOT, inside(outline) * steps(ramp(x, -50, 50), 8) * 0.4)
    canvas.paint(PAINT, band(outline, 0, 5) * inside(x - 6) * 0.85)
    canvas.paint(PAINT, band(outline, 0, 5) * band(x, -34, 0) * inside(fold(x, 12) - 3) * 0.5)


def draw_arrow(canvas: Canvas, x: Field, y: Field, size: float) -> None:
    for offset, thickness, strength in ((34, 30, 0.6), (-14, 18, 0.42), (-50, 9, 0.28)):
        depth = chevron(x / size - offset, y / size, 56, thickness, 0.9) * size
        canvas.paint(PAINT, inside(depth) * strength)


def draw_vent(canvas: Canvas, x: Field, y: Field) -> None:
    frame = box(x, y, 42, 26, 9)
    canvas.paint(SOOT, inside(frame + 2))
    canvas.tint((56, 60, 98), inside(frame))
    canvas.tint(STEEL, band(frame, 0, 2))
    canvas.tint(SOOT, inside(frame - 8))
    canvas.tint((70, 76, 120), inside(frame - 10) * inside(2 - fold(x + y / 2, 10)))
    canvas.tint(PAINT, inside(1.8 - np.hypot(np.abs(x) - 36, np.abs(y) - 20)))


def draw_turbo(canvas: Canvas, x: Field, y: Field) -> None:
    frame = box(x, y, 61, 56, 16)
    canvas.paint(SOOT, inside(frame))
    canvas.tint((10, 60, 52), inside(frame - 10))
    canvas.tint((16, 112, 78), inside(frame - 10) * steps(ramp(x, -50, 60), 10))
    canvas.tint((52, 196, 124), band(frame, 3, 7))
    for offset in (-26, 0, 26):
        depth = chevron(x - offset, y, 33, 13, 0.7)
        canvas.tint((6, 36, 34), inside(depth + 2))
        canvas.tint((70, 204, 136), inside(depth))


def patch_depth(x: Field, y: Field) -> Field:
    """Fills its block but for a ragged rim, since a material holds for the whole of a tile."""
    turn_x, turn_y = x * 2 * np.pi / TILE_PX, y * 2 * np.pi / TILE_PX
    ripple = np.sin(turn_x + 1) + np.sin(turn_y + 2) + 0.7 * np.sin(3 * turn_x + 2 * turn_y)
    return np.asarray(box(x, y, x.max() - 7, y.max() - 7, 40) + 2.4 * ripple)


def draw_ice(canvas: Canvas, x: Field, y: Field) -> None:
    random = Random(3)
    seeds = [(random.random() * TILE_PX, random.random() * TILE_PX) for _ in range(7)]
    distances = np.array([np.hypot(fold(x - a, TILE_PX), fold(y - b, TILE_PX)) for a, b in seeds])
    first, second = np.sort(distances, axis=0)[:2]
    depth = patch_depth(x, y)
    canvas.paint((52, 98, 150), np.ones_like(x))
    canvas.tint((92, 146, 188), np.argmin(distances, axis=0) / len(seeds) * 0.8)
    canvas.tint((150, 192, 216), inside(5 - fold(x + y, HALF_PX)) * 0.15)
    canvas.tint((150, 192, 216), inside(1.4 - second + first) * 0.7)
    canvas.tint((150, 192, 216), steps(ramp(depth, 12, 0), 4) * 0.85)
    canvas.clip(inside(depth))


def draw_sand(canvas: Canvas, x: Field, y: Field) -> None:
    random = Random(5)
    grains = np.array([random.random() for _ in range(HALF_PX**2)]).reshape(HALF_PX, HALF_PX)
    grain = grains[(y // 2).astype(int) % HALF_PX, (x // 2).astype(int) % HALF_PX]
    dunes = (x + 7 * np.sin(y * 2 * np.pi / TILE_PX) + y / 4) % 32 / 32
    canvas.paint((92, 70, 66), np.ones_like(x))
    canvas.tint((138, 108, 84), steps(dunes, 4))
    canvas.tint((170, 142, 108), (grain > 0.93) * 0.6)
    canvas.clip(inside(patch_depth(x, y) - 9 * grain + 3))


START = Decal(0, 0, 1, 3, draw_start)
HAZARD = Decal(1, 0, 1, 3, draw_hazard)
RAMP = Decal(2, 0, 2, 3, draw_ramp)
ARROW = Decal(4, 0, 2, 2, partial(draw_arrow, size=1.15))
SMALL_ARROW = Decal(6, 0, 1, 1, partial(draw_arrow, size=0.62))
SLOT = Decal(7, 0, 1, 1, draw_slot)
VENT = Decal(6, 1, 1, 1, draw_vent)
TURBO = Decal(7, 1, 1, 1, draw_turbo, "turbo")
ICE = Decal(0, 3, 3, 3, draw_ice, "ice")
SAND = Decal(3, 3, 3, 3, draw_sand, "sand")
SMALL_ICE = Decal(6, 3, 1, 1, draw_ice, "ice")
SMALL_SAND = Decal(7, 3, 1, 1, draw_sand, "sand")
ALL = (START, HAZARD, RAMP, ARROW, SMALL_ARROW, SLOT, VENT, TURBO, ICE, SAND, SMALL_ICE, SMALL_SAND)


def draw_sheet() -> Pixels:
    sheet = Canvas(coordinates(COLUMNS, ROWS)[0]).pixels()
    for decal in ALL:
        x, y = coordinates(decal.columns, decal.rows)
        canvas = Canvas(x)
        decal.draw(canvas, x - decal.columns * HALF_PX, y - decal.rows * HALF_PX)
        put(sheet, decal.tiles()[0][0], canvas.pixels())
    return sheet
