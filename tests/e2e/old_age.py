"""Each game, restored with its count of ticks at 180 days, moves as on its first day.

A soak also takes the count past 32 bits.
"""

import json
import shutil
import struct

import numpy as np

import harness

SOAK = harness.SOAK
SECONDS_A_DAY = 24 * 3600
# Where each array's span lies in struct pf_scene, and which words of an item are floats.
ARRAYS = {"shapes": (40, slice(4, 17)), "models": (144, slice(5, 27)), "effects": (168, slice(1, 9))}


def racer_checksum(state):
    """As games/racer/save.c has it."""
    total = len(state)
    for (word,) in struct.iter_unpack("Q", state[8:]):
        total = (total ^ word) * 0x9E3779B97F4A7C15 % 2**64
        total ^= total >> 32
    return total


def floats_of(scene):
    """Those of its shapes and models, and the parameters that its shaders get."""
    parts = [np.zeros(1, np.float32)]
    for span_at, floats in ARRAYS.values():
        offset, count, stride = struct.unpack_from("3I", scene, span_at)
        if count > 0:
            items = np.frombuffer(scene, np.float32, count * stride // 4, offset).reshape(count, -1)
            parts.append(items[:, floats].ravel())
    return np.concatenate(parts)


class OldAge(harness.Case):
    def stand_in_for(self, game):
        self.need_plugins("vulkan", "gamepad", "audio")
        own = harness.BUILD / "lib" / "playfield"
        self.env["AGED_GAME"] = str(own / f"{game}.so")
        self.env["PLAYFIELD_PLUGIN_PATH"] += f":{self.folder}"
        shutil.copy(harness.TEST_PLUGINS / "aged.so", self.folder / f"{game}.so")

    def age(self, game, days):
        """Every game's state starts with its count of ticks or steps."""
        state = bytearray((self.folder / "young.state").read_bytes())
        at = 40 if game == "racer" else 8
        rate = {"racer": struct.unpack_from("d", state, 32)[0], "kart": 240}.get(game, 120)
        (count,) = struct.unpack_from("Q", state, at)
        self.assertLessEqual(count, 1)
        struct.pack_into("Q", state, at, count + round(days * SECONDS_A_DAY * rate))
        if game == "racer":
            struct.pack_into("Q", state, 0, racer_checksum(state))
        self.write("old.state", bytes(state))

    def play(self, profile, flags):
        """The actors of each tick, and the floats of each scene."""
        flags = [*flags, "--set", "screen.plugin=scene_file", "--set", "screen.scene=game.scene"]
        flags += ["--without", "speakers", "--without", "gamepads", "--seconds", 60 if SOAK else 2]
        flags += ["--set", "playfield.frame-rate=10", "--set", "game.countdown-seconds=0"]
        actors = [message["records"] for message in self.tap(profile, "game.actors", *flags)]
        data = memoryview((self.folder / "scenes").read_bytes())
        scenes = []
        while data:
            (size,) = struct.unpack_from("I", data)
            scenes.append(floats_of(data[4 : 4 + size]))
            data = data[4 + size :]
        return actors, scenes

    def check(self, game, profile, *flags):
        self.stand_in_for(game)
        actors, scenes = self.play(profile, flags)
        self.assertGreater(len({json.dumps(records) for records in actors}), 20, "nothing moves")
        for days in (180, 900) if SOAK else (180,):
            self.age(game, days)
            old_actors, old_scenes = self.play(profile, flags)
            self.assertTrue(old_actors == actors, f"other play after {days} days")
            # A float that grows with the clock has lost its fractions by now.
            self.assertLessEqual(largest(old_scenes), 10 * largest(scenes), days)
            # One that is made from such a float stands still from one scene to the next.
            self.assertGreaterEqual(changes(old_scenes), 0.9 * changes(scenes), days)

    def test_racer(self):
        self.check("racer", "table-racer", "--without", "camera", "--without", "table", "--without", "keyboard")

    def test_circuit(self):
        self.check("racer", "circuit", "--without", "camera", "--without", "table", "--without", "keyboard")

    def test_cannons(self):
        flags = ["--without", "keyboard", "--set", "camera.pointer=", "--set", "camera.size=640x360"]
        flags += ["--set", "camera.fps=10"]
        self.check("cannons", "cannons", *flags)

    def test_climber(self):
        self.write("nobody.jsonl", "")
        flags = ["--without", "camera", "--mock", "hands=nobody.jsonl", "--set", "game.keys="]
        self.check("climber", "climber", *flags)

    def test_kart(self):
        self.check("kart", "kart", "--without", "keyboard")


def largest(scenes):
    return max(np.abs(scene).max() for scene in scenes)


def changes(scenes):
    """How many values each scene has that the one before had not."""
    return sum(len(np.setdiff1d(after, before)) for before, after in zip(scenes, scenes[1:]))


if __name__ == "__main__":
    harness.main()
