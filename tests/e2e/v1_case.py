"""Builds the plugins of tests/v1/plugins against the frozen headers alone."""

import shutil
import subprocess

from harness import SOURCE, Case

V1 = SOURCE / "tests" / "v1"
FROZEN = V1 / "include"


class V1Case(Case):
    def copy(self, name):
        """Puts the content of a folder of tests/v1 into the test's own, and writable."""
        for path in (V1 / name).rglob("*"):
            if path.is_file():
                self.write(path.relative_to(V1 / name), path.read_bytes())

    def build_frozen_plugins(self):
        if not shutil.which("glslangValidator"):
            self.skipTest("glslangValidator is not installed")
        self.copy("plugins")
        target = self.folder / "built"
        (target / "counter").mkdir(parents=True)
        for name in "dial", "counter", "referee":
            flags = ("-std=c11", "-shared", "-fPIC", "-fvisibility=hidden", f"-I{FROZEN}")
            subprocess.run(["cc", *flags, "-o", target / f"{name}.so", *self.folder.glob(f"{name}*.c")], check=True)
        for shader in self.folder.glob("*.frag"):
            words = target / "counter" / f"{shader.stem}.spv"
            subprocess.run(["glslangValidator", "--quiet", "-V", f"-I{FROZEN}", "-o", words, shader], check=True)
        self.env["PLAYFIELD_PLUGIN_PATH"] = str(target)
