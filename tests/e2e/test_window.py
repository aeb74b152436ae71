"""The window's layouts, zoom, focus and copying."""

import fcntl
import os
import re
import time
from contextlib import suppress

import pytest

from desktop import patience, wait_for
from puzzles import generated, patterned
from window import GLib, expect, get_clipboard, xdotool


@pytest.mark.parametrize("phone", [False, True], ids=["wide", "narrow"])
def test_a_message_never_moves_the_board(launch, phone):
    window = launch(patterned(blanks=[0, 3, 6, 9, 12, 15]), phone=phone)
    expect(window.status, re.compile("Several solutions"))
    window.click_cell(0)
    before = window.bounds(window.cells()[80])

    window.key("ctrl+Return")
    window.click("Show the Other", "push button")
    expect(window.message, re.compile("second"))
    assert window.bounds(window.cells()[80]) == before

    x, y, width, height = before
    pad_x, pad_y, pad_width, _ = window.bounds(window.find("Number Pad"))
    if phone:
        assert pad_y >= y + height and pad_x + pad_width <= 360
    else:
        assert pad_x >= x + width


def test_a_samurai_zooms_to_one_grid_and_back(launch):
    window = launch(generated("samurai")["givens"])
    expect(window.status, re.compile("to go"))
    window.click_cell(0)

    def cell_side():
        return window.bounds(window.cells()[368])[2]

    whole = cell_side()
    window.key("ctrl+plus")
    wait_for(lambda: cell_side() > whole)
    window.key("ctrl+0")
    expect(cell_side, whole)

    window.choose("Zoom", "Bottom-Right Grid")
    wait_for(lambda: cell_side() >= 2 * whole)
    window.click_cell(368)
    expect(window.cursor, 368)


@pytest.mark.parametrize("kind, key", [("classic", "ctrl+plus"), ("killer-samurai", "ctrl+0")])
def test_a_new_puzzle_starts_at_its_own_zoom(launch, kind, key):
    window = launch(generated(kind)["code"], phone=True)
    expect(window.status, re.compile("to go"))

    def cell_side():
        return window.bounds(window.cells()[0])[2]

    first = wait_for(lambda: cell_side() > 1 and cell_side())
    window.key(key)
    wait_for(lambda: cell_side() != first)
    window.key("ctrl+n")
    expect(cell_side, first)


def test_tab_leaves_and_enters_the_board_and_arrows_wrap(launch):
    window = launch("--enter", "classic")
    window.key("Left", "Up")
    expect(window.cursor, 80)
    window.key("Tab")
    expect(window.cursor, None)
    window.key("shift+Tab")
    expect(window.cursor, 80)


def test_the_copied_puzzle_and_grid_read_back(launch):
    givens = generated("classic")["givens"]
    window = launch(givens)
    expect(window.status, re.compile("to go"))
    window.key("ctrl+c")
    expect(get_clipboard, givens)

    window.choose("Main Menu", "Copy", "Copy Grid")
    expect(get_clipboard, re.compile(r"\|.*\n-+"))
    window.launch_again("--enter", "samurai")
    expect(lambda: len(window.cells()), 369)
    window.key("ctrl+v")
    expect(window.status, "One solution | 38 clues")
    assert window.digits() == givens


def test_a_killer_samurai_too_small_to_read_opens_on_one_grid(launch):
    window = launch("--daily", "killer-samurai", phone=True)
    expect(window.status, re.compile("to go"))
    wait_for(lambda: window.bounds(window.cells()[0])[2] >= 30)
    window.key("ctrl+0")
    wait_for(lambda: window.bounds(window.cells()[0])[2] < 20)


def test_a_window_that_was_maximised_opens_maximised(launch):
    window = launch(settings="window-maximized=true")
    expect(lambda: xdotool("getwindowgeometry", window.id), re.compile("1920x1080"))


def test_the_keys_return_to_the_board_after_a_menu(launch):
    window = launch("--enter", "samurai")
    window.click_cell(1)
    for path in [("Zoom", "Zoom In"), ("Main Menu", "Copy", "Copy Puzzle")]:
        window.choose(*path)
        expect(window.cursor, 1)


def test_an_arrow_may_come_before_home_is_laid_out(launch):
    window = launch("--enter", "classic")
    window.find("Board")
    xdotool("key", "--delay", 0, "alt+Home", "Down", "Up")
    window.find("New Puzzle", "label")


def test_each_of_two_removals_can_be_undone_while_toasts_slide(launch, tmp_path):
    settings = tmp_path / "config" / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=true\n")
    window = launch("--daily", "classic")
    expect(window.status, re.compile("to go"))
    window.launch_again("--daily", "killer")
    expect(window.status, re.compile("^81 cells"))
    window.key("alt+Home")
    names = ["Remove Easy Killer", "Remove Easy Classic"]
    for name in names:
        window.find(name).do_action(0)
        wait_for(lambda: not window.look_for(name))

    def undo():
        if button := window.look_for(re.compile("Undo$"), "push button"):
            with suppress(GLib.Error):  # it may have faded since
                button.do_action(0)
        return all(window.look_for(name) for name in names)

    wait_for(undo)


def go_home(window):
    window.key("alt+Home")
    window.point_at("Today’s Puzzles")


def walk_through_twice(window):
    first = re.compile(r"^(Key Step\. )?1[.–]")
    window.key("w")
    window.find(first, "list item")
    window.key("Escape")
    window.find("Hint", "push button")
    window.key("w")
    window.point_at(first, "list item")


@pytest.mark.parametrize("go_to_page", [go_home, walk_through_twice])
def test_a_turn_of_the_wheel_does_not_outlive_the_window(launch, tmp_path, go_to_page):
    """GTK springs back from the end of a page on a timer, which a slow last save leaves overdue."""
    window = launch(generated("killer")["code"])
    window.resize(800, 500)
    expect(window.status, re.compile("^81 cells"))
    folder = tmp_path / "data" / "kiku"
    wait_for((folder / "state.json").exists)
    lock = os.open(folder, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    window.key("ctrl+5")
    go_to_page(window)
    xdotool("click", "--delay", 0, 4, "key", "--delay", 0, "ctrl+q")
    time.sleep(0.5)
    os.close(lock)
    assert window.process.wait(patience()) == 0
    window.kill()
