"""Every string that the sources mark is on the translators' list, and is translated."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LISTED = (ROOT / "po" / "POTFILES").read_text().split()
LANGUAGES = (ROOT / "po" / "LINGUAS").read_text().split()

KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]
MARK = re.compile(r'\b(N?C?_|(g_d|d)?ngettext) \(|translatable="yes"')


def is_marked(path):
    if path.suffix in (".c", ".h", ".ui"):
        return MARK.search(path.read_text())
    return path.is_relative_to(ROOT / "data") and path.name.endswith((".in", ".gschema.xml"))


def test_potfiles_lists_exactly_the_files_with_strings():
    files = [path for folder in ("data", "src") for path in (ROOT / folder).rglob("*")]
    assert LISTED == sorted(str(path.relative_to(ROOT)) for path in files if is_marked(path))


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """Every string in the sources as they are now."""
    path = tmp_path_factory.mktemp("po") / "kiku.pot"
    keywords = [f"--keyword={keyword}" for keyword in KEYWORDS]
    command = ["xgettext", "--from-code=UTF-8", *keywords, "--output", path, *LISTED]
    subprocess.run(command, cwd=ROOT, check=True)
    return path


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_is_whole_and_sound(template, language):
    translation = ROOT / "po" / f"{language}.po"
    for command in (["msgfmt", "--check", "--output=/dev/null", translation],
                    ["msgcmp", translation, template]):
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
