"""kiku-cli solve."""

import json

import boards
import pytest


@pytest.mark.parametrize(
    "puzzle, solution",
    [
        (boards.UNIQUE, boards.SOLUTION),
        (boards.KILLER, boards.SOLUTION),
        (boards.SAMURAI, boards.SAMURAI_SOLUTION),
    ],
    ids=["classic", "killer", "samurai"],
)
def test_one_solution(kiku, puzzle, solution):
    [result] = kiku("solve", "--json", puzzle).objects
    assert (result["status"], result["solutions"]) == ("unique", [solution])


@pytest.mark.parametrize(
    "puzzle, status, count",
    [
        (boards.TWO_WAYS, "several", 2),
        (boards.NO_SOLUTION, "none", 0),
        (boards.REPEAT, "invalid", 0),
    ],
    ids=["several", "none", "invalid"],
)
def test_other_verdicts_end_with_status_1(kiku, puzzle, status, count):
    [result] = kiku("solve", "--json", puzzle, status=1).objects
    assert (result["status"], len(set(result["solutions"]))) == (status, count)
    assert result["message"] in kiku("solve", puzzle, status=1).stdout
    brief = kiku("solve", "--brief", puzzle, status=1)
    assert brief.stdout.split() == [status, *result["solutions"]]


def test_a_bad_line_is_reported_in_its_place(kiku):
    result = kiku("solve", "--json", stdin=f'{boards.UNIQUE}\n"a\\b"\n{boards.REPEAT}\n', status=2)
    assert [each["status"] for each in result.objects] == ["unique", "unreadable", "invalid"]
    assert result.objects[1]["line"] == 2
    assert "standard input: At line 2, column 2" in result.stderr


@pytest.mark.parametrize(
    "puzzle, solution",
    [(boards.UNIQUE, boards.SOLUTION), (boards.SAMURAI, boards.SAMURAI_SOLUTION)],
    ids=["classic", "samurai"],
)
@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_the_drawing_can_be_read_back(kiku, puzzle, solution, locale):
    drawing = kiku("solve", puzzle, env={"LC_ALL": locale}).stdout
    assert drawing.isascii() == (locale == "C")
    assert kiku("convert", "--to", "line", stdin=drawing).lines == [solution]


def test_cages_are_drawn_with_their_sums(kiku):
    lines = kiku("solve", boards.KILLER).lines
    assert [line[:13] for line in lines[:3]] == ["┌3──────┬───┬", "│ 1   2 │ 3 │", "├───────┘   │"]


def test_differences_between_solutions_are_marked(kiku):
    assert kiku("solve", boards.TWO_WAYS, status=1).stdout.count("[") == 12


def test_colour_is_only_for_terminals_that_want_it(kiku, on_terminal):
    assert "\x1b[" in on_terminal("solve", boards.UNIQUE)
    assert "\x1b" not in on_terminal("solve", boards.UNIQUE, env={"NO_COLOR": "1"})
    assert "\x1b" not in kiku("solve", boards.UNIQUE).stdout


def test_a_title_cannot_drive_the_terminal(kiku):
    puzzle = json.dumps({"title": "Tea\x1b[2J\x9b%s", "givens": boards.UNIQUE})
    assert kiku("solve", puzzle).lines[0] == "Tea [2J %s"


def test_killers_in_the_collection(kiku, data):
    path = data / "killer.jsonl"
    expected = [json.loads(line)["solution"] for line in path.read_text().splitlines()]
    assert kiku("solve", "--brief", path).lines == [f"unique {grid}" for grid in expected]


def test_a_hard_killer_runs_out_of_time(kiku, data):
    result = kiku("solve", "--brief", "--timeout", 0.001, data / "killer-hard.jsonl", status=1)
    assert "timeout" in result.lines
