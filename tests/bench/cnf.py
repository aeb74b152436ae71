"""Writes a board of any kind as clauses for a SAT solver.

Each cell has a variable for each digit. Each cage has one for each digit that it may hold, and one
for each combination that makes its sum. Clauses that follow from the others are included wherever
they let unit propagation see a single.
"""

from itertools import combinations, count

from boards import list_houses

DIGITS = range(1, 10)


def holds(cell, digit):
    return cell * 9 + digit


def at_most_one(variables):
    return [[-a, -b] for a, b in combinations(variables, 2)]


def exactly_one(variables):
    return [variables, *at_most_one(variables)]


def encode_cage(cage, fresh):
    cells = cage["cells"]
    ways = {next(fresh): way for way in combinations(DIGITS, len(cells)) if sum(way) == cage["sum"]}
    yield list(ways)
    for digit in DIGITS:
        used = next(fresh)
        places = [holds(cell, digit) for cell in cells]
        yield from at_most_one(places)
        yield [-used, *places]
        yield from ([-place, used] for place in places)
        yield [-used, *(chosen for chosen, way in ways.items() if digit in way)]
        yield from ([-chosen, used if digit in way else -used] for chosen, way in ways.items())


def encode(board):
    n_cells = len(board.givens)
    fresh = count(holds(n_cells, 1))
    clauses = [[holds(cell, int(given))] for cell, given in enumerate(board.givens) if given != "."]
    for cell in range(n_cells):
        clauses += exactly_one([holds(cell, digit) for digit in DIGITS])
    for house in list_houses(n_cells):
        for digit in DIGITS:
            clauses += exactly_one([holds(cell, digit) for cell in house])
    for cage in board.cages:
        clauses += encode_cage(cage, fresh)
    return list(dict.fromkeys(map(tuple, clauses)))


def forbid(grid):
    return tuple(-holds(cell, int(digit)) for cell, digit in enumerate(grid))


def decode(board, literals):
    true = set(literals)
    cells = range(len(board.givens))
    return "".join(str(digit) for cell in cells for digit in DIGITS if holds(cell, digit) in true)


def to_dimacs(clauses):
    n_variables = max((abs(literal) for clause in clauses for literal in clause), default=0)
    lines = (" ".join(map(str, [*clause, 0])) for clause in clauses)
    return "\n".join([f"p cnf {n_variables} {len(clauses)}", *lines, ""])
