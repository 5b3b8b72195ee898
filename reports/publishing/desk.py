"""The admin that every kind of document starts from."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from reports.publishing import building, views
from reports.publishing.page import Step
from reports.review.deciding import DecidingAdmin
from reports.review.models import Action, D


class KindAdmin(DecidingAdmin[D]):
    def preview(self, request: HttpRequest, document: D) -> HttpResponse:
        return render_preview(request, document)


def render_preview(request: HttpRequest, document: D, **more: object) -> HttpResponse:
    page, masks = building.preview(document)
    if document.is_published and document.is_waiting and document.note:
        note = masks.text(document.note)
        step = Step(date=timezone.now(), action=Action.CORRECT, editor="", note=note)
        page = page.model_copy(update={"history": (*page.history, step)})
    return views.render_page(request, page, masks, preview=document.get_desk_url(), **more)
