"""A claim check in outline: each claim with its verdict, then what the sources say."""

import re
from collections import Counter

from crcheck.korean.article import Sentence, Span
from reports.articles.models import ArticleVersion
from reports.cards.content import MAX_SLIDES, MAX_TEXT, Credit, DeckType, Locked
from reports.cards.drafting.material.base import (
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
from reports.claims.models import Check
from reports.claims.planning.titles import has_default_title
from reports.claims.public.page import CheckedClaim, CheckPage
from reports.publishing.redaction import labelled
from reports.stories.topics import topics

ORIGIN = "A1"  # the credit of the article in which the claims were made
_LABEL = re.compile(r"^\[?팩트체크[]:] ?")  # the cover has its own


def outline(check: Check, page: CheckPage) -> Material:
    caveats = limits("이 검증의 한계", sentences(" ".join(page.limits)))
    caveats += disputes(page.reader_notices)
    room, is_alone = MAX_SLIDES - 2 - len(caveats), len(page.claims) == 1
    points = [
        point
        for claim in page.claims[:room]
        for point in (_verdict(claim, check.article, is_alone), *_grounds(claim, is_alone))
    ]
    evidence = [item for claim in page.claims for item in claim.evidence]
    quotations = [q for point in points for q in point.quotations]
    quotations += [q for item in evidence for q in quoted(item.id, item.text)]
    as_of = f"{day(page.as_of)} 기준입니다. " if page.as_of else ""
    return Material(
        type=DeckType.CLAIM_CHECK,
        revision=page.revision,
        headlines=_headlines(check, page),
        cover=_cover(page, room),
        points=(*points, *caveats),
        left_out=tuple(f"{claim.number}번 주장의 판정" for claim in page.claims[room:]),
        notice=f"{as_of}판정은 편집자가 내렸습니다. 근거 전체는 팩트체크 원문에 있습니다.",
        credits=tuple(_credits(check, page)),
        quotations=tuple(dict.fromkeys(quotations)),
        background=(
            page.headline,
            *(labelled(claim.text) for claim in page.claims),
            *(labelled(item.text) for item in evidence),
        ),
    )


def _headlines(check: Check, page: CheckPage) -> tuple[str, ...]:
    """A title that is only the claim is none for a cover: in large type it would read as ours."""
    question = "이 주장, 사실일까요?" if len(page.claims) == 1 else "이 주장들, 사실일까요?"
    title = _LABEL.sub("", page.headline)
    is_claim = any(labelled(claim.text).rstrip(".")[:20] in title for claim in page.claims)
    return (
        (question,) if is_claim or has_default_title(check.live_content.pack) else (title, question)
    )


def _cover(page: CheckPage, room: int) -> tuple[Locked, ...]:
    """The verdict, so that a shared cover never leaves a false claim standing alone."""
    first, count = page.claims[0], len(page.claims)
    if count == 1:
        verdict = Locked(kind="verdict", label="판정", text=first.verdict_label)
        return _claim(first), verdict  # under a topic alone, it would seem to judge the topic
    counts = Counter(claim.verdict_label for claim in page.claims)
    verdicts = ", ".join(f"{label} {number}건" for label, number in counts.items())
    parts = [
        Locked(kind="verdict", label="판정", text=verdicts),
        Locked(kind="note", text=f"{_subject(first)}주장 {count}건을 검증했습니다."),
    ]
    if count > room:
        parts.append(Locked(kind="omission", text=f"이 카드에는 앞의 {room}건만 실었습니다."))
    return tuple(parts)


def _subject(first: CheckedClaim) -> str:
    """In nouns alone: a whole claim can't stand without its own verdict."""
    words = topics(Sentence(0, Span("title", 0, len(first.text)), first.text))[:3]
    return f"{' · '.join(words)} 등에 관한 " if words else ""


def _claim(claim: CheckedClaim) -> Locked:
    whose = f"{labelled(claim.speaker)}의 주장" if claim.speaker else "검증한 주장"
    text = labelled(claim.text)
    if len(text) > MAX_TEXT or not is_harmless(text):
        text = f"원문의 {claim.number}번 주장"
    return Locked(kind="claim", label=whose, text=text)


def _verdict(claim: CheckedClaim, article: ArticleVersion | None, is_alone: bool) -> Point:
    is_verbatim = article and claim.text in f"{article.title}\n{article.body}"
    quotations = quoted(ORIGIN, claim.text, speaker=claim.speaker) if is_verbatim else ()
    verdict = Locked(kind="verdict", label="판정", text=claim.verdict_label)
    note = claim.ruling.note if claim.ruling else ""
    caveat = claim.caveat.replace("아래에", "원문에")  # it was worded for the check's page
    caveats = [Locked(kind="note", text=caveat)] if caveat else []
    return Point(
        "이렇게 판정했습니다" if is_alone else f"{claim.number}번 주장",
        sentences(note) if is_harmless(note) else (),
        "판정을 도장처럼 크게. 주장보다 판정이 먼저 보이게 합니다.",
        quotations,
        caveat=True,
        locked=(*([] if quotations else [_claim(claim)]), verdict, *caveats),
    )


def _grounds(claim: CheckedClaim, is_alone: bool) -> list[Point]:
    if not claim.evidence or claim.is_lifted:  # its evidence may be why it was lifted
        return []
    lines = [claim.conclusion.text] if claim.conclusion else []
    if claim.sides:
        lines.append("주장을 뒷받침하는 자료와 반박하는 자료가 모두 있습니다.")
    lines += [f"아직 확인하지 못한 점: {rule.text}" for rule in claim.unverified[:1]]
    lines += [labelled(line.text) for line in claim.sentences]
    # One side's words alone would decide a matter that the sources leave open.
    leaders = [v.lead for v in claim.voices if claim.leading and v.lead.stance == claim.leading]
    whose = "" if is_alone else f"{claim.number}번 주장의 "
    point = Point(
        "자료는 이렇게 말합니다" if is_alone else f"{whose}근거 자료",
        tuple(lines),
        "겹쳐 놓은 문서와 돋보기",
        tuple(q for lead in leaders for q in quoted(lead.id, lead.text)),
        locked=(
            Locked(kind="note", label=claim.rated_side, text=claim.strength),
            Locked(kind="note", label=f"{whose}판정", text=claim.verdict_label),
        ),
        topic=f"{whose}근거 자료",
    )
    return [point]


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
