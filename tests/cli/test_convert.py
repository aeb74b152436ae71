"""kiku-cli convert, and how -o treats its file."""

import json
import resource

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


def test_a_remark_goes_to_standard_error(kiku):
    result = kiku("convert", "--to", "line", stdin=("0" * 81 + "\n") * 5)
    assert result.lines == ["0" * 369]
    assert "read as one Samurai" in result.stderr


def test_a_file_can_replace_itself_through_a_link(kiku, tmp_path):
    file = tmp_path / "list.txt"
    file.write_text(UNIQUE)
    file.chmod(0o600)
    (tmp_path / "link").symlink_to(file)

    kiku("convert", "--to", "susser", "-o", "link", file)
    assert file.read_text() == UNIQUE.replace("0", ".") + "\n"
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("name", ["old.txt", "new.txt"])
def test_bad_input_leaves_the_folder_as_it_was(kiku, tmp_path, name):
    (tmp_path / "old.txt").write_text("precious")
    kiku("convert", "-o", name, stdin=f"{UNIQUE}\n123\n", status=2)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.txt": "precious"}


def test_a_failed_write_leaves_the_folder_as_it_was(kiku, tmp_path):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    (tmp_path / "old.txt").write_text("precious")
    result = kiku("convert", "-o", "old.txt", UNIQUE, status=2, preexec_fn=limit_files)
    assert "old.txt: Could not write" in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.txt": "precious"}


def test_a_missing_folder_is_named(kiku):
    assert "lost/a: Could not write" in kiku("convert", "-o", "lost/a", UNIQUE, status=2).stderr
