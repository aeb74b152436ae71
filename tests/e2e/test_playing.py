"""Daily puzzles, games put aside, links, and what survives a crash."""

import datetime
import json
import random
import re
import time

from desktop import wait_for
from puzzles import cli, generated
from window import expect, get_clipboard, xdotool


def keys_to_write(solution, cells, start):
    """The keys that go from the cell `start` to each of `cells` in turn and write its digit."""
    keys = []
    for cell in cells:
        down, right = cell // 9 - start // 9, cell % 9 - start % 9
        keys += ["Down"] * (down % 9) + ["Right"] * (right % 9) + [solution[cell]]
        start = cell
    return keys


def open_cells(givens):
    return [cell for cell, digit in enumerate(givens) if digit == "0"]


def daily(day):
    puzzle = cli("generate", "--level", "easy", "--date", day)
    return puzzle | {"solution": cli("solve", puzzle["givens"])["solutions"][0]}


def noon_zone():
    """A time zone in which it is about noon, so that no test meets midnight, and the date there."""
    now = datetime.datetime.now(datetime.timezone.utc)
    return f"NOON{now.hour - 12:+d}", now.date()


def test_todays_easy_is_played_to_the_finish(launch):
    zone, today = noon_zone()
    puzzle = daily(today)
    cells = open_cells(puzzle["givens"])
    window = launch(TZ=zone)
    window.click("Daily Classic, Easy")
    expect(window.digits, puzzle["givens"])

    window.key(*keys_to_write(puzzle["solution"], cells, cells[0]))
    expect(window.message, re.compile(r"(?s)^Solved \| \d+:\d\d with no hints.*best.*is 1 day"))
    window.click("Copy Result", "push button")
    expect(get_clipboard, re.compile(f"(?s)Easy Classic.*Solved.*code={puzzle['code']}$"))
    window.quit()

    window = launch(TZ=zone)
    window.key("alt+Home")
    window.find("Daily Classic, Solved")
    window.find(re.compile("1-day streak"))
    window.click("Calendar")
    window.find(f"{today.day} {today:%B %Y}, solved")
    window.key("Escape")


def test_the_calendar_opens_an_earlier_day(launch):
    zone, today = noon_zone()
    day = today.replace(day=1) - datetime.timedelta(days=1)
    window = launch(TZ=zone)
    window.click("Calendar")
    window.find("Previous Month").do_action(0)
    window.find(f"{day.day} {day:%B %Y}", "push button").do_action(0)
    window.find("Earlier Puzzles")
    window.click("Daily Classic, Easy")
    expect(window.digits, daily(day)["givens"])


def test_a_game_is_put_aside_removed_and_brought_back(launch):
    puzzle = generated("classic")
    cell = puzzle["givens"].index("0")
    window = launch(puzzle["code"], settings="window-height=1000")
    expect(window.status, re.compile("to go"))
    window.type("7")
    window.key("alt+Home")
    window.click("Remove Easy Classic")
    window.click(re.compile("Undo$"), "push button")

    window.click("Enter Samurai")
    expect(lambda: len(window.cells()), 369)
    window.type("5")
    window.key("ctrl+l")
    expect(lambda: len(window.cells()), 81)
    assert window.digits()[cell] == "7"
    window.key("u")
    expect(window.digits, puzzle["givens"])

    window.key("alt+Home")
    window.click("Being entered")
    expect(lambda: window.digits()[:3], "500")


def test_a_link_goes_to_the_running_window_and_puts_its_game_aside(launch):
    first, second = generated("classic", seed=1), generated("classic", seed=2)
    window = launch(f"kiku://play?code={first['code']}")
    expect(window.status, re.compile("to go"))
    window.type("7")
    progress = first["givens"].replace("0", "7", 1)
    expect(window.digits, progress)

    window.launch_again(f"kiku://play?code={second['code']}")
    expect(window.digits, second["givens"])
    window.launch_again(second["code"][:-1] + ("2" if second["code"][-1] != "2" else "3"))
    expect(window.message, re.compile("Could Not Read.*mistyped"))

    window.key("ctrl+l")
    expect(window.digits, progress)
    window.choose("Main Menu", "Copy", "Copy Link with Progress")
    expect(get_clipboard, re.compile("^kiku://play.*entries="))
    assert cli("convert", get_clipboard(), "--to", "json")["entries"].replace("0", "") == "7"


def saved_game(home):
    paths = list((home / "data" / "kiku" / "games").glob("*.json"))
    return json.loads(paths[0].read_text()) if paths else {}


def test_moves_and_history_survive_kills_at_random_moments(launch, tmp_path):
    puzzle = generated("classic")
    givens, solution = puzzle["givens"], puzzle["solution"]
    cells = open_cells(givens)
    chance = random.Random(1)

    def board_after(n_moves):
        return "".join(solution[i] if i in cells[:n_moves] else d for i, d in enumerate(givens))

    window = launch(puzzle["code"])
    expect(window.status, re.compile("to go"))
    played = 0
    for _ in range(4):
        # Some moves have reached the disk, and more are on their way when the end comes.
        safe = played + chance.randint(1, 4)
        made = safe + chance.randint(1, 4)
        window.key(*keys_to_write(solution, cells[played:safe], cells[played]))
        wait_for(lambda: saved_game(tmp_path).get("played") == safe)
        window.key(*keys_to_write(solution, cells[safe:made], cells[safe - 1]))
        time.sleep(chance.uniform(0.15, 0.35))
        window.kill()

        window = launch()
        played = len(cells) - window.digits().count("0")
        assert safe <= played <= made
        assert window.digits() == board_after(played)

        window.key(*["u"] * played)
        expect(window.digits, givens)
        window.key(*["shift+ctrl+z"] * played, "Right")
        expect(window.digits, board_after(played))
        window.click_cell(cells[played])


def test_a_damaged_save_is_reported_and_the_other_game_opens(launch, tmp_path):
    window = launch("--enter", "classic")
    window.type("123")
    expect(lambda: window.digits()[:4], "1230")
    window.quit()
    (tmp_path / "data" / "kiku" / "games" / "torn.json").write_text('{"version":1,')

    window = launch()
    window.find(re.compile(r"torn\.json.*\.damaged"))
    window.close_dialog(re.compile(r"torn\.json"))
    assert window.digits()[:4] == "1230"


def test_a_pause_hides_the_board_and_a_minimised_window_stops_the_clock(launch, tmp_path):
    window = launch(generated("classic")["code"])
    expect(window.status, re.compile("to go"))
    window.key("1", "p")
    wait_for(lambda: not window.look_for("Board"))
    window.click(re.compile("Resume$"), "push button")
    window.find("Board")

    # Nothing but the clock stopping would save the game again.
    wait_for(lambda: saved_game(tmp_path).get("played") == 1)
    time.sleep(1)
    before = saved_game(tmp_path)["time"]
    xdotool("windowminimize", window.id)
    wait_for(lambda: saved_game(tmp_path)["time"] > before)


def test_a_logout_saves_the_clock_even_with_a_dialog_open(launch, tmp_path):
    window = launch(generated("classic")["code"])
    expect(window.status, re.compile("to go"))
    window.key("1", "F1")
    window.find("The Rules")
    wait_for(lambda: saved_game(tmp_path).get("played") == 1)
    before = saved_game(tmp_path)["time"]

    window.process.terminate()
    window.process.wait(30)
    window.kill()
    assert saved_game(tmp_path)["time"] > before


def test_a_logout_saves_a_move_that_is_yet_to_be_spoken(launch, tmp_path):
    puzzle = generated("classic")
    cell = open_cells(puzzle["givens"])[0]
    window = launch(puzzle["code"])
    expect(window.status, re.compile("to go"))
    window.click_cell(cell)
    wait_for(lambda: saved_game(tmp_path))
    window.key("1")
    expect(lambda: window.cell_name(cell), re.compile(r"column \d, 1"))

    window.process.terminate()
    assert window.process.wait(30) == 0
    window.kill()
    assert saved_game(tmp_path)["played"] == 1
