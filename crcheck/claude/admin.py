from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from crcheck.claude.cap import today
from crcheck.claude.models import Call
from crcheck.desk import ReadOnlyAdmin


@admin.register(Call)
class CallAdmin(ReadOnlyAdmin[Call]):
    """A ledger: nobody edits it."""

    list_display = [
        "created_at",
        "cost_usd",
        "job",
        "purpose",
        "model",
        "outcome",
        "input_tokens",
        "cache_read_tokens",
        "output_tokens",
        "searches",
    ]
    list_filter = ["outcome", "purpose", "model", "created_at"]
    list_select_related = ["job"]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {**(extra_context or {}), "day": today()})
