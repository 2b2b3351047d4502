"""Opening hours, in a run. tests/unit/hours_calendar.c has their spelling and the calendar."""

import datetime

import numpy
from PIL import Image

from harness import TEST_PLUGINS, Case, main
from listening import level, read_wav, span

PROFILE = """
    [game]
    plugin = racer

    [hours]
    plugin = hours
    open = mon-fri 10:00-17:00, sat sun 9-18:30
    closed = "1 jan, 24-26 dec"
"""
OUTPUTS = """
    [screen]
    plugin = vulkan
    scene = game.scene
    size = 96x54

    [speakers]
    plugin = audio
    sound = game.sound
    file = mix.wav
"""


class Hours(Case):
    def setUp(self):
        super().setUp()
        self.env["TZ"] = "CET-1CEST,M3.5.0,M10.5.0/3"
        self.profile = self.write("test.ini", PROFILE)

    def start_at(self, time, seconds, *more):
        flags = ("--fast", "--headless", "--seconds", seconds, "--set", f"hours.start-time={time}")
        return self.playfield("run", self.profile, *flags, *more)

    def played(self, time, hours):
        """The times of the game's first and last tick in ten seconds."""
        settings = ("--set", f"hours.start-time={time}", "--set", f"hours.open={hours}")
        ticks = self.tap(self.profile, "game.actors", "--seconds", 10, *settings)
        times = [tick["t"] for tick in ticks]
        return round(times[0], 1), round(times[-1], 1)

    def test_it_opens_and_closes_on_the_minute(self):
        self.assertEqual(self.played("2027-01-08 09:59:53", "fri 10-17"), (7, 10))
        self.assertEqual(self.played("2027-01-08 16:59:57", "fri 10-17"), (0, 3))

    def test_the_hour_that_spring_skips_takes_no_time(self):
        self.assertEqual(self.played("2027-03-28 01:59:55", "sat 22-02:30"), (0, 5))

    def test_the_status_says_when_it_opens_next(self):
        log = self.start_at("2027-12-23 16:59:59", 2).stderr
        self.assertIn("open; it closes on Thursday 23 December 2027 at 17:00", log)
        self.assertIn("black and silent; it opens on Monday 27 December 2027 at 10:00", log)

    def test_closed_it_is_black_and_silent(self):
        self.need_plugins("vulkan", "audio")
        self.write("test.ini", PROFILE + OUTPUTS)
        self.start_at("2027-01-08 16:59:55", 12, "--set", "playfield.frame-rate=1", "--screenshot", "a.png")
        self.assertEqual(numpy.asarray(Image.open(self.folder / "a.png").convert("RGB")).max(), 0)
        mix = read_wav(self.folder / "mix.wav")
        self.assertGreater(level(span(mix, 3, 5)), 0.002)
        self.assertLess(level(span(mix, 10, 12)), 0.0001)

    def test_it_follows_a_system_clock_that_is_set(self):
        self.need_no_tsan("must be the first library to load")
        self.env["LD_PRELOAD"] = str(TEST_PLUGINS / "fake_date.so")
        self.env["ASAN_OPTIONS"] += ":verify_asan_link_order=0"
        self.env["FAKE_DATE_FILE"] = str(self.write("date", "5"))
        running = self.launch("run", self.profile, "--headless")
        self.wait_for(lambda: "does not know the date, so it stays open" in running.log(), "the warning")
        for date, status in (
            ("2027-07-05 17:00+02:00", "opens on Tuesday 6 July 2027 at 10:00"),
            ("2027-01-04 16:30+01:00", "closes on Monday 4 January 2027 at 17:00"),
        ):
            seconds = datetime.datetime.fromisoformat(date).timestamp()
            self.write("next", str(int(seconds))).rename(self.folder / "date")
            self.wait_for(lambda: status in running.log(), status)
        self.assertEqual(running.stop(), 0)

    def test_a_start_or_a_change_at_night_shows_no_game(self):
        night = ("--set", "hours.start-time=2027-01-08 03:00", "--tap", "game.actors")
        running = self.launch("run", self.profile, "--headless", *night)
        self.wait_for(lambda: self.playfield("ctl", "status", status=(0, 1)).returncode == 0, "the run")
        self.playfield("ctl", "set", "hours.open=11-17")
        self.playfield("ctl", "set", "hours.isolate=yes")
        self.playfield("ctl", "reload")
        self.assertEqual(running.stop(), 0)
        self.assertNotIn("the game is now", running.log())
        self.assertEqual(running.messages(), [])

    def test_mistakes_have_their_file_and_line(self):
        self.write("test.ini", PROFILE.replace("10:00-17:00", "9-5").replace("1 jan", "01/02/2027"))
        log = self.playfield("check", self.profile, status=2).stderr
        self.assertRegex(log, r"test.ini:6: .*at '9-5.*write 17:00 or 05:00")
        self.assertRegex(log, r"test.ini:7: .*at '01/02/2027': write a date as 2027-12-25")


main()
