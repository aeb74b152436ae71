"""Solve, Step and Stop in the window."""

import json
import re

from puzzles import endless, generated, patterned
from window import expect


def test_a_samurai_is_pasted_stepped_solved_and_undone(launch):
    samurai = generated("samurai", "medium")
    givens, solution = samurai["givens"], samurai["solution"]
    first = givens.index("0")
    stepped = solution[: first + 1] + givens[first + 1:]

    window = launch("--enter", "classic")
    window.paste(givens)
    expect(window.status, "One solution | 125 clues")

    window.click("Step", "push button")
    expect(window.message, f"Step | Row 1, column {first + 1} is {solution[first]}.")
    window.key("ctrl+Return")
    expect(window.digits, solution)
    assert "given" not in window.cell_name(first)

    window.click("Undo", "push button")
    expect(window.digits, stepped)
    window.key("ctrl+z")
    expect(window.digits, givens)
    window.key("shift+ctrl+z")
    expect(window.digits, stepped)


def test_two_solutions_are_switched(launch):
    differing = [0, 3, 6, 9, 12, 15]
    window = launch(patterned(blanks=differing))
    expect(window.status, re.compile("Several solutions"))
    window.click("Solve", "push button")
    window.find("Show the Other")
    first = window.digits()

    window.click("Show the Other", "push button")
    expect(window.message, re.compile("This is the second"))
    second = window.digits()

    assert {first, second} == {patterned(), "423756189156489723" + patterned()[18:]}
    assert [i for i in range(81) if window.cell_name(i).endswith("marked")] == differing


def test_a_long_search_is_stopped_while_the_window_still_answers(launch):
    window = launch("--enter", "killer-samurai")
    window.paste(json.dumps(endless()))
    window.key("ctrl+Return")
    window.find("Stop", "push button")

    window.key("Right", "Right")
    expect(window.cursor, 2)
    assert window.status().startswith("Searching…")

    window.click("Stop", "push button")
    expect(window.status, re.compile("^Not checked"))
    assert window.message().startswith("Stopped")
    assert window.look_for("Stop") is None
