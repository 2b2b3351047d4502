"""The audio plugin with no device: its WAV files, and the sample files that games give it."""

import json
import os
import resource
import shutil
import signal
import subprocess
import wave

import numpy

import harness
from listening import IN_TURN, JUKEBOX, RATE, TONE_PEAK, hiss, level, pitch, read_wav, settings, span

RACER = JUKEBOX.replace("jukebox", "racer")


class FileCase(harness.Case):
    def setUp(self):
        super().setUp()
        self.need_plugins("audio")
        self.write("test.ini", JUKEBOX + "    file = out.wav\n")

    def run_fast(self, seconds, options, *flags, status=0):
        flags = ("--fast", "--seconds", seconds, *settings(options), *flags)
        return self.playfield("run", "test.ini", *flags, status=status)

    def mix(self, seconds=1, options=None):
        self.log = self.run_fast(seconds, options or {}).stderr
        return read_wav(self.folder / "out.wav")


class Files(FileCase):
    def test_the_file_lasts_as_long_as_the_run_and_ends_softly(self):
        frames = self.mix(2)
        self.assertEqual(len(frames), 2 * RATE)
        self.assertEqual(pitch(frames[:, 0]), 440)
        self.assertAlmostEqual(span(frames, 1, 2).max(), TONE_PEAK, delta=0.002)
        self.assertLess(hiss(numpy.pad(frames, ((0, 50), (0, 0)))), 0.0002)

    def test_the_volume_scales_and_the_cap_holds(self):
        quiet = self.mix(1, {"volume": 0.5})
        self.assertAlmostEqual(span(quiet, 0.5, 1).max(), TONE_PEAK / 2, delta=0.002)
        capped = self.mix(1, {"volume": 4, "volume-cap": 0.25, "game.gain": 4})
        self.assertTrue(0.24 < numpy.abs(capped).max() <= 0.25)
        self.assertLess(hiss(capped), 0.0005)
        self.assertFalse(self.mix(1, {"volume-cap": 0}).any())

    def test_a_loop_stops_when_its_game_goes_quiet(self):
        frames = self.mix(3, {"game.until": 1})
        self.assertEqual(len(frames), 3 * RATE)
        self.assertGreater(level(span(frames, 1.2, 1.4)), 0.2)
        self.assertFalse(span(frames, 1.7, 3).any())

    def test_a_long_run_goes_on_in_new_files_with_nothing_lost(self):
        whole = self.mix(2)
        other = self.write("out-2.wav", "from another day")
        self.mix(2, {"file-minutes": 0.0125})
        parts = [read_wav(self.folder / name) for name in ("out.wav", "out-3.wav", "out-4.wav")]
        self.assertEqual([len(part) / RATE for part in parts], [0.75, 0.75, 0.5])
        self.assertTrue(numpy.array_equal(numpy.concatenate(parts), whole))
        self.assertEqual(other.read_text(), "from another day")

    def wait_for_a_second_in(self, name):
        path = self.folder / name
        self.wait_for(lambda: path.exists() and path.stat().st_size > 4 * RATE, name)

    def test_a_killed_run_leaves_a_valid_file(self):
        running = self.launch("run", "test.ini", "--headless")
        self.wait_for_a_second_in("out.wav")
        running.kill()
        self.assertAlmostEqual(pitch(read_wav(self.folder / "out.wav")[:, 0]), 440, delta=1)
        self.assertNotIn("waiting", running.log())

    def test_a_restarted_instance_keeps_its_first_file(self):
        running = self.launch("run", "test.ini", "--headless", "--set", "speakers.isolate=yes")
        self.wait_for_a_second_in("out.wav")
        os.kill(running.child("speakers"), signal.SIGKILL)
        self.wait_for_a_second_in("out-2.wav")
        running.stop()
        for name in ("out.wav", "out-2.wav"):
            self.assertGreater(level(read_wav(self.folder / name)), 0.1)

    def test_a_disk_that_is_full_at_the_start_is_named(self):
        log = self.run_fast(1, {"file": "/dev/full"}, status=1).stderr
        self.assertIn("cannot write /dev/full: the disk is full", log)

    def test_a_disk_that_fills_ends_the_file_and_not_the_game(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (250000, 250000))

        command = [harness.PLAYFIELD, "run", "test.ini", "--fast", "--seconds", "3", "--report", "-"]
        result = subprocess.run(
            command, cwd=self.folder, env=self.env, preexec_fn=limit_files, capture_output=True, text=True
        )
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn("out.wav: File too large", result.stderr)
        self.assertEqual(json.loads(result.stdout)["ticks"], 360)
        self.assertGreater(len(read_wav(self.folder / "out.wav")), 1.2 * RATE)

    def test_a_bad_name_is_refused_and_check_writes_nothing(self):
        causes = {"no/a.wav": "its folder does not exist", ".": "it is a folder", "a.MP3": "only as WAV"}
        for name, cause in causes.items():
            log = self.playfield("check", "test.ini", "--set", f"speakers.file={name}", status=2).stderr
            self.assertIn(cause, log)
        self.playfield("check", "test.ini")
        self.assertFalse((self.folder / "out.wav").exists())


class Samples(FileCase):
    def write_wav(self, name, hertz, rate=44100, seconds=1):
        """One channel for each frequency."""
        times = numpy.arange(round(rate * seconds))[:, None] / rate
        with wave.open(str(self.folder / name), "wb") as file:
            file.setparams((len(hertz), 2, rate, 0, "NONE", ""))
            file.writeframes((16000 * numpy.sin(2 * numpy.pi * times * hertz)).astype("<i2").tobytes())
        return self.folder / name

    def test_a_switch_of_games_ends_the_music_at_once_and_it_returns_with_its_game(self):
        self.write_wav("a.wav", [300])
        frames = self.mix(3, IN_TURN | {"game.sample": "a.wav", "speakers.sound": "game.sound, quiet.sound"})
        self.assertEqual([round(pitch(span(frames, at, at + 0.5)[:, 0])) for at in (0.4, 2.4)], [300, 300])
        self.assertLess(numpy.abs(span(frames, 1.06, 1.99)).max(), 0.001)
        self.assertLess(hiss(frames), 0.001)
        self.assertNotIn("speakers", self.log)

    def convert(self, encoder, name):
        if not shutil.which("gst-launch-1.0"):
            self.skipTest("gst-launch-1.0 is not installed")
        steps = f"filesrc location=a.wav ! wavparse ! audioconvert ! {encoder} ! filesink location={name}"
        subprocess.run(["gst-launch-1.0", "-q", *steps.split()], cwd=self.folder, env=self.env, check=True)
        return self.folder / name

    def test_each_format_keeps_its_pitch_and_its_sides(self):
        self.write_wav("a.wav", [300, 500], rate=32000)
        encoders = {
            "a.flac": "flacenc",
            "a.ogg": "vorbisenc ! oggmux",
            "a.mp3": "lamemp3enc ! xingmux",
            "float.wav": "audio/x-raw,format=F32LE ! wavenc",
            "24.wav": "audio/x-raw,format=S24LE ! wavenc",
        }
        for name in ["a.wav", *(self.convert(encoder, name).name for name, encoder in encoders.items())]:
            with self.subTest(name):
                frames = span(self.mix(1, {"game.sample": name}), 0.2, 0.8)
                self.assertEqual((pitch(frames[:, 0]), pitch(frames[:, 1])), (300, 500))
                self.assertAlmostEqual(level(frames), TONE_PEAK * 0.345, delta=0.01)
                self.assertEqual(self.log, "")

    def test_a_late_reader_joins_a_tune_where_it_is(self):
        self.write_wav("a.wav", [301.3], seconds=3)
        whole = span(self.mix(2, {"game.sample": "a.wav"}), 1.5, 2)
        joined = span(self.mix(2, {"game.sample": "a.wav", "game.from": 1}), 1.5, 2)
        self.assertGreater(level(whole), 0.1)
        self.assertLess(level(whole - joined), 0.001)

    def test_a_bad_file_is_named_and_the_game_plays_on(self):
        good = self.write_wav("a.wav", [300]).read_bytes()
        flac = self.convert("flacenc", "a.flac").read_bytes()
        endless = flac[:21] + bytes([flac[21] | 0x0F]) + flac[22:]  # the count of frames
        files = {
            "empty.wav": (b"", "damaged, or is not WAV"),
            "text.wav": (b"<html>not found</html>" * 9, "damaged, or is not WAV"),
            "header.wav": (good[:30], "damaged, or is not WAV"),
            "silent.wav": (good[:44], "it is empty"),
            "surround.wav": (self.write_wav("b.wav", [300] * 6).read_bytes(), "neither mono nor stereo"),
            "slow.wav": (self.write_wav("b.wav", [3], rate=10).read_bytes(), "its rate"),
            "endless.flac": (endless, "limit of 256 MiB"),
            "cut.flac": (flac[: len(flac) // 2], "cut off"),
        }
        for name, (content, cause) in files.items():
            with self.subTest(name):
                self.write(name, content)
                self.assertFalse(self.mix(0.2, {"game.sample": name}).any())
                self.assertRegex(self.log, f"the sample '{name}' from game.sound stays silent: .*{cause}")
        log = self.run_fast(1, {"game.sample": "missing.wav"}, status=1).stderr
        self.assertIn("missing.wav: No such file", log)


class Racer(FileCase):
    def setUp(self):
        super().setUp()
        self.write("test.ini", RACER + "    file = out.wav\n")

    def test_the_same_bytes_each_time_also_when_isolated(self):
        self.run_fast(6, {})
        first = (self.folder / "out.wav").read_bytes()
        self.assertGreater(level(read_wav(self.folder / "out.wav")), 0.005)
        for options in ({}, {"isolate": "yes", "game.isolate": "yes"}):
            self.run_fast(6, options)
            self.assertEqual((self.folder / "out.wav").read_bytes(), first, options)

    def test_a_replay_gives_the_same_mix_and_spares_the_first(self):
        self.run_fast(4, {}, "--record", "j.jsonl")
        recorded = read_wav(self.folder / "out.wav")
        old = self.write("out.wav", "the user's own")
        self.playfield("replay", "j.jsonl", "--fast", "--set", "speakers.file=again.wav")
        replayed = read_wav(self.folder / "again.wav")
        self.assertTrue(numpy.array_equal(span(replayed, 0, 3.9), span(recorded, 0, 3.9)))
        self.playfield("replay", "j.jsonl", "--headless", "--seconds", 0.1)
        self.assertEqual(old.read_text(), "the user's own")

    def test_sound_changes_nothing_in_the_game(self):
        runs = [({}, ()), ({}, ("--without", "speakers")), ({"game.attract-volume": 0}, ())]
        reports = [self.run_fast(6, options, "--report", "-", *flags).stdout for options, flags in runs]
        self.assertEqual(len({json.loads(report)["hash"] for report in reports}), 1)
        self.assertFalse(read_wav(self.folder / "out.wav").any())

    def test_the_beat_is_heard_on_time(self):
        options = {"game.countdown-seconds": 0, "game.bots": 0, "game.effects-volume": 0, "game.attract-volume": 1}
        treble = numpy.diff(self.mix(6, options)[:, 1], 4) ** 2
        for second in range(6):
            energy = numpy.cumsum(span(treble, second + 0.3, second + 0.8))
            onset = 0.3 + numpy.argmax(energy > 0.05 * energy[-1]) / RATE
            self.assertAlmostEqual(onset, 0.554, delta=0.002)


harness.main()
