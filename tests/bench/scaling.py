#!/usr/bin/env python3
"""Times kiku-cli's long lists with one job and with one for each core, checks that both print the
same, and gives the gain in wall time and the peak memory. It needs GNU time and an idle machine.

The ceiling is the gain of as many separate processes, which share nothing. If it is well under the
number of jobs, the machine was not idle or its cores are not independent."""

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import boards

# The arguments, the set to read, and how many puzzles to make of it.
LISTS = [
    ("solve --brief", "easy", 1_000_000),
    ("solve --brief", "17-clue", 500_000),
    ("solve --brief", "hardest-11", 30_000),
    ("rate --json", "17-clue", 5_000),
    ("generate --json --seed 1 --level hard --count 300", None, 300),
]


def write_list(file, name, count):
    lines = [board.to_line() + "\n" for board in boards.load(name)]
    file.writelines(lines[index % len(lines)] for index in range(count))
    file.flush()


def measure(command, path):
    """Gives the wall seconds, the peak megabytes, and a digest of the output."""
    with open(path) as source, tempfile.TemporaryFile() as sink:
        start = time.perf_counter()
        # Linux would count this program's memory in the peak of a child of its own.
        result = subprocess.run(["time", "--format=%M", *command], stdin=source, stdout=sink,
                                stderr=subprocess.PIPE, check=True)
        seconds = time.perf_counter() - start
        sink.seek(0)
        return seconds, int(result.stderr) / 1024, hashlib.sha256(sink.read()).digest()


def measure_apart(command, path, n_processes):
    """Gives the mean wall seconds of so many copies of a command, all run at once."""
    with ThreadPoolExecutor(n_processes) as pool:
        results = pool.map(measure, [command] * n_processes, [path] * n_processes)
        return sum(seconds for seconds, _, _ in results) / n_processes


def compare(arguments, name, count, options):
    command = [options.kiku, *arguments.split(), "--jobs"]
    alone, together, apart = [], [], []
    with tempfile.NamedTemporaryFile("w") as source:
        if name is not None:
            write_list(source, name, count)
        for _ in range(options.rounds):
            alone.append(measure([*command, "1"], source.name))
            together.append(measure([*command, str(options.jobs)], source.name))
            apart.append(measure_apart([*command, "1"], source.name, options.jobs))

    if len({digest for _, _, digest in alone + together}) != 1:
        sys.exit(f"scaling.py: the output of {arguments} depends on the number of jobs")
    gain = min(alone)[0] / min(together)[0]
    ceiling = options.jobs * min(alone)[0] / min(apart)
    peak = max(megabytes for _, megabytes, _ in together)
    work = f"{arguments.split()[0]} {name or ''}"
    print(f"| {work:16} | {count:9,} | {gain:4.2f} | {ceiling:7.2f} | {peak:9.1f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--kiku", default=os.environ.get("KIKU_CLI", "_build/src/cli/kiku-cli"), metavar="PATH")
    add("--jobs", type=int, default=len(os.sched_getaffinity(0)), metavar="N")
    add("--rounds", type=int, default=5, metavar="N", help="the fastest counts (default: 5)")
    options = parser.parse_args()

    print("| Work             |   Puzzles | Gain | Ceiling | Peak (MB) |")
    print("|------------------|----------:|-----:|--------:|----------:|")
    try:
        for arguments, name, count in LISTS:
            compare(arguments, name, count, options)
    except (OSError, subprocess.CalledProcessError) as failure:
        sys.exit(f"scaling.py: {failure}")


if __name__ == "__main__":
    main()
