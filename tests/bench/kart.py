"""The kart race: the cost of a tick of eight karts, and frames a second on the real clock."""

import json
import resource

import harness

SECONDS = 30
TICKED_SECONDS = 120
TRACKS = ("palm-bay", "high-head")


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(rig, track, seconds, *arguments):
    path = harness.SOURCE / "profiles" / "islands" / f"{track}.txt"
    brief = ("--seed", 1, "--seconds", seconds, "--set", f"game.track={path}", "--report", "-")
    return json.loads(rig.playfield("run", "kart", *brief, *arguments).stdout)


def seated(rig, players):
    """Players who hold the throttle, and never give up their seats."""
    pads = [{"seat": seat, "connected": 1, "buttons": 1} for seat in range(players)]
    script = rig.write("pads.jsonl", json.dumps({"t": 0, "port": "gamepads.pads", "records": pads}) + "\n")
    return ("--mock", f"gamepads={script}", "--set", "game.idle-seconds=0")


def tick(rig, track):
    alone = [word for name in ("screen", "speakers", "gamepads", "keyboard") for word in ("--without", name)]
    cost = run(rig, track, TICKED_SECONDS, "--fast", "--headless", *alone)["instances"]["game"]["cpu_ms"]
    print(f"{track:<44}{1000 * cost['median']:>10.1f}{1000 * cost['p99']:>10.1f}", flush=True)


def play(rig, title, track, *arguments):
    report = run(rig, track, SECONDS, *arguments)
    scale = report["instances"]["screen"]["lowest_scale"]
    print(f"{title:<44}{report['frames'] / SECONDS:>10.1f}{scale:>14.2f}{report['ticks_lost']:>12}", flush=True)


def cost(rig, track):
    """CPU time of all threads, which a busy machine changes little. A short run gives the start's."""

    def spent(seconds):
        before = cpu_seconds()
        report = run(rig, track, seconds, "--fast", "--headless", "--set", "playfield.frame-rate=10")
        return cpu_seconds() - before, report["frames"]

    start, few = spent(0.1)
    whole, many = spent(SECONDS)
    print(f"{track:<44}{1000 * (whole - start) / (many - few):>15.1f}{start:>16.2f}", flush=True)


rig = harness.Case()
rig.setUp()
try:
    print(f"\n{'kart, a tick of eight bots, µs':<44}    median       p99")
    for name in TRACKS:
        tick(rig, name)
    print(f"\n{'offscreen, 720p, full quality':<44} CPU ms a frame  CPU s to start")
    for name in TRACKS:
        cost(rig, name)
    rig.start_display()
    print(f"\n{'window, 720p':<44}  frames/s  lowest scale  ticks lost")
    for name in TRACKS:
        play(rig, f"{name}, one pane, following bots", name)
    play(rig, "palm-bay, one player", TRACKS[0], *seated(rig, 1))
    play(rig, "palm-bay, four players", TRACKS[0], *seated(rig, 4))
    uncapped = ("--set", "screen.quality=full", "--set", "playfield.frame-rate=240")
    play(rig, "palm-bay, one pane, full quality, no cap", TRACKS[0], *uncapped)
finally:
    rig.doCleanups()
