"""The change log's page. It has no route that writes."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from crcheck.desk import ReadOnlyAdmin
from crcheck.history.log.api import ChangePages
from crcheck.history.log.display import Line
from crcheck.history.log.export import FORMATS
from crcheck.history.log.filters import ChangeFilter, visible_entries
from crcheck.history.log.sources import visible_sources
from crcheck.history.models import ChangeEntry
from crcheck.history.views import staff_user


@admin.register(ChangeEntry)
class ChangeLogAdmin(ReadOnlyAdmin[ChangeEntry]):
    def get_urls(self) -> list[URLPattern]:
        page = self.admin_site.admin_view(require_safe(self.log_view))
        return [
            path("", page, name="changelog"),
            path("", page, name="history_changeentry_changelist"),  # as the app list calls it
            path("changes.<str:suffix>", page, name="changelog_export"),
        ]

    def log_view(self, request: HttpRequest, suffix: str = "") -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if suffix and suffix not in FORMATS:
            raise Http404
        chosen = ChangeFilter(request.GET, visible_entries(staff_user(request)), request=request)
        if suffix and chosen.is_valid():
            return FORMATS[suffix](request, chosen.qs)
        return self._page(request, chosen)

    def _page(self, request: HttpRequest, chosen: ChangeFilter) -> HttpResponse:
        # A filter that can't be read shows nothing, rather than more than was asked for.
        entries = chosen.qs if chosen.is_valid() else chosen.queryset.none()
        pages = ChangePages()
        try:
            page: list[ChangeEntry] = pages.paginate_queryset(entries, Request(request)) or []
        except NotFound as error:
            raise Http404 from error
        context = {
            **self.admin_site.each_context(request),
            "title": _("Change log"),
            "form": chosen.form,
            "lines": [Line(entry) for entry in page],
            "newer": pages.get_previous_link(),
            "older": pages.get_next_link(),
        }
        status = 200 if chosen.is_valid() else 400
        return TemplateResponse(request, "history/log.html", context, status=status)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(visible_sources(staff_user(request)))
