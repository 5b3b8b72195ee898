"""Ends an account's API token and logins when its password or its access changes.

On a signal, so that the desk and Django's own commands behave alike.
"""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.utils import timezone
from rest_framework.authtoken.models import Token

from crcheck.history.accounts.recording import is_login


def revoke_access(instance: User, update_fields: Any = None, **kwargs: Any) -> None:
    if is_login(instance, update_fields):
        return
    stored = User.objects.filter(pk=instance.pk).first() or instance
    written = {"password", "is_active"}.intersection(update_fields or vars(instance))
    changed = {name for name in written if getattr(stored, name) != getattr(instance, name)}
    if changed:
        Token.objects.filter(user=instance).delete()
    # Django ends the sessions of an old password itself. Reactivating counts too: the account may
    # have been switched off in a way that left its token and sessions in place.
    if "is_active" in changed:
        sessions = Session.objects.filter(expire_date__gt=timezone.now()).iterator()
        theirs = [s.pk for s in sessions if s.get_decoded().get(SESSION_KEY) == str(instance.pk)]
        Session.objects.filter(pk__in=theirs).delete()
