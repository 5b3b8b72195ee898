from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from crcheck.files.documents import MAX_BYTES
from crcheck.history.forms import reason_field
from ethics.importing.changes import Kind, Plan
from ethics.importing.files import Stated, read_file
from ethics.importing.incoming import Incoming
from ethics.models import Code

PASTED = "붙여 넣은 글"
_SALT = "ethics.import"


class ImportForm(forms.Form):
    text = forms.CharField(
        label=_("Paste the code"),
        required=False,
        strip=False,  # Line numbers must be those of the box.
        widget=forms.Textarea(attrs={"rows": 12, "lang": "ko"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        required=False,
        help_text="TXT, Markdown, HTML, DOCX, PDF, HWP, HWPX, CSV, XLSX, ethics_library.json",
    )
    code = forms.ModelChoiceField(
        Code.objects.all(),
        label=_("Which code is it?"),
        required=False,
        to_field_name="key",
        empty_label=_("Go by the title in the text"),
    )
    new_name = forms.CharField(label=_("Or the name of a new code"), required=False, max_length=200)
    issuer = forms.CharField(label=_("Issued by"), required=False, max_length=300)
    edition = forms.CharField(
        label=_("Edition"),
        required=False,
        max_length=100,
        help_text=_(
            "Such as “2021년 4월 6일 개정”. Left empty, it is the newest date in the text."
        ),
    )
    source = forms.CharField(
        label=_("Source of the text"),
        required=False,
        max_length=1000,
        help_text=_("The address or file that the wording was taken from."),
    )
    official = forms.BooleanField(
        label=_("The text is the issuer's own publication."), required=False
    )

    def clean(self) -> None:
        data = self.cleaned_data
        if not self.errors and bool(data["text"].strip()) == bool(data["file"]):
            self.add_error(None, _("Either paste the text or choose a file."))
        if data.get("code") and data.get("new_name"):
            self.add_error("new_name", _("Either choose a code or name a new one."))

    def read(self) -> Incoming:
        data = self.cleaned_data
        stated = Stated(
            code=data["code"].key if data["code"] else data["new_name"],
            **{name: data[name] for name in ("issuer", "edition", "source", "official")},
        )
        if data["file"]:
            return read_file(data["file"].name, data["file"].read(MAX_BYTES + 1), stated)
        return read_file(PASTED, data["text"].encode(), stated)


class ConfirmForm(forms.Form):
    """Carries what was read, so that exactly what the curator saw is saved."""

    incoming = forms.CharField(widget=forms.HiddenInput)
    state = forms.CharField(widget=forms.HiddenInput)
    overwrite = forms.BooleanField(label=_("Save the conflicts too."), required=False)
    retire = forms.BooleanField(label=_("Retire the provisions that are gone."), required=False)
    change_reason = reason_field()

    @classmethod
    def for_plan(cls, plan: Plan, reason: str) -> "ConfirmForm":
        content = plan.incoming.model_dump(mode="json", exclude_defaults=True)
        signed = signing.dumps(content, salt=_SALT, compress=True)
        form = cls(initial={"incoming": signed, "state": plan.state, "change_reason": reason})
        for name, kind in (("overwrite", Kind.CONFLICT), ("retire", Kind.GONE)):
            if not plan.rows(kind):
                del form.fields[name]
        return form

    def clean_incoming(self) -> Any:
        try:
            return Incoming.model_validate(signing.loads(self.cleaned_data["incoming"], salt=_SALT))
        except signing.BadSignature as error:
            raise forms.ValidationError("signature") from error
