"""What staff wrote in the checklist that never reaches a report."""

from collections.abc import Iterator

from django.urls import reverse

from criteria.gaps import unusable_texts
from criteria.models import Question, RedFlag
from reports.operations.doctor.findings import Finding


def dropped_texts() -> Iterator[Finding]:
    flags = RedFlag.objects.filter(active=True, question__active=True)
    rows: list[Question | RedFlag] = [
        *Question.objects.filter(active=True),
        *flags.select_related("question__criterion"),
    ]
    for row in rows:
        kind = row._meta.model_name
        for message in unusable_texts(row):
            path = reverse(f"admin:criteria_{kind}_change", args=[row.pk])
            yield Finding("warning", "explanations", f"{kind} {row.key}", message, path)
