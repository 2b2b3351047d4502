"""What a circuit costs on a map of ten times the area."""

import copy
import xml.etree.ElementTree as xml

import harness
from rig import UNCAPPED, Rig, frames_a_second, settings, tenfold_row, without

ACROSS, DOWN = 5, 2
TRACK = harness.SOURCE / "profiles/tracks/crosstown.tmx"


def repeat_tiles(layer, columns):
    cells = layer.find("data").text.replace("\n", "").split(",")
    rows = [cells[start : start + columns] * ACROSS for start in range(0, len(cells), columns)]
    layer.find("data").text = ",".join(cell for row in rows * DOWN for cell in row)
    layer.attrib.update(width=str(columns * ACROSS), height=str(len(rows) * DOWN))


def repeat_objects(layer, width, height):
    """Space and kill zones reach past the map, so no twin is made where it would cover the track."""
    for original in list(layer):
        for number in range(1, ACROSS * DOWN):
            if layer.get("name") in ("Space", "Kill") and number in (1, ACROSS, ACROSS + 1):
                continue
            twin = copy.deepcopy(original)
            twin.set("id", str(int(twin.get("id")) + 10000 * number))
            twin.set("x", str(float(twin.get("x")) + width * (number % ACROSS)))
            twin.set("y", str(float(twin.get("y")) + height * (number // ACROSS)))
            layer.append(twin)


def tenfold(rig, path):
    """The track with nine copies of all its tiles, zones and props beside it."""
    root = xml.parse(path).getroot()
    columns, rows, tile = (int(root.get(name)) for name in ("width", "height", "tilewidth"))
    root.attrib.update(width=str(columns * ACROSS), height=str(rows * DOWN))
    for tileset in root.iter("tileset"):
        tileset.set("source", str(path.parent / tileset.get("source")))
    for layer in root.iter("layer"):
        repeat_tiles(layer, columns)
    for layer in root.iter("objectgroup"):
        if layer.get("name") != "Nodes":
            repeat_objects(layer, columns * tile, rows * tile)
    return rig.write("tenfold.tmx", xml.tostring(root))


def costs(rig, track):
    """Microseconds for a tick, and milliseconds for a frame with its draw."""
    alone = (*settings(f"game.map={track}"), *without("camera", "table", "speakers"))
    ticks = rig.report("circuit", 120, *alone, *without("screen"), "--fast")
    frames = rig.report("circuit", 5, *alone, *UNCAPPED, "--headless")
    return 1000 * ticks["instances"]["game"]["cpu_ms"]["median"], 1000 / frames_a_second(frames)


with Rig() as rig:
    ticks_us, frames_ms = zip(*(costs(rig, track) for track in (TRACK, tenfold(rig, TRACK))))
    tenfold_row("crosstown and a map of ten times its area, a tick", *ticks_us, "µs")
    tenfold_row("crosstown and a map of ten times its area, a frame", *frames_ms, "ms")
