"""The racer on its tracks: frames a second, and what a map of ten times the area costs."""

import copy
import json
import statistics
import xml.etree.ElementTree as xml

import harness

SECONDS = 15
ACROSS, DOWN = 5, 2
TRACKS = harness.SOURCE / "profiles/tracks"
PLAYERS = [{"seat": seat, "connected": True, "buttons": 1, "axes": [1]} for seat in range(4)]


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


def report(rig, track, *arguments):
    brief = ("--seed", 1, "--set", f"game.map={track}", "--report", "-")
    return json.loads(rig.playfield("run", "circuit", *brief, *arguments).stdout)


def play(rig, title, track, *arguments):
    result = report(rig, TRACKS / track, "--seconds", SECONDS, *arguments)
    screen = result["instances"]["screen"]
    print(f"{title:<44}{result['frames'] / SECONDS:>9.1f}{screen['lowest_scale']:>8.2f}", flush=True)


def costs(rig, track):
    """Microseconds for a tick, and milliseconds for a frame with its draw."""
    alone = [word for name in ("camera", "table", "speakers") for word in ("--without", name)]
    ticks = report(rig, track, *alone, "--without", "screen", "--fast", "--seconds", 600)
    uncapped = ("--set", "screen.quality=full", "--set", "playfield.frame-rate=240")
    frames = report(rig, track, *alone, *uncapped, "--headless", "--seconds", 8)
    return 1000 * ticks["instances"]["game"]["cpu_ms"]["median"], 8000 / frames["frames"]


def compare_sizes(rig):
    tracks = TRACKS / "crosstown.tmx", tenfold(rig, TRACKS / "crosstown.tmx")
    runs = [[costs(rig, track) for track in tracks] for _ in range(3)]
    print(f"\n{'crosstown, median of 3':<26}{'as it is':>10}{'tenfold':>10}{'ratio':>8}")
    for index, title in enumerate(("tick, microseconds", "frame, milliseconds")):
        small, large = (statistics.median(run[size][index] for run in runs) for size in (0, 1))
        print(f"{title:<26}{small:>10.2f}{large:>10.2f}{large / small:>8.2f}")


rig = harness.Case()
rig.setUp()
try:
    rig.start_display()
    capped = ("--set", "playfield.frame-rate=30")
    print(f"\n{'circuit, 720p window':<44}frames/s   scale")
    for name in ("orbit", "crosstown", "faultline"):
        play(rig, f"{name}, frame-rate 30", f"{name}.tmx", *capped)
        play(rig, f"{name}, frame-rate 30, full quality", f"{name}.tmx", *capped, "--set", "screen.quality=full")
    script = rig.write("four.jsonl", json.dumps({"t": 0, "port": "pads", "records": PLAYERS}))
    play(rig, "crosstown, frame-rate 30, four players", "crosstown.tmx", *capped, "--mock", f"gamepads={script}")
    compare_sizes(rig)
finally:
    rig.doCleanups()
