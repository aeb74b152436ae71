"""Copying a puzzle into the window by hand, from the clipboard and from files."""

import json
import re
import subprocess

from puzzles import generated, patterned
from window import expect, get_clipboard


def strokes_over(cells):
    """Drags that cover a cage and never leave it. Each branch starts a new one."""
    strokes, rest = [[cells[0]]], set(cells[1:])

    def visit(cell):
        for other in cells:
            if other in rest and abs(cell // 9 - other // 9) + abs(cell % 9 - other % 9) == 1:
                rest.remove(other)
                if strokes[-1][-1] != cell:
                    strokes.append([cell])
                strokes[-1].append(other)
                visit(other)

    visit(cells[0])
    return strokes


def test_a_whole_killer_is_dragged_out_and_solved(launch):
    killer = generated("killer", "medium")
    window = launch("--enter", "killer")
    for cage in killer["cages"]:
        for stroke in strokes_over(cage["cells"]):
            window.drag(*stroke)
        window.type(str(cage["sum"]))
    window.key("Return")

    expect(window.status, "One solution | 81/81 cells · total 405/405")
    window.click("Solve", "push button")
    expect(window.digits, killer["solution"])

    window.key("ctrl+c")
    expect(lambda: json.loads(get_clipboard() or "{}").get("cages"), killer["cages"])


def test_a_fast_drag_misses_no_cell_and_the_sum_can_go_in_the_field(launch):
    window = launch("--enter", "killer")
    window.drag(0, 5)
    window.click("Cage Sum")
    window.type("20")
    window.click("Add Cage", "push button")
    expect(window.message, "Impossible Sum | 6 cells take a sum from 21 to 39.")

    window.key("BackSpace", "1", "Return")
    expect(window.status, re.compile("6/81 cells · total 21/405"))
    window.key("shift+Down", "Escape")
    assert window.cell_name(3) == "Row 1, column 4, empty, cage of 21 in 6 cells"


def test_a_classic_is_typed_without_looking_up_and_then_played(launch):
    classic = generated("classic")
    window = launch()
    window.click("Enter Classic")
    window.find("Board")
    window.type(classic["givens"][:40].replace("0", ".") + classic["givens"][40:])
    expect(window.status, "One solution | 38 clues")

    window.click("Play", "push button")
    cell = classic["givens"].index("0")
    digit = classic["solution"][cell]
    window.click_cell(cell)
    window.click(re.compile(f"^{digit}, "), "push button")
    expect(lambda: window.digits()[cell], digit)
    assert window.cursor() == cell

    window.key("u")
    expect(window.digits, classic["givens"])


def test_bad_text_is_explained_and_leaves_the_board_alone(launch):
    givens = patterned(blanks=range(9))
    window = launch(givens)
    window.paste(givens[:80])
    expect(window.message, re.compile("Could Not Read.* 80 cells"))
    window.paste(givens[:30] + "k" + givens[31:])
    expect(window.message, re.compile("Could Not Read.*column 31"))
    assert window.digits() == givens


def test_a_file_with_a_repeat_opens_in_edit_with_the_fault_marked(launch, tmp_path):
    path = tmp_path / "typo.txt"
    path.write_text("2" + patterned(blanks=range(9, 81))[1:])
    window = launch(path)
    expect(window.message, re.compile("The digit 2 repeats in row 1"))
    assert window.cell_name(0) == "Row 1, column 1, 2, given, clashes with R1C2"
    window.find("Play", "push button")


def test_a_file_that_is_no_puzzle_is_named(launch, tmp_path):
    path = tmp_path / "shopping.txt"
    path.write_text("eggs\nflour\n")
    window = launch("--enter", "classic")
    window.type("5")
    window.launch_again(str(path))
    expect(window.message, re.compile("Could Not Read the Puzzle . shopping.txt: "))
    assert window.digits()[0] == "5"


def test_a_puzzle_is_picked_from_a_list(launch):
    puzzles = [patterned(blanks=range(count)) for count in (3, 5, 7)]
    window = launch()
    window.paste("\n".join(puzzles))
    window.click("2. Classic", "label")
    expect(window.digits, puzzles[1])


def test_the_text_form_keeps_bad_text_until_it_is_mended(launch):
    givens = patterned(blanks=range(9))
    window = launch()
    window.click(re.compile("Text or a Code"))
    window.find("Puzzle Text")
    window.paste(givens[:80])
    window.click(re.compile("Open$"), "push button")
    window.find(re.compile("80 cells"))

    window.click("Puzzle Text")
    window.key("ctrl+End", givens[80], "ctrl+Return")
    expect(window.digits, givens)


def test_azerty_digits_need_no_shift_and_the_keypad_follows_num_lock(launch):
    two, six, keypad_four, num_lock = 11, 15, 83, 77  # key codes
    subprocess.run(["setxkbmap", "fr"], check=True)
    try:
        window = launch("--enter", "classic")
        window.key(two, f"shift+{six}", num_lock, keypad_four, num_lock, keypad_four)
        expect(lambda: window.digits()[:4], "2640")
        expect(window.cursor, 2)

        window.key("ctrl+e", "Down", f"ctrl+{six}")
        expect(lambda: window.cell_name(11), "Row 2, column 3, empty, note 6")
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_a_jigsaw_s_regions_are_painted_and_its_clues_typed(launch):
    jigsaw = generated("jigsaw")
    regions = jigsaw["regions"]
    window = launch("--enter", "jigsaw")
    for region in sorted(set(regions))[:-1]:
        for stroke in strokes_over([cell for cell in range(81) if regions[cell] == region]):
            window.drag(*stroke)
    window.find("The Regions Are Whole")

    window.click("Digits")
    window.click_cell(0)
    window.type(jigsaw["givens"])
    expect(window.status, re.compile("^One solution"))
    window.key("ctrl+Return")
    expect(window.digits, jigsaw["solution"])


def test_a_half_painted_jigsaw_does_not_leave_as_a_classic(launch):
    window = launch("--enter", "jigsaw")
    window.set_clipboard("as before")
    window.drag(0, 1)
    ways = [lambda: window.key("ctrl+c"), lambda: window.key("ctrl+p"),
            lambda: window.choose("Main Menu", "Add to Collection…")]
    for cell, send in enumerate(ways):
        window.click("Digits")
        window.click_cell(cell)
        window.key(str(cell + 1))
        window.find("Type the Clues")
        send()
        window.find("The Regions Are Not Right Yet")
    assert get_clipboard() == "as before"


def test_a_pasted_diagonal_sudoku_is_offered_its_rule(launch):
    window = launch()
    window.paste(generated("diagonal")["givens"])
    window.click("Add Diagonals", "push button")
    expect(window.status, re.compile("^One solution"))
    window.find("Diagonal", "label")
