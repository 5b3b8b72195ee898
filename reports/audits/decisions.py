"""What editors made of the machine's findings, read from the reports that they decided on."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from django.db.models import Case, OuterRef, QuerySet, Subquery, When
from django.utils import timezone

from criteria.library import natural_order
from reports.articles.teasers import is_known_cut
from reports.audits.complaints import selectors as results
from reports.audits.content import Content, Finding
from reports.audits.models import Report
from reports.audits.selectors import inherited
from reports.review.models import Action, Event, Status

Outcome = Literal["kept", "removed", "rejected", "added"]
REASONS_SHOWN = 3


@dataclass(frozen=True)
class Decision:
    finding: Finding
    outcome: Outcome
    reason: str = ""  # why it was dismissed


@dataclass(frozen=True)
class Tally:
    """The decisions on one engine's findings under one question."""

    question: str
    label: str
    engine: str
    kept: int = 0
    removed: int = 0
    rejected: int = 0
    added: int = 0
    reasons: Sequence[tuple[str, int]] = ()  # the commonest for dismissing, with their counts

    @property
    def raised(self) -> int:
        return self.kept + self.removed + self.rejected


def tallies(reports: QuerySet[Report] | None = None) -> list[Tally]:
    """In checklist order, from one query."""
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    reasons: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    labels = {}
    reports = Report.objects.all() if reports is None else reports
    for _report, engine, decisions in _decided(reports.order_by("pk")):
        for decision in decisions:
            counts[decision.finding.question, engine][decision.outcome] += 1
            labels[decision.finding.question] = decision.finding.label
            if decision.reason:
                reasons[decision.finding.question, engine][decision.reason] += 1
    return [
        Tally(
            question,
            labels[question],
            engine,
            reasons=reasons[question, engine].most_common(REASONS_SHOWN),
            **counts[question, engine],
        )
        for question, engine in sorted(counts, key=lambda key: (natural_order(key[0]), key[1]))
    ]


def labelled_rows(*, judged_only: bool = False) -> Iterator[dict[str, Any]]:
    """Rows in the `faults` format: for each article its newest published report, or else its
    newest one that was turned down or read and closed. Two rows for one article could contradict
    each other.

    `judged_only` leaves out a report that was turned down with findings standing: it may have been
    a duplicate, or the outlet may have corrected the article.
    """
    published_first = Case(When(status=Status.PUBLISHED, then=0), default=1)
    reports = Report.objects.select_related("article")
    outcomes = defaultdict(list)  # by article
    for outcome in results.standing_outcomes():
        outcomes[outcome.article].append(outcome)  # type: ignore[attr-defined]
    previous = None
    for report, engine, decisions in _decided(
        reports.order_by("article__article_id", published_first, "-pk")
    ):
        is_judged = report.status in (Status.PUBLISHED, Status.SUPERSEDED, Status.CLOSED)
        is_unclear = judged_only and not is_judged and report.content.findings
        if report.article.article_id != previous and not is_unclear:
            theirs = inherited(report, outcomes.get(report.article.article_id, []))
            yield _row(report, engine, decisions) | {
                "outcomes": [{**o.to_json(), "label": o.label} for o in results.approved(theirs)]
            }
        previous = report.article.article_id


def _decided(reports: QuerySet[Report]) -> Iterator[tuple[Report, str, list[Decision]]]:
    # A report that nobody has touched may be drafted again, so the last draft is what was judged.
    drafts = Event.objects.filter(document=OuterRef("pk"), action=Action.DRAFT).order_by("-pk")
    # Nobody read what was closed in bulk, so it says nothing about the article or the machine.
    decided = reports.filter(pk__in=Report.objects.decided(), closed_in_bulk=False)
    for report in (
        decided.select_related("live", "latest")
        .annotate(drafted=Subquery(drafts.values("revision__content")[:1]))
        .iterator(chunk_size=200)
    ):
        drafted = Content.model_validate(report.drafted)
        approved = report.live_content if report.is_published else None
        if report.status == Status.SUPERSEDED:
            approved = report.content
        elif report.is_closed:  # "nothing to report" dismisses whatever still stood
            approved = report.content.model_copy(update={"findings": ()})
        yield report, drafted.engine, _compare(drafted, approved)


def _compare(drafted: Content, approved: Content | None) -> list[Decision]:
    if approved is None:
        return [Decision(finding, "rejected") for finding in drafted.findings]
    raised = {finding.question for finding in drafted.findings}
    standing = {finding.question for finding in approved.findings}
    why = {item.finding.question: item.reason for item in approved.dismissed}
    removed = [finding for finding in drafted.findings if finding.question not in standing]
    return [
        *(Decision(f, "kept" if f.question in raised else "added") for f in approved.findings),
        *(Decision(f, "removed", why.get(f.question, "")) for f in removed),
    ]


def _row(report: Report, engine: str, decisions: list[Decision]) -> dict[str, Any]:
    article = report.article
    return {
        "id": f"report-{report.pk}",
        "title": article.title,
        "body": article.body,
        "outlet": article.outlet,
        "byline": article.byline,
        "date": timezone.localtime(article.published).isoformat() if article.published else "",
        "url": article.url,
        "paywalled": is_known_cut(article.body, article.warnings),
        "faults": [
            {
                "criteria": [d.finding.criterion],
                "certainty": "clear",
                "note": d.finding.explanation,
                "question": d.finding.question,
                "evidence": d.finding.evidence[0].text,
            }
            for d in decisions
            if d.outcome in ("kept", "added")
        ],
        "status": report.status,
        "engine": engine,
        "decisions": [
            {"question": d.finding.question, "outcome": d.outcome, "reason": d.reason}
            for d in decisions
        ],
    }
