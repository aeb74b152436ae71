"""Help, wrong calls, and the ways to give an input."""

import re

import pytest
from boards import SOLUTION, UNIQUE


def test_every_command_in_the_help_has_its_own(kiku):
    commands = re.findall(r"^  (\w+)  ", kiku("--help").stdout, re.MULTILINE)
    assert {"solve", "count", "convert", "combinations"} <= set(commands)
    for command in commands:
        assert f"kiku-cli {command}" in kiku(command, "--help").stdout


def test_version(kiku):
    assert re.fullmatch(r"kiku-cli \d+\.\d+\.\d+\n", kiku("--version").stdout)


@pytest.mark.parametrize(
    "call, cause",
    [
        ("", "Name a command"),
        ("dance", "“dance”"),
        ("solve --loud", "--loud"),
        ("solve --jobs 0", "--jobs"),
        ("solve --timeout soon", "--timeout"),
        ("solve --timeout nan", "--timeout"),
        ("solve --brief --json", "--brief"),
        ("count --limit -1", "--limit"),
        ("convert --to morse", "“morse”"),
        ("combinations 10", "number of cells"),
        ("combinations 10 10", "SIZE"),
        ("combinations 10 2 --with 0", "--with"),
    ],
)
def test_a_wrong_call_is_explained(kiku, call, cause):
    result = kiku(*call.split(), status=2)
    assert cause in result.stderr and "--help" in result.stderr
    assert result.stdout == ""


def test_inputs_are_files_standard_input_or_text(kiku, tmp_path):
    (tmp_path / "a.txt").write_text(UNIQUE)
    inputs = ["a.txt", "-", UNIQUE.replace("0", "x"), f"kiku://play?puzzle={UNIQUE}"]
    result = kiku("solve", "--brief", "--", *inputs, UNIQUE.replace("0", "-"), stdin=UNIQUE)
    assert result.lines == [f"unique {SOLUTION}"] * 5


@pytest.mark.parametrize(
    "argument, complaint",
    [
        ("lost.txt", "lost.txt: No such file"),
        ("lost", "lost: No such file"),
        (".", ".: Is a directory"),
        ("a\x1b[2J.txt", "a [2J.txt: No such file"),
        (UNIQUE[1:], "input 1: At line 1: found 80 cells"),
    ],
)
def test_a_bad_input_is_named_and_the_rest_are_done(kiku, argument, complaint):
    result = kiku("solve", "--brief", argument, UNIQUE, status=2)
    assert complaint in result.stderr
    assert result.lines == ["unreadable", f"unique {SOLUTION}"]
