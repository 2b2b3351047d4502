"""From the command to its first frame in a 720p window on lavapipe, and from SIGTERM to its exit."""

import statistics
import subprocess
import time

import harness
from rig import GAMES, Rig, row

WARM_RUNS = 5


def first_frame_seconds(rig, profile):
    """The run goes on for a moment, so that the driver caches the shaders that come just after."""
    command = [harness.PLAYFIELD, "run", profile, "--verbose", "--seed=1", "--seconds=0.5"]
    began = time.monotonic()
    with subprocess.Popen(command, cwd=rig.folder, env=rig.env, stderr=subprocess.PIPE, text=True) as process:
        lines = [(time.monotonic() - began, line) for line in process.stderr]
    shown = [seconds for seconds, line in lines if "the first frame is shown" in line]
    rig.assertTrue(shown and process.returncode == 0, lines)
    return shown[0]


def measure(rig, profile):
    rig.env["MESA_SHADER_CACHE_DIR"] = str(rig.folder / f"shaders-of-{profile}")
    cold = first_frame_seconds(rig, profile)
    warm = statistics.median(first_frame_seconds(rig, profile) for _ in range(WARM_RUNS))
    ours = f"{warm:.2f} s ({cold:.2f} s)"
    row(f"{profile}: first frame, shader cache warm (empty)", ours, "under 0.5 s, warm", warm < 0.5)


def stop_ms(rig):
    running = rig.launch("run", "table-racer", "--tap", "table.outlines", "--video", "a.webm")
    rig.wait_for(lambda: len(running.messages()) > 30, "the game to run")
    began = time.monotonic()
    rig.assertEqual(running.stop(), 0)
    return 1000 * (time.monotonic() - began)


with Rig() as rig:
    rig.start_display()
    for name in (*GAMES, "arcade"):
        measure(rig, name)
    row("SIGTERM to exit while writing a video, worst of 3", f"{max(stop_ms(rig) for _ in range(3)):.0f} ms")
