"""Checks in the change log. A snapshot is told by the revision that adds its source."""

from django.utils.translation import gettext_lazy as _

from crcheck.desk import READ
from crcheck.history.log.sources import Difference, Source, reference, register
from reports.articles.models import ArticleVersion
from reports.claims.models import Snapshot
from reports.claims.models.statements import Retyping, Sorting
from reports.claims.statements.selectors import statements_of
from reports.review.models import Event

register(Snapshot, told_by=Event)


# Retyped sentences in the change log, under their article.
class Retypings(Source):
    permission = READ
    actions = {"retype": _("Sentence retyped")}

    def subject(self, row: Retyping) -> tuple[str, str]:
        text = next(s.text for s in statements_of(row.version) if s.number == row.number)
        return reference(row.version.article), text

    def differences(self, row: Retyping) -> list[Difference]:
        both = [("type", row.former_type, row.type), ("speaker", row.former_speaker, row.speaker)]
        return [(name, old, new) for name, old, new in both if old != new]


register(Retyping, Retypings)
# Derived from the article's text, and each row is signed.
register(Sorting, told_by=ArticleVersion)
