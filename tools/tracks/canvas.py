"""Paints shapes that are given as distances in pixels, and saves them as small PNG files."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

TILE_PX = 128
HALF_PX = TILE_PX // 2

Field = NDArray[np.float64]
Pixels = NDArray[np.uint8]
Colour = tuple[int, int, int]


def coordinates(columns: int = 1, rows: int = 1) -> tuple[Field, Field]:
    """The x and y of each pixel's centre in a block of tiles."""
    y, x = np.indices((rows * TILE_PX, columns * TILE_PX), dtype=np.float64)
    return x + 0.5, y + 0.5


def ramp(value: Field, zero: float, one: float) -> Field:
    return np.asarray(np.clip((value - zero) / (one - zero), 0, 1))


def inside(depth: Field) -> Field:
    """The coverage of a shape, from a depth that is positive in it. Few levels compress well."""
    return np.asarray(np.round(ramp(depth, -0.5, 0.5) * 4) / 4)


def band(value: Field, low: float, high: float) -> Field:
    return inside(np.minimum(value - low, high - value))


def fold(value: Field, period: float) -> Field:
    """The distance to the nearest multiple of the period."""
    return np.asarray(np.abs((value + period / 2) % period - period / 2))


def box(x: Field, y: Field, half_width: float, half_height: float, radius: float = 0) -> Field:
    """The depth in a rounded rectangle about the origin."""
    past_x = np.abs(x) - half_width + radius
    past_y = np.abs(y) - half_height + radius
    outer = np.hypot(np.maximum(past_x, 0), np.maximum(past_y, 0))
    return np.asarray(radius - outer - np.minimum(np.maximum(past_x, past_y), 0))


def chevron(x: Field, y: Field, reach: float, thickness: float, sweep: float) -> Field:
    """The depth in a chevron about the origin that points right."""
    behind = np.abs(x + (np.abs(y) - reach / 2) * sweep) / np.hypot(1, sweep)
    return np.asarray(np.minimum(thickness / 2 - behind, reach - np.abs(y)))


class Canvas:
    """Colour with straight alpha. What stays clear keeps the ground colour, for filtering."""

    def __init__(self, like: Field, ground: Colour = (20, 20, 44)) -> None:
        self.colour: Field = np.zeros((*like.shape, 3)) + ground
        self.alpha: Field = np.zeros(like.shape)
        self.ground = ground

    def paint(self, colour: Colour, coverage: Field) -> None:
        self.alpha = coverage + self.alpha * (1 - coverage)
        self.tint(colour, coverage / np.maximum(self.alpha, 1e-9))

    def tint(self, colour: Colour, amount: Field) -> None:
        """Changes the colour and leaves the alpha."""
        self.colour += (np.array(colour) - self.colour) * amount[..., None]

    def clip(self, coverage: Field) -> None:
        self.alpha = self.alpha * coverage

    def pixels(self) -> Pixels:
        result: Pixels = np.round(np.dstack([self.colour, self.alpha * 255])).astype(np.uint8)
        result[result[..., 3] == 0] = (*self.ground, 0)
        return result


def median_cut(colours: Field, weights: Field, count: int) -> list[NDArray[np.intp]]:
    """Groups the rows of colours, by splitting the group that errs most until there are enough."""

    def errors(group: NDArray[np.intp]) -> Field:
        mean = np.average(colours[group], axis=0, weights=weights[group])
        return np.asarray(((colours[group] - mean) ** 2 * weights[group, None]).sum(axis=0))

    groups = [np.arange(len(colours))]
    scores = [errors(groups[0])]
    while len(groups) < min(count, len(colours)):
        worst = int(np.argmax(np.sum(scores, axis=1)))
        group = groups.pop(worst)
        channel = colours[group, np.argmax(scores.pop(worst))]
        low = channel <= (channel.min() + channel.max()) / 2
        for half in (group[low], group[~low]):
            groups.append(half)
            scores.append(errors(half))
    return groups


def save_indexed(pixels: Pixels, path: Path) -> None:
    """Saves with a palette in which clear stays clear and opaque stays opaque."""
    packed = pixels.view("<u4")[..., 0]
    unique, counts = np.unique(packed, return_counts=True)
    colours = unique.view(np.uint8).reshape(-1, 4).astype(np.float64)
    weights = np.sqrt(counts)
    apart = 1000.0 * (colours[:, 3] == 255) - 1000.0 * (colours[:, 3] == 0)
    indices = np.zeros(len(unique), np.uint8)
    palette = bytearray()
    for index, group in enumerate(median_cut(np.column_stack([colours, apart]), weights, 256)):
        indices[group] = index
        mean = np.average(colours[group], axis=0, weights=weights[group])
        palette += np.round(mean).astype(np.uint8).tobytes()
    image = Image.fromarray(indices[np.searchsorted(unique, packed)])
    image.putpalette(bytes(palette), "RGBA")
    image.save(path, optimize=True)


def save_exact(pixels: Pixels, path: Path) -> None:
    Image.fromarray(pixels).save(path, optimize=True)
