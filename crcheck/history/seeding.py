"""Loading the rows that we ship into tables that staff edit too."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml
from django.core.exceptions import ValidationError
from django.core.validators import EMPTY_VALUES
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.history.changes import STARTER, change
from crcheck.history.log.writing import log_starter_additions
from crcheck.history.models import TrackedModel, lock_row
from crcheck.history.validation import describe

_BY_STARTER = Q(history_user=None, history_actor=STARTER.name)

_SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # ten times as fast, where built

_Row = TypeVar("_Row", bound=TrackedModel)
_Entry = TypeVar("_Entry", bound="Entry")


class Entry(pydantic.BaseModel):
    """A part of a starter file. A misspelt key is an error, not a silently missing value."""

    model_config = pydantic.ConfigDict(extra="forbid", str_strip_whitespace=True)


def read_entries(folder: Path, schema: type[_Entry]) -> Iterator[_Entry]:
    for path in sorted(folder.glob("*.yaml")):
        try:
            yield schema.model_validate(yaml.load(path.read_bytes(), _SAFE_LOADER))
        except (yaml.YAMLError, pydantic.ValidationError) as error:
            raise BadInput(f"{path.name}: {error}") from error


def edited_fields(row: TrackedModel) -> set[str]:
    """The fields whose value isn't the starter's: of a row that staff added, all that aren't blank.

    Putting the starter's value back hands a field back to it.
    """
    fields = [field for field in row.history.model.tracked_fields if not field.primary_key]
    shipped: dict[str, Any] = {}
    before: dict[str, Any] = {}
    for record in row.history.order_by("history_id"):
        values = {field.name: field.value_from_object(record) for field in fields}
        if _is_by_starter(record):
            shipped |= {k: v for k, v in values.items() if k not in before or before[k] != v}
        before = values
    return {
        name
        for name, value in before.items()
        if (value != shipped[name] if name in shipped else value not in EMPTY_VALUES)
    }


def _is_by_starter(record: Any) -> bool:
    return record.history_user_id is None and record.history_actor == STARTER.name


class Seeder:
    """A field is the starter's until anyone else changes it, and a row until they delete it."""

    def __init__(self) -> None:
        self._seen: defaultdict[type[TrackedModel], set[int]] = defaultdict(set)
        self._touched: dict[type[TrackedModel], bool] = {}
        self._began_empty: dict[type[TrackedModel], bool] = {}
        self._asked: set[tuple[Any, ...]] = set()

    @property
    def models(self) -> list[type[TrackedModel]]:
        return list(self._seen)

    def put(self, model: type[_Row], identity: dict[str, Any], **values: Any) -> _Row | None:
        """Add or update a row and return it as stored, or None if staff deleted it."""
        row = self._stored(model, identity)
        if row is None:
            if self._deleted_by_staff(model, identity):
                return None
            row = model(**identity)
            self._save(row, values)
        elif row.pk in self._seen[model]:
            raise BadInput(_("The starter library lists this twice: %(row)s") % {"row": row})
        elif changed := {name: new for name, new in values.items() if getattr(row, name) != new}:
            self._update(row, changed)
        self._seen[model].add(row.pk)
        return row

    def taken(self, model: type[TrackedModel], identity: dict[str, Any]) -> bool:
        """Whether staff added a row of their own under an id that the starter now uses too."""
        if not self._staff_wrote(model):
            return False
        first = model.history.filter(**identity).order_by("history_id").first()
        return first is not None and not _is_by_starter(first)

    def dropped(self, model: type[_Row]) -> list[_Row]:
        """Rows that an earlier starter brought, this one doesn't, and nobody has touched."""
        return list(
            model._base_manager.filter(pk__in=model.history.filter(_BY_STARTER).values("id"))
            .exclude(pk__in=model.history.exclude(_BY_STARTER).values("id"))
            .exclude(pk__in=self._seen[model])
        )

    def _stored(self, model: type[_Row], identity: dict[str, Any]) -> _Row | None:
        """A table that began empty holds only what was put, which spares a query for each row."""
        if model not in self._began_empty:
            self._began_empty[model] = not model._base_manager.exists()
        key = (model, *identity.items())
        is_new = self._began_empty[model] and key not in self._asked
        self._asked.add(key)
        return None if is_new else lock_row(model, **identity)

    def _staff_wrote(self, model: type[TrackedModel]) -> bool:
        """Asked once for a table, which spares a first load two queries for each row."""
        if model not in self._touched:
            self._touched[model] = model.history.exclude(_BY_STARTER).exists()
        return self._touched[model]

    def _deleted_by_staff(self, model: type[TrackedModel], identity: dict[str, Any]) -> bool:
        return self._staff_wrote(model) and bool(
            model.history.filter(**identity, history_type="-").exclude(_BY_STARTER).exists()
        )

    def _update(self, row: TrackedModel, changed: dict[str, Any]) -> None:
        kept = self._kept_fields(row)
        try:
            if ours := {name: new for name, new in changed.items() if name not in kept}:
                self._save(row, ours)
        except BadInput:
            if not kept:
                raise
            row.refresh_from_db()  # staff's values don't go with ours, which mustn't stop a start

    def _kept_fields(self, row: TrackedModel) -> set[str]:
        kept = edited_fields(row)
        if kept & set(row.edited_together):
            kept |= set(row.edited_together)
        if kept:
            # An edited row isn't moved: imported wording must stay with its edition.
            kept |= {field.name for field in row._meta.fields if field.is_relation}
        return kept

    def _save(self, row: TrackedModel, values: dict[str, Any]) -> None:
        for name, value in values.items():
            setattr(row, name, value)
        try:
            _save_valid(row)
        except ValidationError as error:
            raise BadInput(f"{row}: {describe(error, type(row))}") from error


def _save_valid(row: TrackedModel) -> None:
    """Leaves keys and constraints to the database: asking first would double the queries."""
    relations = [field.name for field in row._meta.fields if field.is_relation]
    row.full_clean(exclude=relations, validate_unique=False, validate_constraints=False)
    try:
        with transaction.atomic():
            row.save()
    except IntegrityError:
        row.full_clean()  # which says why
        raise


@contextmanager
def seeding() -> Iterator[Seeder]:
    with change(actor=STARTER, reason=_("Loaded the starter library")):
        seeder = Seeder()
        yield seeder
        for model in seeder.models:
            log_starter_additions(model)
