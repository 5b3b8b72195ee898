"""Whom a story accuses, and the other ways in which it refers to them."""

import re
from dataclasses import dataclass

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.parties import Party, is_body
from crcheck.korean.sources import full_name
from crcheck.korean.speech import read_statements
from criteria.checks.base import Words
from criteria.checks.charges import Charge

# A Korean headline sets off its subject with a comma: 노조 “바른물류, 임금 체불”.
_HEADLINE_WORD = re.compile(r"([\w○△□◇]{2,}?)(?:([’']?,|[이가](?!\w))|(?:[은는의에]|에?서)?(?!\w))")
_PARTICLE = r"[’']?(?:[이가은는의을를]|에서?|에게)? "
_DEPENDANTS = (
    "(?:전 )?(?:가맹)?(?:점주|노조|직원|노동자|기사|고객|회원|이용자|학생|학부모|환자|수강생"
    "|신도|교인)"
)
_UNIDENTIFIED = re.compile(
    r"(?<!\S)(?:한|모|어느|다른|여러)(?!\S)|^[A-Zㄱ-ㅎ] ?[씨군양]$|\d0대 |[남여]성$"
)
_MASKED = re.compile(r"[○◯〇●△▲□■◇◆×A-Z]|^[가-힣]모 ")
_PUBLIC_POST = re.compile(
    r"(?:[회원사시청교총]장|대표|군수|지사|장관|교육감|의원|주지|담임목사|중령|대령)(?!\S)"
)
_SPOKESPERSON = re.compile(r" ?(?:측|쪽|관계자|담당자|대변인)$|^(?:그|해당) ")
_TRADES = (
    r"(?:[시군구도]청?|의회|교육청|학교|[여공상]고|\w\w[초중고]|연구[원소])$",
    r"(?:보험사?|생명|화재|손보|은행|금고|캐피탈|카드사?|증권사?)$",
    r"(?:건설사?|시공사|시행사|토건)$",
    r"(?:여행사?|투어|항공사?|택배사?|물류|운수|여객)$",
    r"(?:학술지|출판사|방송사?|신문사?)$",
)
_DIED = "(?:숨진 채|숨졌|사망했|별세|타계|세상을 떠|목숨을 끊)"
_LEAD = 3  # sentences

Mention = tuple[Party, Sentence]


@dataclass(frozen=True)
class Accused:
    party: Party  # by the fullest name that the article gives
    aliases: tuple[Party, ...]  # whoever else a charge is laid on: 본사, 원장
    identified: bool  # a reader can tell who it is
    story: str  # the article's body

    @property
    def has_died(self) -> bool:
        last = re.escape(self.name.split()[-1])
        death = rf"{last}(?:\(\S+\))?[이가은는] [^.“\"]{{0,40}}{_DIED}"
        late = rf"(?<!\S)(?:고|故|숨진) {re.escape(self.name)}"
        return self.party.is_someone and bool(re.search(f"{death}|{late}", self.story))

    @property
    def name(self) -> str:
        return self.party.name

    def is_called(self, name: str) -> bool:
        """By its very name, or the end of it."""
        surname, _, title = re.sub(r"(?<=^.)씨$", " 씨", bare(name)).partition(" ")
        staff = rf"{re.escape(self.name)}의? {re.escape(surname)}\w\w \S*{re.escape(title)}"
        if len(surname) == 1 and title and re.search(staff, self.story):  # 한빛고 박도윤 교감
            return True
        if len(surname) == 1 and title and self.name.endswith(title):  # 박 시장
            return any(len(word) > 1 and word[0] == surname for word in self.name.split()[:-1])
        return self.name.endswith(bare(name)) or name.endswith(self.name)

    def is_unlike(self, name: str) -> bool:
        """A body of another trade: 여행사 doesn't speak for 가온구의회."""
        ours, theirs = ({t for t in _TRADES if re.search(t, bare(n))} for n in (self.name, name))
        if re.search("(?:업체|기업)$", bare(name)):
            return ours == {_TRADES[0]} and not self.party.is_person
        return bool(ours and theirs) and ours.isdisjoint(theirs) and not self.party.is_person

    def may_be(self, other: Party) -> bool:
        """Generous on purpose: 시 speaks for 가온시장, and 학교 for 한빛고."""
        name = bare(other.name).removeprefix("이 ")
        first = name.split()[0]
        if first in ("시", "군", "구", "도"):
            return first in self.name
        if len(name) == 1:
            return False
        school = name.endswith(("학교", "대학")) and re.search(
            r"[초중고대](?: |$)|교[사장수]", self.name
        )
        return bool(school) or any(other.may_be(party) for party in (self.party, *self.aliases))


def bare(name: str) -> str:
    """가온시 for 가온시 관계자, 병원 for 해당 병원 측."""
    return _SPOKESPERSON.sub("", name) or name


def find_accused(article: ParsedArticle, charges: list[Charge], innocent: Words) -> Accused | None:
    """The first with a name of: the headline's subject, a charge's doer, others in the headline."""
    lead = read_statements(article)[:_LEAD]
    ordered = sorted(charges, key=lambda charge: not (charge.grave or charge.statement in lead))
    targets = [_fullest(article, c.target, c.sentence) for c in ordered if c.target]
    subjects, others = _headlined(article, innocent)
    # Even the police are the accused in 변호인단 “가온경찰서, 조서 꾸몄다”.
    blamed = re.findall(r" [“\"](\w+)(?:,|[은는] )", article.title)
    speakers = [charge.statement.speaker for charge in charges]
    # 바른물류 노조 accuses 바른물류, but 한가람 대표 doesn't accuse 한가람.
    plural = (*innocent, "들", "명")
    accusers = [
        s.name
        for s in speakers
        if s and not (s.name.endswith(plural) or any(w in s.name for w in innocent))
    ]

    def may_be_guilty(party: Party) -> bool:
        if party.name in blamed:
            return True
        own = (s and s.name.endswith(party.name) for s in speakers)
        speaks = any(own) or any(
            party.name in name or (name in party.name and not is_body(name)) for name in accusers
        )
        return not speaks and not party.name.endswith((*innocent, "들"))

    subjects.sort(key=lambda mention: mention[0].name not in blamed)
    candidates = [*subjects, *targets[:1], *others, *targets[1:]]
    candidates = [(party, sentence) for party, sentence in candidates if may_be_guilty(party)]
    named = [party for party, sentence in candidates if _is_named(article, party, sentence)]
    aliases = tuple(party for party, _ in targets if may_be_guilty(party))
    if not (named or aliases):
        return None
    return Accused((named or aliases)[0], aliases, identified=bool(named), story=article.body)


def _headlined(article: ParsedArticle, innocent: Words) -> tuple[list[Mention], list[Mention]]:
    """Those in both headline and lead: the headline's subjects, last first, and the others.

    They are found by spelling, since the analyser garbles names that are made of everyday words.
    """
    subjects: list[Mention] = []
    others: list[Mention] = []
    # Before a quotation stands whoever said it, or whom they work for.
    speaker = re.match(r"[^“\"]*(?=[“\"])", article.title)
    said = speaker[0] if speaker and not re.search(f",|{_DEPENDANTS}", speaker[0]) else ""
    for word, comma in _HEADLINE_WORD.findall(article.title.removeprefix(said)):
        for statement in read_statements(article)[:_LEAD]:
            sentence = statement.sentence
            seen = re.search(rf"(?<!\w){re.escape(word)}(?={_PARTICLE})", sentence.text)
            if seen is None:
                continue
            party = Party(word, *seen.span(), "subject", is_actor=is_body(word))
            around = next((p for p in statement.parties if p.start <= party.start < p.end), None)
            if (
                around
                and (around.is_person or full_name(around, sentence))
                and not around.name.endswith((*innocent, "들"))
            ):
                party = around
            acts = sentence.text.startswith(("이 ", "가 ", "은 ", "는 ", "’", "'"), party.end)
            # 꼬꼬마루 점주들 have their quarrel with 꼬꼬마루, but 여울리 주민들 not with 여울리.
            employs = re.search(
                rf"{re.escape(word)} {_DEPENDANTS}", f"{article.title}\n{sentence.text}"
            )
            if party.is_actor or party is around or employs or (comma and (acts or len(word) > 3)):
                (subjects if comma else others).append(_fullest(article, party, sentence))
            break
    return subjects[::-1], others


def _fullest(article: ParsedArticle, party: Party, sentence: Sentence) -> Mention:
    """박 시장 may have been introduced as 박도윤 가온시장."""
    first, last = ["", *party.name.split()][-2:]
    earlier = (s for s in read_statements(article) if s.sentence.number < sentence.number)
    fuller = (
        (p, s.sentence)
        for s in earlier
        for p in s.parties
        if p.name.endswith(last) and len(p.name) > len(party.name) and first[:1] in p.name
    )
    return next(fuller, (party, sentence))


def _is_named(article: ParsedArticle, party: Party, sentence: Sentence) -> bool:
    if _UNIDENTIFIED.search(party.name):
        return False
    if full_name(party, sentence) or _MASKED.search(party.name) or _PUBLIC_POST.search(party.name):
        return True
    for word in re.finditer(r"\S+", party.name):
        start, end = party.start + word.start(), party.start + word.end()
        parts = [m for m in sentence.morphemes if m.start < end and m.end > start]
        if any(m.tag == "NNP" or m.is_unknown for m in parts):
            return True
        # Many names are everyday words run together: 바른물류, 포근한발.
        if (
            len(parts) > 1
            and len(word[0]) > 2
            and (word[0] in article.title or (len(word[0]) > 3 and is_body(word[0])))
        ):
            return True
    return False
