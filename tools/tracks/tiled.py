"""Writes Tiled's files: tilesets, maps and the rules for automapping."""

import cmath
import math
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import decals
import layout
import road_art
from canvas import TILE_PX
from route import Cell

ROAD_TILES = layout.COLUMNS * layout.ROWS
FIRST_GID = {
    name: 1 + index * ROAD_TILES for index, name in enumerate(("road", "normal", "neon", "detail"))
}
# The flips that turn a tile which heads right, by its new heading.
TURNS: dict[complex, int] = {1: 0, 1j: 0xA0000000, -1: 0xC0000000, -1j: 0x60000000}

HIDDEN = ("Normal", "Space", "Kill", "Jump")
OBJECT_COLOURS = {
    "Nodes": "#00c853",
    "Space": "#607d8b",
    "Kill": "#ff1744",
    "Solids": "#ffab00",
    "Jump": "#00b0ff",
    "Props": "#e040fb",
}

Properties = dict[str, str | float | bool]


@dataclass
class Object:
    """In tiles. A rectangle or an ellipse has one point, its centre, and is turned about that."""

    shape: str  # rectangle, ellipse, point, polygon or polyline
    points: list[complex]
    size: complex = 0
    heading: complex = 1
    name: str = ""
    kind: str = ""
    properties: Properties = field(default_factory=dict)


@dataclass
class Map:
    columns: int
    rows: int
    properties: Properties
    tiles: dict[str, dict[Cell, int]]
    objects: dict[str, list[Object]] = field(default_factory=dict)
    tints: dict[str, str] = field(default_factory=dict)


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def add_properties(parent: Element, properties: Properties) -> None:
    if not properties:
        return
    element = child(parent, "properties")
    for name, value in properties.items():
        if isinstance(value, bool):
            child(element, "property", name=name, type="bool", value=str(value).lower())
        elif not isinstance(value, str):
            child(element, "property", name=name, type="float", value=number(value))
        elif value.startswith("#"):
            child(element, "property", name=name, type="color", value=f"#ff{value[1:]}")
        else:
            child(element, "property", name=name, value=value)


def save(root: Element, path: Path) -> None:
    indent(root, " ")
    text = tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")


def new_root(tag: str, **attributes: object) -> Element:
    attributes |= {"tilewidth": TILE_PX, "tileheight": TILE_PX}
    return Element(tag, {"version": "1.8"} | {key: str(attributes[key]) for key in attributes})


def new_tileset(name: str, columns: int, rows: int) -> Element:
    root = new_root("tileset", name=name, tilecount=columns * rows, columns=columns)
    root.set("backgroundcolor", "#05040f")
    child(root, "image", source=f"{name}.png", width=columns * TILE_PX, height=rows * TILE_PX)
    return root


def wang_id(mask: int) -> str:
    clockwise = (layout.TOP_RIGHT, layout.BOTTOM_RIGHT, layout.BOTTOM_LEFT, layout.TOP_LEFT)
    return ",".join(f"0,{int(bool(mask & corner))}" for corner in clockwise)


def add_terrains(root: Element) -> None:
    # The terrain brush never picks a tile of the rings, but knows how to join a road to one.
    stamped = sorted(layout.shapes().keys() - {*layout.CUT_TILES.values()})
    stamped = [tile for tile in stamped if tile not in layout.ROUND_TILES.values()]
    for tile in stamped:
        child(root, "tile", id=tile, probability=0)
    sets = child(root, "wangsets")
    for title, tiles in (("Cut corners", layout.CUT_TILES), ("Round corners", layout.ROUND_TILES)):
        icon = tiles[layout.BOTTOM_RIGHT]
        terrain = child(sets, "wangset", name=title, type="corner", tile=icon)
        child(terrain, "wangcolor", name="Road", color="#7c4dff", tile=icon, probability=1)
        for tile in sorted({*tiles.values(), *stamped} & layout.shapes().keys()):
            if layout.shapes()[tile].mask:
                child(terrain, "wangtile", tileid=tile, wangid=wang_id(layout.shapes()[tile].mask))


def save_road_tileset(name: str, folder: Path) -> None:
    root = new_tileset(name, layout.COLUMNS, layout.ROWS)
    # Tiled lists the terrains of all tilesets together, so only the one to paint with has any.
    if name == "road":
        add_terrains(root)
    for first in road_art.ANIMATIONS if name == "neon" else ():
        animation = child(child(root, "tile", id=first), "animation")
        for frame in range(road_art.FRAMES):
            child(animation, "frame", tileid=first + frame, duration=road_art.FRAME_MS)
    save(root, folder / f"{name}.tsx")


def save_detail_tileset(folder: Path) -> None:
    root = new_tileset("detail", decals.COLUMNS, decals.ROWS)
    materials = {
        tile: decal.material
        for decal in decals.ALL
        for row in decal.tiles()
        for tile in row
        if decal.material
    }
    for tile in sorted(materials):
        add_properties(child(root, "tile", id=tile), {"material": materials[tile]})
    save(root, folder / "detail.tsx")


def add_object(group: Element, item: Object, identity: int) -> None:
    element = child(group, "object", id=identity)
    origin = item.points[0] - item.size / 2 * item.heading
    degrees = math.degrees(cmath.phase(item.heading))
    for name, text in (("name", item.name), ("type", item.kind)):
        if text:
            element.set(name, text)
    element.set("x", number(origin.real * TILE_PX))
    element.set("y", number(origin.imag * TILE_PX))
    if item.size:
        element.set("width", number(item.size.real * TILE_PX))
        element.set("height", number(item.size.imag * TILE_PX))
    if round(degrees, 1):
        element.set("rotation", number(degrees))
    add_properties(element, item.properties)
    if item.shape in ("polygon", "polyline"):
        offsets = [(point - origin) * TILE_PX for point in item.points]
        text = " ".join(f"{round(offset.real)},{round(offset.imag)}" for offset in offsets)
        child(element, item.shape, points=text)
    elif item.shape != "rectangle":
        child(element, item.shape)


def save_map(plan: Map, path: Path, tileset_prefix: str = "") -> None:
    size = {"width": plan.columns, "height": plan.rows}
    root = new_root("map", orientation="orthogonal", renderorder="right-down", infinite=0, **size)
    add_properties(root, plan.properties)
    for name, first in FIRST_GID.items():
        child(root, "tileset", firstgid=first, source=f"{tileset_prefix}{name}.tsx")

    layers: list[Element] = []
    for name, cells in plan.tiles.items():
        layers.append(child(root, "layer", id=len(layers) + 1, name=name, **size))
        lines = [
            ",".join(str(cells.get((column, row), 0)) for column in range(plan.columns))
            for row in range(plan.rows)
        ]
        child(layers[-1], "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
    identity = 1
    for name, items in plan.objects.items():
        colour = OBJECT_COLOURS[name]
        layers.append(child(root, "objectgroup", color=colour, id=len(layers) + 1, name=name))
        for item in items:
            add_object(layers[-1], item, identity)
            identity += 1
    for name, layer in zip([*plan.tiles, *plan.objects], layers):
        if name in HIDDEN:
            layer.set("visible", "0")
        if name in plan.tints:
            layer.set("tintcolor", plan.tints[name])
    root.set("nextlayerid", str(len(layers) + 1))
    root.set("nextobjectid", str(identity))
    save(root, path)


def rules_from(layer: str, sheet: str, output: int | None) -> Map:
    """One rule a piece of road, which writes `output`, or else that piece. Rules must not touch."""
    names = ("regions", f"input_{layer}", "output_Normal", "output_Neon")
    plan = Map(2 * layout.COLUMNS, 2 * layout.ROWS, {}, {name: {} for name in names})
    regions, inputs, normals, neons = plan.tiles.values()
    for tile, shape in layout.shapes().items():
        row, column = divmod(tile, layout.COLUMNS)
        cell = (2 * column, 2 * row)
        written = tile if output is None else output
        regions[cell] = inputs[cell] = FIRST_GID[sheet] + tile
        normals[cell] = FIRST_GID["normal"] + written
        # Away from the edges, Neon is free for the author's own lights.
        if not shape.plain:
            neons[cell] = FIRST_GID["neon"] + written
    return plan


def save_rules(folder: Path) -> None:
    """The first rules wipe the last copy of the road, with a clear tile: Tiled 1.8 cannot erase."""
    rules = {
        "rules/clear.tmx": rules_from("Normal", "normal", layout.CUT_TILES[0]),
        "rules/mirror.tmx": rules_from("Track", "road", None),
    }
    (folder / "rules").mkdir(exist_ok=True)
    for name, plan in rules.items():
        save_map(plan, folder / name, "../")
    (folder / "rules.txt").write_text("".join(f"{name}\n" for name in rules), encoding="utf-8")
