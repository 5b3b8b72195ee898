"""Claim checks in the admin. No admin form writes a check: every button calls a service."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from crcheck.desk import Routes, require
from crcheck.errors import BadInput
from crcheck.jobs.models import Job
from reports.claims import labels
from reports.claims.content import Content
from reports.claims.desk import evidence_forms as evidence
from reports.claims.desk import plan_forms as planning
from reports.claims.desk.base import StepForm
from reports.claims.desk.screen import check_page, source_page
from reports.claims.models import Check
from reports.claims.weighing.evidence import source_of
from reports.publishing.desk import KindAdmin
from reports.review import roles
from reports.review.models import Revision

_KINDS: tuple[type[StepForm], ...] = (
    *(planning.ClaimsForm, planning.EffortForm, planning.PlanForm, evidence.ResearchForm),
    *(evidence.StancesForm, evidence.AddSourceForm, evidence.SentencesForm),
    *(evidence.ExcerptForm, evidence.ClassifyForm, evidence.AsideForm, evidence.VerdictForm),
    *(evidence.LiftForm, evidence.ClearForm),
)
FORMS = {kind.name: kind for kind in _KINDS}


@admin.register(Check)
class CheckAdmin(KindAdmin[Check]):
    list_display = ["headline", "verdicts", "standing", "assigned_to", "drafted"]

    @admin.display(description=_("Verdicts by claim"))
    def verdicts(self, check: Check) -> str:
        content = check.content
        ruled = {ruling.claim: labels.verdict_label(ruling.verdict) for ruling in content.rulings}
        badges = [
            ("live", ruled[claim.id]) if claim.id in ruled else ("", _("No verdict yet"))
            for claim in content.pack.claims
        ]
        return format_html_join(" ", '<span class="badge {}">{}</span>', badges)

    def routes(self) -> Routes:
        return super().routes() | {"source": ("<int:pk>/source/", require_safe(self.source_view))}

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.start(request, planning.OpenForm, _("Check a claim"))

    def screen(
        self, request: HttpRequest, document: Check, context: dict[str, Any]
    ) -> HttpResponse:
        user, refused = require(request, roles.READ), context.get("refused")
        sources = {source.id: source for source in document.content.sources}
        if isinstance(refused, evidence.SourceStepForm) and refused.subject in sources:
            page = source_page(document, sources[refused.subject], user, refused)
            return render(request, "claims/desk/source.html", context | page)
        page = check_page(document, user, refused)
        return render(request, "claims/desk/check.html", context | page)

    def source_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        user, check = require(request, roles.READ), self.document(request, pk)
        try:
            source = source_of(check.content, request.GET.get("id", ""))
        except BadInput:
            return redirect(f"{check.get_desk_url()}#sources")
        page = source_page(check, source, user, None)
        if form := page["forms"].get("excerpt"):
            form.initial["claim"] = request.GET.get("claim")
        context = self.screen_context(request, check) | page
        return render(request, "claims/desk/source.html", context)

    def edits(self, request: HttpRequest, document: Check, seen: Revision) -> StepForm | None:
        if "form" not in request.POST:
            return None
        before, subject = Content.model_validate(seen.content), request.POST.get("subject", "")
        try:
            return FORMS[request.POST["form"]](before, subject, request.POST)
        except (KeyError, BadInput) as error:
            raise BadRequest("This isn't a form of this check.") from error

    def save(
        self, request: HttpRequest, document: Check, edits: StepForm, reason: str
    ) -> str | None:
        actor = require(request, roles.EDIT)
        result = edits.save(check=document, actor=actor, revision=document.newest.number)
        return f"{document.get_desk_url()}#collection" if isinstance(result, Job) else None

    def after_save(self, request: HttpRequest, document: Check, edits: StepForm) -> None:
        if isinstance(edits, evidence.ClearForm):
            return
        standing = {ruling.claim for ruling in document.content.rulings}
        for ruling in edits.content.rulings:
            if ruling.claim not in standing:
                lifted = _("The verdict on %(claim)s was lifted, as its grounds changed: %(note)s")
                messages.warning(request, lifted % {"claim": ruling.claim, "note": ruling.note})
