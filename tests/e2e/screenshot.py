"""Takes the README's picture: a Killer in mid-game, with a hint. `meson compile screenshot`."""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import Desktop
from puzzles import generated
from window import Window, expect, xdotool

FRAME = "5x5"  # the border that a window has where there is no compositor


def half_played():
    """The digits so far are those of the puzzle's smallest cages, where a player would start."""
    puzzle = generated("killer", "medium", seed=3)
    solution = puzzle.pop("solution")
    done = {cell for cage in puzzle["cages"] if len(cage["cells"]) < 3 for cell in cage["cells"]}
    entries = "".join(digit if cell in done else "0" for cell, digit in enumerate(solution))
    return json.dumps(puzzle | {"entries": entries})


def main(output):
    with tempfile.TemporaryDirectory(prefix="kiku-", ignore_cleanup_errors=True) as folder:
        desktop = Desktop(Path(folder))
        try:
            window = Window(Path(folder), half_played(), settings="tint-cages=true")
            window.find("Hint")
            window.key("h")
            expect(window.message, re.compile("Apply"))
            xdotool("mousemove", 0, 0)
            time.sleep(1)
            window.screenshot(output)
            subprocess.run(["mogrify", "-shave", FRAME, "+repage", "-strip", output], check=True)
            window.quit()
        finally:
            desktop.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
