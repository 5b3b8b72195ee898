"""Who says what: each sentence of the story with the source that it is attributed to."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.parties import Party, find_parties

_SPEECH_NOUNS = (
    "말|주장|설명|지적|비판|비난|규탄|성토|질타|반박|해명|부인|강조|촉구|요구|호소|토로"
    "|폭로|증언|귀띔|제보|언급|답|답변|발표|경고|항의|반발|고발|제기|시인|인정|사과|항변"
    "|일축|진술|반문|우려|평가|분석|확인|약속|보도|공개|반론|소명|신고|진정|단언|역설"
)
_ACCOUNT = "입장|주장|설명|전언|지적|말|증언|제보|[이얘]야?기|진술|폭로|해명|귀띔"
# Verbs of saying, which need no quotation before them: 의혹을 제기했다.
_REPORTING = re.compile(
    rf"(?:(?:{_SPEECH_NOUNS})(?:했|한|합|하고 있|하고 나섰|하기도 했|해 ?왔)"
    r"|밝혔|밝힌|(?<!\w)전했|덧붙였|털어놨|털어놓았"
    r"|꼬집었|맞섰|적었|알려 ?왔|높였|입을 모았|그었|터뜨렸|짚었|따졌|[고며] ?(?:했|썼)"
    rf"|(?:{_ACCOUNT})(?:이|입|이었|였|[을를] (?:냈|내놨|내놓았|폈))"
    r"|(?<=의 [이얘]기)|(?<=의 이야기))"
    r"(?:습니|니)?다\W*$"
)
_QUOTATIVE = re.compile(r"(?:[다라자냐”\"’'](?:이?라)?(?:고|며|면서)|는 (?:게|것이)) |[”\"]고만 ")
# Whatever the verb, grammar shows that words were said: “죄송하다”며 고개를 숙였다.
_SAYING = re.compile(
    r"(?:[”\"](?:이?라)?(?:고[도만]?|며|면서)|[다라]며) "
    r"|(?:[다라]고[도만]?|[다라”\"]는 취지로) (?:\S+ ){0,3}"
    r"\S*(?:[했혔렸었았웠놨봤쳤뗐썼]|했습니)다\W*$"
)
_PASSED_ON = re.compile(r"[다라]고 (?:한다|합니다|알려졌다|전해졌다)\W*$")
_RESTATED = re.compile(
    r"[다라]는 (?:것|겁|내용|취지|입장|설명|해명|[이얘]야?기)(?:이었?|였|입?니)?다\W*$"
)
# 경비원은 “나가라”며 내쫓았다고 전했다: the topic is a figure in someone else's account.
_RETOLD = re.compile(
    r"[”\"](?:이?라)?(?:고|며|면서) [^“\"]{0,30}?"
    r"(?:말|대꾸|묵살|무시|거절|치부|협박|위협|폭언|욕설)했다고 (?:전|주장|증언|폭로|털어)\w+\W*$"
)
_HEARSAY = re.compile(
    r"\b\w*(?:로|[다라]고) ?(?:알려|전해)(?:졌|진다|집니다|지고 있)\w*"
    r"|\b\w*[다라]는 (?:후문|소문|전언|말이 (?:돌|나돌)|[이얘]야?기가 (?:돌|나돌))\w*"
)
_HEARD = re.compile(r"알려[졌진집지]|전해[졌진집지]|후문|소문|전언| 나?돌")  # a quick first test
# After its owner, someone's account: A씨의 말을 종합하면, …다는 게 그의 설명이다.
_OWNED_ACCOUNT = re.compile(
    rf"의? (?:{_ACCOUNT})(?:에 (?:따르|의하)|[을를] (?:종합하|들어 ?보|빌리)면"
    r"|대로라면|[이였]?다\W*$)"
    r"|의 입에서|(?:에게서|로부터|한테서) (?:나온|들은)"
)
_ONLY_QUOTED = re.compile(r"[“\"] *[”\"]\.?")
_WRITTEN = re.compile(r"(\w*(?:투서|제보|편지|메일|우편|글))에는 .*(?:적[혀혔]|쓰[여였]|담[겨겼])")
_TELLS = re.compile(r"[이가] [^“\"]{0,20}(?:털어|제보|증언|폭로|전한|밝힌|입을 열)")
_DECLARING = re.compile(r"(?:밝혔|(?:설명|주장|해명|반박|반론|항변|소명|일축|부인|답)[했한])다\W*$")
# Whoever stands between the reported words and their verb said them: …다고 직원 두 명이 밝혔다.
_SAYER = re.compile(
    r"(\w{2,}|(?<= )\d*[명곳])[이가] (?:\d+일 )?(?:밝혔|전했|(?:말|주장|폭로|증언)했)"
)
_TAIL = 24  # characters that hold the verb of saying
_CONTINUES = re.compile(r"(?:이어|또한?|그러면서|아울러|특히) ")
_ADDING = re.compile(r"(?:고도 [가-힣]*했|덧붙였)다\W*$")
_PRONOUNS = ("그", "그녀", "그들", "이들")
_ANYONE = ("관계자", "인사", "인물", "사람", "남성", "여성", "단체", "매체")
_POINTING = re.compile(r"(?:이|그|이들|해당|같은|위|앞의) (\S+)")


@dataclass(frozen=True)
class Statement:
    sentence: Sentence
    speaker: Party | None  # None in the writer's own voice; else the source as first introduced
    mention: Party | None  # how this very sentence names the speaker, if it does
    introduction: Sentence | None  # the sentence in which `speaker` stands

    @cached_property
    def parties(self) -> tuple[Party, ...]:
        return tuple(find_parties(self.sentence, places=True))

    @cached_property
    def hearsay(self) -> re.Match[str] | None:
        """Words that pass something on as merely heard: …로 알려졌다."""
        words = self.sentence.unquoted
        return _HEARSAY.search(words) if _HEARD.search(words) else None


@lru_cache(maxsize=2)  # every check asks for the same article's
def read_statements(article: ParsedArticle) -> tuple[Statement, ...]:
    statements: list[Statement] = []
    last: Statement | None = None
    for sentence in article.story:
        previous = statements[-1] if statements else None
        statement = Statement(sentence, None, None, None)
        if mention := _source(sentence):
            statement = Statement(sentence, mention, mention, sentence)
            if known := _antecedent(article, mention, previous, last):
                statement = replace(known, sentence=sentence, mention=mention)
        elif _ONLY_QUOTED.fullmatch(sentence.unquoted) and (introduced := _introduced(previous)):
            statement = replace(introduced, sentence=sentence, mention=None)
        elif last and _carries_on(sentence, follows=previous is last):
            statement = replace(_introduced(previous) or last, sentence=sentence, mention=None)
        statements.append(statement)
        last = statement if statement.speaker else last
    return tuple(statements)


def _introduced(previous: Statement | None) -> Statement | None:
    """The person whom the writer has just brought in, and who may speak next."""
    if previous is None or previous.speaker:
        return None
    text = previous.sentence.text
    people = (
        p
        for p in previous.parties
        if p.is_someone
        and (
            p.role == "topic"
            or _TELLS.match(text, p.end)
            or re.match(f"의 (?:{_ACCOUNT})", text[p.end :])
        )
    )
    person = next(people, None)
    return Statement(previous.sentence, person, person, previous.sentence) if person else None


def _antecedent(
    article: ParsedArticle, mention: Party, previous: Statement | None, last: Statement | None
) -> Statement | None:
    """Where the one whom 그, 이 관계자 or a shortened name stands for was introduced."""
    pointing = _POINTING.fullmatch(mention.name)
    if mention.name in _PRONOUNS and (introduced := _introduced(previous)):
        return introduced
    if last is None or last.speaker is None:
        return None
    known = last.speaker.name
    if mention.name in _PRONOUNS or known.endswith(f" {mention.name}"):  # 제보자 A씨, then A씨
        return last
    if pointing is None:
        return None
    noun = pointing[1]
    if noun in known or noun in _ANYONE:
        return last
    # 이 대표 may be 이가람 대표, and 이 병원 is the one that the last speaker talked about.
    surname = re.search(rf"(?<!\S)이[가-힣]{{1,2}} (?:\S+ )?\S*{re.escape(noun)}", article.body)
    return last if mention.is_someone and not surname else None


def _source(sentence: Sentence) -> Party | None:
    if sentence.speaker:  # a sound bite's label, which may stand outside the sentence
        name = sentence.speaker.partition("(")[0].strip() or sentence.speaker
        return Party(name, 0, 0, "topic", is_actor=True)
    words = sentence.unquoted
    spoken = (_ends_in_saying(words) or _SAYING.search(words)) and not _PASSED_ON.search(words)
    if letter := _WRITTEN.search(words):
        return Party(letter[1], *letter.span(1), "cited", is_actor=False)
    if not (spoken or re.search("따르|의하|면[ ,]|입에서|나온|들은", words)):
        return None
    outside = find_parties(sentence, unquoted=True)
    cited = (p for p in outside if p.role == "cited" or _OWNED_ACCOUNT.match(words, p.end))
    if source := next(cited, None):
        return source if spoken and source.role != "cited" else replace(source, role="cited")
    if not spoken or _RETOLD.search(words):
        return None
    # Korean allows the speaker after the reported words as well as before them.
    said = max((m.end() for m in _QUOTATIVE.finditer(sentence.unquoted)), default=None)
    if said and (sayer := _SAYER.search(words, said)):
        parsed = next((p for p in outside if p.end == sayer.end(1)), None)
        return parsed or Party(sayer[1], *sayer.span(1), "subject", is_actor=True)
    actors = [party for party in outside if _may_speak(party)]
    after = [
        p for p in actors if said and p.start >= said and p.role not in ("object", "addressee")
    ]
    topics = [party for party in actors if party.role == "topic"]
    subjects = [party for party in actors if party.role == "subject"]
    # A topic that stands before the reported words is their speaker, known to us or not.
    openings = [q.start for q in sentence.quotations] or [
        p.start
        for p in outside
        if said
        and p.role == "subject"
        and p.start < said
        and (p.is_actor or _ends_in_saying(words))
    ]
    unknown = [p for p in outside if p.role == "topic" and openings and p.end <= openings[0]]
    unknown = [p for p in unknown if words[p.end] != "도" or p.end + 2 >= openings[0]]
    if after and (after[0].role != "owner" or not topics):
        return after[0]
    if said and not sentence.quotations and _CONTINUES.match(sentence.text) and not topics:
        return None
    # 거절한 직원은 내보냈다고 덧붙였다: the last speaker goes on, about someone else.
    described = topics and any(
        m.tag == "ETM" and m.end == topics[0].start - 1 for m in sentence.morphemes
    )
    if _ADDING.search(words) and not sentence.quotations and described:
        return None
    # These verbs bring in a speaker; one who goes on gets 덧붙였다 or …고도 했다.
    opening = [
        p for p in outside[:1] if p.role == "topic" and not p.start and _DECLARING.search(words)
    ]
    return next(iter(topics or unknown or opening or subjects), None)


def _may_speak(party: Party) -> bool:
    return (
        party.is_actor
        or party.name.endswith(("들", "곳"))
        or bool(re.search(r"\w (?:\d+여? ?|\w )명$", party.name))
        or (party.role == "topic" and party.is_someone)
    )


def is_restated(sentence: Sentence) -> bool:
    """Whether it carries on what was last said: 돈은 현금으로 건넸다는 것이다."""
    return bool(_RESTATED.search(sentence.unquoted))


def _carries_on(sentence: Sentence, *, follows: bool) -> bool:
    """Whether words are reported with no speaker named, so that the last one is meant."""
    words = sentence.unquoted
    if _ends_in_saying(words) and _QUOTATIVE.search(words):
        return True
    bare = _ONLY_QUOTED.fullmatch(words)
    return follows and bool(bare or is_restated(sentence) or _SAYING.search(words))


def _ends_in_saying(words: str) -> bool:
    return bool(_REPORTING.search(words, max(0, len(words) - _TAIL)))
