"""When a headline's quotation may be a fair summary in the editor's words."""

import re
from collections.abc import Sequence

from pydantic import Field

from crcheck.korean.article import ParsedArticle
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.stance import is_negative
from criteria.checks.base import Words
from criteria.checks.headline import SPEECH_MARKS, AliasWords, closest, has_word, letters, pairs

REWORDED = "본문의 내용을 다른 낱말로 바꿔 옮긴 것일 수 있습니다."

_GROUP = re.compile(
    r"(?:[들회위당측계청부]|노조|노총|단체|연대|연합|연맹|조합|모임|외신|주민|[여야]권)$"
)
# Nobody invents a speaker's thanks or good intentions to win a click.
_COURTEOUS = frozenset(
    {"덕분", "덕", "고맙", "최선", "노력", "보답", "지키", "행복", "기쁘", "영광"}
)
_APPEAL = re.compile(r"(?:자|시다|요)\W*$")
_MOSTLY = 0.6


class ParaphraseWords(AliasWords):
    paraphrases: Words = Field(
        (), description="제목에서 서로 바꿔 쓰는 말을 한 줄에 띄어 적습니다. 용언은 어간만(패배 지)"
    )


def doubt_of_wording(
    article: ParsedArticle, speaker: str, said: Sequence[Morpheme], words: ParaphraseWords
) -> str:
    """Indirect speech and a group's position have no exact words to hold a headline to."""
    kin = AliasWords(aliases=words.aliases + words.paraphrases)
    said = [word for word in said if word.tag not in ("MAG", "NP") and not is_negative(word)]
    told = sum(
        any(has_word(s, word, kin) or s.forms & {*kin.spellings(word.form)} for s in article.story)
        for word in said
    )
    is_direct = any(
        s.speaker or s.text[q.start] in SPEECH_MARKS for s in article.story for q in s.quotations
    )
    is_summary = told and (_GROUP.search(speaker) or not is_direct)
    is_summary = is_summary or any(word.form in _COURTEOUS for word in said[-1:])
    return REWORDED if is_summary or told >= _MOSTLY * len(said) else ""


def if_reported(article: ParsedArticle, said: str) -> str:
    """Where the body tells the nearest thing as indirect speech, it has no words to compare."""
    nearest = closest(article.story, said)
    is_related = bool(pairs(letters(said)) & nearest.letter_pairs)
    is_indirect = not nearest.quotations and re.search(r"[다라]고 |다는 ", nearest.text)
    return REWORDED if is_related and is_indirect else ""


def if_slogan(said: str, morphemes: Sequence[Morpheme]) -> str:
    """함께 만들어요 has no subject and asserts nothing."""
    has_subject = any(m.tag in ("JKS", "JX") and m.form != "요" for m in morphemes)
    doubt = "누구의 발언이 아니라 구호나 호소를 따옴표로 묶은 것일 수 있습니다."
    return doubt if _APPEAL.search(said) and not has_subject else ""
