"""Fill an empty PostgreSQL database with fictional reports. docs/figures.md has the method.

    DATABASE_URL=postgres://… .venv/bin/python -m benchmarks.archive 100000

The product itself writes the first 200. SQL then copies their rows under other names and dates,
and a sample of the copies is compared with what the product makes of the same articles.
"""

import argparse
import os
import sys
from collections import Counter
from datetime import timedelta
from random import Random

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "crcheck.settings")
django.setup()

import time_machine
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import Max, Min
from django.utils import timezone

from benchmarks import archive_copies, archive_texts
from crcheck.history.changes import System
from criteria.library import load_library
from reports.articles import services as articles
from reports.articles.archive import background_of
from reports.articles.copies import find_copies
from reports.articles.incoming import Incoming
from reports.articles.models import Article
from reports.audits.drafting import pipeline
from reports.audits.drafting.engines.rules import RulesEngine
from reports.audits.drafting.services import audit_now
from reports.audits.editing import edit_report
from reports.audits.models import Report
from reports.audits.models.listing import Tally
from reports.audits.selectors import all_reports
from reports.claims.research.archive import update_index
from reports.publishing import store
from reports.publishing.kinds import kind_of
from reports.publishing.models import Basis, Publication
from reports.review import assignments, search, workflow
from reports.review.models import Status
from reports.review.models.search import DeskEntry, PublicEntry
from reports.review.roles import add_user
from reports.stories.models.groups import Bookmark

# What becomes of the originals, and so of the whole archive.
FATES = {
    "published": 136,
    "edited": 36,
    "corrected": 8,
    "withdrawn": 2,
    "rejected": 12,
    "draft": 4,
    "taken": 2,
}
ORIGINALS = sum(FATES.values())
SPAN = timedelta(days=4 * 365)
SAMPLE = 100
EDITORS = ["editor1", "editor2", "editor3"]
ACTOR = System("samples")


def write_originals() -> None:
    chance, fates = Random(0), list(Counter(FATES).elements())
    chance.shuffle(fates)
    with time_machine.travel(timezone.now() - SPAN) as clock:
        call_command("setup", verbosity=0)
        for name in EDITORS:
            add_user(username=name, role="editor")
        editors = list(User.objects.order_by("pk"))
        for number, fate in enumerate(fates):
            clock.shift(timedelta(minutes=10))
            fields = archive_texts.article(chance, number) | {"date": timezone.now().isoformat()}
            report = audit_now(incoming=Incoming.from_fields(fields), engine="rules", actor=ACTOR)
            clock.shift(timedelta(minutes=5))
            _review(report, fate, chance.choice(editors))


def _review(report: Report, fate: str, editor: User) -> None:
    def assess(text: str) -> Report:
        seen = report.newest.number
        return edit_report(
            report=report, actor=editor, revision=seen, reason="총평", assessment=text
        )

    if fate == "taken":
        assignments.take(report, actor=editor)
    elif fate == "rejected":
        workflow.reject(report, actor=editor, revision=1, reason="다룰 만한 기사가 아님")
    elif fate != "draft":
        if fate == "edited":
            report = assess("독자가 판단할 근거를 기사에서 충분히 찾을 수 있는지 살폈습니다.")
        report = workflow.approve(report, actor=editor, revision=report.newest.number)
        if fate == "corrected":
            report = assess("언론사의 설명을 듣고 기사를 다시 살폈습니다.")
            workflow.approve(report, actor=editor, revision=2, reason="총평을 고쳤습니다.")
        if fate == "withdrawn":
            workflow.withdraw(report, actor=editor, revision=1, reason="지적이 틀렸음")


def differences(report: Report) -> set[str]:
    """Where a report's rows aren't what the product makes of its article. Nothing is kept."""

    def derived() -> list[object]:
        public = PublicEntry.objects.filter(pk=report.pk).values_list("terms", flat=True)
        desk = DeskEntry.objects.filter(pk=report.latest_id).values_list("terms", flat=True)
        tallies = Tally.objects.filter(outlet=version.article.outlet_id, reports__gt=0)
        terms = [set(entry.split()) for entry in (*public, *desk)]
        counts = set(tallies.values_list("month", "criterion", "outcome", "reports"))
        rows = Publication.objects.filter(pk=report.pk).values_list("page", "format", "secrets")
        pages = [(kind.page.model_validate_json(page), *rest) for page, *rest in rows]
        bases = Basis.objects.filter(publication=report.pk).values_list("article", "is_subject")
        return [terms, counts, pages, set(bases)]

    version, kind = report.article, kind_of(report)
    names = ("title", "body", "outlet", "byline", "url")
    incoming = Incoming(**{name: getattr(version, name) for name in names})
    kind.verify(report, report.content)  # raises unless every quotation stands in the article
    audited = pipeline.audit(
        version,
        library=load_library(),
        engine=RulesEngine(),
        stages=pipeline.Stages(),
        background=background_of(version),
    )
    with transaction.atomic():
        stored = derived()
        store.refresh([report.pk])
        search.index_revision(report, report.newest)
        made = derived()
        same = {
            "findings": audited.content.findings == report.content.findings,
            "search terms": stored[0] == made[0],
            "tallies": stored[1] == made[1],
            "page": stored[2] == made[2],
            "articles": stored[3] == made[3],
            "identity": articles.store_article(incoming=incoming, actor=ACTOR) == version,
            "near-copies": all(match.version == version for match in find_copies(incoming)),
        }
        transaction.set_rollback(True)
    return {name for name, is_same in same.items() if not is_same}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "size", type=int, help=f"reports; rounded down to a multiple of {ORIGINALS}"
    )
    size = parser.parse_args().size
    if connection.vendor != "postgresql":
        sys.exit("Set DATABASE_URL to an empty PostgreSQL database, as its superuser.")
    if not connection.introspection.table_names():
        write_originals()
    elif Report.objects.count() != ORIGINALS or User.objects.exclude(username__in=EDITORS):
        sys.exit("The database must be empty, or hold nothing but this command's originals.")
    update_index()
    if copies := max(0, size // ORIGINALS - 1):
        days = Report.objects.aggregate(days=Max("created_at") - Min("created_at"))["days"]
        archive_copies.write(copies, step=(SPAN - days - timedelta(days=1)) / copies)
    # As if the newsroom had grouped them into stories when they came.
    last = Article.objects.latest("pk").pk
    Bookmark.objects.update_or_create(pk=1, defaults={"through": last})
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")

    ids = list(Report.objects.order_by("pk").values_list("pk", flat=True))
    sample = all_reports().filter(pk__in=Random(0).sample(ids, SAMPLE))
    wrong = Counter(name for report in sample for name in differences(report))
    published = Report.objects.filter(status=Status.PUBLISHED).count()
    sys.stdout.write(f"{len(ids):,} reports, {published:,} of them published.\n")
    sys.stdout.write(f"Differences from the product in {SAMPLE}: {dict(wrong) or 'none'}\n")


if __name__ == "__main__":
    main()
