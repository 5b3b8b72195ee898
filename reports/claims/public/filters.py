"""The filters of the list of checks, for the page and the API alike."""

from typing import get_args

import django_filters as filters
from django.utils.translation import gettext_lazy as _

from reports.audits.public.filters import MAX_QUERY
from reports.claims.content import Verdict
from reports.claims.models import Check
from reports.claims.public.selectors import Checks
from reports.review.models import Status
from reports.review.search import Results, Search, tag


class CheckFilter(filters.FilterSet):  # type: ignore[misc]
    """What readers may ask. It is answered from the public index alone."""

    q = filters.CharFilter(
        label=_("Search"), max_length=MAX_QUERY, help_text="Words that must all occur."
    )
    verdict = filters.ChoiceFilter(
        label=_("Verdict"),
        choices=[(verdict, verdict) for verdict in get_args(Verdict)],
        help_text="Checks with this published verdict on any of their claims.",
        error_messages={"invalid_choice": _("There is no such verdict.")},
    )

    def results(self) -> Results[Check]:
        return Results(self.queryset, Search(self.form.cleaned_data["q"], self._tags()))

    def _tags(self) -> tuple[str, ...]:
        verdict = self.form.cleaned_data["verdict"]
        return (tag("verdict", verdict),) if verdict else ()


class DeskCheckFilter(CheckFilter):
    """The same words in every check's newest revision, and a few more questions."""

    status = filters.MultipleChoiceFilter(
        choices=Status.choices, distinct=False, help_text="Desk only. May be repeated."
    )
    assignee = filters.CharFilter(
        field_name="assignee__username", help_text="Desk only. A user name."
    )

    def filter_queryset(self, queryset: Checks) -> Checks:
        given = self.form.cleaned_data
        for name in ("status", "assignee"):
            queryset = self.filters[name].filter(queryset, given[name])
        queryset = Search(tags=self._tags()).narrow(queryset, within="live")
        return Search(given["q"]).narrow(queryset, within="latest")
