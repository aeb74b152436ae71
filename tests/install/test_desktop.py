"""What tells a desktop about Kiku is valid, and has the effect that it should."""

import os
import re
import shutil
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import gi
import pytest

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf  # noqa: E402

ROOT = Path(__file__).parents[2]
APP_ID = "io.github.kikusudoku.Kiku"
DESKTOP_FILE = f"share/applications/{APP_ID}.desktop"
METAINFO = f"share/metainfo/{APP_ID}.metainfo.xml"


@pytest.fixture(scope="module")
def gio(prefix, run, tmp_path_factory):
    """Asks GIO, on a system whose only app is Kiku."""
    share = tmp_path_factory.mktemp("system") / "share"
    shutil.copytree(prefix / "share", share)

    # GIO passes over an entry whose program is not where it says.
    entry = share.parent / DESKTOP_FILE
    entry.write_text(entry.read_text().replace(f'Exec="{os.environ["KIKU_PREFIX"]}',
                                               f'Exec="{prefix}'))
    run("update-desktop-database", share / "applications")
    run("update-mime-database", share / "mime", PKGSYSTEM_ENABLE_FSYNC="0")
    return lambda *arguments: run("gio", *arguments, XDG_DATA_DIRS=share, XDG_DATA_HOME=share,
                                  XDG_CONFIG_HOME=share, XDG_CONFIG_DIRS=share)


def test_desktop_file_is_valid(run):
    assert run("desktop-file-validate", DESKTOP_FILE) == ""


@pytest.mark.parametrize("content_type", ["application/x-kiku", "x-scheme-handler/kiku"])
def test_files_and_links_go_to_kiku(gio, content_type):
    assert gio("mime", content_type).splitlines()[0].endswith(f": {APP_ID}.desktop")


@pytest.mark.parametrize("name, text, is_kiku", [
    ("by-name.kiku", '{ "givens": "" }', True),
    ("by-content", (ROOT / "tests/formats/files/killer.kiku").read_text(), True),
    ("other", '{"kikuyu":1}', False),
], ids=["by name", "by content", "neither"])
def test_puzzle_files_are_recognised(gio, tmp_path, name, text, is_kiku):
    (tmp_path / name).write_text(text)
    answer = gio("info", "--attributes=standard::content-type", tmp_path / name)
    assert ("content-type: application/x-kiku" in answer) == is_kiku


def test_metainfo_is_valid(run):
    report = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO, check=False)
    complaints = re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE)
    # The project has no address, which AppStream minds from version 1.0 on.
    assert "Validation was successful" in report or complaints == ["url-homepage-missing"], report


def test_metainfo_describes_this_release(prefix):
    component = ElementTree.parse(prefix / METAINFO)
    assert component.find("releases/release").get("version") == os.environ["KIKU_VERSION"]
    assert (prefix / "share/applications" / component.findtext("launchable")).exists()
    assert {node.text for node in component.iterfind("provides/binary")} == {
        path.name for path in (prefix / "bin").iterdir()}


@pytest.mark.parametrize("source, text", [
    ("desktop.in.in", "Sudoku"),
    ("metainfo.xml.in", "Play and understand Sudoku"),
    ("mime.xml.in", "Sudoku puzzle"),
])
def test_translators_get_the_text(run, source, text):
    template = run("xgettext", "--from-code=UTF-8", "--output=-", ROOT / f"data/{APP_ID}.{source}")
    assert f'msgid "{text}"' in template and f'msgid "{APP_ID}' not in template


@pytest.mark.parametrize("folder, suffix, size", [("scalable", "", 128),
                                                  ("symbolic", "-symbolic", 16)])
def test_icon_draws_at_its_size(prefix, folder, suffix, size):
    name = re.search("^Icon=(.*)", (prefix / DESKTOP_FILE).read_text(), re.MULTILINE)[1]
    path = prefix / f"share/icons/hicolor/{folder}/apps/{name}{suffix}.svg"
    icon = GdkPixbuf.Pixbuf.new_from_file(str(path))
    assert (icon.get_width(), icon.get_height()) == (size, size)

    alphas = icon.get_pixels()[3::4]
    assert alphas[0] == 0 and sum(alphas) > 255 * size * size / 4
