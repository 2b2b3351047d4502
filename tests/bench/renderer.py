"""The renderer alone, on staged scenes: particles and instances of a model."""

import re

import numpy as np

from rig import UNCAPPED, Rig, frames_a_second, row, settings, tenfold_row
from vulkan_case import Scene
from vulkan_space import CUBE, MESHES, Space

MILLION = 1 << 20
BURSTS = 256


def particles(count):
    """All are alive, moving and in sight for the whole run. At 720p each is four pixels wide."""
    scene = Scene(particles=count)
    for index in range(BURSTS):
        place = (50 + 36 * (index % 16), 45 + 18 * (index // 16))
        share = count // BURSTS + (index < count % BURSTS)
        colors = [(1, 0.6, 0.3, 0.1)] * 2
        scene.burst(index + 1, place, share, radius=20, scatter=2, drag=0.1, life=1000, size=2, colors=colors)
    return [scene]


def cubes(count):
    """Lit, turned and all in sight, each about six pixels wide."""
    scene = Space().camera()
    for x, y, turn in np.random.default_rng(1).uniform((-300, -170, 0), (300, 170, 3), (count, 3)):
        scene.model(CUBE, (x, y, 0), 3, turn=turn)
    return [*MESHES, scene]


def show(rig, messages, seconds, *arguments, size="1280x720"):
    keys = settings(f"screen.size={size}", "screen.validation=no")
    return rig.report(rig.stage(*messages), seconds, *UNCAPPED, *keys, *arguments)


def frame_ms(rig, messages, frames):
    """Offscreen, so that showing the picture adds nothing to the smaller figure."""
    flags = ("--fast", "--headless", *settings("playfield.frame-rate=30"))
    return 1000 / frames_a_second(show(rig, messages, frames / 30, *flags))


def on_a_graphics_card(rig):
    rig.env.pop("VK_ICD_FILENAMES", None)
    flags = ("--fast", "--headless", "--verbose", *settings("playfield.frame-rate=30"))

    def run(frames):
        return show(rig, particles(MILLION), frames / 30, *flags, size="1920x1080")

    trial = run(4)
    device = re.search(r"offscreen, on (.*)", trial["log"])[1]
    is_software = re.search("llvmpipe|SwiftShader", device)
    ms = (trial if is_software else run(600))["instances"]["screen"].get("device_median_ms")
    what, target = "1,048,576 particles at 1080p on a GPU, by timestamps", "under 2 ms"
    if ms is None:
        row(what, f"not measured: {device} has none", target)
    elif is_software:
        row(what, f"not measured: no GPU ({ms:.0f} ms in software)", target)
    else:
        row(what, f"{ms:.2f} ms on {device}", target, ms < 2)


with Rig() as rig:
    rig.start_display()
    rate = frames_a_second(show(rig, particles(65536), 5))
    row("65,536 particles in a 720p window, with no cap", f"{rate:.1f} frames a second", "30 a second", rate >= 30)
    costs = frame_ms(rig, particles(MILLION // 10), 40), frame_ms(rig, particles(MILLION), 10)
    tenfold_row("104,857 and 1,048,576 particles, a frame", *costs, "ms")
    costs = frame_ms(rig, cubes(5000), 60), frame_ms(rig, cubes(50000), 15)
    tenfold_row("5,000 and 50,000 instances of a model, a frame", *costs, "ms")
    on_a_graphics_card(rig)
