"""Where searches go. A provider turns a query into hits, or raises SearchFailed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from pydantic import BaseModel, ValidationError

from crcheck import net
from crcheck.claude.cap import Limit
from crcheck.claude.errors import ClaudeError
from crcheck.claude.search import search_web
from crcheck.errors import BadInput
from crcheck.korean.text import normalise
from crcheck.net import robots
from crcheck.net.errors import FetchError, SiteRefused
from reports.articles.dates import parse_date
from reports.articles.incoming import is_link
from reports.articles.pages import download
from reports.claims.research import archive
from reports.claims.research.pages import Page, day_of, page_from
from reports.claims.research.queries import Query
from reports.claims.weighing.ranking import origin_of

MAX_HITS = 20


class SearchFailed(Exception):
    """The message goes into the search log, so it is Korean and names no address of ours."""


@dataclass(frozen=True)
class Hit:
    url: str
    title: str = ""
    published: date | None = None
    page: Page | None = None  # where the provider has the text itself

    def read(self) -> Page:
        """A snippet is no source, so the page is fetched. Raises a Refusal if it can't be."""
        if self.page:
            return self.page
        if not robots.allowed(self.url):
            raise SiteRefused("robots.txt")
        return page_from(download(self.url), title=self.title, published=self.published)


@dataclass(frozen=True)
class Scope:
    """What a provider may need to know of the job."""

    job_id: int
    limits: Sequence[Limit]
    own_articles: frozenset[int]  # the one under check, and its copies


def search_archive(query: Query, scope: Scope) -> list[Hit]:
    pages = archive.search(
        query.text.split(), without=scope.own_articles, newest_first=query.purpose == "latest"
    )
    return [Hit(page.url, page=page) for page in pages]


class _Result(BaseModel):
    url: str = ""
    title: str | None = None
    publishedDate: str | None = None


class _Answer(BaseModel):
    results: list[_Result]
    unresponsive_engines: list[Any] = []


def search_searxng(query: Query, scope: Scope) -> list[Hit]:
    parameters = {"q": _plain(query.text), "format": "json", "language": "ko"}
    if query.purpose == "latest":
        parameters["time_range"] = "year"
    base = settings.CRCHECK_SEARXNG_URL.rstrip("/").removesuffix("/search")
    try:
        reply = net.fetch(f"{base}/search?{urlencode(parameters)}", own_service=True)
        answer = _Answer.model_validate_json(reply.content)
    except FetchError as error:
        raise SearchFailed(_searxng_failure(error.status)) from error
    except ValidationError as error:
        raise SearchFailed("SearXNG가 읽을 수 없는 응답을 보냈습니다.") from error
    if answer.unresponsive_engines and not answer.results:
        raise SearchFailed("SearXNG에 연결된 검색 엔진이 응답하지 않았습니다.")
    return _ranked([Hit(r.url, r.title or "", _day(r.publishedDate)) for r in answer.results])


def search_claude(query: Query, scope: Scope) -> list[Hit]:
    try:
        results = search_web(query.text, job_id=scope.job_id, limits=scope.limits)
    except ClaudeError as error:
        raise SearchFailed(str(error)) from error
    return _ranked([Hit(result.url, result.title) for result in results])


PROVIDERS: dict[str, Callable[[Query, Scope], list[Hit]]] = {
    "archive": search_archive,
    "searxng": search_searxng,
    "claude": search_claude,
}


def _ranked(hits: list[Hit]) -> list[Hit]:
    """The budget for sources is small, so the better tiers are opened first."""

    def rank(hit: Hit) -> int:
        domain = origin_of(hit.url).row if is_link(hit.url) else None
        return "SABC".index(domain.tier if domain else "C")

    return sorted(hits[:MAX_HITS], key=rank)


def _plain(query: str) -> str:
    """SearXNG takes a word that begins with one of these as a command."""
    return " ".join(filter(None, (word.lstrip("!:<?") for word in normalise(query).split())))


def _searxng_failure(status: int | None) -> str:
    if status == 403:
        return "SearXNG가 요청을 거부했습니다. JSON 형식이 켜져 있는지 확인해 주세요."
    if status == 429:
        return "SearXNG의 요청 한도에 걸렸습니다."
    return "SearXNG에 장애가 있습니다." if status else "SearXNG에 연결하지 못했습니다."


def _day(text: str | None) -> date | None:
    with suppress(BadInput):
        return day_of(parse_date(text)) if text else None
    return None
