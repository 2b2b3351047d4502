"""What the tests of marker files share: a tracker on a still picture, and playfield-marker."""

import json
import shutil
import subprocess

import numpy as np
from PIL import Image

import harness

TOOL = harness.BUILD / "bin" / "playfield-marker"
FACING = np.diag([1.0, -1.0, -1.0])
FOV_DEGREES = 50


def shape(seed):
    """Four by four black and white cells, which differ for each seed and each turn."""
    return np.random.default_rng(seed).permutation([0, 255] * 8).reshape(4, 4)


def enlarge(cells, side):
    return np.kron(cells, np.ones((side // len(cells),) * 2, int))


def pattern_text(blue, green=None, red=None):
    planes = [blue] * 3 if green is None else [blue, green, red]
    rows = [row for turns in range(4) for plane in planes for row in np.rot90(plane, turns)]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def framed(inside):
    """A marker of ratio 0.5 on white, 128 pixels wide in 192, from 64 by 64 grey or RGB pixels."""
    picture = Image.new("RGB", (192, 192), "white")
    picture.paste("black", (32, 32, 160, 160))
    picture.paste(Image.fromarray(inside.astype(np.uint8)), (64, 64))
    return picture


def pose_of(record):
    pose = np.reshape(record["pose"], (3, 4))
    return pose[:, :3], pose[:, 3]


def corners_of(record):
    return np.reshape(record["corners"], (4, 2))


def project(lens, ray):
    """The pixel for a ray, as streams.h defines a lens."""
    x, y = np.subtract(ray, lens["axis"])
    x, y = x + lens["skew"] * y, y * (1 + lens["stretch"])
    return distort(lens["distortion"], x, y) * lens["focal"] + lens["center"]


def distort(terms, x, y):
    k1, k2, p1, p2, k3, k4, k5, k6, s1, s2, s3, s4 = [*terms, *[0] * (12 - len(terms))]
    q = x * x + y * y
    radial = (1 + k1 * q + k2 * q**2 + k3 * q**3) / (1 + k4 * q + k5 * q**2 + k6 * q**3)
    return np.array([
        x * radial + 2 * p1 * x * y + p2 * (q + 2 * x * x) + s1 * q + s2 * q * q,
        y * radial + 2 * p2 * x * y + p1 * (q + 2 * y * y) + s3 * q + s4 * q * q,
    ])


class MarkerFilesCase(harness.Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("camera", "markers")

    def profile(self, picture, options):
        picture.convert("RGB").save(self.folder / "frame.png", compress_level=1)
        lines = ["[camera]", "plugin = camera", "source = frame.png", "[markers]", "plugin = markers"]
        lines += ["video = camera.video", f"fov = {FOV_DEGREES}"]
        for name, value in options.items():
            lines.append(f"{name} = {', '.join(map(str, value)) if isinstance(value, list) else value}")
        return self.write("profile.ini", "\n".join(lines) + "\n")

    def first_records(self, port, picture, options):
        """It leaves the run's log in self.log."""
        profile = self.profile(picture, options)
        result = self.playfield("run", profile, "--fast", "--headless", "--seconds", 0.01, "--tap", port)
        self.log = result.stderr
        return json.loads(result.stdout.splitlines()[0])["records"]

    def track(self, picture, **options):
        return self.first_records("markers.markers", picture, options)

    def optics(self, lens, size=(640, 480)):
        options = {"family": "3x3", "lens": lens}
        return self.first_records("markers.optics", Image.new("L", size), options)[0]

    def check(self, status=0, **options):
        """What `playfield check` says."""
        return self.playfield("check", self.profile(Image.new("L", (8, 8)), options), status=status).stderr

    def refusal(self, **options):
        return self.check(status=2, **options)

    def tool(self, *arguments, status=0):
        """What playfield-marker says on standard error."""
        if not TOOL.exists():
            self.skipTest("playfield-marker was left out of this build")
        result = subprocess.run(
            [TOOL, *map(str, arguments)], cwd=self.folder, env=self.env, capture_output=True, encoding="utf-8"
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr

    def poppler(self, program, *arguments):
        if not shutil.which(program):
            self.skipTest("poppler-utils is not installed")
        command = [program, *map(str, arguments)]
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True, encoding="utf-8").stdout

    def rasterise(self, pdf, dpi=100, page=1):
        self.poppler("pdftoppm", "-r", dpi, "-f", page, "-singlefile", pdf, "page")
        return Image.open(self.folder / "page.ppm").copy()

    def assert_facing(self, record, picture, px_per_mm, slack=0.01):
        """Upright and square on, at the distance where a millimetre is that many pixels."""
        rotation, place = pose_of(record)
        focal = picture.width / 2 / np.tan(np.radians(FOV_DEGREES / 2))
        self.assertGreater(np.trace(rotation @ FACING), 1 + 2 * np.cos(np.radians(10)), record)
        self.assertAlmostEqual(place[2] * px_per_mm / focal, 1, delta=slack, msg=record)
