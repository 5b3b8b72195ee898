"""What the search finds in real articles, and what its index costs.

python -m benchmarks.search quality FILE...
    Draws queries from 400 of the articles. Recall is the share that find their own article. A
    match is stray unless Kiwi, reading that article, sees whole morphemes for each word asked.
python -m benchmarks.search cost FILE... [--size N] [--letters N] [--postgres]
    Fills a throwaway readers' index with the articles, repeated, and counts and lists matches.
"""

import argparse
import os
import re
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random
from typing import Any

import django

from benchmarks.corpus import read_rows
from crcheck.korean.morphemes import analyse
from crcheck.korean.particles import attach
from crcheck.korean.terms import fold, holds, query_words
from crcheck.korean.text import normalise

ARTICLES, QUERIES = 400, 300
EVERYWHERE = "신문윤리실천요강 선정 보도"  # added to every text, for the worst cases
TIMED = ["도서관", "호우특보", "정부", "대통령", "기자", "실천요강", "선정보도"]


class Reading:
    """An article as Kiwi reads it in context, which the search never does."""

    def __init__(self, text: str) -> None:
        self.text, self.folded = text, fold(text)
        self.morphemes = analyse(text)
        self.starts = {morpheme.start for morpheme in self.morphemes}
        self.ends = {morpheme.end for morpheme in self.morphemes}

    def has(self, word: str) -> bool:
        places = re.finditer(r"\W?".join(word), self.text)
        return any(at.start() in self.starts and at.end() in self.ends for at in places)

    def queries(self, chance: Random) -> Iterator[tuple[str, str, list[str]]]:
        """Each with its kind, and the words that it means."""
        for first, second in pairwise(self.morphemes):
            one, two = (self.text[m.start : m.end] for m in (first, second))
            if not (first.is_noun and re.fullmatch("[가-힣]+", one + two)):
                continue
            between = self.text[first.end : second.start]
            if second.is_noun and min(len(one), len(two)) > 1 and between == " ":
                yield "two words joined", one + two, [one + two]
            elif second.is_noun and min(len(one), len(two)) > 1 and not between:
                yield "end of a compound", two, [two]
                yield "compound split", f"{one} {two}", [one, two]
            elif second.tag[0] == "J" and self.text[first.start - 1] == " ":
                forms = [attach(one, particle) for particle in ("은", "이", "을", "과", "으로")]
                typed = chance.choice([*forms, f"{one}의", f"{one}에서", f"{one}도"])
                yield "another particle" if one[1:] else "one syllable, particle", typed, [one]
            if first.is_noun and len(one) > 3 and not first.is_unknown:
                yield "end of a dictionary word", one[2:], [one[2:]]


def matches(query: str, readings: list[Reading]) -> list[Reading]:
    words = query_words(query)
    return [reading for reading in readings if holds(reading.folded, words)]


def quality(texts: list[str]) -> Iterator[str]:
    chance = Random(0)
    readings = [Reading(text) for text in chance.sample(texts, ARTICLES)]
    drawn: defaultdict[str, dict[str, tuple[list[str], Reading]]] = defaultdict(dict)
    for reading in readings:
        for kind, query, meant in reading.queries(chance):
            drawn[kind][query] = meant, reading
    for kind, queries in sorted(drawn.items()):
        asked = chance.sample(sorted(queries), min(QUERIES, len(queries)))
        recalled = total = stray = 0
        for query in asked:
            (meant, source), found = queries[query], matches(query, readings)
            recalled += source in found
            total += len(found)
            stray += sum(not all(map(reading.has, meant)) for reading in found)
        yield f"{kind}: recall {recalled}/{len(asked)}, stray {stray}/{total}"


def cost(texts: list[str], size: int) -> Iterator[str]:
    from django.core.management import call_command
    from django.db import connection, transaction
    from django.utils import timezone

    from reports.audits.models import Report
    from reports.review import search
    from reports.review.models.search import PublicEntry

    def one(sql: str) -> Any:
        with connection.cursor() as cursor:
            cursor.execute(sql)
            return cursor.fetchone()[0] if cursor.description else None

    def cpu() -> float:
        """Ours and the database server's."""
        server = Path(f"/proc/{backend}/schedstat").read_text().split()[0] if backend else 0
        return time.process_time() + int(server) / 1e9

    call_command("migrate", "review", verbosity=0)
    backend = connection.vendor == "postgresql" and one("SELECT pg_backend_pid()")
    # The entries have no documents.
    one("SET session_replication_role = replica" if backend else "PRAGMA foreign_keys = OFF")
    began = cpu()
    made = [search.entry_columns(f"{text}\n{EVERYWHERE}", []) for text in texts]
    yield f"terms: {(cpu() - began) * 1000 / len(texts):.2f} ms a text"
    began, shared = cpu(), {"kind": Report._meta.label_lower, "published_at": timezone.now()}
    with transaction.atomic():
        rows = enumerate(islice(cycle(made), size), 1)
        entries = [PublicEntry(pk=pk, **shared, **columns) for pk, columns in rows]
        PublicEntry.objects.bulk_create(entries, batch_size=100)
    yield f"storing: {(cpu() - began) * 1000 / size:.2f} ms an entry"
    if backend:
        one("SET max_parallel_workers_per_gather = 0")
        one("ANALYZE review_publicentry")
        stored = one("SELECT pg_total_relation_size('review_publicentry')")
    else:
        stored = one("SELECT SUM(pgsize) FROM dbstat WHERE name LIKE 'review_publicentry%'")
    yield f"size: {stored / size / 1000:.1f} kB an entry"
    for query in TIMED:
        took = []
        for _turn in range(3):
            began, ids = cpu(), search.Search(query).public_ids(Report)
            count, _page = ids.count(), list(ids[:20])
            took.append(cpu() - began)
        yield f"{query}: {count} matches, {min(took) * 1000:.0f} ms"


def in_scratch_database(texts: list[str], size: int, *, postgres: bool) -> Iterator[str]:
    from tests.support.servers import Postgres

    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ |= {"DJANGO_SETTINGS_MODULE": "crcheck.settings", "CRCHECK_DATA_DIR": folder}
        server = Postgres() if postgres else None
        try:
            if server:
                server.start()
                os.environ["DATABASE_URL"] = server.url
            django.setup()
            yield from cost(texts, size)
        finally:
            if server:
                server.remove()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["quality", "cost"])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--size", type=int, default=20_000)
    parser.add_argument("--letters", type=int, help="of each article; all by default")
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    rows = [row for path in options.files for row in read_rows(path)]
    texts = [normalise(f"{row['title']}\n{row['body']}")[: options.letters] for row in rows]
    if options.measure == "quality":
        lines = quality(texts)
    else:
        lines = in_scratch_database(texts, options.size, postgres=options.postgres)
    sys.stdout.writelines(f"{line}\n" for line in lines)


if __name__ == "__main__":
    main()
