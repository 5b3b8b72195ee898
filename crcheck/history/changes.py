"""Who is changing tracked rows right now, and why."""

import unicodedata
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from crcheck.errors import BadInput


@dataclass(frozen=True)
class System:
    """An actor that isn't a person: a worker, an import or a command."""

    name: str


Actor = User | System

STARTER = System("starter library")

_SYSTEM_NAMES = {
    "command line": pgettext_lazy("actor", "command line"),
    "outlet": pgettext_lazy("actor", "outlet"),
    "planner": pgettext_lazy("actor", "planner"),
    "requester": pgettext_lazy("actor", "requester"),
    "samples": pgettext_lazy("actor", "samples"),
    "starter library": pgettext_lazy("actor", "starter library"),
    "worker": pgettext_lazy("actor", "worker"),
}


@dataclass(frozen=True)
class Change:
    actor: Actor
    reason: str
    batch: uuid.UUID  # shared by everything that one click or one command caused


class UntrackedWrite(RuntimeError):
    """Code tried to write a tracked row in a way that history would miss. Always a bug."""


_current: ContextVar[Change | None] = ContextVar("change", default=None)


def actor_name(actor: Actor) -> str:
    if isinstance(actor, System):
        return system_name(actor.name)
    return actor.get_full_name() or actor.get_username()


def system_name(name: str) -> str:
    """A system actor in the language of the interface."""
    if name.startswith("crcheck "):
        return pgettext("actor", "%(command)s") % {"command": name}
    return str(_SYSTEM_NAMES.get(name, name))


@contextmanager
def change(*, actor: Actor, reason: str) -> Iterator[Change]:
    """Open a transaction and attribute every tracked save and delete inside it.

    A nested block has its own actor and reason, and stays in the outer block's batch.
    """
    reason = unicodedata.normalize("NFC", reason).strip()
    if not reason:
        raise BadInput(_("Give a reason for this change."))
    outer = _current.get()
    opened = Change(actor, reason, outer.batch if outer else uuid.uuid4())
    with transaction.atomic():
        # Reset before the commit, so that on-commit callbacks don't write in this actor's name.
        token = _current.set(opened)
        try:
            yield opened
        finally:
            _current.reset(token)


def open_change() -> Change | None:
    return _current.get()


def current_change() -> Change:
    opened = _current.get()
    if opened is None:
        raise UntrackedWrite("Save and delete tracked rows inside change(actor=..., reason=...).")
    return opened
