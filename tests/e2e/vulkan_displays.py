"""What the renderer's tests of monitors, losses and switches share."""

import os
import shutil
import struct
import subprocess
from pathlib import Path

import numpy as np
from PIL import ImageGrab

import harness
from vulkan_case import MARKS, OVERLAY, SPRITE, TEXT, RendererCase, Texture
from vulkan_space import CUBE, MESHES, Space

SOAK = harness.SOAK
# The layer doubles what a device costs to build, so most tests have it only in a soak.
VALIDATION = "yes" if SOAK else "no"
MATERIAL, EFFECT = 1, 2
SMALL = ("--set", "screen.size=160x90", "--set", "playfield.frame-rate=10")
SMALL += ("--set", f"screen.validation={VALIDATION}")


class Shader:
    def __init__(self, folder, number, role, body):
        self.number = number
        self.role = role
        source = folder / f"shader{number}.frag"
        interface = "material" if role == MATERIAL else "effect"
        lines = ["#version 450", "#extension GL_GOOGLE_include_directive : require"]
        lines += [f'#include "playfield/{interface}.glsl"', f"void main() {{ {body} }}", ""]
        source.write_text("\n".join(lines))
        command = ["glslangValidator", "-V", f"-I{harness.SOURCE}/plugins/include", source]
        subprocess.run([*command, "-o", source.with_suffix(".spv")], check=True, capture_output=True)
        self.words = source.with_suffix(".spv").read_bytes()

    def pack(self):
        head = (96, 3, 1, self.role, 1, b"test", 96, len(self.words) // 4, 4)
        return struct.pack("5I64s3I", *head) + self.words


class Stage(Space):
    def cube(self, at, material):
        self.model(CUBE, at, 40)
        model = self.items["models"].pop()
        self.items["models"].append(model[:8] + struct.pack("I", material) + model[12:])
        return self

    def effect(self, shader):
        self.items["effects"].append(struct.pack("I8f", shader, *[0] * 8))
        return self


class DisplayCase(RendererCase):
    def need_programs(self, *names):
        for name in names:
            if not shutil.which(name):
                self.skipTest(f"{name} is missing")

    def every_kind_of_asset(self):
        """A texture, meshes, a material and an effect, and a still scene that shows them all."""
        texture = Texture(1, [[(255, 0, 0, 255), (0, 255, 0, 255)]])
        material = Shader(self.folder, 2, MATERIAL, "pf_result = vec4(1, 1, 0, 1);")
        effect = Shader(self.folder, 3, EFFECT, "pf_result = texture(pf_picture, pf_place).bgra;")
        scene = Stage(marks_area=(0, 0, 640, 360)).camera().cube((0, 0, 0), 2).effect(3)
        scene.shape(SPRITE, (100, 180), (160, 160), texture=1).shape(MARKS)
        scene.mark(1, (500, 60), (600, 60), 40).shape(TEXT, (520, 280), (0, 80), text="Hi", layer=OVERLAY)
        return [texture, *MESHES, material, effect], scene

    def shows_every_kind(self, picture):
        """On 160x90 pixels."""
        places = {(10, 45): (0, 0, 255), (80, 45): (0, 255, 255), (137, 15): (255, 255, 255)}
        return all((picture[y, x] == color).all() for (x, y), color in places.items())

    def start_server(self, *command):
        """Points self.env at it, and returns its process."""
        server = subprocess.Popen(
            [*command, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-extension", "GLX"],
            cwd=self.folder,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        number = server.stdout.readline().strip()
        self.assertTrue(number, f"{command[0]} did not start")
        self.env["DISPLAY"] = f":{number}"
        return server

    def start_xvfb(self, *arguments):
        self.need_programs("Xvfb", "xdotool")
        return self.start_server("Xvfb", *arguments, "-screen", "0", "160x90x24", "-nocursor")

    def grab(self):
        return np.array(ImageGrab.grab(xdisplay=self.env["DISPLAY"])).astype(int)

    def wait_for_log(self, running, text, count=1):
        def is_there():
            has_ended = running.process.poll() is not None
            found = running.log().count(text) >= count
            self.assertTrue(found or not has_ended, running.log())
            return found

        self.wait_for(is_there, f"'{text}' {count} times")

    def assert_flat(self, samples):
        """Of holdings(). The allocator takes tens of turns to settle, so memory needs a soak."""
        print(f"# descriptors, threads and KiB: {samples[:: max(1, len(samples) // 5)]}, {samples[-1]}")
        # The least, since a connection of `playfield ctl` may still be open.
        for column in range(2):
            self.assertLessEqual(min(sample[column] for sample in samples[len(samples) // 2 :]), samples[0][column])
        if SOAK and not harness.SANITIZED:
            kib = [sample[2] for sample in samples]
            self.assertLess(min(kib[-5:]) - max(kib[: len(kib) // 2]), 4096)


def holdings(running):
    """Descriptors, threads and resident KiB."""
    process = Path(f"/proc/{running.process.pid}")
    pages = int((process / "statm").read_text().split()[1])
    counts = [len(list((process / name).iterdir())) for name in ("fd", "task")]
    return (*counts, pages * os.sysconf("SC_PAGESIZE") // 1024)
