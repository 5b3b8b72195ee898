from typing import Any

from reports.review.models.documents import RULES
from reports.review.rules import C, D, Rules


class Kind(Rules[D, C]):
    pass


def register(kind: type[Kind[Any, Any]]) -> Any:
    RULES[kind.model._meta.label_lower] = kind()
    return kind
