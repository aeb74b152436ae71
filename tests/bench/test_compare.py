"""The comparison with peers measures right answers, and refuses wrong ones."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

KIKU = os.environ["KIKU_CLI"]


def generate(kind):
    command = [KIKU, "generate", "--kind", kind, "--seed", "1", "--json"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def compare(tmp_path, puzzles, *arguments):
    (tmp_path / "set").write_text(puzzles)
    script = Path(__file__).with_name("compare.py")
    command = [sys.executable, script, tmp_path / "set", "--rounds=0", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@needs("cadical")
def test_cadical_agrees_on_every_kind_and_status(tmp_path):
    several = "." * 81 + "\n"
    none = '{"cages":[{"sum":3,"cells":[0,1]},{"sum":4,"cells":[2,3]}]}\n'
    result = compare(tmp_path, generate("killer-samurai") + several + none, "--peer=cadical")
    assert result.returncode == 0, result.stderr
    assert "|       3 | CaDiCaL" in result.stdout


@needs("qqwing")
def test_qqwing_agrees_on_classics(tmp_path):
    none = "12345678." + "........9" + "." * 63 + "\n"
    invalid = "11" + "." * 79 + "\n"
    result = compare(tmp_path, invalid + none + generate("classic"), "--peer=qqwing")
    assert result.returncode == 0, result.stderr
    assert "|       3 | QQWing" in result.stdout


@pytest.mark.parametrize(
    "edit, complaint",
    [
        ("y/12/21/", "the solution is wrong"),
        ("s/unique/several/", "the status is several, but Kiku says unique"),
        ("s/ .*//", "the status unique came with 0 solutions"),
        ("d", "gave 0 answers for 1 puzzles"),
    ],
)
def test_wrong_answer_ends_the_comparison(tmp_path, edit, complaint):
    peer = shlex.join(["sh", "-c", '"$0" solve --brief | sed "$1"', KIKU, edit])
    result = compare(tmp_path, generate("classic"), "--command", f"liar={peer}")
    assert result.returncode == 1
    assert complaint in result.stderr
