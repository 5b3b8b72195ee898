"""The figures of a poll or a statistic: shares, the gaps between them and the margin of error."""

import re
from decimal import Decimal
from typing import NamedTuple

_NUMBER = r"(?<![\d.])\d{1,3}(?:\.\d{1,2})?"
_PERCENT = re.compile(
    rf"(?P<sign>±|\+-|\+/-)? ?(?P<number>{_NUMBER}) ?(?:[%％]|퍼센트)(?P<points> ?(?:포인트|[pP]))?"
)
_MARGIN = re.compile(
    r"(?:(?:±|\+-|\+/-|플러스 ?마이너스) ?"
    r"|(?:표본|표집|허용) ?오차[는가은]? ?|오차 ?범위[는가]? ?\(?)"
    rf"(?P<number>{_NUMBER})(?: ?~ ?±?[\d.]+)? ?(?:[%％]|퍼센트|포인트)(?! ?신뢰)"
)
_SAMPLE = re.compile(
    r"(?<![\d,만])(?:(?P<thousands>\d)천 ?(?P<rest>\d{1,3})?|(?P<all>\d{1,2},?\d{3}|\d{3}))"
    r"여? ?명(?:[을를]? ?(?:대상|상대|조사|설문)|에게|이 (?:응답|참여|답))"
)
# Percentages that describe the poll, not its result.
_METHOD_BEFORE = re.compile(
    r"(?:(?<!다는 )응답률|접촉률|신뢰 ?(?:수준|도)|오차(?: ?범위)?|[유무]선|ARS|가상 ?번호)"
    r"[은는이가]?[ (:]*$"
)
_METHOD_AFTER = re.compile(r"의? ?(?:신뢰|[유무]선)|대(?! ?\d)")
_MAX_MARGIN = 20


class Figure(NamedTuple):
    start: int
    end: int
    value: Decimal


class Margin(NamedTuple):
    points: Decimal
    estimated: bool = False
    one_of_several: bool = False

    @property
    def described(self) -> str:
        """In Korean, saying where the figure comes from if that isn't plain."""
        source = (
            "응답자 수로 어림한 " * self.estimated + "기사에 나온 가장 좁은 " * self.one_of_several
        )
        return f"{source}오차범위(±{self.points}%p)"


def has_percent(text: str) -> bool:
    return "%" in text or "퍼센트" in text or "％" in text


def find_margin(text: str) -> Decimal | None:
    """The stated margin of error in points; of several, the smallest."""
    return min(_margins(text), default=None)


def read_margin(text: str) -> Margin | None:
    """The stated margin, or else the one that an opinion poll's sample gives."""
    if stated := _margins(text):
        return Margin(min(stated), one_of_several=len(stated) > 1)
    sample = find_sample(text) if "여론" in text or "지지" in text else None
    return Margin(widest_margin(sample), estimated=True) if sample else None


def _margins(text: str) -> set[Decimal]:
    stated = (Decimal(match["number"]) for match in _MARGIN.finditer(text))
    return {margin for margin in stated if 0 < margin < _MAX_MARGIN}


def find_sample(text: str) -> int | None:
    """How many were asked; of several polls, the largest."""
    sizes = (
        int(m["all"].replace(",", ""))
        if m["all"]
        else 1000 * int(m["thousands"]) + int(m["rest"] or 0)
        for m in _SAMPLE.finditer(text)
    )
    return max(filter(None, sizes), default=None)


def widest_margin(size: int) -> Decimal:
    """The margin of a random sample at 95% confidence, for a share of one half."""
    return round(98 / Decimal(size).sqrt(), 1)


def find_shares(text: str) -> list[Figure]:
    """Results in percent: no points, response rate, confidence level or range such as 40%대."""
    return _figures(text, points=False)


def find_points(text: str) -> list[Figure]:
    """Differences in percentage points, without the margin of error."""
    return _figures(text, points=True)


def _figures(text: str, *, points: bool) -> list[Figure]:
    return [
        Figure(match.start("number"), match.end(), Decimal(match["number"]))
        for match in _PERCENT.finditer(text)
        if bool(match["points"]) == points
        and not match["sign"]
        and not _METHOD_BEFORE.search(text, max(0, match.start() - 12), match.start("number"))
        and not _METHOD_AFTER.match(text, match.end())
    ]
