"""Failed logins, where an administrator lifts a lockout."""

from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib import admin, messages
from django.db.models import F, QuerySet, Sum, Window
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from crcheck.desk import ReadOnlyAdmin, require
from crcheck.lockout import UNLOCK, unlock


@admin.register(AccessAttempt)
class FailedLoginAdmin(ReadOnlyAdmin[AccessAttempt]):
    list_display = ["account", "failures", "locked", "last_failure", "browser"]
    list_display_links = None
    fields = ["username"]
    ordering = ["-attempt_time"]
    search_fields = ["username"]
    show_full_result_count = False
    actions = ["unlock_selected"]

    @admin.display(description=_("username"), ordering="username")
    def account(self, attempt: AccessAttempt) -> str:
        return str(attempt.username)

    @admin.display(description=_("failures"))
    def failures(self, attempt: AccessAttempt) -> int:
        return attempt.failures_since_start

    @admin.display(description=_("status"))
    def locked(self, attempt: Any) -> str:
        locked = attempt.from_address >= settings.AXES_FAILURE_LIMIT
        return str(_("Locked") if locked else _("Not locked"))

    @admin.display(description=_("last failure"), ordering="attempt_time")
    def last_failure(self, attempt: AccessAttempt) -> object:
        return attempt.attempt_time

    @admin.display(description=_("browser"))
    def browser(self, attempt: AccessAttempt) -> str:
        return attempt.user_agent

    def get_queryset(self, request: HttpRequest) -> QuerySet[AccessAttempt]:
        # Axes keeps a row for each browser, and locks on their sum.
        total = Window(Sum("failures_since_start"), partition_by=[F("username"), F("ip_address")])
        since = timezone.now() - settings.AXES_COOLOFF_TIME
        recent = super().get_queryset(request).filter(attempt_time__gte=since)
        return recent.annotate(from_address=total)

    @admin.action(description=_("Unlock the selected logins"), permissions=["unlock"])
    def unlock_selected(self, request: HttpRequest, queryset: QuerySet[AccessAttempt]) -> None:
        usernames = {str(attempt.username) for attempt in queryset}
        unlock(usernames=usernames, actor=require(request, UNLOCK))
        messages.success(request, _("Unlocked: %s") % ", ".join(sorted(usernames)))

    def has_unlock_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(UNLOCK)
