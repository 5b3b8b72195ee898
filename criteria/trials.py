"""Running a red flag before it is saved."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from django.contrib.auth.models import User

from crcheck.desk import READ
from crcheck.errors import BadInput
from crcheck.korean.article import ParsedArticle, Span, parse_article
from crcheck.korean.quotations import find_quotations
from crcheck.korean.text import normalise
from criteria.archive import ArchivedArticle, get_archive
from criteria.screening import screen
from criteria.specs import FlagSpec
from ethics.prose import check_prose

ARCHIVE_ARTICLES = 200
ARCHIVE_SECONDS = 5

Excerpt = list[tuple[str, bool]]  # a sentence in pieces, each a hit or not


@dataclass(frozen=True)
class Sighting:
    article: ArchivedArticle
    count: int
    excerpts: list[Excerpt]
    explanation: str
    problem: str  # why a finding on this article would go without the explanation

    @property
    def quotes(self) -> bool:
        return bool(find_quotations(self.explanation))


@dataclass
class Trial:
    total: int
    read: int = 0  # fewer than the total if time ran out or the flag failed
    found: int = 0  # articles with a hit
    sightings: list[Sighting] = field(default_factory=list)
    failed: bool = False


def try_on_text(flag: FlagSpec, *, title: str, body: str) -> Trial:
    return _try(flag, [ArchivedArticle(normalise(title), normalise(body))])


def try_on_archive(flag: FlagSpec, *, actor: User) -> Trial:
    """Only counts, unless the actor reads drafts: even a published report's article is private."""
    trial = _try(flag, list(get_archive().recent(ARCHIVE_ARTICLES)))
    return trial if actor.has_perm(READ) else replace(trial, sightings=[])


def _try(flag: FlagSpec, articles: list[ArchivedArticle]) -> Trial:
    flag = replace(flag, decisive=False)  # which marks the words, not their whole sentence
    trial, deadline = Trial(total=len(articles)), None
    for article in articles:
        parsed = parse_article(article.title, article.body)
        screening = screen(parsed, [flag])  # no background, which would quote other articles
        if screening.failed:
            trial.failed = True
            break
        trial.read += 1
        trial.found += bool(screening.hits)
        for hit in screening.hits:
            excerpts = list(_excerpts(parsed, hit.spans))
            problem = _problem(hit.explanation, article)
            trial.sightings.append(
                Sighting(article, len(hit.spans), excerpts, hit.explanation, problem)
            )
        # Counted from the end of the first article, which may have had to load the analyser.
        deadline = deadline or time.monotonic() + ARCHIVE_SECONDS
        if time.monotonic() >= deadline:
            break
    return trial


def _problem(explanation: str, article: ArchivedArticle) -> str:
    """The words that were found can spoil a sound explanation, as half a quotation does."""
    try:
        check_prose(explanation, sources=(article.title, article.body), provisions=[])
    except BadInput as error:
        return str(error)
    return ""


def _excerpts(article: ParsedArticle, spans: tuple[Span, ...]) -> Iterator[Excerpt]:
    for sentence in article.sentences:
        whole, done = sentence.span, sentence.span.start
        pieces: Excerpt = []
        for span in sorted(spans):
            start, end = max(span.start, done), min(span.end, whole.end)
            if span.field == whole.field and start < end:
                pieces.append((article.text(replace(whole, start=done, end=start)), False))
                pieces.append((article.text(replace(whole, start=start, end=end)), True))
                done = end
        if pieces:
            yield [*pieces, (article.text(replace(whole, start=done)), False)]
