"""The simulated desk under the real tracker, worked by a script."""

import json

import numpy as np

from harness import Case

LEFT, RIGHT, MIDDLE = 1, 2, 4

PROFILE = """
    [hand]
    plugin = mock
    script = hand.jsonl

    [camera]
    plugin = simulator
    scene = desk
    fps = 10
    pointer = hand.pointer
    commands = hand.commands

    [markers]
    plugin = markers
    video = camera.video
    family = apriltag-36h11
    """


class Script:
    def __init__(self):
        self.seconds = 0.05
        self.lines = []

    def wait(self, seconds):
        self.seconds += seconds
        return self

    def send(self, port, *records):
        self.lines.append({"t": round(self.seconds, 3), "port": port, "records": records})
        return self

    def order(self, kind, *values):
        return self.send("commands", {"kind": kind, "values": values})

    def point(self, position, buttons=0, wheel=0):
        x, y = map(float, position)
        return self.send("pointer", {"x": x, "y": y, "buttons": buttons, "wheel": wheel})

    def drag(self, start, end, button=LEFT):
        return self.point(start).point(start, button).point(end, button).point(end)

    def press(self, *keys):
        for key in keys:
            self.send("keys", {"key": key}).wait(0.05).send("keys").wait(0.05)
        return self

    def text(self):
        return "".join(json.dumps(line) + "\n" for line in self.lines)


def project(lens, points):
    """OpenCV's model, for points of the camera's frame."""
    x, y = (points[..., :2] / points[..., 2:]).T
    x = -x if lens["mirrored"] else x
    k1, k2, p1, p2, k3 = lens["distortion"][:5]
    r2 = x * x + y * y
    radial = 1 + r2 * (k1 + r2 * (k2 + r2 * k3))
    bent = (
        x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x),
        y * radial + 2 * p2 * x * y + p1 * (r2 + 2 * y * y),
    )
    return np.transpose(bent) * lens["focal"] + lens["center"]


def pose(record):
    return np.vstack([np.reshape(record["pose"], (3, 4)), (0, 0, 0, 1)])


class DeskCase(Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("markers", "mock")
        self.write("desk.ini", PROFILE)

    def play(self, script, ports, *settings, command="run", profile="desk.ini"):
        """The messages of each port. It also leaves self.log and self.status."""
        self.write("hand.jsonl", script.text())
        flags = [flag for setting in settings for flag in ("--set", setting)]
        flags += [flag for port in ports for flag in ("--tap", port)]
        seconds = round(script.seconds + 0.2, 3)
        flags += "--fast", "--headless", "--seconds", seconds
        result = self.playfield(command, profile, *flags, status=0 if command == "run" else (0, 1))
        self.log, self.status = result.stderr, result.returncode
        messages = [json.loads(line) for line in result.stdout.splitlines()]
        return [[message for message in messages if message["port"] == port] for port in ports]
