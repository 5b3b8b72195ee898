"""What each engine does in phases 1 and 2."""

from collections.abc import Callable

from crcheck import engines
from reports.audits.drafting.engines.base import Engine
from reports.audits.drafting.engines.rules import RulesEngine

THOROUGH = "thorough"  # Claude with a second reading. Only an editor can ask for it.


def _claude(thorough: bool = False) -> Engine:
    # Imported on demand: the SDK takes a second to load, and most installs never use it.
    from reports.audits.drafting.engines.claude import ClaudeEngine, ThoroughEngine

    return ThoroughEngine() if thorough else ClaudeEngine()


def get_engine(name: str) -> Engine:
    makers: dict[engines.Engine, Callable[[], Engine]] = {
        engines.RULES: RulesEngine,
        engines.CLAUDE: _claude,
    }
    return _claude(thorough=True) if name == THOROUGH else engines.implementation(name, makers)()
