"""Home's rows and the dialogs take the shape that the window leaves them."""

import re

import pytest

from desktop import wait_for
from puzzles import patterned
from window import Atspi, expect


def sized(width, height):
    return f"window-width={width}\nwindow-height={height}"


def focus_among(buttons):
    focused = [b for b in buttons if b.get_state_set().contains(Atspi.StateType.FOCUSED)]
    return focused[0].get_name().split(",")[0] if focused else None


def test_homes_rows_hold_four_buttons_or_two_and_break_together(launch):
    window = launch()
    window.find("Statistics")
    buttons = window.find_all("push button")
    rows = [
        [button for button in buttons if re.match(names, button.get_name())]
        for names in ("Daily", "New", "Enter", "Open|Text|Print|Statistics")
    ]

    def lengths_of_lines():
        tops = [[window.bounds(button)[1] for button in row] for row in rows]
        return [[row.count(top) for top in row] for row in tops]

    for width, length in [(360, 2), (900, 4), (530, 2), (660, 4), (600, 2)]:
        window.resize(width, 900)
        expect(lengths_of_lines, [[length] * 4] * 4)


WIDE_WALK = [
    ("Right", "Daily Killer"),
    ("Right", "Daily Samurai"),
    ("Down", "New Samurai"),
    ("Down", "Enter Samurai"),
    ("Left", "Enter Killer"),
    ("Up", "New Killer"),
    ("Tab", "New Samurai"),
    ("shift+Tab", "New Killer"),
]
NARROW_WALK = [
    ("Right", "Daily Killer"),
    ("Down", "Daily Killer Samurai"),
    ("Down", "New Killer"),
    ("Left", "New Classic"),
    ("Up", "Daily Samurai"),
    ("Tab", "Daily Killer Samurai"),
    ("Tab", "More Kinds…"),
    ("Tab", "New Classic"),
    ("Down", "New Samurai"),
]


@pytest.mark.parametrize("width, walk", [(900, WIDE_WALK), (360, NARROW_WALK)])
def test_keys_go_from_button_to_button_on_home(launch, width, walk):
    window = launch(settings=sized(width, 600))
    wait_for(lambda: window.bounds(window.find("Statistics"))[2] > 1)
    buttons = window.find_all("push button")
    expect(lambda: focus_among(buttons), "Daily Classic")
    for key, name in walk:
        window.key(key)
        expect(lambda: focus_among(buttons), name)
    window.key("Return")
    window.find("Hint")


@pytest.mark.parametrize("count, width, least", [(30, 980, 420), (5000, 360, 340)])
def test_a_list_given_at_launch_gets_a_tall_chooser(launch, tmp_path, count, width, least):
    (tmp_path / "list.sdm").write_text(f"{patterned(range(5))}\n" * count)
    window = launch(tmp_path / "list.sdm", settings=sized(width, 720), activate=False)
    rows = window.find("Puzzles")
    wait_for(lambda: window.bounds(rows)[2] > 1)
    _, _, rows_width, rows_height = window.bounds(rows)
    assert least <= rows_width <= width and rows_height >= 400
    window.close_dialog("Puzzles")


def test_a_low_window_keeps_room_for_a_hint(launch):
    window = launch(patterned(blanks=[0, 40]), settings=sized(960, 500))
    expect(window.status, re.compile("to go"))
    window.key("h")
    window.find("Apply")
    expect(lambda: window.bounds(window.find("Message"))[3] > 120, True)


def test_on_a_phone_a_hint_takes_the_status_lines_room_and_nothing_moves(launch):
    window = launch(patterned(blanks=[0, 40]), phone=True)
    expect(window.status, re.compile("to go"))
    parts = [window.find("Board"), window.find("Hint", "push button")]
    before = [window.bounds(part) for part in parts]
    window.key("h")
    window.find("Apply")
    expect(lambda: window.bounds(window.find("Message"))[3] > 100, True)
    assert [window.bounds(part) for part in parts] == before
    window.key("Return")
    expect(window.status, re.compile("1 cell to go"))
