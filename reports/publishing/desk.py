"""The admin that every kind of document starts from."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from crcheck.desk import require
from crcheck.korean.text import normalise
from reports.publishing import building, masks, views
from reports.publishing.models import Mask
from reports.publishing.page import Step
from reports.review import roles
from reports.review.deciding import DecidingAdmin
from reports.review.models import Action, D


class KindAdmin(DecidingAdmin[D]):
    edits_masks = False  # whether its own worksheet has the list of marked words

    def screen_context(self, request: HttpRequest, document: D) -> dict[str, Any]:
        own = document.read(document.newest).masked
        # One that only a closed document lists can be lifted from any other.
        rows = sorted(masks.marked_words(document), key=lambda row: _holds(row, document))
        holders = {row.text: row.document if _holds(row, document) else None for row in rows}
        if self.edits_masks:
            holders = {word: holder for word, holder in holders.items() if word not in own}
        lifting = {row.text for row in masks.liftable(document) if document.is_waiting}
        panel = {
            "holders": [pair for pair in holders.items() if pair[0] not in lifting],
            "lifting": sorted(lifting),
            "has_box": not self.edits_masks,
        }
        return super().screen_context(request, document) | {"shared_masks": panel}

    def save_masks(self, request: HttpRequest, document: D, reason: str) -> D:
        lifted, own = request.POST.getlist("unmask"), document.read(document.newest).masked
        typed = (*request.POST.getlist("mask"), *request.POST.getlist("masked"))
        added = [word for word in map(normalise, typed) if word and word not in own]
        if not (lifted or added):
            return document
        # An approval lifts what its document listed and dropped, so they are listed first.
        for words in ([*own, *added, *lifted], [w for w in (*own, *added) if w not in lifted]):
            document = masks.set_words(
                document,
                actor=require(request, roles.EDIT),
                revision=document.newest.number,
                words=words,
                reason=reason,
            )
        return document

    def preview(self, request: HttpRequest, document: D) -> HttpResponse:
        return render_preview(request, document)


def render_preview(request: HttpRequest, document: D, **more: object) -> HttpResponse:
    page, hidden = building.preview(document)
    if document.is_published and document.is_waiting and document.note:
        note = hidden.text(document.note)
        step = Step(date=timezone.now(), action=Action.CORRECT, editor="", note=note)
        page = page.model_copy(update={"history": (*page.history, step)})
    return views.render_page(request, page, hidden, preview=document.get_desk_url(), **more)


def _holds(row: Mask, document: D) -> bool:
    """Whether the row is another open document's, on whose screen it must be lifted."""
    return row.document_id != document.pk and row.document.is_open
