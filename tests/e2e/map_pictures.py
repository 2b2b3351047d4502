"""playfield-map against tmxrasterizer, on maps that are made here, in TMX and in Tiled's JSON."""

import base64
import itertools
import json
import struct
import zlib

import numpy as np
from PIL import Image, PngImagePlugin

from harness import main
from map_case import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    HEX_TURN,
    SHEET,
    MapCase,
    chunk,
    layer,
    noise,
    objects,
    pixels,
    tmx,
)

FLIPS = [x | y | d for x in (0, FLIP_X) for y in (0, FLIP_Y) for d in (0, FLIP_DIAGONAL)]
FORMS = ["csv", "xml", "", "zlib", "gzip", "zstd"]
ALIGNMENTS = "unspecified topleft top topright left center right bottomleft bottom bottomright".split()


def tileset(inside, more='tilewidth="8" tileheight="8"', first=1):
    return f'<tileset firstgid="{first}" name="set" {more}>{inside}</tileset>'


def image_layer(source, more="", image_more=""):
    return f'<imagelayer name="Backdrop" {more}><image source="{source}" {image_more}/></imagelayer>'


def thing(gid, x, y, more=""):
    return f'<object gid="{gid}" x="{x}" y="{y}" {more}/>'


class AgainstTiled(MapCase):
    def compare(self, text, **tolerance):
        path = self.write("map.tmx", text)
        ours = self.draw(path)
        self.assertTrue(ours.any())
        self.assert_alike(ours, self.reference(path), **tolerance)
        self.tiled("tiled", "--export-map", "json", path, "map.json")
        self.assert_alike(self.draw(self.folder / "map.json"), ours)

    def test_every_encoding_with_every_flip(self):
        gids = [1 + index | FLIPS[index % 8] | HEX_TURN * (index > 11) for index in range(15)] + [0]
        layers = [layer(gids, form, f'offsetx="{32 * index}"') for index, form in enumerate(FORMS)]
        self.compare(tmx(SHEET, *layers))

    def test_margins_spacing_a_colour_key_and_stale_sizes(self):
        sheet = noise(42, 41)
        sheet.paste((255, 0, 255, 255), (5, 5, 20, 18))
        sheet.save(self.folder / "keyed.png")
        self.write(
            "sets/keyed.tsx",
            """
            <tileset name="keyed" tilewidth="8" tileheight="8" margin="3" spacing="2" columns="9" tilecount="2">
             <image source="../keyed.png" trans="ff00ff" width="96" height="16"/>
            </tileset>
            """,
        )
        self.compare(tmx(SHEET, '<tileset firstgid="17" source="sets/keyed.tsx"/>', layer(range(17, 33))))

    def test_large_tiles_overlap_in_each_render_order(self):
        tiles = ""
        for number, size in {7: (20, 12), 0: (10, 22), 300: (5, 8)}.items():
            noise(*size, seed=number).save(self.folder / f"{number}.png")
            tiles += f'<tile id="{number}"><image source="{number}.png"/></tile>'
        collection = tileset('<tileoffset x="-3" y="5"/>' + tiles)
        gids = [(1, 8, 301, 0, 0)[index % 5] | FLIPS[index % 8] * (index % 5 < 3) for index in range(64)]
        for order in "right-down", "right-up", "left-down", "left-up":
            with self.subTest(order):
                self.compare(tmx(collection, layer(gids, size=(8, 8)), width=8, height=8, renderorder=order))

    def test_an_infinite_map_has_the_size_of_its_used_chunks(self):
        layers = [
            layer(form=form, content=chunk(-20, 4 * index - 4, form=form) + chunk(14, 8 * index, form=form))
            for index, form in enumerate(FORMS)
        ]
        layers += [layer(content=chunk(100, 100, [0] * 16)), layer(content="")]
        self.compare(tmx(SHEET, *layers, infinite=1))

    def test_groups_offsets_opacity_and_tint(self):
        noise(32, 32, clear=True).save(self.folder / "sheet.png")
        inner = layer(more='offsetx="2.5" offsety="-7.25" opacity="0.7" tintcolor="#ff8040"')
        inner += objects(thing(3, 20, 20), more='offsetx="30"') + image_layer("sheet.png", 'offsetx="0" offsety="20"')
        groups = f"""
            <group offsetx="-9" offsety="3" opacity="0.8" tintcolor="#c0a0ffe0" parallaxx="0.5">
             <group offsetx="100"><group offsetx="-98">{inner}</group></group>
            </group>
            <group visible="0">{layer(more='offsety="44"')}</group>"""
        self.compare(tmx(SHEET, layer(), groups, backgroundcolor="#203040"), rounding=3)

    def test_tints_that_are_white_or_have_no_hash_sign(self):
        noise(32, 32, clear=True).save(self.folder / "sheet.png")
        layers = layer(more='tintcolor="#80ffffff"'), layer(more='offsetx="32" tintcolor="123456"')
        self.compare(tmx(SHEET, *layers), rounding=2)

    def test_flipped_tiles_between_pixels(self):
        gids = [1 + index | FLIPS[index % 8] for index in range(16)]
        shifts = [(-0.5, -0.5), (40.25, 0.75), (80.5, 0.5)]
        layers = [layer(gids, more=f'offsetx="{x}" offsety="{y}"') for x, y in shifts]
        self.compare(tmx(SHEET, *layers), rounding=3)

    def test_image_layers_repeat(self):
        noise(13, 9).save(self.folder / "patch.png")
        layers = [
            image_layer("patch.png", 'repeatx="1" repeaty="1" offsetx="5" offsety="-3"'),
            image_layer("patch.png", 'repeatx="1" offsetx="0" offsety="11"'),
            image_layer("patch.png", 'repeaty="1" offsetx="20"'),
            image_layer("patch.png", 'x="2" y="25"'),
            image_layer("patch.png", 'offsetx="31.3" offsety="20.6"'),
            image_layer("patch.png", 'offsetx="40.5" offsety="2.5"'),
            '<imagelayer name="Empty"/>',
        ]
        self.compare(tmx(*layers, width=8, height=5))

    def test_tile_objects_are_aligned_flipped_and_stretched(self):
        sets = []
        things = []
        for index, alignment in enumerate(ALIGNMENTS):
            inside = f'<tileoffset x="{index % 3}" y="-1"/><image source="sheet.png"/>'
            sets.append(tileset(inside, f'tilewidth="8" tileheight="8" objectalignment="{alignment}"', 1 + 16 * index))
            for row, more in enumerate(["", 'width="16" height="12"', 'rotation="90"', 'width="6" height="5"']):
                gid = 1 + 16 * index + row | FLIPS[2 * ((index + row) % 4)]
                things.append(thing(gid, 20 + 36 * index, 20 + 30 * row, more))
        self.compare(tmx(*sets, objects(*things), width=48, height=17), rounding=3)

    def test_turned_tile_objects(self):
        things = [
            thing(1 + step | FLIPS[2 * (step % 4)], 40.3 + 50 * step, 50.6, f'width="30" height="22" rotation="{angle}"')
            for step, angle in enumerate([10.5, 45, 133, 180, -77, 270, 360])
        ]
        self.compare(tmx(SHEET, objects(*things), width=50, height=12), rounding=3)

    def test_objects_are_drawn_from_the_top_or_by_index(self):
        things = [thing(1, 4, 16), thing(2, 6, 12), thing(3, 8, 12), thing(4, 7, 14, 'visible="0"')]
        self.compare(tmx(SHEET, objects(*things), objects(*things, more='draworder="index" offsetx="16"')))

    def test_an_animated_tile_shows_its_first_frame(self):
        frames = '<frame tileid="5" duration="100"/><frame tileid="0" duration="100"/>'
        animated = tileset(f'<image source="sheet.png"/><tile id="0"><animation>{frames}</animation></tile>')
        self.compare(tmx(animated, layer(), objects(thing(1, 12, 20))))

    def test_templates_bring_their_tilesets_in_either_format(self):
        noise(16, 16, seed=1).save(self.folder / "props.png")
        props = {"type": "tileset", "name": "props", "tilewidth": 8, "tileheight": 8, "image": "../props.png"}
        self.write("parts/props.tsj", json.dumps(props))
        self.write("sheet.tsx", SHEET.replace('firstgid="1"', ""))
        self.write(
            "parts/crate.tx",
            '<template><tileset firstgid="1" source="props.tsj"/><object gid="2" width="16" height="8" rotation="90"/></template>',
        )
        sign = {"tileset": {"firstgid": 5, "source": "../sheet.tsx"}, "object": {"gid": 7, "width": 8, "height": 8}}
        self.write("parts/sign.tj", json.dumps(sign | {"type": "template"}))
        overrides = ["", 'rotation="0"', 'width="8" height="8"', f'gid="{4 | FLIP_X}"', 'visible="0"']
        things = [
            f'<object template="parts/{name}" x="{20 * column}" y="{10 + 30 * row}" {more}/>'
            for row, name in enumerate(["crate.tx", "sign.tj"])
            for column, more in enumerate(overrides)
        ]
        self.compare(tmx('<tileset firstgid="1" source="sheet.tsx"/>', objects(*things), width=12, height=6), rounding=3)

    def test_every_kind_of_image(self):
        opaque = noise(13, 9).convert("RGB")
        clear = noise(13, 9, clear=True)
        gamma = PngImagePlugin.PngInfo()
        gamma.add(b"gAMA", struct.pack(">I", 100000))
        kinds = {
            "bits.png": (opaque.convert("1"), {}),
            "grey.png": (opaque.convert("L"), {}),
            "grey-alpha.png": (clear.convert("LA"), {}),
            "deep.png": (Image.fromarray(np.asarray(opaque.convert("L")).astype(np.uint16) * 257), {}),
            "palette.png": (opaque.quantize(16), {"transparency": 3, "bits": 4}),
            "keyed.png": (opaque, {"transparency": opaque.getpixel((1, 1))}),
            "gamma.png": (opaque, {"pnginfo": gamma}),
            "photo.jpg": (opaque, {}),
            "grey.jpg": (opaque.convert("L"), {"progressive": True}),
            "bits.bmp": (opaque.convert("1"), {}),
            "palette.bmp": (opaque.quantize(200), {}),
            "true.bmp": (opaque, {}),
            "wide.bmp": (clear, {}),
            "keyed.gif": (opaque.quantize(5), {"transparency": 2, "interlace": False}),
            "plain.gif": (Image.new("P", (13, 9), 1), {}),
            "large.gif": (noise(130, 90).convert("RGB").quantize(256), {"interlace": True}),
        }
        for name, (image, options) in kinds.items():
            image.save(self.folder / name, **options)
        self.write("interlaced.png", interlaced_png(np.asarray(opaque)))
        names = ["interlaced.png", *kinds]
        layers = [image_layer(name, f'offsetx="{13 * index}"') for index, name in enumerate(names)]
        self.compare(tmx(*layers, width=17, height=12), rounding=1)


def interlaced_png(rgb):
    def part(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    rows = b"".join(b"\0" + row.tobytes() for x, y, across, down in passes for row in rgb[y::down, x::across])
    head = struct.pack(">IIBBBBB", rgb.shape[1], rgb.shape[0], 8, 2, 0, 0, 1)
    return b"\x89PNG\r\n\x1a\n" + part(b"IHDR", head) + part(b"IDAT", zlib.compress(rows)) + part(b"IEND", b"")


class NewerThanTheReference(MapCase):
    """Each of these is compared with an older way to say the same."""

    def test_sub_rectangles(self):
        tiles = "".join(
            f'<tile id="{4 * row + column}" x="{8 * column}" y="{8 * row}" width="8" height="8"><image source="sheet.png"/></tile>'
            for row, column in itertools.product(range(4), repeat=2)
        )
        self.assert_alike(self.draw(tmx(tileset(tiles), layer())), pixels(self.folder / "sheet.png"))

    def test_tiles_that_fill_the_grid(self):
        for mode, place in ("stretch", (8, 16, 'width="8" height="8"')), ("preserve-aspect-fit", (8, 14, 'width="8" height="4"')):
            plain = 'tilewidth="16" tileheight="8"'
            fitted = tileset('<image source="sheet.png"/>', f'{plain} tilerendersize="grid" fillmode="{mode}"')
            self.assert_alike(
                self.draw(tmx(fitted, layer([0] * 5 + [3] + [0] * 10))),
                self.draw(tmx(tileset('<image source="sheet.png"/>', plain), objects(thing(3, *place)))),
            )

    def test_the_opacity_of_an_object(self):
        self.assert_alike(
            self.draw(tmx(SHEET, objects(thing(1, 8, 8, 'opacity="0.5"')))),
            self.draw(tmx(SHEET, objects(thing(1, 8, 8), more='opacity="0.5"'))),
        )


class AsPeopleSaveThem(MapCase):
    def assert_is_sheet(self, source):
        self.assert_alike(self.draw(source), pixels(self.folder / "sheet.png"))

    def test_any_text_encoding_and_line_end(self):
        noise(32, 32).save(self.folder / "pavé & co.png")
        as_xml = tmx(SHEET.replace("sheet.png", "pavé &amp; co.png"), layer())
        as_json = json.dumps(old_json("pavé & co.png"), indent=1, ensure_ascii=False)
        for encoding in "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252":
            for text in f'<?xml version="1.0" encoding="{encoding}"?>\n{as_xml}', as_json:
                with self.subTest(encoding=encoding, start=text[0]):
                    self.assert_is_sheet(text.replace("\n", "\r\n").encode(encoding))

    def test_backslashes_and_absolute_paths(self):
        self.write("sets/a.tsx", SHEET.replace("sheet.png", r"..\missing\..\.\sheet.png"))
        self.assert_is_sheet(tmx(r'<tileset firstgid="1" source="sets\a.tsx"/>', layer()))
        self.assert_is_sheet(tmx(SHEET.replace("sheet.png", str(self.folder / "sheet.png")), layer()))

    def test_the_doctype_of_old_maps_is_not_loaded(self):
        self.write("map.dtd", '<!ENTITY loaded "yes"> and no DTD')
        self.assert_is_sheet('<!DOCTYPE map SYSTEM "map.dtd">' + tmx(SHEET, layer()))

    def test_an_embedded_image(self):
        text = base64.b64encode((self.folder / "sheet.png").read_bytes()).decode()
        self.assert_is_sheet(tmx(tileset(f'<image format="png"><data encoding="base64">{text}</data></image>'), layer()))

    def test_a_layer_with_over_ten_megabytes_of_text(self):
        self.assert_is_sheet(tmx(SHEET, layer(content=(",\n" + " " * 800000).join(map(str, range(1, 17))))))


def old_json(image):
    return {
        "orientation": "orthogonal",
        "width": 4,
        "height": 4,
        "tilewidth": 8,
        "tileheight": 8,
        "properties": {"laps": "3"},
        "tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": image, "tiles": {"0": {}}}],
        "layers": [{"type": "tilelayer", "width": 4, "height": 4, "data": list(range(1, 17))}],
    }


main()
