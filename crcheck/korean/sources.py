"""An article's sources, each once, and whether a reader could tell who they are.

A person is unnamed when the article gives no name. How they are described doesn't matter.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from crcheck.korean.article import ParsedArticle, Sentence
from crcheck.korean.parties import Party
from crcheck.korean.private_names import SURNAME
from crcheck.korean.speech import Statement, read_statements

Kind = Literal["named", "unnamed", "several", "body", "record"]

_FULL_NAME = re.compile(rf"(?<!\S){SURNAME}[가-힣][가-힣](?<![모시군구초고당사청씨])(?=[ (씨]|$)")
_SURNAME_ONLY = re.compile(r"([가-힣]) (?:전 )?(\S{2,})")
_WITHHELD = re.compile(r"익명|가명|음성 ?변조|대역|(?:이름|실명|신원|신분)\S* (?:\S+ )?(?:밝히|공개|노출|드러|숨)")
_INDEFINITE = re.compile(
    rf"(?<!\S)(?:한|모|어느|전직|다른|{SURNAME} ?(?:모|아무개)\S*|[A-Zㄱ-ㅎ] ?씨)(?!\S)"
)
_SEVERAL = re.compile(
    r"복수의?|여러|다수의|(?:[2-9]|\d\d여?|두|세|네|다섯) ?(?:명|사람)|들$|^양측|여야|(?:정치|[여야])권$|[업재]계$|외신"
)
_RECORD = re.compile(
    r"(?:자료|보고서|문서|문건|[기의취]록|내역서?|장부|통계|결과|[약인획술산견명의정]서|공문|[소발]장|판결문"
    r"|영상|파일|사진|공시|일지|명단|전표|법|규정|보도|취재|조사|분석|내용|성명|등본|메시지)(?: 등)?$"
)
_BODY = re.compile(r"(?:[회단당부처청국실]|[^직의]위|측|노총|행동|네트워크|본부|일보|신문|뉴스)$")
# Only one person holds such a post, so it identifies them as well as a name would.
_SOLE_POST = re.compile(
    r"(?:[회원사시청교총소관점부합]장|대표|대변인|군수|지사|장관|교육감|대통령)$"
)
_ENDS_A_PERSON = "자원사인수관생람성배료그녀"
_QUALIFIED = re.compile(r"(?:다는|라는|[았었했]던|아는|밝은|가까운|일한|근무한) ")
_ANOTHER = re.compile(r"(?<!\S)(?:다른|별도의|두 번째) ")
_LETTER = re.compile(r"(?<![A-Za-z])[A-Zㄱ-ㅎ](?= ?씨)")
_CLAUSE = re.compile(r"[^“”\",.]{0,40}$")


@dataclass(eq=False)
class Source:
    party: Party  # as first introduced
    introduction: Sentence
    kind: Kind
    statements: list[Statement] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.party.name

    @property
    def description(self) -> str:
        """The name with the clause that leads up to it: 사정을 잘 아는 한 인사."""
        return _description(self.party, self.introduction)

    @property
    def is_hidden(self) -> bool:
        """Unnamed on purpose, unlike the 관계자 who speaks for an organisation."""
        return bool(_WITHHELD.search(self.description) or _INDEFINITE.search(self.name))


@lru_cache(maxsize=2)
def read_sources(article: ParsedArticle) -> tuple[Source, ...]:
    sources: list[Source] = []
    for statement in read_statements(article):
        party, introduction = statement.speaker, statement.introduction
        if party is None or introduction is None:
            continue
        source = Source(party, introduction, _kind(article, party, introduction))
        known = next((known for known in reversed(sources) if _is_same(known, source)), None)
        if known is None:
            sources.append(source)
        (known or source).statements.append(statement)
    return tuple(sources)


def has_name(party: Party, sentence: Sentence) -> bool:
    """Whether a person's full name is part of the phrase."""
    if sentence.speaker:
        return bool(_FULL_NAME.match(party.name.partition("/")[0].strip())) and "/" in party.name
    starts = {party.start + match.start() for match in _FULL_NAME.finditer(party.name)}
    return any(m.start in starts and (m.tag == "NNP" or m.is_unknown) for m in sentence.morphemes)


def _description(party: Party, sentence: Sentence) -> str:
    if sentence.speaker:
        return sentence.speaker
    before = _CLAUSE.search(sentence.unquoted, max(0, party.start - 40), party.start)
    after = re.match(r" ?\([^()]*\)", sentence.text[party.end :])
    return f"{before[0] if before else ''}{party.name}{after[0] if after else ''}".strip()


def _kind(article: ParsedArticle, party: Party, sentence: Sentence) -> Kind:
    name, described = party.name, _description(party, sentence)
    if _RECORD.search(name):
        return "record"
    if _SEVERAL.search(name) or described.removesuffix(name).endswith(("복수의 ", "다수의 ")):
        return "several"
    if _WITHHELD.search(described):
        return "unnamed"
    if name.endswith("과"):  # a department
        return "body"
    if (short := _SURNAME_ONLY.fullmatch(name)) and _is_surname(article, *short.groups()):
        return "named"
    if not party.is_person and (party.is_actor or _BODY.search(name)):
        if not name.endswith(("관계자", "그", "그녀")):
            return "named" if " " not in name and has_name(party, sentence) else "body"
    if _INDEFINITE.search(name):
        return "unnamed"
    if has_name(party, sentence) and not name.endswith("관계자"):
        return "named"
    if _SOLE_POST.search(name):
        return "named"
    # A word that we don't know is a person's by its last syllable, or by a clause about them.
    someone = party.is_person or name[-1] in _ENDS_A_PERSON or _QUALIFIED.search(described)
    return "unnamed" if someone else "body"


def _is_surname(article: ParsedArticle, syllable: str, title: str) -> bool:
    """한 의원 is no stranger in an article that introduces 한가람 의원."""
    if syllable not in "한이그모전현위" and title != "씨":
        return title != "관계자"
    full = rf"(?<![가-힣]){syllable}[가-힣][^\s모시군구초고](?:\(\S+\))? ?(?:\S+ ){{0,3}}\S*"
    return title != "관계자" and bool(re.search(full + re.escape(title), article.body))


def _is_same(known: Source, new: Source) -> bool:
    if (known.party, known.introduction) == (new.party, new.introduction):
        return True
    also = new.introduction.text.startswith(("도", " 역시"), new.party.end)
    if _ANOTHER.search(new.description):
        return False
    ours, theirs = _LETTER.findall(known.name), _LETTER.findall(new.name)
    if ours and theirs:
        return ours == theirs
    follows = known.statements[-1].sentence.number + 2 >= new.introduction.number
    if new.introduction.speaker and follows and known.kind == new.kind:
        return known.party.may_be(new.party)  # the narration has announced the sound bite
    if new.name in ("그", "그녀"):
        return known.kind in ("named", "unnamed")
    if known.name.endswith(new.name):
        return not (also and new.kind == "unnamed")
    if known.kind == "unnamed" == new.kind and not also:
        # A bare noun with 는 is someone already met: 전직 직원, then 제보자는.
        return bool(
            re.fullmatch(r"(?:이 |그 |해당 )?(?:제보자|소식통|취재원|고발자|\S ?씨)", new.name)
        )
    return known.kind == "named" == new.kind and known.party.may_be(new.party) and not also
