"""The filters of the report list, for the page and the API alike."""

from datetime import date
from functools import cached_property
from typing import Any

import django_filters as filters
from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from criteria.models import Criterion
from ethics.models import Provision
from reports.articles.models import Outlet
from reports.audits.models import Report
from reports.audits.public.statistics import listed_outlets
from reports.audits.selectors import citing_old_text, revisions_citing_rule
from reports.publishing.filters import PageFilter
from reports.review.search import Search

_BAD_DATE = _("Enter a date such as 2026-03-02.")


def day_filter(label: Any, help_text: str) -> filters.DateFilter:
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


class ReportFilterForm(PeriodForm):
    def clean_outlet(self) -> Outlet | None:
        outlet: Outlet | None = self.cleaned_data["outlet"]
        return outlet and outlet.standing


class ReportFilter(PageFilter):
    outlet = filters.ModelChoiceFilter(
        label=_("Outlet"),
        field_name="article__article__outlet",
        queryset=Outlet.objects.all(),
        help_text="An outlet's id, as in /outlets/ID/.",
    )
    criterion = filters.ModelChoiceFilter(
        label=_("Criterion"),
        field_name="live__references__question__criterion",  # for the API's schema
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
        help_text="Reports that cite the rule with this id, whatever its number was then.",
        error_messages={"invalid_choice": _("There is no such provision.")},
    )
    since = day_filter(_("Published from"), "First published on or after this day, in Korean time.")
    until = day_filter(
        _("Published until"), "First published on or before this day, in Korean time."
    )

    desk_tags = ("criterion", "provision")

    class Meta:
        form = ReportFilterForm

    def __init__(self, *args: Any, for_readers: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, for_readers=for_readers, **kwargs)
        if for_readers:
            errors = {"invalid_choice": _("We have no report on this outlet.")}
            listed = listed_outlets().values("pk")
            self.filters["outlet"].queryset = Outlet.objects.filter(
                Q(pk__in=listed) | Q(merged_into__in=listed)
            )
            self.filters["outlet"].extra["error_messages"] = errors

    @cached_property
    def _citing(self) -> QuerySet[Any, Any] | None:
        """The indexes know a provision by its number, which won't do once rules have moved."""
        provision = self.given.get("provision")
        return revisions_citing_rule(provision.key) if provision else None

    def search(self, *tagged: str) -> Search:
        untagged = () if self._citing is None else ("provision",)
        return super().search(*(name for name in tagged if name not in untagged))

    def filter_queryset(self, queryset: Any) -> Any:
        found = super().filter_queryset(queryset)
        return found if self._citing is None else found.filter(latest__in=self._citing)

    def public_ids(self) -> QuerySet[Any, int]:
        ids = super().public_ids()
        if self._citing is not None:
            ids = ids.filter(document__live__in=self._citing)
        if self.request and self.data.get("outdated"):  # on the page, not in the API
            return ids.filter(pk__in=citing_old_text(Report.objects.all(), public=True))
        return ids
