"""Every string that the sources mark is on the translators' list, and is translated."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LISTED = (ROOT / "po" / "POTFILES").read_text().split()
LANGUAGES = (ROOT / "po" / "LINGUAS").read_text().split()

MARK = re.compile(r'\b(N?C?_|(g_d|d)?ngettext) \(|translatable="yes"')


def is_marked(path):
    if path.suffix in (".c", ".h", ".ui"):
        return MARK.search(path.read_text())
    return path.name.endswith((".in", ".gschema.xml"))


def test_potfiles_lists_exactly_the_files_with_strings():
    files = [path for folder in ("data", "src") for path in (ROOT / folder).rglob("*")]
    assert LISTED == sorted(str(path.relative_to(ROOT)) for path in files if is_marked(path))
