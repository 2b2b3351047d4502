"""Each key, option, port, flag and declaration of the kit that version 1 had is still there."""

import re

import promises
from harness import BUILD, SOURCE, main
from v1_case import V1, V1Case

TRACKS = [f"tracks/{name}.tmx" for name in ("crosstown", "faultline", "orbit", "starter")]
TILESETS = [f"tracks/{name}.tsx" for name in ("detail", "neon", "normal", "road")]
ISLANDS = ["islands/high-head.txt", "islands/palm-bay.txt"]


def stored(name):
    return (V1 / name).read_text().splitlines()


class Names(V1Case):
    def setUp(self):
        super().setUp()
        del self.env["PLAYFIELD_PLUGIN_PATH"]

    def test_keys_options_and_ports(self):
        then = stored("keys.tsv")
        self.need_plugins(*re.findall(r"^Plugin (\S+)\t", "\n".join(then), re.M))
        reference = self.playfield("reference").stdout
        self.assertEqual(promises.broken_keys(then, promises.keys(reference)), [])
        self.assertEqual(set(stored("defaults.tsv")) - set(promises.defaults(reference)), set())

    def test_what_counts_as_a_broken_key(self):
        for old, new, is_broken in (
            ("a number from 1 to 5", "a number from 0 to 9", False),
            ("a number from 1 to 5", "a number from 2 to 9", True),
            ("a number from 1 to 5", "a whole number from 1 to 5", True),
            ("dark or bright", "dark, bright, any", False),
            ("dark, bright, any", "dark or bright", True),
            ("text", "text; required", True),
            ("text; a list, with commas", "text", True),
            ("in\tpads", "in, optional\tpads", False),
            ("in, optional\tpads", "in\tpads", True),
            ("out\tpads", "out\tkeys", True),
        ):
            broken = promises.broken_keys([f"Plugin p\tx\t{old}"], [f"Plugin p\tx\t{new}"])
            self.assertEqual(bool(broken), is_broken, (old, new))
        old = "Plugin p\tx\ttext"
        self.assertTrue(promises.broken_keys([old], []))
        for added, is_broken in ("p\ty\tin\tpads", True), ("p\ty\ttext; required", True), ("q\ty\tin\tpads", False):
            self.assertEqual(bool(promises.broken_keys([old], [old, f"Plugin {added}"])), is_broken, added)

    def test_commands_flags_and_the_report(self):
        self.need_plugins("vulkan", "audio", "gamepad")
        report = self.playfield("run", "table-racer", "--fast", "--headless", "--seconds=0.1", "--report=-").stdout
        now = promises.command_words(self.playfield("--help").stdout, report)
        self.assertEqual(set(stored("command.txt")) - set(now), set())

    def test_the_shipped_files_and_their_instances(self):
        """Overlays and --set name the instances of today's profiles, not those of the frozen copies."""
        for name in TRACKS + TILESETS + ISLANDS:
            self.assertTrue((SOURCE / "profiles" / name).is_file(), name)
        names = [path.relative_to(V1 / "profiles") for path in (V1 / "profiles").rglob("*.ini")]
        self.assertGreater(len(names), 0)
        for name in names:
            then, now = (promises.sections(folder / "profiles", name) for folder in (V1, SOURCE))
            self.assertEqual(then - now, set(), name)

    def test_the_kit(self):
        self.need_plugins("cannons", "kart")
        now = promises.kit_declarations(BUILD / "test-install" / "opt" / "include")
        self.assertEqual(set(stored("kit.txt")) - set(now), set())


main()
