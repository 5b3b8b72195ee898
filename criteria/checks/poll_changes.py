"""Rises and falls that a poll's margin of error doesn't support."""

import re
from collections.abc import Iterator

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.clauses import clause_at
from crcheck.korean.poll_results import SUBGROUP, Move, names_in, read_moves
from crcheck.korean.polls import find_points, find_shares, has_percent, read_margin
from criteria.checks.base import FlagCheck, Observation, Params, Words, quote, whole
from criteria.checks.cues import mentions
from criteria.checks.poll_leads import ESTIMATED

_DESCRIBES_NEXT = re.compile(r"[른린진한인]$")  # 오른 지지율
_HOW_AND_WHEN = re.compile(r"소폭|연속|다시|만에|대비|전주|지난\w+|\w+[째도]|한 ?[주달] ?새?")


class ChangeWords(Params):
    polls: Words = Field(min_length=1, description="여론조사 기사임을 알려 주는 글자")
    rises: Words = Field(description="올랐다고 알리는 글자")
    falls: Words = Field(description="내렸다고 알리는 글자")
    steady: Words = Field(description="같은 문장에 있으면 변화가 없음을 밝힌 것으로 보는 글자")


def _change_within_margin(article: ParsedArticle, words: ChangeWords) -> Observation | None:
    if not has_percent(article.body) or not mentions(article.body, words.polls):
        return None
    margin = read_margin(article.body)
    moves = [m for m in read_moves(article.story) if not SUBGROUP.search(m.sentence.text)]
    if not (margin and moves):
        return None
    for sentence in filter(None, (article.headline, *article.story[:1])):
        if mentions(sentence.text, words.steady):
            return None
        for said, move in _claimed_moves(sentence, moves, words):
            if move.points >= 2 * margin.points:
                continue
            doubt = ESTIMATED * margin.estimated
            if move.points > margin.points:
                doubt = "변화 폭이 표본오차보다는 크고 그 두 배에는 못 미칩니다."
            elif sentence.number:
                doubt = doubt or "제목으로 내걸지는 않고 첫 문장에만 썼습니다."
            return Observation(
                whole([sentence, move.sentence]),
                f"지난 조사와의 차이 {move.points}%p는 {margin.described} 안인데도 "
                f"{quote(said)} 같은 표현으로 여론이 움직인 것처럼 전했습니다. 이 정도 차이는 "
                "여론이 그대로여도 누가 표본에 뽑혔는지에 따라 생깁니다.",
                facts={"figure": f"{move.points}%p"},
                doubt=doubt,
            )
    return None


def _claimed_moves(
    sentence: Sentence, moves: list[Move], words: ChangeWords
) -> Iterator[tuple[str, Move]]:
    """Each word for a rise or a fall, with the largest move that it may stand for."""
    text = sentence.text
    if not has_percent(text) and not mentions(text, words.polls):
        return
    for rose, phrases in ((True, words.rises), (False, words.falls)):
        for phrase in phrases:
            found = re.search(rf"{re.escape(phrase)}[가-힣]*", text) if phrase in text else None
            quotation = found and sentence.quotation_at(found.start())
            if not found or (quotation and len(quotation.words.split()) > 2):
                continue
            clause = clause_at(text, found.start())
            if _moves_something_else(clause.partition(phrase)[0], found[0], moves, words):
                continue
            if meant := _meant(clause, [m for m in moves if m.rose == rose], words):
                yield found[0], max(meant, key=lambda move: move.points)


def _moves_something_else(before: str, said: str, moves: list[Move], words: ChangeWords) -> bool:
    """집값 하락 속 지지율 44%: what fell is not the poll's figure."""
    if has_percent(before) or mentions(before, words.polls) or _DESCRIBES_NEXT.search(said):
        return False
    names = names_in(_HOW_AND_WHEN.sub("", before))
    return bool(names) and not any(name in move.clause for name in names for move in moves)


def _meant(clause: str, moves: list[Move], words: ChangeWords) -> list[Move]:
    """By the points that the clause gives, or its share, or its names."""
    if points := {figure.value for figure in find_points(clause)}:
        return [move for move in moves if move.points in points]
    shares = [share.value for share in find_shares(clause)]
    names = names_in(clause) - {*words.polls, *words.rises, *words.falls}
    by_share = [
        move
        for move in moves
        if any(abs(f.value - value) < 1 for f in find_shares(move.clause) for value in shares)
    ]
    by_name = [move for move in moves if any(name in move.clause for name in names)]
    return by_share or by_name or moves[:1]


CHANGE_WITHIN_MARGIN = FlagCheck(
    "change_within_margin",
    "오차범위 안의 오르내림",
    "지난 조사와의 차이가 오차범위 안인데도 상승이나 하락을 제목으로 내건 기사를 찾습니다.",
    ChangeWords,
    _change_within_margin,
)
