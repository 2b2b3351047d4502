"""The rules of a race on a track, as players and integrators meet them."""

import subprocess

from circuit_case import ACROSS, INFIELD, RING, RING_NODES, CircuitCase, path, rectangle, ring, ring_of, tmx
from circuit_case import with_property
from harness import BUILD, SOURCE, main
from racer_case import box, join, objects, press, stick

RIGHT = stick(0, 0, 1, 0)
EXACT = {"vehicle-size": 40}
ORBIT = SOURCE / "profiles/tracks/orbit.tmx"


def clockwise(*legs, start=0):
    """Seat 0 drives right, down, left and up, each for that many seconds."""
    script = []
    for index, seconds in enumerate(legs):
        script += stick(start, 0, *[(1, 0), (0, 1), (-1, 0), (0, -1)][index % 4])
        start += seconds
    return script


LAP = (5.8, 4.2, 7.8, 4.2, 9)


class Ground(CircuitCase):
    def test_solids_bounce(self):
        blocker = rectangle("", 1800, 0, 60, 120)
        race = self.race(ring(Solids=[INFIELD, blocker]), 5, EXACT, RIGHT, actors=True)
        self.assertTrue(race.events("bounce"))
        self.assertLess(min(actor["velocity"][0] for actor in race.actors("vehicle", 0)), 0)
        self.assertLessEqual(max(actor["position"][0] for actor in race.actors("vehicle", 0)), 1780.01 / RING[0])

    def test_space_makes_a_vehicle_fall_and_reset_on_the_road(self):
        script = RIGHT + stick(1, 0, 0, 1) + stick(2.2, 0, 0, 0)
        race = self.race(ring(Space=[INFIELD]), 4, EXACT, script, actors=True)
        self.assertEqual(race.told("fall"), [(0, 0)])
        self.assertAlmostEqual(race.times("respawn")[0] - race.times("fall")[0], 1.1, delta=0.02)
        self.assertEqual(race.vehicle(0, 4)["velocity"], [0, 0, 0])

    def test_a_ship_flies_over_space_as_far_as_a_kill_zone(self):
        track = ring(Space=[INFIELD], KillZone=[rectangle("", 400, 600, 2400, 4)])
        race = self.race(track, 4, {**EXACT, "vehicles": "ship"}, RIGHT + stick(1, 0, 0, 1))
        self.assertEqual(race.told("fall"), [(0, 1)])
        self.assertGreater(race.times("fall")[0], 2.3)

    def test_a_hop_clears_a_gap_only_at_speed(self):
        track = ring(Space=[INFIELD, ACROSS], Jump=[rectangle("", 1740, 0, 60, 200)])
        self.assertEqual(self.race(track, 4, EXACT, RIGHT).told("fall"), [])
        crawl = RIGHT + stick(1.2, 0, 0.3, 0)
        self.assertEqual(self.race(track, 14, EXACT, crawl).told("fall")[:1], [(0, 0)])
        self.assertEqual(len(self.whole_race(track).events("finish")), 4)

    def test_materials_and_vehicles_differ(self):
        def speed(material, vehicle="car", t=3):
            race = self.race(ring_of(material), t, {**EXACT, "vehicles": vehicle}, RIGHT, actors=True)
            return race.vehicle(0, t)["velocity"][0]

        road = speed("ROAD")
        self.assertLess(speed("SNOW"), 0.6 * road)
        self.assertGreater(speed("turbo"), 1.2 * road)
        self.assertGreater(speed("road", "ship"), 1.05 * road)
        self.assertLess(speed("road", "bike"), 0.95 * road)
        self.assertGreater(speed("road", "bike", 0.4), 1.15 * speed("road", "car", 0.4))

    def test_a_button_on_the_grid_changes_the_vehicle(self):
        script = join(0, 0) + press(0.3, 0) + press(0.6, 0) + stick(1, 0, 0, 1)
        options = {**EXACT, "countdown-seconds": 1, "playfield.tick-rate": 30}
        self.assertEqual(self.race(ring(Space=[INFIELD]), 4, options, script).told("fall"), [])
        self.assertTrue(self.race(ring(Space=[INFIELD]), 4, options, script[:4] + script[6:]).told("fall"))


class Laps(CircuitCase):
    def test_a_lap_counts_and_a_short_cut_does_not(self):
        options = {**EXACT, "laps": 1}
        honest = self.race(ring(), 32, options, clockwise(*LAP))
        self.assertEqual([player for player, _ in honest.told("lap", "finish")], [0, 0])
        self.assertAlmostEqual(honest.told("lap")[0][1], honest.times("lap")[0], delta=0.02)
        # Straight down through the infield, and on round the rest: it crosses the line again.
        short = self.race(ring(), 32, options, clockwise(2.4, 4.2, 5, 4.2, 3, 1.5))
        self.assertEqual(short.told("lap", "finish"), [])

    def test_whoever_passes_a_node_by_is_put_back(self):
        nodes = [RING_NODES[0], rectangle("01", 1700, 0, 20, 60), rectangle("01.5", 2800, 0, 20, 200)]
        track = tmx(RING, {"Nodes": nodes + RING_NODES[2:], "Solids": [INFIELD]})
        race = self.race(track, 7, EXACT, stick(0, 0, 1, 0.2), actors=True)
        self.assertLess(race.vehicle(0, race.times("respawn")[0])["position"][0], 1700 / RING[0])

    def test_to_and_fro_over_the_line_is_no_lap(self):
        script = [line for turn in range(12) for line in stick(1.6 * turn, 0, (-1) ** turn, 0)]
        self.assertEqual(self.race(ring(Solids=[INFIELD]), 20, EXACT, script).told("lap"), [])

    def test_a_lap_the_wrong_way_is_none(self):
        backward = [(0, -1, 0), (3.4, 0, 1), (7.6, 1, 0), (15.4, 0, -1), (19.6, -1, 0)]
        script = [line for t, x, y in backward for line in stick(t, 0, x, y)]
        self.assertEqual(self.race(ring(Solids=[INFIELD]), 30, EXACT, script).told("lap"), [])

    def test_a_race_ends_30_seconds_after_its_winner(self):
        race = self.race(ORBIT, 70, {"bots": 3, "laps": 1}, join(0, 3))
        self.assertAlmostEqual(race.times("round-end")[0] - race.times("finish")[0], 30, delta=0.02)
        order = [player for player, _ in race.told("finish")[:3]]
        scores = dict(race.told("score")[:4])
        self.assertEqual([scores[seat] for seat in order + [3]], [10, 6, 3, 1])
        self.assertEqual(race.told("round-end")[0][0], order[0])

    def test_records_and_the_ghost_are_kept_for_each_track(self):
        def saved():
            return sorted(file.name[:4] for file in (self.folder / "state").rglob("*-*") if file.is_file())

        options = {**EXACT, "laps": 1, "playfield.state-dir": self.folder / "state"}
        self.whole_race(ring(), options)
        self.assertEqual(saved(), [])
        self.assertEqual(self.race(ring(), 32, options, clockwise(*LAP)).told("record"), [(0, 1)])
        self.assertEqual(saved(), ["ghos", "laps"])
        slower = clockwise(6.8, *LAP[1:])
        self.assertEqual(self.race(ring(), 33, options, slower).told("record"), [(0, 2)])
        self.assertEqual(self.race(ring(Solids=[INFIELD]), 33, options, slower).told("record"), [(0, 1)])

    def test_a_visitor_may_take_an_empty_seat_in_mid_race(self):
        race = self.race(ORBIT, 7, {"bots": 1}, join(6, 2), actors=True)
        self.assertEqual({actor["id"] for actor in race.actors("vehicle") if actor["t"] < 6}, {0})
        bot, visitor = (complex(*race.vehicle(seat, 6.01)["position"][:2]) for seat in (0, 2))
        self.assertLess(abs(bot - visitor), 0.1)

    def test_a_race_replays(self):
        script = join(1, 1) + stick(2, 1, 1, 0.2) + objects(3, box(0.1, 0.4, 0.13, 0.5))
        self.race(ORBIT, 20, {"bots": 4}, script, flags=("--record", "race.jsonl"))
        self.playfield("replay", "race.jsonl", "--fast")


class Elimination(CircuitCase):
    def test_whoever_drops_off_the_screen_loses_a_point(self):
        options = {"mode": "elimination", "bots": 1, "points": 3, "results-seconds": 60}
        race = self.race(ring(Solids=[INFIELD]), 40, options, join(0, 1))
        self.assertEqual(race.told("drop"), [(1, 2), (1, 1), (1, 0)])
        self.assertEqual(len(race.events("respawn")), 2)
        self.assertEqual(race.told("round-end"), [(0, 3)])

    def test_bots_alone_find_a_winner(self):
        race = self.whole_race(SOURCE / "profiles/tracks/crosstown.tmx", {"mode": "elimination", "points": 2})
        self.assertEqual(sorted(score > 0 for _, score in race.told("score")), [False] * 3 + [True])


class RealObjects(CircuitCase):
    def left_straight(self):
        """The middle of the left straight of the whole track, on the table."""
        race = self.race(ORBIT, 12, {"bots": 4}, actors=True)
        places = [actor["position"] for actor in race.actors("vehicle")]
        xs = [x for x, y, _ in places if x < 0.3 and abs(y - 0.45) < 0.02]
        return sum(xs) / len(xs)

    def test_they_block_a_track_that_is_shown_whole(self):
        wall = objects(0, box(0, 0.44, 0.3, 0.46))
        self.assertEqual(self.race(ORBIT, 30, {"bots": 4, "vehicles": "car"}, wall).told("lap"), [])
        self.assertTrue(self.race(ORBIT, 30, {"bots": 4, "view": "follow"}, wall).told("lap"))

    def test_bots_drive_round_them(self):
        x = self.left_straight()
        for left, right in ((x - 0.1, x), (x, x + 0.1), (x - 0.012, x + 0.012)):
            race = self.race(ORBIT, 45, {"bots": 4}, objects(0, box(left, 0.42, right, 0.48)))
            self.assertEqual(len(race.events("finish")), 4, (left, right))


class Mistakes(CircuitCase):
    def test_each_names_the_file_and_what_to_change(self):
        def nodes(*changed):
            return tmx(RING, {"Nodes": RING_NODES[:3] + list(changed), "Solids": [INFIELD]})

        cases = {
            "no waypoints; add an object layer named Nodes": tmx(RING, {"Solids": [INFIELD]}),
            'layer "Nodes" has 2 nodes': tmx(RING, {"Nodes": RING_NODES[:2]}),
            "object 4: node 04 follows 02; add node 03": nodes(RING_NODES[4]),
            "objects 3 and 4 are both node 02": nodes(RING_NODES[2]),
            'object 4: its name, "bend", is no number': nodes(rectangle("bend", 0, 800, 200, 20)),
            "object 4: node 03 has no size": nodes(rectangle("03", 100, 800, 0, 0)),
            "object 4: node 03 lies off the map, or wholly in": nodes(rectangle("03", 900, 800, 200, 20)),
            "node 03 lies off the map": nodes(rectangle("03", -1e7, 1e8, 200, 20)),
            "no way leads from node 00 to node 01": ring(Solids=[INFIELD, ACROSS, rectangle("", 0, 500, 200, 9)]),
            "turns back at node 04": nodes(rectangle("03", 3000, 400, 200, 20), RING_NODES[4]),
            "turns back at node 02": nodes(),
            "turns back at node 01": ring(Solids=[INFIELD, ACROSS]),
            "make no lap": tmx(RING, {"Nodes": [rectangle(n, 900, 900, 200, 200) for n in range(3)]}),
            "as large as its road is wide": tmx(
                RING, {"Nodes": [rectangle(n, 1000 * n, 700 * n, 2, 2) for n in range(3)]}
            ),
        }
        for words, track in cases.items():
            with self.subTest(words):
                self.assertRegex(self.refusal(track), f"track.tmx: .*{words}")

    def test_the_profile_can_name_other_layers(self):
        track = tmx(RING, {"Tore": RING_NODES, "Abgrund": [INFIELD]})
        options = {"nodes-layers": "tore", "space-layers": "ABGRUND"}
        self.assertTrue(self.race(track, 2, options, stick(0, 0, 0, 1)).told("fall"))
        self.assertIn('a layer "Leere", but', self.refusal(track, {**options, "space-layers": "Leere"}))

    def test_sections_outrank_waypoints_and_need_no_whole_numbers(self):
        sections = [path("polyline", (3000 + 1200j, 3200 + 1200j), "2.5"), *reversed(RING_NODES)]
        track = tmx(RING, {"Waypoints": [rectangle("", 5, 5, 9, 9)], "sections": sections, "BORDERS": [INFIELD]})
        self.assertEqual(len(self.whole_race(track, {"laps": 1}).events("finish")), 4)

    def test_a_node_that_can_be_missed_gets_a_warning(self):
        nodes = [*RING_NODES[:3], rectangle("03", 1600, 1400, 20, 40), RING_NODES[4]]
        log = self.race(tmx(RING, {"Nodes": nodes, "Solids": [INFIELD]}), 0.1).log
        self.assertIn("node 03 does not span the road", log)

    def test_what_does_not_act_as_it_was_meant_to_gets_a_warning(self):
        size = '<properties><property name="vehicle-size" value="40px"/></properties>'
        cases = {
            '"Solid": its shapes do nothing; .* "Solids"': ring(Solid=[INFIELD]),
            '"Kill Zone": its shapes do nothing; .* "KillZone"': ring(**{"Kill Zone": [INFIELD]}),
            '"inner": its shapes .* "Space"': ring(f'<group name="Space"><objectgroup name="inner">{INFIELD}</objectgroup></group>'),
            '"Space", object 6: a line or a point': ring(Space=[path("polyline", (200 + 200j, 900 + 200j, 900j))]),
            '"Jump", object 6: a line or a point': ring(Jump=[path("polyline", (1800, 1800 + 200j))]),
            'the map: its property vehicle-size is "40px"': ring(size),
            'object 6: its property height is "1,5"': ring(Props=[with_property(INFIELD, "height", "1,5")]),
        }
        for words, track in cases.items():
            with self.subTest(words):
                self.assertRegex(self.race(track, 0.1).log, words)
        self.assertIn("from node 00 to node 01 passes all", self.refusal(ring(Solids=[INFIELD, ACROSS])))

    def test_a_heading_that_points_backward_is_ignored(self):
        nodes = [with_property(node, "rotation", angle) for node, angle in zip(RING_NODES, (0, 0, 270, 0, 270))]
        race = self.whole_race(tmx(RING, {"Nodes": nodes, "Solids": [INFIELD]}), {"laps": 1})
        self.assertEqual(race.log.count("points backward"), 2)
        self.assertEqual([seconds < 30 for _, seconds in race.told("finish")], [True] * 4)

    def test_playfield_map_says_what_would_stop_a_race(self):
        def said(track):
            command = [BUILD / "bin/playfield-map", self.write("a.tmx", track), self.folder / "a.png"]
            return subprocess.run(command, env=self.env, check=True, capture_output=True, text=True).stdout

        self.assertIn("can be raced: 5 nodes", said(ring(Solids=[INFIELD])))
        self.assertRegex(said(tmx(RING, {})), "cannot be raced:\n.*no waypoints")

    def test_a_vehicle_size_that_cannot_fit_is_named(self):
        self.assertIn("vehicle-size is 900 pixels", self.refusal(ring(Solids=[INFIELD]), {"vehicle-size": 900}))
        self.assertIn("vehicle-size is 1 pixels", self.refusal(ring(Solids=[INFIELD]), {"vehicle-size": 1}))

    def test_the_options_of_a_track_need_one(self):
        self.assertIn("mode does nothing without a track", self.play(0.1, {"mode": "elimination"}).log)
        self.assertNotIn("without a track", self.play(0.1, {}).log)

    def test_an_elimination_cannot_show_the_whole_track(self):
        self.assertIn("nobody can drop off", self.refusal(ring(), {"mode": "elimination", "view": "whole"}))


main()
