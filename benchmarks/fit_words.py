"""Counts how common words are in news, and writes reports/stories/grouping/common_words.json.

Usage: python -m benchmarks.fit_words FOLDER, where FOLDER holds the real articles. Read the new
words before committing: no private person's name may be among them.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.corpus import Row, read_rows
from benchmarks.grouping import read_incidents
from reports.stories.grouping.topics import COMMON_WORDS, RARE, words_of

DATA = (
    "Counted by benchmarks/fit_words.py in {articles} Korean news articles collected by {sources}."
)
# A word of one collection may be one week's event. A name must last longer still.
SOURCES_OF_WORD, SOURCES_OF_NAME = 2, 3


def read_sources(folder: Path) -> dict[str, list[Row]]:
    """Articles by who collected them, without any that grouping is scored on."""
    scored = {row["id"] for row in read_incidents(folder)}
    rows = read_rows(folder / "news_beats.jsonl") + read_rows(folder / "labelled_beats.jsonl")
    # January's are about the happenings of events.jsonl.
    rows += [row for row in read_rows(folder / "news_politics.jsonl") if row["date"] >= "2026-02"]
    sources = defaultdict(list)
    for row in rows:
        if row["id"] not in scored:
            sources[row["source"].partition("@")[0]].append(row)
    return sources


def fit(sources: list[list[Row]]) -> dict[str, int]:
    """Each word's articles per thousand. Every collection counts the same, whatever its size."""
    shares: defaultdict[str, list[float]] = defaultdict(list)
    names = set()
    for rows in sources:
        articles_with: Counter[str] = Counter()
        for row in rows:
            found = [morpheme for morpheme, _weight in words_of(row["title"], row["body"])]
            articles_with.update({morpheme.form.lower() for morpheme in found})
            names |= {m.form.lower() for m in found if m.tag == "NNP" or m.is_unknown}
        for word, articles in articles_with.items():
            shares[word].append(articles / len(rows) / len(sources))
    return {
        word: round(1000 * sum(each))
        for word, each in sorted(shares.items())
        if sum(each) >= RARE
        and len(each) >= (SOURCES_OF_NAME if word in names else SOURCES_OF_WORD)
    }


def main() -> None:
    sources = read_sources(Path(sys.argv[1]))
    data = DATA.format(articles=sum(map(len, sources.values())), sources=", ".join(sorted(sources)))
    table = {"data": data, "per_thousand": fit(list(sources.values()))}
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":"))
    COMMON_WORDS.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
