"""Searching the articles that we have stored.

The index is brought up to date by the search itself, so storing an article costs nothing more.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import log

from django.db.models import Exists, OuterRef

from crcheck.korean.terms import MAX_WORDS, Word, fold, holds, query_words, text_terms
from reports.articles.models import Article, ArticleVersion
from reports.claims.models import ArchiveEntry
from reports.claims.research.pages import MAX_TITLE, Page, day_of

BATCH = 200  # one short write at a time, since SQLite lets nobody else write meanwhile
PER_LOOK_UP = 200
CANDIDATES = 40


def _text(title: str, body: str) -> str:
    return fold(f"{title}\n{body}")


def update_index() -> None:
    indexed = Exists(ArchiveEntry.objects.filter(version=OuterRef("latest")))
    missing = list(Article.objects.filter(~indexed).values_list("latest", flat=True))
    for at in range(0, len(missing), BATCH):
        versions = ArticleVersion.objects.filter(pk__in=missing[at : at + BATCH]).order_by("pk")
        ArchiveEntry.objects.bulk_create(
            [
                ArchiveEntry(
                    article_id=article,
                    version=pk,
                    terms=" ".join(sorted(text_terms(_text(title, body)))),
                )
                for pk, article, title, body in versions.values_list(
                    "pk", "article", "title", "body"
                )
            ],
            update_conflicts=True,
            unique_fields=["article"],
            update_fields=["version", "terms"],
        )


def search(words: Sequence[str], *, without: Collection[int], newest_first: bool) -> list[Page]:
    """Articles with most of the words, the best first. `without` holds ids of articles."""
    update_index()
    # A word of one letter tells too little to count.
    telling = [word for word in dict.fromkeys(words) if len(word) > 1 or word.isdecimal()]
    asked = [parts for word in telling[:MAX_WORDS] if (parts := query_words(word))]
    versions = ArticleVersion.objects.filter(pk__in=_candidates(asked, without))
    matches = []
    for version in versions.select_related("article__outlet").order_by("-pk"):
        text = _text(version.title, version.body)
        if (present := sum(holds(text, parts) for parts in asked)) >= min(2, len(asked)):
            matches.append((present, _page(version)))
    matches.sort(key=lambda match: -match[0])
    pages = [page for _present, page in matches]
    if newest_first:
        pages.sort(key=lambda page: -page.published.toordinal() if page.published else 0)
    return pages


def _candidates(asked: list[list[Word]], without: Collection[int]) -> list[int]:
    """Each look-up is capped, so a few that want all or most words find old articles too."""
    entries = ArchiveEntry.objects.exclude(article__in=without).order_by("-article")

    def having(group: list[int]) -> list[int]:
        terms = [term for at in group for part in asked[at] for term in part.terms]
        found = entries.filter(terms__has=terms)
        return list(found.values_list("version", flat=True)[:PER_LOOK_UP])

    singles = {at: found for at in range(len(asked)) if (found := having([at]))}
    known = list(singles)
    looked_up = [(1, found) for found in singles.values()]
    groups = [known] if len(known) > 1 else []
    if len(known) > 2:
        groups += [[at for at in known if at != left_out] for left_out in known]
    looked_up += [(len(group), having(group)) for group in groups]
    scores: defaultdict[int, float] = defaultdict(float)
    for size, found in looked_up:
        for version in found:
            scores[version] += size / log(2 + len(found))  # the rarer, the more telling
    return sorted(scores, key=lambda version: (-scores[version], -version))[:CANDIDATES]


def _page(version: ArticleVersion) -> Page:
    outlet = version.article.outlet
    return Page(
        url=version.url,
        title=version.title[:MAX_TITLE],
        text=version.body or version.title,
        publisher=version.outlet_name or (outlet.name if outlet else ""),
        byline=version.byline,
        published=day_of(version.published),
        article_id=version.pk,
    )
