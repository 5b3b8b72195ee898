"""What makes a checklist file unusable, and what is merely odd about it."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from criteria.exchange.format import CriterionRow, Owner, QuestionRow
from criteria.exchange.rows import ChecklistFile
from criteria.gaps import adds_up
from ethics.models import Provision


def refuse_repeated_ids(file: ChecklistFile) -> None:
    seen = set()
    for row, path in file.rows():
        # A link is known by its provision, within its owner.
        key = getattr(row, "id", None)
        identity = (type(row), key) if key else (path[:-1], key := row.model_dump()["provision"])
        if identity in seen:
            raise BadInput(
                _("%(place)s: %(id)s appears twice.") % {"place": file.place(row), "id": key}
            )
        seen.add(identity)


def refuse_dangling_references(file: ChecklistFile, renumbered: dict[str, str]) -> None:
    known = set(Provision.objects.values_list("key", flat=True))
    missing: dict[str, str] = {}
    for row, _path in file.rows():
        if isinstance(row, Owner):
            named = {"ethics_code_refs": row.ethics_code_refs}
            named["links"] = [link.provision for link in row.links]
            for field, keys in named.items():
                for index, key in enumerate(keys):
                    if renumbered.get(key, key) not in known and key not in missing:
                        missing[key] = file.place(row, field, index)
    if missing:
        advice = _(
            "The file links to provisions that don't exist here, so nothing was changed. Import "
            "the ethics file that has them first (crcheck ethics import FILE), or correct the ids."
        )
        raise BadInput("\n".join([advice, *(f"{at}: {key}" for key, at in missing.items())]))


def find_oddities(file: ChecklistFile) -> Iterator[str]:
    rows = [row for row, _path in file.rows()]
    criteria = [row for row in rows if isinstance(row, CriterionRow)]
    lists = {
        _("The weights of these criteria's questions don't add up to 1: %(list)s"): [
            f"{row.id} ({sum(weights):g})"
            for row in criteria
            if (weights := _weights(row)) and not adds_up(weights)
        ],
        _("These questions have a negative weight, which is read as 0: %(list)s"): [
            row.id for row in rows if isinstance(row, QuestionRow) and (row.weight or 0) < 0
        ],
        _("These questions repeat an earlier one of the same criterion: %(list)s"): [
            key for row in criteria for key in _repeats(row)
        ],
        _("These keys mean nothing here and were ignored: %(list)s"): sorted(
            {key for row in rows for key in row.model_extra or {}}
        ),
    }
    for message, items in lists.items():
        if items:
            yield message % {"list": ", ".join(items)}


def _weights(row: CriterionRow) -> list[float]:
    questions = row.diagnostic_questions
    return [q.weight for q in questions if q.weight is not None and q.active is not False]


def _repeats(row: CriterionRow) -> Iterator[str]:
    times: Counter[str] = Counter()
    for question in row.diagnostic_questions:
        times[question.text] += 1
        if times[question.text] > 1:
            yield question.id
