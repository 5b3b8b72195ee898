"""Card decks in the admin. No admin form writes a deck: every button calls a service."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Case, Q, QuerySet, When
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST, require_safe

from crcheck.desk import OptionFilter, Routes, refusal_shown, require
from crcheck.errors import BadInput, Refusal
from reports.cards.content import Content
from reports.cards.desk.forms import DeckForm, EvergreenForm, MakeForm, SignOffForm
from reports.cards.desk.screen import deck_page
from reports.cards.drafting.services import DRAFT_DECK, request_deck
from reports.cards.editing import quotations_for
from reports.cards.entities.signoff import sign_off
from reports.cards.models import Deck
from reports.cards.public import views
from reports.cards.rendering.export import deck_zip
from reports.publishing import building
from reports.publishing.desk import KindAdmin
from reports.review import roles
from reports.review.models import Revision, Status
from reports.review.progress import Progress

_DEGRADED = {"status__in": [Status.AI_DRAFT, Status.IN_REVIEW], "latest__content__degraded": True}


class DegradedFilter(OptionFilter):
    title = _("Drafting")
    parameter_name = "degraded"
    options = {"yes": (_("Needs a person"), Q(**_DEGRADED))}


@admin.register(Deck)
class DeckAdmin(KindAdmin[Deck]):
    list_display = ["headline", "type", "state", "planned", "assigned_to", "drafted"]
    progress = Progress(DRAFT_DECK, _("Drafting the deck"), _("The deck couldn't be drafted"))
    list_filter = [DegradedFilter, "type", *KindAdmin.list_filter]

    @admin.display(description=_("status"), ordering="status")
    def state(self, deck: Deck) -> str:
        marks: list[tuple[str, object]] = []
        if deck.is_open and deck.content.degraded:
            marks.append(("critical", _("Needs a person")))
        if deck.is_dated:
            marks.append(("major", pgettext("card deck", "Dated")))
        badges = format_html_join(" ", '<span class="badge {}">{}</span>', marks)
        return format_html("{} {}", self.standing(deck), badges)

    @admin.display(description=_("slot"), ordering="slot__at")
    def planned(self, deck: Deck) -> str | None:
        slot = getattr(deck, "slot", None)
        return slot and f"{timezone.localtime(slot.at):%Y-%m-%d %H:%M}"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deck]:
        return Deck.objects.select_related("latest", "live", "slot")

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """What the machine gave up on comes first: that is the human queue."""
        return [Case(When(**_DEGRADED, then=0), default=1).asc(), "-pk"]

    def routes(self) -> Routes:
        return super().routes() | {
            "make": ("make/", require_POST(self.make_view)),
            "progress": ("progress/<int:job_id>/", self.progress_view),
            "sign_off": ("<int:pk>/sign-off/", require_POST(self.sign_off_view)),
            "download": ("<int:pk>/download/", require_safe(self.download_view)),
        }

    def screen(self, request: HttpRequest, document: Deck, context: dict[str, Any]) -> HttpResponse:
        page = deck_page(document, require(request, roles.READ), context.get("refused"))
        return render(request, "cards/desk/deck.html", context | page)

    def preview(self, request: HttpRequest, document: Deck) -> HttpResponse:
        return views.preview(request, document)

    def make_view(self, request: HttpRequest) -> HttpResponse:
        """Ask the machine for a deck."""
        actor, form = require(request, roles.EDIT), MakeForm(request.POST)
        if not form.is_valid():
            raise Http404
        source = form.cleaned_data["source"]
        with refusal_shown(request):
            job = request_deck(source=source, actor=actor)
            return redirect("admin:cards_deck_progress", job.pk)
        return redirect(source.get_desk_url())

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.start(request, EvergreenForm, _("Write a media-literacy deck"))

    def edits(self, request: HttpRequest, document: Deck, seen: Revision) -> DeckForm | None:
        if not any(name.startswith("slide") for name in request.POST):
            return None
        before = Content.model_validate(seen.content)
        return DeckForm(before, quotations_for(document, before), request.POST)

    def save(self, request: HttpRequest, document: Deck, edits: DeckForm, reason: str) -> None:
        actor = require(request, roles.EDIT)
        edits.save(deck=document, actor=actor, revision=document.newest.number, reason=reason)

    def after_save(self, request: HttpRequest, document: Deck, edits: DeckForm) -> None:
        if edits.content.sign_offs and not document.content.sign_offs:
            messages.warning(request, _("The slides changed, so the sign-off is void."))

    def sign_off_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        actor, deck = require(request, roles.READ), self.document(request, pk)
        form = SignOffForm(request.POST)
        try:
            if not form.is_valid():
                raise BadInput(_("Please correct the errors below."))
            sign_off(deck, actor=actor, **form.cleaned_data)
        except Refusal as refusal:
            return self.refuse(request, deck, form, refusal)
        messages.success(request, _("Your sign-off is recorded. Changing a slide voids it."))
        return redirect(deck.get_desk_url())

    def download_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        deck = self.document(request, pk)
        draft = deck.is_waiting or not deck.is_public
        try:
            archive = deck_zip(building.preview(deck)[0].content, draft=draft, dated=deck.is_dated)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect(deck.get_desk_url())
        name = f"{'draft-' if draft else ''}cards-{deck.pk}.zip"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return HttpResponse(archive, content_type="application/zip", headers=headers)
