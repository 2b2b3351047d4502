"""What the tests of the map reader share: making maps, and drawing them in two ways."""

import base64
import gzip
import json
import re
import shutil
import struct
import subprocess
import zlib
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from harness import BUILD, PATIENCE_SECONDS, SANITIZER_REPORT, Case

FLIP_X, FLIP_Y, FLIP_DIAGONAL, HEX_TURN = 1 << 31, 1 << 30, 1 << 29, 1 << 28
SHEET = '<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>'


def noise(width, height, seed=0, clear=False):
    """No two of its tiles, and no two flips of one, are alike."""
    rgba = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    if not clear:
        rgba[..., 3] = 255
    return Image.fromarray(rgba)


def zstd(raw):
    """A frame of one raw block; Python has no zstd."""
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(raw)) + struct.pack("<I", len(raw) << 3 | 1)[:3] + raw


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}


def encode(gids, form):
    if form == "csv":
        return ",".join(map(str, gids))
    if form == "xml":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    return base64.b64encode(PACKERS[form](struct.pack(f"<{len(gids)}I", *gids))).decode()


def data(content, form):
    """`form` is csv, xml, or the compression of base64."""
    forms = {"csv": ' encoding="csv"', "xml": "", "": ' encoding="base64"'}
    attributes = forms.get(form, f' encoding="base64" compression="{form}"')
    return f"<data{attributes}>\n{content}\n</data>"


def layer(gids=range(1, 17), form="csv", more="", content=None, size=(4, 4)):
    cells = data(encode(list(gids), form) if content is None else content, form)
    return f'<layer name="Ground" width="{size[0]}" height="{size[1]}" {more}>{cells}</layer>'


def chunk(x, y, gids=range(1, 17), form="csv"):
    return f'<chunk x="{x}" y="{y}" width="4" height="4">{encode(list(gids), form)}</chunk>'


def objects(*tags, more=""):
    return f'<objectgroup name="Things" {more}>{"".join(tags)}</objectgroup>'


def tmx(*parts, **attributes):
    usual = {"version": "1.8", "orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 8, "tileheight": 8}
    head = " ".join(f'{name}="{value}"' for name, value in (usual | attributes).items())
    return f"<map {head}>\n" + "\n".join(parts) + "\n</map>\n"


def without_outlines(path):
    """A copy beside the map, in which the objects that tmxrasterizer would outline are hidden."""
    copy = path.with_name("bare-" + path.name)
    if path.read_bytes().startswith(b"{"):

        def hide(owner):
            for thing in owner.get("objects", []):
                if "gid" not in thing:
                    thing["visible"] = False
            return owner

        copy.write_text(json.dumps(json.loads(path.read_bytes(), object_hook=hide)))
    else:
        tree = ElementTree.parse(path)
        for thing in tree.iter("object"):
            if "gid" not in thing.attrib:
                thing.set("visible", "0")
        tree.write(copy)
    return copy


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


def differences(ours, theirs):
    """For each pixel that differs, its largest difference, with alpha multiplied in."""
    differs = ours.view(np.uint32)[..., 0] != theirs.view(np.uint32)[..., 0]
    pair = np.stack([ours[differs], theirs[differs]]).astype(np.float32)
    pair[..., :3] *= pair[..., 3:] / 255
    return np.abs(pair[0] - pair[1]).max(axis=1).round()


class MapCase(Case):
    def setUp(self):
        super().setUp()
        self.env["QT_QPA_PLATFORM"] = "offscreen"
        noise(32, 32).save(self.folder / "sheet.png")

    def command(self, *arguments, status=0):
        result = subprocess.run(
            list(map(str, arguments)),
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertNotRegex(result.stderr, SANITIZER_REPORT)
        return result

    def tool(self, *arguments, status=0):
        return self.command(BUILD / "bin" / "playfield-map", *arguments, status=status)

    def draw(self, source):
        """Of a path, or of a map's content."""
        if isinstance(source, (str, bytes)):
            source = self.write("map.tmx", source)
        self.tool(source, "ours.png")
        return pixels(self.folder / "ours.png")

    def tiled(self, program, *arguments):
        if not shutil.which(program):
            self.skipTest(f"{program} is not installed (Debian: tiled)")
        self.command(program, *arguments)

    def reference(self, path):
        # tmxrasterizer 1.8 reads no templates, so the editor works them in first.
        if re.search(rb'template"?[=:]', path.read_bytes()):
            detached = path.with_name("detached.tmx")
            self.tiled("tiled", "--export-map", "tmx", "--detach-templates", path, detached)
            path = detached
        self.tiled("tmxrasterizer", without_outlines(path), "theirs.png")
        return pixels(self.folder / "theirs.png")

    def assert_alike(self, ours, theirs, rounding=0, strays=0):
        """At most `strays` pixels may differ by more than `rounding`."""
        self.assertEqual(ours.shape, theirs.shape)
        found = differences(np.ascontiguousarray(ours), np.ascontiguousarray(theirs))
        self.assertLessEqual((found > rounding).sum(), strays, f"they differ by up to {found.max(initial=0)}")
