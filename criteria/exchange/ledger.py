"""Merging one row at a time, and keeping account of what happened to each."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from django.core.exceptions import ValidationError
from django.utils.text import capfirst

from crcheck.errors import BadInput
from crcheck.history.models import TrackedModel, lock_row
from crcheck.history.seeding import edited_fields
from crcheck.history.timeline import FieldChange, compare_rows
from crcheck.history.validation import describe
from criteria.exchange.format import Row
from criteria.exchange.rows import ChecklistFile

_Model = TypeVar("_Model", bound=TrackedModel)

# "held": a new row whose parent is in conflict over what it is, so it might not belong there.
Status = Literal["new", "changed", "unchanged", "conflict", "held"]

# These may replace the starter's values unasked. Readers see most of the others.
_SETTINGS = {"weight", "needs", "reads", "active", "scope", "rank", "genre"}


@dataclass(frozen=True)
class Result:
    status: Status
    model: type[TrackedModel]
    key: str
    title: str
    changes: list[FieldChange] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"{self.model._meta.model_name}:{self.key}"

    @property
    def kind(self) -> str:
        return str(capfirst(self.model._meta.verbose_name))


@dataclass
class Ledger:
    file: ChecklistFile
    is_confirmed: Callable[[str], bool]  # takes a result's id
    results: list[Result] = field(default_factory=list)

    def put(
        self,
        model: type[_Model],
        identity: dict[str, Any],
        values: dict[str, Any],
        *,
        key: str,
        source: Row,
        defaults: dict[str, Any] | None = None,
        hold: bool = False,
    ) -> _Model | None:
        """The row as stored afterwards, or None if it is new and held back."""
        stored = lock_row(model, **identity)
        if stored is None and hold:
            self.hold(model, key)
            return None
        differing = {n for n, new in values.items() if not stored or getattr(stored, n) != new}
        if stored and not differing:
            self.results.append(Result("unchanged", model, key, str(stored)))
            return stored

        row = model.objects.get(pk=stored.pk) if stored else model(**identity, **defaults or {})
        for name in differing:
            setattr(row, name, values[name])
        try:
            row.full_clean()
        except ValidationError as error:
            raise BadInput(f"{self.file.place(source)}: {key}: {describe(error, model)}") from error

        if stored is None:
            result = Result("new", model, key, str(row), compare_rows(None, row))
        else:
            changes = compare_rows(stored, row)
            result = Result("conflict", model, key, str(stored), changes)
            if _would_lose(stored, differing, source) and not self.is_confirmed(result.id):
                self.results.append(result)
                return stored
            result = Result("changed", model, key, str(stored), changes)
        row.save()
        self.results.append(result)
        return row

    def hold(self, model: type[TrackedModel], key: str) -> None:
        self.results.append(Result("held", model, key, key))


def _would_lose(stored: TrackedModel, differing: set[str], source: Row) -> bool:
    """Whether an edit made here would go, or the starter's wording without staff meaning it to."""
    if differing & edited_fields(stored):
        return True
    meant = set(source.edited or ())
    if "key" in meant:  # staff's own row, whose id a newer starter may use for something else
        meant = set()
    return any(getattr(stored, name) for name in differing - _SETTINGS - meant)
