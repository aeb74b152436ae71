"""Kills the window in mid-game, and checks that no more than the last second of play is lost. Each
round starts from a saved game of version 1, so its first save is a migration.

    kill.py ROUNDS SEED"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import RENDERER_VARIABLES, Desktop, wait_for
from window import xdotool

SAMPLE = Path(__file__).parents[1] / "model" / "saves" / "1"

# Each makes one move: a note, a corner mark, a colour, a coloured note, a bookmark, a guess, and
# going back. The saved game has a struck combination already.
STEPS = ["Down ctrl+2", "shift+3", "l 1 l", "l ctrl+2 l", "b", "Right 5", "shift+b"] * 2
PACE = 0.12


def read_store(folder):
    return {path.relative_to(folder): json.loads(path.read_text())
            for path in folder.rglob("*.json")}


def start(home):
    shutil.rmtree(home / "data", ignore_errors=True)
    shutil.copytree(SAMPLE, home / "data" / "kiku")
    process = subprocess.Popen([os.environ["KIKU_APP"]])
    own = ["--all", "--onlyvisible", "--pid", process.pid, "--name", "^Kiku$"]
    command = ["xdotool", "search", *map(str, own), "windowactivate", "--sync"]

    # A search fails if the last round's window goes while it looks.
    wait_for(lambda: subprocess.run(command, capture_output=True).returncode == 0)
    return process


def take_step(step):
    xdotool("key", "--delay", 0, *step.split())


def play_to_the_end(home):
    with start(home):
        for step in [*STEPS, "ctrl+q"]:
            take_step(step)
    return read_store(home / "data" / "kiku")


def play_and_kill(home, chance):
    """Gives the age of each step at the kill, in seconds."""
    process, moments = start(home), []
    for step in STEPS[:chance.randint(1, len(STEPS))]:
        take_step(step)
        moments.append(time.monotonic())
        time.sleep(chance.uniform(0, 2 * PACE))
    time.sleep(chance.uniform(0, 0.3))
    assert process.poll() is None, "it has crashed"
    process.kill()
    killed = time.monotonic()
    process.wait()
    return [killed - moment for moment in moments]


def main(home, rounds, seed):
    os.environ.update(RENDERER_VARIABLES, GTK_A11Y="none", XDG_DATA_HOME=str(home / "data"))
    chance, before, whole = random.Random(seed), read_store(SAMPLE), play_to_the_end(home)
    name = Path("games", before[Path("state.json")]["open"] + ".json")
    n_old = before[name]["played"]
    assert whole[name]["played"] == n_old + len(STEPS), "a step made no move"

    oldest_lost, n_unmigrated = 0, 0
    for count in range(rounds):
        if count % 100 == 0:
            print(f"{count} kills so far", flush=True)
        ages = play_and_kill(home, chance)
        store = read_store(home / "data" / "kiku")
        game = store.pop(name)
        assert store == {key: value for key, value in before.items() if key != name}
        if game == before[name]:
            n_unmigrated += 1
        else:
            assert game["start"] == whole[name]["start"]
            assert game["moves"] == whole[name]["moves"][:game["played"]]
        oldest_lost = max([oldest_lost, *ages[game["played"] - n_old:]])

    print(f"{rounds} kills, {n_unmigrated} of them before the migration was done. "
          f"The oldest move lost was {oldest_lost:.2f} s old.")
    return oldest_lost > 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="kiku-", ignore_cleanup_errors=True) as folder:
        desktop = Desktop(Path(folder))
        try:
            sys.exit(main(Path(folder), int(sys.argv[1]), int(sys.argv[2])))
        finally:
            desktop.close()
