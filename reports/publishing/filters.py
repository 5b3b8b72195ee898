"""The filters of a kind's list, for the page and the API alike."""

from typing import Any

import django_filters as filters
from django.db.models import Model, QuerySet
from django.utils.translation import gettext_lazy as _

from crcheck.korean.terms import MAX_QUERY
from reports.review.models import Status
from reports.review.search import Search, tag


class PageFilter(filters.FilterSet):  # type: ignore[misc]
    """Readers are answered from the public index alone, where a kind's filter is a page's tag.

    The desk asks every document's newest revision, through `qs`.
    """

    q = filters.CharFilter(
        label=_("Search"), max_length=MAX_QUERY, help_text="Words that must all occur."
    )
    status = filters.MultipleChoiceFilter(
        choices=Status.choices, distinct=False, help_text="Desk only. May be repeated."
    )
    assignee = filters.CharFilter(
        field_name="assignee__username", help_text="Desk only. A user name."
    )

    desk_tags: tuple[str, ...] = ()  # the filters that the desk's index answers

    def __init__(self, *args: Any, for_readers: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if for_readers:
            del self.filters["status"], self.filters["assignee"]

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self.form.cleaned_data.items() if value}

    def public_ids(self) -> QuerySet[Any, int]:
        return self.search(*self.filters).public_ids(self.queryset.model)

    def filter_queryset(self, queryset: Any) -> Any:
        for name in self.given.keys() - {"q", "since", "until", *self.desk_tags}:
            queryset = self.filters[name].filter(queryset, self.given[name])
        return self.search(*self.desk_tags).narrow(queryset)

    def search(self, *tagged: str) -> Search:
        given = self.given
        query, since, until = given.pop("q", ""), given.pop("since", None), given.pop("until", None)
        tags = (tag(name, _key(value)) for name, value in given.items() if name in tagged)
        return Search(query, tuple(tags), since, until)


def _key(value: object) -> object:
    return getattr(value, "key", value.pk) if isinstance(value, Model) else value
