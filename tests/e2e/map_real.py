"""playfield-map against tmxrasterizer, on maps that other people made."""

import csv
from xml.etree import ElementTree

from PIL import Image

from harness import main
from map_case import MapCase


def cut_out_tiles(path):
    """Gives each sub-rectangle of a tileset a file, since Tiled 1.8 knows only whole images."""
    tree = ElementTree.parse(path)
    for tile in tree.iter("tile"):
        x, y, width, height = (int(tile.attrib.pop(name)) for name in ("x", "y", "width", "height"))
        image = tile.find("image")
        name = f"cut-{tile.get('id')}.png"
        with Image.open(path.parent / image.get("source")) as whole:
            whole.crop((x, y, x + width, y + height)).save(path.parent / name)
        image.attrib = {"source": name}
    tree.write(path)


class RealMaps(MapCase):
    def maps(self, is_orthogonal):
        with self.data("tiled/MAPS.tsv").open() as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        return [row for row in rows if (row["orientation"] == "orthogonal") == is_orthogonal]

    def copy_of(self, name):
        folder = name.split("/")[0]
        for source in self.data(f"tiled/{folder}").rglob("*"):
            if source.is_file():
                self.write(source.relative_to(self.data("tiled")), source.read_bytes())
        return self.folder / name

    def test_each_orthogonal_map_draws_as_in_tiled(self):
        for row in self.maps(is_orthogonal=True):
            with self.subTest(row["map"]):
                ours = self.draw(self.data("tiled") / row["map"])
                self.assertEqual(f"{ours.shape[1]}x{ours.shape[0]}", row["pixel_size"])
                copy = self.copy_of(row["map"])
                if "tile-subrect" in row["features"]:
                    cut_out_tiles(copy.with_suffix(".tsx"))
                self.assert_alike(ours, self.reference(copy), rounding=3)

    def test_the_others_are_refused(self):
        for row in self.maps(is_orthogonal=False):
            said = self.tool(self.data("tiled") / row["map"], "out.png", status=2).stderr
            self.assertIn(f"{row['map']}: the map is {row['orientation']}", said)


main()
