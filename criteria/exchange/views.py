"""Importing and exporting in the admin."""

import base64
import hashlib
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from crcheck.errors import BadInput, Refusal
from crcheck.history.forms import ReasonForm
from crcheck.history.views import render_page, staff_user
from criteria.exchange.exporting import as_text, export_checklist
from criteria.exchange.importing import import_checklist
from criteria.exchange.rows import MAX_BYTES, ChecklistFile, read_checklist
from criteria.library import library_stamp

_MODELS = ("category", "criterion", "question", "redflag", "provisionlink")
IMPORT_PERMISSIONS = [f"criteria.{verb}_{name}" for verb in ("add", "change") for name in _MODELS]
EXPORT_PERMISSIONS = [f"criteria.view_{name}" for name in _MODELS]


class UploadForm(forms.Form):
    file = forms.FileField(label=gettext_lazy("Checklist file"))


class ConfirmForm(ReasonForm):
    """Carries the file from the preview to the save, so that the server keeps nothing."""

    name = forms.CharField(widget=forms.HiddenInput)
    content = forms.CharField(widget=forms.HiddenInput)
    previewed = forms.CharField(widget=forms.HiddenInput)


def export_page(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perms(EXPORT_PERMISSIONS):
        raise PermissionDenied
    return HttpResponse(
        as_text(export_checklist()),
        content_type="application/json; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="criteria_checklist.json"'},
    )


def import_page(model_admin: Any, request: HttpRequest) -> HttpResponse:
    if not request.user.has_perms(IMPORT_PERMISSIONS):
        raise PermissionDenied
    confirming = "content" in request.POST
    upload = UploadForm()
    if request.method == "POST" and not confirming:
        upload = UploadForm(request.POST, request.FILES)
    context: dict[str, Any] = {"title": _("Import a checklist"), "upload": upload}
    try:
        if confirming:
            data, name = _unpack(request.POST["content"]), request.POST.get("name", "")
            if _save(request, read_checklist(data, name=name)):
                return redirect("admin:criteria_criterion_changelist")
            context |= _preview(request, data, name)
        elif upload.is_valid():
            file = upload.cleaned_data["file"]
            context |= _preview(request, file.read(MAX_BYTES + 1), file.name)
    except Refusal as refusal:
        context["refusal"] = str(refusal)
    return render_page(model_admin, request, "admin/criteria/import.html", context)


def _preview(request: HttpRequest, data: bytes, name: str) -> dict[str, Any]:
    reason = request.POST.get("change_reason", "").strip() or _("Imported %(file)s") % {
        "file": name
    }
    initial = {"name": name, "change_reason": reason, "previewed": _library_state()}
    outcome = import_checklist(
        file=read_checklist(data, name=name), actor=staff_user(request), reason=reason, dry_run=True
    )
    return {
        "subtitle": name,
        "form": ConfirmForm(initial=initial | {"content": base64.urlsafe_b64encode(data).decode()}),
        "outcome": outcome,
        "results": {status: outcome.having(status) for status in outcome.counts},
    }


def _save(request: HttpRequest, file: ChecklistFile) -> bool:
    form = ConfirmForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Give a reason for this change."))
        return False
    with transaction.atomic():
        if form.cleaned_data["previewed"] != _library_state():
            messages.error(
                request,
                _("The library changed after this preview, so nothing was saved. Check it again."),
            )
            return False
        outcome = import_checklist(
            file=file,
            actor=staff_user(request),
            reason=form.cleaned_data["change_reason"],
            overwrite=request.POST.getlist("overwrite"),
        )
    messages.success(request, outcome.summary())
    return True


def _unpack(content: str) -> bytes:
    try:
        return base64.urlsafe_b64decode(content)
    except ValueError as error:
        raise BadInput(_("The file didn't arrive whole. Choose it again.")) from error


def _library_state() -> str:
    return hashlib.sha256(repr(sorted(library_stamp())).encode()).hexdigest()
