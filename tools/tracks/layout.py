"""Which piece of road is where in road.png, normal.png and neon.png, and its shape.

The road's edge crosses a tile's side at its middle, so a road of n tiles covers n rows of tile
corners. Corners that are road are a mask of TOP_LEFT and its kin.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from canvas import HALF_PX, TILE_PX, Field, coordinates

COLUMNS = 16
ROWS = 27
LIGHTS_ROW = 26  # used by neon.png alone

TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = 1, 2, 4, 8
FULL = 15
CORNERS = {TOP_LEFT: (0, 0), TOP_RIGHT: (1, 0), BOTTOM_LEFT: (0, 1), BOTTOM_RIGHT: (1, 1)}

# In this order each tile joins its neighbours in the sheet.
CUT_BLOCK = ((4, 10, 13, 12), (9, 14, 15, 7), (2, 3, 11, 5), (0, 8, 6, 1))
ROUND_BLOCK = ((8, 4), (2, 1), (7, 11), (13, 14))
CUT_TILES = {
    mask: row * COLUMNS + column
    for row, masks in enumerate(CUT_BLOCK)
    for column, mask in enumerate(masks)
}
ROUND_TILES = CUT_TILES | {
    mask: row * COLUMNS + column
    for row, masks in enumerate(ROUND_BLOCK)
    for column, mask in enumerate(masks, start=4)
}

KERB_BLOCK_PX = 32
EDGE_REACH_PX = 52  # beyond this depth, all road looks the same


@dataclass(frozen=True)
class Ring:
    """A circular road, a quarter of which is a bend. Lengths are in tiles."""

    column: int  # of the tile corner at its centre
    row: int
    radius: float  # of the centre line
    width: int

    @property
    def reach(self) -> int:
        return round(self.radius + self.width / 2 + 0.5)


HAIRPIN = Ring(3, 7, 1.5, 2)
BEND = Ring(11, 5, 3, 3)
SWEEPER = Ring(8, 18, 6, 3)


@dataclass(frozen=True)
class Shape:
    depth: Field  # pixels from the road's edge, positive on the road
    along: Field  # pixels along the edge; the kerb's pattern starts anew at each tile's side
    mask: int
    curved: bool = False

    @property
    def plain(self) -> bool:
        return bool(self.depth.min() >= EDGE_REACH_PX)


def corner_shape(mask: int, rounded: bool) -> Shape:
    x, y = coordinates()
    straights = {3: (-y, x), 12: (y - TILE_PX, x), 5: (-x, y), 10: (x - TILE_PX, y)}
    if mask == FULL:
        return Shape(np.full_like(x, TILE_PX), x, mask)
    if mask in straights:
        return Shape(straights[mask][0] + HALF_PX, straights[mask][1], mask)

    hollow = mask.bit_count() == 3
    nearest = np.full_like(x, np.inf)
    along = x
    for corner, (column, row) in CORNERS.items():
        if bool(mask & corner) == hollow:
            continue
        dx = np.abs(x - column * TILE_PX)
        dy = np.abs(y - row * TILE_PX)
        # On a diagonal this overstates the distance, which makes the kerb meet a straight one.
        distance = np.hypot(dx, dy) if rounded else dx + dy
        turn = np.arctan2(dy, dx) / (np.pi / 2) if rounded else 0.5 + (dy - dx) / TILE_PX
        along = np.where(distance < nearest, turn * TILE_PX, along)
        nearest = np.minimum(nearest, distance)
    return Shape(nearest - HALF_PX if hollow else HALF_PX - nearest, along, mask, curved=True)


def ring_shape(ring: Ring, column: int, row: int) -> Shape:
    """The tile whose top left corner is so many tiles from the ring's centre."""
    x, y = coordinates()
    x += column * TILE_PX
    y += row * TILE_PX
    outward = np.hypot(x, y) - ring.radius * TILE_PX
    edge_tiles = ring.radius + np.sign(outward) * ring.width / 2
    period = 2 * KERB_BLOCK_PX
    quarter_px = np.round(edge_tiles * TILE_PX * np.pi / 2 / period) * period
    along = np.arctan2(y, x) / (np.pi / 2) * quarter_px
    mask = sum(
        corner
        for corner, (dx, dy) in CORNERS.items()
        if abs(np.hypot(column + dx, row + dy) - ring.radius) < ring.width / 2
    )
    return Shape(ring.width * HALF_PX - np.abs(outward), along, mask, curved=True)


def ring_tile(ring: Ring, column: int, row: int) -> int:
    return (ring.row + row) * COLUMNS + ring.column + column


@cache
def shapes() -> dict[int, Shape]:
    """Every tile that has road on it, by its id."""
    result = {tile: corner_shape(mask, True) for mask, tile in ROUND_TILES.items() if mask}
    result |= {tile: corner_shape(mask, False) for mask, tile in CUT_TILES.items() if mask}
    for ring in (HAIRPIN, BEND, SWEEPER):
        for row in range(-ring.reach, ring.reach):
            for column in range(-ring.reach, ring.reach):
                shape = ring_shape(ring, column, row)
                if shape.depth.max() > 0:
                    result[ring_tile(ring, column, row)] = shape
    return result
