"""What a charge of copying still lacks once two texts are known to overlap.

Each function gives a Korean sentence for the editor, or nothing when its point is proved.
"""

import re
from urllib.parse import urlsplit

from crcheck.korean.article import ParsedArticle
from criteria.archive import ArchivedArticle

_OPENING = 3  # sentences
_ANNOUNCED = re.compile(
    r"밝혔|밝힌|발표|공시|공개[했한합]|출시|선보|알렸|보도 ?자료"
    r"|입장문|성명|신년사|브리핑|에 따르면"
)
_OWN_REPORTING = re.compile(
    r"[\[(<]단독|취재(?:를 종합| ?결과|진[이에과])|입수[한했]|본[지보](?:[가와의]| 취재)"
    r"|[와과]의? (?:통화|인터뷰)에서|기자가 (?:찾은|만난)"
)
_SIGNED = re.compile(r"[가-힣]{2,4} ?(?:기자|특파원)")

UNKNOWN_ORDER = (
    "두 기사 가운데 어느 쪽이 먼저 나왔는지 알 수 없습니다. 송고 시각을 확인해 주십시오."
)


def came_first(other: ArchivedArticle, ours: ArchivedArticle) -> bool | None:
    """None when the dates don't tell."""
    if not (other.published and ours.published) or other.published == ours.published:
        return None
    # Midnight stands for a date without a time, which settles nothing within its day.
    timed = all(d.hour or d.minute for d in (other.published, ours.published))
    if timed or other.published.date() != ours.published.date():
        return other.published < ours.published
    return None


def doubt_of_origin(theirs: ParsedArticle, *, is_wire: bool) -> str:
    """Being earlier doesn't make a text the source: both may come from a third."""
    if _OWN_REPORTING.search(f"{theirs.title}\n{theirs.body}"):
        return ""
    if any(_ANNOUNCED.search(sentence.unquoted) for sentence in theirs.story[:_OPENING]):
        return "두 기사가 같은 보도자료나 발표문을 각자 옮겨 문장이 겹쳤을 수 있습니다."
    if is_wire:
        return ""
    return "견준 기사에도 직접 취재한 흔적이 없어, 둘 다 통신 기사 등을 옮긴 것일 수 있습니다."


def doubt_of_credit(article: ParsedArticle, ours: ArchivedArticle) -> str:
    """A credit stands where the byline does, which files and pasted texts often lack."""
    if article.is_abridged:
        return "본문 일부가 생략되어 있어, 빠진 부분에 출처가 적혀 있을 수 있습니다."
    if ours.byline or any(map(_is_signature, (s.text for s in article.sentences if s.furniture))):
        return ""
    return "저장된 기사에 기자 이름 줄이 없습니다. 원문의 그 자리에 출처가 있는지 확인해 주십시오."


def doubt_of_resending(other: ArchivedArticle, ours: ArchivedArticle) -> str:
    if came_first(other, ours) is None:
        return (
            "두 번 송고했는지, 한 기사의 제목을 고친 것인지 알 수 없습니다. "
            "송고 시각을 확인해 주십시오."
        )
    if len({urlsplit(article.url).hostname for article in (other, ours)} - {None}) > 1:
        return "두 기사가 실린 사이트가 달라, 한 기사를 포털에 다른 제목으로 보낸 것일 수 있습니다."
    return ""


def _is_signature(furniture: str) -> bool:
    """A caption names a photographer, which says nothing about the text."""
    is_caption = "다." in furniture or any(mark in furniture for mark in ("사진", "/", "ⓒ", "촬영"))
    return not is_caption and bool(_SIGNED.search(furniture))
