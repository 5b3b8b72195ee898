"""Fitting the model to labelled articles.

Ridge regression on what an earlier model got wrong gives a correction to that model's weights. So a
newsroom can refit without the articles behind the shipped weights, which aren't ours to distribute.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from criteria.learning.model import Curve, Features, Judge, Linear, Model

CLEAR, ARGUABLE = 1.0, 0.5  # what a score should be
_ALSO = 0.7  # of either, under a criterion that fits the fault less well than its first

_MIN_EVENTS = 4  # a rarer term could be one story's, or a name
_MIN_ARTICLES, _MIN_CLEAR, _MIN_SENTENCES = 30, 3, 8  # to learn a new criterion or question
_JUDGE_TERMS, _POINTER_TERMS = 3000, 300  # the weightiest are kept
_ALPHA, _FOLDS = 0.7, 5


@dataclass(frozen=True)
class Label:
    criteria: Sequence[str]  # the best fit first
    is_clear: bool
    question: str = ""
    sentence: int | None = None  # the evidence's place in `Example.sentences`


@dataclass(frozen=True)
class Example:
    event: str  # shared by articles on one happening, which never test each other
    features: Features
    sentences: Sequence[Features]
    labels: Sequence[Label]
    has_body: bool = True

    def target(self, criterion: str) -> float:
        values = (
            (CLEAR if label.is_clear else ARGUABLE)
            * (1 if criterion == label.criteria[0] else _ALSO)
            for label in self.labels
            if criterion in label.criteria
        )
        return max(values, default=0)


def fit(examples: Sequence[Example], *, data: str, base: Model | None = None) -> Model:
    """`base` is corrected, and keeps its calibration. Without one, all is learnt from nothing."""
    base = base or Model()
    judges = base.judges | _fit_judges(examples, base.judges)
    pointers = base.pointers | _fit_pointers(examples, base.pointers)
    return Model(data=data, judges=judges, pointers=pointers)


class _Table:
    """Rows of features as one matrix, for fitting many targets."""

    def __init__(self, rows: Sequence[Features], events: Sequence[str]) -> None:
        seen: defaultdict[str, set[str]] = defaultdict(set)
        for row, event in zip(rows, events, strict=True):
            seen[event].update(row)
        counts = Counter(term for terms in seen.values() for term in terms)
        self.terms = sorted(term for term, count in counts.items() if count >= _MIN_EVENTS)
        self.rows = rows
        self.folds = np.array([zlib.crc32(event.encode()) % _FOLDS for event in events])
        if self.terms:
            self.matrix = DictVectorizer().fit([dict.fromkeys(self.terms, 1)]).transform(rows)

    def fit(
        self, target: NDArray[np.float64], used: NDArray[np.bool_], base: Linear | None, keep: int
    ) -> Linear:
        if base:
            target = target - [base.score(row) for row in self.rows]
        # A correction has no bias of its own: editors decide on drafts, not on a fair sample.
        ridge = Ridge(_ALPHA, fit_intercept=base is None).fit(self.matrix[used], target[used])
        weights = Counter(dict(zip(self.terms, ridge.coef_.tolist(), strict=True)))
        weights.update(base.weights if base else {})
        kept = sorted(weights, key=lambda term: -abs(weights[term]))[:keep]
        # What the dropped terms added on average stays, in the bias.
        dropped = np.isin(self.terms, kept, invert=True)
        lost = (self.matrix[used] @ (ridge.coef_ * dropped)).mean()
        bias = (base.bias if base else ridge.intercept_) + lost
        return Linear(bias=round(bias, 4), weights={t: round(weights[t], 3) for t in sorted(kept)})


def _fit_judges(examples: Sequence[Example], base: Mapping[str, Judge]) -> dict[str, Judge]:
    table = _Table([e.features for e in examples], [e.event for e in examples])
    whole = np.array([example.has_body for example in examples])
    if not table.terms or not whole.any():
        return {}
    judges = {}
    labelled = {label.criteria[0] for example in examples for label in example.labels}
    for criterion in sorted(labelled | base.keys()):
        target = np.array([example.target(criterion) for example in examples])
        # Headlines without bodies teach only the criteria that they often show.
        used = whole | (np.count_nonzero(target[~whole]) >= _MIN_ARTICLES)
        if known := base.get(criterion):
            scorer = table.fit(target, used, known.scorer, _JUDGE_TERMS)
            judges[criterion] = known.model_copy(update={"scorer": scorer})
        elif _is_enough(target[whole], table.folds[whole]):
            folds = PredefinedSplit(table.folds[used])
            unseen = cross_val_predict(Ridge(_ALPHA), table.matrix[used], target[used], cv=folds)
            scores, truth = unseen[whole[used]], target[whole]
            judges[criterion] = Judge(
                scorer=table.fit(target, used, None, _JUDGE_TERMS),
                fault=_curve(scores, truth > 0),
                clear=_curve(scores, truth > ARGUABLE),
            )
    return judges


def _is_enough(target: NDArray[np.float64], folds: NDArray[np.int_]) -> bool:
    faulty = np.count_nonzero(target)
    return bool(
        min(faulty, len(target) - faulty) >= _MIN_ARTICLES
        and np.count_nonzero(target > ARGUABLE) >= _MIN_CLEAR
        and len(set(folds)) > 1
    )


def _curve(scores: NDArray[np.float64], truth: NDArray[np.bool_]) -> Curve:
    fitted = LogisticRegression(C=100).fit(scores[:, None], truth)
    return Curve(slope=round(fitted.coef_[0, 0], 3), offset=round(fitted.intercept_[0], 3))


def _fit_pointers(examples: Sequence[Example], base: Mapping[str, Linear]) -> dict[str, Linear]:
    """From faulty articles alone: given a fault, which question is it, and in which sentence?"""
    rows: list[Features] = []
    events: list[str] = []
    shown: defaultdict[str, list[int]] = defaultdict(list)
    for example in examples:
        pointed = [label for label in example.labels if label.question]
        places = [(x.question, len(rows) + x.sentence) for x in pointed if x.sentence is not None]
        for question, place in places:
            shown[question].append(place)
        if places:
            rows += example.sentences
            events += [example.event] * len(example.sentences)
    table, pointers = _Table(rows, events), {}
    for question, found in sorted(shown.items()):
        if table.terms and (question in base or len(found) >= _MIN_SENTENCES):
            target = np.isin(np.arange(len(rows)), found).astype(float)
            used = np.ones(len(rows), bool)
            pointers[question] = table.fit(target, used, base.get(question), _POINTER_TERMS)
    return pointers
