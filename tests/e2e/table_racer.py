"""The shipped profiles, from end to end."""

import json
import math

import numpy
from PIL import Image

from harness import Case, main


def distance_to_edge(point, outline):
    """In table widths, on the default 16:9 table."""
    scale = numpy.array([1, 9 / 16])
    corners = numpy.reshape(outline["points"], (-1, 2)) * scale
    edges = numpy.roll(corners, -1, axis=0) - corners
    offsets = numpy.array(point[:2]) * scale - corners
    along = numpy.clip((offsets * edges).sum(1) / (edges * edges).sum(1), 0, 1)
    return numpy.linalg.norm(offsets - edges * along[:, None], axis=1).min()


class TableRacer(Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("camera", "gamepad", "recorder", "vulkan")

    def test_the_shipped_profiles_have_no_mistake(self):
        for profile in ("table-racer", "site/table-racer"):
            self.assertIn("ok, 7 instances", self.playfield("check", profile).stdout)

    def test_the_same_command_gives_the_same_bytes(self):
        def run():
            result = self.playfield(
                *("run", "table-racer", "--fast", "--headless", "--seconds", 2),
                *("--set", "game.countdown-seconds=0", "--set", "screen.size=320x180"),
                *("--tap", "game.actors", "--tap", "table.outlines"),
                *("--screenshot", "a.png", "--report", "r.json"),
            )
            report = json.loads((self.folder / "r.json").read_text())
            self.assertEqual((report["ticks"], report["frames"]), (240, 60))
            self.assertEqual(report["instances"]["table"]["calls"], 60)
            return result.stdout, report["hash"], (self.folder / "a.png").read_bytes()

        self.assertEqual(run(), run())

    def test_vehicles_bounce_off_the_hand_in_real_footage(self):
        clip = self.data("table/fingers.mov")
        messages = self.tap(
            *("site/table-racer", "table.outlines", "--set", f"camera.source={clip}"),
            *("--tap", "game.actors", "--tap", "game.events", "--without", "screen"),
            *("--seconds", 25),
        )
        outlines, bouncing, bounces_off_the_hand = [], [], 0
        for message in messages:
            records = message["records"]
            if message["port"] == "table.outlines":
                outlines = records
            elif message["port"] == "game.events":
                bouncing += [event["player"] for event in records if event["kind"] == "bounce"]
            else:
                for vehicle in (actor for actor in records if actor["kind"] == "vehicle"):
                    gaps = (distance_to_edge(vehicle["position"], each) for each in outlines)
                    gap = min(gaps, default=math.inf) / vehicle["radius"]
                    self.assertGreater(gap, 0.99, message["t"])
                    bounces_off_the_hand += vehicle["id"] in bouncing and gap < 1.2
                bouncing = []
        self.assertGreater(bounces_off_the_hand, 0)

    def test_the_hand_is_drawn_where_it_is_seen(self):
        clip = self.data("table/fingers.mov")
        messages = self.tap(
            *("site/table-racer", "table.outlines", "--set", f"camera.source={clip}"),
            *("--seconds", 5.01, "--set", "playfield.frame-rate=2", "--screenshot", "a.png"),
            *("--set", "game.countdown-seconds=0", "--set", "screen.validation=yes"),
        )
        (hand,) = messages[-1]["records"]
        picture = numpy.array(Image.open(self.folder / "a.png").convert("L"))
        corners = numpy.reshape(hand["points"], (-1, 2)) * (1279, 719)
        rim = [picture[round(y), round(x)] for x, y in corners]
        self.assertGreater(numpy.median(rim), 3 * numpy.median(picture))


main()
