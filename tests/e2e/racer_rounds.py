"""The racer's steering, sides, checkpoints, bots, attract mode and records, from mock scripts."""

import itertools
import json
import math

from harness import main
from racer_case import StagedCase, box, join, objects, pad, pads, places, press, starts, stick

MIDDLE = (0.5, 0.5)
SPREAD = starts((0.2, 0.5), (0.4, 0.5), (0.6, 0.5), (0.8, 0.5))
ALL_UP = [pads(0, *(pad(seat, axes=(0, -1)) for seat in range(4)))]


def pen(x, y):
    """Four walls, with room for little more than a vehicle or a checkpoint between them."""
    corners = [(x - 0.05, y - 0.09), (x + 0.05, y - 0.09), (x + 0.05, y + 0.09), (x - 0.05, y + 0.09)]
    return [[*corners[index - 1], *corners[index]] for index in range(4)]


def ways(actors):
    return [tuple((value > 0) - (value < 0) for value in actor["velocity"][:2]) for actor in actors]


class Steering(StagedCase):
    def ways(self, options):
        play = self.play(0.2, {**SPREAD, **options}, ALL_UP)
        return ways(play.vehicle(seat, 0.2) for seat in range(4))

    def test_up_is_away_from_each_seats_side(self):
        self.assertEqual(self.ways({}), [(0, -1), (0, 1), (1, 0), (-1, 0)])
        self.assertEqual(self.ways({"sides": "right,right,top,bottom"}), [(-1, 0), (-1, 0), (0, 1), (0, -1)])

    def test_up_is_up_for_all_in_the_laptops_profile(self):
        self.need_plugins("gamepad", "vulkan")
        self.write("up.jsonl", json.dumps(ALL_UP[0]))
        mocks = ["--mock", "gamepads=up.jsonl", "--without", "table", "--without", "screen"]
        flags = [*mocks, "--set", "game.countdown-seconds=0", "--seconds", 0.1]
        actors = self.tap("table-racer", "game.actors", *flags)[-1]["records"]
        self.assertEqual(ways(actors[:4]), [(0, -1)] * 4)

    def test_each_vehicle_starts_at_its_players_side(self):
        play = self.play(0.1, {"sides": "left,right,top,bottom"})
        left, right, top, bottom = (play.vehicle(seat, 0)["position"] for seat in range(4))
        self.assertTrue(left[0] < 0.2 and right[0] > 0.8 and top[1] < 0.3 and bottom[1] > 0.7)

    def test_no_vehicle_starts_at_one_of_the_simulators_objects(self):
        self.need_plugins("gamepad", "vulkan")
        flags = "--without", "screen", "--set", "camera.size=640x360", "--seconds", 1.5
        for sides in "bottom", "bottom,top,left,right":
            seating = *flags, "--set", f"game.sides={sides}"
            outlines = self.tap("table-racer", "table.outlines", *seating)[-1]["records"]
            vehicles = self.tap("table-racer", "game.actors", *seating)[-1]["records"]
            self.assertEqual((len(outlines), len(vehicles)), (4, 4))
            for outline, vehicle in itertools.product(outlines, vehicles):
                x, y, _ = vehicle["position"]
                radius_mm = 1000 * vehicle["radius"]
                points = zip(outline["points"][::2], outline["points"][1::2])
                gap_mm = min(math.hypot(1000 * (x - a), 562.5 * (y - b)) for a, b in points)
                self.assertGreater(gap_mm - radius_mm, 2 * radius_mm)

    def test_classic_steering_turns_thrusts_and_brakes_from_any_side(self):
        options = {**starts((0.2, 0.5)), "steering": "classic", "sides": "top"}
        trigger = [pads(1, pad(0, axes=(0, 0, 0, 0, 0, 1)))]
        play = self.play(3, options, stick(0.2, 0, 1, 0) + [pads(0.59)] + trigger + stick(1.4, 0, 0, 1))
        self.assertEqual(play.speed(0, 0.95), 0)
        x, y, _ = play.vehicle(0, 1.35)["velocity"]
        self.assertTrue(y > 0.3 and abs(x) < 0.03)
        self.assertLess(play.speed(0, 2.2), 1)
        self.assertEqual(ways([self.play(0.3, options, stick(0, 0, 0, -1)).vehicle(0, 0.3)]), [(1, 0)])

    def test_each_vehicle_is_the_best_at_something(self):
        lanes = starts(*[(0.05, 0.2 * lane) for lane in range(1, 5)])
        right, up = ([pad(seat, axes=axes) for seat in range(4)] for axes in [(1, 0), (0, -1)])
        play = self.play(1.7, {**lanes, "sides": "bottom"}, [pads(0, *right), pads(1.5, *up)])

        def best(measure):
            return max(range(4), key=measure)

        def slide(seat):
            return play.vehicle(seat, 1.7)["velocity"][0] / play.vehicle(seat, 1.5)["velocity"][0]

        self.assertEqual(best(lambda seat: play.speed(seat, 1.4)), 0)
        self.assertEqual(best(lambda seat: -slide(seat)), 2)
        self.assertEqual(best(lambda seat: play.speed(seat, 0.2)), 3)
        crash = self.play(1, {**starts((0.3, 0.5), (0.7, 0.5)), "start-velocities": "0.3,0,-0.3,0"})
        self.assertEqual(ways([crash.vehicle(0, 0.8), crash.vehicle(1, 0.8)])[0], (-1, 0))
        self.assertGreater(crash.speed(0, 0.8), 3 * crash.speed(1, 0.8))


class Checkpoints(StagedCase):
    def test_one_scores_and_comes_back_elsewhere(self):
        options = {**starts((0.2, 0.5)), "checkpoints": 1, "start-checkpoints": "0.4,0.5"}
        play = self.play(1.5, {**options, "round-seconds": 1.4}, stick(0, 0, 1, 0))
        self.assertEqual(play.told("checkpoint", "round-end"), [(0, 1), (0, 1)])
        self.assertEqual(len({tuple(actor["position"]) for actor in play.actors("checkpoint")}), 2)

    def test_none_appears_under_an_object(self):
        options = {"bots": 4, "checkpoints": 4, "playfield.tick-rate": 10}
        play = self.play(40, options, objects(0, box(0.25, 0.2, 0.75, 0.8)))
        seen = {tuple(actor["position"]) for actor in play.actors("checkpoint")}
        self.assertGreater(len(seen), 20)
        self.assertEqual([(x, y) for x, y, _ in seen if 0.24 < x < 0.76 and 0.19 < y < 0.81], [])

    def test_one_moves_when_it_is_walled_off_and_only_then(self):
        options = {"checkpoints": 1, "start-checkpoints": places(MIDDLE)}
        script = join(0, 0) + objects(0, *pen(*MIDDLE)[:3]) + objects(4, *pen(*MIDDLE))
        gates = self.play(6, options, script).actors("checkpoint")
        left_at = max(gate["t"] for gate in gates if gate["position"][:2] == list(MIDDLE))
        self.assertTrue(3.99 < left_at < 4.6 and gates[-1]["t"] > 5.9)


class Bots(StagedCase):
    def test_each_level_finds_the_way_round_and_the_better_are_sooner(self):
        options = {**starts((0.2, 0.2)), "bots": 1, "checkpoints": 1, "start-checkpoints": "0.8,0.2"}
        wall = objects(0, box(0.45, 0, 0.55, 0.75))
        times = [
            self.play(10, {**options, "bot-skill": skill}, wall, actors=False).times("checkpoint")[0]
            for skill in ("hard", "normal", "easy")
        ]
        self.assertTrue(times[0] < times[1] < times[2])

    def test_a_walled_in_bot_is_lifted_out_and_a_player_is_not(self):
        options = {**starts(MIDDLE), "bots": 1, "checkpoints": 1}
        play = self.play(10, options, objects(0, *pen(*MIDDLE)))
        self.assertTrue(play.times("respawn")[0] < 3 and play.told("checkpoint"))
        play = self.play(6, options, objects(0, *pen(*MIDDLE)) + stick(0, 0, 1, 0))
        self.assertLess(max(actor["position"][0] for actor in play.actors("vehicle", 0)), 0.55)


class Attract(StagedCase):
    SHOW = {"bots": 4, "checkpoints": 3, "countdown-seconds": 3, "round-seconds": 30, "playfield.tick-rate": 20}

    def assert_rounds(self, play, expected):
        times = play.times("round-start", "round-end")
        self.assertEqual([round(time) for time in times], expected)

    def test_a_round_lasts_three_minutes(self):
        self.assert_rounds(self.play(181, {}, actors=False), [0, 180])

    def test_a_late_visitor_drives_at_once_and_then_gets_a_whole_round(self):
        play = self.play(60, self.SHOW, stick(20, 0, 1, 0) + [pads(24)])
        self.assertGreater(play.vehicle(0, 23.9)["position"][0], 0.9)
        self.assert_rounds(play, [3, 25, 28, 58])
        self.assertEqual(play.told("record"), [])

    def test_an_early_visitor_keeps_the_round_and_a_second_does_not_end_it(self):
        self.assert_rounds(self.play(35, self.SHOW, join(8, 0) + join(25, 1), actors=False), [3, 33])

    def test_a_visitor_need_not_wait_out_the_bots_results(self):
        self.assert_rounds(self.play(40, self.SHOW, join(34, 2), actors=False), [3, 33, 37])

    def test_with_no_warm_up_the_round_goes_on(self):
        play = self.play(35, {**self.SHOW, "warm-up-seconds": 0}, join(20, 0), actors=False)
        self.assert_rounds(play, [3, 33])


class Records(StagedCase):
    def score(self, points, script=None, flags=(), **options):
        """Plays a round in which seat 0 drifts through that many checkpoints."""
        gates = {"checkpoints": points, "start-checkpoints": places(*[(0.3, 0.5)] * points)}
        drift = {**starts((0.2, 0.5)), "start-velocities": "0.3,0", "round-seconds": 0.6}
        options = {**gates, **drift, "playfield.state-dir": "state", **options}
        play = self.play(0.7, options, script or join(0, 0), flags, actors=False)
        self.assertEqual(play.told("score")[0], (0, points))
        self.log = play.log
        return play.told("record")

    def files(self):
        return sorted(self.folder.glob("state/game/racer/*/*"))

    def test_the_five_best_last_from_run_to_run(self):
        places_taken = [self.score(points) for points in (2, 3, 1, 3, 4, 1, 2)]
        self.assertEqual(places_taken, [[(0, 1)], [(0, 1)], [(0, 3)], [(0, 2)], [(0, 1)], [], [(0, 5)]])

    def test_they_are_kept_when_the_results_are_not_shown(self):
        self.assertEqual(self.score(2, **{"results-seconds": 0}), [(0, 1)])
        self.assertEqual(self.score(1), [(0, 2)])

    def test_a_bots_points_are_no_record_even_if_a_player_takes_over(self):
        self.assertEqual(self.score(3, [pads(0)], bots=1), [])
        self.assertEqual(self.score(3, press(0.5, 0), bots=1), [])
        self.assertEqual(self.files(), [])

    def test_another_length_of_round_has_its_own(self):
        self.score(4)
        self.assertEqual(self.score(1, **{"round-seconds": 0.4}), [(0, 1)])

    def test_a_damaged_file_is_set_aside_and_play_goes_on(self):
        self.score(4)
        (path,) = self.files()
        damaged = path.read_bytes()[:-3]
        path.write_bytes(damaged)
        self.assertEqual(self.score(2), [(0, 1)])
        self.assertIn(str(self.files()[1]), self.log)
        self.assertEqual(self.files()[1].read_bytes(), damaged)
        self.assertEqual(self.score(1), [(0, 2)])

    def test_a_replay_uses_the_records_of_its_day_and_writes_none(self):
        self.score(3)
        self.assertEqual(self.score(2, flags=["--record", "day.jsonl"]), [(0, 2)])
        self.score(4)
        before = [path.read_bytes() for path in self.files()]
        replay = self.playfield("replay", "day.jsonl", "--fast", "--tap", "game.events")
        self.assertIn('{"kind":"record","player":0,"value":2', replay.stdout)
        self.assertEqual([path.read_bytes() for path in self.files()], before)


main()
