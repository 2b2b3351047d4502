"""Stages a kart race on a short straight, for the tests of its HUD and its sound."""

import json

from harness import Case

PROFILE = """
    [script]
    plugin = mock
    script = script.jsonl

    [game]
    plugin = kart
    pads = script.pads
    track = straight.txt
    bots = 0
    countdown-seconds = 0
    idle-seconds = 0
"""
STRAIGHT = "title Test\ncourse open\nwidth 20\npalms 0\nrocks 0\nroad 0 0 1.4\nroad 170 0 1.4\n"
A, B, X, START = 1 << 0, 1 << 1, 1 << 2, 1 << 6


def hold(t, buttons, players=1):
    records = [{"seat": seat, "connected": True, "buttons": buttons} for seat in range(players)]
    return {"t": t, "port": "pads", "records": records}


def join(players=1):
    return [hold(0, START, players), hold(0.05, 0, players)]


class Stage(Case):
    def race(self, output, seconds, script, *arguments, track="", **options):
        """`output` is more of the profile, and `track` more of the track."""
        self.write("straight.txt", STRAIGHT + track)
        self.write("script.jsonl", "".join(json.dumps(line) + "\n" for line in script or [hold(0, 0)]))
        keys = {key.replace("_", "-"): value for key, value in options.items()}
        words = [word for key, value in keys.items() for word in ("--set", f"game.{key}={value}")]
        profile = self.write("race.ini", PROFILE + output)
        result = self.playfield("run", profile, "--fast", "--headless", "--seconds", seconds, *words, *arguments)
        self.assertNotRegex(result.stderr, "warning|error")
