#!/usr/bin/env python3
"""Checks the manual's links, and the pages that code and comments name.

A link must lead to a file of the repository, and to a heading if it names one. Every
page and picture in docs must be linked to. Links to the web are not followed.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!\w+:)([^)\s]+)\)")
NAMED_PAGE = re.compile(r"(?<![\w/])docs/[\w/-]+\.md(?:#[\w-]+)?")


def git(*arguments: str) -> list[Path]:
    names = subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")
    return [ROOT / name for name in names.splitlines()]


def prose(page: Path) -> str:
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """The names that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}


def links() -> Iterator[tuple[Path, Path, str]]:
    """Yields the file that has a link, the folder that it starts from, and its text."""
    for page in git("ls-files", "*.md"):
        for link in LINK.findall(prose(page)):
            yield page, page.parent, link
    for file in git("grep", "-Il", "docs/", "--", ":!*/src/test/resources/*"):
        for link in NAMED_PAGE.findall(file.read_text(encoding="utf-8")):
            yield file, ROOT, link


def faults() -> Iterator[str]:
    unlinked = set(git("ls-files", "docs"))
    for file, folder, link in links():
        name, _, anchor = link.partition("#")
        target = (folder / name).resolve() if name else file
        if target != file:
            unlinked.discard(target)
        if not target.exists():
            yield f"{file.relative_to(ROOT)}: {link}: no such file"
        elif anchor and anchor not in anchors(target):
            yield f"{file.relative_to(ROOT)}: {link}: no such heading"
    for file in sorted(unlinked):
        yield f"{file.relative_to(ROOT)}: nothing links to it"


if __name__ == "__main__":
    sys.exit("\n".join(dict.fromkeys(faults())) or None)
