"""The fitted model of faults that are a matter of genre. It is stored as JSON."""

import hashlib
from collections.abc import Mapping
from functools import cache, cached_property
from math import exp, fsum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SHIPPED = Path(__file__).with_name("genres.json")

Features = Mapping[str, float]


class Linear(BaseModel, frozen=True):
    bias: float = 0
    weights: dict[str, float] = {}

    def score(self, features: Features) -> float:
        weights = self.weights
        shared = weights.keys() & features.keys()
        return self.bias + fsum([weights[key] * features[key] for key in shared])


class Curve(BaseModel, frozen=True):
    """From a score to a probability."""

    slope: float
    offset: float

    def __call__(self, score: float) -> float:
        return 1 / (1 + exp(min(-(self.slope * score + self.offset), 50)))


class Chances(NamedTuple):
    fault: float  # that a reviewer would raise the criterion
    clear: float  # that most would agree


class Judge(BaseModel, frozen=True):
    """Scores a whole article under one criterion."""

    scorer: Linear
    fault: Curve
    clear: Curve

    def chances(self, score: float) -> Chances:
        fault = self.fault(score)
        return Chances(fault, min(fault, self.clear(score)))


class Model(BaseModel, frozen=True):
    data: str = ""  # what it was fitted to
    judges: dict[str, Judge] = {}  # by criterion
    pointers: dict[str, Linear] = {}  # by question: how well a sentence shows its fault

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]

    def chances(self, features: Features) -> dict[str, Chances]:
        """By criterion."""
        rows, weights = self._matrix
        known = [key for key in features if key in rows]
        sums = [features[key] for key in known] @ weights[[rows[key] for key in known]]
        return {
            criterion: judge.chances(judge.scorer.bias + total)
            for (criterion, judge), total in zip(self.judges.items(), sums.tolist(), strict=True)
        }

    @cached_property
    def _matrix(self) -> "tuple[dict[str, int], NDArray[np.float64]]":
        """Every judge's weights side by side, so that a term is looked up once."""
        import numpy as np

        scorers = [judge.scorer.weights for judge in self.judges.values()]
        rows = {term: at for at, term in enumerate(set[str]().union(*scorers))}
        weights = np.zeros((len(rows), len(scorers)))
        for column, scorer in enumerate(scorers):
            weights[[rows[term] for term in scorer], column] = list(scorer.values())
        return rows, weights


@cache
def shipped_model() -> Model:
    return Model.model_validate_json(SHIPPED.read_bytes())
