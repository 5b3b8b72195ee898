"""Whether a body says that part of it was left out."""

import re

from crcheck.korean.broadcast import find_bites
from crcheck.korean.quotations import find_quotations

_CUT = r"(?:중략|후략|하략|中略|後略|下略|(?:이하|중간|본문|나머지)[ ]?생략)"
_MARK = re.compile(
    rf"""
      [(\[<〈【（][ .…]{{0,4}}{_CUT}[ .…]{{0,4}}[)\]>〉】）]
    | (?:[-―—…⋯]|\.\.|^)[ ]?{_CUT}[ ]?(?:[-―—…⋯]|\.\.|$)
    | ^[(\[](?:전략|상략|前略)[)\]]  # elsewhere 전략 is a strategy
    """,
    re.VERBOSE | re.MULTILINE,
)
# From here on, the words are a letter's, a statement's or a ruling's.
_DOCUMENT = re.compile(
    r"(?:다음은|아래는|이하)[^.\n]{0,60}(?:전문|원문|일부|발췌)(?:이다|입니다)?(?![가-힣]| [가-힣])"
    r"|[\[<][^\[\]<>\n]{0,30}전문[\]>]"
)
# Unlike `find_quotations`, this reaches across paragraphs.
_LONG_QUOTATION = re.compile(r"“[^“”]{1,3000}+”")


def is_abridged(body: str) -> bool:
    """A cut inside a quotation or a quoted document is the writer's own, and doesn't count."""
    if "략" not in body and "略" not in body:
        return False
    document = _DOCUMENT.search(body)
    marks = [
        m.start() for m in _MARK.finditer(body, 0, document.start() if document else len(body))
    ]
    if not marks:
        return False
    quoted = bytearray(len(body))
    for start, end in (
        *((quotation.start, quotation.end) for quotation in find_quotations(body)),
        *((bite.start, bite.end) for bite in find_bites(body)),
        *(match.span() for match in _LONG_QUOTATION.finditer(body)),
    ):
        quoted[start:end] = b"\1" * (end - start)
    return not all(quoted[at] for at in marks)
