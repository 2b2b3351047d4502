"""Saved state under a pulled plug, and on a disk that is full or read-only."""

import random
import re
import subprocess
import time

from control_case import ControlCase
from harness import PLAYFIELD, SOAK, Running, main

PROFILE = """
    [playfield]
    state-dir = state

    [sensor]
    plugin = probe

    [game]
    plugin = tally
    readings = sensor.readings

    [scribe]
    plugin = scribe
    """


class Disk(ControlCase):
    def setUp(self):
        super().setUp()
        self.write("p.ini", PROFILE)

    def test_sigkills_during_saves_lose_nothing(self):
        chance = random.Random(1)
        folder = self.folder / "state" / "scribe" / "scribe"
        last = (0, 0)
        in_mid_write = 0
        for _ in range(1000 if SOAK else 30):
            before = (folder / "calibration").stat().st_ctime_ns if last != (0, 0) else None
            running = Running([PLAYFIELD, "run", "p.ini"], self.folder, self.env)
            self.addCleanup(running.kill)
            self.wait_for(lambda: (folder / "records").exists() and (folder / "calibration").exists(), "the files")
            self.wait_for(lambda: (folder / "calibration").stat().st_ctime_ns != before, "a save")
            found = self.wait_for(lambda: re.search(r"loaded (\w+) (\d+) (\d+)\n", running.log()), "the load")
            time.sleep(chance.uniform(0, 0.01))
            running.kill()
            in_mid_write += any(folder.glob("*.new"))
            loaded = (int(found[2]), int(found[3]))
            self.assertEqual(found[1], "whole")
            self.assertNotIn("cannot use", running.log())
            self.assertTrue(loaded[0] >= last[0] and loaded[1] >= last[1], (last, loaded))
            last = loaded
        print(f"# {in_mid_write} of the kills came in the middle of a write")
        self.assertGreater(in_mid_write, 0)
        self.assertGreater(min(last), 10)
        self.assertLessEqual(len(list(folder.iterdir())), 4)

    def run_on_small_disk(self, options):
        """The state folder is a tmpfs that only this run sees."""
        (self.folder / "state").mkdir()
        mount = f"mount -t tmpfs -o {options} none state"
        unshare = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
        if subprocess.run([*unshare, mount], cwd=self.folder, capture_output=True).returncode != 0:
            self.skipTest("this user may not mount a file system of its own")
        running = Running([*unshare, f'{mount} && exec "$0" run p.ini', PLAYFIELD], self.folder, self.env)
        self.addCleanup(running.kill)
        self.wait_for(lambda: "cannot save" in running.log(), "the failure")
        self.wait_for(self.sockets, "the socket")
        self.wait_for(lambda: "could not be saved" in self.ctl("status").stdout, "the warning")
        ticks = self.status()["ticks"]
        self.wait_for(lambda: self.status()["ticks"] > ticks + 10, "more ticks")
        return running

    def test_a_read_only_disk_is_reported_and_play_goes_on(self):
        running = self.run_on_small_disk("ro")
        self.assertIn("Read-only file system", running.log())
        self.assertEqual(running.log().count("cannot keep a journal"), 1)
        self.assertEqual(running.stop(), 0)

    def test_so_is_a_full_one_and_saving_resumes(self):
        running = self.run_on_small_disk("size=64k")
        self.assertIn("No space left on device", running.log())
        enter = ["nsenter", "--preserve-credentials", "--user", "--mount", "--target", str(running.process.pid)]
        subprocess.run([*enter, "mount", "-o", "remount,size=200m", self.folder / "state"], check=True)
        self.wait_for(lambda: self.status()["warnings"] == [], "the warning to go")
        self.assertEqual(running.stop(), 0)


main()
