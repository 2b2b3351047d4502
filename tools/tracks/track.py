"""Furnishes a route with decals, lights and objects, and derives its nodes and zones.

Lengths are in tiles, and a place is a complex number, x + yj.
"""

import cmath
import math
from dataclasses import replace
from random import Random

import numpy as np

import decals
import layout
import outline
import road_art
from canvas import TILE_PX, Field
from decals import Decal
from route import Cell, Corner, Pose, Route
from tiled import FIRST_GID, OBJECT_COLOURS, TURNS, Map, Object

LEFT, RIGHT = -1, 1

NODE_THICKNESS = 0.25
NODE_OVERHANG = 0.25
NODE_LEAST_GAP = 1.1
NODE_SPACING = 5.0  # on a straight
RUN_UP = 12  # without nodes, so that a vehicle reset before a jump can gain speed
BOLLARD_SIZE = 70 / TILE_PX
FENCE_THICKNESS = 0.2
HOVER_RANGE = 2.1  # how far a ship may stray into an infield or off the map
OUTER_RANGE = 8.0  # how far the zones reach past the map
BUILDING_CLEARANCE = 1.25  # at a height of one tile
CLEARANCE_PER_HEIGHT = 0.4
SAMPLE_PX = 8
EDGE_TOLERANCE_PX = 3


class Track:
    def __init__(self, title: str, size: Cell, tint: str, corners: list[Corner]) -> None:
        self.route = Route(corners)
        self.size = complex(*size)
        self.plan = Map(
            *size,
            properties={"title": title},
            tiles={name: {} for name in ("Track", "Normal", "Detail", "Neon")},
            objects={name: [] for name in OBJECT_COLOURS},
            tints={"Neon": tint},
        )
        self.start_distance = 0.0
        self.cuts: set[Cell] = set()
        self.nodeless: list[tuple[complex, float]] = []  # centres and radii
        self.plots: list[tuple[complex, float]] = []  # centres and half sides

    def add(self, layer: str, item: Object) -> None:
        self.plan.objects[layer].append(item)

    def pose_on_straight(self, place: complex) -> Pose:
        pose = self.route.pose(self.route.locate(place))
        heading = complex(round(pose.heading.real), round(pose.heading.imag))
        if heading not in TURNS:
            raise ValueError(f"the road at {place} is neither level nor upright")
        return Pose(place, heading, pose.width)

    def stamp(self, layer: str, tiles: list[list[int]], centre: complex) -> None:
        """Centres a block of tiles on a place, turned the way the road runs there."""
        heading = self.pose_on_straight(centre).heading
        corner = centre - complex(len(tiles[0]) - 1, len(tiles) - 1) / 2 * heading - (0.5 + 0.5j)
        if corner.real % 1 or corner.imag % 1:
            raise ValueError(f"the tiles at {centre} are off the grid")
        for row, line in enumerate(tiles):
            for column, tile in enumerate(line):
                place = corner + complex(column, row) * heading
                cell = (round(place.real), round(place.imag))
                if cell in self.plan.tiles[layer]:
                    raise ValueError(f"two tiles of {layer} lie at {cell}")
                self.plan.tiles[layer][cell] = FIRST_GID[layer.lower()] + tile | TURNS[heading]

    def decal(self, decal: Decal, *centres: complex) -> None:
        for centre in centres:
            self.stamp("Detail", decal.tiles(), centre)

    def across(self, decal: Decal, centre: complex) -> None:
        """Stretches a decal from kerb to kerb."""
        width = round(self.pose_on_straight(centre).width)
        self.stamp("Detail", [decal.tiles()[row] for row in stretch(width + 1)], centre)

    def patch(self, decal: Decal, centre: complex, length: int) -> None:
        """Stretches a decal along both lanes of a wide road."""
        tiles = [[decal.tiles()[row][column] for column in stretch(length)] for row in stretch(2)]
        self.stamp("Detail", tiles, centre)

    def lights(self, *centres: complex) -> None:
        wide = [[road_art.WIDE_CHEVRONS_LEFT], [road_art.WIDE_CHEVRONS_RIGHT]]
        for centre in centres:
            narrow = self.pose_on_straight(centre).width < 3
            self.stamp("Neon", [[road_art.CHEVRONS]] if narrow else wide, centre)

    def boost(self, *centres: complex) -> None:
        self.decal(decals.TURBO, *centres)
        for centre in centres:
            self.stamp("Neon", [[road_art.CHEVRONS]], centre)

    def start(self, centre: complex) -> None:
        self.start_distance = self.route.locate(centre)
        self.across(decals.START, centre)
        heading = self.pose_on_straight(centre).heading
        for row in (1, 2, 3):
            self.decal(decals.SLOT, *(centre + (side - row) * heading for side in (-0.5j, 0.5j)))

    def jump(self, gap: complex) -> None:
        """Cuts one tile out of a wide road, and builds a ramp up to the cut."""
        pose = self.pose_on_straight(gap)
        for offset in (-1, 0, 1):
            self.cuts.add((round(pose.beside(offset).real), round(pose.beside(offset).imag)))
        self.across(decals.RAMP, gap - pose.heading)
        self.across(decals.HAZARD, gap + 1.5 * pose.heading)
        self.add("Jump", crosspiece(replace(pose, point=gap - 1.25 * pose.heading), 1.5))
        self.nodeless.append((gap - (RUN_UP - 3) / 2 * pose.heading, (RUN_UP + 3) / 2))

    def crossing(self, centre: complex) -> None:
        self.nodeless.append((centre, 2.5))

    def edge(self, first: complex, last: complex, side: int, outset: float) -> list[complex]:
        """A line beside the road, in driving order, from abreast of one place to the other."""
        begin = self.route.locate(first)
        length = (self.route.locate(last) - begin) % self.route.length or self.route.length
        count = math.ceil(length / Route.STEP)
        poses = [self.route.pose(begin + length * index / count) for index in range(count + 1)]
        line = [pose.beside(side * (pose.width / 2 + outset)) for pose in poses]
        return outline.simplify_line(line, 0.03)

    def barrier(self, first: complex, last: complex, side: int) -> None:
        """From a place to the same place, it goes all the way round."""
        line = self.edge(first, last, side, 0)
        self.add("Props", Object("polyline", line, kind="barrier"))
        self.add("Solids", Object("polyline", line))

    def fence(self, first: complex, last: complex, side: int) -> None:
        self.add("Props", Object("polyline", self.edge(first, last, side, 0.1), kind="fence"))
        near = self.edge(first, last, side, 0.1 - FENCE_THICKNESS / 2)
        far = self.edge(first, last, side, 0.1 + FENCE_THICKNESS / 2)
        self.add("Kill", Object("polygon", near + far[::-1]))

    def boards(self, *corners: complex) -> None:
        """Puts a direction board outside the bend that is nearest to each place."""
        bends = [piece for piece in self.route.pieces if piece.ring]
        for corner in corners:
            bend = min(bends, key=lambda piece: abs(piece.pose(piece.length / 2).point - corner))
            poses = [bend.pose(bend.length * share) for share in (0.26, 0.42, 0.58, 0.74)]
            line = [pose.beside(-bend.turn * (pose.width / 2 + 0.45)) for pose in poses]
            self.add("Props", Object("polyline", line, kind="chevron"))

    def bollards(self, *places: complex) -> None:
        for place in places:
            self.add("Props", Object("point", [place], kind="bollard"))
            self.add("Solids", Object("ellipse", [place], BOLLARD_SIZE * (1 + 1j)))

    def room_at(self, centre: complex, side: float) -> float:
        """How far a square is from the road."""
        x, y = np.meshgrid(*[np.linspace(-side / 2, side / 2, 7)] * 2)
        return float(self.route.clearance(x + centre.real, y + centre.imag).min())

    def building(self, form: str, centre: complex, side: float, height: float, colour: str) -> None:
        """The form is rectangle, ellipse or hexagon."""
        if self.room_at(centre, side) < BUILDING_CLEARANCE:
            raise ValueError(f"the building at {centre} would hide the road")
        if form == "hexagon":
            points = [centre + cmath.rect(side / 2, index * math.pi / 3) for index in range(6)]
            plot = Object("polygon", points)
        else:
            plot = Object(form, [centre], side * (1 + 1j))
        self.plots.append((centre, side / 2))
        self.add("Solids", plot)
        self.add(
            "Props", replace(plot, kind="building", properties={"height": height, "color": colour})
        )

    def city(self, count: int, colours: list[str], seed: int) -> None:
        """Builds wherever there is room: large plots first, and taller away from the road."""
        random = Random(seed)
        x, y = lattice(1.5 + 1.5j, self.size - (1 + 1j), 0.5)
        clearance = self.route.clearance(x, y)
        sites = [
            (float(clearance[index]), complex(x[index], y[index])) for index in np.ndindex(x.shape)
        ]
        sites.sort(key=lambda _: random.random())
        for side, share in ((2.5, 0.25), (2.0, 0.55), (1.5, 0.85), (1.0, 1.0)):
            for room, centre in sites:
                if len(self.plots) >= count * share:
                    break
                if room < BUILDING_CLEARANCE + side / 2 or self.is_built_on(centre, side / 2 + 0.5):
                    continue
                spare = self.room_at(centre, side) - BUILDING_CLEARANCE
                if spare < 0:
                    continue
                height = 1 + min(spare / CLEARANCE_PER_HEIGHT, 3) * (0.6 + 0.4 * random.random())
                form = ("rectangle", "hexagon", "rectangle", "ellipse")[len(self.plots) % 4]
                colour = colours[int(random.random() * len(colours))]
                self.building(form, centre, side, height, colour)

    def is_built_on(self, centre: complex, half_side: float) -> bool:
        return any(
            max(abs((centre - other).real), abs((centre - other).imag)) < half_side + half
            for other, half in self.plots
        )

    def node_distances(self) -> list[float]:
        """Before, in and after each bend, and along the straights, from the start line on."""
        wanted = []
        for index, piece in enumerate(self.route.pieces):
            if piece.ring:
                parts = 3 if piece.length > 6 else 2
                shares = [part / parts for part in range(parts + 1)]
            elif piece.length > 1:
                # A kink has no one heading, so a straight that ends in one keeps its nodes inside.
                parts = max(math.ceil(piece.length / NODE_SPACING), 1)
                after = self.route.pieces[(index + 1) % len(self.route.pieces)]
                if self.route.pieces[index - 1].ring and after.ring:
                    shares = [part / parts for part in range(1, parts)]
                else:
                    shares = [(part + 0.5) / parts for part in range(parts)]
            else:
                shares = []
            wanted += [piece.distance + piece.length * share for share in shares]

        chosen = [0.0]
        for lap in sorted((each - self.start_distance) % self.route.length for each in wanted):
            point = self.route.pose(self.start_distance + lap).point
            crowded = lap - chosen[-1] < NODE_LEAST_GAP
            on_grid = self.route.length - lap < 4
            if not (crowded or on_grid or any(abs(point - at) < r for at, r in self.nodeless)):
                chosen.append(lap)
        return [self.start_distance + lap for lap in chosen]

    def add_nodes(self) -> None:
        for index, distance in enumerate(self.node_distances()):
            pose = self.route.pose(distance)
            node = crosspiece(pose, NODE_THICKNESS)
            node.name = f"{index:02}"
            node.properties["rotation"] = round(math.degrees(cmath.phase(pose.heading)), 1) % 360
            self.add("Nodes", node)

    def add_space(self, road: dict[Cell, int]) -> None:
        """Follows the edge that the tiles draw."""
        count = TILE_PX // SAMPLE_PX
        depth = np.full((self.plan.rows, count, self.plan.columns, count), -float(TILE_PX))
        for (column, row), tile in road.items():
            blocks = layout.shapes()[tile].depth.reshape(count, SAMPLE_PX, count, SAMPLE_PX)
            depth[row, :, column, :] = blocks.mean(axis=(1, 3))
        margin = OUTER_RANGE * (1 + 1j)
        for samples in outline.trace(depth.reshape(self.plan.rows * count, -1)):
            loop = [(point + 0.5 + 0.5j) / count for point in samples]
            loop = outline.simplify_loop(loop, EDGE_TOLERANCE_PX / TILE_PX)
            is_hole = outline.area(loop) < 0
            for part in [loop] if is_hole else outline.surround(loop, -margin, self.size + margin):
                self.add("Space", Object("polygon", part))

    def add_kill(self) -> None:
        thickness = OUTER_RANGE - HOVER_RANGE
        offset = HOVER_RANGE + thickness / 2
        width, height = self.plan.columns, self.plan.rows
        for centre, size in (
            (complex(width / 2, -offset), complex(width + 2 * OUTER_RANGE, thickness)),
            (complex(width / 2, height + offset), complex(width + 2 * OUTER_RANGE, thickness)),
            (complex(-offset, height / 2), complex(thickness, height + 2 * HOVER_RANGE)),
            (complex(width + offset, height / 2), complex(thickness, height + 2 * HOVER_RANGE)),
        ):
            self.add("Kill", Object("rectangle", [centre], size))

        step, rim = 0.25, HOVER_RANGE + 1
        x, y = lattice(-rim * (1 + 1j), self.size + rim * (1 + 1j), step)
        for samples in outline.trace(HOVER_RANGE - self.route.clearance(x, y)):
            loop = [point * step - rim * (1 + 1j) for point in samples]
            if outline.area(loop) < -3:
                self.add("Kill", Object("polygon", outline.simplify_loop(loop, 0.2)))

    def finish(self) -> Map:
        road = self.route.tiles(self.plan.columns, self.plan.rows, self.cuts)
        layers = self.plan.tiles
        for cell in layers["Neon"]:
            if cell not in road or not layout.shapes()[road[cell]].plain:
                raise ValueError(f"the light at {cell} would break the edge light")
        for cell, tile in road.items():
            layers["Track"][cell] = FIRST_GID["road"] + tile
            layers["Normal"][cell] = FIRST_GID["normal"] + tile
            if not layout.shapes()[tile].plain:
                layers["Neon"][cell] = FIRST_GID["neon"] + tile
        self.add_nodes()
        self.add_space(road)
        self.add_kill()
        return self.plan


def lattice(first: complex, end: complex, step: float) -> tuple[Field, Field]:
    x, y = np.meshgrid(np.arange(first.real, end.real, step), np.arange(first.imag, end.imag, step))
    return x, y


def stretch(count: int) -> list[int]:
    return [0] + [1] * (count - 2) + [2]


def crosspiece(pose: Pose, thickness: float) -> Object:
    """A rectangle across the road, which is turned only where it has to be."""
    span = pose.width + 2 * NODE_OVERHANG
    if abs(pose.heading.imag) < 1e-6:
        return Object("rectangle", [pose.point], complex(thickness, span))
    if abs(pose.heading.real) < 1e-6:
        return Object("rectangle", [pose.point], complex(span, thickness))
    return Object("rectangle", [pose.point], complex(thickness, span), pose.heading)
