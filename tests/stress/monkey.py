"""Presses keys and clicks at random, and fails if the window crashes, warns or hangs, or leaves a
saved file that it cannot read. It is most use on a build with sanitizers.

    monkey.py ACTIONS SEED

A monkey in a file chooser could do harm, so the window can write only to a temporary folder."""

import os
import random
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import RENDERER_VARIABLES, Desktop, patience
from window import APP_ID, xdotool

# The pointer keeps to the middle ninth of the screen, and so cannot drag a window off it. GTK 4.8
# warns about any menu that opens out there.
WIDTH, HEIGHT = 720, 600
BURST = 25
LIFE = 1000  # actions in one run of the program
KINDS = "classic killer samurai killer-samurai jigsaw windoku killer-six four".split()
STARTS = [[], *([option, kind] for option in ("--daily", "--enter") for kind in KINDS)]

DIGITS = [f"{held}{digit}" for held in ("", "", "ctrl+", "shift+", "alt+") for digit in range(10)]
MOVES = [f"{held}{way}" for held in ("", "shift+") for way in ("Up", "Down", "Left", "Right")]
COMMANDS = """n k l f s b shift+b h h shift+h r c w m d u p g Return Return space Tab Tab Escape
    Delete BackSpace Insert Page_Down Page_Up ctrl+z ctrl+y ctrl+c ctrl+plus ctrl+0""".split()
JUMPS = "ctrl+e ctrl+Return alt+Home ctrl+n ctrl+l ctrl+v ctrl+p ctrl+comma F1".split()


def make_action(chance):
    def somewhere():  # short of the button that closes the window
        x, y = chance.randrange(WIDTH - 60), chance.randrange(HEIGHT)
        return ["mousemove", WIDTH + x, HEIGHT + y]

    keys = chance.choices([DIGITS, MOVES, COMMANDS, JUMPS, None], [25, 15, 25, 2, 33])[0]
    if keys is not None:
        return ["key", "--delay", 0, chance.choice(keys)]
    if chance.random() < 0.3:
        return [*somewhere(), "mousedown", 1, *somewhere(), "mouseup", 1]
    return [*somewhere(), "click", "--delay", 0, chance.choice([1, 1, 1, 1, 3, 4, 5])]


def answers():
    """It does so from its main loop, so this also waits for the actions so far."""
    command = ["gdbus", "call", "--session", f"--timeout={patience():.0f}", "--dest", APP_ID,
               "--object-path", "/" + APP_ID.replace(".", "/"), "--method", "org.gtk.Actions.List"]
    return subprocess.run(command, capture_output=True).returncode == 0


def end(process):
    """As at a logout. The signal has to reach the program inside Bubblewrap."""
    if process.poll() is None:
        for child in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
            os.kill(int(child), signal.SIGTERM)


def live(home, chance):
    """Runs the program once, and gives the number of actions, which is fewer if it chose Quit."""
    cage = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--bind", home, home]
    count = 0
    with subprocess.Popen([*cage, os.environ["KIKU_APP"], *chance.choice(STARTS)]) as process:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Kiku$").split()[0]
            xdotool("windowmove", window, WIDTH, HEIGHT, "windowsize", window, WIDTH, HEIGHT)
            while count < LIFE and answers():
                xdotool(*(word for _ in range(BURST) for word in make_action(chance)))
                xdotool("key", "Escape")
                count += BURST
            if not answers():
                process.wait(patience())  # which fails if it has hung
        finally:
            end(process)
        assert process.wait(patience()) == 0
    return count


def main(home, n_actions, seed):
    os.environ.update(RENDERER_VARIABLES, G_DEBUG="fatal-warnings", GTK_A11Y="none",
                      XDG_DATA_HOME=str(home / "data"),
                      ASAN_OPTIONS="detect_leaks=0:handle_sigtrap=1")  # a warning gives its stack
    settings = home / "etc" / "gtk-4.0" / "settings.ini"
    settings.write_text(settings.read_text().replace("animations=false", "animations=true")
                        + "gtk-titlebar-double-click=none\n")
    count, chance = 0, random.Random(seed)
    while count < n_actions:
        count += live(home, chance)
        assert not list(home.rglob("*.damaged"))
        print(f"{count} actions", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="kiku-", ignore_cleanup_errors=True) as folder:
        desktop = Desktop(Path(folder), f"{3 * WIDTH}x{3 * HEIGHT}")
        try:
            main(Path(folder), int(sys.argv[1]), int(sys.argv[2]))
        finally:
            desktop.close()
