"""Fixtures for running kiku-cli, which $KIKU_CLI names."""

import json
import os
import pty
import subprocess
from pathlib import Path

import pytest

TIMEOUT = 120


class Result(subprocess.CompletedProcess):
    @property
    def lines(self):
        return self.stdout.splitlines()

    @property
    def objects(self):
        return [json.loads(line) for line in self.lines]


@pytest.fixture(scope="session")
def program():
    return os.environ["KIKU_CLI"]


@pytest.fixture
def kiku(program, tmp_path):
    """Runs the command in a scratch folder, and checks that it ends with `status`."""

    def run(*arguments, stdin="", status=0, env=None, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            [program, *map(str, arguments)],
            input=stdin,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | (env or {}),
            timeout=TIMEOUT,
            **options,
        )
        assert done.returncode == status, done.stderr
        return Result(done.args, done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture
def on_terminal(program, tmp_path):
    """Runs the command with a terminal for its output and errors, and returns what that shows."""

    def run(*arguments, env=None):
        ours, theirs = pty.openpty()
        shown = b""
        with subprocess.Popen(
            [program, *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            stdout=theirs,
            stderr=theirs,
            cwd=tmp_path,
            env=os.environ | {"TERM": "xterm", "NO_COLOR": ""} | (env or {}),
        ), open(ours, "rb", buffering=0) as terminal:
            os.close(theirs)
            try:
                while chunk := terminal.read(65536):
                    shown += chunk
            except OSError:
                pass  # Linux reports the end of a terminal's output as an error.
        return shown.decode()

    return run


@pytest.fixture
def data():
    """The folder of collections that are not part of the project. Skips the test without it."""
    folder = os.environ.get("KIKU_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("$KIKU_TEST_DATA is not there")
    return Path(folder)
