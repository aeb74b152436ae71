"""kiku-cli combinations."""

import itertools

import pytest


@pytest.mark.parametrize("total, size", [(3, 2), (15, 3), (20, 4), (45, 9), (2, 2)])
def test_all_combinations_are_listed(kiku, total, size):
    expected = [list(c) for c in itertools.combinations(range(1, 10), size) if sum(c) == total]
    assert kiku("combinations", total, size, "--json").objects == [{"combinations": expected}]


def test_digits_narrow_the_list(kiku):
    result = kiku("combinations", 15, 3, "--with", "5", "--without", "1,2")
    assert result.lines == ["3 + 5 + 7", "4 + 5 + 6"]
