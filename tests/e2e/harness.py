"""What the end-to-end tests share. A test file defines Case classes and ends with main().

To run one by hand: PLAYFIELD_BUILD=build python3 tests/e2e/NAME.py [part of a test's name]
"""

import json
import os
import subprocess
import sys
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PLAYFIELD_BUILD", "build")).resolve()
PLAYFIELD = BUILD / "bin" / "playfield"
TEST_PLUGINS = BUILD / "test-plugins"
SANITIZED = bool(os.environ.get("PLAYFIELD_SANITIZERS"))
# make soak sets it, for the full counts.
SOAK = bool(os.environ.get("PLAYFIELD_SOAK"))
SANITIZER_EXIT = 99
# A report from an isolated plugin's process does not show in the exit status.
SANITIZER_REPORT = r"SUMMARY: \w+Sanitizer|runtime error:"
PATIENCE_SECONDS = 240


class Case(unittest.TestCase):
    """Each test has an empty folder, self.folder, as its home and working directory."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="playfield-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "XDG_CACHE_HOME": str(Path(tempfile.gettempdir()) / f"playfield-cache-{os.getuid()}"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/no-bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.folder}/no-bus",
            "PULSE_SERVER": f"unix:{self.folder}/sound-server",
            "PLAYFIELD_PLUGIN_PATH": str(TEST_PLUGINS),
            # GCC 12's leak check can crash on the thread-local data of dlopened libraries.
            "ASAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:intercept_tls_get_addr=0",
            "UBSAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:print_stacktrace=1",
            "TSAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:suppressions={SOURCE}/tests/races.supp",
            "LSAN_OPTIONS": f"suppressions={SOURCE}/tests/leaks.supp:print_suppressions=0",
        }

    def need_plugins(self, *names):
        for name in names:
            if not (BUILD / "lib" / "playfield" / f"{name}.so").exists():
                self.skipTest(f"the plugin {name} was left out of this build")

    def need_no_tsan(self, reason):
        if os.environ.get("PLAYFIELD_SANITIZERS") == "thread":
            self.skipTest(f"ThreadSanitizer {reason}")

    def data(self, name):
        """A file of real data that the project does not ship."""
        folder = os.environ.get("PLAYFIELD_TEST_DATA")
        if not folder:
            self.skipTest("PLAYFIELD_TEST_DATA is not set")
        return Path(folder).resolve() / name

    def write(self, name, content):
        """Writes bytes as they are, or text with its indentation removed."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    def playfield(self, *arguments, status=0):
        """Runs the command to its end, and checks its exit status: one, or any of a tuple."""
        result = subprocess.run(
            [PLAYFIELD, *map(str, arguments)],
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        self.assertIn(result.returncode, status if isinstance(status, tuple) else (status,), result.stderr)
        self.assertNotRegex(result.stderr, SANITIZER_REPORT)
        return result

    def tap(self, profile, port, *arguments):
        """The messages of one port in a run on the virtual clock."""
        result = self.playfield("run", profile, "--fast", "--headless", "--tap", port, *arguments)
        return [json.loads(line) for line in result.stdout.splitlines()]

    def launch(self, *arguments):
        """Starts the command in the background."""
        running = Running([PLAYFIELD, *map(str, arguments)], self.folder, self.env)
        self.addCleanup(lambda: self.assertNotRegex(running.log(), SANITIZER_REPORT))
        self.addCleanup(running.kill)
        return running

    def wait_for(self, condition, what):
        """Returns the first true result of condition()."""
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            if result := condition():
                return result
            time.sleep(0.02)
        self.fail(f"gave up waiting for {what}")

    def start_display(self, size="1280x720"):
        """Starts an Xvfb, and points self.env at it."""
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        self.env["DISPLAY"] = ":" + server.stdout.readline().strip()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()


class Running:
    """A command in the background, whose output can be read while it runs."""

    def __init__(self, command, folder, env):
        files = Path(tempfile.mkdtemp(dir=folder))
        self.stdout = files / "stdout"
        self.stderr = files / "stderr"
        with self.stdout.open("wb") as stdout, self.stderr.open("wb") as stderr:
            self.process = subprocess.Popen(
                command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr
            )

    def log(self):
        return self.stderr.read_text(errors="replace")

    def messages(self):
        """The whole lines that have been tapped so far."""
        return [json.loads(line) for line in self.stdout.read_text().split("\n")[:-1]]

    def child(self, name):
        """The id of the process in which an instance is isolated, or None."""
        for status in Path("/proc").glob("[0-9]*/status"):
            try:
                if f"PPid:\t{self.process.pid}\n" in status.read_text():
                    if (status.parent / "cmdline").read_text().split("\0")[1:3] == ["--child", name]:
                        return int(status.parent.name)
            except OSError:
                continue
        return None

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return self.process.wait(timeout=PATIENCE_SECONDS)

    def kill(self):
        self.process.kill()
        self.process.wait()


def main():
    """Runs the calling file's tests, and reports them in TAP."""
    suites = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    wanted = sys.argv[1] if len(sys.argv) > 1 else ""
    tests = [test for suite in suites for test in suite if wanted in test.id()]
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        result = unittest.TestResult()
        test.run(result)
        name = test.id().removeprefix("__main__.")
        problems = result.errors + result.failures
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped and not problems else ""
        print(f"{'not ok' if problems else 'ok'} {number} - {name}{skip}", flush=True)
        for case, trace in problems:
            print(textwrap.indent(f"{case}\n{trace}", "# ", lambda line: True), flush=True)
