"""The runtime with no renderer: a tick, delivery, restarts and replay."""

import os
import signal
import statistics
import time

from rig import Rig, row, settings, tenfold_row

FRAMES = {"720p YUY2": 1280 * 720 * 2, "4K RGBx": 3840 * 2160 * 4}
ROUND_SECONDS = 180
RACER = ("table-racer", "--without", "screen")
USUAL_WIRES = """
    [table]
    plugin = drummer
    [gamepads]
    plugin = drummer
    [game]
    plugin = idler
    outlines = table.outlines
    pads = gamepads.pads
    [screen]
    plugin = heap_watch
    anything = game.scene
    [speakers]
    plugin = heap_watch
    anything = game.sound
    """
PAIR = """
[pads-{0}]
plugin = drummer
[reader-{0}]
plugin = heap_watch
anything = pads-{0}.pads
"""


def busy_script(rig, seconds):
    """Twenty objects of 24 corners that all move in every frame."""
    square = [((s, 0), (1, s), (1 - s, 1), (0, 1 - s))[side] for side in range(4) for s in (n / 6 for n in range(6))]

    def outline(number, shift):
        left, top = 0.1 + number % 5 * 0.18 + shift, 0.1 + number // 5 * 0.22 + shift
        return {"id": number, "points": [value for x, y in square for value in (left + x * 0.03, top + y * 0.05)]}

    frames = [[outline(number, frame / 3001) for number in range(20)] for frame in range(30 * seconds)]
    return rig.script("busy.jsonl", [(frame / 30, "outlines", records) for frame, records in enumerate(frames)])


def tick_us(rig, profile, seconds):
    """CPU time of the whole process, less that of a run of one second. --report would add its own timing."""
    path = rig.write("a.ini", profile)

    def spent(length):
        usage = rig.spend("run", path, "--fast", "--seconds", length).usage
        return usage.ru_utime + usage.ru_stime

    return statistics.median(1e6 * (spent(1 + seconds) - spent(1)) / (120 * seconds) for _ in range(3))


def ticks(rig):
    cost = tick_us(rig, USUAL_WIRES, 1000)
    row("the runtime's own cost for a tick, under --fast", f"{cost:.1f} µs", "under 10 µs", cost < 10)
    profiles = ["".join(map(PAIR.format, range(pairs))) for pairs in (3, 30)]
    costs = tick_us(rig, profiles[0], 2000), tick_us(rig, profiles[1], 200)
    tenfold_row("6 and 60 instances of plugins, a tick", *costs, "µs")


def delivery_us(rig, size, isolated):
    profile = f"""
        [sender]
        plugin = latency
        bytes = {size}
        isolate = {isolated}
        [reader]
        plugin = latency
        video = sender.video
        isolate = {isolated}
        """
    reader = rig.report(rig.write("a.ini", profile), 4)["instances"]["reader"]
    return f"{1000 * reader['median_ms']:.0f} / {1000 * reader['p99_ms']:.0f} µs"


def restart_ms(rig):
    running = rig.launch("run", *RACER, *settings("camera.isolate=yes"), "--tap", "camera.video")
    rig.wait_for(running.messages, "a frame")
    began = time.monotonic()
    os.kill(running.child("camera"), signal.SIGKILL)
    rig.wait_for(lambda: "restarted" in running.log(), "the restart")
    frames = len(running.messages())
    rig.wait_for(lambda: len(running.messages()) > frames, "a new frame")
    elapsed = time.monotonic() - began
    running.stop()
    return 1000 * elapsed


def replay(rig, what, *arguments):
    rig.playfield("run", *RACER, *arguments, "--fast", "--seconds", ROUND_SECONDS, "--record", "j.jsonl")
    speed = ROUND_SECONDS / rig.spend("replay", "j.jsonl", "--fast").seconds
    megabytes = (rig.folder / "j.jsonl").stat().st_size / 1e6
    row(f"replay of three minutes, {what}", f"{speed:.0f} times as fast, from {megabytes:.1f} MB")


with Rig() as rig:
    ticks(rig)
    for name, size in FRAMES.items():
        row(f"{name} to its reader, median / p99", delivery_us(rig, size, "no"))
        row(f"{name} to its reader, both isolated", delivery_us(rig, size, "yes"))
    row("SIGKILL of a sensor to its next frame, worst of 5", f"{max(restart_ms(rig) for _ in range(5)):.0f} ms")
    replay(rig, "the simulated table")
    replay(rig, "20 moving objects", f"--mock=table={busy_script(rig, 3)}", *settings("table.loop=yes"))
