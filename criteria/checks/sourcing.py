"""Accusations that rest on one unnamed source, or on none."""

import re

from crcheck.korean.article import ParsedArticle
from crcheck.korean.particles import attach
from crcheck.korean.phrases import find_phrases
from crcheck.korean.sources import Source
from crcheck.korean.speech import Statement, read_statements
from criteria.checks.base import FlagCheck, Observation, Params, quote, whole
from criteria.checks.charges import Charge
from criteria.checks.disputes import ABRIDGED, UNAIMED, Dispute, DisputeWords, label, read_dispute
from criteria.checks.sides import DENIAL, find_topic

_TESTIMONY = re.compile(r"증언|진술|확인[했해]|목격|뒷받침|같은 (?:취지|내용|말|주장)|인정|시인")
_ADMISSION = re.compile(r"(?:인정|시인|사과|자백)[했하]|잘못했|죄송")
_IN_PUBLIC = re.compile(r"회견|집회|시위|성명|청문회|고소[했장]|고발장|소송을")
# In the reporter's voice: a record, a finding, or one more person who agrees.
_BACKING = re.compile(
    r"(?:기록|영상|일지|내역|계좌|통장|사본|수첩|메모|녹[취음]|사진|문자|메시지|메일|문서|서류|자료|전표"
    r"|(?:명세|계약|진단|확인|진술|보고)서|영수증|[장원명]부|화면|CCTV)[에을를와과도]"
    r"|(?:적혀|찍혀|담겨|남아) 있|일치|맞아떨어|뒷받침|(?:확인|판정|판명|입증)[했됐해]"
    r"|밝혀[내냈졌]|법정에서|다르지 않|마찬가지"
    r"|같은 (?:취지|내용|말|설명|증언|진술|[이얘]야?기)"
    r"|(?:본지|본보|취재진)[은는이가] .*(?:만났|들었)"
)
_LACKING = re.compile(r"없|(?<!다르)지[는도]? ?(?:않|못)|아직|예정|계획|[다라]고 (?:한다|합니다)")
_IN_THE_KNOW = re.compile(r"(?:아는|밝은|정통한|가까운) ")
_PRONOUN = re.compile("그|그녀")
_REACH = 6  # sentences from the start
_LABEL_ENDS = frozenset({"의혹", "논란", "혐의", "사실", "주장", "폭로"})


def _lone_source(article: ParsedArticle, words: DisputeWords) -> Observation | None:
    dispute = read_dispute(article, words)
    if not dispute or dispute.documented or article.genre == "opinion":
        return None
    if dispute.is_court_report(article):
        return None
    accusers = dispute.on("accuser")
    if len(accusers) > 1 or any(source.kind != "unnamed" for source in accusers):
        return None
    if any(_is_admission(reply.sentence.text) for reply in dispute.replies):
        return None
    if any(_is_official(source, words) or _speaks_openly(source) for source in accusers):
        return None
    if any(map(_bears_witness, dispute.on("unknown", "onlooker"))):
        return None
    if accusers:
        source = accusers[0]
        if not _is_the_ground(article, dispute, source):
            return None
        own = [c for c in dispute.charges if c.grave and c.statement in source.statements]
        charge = min(own, key=lambda c: words.rank(c.words), default=dispute.charges[0])
        return _blame(article, dispute, charge, source, _doubt(article, dispute, words))
    heard = next((c for c in dispute.charges if c.grave and c.statement.hearsay), None)
    if heard is None or dispute.political or dispute.on("unknown", "onlooker"):
        return None
    return _blame(article, dispute, heard, None, _doubt(article, dispute, words))


def _is_admission(reply: str) -> bool:
    return bool(_ADMISSION.search(reply)) and not DENIAL.search(reply)


def _speaks_openly(source: Source) -> bool:
    """Whoever holds a press conference or sues is no informant, named or not."""
    return any(_IN_PUBLIC.search(statement.sentence.unquoted) for statement in source.statements)


def _is_official(source: Source, words: DisputeWords) -> bool:
    """경찰 관계자 gives the force's account, unlike a policeman who asks not to be named."""
    spokesperson = re.fullmatch(r"\S+(?<!당국) 관계자", source.name) and not source.is_hidden
    return bool(spokesperson) and any(word in source.name for word in words.authorities)


def _is_the_ground(article: ParsedArticle, dispute: Dispute, source: Source) -> bool:
    """Whether the source is offered as the ground of the charge, not as a later comment."""
    if source.statements[0].sentence not in article.story[:_REACH]:
        return False
    first = dispute.charges[0]
    return (
        first.framed
        or bool(first.statement.hearsay)
        or any(charge.statement in source.statements for charge in dispute.charges)
        or (first.grave and source.is_hidden)
    )


def _bears_witness(source: Source) -> bool:
    """Whether it is presented as confirming something: …고 증언했다."""
    return any(_TESTIMONY.search(statement.sentence.unquoted) for statement in source.statements)


def _doubt(article: ParsedArticle, dispute: Dispute, words: DisputeWords) -> str:
    headlined = article.headline and find_phrases(article.headline, words.wrongdoing)
    denied = any(DENIAL.search(reply.sentence.text) for reply in dispute.replies)
    if not (
        headlined or denied or any(charge.grave or charge.framed for charge in dispute.charges)
    ):
        return "익명의 말이 비위 의혹이라고 할 만큼 무거운 내용인지 확인해 주십시오."
    if any(reply.sentence is article.story[0] for reply in dispute.replies):
        return "이미 퍼진 의혹에 대한 당사자의 대응을 전하는 기사일 수 있습니다."
    if any(_may_be_the_accused(article, dispute, source) for source in dispute.on("accuser")):
        return "대명사로만 나오는 화자가 익명의 취재원인지 당사자 본인인지 확인해 주십시오."
    if not dispute.is_aimed:
        return UNAIMED
    if not dispute.accused.identified:
        return "의혹을 받는 쪽도 익명이어서 독자가 누구인지 알 수 있을지 분명하지 않습니다."
    if any(
        s.party.role == "cited"
        and not (s.party.is_someone or s.is_hidden or _IN_THE_KNOW.search(s.description))
        for s in dispute.on("accuser")
    ):
        return "근거로 든 것이 익명의 취재원인지 자료인지 확인해 주십시오."
    others = [source for source in dispute.on("unknown") if source.kind != "body"]
    if dispute.proceedings:
        return "수사나 처분이 언급됩니다. 공식 절차에서 확인된 내용인지 살펴봐 주십시오."
    if any(not DENIAL.search(s.sentence.text) for o in others for s in o.statements):
        return "다른 취재원도 나옵니다. 그 말이 의혹을 뒷받침하는지 확인해 주십시오."
    if any(_may_back(statement, dispute) for statement in read_statements(article)[1:]):
        return "자료나 다른 사람의 확인이 언급됩니다. 의혹을 뒷받침하는지 확인해 주십시오."
    return ABRIDGED if article.is_abridged else ""


def _may_be_the_accused(article: ParsedArticle, dispute: Dispute, source: Source) -> bool:
    """A bare 그, when the last person whom the story was about is the accused."""
    first = source.statements[0].sentence.number
    topics = (find_topic(s) for s in read_statements(article) if s.sentence.number < first)
    people = [t for t in topics if t and (t.is_someone or dispute.accused.may_be(t))]
    return bool(_PRONOUN.fullmatch(source.name) and people) and dispute.accused.may_be(people[-1])


def _may_back(statement: Statement, dispute: Dispute) -> bool:
    """Whether more than the one source's word may stand behind the charge."""
    text = statement.sentence.unquoted
    told = any(statement in source.statements for source in dispute.on("accuser"))
    if told or statement.hearsay or statement == dispute.charges[0].statement:
        return False
    if statement in dispute.replies and DENIAL.search(statement.sentence.text):
        return False
    return bool(_BACKING.search(text)) and not _LACKING.search(text)


def _name_allegation(charge: Charge) -> str:
    """What stands before 의혹: ‘불법 정치자금’, or ‘속였다’는."""
    sentence, match = charge.sentence, charge.words
    if not charge.grave or match.text in _LABEL_ENDS:
        return "비위"
    last = next(m for m in reversed(sentence.morphemes) if m.start < match.end)
    if last.is_noun:
        if any(m.is_grammar for m in sentence.morphemes if match.start <= m.start < match.end):
            return "비위"
        end = match.end  # 불법 takes the nouns that it qualifies along
        for after in (m for m in sentence.morphemes if m.start >= match.end):
            if (
                after.tag != "NNG"
                or after.form in _LABEL_ENDS
                or after.start > max(end, match.end + 1)
            ):
                break
            end = after.end
        return quote(sentence.text[match.start : end])
    statement = re.match(r".+다(?=[고는며]?$)", match.text)
    return f"{quote(statement[0])}는" if statement else "비위"


def _blame(
    article: ParsedArticle, dispute: Dispute, charge: Charge, source: Source | None, doubt: str
) -> Observation:
    accused = label(article, dispute.accused.party)
    facts = {"subject": accused} if accused else {}
    # Naming a charge that the source didn't make would put words in their mouth.
    is_theirs = source is None or charge.statement in source.statements
    allegation = _name_allegation(charge) if is_theirs else "비위"
    claim = f"이 기사는 {accused or '특정인'}에 대해 {allegation} 의혹을 제기합니다."
    if source is None:
        return Observation(
            whole([charge.sentence]),
            f"{claim} 그러나 누구에게서 들은 말인지 밝히지 않았고, 이를 뒷받침하는 자료도 "
            "제시하지 않았습니다. 독자는 이 내용을 믿어도 되는지 판단할 길이 없습니다.",
            facts=facts,
            doubt=doubt,
        )
    if described := label(article, source.party):
        facts["source"] = described
    introduced = f"기사에 {attach(described, '로')} 나오는 " if described else ""
    return Observation(
        whole([charge.sentence, source.statements[0].sentence]),
        f"{claim} 그런데 그 근거는 {introduced}익명 취재원 한 명의 말뿐입니다. 다른 취재원이나 "
        "자료로 사실을 확인했다는 내용은 기사에서 찾을 수 없습니다.",
        facts=facts,
        doubt=doubt,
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
    "비위 의혹의 근거가 이름 없는 취재원 한 명이나 출처 없는 전언뿐인 기사를 찾습니다. "
    "다른 취재원, 문서, 수사·재판 절차가 나오면 해당하지 않습니다.",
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
