"""Check that a new result holds all of the release's: python3 holds.py OLD NEW

Both are folders. A later format version may add files, columns at the end of a table,
and keys. The release's model 'measured' goes by 'measured-1'. Parquet files must have
the same columns and rows. An ns-3 trace has lost its last line end, which ns-3.44 and
later read as a packet. Any other difference is printed, with exit status 1.
"""

import json
import sys
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

from pyarrow.parquet import read_table

RENAMED = {"measured": "measured-1"}


def of_values(old: Any, new: Any, place: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{place}: {key} is gone"
            elif key == "files":
                # The files themselves are compared, so their checksums need not be.
                yield from (
                    f"{place}: {name} is not listed"
                    for name in value
                    if name not in new[key]
                )
            elif key != "format_version":
                yield from of_values(value, new[key], f"{place} {key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, items in enumerate(zip(old, new)):
            yield from of_values(*items, f"{place} {index}")
    elif (
        isinstance(old, str) and isinstance(new, str) and "=[{" in old and "=[{" in new
    ):
        # A recipe's flag that sets a list, whose items may have gained keys.
        yield from of_values(assignment(old), assignment(new), place)
    elif new != (RENAMED.get(old, old) if isinstance(old, str) else old):
        yield f"{place}: {old!r} became {new!r}"


def assignment(flag: str) -> dict[str, Any]:
    key, value = flag.split("=", 1)
    return {key: json.loads(value)}


def extends(row: bytes, old_row: bytes) -> bool:
    renamed = old_row.replace(b",measured,", b",measured-1,")
    return (row + b",").startswith(renamed + b",")


def of_tables(old: Path, new: Path) -> Iterator[str]:
    rows = zip_longest(old.read_bytes().split(b"\n"), new.read_bytes().split(b"\n"))
    for number, (was, now) in enumerate(rows, 1):
        if was is None or now is None or not extends(now, was):
            yield f"{new}, line {number}: {was!r} became {now!r}"
            return


def of_folders(old: Path, new: Path) -> Iterator[str]:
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
                json.loads(was.read_bytes()), json.loads(now.read_bytes()), str(now)
            )
        elif was.suffix == ".csv":
            yield from of_tables(was, now)
        elif was.suffix == ".parquet":
            if not read_table(was).equals(read_table(now)):
                yield f"{now}: has other rows"
        elif was.match("ns3/*.txt") and was.read_bytes() == now.read_bytes() + b"\n":
            continue
        else:
            yield f"{now}: has other bytes"


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit("\n".join(of_folders(Path(sys.argv[1]), Path(sys.argv[2]))) or 0)
