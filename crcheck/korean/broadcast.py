"""Sound bites: the recorded voices that a broadcast script prints under a speaker's label."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from crcheck.korean.quotations import Quotation

_CUE = r"(?:인터뷰|녹취|전화[ ]?인터뷰|싱크|SYNC?|INT)"
_QUOTED = r"[“\"][^“”\"\[\]]{1,1000}[”\"]"
_BITE = re.compile(
    rf"""
      # [홍길동 / 주민 : 말. 말.]
      \[(?P<inside>[^\[\]:;\n]{{2,80}}+)[:;][ ]?(?P<enclosed>[^\[\]]{{2,1000}}+)\]
      # ▶ 인터뷰 : 홍길동 / 주민 - "말."
    | (?:▶[ ]?{_CUE}[ ]?:|[\[<◀][ ]?{_CUE}[ ]?[\]>▶])
      \s{{0,2}}(?P<cued>[^\[\]“"\n:.]{{2,60}}?)\s{{0,2}}[-:]?[ ]?(?={_QUOTED})
      # [홍길동/주민] "말."
    | \[(?P<before>[^\[\]:=\n]{{2,80}}+)\]
    """,
    re.VERBOSE,
)
_OPENING = re.compile(r"\[[^\[\]:;\n]{2,80}[:;] *")
_QUOTED_WORDS = re.compile(rf"\s{{0,3}}{_QUOTED}(?!이?라?[고며는] )")
# Unmarked words run to the end of their line. Where lines were lost, one sentence is certain.
_OWN_LINE = re.compile(r"\s{0,3}[^\[\]\n]{2,400}(?=\n)")
_ONE_SENTENCE = re.compile(r"\s{0,3}[^\[\]\n]{2,400}?[가-힣][.?!…]+")
# The station's own staff, and brackets that hold a credit, a tag or a note.
_NOT_A_SPEAKER = re.compile(
    r"(?:기자|특파원|앵커|캐스터|리포[트터]|뉴스|일보|신문|제공|캡처|멘트)\s*$"
    r"|^\s*(?:사진|자료|그래픽|영상|이미지|출처|촬영|편집|구성|앵커"
    r"|관련 ?기사|참고|단독|속보|문의|표)"
    r"(?:자 ?주|취재|편집|제공| ?출처)?(?![가-힣])"
)
_SPOKEN = re.compile(r"[다요죠까][.?!]|(?:[….?!”\"요죠]|니다)\)?\s*$")
_SCRIPT = re.compile(r"니다\.|[\[<◀【] ?(?:앵커|기자|리포트)")


class Bite(NamedTuple):
    start: int
    words: int  # where a label that stands apart ends; `start` if one bracket holds both
    end: int
    speaker: str


def find_bites(body: str) -> Iterator[Bite]:
    """In order, and never overlapping."""
    if not any(mark in body for mark in "[▶◀<"):
        return
    script = _SCRIPT.search(body)
    done = 0
    for match in _BITE.finditer(body):
        label = match["inside"] or match["cued"] or match["before"]
        if match.start() < done or _NOT_A_SPEAKER.search(label) or not label.strip():
            continue
        speaker = " ".join(label.split())
        if match["inside"]:
            if _SPOKEN.search(match["enclosed"]) or (script and "/" in label):
                yield Bite(match.start(), match.start(), match.end(), speaker)
            continue
        # In print, and above a script, a bracket is the outlet's name or a tag.
        in_script = script is not None and script.start() < match.start()
        words = None
        if match["cued"] or in_script or "/" in label:
            words = _QUOTED_WORDS.match(body, match.end())
        if not words and in_script and "/" in label:
            opens_line = body[match.start() - 1] == "\n"
            words = _OWN_LINE.match(body, match.end()) if opens_line else None
            words = words or _ONE_SENTENCE.match(body, match.end())
        if words:
            done = words.end()
            yield Bite(match.start(), match.end(), done, speaker)


def spoken_words(text: str) -> Quotation:
    """All of a sound bite but its label and bracket. Scripts often print no quotation marks."""
    opening = _OPENING.match(text)
    start, end = opening.end() if opening else 0, len(text.removesuffix("]").rstrip())
    marked = end - start > 2 and text[start] in '“"' and text[end - 1] in '”"'
    return Quotation(start, max(start, end), text[start + marked : end - marked])
