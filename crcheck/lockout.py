"""How django-axes sees a login. docs/operations.md describes the lockout."""

from datetime import timedelta
from ipaddress import IPv6Address
from math import ceil
from typing import Any

from axes.backends import AxesStandaloneBackend
from axes.helpers import get_client_username
from axes.models import AccessAttempt
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import NotAllowed
from crcheck.history.log.sources import CHANGE
from crcheck.history.log.writing import log
from crcheck.throttles import visitor

UNLOCK = "axes.delete_accessattempt"


class Backend(AxesStandaloneBackend):
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> None:
        # Without a request the caller is our own code, and there is no address to lock out.
        if request is not None:
            super().authenticate(request, **credentials)


def pseudonym(request: HttpRequest) -> str:
    """The visitor's hash in the shape of an address, which is all that Axes can store."""
    return str(IPv6Address(int(visitor(request), 16)))


def locked_out(
    request: HttpRequest, response: HttpResponse, credentials: dict[str, Any] | None
) -> HttpResponse:
    now = timezone.now()
    attempts = AccessAttempt.objects.filter(
        username=get_client_username(request, credentials), ip_address=pseudonym(request)
    )
    last = attempts.aggregate(last=Max("attempt_time"))["last"] or now
    left = last + settings.AXES_COOLOFF_TIME - now
    context = {
        **admin.site.each_context(request),
        "title": _("Logging in is paused"),
        "minutes": ceil(left / timedelta(minutes=1)),
    }
    response = render(request, "admin/locked_out.html", context, status=429)
    response["Retry-After"] = ceil(left.total_seconds())
    response["Cache-Control"] = "no-store"
    return response


@transaction.atomic
def unlock(*, usernames: set[str], actor: User) -> None:
    """Forget these names' failed logins, from every address."""
    if not actor.has_perm(UNLOCK):
        raise NotAllowed(_("Only an administrator can unlock a login."))
    AccessAttempt.objects.filter(username__in=usernames).delete()
    for account in User.objects.filter(username__in=usernames):
        log(account, action=CHANGE, actor=actor, reason=_("Unlocked the login."))
