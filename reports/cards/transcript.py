"""A deck as plain text, for the desk's search and for showing what a revision changed."""

from reports.cards.content import Content


def transcript(content: Content) -> str:
    lines = []
    for number, slide in enumerate(content.slides, 1):
        lines += [f"[{number}] {slide.heading}", slide.full_text]
        if slide.quotation:
            lines.append(f"“{slide.quotation.text}” ({slide.quotation.credit})")
        lines += [f"대체 텍스트: {slide.alt}", f"시각 힌트: {slide.visual_hint}"]
    for credit in content.credits:
        listed = (credit.outlet, credit.domain, credit.headline, credit.byline, credit.published)
        lines.append(f"{credit.id}: {' · '.join(str(part) for part in listed if part)}")
    lines += [f"게재 확인: {s.entity} ({s.editor})" for s in content.sign_offs]
    if content.qr_url:
        lines.append(f"QR 코드: {content.qr_url}")
    if content.lifetime_hours:
        lines.append(f"유효 시간: {content.lifetime_hours}시간")
    if content.degraded:
        lines.append("자동 작성 실패")
    return "\n".join(filter(None, lines))
