"""The runner behind `make bench`, on benchmarks that only print."""

import subprocess
import sys

import harness


class Table(harness.Case):
    def table(self, only="", **scripts):
        paths = [self.write(f"{name}.py", text) for name, text in scripts.items()]
        command = [sys.executable, "-B", harness.SOURCE / "tests/bench/table.py", "--log=log", f"--only={only}"]
        return subprocess.run([*command, *paths], cwd=self.folder, capture_output=True, text=True)

    def test_rows_make_one_table_and_the_rest_goes_to_the_log(self):
        scripts = {
            "one": r"print('chatter\nrow\ta tick\t2 ms\t-\tunder 1 ms\tmissed')",
            "two": r"print('row\ta frame\t1 ms\t3 ms\t-\t-')",
        }
        result = self.table(**scripts)
        self.assertEqual(result.returncode, 0, result.stderr)
        rows = [[field.strip() for field in line.split("|")[1:-1]] for line in result.stdout.splitlines()[2:]]
        self.assertEqual(rows, [["a tick", "2 ms", "-", "under 1 ms", "missed"], ["a frame", "1 ms", "3 ms", "-", "-"]])
        self.assertIn("chatter", (self.folder / "log").read_text())
        self.assertNotIn("a tick", self.table("two", **scripts).stdout)
        self.assertIn("no benchmark three; it has one, two", self.table("three", **scripts).stderr)

    def test_a_benchmark_that_fails_is_named_and_the_others_still_show(self):
        good = r"print('row\ta frame\t1 ms\t-\t-\t-')"
        result = self.table(dead="exit(3)", mute="", short=r"print('row\ta tick\t2 ms')", good=good)
        self.assertEqual(result.returncode, 1)
        for fault in ("dead ended with status 3", "mute printed no row", "short printed a malformed row"):
            self.assertIn(fault, result.stderr)
        self.assertIn("a frame", result.stdout)


if __name__ == "__main__":
    harness.main()
