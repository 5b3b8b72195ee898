"""The public forms. The API validates through them too, so each rule is written once."""

from datetime import date
from typing import Any, cast

from django import forms
from django.core.validators import RegexValidator, URLValidator
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from crcheck.errors import BadInput
from crcheck.korean.text import normalise
from reports.review.models import Document
from reports.review.requests.kinds import Questionnaire
from reports.review.requests.pages import find_page, with_scheme

MAX_TEXT = 5000


class TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return normalise(super().to_python(value) or "")


class LinkField(forms.URLField):
    default_validators = [URLValidator(["http", "https"])]
    # A browser refuses to send an input of the type "url" that lacks its https://.
    widget = forms.TextInput({"inputmode": "url", "autocapitalize": "none"})

    def to_python(self, value: Any) -> Any:
        return super().to_python(with_scheme(str(value or "").strip()))


class PageField(forms.CharField):
    """One of our pages, by address or number."""

    widget = LinkField.widget
    host = ""

    def clean(self, value: Any) -> Document | str | None:
        if not (address := super().clean(value)):
            return None
        try:
            return find_page(address, host=self.host)
        except BadInput as error:
            raise forms.ValidationError(str(error)) from error


def _not_in_future(day: date) -> None:
    if day > timezone.localdate():
        raise forms.ValidationError(_("That day hasn't come yet."))


def long_text(**options: Any) -> TextField:
    # No maxlength in the browser, which would cut pasted text short without a word.
    field = TextField(max_length=MAX_TEXT, widget=forms.Textarea({"rows": 5}), **options)
    del field.widget.attrs["maxlength"]
    return field


class RequestForm(forms.Form):
    """Every field that any kind has. A questionnaire picks and labels its own."""

    page = PageField(max_length=2000)
    outlet = TextField(max_length=200)
    url = LinkField(max_length=2000, assume_scheme="https")
    passage = long_text()
    reason = long_text()
    wording = long_text()
    learned_on = forms.DateField(
        validators=[_not_in_future], widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    name = TextField(max_length=100, widget=forms.TextInput({"autocomplete": "name"}))
    email = forms.EmailField(max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))
    phone = TextField(
        max_length=30,
        validators=[
            RegexValidator(r"^\+?[0-9() .-]{7,}$", gettext_lazy("Enter a telephone number."))
        ],
        widget=forms.TelInput({"autocomplete": "tel"}),
    )
    # Only the browser insists. A claim that arrives without it has arrived, and its deadlines run.
    address = TextField(
        max_length=300, widget=forms.TextInput({"autocomplete": "street-address", "required": True})
    )

    def __init__(
        self, questionnaire: Questionnaire, data: Any = None, *, host: str = "", **kwargs: Any
    ) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        cast(PageField, self.fields["page"]).host = host
        self.questionnaire = questionnaire
        asks = (*questionnaire.asks, *questionnaire.contact)
        self.fields = {ask.field: self.fields[ask.field] for ask in asks}
        for ask in asks:
            field = self.fields[ask.field]
            field.label, field.required, field.help_text = ask.label, ask.required, ask.help_text

    def matter(self) -> list[forms.BoundField]:
        return [self[ask.field] for ask in self.questionnaire.asks]

    def contact(self) -> list[forms.BoundField]:
        return [self[ask.field] for ask in self.questionnaire.contact]

    def clean(self) -> None:
        given = any(
            self.cleaned_data.get(name) or name in self.errors for name in ("email", "phone")
        )
        if not given and not self.questionnaire.anonymous:
            self.add_error("email", _("Give an e-mail address or a telephone number."))
