"""Plot the server's load with pandas: python3 load.py BUNDLE PICTURE.png"""

import sys
from pathlib import Path

import pandas as pd

HEADER_BYTES = 42


def plot(bundle: Path, picture: Path) -> None:
    load = pd.read_csv(bundle / "load.csv", index_col="time_s")
    rates = pd.DataFrame(
        {
            way: (load[f"{way}_bytes"] + HEADER_BYTES * load[f"{way}_packets"]) * 8e-6
            for way in ("down", "up")
        }
    )
    axes = rates.plot(xlabel="Time (s)", ylabel="Mbit/s with headers", figsize=(9, 4))
    axes.set_ylim(bottom=0)
    axes.figure.savefig(picture, dpi=120, bbox_inches="tight")
    print(f"peak egress: {rates['down'].max():.3f} Mbit/s")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    plot(Path(sys.argv[1]), Path(sys.argv[2]))
