"""Turns a sampled field into simple polygons. A point is a complex number, x + yj, y down."""

import numpy as np

from canvas import Field

Polygon = list[complex]
Sample = tuple[int, int]


def trace(field: Field) -> list[Polygon]:
    """The loops on which the field is zero, in samples. Its rim must not be positive.

    A loop around a positive region has a positive area, and one around a hole a negative area.
    """
    positive = field > 0
    count = positive[:-1, :-1].astype(int) + positive[1:, :-1] + positive[:-1, 1:]
    count += positive[1:, 1:]
    # A crossing is named by its two samples, the positive one first.
    following: dict[tuple[Sample, Sample], tuple[Sample, Sample]] = {}
    for row, column in np.argwhere(count % 4 != 0).tolist():
        corners = [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]
        sides = list(zip(corners, corners[1:] + corners[:1]))
        leaving = [(a, b) for a, b in sides if positive[a] and not positive[b]]
        entering = [(b, a) for a, b in sides if positive[b] and not positive[a]]
        following.update(zip(leaving, entering))

    loops = []
    while following:
        crossing = next(iter(following))
        loop = []
        while crossing in following:
            a, b = crossing
            share = float(field[a] / (field[a] - field[b]))
            loop.append(complex(a[1], a[0]) * (1 - share) + complex(b[1], b[0]) * share)
            crossing = following.pop(crossing)
        loops.append(loop)
    return loops


def area(loop: Polygon) -> float:
    return sum((a.conjugate() * b).imag for a, b in zip(loop, loop[1:] + loop[:1])) / 2


def distance_to_segment(point: complex, start: complex, end: complex) -> float:
    share = min(max(((point - start) / (end - start)).real, 0), 1) if end != start else 0
    return abs(point - start - share * (end - start))


def simplify_line(line: Polygon, tolerance: float) -> Polygon:
    """Douglas and Peucker's method."""
    errors = [distance_to_segment(point, line[0], line[-1]) for point in line]
    worst = errors.index(max(errors))
    if errors[worst] <= tolerance:
        return [line[0], line[-1]]
    return simplify_line(line[: worst + 1], tolerance)[:-1] + simplify_line(line[worst:], tolerance)


def simplify_loop(loop: Polygon, tolerance: float) -> Polygon:
    # The first point is always kept, so start at an extreme, not halfway along a straight.
    first = loop.index(min(loop, key=lambda point: point.real + point.imag))
    return simplify_line(loop[first:] + loop[: first + 1], tolerance)[:-1]


def surround(loop: Polygon, low: complex, high: complex) -> list[Polygon]:
    """Two polygons that cover the box from low to high, except for a loop of positive area."""
    left = loop.index(min(loop, key=lambda point: point.real))
    loop = loop[left:] + loop[: left + 1]
    right = loop.index(max(loop, key=lambda point: point.real))
    west = complex(low.real, loop[0].imag)
    east = complex(high.real, loop[right].imag)
    return [
        loop[: right + 1] + [east, complex(high.real, low.imag), low, west],
        loop[right:] + [west, complex(low.real, high.imag), high, east],
    ]
