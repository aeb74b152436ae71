"""Runs Kiku and its peers, and takes their CPU time.

A solver's solve() takes boards, and gives the seconds that it spent and an answer for each. An
answer is a line of `kiku-cli solve --brief`: a status, then up to two solutions.
"""

import os
import re
import shutil
import subprocess
import tempfile

import cnf

STATUSES = ["none", "unique", "several"]


class Failure(Exception):
    """A comparison cannot be made, or would mean nothing."""


def run(command, text="", exit_codes=(0,)):
    """Gives a command's CPU seconds and its output. Both streams are files, so it never waits."""
    path = os.environ.get("PATH", os.defpath) + ":/usr/games"
    program = shutil.which(command[0], path=path)
    if program is None:
        raise Failure(f"{command[0]} is not installed")

    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(text)
        source.seek(0)
        process = subprocess.Popen([program, *command[1:]], stdin=source, stdout=sink)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in exit_codes:
            raise Failure(f"{command[0]} ended with status {process.returncode}")
        sink.seek(0)
        return usage.ru_utime + usage.ru_stime, sink.read()


class Command:
    """Any program that reads a puzzle from each line, and answers as Kiku does."""

    def __init__(self, name, command):
        self.name = name
        self.command = command

    def takes(self, board):
        return True

    def solve(self, boards):
        text = "".join(board.to_line() + "\n" for board in boards)
        seconds, output = run(self.command, text, exit_codes=(0, 1))
        return seconds, self.read_answers(output)

    def read_answers(self, output):
        return output.splitlines()


class QQWing(Command):
    """It counts every solution, so a board with very many is beyond it."""

    def __init__(self):
        super().__init__("QQWing", ["qqwing", "--solve", "--count-solutions", "--one-line"])

    def takes(self, board):
        return board.is_classic

    def read_answers(self, output):
        verdicts = re.findall(r"(\d{81})\n.*(unique|solutions)|Puzzle (?:has no|is not)", output)
        statuses = {"": "none", "unique": "unique", "solutions": "several"}
        return [f"{statuses[word]} {grid}" for grid, word in verdicts]


class CaDiCaL:
    """It runs once for a solution and again for another. Encoding and starting are not counted."""

    name = "CaDiCaL"

    def takes(self, board):
        return True

    def satisfy(self, clauses):
        seconds, output = run(["cadical", "-q"], cnf.to_dimacs(clauses), exit_codes=(10, 20))
        values = " ".join(re.findall(r"^v (.*)", output, re.MULTILINE))
        return seconds, [int(value) for value in values.split()]

    def solve(self, boards):
        start_up = min(self.satisfy([])[0] for _ in range(3))
        total, answers = 0, []
        for board in boards:
            clauses, grids = cnf.encode(board), []
            while len(grids) < 2:
                seconds, literals = self.satisfy(clauses + [cnf.forbid(grid) for grid in grids])
                total += max(seconds - start_up, 0)
                if not literals:
                    break
                grids.append(cnf.decode(board, literals))
            answers.append(" ".join([STATUSES[len(grids)], *grids]))
        return total, answers


def check(solver, boards, answers, statuses=None):
    """Holds every solution to the rules, and each status to @statuses. Gives the statuses."""
    if len(answers) != len(boards):
        raise Failure(f"{solver.name} gave {len(answers)} answers for {len(boards)} puzzles")

    found = []
    for index, (board, answer) in enumerate(zip(boards, answers)):
        status, *grids = answer.split() or [""]
        status = "none" if status == "invalid" else status
        place = f"{solver.name}, puzzle {index + 1}"
        if status not in STATUSES or len(set(grids)) != len(grids):
            raise Failure(f"{place}: “{answer}” is not an answer")
        if not min(STATUSES.index(status), 1) <= len(grids) <= STATUSES.index(status):
            raise Failure(f"{place}: the status {status} came with {len(grids)} solutions")
        if not all(board.is_solved_by(grid) for grid in grids):
            raise Failure(f"{place}: the solution is wrong")
        if statuses is not None and status != statuses[index]:
            raise Failure(f"{place}: the status is {status}, but Kiku says {statuses[index]}")
        found.append(status)
    return found
