"""Our fixed sentences on legal stages and on the terms that news takes for granted."""

from functools import cache
from importlib.resources import files

import yaml

from reports.stories.content import Stage

STAGE_NAMES: dict[Stage, str] = {
    "allegation": "의혹이 제기된",
    "investigation": "수사",
    "indictment": "기소",
    "first_trial": "1심",
    "appeal": "항소심",
    "supreme_court": "대법원",
    "final": "판결이 확정된",
}


def reported_stage(stage: Stage) -> str:
    return f"보도에 따르면 이 사안은 {STAGE_NAMES[stage]} 단계에 있습니다."


def meaning(stage: Stage) -> str:
    return _entries()["stages"][stage]


def terms() -> dict[str, str]:
    """Each definition, by its spellings."""
    return _entries()["terms"]


def stage_told_by(text: str) -> Stage | None:
    """The stage, if the text is one of our own sentences on it."""
    return next((s for s in STAGE_NAMES if text in (reported_stage(s), meaning(s))), None)


def is_definition(text: str) -> bool:
    return any(text in section.values() for section in _entries().values())


@cache
def _entries() -> dict[str, dict[str, str]]:
    return dict(yaml.safe_load((files(__package__) / "glossary.yaml").read_text(encoding="utf-8")))
