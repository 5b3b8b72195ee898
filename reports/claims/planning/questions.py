"""Splitting a pack's question into sub-questions, each with the words to search for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from reports.claims.content import SubQuestion
from reports.claims.planning.claim_parts import read_claim
from reports.claims.planning.formats import EVIDENCE, UNDATED, Claim, EvidenceType, Pack

FEWEST, MOST = 3, 7
_KEYWORDS = 4  # more words than this, and a search finds only the article that made the claim

# The question, the word that steers a search to such evidence, and what is out of scope.
_ANGLES: dict[EvidenceType, tuple[str, str, str]] = {
    "fact": ("에 관해 공식 기록에는 무엇이 적혀 있는가?", "발표", "잘잘못에 대한 평가와 의도 추측"),
    "stats": (" 관련 통계는 어떤 기준으로 어떻게 집계됐는가?", "통계", "집계 기준이 다른 수치"),
    "mechanism": ("의 요인과 전제를 분석한 자료가 있는가?", "분석", "근거를 밝히지 않은 논평"),
}
_ORIGIN = (" 주장은 누가 어떤 자료를 근거로 처음 내놓았는가?", "자료", "원출처를 그대로 옮긴 글")
_RESPONSE = ("에 관해 당사자의 해명이나 정정이 있었는가?", "해명", "이 주장과 무관한 논란")
_TIMELINE = (" 관련 사건은 언제, 어떤 순서로 일어났는가?", "경과", "다른 시기의 비슷한 사건")


def make_sub_questions(pack: Pack) -> tuple[SubQuestion, ...]:
    """Every claim is in one. Claims share a sub-question only when there are too many."""
    questions = []
    if UNDATED in pack.risk_flags:
        questions.append(_ask(pack.claims, *_TIMELINE))
    count = min(len(pack.claims), MOST - len(questions))
    size = len(pack.claims)
    groups = [pack.claims[at * size // count : (at + 1) * size // count] for at in range(count)]
    # Round by round, so that no claim has a second question before each has its first.
    for turn in zip_longest(*map(_questions_about, groups)):
        questions += filter(None, turn)
    return tuple(questions[:MOST])


def _questions_about(claims: Sequence[Claim]) -> Iterator[SubQuestion]:
    angles = [_ANGLES[evidence] for evidence in EVIDENCE[claims[0].type]]
    (question, _steer, out_of_scope), *others = [*angles, _ORIGIN, _RESPONSE][:FEWEST]
    yield _ask(claims, question, "", out_of_scope)  # the first search is on the subject alone
    yield from (_ask(claims, *angle) for angle in others)


def _ask(claims: Sequence[Claim], question: str, steer: str, out_of_scope: str) -> SubQuestion:
    subject = f"‘{read_claim(claims[0].text).gist}’"
    if len(claims) > 1:
        subject += f" 등 {len(claims)}건"
    keywords = [*_keywords(claims, _KEYWORDS - bool(steer)), steer]
    return SubQuestion(
        text=subject + question,
        claims=tuple(claim.id for claim in claims),
        keywords=tuple(dict.fromkeys(filter(None, keywords))),
        out_of_scope=out_of_scope,
    )


def _keywords(claims: Sequence[Claim], count: int) -> list[str]:
    """The first claim's most telling nouns, in its order: shared ones, names, long ones."""
    reading = read_claim(claims[0].text)
    shared = Counter(word for claim in claims for word in read_claim(claim.text).words)
    names = {part.split()[0] for part in (reading.entity, reading.cause, reading.effect) if part}
    names = {name.rstrip(",") for name in names}
    ranked = sorted(reading.words, key=lambda w: (-shared[w], w not in names, -min(len(w), 3)))
    return [word for word in reading.words if word in ranked[:count]] or [reading.gist]
