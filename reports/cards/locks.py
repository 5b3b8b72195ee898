"""What the server set on a deck's slides stays as it is, and where it is, through every edit."""

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from reports.cards.content import Content, Slide
from reports.cards.drafting import layout

SERVERS = ("id", "visual", "locked", "is_fixed", "is_main")
_UNSET = layout.body("", "", "")


def require_kept(old: Content, new: Content) -> None:
    """Both run from a cover to the sources."""
    waiting = {slide.id: slide for slide in old.slides[1:-1] if slide.id}
    omission = layout.omission(old.topics, new.slides)
    originals = [
        old.slides[0],
        *(waiting.pop(slide.id, _UNSET) for slide in new.slides[1:-1]),
        old.slides[-1].model_copy(update={"locked": omission}),
    ]
    for slide in waiting.values():
        if slide.is_required:
            message = _("“%s” carries the main event, a verdict or a caveat, and can't be removed.")
            raise BadInput(message % slide.heading)
    for number, (original, slide) in enumerate(zip(originals, new.slides, strict=True), 1):
        if any(getattr(original, name) != getattr(slide, name) for name in _kept(original)):
            raise BadInput(_("Slide %d: what is set from the source can't be changed.") % number)
        if slide.is_main and not (slide.text or slide.visual or slide.quotation or slide.is_fixed):
            raise BadInput(_("Slide %d tells the main event, so it can't be empty.") % number)


def _kept(slide: Slide) -> list[str]:
    words = ["heading", "text"] if slide.is_fixed else []
    return [*SERVERS, *words, *(["quotation"] if slide.keeps_quotation else [])]
