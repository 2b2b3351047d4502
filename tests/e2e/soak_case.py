"""What the two soaks share: the profile arcade, and the proof that its resources stay flat."""

import collections
import os
import random
import signal
from pathlib import Path

from control_case import ControlCase, resources
from harness import SANITIZED

GAMES = {"menu", "racer", "cannons", "climber", "kart"}
Sample = collections.namedtuple("Sample", "seconds game kilobytes descriptors threads disk_kilobytes")


def family(process):
    """A child that is only just spawned still shares its parent's memory, and is left out."""
    lists = [path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children")]
    children = " ".join(lists).split()
    return [process, *(child for child in children if "--child" in Path(f"/proc/{child}/cmdline").read_text())]


class SoakCase(ControlCase):
    def setUp(self):
        super().setUp()
        self.need_plugins("vulkan", "audio", "gamepad", "camera", "markers", *GAMES)
        self.chance = random.Random(1)
        self.samples = []

    def sample(self, running):
        """Of the run and its isolated plugins together. A process or a file may go meanwhile."""
        status = self.status()
        try:
            totals = [sum(column) for column in zip(*map(resources, family(running.process.pid)))]
            disk = sum(path.stat().st_size for path in (self.folder / "state").rglob("*"))
        except (OSError, KeyError):
            return status
        self.samples.append(Sample(status["seconds"], status["game"], *totals, disk // 1024))
        return status

    def kill_child(self, running, name):
        """Returns its process id, or None if that instance has no process now."""
        child = running.child(name)
        try:
            return child and (os.kill(child, signal.SIGKILL) or child)
        except ProcessLookupError:
            return None

    def assert_flat(self):
        """The peak of the last third against that of the middle third, by when the caches are warm."""
        end = self.samples[-1].seconds
        thirds = [[s for s in self.samples if part * end / 3 < s.seconds <= (part + 1) * end / 3] for part in range(3)]
        self.assertEqual({sample.game for sample in self.samples} - {None}, GAMES)
        slack = {"kilobytes": (0.05, 5000), "descriptors": (0, 12), "threads": (0, 4), "disk_kilobytes": (0.25, 500)}
        for field, (share, amount) in slack.items():
            peaks = [max(getattr(sample, field) for sample in third) for third in thirds]
            print(f"# peak {field} in each third: {peaks}", flush=True)
            if not (SANITIZED and field == "kilobytes"):
                self.assertLessEqual(peaks[2], max(peaks[:2]) * (1 + share) + amount, field)
