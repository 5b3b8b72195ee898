"""Scores page extraction and times it beside trafilatura. The method is in docs/figures.md.

Usage: python -m benchmarks.extraction FOLDER, where FOLDER holds pages and their expected.json.
That lists each page's `file`, `kind` ("page"), `url`, `title`, `published`, `outlet` and `byline`,
and the strings that its body `must` and `must_not` hold.
"""

import argparse
import json
import sys
import time
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.conf import settings

from crcheck.errors import BadInput
from reports.articles.extraction import Page, extract_page

PARTS = ("text", "date", "outlet", "byline")
ROUNDS = 5
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


@dataclass(frozen=True)
class Sample:
    data: bytes
    expected: dict[str, Any]


def load_samples(folder: Path, *, encoding: str = "") -> list[Sample]:
    samples = []
    for expected in json.loads((folder / "expected.json").read_text(encoding="utf-8")):
        if expected["kind"] == "page":
            data = (folder / expected["file"]).read_bytes()
            if encoding:
                data = data.decode(errors="replace").encode(encoding, "xmlcharrefreplace")
            samples.append(Sample(data, expected))
    return samples


def mistakes(samples: list[Sample], *, use_families: bool) -> dict[str, list[str]]:
    """For each part, the files on which it is wrong."""
    wrong: dict[str, list[str]] = {part: [] for part in PARTS}
    for sample in samples:
        try:
            page = extract_page(sample.data, url=sample.expected["url"], use_families=use_families)
        except BadInput:
            page = Page(title="", body="")
        for part, is_right in judge(page, sample.expected).items():
            if not is_right:
                wrong[part].append(sample.expected["file"])
    return wrong


def judge(page: Page, expected: dict[str, Any]) -> dict[str, bool]:
    body = _comparable(page.body)
    names = (expected["byline"] or "").split(",")
    return {
        "text": _comparable(page.title) == _comparable(expected["title"])
        and all(_comparable(text) in body for text in expected["must"])
        and not any(_comparable(text) in body for text in expected["must_not"]),
        "date": bool(page.published and str(page.published.date()) == expected["published"]),
        "outlet": _comparable(page.outlet) == _comparable(expected["outlet"]),
        "byline": all(_comparable(name) in _comparable(page.byline) for name in names),
    }


def _comparable(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text).translate(_STRAIGHT).split())


def _milliseconds_a_page(read: Callable[[Sample], object], samples: list[Sample]) -> float:
    rounds = []
    for _round in range(ROUNDS):
        started = time.process_time()
        for sample in samples:
            read(sample)
        rounds.append(time.process_time() - started)
    return 1000 * min(rounds) / len(samples)


def main() -> None:
    import trafilatura  # Slow to import, and the tests need only the scores.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    settings.configure(USE_I18N=False)
    write = sys.stdout.write

    for encoding in ("", "cp949"):
        samples = load_samples(folder, encoding=encoding)
        signed = sum(bool(sample.expected["byline"]) for sample in samples)
        for use_families in (True, False):
            write(f"{encoding or 'as saved'}, families {'on' if use_families else 'off'}\n")
            for part, files in mistakes(samples, use_families=use_families).items():
                total = signed if part == "byline" else len(samples)
                write(f"  {part:7}{total - len(files):3}/{total}  {' '.join(files)}\n")

    samples = load_samples(folder)
    readers: dict[str, Callable[[Sample], object]] = {
        "CR-Check": lambda sample: extract_page(sample.data, url=sample.expected["url"]),
        "trafilatura": lambda sample: trafilatura.extract(sample.data),
        "trafilatura, fast": lambda sample: trafilatura.extract(sample.data, fast=True),
    }
    for name, read in readers.items():
        write(f"{name}: {_milliseconds_a_page(read, samples):.1f} ms of CPU a page\n")


if __name__ == "__main__":
    main()
