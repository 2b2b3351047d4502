"""Pictures of a table with a rim, as a camera sees it that can be moved."""

import json

import numpy as np

SHAPE = (180, 320)
# The screen, in pixels from the middle of the frame.
HALF_SCREEN = np.array((140, 76))


def table(discs=(), boxes=(), shift=(0, 0), turn=0, zoom=1, sun=None, light=1):
    """Levels with no noise. Places are 0..1 of the screen; `sun` is where a hard band of it lies."""
    y, x = np.mgrid[: SHAPE[0], : SHAPE[1]].astype(np.float32)
    seen = (x + 0.5 - SHAPE[1] / 2 - shift[0]) + 1j * (y + 0.5 - SHAPE[0] / 2 - shift[1])
    at = (seen * np.complex64(np.exp(1j * np.radians(turn)) / zoom)) + complex(*HALF_SCREEN)

    def pixel(u, v):
        return complex(*(2 * HALF_SCREEN * (u, v)))

    def box(left, top, right, bottom):
        low, high = at - pixel(left, top), pixel(right, bottom) - at
        return np.clip(np.minimum.reduce([low.real, low.imag, high.real, high.imag]) + 0.5, 0, 1)

    levels = (130 + 50 * np.exp(-(np.abs(at - pixel(0.6, 0.4)) / 70) ** 2)) * (0.55 + 0.45 * box(0, 0, 1, 1))
    for u, v, radius in discs:
        levels *= 1 - 0.8 * np.clip(radius + 0.5 - np.abs(at - pixel(u, v)), 0, 1)
    for each in boxes:
        levels *= 1 - 0.6 * box(*each)
    levels *= light
    return levels if sun is None else levels + 60 * box(sun - 0.2, -1, sun + 0.2, 2)


class Sensor:
    """Adds noise, which is drawn once since that is the dear part."""

    def __init__(self, sigma=2):
        self.chance = np.random.default_rng(1)
        self.noise = self.chance.normal(0.5, sigma, 2 * SHAPE[0] * SHAPE[1]).astype(np.float32)

    def film(self, levels, count=1):
        size = SHAPE[0] * SHAPE[1]
        noises = [self.noise[start : start + size] for start in self.chance.integers(size, size=count)]
        return [np.clip(levels + each.reshape(SHAPE), 0, 255).astype(np.uint8) for each in noises]


NO_COMMANDS = '{"t":0,"port":"commands"}'
CORNERS = (0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)


def calibration(sensor, fps, **pose):
    """The frames and the mock's script of a calibration with four coins, which takes 10 s."""
    frames = sensor.film(table(**pose), 2 * fps)
    commands = [(0, "begin", []), (0.1, "learn", [])]
    for number in range(4):
        frames += sensor.film(table([(*each, 5) for each in CORNERS[: number + 1]], **pose), 2 * fps)
        commands.append((1.9 + 2 * number, "find-coin", [number, *np.ravel(CORNERS[: number + 1])]))
    commands += [(9.5, "fit", [4]), (9.6, "save", []), (9.7, "end", [])]
    lines = [{"t": t, "port": "commands", "records": [{"kind": kind, "values": values}]} for t, kind, values in commands]
    return frames, "\n".join(map(json.dumps, lines))
