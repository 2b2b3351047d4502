"""The tileset's terrains and AutoMap rules, in Tiled itself."""

import shutil
import subprocess
from xml.etree import ElementTree

import numpy
from PIL import Image

from harness import SOURCE, Case, main

TRACKS = SOURCE / "profiles/tracks"
COLUMNS, TILE = 28, 128

# Without these, the editor asks its makers' site for news.
SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
# It cuts the starter's left straight, and paves a cell of the infield with a piece of it.
SCRIPT = """
tiled.assetOpened.connect(map => Promise.resolve().then(() => {
    const track = map.layerAt(0);
    const edit = track.edit();
    edit.setTile(8, 8, track.tileAt(1, 8));
    for (let column = 0; column < 6; column++) {
        edit.setTile(column, 8, null);
    }
    edit.apply();
    map.autoMap();
    tiled.mapFormat("tmx").write(map, map.fileName.replace("starter", "changed"));
    new TextFile(map.fileName + ".done", TextFile.WriteOnly).commit();
}));
"""


def pictures(path, name):
    """The tile that each cell of a layer shows, by its place in its sheet. Clear ones are left out."""
    cells = ElementTree.parse(path).find(f"layer[@name='{name}']/data").text.split(",")
    sheet = {"Track": "road"}.get(name, name.lower())
    first = int(ElementTree.parse(path).find(f"tileset[@source='{sheet}.tsx']").get("firstgid"))
    alpha = numpy.asarray(Image.open(TRACKS / f"{sheet}.png").convert("RGBA"))[..., 3]
    shows = alpha.reshape(-1, TILE, alpha.shape[1] // TILE, TILE).any(axis=(1, 3)).ravel()
    tiles = {(at % COLUMNS, at // COLUMNS): (int(cell) & 0xFFFFFFF) - first for at, cell in enumerate(cells)}
    return {cell: tile for cell, tile in tiles.items() if tile >= 0 and shows[tile]}


class Editor(Case):
    def test_only_the_road_has_terrains(self):
        found = [path.stem for path in TRACKS.glob("*.tsx") if "<wangset" in path.read_text()]
        self.assertEqual(found, ["road"])

    def test_automap_follows_the_road_and_keeps_the_lights(self):
        if not shutil.which("tiled"):
            self.skipTest("tiled is not installed (Debian: tiled)")
        tracks = shutil.copytree(TRACKS, self.folder / "tracks", copy_function=shutil.copyfile)
        tracks.chmod(0o755)
        self.write("config/mapeditor.org/tiled.conf", SETTINGS)
        self.write("config/tiled/extensions/change.js", SCRIPT)
        env = {**self.env, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": self.folder / "config"}
        editor = subprocess.Popen(["tiled", "--new-instance", tracks / "starter.tmx"], env=env)
        self.addCleanup(editor.wait)
        self.addCleanup(editor.kill)
        self.wait_for((tracks / "starter.tmx.done").exists, "Tiled to save the map")

        road = pictures(tracks / "changed.tmx", "Track")
        self.assertEqual([column for column, row in road if row == 8 and column < 10], [8])
        self.assertEqual(pictures(tracks / "changed.tmx", "Normal"), road)
        lights = {cell: tile for cell, tile in pictures(tracks / "starter.tmx", "Neon").items() if cell in road}
        self.assertEqual(pictures(tracks / "changed.tmx", "Neon"), {**lights, (8, 8): road[8, 8]})


main()
