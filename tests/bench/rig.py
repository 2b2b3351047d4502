"""What the benchmarks in Python share."""

import json
import os
import time

import harness
from vulkan_case import RendererCase, use_lavapipe

GAMES = ("table-racer", "circuit", "cannons", "climber", "kart")


def row(what, ours, target="-", met=None, peer="-"):
    verdict = {None: "-", True: "met", False: "missed"}[met]
    print("row", what, ours, peer, target, verdict, sep="\t", flush=True)


def tenfold_row(what, small, large, unit):
    ratio = large / small
    row(what, f"{ratio:.1f} times: {small:.1f} and {large:.1f} {unit}", "at most 12 times", ratio <= 12)


def settings(*keys):
    return [f"--set={key}" for key in keys]


def without(*names):
    return [f"--without={name}" for name in names]


UNCAPPED = settings("screen.quality=full", "playfield.frame-rate=240")


class Rig(RendererCase):
    """A test's folder and helpers, for a `with` statement."""

    def __enter__(self):
        harness.Case.setUp(self)
        use_lavapipe(self.env)
        return self

    def __exit__(self, *exception):
        self.doCleanups()

    def spend(self, *arguments):
        """Runs the command to its end, and returns it with its `usage` of resources and its `seconds`."""
        began = time.monotonic()
        running = self.launch(*arguments)
        _, status, running.usage = os.wait4(running.process.pid, 0)
        running.seconds = time.monotonic() - began
        running.process.returncode = os.waitstatus_to_exitcode(status)
        self.assertEqual(running.process.returncode, 0, running.log())
        return running

    def report(self, profile, seconds, *arguments):
        """The report of a run. It also has the `log`, and `peak_mb` of resident memory in millions of bytes."""
        run = self.spend("run", profile, "--seed", 1, "--seconds", seconds, "--report", "-", *arguments)
        return {**json.loads(run.stdout.read_text()), "log": run.log(), "peak_mb": run.usage.ru_maxrss * 1024 / 1e6}

    def script(self, name, messages):
        """Writes a mock's script from (seconds, port, records)."""
        lines = [json.dumps({"t": seconds, "port": port, "records": records}) for seconds, port, records in messages]
        return self.write(name, "\n".join(lines).encode() + b"\n")


def frames_a_second(report):
    return 1000 / report["instances"]["screen"]["gap_mean_ms"]
