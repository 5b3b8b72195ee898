"""A monitor on the fictional sample articles, at each stage of its week."""

import io
from datetime import date

import docx
import openpyxl
import pytest
from django.utils import translation

from crcheck.history.changes import System
from crcheck.jobs.services import run_now
from reports.audits.drafting.services import audit_now
from reports.audits.samples import sample_articles
from reports.monitors.counting.freezing import basis_of
from reports.monitors.counting.measuring import MEASURE
from reports.monitors.editing import edit_piece
from reports.monitors.sampling.services import create_monitor
from reports.review import workflow
from tests.support.newsroom import audit, publish
from tests.support.replays import replayed
from tests.support.samples import approved, fresh

TERMS = {"query": "소각장", "since": date(2026, 3, 16), "until": date(2026, 3, 18)}
FAULTED = ("bait", "bait-again", "unnamed", "no-reply")


@pytest.fixture
@replayed
def coverage(starter):
    """Nine drafts from five outlets, by the end of their ids."""
    return {
        incoming.external_id.removeprefix("sample-monitor-"): audit_now(
            incoming=incoming, engine="rules", actor=System("test")
        )
        for incoming in sample_articles("reports.monitors.samples")
    }


def start(actor, **terms):
    return create_monitor(actor=actor, **{"title": "소각장 보도", **TERMS, **terms})


@pytest.fixture
@replayed
def monitor(coverage, editor):
    """Measured, and not read yet."""
    monitor = start(editor)
    run_now(kind=MEASURE, payload={"monitor": monitor.pk}, title="측정")
    return monitor


@replayed
def _decided(coverage, editor):
    published = {name: publish(coverage[name], editor) for name in FAULTED}
    closed = ("hearing", "quotes", "explainer")
    return published | {n: workflow.close(coverage[n], actor=editor, revision=1) for n in closed}


@pytest.fixture
def triaged(monitor, coverage, editor):
    """Four reports published, three closed and two unread."""
    coverage |= _decided(coverage=coverage, editor=editor)
    return monitor


@pytest.fixture
@replayed
def public_monitor(triaged, editor):
    return approved(triaged, editor)


def counts_of(monitor):
    monitor = fresh(monitor)
    return basis_of(monitor, monitor.content).counts


def article_of(report):
    return report.article.article_id


def arrive(title, body="한들시가 소각장 설명회를 열었다.", **fields):
    fields = {"outlet": "새벽일보 (가상 예시)", "date": "2026-03-17 12:00", **fields}
    return audit({"title": title, "body": body, **fields})


def edit(monitor, actor, **changes):
    monitor = fresh(monitor)
    return edit_piece(monitor, actor=actor, revision=monitor.newest.number, **changes)


def sheet_of(response):
    """An XLSX's first sheet, as a dictionary for each row."""
    assert response.status_code == 200
    headings, *rows = openpyxl.load_workbook(io.BytesIO(response.getvalue())).active.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def words_in(response):
    """All the text of a DOCX."""
    assert response.status_code == 200
    return "".join(docx.Document(io.BytesIO(response.content)).element.xpath("//w:t/text()"))


@pytest.fixture
def in_korean(settings):
    settings.LANGUAGE_CODE = "ko"
    translation.activate("ko")
