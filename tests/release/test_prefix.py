"""What was installed in $KIKU_PREFIX works. build-aux/check-install runs this."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from desktop import Desktop
from window import Window, expect

ROOT = Path(__file__).parents[2]
PREFIX = Path(os.environ["KIKU_PREFIX"])
PUZZLE = ROOT / "tests/formats/files/classic.kiku"
GIVENS = json.loads(PUZZLE.read_text())["givens"]


def run(*command, env=None):
    return subprocess.check_output(command, env=env, cwd="/", text=True)


@pytest.fixture(scope="module")
def desktop():
    os.environ["KIKU_APP"] = str(PREFIX / "bin/kiku")
    with tempfile.TemporaryDirectory(prefix="kiku-", ignore_cleanup_errors=True) as folder:
        desktop = Desktop(Path(folder))
        yield
        desktop.close()


@pytest.mark.parametrize("program", ["kiku", "kiku-cli"])
def test_program_uses_the_installed_library(program):
    assert f"libkiku-1.so.0 => {PREFIX}/" in run("ldd", PREFIX / "bin" / program)


def test_command_solves_and_prints(tmp_path):
    assert run(PREFIX / "bin/kiku-cli", "solve", "--brief", PUZZLE).startswith("unique ")
    run(PREFIX / "bin/kiku-cli", "print", "-o", tmp_path / "page.pdf", "--title=Sunday", PUZZLE)
    assert "Sunday" in run("pdftotext", tmp_path / "page.pdf", "-")


def test_python_uses_the_library(tmp_path):
    paths = {"GI_TYPELIB_PATH": PREFIX / "lib/girepository-1.0", "LD_LIBRARY_PATH": PREFIX / "lib"}
    assert "Next step: " in run(sys.executable, ROOT / "examples/tour.py", PUZZLE,
                                tmp_path / "saved.kiku", env=os.environ | paths)


def test_app_opens_what_the_desktop_hands_it(desktop, tmp_path):
    window = Window(tmp_path, PUZZLE)
    try:
        expect(window.digits, GIVENS)
        session = window.environment | {"XDG_DATA_DIRS": f"{PREFIX / 'share'}:/usr/share"}

        run("gio", "open", f"kiku://play?puzzle={GIVENS[::-1]}", env=session)
        expect(window.digits, GIVENS[::-1])

        swapped = GIVENS.translate(str.maketrans("12", "21"))
        (tmp_path / "two words.kiku").write_text(json.dumps({"givens": swapped}))
        run("gio", "open", tmp_path / "two words.kiku", env=session)
        expect(window.digits, swapped)
    finally:
        window.quit()
