"""The fitted model of faults that are a matter of genre. It is stored as JSON."""

import hashlib
from collections.abc import Mapping
from functools import cache, cached_property
from math import exp, fsum
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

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

    def chances(self, features: Features) -> Chances:
        score = self.scorer.score(features)
        fault = self.fault(score)
        return Chances(fault, min(fault, self.clear(score)))


class Model(BaseModel, frozen=True):
    data: str = ""  # what it was fitted to
    judges: dict[str, Judge] = {}  # by criterion
    pointers: dict[str, Linear] = {}  # by question: how well a sentence shows its fault

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]


@cache
def shipped_model() -> Model:
    return Model.model_validate_json(SHIPPED.read_bytes())
