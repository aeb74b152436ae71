"""Prints how many test cases passed, failed and were skipped in the given build folders."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count_cases(program: dict[str, str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in re.findall(r"^(?:not )?ok\b.*", program.get("stdout", ""), re.MULTILINE):
        if line.startswith("not"):
            counts["failed"] += 1
        else:
            counts["skipped" if "# SKIP" in line else "passed"] += 1

    # A program that crashed, leaked or timed out may have reported no failure of its own.
    if program["result"] not in ("OK", "SKIP"):
        counts["failed"] = max(counts["failed"], 1)
    return counts


def main(folders: list[str]) -> None:
    counts: Counter[str] = Counter()
    for folder in folders:
        for line in (Path(folder) / "meson-logs" / "testlog.json").read_text().splitlines():
            counts += count_cases(json.loads(line))

    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")


if __name__ == "__main__":
    main(sys.argv[1:])
