"""What an audit took, per phase and in total."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from crcheck.claude.usage import usage_by_purpose

_FREE = {
    "input_tokens": 0,
    "output_tokens": 0,
    "cache_read_tokens": 0,
    "cache_write_tokens": 0,
    "cost_usd": 0.0,
}


def measure(job_id: int, seconds: Mapping[str, float]) -> dict[str, Any]:
    paid = {phase: asdict(usage) for phase, usage in usage_by_purpose(job_id).items()}
    phases = {
        phase: {**_FREE, **paid.get(phase, {}), "seconds": round(seconds.get(phase, 0), 3)}
        for phase in {**seconds, **paid}
    }
    totals = {
        key: round(sum(phase[key] for phase in phases.values()), 6) for key in (*_FREE, "seconds")
    }
    return {**totals, "phases": phases}
