#!/usr/bin/env python3
"""Runs the commands that pages of the manual show, and checks what they print.

Usage: commands.py PAGE...   in the top folder of a fresh clone.

- A `console` block has commands after "$ ". Each other line must be printed, in that
  order. A line of "..." stands for output that the page leaves out.
- An `sh` block is run as one script.
- A command in running text is run too, if it starts with "./stormtrace ".
- A block after `<!-- file: NAME -->` is saved under that name.
- A block after `<!-- not run: REASON -->` is passed over.

A page starts with no results of other pages: what it made is deleted at its end.
"""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

BLOCK = re.compile(
    r"^(?:<!-- (?P<mark>file|not run): (?P<value>[^\n]+) -->\n+)?"
    r"```(?P<language>\w*)\n(?P<text>.*?)^```$"
    r"|`(?P<inline>\./stormtrace [^`]+)`",
    re.MULTILINE | re.DOTALL,
)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


def run(page: Path, command: str, shown: str = "") -> None:
    started_s = time.monotonic()
    done = subprocess.run(
        ["bash", "-e", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    print(f"{time.monotonic() - started_s:5.1f} s  {command.strip()}", flush=True)
    if done.returncode != 0:
        sys.exit(f"{page}: exit code {done.returncode} after\n{done.stdout}")
    # Each search uses up the iterator, so the lines must come in order.
    printed = (line.rstrip() for line in done.stdout.splitlines())
    for line in shown.splitlines():
        if line not in ("", "...") and line not in printed:
            sys.exit(f"{page} shows\n{line}\nbut the command printed\n{done.stdout}")


def follow(page: Path) -> None:
    for block in BLOCK.finditer(page.read_text(encoding="utf-8")):
        if block["mark"] == "not run":
            continue
        if block["mark"] == "file":
            file = Path(block["value"])
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(block["text"], encoding="utf-8")
        elif block["inline"]:
            run(page, block["inline"].replace("\n", " "))
        elif block["language"] == "sh":
            run(page, block["text"])
        elif block["language"] == "console":
            parts = COMMAND.split(block["text"])
            for command, shown in zip(parts[1::2], parts[2::2]):
                run(page, command, shown)


def results() -> set[Path]:
    return {*Path().iterdir(), *Path("traces-out").iterdir()} - {Path("target")}


def main() -> None:
    for page in map(Path, sys.argv[1:]):
        print(page, flush=True)
        before = results()
        try:
            follow(page)
        finally:
            for made in results() - before:
                if made.is_dir() and not made.is_symlink():
                    shutil.rmtree(made)
                else:
                    made.unlink()


if __name__ == "__main__":
    main()
