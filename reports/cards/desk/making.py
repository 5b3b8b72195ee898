"""Asking the machine for a deck, and watching it work."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from crcheck.desk import require
from crcheck.errors import Refusal
from crcheck.jobs.models import Job
from reports.cards.drafting.services import DRAFT_DECK, request_deck
from reports.review import roles
from reports.review.models import Document
from reports.review.progress import follow


class MakeForm(forms.Form):
    source = forms.ModelChoiceField(Document.objects.all())


def make(request: HttpRequest) -> HttpResponse:
    actor, form = require(request, roles.EDIT), MakeForm(request.POST)
    if not form.is_valid():
        raise Http404
    source = form.cleaned_data["source"]
    try:
        job = request_deck(source=source, actor=actor)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect(source.get_desk_url())
    return redirect("admin:cards_deck_progress", job.pk)


def progress(request: HttpRequest, job_id: int, context: dict[str, Any]) -> HttpResponse:
    require(request, roles.READ)
    job = get_object_or_404(Job, pk=job_id, kind=DRAFT_DECK)
    working, failed = _("Drafting the deck"), _("The deck couldn't be drafted")
    return follow(request, job, context, working=working, failed=failed)
