"""Runs benchmarks, and prints their rows as one table.

All that a benchmark prints goes to the log. A line of these six fields, with tabs between them, is a row:

    row    what    ours    peer    target    met, missed or -

Units are inside the fields, and - stands for none. A missed target is no failure; a benchmark that fails is.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
HEADS = ("what", "ours", "peer", "target", "verdict")
VERDICTS = ("met", "missed", "-")


def run(benchmark, log):
    """Returns its rows, and a list of what went wrong."""
    command = [sys.executable, "-B", SOURCE / benchmark] if benchmark.suffix == ".py" else [benchmark.resolve()]
    env = {**os.environ, "PYTHONPATH": str(SOURCE / "tests" / "e2e")}
    began = time.monotonic()
    result = subprocess.run(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    print(f"== {benchmark.stem}, {time.monotonic() - began:.0f} s\n{result.stdout}", file=log, flush=True)
    marked = [line.split("\t")[1:] for line in result.stdout.splitlines() if line.startswith("row\t")]
    rows = [row for row in marked if len(row) == len(HEADS) and row[-1] in VERDICTS]
    faults = [f"printed a malformed row: {row}" for row in marked if row not in rows]
    if result.returncode != 0:
        faults.append(f"ended with status {result.returncode}")
    elif not marked:
        faults.append("printed no row")
    return rows, [f"{benchmark.stem} {fault}; see {log.name}" for fault in faults]


def print_table(rows):
    """In Markdown, as docs/performance.md has it."""
    widths = [max(map(len, column)) for column in zip(HEADS, *rows)]
    for row in (HEADS, ["-" * width for width in widths], *rows):
        print("|", " | ".join(field.ljust(width) for field, width in zip(row, widths)), "|")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--log", required=True)
    parser.add_argument("--only", default="", help="names, with spaces between them")
    parser.add_argument("benchmarks", nargs="+", type=Path)
    arguments = parser.parse_args()
    known = {benchmark.stem: benchmark for benchmark in arguments.benchmarks}
    names = arguments.only.split() or list(known)
    if unknown := [name for name in names if name not in known]:
        parser.error(f"this build has no benchmark {unknown[0]}; it has {', '.join(known)}")
    rows, faults = [], []
    with open(arguments.log, "w", encoding="utf-8") as log:
        for name in names:
            print(f"  BENCH    {name}", file=sys.stderr, flush=True)
            own_rows, own_faults = run(known[name], log)
            rows += own_rows
            faults += own_faults
    print_table(rows)
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
