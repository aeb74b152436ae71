"""Puzzles from other programs, exporting, and Find the Mistake."""

import json
import re
import subprocess

from desktop import wait_for
from puzzles import cli, generated
from window import expect


def active_window():
    command = ["xdotool", "getactivewindow"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def answer_file_chooser(window, path):
    """Goes by which window has the keys, since the chooser's buttons are listed before that."""
    window.find(re.compile("Cancel$"), "push button")
    wait_for(lambda: active_window() not in ("", window.id))
    window.set_clipboard(str(path))
    window.key("ctrl+l", "ctrl+a", "ctrl+v")

    def has_closed():
        window.key("Return")
        window.look_for("Board")  # answered only once the program has caught up
        return active_window() == window.id

    wait_for(has_closed)


def test_a_pasted_typo_is_repaired_with_one_click(launch):
    givens = generated("classic", "medium")["givens"]
    cell = next(i for i in range(40, 81) if givens[i] != "0")
    right = int(givens[cell])
    wrong = right % 9 + 1
    name = f"R{cell // 9 + 1}C{cell % 9 + 1}"

    window = launch()
    window.paste(givens[:cell] + str(wrong) + givens[cell + 1:])
    window.click("Find the Mistake", "push button")
    fix = f"Change the {wrong} in {name} to {right}."
    window.find(fix)
    assert window.cell_name(cell).endswith("marked")

    window.click(fix)
    expect(window.digits, givens)
    expect(window.status, re.compile("^One solution"))


def test_what_the_reader_set_aside_is_told(launch):
    givens = generated("classic")["givens"]
    window = launch()
    window.paste(json.dumps({"grid": givens, "rules": "Red cells are odd."}))
    window.find(re.compile("Red cells are odd.*may have a rule that was not applied"))
    window.close_dialog("About This Puzzle")
    expect(window.digits, givens)


def test_a_shifted_row_is_shown_put_right_before_it_is_applied(launch):
    givens = generated("classic")["givens"]
    typed = givens[:18] + "0" + givens[18:26] + givens[27:]
    window = launch(typed)
    window.click("Find the Mistake", "push button")
    window.point_at(re.compile("one cell to the left.$"), "list item")
    expect(lambda: window.digits()[18:27], givens[18:26] + "0")
    assert any("after this repair" in window.cell_name(cell) for cell in range(18, 27))
    assert window.status().startswith("Breaks the rules")

    window.click_cell(0)
    expect(window.digits, typed)
    window.key("Return")
    expect(window.status, re.compile("^One solution"))
    window.key("ctrl+z")
    expect(window.digits, typed)


def test_a_wrong_cage_sum_is_found(launch):
    killer = generated("killer")
    cage = next(cage for cage in killer["cages"] if len(cage["cells"]) == 3)
    cage["sum"] += 1
    window = launch(json.dumps({"kiku": 1, "cages": killer["cages"]}))
    window.click("Find the Mistake", "push button")
    window.click(re.compile(f"from {cage['sum']} to {cage['sum'] - 1}"))
    expect(window.status, "One solution | 81/81 cells · total 405/405")


def test_a_game_is_exported_and_opened_again_with_its_entries(launch, tmp_path):
    givens = generated("classic")["givens"]
    path = tmp_path / "game.txt"
    window = launch(givens)
    expect(window.status, re.compile("to go"))
    window.type("7")
    window.choose("Main Menu", "Export", re.compile("^SudokuPad"))
    answer_file_chooser(window, path)
    wait_for(lambda: path.exists() and path.stat().st_size > 0)
    assert cli("convert", path, "--to", "json")["givens"] == givens

    window.launch_again("--enter", "samurai")
    expect(lambda: len(window.cells()), 369)
    window.key("ctrl+o")
    answer_file_chooser(window, path)
    expect(window.digits, givens.replace("0", "7", 1))


def test_an_underscore_in_a_format_s_name_is_shown(launch):
    window = launch(generated("classic")["code"])
    window.find("Hint")
    window.click("Main Menu")
    window.find("Export", re.compile("menu item")).do_action(0)
    window.find(re.compile("sudoku_strategy"), re.compile("menu item"))
    window.close_dialog(re.compile("sudoku_strategy"))


def test_an_argument_is_a_file_or_a_puzzle_as_on_the_command_line(launch, tmp_path, monkeypatch):
    first, second = (generated("classic", seed=seed)["givens"] for seed in (1, 2))
    window = launch("/".join(re.findall(".{9}", first)))
    expect(window.digits, first)

    (tmp_path / "scan-12:30.txt").write_text(second)
    monkeypatch.chdir(tmp_path)
    window.launch_again("scan-12:30.txt")
    expect(window.digits, second)
