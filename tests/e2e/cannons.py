"""Two-hit cannons from rendered camera frames, through the real tracker."""

import json
import shutil
import subprocess

import numpy as np
from PIL import Image

from desk_case import Script, pose, project
from harness import SOURCE, Case, main

SCRIPTED = """
    [playfield]
    include = cannons.ini
    state-dir = state

    [hand]
    plugin = mock
    script = hand.jsonl

    [camera]
    fps = 5
    commands = hand.commands

    [keyboard]
    keys = hand.keys

    [game]
    countdown-seconds = 1
    bot-skill = hard
    """
BARREL_LENS = """
    image_width: 1280
    image_height: 720
    camera_matrix: {rows: 3, cols: 3, data: [1024.21, 0, 639.5, 0, 1024.21, 359.5, 0, 0, 1]}
    distortion_coefficients: {rows: 1, cols: 5, data: [-0.2, 0.05, 0, 0, 0]}
    """
# What the shipped profile's desk holds: x, y, the height, and the radius of the circle round it.
BOOK = (221, 218, 36, np.hypot(190, 90) / 2)
TIN = (115, -125, 70, 40)
CANNON_RADIUS, SHOT_HEIGHT = 44, 26


def flags(*settings):
    return [flag for setting in settings for flag in ("--set", setting)]


def push(script, key, millimetres):
    """Holds the key for most of the way, at 45 mm a second after 0.3 s, and taps the rest."""
    held = max(millimetres - 4, 0)
    script.send("keys", {"key": key}).wait(0.3 + held / 45).send("keys").wait(0.05)
    return script.press(*[key] * (millimetres - held - 1))


def card(number, x=0, y=0, z=0):
    """As a camera sees it from 800 mm straight above the centre."""
    return {"id": number, "tracked": 1, "pose": [1, 0, 0, x, 0, -1, 0, -y, 0, 0, -1, 800 - z]}


def firing():
    return Script().press("space").wait(1).press("space")


class CannonsCase(Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("markers", "mock", "keyboard", "vulkan", "gamepad", "audio")
        shipped = SOURCE / "profiles" / "cannons.ini"
        self.write("scripted.ini", SCRIPTED.replace("cannons.ini", str(shipped)))

    def play(self, script, *arguments, ports=("game.events",)):
        """The records of each port, each with its time as t."""
        self.write("hand.jsonl", script.order("uncover").send("keys").text())
        taps = [flag for port in ports for flag in ("--tap", port)]
        blind = () if "--screenshot" in arguments else ("--without", "screen")
        result = self.playfield(
            "run", "scripted.ini", "--fast", "--headless", "--without", "speakers",
            *blind, *taps, *arguments,
        )  # fmt: skip
        self.log = result.stderr
        messages = [json.loads(line) for line in result.stdout.splitlines()]
        return [
            [{"t": m["t"], **record} for m in messages if m["port"] == port for record in m["records"]]
            for port in ports
        ]


def kinds(events, *wanted):
    return [event["kind"] for event in events if event["kind"].startswith(wanted)]


def last(records, kind):
    return [record for record in records if record["kind"] == kind][-1]


class Playing(CannonsCase):
    def assert_registered(self, actors):
        for kind, truth in (("real-box", BOOK), ("real-cylinder", TIN)):
            actor = last(actors, kind)
            errors = np.subtract((*actor["position"], actor["radius"]), truth)
            print(f"# {kind}: off by {np.round(errors, 2)} mm in x, y, height and radius")
            self.assertLess(np.linalg.norm(errors), 3)

    def test_registers_two_objects_and_plays_a_game_to_its_end(self):
        bare = flags("game.real-boxes=", "game.real-cylinders=")
        tilted = "camera.cards=0 0 0 0 50 6, 1 -275 -80 -32, 2 275 -80 32, 3 -110 -125, 4 -215 210 35"
        script = Script().wait(1).order("add-card", 5, 115, -125).order("add-card", 6, 221, 218, -35)
        push(script.wait(1.5), "right", 20).press("space").order("remove-card", 5)
        push(push(script, "right", 130), "up", 30).press("space").wait(0.5).order("remove-card", 6)
        ports = "game.events", "game.actors"
        ending = "--until", "round-end", "--seconds", 120
        events, actors = self.play(script, *bare, *flags(tilted), *ending, ports=ports)
        self.assert_registered(actors)
        self.assertEqual(
            kinds(events, "prompt-no-real", "prompt-size", "registered", "round-start", "join"),
            ["prompt-no-real", *["prompt-size", "registered"] * 2, "round-start"],
        )
        self.assertEqual(kinds(events, "prompt")[-2:], ["prompt-take-away", "prompt-none"])
        self.assertEqual(kinds(events, "shot", "hit", "dud"), ["shot", "hit"] * 5)
        self.assertGreaterEqual(len(kinds(events, "bounce-real")), 5)
        self.assertGreaterEqual(len(kinds(events, "bounce-virtual")), 5)
        ends = [(event["kind"], event["player"], event["value"]) for event in events[-3:]]
        self.assertEqual(ends, [("score", 0, 1), ("score", 1, 0), ("round-end", 0, 1)])

        events, actors = self.play(Script(), *bare, "--seconds", 1.5, ports=ports)
        self.assert_registered(actors)
        self.assertEqual(kinds(events, ""), ["round-start"])

        [saved] = (self.folder / "state").rglob("real-objects*")
        saved.write_bytes(saved.read_bytes()[:-9])
        [events] = self.play(Script(), *bare, "--seconds", 1.5)
        self.assertEqual(kinds(events, ""), ["prompt-no-real"])
        self.assertIn(saved.name, self.log)

    def test_each_mishap_is_prompted_and_the_score_is_kept(self):
        # Seat 0's bot hits, and then seat 1 has all the time in the world.
        script = Script().wait(10).order("remove-card", 2).wait(2).order("add-card", 2, 275, -80, 32)
        script.wait(0.5).order("add-card", 2, 250, 60).wait(1).order("remove-card", 2)
        script.wait(1).order("move-card", 2, -50, -170).wait(1).order("move-card", 2, 275, -80, 20)
        script.wait(1).order("add-card", 5, 115, -125).wait(1.5)
        push(script, "left", 90).press("space").order("remove-card", 5).wait(2)
        script.order("cover-card", 0).wait(2).press("e", "e").wait(5)
        staged = flags("game.bots=1", "game.warm-up-seconds=0", "game.lives=1,3")
        [events] = self.play(script, *staged, "--seconds", script.seconds + 1)
        prompts = [(e["kind"], e["value"]) for e in events if e["kind"].startswith("prompt")]
        self.assertEqual(
            [prompt for prompt in prompts if prompt[0] != "prompt-none"],
            [
                ("prompt-lost", 2),
                ("prompt-doubled", 2),
                ("prompt-overlap", 0),
                ("prompt-size", 5),
                ("prompt-zero-size", 5),
                ("prompt-lost", 0),
            ],
        )
        self.assertEqual([e["value"] for e in events if e["kind"] == "score"], [0, 2])

    def test_a_camera_that_stops_is_prompted(self):
        self.need_plugins("camera")
        self.play(Script(), *flags("game.center-id=9"), "--seconds", 0.3, "--screenshot", "a.png")
        for number in range(3):
            shutil.copy(self.folder / "a.png", self.folder / f"frame{number}.png")
        self.write(
            "stops.ini",
            f"""
            [playfield]
            include = {SOURCE}/profiles/cannons.ini
            [camera]
            plugin = camera
            source = frame%d.png
            fps = 2
            [game]
            countdown-seconds = 0
            """,
        )
        # On the virtual clock, no camera is ever late.
        running = self.launch("run", "stops.ini", "--headless", "--without", "screen", "--tap", "game.events")

        def ends_blind():
            events = [record for message in running.messages() for record in message["records"]]
            return kinds(events, "round", "prompt-no-camera")[-2:] == ["round-start", "prompt-no-camera"]

        self.wait_for(ends_blind, "the prompt")
        self.assertEqual(running.stop(), 0)

    def test_mistakes_are_named(self):
        mistakes = {
            "game.cannon-1-id=0": "center-id and cannon-1-id are both 0",
            "game.real-boxes=1,2,3": "real-boxes has 3 values",
            "game.real-cylinders=1,2,0,50": "number 1 of real-cylinders is under 4 mm",
            "game.center-on-table=300,200,0": "not in millimetres",
            "game.lives=1,2,3": "one for both seats",
        }
        log = self.playfield("check", "cannons", *flags(*mistakes), status=2).stderr
        for text in mistakes.values():
            self.assertIn(text, log)
        self.need_plugins("camera")
        self.playfield("check", "site/cannons")

    def test_the_printed_sheet_has_the_seven_markers(self):
        self.need_plugins("camera")
        sheet = SOURCE / "profiles" / "site" / "cannons-markers.pdf"
        subprocess.run(["pdftoppm", "-r", "60", "-png", sheet, self.folder / "page"], check=True)
        [page] = self.folder.glob("page*.png")
        only = "--without", "screen", "--seconds", 0.2, *flags(f"camera.source={page}")
        found = self.tap("site/cannons", "markers.markers", *only)[0]["records"]
        self.assertEqual(sorted(marker["id"] for marker in found), list(range(7)))
        side = np.hypot(*np.subtract(found[0]["corners"][:2], found[0]["corners"][2:4]))
        self.assertAlmostEqual(side * 25.4 / 60, 50, delta=0.5)


class Mocked(CannonsCase):
    """With a script in the tracker's place, which gives poses alone."""

    def run_with(self, script, *settings):
        ports = Script().send("lens").send("pads").send("outlines")
        self.write("hand.jsonl", ports.text() + script.text())
        self.write(
            "mocked.ini",
            """
            [hand]
            plugin = mock
            script = hand.jsonl
            [game]
            plugin = cannons
            markers = hand.markers
            lens = hand.lens
            pads = hand.pads
            outlines = hand.outlines
            countdown-seconds = 0.2
            bots = 0
            start-positions = -280, -80, -20, 280, -80, 20, -110, -150, 0, -215, 210, 35
            real-boxes = 215, 210, -35, 170, 70, 40
            [screen]
            plugin = vulkan
            size = 320x180
            scene = game.scene
            """,
        )
        ending = "--seconds", script.seconds + 1.6, "--screenshot", "shot.png"
        messages = self.tap("mocked.ini", "game.events", *flags("playfield.frame-rate=2", *settings), *ending)
        picture = np.asarray(Image.open(self.folder / "shot.png").convert("RGB"), dtype=int)
        return [record for message in messages for record in message["records"]], picture

    def test_each_prompt_shows_its_text(self):
        def start():
            return Script().send("markers", card(0), card(1, -280, -80)).wait(0.5)

        shrinking = start().send("markers", card(0), card(5, 0, 100, 50)).wait(0.5)
        shrinking.send("pads", {"connected": 1, "axes": [-1, 0, 0, 0, 0, 0]}).wait(2)
        for name, script in {
            "no-camera": start().send("markers"),
            "lost": start().send("markers", card(0)),
            "doubled": start().send("markers", card(0), card(1, -280, -80), card(1, 99, 0)),
            "overlap": start().send("markers", card(0), card(1, -130, -130)),
            "zero-size": shrinking,
        }.items():
            with self.subTest(name):
                events, picture = self.run_with(script)
                self.assertEqual(kinds(events, "prompt")[-1], f"prompt-{name}")
                _, other = self.run_with(script, f"game.{name}-text=?")
                self.assertGreater((np.abs(picture - other)[150:].max(axis=2) > 100).sum(), 100)

    def test_an_outline_stands_in_for_a_registration(self):
        # The usual real box, on a table of 1000 by 562.5 mm with the centre in its middle.
        turn = np.exp(-1j * np.radians(35))
        corners = [215 + 210j + own * turn for own in (-85 - 35j, 85 - 35j, 85 + 35j, -85 + 35j)]
        points = [n for z in corners for n in (0.5 + z.real / 1000, 0.5 - z.imag / 562.5)]
        script = Script().send("markers", card(0)).send("outlines", {"points": points}).wait(0.5)
        for buttons in (1, 0, 1):
            script.send("pads", {"connected": 1, "buttons": buttons}).wait(0.1)
        events, _ = self.run_with(script.wait(1), "game.real-boxes=", "game.center-on-table=0.5,0.5,0")
        self.assertEqual(kinds(events, "bounce", "hit"), ["bounce-virtual", "bounce-real", "hit"])


class Picture(CannonsCase):
    """Through a lens with strong distortion, against the simulator's truth."""

    def setUp(self):
        super().setUp()
        self.write("lens.yaml", BARREL_LENS)
        self.rig = flags("camera.distortion=-0.2,0.05", "markers.lens=lens.yaml", "camera.noise=0")
        self.rig += flags("camera.cards=0 0 0, 1 -275 -80 -20, 2 275 -80 20, 4 -215 210 35")
        ports = "camera.markers", "camera.lens", "game.actors"
        cards, lenses, self.actors = self.play(firing(), *self.rig, "--seconds", 3, ports=ports)
        self.cards = {record["id"]: record for record in cards}
        self.lens = lenses[0]
        self.bare = self.screenshot(0.3, "game.center-id=9")

    def screenshot(self, seconds, *settings):
        # Few frames, of which the last falls on the time.
        rate = f"playfield.frame-rate={np.ceil(seconds) / seconds}"
        ending = "--seconds", seconds + 0.004, "--screenshot", "shot.png"
        self.play(firing(), *self.rig, *flags(rate, "screen.quality=full", *settings), *ending)
        return np.asarray(Image.open(self.folder / "shot.png").convert("RGB"), dtype=int)

    def pixel(self, number, *point):
        return project(self.lens, (pose(self.cards[number]) @ (*point, 1))[:3])

    def change(self, picture, pixel):
        column, row = np.round(pixel).astype(int)
        return np.abs(picture[row, column] - self.bare[row, column]).max()

    def test_cannons_stand_on_their_markers_and_a_shot_vanishes_behind_a_real_box(self):
        picture = self.screenshot(0.5)
        misses = []
        for number, turn, leftmost in ((1, -20, -135), (2, 20, -165)):
            # The plinth's near rim, where neither the cannon nor its shadow covers it.
            for degrees in range(leftmost, -59, 15):
                way = np.cos(np.radians(degrees - turn)), np.sin(np.radians(degrees - turn))
                rim = self.pixel(number, *np.multiply(way, CANNON_RADIUS), 0)
                out = rim - self.pixel(number, 0, 0, 0)
                out /= np.linalg.norm(out)
                # Its own faint shadow lies beyond it.
                drawn = [n for n in range(-6, 7) if self.change(picture, rim + n * out) > 30]
                misses.append(max(drawn) + 0.5)
        print(f"# the rims are off by {np.abs(misses).mean():.2f} px, at worst {np.abs(misses).max()}")
        self.assertLess(np.abs(misses).max(), 2)

        far = [a for a in self.actors if a["kind"] == "shot" and a["position"][1] > 150]
        for x, shows in ((-110, True), (0, False), (110, True)):
            shot = min(far, key=lambda actor: abs(actor["position"][0] - x))
            self.assertAlmostEqual(shot["position"][0], x, delta=3)
            pixel = self.pixel(0, *shot["position"][:2], SHOT_HEIGHT)
            change = self.change(self.screenshot(shot["t"]), pixel)
            self.assertTrue(change > 60 if shows else change < 8, (x, change))


main()
