"""The library exports just what src/libkiku.symbols lists, and documents all of it."""

import os
import re
import subprocess
from pathlib import Path

SRC = Path(__file__).parents[2] / "src"
PROMISED = set((SRC / "libkiku.symbols").read_text().split())


def found_in(files, pattern):
    return {name for path in SRC.rglob(files)
            for name in re.findall(pattern, path.read_text(), re.MULTILINE)}


def exported():
    command = ["nm", "--dynamic", "--defined-only", "--format=posix", os.environ["KIKU_LIBRARY"]]
    names = {line.split()[0] for line in subprocess.check_output(command, text=True).splitlines()}
    # Names with an underscore in front belong to the linker and the sanitizers.
    return {name for name in names if not name.startswith("_")}


def test_no_promised_symbol_has_gone():
    assert PROMISED - exported() == set()


def test_no_symbol_is_exported_without_being_listed():
    assert exported() - PROMISED == set()


def test_headers_declare_the_promised_symbols():
    assert found_in("*.h", r"^KIKU_API [^(;]*?(\w+) \(") == PROMISED


def test_every_function_has_a_doc_comment():
    undocumented = PROMISED - found_in("*.c", r"^/\*\*\n \* (\w+):")
    assert {name for name in undocumented if not name.endswith("_get_type")} == set()
