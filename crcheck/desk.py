"""What the desk's screens share."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.utils import lookup_spawns_duplicates
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Model, Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path

from crcheck.errors import Refusal
from crcheck.search import having_words

# Defined by the review app, and named here for the apps that can't import it.
READ = "review.read_drafts"
EDIT = "review.edit_drafts"
DECIDE = "review.decide"

_Model = TypeVar("_Model", bound=Model)
Routes = dict[str, tuple[str, Any]]  # by name: the path and its view


def require(request: HttpRequest, permission: str) -> User:
    if not isinstance(request.user, User) or not request.user.has_perm(permission):
        raise PermissionDenied
    return request.user


@contextmanager
def refusal_shown(request: HttpRequest) -> Iterator[None]:
    """A refusal ends the block, and becomes a message on the next page."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, str(refusal))


def row_or_404(rows: type[_Model] | QuerySet[_Model], pk: int | str) -> _Model:
    """By an id from the address, where the admin's own routes let any text through."""
    if not re.fullmatch(r"[0-9]{1,18}", str(pk)):
        raise Http404
    return get_object_or_404(rows, pk=pk)


class OptionFilter(admin.SimpleListFilter):
    """Each option has a label and a condition, or a function of the rows and the user."""

    options: Mapping[str, tuple[Any, Q | Callable[[Any, Any], Any]]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(value, label) for value, (label, _keep) in self.options.items()]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        _label, keep = self.options.get(self.value() or "", ("", Q()))
        return queryset.filter(keep) if isinstance(keep, Q) else keep(queryset, request.user)


class SearchingAdmin(admin.ModelAdmin[_Model]):
    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[_Model], search_term: str
    ) -> tuple[QuerySet[_Model], bool]:
        """Django's own search knows nothing of particles and spacing."""
        fields = self.get_search_fields(request)
        if not (fields and search_term):
            return queryset, False
        may_repeat = any(lookup_spawns_duplicates(self.opts, field) for field in fields)
        return queryset.filter(having_words(search_term, fields)), may_repeat


class RoutedAdmin(SearchingAdmin[_Model]):
    def routes(self) -> Routes:
        """Its own addresses, for staff only. Each is named `admin:APP_MODEL_NAME`."""
        return {}

    def get_urls(self) -> list[URLPattern]:
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        return [
            path(route, self.admin_site.admin_view(view), name=f"{prefix}_{name}")
            for name, (route, view) in self.routes().items()
        ] + super().get_urls()


class ReadOnlyAdmin(RoutedAdmin[_Model]):
    """For rows that only workers and services write."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: _Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: _Model | None = None) -> bool:
        return False


class DeskAdmin(ReadOnlyAdmin[_Model]):
    """A list for whoever reads drafts. Subclasses bring their own add and change views."""

    ordering = ["-pk"]
    show_full_result_count = False
    actions = None
    view_permission = READ
    can_add = False  # whether it has an add view

    def page_context(self, request: HttpRequest) -> dict[str, Any]:
        return {**self.admin_site.each_context(request), "opts": self.opts}

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(self.view_permission)

    def has_view_permission(self, request: HttpRequest, obj: _Model | None = None) -> bool:
        return request.user.has_perm(self.view_permission)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.can_add and request.user.has_perm(EDIT)
