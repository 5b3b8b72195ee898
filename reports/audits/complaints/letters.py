"""The letter of complaint. It leaves the newsroom, so it is made from public pages alone.

It is always in Korean. The desk's preview and the DOCX draw the same blocks.
"""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from crcheck.errors import Conflict
from crcheck.files.word import WordFile
from crcheck.korean.particles import attach
from crcheck.newsroom import identity
from ethics.importing.ids import place_of
from ethics.lineage import Lineage
from reports.audits.complaints.bodies import BODIES, Body
from reports.audits.content import Citation
from reports.audits.models import Report
from reports.audits.models.complaints import Addressee, Complaint, Result
from reports.audits.public.excerpts import QuotedFinding
from reports.audits.public.page import ReportPage
from reports.publishing import selectors
from reports.publishing.fields import for_readers
from reports.publishing.kinds import kind_of
from reports.publishing.masking import Masks
from reports.publishing.masks import masks_for
from reports.publishing.page import Page
from reports.publishing.redaction import labelled
from reports.review.models import Document

_STYLES = {"text": "Normal", "quote": "Quote", "small": "Caption"}
_LEVELS = {"part": 1, "article": 2, "fault": 3}


@dataclass(frozen=True)
class Block:
    kind: Literal["part", "article", "fault", "text", "quote", "small", "table"]
    text: str = ""
    lead: str = ""  # in bold, before the text
    rows: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Letter:
    title: str
    sender: str
    blocks: list[Block]

    def to_docx(self) -> bytes:
        file = WordFile(self.title, self.sender)
        for block in self.blocks:
            if block.kind == "table":
                file.table(block.rows, [1, 5], header=False)
            elif block.kind in _LEVELS:
                file.heading(block.text, _LEVELS[block.kind])
            else:
                file.paragraph(block.text, _STYLES[block.kind], lead=block.lead)
        return file.to_bytes()


def covered(complaint: Complaint) -> list[tuple[Report, ReportPage]]:
    """What the letter can hold: the reports, or their successors, that publicly find fault."""
    ids = dict.fromkeys(i.report.superseded_by_id or i.report_id for i in complaint.items.all())
    pages = {page.id: page for page in selectors.pages(ids) if page.content.findings}
    reports = Report.objects.select_related("article__article__outlet", "live").in_bulk(pages)
    return [(reports[pk], pages[pk]) for pk in ids if pk in pages]


def masks_of(reports: Iterable[Report], source: Document | None) -> Masks:
    """All of them together: a name that one report masks mustn't stand in the next."""
    each = [masks_for(report) for report in reports]
    if source and (found := selectors.find(kind_of(source), source.pk)):
        each.append(found[1])
    return Masks(
        words=frozenset(word for masks in each for word in masks.words),
        passages=frozenset(passage for masks in each for passage in masks.passages),
        sources=tuple(dict.fromkeys(text for masks in each for text in masks.sources)),
        logins=frozenset(login for masks in each for login in masks.logins),
    )


def compose(complaint: Complaint) -> Letter:
    if complaint.discarded_at:
        raise Conflict(_("This complaint was discarded."))
    if not (found := covered(complaint)):
        raise Conflict(_("None of this complaint's reports is public with findings any more."))
    is_to_outlet = complaint.addressee == Addressee.OMBUDSMAN
    if is_to_outlet and len({report.article.article.outlet_id for report, _page in found}) > 1:
        raise Conflict(_("These articles now belong to different outlets. Draft the letters anew."))
    masks = masks_of((item.report for item in complaint.items.all()), complaint.source)
    pages = [for_readers(page, masks) for _report, page in found]
    sources = selectors.pages([complaint.source_id] if complaint.source_id else [])
    source = for_readers(sources[0], masks) if sources else None
    body, newsroom = BODIES[complaint.addressee], identity.current()
    filings = [o.date for o in complaint.standing_outcomes if o.result == Result.FILED]
    day = min(filings, default=timezone.localdate())
    with translation.override("ko"):
        demand = labelled(masks.text(complaint.demand)) or body.demand
        blocks = [
            *_opening(body, pages, source, day, is_to_outlet=is_to_outlet),
            Block("part", "요청 사항"),
            *_points(demand),
            Block("part", "대상 기사와 문제점"),
        ]
        for number, page in enumerate(pages, 1):
            blocks += _article(f"기사 {number}. " if pages[1:] else "", page, body, day)
        blocks += _closing(body, pages)
    title = "기사 시정 요청서" if is_to_outlet else "기사 심의 요청서"
    return Letter(title, newsroom.name, blocks)


def _opening(
    body: Body,
    pages: list[ReportPage],
    source: Page | None,
    day: datetime.date,
    *,
    is_to_outlet: bool,
) -> Iterator[Block]:
    newsroom = identity.current()
    outlets = list(dict.fromkeys(labelled(page.outlet) for page in pages if page.outlet))
    whose = f"{outlets[0]} 등 {len(outlets)}개 매체" if outlets[1:] else "".join(outlets)
    count = f"기사 {len(pages)}건"
    yield _table(
        ("수신", f"{''.join(outlets[:1])} {body.name}" if is_to_outlet else body.full_name),
        ("발신", newsroom.name),
        ("날짜", _day(day)),
        ("제목", f"{whose} {count}에 대한 {'시정' if is_to_outlet else '심의'} 요청".strip()),
    )
    we = f"{attach(newsroom.name, '는')} 시민의 눈으로 언론 보도를 살피고 비평합니다."
    if is_to_outlet:
        greeting = "귀사의 발전을 기원합니다."
        ask = (
            f"저희는 귀사의 {count}에서 언론 윤리에 어긋난다고 판단되는 대목을 확인했습니다. "
            "이에 「언론중재 및 피해구제 등에 관한 법률」 제6조가 정한 고충처리인 제도의 취지에 "
            "따라 아래와 같이 조사와 시정을 요청합니다."
        )
    else:
        greeting = "언론 윤리를 지키기 위한 귀 위원회의 노고에 감사드립니다."
        ask = (
            f"저희는 아래 {count}에서 언론 윤리에 어긋난다고 판단되는 대목을 확인해 "
            "귀 위원회에 심의를 요청합니다."
        )
    yield Block("text", f"1. {greeting}")
    yield Block("text", f"2. {we} {ask}")
    if source:
        background = f"3. 이 요청의 배경은 저희가 공개한 「{source.headline}」에 있습니다."
        yield Block("text", f"{background}\n{source.url}")


def _points(demand: str) -> Iterator[Block]:
    lines = [line.strip() for line in demand.splitlines() if line.strip()]
    marks = "가나다라마바사아자차카타파하"
    # An editor's own numbering is left alone.
    is_numbered = any(line[1:3] in {". ", ") "} or not line[0].isalnum() for line in lines)
    if is_numbered or not 1 < len(lines) <= len(marks):
        yield from (Block("text", line) for line in lines)
    else:
        yield from (Block("text", f"{marks[at]}. {line}") for at, line in enumerate(lines))


def _article(number: str, page: ReportPage, body: Body, day: datetime.date) -> Iterator[Block]:
    article = page.article
    yield Block("article", number + " ".join(page.audited_headline.split()))
    yield _table(
        ("매체", labelled(page.outlet)),
        ("보도일", _day(timezone.localdate(article.published)) if article.published else ""),
        ("작성자", labelled(article.byline)),
        ("기사 주소", article.url),
        ("확인한 날", f"{_day(timezone.localdate(page.as_of))} (인용은 이날 확보한 기사 기준)"),
        ("비평 전문", page.url),
    )
    for place, finding in enumerate(page.content.findings, 1):
        yield from _fault(place, finding, body, day)
    # Whoever judges should also have what speaks for the outlet.
    answers = page.reply.answers if page.reply else ()
    corrections = [outcome for outcome in page.outcomes if outcome.result == Result.CORRECTED]
    if answers or corrections:
        yield Block("fault", "언론사의 답변과 조치")
    for answer in answers:
        yield Block("text", f"{_day(timezone.localdate(answer.received_at))} {answer.note}", "답변")
        yield Block("quote", labelled(answer.text))
    for outcome in corrections:
        told = f"{_day(outcome.date)} {labelled(outcome.note)}"
        yield Block("text", told.strip(), outcome.label)


def _fault(place: int, finding: QuotedFinding, body: Body, day: datetime.date) -> Iterator[Block]:
    yield Block("fault", f"문제 {place}. {finding.label}")
    for excerpt in finding.shown:
        where = "기사 제목" if excerpt.field == "title" else "기사 본문"
        yield Block("quote", labelled(excerpt.text), where)
    if finding.withheld:
        yield Block("text", finding.withheld)
    if other := finding.compared_with:
        named = " · ".join(filter(None, [other.outlet, other.title, other.url]))
        yield Block("text", labelled(named), "비교한 글")
        yield Block("quote", labelled(other.text))
    yield Block("text", labelled(finding.explanation), "이유")
    if finding.remedy:
        yield Block("text", labelled(finding.remedy), "바로잡을 방법")
    for citation in sorted(finding.citations, key=lambda citation: not body.applies(citation)):
        says = f"“{citation.text}”" if citation.verbatim else f"요지: {citation.text}"
        lead = "근거 조항" if body.applies(citation) else "참고 조항"
        yield Block("text", f"{citation.label}\n{says}\n{_since(citation, day)}".strip(), lead)


def _since(citation: Citation, day: datetime.date) -> str:
    """The addressee looks a number up in the edition of the letter's day."""
    lineage = Lineage.of(citation.provision, on=day)
    if not (cited := lineage.cited(citation.provision, citation.mark)):
        return ""
    if not (now := lineage.successor(cited)):
        return "※ 비평 당시의 조항이며, 현행 규정에는 없습니다."
    if cited.wording and now.wording and now.wording != cited.wording:
        return f"※ 비평 당시의 문안입니다. 현행 조항: {now.label} “{now.wording}”"
    if place_of(now) != place_of(cited):
        return f"※ 비평 당시의 조항 번호입니다. 현행 조항: {now.label}"
    return ""


def _closing(body: Body, pages: list[ReportPage]) -> Iterator[Block]:
    cited = [c for page in pages for finding in page.content.findings for c in finding.citations]
    newsroom = identity.current()
    yield Block("part", "일러두기")
    if others := dict.fromkeys(citation.code for citation in cited if not body.applies(citation)):
        yield Block(
            "small",
            f"‘참고 조항’({', '.join(others)})은 귀 위원회의 심의 기준인 {body.codes}의 조항이 "
            "아니며, 판단에 참고하시도록 적었습니다.",
        )
    if not all(citation.verbatim for citation in cited):
        yield Block("small", "‘요지’는 조항의 원문이 아니라 저희가 간추린 내용입니다.")
    yield Block(
        "small",
        "위 내용은 기계가 쓴 초안을 편집자가 검토하고 승인해 공개한 비평에서 옮겼습니다. "
        "공개할 때 가린 내용은 이 문서에서도 가렸습니다.",
    )
    yield Block("part", "보내는 곳")
    yield _table(
        ("이름", newsroom.name), ("발행처", newsroom.publisher), ("연락처", newsroom.contact)
    )


def _table(*rows: tuple[str, str]) -> Block:
    return Block("table", rows=tuple(row for row in rows if row[1]))


def _day(day: datetime.date) -> str:
    return f"{day.year}년 {day.month}월 {day.day}일"
