"""The checklist that we ship, one file a category.

flags/ holds its red flags by subject, and advice/ what a report says about each question.
"""

from pathlib import Path
from typing import Any, Self

from django.utils.translation import gettext as _
from pydantic import model_validator

from crcheck.errors import BadInput
from crcheck.history.seeding import Entry, Seeder, read_entries, seeding
from criteria.amendments import holder_of_catalogued_rule
from criteria.learning.model import shipped_model
from criteria.models import (
    Category,
    Criterion,
    Fitting,
    ModelChoice,
    ProvisionLink,
    Question,
    RedFlag,
    WordList,
)
from ethics.models import Provision

FOLDER = Path(__file__).parent


class LinkEntry(Entry):
    id: str
    genre: str = ""


class FlagEntry(Entry):
    id: str
    question: str
    name: str
    phrases: list[str] = []
    regex: str = ""
    check: str = ""
    params: dict[str, Any] = {}
    scope: str = "all"
    exceptions: list[str] = []
    decisive: bool = False
    explanation: str = ""

    @model_validator(mode="after")
    def _has_one_pattern(self) -> Self:
        if len(self.patterns()) != 1:
            raise ValueError("give exactly one of phrases, regex and check")
        return self

    def patterns(self) -> list[tuple[str, str]]:
        by_kind = {"phrase": "\n".join(self.phrases), "regex": self.regex, "check": self.check}
        return [(kind, pattern) for kind, pattern in by_kind.items() if pattern]

    def fields(self) -> dict[str, Any]:
        [(kind, pattern)] = self.patterns()
        same = self.model_dump(include={"name", "params", "scope", "decisive", "explanation"})
        return {"kind": kind, "pattern": pattern, "exceptions": "\n".join(self.exceptions), **same}


class WordListEntry(Entry):
    id: str
    name: str
    words: list[str]


class SubjectEntry(Entry):
    word_lists: list[WordListEntry] = []
    red_flags: list[FlagEntry] = []


class QuestionEntry(Entry):
    id: str
    label: str
    text: str
    exclusions: str
    weight: float
    needs: str
    reads: str
    provisions: list[LinkEntry] = []


class CriterionEntry(Entry):
    id: str
    name: str
    name_en: str
    severity: str
    definition: str
    why_it_matters: str
    advice: str
    classroom_question: str
    provisions: list[LinkEntry]
    questions: list[QuestionEntry]


class CategoryEntry(Entry):
    id: str
    name: str
    criteria: list[CriterionEntry]


class AdviceEntry(Entry):
    id: str
    charge: str
    harm: str
    remedy: str
    to_journalist: str
    lesson: str
    discussion: str


class AdviceFile(Entry):
    questions: list[AdviceEntry]


Advice = dict[str, dict[str, str]]  # a question's id to its texts


def load_starter(folder: Path = FOLDER) -> None:
    """Bring the checklist up to date, leaving alone what staff edited or deleted.

    The ethics catalogue must be loaded first.
    """
    advice = {
        entry.id: entry.model_dump(exclude={"id"})
        for file in read_entries(folder / "advice", AdviceFile)
        for entry in file.questions
    }
    with seeding() as seeder:
        for entry in read_entries(folder, CategoryEntry):
            if category := seeder.put(Category, {"key": entry.id}, name=entry.name):
                for criterion in entry.criteria:
                    _put_criterion(seeder, criterion, category, advice)

        subjects = list(read_entries(folder / "flags", SubjectEntry))
        for words in (words for subject in subjects for words in subject.word_lists):
            seeder.put(WordList, {"key": words.id}, name=words.name, words="\n".join(words.words))
        for flag in (flag for subject in subjects for flag in subject.red_flags):
            _put_flag(seeder, flag)

        _put_model(seeder)

        for row in [*seeder.dropped(ProvisionLink), *seeder.dropped(RedFlag)]:
            row.delete()
        for question in seeder.dropped(Question):  # reports may cite it
            question.active = False
            question.save()


def _put_model(seeder: Seeder) -> None:
    """Stored too, so that it can be restored after a later release has brought another."""
    model = shipped_model()
    if not Fitting.objects.filter(version=model.version).exists():
        weights = model.model_dump_json()
        Fitting.objects.create(version=model.version, weights=weights, is_shipped=True)
    seeder.put(ModelChoice, {"pk": ModelChoice.ONLY}, version=model.version)


def _put_criterion(
    seeder: Seeder, entry: CriterionEntry, category: Category, advice: Advice
) -> None:
    values = entry.model_dump(exclude={"id", "provisions", "questions"})
    if seeder.taken(Criterion, {"key": entry.id}):  # the next free number, for another fault
        return
    if criterion := seeder.put(Criterion, {"key": entry.id}, category=category, **values):
        _put_links(seeder, entry.provisions, criterion, None)
        for question in entry.questions:
            _put_question(seeder, question, criterion, advice)


def _put_question(
    seeder: Seeder, entry: QuestionEntry, criterion: Criterion, advice: Advice
) -> None:
    values = entry.model_dump(exclude={"id", "provisions"}) | advice.get(entry.id, {})
    if seeder.taken(Question, {"key": entry.id}):
        return
    question = seeder.put(Question, {"key": entry.id}, criterion=criterion, active=True, **values)
    if question:
        _put_links(seeder, entry.provisions, criterion, question)


def _put_flag(seeder: Seeder, entry: FlagEntry) -> None:
    identity = {"key": entry.question}
    question = Question.objects.filter(**identity).first()
    if question is None and not Question.history.filter(**identity).exists():
        raise BadInput(
            _("%(flag)s belongs to a question that doesn't exist: %(question)s")
            % {"flag": entry.id, "question": entry.question}
        )
    if question and not (
        seeder.taken(Question, identity) or seeder.taken(RedFlag, {"key": entry.id})
    ):
        seeder.put(RedFlag, {"key": entry.id}, question=question, **entry.fields())


def _put_links(
    seeder: Seeder, entries: list[LinkEntry], criterion: Criterion, question: Question | None
) -> None:
    owner = {"criterion": criterion, "question": question}
    provisions = Provision.objects.in_bulk([entry.id for entry in entries], field_name="key")
    linked: set[Provision] = set()
    for rank, entry in enumerate(entries, start=1):
        if listed := provisions.get(entry.id):
            provision = holder_of_catalogued_rule(listed, owner)
            identity = {**owner, "provision": provision}
            if provision and provision not in linked and not seeder.taken(ProvisionLink, identity):
                linked.add(provision)
                seeder.put(ProvisionLink, identity, rank=rank, genre=entry.genre)
        elif not Provision.history.filter(key=entry.id).exists():  # or else staff deleted it
            raise BadInput(
                _("%(owner)s links to a provision that doesn't exist: %(provision)s")
                % {"owner": (question or criterion).key, "provision": entry.id}
            )
