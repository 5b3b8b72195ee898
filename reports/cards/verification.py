"""What must hold of a deck before every save. Unlike a gate, this leaves no draft to mend."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from crcheck.errors import BadInput
from reports.cards.content import (
    MAX_ALT,
    MAX_HEADING,
    MAX_QUOTATION,
    MAX_SLIDES,
    MAX_TEXT,
    Content,
    DeckType,
    Slide,
)
from reports.cards.drafting.material import material_of
from reports.cards.gates.approval import source_problem
from reports.review.models import Document

MIN_SLIDES = 3
MAX_HINT = 300


def verify(content: Content, *, source: Document | None, stored: Content | None) -> None:
    """`stored` is the newest revision so far."""
    if (content.type == DeckType.EVERGREEN) != (source is None):
        raise BadInput(_("Every deck but an evergreen one is made from a published document."))
    if content.lifetime_hours is not None and content.lifetime_hours < 1:
        raise BadInput(_("A deck's lifetime is at least one hour."))
    verify_slides(content)
    _verify_quotations(content, source, stored)


def verify_slides(content: Content) -> None:
    if not MIN_SLIDES <= len(content.slides) <= MAX_SLIDES:
        raise BadInput(
            _("A deck has %(least)d to %(most)d slides.")
            % {"least": MIN_SLIDES, "most": MAX_SLIDES}
        )
    roles = [slide.role for slide in content.slides]
    if roles != ["cover", *["body"] * (len(roles) - 2), "sources"]:
        raise BadInput(_("A deck starts with its cover and ends with its sources."))
    for number, slide in enumerate(content.slides, 1):
        _verify_lengths(slide, _("Slide %d") % number)


def _verify_lengths(slide: Slide, where: str) -> None:
    quotation = slide.quotation.text if slide.quotation else ""
    for label, text, limit, is_required in (
        (pgettext("slide", "Heading"), slide.heading, MAX_HEADING, True),
        (pgettext("slide", "Text"), slide.text, MAX_TEXT, False),
        (pgettext("slide", "Quotation"), quotation, MAX_QUOTATION, False),
        (_("Alt text"), slide.alt, MAX_ALT, True),
        (_("Visual hint"), slide.visual_hint, MAX_HINT, True),
    ):
        if len(text) > limit or (is_required and not text.strip()):
            rule = _("Write 1 to %(limit)d characters; this has %(length)d.")
            raise BadInput(f"{where}, {label}: {rule % {'limit': limit, 'length': len(text)}}")


def _verify_quotations(content: Content, source: Document | None, stored: Content | None) -> None:
    used = [slide.quotation for slide in content.slides if slide.quotation]
    if not used:
        return
    if source and not source_problem(content, source):
        offered = material_of(source).quotations
    else:
        # They were checked when saved, and the source gate now holds the deck back.
        offered = tuple(s.quotation for s in (stored.slides if stored else ()) if s.quotation)
    credited = {credit.id for credit in content.credits}
    for quotation in used:
        unnamed = (each.model_copy(update={"speaker": ""}) for each in offered)  # as once stored
        if quotation not in (*offered, *unnamed) or quotation.credit not in credited:
            raise BadInput(_("“%s” isn't a quotation that the source shows.") % quotation.text)
