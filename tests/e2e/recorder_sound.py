"""The sound of --video, read back through GStreamer."""

import numpy

import harness
from listening import IN_TURN, RATE, TONE_PEAK, from_bytes, level, pitch, settings, span
from media import MediaCase

PROFILE = """
    [game]
    plugin = jukebox
    beep-every = 1

    [screen]
    plugin = vulkan
    scene = game.scene
    size = 64x36
"""
FAST = ("--fast", "--headless", "--video", "a.webm")


class Sound(MediaCase):
    def setUp(self):
        super().setUp()
        self.need_plugins("vulkan")
        # The renderer's leaks are told by leaks.supp, and whole stacks make it very slow.
        self.env["ASAN_OPTIONS"] += ":fast_unwind_on_malloc=1"
        self.env["LSAN_OPTIONS"] += f":suppressions={harness.SOURCE}/tests/leaks.supp"
        self.write("test.ini", PROFILE)

    def sound(self):
        steps = "matroskademux ! opusdec ! audiorate ! audio/x-raw,format=S16LE,rate=48000 ! fdsink"
        return from_bytes(self.gstreamer(f"filesrc location=a.webm ! {steps}"))

    def assert_starts(self, is_on, rate, times, delta):
        starts = (numpy.flatnonzero(~is_on[:-1] & is_on[1:]) + 1) / rate
        self.assertEqual(len(starts), len(times), starts)
        self.assertLess(numpy.abs(starts - times).max(), delta, starts)

    def assert_beeps(self, times, delta=0.012):
        frames = self.sound()
        loud = numpy.abs(frames[: len(frames) // 96 * 96, 0]).reshape(-1, 96).max(axis=1) > 0.1
        self.assert_starts(loud, RATE / 96, times, delta)
        return frames

    def test_a_switch_of_games_ends_the_sound_at_once(self):
        options = IN_TURN | {"game.beep-every": 0, "screen.scene": "game.scene, quiet.scene"}
        log = self.playfield("run", "test.ini", *FAST, "--seconds", 2.5, *settings(options)).stderr
        frames = self.sound()
        self.assertGreater(min(level(span(frames, at, at + 0.3)) for at in (0.6, 2.1)), 0.2)
        self.assertLess(numpy.abs(span(frames, 1.1, 1.9)).max(), 0.005)
        self.assertNotIn("damaged", log)

    def test_each_beep_comes_with_its_flash(self):
        self.playfield("run", "test.ini", *FAST, "--seconds", 4)
        times = [0.5, 1.5, 2.5, 3.5]
        frames = self.assert_beeps(times)
        self.assertAlmostEqual(len(frames) / RATE, 4, delta=0.02)
        self.assertAlmostEqual(pitch(span(frames, 1.6, 1.9)[:, 0]), 440, delta=1)
        self.assertAlmostEqual(level(span(frames, 1.6, 1.9)), TONE_PEAK * 0.5**0.5, delta=0.01)
        steps = "matroskademux ! vp8dec ! videoconvert ! video/x-raw,format=GRAY8 ! fdsink"
        pictures = numpy.frombuffer(self.gstreamer(f"filesrc location=a.webm ! {steps}"), numpy.uint8)
        self.assert_starts(pictures.reshape(-1, 64 * 36).mean(axis=1) > 128, 30, times, 0.001)

    def test_a_replay_has_the_same_sound(self):
        own = "    [own]\n    plugin = recorder\n    video = screen.video\n    sound = game.sound\n"
        self.write("test.ini", PROFILE + own + "    file = own.webm\n")
        self.playfield("run", "test.ini", *FAST, "--seconds", 2, "--record", "j.jsonl")
        self.assertIn(b"A_OPUS", (self.folder / "own.webm").read_bytes())
        (self.folder / "own.webm").unlink()
        recorded = self.assert_beeps([0.5, 1.5])
        self.playfield("replay", "j.jsonl", *FAST)
        self.assertTrue(numpy.array_equal(span(self.sound(), 0, 1.9), span(recorded, 0, 1.9)))
        self.assertFalse((self.folder / "own.webm").exists())

    def test_on_the_real_clock_a_signal_finishes_the_file(self):
        running = self.launch("run", "test.ini", "--headless", "--video", "a.webm", "--tap", "screen.video")
        self.wait_for(lambda: any(message["t"] > 2.2 for message in running.messages()), "two beeps")
        self.assertEqual(running.stop(), 0, running.log())
        self.assertGreater(level(self.sound()), 0.1)

    def test_no_sound_is_lost_between_rare_frames(self):
        options = {"playfield.frame-rate": 1 / 30, "game.beep-every": 12}
        self.playfield("run", "test.ini", *FAST, "--seconds", 40, *settings(options))
        self.assert_beeps([11.5, 23.5, 35.5])

    def test_a_game_that_is_silent_at_first_gives_a_video_without_sound(self):
        log = self.playfield("run", "test.ini", *FAST, "--seconds", 1, "--set", "game.from=0.5").stderr
        self.assertIn("the video has no sound, since game.sound began after it did", log)
        self.assertNotIn(b"A_OPUS", (self.folder / "a.webm").read_bytes())
        self.assertEqual(len(self.play(2, source="a.webm")), 30)

    def test_a_full_disk_is_named(self):
        flags = ("--fast", "--headless", "--video", "/dev/full")
        for seconds in (0.1, 8):
            log = self.playfield("run", "test.ini", *flags, "--seconds", seconds, status=1).stderr
            self.assertIn("cannot write /dev/full: the disk is full", log)


harness.main()
