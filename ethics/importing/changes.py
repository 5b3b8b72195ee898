"""The parts of a plan, and how they are shown."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from crcheck.history.diff import word_diff
from ethics.importing.incoming import Incoming, IncomingCode, IncomingEdition
from ethics.models import Provision


class Kind(TextChoices):
    CONFLICT = "conflict", pgettext_lazy("import", "Conflicts")
    GONE = "gone", pgettext_lazy("import", "Gone")
    CHANGED = "changed", pgettext_lazy("import", "Changed")
    NEW = "new", pgettext_lazy("import", "New")
    UNCHANGED = "unchanged", pgettext_lazy("import", "Unchanged")


class Cause(TextChoices):
    """Why a row is a conflict, or goes with one."""

    MOVED = "moved", _("The rule has another number now. Its gist and links move with it.")
    REPLACED = "replaced", _("This number now holds another rule.")
    RETURNED = "returned", _("A rule that an import dropped comes back, with its gist and links.")
    WORDING = "wording", _("The stored wording is different.")
    UNVERIFIED = "unverified", _("Wording of unknown origin would replace the published text.")
    VERIFIED = "verified", _("This would replace wording of unknown origin.")
    EDITED = "edited", _("This would overwrite an edit made here.")
    RETIRED = "retired", _("The provision was retired, and would be in use again.")
    DISPLACED = "displaced", _("Another rule takes its number. Saving the conflicts abolishes it.")


@dataclass
class Row:
    kind: Kind
    key: str
    label: str
    line: int = 0
    stored: Provision | None = None  # what has this id now
    origin: Provision | None = None  # where this rule is now
    ousted_in: UUID | None = None  # if `origin` is a past version: the change that dropped it
    values: dict[str, Any] = field(default_factory=dict)  # the fields that differ
    edition: IncomingEdition | None = None  # when it gets another
    cause: Cause | None = None
    moved_links: list[str] = field(default_factory=list)
    lost_links: list[str] = field(default_factory=list)

    @property
    def moved_from(self) -> Provision | None:
        is_elsewhere = self.origin and self.origin.key != self.key and not self.ousted_in
        return self.origin if is_elsewhere else None

    @property
    def is_as_stored(self) -> bool:
        """Apart from its position and its edition."""
        return not set(self.values) - {"order"}

    @property
    def before(self) -> Provision | None:
        """What it is compared with."""
        return self.moved_from or self.stored

    @property
    def old_wording(self) -> str:
        return self.before.wording if self.before else ""

    @property
    def wording(self) -> str:
        return str(self.values.get("wording", self.stored.wording if self.stored else ""))

    @property
    def diff(self) -> str:
        return word_diff(self.old_wording, self.wording)

    @property
    def other_diffs(self) -> list[tuple[str, str]]:
        before = self.before or Provision()
        names = ["article", "clause", "heading"] if self.before else []
        diffs: list[tuple[str, str]] = [
            (
                str(getattr(Provision, name).field.verbose_name),
                word_diff(getattr(before, name), self.values[name]),
            )
            for name in [*names, "gist", "keywords"]
            if self.values.get(name, getattr(before, name)) != getattr(before, name)
        ]
        if self.edition and self.edition.label and before.edition and self.is_as_stored:
            diffs.append((str(_("edition")), word_diff(before.edition.label, self.edition.label)))
        return diffs


@dataclass
class CodePlan:
    incoming: IncomingCode
    is_new: bool
    values: dict[str, str]
    rows: list[Row]
    # Ids whose rule leaves them, with its new id; None when it is gone and another takes its place.
    moves: dict[str, str | None]

    @property
    def counts(self) -> dict[str, int]:
        found = Counter(row.kind for row in self.rows)
        return {kind.value: found[kind] for kind in Kind}

    @property
    def shown(self) -> list[Row]:
        """The rows, and as gone the rules that a conflict's row overwrites."""
        displaced = [
            Row(Kind.GONE, row.key, row.stored.label, stored=row.stored, cause=Cause.DISPLACED)
            for row in self.rows
            if row.stored and not row.stored.retired and self.moves.get(row.key, row.key) is None
        ]
        return self.rows + displaced

    @property
    def shown_counts(self) -> dict[str, int]:
        found = Counter(row.kind for row in self.shown)
        return {kind.value: found[kind] for kind in Kind}


@dataclass
class Plan:
    incoming: Incoming
    codes: list[CodePlan]
    warnings: list[str]
    state: str  # of the library that the plan was made against

    def rows(self, kind: Kind) -> list[Row]:
        return [row for code in self.codes for row in code.rows if row.kind is kind]

    def shown(self, kind: Kind) -> list[Row]:
        return [row for code in self.codes for row in code.shown if row.kind is kind]

    @property
    def counts(self) -> dict[str, int]:
        return {kind.value: len(self.rows(kind)) for kind in Kind}
