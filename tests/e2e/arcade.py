"""The arcade profile: its menu and playlist with the four real games."""

import configparser
import json

from harness import SOURCE, Case, main

GAMES = ["racer", "cannons", "climber", "kart"]
SENSORS = {"racer": {"table-camera", "table"}, "cannons": {"desk-camera", "markers"}, "climber": {"wall-camera", "hands"}}
BLIND = ("--without", "screen", "--without", "speakers", "--without", "keyboard")
A, BACK = 1, 1 << 4


def flags(*settings):
    return [f"--set={setting}" for setting in settings]


def pad(t, seconds=0.05, **fields):
    return [
        {"t": t, "port": "gamepads.pads", "records": [{"connected": 1, **fields}]},
        {"t": t + seconds, "port": "gamepads.pads", "records": [{"connected": 1}]},
    ]


def hands(t, y):
    records = [{"hand": hand, "seen": 1, "x": 0.35 + 0.3 * hand, "y": y} for hand in (0, 1)]
    return [{"t": t, "port": "hands.hands", "records": records}]


def read_profile(name):
    profile = configparser.ConfigParser(inline_comment_prefixes=[";"])
    profile.read(SOURCE / "profiles" / f"{name}.ini")
    return profile


class Arcade(Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("gamepad", "markers", "vulkan", "audio")

    def mocks(self, script):
        """No camera runs, so a minute costs little."""
        path = self.write("script.jsonl", "\n".join(map(json.dumps, script)) or '{"t":0,"port":"none.pads"}')
        names = ("gamepads", "table", "markers", "hands")
        return [*(f"--mock={name}={path}" for name in names), "--without", "wall-camera", *BLIND]

    def turns(self, script, seconds, *more, games=GAMES):
        """Each game and the time at which it began, from the sound that it sends in every tick."""
        taps = [f"--tap={game}.sound" for game in ("menu", *games)]
        arguments = ("--seconds", seconds, *self.mocks(script), *taps, "--set=playfield.tick-rate=30", *more)
        self.printed = self.playfield("run", "arcade", "--fast", "--headless", *arguments).stdout
        turns = []
        for line in self.printed.splitlines():
            message = json.loads(line)
            game = message["port"].split(".")[0]
            if not turns or turns[-1][0] != game:
                turns.append((game, round(message["t"])))
        return turns

    def test_with_nobody_there_each_game_has_its_turn_and_every_run_is_the_same(self):
        times = flags("playlist.seconds=3,2,4,3", "playlist.menu-seconds=1")
        turns = self.turns([], 18, *times)
        self.assertEqual([game for game, _ in turns], [name for game in (*GAMES, "racer") for name in ("menu", game)])
        self.assertEqual([time for _, time in turns], [0, 1, 4, 5, 7, 8, 12, 13, 16, 17])
        first = self.printed
        self.turns([], 18, *times)
        self.assertEqual(self.printed, first)

    def test_each_game_keeps_its_player_and_then_the_menu_returns(self):
        for number, game in enumerate(GAMES):
            with self.subTest(game):
                script = [line for step in range(number) for line in pad(0.4 + 0.2 * step, axes=[1])]
                script += pad(1.1, buttons=A)
                script += hands(2.2, 0.8) + hands(2.5, 0.1) if game == "climber" else pad(3, buttons=A)
                times = flags("playlist.seconds=1", "playlist.linger-seconds=3", f"{game}.idle-seconds=8")
                turns = self.turns(script, 20, *times, f"--tap={game}.events")
                self.assertEqual(turns[:2], [("menu", 0), (game, 2)])
                left = next(json.loads(line)["t"] for line in self.printed.splitlines() if '"leave"' in line)
                self.assertGreater(left, 10)
                self.assertEqual(turns[2][0], "menu")
                self.assertAlmostEqual(turns[2][1], left + 3, delta=0.7)

    def test_holding_back_brings_the_menu_and_starts_nothing_there(self):
        script = pad(1.1, buttons=A) + pad(3, 0.5, buttons=BACK) + pad(5, 3, buttons=BACK | A)
        self.assertEqual(self.turns(script, 12), [("menu", 0), ("racer", 2), ("menu", 6)])

    def test_games_that_are_left_out_are_passed_over(self):
        more = (*flags("playlist.seconds=2", "playlist.menu-seconds=1"), "--without", "cannons", "--without", "kart")
        turns = self.turns([], 20, *more, games=["racer", "climber"])
        self.assertEqual([game for game, _ in turns if game != "menu"][:5], ["racer", "climber"] * 2 + ["racer"])

    def test_a_game_that_is_set_aside_is_passed_over(self):
        track = self.write("island.txt", (SOURCE / "profiles/islands/palm-bay.txt").read_text())
        times = flags("playlist.games=kart,racer", "playlist.seconds=1", "playlist.menu-seconds=0.2")
        running = self.launch("run", "arcade", *self.mocks([]), *times, f"--set=kart.track={track}")
        self.wait_for(lambda: "the game is now" in running.log(), "the first switch")
        track.write_text("spoilt")
        self.wait_for(lambda: "island.txt" in running.log(), "the kart to fail")
        self.wait_for(lambda: running.log().split("island.txt")[-1].count("now racer") >= 3, "the racer's turns")
        self.assertEqual(json.loads(self.playfield("ctl", "status", "--json").stdout)["set_aside"], ["kart"])
        self.assertEqual(running.stop(), 0)

    def running_sensors(self, game, *more):
        self.playfield("run", "arcade", "--fast", "--headless", "--seconds", 0.4, "--report", "a.json", *more)
        report = json.loads((self.folder / "a.json").read_text())
        self.assertEqual(report["game"], game)
        return {name for name in set().union(*SENSORS.values()) if report["instances"][name]["state"] != "paused"}

    def test_only_the_active_games_sensors_run(self):
        # The screen is wired to the desk's camera, and must not keep it running.
        self.assertEqual(self.running_sensors("menu", *flags("screen.size=32x18", "playfield.frame-rate=1")), set())
        for game in GAMES:
            times = flags(f"playlist.games={game}", "playlist.menu-seconds=0.2")
            self.assertEqual(self.running_sensors(game, *BLIND, *times), SENSORS.get(game, set()))

    def test_each_game_is_set_up_and_wired_as_in_its_own_profile(self):
        arcade = read_profile("arcade")
        cameras = {"racer": "table-camera", "cannons": "desk-camera", "climber": "wall-camera"}
        for game in GAMES:
            own = read_profile(game.replace("racer", "table-racer"))
            names = {"game": game, "camera": cameras.get(game)}
            for section in set(own.sections()) - {"playfield"}:
                for key, value in own[section].items():
                    wanted = value.replace("game.", f"{game}.").replace("camera.", f"{names['camera']}.")
                    self.assertIn(wanted, arcade[names.get(section, section)][key], (game, section, key))

    def test_a_window_takes_the_mouse_and_keys_and_the_playlist_follows_ctl(self):
        self.need_no_tsan("cannot follow lavapipe")
        self.start_display("320x180")
        settings = flags("screen.size=320x180", "playfield.frame-rate=5", "playlist.menu-seconds=600")
        running = self.launch("run", "arcade", "--without", "speakers", "--tap", "racer.events", *settings)

        def game():
            status = self.playfield("ctl", "status", "--json", status=(0, 1, 2)).stdout
            return status and json.loads(status)["game"]

        def shows(name, *action):
            self.xdotool(*action)
            return game() == name

        window = self.wait_for(lambda: self.xdotool("search", "--name", "Playfield"), "the window")
        self.wait_for(lambda: shows("racer", "mousemove", "--window", window, 45, 90, "click", 1), "the racer")
        self.xdotool("windowfocus", window)
        self.wait_for(lambda: shows("racer", "key", "space") and '"join"' in running.stdout.read_text(), "a join")
        self.xdotool("keydown", "BackSpace")
        self.wait_for(lambda: game() == "menu", "the menu")
        self.xdotool("keyup", "BackSpace")
        self.playfield("ctl", "switch", "racer")
        self.wait_for(lambda: game() == "racer", "the racer again")
        self.xdotool("keydown", "BackSpace")
        self.wait_for(lambda: game() == "menu", "the menu again")
        self.assertEqual(running.stop(), 0)

    def test_the_playlists_mistakes_are_named(self):
        log = self.playfield("check", "arcade", *flags("playlist.games=racer,cart,menu"), status=2).stderr
        self.assertIn("no game called 'cart'", log)
        self.assertIn("the menu 'menu' is in games too", log)
        log = self.playfield("check", "arcade", *flags("playlist.seconds=10,20"), status=2).stderr
        self.assertIn("one for each of the 4", log)


main()
