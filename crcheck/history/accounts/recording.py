"""Logs changes to Django's own users, groups and tokens, which can't be tracked models.

An account is compared before and after a write. Signals do that, so that Django's commands are
logged as well; `account_change` gathers several writes into one entry.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.contrib.auth.models import Group, User
from django.db.models import Model, signals
from django.utils.translation import gettext as _
from rest_framework.authtoken.models import Token

from crcheck.history.accounts.roles import ADMIN
from crcheck.history.changes import Actor, System, change, open_change
from crcheck.history.log.sources import ADD, CHANGE, DELETE, Difference
from crcheck.history.log.writing import log

_Key = tuple[Any, int]  # User or Group, and an id
_State = dict[str, Any]  # empty when there is no such row

_gathering: ContextVar[dict[_Key, _State] | None] = ContextVar("accounts", default=None)
_BEFORE = "_accounts_before"
_SECRETS = {"password", "token"}


@contextmanager
def account_change(*, actor: Actor, reason: str) -> Iterator[None]:
    """Like `change`, and leaves one entry for each account or group that changed inside it."""
    before: dict[_Key, _State] = {}
    with change(actor=actor, reason=reason):
        token = _gathering.set(before)
        try:
            yield
        finally:
            _gathering.reset(token)
        _log(before)


def connect() -> None:
    for model in (User, Group, Token):
        signals.pre_save.connect(_before_write, sender=model)
        signals.pre_delete.connect(_before_write, sender=model)
        signals.post_save.connect(_after_write, sender=model)
        signals.post_delete.connect(_after_write, sender=model)
    for links in (User.groups, User.user_permissions, Group.permissions):
        signals.m2m_changed.connect(_links_changed, sender=links.through)


def is_login(user: Any, update_fields: Any) -> bool:
    """Logging in stores its time, and may store the same password under a newer hash."""
    return update_fields in ({"last_login"}, {"password"}) and user._password is None


def _before_write(instance: Any, update_fields: Any = None, **kwargs: Any) -> None:
    if is_login(instance, update_fields):
        return
    if isinstance(instance, Token):
        _remember(instance, [(User, instance.user_id)])
    elif instance.pk:
        _remember(instance, [(kwargs["sender"], instance.pk)])


def _after_write(instance: Any, created: bool = False, **kwargs: Any) -> None:
    if created and not isinstance(instance, Token):
        _states(instance)[kwargs["sender"], instance.pk] = {}
    _log(vars(instance).pop(_BEFORE, {}))


def _links_changed(
    sender: Any, instance: Any, action: str, reverse: bool, model: Any, pk_set: Any, **kwargs: Any
) -> None:
    if action.startswith("post"):
        _after_write(instance)
    elif reverse:
        if pk_set is None:  # being cleared
            links = sender.objects.filter(**{instance._meta.model_name: instance})
            pk_set = links.values_list(model._meta.model_name, flat=True)
        _remember(instance, [(model, pk) for pk in pk_set])
    elif pk_set != set():
        _remember(instance, [(instance._meta.model, instance.pk)])


def _states(instance: Model) -> dict[_Key, _State]:
    gathering = _gathering.get()
    return vars(instance).setdefault(_BEFORE, {}) if gathering is None else gathering


def _remember(instance: Model, keys: Iterable[_Key]) -> None:
    states = _states(instance)
    states.update({key: _read(*key) for key in keys if key not in states})


def _read(model: Any, pk: int) -> _State:
    if model is Group:
        rows = Group.objects.filter(pk=pk).values("name", "permissions__codename")
        return {"name": rows[0]["name"], "permissions": _all(rows, "permissions")} if rows else {}
    plain = ("username", "email", "is_active", "is_staff", "password")
    users: Any = User.objects.filter(pk=pk).values(
        *(*plain, "first_name", "last_name", "is_superuser"),
        *("auth_token__key", "groups__name", "user_permissions__codename"),
    )
    if not users:
        return {}
    user = users[0]
    return {
        "name": f"{user['first_name']} {user['last_name']}".strip(),
        **{name: user[name] for name in plain},
        "roles": _all(users, "groups", "name") + [ADMIN] * user["is_superuser"],
        "permissions": _all(users, "user_permissions"),
        "token": user["auth_token__key"],
    }


def _all(rows: Iterable[Any], relation: str, column: str = "codename") -> list[str]:
    return sorted({row[f"{relation}__{column}"] for row in rows} - {None})


def _log(before: dict[_Key, _State]) -> None:
    for (model, pk), old in before.items():
        new = _read(model, pk)
        if not (differences := list(_differences(old, new))):
            continue
        state, opened = new or old, open_change()
        if model is User:
            row: Model = User(pk=pk, username=state["username"], first_name=state["name"])
        else:
            row = Group(pk=pk, name=state["name"])
        log(
            row,
            action=(CHANGE if old else ADD) if new else DELETE,
            actor=opened.actor if opened else System("command line"),
            reason=opened.reason if opened else _("Changed by a command on the server"),
            differences=differences,
        )


def _differences(old: _State, new: _State) -> Iterator[Difference]:
    for name in new or old:
        was, now = (None if (v := side.get(name)) in ("", []) else v for side in (old, new))
        if was != now:
            # Of a secret, only that it was set or removed.
            yield (name, None, bool(now)) if name in _SECRETS else (name, was, now)
