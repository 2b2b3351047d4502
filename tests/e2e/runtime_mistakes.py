"""Each mistake in a profile gives one line with its place, its cause and its remedy."""

from harness import TEST_PLUGINS, Case, main

PROBE = "[one]\nplugin = probe\n"


class Mistakes(Case):
    def mistakes(self, profile):
        self.write("a.ini", profile)
        checked = self.playfield("check", "a.ini", status=2).stderr
        self.assertEqual(self.playfield("run", "a.ini", status=2).stderr, checked)
        return checked.splitlines()

    def assert_one(self, profile, place, *parts):
        lines = self.mistakes(profile)
        self.assertEqual(len(lines), 1, lines)
        self.assertTrue(lines[0].startswith(f"{place}: "), lines)
        for part in parts:
            self.assertIn(part, lines[0])

    def test_a_bad_setting_is_an_error_and_the_profile_keeps_its_bytes(self):
        written = b"\xef\xbb\xbf; ours\r\n[one]\r\nplugin = probe\r\nperiod-ms = 5000\r\n"
        self.assert_one(written, "a.ini:4", "period-ms", "999")
        self.playfield("run", "a.ini", "--seconds", 0.1, "--set", "one.period-ms=5", "--tap", "one.readings")
        self.assertEqual((self.folder / "a.ini").read_bytes(), written)

    def test_a_missing_plugin_and_none_that_follow_from_it(self):
        profile = "[one]\nplugin = porbe\ncount = 1\n[game]\nplugin = tally\nreadings = one.readings"
        self.assert_one(profile, "a.ini:2", "no plugin 'porbe'", "'probe'", "plugin-path")
        self.assert_one("[one]\nplugin = gone/a.so", "a.ini:2", "No such file")
        self.assert_one("[one]\ncount = 1", "a.ini:1", "add 'plugin = NAME'")
        self.assert_one(PROBE + "[playfeld]\nseed = 1", "a.ini:3", "did you mean [playfield]?")

    def test_a_file_that_is_no_plugin(self):
        whole = (TEST_PLUGINS / "probe.so").read_bytes()
        for content, cause in [
            (b"", "not a shared object"),
            (b"some text\n", "not a shared object"),
            (whole[:20], "cannot load"),
            (whole[:5000], "cut short"),
            ((TEST_PLUGINS / "stranger.so").read_bytes(), "does not export playfield_plugin"),
        ]:
            with self.subTest(cause):
                self.write("odd.so", content)
                self.assert_one("[one]\nplugin = odd.so", "a.ini:2", cause)

    def test_a_newer_abi(self):
        self.assert_one("[one]\nplugin = future", "a.ini:2", "ABI version 2", "update Playfield")

    def test_an_unknown_key(self):
        self.assert_one(PROBE + "period_ms = 5", "a.ini:3", "did you mean 'period-ms'?")
        self.assert_one(PROBE + "zzz = 5", "a.ini:3", "choose from period-ms, count")
        self.assert_one("[playfield]\ntickrate = 5\n" + PROBE, "a.ini:2", "'tick-rate'")
        sink = "[sink]\nplugin = sink\nanything = one.readings\nanythink = one.readings"
        self.assert_one(PROBE + sink, "a.ini:6", "did you mean 'anything'?")

    def test_a_wrong_value(self):
        for line, remedy in [
            ("period-ms = 1000", "a whole number from 0 to 999"),
            ("period-ms = 1.5", "a whole number"),
            ("count = 1,000", "a whole number"),
            ("count = 99999999999999999999", "a whole number"),
            ("number = -11", "a number from -10 to 10000"),
            ("number = inf", "a number"),
            ("number = 0x10", "a number"),
            ("number = 5 mm", "a number"),
            ("number = 1,250", "decimals or thousands"),
            ("flag = maybe", "yes or no"),
            ("fault = hnags", "did you mean 'hangs'?"),
            ("shape = 640", "WIDTHxHEIGHT"),
        ]:
            with self.subTest(line):
                self.assert_one(PROBE + line, "a.ini:3", remedy)

    def test_a_plugin_refuses_an_option(self):
        self.assert_one(PROBE + "\nrefuse = no good", "a.ini:4", "no good")

    def test_a_wrong_wire(self):
        game = PROBE + "[game]\nplugin = tally\n"
        self.assert_one(game, "a.ini:3", "needs 'readings = INSTANCE.PORT'", "one.readings")
        self.assert_one(game + "readings = onw.readings", "a.ini:5", "'one.readings'?")
        self.assert_one(game + "readings = one.reading", "a.ini:5", "'one.readings'?")
        self.assert_one(
            game + "readings = one.readings, game.events",
            "a.ini:5",
            "'readings' takes readings, but game.events gives events",
        )

    def test_a_broken_line(self):
        self.assert_one("count = 1\n" + PROBE, "a.ini:1", "before any section")
        self.assert_one(PROBE + "count 5", "a.ini:3", "key = value")
        self.assert_one(PROBE + "[two\nplugin = probe", "a.ini:3", "write [name]")
        self.assert_one(PROBE + "[t.wo]\nplugin = probe", "a.ini:3", "cannot name an instance")
        self.assert_one(bytes(range(256)), "a.ini", "not a text file")
        self.assert_one("; nothing\n", "a.ini", "no instance")

    def test_all_are_listed_at_once_in_order(self):
        self.write("base.ini", PROBE + "flag = 7\n")
        profile = """
            [playfield]
            include = base.ini
            [game]
            plugin = tally
            readings = none.readings
            stall-ms = -1
            what
            [two]
            plugin = probe
            refuse = no
            """
        places = [line.split(": ")[0].split("/")[-1] for line in self.mistakes(profile)]
        self.assertEqual(places, ["base.ini:3", "a.ini:5", "a.ini:6", "a.ini:7", "a.ini:10"])

    def test_wrong_includes(self):
        self.assert_one("[playfield]\ninclude = gone.ini", "a.ini:2", "gone.ini", "No such file")
        self.assert_one("[playfield]\ninclude = a.ini", "a.ini:2", "includes itself")

    def test_limits(self):
        self.assert_one(PROBE + ";" * 2**20, "playfield", "1 MiB")
        sections = "".join(f"[s{number}]\nplugin = probe\n" for number in range(70))
        self.assert_one(sections, "a.ini:129", "64 instances")
        for depth in range(1, 9):
            self.write(f"{depth}.ini", f"[playfield]\ninclude = {depth + 1}.ini")
        self.write("9.ini", PROBE)
        self.playfield("check", "1.ini")
        self.assert_one("[playfield]\ninclude = 1.ini", f"{self.folder}/8.ini:2", "8 deep")
        self.assertIn("1 MiB", self.playfield("check", "/dev/zero", status=2).stderr)


main()
