"""The engines that can draft, named once. Settings import this, before any app is loaded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from crcheck.errors import BadInput

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

_Implementation = TypeVar("_Implementation")


@dataclass(frozen=True)
class Engine:
    name: str  # as settings, commands, the API and stored drafts spell it
    label: "StrPromise" = field(compare=False)
    calls_claude: bool  # and so spends money and sends text out


RULES = Engine("rules", _("rules engine"), calls_claude=False)
CLAUDE = Engine("claude", _("Claude engine"), calls_claude=True)
ENGINES = {engine.name: engine for engine in (RULES, CLAUDE)}


def engine_named(name: str) -> Engine:
    return implementation(name, {engine: engine for engine in ENGINES.values()})


def site_engine() -> Engine:
    return engine_named(settings.CRCHECK_ENGINE)


def implementation(name: str, offered: Mapping[Engine, _Implementation]) -> _Implementation:
    """What an app does for this engine. It never gets another engine's instead."""
    by_name = {engine.name: each for engine, each in offered.items()}
    if name not in by_name:
        text = _("There is no engine called “%(name)s” for this. Choose one of: %(names)s.")
        raise BadInput(text % {"name": name, "names": ", ".join(by_name)})
    return by_name[name]
