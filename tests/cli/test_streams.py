"""Long lists: order, progress, and output that goes away."""

import itertools
import subprocess

import boards
import pytest


@pytest.mark.parametrize("jobs", [1, 2, 16])
def test_results_keep_the_order_of_the_input(kiku, jobs):
    puzzles = list(itertools.islice(boards.relabellings(boards.UNIQUE), 5000))
    solutions = itertools.islice(boards.relabellings(boards.SOLUTION), 5000)
    expected = [f"unique {grid}" for grid in solutions]
    for index in range(100, 5000, 700):
        puzzles[index], expected[index] = "oops", "unreadable"

    result = kiku("solve", "--brief", "--jobs", jobs, stdin="\n".join(puzzles), status=2)
    assert result.lines == expected


def test_quick_results_wait_for_a_slow_one(kiku):
    options = ["--json", "--jobs", 2, "--limit", 10**18, "--timeout", 0.5]
    puzzles = [boards.EMPTY] + [boards.SOLUTION] * 40000
    slow, *quick = kiku("count", *options, stdin="\n".join(puzzles)).objects
    assert slow["status"] == "timeout"
    assert quick == [{"count": 1, "complete": True}] * 40000


def test_a_closed_pipe_ends_an_endless_list_quietly(program):
    with subprocess.Popen(["yes", boards.UNIQUE], stdout=subprocess.PIPE) as endless:
        with subprocess.Popen(
            [program, "solve", "--brief"],
            stdin=endless.stdout,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as solver:
            assert solver.stdout.readline().decode() == f"unique {boards.SOLUTION}\n"
            solver.stdout.close()
            assert (solver.wait(timeout=60), solver.stderr.read()) == (0, b"")


@pytest.mark.parametrize("call", [["solve", boards.UNIQUE], ["combinations", 3, 2], ["--help"]])
def test_a_full_disk_is_a_failure(kiku, call):
    with open("/dev/full", "w") as full:
        assert "No space left" in kiku(*call, stdout=full, status=2).stderr


def test_long_work_shows_progress_on_a_terminal(on_terminal, tmp_path):
    (tmp_path / "list.txt").write_text(f"{boards.UNIQUE}\n{boards.EMPTY}\n")
    shown = on_terminal("count", "--limit", 10**18, "--timeout", 1.2, "list.txt")
    assert " 50%  1 puzzle done\r\x1b[K" in shown
