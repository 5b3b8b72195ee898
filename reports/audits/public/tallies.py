"""Keeping the tallies equal to what is public."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime

from django.db import connection
from django.utils import timezone

from criteria.models import Question
from reports.audits.content import Content
from reports.audits.models import Report
from reports.audits.models.listing import ALL_OUTLETS, Listing, Outcome, Tally
from reports.audits.public.page import ReportPage
from reports.review.models import Action

Cell = tuple[int, str, str, str]  # a Tally's outlet, month, criterion and outcome


def relist(report: Report, page: ReportPage | None) -> None:
    changes: Counter[Cell] = Counter()
    if old := Listing.objects.filter(report=report).first():
        changes.subtract(cells(old))
        old.delete()
    if page:
        # Auditing again replaces an untouched draft, with the checklist of that later day.
        drafted = report.events.filter(action=Action.DRAFT).latest("pk")
        listing = Listing.objects.create(
            report=report,
            outlet=page.outlet_id,
            month=f"{timezone.localtime(page.published_at):%Y-%m}",
            outcomes=_outcomes(page.content, asked_at=drafted.created_at),
        )
        changes.update(cells(listing))
    add_to_tallies(changes)


def clear() -> None:
    Listing.objects.all().delete()
    Tally.objects.all().delete()


def cells(listing: Listing) -> Iterator[Cell]:
    for criterion, outcome in listing.outcomes.items():
        yield ALL_OUTLETS, "", criterion, outcome
        yield ALL_OUTLETS, listing.month, criterion, outcome
        if listing.outlet:
            yield listing.outlet, "", criterion, outcome
    if listing.outlet:
        yield listing.outlet, listing.month, "", listing.outcomes[""]


def add_to_tallies(changes: Counter[Cell]) -> None:
    # An upsert, which the ORM can't make add. Sorted, so that two approvals can't deadlock.
    table = Tally._meta.db_table
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {table} (outlet, month, criterion, outcome, reports)"
            " VALUES (%s, %s, %s, %s, %s) ON CONFLICT (outlet, month, criterion, outcome)"
            f" DO UPDATE SET reports = {table}.reports + excluded.reports",
            [(*cell, change) for cell, change in sorted(changes.items()) if change],
        )


def _outcomes(content: Content, *, asked_at: datetime) -> dict[str, str]:
    outcomes: dict[str, str] = {}
    for criterion, questions in _checklist(asked_at).items():
        if questions - content.unassessed.keys():
            in_full = questions.isdisjoint(content.unassessed)
            outcomes[criterion] = Outcome.CLEAR if in_full else Outcome.PARTIAL
    outcomes |= {finding.criterion: Outcome.FOUND for finding in content.findings}
    if content.findings:
        outcomes[""] = Outcome.FOUND
    elif not content.assessed_count:
        outcomes[""] = Outcome.UNASSESSED
    else:
        outcomes[""] = Outcome.PARTIAL if content.unassessed else Outcome.CLEAR
    return outcomes


def _checklist(moment: datetime) -> dict[str, set[str]]:
    """Each criterion's questions in use at that time. One added since was never put to a report."""
    versions = Question.history.filter(history_date__lte=moment).order_by("history_id")
    rows = versions.values_list("key", "criterion__key", "active", "history_type")
    in_use = {key: active and kind != "-" and criterion for key, criterion, active, kind in rows}
    checklist = defaultdict(set)
    for question, criterion in in_use.items():
        if criterion:
            checklist[criterion].add(question)
    return checklist
