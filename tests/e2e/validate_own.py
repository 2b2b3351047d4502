"""Every plugin that this build made passes playfield validate, with no check skipped."""

import harness
from osc_case import free_port, listener
from validate_case import ValidateCase

# A new plugin needs a line only if it cannot be made with its defaults. The pictures are small to save time.
OPTIONS = {
    "audio": ["file=old.wav"],
    "camera": ["pipeline=videotestsrc ! video/x-raw,width=64,height=48"],
    "expect": ["file=expected.txt"],
    "gloves": ["device=unplugged"],
    "hours": ["open=mon-fri 10-17", "closed=25 dec", "start-time=2027-01-08 16:59:59"],
    "markers": ["family=3x3"],
    "metrics": ["file=old.prom", "plays=old.csv"],
    "menu": ["games=racer"],
    "mock": ["script=script.jsonl", "loop=yes"],
    "playlist": ["games=one, two", "menu=lobby", "seconds=1"],
    "recorder": ["file=old.webm", "screenshot=new.png"],
    "simulator": ["size=160x90"],
    "vulkan": ["size=160x90"],
}


class OwnPlugins(ValidateCase):
    def test_all_pass(self):
        self.write("expected.txt", "round-start\n")
        self.write(
            "script.jsonl",
            """
            {"t":0,"port":"pads","records":[{"connected":1}]}
            {"t":0.1,"port":"pads","records":[]}
            """,
        )
        old = self.write("old.webm", "the user's own")
        old_sound = self.write("old.wav", "the user's own")
        plugins = sorted((harness.BUILD / "lib" / "playfield").glob("*.so"))
        self.assertIn("racer", [plugin.stem for plugin in plugins])

        old_text = [self.write(name, "the user's own") for name in ("old.prom", "old.csv")]
        # A real tracker or receiver may be using the default port.
        ports = {"osc": [f"port={listener(self).getsockname()[1]}"], "tuio": [f"port={free_port()}"]}

        def test(plugin):
            options = [f"--set={option}" for option in (OPTIONS | ports).get(plugin.stem, [])]
            self.assert_all_pass(self.validate(plugin, *options))

        self.for_each(plugins, test)
        self.assertEqual(old.read_text(), "the user's own")
        self.assertEqual(old_sound.read_text(), "the user's own")
        self.assertEqual([file.read_text() for file in old_text], ["the user's own"] * 2)
        self.assertFalse((self.folder / "new.png").exists())
        self.assertFalse((self.folder / ".local").exists())


harness.main()
