"""What a deck may be made from: only what a published document shows its readers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from crcheck.errors import BadInput, Conflict
from reports.cards.content import Topic
from reports.cards.drafting.material import audits, checks, monitors, stories
from reports.cards.drafting.material.base import Material, Point
from reports.publishing.building import masked_page
from reports.publishing.kinds import kind_of
from reports.review.models import Document

__all__ = ["Material", "Point", "material_of", "outdated", "require_source"]

OUTLINES: dict[str, Callable[[Any, Any], Material]] = {
    "report": audits.outline,
    "check": checks.outline,
    "story": stories.outline,
    "monitor": monitors.outline,
}


def require_source(document: Document) -> None:
    if kind_of(document).name not in OUTLINES:
        raise BadInput(_("Cards are made from an audit, a claim check, a story or a monitor."))
    if not document.is_public:
        raise Conflict(_("Cards are made only from what readers can see, and this isn't public."))
    if problem := outdated(document):
        raise Conflict(problem)


def outdated(document: Document) -> str:
    """Why a public page can't be retold until it is corrected, if so."""
    if monitors.lapsed_in(document):
        return _(
            "The monitor counts a report that was withdrawn, hidden or corrected. "
            "Count again and publish a correction before making cards."
        )
    return ""


def material_of(document: Document) -> Material:
    """The live revision, masked as on its public page. Raises Conflict if that isn't public."""
    document = document.specific()
    require_source(document)
    assert document.live is not None
    page = masked_page(document, document.live)
    with translation.override("ko"):  # a deck stores these words, whoever asks for it
        material = OUTLINES[page.kind](document, page)
    points = tuple(replace(point, id=f"s{n}") for n, point in enumerate(material.points, 1))
    topics = [Topic(slide="", name=name) for name in material.left_out]
    topics += [Topic(slide=point.id, name=point.topic or point.heading) for point in points]
    return replace(material, points=points, topics=tuple(topics))
