"""What third parties build against an installed copy: C++, private libraries, other headers."""

import json
import re
import shutil
import struct
import zlib

from harness import SANITIZED, SOURCE, main
from sdk_case import SdkCase, records

SOURCES = SOURCE / "tests" / "sdk"
GRAY16 = 6


class Installation(SdkCase):
    def test_each_header_is_installed_and_stands_alone_in_c_and_cxx(self):
        kept_back = {"ears.h", "families.h", "files.h", "games.h", "gstreamer.h", "mistakes.h", "mixer.h", "pose.h", "text.h"}
        if not (self.prefix / "lib/pkgconfig/playfield-gltf.pc").exists():
            kept_back.add("gltf.h")
        shipped = [
            path.relative_to(root)
            for root in (SOURCE / "plugins/include", SOURCE / "plugins/kit/include")
            for path in root.rglob("*.h")
            if path.name not in kept_back
        ]
        include = self.prefix / "include"
        self.assertCountEqual([path.relative_to(include) for path in include.rglob("*.h")], shipped)
        files = [self.write(f"{at}.c", f"#include <{name}>\n") for at, name in enumerate(shipped)]
        options = '#include <playfield/kit/contest.h>\nstruct pf_option options[] = {PF_CONTEST_OPTIONS("9")};\n'
        files.append(self.write("options.c", options))
        flags = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
        flags += self.pkg_config("--cflags", "playfield-kit")
        self.execute("cc", "-std=c11", *flags, *files)
        self.execute("c++", "-xc++", "-std=c++11", *flags, *files)

    def test_pkg_config(self):
        for variable, path in ("playfield", "bin/playfield"), ("plugindir", "lib/playfield"):
            [value] = self.pkg_config(f"--variable={variable}", "playfield")
            self.assertTrue((self.prefix / path).samefile(value))
        flags = self.pkg_config("--cflags", "playfield-kit")
        self.assertLessEqual({"-fvisibility=hidden", "-ffp-contract=off", "-fPIC"}, set(flags))
        self.assertEqual(any(flag.startswith("-fsanitize=") for flag in flags), SANITIZED)
        self.assertNotIn("-lplayfield-kit", self.pkg_config("--libs", "playfield"))


class ThirdParties(SdkCase):
    def start_project(self, name, *sources):
        self.playfield("new", "sensor", name)
        (self.folder / name / "plugin.c").unlink()
        for source in sources:
            shutil.copy(SOURCES / source, self.folder / name)

    def test_cxx(self):
        self.start_project("census", "census.cpp")
        self.build("census", "install", "CXXFLAGS=-O0")
        self.assertEqual(self.exports("census/census.so"), ["playfield_plugin"])
        self.playfield("validate", "census/census.so")
        self.write(
            "p.ini",
            """
            [game]
            plugin = racer
            round-seconds = 5
            [census]
            plugin = census
            events = game.events
            """,
        )
        tallies = self.tap("p.ini", "census.tallies", "--seconds", 10)
        self.assertEqual(
            tallies[-1]["records"],
            [{"kind": "round-end", "count": 1}, {"kind": "round-start", "count": 1}],
        )
        thrown = self.playfield("check", "p.ini", "--set", "census.prefix=" + "x" * 40, status=2)
        self.assertIn("shorten it", thrown.stderr)

        page = self.playfield("reference", "census/census.so").stdout
        self.assertIn(r"| text | `round` | Counts kinds that start so, as in a\|b \<c>. |", page)
        self.assertIn("| `kind` | text | up to 31 bytes |\n| `count` | uint32 | 1 |", page)
        headings = re.findall("^### (.*)", page, re.M)
        self.assertEqual(headings, ["Plugin census", "Stream events", "Stream tallies"])

    def install_depth_sensor(self):
        """As docs/plugins.md says, and then with its project gone."""
        self.start_project("depth", "depth.c", "depth_driver.h")
        private = self.folder / "depth" / "depth"
        private.mkdir()
        library = private / "libvendor.so"
        flags = [flag for flag in self.pkg_config("--cflags", "playfield") if "sanitize" in flag]
        self.execute("cc", "-shared", "-fPIC", *flags, "-o", library, SOURCES / "depth_driver.c")
        with (self.folder / "depth" / "Makefile").open("a") as makefile:
            makefile.write("LDLIBS += -L$(NAME) -lvendor -Wl,-rpath,'$$ORIGIN/$(NAME)'\n")
        self.build("depth", "install")
        shutil.rmtree(self.folder / "depth")
        return self.folder / ".local/lib/playfield"

    def assert_depth_frames(self, *arguments):
        running = self.launch("run", "p.ini", "--tap", "reader.facts", *arguments)
        self.wait_for(
            lambda: len(running.messages()) >= 5 or running.process.poll() is not None, "frames"
        )
        with open(f"/proc/{running.process.pid}/maps") as maps:
            is_in_process = "libvendor.so" in maps.read()
        self.assertEqual(running.stop(), 0, running.log())
        frames = records(running.stdout.read_text())
        self.assertGreaterEqual(len({frame["first_byte"] for frame in frames}), 5)
        for frame in frames:
            self.assertEqual((frame["format"], frame["width"], frame["height"]), (GRAY16, 50, 30))
            nearest = 1000 + (frame["first_byte"] - 1000) % 256
            pixels = struct.pack("<1500H", *range(nearest, nearest + 7 * 1500, 7))
            self.assertEqual(frame["checksum"], zlib.adler32(pixels))
        return is_in_process

    def test_a_depth_sensor_with_a_private_library_and_its_thread(self):
        installed = self.install_depth_sensor()
        self.playfield("validate", installed / "depth.so")
        self.compile(SOURCE / "tests/plugins/frame_facts.c", "frame_facts.so",
                     '-DPACKAGE_VERSION="1"', package="playfield-kit")
        self.write(
            "p.ini",
            """
            [camera]
            plugin = depth
            [reader]
            plugin = ./frame_facts.so
            video = camera.video
            """,
        )
        self.assertTrue(self.assert_depth_frames())
        self.assertFalse(self.assert_depth_frames("--set", "camera.isolate=yes"))

        shutil.rmtree(installed / "depth")
        self.assertIn("libvendor.so", self.playfield("check", "p.ini", status=2).stderr)


class Growth(SdkCase):
    """Each test changes the structs of the installed header, and builds a plugin against it."""

    def change(self, name, change_body):
        header = self.prefix / "include/playfield/plugin.h"
        text = re.sub(r"/\*.*?\*/", "", header.read_text(), flags=re.S)
        [body] = re.findall(rf"^struct {name} {{(.*?)^}};", text, re.M | re.S)
        opening = f"struct {name} {{"
        header.write_text(text.replace(opening + body, opening + change_body(body)))

    def cut(self, name, first_lost):
        def shorten(body):
            members = body.split(";")
            is_lost = [bool(re.search(rf"\b{first_lost}\b", member)) for member in members]
            return ";".join(members[: is_lost.index(True)]) + ";\n"

        self.change(name, shorten)

    def assert_runs(self, *flags, samples):
        self.compile(SOURCES / "growth.c", "growth.so", *flags)
        self.write("p.ini", "[it]\nplugin = ./growth.so\nfirst = 42\n")
        taps = ["--tap", "it.blob", "--tap", "it.samples" if samples else "it.spare"]
        for isolate in "no", "yes":
            run = ["run", "p.ini", "--fast", "--seconds", 1, "--set", f"it.isolate={isolate}"]
            lines = self.playfield(*run, *taps).stdout.splitlines()
            wanted = [{"t": 0, "port": "it.blob", "size": 42}]
            if samples:
                sample = {"firsts": [42], "seconds": [0.5]}
                wanted.append({"t": 0, "port": "it.samples", "records": [sample]})
            self.assertEqual([json.loads(line) for line in lines], wanted)
            refusal = self.playfield(*run, *taps, "--set", "it.second=2", status=2).stderr
            self.assertIn("from 0 to 1", refusal)

    def cut_descriptor(self):
        self.cut("pf_plugin", "stop")
        self.cut("pf_option", "choices")
        self.cut("pf_port", "help")

    def test_older(self):
        self.cut_descriptor()
        self.cut("pf_field", "count_offset")
        # Without this, padding would keep a field's stride as it was.
        self.edit("prefix/include/playfield/plugin.h", "struct pf_field {",
                  "struct __attribute__((packed)) pf_field {")
        self.assert_runs(samples=True)

    def test_an_older_stream_type(self):
        self.cut_descriptor()
        self.cut("pf_stream_type", "record_size")
        self.assert_runs("-DNO_RECORDS", samples=False)

    def test_newer(self):
        for name in "plugin", "option", "port", "field", "stream_type", "host":
            self.change(f"pf_{name}", lambda body: body + "uint64_t later[3];\n")
        self.assert_runs("-DNEWER", samples=True)


main()
