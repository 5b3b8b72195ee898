"""The two engines behind phases 1 and 2."""

from reports.audits.drafting.engines.base import Engine
from reports.audits.drafting.engines.rules import RulesEngine

ENGINES = ("rules", "claude")
THOROUGH = "thorough"  # Claude with a second reading. Only an editor can ask for it.


def get_engine(name: str) -> Engine:
    if name in ("claude", THOROUGH):
        # Imported on demand: the SDK takes a second to load, and most installs never use it.
        from reports.audits.drafting.engines.claude import ClaudeEngine, ThoroughEngine

        return ThoroughEngine() if name == THOROUGH else ClaudeEngine()
    return RulesEngine()
