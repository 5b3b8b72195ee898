"""Claim checks in the admin. No admin form writes a check: every button calls a service."""

from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from crcheck.desk import require
from crcheck.errors import BadInput, Refusal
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
from reports.review.deciding import drawn_from
from reports.review.search import Search

_KINDS: tuple[type[StepForm], ...] = (
    *(planning.ClaimsForm, planning.EffortForm, planning.PlanForm, evidence.ResearchForm),
    *(evidence.StancesForm, evidence.AddSourceForm, evidence.SentencesForm, evidence.MasksForm),
    *(evidence.ExcerptForm, evidence.ClassifyForm, evidence.AsideForm, evidence.VerdictForm),
)
FORMS = {kind.name: kind for kind in _KINDS}


@admin.register(Check)
class CheckAdmin(KindAdmin[Check]):
    list_display = ["headline", "verdicts", "standing", "assigned_to", "drafted"]
    search_fields = ["title"]  # shows the box; get_search_results does the work
    show_facets = admin.ShowFacets.NEVER

    @admin.display(description=_("Title of the check"))
    def headline(self, check: Check) -> str:
        return format_html('<span lang="ko">{}</span>', check)

    @admin.display(description=_("Verdicts by claim"))
    def verdicts(self, check: Check) -> str:
        content = check.content
        ruled = {ruling.claim: labels.VERDICTS[ruling.verdict] for ruling in content.rulings}
        badges = [
            ("live", ruled[claim.id]) if claim.id in ruled else ("", _("No verdict yet"))
            for claim in content.pack.claims
        ]
        return format_html_join(" ", '<span class="badge {}">{}</span>', badges)

    @admin.display(description=_("drafted"), ordering="pk")
    def drafted(self, check: Check) -> str:
        return f"{timezone.localtime(check.created_at):%Y-%m-%d %H:%M}"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Check]:
        return Check.objects.select_related("latest")

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[QuerySet[Check], bool]:
        return Search(search_term).narrow(queryset, within="latest"), False

    def get_urls(self) -> list[URLPattern]:
        views: dict[str, Any] = {
            "save": require_POST(self.save_view),
            "source": require_safe(self.source_view),
        }
        return [
            path(f"<int:pk>/{name}/", self.admin_site.admin_view(view), name=f"claims_check_{name}")
            for name, view in views.items()
        ] + super().get_urls()

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        actor = require(request, roles.EDIT)
        form = planning.OpenForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                return redirect(form.save(actor).get_desk_url())
            except BadInput as error:
                form.add_error(None, str(error))
        context = {**self.page_context(request), "title": _("Check a claim"), "form": form}
        return render(request, "claims/desk/open.html", context, status=400 if form.errors else 200)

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

    def save_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        actor, check = require(request, roles.EDIT), self.document(request, pk)
        seen = drawn_from(request, check)
        kind = FORMS.get(request.POST.get("form", ""))
        if seen is None or kind is None:
            return HttpResponseBadRequest(_("This isn't a form of this check."))
        before = Content.model_validate(seen.content)
        try:
            form = kind(before, request.POST.get("subject", ""), request.POST)
        except BadInput:
            return HttpResponseBadRequest(_("This isn't a form of this check."))
        try:
            if not form.is_valid():
                raise BadInput(_("Please correct the errors below."))
            with transaction.atomic():
                result = form.save(check=check, actor=actor, revision=seen.number)
        except Refusal as refusal:
            return self.refuse(request, check, form, refusal)
        if isinstance(result, Job):
            return redirect(f"{check.get_desk_url()}#collection")
        check.refresh_from_db()
        _say_saved(request, check, before)
        return redirect(check.get_desk_url())


def _say_saved(request: HttpRequest, check: Check, before: Content) -> None:
    content = check.content
    if content == before:
        messages.info(request, _("Nothing was changed."))
        return
    saved = _("Saved as revision %(number)d, which readers won't see until it's approved.")
    messages.success(request, saved % {"number": check.newest.number})
    standing = {ruling.claim for ruling in content.rulings}
    for ruling in before.rulings:
        if ruling.claim not in standing:
            lifted = _("The verdict on %(claim)s was lifted, as its grounds changed: %(note)s")
            messages.warning(request, lifted % {"claim": ruling.claim, "note": ruling.note})
