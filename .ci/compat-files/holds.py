"""Check that a new result holds all of a release's.

Both are folders. A later format version may add files, columns at the end of a table,
and keys, and the product's version may differ. Parquet files must have the same columns
and rows. An ns-3 trace may have lost its last line end, which ns-3.44 and later read as
a packet. Any other difference is printed, with exit status 1.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

# A checksum follows from the other keys, and 'stormtrace verify' checks it.
MAY_CHANGE = ("format_version", "product_version", "index_sha256")

# The end of a setting's place in an index, with its former default and today's.
CORRECTED = [
    ("study network routing", "delay", "auto"),
    ("study interest tick_hz", 20, None),
    ("study multicast leave_delay_s", 0, 2),
    ("study multicast robustness", 1, 2),
    ("study multicast query_bytes", 0, 54),
]


@dataclass(frozen=True)
class Allowed:
    """The intended changes that a comparison accepts."""

    first_release: bool
    corrected_defaults: bool

    def value(self, old: Any, new: Any, place: str) -> bool:
        if old == "measured":
            return bool(new == ("measured-1" if self.first_release else "measured-2"))
        if self.corrected_defaults and any(
            place.endswith(key) and (old, new) == (former, today)
            for key, former, today in CORRECTED
        ):
            return True
        return bool(new == old)

    def row(self, old: bytes, new: bytes) -> bool:
        if self.first_release:
            old = old.replace(b",measured,", b",measured-1,")
        return (new + b",").startswith(old + b",")


def of_values(old: Any, new: Any, place: str, allowed: Allowed) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key == "warnings" and "format_version" in old:
                # An index's own warnings are advice, which each release words anew.
                continue
            if key in ("assumptions", "results") and "scenarios" in new:
                # A study of several scenarios no longer averages them.
                continue
            if key not in new:
                yield f"{place}: {key} is gone"
            elif key == "files":
                # The files themselves are compared, so their checksums need not be.
                yield from (
                    f"{place}: {name} is not listed"
                    for name in value
                    if name not in new[key]
                )
            elif key not in MAY_CHANGE:
                yield from of_values(value, new[key], f"{place} {key}", allowed)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new)):
            yield from of_values(was, now, f"{place} {index}", allowed)
    elif (
        isinstance(old, str) and isinstance(new, str) and "=[{" in old and "=[{" in new
    ):
        # A recipe's flag that sets a list, whose items may have gained keys.
        yield from of_values(assignment(old), assignment(new), place, allowed)
    elif not allowed.value(old, new, place):
        yield f"{place}: {old!r} became {new!r}"


def assignment(flag: str) -> dict[str, Any]:
    key, value = flag.split("=", 1)
    return {key: json.loads(value)}


def of_tables(old: Path, new: Path, allowed: Allowed) -> Iterator[str]:
    rows = zip_longest(old.read_bytes().split(b"\n"), new.read_bytes().split(b"\n"))
    for number, (was, now) in enumerate(rows, 1):
        if was is None or now is None or not allowed.row(was, now):
            yield f"{new}, line {number}: {was!r} became {now!r}"
            return


def of_folders(old: Path, new: Path, allowed: Allowed) -> Iterator[str]:
    files = sorted(file for file in old.rglob("*") if file.is_file())
    if not files:
        yield f"{old}: holds no file"
    for was in files:
        now = new / was.relative_to(old)
        if not now.is_file():
            yield f"{now}: is missing"
        elif was.read_bytes() == now.read_bytes():
            continue
        elif was.suffix == ".json":
            yield from of_values(
                json.loads(was.read_bytes()),
                json.loads(now.read_bytes()),
                str(now),
                allowed,
            )
        elif was.suffix == ".csv":
            yield from of_tables(was, now, allowed)
        elif was.suffix == ".parquet":
            # This import takes longer than most comparisons, so it waits until needed.
            from pyarrow.parquet import read_table

            if not read_table(was).equals(read_table(now)):
                yield f"{now}: has other rows"
        elif was.match("ns3/*.txt") and was.read_bytes() == now.read_bytes() + b"\n":
            continue
        else:
            yield f"{now}: has other bytes"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument(
        "--first-release",
        action="store_true",
        help="the old result's model 'measured' goes by 'measured-1'",
    )
    parser.add_argument(
        "--corrected-defaults",
        action="store_true",
        help="the new index may name today's default in place of a former one",
    )
    args = parser.parse_args()
    changes = Allowed(args.first_release, args.corrected_defaults)
    sys.exit("\n".join(of_folders(args.old, args.new, changes)) or 0)
