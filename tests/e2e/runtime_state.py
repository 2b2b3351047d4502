"""Saved state. The plugin `probe` counts its starts in it."""

import json

from harness import Case, main

PROFILE = """
    [camera]
    plugin = probe
    device = /dev/by-id/first
    [table]
    plugin = probe
    readings = camera.readings
    """


class SavedState(Case):
    def setUp(self):
        super().setUp()
        self.write("a.ini", PROFILE)
        self.state = self.folder / ".local/state/playfield"

    def starts(self, *arguments):
        brief = ["--seconds", 0, "--tap", "table.readings", "--report", "r.json"]
        self.log = self.playfield("run", "a.ini", *brief, *arguments).stderr
        return json.loads((self.folder / "r.json").read_text())["instances"]["table"]["starts"]

    def test_it_is_kept_apart_by_the_device_upstream(self):
        self.assertEqual([self.starts(), self.starts()], [1, 2])
        self.assertEqual(self.starts("--set", "camera.device=/dev/by-path/first"), 1)
        self.assertEqual(self.starts(), 3)
        self.assertEqual(len(list(self.state.glob("table/probe/first-*/starts"))), 2)

    def test_the_preflight_names_a_damaged_file_and_leaves_it(self):
        self.starts()
        (path,) = self.state.glob("table/*/*/starts")
        path.write_bytes(b"damaged")
        result = self.playfield("check", "a.ini", "--devices", "--seconds", 0.2, "--tap", "table.readings")
        self.assertIn(f"cannot use {path}", result.stderr)
        self.assertEqual(list(path.parent.iterdir()), [path])

    def test_the_virtual_clock_starts_empty_unless_a_folder_is_set(self):
        self.assertEqual([self.starts(), self.starts("--fast"), self.starts()], [1, 1, 2])
        own = ("--fast", "--set", "playfield.state-dir=my state")
        self.assertEqual([self.starts(*own), self.starts(*own)], [1, 2])

    def test_it_follows_xdg_state_home(self):
        self.env["XDG_STATE_HOME"] = str(self.folder / "xdg")
        self.starts()
        self.assertTrue(list(self.folder.glob("xdg/playfield/table/probe/*/starts")))

    def test_a_damaged_file_is_set_aside_and_named(self):
        self.starts()
        (path,) = self.state.glob("table/probe/*/starts")
        whole = path.read_bytes()
        flipped = [whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :] for at in range(0, 36, 4)]
        for number, damaged in enumerate([b"", whole[:-1], whole + b"x", *flipped], 1):
            path.write_bytes(damaged)
            self.assertEqual(self.starts(), 1)
            aside = path.with_name(f"starts.set-aside-{number}")
            self.assertEqual(aside.read_bytes(), damaged)
            self.assertIn(str(aside), self.log)

    def test_a_folder_that_cannot_be_written_is_named_and_play_goes_on(self):
        self.starts("--set", "playfield.state-dir=a.ini/state")
        self.assertEqual(self.log.count("table: error: cannot save"), 1)

    def test_it_is_on_disk_without_a_clean_stop(self):
        running = self.launch("run", "a.ini", "--tap", "table.readings")
        self.wait_for(lambda: list(self.state.glob("table/probe/*/starts")), "the file")
        running.kill()
        self.assertEqual(self.starts(), 2)


main()
