#!/usr/bin/env python3
"""Runs Kiku and its peers in turn on the same work, checks the answers, and prints ratios of CPU
time. A ratio above 1 means that Kiku is faster. Each time is the least of several rounds."""

import argparse
import math
import os
import shlex
import sys
from pathlib import Path

import boards
from solvers import CaDiCaL, Command, Failure, QQWing, check, run

SOLVERS = {"qqwing": QQWing, "cadical": CaDiCaL}

# Solo is a peer at generating. Each of its settings stands beside the kind and level most like it.
SOLO_SETTINGS = {
    "3x3di": ("classic", "hard"),
    "3x3da": ("classic", "expert"),
    "3x3kadu": ("killer", "hard"),
}


def print_row(work, count, peer, kiku_seconds, peer_seconds):
    print(
        f"| {work:18} | {count:7} | {peer:12} | {kiku_seconds * 1e6:12,.2f} "
        f"| {peer_seconds * 1e6:12,.2f} | {peer_seconds / kiku_seconds:7,.2f} |",
        flush=True,
    )


class Runner:
    """Times one solver on one set, which it repeats until starting up no longer counts."""

    def __init__(self, solver, puzzles, least_seconds, statuses=None):
        seconds, answers = solver.solve(puzzles)
        self.statuses = check(solver, puzzles, answers, statuses)
        self.solver = solver
        self.puzzles = puzzles
        self.answers = answers
        self.least_seconds = least_seconds
        self.best = seconds / len(puzzles)

    def run_round(self):
        n_copies = max(math.ceil(self.least_seconds / max(self.best * len(self.puzzles), 1e-4)), 1)
        seconds, answers = self.solver.solve(self.puzzles * n_copies)
        if answers != self.answers * n_copies:
            check(self.solver, self.puzzles * n_copies, answers, self.statuses * n_copies)
        self.best = min(self.best, seconds / len(answers))


def compare_solving(name, peers, options):
    puzzles = boards.load(name)[: options.first]
    if not puzzles:
        raise Failure(f"{name} has no puzzles")

    command = Command("Kiku", [options.kiku, "solve", "--brief", "--jobs", "1"])
    kiku = Runner(command, puzzles, options.seconds)
    able = [peer for peer in peers if all(map(peer.takes, puzzles))]
    others = [Runner(peer, puzzles, options.seconds, kiku.statuses) for peer in able]
    for _ in range(options.rounds):
        for runner in [kiku, *others]:
            runner.run_round()
    for other in others:
        print_row(Path(name).name, len(puzzles), other.solver.name, kiku.best, other.best)


def compare_generating(setting, options):
    kind, level = SOLO_SETTINGS[setting]
    count = options.first or 100
    ours = [options.kiku, "generate", "--json", "--jobs", "1", "--seed", "1"]
    ours += ["--kind", kind, "--level", level, "--count", str(count)]
    kiku_times, solo_times = [], []
    for _ in range(max(options.rounds, 1)):
        seconds, made = run(ours)
        kiku_times.append(seconds)
        # Solo is a GTK program, and loading that is no part of its generator.
        seconds, games = run(["sgt-solo", "--generate", str(count), setting + "#1"])
        solo_times.append(seconds - run(["sgt-solo", "--generate", "1", "2x2"])[0])

    if len(games.splitlines()) != count:
        raise Failure(f"Solo did not make {count} puzzles")
    judge, puzzles = CaDiCaL(), boards.parse(made)
    if check(judge, puzzles, judge.solve(puzzles)[1]) != ["unique"] * count:
        raise Failure(f"Kiku did not make {count} puzzles with one solution each")
    times = min(kiku_times) / count, min(solo_times) / count
    print_row(f"new {kind} {level}", count, f"Solo {setting}", *times)


def parse_command(text):
    name, _, command = text.partition("=")
    if not command.strip():
        raise argparse.ArgumentTypeError(f"“{text}” is not NAME=COMMAND")
    return Command(name, shlex.split(command))


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("sets", nargs="*", metavar="SET", help=f"a file, or one of {', '.join(boards.SETS)}")
    add("--peer", action="append", default=[], choices=[*SOLVERS, "solo"], help="a built-in peer")
    add("--command", action="append", default=[], type=parse_command, metavar="NAME=COMMAND",
        help="any other peer: it reads a puzzle a line, as 81 characters or else as native JSON, "
        "and answers as `kiku-cli solve --brief` does")
    add("--kiku", default=os.environ.get("KIKU_CLI", "_build/src/cli/kiku-cli"), metavar="PATH")
    add("--first", type=int, metavar="N", help="take only so many puzzles of each set")
    add("--rounds", type=int, default=5, metavar="N", help="after the first run (default: 5)")
    add("--seconds", type=float, default=0.5, help="repeat a set to last this long (default: 0.5)")

    options = parser.parse_args()
    options.solvers = [SOLVERS[name]() for name in options.peer if name in SOLVERS]
    options.solvers += options.command
    if bool(options.sets) != bool(options.solvers) or not (options.sets or options.peer):
        parser.error("name some sets and a peer to solve them, or --peer solo")
    return options


def main():
    options = parse_options()
    print("| Work               | Puzzles | Peer         |    Kiku (µs) |    Peer (µs) |   Ratio |")
    print("|--------------------|--------:|--------------|-------------:|-------------:|--------:|")
    try:
        for name in options.sets:
            compare_solving(name, options.solvers, options)
        for setting in SOLO_SETTINGS if "solo" in options.peer else []:
            compare_generating(setting, options)
    except (Failure, OSError, ValueError) as failure:
        sys.exit(f"compare.py: {failure}")


if __name__ == "__main__":
    main()
