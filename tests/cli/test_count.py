"""kiku-cli count."""

import boards
import pytest


@pytest.mark.parametrize(
    "puzzle, options, count, complete",
    [
        (boards.KILLER, [], 1, True),
        (boards.REPEAT, [], 0, True),
        (boards.EMPTY, [], 1000, False),
        (boards.TWO_WAYS, ["--limit", 1], 1, False),
        (boards.TWO_WAYS, ["--limit", 2], 2, True),
    ],
    ids=["killer", "invalid", "default-limit", "past-the-limit", "at-the-limit"],
)
def test_counts(kiku, puzzle, options, count, complete):
    result = kiku("count", "--json", *options, puzzle)
    assert result.objects == [{"count": count, "complete": complete}]


def test_people_get_a_sentence_for_each_puzzle(kiku):
    assert kiku("count", stdin=f"{boards.UNIQUE}\n{boards.EMPTY}\n").lines == [
        "standard input, line 1: This puzzle has 1 solution.",
        "standard input, line 2: This puzzle has more than 1000 solutions.",
    ]


def test_each_puzzle_has_its_own_time(kiku):
    options = ["--json", "--jobs", 1, "--limit", 10**18, "--timeout", 0.3]
    endless, quick = kiku("count", *options, boards.EMPTY, boards.TWO_WAYS).objects
    assert (endless["status"], endless["complete"]) == ("timeout", False)
    assert quick == {"count": 2, "complete": True}
