"""Every check that a red flag can name: those that the modules of this package define."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from criteria import checks
from criteria.checks.base import ArchiveCheck, FlagCheck

AnyCheck = FlagCheck[Any] | ArchiveCheck[Any]

CHECKS: dict[str, AnyCheck] = {
    value.name: value
    for module in iter_modules(checks.__path__, f"{checks.__name__}.")
    if module.name != __name__
    for value in vars(import_module(module.name)).values()
    if isinstance(value, FlagCheck | ArchiveCheck)
}
# A release had these, so stored flags and exports may name them. The learned model does their job.
RETIRED = frozenset(
    {"product_praise", "call_to_buy", "promised_results", "reprinted_release", "unverified_post"}
)
