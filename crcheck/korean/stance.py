"""Whether a sentence affirms a word, denies it, or leaves it open."""

import re
from typing import Literal

from crcheck.korean.article import Sentence
from crcheck.korean.morphemes import Morpheme

Stance = Literal["affirmed", "denied", "open"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NEGATIVES = frozenset({"않", "없", "없이", "문제없", "못", "못하", "안", "아니", "말"})
_BEFORE = frozenset({("안", "MAG"), ("못", "MAG"), ("미", "XPN"), ("불", "XPN")})
_REFUSALS = _words(
    "반대 거부 거절 부인 일축 배제 철회 취소 포기 무산 불발 실패 백지 불가 불가능 불필요 곤란 "
    "어렵 터무니없 낭설 거짓 헛소문 루머 억측 어불성설 착각 접 거두 내려놓 막 저지 힘들 틀리 "
    "사실무근 무근 오해 시기상조 무관"
)
# What may stand between a word and its negation: 닫는 일은 없다, 올리자는 주장에 동의하지 않는다.
LINKS = _words(
    "입증 증명 보장 "
    "하 되 있 보 주 받 두 일 것 거 적 바 수 줄 데 때 뜻 말 건 점 계획 생각 의사 의향 "
    "마음 예정 방침 사실 이유 필요 검토 고려 논의 추진 결정 단계 상황 시기 시점 문제 방안 "
    "가능 가능성 여지 주장 의견 요구 지적 얘기 이야기 소문 동의 단정 확인 발견 발생 나오 "
    "드러나 정황 증거 근거 흔적 추호 털끝 일말 맞 불가피 확정 단행 시행 실시 현재 지금 당장 "
    "당분간 올해 내년 임기"
)
_QUOTATIVE = frozenset({"다고", "ᆫ다고", "는다고", "라고", "라", "자고"})
_JOINING = _QUOTATIVE | {"지", "고", "어", "게", "어야", "어서", "지는", "지도", "ᆯ지", "을지"}
_SUPPOSING = re.compile(r"면$|더라도|^어도$|^거나$|^든")
_ALLOWING = re.compile(
    r" ?(?:\w+ )?(?:[되돼된됩좋]|괜찮|무방|안전|(?:문제|상관|탈|지장)[이가은는]? ?없)"
)
_ASKING = re.compile(r"(?:냐|까|[ᆫ은는던]가|^나)(?:요|고|고들|며|는)?$")


def is_negative(morpheme: Morpheme) -> bool:
    return morpheme.form in _NEGATIVES and (morpheme.tag[0] == "V" or morpheme.tag == "MAG")


def read_stance(sentence: Sentence, start: int, end: int) -> Stance:
    """Of the word at `text[start:end]`, as far as its clause goes. Two negations affirm."""
    morphemes = sentence.morphemes
    inside = [at for at, m in enumerate(morphemes) if start <= m.start < end and not m.is_grammar]
    if not inside:
        return "open"
    before = morphemes[max(0, inside[0] - 1) : inside[0]]
    negations = sum((m.form, m.tag) in _BEFORE for m in before)
    for at in range(inside[-1] + 1, len(morphemes)):
        m, following = morphemes[at], "".join(n.form for n in morphemes[at + 1 : at + 3])
        if is_negative(m) or m.form in _REFUSALS or m.form in ("밖에", "뿐"):  # 수밖에 없다
            negations += m.form != "뿐" or "아니" in following
        elif m.form in ("?", "여부") or (m.tag[0] == "E" and _ASKING.search(m.form)):
            return "open"
        elif m.tag == "EC" and _SUPPOSING.search(m.form):
            if _ALLOWING.match(sentence.text, m.end) and m.form.endswith("도"):
                break
            if following != "안되":
                return "open"
        elif not _carries_on(m, negations):
            break
    return "denied" if negations % 2 else "affirmed"


def _carries_on(morpheme: Morpheme, negations: int) -> bool:
    if morpheme.tag == "EC":
        return morpheme.form in (("지",) if negations else _JOINING)
    if morpheme.tag in ("EF", "JKQ") or morpheme.tag[0] == "S":
        return morpheme.form in "‘’'"
    return (
        morpheme.is_grammar
        or morpheme.tag in ("XSV", "XSA", "XSN", "VCP", "VX", "MAG", "MM")
        or morpheme.form in LINKS
    )
