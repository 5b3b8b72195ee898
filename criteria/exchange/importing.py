"""Merging a checklist file into the library: by id, all or nothing, and never deleting."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, get_args

from django.db import transaction
from django.db.models import Max
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from crcheck.history.changes import Actor, change
from criteria.exchange import validation
from criteria.exchange.format import CriterionRow, FlagRow, Owner, QuestionRow, Row
from criteria.exchange.ledger import Ledger, Result, Status
from criteria.exchange.renumbering import place_criteria, renumbered_provisions, same_name
from criteria.exchange.rows import ChecklistFile
from criteria.models import Category, Criterion, ProvisionLink, Question, RedFlag, WordList
from ethics.models import Provision

_OFF = {"active": False, "unreviewed": True}
# Shipped explanations that stand in earlier exports, and that today's validation would refuse.
_REWORDED = {
    "‘{match}’는 운전이 서툰 것을 여성의 특성으로 돌려 낮잡는 말입니다.": (
        "운전이 서툰 것을 여성의 특성으로 돌려 낮잡는 말을 썼습니다."
    )
}


@dataclass(frozen=True)
class Outcome:
    results: list[Result]
    warnings: list[str]

    @property
    def counts(self) -> dict[Status, int]:
        counted = Counter(result.status for result in self.results)
        return {status: counted[status] for status in get_args(Status)}

    def having(self, status: Status) -> list[Result]:
        return [result for result in self.results if result.status == status]

    def summary(self) -> str:
        text = _(
            "New: %(new)d, changed: %(changed)d, unchanged: %(unchanged)d, "
            "in conflict: %(conflict)d, held back: %(held)d."
        )
        return text % self.counts


def import_checklist(
    *,
    file: ChecklistFile,
    actor: Actor,
    reason: str,
    overwrite: bool | Collection[str] = False,
    dry_run: bool = False,
) -> Outcome:
    """Apply all that doesn't conflict. `overwrite` confirms every conflict, or some by their id.

    A dry run does the same work and rolls it back, so a preview can't differ from the import.
    """

    def is_confirmed(result_id: str) -> bool:
        return overwrite if isinstance(overwrite, bool) else result_id in overwrite

    with change(actor=actor, reason=reason):
        validation.refuse_repeated_ids(file)
        provisions = renumbered_provisions(file)
        validation.refuse_dangling_references(file, provisions)
        merge = _Merge(Ledger(file, is_confirmed), provisions)
        merge.run()
        transaction.set_rollback(dry_run)
    return Outcome(merge.ledger.results, [*merge.warnings, *validation.find_oddities(file)])


class _Merge:
    def __init__(self, ledger: Ledger, provisions: dict[str, str]) -> None:
        self.ledger = ledger
        self.provisions = provisions  # our ids for those that the file numbers differently
        self.warnings = [
            _("In files of this layout %(given)s means %(id)s, so its links go there.")
            % {"given": given, "id": key}
            for given, key in provisions.items()
        ]

    def run(self) -> None:
        for words in self.ledger.file.checklist.word_lists:  # first, since flags name them
            values = _values(words, WordList)
            self.ledger.put(WordList, {"key": words.id}, values, key=words.id, source=words)
        categories = self.ledger.file.checklist.categories
        places = place_criteria([row for entry in categories for row in entry.subcategories])
        for entry in categories:
            category = self.ledger.put(
                Category, {"key": entry.id}, {"name": entry.name}, key=entry.id, source=entry
            )
            for row in entry.subcategories:
                if row.id not in places:
                    self._criterion(row, row.id, {"category": category})
                else:
                    self._renumbered(row, places[row.id])
        if any(entry.edited is not None for entry in categories):
            self.warnings += self._left_out()

    def _renumbered(self, row: CriterionRow, key: str | None) -> None:
        names = {"row": f"{row.id} {row.name}", "key": key}
        if key is None:
            self.ledger.hold(Criterion, row.id)
            message = _("%(row)s was left out: its id is another criterion's. Give it a free id.")
        else:
            self._criterion(row, key, {})
            message = _("The file's %(row)s is %(key)s here, so its questions and links go there.")
        self.warnings.append(message % names)

    def _criterion(self, row: CriterionRow, key: str, place: dict[str, Any]) -> None:
        values = _values(row, Criterion) | place
        criterion = self.ledger.put(Criterion, {"key": key}, values, key=key, source=row)
        assert criterion
        hold = key == row.id and not same_name(criterion.name, row.name)
        self._links(row, criterion, None, hold=hold)
        questions = [self._question(q, criterion, hold=hold) for q in row.diagnostic_questions]

        # A flag belongs to a question, so the criterion's go to the first one for now.
        if row.red_flags:
            first = next(filter(None, questions), None) or criterion.questions.first()
            self._phrases(row, row.id, first, known=(), hold=hold or first is None)

    def _question(self, row: QuestionRow, criterion: Criterion, *, hold: bool) -> Question | None:
        elsewhere = Question.objects.filter(key=row.id).exclude(criterion=criterion).first()
        if elsewhere:
            self.ledger.hold(Question, row.id)
            self.warnings.append(
                _("%(id)s was left out: here that id is a question of %(criterion)s.")
                % {"id": row.id, "criterion": elsewhere.criterion}
            )
            return None
        values = _values(row, Question)
        if row.weight is not None:
            values["weight"] = max(row.weight, 0)
        label = Truncator(" ".join(row.text.split())).chars(100)
        question = self.ledger.put(
            Question,
            {"key": row.id},
            values,
            key=row.id,
            source=row,
            defaults={"criterion": criterion, "label": label, **_state(row)},
            hold=hold,
        )
        hold = question is None or question.text != row.text
        if question:
            self._links(row, criterion, question, hold=hold)
        for flag in row.flags:
            self._flag(flag, question, hold=hold)
        known = [line for flag in row.flags for line in flag.pattern.splitlines()]
        self._phrases(row, row.id, question, known=known, hold=hold)
        return question

    def _flag(self, row: FlagRow, question: Question | None, *, hold: bool) -> None:
        values = _values(row, RedFlag) | ({} if hold else {"question": question})
        if row.explanation in _REWORDED:
            values["explanation"] = _REWORDED[row.explanation]
        if row.exceptions is not None:
            values["exceptions"] = "\n".join(row.exceptions)
        self.ledger.put(
            RedFlag,
            {"key": row.id},
            values,
            key=row.id,
            source=row,
            defaults=_state(row),
            hold=hold,
        )

    def _phrases(
        self,
        row: Owner,
        owner: str,
        question: Question | None,
        *,
        known: Collection[str],
        hold: bool,
    ) -> None:
        """Bare phrases become one flag, whose id comes from their owner's."""
        fresh = (phrase.strip() for phrase in row.red_flags if phrase not in known)
        if pattern := "\n".join(dict.fromkeys(filter(None, fresh))):
            key = f"{owner}-phrases"
            self.ledger.put(
                RedFlag,
                {"key": key},
                {"pattern": pattern},
                key=key,
                source=row,
                defaults={"question": question, "name": f"{owner}에서 가져온 표현", **_OFF},
                hold=hold,
            )

    def _links(
        self, row: Owner, criterion: Criterion, question: Question | None, *, hold: bool
    ) -> None:
        owner = {"criterion": criterion, "question": question}
        described = {link.provision: link for link in row.links}
        named = [self.provisions.get(key, key) for key in row.ethics_code_refs]
        for key in dict.fromkeys([*described, *named]):
            link = described.get(key)
            # A link without a rank goes last, and so displaces nothing that reports cite now.
            last = ProvisionLink.objects.filter(**owner).aggregate(rank=Max("rank"))["rank"] or 0
            self.ledger.put(
                ProvisionLink,
                {**owner, "provision": Provision.objects.get(key=key)},
                _values(link, ProvisionLink) if link else {},
                key=f"{(question or criterion).key}/{key}",
                source=link or row,
                defaults={"rank": last + 1},
                hold=hold,
            )

    def _left_out(self) -> Iterator[str]:
        """An export is complete, so what it lacks may have been deleted where it was made."""
        met = {result.id for result in self.ledger.results}
        extra = [
            key
            for model in (Criterion, Question, RedFlag)
            for key in model.objects.values_list("key", flat=True)
            if f"{model._meta.model_name}:{key}" not in met
        ]
        links = ProvisionLink.objects.values_list(
            "question__key", "criterion__key", "provision__key"
        )
        keys = (f"{question or criterion}/{provision}" for question, criterion, provision in links)
        extra += [key for key in keys if f"provisionlink:{key}" not in met]
        if extra:
            yield _("These aren't in the file, and stay: %(list)s") % {"list": ", ".join(extra)}


def _values(row: Row, model: Any) -> dict[str, Any]:
    """What the row says about the model's own fields."""
    names = {f.name for f in model._meta.fields if f.editable and not f.is_relation} - {"id"}
    values = row.model_dump(include=names & type(row).model_fields.keys(), exclude_none=True)
    if row.edited is None and values.get("definition") == "":  # not written yet, rather than erased
        del values["definition"]
    return values


def _state(row: QuestionRow | FlagRow) -> dict[str, bool]:
    """A new row is off until a curator has looked, unless the file says that one has."""
    return _OFF if row.active is None else {"unreviewed": bool(row.unreviewed)}
