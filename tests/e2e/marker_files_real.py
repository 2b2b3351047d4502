"""Pattern, code, board and lens files from ARToolKit, AR.js, OpenCV and ROS, in PLAYFIELD_TEST_DATA."""

import csv
import re
import struct

import numpy as np
from PIL import Image, ImageOps

import harness
from marker_files_case import MarkerFilesCase, corners_of, enlarge, framed, pose_of, project

PX_PER_MM = 100 / 25.4


class RealFiles(MarkerFilesCase):
    def files(self, folder, pattern, count):
        files = sorted(self.data(folder).glob(pattern))
        self.assertEqual(len(files), count)
        return files

    def test_each_pattern_finds_its_own_picture_upright(self):
        for path in self.files("patt", "*.pat*", 14):
            with self.subTest(path.name):
                numbers = np.array(path.read_text().split(), int)
                side = round((len(numbers) / 12) ** 0.5)
                planes = numbers.reshape(4, 3, side, side)[0, ::-1]
                picture = framed(np.dstack([enlarge(plane, 64) for plane in planes]))
                (found,) = self.track(picture, patterns=path)
                self.assertEqual(found["name"], path.stem)
                self.assertGreater(found["confidence"], 0.9)
                np.testing.assert_allclose(corners_of(found)[0], [31.5, 31.5], atol=0.5)

    def test_the_official_prints_match_their_patterns(self):
        names = ["hiro", "kanji", "sample1", "sample2"]
        for index, name in enumerate(names):
            with self.subTest(name):
                page = ImageOps.expand(self.rasterise(self.data(f"printable/{name}.pdf"), dpi=50), 30, "white")
                (found,) = self.track(page, patterns=[self.data(f"patt/{each}.patt") for each in names])
                self.assertEqual((found["id"], found["name"]), (index, name))
                self.assertGreater(pose_of(found)[0][0, 0], 0.99)

    def test_patterns_made_from_whole_markers_are_like_their_authors(self):
        for path in self.files("printable", "arjs-*.png", 5):
            with self.subTest(path.name):
                self.tool("pattern", path, "--ratio", 0.5, "-o", "ours.patt", "--force")
                said = self.check(patterns=["ours.patt", self.data(f"patt/{path.stem}.patt")])
                self.assertIn(f"ours and {path.stem} look alike", said)

    def test_each_code_picture_has_its_id(self):
        families = {}
        for path in self.files("matrix", "*.png", 31):
            family, number = path.stem.split("_id")
            families.setdefault(family.replace("_", "-"), {})[int(number)] = path
        for family, paths in families.items():
            picture = Image.new("L", (160 * len(paths), 160), "white")
            for index, number in enumerate(sorted(paths)):
                marker = Image.open(paths[number]).convert("L").resize((120, 120), Image.BOX)
                picture.paste(marker, (160 * index + 20, 20))
            found = self.track(picture, family=family)
            self.assertEqual([record["id"] for record in found], sorted(paths), family)
            for index, record in enumerate(found):
                np.testing.assert_allclose(corners_of(record)[0], [160 * index + 19.5, 19.5], atol=0.5)

    def assert_board(self, picture, count, **options):
        """Each member's own pose is where the board's pose and its file put it."""
        *members, board = self.track(picture, **options)
        members.sort(key=lambda record: record["id"])
        self.assertEqual(([record["id"] for record in members], board["id"]), (list(range(count)), -1))
        lines = [line.split() for line in options["board"].read_text().splitlines() if not line.startswith("#")]
        places = np.array([line[3] for line in lines if len(line) == 4], float).reshape(count, 3)
        rotation, origin = pose_of(board)
        for record, place in zip(members, places):
            np.testing.assert_allclose(pose_of(record)[1], rotation @ place + origin, atol=0.01 * origin[2])
        return board

    def test_the_official_sheet_is_its_board(self):
        page = self.rasterise(self.data("printable/multi-4x3.pdf"))
        for name in "multi-barcode-4x3.dat", "js_multi-barcode-4x3.dat":
            board = self.assert_board(page, 12, family="3x3", board=self.data("multi") / name)
            self.assertAlmostEqual(np.linalg.norm(np.subtract(*corners_of(board)[:2])) / PX_PER_MM, 250, delta=1)

    def test_the_other_flat_boards_print_and_track(self):
        for name, count in ("multi-barcode-8x6.dat", 48), ("v5/marker.dat", 6):
            path = self.data("multi") / name
            self.tool("print", "--board", path, "--family", "3x3", "--paper", "a3", "--dpi", 50, "-o", f"{count}.png")
            picture = Image.open(self.folder / f"{count}.png")
            self.assert_facing(self.assert_board(picture, count, family="3x3", board=path), picture, PX_PER_MM / 2)

    def test_each_face_of_the_cube_gives_the_same_middle(self):
        path = self.data("multi/cubeMarkerConfig.dat")
        self.assertIn("does not lie flat", self.tool("print", "--board", path, "--family", "3x3", "-o", "cube.pdf"))
        for face in range(6):
            self.tool("print", face, "--family", "3x3", "--width", 40, "--paper", "none", "--dpi", 99, "-o", f"{face}.png")
            marker, cube = self.track(Image.open(self.folder / f"{face}.png"), family="3x3", board=path)
            rotation, origin = pose_of(cube)
            np.testing.assert_allclose(rotation @ [0, 0, -30] + origin, pose_of(marker)[1] + [0, 0, 30], atol=0.5)

    def test_old_boards_are_refused_until_their_patterns_are_there(self):
        for name, line, sources in [
            ("v2_marker.dat", 5, {f"patt.{letter}": f"multi/v5/{letter}.patt" for letter in "abcdfg"}),
            ("multi-marker-hirokanji.dat", 5, {f"patt.{name}": f"patt/{name}.patt" for name in ("hiro", "kanji")}),
        ]:
            said = self.refusal(board=self.data("multi") / name)
            self.assertRegex(said, f"{name}:{line}: the pattern file .* is missing")
            path = self.write(name, (self.data("multi") / name).read_bytes())
            for copy, source in sources.items():
                self.write(copy, self.data(source).read_bytes())
            dpi = 50 if len(sources) == 6 else 2400
            self.tool("print", "--board", path, "--paper", "none", "--dpi", dpi, "-o", "board.png", "--force")
            self.assert_board(Image.open(self.folder / "board.png"), len(sources), board=path)

    def test_lookalikes_are_refused_with_the_cause(self):
        for option, name, cause in [
            ("board", "multi/v2_object_data", ":6: .* a list of single markers"),
            ("board", "multi/v5_markers_list.dat", ":17: .* a list of single markers"),
            ("lens", "camera/NOT_a_camera_optical_144.dat", ": it is not a camera.*optical file"),
            ("lens", "calib/ros_calib5.ini", ":1: this is ROS's older INI"),
            ("lens", "calib/Logitech_Notebook_Pro.cal", ":1: this is an ARToolKitPlus"),
        ]:
            self.assertRegex(self.refusal(family="3x3", **{option: self.data(name)}), re.escape(name) + cause)

    def test_each_camera_para_distorts_as_artoolkit_does(self):
        rows = list(csv.reader(self.data("camera/expected.tsv").read_text().splitlines(), delimiter="\t"))[1:]
        for path in self.files("camera", "[Sv]*.dat", 8):
            width, height, *matrix = struct.unpack(">2i12d", path.read_bytes()[:104])
            lens = self.optics(path, (width, height))
            points = np.array([row[2:] for row in rows if row[0] == path.name], float)
            self.assertEqual(len(points), 3)
            for point in points:
                ray = np.linalg.solve(np.reshape(matrix, (3, 4))[:, :3], [*point[:2], 1])[:2]
                np.testing.assert_allclose(project(lens, ray), point[2:], atol=1e-4, err_msg=path.name)

    def test_each_yaml_file_gives_its_numbers(self):
        for path in self.files("calib", "*.y*ml", 3):
            lists = re.findall(r"data: \[(.*?)\]", path.read_text(), re.S)
            matrix, terms = ([float(number) for number in text.split(",")] for text in lists[:2])
            lens = self.optics(path)
            np.testing.assert_allclose(lens["focal"] + lens["center"], [matrix[index] for index in (0, 4, 2, 5)])
            self.assertEqual(lens["distortion"], terms + [0] * 7)
            self.assertEqual("no frame size" in self.log, "image_width" not in path.read_text())


if __name__ == "__main__":
    harness.main()
