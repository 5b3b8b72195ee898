"""A claim check in outline: each claim with its verdict, then what the sources say."""

from reports.articles.models import ArticleVersion
from reports.cards.content import MAX_SLIDES, MAX_TEXT, Credit, DeckType, Locked
from reports.cards.drafting.material.base import (
    Material,
    Point,
    credit,
    day,
    disputes,
    quoted,
    sentences,
)
from reports.claims.models import Check
from reports.claims.public.page import CheckedClaim, CheckPage
from reports.publishing.redaction import labelled

ORIGIN = "A1"  # the credit of the article in which the claims were made
_MAX_CLAIMS = MAX_SLIDES - 4  # besides the cover, the limits, a dispute and the sources


def outline(check: Check, page: CheckPage) -> Material:
    points = [
        point
        for claim in page.claims[:_MAX_CLAIMS]
        for point in (_verdict(claim, check.article), *_grounds(claim))
    ]
    if page.limits:
        limits = sentences(" ".join(page.limits))
        points.append(Point("이 검증의 한계", limits, "빈칸이 남은 점검표", caveat=True))
    evidence = [item for claim in page.claims for item in claim.evidence]
    quotations = [q for point in points for q in point.quotations]
    quotations += [q for item in evidence for q in quoted(item.id, item.text)]
    as_of = f"{day(page.as_of)} 기준입니다. " if page.as_of else ""
    lead = _lead(page)
    return Material(
        type=DeckType.CLAIM_CHECK,
        revision=page.revision,
        headlines=(f"팩트체크: {page.headline}", "이 주장, 사실일까요?"),
        cover=(Locked(kind="caveat", text=lead),),
        points=(*points, *disputes(page.reader_notices)),
        notice=f"{as_of}판정은 편집자가 내렸습니다. 근거 전체는 팩트체크 원문에 있습니다.",
        credits=tuple(_credits(check, page)),
        quotations=tuple(dict.fromkeys(quotations)),
        background=(
            *(labelled(claim.text) for claim in page.claims),
            *(labelled(item.text) for item in evidence),
        ),
    )


def _lead(page: CheckPage) -> str:
    """The verdict, so that a shared cover never leaves a false claim standing alone."""
    verdicts = [claim.verdict_label for claim in page.claims]
    if len(verdicts) == 1:
        return f"판정: {verdicts[0]}"
    counts = ", ".join(f"{v} {verdicts.count(v)}건" for v in dict.fromkeys(verdicts))
    return f"주장 {len(verdicts)}건을 검증했습니다.\n판정: {counts}"


def _verdict(claim: CheckedClaim, article: ArticleVersion | None) -> Point:
    whose = f"{labelled(claim.speaker)}의 주장" if claim.speaker else "검증한 주장"
    stated = f"{whose}: {labelled(claim.text)}"
    is_verbatim = article and claim.text in f"{article.title}\n{article.body}"
    quotations = quoted(ORIGIN, claim.text) if is_verbatim else ()
    if quotations:
        said = f"{whose}에" if claim.speaker else "주장에"
        stated = f"여기 인용한 {said} 대한 판정입니다."
    elif len(stated) > MAX_TEXT:
        stated = f"원문의 {claim.number}번 주장에 대한 판정입니다."
    note = sentences(claim.ruling.note) if claim.ruling else ()
    hint = "판정을 도장처럼 크게. 주장보다 판정이 먼저 보이게 합니다."
    return Point(f"판정: {claim.verdict_label}", (stated, *note), hint, quotations, caveat=True)


def _grounds(claim: CheckedClaim) -> list[Point]:
    lines = [claim.conclusion.text] if claim.conclusion else []
    if claim.sides:
        lines.append("주장을 뒷받침하는 자료와 반박하는 자료가 모두 있습니다.")
    lines += [f"아직 확인하지 못한 점: {rule.text}" for rule in claim.unverified[:1]]
    lines.append(f"{claim.rated_side}: {claim.strength}")
    lines += [labelled(line.text) for line in claim.sentences]
    # One side's words alone would decide a matter that the sources leave open.
    leaders = [v.lead for v in claim.voices if claim.leading and v.lead.stance == claim.leading]
    quotations = tuple(q for lead in leaders for q in quoted(lead.id, lead.text))
    hint = "겹쳐 놓은 문서와 돋보기"
    return (
        [Point("자료는 이렇게 말합니다", tuple(lines), hint, quotations)] if claim.evidence else []
    )


def _credits(check: Check, page: CheckPage) -> list[Credit]:
    snapshots = {source.id: source.snapshot for source in check.live_content.sources}
    items = {item.id: item for claim in page.claims for item in claim.evidence}
    credits = [
        credit(
            item.id,
            outlet=item.publisher,
            headline=item.title,
            byline=item.byline,
            published=item.published,
            url=item.url,
            snapshot=snapshots[item.id],
        )
        for item in items.values()
    ]
    if origin := page.article:
        made_in = credit(
            ORIGIN,
            outlet=origin.outlet_name,
            headline=origin.title,
            byline=origin.byline,
            published=origin.published,
            url=origin.url,
            version=check.article_id,
        )
        credits.insert(0, made_in)
    return credits
