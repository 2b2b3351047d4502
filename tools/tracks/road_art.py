"""Draws a piece of road three times: as glass and metal, as normals and as light."""

from collections.abc import Callable

import numpy as np

from canvas import HALF_PX, TILE_PX, Canvas, Field, Pixels
from canvas import band, chevron, coordinates, fold, inside, ramp
from layout import COLUMNS, KERB_BLOCK_PX, LIGHTS_ROW, ROWS, Shape, shapes

KERB_PX = 26
TUBE_PX = 8  # the depth of the edge light
STUD_PX = 17  # how much of a panel's corner is cut off
WHITE = (255, 255, 255)

# Each run of lights is an animation, of which a map holds the first tile.
FRAMES = 5
FRAME_MS = 130
CHEVRONS = LIGHTS_ROW * COLUMNS
WIDE_CHEVRONS_LEFT = CHEVRONS + FRAMES
WIDE_CHEVRONS_RIGHT = CHEVRONS + 2 * FRAMES
STILL_CHEVRON = CHEVRONS + 3 * FRAMES
ANIMATIONS = (CHEVRONS, WIDE_CHEVRONS_LEFT, WIDE_CHEVRONS_RIGHT)


def panels() -> tuple[Field, Field, Field]:
    """The offset from the centre of a glass panel, and the depth in it; in a stud, negative.

    Panels are centred on tile corners, so that whole ones lie between the kerbs of a straight.
    """
    x, y = coordinates()
    u = (x + HALF_PX) % TILE_PX - HALF_PX
    v = (y + HALF_PX) % TILE_PX - HALF_PX
    corner = (TILE_PX - STUD_PX - np.abs(u) - np.abs(v)) / np.sqrt(2)
    return u, v, np.minimum(HALF_PX - np.maximum(np.abs(u), np.abs(v)), corner)


def steps(value: Field, count: int) -> Field:
    return np.asarray(np.round(value * count) / count)


def draw_glass(canvas: Canvas) -> None:
    u, v, depth = panels()
    canvas.paint((34, 28, 88), np.full_like(u, 0.66))
    canvas.tint((54, 52, 128), steps(ramp(u + v, 70, -120), 10) * 0.75)
    canvas.tint((110, 118, 210), (band(u + v, -62, -44) + band(u + v, -37, -33)) * 0.09)
    lit = np.where(u + v < 0, 1.0, 0.0)
    bevel = band(depth, 1.5, 7)
    canvas.tint((96, 100, 196), bevel * lit * 0.3)
    canvas.tint((16, 12, 52), bevel * (1 - lit) * 0.35)
    canvas.paint((8, 7, 28), inside(1.5 - depth) * 0.5)
    canvas.paint((62, 66, 128), inside(-3 - depth) * 0.7)
    canvas.paint((104, 116, 190), inside(-8.5 - depth) * 0.8)


def draw_road(shape: Shape) -> Pixels:
    depth = shape.depth
    canvas = Canvas(depth)
    draw_glass(canvas)
    canvas.paint((24, 18, 66), inside(40 - depth) * 0.45)
    canvas.paint((92, 86, 190), band(depth, 39, 41) * 0.6)

    canvas.paint((12, 12, 30), inside(KERB_PX - depth))
    canvas.tint((84, 90, 132), band(depth, 1, 4))
    blocks = band(depth, 13, KERB_PX - 2)
    canvas.tint((56, 60, 98), blocks)
    if shape.curved:
        pale = inside(fold(shape.along, 2 * KERB_BLOCK_PX) - KERB_BLOCK_PX / 2)
        canvas.tint((46, 36, 104), blocks)
        canvas.tint((136, 142, 184), blocks * pale)
    else:
        joint = fold(shape.along - HALF_PX, TILE_PX)
        canvas.tint((92, 98, 142), band(depth, 13, 15))
        canvas.tint((20, 20, 44), blocks * inside(1 - joint))
        canvas.tint((136, 142, 184), inside(2.2 - np.hypot(joint - 9, depth - 19)))
        slots = inside(1 - fold(shape.along, 8)) * inside(joint - 44) * band(depth, 17, 22)
        canvas.tint((24, 24, 52), slots)
    canvas.clip(inside(depth))
    return canvas.pixels()


def slope_of(depth: Field) -> Field:
    """Unit vectors, as x and y planes, that point down the depth."""
    down, right = np.gradient(depth)
    return np.asarray(-np.array([right, down]) / np.maximum(np.hypot(right, down), 1e-9))


def draw_normal(shape: Shape) -> Pixels:
    """Each panel is a bevelled lens, and a prism runs beside the kerb."""
    u, v, depth = panels()
    lean = np.array([u, v]) / 255  # half a level a pixel: a slope that PNG's filters remove
    lean = np.where(depth < 7, slope_of(depth) * 0.5, lean)
    lean = np.where(depth < 1, 0, lean)
    tilt = np.select([shape.depth < 4, shape.depth < KERB_PX], [0.6, 0], -0.4)
    lean = np.where(shape.depth < 40, slope_of(shape.depth) * tilt, lean)
    up = np.sqrt(1 - (lean**2).sum(axis=0))

    canvas = Canvas(u, (128, 128, 255))
    canvas.colour = np.dstack([128 + 127.5 * lean[0], 128 - 127.5 * lean[1], 127.5 + 127.5 * up])
    canvas.alpha = inside(shape.depth)
    return canvas.pixels()


def draw_neon(shape: Shape) -> Pixels:
    """White, so that the layer's tint gives the colour."""
    canvas = Canvas(shape.depth, WHITE)
    canvas.paint(WHITE, band(shape.depth, TUBE_PX - 2.5, TUBE_PX + 2.5))
    if shape.curved:
        dashes = inside(7 - fold(shape.along, 2 * KERB_BLOCK_PX))
        canvas.paint(WHITE, band(shape.depth, 31, 34) * dashes * 0.8)
    return canvas.pixels()


def draw_chevrons(frame: int, axis_px: float, reach_px: float, sweep: float) -> Pixels:
    """Three chevrons through which a wave of light runs."""
    x, y = coordinates()
    canvas = Canvas(x, WHITE)
    for index in range(3):
        age = (frame - index) % FRAMES
        depth = chevron(x - HALF_PX - (index - 1) * 26, y - axis_px, reach_px, 6, sweep)
        canvas.paint(WHITE, inside(depth) * (1, 0.7, 0.5, 0.35, 0.3)[age])
    return canvas.pixels()


def put(sheet: Pixels, tile: int, pixels: Pixels) -> None:
    top, left = (TILE_PX * index for index in divmod(tile, sheet.shape[1] // TILE_PX))
    sheet[top : top + pixels.shape[0], left : left + pixels.shape[1]] = pixels


def draw_sheet(draw: Callable[[Shape], Pixels]) -> Pixels:
    x, _ = coordinates()
    nothing = Shape(np.full_like(x, -TILE_PX), x, 0)
    sheet = np.tile(draw(nothing), (ROWS, COLUMNS, 1))
    for tile, shape in shapes().items():
        put(sheet, tile, draw(shape))
    return sheet


def draw_neon_sheet() -> Pixels:
    sheet = draw_sheet(draw_neon)
    for frame in range(FRAMES):
        put(sheet, CHEVRONS + frame, draw_chevrons(frame, HALF_PX, 30, 0.7))
        put(sheet, WIDE_CHEVRONS_LEFT + frame, draw_chevrons(frame, TILE_PX, 84, 0.7))
        put(sheet, WIDE_CHEVRONS_RIGHT + frame, draw_chevrons(frame, 0, 84, 0.7))
    x, y = coordinates()
    still = Canvas(x, WHITE)
    still.paint(WHITE, inside(chevron(x - HALF_PX, y - HALF_PX, 30, 6, 0.7)))
    put(sheet, STILL_CHEVRON, still.pixels())
    return sheet
