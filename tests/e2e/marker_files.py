"""The tracker's pattern, board and lens options, on files that are made here."""

import struct

import numpy as np
from PIL import Image

import harness
from marker_files_case import MarkerFilesCase, corners_of, distort, enlarge, framed, pattern_text, project, shape

MATRIX = np.array([[610, 1.5, 316, 0], [0, 628, 243, 0], [0, 0, 1, 0]])
TERMS = [0.11, -0.2, 0.002, -0.003, 0.05, 0.01, 0.02, 0.003, 0.001, 0.002, -0.001, 0.003]
FACTORS = {
    1: [322, 260, 25, 1.02],
    2: [322, 260, 1.02, 25, -3],
    3: [322, 260, 1.02, 0.97, 25, -3],
    4: [*TERMS[:4], 590, 612, 318, 240, 0.98],
    5: [*TERMS, 590, 612, 318, 240, 0.98],
}
# Id 5 of the family 3x3.
CODE = 255 - 255 * np.array([[1, 0, 0], [0, 1, 0], [1, 1, 0]])[np.arange(64) * 3 // 64][:, np.arange(64) * 3 // 64]


def camera_para(version, size=(640, 480)):
    numbers = [*MATRIX.flat, *FACTORS[version]]
    return struct.pack(f">2i{len(numbers)}d", *size, *numbers)


def artoolkit_pixel(version, ray):
    ideal = MATRIX[:2, :3] @ [*ray, 1]
    factors = FACTORS[version]
    if version >= 4:
        focal, centre, scale = factors[-5:-3], factors[-3:-1], factors[-1]
        return distort(factors[:-5], *(scale * (ideal - centre) / focal)) * focal + centre
    scale, aspect, first, second = {1: (1.02, 1, 25, 0), 2: (1.02, 1, 25, -3), 3: (1.02, 0.97, 25, -3)}[version]
    offset = scale * (ideal - factors[:2])
    square = offset @ offset
    return offset * (1 - first * square / 1e8 - second * square**2 / 1e13) * [aspect, 1] + factors[:2]


def in_a_row(*insides):
    picture = Image.new("RGB", (192 * len(insides), 192))
    for index, inside in enumerate(insides):
        picture.paste(framed(inside), (192 * index, 0))
    return picture


def entry(name, width, x):
    return f"{name}\n{width}\n1 0 0 {x}\n0 1 0 0\n0 0 1 0\n"


class Patterns(MarkerFilesCase):
    def test_patterns_of_any_size_have_their_ids_names_and_widths(self):
        names = ["small.pat", "patt.usual", "large one.patt"]
        for seed, (name, side) in enumerate(zip(names, (8, 16, 64))):
            self.write(name, pattern_text(enlarge(shape(seed), side)))
        picture = in_a_row(*(enlarge(shape(seed), 64) for seed in range(3)), CODE)
        found = self.track(picture, patterns=names, family="3x3", width=32, widths="large one: 64, 4-6 : 16")
        wanted = [(5, "", 16), (2, "large one", 64), (0, "small", 32), (1, "usual", 32)]
        self.assertEqual([(record["id"], record["name"]) for record in found], [item[:2] for item in wanted])
        for record, (_, _, width) in zip(found, wanted):
            self.assert_facing(record, picture, 128 / width, slack=0.02)

    def test_planes_are_blue_green_red(self):
        # Red is lighter than blue to a camera, so with the planes swapped this is its own negative.
        red = enlarge(shape(1), 64)
        self.write("flag.patt", pattern_text(255 - red, 0 * red, red))
        grey = np.where(red, 230, 20)
        self.assertEqual([record["name"] for record in self.track(framed(grey), patterns="flag.patt")], ["flag"])

    def test_files_as_people_save_them(self):
        text = pattern_text(enlarge(shape(1), 16))
        for saved in ("\ufeff" + text.replace("\n", " \r\n")).encode(), text.replace(" ", "\t").encode("utf-16"):
            self.write("flag.patt", saved)
            (found,) = self.track(framed(enlarge(shape(1), 64)), patterns="flag.patt")
            self.assertGreater(found["confidence"], 0.95)

    def test_every_bad_file_is_named_at_once(self):
        lines = pattern_text(enlarge(shape(1), 16)).splitlines(keepends=True)
        files = {
            "cut.patt": ("".join(lines[:100]), ":100: it ends after 1600 numbers"),
            "quarter.patt": ("".join(lines[:48]), ":48: its 768 numbers are not one picture in four turns"),
            "bright.patt": ("0 0\n0 256\n", ':2: "256" is not a whole number from 0 to 255'),
            "flat.patt": (pattern_text(np.full((4, 4), 90)), ": the picture is one flat grey"),
            "empty.patt": ("", ": it ends after 0 numbers"),
        }
        for name, (text, _) in files.items():
            self.write(name, text)
        said = self.refusal(patterns=[*files, "frame.png", "absent.patt"])
        for name, (_, cause) in files.items():
            self.assertIn(name + cause, said)
        self.assertRegex(said, "frame.png: it is not text.*playfield-marker pattern")
        self.assertRegex(said, "cannot read .*absent.patt: No such file")

    def test_check_warns_of_patterns_that_may_be_mistaken(self):
        self.write("flag.patt", pattern_text(shape(1)))
        self.write("other.patt", pattern_text(shape(2)))
        self.write("turned.patt", pattern_text(np.rot90(shape(1))))
        self.write("bar.patt", pattern_text(np.tile([255, 0, 0, 255], (4, 1))))
        self.assertNotIn("warning", self.check(patterns="flag.patt, other.patt"))
        said = self.check(patterns="flag.patt, other.patt, turned.patt, bar.patt")
        self.assertIn("the patterns flag and turned look alike", said)
        self.assertIn("the pattern bar looks the same when turned", said)
        self.assertEqual(said.count("warning"), 2)

    def test_mistakes_in_the_options(self):
        self.write("flag.patt", pattern_text(shape(1)))
        self.assertIn("nothing to look for", self.refusal())
        self.assertIn('a pattern named "flag" already', self.refusal(patterns="flag.patt, flag.patt"))
        said = self.refusal(patterns="flag.patt", family="3x3", widths="flug: 4, 64: 4, flag 4, 1: 0, 2: 4, 2: 5")
        for cause in '"flug: 4": no pattern', '"64: 4": the `family` has no', '"flag 4": write', '"1: 0": write':
            self.assertIn(cause, said)
        self.assertIn('"2: 5": the marker has another width', said)


class Boards(MarkerFilesCase):
    def test_a_board_mixes_ids_and_patterns_and_sets_their_widths(self):
        self.write("mine.patt", pattern_text(shape(1)))
        self.write("Data/multi/patt.copy", pattern_text(shape(1)))
        self.write("Data/multi/patt.new", pattern_text(shape(2)))
        entries = entry("Data/multi/patt.copy", 32, -48) + entry("05", 32, 0) + entry("patt.new", 32, 48)
        self.write("Data/multi/row.dat", "3\n" + entries)
        picture = in_a_row(enlarge(shape(1), 64), CODE, enlarge(shape(2), 64))
        found = self.track(picture, patterns="mine.patt", family="3x3", board="Data/multi/row.dat")
        names = [(record["id"], record["name"]) for record in found]
        self.assertEqual(names, [(5, ""), (0, "mine"), (1, "new"), (-1, "row")])
        for record in found:
            self.assert_facing(record, picture, 4, slack=0.02)
        np.testing.assert_allclose(corners_of(found[-1])[[0, 2]], [[31.5, 31.5], [543.5, 159.5]], atol=0.5)

    def test_what_a_board_needs_is_named(self):
        self.write("lost.dat", "2\n" + entry(1, 40, 0) + entry("lost.patt", 40, 50))
        self.assertIn("lost.dat:7: the pattern file lost.patt is missing", self.refusal(board="lost.dat", family="3x3"))
        self.write("ids.dat", "1\n" + entry(8, 40, 0))
        self.assertRegex(self.refusal(board="ids.dat"), "ids.dat:2: .*Set `family`")
        self.assertIn("has no id 8", self.refusal(board="ids.dat", family="3x3-hamming63"))
        self.write("wider.dat", "1\n" + entry(8, 50, 0))
        self.assertIn("wider.dat:2: the marker has another", self.refusal(board="ids.dat, wider.dat", family="3x3"))
        self.write("lens.dat", camera_para(4))
        self.assertIn("goes under `lens`", self.refusal(board="lens.dat"))


class Lenses(MarkerFilesCase):
    def test_all_five_versions_convert_exactly(self):
        for version in FACTORS:
            lens = self.optics(self.write("camera_para.dat", camera_para(version)))
            self.assertNotIn("warning", self.log)
            for ray in (0, 0), (-0.5, -0.35), (0.45, 0.1):
                np.testing.assert_allclose(project(lens, ray), artoolkit_pixel(version, ray), atol=1e-8)

    def test_records_end_to_end_are_told_from_another_version_of_that_length(self):
        # 720 bytes are also five records of version 2.
        sizes = [(800, 600), (640, 480), (1280, 720)]
        lens = self.optics(self.write("three.dat", b"".join(camera_para(5, size) for size in sizes)))
        np.testing.assert_allclose(project(lens, (0.4, 0.3)), artoolkit_pixel(5, (0.4, 0.3)), atol=1e-8)

    def test_a_guess_is_warned_of(self):
        self.write("lens.yml", "camera_matrix: [600, 0, 319.5, 0, 600, 239.5, 0, 0, 1]\nD: []\n")
        lens = self.optics("lens.yml", (320, 180))
        self.assertEqual((lens["focal"], lens["center"]), ([300, 300], [159.5, 89.5]))
        self.assertIn("gives no frame size, so it is taken to be for 640x480", self.log)
        self.assertIn("the frames are 320x180, another aspect ratio", self.log)

    def test_a_lens_that_folds_is_warned_of(self):
        self.write("lens.yml", "width: 640\nheight: 480\nK: [500, 0, 319.5, 0, 500, 239.5, 0, 0, 1]\nD: [-0.5, 0, 0, 0]\n")
        self.optics("lens.yml")
        self.assertRegex(self.log, "lens.yml turns back inside the frame")

    def test_what_is_no_camera_is_refused(self):
        for content, cause in [
            (struct.pack(">18d", 30.5, 1.33, *np.eye(4).flat), "it is not a camera: it does not start with"),
            (bytes(144), "it is not a camera"),
            (camera_para(4)[:144], "it is not a camera: its distortion"),
            (camera_para(5)[:176], "it is not a camera: its distortion"),
            (camera_para(4)[:170], "it is not YAML, and has 170 bytes"),
        ]:
            self.write("lens.dat", content)
            self.assertIn("lens.dat: " + cause, self.refusal(family="3x3", lens="lens.dat"))


if __name__ == "__main__":
    harness.main()
