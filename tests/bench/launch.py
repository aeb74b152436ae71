"""Compares Kiku's launch, with 1,000 saved games, with that of an empty libadwaita window: the time
to the first frame, and the memory once the program has gone quiet. Meson runs it, with the paths
of the programs."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import RENDERER_VARIABLES, Desktop

N_GAMES = 1000
N_ROUNDS = 31


def wait_until_quiet(process):
    def ticks():
        return Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]

    before = None
    while before != (before := ticks()):
        time.sleep(0.5)


def measure(program, preload):
    """Gives the milliseconds to the first frame, and the megabytes resident."""
    environment = os.environ | RENDERER_VARIABLES | {"LD_PRELOAD": preload}
    start = time.monotonic()
    with subprocess.Popen([program], env=environment, stdout=subprocess.PIPE) as process:
        painted = int(process.stdout.readline()) / 1e6
        wait_until_quiet(process)
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.kill()
    return (painted - start) * 1000, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def compare(name, kiku, empty, preload):
    rounds = [(*measure(kiku, preload), *measure(empty, preload)) for _ in range(N_ROUNDS)]
    ours, our_memory, theirs, their_memory = map(statistics.median, zip(*rounds))
    print(f"{name:15} {ours:4.0f} ms against {theirs:4.0f} ms: {ours / theirs:.2f}×, "
          f"and {our_memory - their_memory:.1f} MB more", flush=True)


def find_game(store, n_cells, has_cages):
    for path in sorted((store / "games").iterdir()):
        game = json.loads(path.read_text())
        if (len(game["start"]["givens"]), game["killer"]) == (n_cells, has_cages):
            return path.stem


def main(kiku, empty, preload, fill_store):
    with tempfile.TemporaryDirectory(prefix="kiku-", ignore_cleanup_errors=True) as folder:
        store = Path(folder) / "kiku"
        subprocess.run([fill_store, store, str(N_GAMES)], check=True)
        os.environ["XDG_DATA_HOME"] = folder
        desktop = Desktop(Path(folder))
        try:
            compare("Home", kiku, empty, preload)
            for name, *kind in [("Classic", 81, False), ("Killer Samurai", 369, True)]:
                state = {"version": 1, "open": find_game(store, *kind)}
                (store / "state.json").write_text(json.dumps(state))
                compare(name, kiku, empty, preload)
        finally:
            desktop.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
