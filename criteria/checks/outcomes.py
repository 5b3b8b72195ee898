"""A headline that gives the wrong winner, or the opposite of what happened."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.morphemes import Morpheme
from crcheck.korean.particles import attach
from crcheck.korean.parties import find_parties
from crcheck.korean.phrases import Match, find_phrases
from crcheck.korean.stance import read_stance
from criteria.checks.base import FlagCheck, Observation, Words, quote
from criteria.checks.headline import (
    LEAD,
    AliasWords,
    Mention,
    between,
    clause_at,
    content_words,
    find_meanings,
    is_asserted,
    overlap,
)
from criteria.checks.names import PROPER, NameWords, find_names
from criteria.checks.word_use import opening

_SUBJECT = re.compile(r"[은는이가도,]|ᆫ")
_AGAINST = re.compile(r"에게?|한테|[와과]|상대로")
_SUED = re.compile(r".{0,40}?(?:낸|제기한|건|청구한|이끄는|버틴) ")
_FORECAST = re.compile(
    r"\w* ?(?:[할될] |시\b|땐|도전|노리|노린|목표|기대|전망|예상|가능|위해|위한)"
)
_CONCEDED = re.compile(r"\w*(?:지만|으나|다가|고도)(?!\w)")
_EARLIER = re.compile(r"(?:지난해|작년|지난 \w*[회즌거]|[초중전]반|한때|1심)[^,]{0,15}$")
# 정해졌다, 50만 원 넘게, 뒤를 이어 당선, 세계 1위에게
_NO_VERDICT = re.compile(
    r"(?<=\w)[지져졌진]|넘[게는어었은을]|뒤를 이[어을]|(?<=세계 |랭킹 )\d위|\d위에게"
)
_REAPED = re.compile(r"[을를]? 거[뒀둔]")  # elsewhere 거두다 takes something back
# Places where only a contestant can stand, whatever the analyser makes of its name.
_CONTESTANT = re.compile(
    r"(?:우승|대상|승자|1위|챔피언)[은는] (\w{3,})$|(\w{2,}?)[을를]? (?:꺾|잡고|누르고|제치고)"
    r"|\b([가-힣]{3}) (?:후보|당선인|선수|\d단)"
)
_TALLY = re.compile(r"(\w+(?: 후보)?)[은는이가] (\d[\d,]*(?:\.\d+)?)(?:표|%)")
# Outside a contest, 웃다, 제압 or a place in some ranking says nothing of who won.
_CONTEST = re.compile(
    "선거|투표|개표|총회|결승|경기|대회|리그|경연|가요제|대국|소송|재판|유치|개최지|입찰|수주|심사|공모"
    r"|챔피언|\d ?(?:-|대) ?\d"
)
# 제압당한; a noun that qualifies the next: 우승 후보. Or a lead that didn't last: 1위에 올랐으나.
_NOT_DONE = re.compile(
    r" ?당[하한해했]|자|팀| (?:후보|경험|경력|상금|이후|당시)|[^.,]{0,6}?(?:으나|지만)"
)
_WHOLE_NAME = re.compile(r"(?:FC|씨)?(?:에게|[은는이가을를에도])?(?!\w)")
_ONE_ROUND = re.compile(
    r"\d ?(?:차(?!전)|심|세트|라운드)|예선|[초중전]반|여론|출구|지난해|작년|앞서 "
)
_SAME_STORY, _ANOTHER_STORY = 0.5, 0.25  # shares of the claim's nouns


class ContestWords(NameWords):
    beating: Words = Field(description="목적어가 진 쪽이 되는 말(꺾다, 제치다)")
    winning: Words = Field(min_length=1, description="이기거나 뽑혔음을 뜻하는 말")
    awarding: Words = Field(description="바로 앞에 나온 쪽이 이겼음을 뜻하는 말(손을 들어주다)")
    losing: Words = Field(description="지거나 떨어졌음을 뜻하는 말")
    sides: Words = Field(description="이름이 아니어도 다툼의 한쪽을 가리키는 말(노조, 원고)")


class OppositeWords(AliasWords):
    opposites: Words = Field(description="반대되는 말을 한 줄에 적습니다(증가, 늘다 / 감소, 줄다)")


class _Result(NamedTuple):
    name: str
    won: bool
    sentence: Sentence
    verdict: str = ""  # the word that says so, where it needs no inference


def _marker(sentence: Sentence, end: int, limit: int) -> str:
    """The particle after a name and its titles. A headline often leaves it out."""
    text = sentence.text[end:limit].lstrip("’'」』")
    if re.match(r"(?: \w+)?[을를] 상대로", text):
        return "상대로"
    if glued := re.match(r"(?:\([^()]*\))?(?:(에게|[은는이가을를에와과의])(?!\w)|(,))", text):
        return glued[1] or glued[2]
    for m in between(sentence, end, limit):
        if m.tag[0] == "J" and sentence.number:
            return m.form
        if m.form == "," or (m.tag[0] == "J" and sentence.text.count(" ", end, m.start) < 2):
            return m.form
        if m.tag[0] in "JEV":
            break
    return ""


def _verdicts(sentence: Sentence, words: ContestWords) -> list[Match]:
    """Of words in a row the last decides: 우승컵 내줬다."""
    found = find_phrases(sentence, words.beating + words.winning + words.awarding + words.losing)
    return [
        match
        for match, after in zip(found, [*found[1:], None], strict=False)
        if not (after and after.start - match.end <= 2 and after.phrase in words.losing)
        and not sentence.quotation_at(match.start)
        and not _FORECAST.match(sentence.text, match.end - 1)
        and not (sentence.number > 1 and _EARLIER.search(sentence.text[: match.start]))
        and not _CONCEDED.match(sentence.text, match.end - 2)
        and not _NO_VERDICT.match(sentence.text, match.start)
        and (
            _REAPED.match(sentence.text, match.end)
            or read_stance(sentence, match.start, match.end) == "affirmed"
        )
    ]


def _modifies(sentence: Sentence, verdict: Match) -> bool:
    """제친 가온시, 우승한 가온시 and 우승은 가온시 speak of the name that follows."""
    last = between(sentence, verdict.start, sentence.text.find(" ", verdict.end))[-1:]
    return any(m.tag == "ETM" or (m.tag, m.form) in (("JX", "은"), ("JX", "는")) for m in last)


def _results(sentence: Sentence, names: set[str], words: ContestWords) -> Iterator[_Result]:
    verdicts = _verdicts(sentence, words)
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    found = list(re.finditer(rf"(?<!\w)(?:{pattern})", sentence.text)) if verdicts else []
    found = [name for name in found if not sentence.quotation_at(name.start())]
    for at, name in enumerate(found):
        start, end = (
            (0, len(sentence.text)) if sentence.number else clause_at(sentence, name.start())
        )
        near = [v for v in verdicts if start <= v.start < end]
        before = next((v for v in near if 0 < name.start() - v.end <= 3), None)
        is_bygone = sentence.text[: name.start()].endswith("던 ")  # 줄곧 1위였던 가온
        if before and _modifies(sentence, before) and not is_bygone:
            is_winner = before.phrase not in words.losing
            yield _Result(name[0], is_winner, sentence, _if_done(sentence, before))
            continue
        ahead = [v for v in near if v.start >= name.end()]
        marker = _marker(sentence, name.end(), ahead[0].start) if ahead else ""
        if marker in ("이", "가") and at and _SUED.match(sentence.text, name.end()):
            continue  # 가온은 누리가 낸 소송에서 이겼다
        if _SUBJECT.fullmatch(marker):  # 가온은 앞서 우승한 누리에 졌다
            ahead = [v for v in ahead if not _modifies(sentence, v)] or ahead[-1:]
        if not ahead:
            continue
        verdict = ahead[0]
        is_next = not any(name.end() <= other.start() < verdict.start for other in found)
        is_close = is_next and sentence.text.count(" ", name.end(), verdict.start) <= (
            4 if marker in ("을", "를") else 3
        )
        # With no particle, the 가온 of 가온 꺾어 may have beaten or been beaten.
        is_guess = not marker and is_next and verdict.phrase in words.beating
        if not marker and not sentence.number:
            is_second = "," in sentence.text[start : name.start()] or any(
                other.start() >= start for other in found[:at]
            )
            is_object = is_second or _modifies(sentence, verdict)
            is_guess = is_guess and not is_object
            marker = "를" if verdict.phrase in words.beating and is_next and is_object else "가"
        if (won := _side(marker, verdict.phrase, is_close, words)) is not None:
            # 가온그룹 is not 가온, 과 may be "and", and a later verdict may turn this one round.
            is_plain = (
                _WHOLE_NAME.match(sentence.text, name.end())
                and not is_guess
                and marker not in ("와", "과", "의")
                and (verdict.phrase in words.losing) == (ahead[-1].phrase in words.losing)
            )
            yield _Result(name[0], won, sentence, _if_done(sentence, verdict) if is_plain else "")


def _if_done(sentence: Sentence, verdict: Match) -> str:
    return "" if _NOT_DONE.match(sentence.text, verdict.end) else verdict.phrase


def _side(marker: str, verdict: str, is_close: bool, words: ContestWords) -> bool | None:
    if verdict in words.awarding:
        return True if is_close else None
    if _SUBJECT.fullmatch(marker):
        return verdict not in words.losing
    if _AGAINST.fullmatch(marker) and (is_close or marker != "에"):
        return verdict in words.losing
    if marker in ("을", "를", "ᆯ", "보다") and verdict in words.beating:
        return False
    is_theirs = marker == "의" and is_close and verdict not in words.beating
    return verdict in words.winning if is_theirs else None


def _implied(name: str, lead: Sequence[Sentence], words: ContestWords) -> Iterator[_Result]:
    """A result that is told as a count of votes, or as a win that didn't come."""
    ours = re.compile(rf"{re.escape(name)}[’'」』]?(?: 후보)?|{re.escape(name[0])} 후보")
    for sentence in lead:
        if re.search("여론|출구|1차|예선|지난|사전|초반", sentence.text):
            continue
        tallies = {who: float(n.replace(",", "")) for who, n in _TALLY.findall(sentence.text)}
        own = [votes for who, votes in tallies.items() if ours.fullmatch(who)]
        if len(own) == 1 < len(tallies) and "표" in sentence.text:
            yield _Result(name, own[0] == max(tallies.values()), sentence, "표")
        for win in find_phrases(sentence, words.winning):
            is_own = re.search(rf"(?:{ours.pattern})[은는] (?:\w+ )?$", sentence.text[: win.start])
            if is_own and read_stance(sentence, win.start, win.end) == "denied":
                yield _Result(name, False, sentence)


def _different_winner(article: ParsedArticle, words: ContestWords) -> Observation | None:
    headline, lead = article.headline, article.story[: LEAD + 2]
    if headline is None or article.genre == "opinion" or not _verdicts(headline, words):
        return None
    kinds = {name.text: name.kinds for s in (headline, *lead) for name in find_names(s, words)}
    names = {n for n in kinds if not any(n != other and n.startswith(other) for other in kinds)}
    names -= {word for line in words.classes for word in line.split()}  # 탁구 is no contestant
    names |= {*words.sides, *re.findall(r"(\w{2,}), ", headline.text)}  # a team may be called 파도
    names |= {
        q.words
        for q in headline.quotations
        if re.search(rf"[‘'「]{re.escape(q.words)}", article.body)
    }
    found = {"".join(each) for s in (headline, *lead) for each in _CONTESTANT.findall(s.text)}
    names |= {name for name in found if name in article.title and name in article.body}
    # 가온FC goes on as 가온.
    stems = {name.stem for s in (headline, *lead) for name in find_names(s, words)}
    stems |= set(re.findall(r"(\w{2,})FC", headline.text))
    stems = {stem for stem in stems if re.search(rf"\b{re.escape(stem)}[은는] ", article.body)}
    stems = {stem for stem in stems if sum(n.startswith(stem) for n in names - {stem}) == 1}
    names = {n for n in names if not n.startswith(tuple(stems))} | stems
    told = [result for s in lead for result in _results(s, names, words)] if names else []
    for claim in _results(headline, names, words) if names else ():
        own = [result for result in told if result.name == claim.name]
        own = own or [*_implied(claim.name, lead, words)]
        named = quote(claim.name)
        if own and all(result.won != claim.won for result in own):
            ours, theirs = ("이긴", "진") if claim.won else ("진", "이긴")
            shown = next((result for result in own if result.verdict), own[0])
            truth = f"{ours} 쪽으로 전하지만, 본문에서는 {theirs} 쪽입니다"
        elif told and not own and claim.won and _has_won_instead(article, told[0], claim, kinds):
            shown = told[0]
            truth = f"이긴 쪽으로 전하지만, 본문에서 이긴 쪽은 {quote(shown.name)}입니다"
        else:
            continue
        return Observation(
            (headline.span, shown.sentence.span),
            f"제목은 {attach(named, '를')} {truth}. 제목만 본 독자는 결과를 잘못 알게 됩니다.",
            facts={"outcome": named},
            doubt=_doubt_of_result(article, claim, shown, names, words),
        )
    return None


def _doubt_of_result(
    article: ParsedArticle, claim: _Result, shown: _Result, names: set[str], words: ContestWords
) -> str:
    """A finding needs both results in so many words, and nothing that bears the headline out."""
    is_rivals = shown.name != claim.name
    if not (claim.verdict and shown.verdict and _CONTEST.search(opening(article))):
        return "승패를 곧바로 말하지 않은 표현이어서 다른 뜻일 수 있습니다."
    rounds = set(_ONE_ROUND.findall(shown.sentence.text)) - set(_ONE_ROUND.findall(article.title))
    if rounds:
        return "본문의 이 대목은 다른 승부나 중간 결과를 말한 것일 수 있습니다."
    for sentence in article.sentences[1:]:
        own = [r.won for r in _results(sentence, names, words) if r.name == claim.name]
        may_share = is_rivals and claim.name in sentence.text
        if claim.won in own or (may_share and find_phrases(sentence, words.winning)):
            return "본문에 제목과 같은 결과를 전하는 듯한 대목도 있습니다."
    return ""


def _has_won_instead(
    article: ParsedArticle, other: _Result, claim: _Result, kinds: dict[str, frozenset[str]]
) -> bool:
    """The story opens with a like name's win, and has the headline's only among the rest."""
    alike = kinds.get(other.name, frozenset()) & kinds.get(claim.name, frozenset())
    is_news = other.won and other.sentence is article.story[0] and other.name not in article.title
    is_elsewhere = claim.name in article.body and claim.name not in other.sentence.text
    pair = f"(?:{re.escape(claim.name)}|{re.escape(other.name)})"
    if re.search(rf"{pair}[와과] {pair}(?:의| 사이| 간)", other.sentence.text):
        return is_news  # the two are named as each other's opponents
    is_alike = bool(alike - {PROPER}) or other.name[-1] == claim.name[-1]
    return is_alike and is_news and is_elsewhere


def _subject_matter(mention: Mention, mentions: list[Mention]) -> str:
    """The words that a mention is about: since the last one, if a new subject has come."""
    sentence, at = mention.sentence, mention.match.start
    earlier = [m.match.end for m in mentions if m.sentence is sentence and m.match.end <= at]
    marked = [p.start for p in find_parties(sentence) if p.role == "topic" and p.end <= at]
    start = max((end for end in earlier if any(end <= each for each in marked)), default=0)
    return sentence.text[start:at]


def agrees(ours: Mention, theirs: Mention) -> bool | None:
    """None where it can't be told: what didn't rise need not have fallen."""
    stances = {ours.stance, theirs.stance}
    if "open" in stances:
        return None
    if ours.side == theirs.side:
        return len(stances) == 1
    return False if stances == {"affirmed"} else None


def _contradiction(
    article: ParsedArticle, ours: Mention, claim: list[Morpheme], words: OppositeWords
) -> Mention | None:
    """Where the body says the opposite of the same thing, if it nowhere says the same."""
    nouns = [m for m in claim if m.is_noun and not ours.match.start <= m.start < ours.match.end]
    nouns = [m for m in nouns if len(m.form) > 1]
    things = [m.form for m in nouns if m.start < ours.match.start][-1:]
    found = [m for s in article.story for m in find_meanings(s, words.opposites)]
    found = [m for m in found if m.meaning == ours.meaning]
    about = [m for m in found if all(thing in _subject_matter(m, found) for thing in things)]
    against = [m for m in about if agrees(ours, m) is False]
    for same in (m for m in found if agrees(ours, m) is not False):
        is_apart = not any(same.sentence is m.sentence for m in against)
        if same in about or (is_apart and overlap(same.sentence, nouns, words) > _ANOTHER_STORY):
            return None
    return next((m for m in against if overlap(m.sentence, nouns, words) >= _SAME_STORY), None)


def _opposite_outcome(article: ParsedArticle, words: OppositeWords) -> Observation | None:
    headline = article.headline
    if headline is None or article.genre == "opinion":
        return None
    found = find_meanings(headline, words.opposites)
    for ours in found:
        at = ours.match.start
        if headline.quotation_at(at) or not is_asserted(headline, at):
            continue
        if ours.match.phrase.endswith("다") and headline.text[ours.match.end :][:1].isalpha():
            continue  # the 줄인 of 줄인상
        if sum(m.meaning == ours.meaning for m in found) > 1:
            continue
        claim = content_words(between(headline, *clause_at(headline, at)))
        theirs = _contradiction(article, ours, claim, words)
        if theirs and theirs.sentence in article.story[:LEAD] and theirs.side != ours.side:
            said, told = quote(ours.match.text), quote(theirs.match.text)
            return Observation(
                (headline.span, theirs.sentence.span),
                f"제목에는 {attach(said, '라고')} 적었지만, 같은 일을 전하는 본문에는 반대로 "
                f"{attach(told, '라고')} 적혀 있습니다. "
                "제목만 본 독자는 결과를 거꾸로 알게 됩니다.",
                facts={"outcome": said},
            )
    return None


DIFFERENT_WINNER = FlagCheck(
    "different_winner",
    "본문과 다른 제목의 승자",
    "경기·선거·소송·공모에서 누가 이기고 졌는지를 제목과 본문 첫머리에서 각각 읽어 견줍니다.",
    ContestWords,
    _different_winner,
)
OPPOSITE_OUTCOME = FlagCheck(
    "opposite_outcome",
    "본문과 반대인 제목의 결과",
    "제목은 늘었다는데 본문은 줄었다고 하는 것처럼, 같은 일의 결과가 반대인 기사를 찾습니다. 본문 "
    "어디에든 제목과 같은 결과가 나오면 제외합니다.",
    OppositeWords,
    _opposite_outcome,
)
