"""Opens long lists in the running window, scrolls them while they are rated, keeps them and opens
them again. The peer is a list of 300 in the same run. It fails if any takes a second to show, or
150 MB more than the idle window. Meson runs it, with the paths of the programs."""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import RENDERER_VARIABLES, Desktop, wait_for

MOST_SECONDS = 1
MOST_MEGABYTES = 150
N_TURNS = 150  # of the wheel


def write_list(path, cli, kind, count):
    """Different puzzles, which are a few generated ones with digits or lines changed about."""
    command = [cli, "generate", "--kind", kind, "--level", "hard", "--seed", "1", "--count", "20"]
    made = subprocess.run([*command, "--json"], check=True, capture_output=True).stdout
    seeds, chance = [json.loads(line) for line in made.splitlines()], random.Random(1)

    def shuffle_lines():
        return [3 * band + i for band in chance.sample(range(3), 3) for i in range(3)]

    with path.open("w") as file:
        for number in range(count):
            seed = seeds[number % len(seeds)]
            if "cages" in seed:
                rows, columns = shuffle_lines(), shuffle_lines()
                cages = [{"sum": c["sum"], "cells": [9 * rows[i // 9] + columns[i % 9]
                                                     for i in c["cells"]]} for c in seed["cages"]]
                print(json.dumps({"kiku": 1, "givens": "0" * 81, "cages": cages}), file=file)
            else:
                names = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
                print(seed["givens"].translate(names), file=file)


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


class Run:
    def __init__(self, kiku, preload, home):
        self.kiku, self.log = kiku, home / "frames.txt"
        self.environment = os.environ | RENDERER_VARIABLES | {"XDG_DATA_HOME": str(home)}
        with self.log.open("w") as log:
            preloaded = self.environment | {"LD_PRELOAD": preload}
            self.process = subprocess.Popen([kiku], env=preloaded, stdout=log)
        wait_for(lambda: self.frames(0))
        time.sleep(2)
        self.idle = self.megabytes("VmRSS")

    def megabytes(self, field):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(field + r":\s*(\d+)", status)[1]) / 1024

    def frames(self, since):
        """Each as the time and the main thread's CPU time in seconds, and whether it had rows."""
        lines = [line.split() for line in self.log.read_text().split("\n")[:-1]]
        frames = [(int(at) / 1e6, int(cpu) / 1e6, rows == "1") for at, cpu, rows in lines]
        return [frame for frame in frames if frame[0] >= since]

    def time_first_rows(self, *command):
        """The seconds that pass, and the main thread's CPU seconds in them."""
        start, before = time.monotonic(), self.frames(0)[-1][1]
        subprocess.run(command, env=self.environment, check=True, stdout=subprocess.DEVNULL)
        at, cpu, _ = wait_for(lambda: [frame for frame in self.frames(start) if frame[2]])[0]
        return at - start, cpu - before

    def time_scrolling(self):
        """The main thread's CPU milliseconds for each frame."""
        start = time.monotonic()
        window = subprocess.run(["xdotool", "getactivewindow"], capture_output=True).stdout
        xdotool("mousemove", "--window", int(window), 250, 400,
                "click", "--repeat", N_TURNS, "--delay", 30, 5)
        used = [cpu for _, cpu, rows in self.frames(start) if rows]
        return [(after - before) * 1000 for before, after in zip(used, used[1:])]

    def end(self):
        self.process.kill()
        self.process.wait()


def is_saved(home, count):
    def count_puzzles(path):
        with path.open() as file:
            return json.loads(file.readline())["puzzles"]

    return [path for path in home.glob("kiku/collections/*.txt") if count_puzzles(path) == count]


def measure(kiku, cli, preload, home, kind, count):
    home.mkdir()
    write_list(home / "list.txt", cli, kind, count)
    run = Run(kiku, preload, home)
    try:
        first = run.time_first_rows(kiku, home / "list.txt")
        frames = run.time_scrolling()
        xdotool("key", "alt+k")
        while not is_saved(home, count) and run.process.poll() is None:
            time.sleep(1)
        peak = run.megabytes("VmHWM") - run.idle
    finally:
        run.end()

    run = Run(kiku, preload, home)
    try:
        again = run.time_first_rows(
            "gdbus", "call", "--session", "--dest", "io.github.kikusudoku.Kiku",
            "--object-path", "/io/github/kikusudoku/Kiku/window/1",
            "--method", "org.gtk.Actions.Activate", "collection",
            f"[<'{is_saved(home, count)[0].stem}'>]", "{}")
    finally:
        run.end()

    print(f"{count} of {kind}: first rows in {first[0]:.2f} s ({first[1]:.2f} s of CPU), and once "
          f"kept {again[0]:.2f} s ({again[1]:.2f}); frames {statistics.median(frames):.1f} ms, "
          f"95% under {statistics.quantiles(frames, n=20)[-1]:.1f}; {peak:.0f} MB more", flush=True)
    return max(first[0], again[0]) < MOST_SECONDS and peak < MOST_MEGABYTES


def main(*programs):
    with tempfile.TemporaryDirectory(prefix="kiku-", ignore_cleanup_errors=True) as folder:
        desktop = Desktop(Path(folder))
        try:
            lists = [("classic", 300), ("classic", 100_000), ("killer", 100_000)]
            passed = [measure(*programs, Path(folder) / f"{kind}{count}", kind, count)
                      for kind, count in lists]
        finally:
            desktop.close()
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
