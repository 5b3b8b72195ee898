from criteria.models.checklist import (
    Category,
    Criterion,
    ProvisionLink,
    Question,
    RedFlag,
    Severity,
    WordList,
)
from criteria.models.learned import Fitting, ModelChoice

__all__ = [
    "Category",
    "Criterion",
    "Fitting",
    "ModelChoice",
    "ProvisionLink",
    "Question",
    "RedFlag",
    "Severity",
    "WordList",
]
