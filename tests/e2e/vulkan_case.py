"""Writes the messages of <playfield/scene.h> for the scene_player plugin, and renders them.

The table is 640x360 mm on 640x360 pixels unless a test says otherwise, so a millimetre is a pixel.
"""

import json
import struct
from pathlib import Path

import numpy as np
from PIL import Image

import harness

CIRCLE, BOX, LINE, POLYGON, SPRITE, TEXT, MARKS, VIDEO = range(1, 9)
WORLD, FLOOR, OVERLAY = range(3)
ADDITIVE, ALIGN_LEFT, ALIGN_RIGHT = 1, 2, 4
BLACK, WHITE = (0, 0, 0, 1), (1, 1, 1, 1)
RED, GREEN, BLUE = (1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)
TICK_RATE = 120
SPANS = ("views", "shapes", "points", "text", "emitters", "bursts", "marks")
SPACE_SPANS = ("cameras", "models", "lights", "effects")


def in_3d(vector):
    return (*vector, 0)[:3]


def style(velocity=(0, 0), scatter=0, radius=0, drag=0, life=10, size=6, colors=(WHITE, WHITE), fall=0):
    numbers = (*in_3d(velocity), scatter, radius, drag, life, size, size, *colors[0], *colors[1], fall)
    return struct.pack("18f", *numbers)


class Scene:
    def __init__(self, background=BLACK, bloom=0, particles=0, marks_area=(0, 0, 0, 0), sheet=0):
        self.tail = struct.pack("4fI", *marks_area, sheet)
        self.head = struct.pack("5fI", *background, bloom, particles)
        self.items = {name: [] for name in SPANS + SPACE_SPANS}
        self.video_time_ns = 0

    def view(self, viewport, world):
        self.items["views"].append(struct.pack("8f", *viewport, *world))
        return self

    def shape(self, kind, at=(0, 0), size=(0, 0), color=WHITE, points=(), text=b"", **more):
        part = "text" if kind == TEXT else "points"
        text = text.encode() if isinstance(text, str) else text
        added = [bytes([byte]) for byte in text] + [struct.pack("2f", *point) for point in points]
        first = more.pop("first", len(self.items[part]))
        self.items[part] += added
        whole = [more.pop(name, 0) for name in ("flags", "layer", "view")]
        angle = more.pop("angle", 0)
        edge = [more.pop(name, 0) for name in ("stroke", "glow", "corner_radius", "sweep")]
        sprite = (more.pop("texture", 0), *more.pop("region", (0, 0, 0, 0)))
        assert not more, more
        fields = (kind, *whole, *color, *at, angle, *size, *edge, *sprite, first, len(added))
        self.items["shapes"].append(struct.pack("4I13fI4f2I", *fields))
        return self

    def emitter(self, number, at, rate, view=0, **looks):
        head = struct.pack("2I4f", number, view, *in_3d(at), rate)
        self.items["emitters"].append(head + style(**looks))
        return self

    def burst(self, number, at, count, view=0, **looks):
        head = struct.pack("2I3fI", number, view, *in_3d(at), count)
        self.items["bursts"].append(head + style(**looks))
        return self

    def mark(self, number, start, end, width=10, color=WHITE):
        self.items["marks"].append(struct.pack("I9f", number, *start, *end, width, *color))
        return self

    def pack(self, padding=0):
        """With `padding`, the head and each struct are that much longer, as a newer game's."""
        head_size = 4 + len(self.head) + 12 * len(self.items) + len(self.tail) + 8 + padding
        body = b"\xff" * padding
        spans = b""
        for name in self.items:
            tail = b"" if name == "text" else b"\xff" * padding
            items = [item + tail for item in self.items[name]]
            body += bytes(-(head_size - padding + len(body)) % 8)
            stride = len(items[0]) if items else 0
            spans += struct.pack("3I", head_size - padding + len(body), len(items), stride)
            body += b"".join(items)
            spans += self.tail if name == SPANS[-1] else b""
        return struct.pack("I", head_size) + self.head + spans + struct.pack("q", self.video_time_ns) + body


class Texture:
    """From rows of (red, green, blue, alpha) bytes."""

    def __init__(self, number, pixels):
        self.number = number
        self.pixels = np.array(pixels, np.uint8)

    def pack(self):
        height, width, _ = self.pixels.shape
        return struct.pack("6I", 24, 1, 1, width, height, 24) + self.pixels.tobytes()


def use_lavapipe(env):
    """Expected pixels and loads are lavapipe's, also on a machine with a graphics card."""
    if drivers := sorted(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json")):
        env["VK_ICD_FILENAMES"] = ":".join(map(str, drivers))


class RendererCase(harness.Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("vulkan", "recorder")
        use_lavapipe(self.env)

    def stage(self, *messages):
        """Returns a profile that shows the messages under the validation layer.

        A message is a Scene, an asset or bytes, or one of those after its time in seconds.
        """
        content = b""
        for message in messages:
            seconds, message = message if isinstance(message, tuple) else (0, message)
            data = message if isinstance(message, bytes) else message.pack()
            key = getattr(message, "number", 0)
            content += struct.pack("3I", round(seconds * TICK_RATE), key, len(data)) + data
        self.write("messages", content)
        return self.write(
            "stage.ini",
            """
            [playfield]
            table-mm = 640x360

            [game]
            plugin = scene_player
            file = messages

            [screen]
            plugin = vulkan
            scene = game.scene
            size = 640x360
            validation = yes
            """,
        )

    def render(self, *messages, seconds=0.1, settings=()):
        """The last frame, as rows of (red, green, blue). Sets self.log and self.figures."""
        flags = [part for setting in settings for part in ("--set", setting)]
        flags += ["--seconds", seconds, "--screenshot", "last.png", "--report", "report.json"]
        profile = self.stage(*messages)
        self.log = self.playfield("run", profile, "--fast", "--headless", *flags).stderr
        self.figures = self.read_figures()
        return self.read_picture("last.png")

    def read_figures(self):
        return json.loads((self.folder / "report.json").read_text())["instances"]["screen"]

    def read_picture(self, name):
        with Image.open(self.folder / name) as image:
            return np.array(image.convert("RGB")).astype(int)

    def assert_color(self, picture, at, color, within=2):
        found = picture[at[1], at[0]]
        self.assertLessEqual(np.abs(found - color).max(), within, f"{found} at {at}, not {color}")


def around(picture, at, reach):
    return picture[at[1] - reach : at[1] + reach, at[0] - reach : at[0] + reach]


def ink(picture):
    """The area that is lit, in pixels, by the red channel."""
    return picture[..., 0].sum() / 255


def lit_bounds(picture):
    """Left, top, right and bottom of what is at least half lit."""
    rows, columns = np.nonzero(picture.max(axis=2) > 127)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def centre_of_light(picture):
    light = picture.sum(axis=2)
    rows, columns = np.indices(light.shape) + 0.5
    return (light * columns).sum() / light.sum(), (light * rows).sum() / light.sum()
