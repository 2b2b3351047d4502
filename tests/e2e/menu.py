"""The menu's picture, sounds, options and journal. tests/unit/menu_rules.c has its rules."""

import json
import subprocess

import numpy
from PIL import Image

from flashes import most_flashes_a_second
from harness import Case, main
from listening import level, pitch, read_wav, span

WIDTH, HEIGHT = 320, 180
GAMES = """
    [player]
    plugin = mock
    script = script.jsonl

    [menu]
    plugin = menu
    games = racer, cannons, climber, kart
    pads = player.pads
    hands = player.hands
""" + "".join(f"    [{name}]\n    plugin = racer\n" for name in ("racer", "cannons", "climber", "kart", "quiz"))
SCREEN = f"""
    [screen]
    plugin = vulkan
    scene = menu.scene
    size = {WIDTH}x{HEIGHT}
"""
SPEAKERS = """
    [speakers]
    plugin = audio
    sound = menu.sound
    file = mix.wav
"""


def flick(t, **pad):
    return [
        {"t": t, "port": "pads", "records": [{"connected": 1, **pad}]},
        {"t": t + 0.05, "port": "pads", "records": [{"connected": 1}]},
    ]


class Menu(Case):
    def play(self, outputs, script, seconds, *more):
        self.write("script.jsonl", "\n".join(map(json.dumps, script or flick(99))))
        profile = self.write("test.ini", GAMES + outputs)
        return self.playfield("run", profile, "--fast", "--headless", "--seconds", seconds, *more)

    def test_a_hand_chooses_and_the_journal_replays(self):
        script = [
            {"t": t, "port": "hands", "records": [{"seen": 1, "x": x, "y": 0.5}]} for t, x in ((0.5, 0.1), (1, 0.62))
        ]
        self.play("", script, 4, "--record", "a.jsonl", "--report", "a.json")
        self.assertEqual(json.loads((self.folder / "a.json").read_text())["game"], "climber")
        self.playfield("replay", "a.jsonl", "--headless")

    def test_it_is_silent_until_touched_and_each_card_has_its_bell(self):
        self.need_plugins("audio")
        self.play(SPEAKERS, flick(5, axes=[1]) + flick(7, axes=[1]) + flick(9, buttons=1), 10)
        mix = read_wav(self.folder / "mix.wav")
        self.assertEqual(level(span(mix, 0, 4.9)), 0)
        self.assertAlmostEqual(pitch(span(mix, 5.1, 5.4)[:, 0]), 659.3, delta=3)
        self.assertAlmostEqual(pitch(span(mix, 7.1, 7.4)[:, 0]), 784, delta=3)
        self.assertGreater(level(span(mix, 9, 9.5)), 0.02)
        self.assertLess(abs(mix).max(), 0.9)

    def test_the_cards_move_the_light_follows_and_nothing_flashes(self):
        self.need_plugins("vulkan", "recorder")
        rate = 16
        script = [line for step in range(7) for line in flick(2 + step / 8, axes=[(-1) ** step])]
        settings = ("--set", f"playfield.frame-rate={rate}", "--video", "a.webm")
        self.play(SCREEN, script + flick(3.3, buttons=1), 4.1, *settings)
        decode = "filesrc location=a.webm ! matroskademux ! vp8dec ! videoconvert ! video/x-raw,format=RGB ! fdsink"
        pixels = subprocess.check_output(["gst-launch-1.0", "-q", *decode.split()], cwd=self.folder, env=self.env)
        frames = numpy.frombuffer(pixels, numpy.uint8).reshape(-1, HEIGHT, WIDTH, 3).astype(float)
        pictures = [frames[:, 58:108, left : left + 50] for left in (20, 97, 173, 250)]
        for picture in pictures:
            self.assertGreater(picture[rate].std(axis=(0, 1)).mean(), 25)
            self.assertGreater((abs(picture[2 * rate - 1] - picture[rate]).max(axis=2) > 50).sum(), 20)
        plates = [frames[:, 116:128, left : left + 50].mean(axis=(1, 2, 3)) for left in (20, 97)]
        self.assertGreater(plates[0][2 * rate - 1], plates[0][round(3.2 * rate)] + 10)
        self.assertLess(plates[1][2 * rate - 1], plates[1][round(3.2 * rate)] - 10)
        lights = (frames[:, ::2, ::2] / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
        rows, columns = lights.shape[1] // 3, lights.shape[2] // 3
        for top in numpy.linspace(0, 2 * rows, 5).astype(int):
            for left in numpy.linspace(0, 2 * columns, 5).astype(int):
                ninth = lights[:, top : top + rows, left : left + columns].mean(axis=(1, 2))
                self.assertLessEqual(most_flashes_a_second(ninth, rate), 3)

    def test_a_picture_file_shows_its_middle_beside_the_generic_art(self):
        self.need_plugins("vulkan")
        photo = Image.new("RGB", (3300, 1100), "red")
        photo.paste("lime", (1100, 0, 2200, 1100))
        photo.save(self.folder / "quiz.jpg")
        options = ("menu.games=Quiz, kart", "menu.art=picture, generic", "menu.pictures=quiz.jpg")
        settings = [f"--set={option}" for option in (*options, "playfield.frame-rate=1")]
        self.play(SCREEN, [], 1.5, "--screenshot", "a.png", *settings)
        picture = numpy.asarray(Image.open(self.folder / "a.png").convert("RGB")).astype(int)
        self.assertLess(abs(picture[60:105, 88:146] - (0, 255, 0)).max(), 10)
        self.assertGreater((picture[60:105, 175:232].min(axis=2) > 200).sum(), 300)

    def test_mistakes_have_their_file_and_line(self):
        self.write("quiz.png", "not a picture")
        profile = """
            [menu]
            plugin = menu
            games = racer, canons, menu
            descriptions = Race, dodge, win, Shoot, Choose
            art = picture, picture, kart
            pictures = quiz.png
            [racer]
            plugin = racer
        """
        log = self.playfield("check", self.write("test.ini", profile), status=2).stderr
        self.assertRegex(log, r"test.ini:3: .*no game called 'canons'")
        self.assertRegex(log, r"test.ini:3: .*'menu' is this menu itself")
        self.assertRegex(log, r"test.ini:4: .*5 values for 3 games.*quotes")
        self.assertRegex(log, r"test.ini:6: .*quiz.png: ")
        self.assertRegex(log, r"test.ini:6: .*1 files, but art says picture 2 times")


main()
