"""Which sentences accuse or criticise, and whom."""

import re
from dataclasses import dataclass

from pydantic import Field

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.parties import Party, is_body
from crcheck.korean.phrases import Match, find_phrases, find_unquoted
from crcheck.korean.sources import full_name
from crcheck.korean.speech import Statement
from criteria.checks.base import Params, Words

# Grammar that makes a predicate a condition, a demand, a plan or a possibility.
_UNREAL = frozenset({"면", "으면", "다면", "려면", "어야", "도록", "겠", "ᆯ", "을", "려고", "ᆯ까"})
_NEGATIVE = frozenset({"않", "없", "아니", "말"})
PAST = f"(?!겠)[{''.join(map(chr, range(ord('갔'), ord('힣'), 28)))}]"  # syllables that end in ㅆ
_THAT = r"[다라][”\"]?는 (?:\S+ ){0,2}?"
# The sentence calls its own content an allegation, whatever the deed is: …했다는 의혹이 나왔다.
_SUSPICION = re.compile(rf"(?:{_THAT}(의혹|폭로)|(정황))[이가을를도에]")
_CONTENTION = re.compile(
    rf"{_THAT}(제보|고발|주장|비판|비난|항의|논란|진정|민원|투서|원성)[이가을를도]"
    rf"|{PAST}다[”\"]?[고며] .{{0,30}}(주장|폭로|신고|진정|고발|항의|규탄|성토)[했하]"
)
# These pass on good deeds too, so they allege only along with a word of wrongdoing.
_REPORT = re.compile(rf"{_THAT}(증언|말|[이얘]야?기|소문|지적)[이가]|것으로 (드러|알려|전해|파악)")
_TOLD = re.compile(r"(다)[”\"]?[고며] |(주장|호소|항의|반발|고발)[했하한]")
_INDIRECT = re.compile(rf"{PAST}다[고며] ")
RECOUNTED = re.compile(rf"({PAST}다)[”\"]?[고며] ")
_ALLEGING = re.compile(r"의혹|논란|주장|제기|폭로|제보|증언|지적|비판|정황|드러[나났]|물의|파악됐")
_NOBODY_IN_PARTICULAR = re.compile(
    r"(?<!\S)(?:일부|상당수|대다수|몇몇|일각|그|그녀|그들|이들|이런|본지|취재진)(?!\S)|들$|\d명$"
)
_SUPPOSING = re.compile(r"(?:다면|라면|[할될] 경우)[^.]{0,30}$")
_TURN = re.compile(r"(?:지만|으나|는데도),? ")
# 뒷돈을 받지 않고서야 그랬겠느냐: the negation only sharpens the charge.
_UNLESS = re.compile(r"[^.]{0,10}(?:않고서|아니고서)[야는]")
_DOING = frozenset({"저지르", "일삼", "받", "챙기", "건네", "수수", "퍼붓"})
_ECHO = 2  # nouns that a sentence shares with the headline's quotation
_OPENING = 5  # sentences
_NEAR = 12  # characters: about three words


class ChargeWords(Params):
    wrongdoing: Words = Field(min_length=1, description="비위나 잘못을 가리키는 말(무거운 것부터)")
    criticism: Words = Field(description="발언이 비판임을 나타내는 말")
    harmless: Words = Field(description="바로 뒤에 오면 누구를 탓하는 말이 아니게 되는 말")
    failings: Words = Field((), description="비위까지는 아니지만 남의 입으로 전하면 비판이 되는 말")

    def rank(self, wrong: Match) -> int:
        """The lower, the graver."""
        return (*self.wrongdoing, wrong.phrase).index(wrong.phrase)


@dataclass(frozen=True)
class Charge:
    statement: Statement
    words: Match  # the gravest in the sentence
    target: Party | None  # None where Korean leaves it to the reader
    grave: bool  # wrongdoing is alleged; otherwise it is only criticism
    framed: bool  # the sentence itself presents it as an allegation

    @property
    def sentence(self) -> Sentence:
        return self.statement.sentence


def read_charge(article: ParsedArticle, statement: Statement, words: ChargeWords) -> Charge | None:
    sentence = statement.sentence
    report = _frame(_REPORT, sentence)
    alleged = report or statement.hearsay or _ALLEGING.search(sentence.text)
    wrongs = [
        match
        for match in _asserted(statement, words.wrongdoing, words)
        if alleged or _is_deed(sentence, match) or _is_said(statement, match)
    ]
    blame = [m for m in _asserted(statement, words.failings, words) if alleged or statement.speaker]
    suspicion = _frame(_SUSPICION, sentence)
    exposed = blame and report and report[0].text in ("드러", "증언")
    contention = _frame(_CONTENTION, sentence) or (report if wrongs or exposed else [])
    if not contention and sentence is article.story[0] and _is_billed(article, words):
        contention = report or _frame(_TOLD, sentence)
    contention = contention or _echoed(article, statement, words)
    wrongs += suspicion
    blame += [m for m in find_unquoted(sentence, words.criticism) if not m.text.endswith("면")]
    if not (found := wrongs or blame or contention):
        return None
    target = _target(article, statement, found[0])
    framed = bool(suspicion or contention)
    return Charge(statement, min(found, key=words.rank), target, bool(wrongs), framed)


def _is_billed(article: ParsedArticle, words: ChargeWords) -> bool:
    """Whether the headline announces a charge, so that the lead must be it in other words."""
    headline = article.headline
    quoted = headline and any(
        headline.quotation_at(m.start) for m in find_phrases(headline, words.failings)
    )
    return bool(quoted) or is_headlined(article, words)


def _echoed(article: ParsedArticle, statement: Statement, words: ChargeWords) -> list[Match]:
    """A source tells what another party did, and the headline quotes it, in a hostile story."""
    sentence, headline = statement.sentence, article.headline
    if not (headline and statement.speaker and sentence in article.story[:2]):
        return []
    told = _frame(RECOUNTED, sentence)
    quoted = {m.form for m in headline.morphemes if m.is_noun and headline.quotation_at(m.start)}
    if not told or len(quoted & sentence.forms) < _ECHO:
        return []
    target = _target(article, statement, told[0])
    hostile = (
        find_unquoted(s, words.criticism)
        or _asserted(Statement(s, None, None, None), words.wrongdoing, words)
        for s in article.story[:_OPENING]
    )
    return told if target and target.role in ("subject", "topic") and any(hostile) else []


def is_headlined(article: ParsedArticle, words: ChargeWords) -> bool:
    """Whether the headline speaks of something wrong."""
    headline = article.headline
    if headline is None:
        return False
    found = find_phrases(headline, words.wrongdoing) or re.search("의혹|논란", headline.text)
    return bool(found) and not find_phrases(headline, words.harmless)


def _frame(pattern: re.Pattern[str], sentence: Sentence) -> list[Match]:
    found = pattern.search(sentence.text)
    if found is None or found.lastindex is None:
        return []
    word = found[found.lastindex]
    return [Match(*found.span(found.lastindex), word, word)]


def _may_be_accused(article: ParsedArticle, statement: Statement, party: Party) -> bool:
    """A particular person or body, other than the one who is speaking."""
    speaker, sentence = statement.speaker, statement.sentence
    if party == statement.mention or (speaker and party.name.endswith(speaker.name)):
        return False
    if _NOBODY_IN_PARTICULAR.search(party.name) or _describes_speaker(statement, party):
        return False
    parts = [m for m in sentence.morphemes if party.start <= m.start < party.end]
    if party.role == "place" and parts and parts[-1].tag == "NNP" and not parts[-1].is_unknown:
        return False  # a town
    *kind, last = party.name.split()
    if kind and is_body(kind[-1]) and len(last) > 3 and party.role != "place":
        return True  # 관리업체 든든주택관리
    if party.is_actor or party.role not in ("subject", "topic"):
        return party.is_actor
    if party.is_someone or full_name(party, sentence) or (parts and parts[-1].is_unknown):
        return True
    # Whatever is in the headline and does something to an object is an agent.
    acts = any(other.role == "object" and other.start > party.end for other in statement.parties)
    reported = re.search(r"다[고는며] ", sentence.unquoted[party.end :])
    return bool(acts and reported) and party.name.split()[-1] in article.title


def _is_said(statement: Statement, match: Match) -> bool:
    """In a source's own words, rather than in the reporter's account of the occasion."""
    if statement.speaker is None:
        return False
    quoted = statement.sentence.quotation_at(match.start)
    return bool(
        quoted
        or statement.speaker.role == "cited"
        or _INDIRECT.search(statement.sentence.text, match.end)
    )


def _asserted(statement: Statement, phrases: Words, words: ChargeWords) -> list[Match]:
    sentence, mention = statement.sentence, statement.mention
    return [
        match
        for match in find_phrases(sentence, phrases)
        if not (mention and mention.start <= match.start < mention.end)
        and _is_asserted(sentence, match, words)
    ]


def _is_asserted(sentence: Sentence, match: Match, words: ChargeWords) -> bool:
    """Whether the wrong is said to have happened, not denied, feared or guarded against."""
    if _SUPPOSING.search(sentence.text, 0, match.start):
        return False
    # From the phrase's last stem, since a negation inside it is the wrong: 임금을 주지 않다.
    last = max(m.start for m in sentence.morphemes if m.start < match.end and not m.is_grammar)
    rest = [m for m in sentence.morphemes if m.start >= last]
    ending = next((at for at, m in enumerate(rest) if m.tag in ("EC", "EF", "ETM")), len(rest))
    predicate = rest[: ending + 1]
    reach = min(match.end + _NEAR, predicate[-1].end)
    if any(match.end <= m.start < reach for m in find_phrases(sentence, words.harmless)):
        return False
    if any(m.form in _UNREAL and m.tag[0] == "E" for m in predicate):
        return False
    if _UNLESS.match(sentence.text, match.end):
        return True
    return not any(
        m.form in _NEGATIVE and m.tag[0] == "V" and 0 <= m.start - match.end < _NEAR
        for m in rest[: ending + 5]
    )


def _is_deed(sentence: Sentence, match: Match) -> bool:
    """임금을 체불했다 accuses by itself; 불법 현수막을 수거했다 and 실력을 숨겼다 don't."""
    after = [m for m in sentence.morphemes if m.start >= match.end and not m.is_grammar]
    if after and after[0].form == "하":
        return True
    verb = next((m for m in after[:6] if m.tag[0] == "V" or m.form in _DOING), None)
    return verb is not None and verb.form in _DOING


def _target(article: ParsedArticle, statement: Statement, match: Match) -> Party | None:
    sentence = statement.sentence
    before = [
        p
        for p in statement.parties
        if p.end <= match.start and _may_be_accused(article, statement, p)
    ]
    quotation = sentence.quotation_at(match.start)
    if quotation and sentence.text[quotation.start] in '“"':
        # Whoever is the topic outside a speech is making it, even if we don't know the verb.
        before = [p for p in before if p.start > quotation.start or p.role != "topic"]
    doers = [p for p in before if p.role in ("subject", "topic")]
    if re.match(r"\S* ?당[했하한해]", sentence.text[match.end :]):  # the subject suffered it
        return next((p for p in before if p.role in ("addressee", "place")), None)
    # A씨가 알렸지만 회사는 묵살했다: a later clause with a subject of its own.
    turn = max((m.end() for m in _TURN.finditer(sentence.unquoted, 0, match.start)), default=0)
    doers = [p for p in doers if p.start >= turn] or doers
    # Whoever owns or undergoes a deed didn't do it, but 가온시의 특혜 and 시장을 규탄 name them.
    is_deed = match.phrase.endswith("다") and len(sentence.text) - match.end > _NEAR
    others = [p for p in before if p.role in ("owner", "object", "place") and not is_deed]
    return next(iter(doers or others), None)


def _describes_speaker(statement: Statement, party: Party) -> bool:
    """재단의 in 재단의 사정을 아는 인사는."""
    mention = statement.mention
    if mention is None or party.start >= mention.end:
        return False
    return not re.search(
        r"[다라][고는며]|[”\"]", statement.sentence.text[party.end : mention.start]
    )
