"""From a frame's arrival in GStreamer, through the camera and the detector, to its outlines being at hand."""

import numpy as np

from rig import Rig, row, settings

WIDTH, HEIGHT = 1280, 720
EMPTY_FRAMES, BUSY_FRAMES = 20, 30
OBJECTS = 20
SECONDS = 20
PROFILE = f"""
    [clock]
    plugin = timed_source
    file = frames
    leading = {EMPTY_FRAMES}
    outlines = table.outlines

    [camera]
    plugin = camera

    [table]
    plugin = obstacles
    video = camera.video

    [game]
    plugin = racer
    outlines = table.outlines
    """


def frames(pixel_bytes):
    """A noisy table with no colour: empty, and then with discs and squares that all move in circles."""
    chance = np.random.default_rng(1)
    rows, columns = np.ogrid[-40:40, -40:40]
    shapes = (np.hypot(rows, columns) < 34, np.abs(rows) + np.abs(columns) < 40)
    for frame in range(EMPTY_FRAMES + BUSY_FRAMES):
        levels = chance.normal(180, 2, (HEIGHT, WIDTH))
        for number in range(OBJECTS if frame >= EMPTY_FRAMES else 0):
            angle = 2 * np.pi * frame / BUSY_FRAMES + number
            left = int(120 + 240 * (number % 5) + 15 * np.cos(angle))
            top = int(70 + 165 * (number // 5) + 15 * np.sin(angle))
            levels[top : top + 80, left : left + 80] -= 120 * shapes[number % 2]
        yield np.dstack([levels, np.full_like(levels, 128)][:pixel_bytes]).astype(np.uint8).tobytes()


def measure(rig, name, pixel_bytes):
    rig.write("frames", b"".join(frames(pixel_bytes)))
    caps = f"video/x-raw,format={name},width={WIDTH},height={HEIGHT},framerate=30/1"
    keys = settings(f"camera.pipeline=timedsrc caps={caps}", f"clock.frame-bytes={WIDTH * HEIGHT * pixel_bytes}")
    instances = rig.report(rig.write("a.ini", PROFILE), SECONDS, *keys)["instances"]
    print(name, "CPU ms:", {part: instances[part]["cpu_ms"] for part in ("camera", "table")})
    clock = instances["clock"]
    rig.assertEqual(clock["fewest_outlines"], OBJECTS)
    rig.assertGreater(clock["timed"], 20 * SECONDS)
    ours = f"{clock['median_ms']:.2f} / {clock['p99_ms']:.2f} ms"
    row(f"a {name} frame to its tick, less the wait, median / p99", ours, "p99 under 1 ms", clock["p99_ms"] < 1)


with Rig() as rig:
    measure(rig, "GRAY8", 1)
    measure(rig, "YUY2", 2)
