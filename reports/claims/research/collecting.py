"""One run of research: search, read the results, and keep those that speak of a claim."""

import logging
from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice
from typing import cast

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from crcheck.claude.errors import ClaudeError
from crcheck.engines import site_engine
from crcheck.errors import Refusal
from crcheck.history.changes import System
from crcheck.jobs.registry import Run
from reports.claims.content import Content, Excerpt, Provider, Search
from reports.claims.limits import ARCHIVE_ONLY, SEARCH_FAILED, UNREAD, UNREADABLE
from reports.claims.models import Check, PendingSearch, Snapshot
from reports.claims.planning.constraints import bars_link
from reports.claims.research.checked_article import OwnStory
from reports.claims.research.finds import Find, Haul, address_key, with_haul, wording_of
from reports.claims.research.pages import Page
from reports.claims.research.passages import best_passage
from reports.claims.research.providers import PROVIDERS, Hit, Scope, SearchFailed
from reports.claims.research.queries import Query, next_query
from reports.claims.research.spending import limits_for
from reports.claims.research.stances import read_source
from reports.claims.weighing.sources import broken_constraint, source_from

logger = logging.getLogger(__name__)

WORKER = System("worker")
MAX_READS = 8  # results opened for one search
GIVE_UP_AFTER = 3  # failures in a row


class Collector:
    """`content` is the check as it will be. The check itself changes once, when the job ends."""

    def __init__(self, run: Run, check: Check) -> None:
        self.run, self.check = run, check
        self.provider = cast(Provider, settings.CRCHECK_RESEARCH_PROVIDER)
        self.own = OwnStory.of(check)
        self.scope = Scope(run.job.pk, limits_for(run.job), self.own.articles)
        self.content: Content = check.content
        self.hauls: list[Haul] = []
        for pending in PendingSearch.objects.filter(document=check).order_by("pk"):
            self._take(Haul.model_validate(pending.haul))
        snapshots = Snapshot.objects.filter(pk__in=[s.snapshot for s in self.content.sources])
        self._seen = {_key(*row) for row in snapshots.values_list("url", "article")}
        self._seen |= self.own.addresses
        self._unreadable: set[str] = set()
        self._misreadings = 0

    def collect(self) -> None:
        failures = 0
        while failures < GIVE_UP_AFTER and (query := self._next()):
            self.run.set_stage(query.stage)
            self._search(query)
            failures = failures + 1 if self.hauls[-1].search.error else 0

    def _next(self) -> Query | None:
        failed = [haul.search for haul in self.hauls if haul.search.error]
        return next_query(self.content, provider=self.provider, failed=failed)

    def _search(self, query: Query) -> None:
        notices = [ARCHIVE_ONLY] if self.provider == "archive" else []
        hits: list[Hit] = []
        useful: list[tuple[Page, list[Excerpt]]] = []
        error = ""
        try:
            hits = PROVIDERS[self.provider](query, self.scope)
            useful = self._read(hits, query.room, notices)
        except SearchFailed as failure:
            logger.warning(
                "Job %s: a search failed: %r", self.run.job.pk, failure.__cause__ or failure
            )
            error = str(failure)
            notices.append(SEARCH_FAILED)
        search = Search(
            claims=query.claims,
            query=query.text,
            stage=query.stage,
            purpose=query.purpose,
            provider=self.provider,
            at=timezone.now(),
            found=len(hits),
            added=len(useful),
            error=error,
        )
        with transaction.atomic():
            self.run.set_stage(query.stage)  # raises if another worker has taken the job over
            haul = Haul(
                search=search,
                wording=wording_of(self.content),
                finds=tuple(self._keep(page, excerpts) for page, excerpts in useful),
                notices=tuple(notices),
            )
            PendingSearch.objects.create(document=self.check, haul=haul.to_json())
        self._take(haul)

    def _read(
        self, hits: list[Hit], room: int, notices: list[str]
    ) -> list[tuple[Page, list[Excerpt]]]:
        useful: list[tuple[Page, list[Excerpt]]] = []
        for hit in islice(self._unseen(hits), MAX_READS):
            if len(useful) >= room:
                break
            self._seen.add(key := _hit_key(hit))
            try:
                page = hit.read()
            except Refusal as refusal:
                logger.info("Job %s: can't read %r: %s", self.run.job.pk, hit.url, refusal)
                self._unreadable.add(key)
                notices.append(UNREADABLE)
                continue
            landed = _key(page.url, page.article_id)  # after redirects
            is_new = landed == key or landed not in self._seen
            self._seen.add(landed)
            if is_new and self._may_use(page) and (found := self._excerpts(page, notices)):
                useful.append((page, found))
        opened = {_hit_key(hit) for hit in hits} & self._seen
        if opened and opened <= self._unreadable:
            raise SearchFailed("검색 결과의 원문을 하나도 열지 못했습니다.")
        return useful

    def _unseen(self, hits: list[Hit]) -> Iterable[Hit]:
        allowed = (hit for hit in hits if not bars_link(hit.url, self.content.pack.constraints))
        return (hit for hit in allowed if _hit_key(hit) not in self._seen)

    def _may_use(self, page: Page) -> bool:
        constraints = self.content.pack.constraints
        return not (
            self.own.includes(page) or broken_constraint(Snapshot(**asdict(page)), constraints)
        )

    def _excerpts(self, page: Page, notices: list[str]) -> list[Excerpt]:
        claims = self.content.pack.claims
        if site_engine().calls_claude:
            if self._misreadings < GIVE_UP_AFTER:
                try:
                    read = read_source(
                        page, claims, job_id=self.run.job.pk, limits=self.scope.limits
                    )
                except ClaudeError as error:
                    logger.warning(
                        "Job %s: Claude didn't read a source: %s", self.run.job.pk, error
                    )
                    self._misreadings += 1
                else:
                    self._misreadings = 0
                    return read
            notices.append(UNREAD)
        passages = {c.id: best_passage(c.text, page.text, title=page.title) for c in claims}
        return [each.excerpt(page.text, claim=claim) for claim, each in passages.items() if each]

    def _keep(self, page: Page, excerpts: list[Excerpt]) -> Find:
        snapshot = page.keep(provider=self.provider, actor=WORKER, reason="조사에서 찾은 자료 보관")
        return Find(source=source_from(snapshot, id=""), excerpts=tuple(excerpts))

    def _take(self, haul: Haul) -> None:
        self.hauls.append(haul)
        self.content = with_haul(self.content, haul)


def _key(url: str, article: int | None) -> str:
    """A stored article may have no address."""
    return address_key(url) or f"article {article}"


def _hit_key(hit: Hit) -> str:
    return _key(hit.url, hit.page.article_id if hit.page else None)
