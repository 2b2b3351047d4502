"""`playfield new`, and all that the folders which it writes can do."""

import json
import shutil

from harness import PLAYFIELD, main
from sdk_case import SdkCase, records


class Templates(SdkCase):
    def start_project(self, kind):
        self.need_plugins("vulkan", "gamepad", "audio")
        name = f"my-{kind}"
        self.playfield("new", kind, name)
        self.build(name)
        self.assertEqual(self.exports(f"{name}/{name}.so"), ["playfield_plugin"])
        self.assertIn(f"{name} passed", self.make(name, "check").stdout)

    def run_project(self, name, flags):
        return self.make(name, "run", f"FLAGS=--fast --headless {flags}").stdout

    def test_sensor(self):
        self.start_project("sensor")
        self.assertLess(len((self.folder / "my-sensor/plugin.c").read_text().splitlines()), 80)
        squares = records(self.run_project("my-sensor", "--seconds 0.2 --tap table.outlines"))
        self.assertGreater(squares[-1]["points"][0], squares[0]["points"][0] + 0.03)

        self.edit("my-sensor/plugin.c", "sensor->pointer.y", "sensor->pointer.x")
        self.assertIn("+++ test.out", self.make("my-sensor", "check", status=2).stdout)

    def test_game(self):
        self.start_project("game")
        report = json.loads(self.run_project("my-game", "--seconds 0.2 --report -"))
        self.assertGreater(report["frames"], 0)

        unattended = "--seconds 45 --without screen --without speakers --without keyboard --tap game.events"
        events = records(self.run_project("my-game", unattended))
        kinds = [event["kind"] for event in events if event["kind"] != "catch"]
        self.assertEqual(kinds, ["round-start", *["score"] * 4, "round-end", "round-start"])
        self.assertGreater(sum(event["value"] for event in events if event["kind"] == "score"), 10)

        played = "--seconds 5 --without screen --mock keyboard=test.jsonl --set game.bots=0"
        rumbles = records(self.run_project("my-game", f"{played} --tap game.haptics --set speakers.file=bell.wav"))
        self.assertEqual({rumble["target"] for rumble in rumbles}, {0})
        self.assertTrue(any((self.folder / "my-game/bell.wav").read_bytes()[1024:]))

        self.edit("my-game/rules.c", "pf_scale(stick, tuning", "pf_scale(stick, -tuning")
        self.assertIn("catch", self.make("my-game", "check", status=2).stderr)

    def test_output(self):
        self.start_project("output")
        flags = "--seconds 20 --without screen --without keyboard"
        printed = self.run_project("my-output", flags)
        self.assertRegex(printed, r"^(Player \d wins with|A draw at) \d")

        self.edit("my-output/plugin.c", '"round-end"', '"score"')
        self.assertIn("-A draw at 3", self.make("my-output", "check", status=2).stdout)

    def test_check_validates(self):
        self.playfield("new", "sensor", "wrong")
        self.edit("wrong/plugin.c", "    .destroy = free,\n", "")
        self.write("wrong/test.sh", "true\n")
        result = self.make("wrong", "check", status=2)
        self.assertIn("destroy", result.stdout + result.stderr)

    def test_install_and_clean(self):
        self.playfield("new", "output", "scores")
        written = sorted((self.folder / "scores").iterdir())
        self.build("scores", "install")
        self.make("scores", "clean")
        self.assertEqual(sorted((self.folder / "scores").iterdir()), written)
        described = self.playfield("plugins", "scores").stdout
        self.assertIn(f"{self.folder}/.local/lib/playfield/scores.so", described)

    def test_pkg_config_path_comes_first_and_a_lost_sdk_is_named(self):
        self.playfield("new", "output", "scores")
        moved = self.prefix.rename(self.folder / "moved")
        self.env["PKG_CONFIG_LIBDIR"] = str(self.folder / "nothing")
        self.assertIn("set PKG_CONFIG_PATH", self.make("scores", status=2).stderr)
        shutil.copytree(moved, self.prefix)
        (self.prefix / "lib" / "libplayfield-kit.a").unlink()
        self.env["PKG_CONFIG_PATH"] = str(moved / "lib" / "pkgconfig")
        self.build("scores")

    def test_a_prefix_with_a_blank(self):
        self.program = self.prefix.rename(self.folder / "my tools") / "bin" / "playfield"
        self.playfield("new", "output", "scores")
        self.build("scores")
        self.assertIn("Usage: playfield", self.make("scores", "run", "FLAGS=--help").stdout)

    def test_the_build_folder_is_an_sdk(self):
        self.execute(PLAYFIELD, "new", "output", "scores")
        shutil.rmtree(self.prefix)
        self.build("scores")
        self.assertIn("Usage: playfield", self.make("scores", "run", "FLAGS=--help").stdout)


class Refusals(SdkCase):
    def refused(self, kind, name, status=2):
        before = sorted(self.folder.rglob("*"))
        message = self.playfield("new", "--", kind, name, status=status).stderr
        self.assertEqual(sorted(self.folder.rglob("*")), before)
        return message

    def test_a_bad_kind(self):
        for kind in "sensors", "common", "":
            self.assertIn("write sensor, game or output", self.refused(kind, "eye"))

    def test_a_bad_name(self):
        for name in "", "My Game", "a/b", "..", "-x", "a.so", "é", "x" * 64:
            self.assertIn("use up to 63 of a-z", self.refused("game", name))

    def test_what_exists_is_left_alone(self):
        kept = self.write("mine/plugin.c", "mine")
        self.write("file", "")
        (self.folder / "empty").mkdir()
        (self.folder / "link").symlink_to("nowhere")
        for name in "mine", "file", "empty", "link":
            self.assertIn("exists already; choose another name", self.refused("game", name))
        self.assertEqual(kept.read_text(), "mine")

    def test_a_missing_template(self):
        shutil.rmtree(self.prefix / "share/playfield/template/game")
        self.assertIn("install Playfield again", self.refused("game", "pong", status=1))

    def test_the_name_of_an_installed_plugin_gets_a_warning(self):
        self.assertIn("installed already", self.playfield("new", "game", "racer").stderr)
        self.assertEqual(self.playfield("new", "game", "racer-2").stderr, "")


main()
