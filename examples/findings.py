"""Draw the bar charts of the manual's findings: python3 findings.py docs/findings.md

A picture is drawn from the table below it, if that table's columns are schemes.
"""

import re
import sys
from pathlib import Path

import matplotlib.pyplot as plt

PICTURE_AND_TABLE = re.compile(
    r"^!\[[^\n]*\]\((?P<picture>[^)]+)\)\n.*?(?P<table>(?:^\|[^\n]*\n)+)",
    re.MULTILINE | re.DOTALL,
)
# The colours that the schemes have in stormtrace's reports.
COLOURS = {
    "multicast": "#009e73",
    "relay": "#cc79a7",
    "ndn": "#e69f00",
    "ndn-push": "#56b4e9",
    "area-multicast": "#666666",
    "area-pubsub": "#882255",
}


def cells(line: str) -> list[str]:
    return [cell.strip(" `") for cell in line.strip("|").split("|")]


def draw(picture: Path, header: list[str], rows: list[list[str]]) -> None:
    quantity, *schemes = header
    figure, axes = plt.subplots(figsize=(8, 3.2), layout="constrained")
    width = 0.8 / len(schemes)
    for column, scheme in enumerate(schemes):
        texts = [row[column + 1] for row in rows]
        offset = (column - (len(schemes) - 1) / 2) * width
        bars = axes.bar(
            [place + offset for place in range(len(rows))],
            [float(text.replace("\N{MINUS SIGN}", "-")) for text in texts],
            width,
            color=COLOURS[scheme],
            label=scheme,
        )
        axes.bar_label(bars, texts, padding=2, fontsize=8)
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set_xticks(range(len(rows)), [row[0].replace(": ", ":\n") for row in rows])
    axes.set_ylabel(quantity)
    axes.margins(x=0.02, y=0.1)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(
        loc="lower center", bbox_to_anchor=(0.5, 1), ncol=len(schemes), frameon=False
    )
    figure.savefig(picture, dpi=110)


def draw_all(page: Path) -> None:
    for found in PICTURE_AND_TABLE.finditer(page.read_text(encoding="utf-8")):
        header, _, *rows = map(cells, found["table"].splitlines())
        if all(name in COLOURS for name in header[1:]):
            draw(page.parent / found["picture"], header, rows)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    draw_all(Path(sys.argv[1]))
