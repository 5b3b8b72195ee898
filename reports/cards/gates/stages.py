"""Sentences that take a legal case further than it has come, or give it another outcome.

The patterns read a sentence without its spaces, so spacing hides nothing.
"""

import re
from collections.abc import Sequence
from typing import get_args

from reports.cards.spelling import squeezed
from reports.stories.content import Stage

_ORDER: tuple[Stage, ...] = get_args(Stage)
# It has happened, or a heading says so: 확정됐다, but not 확정될 때까지 or 확정됐는지.
_DONE = (
    r"[을를이가]?(?:(?:됐|되었|했|하였|받았|났|나왔|내렸|내려졌)(?!나|는지|을까|다면)"
    r"|(?:된|받은)(?![다것게바뒤후적])|됨|입니다|$)"
)
_RULED = rf"(?:선고|판결|인정|확정){_DONE}"
_IS = r"(?:입니다|이?다$|였|를받았|로(?:밝혀|드러|풀려|끝났)|가(?:밝혀|드러))"
_ACQUITTED = rf"(?<!유)무죄(?:{_IS}|.{{0,10}}?{_RULED})"
_CONVICTED = rf"유죄{_IS}|(?:유죄|징역|금고형?|사형|무기형|벌금|실형|집행유예).{{0,16}}?{_RULED}"

# What can be said only once a case has reached the stage.
_REACHED: dict[Stage, re.Pattern[str]] = {
    "investigation": re.compile(rf"(?:입건|구속|압수수색|송치|수사에착수){_DONE}"),
    "indictment": re.compile(rf"(?<!불)기소{_DONE}|재판에넘(?:겼|겨졌|겨진)|재판을받고있"),
    "first_trial": re.compile(f"{_ACQUITTED}|{_CONVICTED}"),
    "appeal": re.compile(rf"(?:항소심|2심).{{0,20}}?(?:{_RULED}|기각{_DONE})"),
    "supreme_court": re.compile(rf"대법원.{{0,20}}?(?:{_RULED}|(?:기각|파기|환송){_DONE})"),
    "final": re.compile(
        rf"(?:[유무]죄|판결|징역|벌금|형[이을]).{{0,12}}?확정{_DONE}|확정판결{_DONE}"
    ),
}
# And what can no longer be said.
_NOT_YET: dict[Stage, re.Pattern[str]] = {
    "indictment": re.compile(r"기소[는도]?[되하]지[는도]?않"),
    "final": re.compile(r"확정되지[는도]?않"),
}
_NAMED = re.compile(r"(의혹|수사|기소|1심|항소심|대법원|확정)단계(?:입니다|이?다$|에있|에머|$)")
_NAMES = dict(zip(_ORDER, ["의혹", "수사", "기소", "1심", "항소심", "대법원", "확정"], strict=True))
_OUTCOMES = [
    re.compile(pattern)
    for pattern in (
        _ACQUITTED,
        _CONVICTED,
        rf"(?:무혐의|혐의없음|불기소|불송치|공소기각)(?:{_IS}|(?:처분|결정|종결|처리)?{_DONE})|혐의를벗",
        rf"(?<!불)구속(?:기소|수감)?{_DONE}",
    )
]


def contradicts_stage(sentence: str, stage: Stage | None, source: Sequence[str]) -> bool:
    """Without a stage, only outcomes are held against the source's sentences."""
    words = squeezed(sentence)
    for outcome in _OUTCOMES:
        if outcome.search(words) and not any(outcome.search(squeezed(text)) for text in source):
            return True
    if stage is None:
        return False
    passed = _ORDER[: _ORDER.index(stage) + 1]
    return (
        any(step not in passed and said.search(words) for step, said in _REACHED.items())
        or any(step in passed and said.search(words) for step, said in _NOT_YET.items())
        or any(name != _NAMES[stage] for name in _NAMED.findall(words))
    )
