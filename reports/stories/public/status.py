"""A story's state in words."""

from django_stubs_ext import StrOrPromise

from reports.publishing.redaction import labelled
from reports.stories import labels
from reports.stories.content import Line, State


def status_of(state: State) -> str:
    """Such as 진행 중 · 수사 · 원인: 조사 중. Our own fixed words only."""
    parts: list[StrOrPromise] = [labels.PROGRESS[state.progress]]
    if state.stage:
        parts.append(labels.STAGES[state.stage])
    if state.asks_cause or state.cause:
        cause = unknown_cause(state)
        if state.cause:
            cause = labels.STATED_CAUSE if state.cause.sources else labels.UNSOURCED
        parts.append(f"{labels.PARTS['cause']}: {cause}")
    return " · ".join(map(str, parts))


def unknown_cause(state: State) -> StrOrPromise:
    return labels.UNKNOWN_CAUSE if state.progress == "developing" else labels.UNFOUND_CAUSE


def plain(line: Line) -> str:
    """A masked line as plain text. The mark comes first, so that no cut can drop it."""
    return labelled(line.text if line.sources else f"[{labels.UNSOURCED}] {line.text}")
