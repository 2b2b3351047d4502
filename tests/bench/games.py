"""Each shipped profile, whole, in a 720p window on lavapipe: its frames and its memory."""

from rig import GAMES, UNCAPPED, Rig, frames_a_second, row, settings, without

SECONDS = 20
UNCAPPED_SECONDS = 10


def memory_row(what, report):
    row(f"{what}: peak memory", f"{report['peak_mb']:.0f} MB", "under 300 MB", report["peak_mb"] < 300)


def pace_row(rig, what, profile, seconds, *arguments):
    report = rig.report(profile, seconds, *arguments)
    screen = report["instances"]["screen"]
    ours = f"{screen['gap_p99_ms']:.0f} ms, at {frames_a_second(report):.1f} a second"
    ours += f", down to scale {screen['lowest_scale']}" if screen["lowest_scale"] < 1 else ""
    ours += f", {report['ticks_lost']} ticks lost" if report["ticks_lost"] else ""
    met = screen["gap_p99_ms"] <= 50 and screen["lowest_scale"] == 1
    row(f"{what}: 99% of frames within", ours, "50 ms", met)
    return report


def measure(rig, profile):
    rate = frames_a_second(rig.report(profile, UNCAPPED_SECONDS, *UNCAPPED))
    row(f"{profile}: frames at full quality, with no cap", f"{rate:.1f} a second", "30 a second", rate >= 30)
    memory_row(profile, pace_row(rig, profile, profile, SECONDS))


def four_players(rig):
    """They hold the throttle, and never give up their seats."""
    pads = [{"seat": seat, "connected": True, "buttons": 1, "axes": [1]} for seat in range(4)]
    return [f"--mock=gamepads={rig.script('four.jsonl', [(0, 'pads', pads)])}", *settings("game.idle-seconds=0")]


def kart_tick(rig):
    alone = without("screen", "speakers", "gamepads", "keyboard")
    cost = rig.report("kart", 60, "--fast", *alone)["instances"]["game"]["cpu_ms"]
    row("kart: a tick of eight bots, median / p99", f"{1000 * cost['median']:.0f} / {1000 * cost['p99']:.0f} µs")


with Rig() as rig:
    rig.start_display()
    for name in GAMES:
        measure(rig, name)
    pace_row(rig, "kart in four panes", "kart", 12, *four_players(rig))
    kart_tick(rig)
    turns = settings("playlist.seconds=2", "playlist.menu-seconds=1")
    memory_row("arcade, through all games", rig.report("arcade", 26, *turns))
