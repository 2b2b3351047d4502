#!/usr/bin/python3
"""Writes the circuit racer's tilesets and tracks. It needs numpy and Pillow."""

import argparse
from pathlib import Path

import circuits
import decals
import road_art
import tiled
from canvas import save_exact, save_indexed


def main() -> None:
    shipped = Path(__file__).resolve().parents[2] / "profiles" / "tracks"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=shipped, help="where to write")
    parser.add_argument("--maps-only", action="store_true", help="leave the pictures as they are")
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    folder.mkdir(parents=True, exist_ok=True)

    if not arguments.maps_only:
        save_indexed(road_art.draw_sheet(road_art.draw_road), folder / "road.png")
        # A palette would put steps in the lenses.
        save_exact(road_art.draw_sheet(road_art.draw_normal), folder / "normal.png")
        save_indexed(road_art.draw_neon_sheet(), folder / "neon.png")
        save_indexed(decals.draw_sheet(), folder / "detail.png")
    for name in ("road", "normal", "neon"):
        tiled.save_road_tileset(name, folder)
    tiled.save_detail_tileset(folder)
    tiled.save_rules(folder)
    for circuit in circuits.ALL:
        tiled.save_map(circuit().finish(), folder / f"{circuit.__name__}.tmx")


if __name__ == "__main__":
    main()
