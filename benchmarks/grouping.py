"""Scores the grouping of articles by event. The method is in docs/figures.md.

Usage: python -m benchmarks.grouping FILE, where each JSON line is an article with an `event`.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean, harmonic_mean

from benchmarks.corpus import TRAINING, Row, read_rows
from reports.articles.incoming import Incoming
from reports.stories.grouping.batch import Item, group_items

DRAWS = 20
LARGE = 5  # articles in an event that is also tried alone


def grouped(items: list[Item]) -> list[list[str]]:
    return [event.external_ids for event in group_items(items)]


def score(groups: list[list[str]], events: dict[str, str]) -> float:
    """B-cubed F1."""
    truth = [events[member] for group in groups for member in group]
    precision, recall = [], []
    for group in groups:
        found = [events[member] for member in group]
        precision += [found.count(event) / len(found) for event in found]
        recall += [found.count(event) / truth.count(event) for event in found]
    return harmonic_mean([fmean(precision), fmean(recall)])


def labelled(rows: list[Row]) -> tuple[list[Item], dict[str, str]]:
    items = [Item.of(Incoming.from_fields(row)) for row in rows]
    return items, {row["id"]: row["event"] for row in rows}


def read_incidents(folder: Path) -> list[Row]:
    """One fortnight's fires, stabbings and deaths: many events of one kind. Model-labelled."""
    incidents = json.loads((TRAINING / "incidents.json").read_text(encoding="utf-8"))
    events = {article: ids[0] for ids in incidents for article in ids}
    rows = read_rows(folder / "news_beats.jsonl") + read_rows(folder / "labelled_beats.jsonl")
    return [row | {"event": events[row["id"]]} for row in rows if row["id"] in events]


def main() -> None:
    items, events = labelled(read_rows(Path(sys.argv[1])))
    sys.stdout.write(f"As given: {score(grouped(items), events):.3f}\n")
    sizes = Counter(events.values())
    set_aside = sorted(sizes, key=lambda event: (-sizes[event], event))[1::2]  # never tune on these
    unseen = [item for item in items if events[item.external_id] in set_aside]
    sys.stdout.write(f"Events set aside: {score(grouped(unseen), events):.3f}\n")
    draw = random.Random(0)
    for name, size in (("Shuffled", len(items)), ("Random halves", len(items) // 2)):
        scores = [score(grouped(draw.sample(items, size)), events) for _ in range(DRAWS)]
        sys.stdout.write(f"{name}: {fmean(scores):.3f} ({min(scores):.3f}–{max(scores):.3f})\n")
    for event, size in sizes.most_common():
        if size >= LARGE:
            groups = grouped([item for item in items if events[item.external_id] == event])
            sys.stdout.write(f"{event} alone: {max(map(len, groups))} of {size} in one group\n")


if __name__ == "__main__":
    main()
