"""Which side of a dispute a source is on, and what counts as the accused's answer."""

import re
from typing import Literal

from pydantic import Field

from crcheck.korean.names import SURNAME
from crcheck.korean.parties import Party
from crcheck.korean.sources import Source, full_name
from crcheck.korean.speech import Statement
from criteria.checks.accused import Accused, bare
from criteria.checks.base import Words
from criteria.checks.records import RecordWords, stated

Side = Literal["accuser", "accused", "onlooker", "unknown"]

DENIAL = re.compile("없(?!이)|않|아니|아닌|부인|반박|일축|무근|허위|음해|억울|오해|터무니")
# Whoever is called only this belongs to the party that the story is about.
_OWN_SIDE = re.compile(
    r"(?:측|쪽|회사|업체|본사|원청|법인|법무팀|당사자|본인|변호인|대리인|소속사|홍보\S+|(?:비서|의원|공보)실|경영진"
    r"|(?:시공|시행|운영|기획|보험|제조)사)(?: 관계자| 담당자| 대표)?$|^(?:이|해당|소속사) \S+$"
)
# Posts from which one may speak for an organisation.
_MANAGER = re.compile(
    r"(?:(?<!위원)장|대표|이사|[상전]무|임원|간부|책임자|변호사|매니저|주무관|담당|담당관|대리|감시인)$"
)
_HEAD = re.compile(r"(?:(?<!위)원장|[사교총관회부과차실팀]장|본부장|공장장|대표|이사|[상전]무)$")
_GOVERNMENT = re.compile(r"(?:[시군구도청부과]|[시군구도]의회|위원회|당국|기관|보건소|소방서)$")
_PUBLIC_BODY = re.compile(r"(?:[시군구도소서청원교초중고]|공[사단]|부대)$")
_IN_ANSWER = re.compile(
    r"(?:이|이 ?같은 \S+|이런 \S+|의혹|주장|지적|비판|논란)(?:[에와과] ?(?:대해|관련)|[을를] 두고)"
    r"|^(?:반면|그러나|하지만|이에) "
)
_ANSWER = re.compile(
    r"(?:답|답변|입장|해명|설명|반론|자료)[은는을를이도]|(?:안내|입장|해명)[문글]|공지"
)
_OTHER_ACCOUNT = re.compile(
    r"(?:[이얘]야?기|설명|입장|말|주장|생각|시각)[은는] (?:\S+ )?(?:다르|달랐|다릅|정반대)"
)
_EXPLAINING = re.compile(r"(?:설명|답|답변|항변|응수|반문|소명)[했한]다\W*$")
_SAYS = re.compile(r"[다라](?:고|며) (?!한다|합니다|알려|전해)")
# How the accused talk, and accusers don't.
DEFENCE = re.compile(
    r"(?:적|뜻|의도|고의|문제|잘못|관련|사실)[이가은는도]? ?(?:전혀 )?없|사실[이과] (?:아니|다르)"
    r"|억울|오해|무관|적법|정당한|정상적|불가피[했한]"
    r"|(?:절차|규정|원칙|계약)(?:대로|에 따)|[었았했]을 뿐"
    r"|죄송|송구|착오|(?:질문|물음|질의|통화)에|묻자|명예 ?훼손|[고머][개리]를 숙"
    r"|(?:회사|업체|법인)[을를] 대[리변]"
    r"|(?:개선|시정|보완|보강|보상|환불|수용|소명|재발)\S* ?(?:\S+ )?\S*겠"
)
# Posts in a party or a campaign, whose holders follow up its charge.
_CAMPAIGNER = re.compile(r"(?:대변인|위원장|의장|공보단장|원내\S+|최고위원|사무[국처총]장|간사)$")
_ADDS = re.compile(r"(?:덧붙였|거들었|가세했|보탰|힘을 실었)다\W*$")
_BOSS = re.compile(r"(?:(?<!위)원장|사장|교장|(?<!사무)총장)$")  # no campaign has one
_STAFF = re.compile("노조|노동|직원|기사|점주|학생|교수|선수|입주|학부모")  # who have a boss
_GRIEVERS = re.compile(r"(?:주민|고객|소비자|학부모|노조|점주|단체|그분)들?(?:[이의은는]|께)")
_ON_TOPIC = 2  # nouns shared with the charges
_ADVERTISED = re.compile(r"(?:홍보|광고|선전|공약)(?:했|해 ?왔)(?:었)?다\W*$")
_NEGATION = re.compile("없|않|아니|아닌")
_EARLIER = re.compile(r"바 있다\W*$|(?:지난해|작년|지난달|지난 \d+월|창립|취임|신년)[^“\"]*[“\"]")


class SideWords(RecordWords):
    replies: Words = Field(description="당사자의 반론이나 해명을 나타내는 말")
    complainants: Words = Field((), description="당사자를 대변하지 않고 문제를 제기하는 쪽")
    onlookers: Words = Field((), description="어느 쪽도 아닌 전문가와 기관")


def find_side(
    source: Source, accused: Accused, accusers: list[Source], words: SideWords, *, accuses: bool
) -> Side:
    """`accusers` are those heard before it; `accuses` says that its words hold a charge."""
    name, first = bare(source.name), source.statements[0].sentence
    whispers = source.kind == "unnamed" and not accusers and (accuses or source.is_hidden)
    if accused.is_called(source.name) and not whispers:
        return "accused"
    official = source.kind == "body" and name.endswith(words.onlookers + words.authorities)
    if source.kind == "record" or (official and not _oversees(source, accused)):
        return "onlooker"
    if accusers and (_was_appealed_to(source, accused) or accused.is_unlike(source.name)):
        return "onlooker"
    if accusers and _seconds(source, accusers):
        return "accuser"
    if is_complainant(source, accused, words) or _belongs_to(source, accusers, accused):
        return "accuser"
    own = is_own_side(source.name) or accused.may_be(source.party)
    if whispers and source.is_hidden and (accuses or not (own and DENIAL.search(first.text))):
        return "accuser"
    if not own and _looks_on(name, accused, words) and not _oversees(source, accused):
        return "accuser" if accuses and not _GOVERNMENT.search(name) else "onlooker"
    if stated(first, words.replies) or (accusers and _IN_ANSWER.search(first.unquoted)):
        return "accused"
    defends = DEFENCE.search(first.text)
    if not accusers and defends and not whispers and first.number > 2:
        return "unknown"
    if not accusers:  # the news gives the accuser the first word
        insider = source.kind == "unnamed" and name == source.name and not is_own_side(name)
        answers = own and not (accuses or source.is_hidden or _tells_on(source, accused))
        answers = answers and bool(not insider or defends or DENIAL.search(first.text))
        speaks_for = own and source.name.endswith(("측", "쪽", "대변인"))
        return "accused" if answers or speaks_for else "accuser"
    if source.is_hidden and (accuses or not own):
        return "accuser"
    if own:  # a spokesperson repeats a charge only to answer it
        return "accused"
    if defends or _BOSS.search(source.name) or _EXPLAINING.search(first.unquoted):
        return "unknown"
    # Nobody is put among the accusers without a sign of it.
    joins = (accuses and not DENIAL.search(first.text)) or _speaks_for(source, accusers)
    return "accuser" if joins else "unknown"


def _seconds(source: Source, accusers: list[Source]) -> bool:
    """Whether it is brought in as adding to an accuser's words: …고 거들었다."""
    first = source.statements[0].sentence
    follows = any(s.sentence.number == first.number - 1 for a in accusers for s in a.statements)
    return follows and bool(_ADDS.search(first.unquoted)) and not DEFENCE.search(first.text)


def _oversees(source: Source, accused: Accused) -> bool:
    """교정 당국 may answer for a prison, where it defends rather than promises to look."""
    answers = re.search(r"(?:해명|반박|부인|항변)했", source.introduction.unquoted)
    return bool(answers and _PUBLIC_BODY.search(accused.name))


def _was_appealed_to(source: Source, accused: Accused) -> bool:
    """The 협회 of 협회에 중재를 신청했다 is an umpire."""
    appeal = rf"{re.escape(bare(source.name))}에 (?:\S+ )?(?:중재|조정|조사|감사|징계|재\S+)[을를] "
    return not accused.may_be(source.party) and bool(re.search(appeal, accused.story))


def _speaks_for(source: Source, accusers: list[Source]) -> bool:
    """Whether it is one of the accusers' people, as far as its introduction shows."""
    group, sentence = accusers[0], source.introduction
    if source.kind == "body" or bare(source.name) != source.name:
        return False
    if group.kind == "body" and _CAMPAIGNER.search(source.name):
        return True
    if group.kind == "several" and source.name.split()[-1].removesuffix("들") in group.name:
        return True  # one of them: 김도윤 관장 after 관장 8명
    name = full_name(source.party, sentence)
    if not (
        name or source.name.endswith("씨") or re.match(rf"{SURNAME}\w{{1,3}} \S+$", source.name)
    ):
        return source.name.endswith("들") and not source.party.is_person
    if not any(map(_MANAGER.search, source.name.split())):
        return True
    # The first face that a group is given is its own; the other side's comes with an affiliation.
    about_them = _GRIEVERS.search(sentence.text)
    faceless = all(known.kind in ("body", "several") for known in accusers)
    heard = sum(len(known.statements) for known in accusers)
    boss = _HEAD.search(source.name) and (_STAFF.search(group.name) or heard == 1)
    return faceless and not (about_them or boss)


def is_own_side(name: str) -> bool:
    return bool(_OWN_SIDE.search(name))


def is_complainant(source: Source, accused: Accused, words: SideWords) -> bool:
    """바른물류 노조 shares the accused's name, but doesn't speak for it."""
    name = source.description if re.search("대리|변호|고인의", source.description) else source.name
    return any(word in name and word not in accused.name for word in words.complainants)


def find_topic(statement: Statement) -> Party | None:
    """Whom the sentence is about, leaving aside what it quotes."""
    topics = (p for p in statement.parties if p.role == "topic")
    return next((p for p in topics if not statement.sentence.quotation_at(p.start)), None)


def is_background(statement: Statement, accusing: list[Statement]) -> bool:
    """Something said before, on another matter."""
    sentence = statement.sentence
    if _ADVERTISED.search(sentence.unquoted):
        return True
    if not _EARLIER.search(sentence.unquoted) or DENIAL.search(sentence.text):
        return False
    said = {m.form for m in sentence.morphemes if m.tag == "NNG" and sentence.quotation_at(m.start)}
    return sum(any(word in other.sentence.forms for other in accusing) for word in said) < _ON_TOPIC


def gives_an_answer(statement: Statement, accused: Accused, accusing: list[Statement]) -> bool:
    """Where we saw no speaker: 본사는 자료를 냈다, 돌아온 답은 “모른다”였다."""
    words = statement.sentence.unquoted
    quoted, signalled = re.search('[“"]', words), _ANSWER.search(words) or _IN_ANSWER.search(words)
    topic = find_topic(statement)
    if _OTHER_ACCOUNT.search(words):
        return True
    if topic and (accused.may_be(topic) or is_own_side(topic.name)):
        says = (quoted or _SAYS.search(words)) and statement not in accusing
        responds = signalled and not (statement.speaker or _NEGATION.search(words))
        return bool(says or responds) and not is_background(statement, accusing)
    denies = any(DENIAL.search(quotation.words) for quotation in statement.sentence.quotations)
    return bool(quoted and (signalled or denies)) and not (
        statement.speaker or statement in accusing
    )


def _belongs_to(source: Source, accusers: list[Source], accused: Accused) -> bool:
    """협의회 after 점주협의회, 기사 대표 after 기사들, and the head of a group that has spoken."""
    name = bare(source.name)
    first = name.split()[0]
    if is_own_side(name) or any(len(word) > 2 and word in name for word in accused.name.split()):
        return False
    for known in accusers:
        opening, head = known.name.split()[0], known.name.split()[-1]
        if (len(first) > 1 and first != name and (first in head or first[:-1] == head[:2])) or (
            len(name) > 2 and name == opening
        ):
            return True
        if len(name) == 3 and name[-1] == head[-3:][:1] and name[0] == head[0]:
            return True  # 선대위 for 선거대책위원회
        chairs = name.endswith("회장") and head.endswith("회")
        if known.kind == "body" and (chairs or head.endswith(name) or head in name):
            return True
    return False


def _looks_on(name: str, accused: Accused, words: SideWords) -> bool:
    """An expert, or the government when a private body is accused."""
    private = not (accused.party.is_someone or _GOVERNMENT.search(accused.name))
    listed = any(word in name for word in words.onlookers + words.authorities)
    return listed or (private and bool(_GOVERNMENT.search(name)))


def _tells_on(source: Source, accused: Accused) -> bool:
    """회사 관계자에 따르면 대표는…: an account of what the accused did, with nothing denied."""
    first = source.statements[0]
    doers = (p for p in first.parties if p.role in ("topic", "subject") and p != first.mention)
    return not DENIAL.search(first.sentence.text) and any(map(accused.may_be, doers))
