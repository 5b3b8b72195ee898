"""The machine's plain counts of an article. They describe, and are never faults."""

from django.db.models import QuerySet

from crcheck.jobs.services import enqueue
from crcheck.korean.article import ParsedArticle, Sentence, parse_article
from crcheck.korean.private_names import private_names
from crcheck.korean.sources import person_named, read_sources
from reports.articles.models import ArticleVersion
from reports.articles.teasers import is_known_cut
from reports.monitors.models import Measurement, Monitor
from reports.monitors.sampling.members import articles_of

MEASURE = "measure"

_DOUBLE_MARKS = '“”"＂„'  # single ones mark a term or an emphasis as often as speech


def unmeasured(monitor: Monitor) -> QuerySet[ArticleVersion]:
    newest = articles_of(monitor.sample).values("latest")
    return ArticleVersion.objects.filter(pk__in=newest, measurement=None)


def request_measuring(monitor: Monitor) -> None:
    if unmeasured(monitor).exists():
        payload, key = {"monitor": monitor.pk}, str(monitor.pk)
        enqueue(kind=MEASURE, payload=payload, title=str(monitor), actor=None, key=key)


def measure(version: ArticleVersion) -> Measurement:
    """Not saved yet. An excerpt counts as a headline alone: its sources may be in the rest."""
    body = "" if is_known_cut(version.body, version.warnings) else version.body
    article = parse_article(version.title, body)
    private = private_names(version.title, version.body)
    sources = read_sources(article)
    speakers = dict.fromkeys(filter(None, (person_named(article, each) for each in sources)))
    return Measurement(
        version=version,
        length=sum(_length(sentence.text) for sentence in article.story),
        quoted=sum(_length(words) for sentence in article.story for words in _speech(sentence)),
        named=sum(source.kind in ("named", "body") for source in sources),
        unnamed=sum(source.kind == "unnamed" and source.party.is_someone for source in sources),
        speakers=[name for name in speakers if name not in private],
        quoted_headline=_has_quoted_headline(article),
        private_names=private,
    )


def _speech(sentence: Sentence) -> list[str]:
    return [
        quotation.words
        for quotation in sentence.quotations
        if sentence.speaker or sentence.text[quotation.start] in _DOUBLE_MARKS
    ]


def _has_quoted_headline(article: ParsedArticle) -> bool:
    return bool(article.headline and _speech(article.headline))


def _length(text: str) -> int:
    return len("".join(text.split()))
