"""An audit in outline: the article, each finding, the outlet's answer and the audit's limits."""

from collections.abc import Sequence
from dataclasses import replace

from crcheck.korean.particles import attach
from reports.audits.content import Finding
from reports.audits.labels import HELPLINE
from reports.audits.models import Report
from reports.audits.public.page import ReportPage
from reports.cards.content import MAX_QUOTATION, MAX_TEXT, Credit, DeckType, Locked, Quotation
from reports.cards.drafting.material import visuals
from reports.cards.drafting.material.base import (
    SEE_ORIGINAL,
    Material,
    Point,
    credit,
    day,
    disputes,
    is_harmless,
    limits,
    quoted,
    sentences,
)
from reports.publishing.redaction import labelled


def outline(report: Report, page: ReportPage) -> Material:
    findings = sorted(page.content.findings, key=lambda finding: finding.rank)
    outlet = report.article.article.outlet
    audited = credit(
        "S1",
        outlet=page.outlet,
        headline=page.audited_headline,
        byline=page.article.byline,
        published=page.article.published,
        url=page.article.url,
        domain=outlet.domain if outlet and page.outlet_id else "",
        version=report.article_id,
    )
    title = quoted("S1", page.article.title)
    points = [*map(_finding, findings), *_rewrite(findings, title), *_caveats(page)]
    if findings:
        points[0] = replace(points[0], is_main=True)  # the cover names it
    if page.content.assessment or not findings:
        result = _named("살펴본 결과", sentences(page.content.overview), "점검표와 연필")
        points.insert(0, replace(result, is_main=not findings))
    whose = f"{audited.outlet} 기사" if audited.outlet else "이 기사"
    when = f"{day(audited.published)}에 나온 " if audited.published and audited.outlet else ""
    outcome = f" {len(findings)}건을 지적했습니다." if findings else ""
    if title and not any(point.quotations[:1] == title for point in points):
        lines = ("이런 제목의 기사입니다.",)
        points.insert(
            0, Point("어떤 기사인가요", lines, "오려 낸 신문 제목", title, topic="기사 제목")
        )
    nature = f"{when}{attach(whose, '를')} 보도 윤리 기준으로 살펴본 비평입니다.{outcome}"
    return Material(
        type=DeckType.AUDIT,
        revision=page.revision,
        headlines=(page.headline, *_headlines(whose, findings), "이 기사, 이렇게 읽었습니다"),
        cover=(Locked(kind="note", text=nature),),
        points=tuple(points),
        notice="기사에 대한 비평 의견을 간추린 카드입니다. 근거와 전문은 보고서에 있습니다.",
        credits=(audited, *_compared(findings)),
        quotations=tuple(dict.fromkeys(q for point in points for q in point.quotations)),
        background=(
            labelled(page.content.summary),
            *(labelled(answer.text) for answer in (page.reply.answers if page.reply else ())),
            *(f"{c.label} {c.heading}" for finding in findings for c in finding.citations),
        ),
    )


def _headlines(whose: str, findings: Sequence[Finding]) -> list[str]:
    if not findings:
        return [f"{whose}, 이렇게 읽었습니다"]
    more = " 등" if len(findings) > 1 else ""
    return [f"{whose} 비평: {findings[0].label}{more}"]


def _finding(finding: Finding) -> Point:
    grounds = tuple(Locked(kind="note", label="근거", text=c.label) for c in finding.citations[:1])
    evidence = [] if finding.hides_evidence else [piece.text for piece in finding.evidence]
    quotations = quoted("S1", *evidence)
    hint = "인용한 대목에 형광펜 표시" if quotations else "신문 지면 위의 돋보기"
    hint += ". 인물 사진은 쓰지 않습니다."
    return _named(finding.label, sentences(finding.explanation), hint, quotations, grounds)


def _rewrite(findings: Sequence[Finding], title: tuple[Quotation, ...]) -> list[Point]:
    better = [labelled(f.rewrite) for f in findings if f.rewrite and not f.hides_evidence]
    if not (title and better and len(better[0]) <= MAX_QUOTATION):
        return []
    heading, hint = "제목, 이렇게 쓸 수 있었습니다", "위아래로 놓은 두 제목"
    return [
        Point(heading, (), hint, title, visual=visuals.rewrite(better[0]), topic="고쳐 쓴 제목")
    ]


def _named(
    heading: str,
    lines: tuple[str, ...],
    hint: str,
    quotations: tuple[Quotation, ...] = (),
    locked: tuple[Locked, ...] = (),
) -> Point:
    """A point that is at least named, even if its words can't be used."""
    point = Point(heading, lines, hint, quotations, locked=locked)
    return replace(point, fallback=replace(point, lines=(SEE_ORIGINAL,)))


def _caveats(page: ReportPage) -> list[Point]:
    points = []
    if page.reply and page.content.findings:
        lines = sentences(page.reply.sentence)
        if page.reply.answers:
            # Whole or not at all: we are the last who may choose among the outlet's words.
            answer = " ".join(labelled(answer.text) for answer in page.reply.answers)
            whole = f"언론사의 답변입니다. {answer}"
            elsewhere = "언론사가 답변을 보내왔습니다. 답변 전문은 보고서에서 읽을 수 있습니다."
            lines = (whole if len(whole) <= MAX_TEXT and is_harmless(answer) else elsewhere, *lines)
        points.append(Point("언론사의 입장", lines, "마주 보는 말풍선", caveat=True))
    unassessed = sentences(" ".join([page.content.coverage, *page.content.notices]))
    points += limits("이 비평이 살피지 못한 것", unassessed)
    if page.needs_helpline:
        points.append(Point("도움이 필요하다면", (str(HELPLINE),), "글자만 크게", caveat=True))
    return [*points, *disputes(page.reader_notices)]


def _compared(findings: Sequence[Finding]) -> list[Credit]:
    others = {f.compared_with.version: f.compared_with for f in findings if f.compared_with}
    return [
        credit(
            f"S{number}",
            outlet=other.outlet,
            headline=other.title,
            published=other.published,
            url=other.url,
            version=other.version,
        )
        for number, other in enumerate(others.values(), 2)
    ]
