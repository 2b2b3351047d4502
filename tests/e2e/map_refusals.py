"""Bad maps and wrong calls: each is refused with the file, the place in it, the cause and a remedy."""

import base64
import json
import os
import struct
import time
import zlib

from PIL import Image

from harness import SANITIZED, main
from map_case import PACKERS, SHEET, MapCase, chunk, layer, objects, tmx


def tmj(*layers, **more):
    sheet = {"firstgid": 1, "name": "sheet", "tilewidth": 8, "tileheight": 8, "image": "sheet.png"}
    grid = {"orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 8, "tileheight": 8}
    return json.dumps(grid | {"tilesets": [sheet], "layers": layers} | more)


def json_layer(data, **more):
    return {"type": "tilelayer", "name": "Ground", "width": 4, "height": 4, "data": data} | more


def json_objects(*things):
    return {"type": "objectgroup", "name": "Things", "objects": things}


def packed(raw):
    return base64.b64encode(raw).decode()


class Refusals(MapCase):
    def refused(self, content, *phrases, seconds=2):
        self.write("bad.map", content)
        start = time.monotonic()
        said = self.tool("bad.map", "out.png", status=2).stderr
        self.assertLess(time.monotonic() - start, seconds * (10 if SANITIZED else 3))
        self.assertRegex(said, r"\Aplayfield-map: bad\.map: .*; .*\n\Z")
        for phrase in phrases:
            self.assertIn(phrase, said)
        self.assertFalse((self.folder / "out.png").exists())
        return said

    def test_other_orientations(self):
        for orientation in "isometric", "hexagonal", "staggered", "oblique":
            self.refused(tmx(orientation=orientation), f"the map is {orientation}", "Orthogonal")
            self.refused(tmj(orientation=orientation), f"the map is {orientation}")

    def test_files_that_are_no_maps(self):
        self.refused("", "it is empty")
        self.refused((self.folder / "sheet.png").read_bytes(), "neither XML nor JSON")
        self.refused(SHEET, 'it holds a "tileset", not a map')
        self.refused('{"type": "tileset"}', 'it holds a "tileset", not a map')
        self.refused('{"name": "a package"}', "it has no orientation")
        self.refused(tmx(SHEET, layer())[:-9], "its XML is damaged (line 5")
        self.refused(tmj()[:-9], "its JSON is damaged (line 1")

    def test_missing_files(self):
        self.refused(tmx(SHEET.replace("sheet.png", "gone.png")), 'tileset "sheet": image gone.png', "No such file")
        self.refused(tmx('<imagelayer name="Sky"><image source="gone.png"/></imagelayer>'), 'layer "Sky": image gone.png')
        self.refused(tmx('<tileset firstgid="1" source="gone.tsx"/>'), "tileset gone.tsx: it cannot be read")
        self.refused(tmx(objects('<object id="7" template="gone.tx"/>')), 'layer "Things": object 7: template gone.tx')
        self.write("sets/props.tsx", '<tileset><tile id="3"><image source="gone.png"/></tile></tileset>')
        self.refused(tmj(tilesets=[{"firstgid": 1, "source": "sets/props.tsx"}]), "props.tsx: tile 3: image sets/gone.png")

    def test_images_that_cannot_be_decoded(self):
        with Image.open(self.folder / "sheet.png") as sheet:
            for ending in "png", "jpg", "bmp", "gif", "tiff":
                path = self.folder / f"cut.{ending}"
                sheet.convert("RGB").save(path)
                path.write_bytes(path.read_bytes()[:-200])
                self.refused(tmx(SHEET.replace("sheet.png", path.name)), f"image {path.name}: it cannot be decoded", "PNG")
        Image.new("1", (8193, 1)).save(self.folder / "sheet.png")
        self.refused(tmx(SHEET), "8193x1 is too large")

    def test_a_pipe_in_place_of_an_image(self):
        os.mkfifo(self.folder / "pipe.png")
        self.refused(tmx(SHEET.replace("sheet.png", "pipe.png")), "image pipe.png: it cannot be read")

    def test_tile_ids_out_of_range(self):
        gids = [1] * 6 + [17] + [1] * 9
        phrases = 'layer "Ground": column 2, row 1: the tile id 17 is out of range', '"sheet" has no tile 16'
        self.refused(tmx(SHEET, layer(gids)), *phrases)
        self.refused(tmj(json_layer(gids)), *phrases)
        self.refused(tmx(layer()), "no tileset holds it")
        self.refused(tmx(SHEET, objects('<object id="4" name="crate" gid="99"/>')), 'object 4 "crate": the tile id 99')
        gap = '<tileset firstgid="1" name="gap"><tile id="1"><image source="sheet.png"/></tile></tileset>'
        self.refused(tmx(gap, layer()), '"gap" has no tile 0')
        frames = '<tile id="2"><animation><frame tileid="16" duration="1"/></animation></tile></tileset>'
        self.refused(tmx(SHEET.replace("</tileset>", frames)), "tile 2: its animation shows the tile id 16")
        self.refused(tmx(gap.replace('id="1">', 'id="1" x="30" width="8" height="8">')), "tile 1: its rectangle reaches past")

    def test_short_and_overlong_data(self):
        for form in "csv", "xml", *PACKERS:
            self.refused(tmx(SHEET, layer([1] * 15, form)), 'layer "Ground": its data is short, with 15 of 16')
            self.refused(tmx(SHEET, layer([1] * 17, form)), 'layer "Ground"', "past the 16 tiles")
        self.refused(tmj(json_layer([1] * 15)), "with 15 of 16")
        self.refused(tmj(json_layer([1] * 17)), "past the 16 tiles")
        self.refused(tmx(SHEET, layer(content=chunk(-4, 8, [1])), infinite=1), "chunk at -4,8: its data is short")
        self.refused(tmx('<layer name="Ground" width="4" height="4"/>'), "it has no data")

    def test_damaged_data(self):
        for form in "zlib", "gzip", "zstd":
            cut = packed(PACKERS[form](bytes(64))[:-3])
            self.refused(tmx(layer(form=form, content=cut)), f"its {form} data is cut short or damaged")
        self.refused(tmx(layer(form="", content="AAAA*AAA")), "not base64")
        self.refused(tmx(layer(form="lzma", content="")), 'unknown format "lzma"')
        for wrong in "x", "-1", "1.5", "4294967296":
            self.refused(tmx(layer(content=f"0,{wrong},0")), f'tile 2 of its data is "{wrong}"')
        self.refused(tmj(json_layer([0, None])), "tile 2 of its data")

    def test_data_that_inflates_past_the_limit(self):
        run_of_zeros = struct.pack("<I", 1 << 17 << 3 | 2)[:3] + b"\0"
        bombs = {"zlib": zlib.compress(bytes(70 << 20), 1), "zstd": b"\x28\xb5\x2f\xfd\x00\x58" + run_of_zeros * 100000}
        for form, bomb in bombs.items():
            self.refused(tmx(layer(form=form, content=packed(bomb))), 'layer "Ground": its data inflates past')
            vast = json_layer(packed(bomb), compression=form, width=4000, height=4000)
            self.refused(tmj(vast), "inflates past the 16000000 tiles")

    def test_huge_sizes(self):
        limit = "past the limit of 16000000 tiles"
        self.refused(tmx(layer(size=(4001, 4000))), 'layer "Ground"', limit)
        self.refused(tmx(layer(size=(10**9, 10**9))), limit)
        self.refused(tmx(SHEET, layer(), layer(size=(4000, 4000))), limit)
        self.refused(tmx(SHEET, layer(content=chunk(0, 0) + chunk(90000, -90000)), infinite=1), limit, "far off")
        self.refused(tmx(tilewidth=0), 'its tilewidth is "0"')
        self.refused(tmx(width=-4), 'its width is "-4"')
        self.refused(tmx(width=10000), "its picture would be 80000x32")
        self.refused(tmx("<objectgroup/>" * 4097), "over 4096 layers")
        Image.new("1", (1100, 1000)).save(self.folder / "sheet.png")
        self.refused(tmx(SHEET.replace('"8"', '"1"')), "over 1048576 tiles")
        self.refused('{"a": [' + "[]," * 2000000 + "0]}", "2000000 objects")

    def test_images_that_take_too_much_memory_together(self):
        Image.new("1", (8192, 8192)).save(self.folder / "vast.png")
        layers = [f'<imagelayer><image source="vast.png" trans="00000{key}"/></imagelayer>' for key in range(3)]
        self.refused(tmx(*layers), "image vast.png", "over 512 MiB", seconds=5)

    def test_deep_nesting(self):
        self.refused(tmx("<group>" * 100000 + "</group>" * 100000), "nested over 64 deep")
        group = json_objects()
        for _ in range(100):
            group = {"type": "group", "layers": [group]}
        self.refused(tmj(group), "nested over 64 deep")
        self.refused('{"layers": ' + "[" * 100000, "its JSON is damaged")

    def test_numbers_that_are_not_finite(self):
        for wrong in "nan", "inf", "1e999", "1e300", "1,5", "wide":
            self.refused(tmx(objects(f'<object id="3" x="{wrong}"/>')), f'object 3: its x is "{wrong}"')
            self.refused(tmx(objects(more=f'opacity="{wrong}"')), 'layer "Things": its opacity')
            self.refused(tmx(objects(f'<object><polygon points="0,0 1,{wrong}"/></object>')), "object number 1", "point 2")
        self.refused(tmj(json_objects({"id": 3, "rotation": 1e300})), "object 3: its rotation")
        self.refused(tmj(json_objects({"id": 3, "polyline": [{"x": 1}]})), "object 3: its point 1")
        self.refused(tmx('<group name="Far" tintcolor="#12345"/>'), 'group "Far": its tintcolor')

    def test_templates_that_include_themselves(self):
        self.write("a.tx", '<template><object template="./a.tx"/></template>')
        self.refused(tmx(objects('<object id="7" template="a.tx"/>')), "object 7: template a.tx", "includes itself")
        self.write("b.tx", '<template><object template="sub/c.tj"/></template>')
        self.write("sub/c.tj", '{"object": {"template": "../b.tx"}}')
        self.refused(tmj(json_objects({"template": "b.tx"})), "template sub/c.tj: template b.tx: it includes itself")
        (self.folder / "loop").symlink_to(".")
        self.write("d.tx", '<template><object template="loop/d.tx"/></template>')
        self.refused(tmx(objects('<object template="d.tx"/>')), "over 8 deep")

    def test_a_tileset_that_includes_itself_through_a_template(self):
        shapes = '<tile id="0"><objectgroup><object template="a.tx"/></objectgroup></tile></tileset>'
        self.write("a.tsx", SHEET.replace("</tileset>", shapes))
        self.write("a.tx", '<template><tileset firstgid="1" source="a.tsx"/><object gid="1"/></template>')
        self.refused(tmx('<tileset firstgid="1" source="a.tsx"/>'), "tile 0", "a collision shape cannot be a tile")

    def test_entities(self):
        # Whatever opened this pipe would wait for ever.
        os.mkfifo(self.folder / "outside")
        uses = tmx('<properties><property name="a">&e;</property></properties>')
        self.refused('<!DOCTYPE map [<!ENTITY e SYSTEM "outside">]>' + uses, 'the XML entity "e"')
        self.refused('<!DOCTYPE map [<!ENTITY % p SYSTEM "outside"> %p;]>' + uses, 'the XML entity "p"')
        self.refused('<!DOCTYPE map SYSTEM "outside">' + uses, "Entity 'e' not defined")
        laughs = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 12))
        self.refused(f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}<!ENTITY e "&e11;">]>' + uses, "entities are never read")
        self.draw(tmx('<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="outside"/>'))

    def test_floods_of_attributes(self):
        self.refused(tmx(**{f"a{number}": ">" for number in range(200000)}), "over 256 attributes")
        self.refused('<!DOCTYPE map [<!ATTLIST map a (b|c) "b">]>' + tmx(), "declares attributes")

    def test_names_cannot_steer_the_terminal(self):
        self.assertNotIn("\x1b", self.refused(tmj(json_layer([], name="\x1b[2J"))))


class Calls(MapCase):
    def test_help_and_wrong_calls(self):
        self.assertIn("playfield-map MAP OUT.png", self.tool("--help").stdout)
        self.assertRegex(self.tool("--version").stdout, r"playfield-map \d")
        self.assertIn("Usage", self.tool("map.tmx", status=2).stderr)
        self.assertIn("no option --scale", self.tool("--scale", "2", status=2).stderr)
        self.assertIn("gone.tmx: it cannot be read", self.tool("gone.tmx", "out.png", status=2).stderr)

    def test_the_picture_never_replaces_a_file_of_the_map(self):
        self.write("map.tmx", tmx(SHEET, layer()))
        self.assertIn("one of the map's images", self.tool("map.tmx", "./sheet.png", status=2).stderr)
        self.assertIn("end its name with .png", self.tool("map.tmx", "map.tmx", status=2).stderr)
        self.assertIn("its folder does not exist", self.tool("map.tmx", "no/out.png", status=2).stderr)

    def test_a_full_disk(self):
        self.write("map.tmx", tmx(SHEET, layer()))
        self.assertIn("No space left", self.tool("map.tmx", "/dev/full", status=1).stderr)


main()
