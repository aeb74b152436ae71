"""Lessons and drills in the window."""

import json
import re

from desktop import wait_for
from puzzles import generated
from window import expect


def find_last_digit(digits):
    """A cell that is alone in a row, column or box, and the digit that is missing there."""
    houses = [range(9 * i, 9 * i + 9) for i in range(9)] + [range(i, 81, 9) for i in range(9)]
    houses += [[top + 9 * (i // 3) + i % 3 for i in range(9)]
               for top in (0, 3, 6, 27, 30, 33, 54, 57, 60)]
    for house in houses:
        empty = [cell for cell in house if digits[cell] == "0"]
        if len(empty) == 1:
            return empty[0], 45 - sum(int(digits[cell]) for cell in house)
    raise AssertionError(f"no house of {digits} has one empty cell")


def test_a_drill_is_solved_and_remembered(launch, tmp_path):
    window = launch()
    window.click("Learn", "push button")
    window.click("Open the Lesson", "push button")
    expect(window.message, re.compile("^Where to Look"))
    window.key("Return", "Return", "Return")
    expect(window.message, re.compile("^Your Move"))

    cell, digit = find_last_digit(window.digits())
    window.click_cell(cell)
    window.key(str(digit % 9 + 1))
    expect(window.message, re.compile("^That Would Break a Rule"))
    window.key(str(digit))
    expect(window.message, re.compile("^Right"))

    window.key("alt+Left")
    window.find("Open the Lesson")
    window.find("1 drill solved, 0 unaided")
    window.quit()
    saved = json.loads((tmp_path / "data" / "kiku" / "progress.json").read_text())
    assert saved["lessons"] == [{"id": "last-digit", "solved": 1, "unaided": 0}]


def test_a_hint_leads_to_its_lesson_and_back(launch):
    window = launch(generated("classic")["givens"])
    expect(window.status, re.compile("to go"))
    window.key("h")
    window.find("Apply")
    hint, digits = window.message(), window.digits()

    window.click("Lesson: Hidden Single", "push button")
    window.find("How to Spot It")
    window.click("Go Back", "push button")
    window.find("Apply")
    assert (window.message(), window.digits()) == (hint, digits)

    window.click("Lesson: Hidden Single", "push button")
    window.click("Play a Puzzle with This", "push button")
    window.find("Practice: Hidden Single")
    wait_for(lambda: window.digits() != digits)


def test_a_failure_to_open_is_seen_although_learn_covered_the_game(launch):
    window = launch(generated("classic")["givens"])
    expect(window.status, re.compile("to go"))
    window.choose("Main Menu", "Learn")
    window.find("Open the Lesson")
    window.launch_again("1234")
    wait_for(lambda: not window.look_for("Open the Lesson"))
    expect(window.message, re.compile("^Could Not Read the Puzzle"))
