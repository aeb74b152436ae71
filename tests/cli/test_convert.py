"""kiku-cli convert, and how -o treats its file."""

import csv
import json
import resource
import signal
import subprocess

import pytest
from boards import KILLER, SAMURAI, UNIQUE


@pytest.mark.parametrize("format", ["line", "susser", "canvas", "grid", "json", "link"])
def test_a_mixed_list_comes_back(kiku, format):
    text = kiku("convert", "--to", format, UNIQUE, SAMURAI, UNIQUE).stdout
    assert kiku("convert", "--to", "line", stdin=text).lines == [UNIQUE, SAMURAI, UNIQUE]


def test_cages_are_kept_or_refused(kiku):
    link = kiku("convert", "--to", "link", KILLER).stdout.strip()
    assert kiku("convert", link).objects == [{"kiku": 1} | json.loads(KILLER)]

    refusal = kiku("convert", "--to", "line", KILLER, status=2)
    assert "cannot hold cages" in refusal.stderr and refusal.stdout == ""


def test_a_table_rates_each_puzzle_that_has_one_solution(kiku):
    [rated] = kiku("rate", "--json", UNIQUE).objects
    titled = json.dumps({"givens": UNIQUE, "title": "=A1, B1", "author": "Zoë"})
    table = kiku("convert", "--to", "csv", titled, "0" * 81)
    assert [row[:4] for row in csv.reader(table.lines)] == [
        ["title", "author", "kind", "rating"],
        ["'=A1, B1", "Zoë", "classic", f"{rated['rating']:.1f}"],
        ["", "", "classic", ""],
    ]
    assert kiku("convert", stdin=table.stdout).objects[0] == {"kiku": 1} | json.loads(titled)


def test_a_remark_goes_to_standard_error(kiku):
    result = kiku("convert", "--to", "line", stdin=("0" * 81 + "\n") * 5)
    assert result.lines == ["0" * 369]
    assert "read as one Samurai" in result.stderr


@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_a_file_can_replace_itself_through_a_link(kiku, tmp_path, mode):
    file = tmp_path / "list.txt"
    file.write_text(UNIQUE)
    file.chmod(mode)
    (tmp_path / "link").symlink_to(file)

    kiku("convert", "--to", "susser", "-o", "link", file)
    assert file.read_text() == UNIQUE.replace("0", ".") + "\n"
    assert file.stat().st_mode & 0o777 == mode


def test_a_link_to_a_file_that_is_not_there_yet_stays_a_link(kiku, tmp_path):
    (tmp_path / "link").symlink_to("new.txt")
    kiku("convert", "--to", "line", "-o", "link", UNIQUE)
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "new.txt").read_text() == UNIQUE + "\n"


@pytest.mark.parametrize("name", ["old.txt", "new.txt"])
def test_bad_input_leaves_the_folder_as_it_was(kiku, tmp_path, name):
    (tmp_path / "old.txt").write_text("precious")
    kiku("convert", "-o", name, stdin=f"{UNIQUE}\n123\n", status=2)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.txt": "precious"}


@pytest.mark.parametrize("name", ["old.txt", "new.txt"])
def test_a_failed_write_leaves_the_folder_as_it_was(kiku, tmp_path, name):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    (tmp_path / "old.txt").write_text("precious")
    result = kiku("convert", "-o", name, UNIQUE, status=2, preexec_fn=limit_files)
    assert f"{name}: Could not write" in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.txt": "precious"}


LONG_LIST = f"{UNIQUE}\n" * 20000


def start_converting(program, folder, number, disposition):
    """Returns once the command is at work on LONG_LIST, which is more than a pipe holds."""
    process = subprocess.Popen(
        [program, "convert", "--to", "line", "-o", "old.txt"],
        stdin=subprocess.PIPE,
        cwd=folder,
        preexec_fn=lambda: signal.signal(number, disposition),
    )
    process.stdin.write(LONG_LIST.encode())
    process.stdin.flush()
    return process


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_folder_as_it_was(program, tmp_path, number):
    (tmp_path / "old.txt").write_text("precious")
    with start_converting(program, tmp_path, number, signal.SIG_DFL) as process:
        process.send_signal(number)
        assert process.wait(timeout=60) == -number
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.txt": "precious"}


def test_an_ignored_signal_stays_ignored(program, tmp_path):
    (tmp_path / "old.txt").write_text("precious")
    with start_converting(program, tmp_path, signal.SIGHUP, signal.SIG_IGN) as process:
        process.send_signal(signal.SIGHUP)
        process.communicate(timeout=60)
    assert (tmp_path / "old.txt").read_text() == LONG_LIST


def test_a_name_may_be_as_long_as_the_system_allows(kiku, tmp_path):
    kiku("convert", "--to", "line", "-o", "a" * 255, UNIQUE)
    assert (tmp_path / ("a" * 255)).read_text() == UNIQUE + "\n"


def test_a_missing_folder_is_named(kiku):
    assert "lost/a: Could not write" in kiku("convert", "-o", "lost/a", UNIQUE, status=2).stderr
