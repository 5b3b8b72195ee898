"""The filters of the report list, for the page and the API alike."""

from datetime import date
from typing import Any

import django_filters as filters
from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _

from criteria.models import Criterion
from ethics.models import Provision
from reports.articles.models import Outlet
from reports.audits.models import Report
from reports.audits.public.statistics import listed_outlets
from reports.audits.selectors import Reports
from reports.review.models import Status
from reports.review.search import Results, Search, tag

MAX_QUERY = 200
_BAD_DATE = _("Enter a date such as 2026-03-02.")


def _day(label: Any, help_text: str) -> filters.DateFilter:
    return filters.DateFilter(
        label=label,
        help_text=help_text,
        widget=forms.DateInput({"type": "date"}),
        input_formats=["%Y-%m-%d"],
        # The calendar's very ends overflow when they change time zone.
        validators=[MinValueValidator(date(1900, 1, 1)), MaxValueValidator(date(2999, 12, 31))],
        error_messages=dict.fromkeys(["invalid", "min_value", "max_value"], _BAD_DATE),
    )


class PeriodForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)  # type: ignore[misc]

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            self.add_error("until", _("The last day comes before the first."))


class ReportFilter(filters.FilterSet):  # type: ignore[misc]
    """What readers may ask. It is answered from the public index alone."""

    q = filters.CharFilter(
        label=_("Search"), max_length=MAX_QUERY, help_text="Words that must all occur."
    )
    outlet = filters.ModelChoiceFilter(
        label=_("Outlet"),
        field_name="article__article__outlet",
        queryset=listed_outlets(),
        help_text="An outlet's id, as in /outlets/ID/.",
        error_messages={"invalid_choice": _("We have no report on this outlet.")},
    )
    criterion = filters.ModelChoiceFilter(
        label=_("Criterion"),
        field_name="live__references__question__criterion",
        to_field_name="key",
        queryset=Criterion.objects.all(),
        help_text="Reports with a finding under this criterion, such as 1-7-3.",
        error_messages={"invalid_choice": _("There is no such criterion.")},
    )
    provision = filters.ModelChoiceFilter(
        label=_("Provision"),
        field_name="live__references__provision",
        to_field_name="key",
        queryset=Provision.objects.all(),
        help_text="Reports that cite this provision.",
        error_messages={"invalid_choice": _("There is no such provision.")},
    )
    since = _day(_("Published from"), "First published on or after this day, in Korean time.")
    until = _day(_("Published until"), "First published on or before this day, in Korean time.")

    class Meta:
        form = PeriodForm

    def results(self) -> Results[Report]:
        return Results(self.queryset, self._search("outlet", "criterion", "provision"))

    def filter_queryset(self, queryset: Reports) -> Reports:
        return self._search("outlet", "criterion", "provision").narrow(queryset, within="live")

    def _search(self, *tagged: str) -> Search:
        given = self.form.cleaned_data
        tags = tuple(
            tag(name, given[name].pk if name == "outlet" else given[name].key)
            for name in tagged
            if given[name]
        )
        return Search(given["q"], tags, given["since"], given["until"])


class DeskReportFilter(ReportFilter):
    """The same questions about every report's newest revision, and a few more."""

    outlet = filters.ModelChoiceFilter(
        field_name="article__article__outlet",
        queryset=Outlet.objects.all(),
        help_text="An outlet's id, as in /outlets/ID/.",
    )
    status = filters.MultipleChoiceFilter(
        choices=Status.choices, distinct=False, help_text="Desk only. May be repeated."
    )
    assignee = filters.CharFilter(
        field_name="assignee__username", help_text="Desk only. A user name."
    )

    def filter_queryset(self, queryset: Reports) -> Reports:
        for name in ("outlet", "status", "assignee"):
            queryset = self.filters[name].filter(queryset, self.form.cleaned_data[name])
        return self._search("criterion", "provision").narrow(queryset, within="latest")
