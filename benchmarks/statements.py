"""Scores the sorting of sentences, and fits its weights. The method is in docs/figures.md.

Usage: python -m benchmarks.statements FILE [--fit] [--held-out], where FILE has one sentence in
each row's `body` and its type in `labels.유형`.
"""

import argparse
import hashlib
import json
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from crcheck.korean import modality
from crcheck.korean.article import ParsedArticle, parse_article
from crcheck.korean.statements import sort_statements
from crcheck.korean.text import normalise

POSITIVE = ("추론형", "예측형")
MIN_ROWS = 5  # a rarer cue would describe a row rather than the language
PENALTY = 4.0
THRESHOLD = 0.3  # the probability above which a sentence judges
# Written closings are held back less than tags, and similarities vary by a few hundredths only.
SCALES = {"closes": 2.0, "about": 7.0, "predicate": 3.0, "last": 2.0, "share": 4.0}


@dataclass(frozen=True)
class Row:
    article: ParsedArticle
    label: str
    held_out: bool

    @property
    def positive(self) -> bool:
        return self.label in POSITIVE

    @property
    def in_own_voice(self) -> bool:
        """The weights have no say in what is attributed."""
        return any(s.type != "ATTRIBUTED_STATEMENT" for s in sort_statements(self.article))

    @property
    def cues(self) -> dict[str, float]:
        return modality.cues(max(self.article.sentences, key=lambda s: len(s.text)))


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return [
            Row(
                parse_article("", normalise(row["body"])),
                row["labels"]["유형"],
                held_out=hashlib.sha256(row["id"].encode()).digest()[0] % 10 >= 7,
            )
            for row in map(json.loads, lines)
        ]


def fit(rows: list[Row]) -> dict[str, int]:
    """Logistic regression with a ridge penalty; weights are in hundredths."""
    rows = [row for row in rows if row.in_own_voice]
    found = [row.cues for row in rows]
    counts = Counter(cue for cues in found for cue in cues)
    names = sorted(cue for cue, count in counts.items() if count >= MIN_ROWS)
    x = np.array([[cues.get(name, 0) for name in names] for cues in found], dtype=float)
    y = np.array([row.positive for row in rows], dtype=float)
    penalty = np.array([PENALTY / SCALES.get(name.split()[0], 1) ** 2 for name in names])
    weights = np.zeros(len(names))
    for _ in range(8):  # Newton's method
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (p * (1 - p))) @ x + np.diag(penalty)
        weights -= np.linalg.solve(curvature, x.T @ (p - y) + penalty * weights)
    weights[names.index(modality.BIAS)] -= np.log(THRESHOLD / (1 - THRESHOLD))
    rounded = {name: round(100 * weight) for name, weight in zip(names, weights, strict=True)}
    return {name: weight for name, weight in rounded.items() if weight}


def report(name: str, rows: list[Row]) -> None:
    types = [{s.type for s in sort_statements(row.article)} for row in rows]
    flagged = [r for r, t in zip(rows, types, strict=True) if t & {"INTERPRETATION", "CLAIM"}]
    right, wanted = sum(r.positive for r in flagged), sum(r.positive for r in rows)
    sys.stdout.write(
        f"{name}: {len(rows)} sentences, {wanted} positive. "
        f"Precision {right / max(len(flagged), 1):.3f}, recall {right / max(wanted, 1):.3f}, "
        f"F1 {2 * right / max(len(flagged) + wanted, 1):.3f}\n"
    )
    for label in sorted({row.label for row in rows}):
        given = Counter(
            t for row, found in zip(rows, types, strict=True) if row.label == label for t in found
        )
        sys.stdout.write(f"  {label}: {dict(given.most_common())}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--fit", action="store_true", help="rewrite the weights first")
    parser.add_argument("--held-out", action="store_true", help="score the held-out part too")
    options = parser.parse_args()
    rows = read_rows(options.file)
    development = [row for row in rows if not row.held_out]
    if options.fit:
        text = json.dumps(fit(development), ensure_ascii=False, indent=0)
        Path(modality.__file__).with_name(modality.WEIGHTS).write_text(f"{text}\n", "utf-8")
        modality.load_weights.cache_clear()
    report("Development part (fitted on)", development)
    if options.held_out:
        report("Held-out part", [row for row in rows if row.held_out])


if __name__ == "__main__":
    main()
