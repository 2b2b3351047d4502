"""Today's headers hold all that version 1 declared, and each guard sees what it is there to see."""

import platform
import shutil
import subprocess

import declarations
from harness import SOURCE, Case, main
from v1_case import FROZEN, V1

GROWING_MACROS = {"PF_RECORD_STREAMS"}


class Guards(Case):
    """Each guard returns what is wrong with the copy of today's headers in self.headers."""

    def setUp(self):
        super().setUp()
        if platform.machine() != "x86_64":
            self.skipTest("the baseline is that of x86-64")
        self.headers = self.folder / "include"
        self.restore()

    def restore(self):
        shutil.rmtree(self.headers, ignore_errors=True)
        # Not copytree, which would keep the read-only modes of `make distcheck`.
        for path in (SOURCE / "plugins" / "include").rglob("*.h"):
            self.write(self.headers / "playfield" / path.name, path.read_bytes())

    def change(self, name, old, new):
        path = self.headers / "playfield" / name
        self.assertEqual(path.read_text().count(old), 1)
        path.write_text(path.read_text().replace(old, new))

    def abidiff(self):
        """Appended members are cut off first: abidiff's suppression of them also hides swapped ones."""
        if not shutil.which("abidiff"):
            self.skipTest("abidiff is not installed")
        cut, library, older = self.folder / "cut", self.folder / "probe.so", declarations.structs(FROZEN)
        for name in declarations.headers(self.headers):
            self.write(cut / name, declarations.without_appended((self.headers / name).read_text(), older))
        flags = ("-g", "-shared", "-fPIC", "-I", cut, "-o", library)
        self.assertEqual(declarations.compile_c(declarations.probe(cut), *flags).stderr, "")
        result = subprocess.run(["abidiff", "--no-added-syms", V1 / "abi.xml", library], capture_output=True, text=True)
        return f"status {result.returncode}\n{result.stdout}{result.stderr}" if result.returncode else ""

    def pins(self):
        return declarations.compile_c((V1 / "pins.c").read_text(), "-fsyntax-only", "-I", self.headers).stderr

    def macros(self):
        now, then = declarations.macros(self.headers), declarations.macros(FROZEN)
        self.assertIn("PF_ABI_VERSION", then)
        changed = [name for name in then if name not in GROWING_MACROS and now.get(name) != then[name]]
        return " ".join(changed + sorted(GROWING_MACROS - set(now)))

    def padding(self):
        """An old plugin's padding may hold anything, so no new member may lie in it."""
        now = declarations.layout(self.headers)
        return " ".join(
            f"{name}.{member}"
            for name, (size, offsets) in declarations.layout(FROZEN).items()
            for member, offset in now[name][1].items()
            if member not in offsets and offset < size
        )

    def test_nothing_of_version_1_has_changed(self):
        for guard in self.pins, self.macros, self.padding, self.abidiff:
            self.assertEqual(guard(), "", guard.__name__)

    def test_growth_passes(self):
        self.change("plugin.h", "uint32_t revision);\n", "uint32_t revision);\n    void (*later)(void);\n")
        self.change("plugin.h", "    PF_LOG_DEBUG = 4,", "    PF_LOG_DEBUG = 4, PF_LOG_LATER = 99,")
        self.change("video.h", "#endif", "#define PF_LATER 1\nstruct pf_later {\n    uint32_t size;\n};\n#endif")
        self.test_nothing_of_version_1_has_changed()

    def test_each_kind_of_break_is_seen(self):
        rates = "double tick_rate;  /* a second */\n    double frame_rate;"
        port_end = "uint32_t flags; /* enum pf_port_flag */"
        for guards, named, *change in (
            ((self.pins, self.abidiff), "tick_rate", "plugin.h", rates, "double frame_rate;\n    double tick_rate;"),
            ((self.pins, self.abidiff), "seed", "plugin.h", "uint64_t seed;", "uint32_t seed;"),
            ((self.pins,), "seed", "plugin.h", "uint64_t seed;", "double seed;"),
            ((self.pins, self.abidiff), "data_dir", "plugin.h", "const char *data_dir;", ""),
            ((self.pins, self.abidiff), "PF_OUTPUT", "plugin.h", "PF_OUTPUT = 3", "PF_OUTPUT = 4"),
            ((self.pins, self.abidiff), "draw", "plugin.h", "float blend)", "double blend)"),
            ((self.pins,), "pf_lens", "streams.h", "uint32_t mirrored;", "uint32_t mirrored;\n    double later;"),
            ((self.macros,), "PF_NO_PLAYER", "streams.h", "PF_NO_PLAYER (-1)", "PF_NO_PLAYER (-2)"),
            ((self.padding,), "pf_port.later", "plugin.h", port_end, "uint32_t flags;\n    uint32_t later;"),
        ):
            self.restore()
            self.change(*change)
            for guard in guards:
                self.assertIn(named, guard(), guard.__name__)


main()
