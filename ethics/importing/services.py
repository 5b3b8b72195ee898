"""Saving an import: all of it, or nothing."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

from django.db import IntegrityError
from django.utils import timezone
from django.utils.translation import gettext as _

from crcheck.errors import Conflict
from crcheck.history.changes import Actor, change
from ethics.importing.changes import CodePlan, Kind, Plan, Row
from ethics.importing.incoming import Incoming, IncomingEdition
from ethics.importing.plan import plan_import
from ethics.models import Code, Edition, Provision
from ethics.signals import provisions_moved


@dataclass(frozen=True)
class Imported:
    plan: Plan
    saved: list[Row]

    @property
    def affects_reports(self) -> bool:
        return any(
            (row.stored or row.origin) and row.kind is not Kind.UNCHANGED for row in self.saved
        )


def import_codes(
    *,
    incoming: Incoming,
    actor: Actor,
    reason: str,
    overwrite: bool = False,
    retire: bool = False,
    previewed: str | None = None,
) -> Imported:
    """Conflicts are saved only with `overwrite`, and gone provisions retired only with `retire`.

    `previewed` is the `state` of the plan that the actor saw.
    """
    stale = Conflict(_("The library changed after the preview, so nothing was saved."))
    held = {Kind.CONFLICT: not overwrite, Kind.GONE: not retire}
    try:
        with change(actor=actor, reason=reason):
            for model in (Code, Provision):
                list(model.objects.select_for_update().order_by("pk").values("pk"))
            plan = plan_import(incoming)
            if previewed not in (None, plan.state):
                raise stale
            saved = []
            for code in plan.codes:
                rows = [row for row in code.rows if not held.get(row.kind)]
                _save_code(code, rows)
                if overwrite:
                    _finish_moves(code)
                saved += rows
            return Imported(plan, saved)
    except IntegrityError as error:  # Someone added the same code at the same moment.
        raise stale from error


def _save_code(plan: CodePlan, rows: list[Row]) -> None:
    code, _created = Code.objects.update_or_create(key=plan.incoming.key, defaults=plan.values)
    editions: dict[str, Edition] = {}
    for edition in plan.incoming.editions:
        if edition.source or not code.editions.filter(label=edition.label).exists():
            editions[edition.label] = _edition(code, edition, by_label=True)
    is_amended = _takes_effect(plan, rows)
    for row in rows:
        listed = row.edition in plan.incoming.editions  # by an export, for this very row
        if row.kind is Kind.UNCHANGED and row.edition and not (is_amended or listed):
            continue
        values = {"retired": True} if row.kind is Kind.GONE else dict(row.values)
        if row.edition and row.edition.label not in editions:
            editions[row.edition.label] = _edition(code, row.edition, by_label=listed)
        credit = {"edition": editions[row.edition.label]} if row.edition else {}
        if values or credit:
            # Read anew, so that the plan still shows what was there before.
            provision = Provision.objects.filter(key=row.key).first()
            provision = provision or Provision(key=row.key, code=code)
            for name, value in (values | credit).items():
                setattr(provision, name, value)
            provision.save()


def _takes_effect(plan: CodePlan, saved: list[Row]) -> bool:
    """Whether the code becomes the file's edition, so that unchanged wording is credited to it."""
    counts = Counter(row.kind for row in saved)
    is_held_back = counts[Kind.CONFLICT] < plan.counts[Kind.CONFLICT]
    return counts[Kind.UNCHANGED] < len(saved) and not is_held_back


def _edition(code: Code, new: IncomingEdition, *, by_label: bool) -> Edition:
    """The edition to credit. One that holds wording from elsewhere keeps its provenance."""
    editions = list(code.editions.all())
    provenance = new.model_dump(include={"source", "digest", "secondary", "unverified"})
    for edition in editions:
        # A second copy of an edition is named "label (2)".
        named = edition.label.startswith(new.label) if new.digest else edition.label == new.label
        same_copy = (edition.digest, edition.unverified) == (new.digest, new.unverified)
        if named and same_copy and not _is_unsourced(edition):
            return edition
    for edition in filter(_is_unsourced, editions):
        dated_alike = not new.label or (new.date and edition.date == new.date)
        if edition.label == new.label or (dated_alike and not by_label and not new.unverified):
            for name, value in {**provenance, "date": new.date or edition.date}.items():
                setattr(edition, name, value)
            edition.save()
            return edition
    today = timezone.localdate()
    label = new.label or f"{today.year}년 {today.month}월 {today.day}일 가져온 문안"
    labels = (label if n == 1 else f"{label[:90]} ({n})" for n in count(1))
    free = next(name for name in labels if all(name != e.label for e in editions))
    return Edition.objects.create(code=code, label=free, date=new.date, **provenance)


def _is_unsourced(edition: Edition) -> bool:
    """As the catalogue ships it."""
    return not edition.digest and not edition.provisions.exclude(wording="").exists()


def _finish_moves(plan: CodePlan) -> None:
    provisions = {row.key: row for row in Provision.objects.filter(code__key=plan.incoming.key)}
    for key in plan.moves.keys() - {row.key for row in plan.rows}:
        provisions[key].retired = True  # Its rule lives on under another number.
        provisions[key].save()
    moves = {old: provisions[new] if new else None for old, new in plan.moves.items()}
    returns = [
        (row.origin, row.ousted_in, provisions[row.key]) for row in plan.rows if row.ousted_in
    ]
    if moves or returns:
        provisions_moved.send(Provision, moves=moves, returns=returns)
