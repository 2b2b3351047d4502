"""What version 1 stored, and what its users wrote, still opens. The samples are never rewritten."""

import json
import resource
import shutil
import signal

import camera_health
from harness import SOURCE, main
from v1_case import V1Case

QUICK = ("--fast", "--headless", "--seconds", 1)


def records(result):
    return [record for line in result.stdout.splitlines() for record in json.loads(line)["records"]]


class SavedState(V1Case):
    """A plugin takes a file whole or sets it aside. So one that stays, and matters, has opened."""

    def files(self):
        return {path: path.read_bytes() for path in (self.folder / "state").rglob("*") if path.is_file()}

    def run_rig(self, *flags):
        before = self.files()
        result = self.playfield("run", "rig.ini", *QUICK, "--report", "report.json", *flags)
        self.assertEqual(self.files(), before, result.stderr)
        self.hash = json.loads((self.folder / "report.json").read_text())["hash"]
        return result

    def assert_each_file_shows_in_the_game(self, rig, count):
        self.copy(f"stored/{rig}")
        self.run_rig()
        with_all, files = self.hash, self.files()
        self.assertEqual(len(files), count)
        for path, content in files.items():
            path.unlink()
            self.run_rig()
            self.assertNotEqual(self.hash, with_all, path.name)
            path.write_bytes(content)

    def test_the_records_of_a_table_under_a_real_camera(self):
        self.need_plugins("camera", "gamepad")
        self.assert_each_file_shows_in_the_game("table", 1)

    def test_a_circuits_laps_and_ghost(self):
        self.assert_each_file_shows_in_the_game("circuit", 2)

    def test_the_laps_of_a_track_with_round_and_turned_zones(self):
        """The file's name comes from the points that the map reader makes of those shapes."""
        self.assert_each_file_shows_in_the_game("shapes", 1)

    def test_a_karts_trials_and_ghost(self):
        self.assert_each_file_shows_in_the_game("kart", 2)

    def test_the_climbers_edited_walls_and_records(self):
        self.assert_each_file_shows_in_the_game("climber", 4)

    def test_the_cannons_real_objects_and_records(self):
        self.need_plugins("markers")
        self.assert_each_file_shows_in_the_game("cannons", 2)

    def test_the_colors_of_a_blue_and_a_yellow_glove(self):
        self.copy("stored/hands")
        self.assertIn("using the saved colours, of hues 227 and 52", self.run_rig("--tap", "hands.hands").stderr)

    def test_a_lens_as_state_and_as_a_file(self):
        self.need_plugins("markers")
        self.copy("stored/lens")
        saved = records(self.run_rig("--tap", "markers.optics"))[0]
        self.assertEqual(saved["focal"], [880.85642366442016, 880.85511939945695])
        self.assertEqual(saved["distortion"][0], -0.21997884359814521)
        shutil.rmtree(self.folder / "state")
        self.assertEqual(records(self.run_rig("--tap", "markers.optics", "--set", "markers.lens=lens.yaml"))[0], saved)


class Table(V1Case, camera_health.HealthCase):
    def test_the_calibration_the_empty_table_and_the_landmarks(self):
        self.copy("stored/obstacles")
        mug = [(0.3, 0.6, 14)]
        warnings = self.warnings(self.hold(2, discs=mug))
        self.assertEqual(warnings, [])
        self.assertIn("using the saved calibration", self.log)
        points = records(self.playfield("run", self.profile, *QUICK, "--set=eye.plugin=obstacles", "--tap=eye.outlines"))
        for axis, place in enumerate(mug[0][:2]):
            along = points[-1]["points"][axis::2]
            self.assertAlmostEqual((min(along) + max(along)) / 2, place, delta=0.01)
        self.assertRegex(self.warnings(self.hold(6, shift=(-25, 12)))[0], "moved since its calibration")
        self.assertEqual(list(self.folder.rglob("*set-aside*")), [])


class Journals(V1Case):
    def test_with_the_game_that_made_it_a_journal_replays_exactly(self):
        self.build_frozen_plugins()
        self.copy("stored/journals")
        for name, ticks in ("counter.jsonl", 120), ("counter.segment.jsonl", 120):
            self.assertIn(f"all {ticks} ticks", self.playfield("replay", name, "--fast").stderr)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        crashed = self.playfield("replay", "counter.crash.jsonl", "--fast", status=-signal.SIGABRT)
        self.assertIn("the plugin 'counter' crashed", crashed.stderr)

    def test_with_a_later_game_it_opens_and_serves_as_a_script(self):
        self.copy("stored/journals")
        result = self.playfield("replay", "racer.jsonl", "--fast", status=(0, 1))
        self.assertRegex(result.stderr, r"all 120 ticks|tick \d+ .*differs")
        mocks = ("--mock", "table=racer.jsonl", "--without", "screen", "--without", "speakers")
        shown = self.playfield("run", "table-racer", *QUICK, *mocks, "--tap", "table.outlines")
        lines = map(json.loads, (self.folder / "racer.jsonl").read_text().splitlines())
        stored = [record for line in lines if line.get("port") == "table.outlines" for record in line["records"]]
        self.assertGreater(len(stored), 0)
        self.assertEqual([record["points"] for record in records(shown)], [record["points"] for record in stored])


class WrittenFiles(V1Case):
    def test_the_profiles_of_version_1(self):
        self.need_plugins("audio", "camera", "gamepad", "markers", "tuio", "vulkan")
        self.copy("profiles")
        for folder in "tracks", "islands":
            (self.folder / folder).symlink_to(SOURCE / "profiles" / folder)
        profiles = sorted(self.folder.glob("*.ini")) + sorted(self.folder.glob("site/*.ini"))
        self.assertEqual(len(profiles), 14)
        for profile in profiles:
            self.playfield("check", profile)

    def test_a_command_line_with_a_script_and_an_expectation(self):
        self.copy("stored/written")
        self.playfield(
            *"""run table-racer --fast --headless --without screen --mock table=book.jsonl --mock gamepads=book.jsonl
            --set game.bots=0 --set game.countdown-seconds=0 --set game.round-seconds=6
            --set game.start-positions=0.1,0.5 --set game.start-checkpoints=0.7,0.5
            --until round-end --seconds 60 --expect book.expect""".split()
        )

    def test_a_pattern_and_a_board(self):
        self.need_plugins("markers")
        self.copy("stored/written")
        self.playfield("check", "markers", "--set=markers.family=3x3", "--set=markers.board=board.dat")

    def test_the_days_plays_are_added_to(self):
        self.copy("stored/written")
        before = (self.folder / "plays.csv").read_text()
        self.playfield("run", "plays.ini", *QUICK)
        after = (self.folder / "plays.csv").read_text()
        self.assertTrue(after.startswith(before), after)
        self.assertRegex(after[len(before) :], r'^[-\d]+,"East hall",racer,1,1\n$')


main()
