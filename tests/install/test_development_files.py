"""A program can be built on the installed library, with nothing from the source tree."""

import os
import shlex
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PUZZLE = ROOT / "tests/formats/files/killer.kiku"


@pytest.fixture
def libdir(prefix):
    return prefix / os.environ["KIKU_LIBDIR"]


def test_c_example_builds_with_pkg_config(prefix, libdir, run, tmp_path):
    description = (libdir / "pkgconfig/kiku-1.pc").read_text()
    (tmp_path / "kiku-1.pc").write_text(
        description.replace(f"prefix={os.environ['KIKU_PREFIX']}", f"prefix={prefix}"))
    flags = run("pkg-config", f"--with-path={tmp_path}", "--cflags", "--libs", "kiku-1")

    run(*os.environ["CC"].split(), "-std=c99", "-Wall", "-Wpedantic", "-Werror", "-o",
        tmp_path / "tour", ROOT / "examples/tour.c", *shlex.split(flags))
    assert "[libkiku-1.so.0]" in run("readelf", "--dynamic", tmp_path / "tour")
    assert "Next step: " in run(tmp_path / "tour", PUZZLE, tmp_path / "saved.kiku")


def test_no_private_header_is_installed(prefix):
    headers = [path.name for path in (prefix / "include").rglob("*.h")]
    assert "kiku.h" in headers and not [name for name in headers if "private" in name]


@pytest.mark.skipif(not os.environ["KIKU_INTROSPECTION"], reason="built without introspection")
def test_python_example_finds_the_typelib(prefix, libdir, run, tmp_path):
    assert (prefix / "share/gir-1.0/Kiku-1.gir").exists()
    output = run(sys.executable, ROOT / "examples/tour.py", PUZZLE, tmp_path / "saved.kiku",
                 GI_TYPELIB_PATH=libdir / "girepository-1.0")
    assert "Next step: " in output
