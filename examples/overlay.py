"""Overlay models on real data: python3 overlay.py PICTURE.png MODEL.json...

Each MODEL.json is what 'stormtrace validate --json' printed; its name is its label.
"""

import json
import sys
from itertools import cycle
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

COLUMNS = 4
STYLES = [("#0072b2", "-"), ("#d55e00", "--"), ("#009e73", ":")]
Y_LABELS = {
    "kolmogorov_smirnov": "share at or below",
    "earth_mover": "mean players left",
    "mean_difference": "autocorrelation",
    "mean_log_ratio": "bytes/s",
}


def draw(axes: Any, score: dict[str, Any], side: str, **style: Any) -> None:
    stages = np.array(score[side], dtype=float)
    x, y = np.array(score["x"]), np.nanmean(stages, axis=0)
    unit = score["unit"]
    if score["method"] == "earth_mover":
        x, y, unit = np.arange(1, len(stages) + 1), stages @ x, "minute"
    elif score["method"] == "kolmogorov_smirnov":
        y = y.cumsum()
        style["drawstyle"] = "steps-post"
        if side == "real":
            axes.set_xlim(x[0], x[min(len(x) - 1, int(np.argmax(y >= 0.99)) + 2)])
    axes.plot(x, y, **style)
    axes.set(title=score["measure"], xlabel=unit, ylabel=Y_LABELS[score["method"]])


def plot(picture: Path, files: list[Path]) -> None:
    models = {
        file.stem: [
            score
            for score in json.loads(file.read_text(encoding="utf-8"))["scores"]
            if score["method"] in Y_LABELS
            and score["distance"] is not None
            and len(score["x"]) > 1
        ]
        for file in files
    }
    first = models[files[0].stem]
    rows = -(-len(first) // COLUMNS)
    figure = plt.figure(figsize=(3.1 * COLUMNS, 2.4 * rows), layout="constrained")
    panels = {}
    for number, score in enumerate(first, 1):
        axes = panels[score["measure"]] = figure.add_subplot(rows, COLUMNS, number)
        draw(axes, score, "real", color="0.7", linewidth=4, label="real")
    for (name, scores), (colour, line) in zip(models.items(), cycle(STYLES)):
        for score in scores:
            axes = panels[score["measure"]]
            draw(axes, score, "generated", color=colour, linestyle=line, label=name)
    figure.axes[0].legend()
    figure.savefig(picture, dpi=90)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    plot(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
