"""Boards whose answers follow from how they are made."""

import itertools
import json


def _digit(row, column):
    return str((row * 3 + row // 3 + column) % 9 + 1)


def blank(grid, cells):
    return "".join("0" if cell in cells else digit for cell, digit in enumerate(grid))


def relabellings(grid):
    """The same board over and over, with its digits swapped in a new way each time."""
    for digits in itertools.permutations("123456789"):
        yield grid.translate(str.maketrans("123456789", "".join(digits)))


SOLUTION = "".join(_digit(row, column) for row in range(9) for column in range(9))

# One blank in each row.
UNIQUE = blank(SOLUTION, range(0, 81, 10))

# The top band's first, fourth and seventh columns hold 1, 4 and 7 in a Latin square. Two rows of
# it can be filled in two ways.
TWO_WAYS = blank(SOLUTION, {0, 3, 6, 9, 12, 15})

# Nothing repeats, but the first row's last cell can only be the 9 that its column has.
NO_SOLUTION = "123456780" + "000000009" + "0" * 63
REPEAT = "11" + "0" * 79
EMPTY = "0" * 81

# The cage leaves only one of the two ways.
KILLER = json.dumps({"givens": TWO_WAYS, "cages": [{"sum": 3, "cells": [0, 1]}]})

_CORNERS = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]
SAMURAI_SOLUTION = "".join(
    _digit(row, column)
    for row in range(21)
    for column in range(21)
    if any(0 <= row - top < 9 and 0 <= column - left < 9 for top, left in _CORNERS)
)
SAMURAI = blank(SAMURAI_SOLUTION, range(0, 369, 23))
