"""Finding near-copies through an index, at a cost that doesn't grow with the archive.

MinHash bands propose candidates, and an exact comparison of five-character shingles decides.
"""

import hashlib
import struct
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from django.db import connection
from rensa import RMinHash

from crcheck.korean.sentences import split_body
from crcheck.korean.shingles import shingles
from reports.articles.incoming import Incoming
from reports.articles.models import Article, ArticleVersion, Bucket, Copy

MIN_SHINGLES = 80  # two short bulletins of one fact are alike without either being a copy
# Separate reports of one event share their quotations, but less than half of their text.
MIN_SIMILARITY = 0.47
MIN_CONTAINMENT = 0.85  # a copy that was cut short
# An edit leaves at least this much of the shorter text in the longer one.
MIN_KEPT = 0.15

# A pair at the threshold shares one of these bands 99 times in 100. The stored index depends on
# these numbers and on rensa's algorithm; a test pins both.
BANDS, ROWS, SEED = 42, 3, 1
# A text reprinted hundreds of times is found through its first copies, at a fixed cost.
BUCKET_SIZE = 8
MAX_CANDIDATES = 12


@dataclass(frozen=True)
class Match:
    version: ArticleVersion
    similarity: float  # shared shingles over all shingles of both


def find_copies(incoming: Incoming) -> list[Match]:
    """Stored articles with largely this text, the closest first."""
    ours = story_shingles(incoming.body)
    return _matches(ours, _neighbours(bands(ours)))


def is_same_story(version: ArticleVersion, incoming: Incoming) -> bool:
    """Whether the text can be an edit of this version, rather than another article."""
    if version.title and version.title == incoming.title:
        return True
    ours, theirs = (
        shingles(text.title) | story_shingles(text.body) for text in (version, incoming)
    )
    return len(ours & theirs) > MIN_KEPT * min(len(ours), len(theirs))


def link_copies(version: ArticleVersion) -> None:
    """Link a newly stored version's article to its near-copies, and enter it in the index."""
    ours, article = story_shingles(version.body), version.article_id
    our_bands = bands(ours)
    neighbours = _neighbours(our_bands)
    matches = _matches(ours, [(band, other) for band, other in neighbours if other != article])
    Copy.objects.bulk_create(
        (
            Copy(article_id=first, other_id=second, similarity=match.similarity)
            for match in matches
            for first, second in (
                (article, match.version.article_id),
                (match.version.article_id, article),
            )
        ),
        update_conflicts=True,
        unique_fields=["article", "other"],
        update_fields=["similarity"],
    )
    sizes = Counter(band for band, _other in neighbours)
    rows = [(band, article) for band in our_bands if sizes[band] < BUCKET_SIZE]
    # Plain SQL: building 42 model instances would take longer than all the rest.
    with connection.cursor() as cursor:
        insert = f"INSERT INTO {Bucket._meta.db_table} (band, article_id) VALUES (%s, %s)"
        cursor.executemany(insert, [row for row in rows if row not in neighbours])


@lru_cache(maxsize=32)  # copies arrive together
def story_shingles(body: str) -> frozenset[str]:
    """The story's shingles alone: an outlet's footer would make its short articles look alike."""
    story = (p for p in split_body(body) if not (p.furniture or p.subheading))
    return shingles("".join(body[p.start : p.end] for p in story))


def bands(text: frozenset[str]) -> list[int]:
    if len(text) < MIN_SHINGLES:
        return []
    minhash = RMinHash(BANDS * ROWS, SEED)
    minhash.update(list(text))
    values = minhash.digest()
    packed = (
        struct.pack(f"<B{ROWS}I", n, *values[n * ROWS : (n + 1) * ROWS]) for n in range(BANDS)
    )
    return [
        int.from_bytes(hashlib.blake2b(band, digest_size=8).digest(), signed=True)
        for band in packed
    ]


def copy_similarity(ours: frozenset[str], theirs: frozenset[str]) -> float:
    """Zero unless the two count as near-copies."""
    shared, smaller = len(ours & theirs), min(len(ours), len(theirs))
    similarity = shared / (len(ours) + len(theirs) - shared)
    contained = smaller >= MIN_SHINGLES and shared >= MIN_CONTAINMENT * smaller
    return similarity if similarity >= MIN_SIMILARITY or contained else 0


def _neighbours(our_bands: list[int]) -> list[tuple[int, int]]:
    return list(Bucket.objects.filter(band__in=our_bands).values_list("band", "article"))


def _matches(ours: frozenset[str], neighbours: list[tuple[int, int]]) -> list[Match]:
    likeliest = Counter(article for _band, article in neighbours).most_common(MAX_CANDIDATES)
    candidates = Article.objects.filter(pk__in=dict(likeliest)).values("latest")
    matches = []
    for version in ArticleVersion.objects.filter(pk__in=candidates) if likeliest else []:
        if similarity := copy_similarity(ours, story_shingles(version.body)):
            matches.append(Match(version, similarity))
    return sorted(matches, key=lambda match: -match.similarity)
