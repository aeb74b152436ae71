"""generate, and its codes and links as input."""

import datetime
import json

import pytest


@pytest.mark.parametrize(
    "kind, n_cells, has_cages",
    [("classic", 81, False), ("killer", 81, True), ("samurai", 369, False)]
    + [("killer-samurai", 369, True), ("jigsaw", 81, False), ("killer-six", 36, True)]
    + [("four", 16, False), ("windmill", 333, False)],
)
def test_codes_and_links_make_the_puzzle_again(kiku, kind, n_cells, has_cages):
    [made] = kiku("generate", "--json", "--kind", kind, "--seed", 7).objects
    assert (len(made["givens"]), "cages" in made, made["level"]) == (n_cells, has_cages, "easy")
    assert kiku("solve", "--json", json.dumps(made)).objects[0]["status"] == "unique"

    [link] = kiku("convert", "--to", "link", json.dumps(made)).lines
    assert link == f"kiku://play?code={made['code']}"
    assert kiku("convert", link, made["code"].lower().replace("-", " ")).objects == [made] * 2


@pytest.mark.parametrize(
    "symmetry, move",
    [
        ("half-turn", lambda row, column: (8 - row, 8 - column)),
        ("quarter-turn", lambda row, column: (column, 8 - row)),
        ("mirror", lambda row, column: (row, 8 - column)),
        ("diagonal", lambda row, column: (column, row)),
    ],
)
def test_clues_have_the_symmetry(kiku, symmetry, move):
    call = ["generate", "--json", "--level", "hard", "--seed", 7, "--symmetry", symmetry]
    [made] = kiku(*call).objects
    clues = {divmod(cell, 9) for cell, digit in enumerate(made["givens"]) if digit not in ".0"}
    assert {move(*clue) for clue in clues} == clues
    assert made["code"].startswith("2")
    assert kiku("convert", "--json", made["code"]).objects == [made]


def test_a_seed_gives_the_same_puzzles_on_any_number_of_jobs(kiku):
    call = ["generate", "--to", "line", "--count", 12]
    lines = kiku(*call, "--seed", 3, "--jobs", 1).lines
    assert len(set(lines)) == 12
    assert kiku(*call, "--seed", 3, "--jobs", 4).lines == lines
    assert not set(kiku(*call, "--seed", 4).lines) & set(lines)
    by_chance = {"LD_PRELOAD": ""}  # tests otherwise draw the same numbers in each run
    assert kiku(*call, env=by_chance).lines != kiku(*call, env=by_chance).lines


@pytest.mark.parametrize("options", [[], ["--to", "grid"]])
def test_drawn_puzzles_read_back(kiku, options):
    call = ["generate", "--count", 3, "--seed", 5]
    drawn = kiku(*call, *options).stdout
    assert kiku("convert", "--to", "line", stdin=drawn).lines == kiku(*call, "--to", "line").lines


def test_daily_puzzles_follow_the_calendar(kiku):
    def daily(day, *options):
        return kiku("generate", "--to", "link", "--date", day, *options).lines

    days = daily("2028-02-28", "--count", 3)
    assert days == daily("2028-02-28") + daily("2028-02-29") + daily("2028-03-01")
    assert len(set(days)) == 3
    before = datetime.date.today()
    assert daily("today")[0] in daily(before, "--count", 2)


def test_a_link_with_a_level_makes_a_new_puzzle(kiku):
    one, other = kiku("convert", *["kiku://play?level=medium&kind=killer"] * 2).objects
    assert one["level"] == "medium" and one["cages"] != other["cages"]


def test_a_mistyped_code_is_caught(kiku):
    code = kiku("generate", "--json").objects[0]["code"]
    mistyped = code[:-1] + ("B" if code[-1] == "A" else "A")
    for text in mistyped, f"kiku://play?code={mistyped}":
        complaint = kiku("solve", text, status=2).stderr
        assert "mistyped" in complaint and "No such file" not in complaint


@pytest.mark.parametrize(
    "call, cause",
    [
        ("--kind killer --level master", "no Master level"),
        ("--kind kakuro", "“kakuro”"),
        ("--level fiendish", "“fiendish”"),
        ("--kind four --level hard", "no Hard level"),
        ("--symmetry spiral", "“spiral”"),
        ("--kind windmill --symmetry mirror", "no Mirror symmetry"),
        ("--date today --symmetry none", "either"),
        ("--kind jigsaw --to line", "cannot hold jigsaw regions"),
        ("--count 0", "--count"),
        ("--seed x", "--seed"),
        ("--date 2027-02-29", "--date"),
        ("--date today --seed 1", "either"),
        ("--kind killer --to line", "cannot hold cages"),
        ("hard", "“hard”"),
    ],
)
def test_a_wrong_order_is_explained(kiku, call, cause):
    result = kiku("generate", *call.split(), status=2)
    assert cause in result.stderr and result.stdout == ""


@pytest.mark.parametrize("technique", ["hidden-pair", "jellyfish", "als-xz", "innies-outies"])
def test_puzzles_need_the_technique_asked_for(kiku, technique):
    made = kiku("generate", "--json", "--needs", technique, "--seed", 1, "--count", 2)
    assert len(set(made.lines)) == 2
    for puzzle in kiku("explain", "--json", stdin=made.stdout).objects:
        own = [step["rating"] for step in puzzle["steps"] if step["strategy"] == technique]
        assert max(own) == max(step["rating"] for step in puzzle["steps"])


@pytest.mark.parametrize(
    "arguments, reason",
    [
        (["y-wing"], "no strategy called “y-wing”"),
        (["x-wing", "--level", "hard"], "cannot go with --level"),
        (["cage-overlap", "--kind", "classic"], "Its usual kind is Killer"),
        (["jellyfish", "--kind", "four", "--count", "500"], "Its usual kind is Classic"),
    ],
)
def test_a_need_that_cannot_be_met_is_refused(kiku, arguments, reason):
    done = kiku("generate", "--needs", *arguments, status=2)
    assert done.stderr.count(reason) == 1 and done.stdout == ""


HEART = """
. . . . . . . . .
. ♥ ♥ ♥ . ♥ ♥ ♥ .
♥ . . . ♥ . . . ♥
♥ . . . . . . . ♥
♥ . . . ♥ . . . ♥
. ♥ . . . . . ♥ .
0 0 7 0 0 0 7 0 0
♥ . . ♥ . ♥ . . ♥
. ♥ . . ♥ . . ♥ .
"""


@pytest.mark.parametrize("kind", ["classic", "killer", "jigsaw"])
def test_clues_stand_just_where_the_pattern_says(kiku, kind):
    call = ["generate", "--json", "--pattern", HEART, "--kind", kind, "--seed", 1, "--count", 2]
    made = kiku(*call)
    assert len(set(made.lines)) == 2 and made.stdout == kiku(*call, "--jobs", 1).stdout
    for puzzle in made.objects:
        assert [d in "0." for d in puzzle["givens"]] == [c in "0." for c in HEART.split()]
        assert ("cages" in puzzle, "regions" in puzzle) == (kind == "killer", kind == "jigsaw")
    solved = kiku("solve", "--json", stdin=made.stdout).objects
    assert [each["status"] for each in solved] == ["unique"] * 2


def test_a_pattern_takes_a_level_and_tells_its_own_size(kiku):
    [made] = kiku("generate", "--json", "--pattern", HEART, "--level", "hard").objects
    assert made["level"] == "hard"
    [made] = kiku("generate", "--json", "--pattern", "xx...x.x..x.x...").objects
    assert made["layout"] == "4x4"


@pytest.mark.parametrize(
    "arguments, status, reason",
    [
        (["x" * 80], 2, "each of the 81 cells of a classic puzzle, not 80"),
        ([HEART, "--symmetry", "half-turn"], 2, "does not have the symmetry half-turn"),
        (["x" * 16 + "." * 65], 1, "at least 17 clues"),
        (["x.....x........x", "--timeout", 0.2], 1, "in the time allowed"),
    ],
)
def test_a_pattern_that_makes_no_puzzle_is_explained(kiku, arguments, status, reason):
    done = kiku("generate", "--pattern", *arguments, status=status)
    assert reason in done.stderr and done.stdout == ""
