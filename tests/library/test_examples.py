"""Both examples run, and what they print and save is right."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FILES = ROOT / "tests" / "formats" / "files"


@pytest.fixture(params=["c", "python"])
def tour(request, tmp_path):
    if request.param == "c":
        command = [os.environ["KIKU_TOUR"]]
    elif os.environ["KIKU_TYPELIB"]:
        command = [sys.executable, ROOT / "examples" / "tour.py"]
    else:
        pytest.skip("built without introspection")
    return lambda puzzle: subprocess.run(
        [*command, puzzle, tmp_path / "saved.kiku"], capture_output=True, text=True
    )


def houses():
    for i in range(9):
        yield range(9 * i, 9 * i + 9)
        yield range(i, 81, 9)
        yield [i // 3 * 27 + i % 3 * 3 + j // 3 * 9 + j % 3 for j in range(9)]


def test_tour_solves_and_saves(tour, tmp_path):
    result = tour(FILES / "classic.sdk")
    assert (result.returncode, result.stderr) == (0, "")

    saved = json.loads((tmp_path / "saved.kiku").read_text())
    assert saved["givens"] == json.loads((FILES / "classic.kiku").read_text())["givens"]
    board = [max(pair) for pair in zip(saved["givens"], saved["entries"])]
    for house in houses():
        assert sorted(board[cell] for cell in house) == list("123456789")

    candidates, step, *tallies = result.stdout.splitlines()
    # With the first empty cell written, the next one is cell 2.
    peers = {cell for house in houses() if 2 in house for cell in house}
    seen = {board[1]} | {saved["givens"][cell] for cell in peers}
    assert candidates == "Candidates of cell 2: " + " ".join(sorted(set("123456789") - seen))
    assert step.startswith("Next step: ") and step.endswith(".")

    counts = [int(line.split(": ")[1]) for line in tallies]
    assert sum(counts) == saved["givens"].count("0") - 1
    assert counts[0] > 0, "the first strategy, which in C is the example's own, was never used"


@pytest.mark.parametrize("text, message", [("0" * 81, "several solutions"), ("1" * 80, "80")],
                         ids=["ambiguous", "unreadable"])
def test_tour_refuses_what_it_cannot_solve(tour, tmp_path, text, message):
    (tmp_path / "bad.txt").write_text(text)
    result = tour(tmp_path / "bad.txt")
    assert result.returncode == 1 and message in result.stderr
    assert not (tmp_path / "saved.kiku").exists()
