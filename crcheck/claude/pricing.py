"""What a model charges."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal

from django.conf import settings
from pydantic import BaseModel, Field, PositiveInt

Price = Annotated[Decimal, Field(ge=0)]  # dollars per million tokens


@dataclass(frozen=True)
class Tokens:
    input: int = 0  # neither read from the cache nor written to it
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0


class ModelSpec(BaseModel, frozen=True, extra="forbid"):
    """One entry of CRCHECK_CLAUDE_MODELS."""

    input: Price
    output: Annotated[Price, Field(gt=0)]
    cache_write: Price
    cache_read: Price
    # Beyond this many prompt tokens, every price is multiplied by the factor.
    long_prompt_tokens: int = 0
    long_prompt_factor: PositiveInt = 1
    # The thinking type that switches thinking off; None where it is off unless asked for.
    thinking: Literal["disabled", "between_tools"] | None = None
    # Whether it takes adaptive thinking and an effort. None: it does if it thinks by default.
    adaptive: bool | None = None

    @property
    def takes_effort(self) -> bool:
        return self.thinking is not None if self.adaptive is None else self.adaptive

    def cost(self, tokens: Tokens) -> Decimal:
        prompt = tokens.input + tokens.cache_read + tokens.cache_write
        factor = self.long_prompt_factor if prompt > self.long_prompt_tokens else 1
        millionths = (
            tokens.input * self.input
            + tokens.output * self.output
            + tokens.cache_read * self.cache_read
            + tokens.cache_write * self.cache_write
        )
        return millionths * factor / 1_000_000


def model_spec(model: str) -> ModelSpec:
    return ModelSpec.model_validate(settings.CRCHECK_CLAUDE_MODELS[model])
