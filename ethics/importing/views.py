"""The admin's pages for importing and exporting."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from crcheck.desk import READ, refusal_shown
from crcheck.errors import Refusal
from crcheck.history.forms import normalise_typed
from crcheck.history.views import staff_user
from ethics.importing.changes import Kind
from ethics.importing.files import fetch_compilation
from ethics.importing.forms import ConfirmForm, ImportForm
from ethics.importing.incoming import Incoming
from ethics.importing.library_json import as_json, export_library
from ethics.importing.plan import plan_import
from ethics.importing.services import Imported, import_codes

IMPORTING = [
    f"ethics.{action}_{model}"
    for action in ("add", "change")
    for model in ("code", "edition", "provision")
]
_for_curators = permission_required(IMPORTING, raise_exception=True)


@_for_curators
def import_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, "import", _("Import a code"), form=ImportForm())
    form = ImportForm(normalise_typed(request.POST), request.FILES)
    if form.is_valid():
        try:
            return _preview(request, form.read())
        except Refusal as error:
            form.add_error(None, str(error))
    return _page(request, "import", _("Import a code"), form=form)


@_for_curators
@require_POST
def fetch_preview(request: HttpRequest) -> HttpResponse:
    with refusal_shown(request):
        return _preview(request, fetch_compilation())
    return redirect("admin:ethics_code_import")


@_for_curators
@require_POST
def save_import(request: HttpRequest) -> HttpResponse:
    form = ConfirmForm(request.POST)
    form.is_valid()
    data = form.cleaned_data
    if "incoming" not in data:
        messages.error(request, _("This preview can't be used any more. Import the text again."))
        return redirect("admin:ethics_code_import")
    try:
        imported = import_codes(
            incoming=data["incoming"],
            actor=staff_user(request),
            reason=data.get("change_reason", ""),
            overwrite=data["overwrite"],
            retire=data["retire"],
            previewed=data.get("state", ""),
        )
    except Refusal as error:
        messages.error(request, str(error))
        return _preview(request, data["incoming"], data.get("change_reason", ""))
    _announce(request, imported)
    return redirect("admin:ethics_code_changelist")


@permission_required(["ethics.view_code", "ethics.view_provision"], raise_exception=True)
def export_file(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="ethics_library.json"'}
    return HttpResponse(as_json(export_library()), "application/json", headers=headers)


def _preview(request: HttpRequest, incoming: Incoming, reason: str = "") -> HttpResponse:
    plan = plan_import(incoming)
    form = ConfirmForm.for_plan(plan, reason or _("Imported %(file)s") % {"file": incoming.name})
    groups = [(kind, plan.shown(kind)) for kind in Kind if kind is not Kind.UNCHANGED]
    title = _("Preview of %(file)s") % {"file": incoming.name}
    return _page(request, "preview", title, plan=plan, form=form, groups=groups, kinds=list(Kind))


def _announce(request: HttpRequest, imported: Imported) -> None:
    count = sum(row.kind is not Kind.UNCHANGED for row in imported.saved)
    messages.success(request, _("Provisions saved: %(count)d.") % {"count": count})
    if left := sum(imported.plan.counts.values()) - len(imported.saved):
        text = _("Not confirmed, and left as they were: %(count)d.") % {"count": left}
        messages.warning(request, text)
    if imported.affects_reports:
        text = _("Reports keep the text that they cited.")
        # A curator can't read drafts, and gets the published ones.
        sees_drafts = request.user.has_perm(READ)
        url = reverse("admin:audits_report_changelist" if sees_drafts else "reports")
        url += "?outdated=yes"
        link = format_html('{} <a href="{}">{}</a>', text, url, _("See the reports affected"))
        messages.info(request, link)


def _page(request: HttpRequest, name: str, title: str, **context: Any) -> HttpResponse:
    context |= {**admin.site.each_context(request), "title": title}
    return TemplateResponse(request, f"admin/ethics/{name}.html", context)
