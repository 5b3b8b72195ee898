"""What keeps a part of the library from working as its curator expects."""

from collections.abc import Iterable, Iterator

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from crcheck.history.validation import describe
from criteria.models import Criterion, ProvisionLink, Question, RedFlag


def can_cite() -> Exists:
    """For a query of questions: whether a provision in use is linked to it or to its criterion."""
    links = ProvisionLink.objects.filter(criterion=OuterRef("criterion"), provision__retired=False)
    return Exists(links.filter(Q(question=None) | Q(question=OuterRef("pk"))))


def adds_up(weights: Iterable[float]) -> bool:
    return abs(sum(weights) - 1) < 0.011  # three times 0.33 will do


def gaps_of(row: Criterion | Question | RedFlag) -> Iterator[str]:
    if isinstance(row, Criterion):
        yield from _uncitable(Q(criterion=row, active=True))
        yield from _odd_weights(row)
    elif isinstance(row, Question):
        yield from _uncitable(Q(pk=row.pk))
        yield from _odd_weights(row.criterion)
        yield from unusable_texts(row)
    else:
        yield from unusable_texts(row)
        yield from _uncitable(Q(pk=row.question_id))
        if row.is_retired:
            yield _("This flag no longer runs: the learned model does its check's job.")
        if not row.question.active:
            yield _("This flag doesn't run while its question is switched off.")


def unusable_texts(row: Question | RedFlag) -> Iterator[str]:
    """Saving refuses these, but older ones are stored, and a code may have been added since."""
    if errors := row.unusable_texts():
        yield describe(ValidationError(errors), type(row))


def _uncitable(questions: Q) -> Iterator[str]:
    keys = Question.objects.filter(questions, ~can_cite()).values_list("key", flat=True)
    if keys:
        yield _(
            "No finding can come from %(ids)s until a provision that is in use is linked to the "
            "question or to its criterion."
        ) % {"ids": ", ".join(keys)}


def _odd_weights(criterion: Criterion) -> Iterator[str]:
    weights = list(criterion.questions.filter(active=True).values_list("weight", flat=True))
    if weights and not adds_up(weights):
        yield _(
            "The weights of the questions in use in %(criterion)s add up to %(total)s, not 1. "
            "This affects only the order of findings."
        ) % {"criterion": criterion, "total": f"{sum(weights):g}"}
