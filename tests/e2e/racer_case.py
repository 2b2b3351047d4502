"""Stages a scene in the racer, and plays a mock script into it."""

import json

from harness import Case

PROFILE = """
    [script]
    plugin = mock
    script = script.jsonl

    [game]
    plugin = racer
    pads = script.pads
    outlines = script.outlines
"""
# Nothing happens but what a test asks for.
BARE = {"bots": 0, "countdown-seconds": 0, "checkpoints": 0, "pickups": 0, "turbo-fields": 0, "idle-seconds": 0}
PARKED = [(0.2, 0.5), (0.03, 0.95), (0.09, 0.95), (0.15, 0.95)]
A, START = 1 << 0, 1 << 6
TORPEDOES, SHEEP, HEALTH, TURBO = 1, 2, 3, 4


def pads(t, *records):
    return {"t": t, "port": "pads", "records": list(records)}


def pad(seat, buttons=0, axes=()):
    return {"seat": seat, "connected": True, "buttons": buttons, "axes": list(axes)}


def press(t, *seats, button=A):
    return [pads(t, *(pad(seat, button) for seat in seats)), pads(t + 0.02)]


def join(t, *seats):
    return press(t, *seats, button=START)


def stick(t, seat, x, y):
    return [pads(t, pad(seat, axes=(x, y)))]


def objects(t, *outlines):
    return [{"t": t, "port": "outlines", "records": [{"points": each} for each in outlines]}]


def box(left, top, right, bottom):
    return [left, top, right, top, right, bottom, left, bottom]


def places(*points):
    return ",".join(str(number) for point in points for number in point)


def starts(*points):
    """The other seats wait in the bottom left corner."""
    return {"start-positions": places(*points, *PARKED[len(points) :])}


class Play:
    """What came of a run. Each record has its message's time as `t`."""

    def __init__(self, result):
        self.log = result.stderr
        self.ports = {"game.events": [], "game.actors": [], "game.haptics": []}
        for message in map(json.loads, result.stdout.splitlines()):
            self.ports[message["port"]] += [{**each, "t": message["t"]} for each in message["records"]]

    def events(self, *kinds):
        return [event for event in self.ports["game.events"] if event["kind"] in kinds]

    def told(self, *kinds):
        """The player and the value of each of these events."""
        return [(event["player"], event["value"]) for event in self.events(*kinds)]

    def times(self, *kinds):
        return [event["t"] for event in self.events(*kinds)]

    def actors(self, kind, number=None):
        found = [actor for actor in self.ports["game.actors"] if actor["kind"] == kind]
        return [actor for actor in found if number in (None, actor["id"])]

    def vehicle(self, seat, t):
        return min(self.actors("vehicle", seat), key=lambda actor: abs(actor["t"] - t))

    def speed(self, seat, t):
        """In millimetres a second."""
        x, y, _ = self.vehicle(seat, t)["velocity"]
        return abs(complex(1000 * x, 562.5 * y))


class StagedCase(Case):
    def play(self, seconds, options, script=(), flags=(), actors=True, status=0):
        """A key with no dot is an option of the game."""
        lines = sorted(script, key=lambda line: line["t"]) or [pads(0)]
        self.write("script.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
        words = ["--tap", "game.events", "--tap", "game.haptics", *flags]
        words += ["--tap", "game.actors"] if actors else []
        for key, value in {**BARE, **options}.items():
            words += ["--set", f"{key if '.' in key else 'game.' + key}={value}"]
        profile = self.write("racer.ini", PROFILE)
        return Play(self.playfield("run", profile, "--fast", "--seconds", seconds, *words, status=status))
