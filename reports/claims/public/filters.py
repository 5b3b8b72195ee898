from typing import Any, get_args

import django_filters as filters
from django.utils.translation import gettext_lazy as _

from reports.claims.content import Verdict
from reports.publishing.filters import PageFilter
from reports.review.models.search import PublicEntry
from reports.review.search import tag


class CheckFilter(PageFilter):
    verdict = filters.ChoiceFilter(
        label=_("Verdict"),
        choices=[(verdict, verdict) for verdict in get_args(Verdict)],
        method="published_with",
        help_text="Checks with this published verdict on any of their claims.",
        error_messages={"invalid_choice": _("There is no such verdict.")},
    )

    def published_with(self, checks: Any, name: str, verdict: str) -> Any:
        return checks.filter(
            pk__in=PublicEntry.objects.filter(terms__has=[tag(name, verdict)]).values("pk")
        )
