"""The marker tracker as a plugin, on pictures that are drawn here."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

import harness
from markers_pictures import FIVE, MarkersCase, grid, marker, photograph

UPRIGHT = ((109.5, 69.5), (209.5, 69.5), (209.5, 169.5), (109.5, 169.5))
ASKEW = ((215, 60), (232, 171), (120, 190), (111, 75))


def drawing(*strokes):
    picture = Image.new("L", (160, 160), 255)
    for stroke in strokes:
        ImageDraw.Draw(picture).line(stroke, fill=0, width=22)
    return picture


FLAG = drawing((40, 10, 40, 150), (40, 30, 140, 30), (40, 80, 110, 80))
HOOK = drawing((120, 10, 120, 130), (120, 130, 30, 130), (30, 130, 30, 90))


class Markers(MarkersCase):
    def pattern(self, name, picture):
        levels = np.array(picture.resize((16, 16), Image.BOX))
        planes = [np.rot90(levels, turns) for turns in range(4) for _ in range(3)]
        self.write(name, " ".join(map(str, np.ravel(planes))))
        return name

    def test_an_upright_marker_has_the_conventional_corners_and_pose(self):
        (found,) = self.find(photograph(marker(grid(FIVE)), UPRIGHT), family="3x3", fov=90, width=50)
        self.assertEqual((found["id"], found["name"], found["tracked"]), (5, "", 1))
        self.assert_corners(found, UPRIGHT, 0.05)
        np.testing.assert_allclose(found["pose"], (1, 0, 0, 0, 0, -1, 0, 0, 0, 0, -1, 80), atol=0.05)

    def test_every_format_of_video_gives_the_same(self):
        photograph(marker(grid(FIVE)), ASKEW, (322, 241)).save(self.folder / "a.png")
        for name in ("GRAY8", "I420", "NV12", "YUY2", "RGBx"):
            source = f"filesrc location=a.png ! pngdec ! videoconvert ! video/x-raw,format={name}"
            (found,) = self.find(source, family="3x3")
            self.assert_corners(found, ASKEW, 0.1)

    def test_depth_is_refused(self):
        profile = self.stage("videotestsrc ! video/x-raw,format=GRAY16_LE", family="3x3")
        result = self.playfield("run", profile, "--fast", "--seconds", 0.1, "--tap", "markers.markers", status=1)
        self.assertIn("are of depth", result.stderr)

    def test_patterns_and_a_family_work_together(self):
        picture = Image.new("L", (960, 240))
        for place, inner in enumerate((HOOK, grid(FIVE), FLAG)):
            picture.paste(photograph(marker(inner), ASKEW), (320 * place, 0))
        patterns = f"{self.pattern('flag.patt', FLAG)}, {self.pattern('hook.patt', HOOK)}"
        found = self.find(picture, family="3x3", patterns=patterns)
        self.assertEqual([(each["name"], each["id"]) for each in found], [("", 5), ("flag", 0), ("hook", 1)])
        self.assert_corners(found[2], ASKEW, 0.1)
        self.assertEqual([each["name"] for each in self.find(picture, patterns="flag.patt")], ["flag"])

    def test_a_pattern_is_read_when_small_blurred_or_half_in_shadow(self):
        self.pattern("flag.patt", FLAG)
        clear = photograph(marker(FLAG), ASKEW)
        shaded = np.array(clear) * np.where(np.indices((240, 320)).sum(axis=0) < 290, 0.35, 1)
        hard = (clear.reduce(4), clear.filter(ImageFilter.GaussianBlur(4)), Image.fromarray(shaded.astype(np.uint8)))
        for picture in hard:
            self.assertEqual([each["name"] for each in self.find(picture, patterns="flag.patt")], ["flag"])

    def test_a_mirror_gives_the_frames_own_corners_and_a_true_pose(self):
        picture = photograph(marker(grid(FIVE)), ASKEW)
        (plain,) = self.find(picture, family="3x3")
        (found,) = self.find(ImageOps.mirror(picture), family="3x3", mirror="yes")
        self.assertEqual(found["id"], 5)
        self.assert_corners(found, [(319 - x, y) for x, y in ASKEW], 0.1)
        np.testing.assert_allclose(found["pose"], plain["pose"], atol=0.1)

    def test_optics_tell_the_lens_once(self):
        ((lens,),) = self.follow(Image.new("L", (320, 240)), 0.2, "optics", family="3x3", fov=90)
        self.assertEqual((lens["width"], lens["height"], lens["center"]), (320, 240, [159.5, 119.5]))
        np.testing.assert_allclose(lens["focal"], (160, 160))

    def test_a_wrong_ratio_mirror_or_family_is_named(self):
        self.pattern("flag.patt", FLAG)
        for picture, remedy in (
            (photograph(marker(FLAG, 0.8), ASKEW), "the pattern flag with ratio = 0.8, but ratio is 0.5"),
            (ImageOps.mirror(photograph(marker(FLAG), ASKEW)), "Set mirror = yes"),
            (photograph(marker(grid(("1001", "0100", "1101", "1110"))), ASKEW), "family = 4x4-bch-13-5-5"),
        ):
            self.assertEqual(self.follow(picture, 1, patterns="flag.patt")[-1], [])
            self.assertEqual(self.log.count(remedy), 1, self.log)

    def test_shaky_compressed_video_is_followed(self):
        """Each frame is the mean of five moments, in linear light, and is saved as a poor JPEG."""
        chance = np.random.default_rng(1)
        paper = marker(grid(FIVE))

        def corners(time):
            shift = (70 * np.sin(time / 5), 25 * np.sin(time / 2.2))
            return (np.array(ASKEW) - (170, 125)) * 0.8 + (160, 120) + shift

        for frame in range(30):
            moments = [photograph(paper, corners(frame + step / 5)) for step in range(-2, 3)]
            light = np.mean([(np.array(moment) / 255) ** 2.2 for moment in moments], axis=0)
            levels = 255 * light ** (1 / 2.2) * (0.8 + 0.2 * np.sin(frame)) + chance.normal(0, 5, light.shape)
            Image.fromarray(levels.clip(0, 255).astype(np.uint8)).save(self.folder / f"f{frame:02}.jpg", quality=40)
        for tracking in ("yes", "no"):
            frames = self.follow("f%02d.jpg", 1, family="3x3", tracking=tracking)
            self.assertEqual([[(each["id"], each["tracked"]) for each in frame] for frame in frames], [[(5, 1)]] * 30)
            for frame, (found,) in enumerate(frames):
                middle = np.reshape(found["corners"], (4, 2)).mean(axis=0)
                np.testing.assert_allclose(middle, corners(frame).mean(axis=0), atol=1.5)

    def test_markers_go_when_the_camera_stalls(self):
        self.stage(photograph(marker(grid(FIVE)), ASKEW), family="3x3")
        running = self.launch("run", "test.ini", "--set", "camera.fps=0.2", "--tap", "markers.markers")
        self.wait_for(lambda: "no frames are coming" in running.log(), "the status")

        def counts():
            return "".join(str(len(message["records"])) for message in running.messages())

        self.wait_for(lambda: "101" in counts(), "no marker, and then the next frame's")

    def test_a_camera_that_never_comes_is_missed(self):
        running = self.launch("run", self.stage("/dev/v4l/by-id/absent", family="3x3"), "--tap", "markers.markers")
        self.wait_for(lambda: "markers: waiting: no frames are coming" in running.log(), "the status")

    def test_a_lens_for_another_size_is_scaled_and_another_aspect_ratio_is_named(self):
        picture = photograph(marker(grid(FIVE)), ASKEW)

        def pose(width, height):
            focal, x, y = width * 0.9, (width - 1) / 2, (height - 1) / 2
            size = f"image_width: {width}\nimage_height: {height}\n"
            self.write("lens.yml", f"{size}camera_matrix: [{focal}, 0, {x}, 0, {focal}, {y}, 0, 0, 1]\nD: []\n")
            return self.find(picture, family="3x3", lens="lens.yml")[0]["pose"]

        np.testing.assert_allclose(pose(320, 240), pose(1280, 960), atol=0.01)
        self.assertNotIn("warning", self.log)
        pose(1280, 720)
        self.assertIn("is for 1280x720, but the frames are 320x240, another aspect ratio", self.log)

    def test_the_view_shows_a_marker_in_green_and_a_reject_in_orange(self):
        self.need_plugins("vulkan")
        # The renderer's tests take quick stacks: unwinding lavapipe's in full takes minutes.
        harness.Case.setUp(self)
        picture = Image.new("L", (640, 360), 130)
        picture.paste(photograph(marker(grid(FIVE)), UPRIGHT))
        picture.paste(photograph(marker(FLAG), UPRIGHT), (320, 0))
        picture.save(self.folder / "a.png")
        flags = ["--set=camera.plugin=camera", "--set=camera.source=a.png", "--set=markers.family=3x3", "--set=screen.size=1280x720"]
        self.playfield("run", "site/markers", *flags, "--fast", "--headless", "--seconds", 0.1, "--screenshot", "b.png")
        shown = np.array(Image.open(self.folder / "b.png").convert("RGB")).astype(int)
        np.testing.assert_allclose(shown[140, 260], (0x40, 0xFF, 0xB0), atol=30)
        np.testing.assert_allclose(shown[140, 900], (0xFF, 0x80, 0x40), atol=30)


harness.main()
