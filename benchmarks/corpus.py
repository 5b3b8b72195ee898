"""Joins our labels with the real articles, which aren't ours to distribute.

Usage: python -m benchmarks.corpus FOLDER train|third > FILE, where FOLDER holds the sets' JSON
Lines. It prints the `faults` format. docs/figures.md describes the data.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

TRAINING = Path(__file__).with_name("training")

Row = dict[str, Any]


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def labelled(folder: Path, part: str) -> Iterator[Row]:
    @cache
    def articles(name: str) -> dict[str, Row]:
        return {row["id"]: row for row in read_rows(folder / f"{name}.jsonl")}

    for labels in read_rows(TRAINING / "labels.jsonl"):
        if labels["part"] == part:
            row = articles(labels["file"])[labels["id"]]
            for fault in labels["faults"]:
                field, start, end = fault.pop("at", ("title", 0, 0))
                fault["evidence"] = row[field][start:end]
            yield row | labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("part", choices=["train", "third"])
    options = parser.parse_args()
    for row in labelled(options.folder, options.part):
        sys.stdout.write(json.dumps(row) + "\n")


if __name__ == "__main__":
    main()
