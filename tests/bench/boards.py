"""The puzzles that solvers are compared on, and the rules that their answers are checked by.

Nothing here comes from the library, so that a fault in it cannot hide itself.
"""

import functools
import json
import os
from dataclasses import dataclass
from pathlib import Path

ORIGINS = {81: [(0, 0)], 369: [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]}

# A file under $KIKU_TEST_DATA, and how the titles to take from it begin.
SETS = {
    "easy": ("classic/easy.txt", ""),
    "17-clue": ("classic/17-clue.txt", ""),
    "top1465": ("classic/top1465.txt", ""),
    "hardest-11": ("classic/hardest-11.txt", ""),
    "hardest-1106": ("classic/hardest-1106.txt", ""),
    "killer": ("killer.jsonl", ""),
    "killer-tarek": ("killer-hard.jsonl", "TAREK"),
    "killer-wecoc": ("killer-hard.jsonl", "Wecoc"),
    "killer-mathemagic": ("killer-hard.jsonl", "MATHEMAGIC"),
    "samurai": ("samurai.jsonl", ""),
    "samurai-nasty": ("samurai-nasty.jsonl", ""),
    "killer-samurai": ("killer-samurai.jsonl", ""),
}


@functools.cache
def list_houses(n_cells):
    """The cells of each row, column and box, numbered in reading order."""
    grids = [[(top + i // 9, left + i % 9) for i in range(81)] for top, left in ORIGINS[n_cells]]
    numbers = {place: cell for cell, place in enumerate(sorted(set().union(*grids)))}
    houses = set()
    for house_of in (lambda i: i // 9, lambda i: i % 9, lambda i: i // 27 * 3 + i % 9 // 3):
        for grid in grids:
            for house in range(9):
                houses.add(tuple(numbers[grid[i]] for i in range(81) if house_of(i) == house))
    return sorted(houses)


@dataclass
class Board:
    givens: str  # with a dot for each blank
    cages: list  # as in native JSON

    @property
    def is_classic(self):
        return len(self.givens) == 81 and not self.cages

    def to_line(self):
        if self.is_classic:
            return self.givens
        return json.dumps({"kiku": 1, "givens": self.givens, "cages": self.cages})

    def is_solved_by(self, grid):
        if len(grid) != len(self.givens) or not set(grid) <= set("123456789"):
            return False
        groups = list_houses(len(grid)) + [cage["cells"] for cage in self.cages]
        return (
            all(given in (".", digit) for given, digit in zip(self.givens, grid))
            and all(len({grid[cell] for cell in group}) == len(group) for group in groups)
            and all(sum(int(grid[c]) for c in cage["cells"]) == cage["sum"] for cage in self.cages)
        )


def parse(text, title=""):
    """Reads a grid or a native JSON object from each line."""
    boards = []
    for line in text.splitlines():
        entry = json.loads(line) if line.startswith("{") else {"givens": line.strip()}
        givens = entry.get("givens", "." * 81).replace("0", ".")
        if len(givens) not in ORIGINS:
            raise ValueError(f"this is neither a grid nor native JSON: {line[:40]}")
        if entry.get("title", "").startswith(title):
            boards.append(Board(givens, entry.get("cages", [])))
    return boards


def load(name):
    """The boards of a named set, or of a file."""
    if name not in SETS:
        return parse(Path(name).read_text())
    path, title = SETS[name]
    return parse(Path(os.environ.get("KIKU_TEST_DATA", "."), path).read_text(), title)
