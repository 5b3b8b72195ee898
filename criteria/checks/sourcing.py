"""Accusations that rest on one unnamed source, or on none."""

import re
from itertools import pairwise

from crcheck.korean.article import ParsedArticle
from crcheck.korean.particles import attach
from crcheck.korean.speech import Statement, read_statements
from criteria.checks.base import FlagCheck, Observation, Params, quote, whole
from criteria.checks.charges import Charge
from criteria.checks.disputes import DisputeWords, is_unnamed, may_open_with_charge, read_dispute

_SEVERAL = re.compile(r"복수의|여러|다수의|다른|(?:[2-9]|\d\d|두|세|네) ?명|들$")
_TESTIMONY = re.compile(r"증언|진술|확인[했해]|목격|뒷받침|같은 (?:취지|내용|말|주장)")
_REACH = 3  # sentences from the first charge
_LABEL_ENDS = frozenset({"의혹", "논란", "혐의", "사실", "주장"})


def _lone_source(article: ParsedArticle, words: DisputeWords) -> Observation | None:
    dispute = read_dispute(article, words) if may_open_with_charge(article, words) else None
    if not dispute or not dispute.central or dispute.official or dispute.documented:
        return None
    charges = [charge for charge in dispute.charges if charge.grave]
    replying = {reply.sentence.number for reply in dispute.replies}
    sourced = [
        s for s in read_statements(article) if s.speaker and s.sentence.number not in replying
    ]
    unnamed = [s for s in sourced if is_unnamed(s, words)]
    attributed = [charge for charge in charges if charge.statement.speaker]
    if not charges or any(_is_one_of_several(s) for s in unnamed):
        return None
    if any(not is_unnamed(charge.statement, words) for charge in attributed):
        return None
    gravest = min(attributed or charges, key=lambda charge: words.rank(charge.words))
    if attributed:
        witnessed = any(
            _bears_witness(s) and not _may_be_one(gravest.statement, s) for s in sourced
        )
        return (
            None
            if witnessed or _is_corroborated(attributed)
            else _blame(gravest, gravest.statement)
        )
    if len(unnamed) < len(sourced):
        return None
    if len({s.speaker for s in unnamed}) == 1:
        return _blame(gravest, unnamed[0]) if _backs(unnamed[0], charges) else None
    heard = next((charge for charge in charges if charge.statement.hearsay), None)
    return _blame(heard, None) if heard and not unnamed else None


def _is_one_of_several(statement: Statement) -> bool:
    speaker, introduction = statement.speaker, statement.introduction
    if speaker is None or introduction is None:
        return False
    return bool(_SEVERAL.search(introduction.text[max(0, speaker.start - 6) : speaker.end]))


def _backs(source: Statement, charges: list[Charge]) -> bool:
    """Whether the source is offered as the ground of the charges, not as a later comment."""
    return source.sentence.number - charges[0].sentence.number <= _REACH


def _bears_witness(statement: Statement) -> bool:
    """Whether the source is presented as confirming something: 정 씨도, …고 증언했다."""
    words, mention = statement.sentence.unquoted, statement.mention
    return mention is not None and (
        words.startswith("도", mention.end) or bool(_TESTIMONY.search(words))
    )


def _is_corroborated(charges: list[Charge]) -> bool:
    """Whether two sources allege the same thing."""
    return any(
        a.words.phrase == b.words.phrase and not _may_be_one(a.statement, b.statement)
        for a, b in pairwise(charges)
    )


def _may_be_one(first: Statement, second: Statement) -> bool:
    names = [s.speaker.name if s.speaker else "" for s in (first, second)]
    return names[0].endswith(names[1])


def _name_allegation(charge: Charge) -> str:
    """What stands before 의혹: ‘불법 정치자금’, or ‘속였다’는."""
    sentence, match = charge.sentence, charge.words
    last = next(m for m in reversed(sentence.morphemes) if m.start < match.end)
    if last.is_noun:
        after = next((m for m in sentence.morphemes if m.start >= match.end), None)
        modifies = after and after.tag == "NNG" and after.form not in _LABEL_ENDS
        return quote(sentence.text[match.start : after.end] if after and modifies else match.text)
    statement = re.match(r".+다(?=[고는며]?$)", match.text)
    return f"{quote(statement[0])}는" if statement else "비위"


def _blame(charge: Charge, source: Statement | None) -> Observation:
    accused, allegation = quote(charge.target.name), _name_allegation(charge)
    claim = f"이 기사는 {accused}에 대해 {allegation} 의혹을 제기합니다."
    if source is None or source.speaker is None:
        return Observation(
            whole([charge.sentence]),
            f"{claim} 그러나 누구에게서 들은 말인지 밝히지 않았고, 이를 뒷받침하는 자료도 "
            "제시하지 않았습니다. 독자는 이 내용을 믿어도 되는지 판단할 길이 없습니다.",
            facts={"subject": accused},
        )
    return Observation(
        whole([charge.sentence, source.introduction or source.sentence]),
        f"{claim} 그런데 그 근거는 {attach(quote(source.speaker.name), '라고')}만 소개한 익명 "
        "취재원 한 명의 말뿐입니다. 다른 취재원이나 자료로 사실을 확인했다는 내용은 기사에서 "
        "찾을 수 없습니다.",
        facts={"subject": accused, "source": quote(source.speaker.name)},
    )


def _unsourced_hearsay(article: ParsedArticle, _: Params) -> Observation | None:
    spans = []
    previous = None
    for statement in read_statements(article):
        # A source that was just cited usually covers the next sentence too.
        if (heard := statement.hearsay) and not statement.speaker and not previous:
            spans.append(statement.sentence.part(*heard.span()))
        previous = statement.speaker and statement.speaker.role == "cited"
    if not spans:
        return None
    return Observation(
        tuple(spans),
        f"누구에게서 들었는지 밝히지 않고 {attach(quote(article.text(spans[0])), '라는')} 식으로 "
        f"전한 대목이 {len(spans)}곳 있습니다.",
    )


LONE_ANONYMOUS_SOURCE = FlagCheck(
    "lone_anonymous_source",
    "익명 취재원 한 명에 기댄 의혹",
    "비위 의혹의 근거가 익명 취재원 한 명이나 출처 없는 전언뿐인 기사를 찾습니다. 다른 취재원, "
    "문서, 수사·재판 절차가 나오면 해당하지 않습니다.",
    DisputeWords,
    _lone_source,
)
UNSOURCED_HEARSAY = FlagCheck(
    "unsourced_hearsay",
    "출처 없는 전언",
    "취재원을 밝히지 않은 채 알려졌다, 전해졌다로 맺는 문장을 찾습니다.",
    Params,
    _unsourced_hearsay,
)
