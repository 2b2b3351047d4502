"""The shipped tracks. Places are x + yj, in tiles from the map's top left."""

from decals import ARROW, HAZARD, ICE, SAND, SMALL_ARROW, VENT
from layout import BEND, HAIRPIN, SWEEPER
from route import Corner
from track import LEFT, RIGHT, Track

VIOLET, BLUE, TEAL, ROSE, EMBER = "#9a5cff", "#3d7bff", "#20e0c8", "#ff4fa8", "#ff7a30"


def starter() -> Track:
    """An oval with one of each common thing, to be copied."""
    corners = [Corner(x, y, BEND) for x, y in ((3, 13), (25, 13), (25, 3), (3, 3))]
    track = Track("Starter", (28, 16), "#40a0ff", corners)
    track.start(13.5 + 13j)
    track.decal(ARROW, 19 + 13j, 9 + 3j)
    track.boost(17.5 + 2.5j)
    track.barrier(22 + 13j, 22 + 3j, RIGHT)
    track.boards(25 + 13j)
    track.building("rectangle", 14 + 8j, 2, 2, VIOLET)
    return track


def orbit() -> Track:
    """For a table: it is seen whole, and walled wherever a child would slide off."""
    places = ((2, 12), (23, 12), (23, 2), (17, 2), (17, 8), (11, 8), (11, 2), (2, 2))
    track = Track("Orbit", (25, 14), "#9060ff", [Corner(x, y, BEND) for x, y in places])
    track.start(10.5 + 12j)
    track.decal(ARROW, 13 + 12j)
    track.boost(15.5 + 11.5j, 15.5 + 12.5j, 7.5 + 1.5j, 7.5 + 2.5j)
    track.lights(19.5 + 12j, 23 + 5.5j, 2 + 8.5j)
    track.decal(ARROW, 23 + 8j, 2 + 6j)
    track.decal(VENT, 17.5 + 11.5j, 17.5 + 12.5j)
    track.barrier(6 + 12j, 6 + 12j, RIGHT)
    track.barrier(17 + 5j, 11 + 5j, LEFT)
    track.boards(2 + 2j, 2 + 12j, 23 + 12j, 23 + 2j)
    track.building("hexagon", 6.5 + 5.8j, 1.7, 1.4, VIOLET)
    track.building("rectangle", 5.7 + 8.1j, 1.2, 1, BLUE)
    track.building("ellipse", 7.6 + 8j, 1.2, 1.2, TEAL)
    return track


def crosstown() -> Track:
    """A figure of eight through a city."""
    corners = [
        Corner(3, 29, SWEEPER),
        Corner(26, 29, SWEEPER),
        Corner(26, 3, SWEEPER),
        Corner(44, 3, SWEEPER),
        Corner(44, 29, SWEEPER),
        Corner(34, 29, BEND),
        Corner(34, 17, BEND),
        Corner(19.5, 17),
        Corner(14, 11.5),
        Corner(14, 3, BEND),
        Corner(3, 3, SWEEPER),
        Corner(3, 10.5),
        Corner(6, 13.5),
        Corner(6, 18.5),
        Corner(3, 21.5),
    ]
    track = Track("Crosstown", (47, 32), "#20d8ff", corners)
    track.start(14.5 + 29j)
    track.crossing(26 + 17j)
    for place in (23.5 + 17j, 28.5 + 17j, 26 + 14.5j, 26 + 19.5j):
        track.across(HAZARD, place)
    track.decal(ARROW, 18 + 29j, 26 + 22j, 26 + 12j, 30 + 17j, 22 + 17j, 44 + 17j, 34 + 24j)
    track.decal(VENT, 43.5 + 14.5j, 44.5 + 14.5j, 13.5 + 8.5j, 14.5 + 8.5j)
    track.decal(VENT, 9.5 + 28.5j, 9.5 + 29.5j)
    track.boost(33.5 + 2.5j, 35.5 + 3.5j, 43.5 + 10.5j, 44.5 + 12.5j)
    track.lights(26 + 9.5j, 37.5 + 3j, 44 + 21.5j, 44 + 22.5j, 34 + 20.5j, 14 + 6.5j, 6 + 16.5j)
    track.bollards(4.1 + 10.2j, 4.9 + 14.2j, 4.9 + 16j, 4.9 + 17.8j, 4.1 + 21.8j)
    track.barrier(44 + 22j, 34 + 25j, LEFT)
    track.barrier(34 + 21j, 30 + 17j, RIGHT)
    track.barrier(14 + 8j, 3 + 9j, RIGHT)
    track.barrier(3 + 23j, 10 + 29j, RIGHT)
    track.boards(26 + 29j, 26 + 3j, 44 + 3j, 44 + 29j, 34 + 29j)
    track.boards(34 + 17j, 14 + 3j, 3 + 3j, 3 + 29j)
    track.city(36, [VIOLET, BLUE, TEAL, ROSE], seed=2)
    return track


def faultline() -> Track:
    """Hairpins, ice, a jump and a narrow run between electric fences."""
    corners = [
        Corner(3, 37, SWEEPER),
        Corner(53, 37, SWEEPER),
        Corner(53, 25, BEND),
        Corner(35, 25, BEND),
        Corner(35, 19, BEND),
        Corner(53, 19, BEND),
        Corner(53, 3, SWEEPER),
        Corner(3, 3, BEND),
        Corner(3, 10, BEND),
        Corner(11, 10, width=2),
        Corner(11.5, 10.5, width=2),
        Corner(26.5, 10.5, HAIRPIN),
        Corner(26.5, 15.5, HAIRPIN),
        Corner(16.5, 15.5, HAIRPIN),
        Corner(16.5, 20.5, HAIRPIN),
        Corner(27.5, 20.5, HAIRPIN),
        Corner(27.5, 29.5, HAIRPIN),
        Corner(21.5, 29.5, width=2),
        Corner(21, 29),
        Corner(14.5, 29),
        Corner(9, 23.5),
        Corner(9, 17, BEND),
        Corner(3, 17, BEND),
    ]
    track = Track("Faultline", (56, 40), "#ff3868", corners)
    track.start(20.5 + 37j)
    track.jump(23 + 3j)
    track.patch(ICE, 44.5 + 25j, 5)
    track.patch(SAND, 35.5 + 37j, 3)
    track.boost(29.5 + 2.5j, 29.5 + 3.5j, 25.5 + 36.5j, 40.5 + 37.5j, 2.5 + 24.5j)
    track.lights(27.5 + 3j, 26.5 + 3j, 25.5 + 3j, 45.5 + 37j, 46.5 + 37j, 53 + 29.5j, 39.5 + 25j)
    track.lights(49.5 + 19j, 53 + 10.5j, 7.5 + 3j, 8.5 + 3j, 3 + 29.5j, 9 + 20.5j)
    track.lights(23.5 + 10.5j, 19.5 + 15.5j, 24.5 + 20.5j, 27.5 + 26.5j)
    track.decal(ARROW, 30 + 37j, 44 + 19j, 42 + 3j, 35 + 3j, 14 + 3j, 8 + 10j, 18 + 29j, 3 + 27j)
    track.decal(SMALL_ARROW, 16.5 + 10.5j, 22.5 + 15.5j, 20.5 + 20.5j, 27.5 + 23.5j, 24.5 + 29.5j)
    track.decal(VENT, 12.5 + 36.5j, 12.5 + 37.5j, 52.5 + 13.5j, 53.5 + 13.5j)
    track.decal(VENT, 38.5 + 2.5j, 38.5 + 3.5j, 40.5 + 18.5j, 40.5 + 19.5j, 19.5 + 10.5j)
    for side in (LEFT, RIGHT):
        track.fence(14 + 10.5j, 22 + 10.5j, side)
        track.fence(41 + 19j, 47 + 19j, side)
    track.fence(27.5 + 23j, 27.5 + 27j, RIGHT)
    track.fence(51 + 35j, 53 + 29j, RIGHT)
    track.barrier(41 + 25j, 39 + 19j, LEFT)
    track.barrier(7 + 3j, 7 + 10j, RIGHT)
    track.barrier(24 + 10.5j, 24 + 15.5j, LEFT)
    track.barrier(19 + 15.5j, 19 + 20.5j, RIGHT)
    track.barrier(9 + 21j, 3 + 21j, RIGHT)
    track.bollards(10.6 + 8.9j)
    track.boards(53 + 25j, 35 + 25j, 35 + 19j, 53 + 19j, 53 + 3j, 3 + 3j, 3 + 10j, 26.5 + 10.5j)
    track.boards(16.5 + 15.5j, 27.5 + 20.5j, 27.5 + 29.5j, 9 + 17j, 3 + 17j, 3 + 37j)
    track.city(26, [VIOLET, ROSE, EMBER], seed=4)
    return track


ALL = (starter, orbit, crosstown, faultline)
