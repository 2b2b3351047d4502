"""A track's centre line, and the road tiles along it. Lengths are in tiles."""

import cmath
import math
from dataclasses import dataclass
from itertools import product

import numpy as np

import layout
from canvas import Field
from layout import Ring

Cell = tuple[int, int]  # column and row


@dataclass(frozen=True)
class Corner:
    """A quarter turn along a ring, or without one a kink of 45 degrees.

    A level or upright road of odd width runs along whole coordinates, and one of even width along
    halves. A diagonal starts half a tile off those.
    """

    x: float
    y: float
    ring: Ring | None = None
    width: int = 3  # of the road that follows; a ring brings its own


@dataclass(frozen=True)
class Pose:
    point: complex
    heading: complex  # of length one; times 1j, it points to the driver's right
    width: float

    def beside(self, offset: float) -> complex:
        return self.point + self.heading * 1j * offset


@dataclass(frozen=True)
class Piece:
    """A straight, or a bend along a ring."""

    start: Pose
    distance: float  # from the route's beginning
    length: float
    ring: Ring | None = None
    turn: int = 0  # 1 to the right, -1 to the left

    def pose(self, along: float) -> Pose:
        start = self.start
        if self.ring is None:
            return Pose(start.point + start.heading * along, start.heading, start.width)
        centre = start.beside(self.turn * self.ring.radius)
        spin = cmath.rect(1, self.turn * along / self.ring.radius)
        return Pose(centre + (start.point - centre) * spin, start.heading * spin, start.width)


class Route:
    STEP = 0.125

    def __init__(self, corners: list[Corner]) -> None:
        self.pieces: list[Piece] = []
        self.length = 0.0
        points = [complex(corner.x, corner.y) for corner in corners]
        for index, corner in enumerate(corners):
            after = (index + 1) % len(corners)
            arriving = points[index] - points[index - 1]
            leaving = points[after] - points[index]
            length = abs(leaving)
            arriving /= abs(arriving)
            leaving /= length
            ring, next_ring = corner.ring, corners[after].ring
            radius = ring.radius if ring else 0
            width = ring.width if ring else corner.width
            if ring:
                start = Pose(points[index] - arriving * radius, arriving, width)
                self.add(start, radius * math.pi / 2, ring, round((leaving / arriving).imag))
            length -= radius + (next_ring.radius if next_ring else 0)
            if length < 0:
                raise ValueError(f"no room for the bends after {corner}")
            self.add(Pose(points[index] + leaving * radius, leaving, width), length)
        self.samples = [self.pose(i * self.STEP) for i in range(int(self.length / self.STEP))]

    def add(self, start: Pose, length: float, ring: Ring | None = None, turn: int = 0) -> None:
        self.pieces.append(Piece(start, self.length, length, ring, turn))
        self.length += length

    def pose(self, distance: float) -> Pose:
        distance %= self.length
        piece = next(piece for piece in reversed(self.pieces) if piece.distance <= distance)
        return piece.pose(distance - piece.distance)

    def locate(self, point: complex) -> float:
        """How far along the route it passes nearest to the point."""
        gaps = [abs(pose.point - point) for pose in self.samples]
        return gaps.index(min(gaps)) * self.STEP

    def clearance(self, x: Field, y: Field) -> Field:
        """How far each point is from the road's edge."""
        result = np.full_like(x, np.inf)
        for pose in self.samples:
            gap = np.hypot(x - pose.point.real, y - pose.point.imag) - pose.width / 2
            result = np.minimum(result, gap)
        return result

    def tiles(self, columns: int, rows: int, cuts: set[Cell]) -> dict[Cell, int]:
        """Paints as one would in Tiled: straights by their corners, then bends as stamps."""
        road = {
            corner
            for corner in product(range(columns + 1), range(rows + 1))
            if corner not in cuts and self.on_straight(complex(*corner))
        }
        result = {}
        for column, row in product(range(columns), range(rows)):
            corners = {bit: (column + dx, row + dy) for bit, (dx, dy) in layout.CORNERS.items()}
            mask = sum(bit for bit, corner in corners.items() if corner in road)
            tiles = layout.CUT_TILES if cuts.isdisjoint(corners.values()) else layout.ROUND_TILES
            if mask:
                result[column, row] = tiles[mask]
        for piece in self.pieces:
            result |= bend_tiles(piece)
        return result

    def on_straight(self, point: complex) -> bool:
        for index, piece in enumerate(self.pieces):
            if piece.ring:
                continue
            local = (point - piece.start.point) / piece.start.heading
            half = piece.start.width / 2 - 1e-6
            after_kink = self.pieces[index - 1].ring is None
            if after_kink and abs(local) < half:
                return True
            if -1e-6 < local.real < piece.length + 1e-6 and abs(local.imag) < half:
                return True
        return False


def bend_tiles(piece: Piece) -> dict[Cell, int]:
    if piece.ring is None:
        return {}
    centre = piece.start.beside(piece.turn * piece.ring.radius)
    outward = piece.pose(piece.length / 2).point - centre
    reach = piece.ring.reach
    columns = range(reach) if outward.real > 0 else range(-reach, 0)
    rows = range(reach) if outward.imag > 0 else range(-reach, 0)
    result = {}
    for column, row in product(columns, rows):
        tile = layout.ring_tile(piece.ring, column, row)
        if tile in layout.shapes():
            result[round(centre.real) + column, round(centre.imag) + row] = tile
    return result
