"""Reading reports."""

from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, TextField, Value
from django.db.models.functions import Coalesce, NullIf

from ethics.lineage import Lineage
from reports.audits.models import Reference, Report
from reports.review.models import UNDECIDED, DocumentQuerySet, Status

Reports = DocumentQuerySet[Report]


def all_reports() -> Reports:
    return Report.objects.select_related("article", "latest", "live", "approval")


def inherited(report: Report, rows: list[Any]) -> list[Any]:
    """The rows that are its own, or of a report before it. Each has `report` and `article`."""
    return [
        row
        for row in rows
        if row.article == report.article.article_id
        and (row.report_id <= report.pk or row.report.superseded_by_id == report.pk)
    ]


def citing_old_text(reports: Reports, *, public: bool = False) -> Reports:
    """Open reports that cite a provision which was since amended, retired or given its wording."""
    current = Coalesce(
        NullIf("provision__wording", Value("")), "provision__gist", output_field=TextField()
    )
    outdated = Reference.objects.filter(~Q(text=current) | Q(provision__retired=True))
    live, latest = Q(revision=OuterRef("live")), Q(revision=OuterRef("latest"))
    shown = outdated.filter(live if public else live | latest)
    return reports.filter(Exists(shown), status__in=[*UNDECIDED, Status.PUBLISHED])


def revisions_citing_rule(key: str) -> QuerySet[Reference, Any] | None:
    """Those that cite the rule with this id, under any number. None if the id alone tells."""
    lineage = Lineage.of(key)
    versions = lineage.same_rule(key)
    if [v.key for v in versions] == [v.key for v in lineage.versions if v.key == key]:
        return None
    cited = [Q(provision=pk, text=text) for pk, text in {(v.pk, v.text) for v in versions}]
    return Reference.objects.filter(reduce(or_, cited)).values("revision")
