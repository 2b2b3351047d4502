"""What the tests of a running program share: playfield ctl, and a look at its resources."""

import json
import os
from pathlib import Path

from harness import Case

TWO_GAMES = """
    [left]
    plugin = probe
    period-ms = 20

    [right]
    plugin = probe
    period-ms = 20

    [one]
    plugin = tally
    readings = left.readings

    [two]
    plugin = tally
    readings = right.readings

    [screen]
    plugin = sink
    shows-game = yes
    anything = one.scene, two.scene
    """


def resources(process):
    """Kilobytes of its own memory, descriptors and threads."""
    fields = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
    return int(fields["RssAnon"].split()[0]), len(os.listdir(f"/proc/{process}/fd")), int(fields["Threads"])


class ControlCase(Case):
    def sockets(self):
        return sorted((self.folder / "playfield").glob("*.sock"))

    def start(self, profile, *arguments):
        """Launches a run, and waits until it has ticked."""
        running = self.launch("run", profile, *arguments)

        def listens():
            self.assertIsNone(running.process.poll(), running.log())
            return any(f".{running.process.pid}." in socket.name for socket in self.sockets())

        self.wait_for(listens, "the socket")
        self.wait_for(lambda: self.status("--to", running.process.pid)["ticks"] > 0, "the first tick")
        return running

    def ctl(self, *words, status=0):
        return self.playfield("ctl", *words, status=status)

    def status(self, *words):
        return json.loads(self.ctl("status", "--json", *words).stdout)

    def states(self):
        return {name: instance["state"] for name, instance in self.status()["instances"].items()}

    def instance(self, name):
        return self.status()["instances"][name]
